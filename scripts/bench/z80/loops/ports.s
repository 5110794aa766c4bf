; Scans a keypad's groups, and does nothing else.
        .area   _CODE
_run::  ld      bc, #0x00fe
group:  ld      a, c
        out     (1), a
        in      a, (1)
        rlc     c
        djnz    group
        ret
