#include "go_asm.h"
#include "textflag.h"

TEXT ·NthBit(SB), NOSPLIT, $0-24
	CMPB   ·hasFastPDEP(SB), $0
	JEQ    portable
	MOVQ   n+8(FP), CX
	XORL   AX, AX
	BTSQ   CX, AX
	PDEPQ  word+0(FP), AX, AX
	TZCNTQ AX, AX
	MOVQ   AX, ret+16(FP)
	RET

portable:
	JMP ·broadwordNthBit(SB)

// The rest are Patterns.matchEach and Fan.slideEach, for one word of all four lanes at a time.
// A shift by 64 or more gives zero.

// SCATTER stores the lanes of Y0 as the word at AX of each set of the quad at DI. A set has R8 bytes.
#define SCATTER \
	ADDQ         DI, AX; \
	VMOVQ        X0, (AX); \
	VPEXTRQ      $1, X0, (AX)(R8*1); \
	VEXTRACTI128 $1, Y0, X0; \
	LEAQ         (AX)(R8*2), AX; \
	VMOVQ        X0, (AX); \
	VPEXTRQ      $1, X0, (AX)(R8*1)

// SHIFTED puts in Y1 the word of the term at SI, shifted. The sets are at DX.
#define SHIFTED \
	MOVQ         term_word(SI), AX; \
	VPBROADCASTQ (DX)(AX*1), Y1; \
	VPSLLVQ      term_left(SI), Y1, Y2; \
	VPSRLVQ      term_right(SI), Y1, Y1; \
	VPOR         Y2, Y1, Y1

// SHIFT_IN adds to Y1 the bits that come from a neighbouring word. Y7 holds 64s.
#define SHIFT_IN(neighbour, counts, BACK) \
	MOVQ         neighbour(SI), AX; \
	VPBROADCASTQ (DX)(AX*1), Y2; \
	VPSUBQ       counts(SI), Y7, Y3; \
	BACK         Y3, Y2, Y2; \
	VPOR         Y2, Y1, Y1

// NARROW masks and flips Y1, keeps that much of Y0, and goes on to the next of CX terms.
#define NARROW(next) \
	VPAND term_mask(SI), Y1, Y1; \
	VPXOR term_flip(SI), Y1, Y1; \
	VPAND Y1, Y0, Y0; \
	ADDQ  $term__size, SI; \
	DECQ  CX; \
	JNZ   next

#define SIXTY_FOURS \
	MOVL         $64, AX; \
	VMOVD        AX, X7; \
	VPBROADCASTQ X7, Y7

TEXT ·matchWordAVX2(SB), NOSPLIT, $0-32
	MOVQ     terms+0(FP), SI
	MOVQ     probes+8(FP), CX
	MOVQ     sets+16(FP), DX
	MOVQ     found+24(FP), DI
	VPCMPEQQ Y0, Y0, Y0

probe:
	SHIFTED
	NARROW(probe)
	VMOVDQU Y0, (DI)
	VZEROUPPER
	RET

// BX counts the words that are left, and R9 is where the present one is in a set.
TEXT ·matchAVX2(SB), NOSPLIT, $0-40
	MOVQ terms+0(FP), SI
	MOVQ words+16(FP), BX
	MOVQ sets+24(FP), DX
	MOVQ found+32(FP), DI
	LEAQ (BX*8), R8
	LEAQ -8(R8), R9  // The lowest word is stored last.
	XORL R10, R10
	SIXTY_FOURS

word:
	MOVQ     probes+8(FP), CX
	VPCMPEQQ Y0, Y0, Y0

probe:
	SHIFTED
	SHIFT_IN(term_below, term_left, VPSRLVQ)
	SHIFT_IN(term_above, term_right, VPSLLVQ)
	NARROW(probe)
	MOVQ R9, AX
	SCATTER
	MOVQ R10, R9
	ADDQ $8, R10
	DECQ BX
	JNZ  word
	VZEROUPPER
	RET

// SLIDE does the CX words at SI, each by a Kogge-Stone fill of Y2 within Y1. Y8 is the offsets and
// Y9 64 less. Y10 and Y11 carry the runs and the landings into the next word.
#define SLIDE(ON, BACK, word, double) \
word: \
	MOVQ         fanWord_at(SI), AX; \
	VMOVDQU      fanWord_ends(SI), Y6; \
	VPBROADCASTQ (R9)(AX*1), Y0; \
	VPBROADCASTQ (R10)(AX*1), Y1; \
	VPAND        Y6, Y1, Y1; \
	ON           Y8, Y0, Y2; \
	VPOR         Y10, Y2, Y2; \
	VPAND        Y1, Y2, Y2; \
	VMOVDQA      Y8, Y3; \
	MOVQ         packedFan_doublings(DX), BX; \
double: \
	ON           Y3, Y2, Y4; \
	VPAND        Y1, Y4, Y4; \
	VPOR         Y4, Y2, Y2; \
	ON           Y3, Y1, Y4; \
	VPAND        Y4, Y1, Y1; \
	VPADDQ       Y3, Y3, Y3; \
	DECQ         BX; \
	JGT          double; \
	VPOR         Y0, Y2, Y10; \
	BACK         Y9, Y10, Y10; \
	VPAND        Y12, Y0, Y0; \
	VPOR         Y0, Y2, Y2; \
	ON           Y8, Y2, Y0; \
	VPOR         Y11, Y0, Y0; \
	BACK         Y9, Y2, Y11; \
	VPBROADCASTQ (R11)(AX*1), Y1; \
	VPAND        Y6, Y1, Y1; \
	VPAND        Y1, Y0, Y0; \
	SCATTER; \
	ADDQ         $fanWord__size, SI; \
	DECQ         CX; \
	JNZ          word; \
	VZEROUPPER; \
	RET

TEXT ·slideAVX2(SB), NOSPLIT, $0-40
	MOVQ         fan+0(FP), DX
	MOVQ         from+8(FP), R9
	MOVQ         open+16(FP), R10
	MOVQ         to+24(FP), R11
	MOVQ         found+32(FP), DI
	MOVQ         packedFan_words(DX), SI
	MOVQ         packedFan_words+8(DX), CX
	LEAQ         (CX*8), R8
	SIXTY_FOURS
	VMOVDQU      packedFan_offsets(DX), Y8
	VPSUBQ       Y8, Y7, Y9
	VPXOR        Y10, Y10, Y10
	VPXOR        Y11, Y11, Y11
	VPBROADCASTQ packedFan_starts(DX), Y12
	CMPB         packedFan_falls(DX), $0
	JNE          down
	SLIDE(VPSLLVQ, VPSRLVQ, up, doubleUp)
	SLIDE(VPSRLVQ, VPSLLVQ, down, doubleDown)
