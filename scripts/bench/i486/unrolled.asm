; Straight code: each pass runs 6,000 different instructions once. nasm -DPASSES=n
org 100h
pass:
%assign place 0
%rep 1500
        add ax,[6000h+place]
        xor bx,ax
        mov [8000h+place],bx
        rol dx,1
%assign place place+2
%endrep
        dec word [left]
        jnz pass
        int 20h

left:   dw PASSES
