#include "textflag.h"

#define CONSTANT(bits, x, y) MOVL $bits, AX; VMOVD AX, x; VPBROADCASTD x, y

// EIGHT adds 16 inputs' products to 8 outputs.
#define EIGHT(at, sum) \
	VPMADDUBSW (at)(BX), Y6, Y10; VPMADDUBSW (at+32)(BX), Y7, Y11; \
	VPMADDUBSW (at+64)(BX), Y8, Y12; VPMADDUBSW (at+96)(BX), Y9, Y13; \
	VPADDW Y11, Y10, Y10; VPADDW Y13, Y12, Y12; VPADDW Y12, Y10, Y10; \
	VPMADDWD Y15, Y10, Y10; VPADDD Y10, sum, sum
#define FINISH(at, sum) \
	VCVTDQ2PS sum, sum; VMULPS at(R10)(R12*4), sum, sum; VADDPS at(R11)(R12*4), sum, sum; VMOVUPS sum, at(DI)

// Each block of 48 outputs meets every row while its weights are in the first-level cache.
TEXT ·denseAVX2(SB), NOSPLIT, $0-72
	MOVQ weights+16(FP), R8
	MOVQ offsets+24(FP), R9
	MOVQ scales+32(FP), R10
	MOVQ bias+40(FP), R11
	MOVQ outputs+56(FP), R13
	CONSTANT(0x00010001, X15, Y15)
	XORQ R12, R12
block:
	MOVQ out+0(FP), DI
	LEAQ (DI)(R12*4), DI
	MOVQ in+8(FP), SI
	MOVQ rows+64(FP), DX
row:
	MOVQ R8, BX
	MOVQ inputs+48(FP), CX
	VMOVDQU (R9)(R12*4), Y0
	VMOVDQU 32(R9)(R12*4), Y1
	VMOVDQU 64(R9)(R12*4), Y2
	VMOVDQU 96(R9)(R12*4), Y3
	VMOVDQU 128(R9)(R12*4), Y4
	VMOVDQU 160(R9)(R12*4), Y5
	PCALIGN $32
sixteen:
	VPBROADCASTD (SI), Y6
	VPBROADCASTD 4(SI), Y7
	VPBROADCASTD 8(SI), Y8
	VPBROADCASTD 12(SI), Y9
	EIGHT(0, Y0); EIGHT(128, Y1); EIGHT(256, Y2); EIGHT(384, Y3); EIGHT(512, Y4); EIGHT(640, Y5)
	ADDQ $768, BX
	ADDQ $16, SI
	SUBQ $16, CX
	JNZ  sixteen
	FINISH(0, Y0); FINISH(32, Y1); FINISH(64, Y2); FINISH(96, Y3); FINISH(128, Y4); FINISH(160, Y5)
	LEAQ (DI)(R13*4), DI
	DECQ DX
	JNZ  row
	MOVQ BX, R8
	ADDQ $48, R12
	CMPQ R12, R13
	JL   block
	VZEROUPPER
	RET

#define SQUASH(x, scale, value) \
	VMULPS x, scale, value; VMINPS Y15, value, value; VMAXPS Y14, value, value; \
	VANDPS Y10, value, Y7; VSUBPS Y7, Y13, Y7; VMULPS Y7, value, value
#define GATE(x, value) SQUASH(x, Y11, value); VMULPS Y12, value, value; VADDPS Y12, value, value

// STORE_LEVELS stores the levels of Y3, given Unit in Y9 and Zero in each byte of X8.
#define STORE_LEVELS \
	VMULPS Y9, Y3, Y3; VCVTPS2DQ Y3, Y3; VEXTRACTI128 $1, Y3, X4; \
	VPACKSSDW X4, X3, X3; VPACKSSWB X3, X3, X3; VPADDB X8, X3, X3; VMOVQ X3, (DI)(BX*1)

TEXT ·cellAVX2(SB), NOSPLIT, $0-32
	MOVQ out+0(FP), DI
	MOVQ cell+8(FP), DX
	MOVQ gates+16(FP), SI
	MOVQ width+24(FP), CX
	CONSTANT(0x3f800000, X15, Y15) // 1
	CONSTANT(0xbf800000, X14, Y14) // -1
	CONSTANT(0x40000000, X13, Y13) // 2
	CONSTANT(0x3f000000, X12, Y12) // 1/2
	CONSTANT(0x3e800000, X11, Y11) // 1/4
	CONSTANT(0x7fffffff, X10, Y10) // all bits but the sign
	CONSTANT(0x427c0000, X9, Y9)   // Unit
	CONSTANT(0x40404040, X8, Y8)   // Zero, in each byte
	XORQ BX, BX
loop:
	GATE((SI), Y0)
	SQUASH((SI)(CX*4), Y12, Y1)
	GATE((SI)(CX*8), Y2)
	VMOVUPS (DX)(BX*4), Y3
	VSUBPS Y1, Y3, Y3
	VMULPS Y0, Y3, Y3
	VADDPS Y1, Y3, Y3
	VMOVUPS Y3, (DX)(BX*4)
	VMULPS Y2, Y3, Y3
	STORE_LEVELS
	ADDQ $32, SI
	ADDQ $8, BX
	CMPQ BX, CX
	JL   loop
	VZEROUPPER
	RET

#define TERM(at, sum) VMULPS at(BX), Y4, Y5; VADDPS Y5, sum, sum

TEXT ·combineAVX2(SB), NOSPLIT, $0-48
	MOVQ out+0(FP), DI
	MOVQ width+8(FP), R8
	MOVQ factors+16(FP), SI
	MOVQ count+24(FP), R9
	MOVQ matrix+32(FP), R10
	MOVQ stride+40(FP), DX
block:
	VMOVUPS (DI), Y0
	VMOVUPS 32(DI), Y1
	VMOVUPS 64(DI), Y2
	VMOVUPS 96(DI), Y3
	MOVQ R10, BX
	XORQ CX, CX
row:
	VBROADCASTSS (SI)(CX*4), Y4
	TERM(0, Y0); TERM(32, Y1); TERM(64, Y2); TERM(96, Y3)
	LEAQ (BX)(DX*4), BX
	INCQ CX
	CMPQ CX, R9
	JL   row
	VMOVUPS Y0, (DI)
	VMOVUPS Y1, 32(DI)
	VMOVUPS Y2, 64(DI)
	VMOVUPS Y3, 96(DI)
	ADDQ $128, DI
	ADDQ $128, R10
	SUBQ $32, R8
	JG   block
	VZEROUPPER
	RET

TEXT ·maxPlusAVX2(SB), NOSPLIT, $0-56
	MOVQ out+0(FP), DI
	MOVQ a+8(FP), R8
	MOVQ aStep+16(FP), R9
	MOVQ b+24(FP), R10
	MOVQ bStep+32(FP), R11
	MOVQ width+48(FP), DX
	CONSTANT(0xff800000, X2, Y2) // minus infinity
block:
	MOVQ R8, SI
	MOVQ R10, BX
	MOVQ count+40(FP), CX
	VMOVAPS Y2, Y0
pair:
	VMOVUPS (SI), Y1
	VADDPS (BX), Y1, Y1
	VMAXPS Y1, Y0, Y0
	LEAQ (SI)(R9*4), SI
	LEAQ (BX)(R11*4), BX
	DECQ CX
	JNZ  pair
	VMOVUPS Y0, (DI)
	ADDQ $32, DI
	ADDQ $32, R8
	ADDQ $32, R10
	SUBQ $8, DX
	JG   block
	VZEROUPPER
	RET

TEXT ·embedAVX2(SB), NOSPLIT, $0-52
	MOVQ out+0(FP), DI
	MOVQ width+8(FP), CX
	MOVQ base+16(FP), SI
	MOVQ table+24(FP), R8
	MOVQ rows+32(FP), R9
	VBROADCASTSS scale+48(FP), Y13
	CONSTANT(0x3f800000, X15, Y15) // 1
	CONSTANT(0xbf800000, X14, Y14) // -1
	CONSTANT(0x427c0000, X9, Y9)
	CONSTANT(0x40404040, X8, Y8)
	XORQ BX, BX
block:
	VPXOR Y3, Y3, Y3
	MOVQ count+40(FP), DX
row:
	MOVWQZX -2(R9)(DX*2), AX
	IMULQ CX, AX
	VPMOVSXBD (R8)(AX*1), Y0
	VPADDD Y0, Y3, Y3
	DECQ DX
	JNZ  row
	VCVTDQ2PS Y3, Y3
	VMULPS Y13, Y3, Y3
	VADDPS (SI)(BX*4), Y3, Y3
	VMINPS Y15, Y3, Y3
	VMAXPS Y14, Y3, Y3
	STORE_LEVELS
	ADDQ $8, R8
	ADDQ $8, BX
	CMPQ BX, CX
	JL   block
	VZEROUPPER
	RET

// The last eight scores overlap those before them.
TEXT ·bestAVX2(SB), NOSPLIT, $0-24
	MOVQ scores+0(FP), SI
	MOVQ count+8(FP), CX
	SUBQ $8, CX
	VMOVUPS (SI)(CX*4), Y0
	XORQ BX, BX
greatest:
	VMAXPS (SI)(BX*4), Y0, Y0
	ADDQ $8, BX
	CMPQ BX, CX
	JL   greatest
	VPERM2F128 $1, Y0, Y0, Y1
	VMAXPS Y1, Y0, Y0
	VPERMILPS $0x4e, Y0, Y1
	VMAXPS Y1, Y0, Y0
	VPERMILPS $0xb1, Y0, Y1
	VMAXPS Y1, Y0, Y0
	MOVQ CX, BX
	MOVQ CX, DX
first: // from the end, without a branch that depends on the scores
	VCMPPS $0, (SI)(BX*4), Y0, Y1
	VMOVMSKPS Y1, AX
	BSFL AX, AX
	LEAQ (AX)(BX*1), AX
	CMOVQNE AX, DX
	DECQ BX
	ANDQ $-8, BX
	JGE  first
	MOVQ DX, ret+16(FP)
	VZEROUPPER
	RET
