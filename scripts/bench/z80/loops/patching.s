; A loop that keeps a variable in one of its own instructions, and switches the opcode of another.
        .area   _CODE
_run::  ld      b, #0
kept:   ld      a, #0
        add     a, b
        ld      (kept + 1), a
        ld      a, (step)
        xor     #8
        ld      (step), a
step:   inc     hl
        djnz    kept
        ret
