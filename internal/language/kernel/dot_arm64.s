#include "textflag.h"

// SDOT adds to each lane of V<sum> the products of four weights in V<weights> with a quarter of the inputs in V16.
// The assembler has no name for it.
#define SDOT(sum, weights, quarter) WORD $(0x4f90e000 + ((quarter&1)<<21) + ((quarter>>1)<<11) + (weights<<5) + sum)

// EIGHT adds 16 inputs' products to 8 outputs.
#define EIGHT(low, high) \
	VLD1.P 64(R2), [V20.B16, V21.B16, V22.B16, V23.B16]; \
	VLD1.P 64(R2), [V24.B16, V25.B16, V26.B16, V27.B16]; \
	SDOT(low, 20, 0); SDOT(high, 21, 0); SDOT(low, 22, 1); SDOT(high, 23, 1); \
	SDOT(low, 24, 2); SDOT(high, 25, 2); SDOT(low, 26, 3); SDOT(high, 27, 3)

TEXT ·sumNEON(SB), NOSPLIT, $0-32
	MOVD sums+0(FP), R0
	MOVD in+8(FP), R1
	MOVD weights+16(FP), R2
	MOVD inputs+24(FP), R3
	MOVD R0, R4
	VLD1.P 64(R4), [V0.S4, V1.S4, V2.S4, V3.S4]
	VLD1.P 64(R4), [V4.S4, V5.S4, V6.S4, V7.S4]
	VLD1 (R4), [V8.S4, V9.S4, V10.S4, V11.S4]
sixteen:
	VLD1.P 16(R1), [V16.B16]
	EIGHT(0, 1); EIGHT(2, 3); EIGHT(4, 5); EIGHT(6, 7); EIGHT(8, 9); EIGHT(10, 11)
	SUBS $16, R3
	BNE  sixteen
	VST1.P [V0.S4, V1.S4, V2.S4, V3.S4], 64(R0)
	VST1.P [V4.S4, V5.S4, V6.S4, V7.S4], 64(R0)
	VST1 [V8.S4, V9.S4, V10.S4, V11.S4], (R0)
	RET
