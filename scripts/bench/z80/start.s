; Calls a kernel for ever, under a timer interrupt that only acknowledges itself, on port 3.
        .globl  _run
        .area   _HEADER (ABS)
        .org    0
        ld      hl, #0
        im      1
        ei
again:  ld      sp, #0
        call    _run
        jr      again

        .org    0x38
        out     (3), a
        ei
        ret

        .area   _HOME
        .area   _CODE
        .area   _INITIALIZER
        .area   _DATA
        .area   _INITIALIZED
