; Plotting in Mode X: each pass chooses a plane through a port for each of 16,000 pixels. nasm -DPASSES=n
org 100h
        mov ax,13h
        int 10h
        push 0A000h
        pop es
        mov dx,3D4h
        mov ax,0014h
        out dx,ax
        mov ax,0E317h
        out dx,ax
        mov dx,3C4h
        mov ax,0604h
        out dx,ax
pass:   mov bx,16000
pixel:  mov cl,bl
        and cl,3
        mov ax,0102h
        shl ah,cl
        out dx,ax
        mov [es:bx],bl
        dec bx
        jnz pixel
        dec word [left]
        jnz pass
        int 20h

left:   dw PASSES
