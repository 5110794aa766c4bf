; A fire's blur in mode 13h: each pass reads two pixels of video memory for each that it writes. nasm -DPASSES=n
org 100h
        mov ax,13h
        int 10h
        push 0A000h
        pop es
pass:   xor di,di
        mov cx,63000
pixel:  mov al,[es:di+320]
        add al,[es:di+321]
        add al,cl
        stosb
        loop pixel
        dec word [left]
        jnz pass
        int 20h

left:   dw PASSES
