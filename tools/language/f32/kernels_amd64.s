#include "textflag.h"

#define ZERO(a, b) VXORPS a, a, a; VXORPS b, b, b
#define ROW(offset, lo, hi) VBROADCASTSS (SI)(offset*1), Y14; VFMADD231PS Y12, Y14, lo; VFMADD231PS Y13, Y14, hi
#define STORE(lo, hi) \
	VADDPS (DI), lo, lo; VADDPS 32(DI), hi, hi; VMOVUPS lo, (DI); VMOVUPS hi, 32(DI); \
	ADDQ AX, DI; DECQ CX; JZ done
#define CONSTANT(bits, x, y) MOVL $bits, AX; VMOVD AX, x; VBROADCASTSS x, y

// tile adds a product to up to 6 rows of 16 columns.
TEXT ·tile(SB), NOSPLIT, $0-72
	MOVQ a+24(FP), SI
	MOVQ aOffsets+32(FP), AX
	MOVQ (AX), R8
	MOVQ 8(AX), R9
	MOVQ 16(AX), R10
	MOVQ 24(AX), R11
	MOVQ 32(AX), R12
	MOVQ 40(AX), R13
	MOVQ aStep+40(FP), AX
	MOVQ b+48(FP), BX
	MOVQ bStride+56(FP), DX
	MOVQ depth+64(FP), CX
	ZERO(Y0, Y1); ZERO(Y2, Y3); ZERO(Y4, Y5); ZERO(Y6, Y7); ZERO(Y8, Y9); ZERO(Y10, Y11)
	PCALIGN $32
loop:
	VMOVUPS (BX), Y12
	VMOVUPS 32(BX), Y13
	PREFETCHT0 64(BX)
	ROW(R8, Y0, Y1); ROW(R9, Y2, Y3); ROW(R10, Y4, Y5); ROW(R11, Y6, Y7); ROW(R12, Y8, Y9); ROW(R13, Y10, Y11)
	ADDQ AX, SI
	ADDQ DX, BX
	DECQ CX
	JNZ  loop
	MOVQ c+0(FP), DI
	MOVQ cStride+8(FP), AX
	MOVQ rows+16(FP), CX
	STORE(Y0, Y1); STORE(Y2, Y3); STORE(Y4, Y5); STORE(Y6, Y7); STORE(Y8, Y9); STORE(Y10, Y11)
done:
	VZEROUPPER
	RET

TEXT ·Dot(SB), NOSPLIT, $0-52
	MOVQ x_base+0(FP), SI
	MOVQ x_len+8(FP), CX
	MOVQ y_base+24(FP), DI
	VXORPS Y0, Y0, Y0
loop:
	VMOVUPS -32(SI)(CX*4), Y1
	VFMADD231PS -32(DI)(CX*4), Y1, Y0
	SUBQ $8, CX
	JG   loop
	VEXTRACTF128 $1, Y0, X1
	VADDPS X1, X0, X0
	VHADDPS X0, X0, X0
	VHADDPS X0, X0, X0
	VZEROUPPER
	MOVSS X0, ret+48(FP)
	RET

TEXT ·AddScaled(SB), NOSPLIT, $0-52
	MOVQ y_base+0(FP), DI
	MOVQ y_len+8(FP), CX
	MOVQ x_base+24(FP), SI
	VBROADCASTSS scale+48(FP), Y0
	XORQ BX, BX
loop:
	VMOVUPS (DI)(BX*4), Y1
	VFMADD231PS (SI)(BX*4), Y0, Y1
	VMOVUPS Y1, (DI)(BX*4)
	ADDQ $8, BX
	CMPQ BX, CX
	JL   loop
	VZEROUPPER
	RET

TEXT ·Multiply(SB), NOSPLIT, $0-72
	MOVQ out_base+0(FP), DI
	MOVQ out_len+8(FP), CX
	MOVQ x_base+24(FP), SI
	MOVQ y_base+48(FP), DX
	XORQ BX, BX
loop:
	VMOVUPS (SI)(BX*4), Y1
	VMULPS (DX)(BX*4), Y1, Y1
	VMOVUPS Y1, (DI)(BX*4)
	ADDQ $8, BX
	CMPQ BX, CX
	JL   loop
	VZEROUPPER
	RET

TEXT ·Adam(SB), NOSPLIT, $0-104
	MOVQ weights_base+0(FP), DI
	MOVQ weights_len+8(FP), CX
	MOVQ gradient_base+24(FP), SI
	MOVQ mean_base+48(FP), R8
	MOVQ variance_base+72(FP), R9
	MOVQ rates+96(FP), AX
	VBROADCASTSS (AX), Y7
	VBROADCASTSS 4(AX), Y8
	VBROADCASTSS 8(AX), Y9
	VBROADCASTSS 12(AX), Y10
	VBROADCASTSS 16(AX), Y11
	VBROADCASTSS 20(AX), Y12
	VBROADCASTSS 24(AX), Y13
	VBROADCASTSS 28(AX), Y14
	CONSTANT(0x21800000, X5, Y5) // 2^-60 keeps the moments clear of slow denormal numbers
	VXORPS Y6, Y6, Y6
	XORQ BX, BX
loop:
	VFMADD231PS (SI)(BX*4), Y11, Y6
	VADDPS Y5, Y6, Y0
	VXORPS Y6, Y6, Y6
	VMOVUPS Y6, (SI)(BX*4)
	VMULPS (R8)(BX*4), Y7, Y1
	VFMADD231PS Y0, Y8, Y1
	VMOVUPS Y1, (R8)(BX*4)
	VMULPS Y0, Y0, Y0
	VADDPS Y5, Y0, Y0
	VMULPS (R9)(BX*4), Y9, Y2
	VFMADD231PS Y0, Y10, Y2
	VMOVUPS Y2, (R9)(BX*4)
	VSQRTPS Y2, Y2
	VADDPS Y13, Y2, Y2
	VDIVPS Y2, Y1, Y1
	VMULPS (DI)(BX*4), Y14, Y3
	VFNMADD231PS Y1, Y12, Y3
	VMOVUPS Y3, (DI)(BX*4)
	ADDQ $8, BX
	CMPQ BX, CX
	JL   loop
	VZEROUPPER
	RET

// Y15 = 1, Y14 = -1, Y13 = 2, Y12 = 1/2, Y11 = 1/4, Y10 = all bits but the sign.
#define CELL_CONSTANTS \
	CONSTANT(0x3f800000, X15, Y15); CONSTANT(0xbf800000, X14, Y14); CONSTANT(0x40000000, X13, Y13); \
	CONSTANT(0x3f000000, X12, Y12); CONSTANT(0x3e800000, X11, Y11); CONSTANT(0x7fffffff, X10, Y10)

// SQUASH sets value to u(2-|u|) and slope to 1-|u|, where u is scale·x held within ±1.
#define SQUASH(x, scale, value, slope) \
	VMULPS x, scale, value; VMINPS Y15, value, value; VMAXPS Y14, value, value; \
	VANDPS Y10, value, Y9; VSUBPS Y9, Y15, slope; VSUBPS Y9, Y13, Y9; VMULPS Y9, value, value
#define GATE(x, value, slope) SQUASH(x, Y11, value, slope); VFMADD213PS Y12, Y12, value

// CELL leaves the forget gate in Y0, the candidate in Y2, the output gate in Y4, their slopes in Y1, Y3 and Y5,
// the previous cell less the candidate in Y6, and the new cell in Y2.
#define CELL \
	GATE((SI), Y0, Y1); SQUASH((SI)(CX*4), Y12, Y2, Y3); GATE((SI)(CX*8), Y4, Y5); \
	VMOVUPS (DX)(BX*4), Y6; VSUBPS Y2, Y6, Y6; VFMADD231PS Y0, Y6, Y2

TEXT ·CellForward(SB), NOSPLIT, $0-96
	MOVQ out_base+0(FP), DI
	MOVQ out_len+8(FP), CX
	MOVQ cell_base+24(FP), R8
	MOVQ previous_base+48(FP), DX
	MOVQ gates_base+72(FP), SI
	CELL_CONSTANTS
	XORQ BX, BX
loop:
	CELL
	VMOVUPS Y2, (R8)(BX*4)
	VMULPS Y2, Y4, Y4
	VMOVUPS Y4, (DI)(BX*4)
	ADDQ $32, SI
	ADDQ $8, BX
	CMPQ BX, CX
	JL   loop
	VZEROUPPER
	RET

TEXT ·CellBackward(SB), NOSPLIT, $0-96
	MOVQ dOut_base+0(FP), DI
	MOVQ dOut_len+8(FP), CX
	MOVQ dCell_base+24(FP), R8
	MOVQ previous_base+48(FP), DX
	MOVQ gates_base+72(FP), SI
	CELL_CONSTANTS
	XORQ BX, BX
loop:
	CELL
	VMOVUPS (DI)(BX*4), Y7
	VMULPS Y7, Y2, Y2 // the output gate
	VMULPS Y5, Y2, Y2
	VMULPS Y11, Y2, Y2
	VMOVUPS Y2, (SI)(CX*8)
	VFMADD213PS (R8)(BX*4), Y4, Y7 // the whole gradient of the cell
	VMULPS Y7, Y6, Y6 // the forget gate
	VMULPS Y1, Y6, Y6
	VMULPS Y11, Y6, Y6
	VMOVUPS Y6, (SI)
	VMULPS Y7, Y0, Y0 // the previous cell
	VMOVUPS Y0, (R8)(BX*4)
	VSUBPS Y0, Y7, Y7 // the candidate
	VMULPS Y3, Y7, Y7
	VMOVUPS Y7, (SI)(CX*4)
	ADDQ $32, SI
	ADDQ $8, BX
	CMPQ BX, CX
	JL   loop
	VZEROUPPER
	RET
