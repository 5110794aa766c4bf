; Copies 4 KB, and searches it for a byte that is not there.
        .area   _CODE
_run::  ld      hl, #0x8000
        ld      de, #0x9000
        ld      bc, #0x1000
        ldir
        ld      bc, #0x1000
        ld      a, #1
        cpir
        ret
