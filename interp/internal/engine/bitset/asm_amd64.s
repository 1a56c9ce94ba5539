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

// The rest are Patterns.Match, Patterns.AddTo and Fan.Slide, for one word of all four lanes at
// a time. A shift by 64 or more gives zero.

#define VECTOR(name, even, odd) \
	DATA  name<>+0(SB)/8, $even; \
	DATA  name<>+8(SB)/8, $odd; \
	DATA  name<>+16(SB)/8, $even; \
	DATA  name<>+24(SB)/8, $odd; \
	GLOBL name<>(SB), RODATA|NOPTR, $32

VECTOR(sixtyFours, 64, 64)
VECTOR(lowNibbles, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f)
VECTOR(onesInNibble, 0x0302020102010100, 0x0403030203020201)

// COUNT adds to each byte of Y13 the ones in that of Y0. Sixteen words cannot overflow it.
#define COUNT \
	VMOVDQU onesInNibble<>(SB), Y3; \
	VPSRLQ  $4, Y0, Y2; \
	VPAND   lowNibbles<>(SB), Y0, Y1; \
	VPAND   lowNibbles<>(SB), Y2, Y2; \
	VPSHUFB Y1, Y3, Y1; \
	VPSHUFB Y2, Y3, Y2; \
	VPADDB  Y1, Y13, Y13; \
	VPADDB  Y2, Y13, Y13

// STORE_COUNTS sums the bytes of each lane of Y13, into the quad at DI.
#define STORE_COUNTS \
	VPXOR   Y1, Y1, Y1; \
	VPSADBW Y1, Y13, Y13; \
	VMOVDQU Y13, (DI)

// SCATTER stores the lanes of Y0 as the word at AX of each set of the quad at DI. A set has R8 bytes.
#define SCATTER \
	LEAQ         32(DI)(AX*1), AX; \
	VMOVQ        X0, (AX); \
	VPEXTRQ      $1, X0, (AX)(R8*1); \
	VEXTRACTI128 $1, Y0, X0; \
	LEAQ         (AX)(R8*2), AX; \
	VMOVQ        X0, (AX); \
	VPEXTRQ      $1, X0, (AX)(R8*1)

// MERGE adds the lanes of Y0 to the word at AX of the set at DI.
#define MERGE \
	VEXTRACTI128 $1, Y0, X1; \
	VPOR         X1, X0, X0; \
	VPUNPCKHQDQ  X0, X0, X1; \
	VPOR         X1, X0, X0; \
	VMOVQ        X0, CX; \
	ORQ          CX, (DI)(AX*1)

// BROADCAST puts in each lane of Y a word that the term at SI names. The sets are at DX.
#define BROADCAST(word, Y) \
	MOVQ         word(SI), AX; \
	VPBROADCASTQ (DX)(AX*1), Y

#define SHIFT \
	VPSLLVQ term_left(SI), Y1, Y2; \
	VPSRLVQ term_right(SI), Y1, Y1; \
	VPOR    Y2, Y1, Y1

// SHIFT_IN adds to Y1 the bits that come from a neighbouring word. Y7 holds 64s.
#define SHIFT_IN(neighbour, counts, BACK) \
	BROADCAST(neighbour, Y2); \
	VPSUBQ counts(SI), Y7, Y3; \
	BACK   Y3, Y2, Y2; \
	VPOR   Y2, Y1, Y1

// NARROW masks and flips Y1, keeps that much of Y0, and goes on to the next of CX terms.
#define NARROW(next) \
	VPAND term_mask(SI), Y1, Y1; \
	VPXOR term_flip(SI), Y1, Y1; \
	VPAND Y1, Y0, Y0; \
	ADDQ  $term__size, SI; \
	DECQ  CX; \
	JNZ   next

// MATCH_ONLY_WORD matches the patterns at R11 in Y0, or jumps if they have more words than one.
#define MATCH_ONLY_WORD(wide) \
	MOVQ     packedPatterns_terms(R11), SI; \
	MOVQ     packedPatterns_words(R11), BX; \
	CMPQ     BX, $1; \
	JNE      wide; \
	MOVQ     packedPatterns_probes(R11), CX; \
	VPCMPEQQ Y0, Y0, Y0; \
onlyWord: \
	BROADCAST(term_word, Y1); \
	SHIFT; \
	NARROW(onlyWord)

// BEGIN_WORDS begins a loop over BX words, of which the present one is at R9 and the next at R10.
// The lowest is stored last.
#define BEGIN_WORDS \
	LEAQ     (BX*8), R8; \
	LEAQ     -8(R8), R9; \
	XORL     R10, R10; \
	VMOVDQU  sixtyFours<>(SB), Y7; \
word: \
	MOVQ     packedPatterns_probes(R11), CX; \
	VPCMPEQQ Y0, Y0, Y0; \
probe: \
	BROADCAST(term_word, Y1); \
	CMPQ     term_shifts(SI), $0; \
	JEQ      shifted; \
	SHIFT; \
	SHIFT_IN(term_below, term_left, VPSRLVQ); \
	SHIFT_IN(term_above, term_right, VPSLLVQ); \
shifted: \
	NARROW(probe); \
	MOVQ     R9, AX

#define END_WORDS \
	MOVQ R10, R9; \
	ADDQ $8, R10; \
	DECQ BX; \
	JNZ  word

TEXT ·matchAVX2(SB), NOSPLIT, $0-24
	MOVQ    patterns+0(FP), R11
	MOVQ    sets+8(FP), DX
	MOVQ    quad+16(FP), DI
	VPXOR   Y13, Y13, Y13
	MATCH_ONLY_WORD(wide)
	VMOVDQU Y0, 32(DI)
	COUNT
	STORE_COUNTS
	VZEROUPPER
	RET

wide:
	BEGIN_WORDS
	COUNT
	SCATTER
	END_WORDS
	STORE_COUNTS
	VZEROUPPER
	RET

TEXT ·matchAnyAVX2(SB), NOSPLIT, $0-24
	MOVQ patterns+0(FP), R11
	MOVQ sets+8(FP), DX
	MOVQ set+16(FP), DI
	MATCH_ONLY_WORD(wide)
	XORL AX, AX
	MERGE
	VZEROUPPER
	RET

wide:
	BEGIN_WORDS
	MERGE
	END_WORDS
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
	COUNT; \
	SCATTER; \
	ADDQ         $fanWord__size, SI; \
	DECQ         CX; \
	JNZ          word; \
	STORE_COUNTS; \
	VZEROUPPER; \
	RET

TEXT ·slideAVX2(SB), NOSPLIT, $0-40
	MOVQ         fan+0(FP), DX
	MOVQ         from+8(FP), R9
	MOVQ         open+16(FP), R10
	MOVQ         to+24(FP), R11
	MOVQ         quad+32(FP), DI
	MOVQ         packedFan_words(DX), SI
	MOVQ         packedFan_words+8(DX), CX
	LEAQ         (CX*8), R8
	VMOVDQU      sixtyFours<>(SB), Y7
	VPXOR        Y13, Y13, Y13
	VMOVDQU      packedFan_offsets(DX), Y8
	VPSUBQ       Y8, Y7, Y9
	VPXOR        Y10, Y10, Y10
	VPXOR        Y11, Y11, Y11
	VPBROADCASTQ packedFan_starts(DX), Y12
	CMPB         packedFan_falls(DX), $0
	JNE          down
	SLIDE(VPSLLVQ, VPSRLVQ, up, doubleUp)
	SLIDE(VPSRLVQ, VPSLLVQ, down, doubleDown)
