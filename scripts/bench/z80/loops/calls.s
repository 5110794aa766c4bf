; Recursive calls: the tree of a Fibonacci number.
        .area   _CODE
_run::  ld      a, #16
tree:   cp      #2
        ret     c
        push    af
        dec     a
        call    tree
        pop     af
        sub     #2
        call    tree
        inc     hl
        ret
