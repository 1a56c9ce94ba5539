#include "textflag.h"

// Each function is its namesake in portable.go. AX counts the numbers done, and CX is their total.

#define ZERO_AND_ONE \
	VXORPS       Y13, Y13, Y13; \
	MOVL         $0x3f800000, AX; \
	VMOVD        AX, X14; \
	VBROADCASTSS X14, Y14

#define ADD_SCALED(offset, Y) \
	VMOVUPS     offset(DI)(AX*4), Y; \
	VFMADD231PS offset(SI)(AX*4), Y12, Y; \
	VMOVUPS     Y, offset(DI)(AX*4)

TEXT ·addScaledAVX2(SB), NOSPLIT, $0-52
	MOVQ         dst_base+0(FP), DI
	MOVQ         dst_len+8(FP), CX
	MOVQ         src_base+24(FP), SI
	VBROADCASTSS scale+48(FP), Y12
	XORQ         AX, AX

loop:
	ADD_SCALED(0, Y0)
	ADD_SCALED(32, Y1)
	ADD_SCALED(64, Y2)
	ADD_SCALED(96, Y3)
	ADDQ $32, AX
	CMPQ AX, CX
	JLT  loop
	VZEROUPPER
	RET

#define ACTIVATE_DOT(offset, total) \
	VMAXPS      offset(SI)(AX*4), Y13, Y4; \
	VMINPS      Y4, Y14, Y4; \
	VMULPS      Y4, Y4, Y4; \
	VFMADD231PS offset(DI)(AX*4), Y4, total

TEXT ·activateDotAVX2(SB), NOSPLIT, $0-52
	MOVQ   sums_base+0(FP), SI
	MOVQ   sums_len+8(FP), CX
	MOVQ   weights_base+24(FP), DI
	ZERO_AND_ONE
	VXORPS Y0, Y0, Y0
	VXORPS Y1, Y1, Y1
	VXORPS Y2, Y2, Y2
	VXORPS Y3, Y3, Y3
	XORQ   AX, AX

loop:
	ACTIVATE_DOT(0, Y0)
	ACTIVATE_DOT(32, Y1)
	ACTIVATE_DOT(64, Y2)
	ACTIVATE_DOT(96, Y3)
	ADDQ $32, AX
	CMPQ AX, CX
	JLT  loop

	VADDPS       Y1, Y0, Y0
	VADDPS       Y3, Y2, Y2
	VADDPS       Y2, Y0, Y0
	VEXTRACTF128 $1, Y0, X1
	VADDPS       X1, X0, X0
	VMOVHLPS     X0, X0, X1
	VADDPS       X1, X0, X0
	VMOVSHDUP    X0, X1
	VADDSS       X1, X0, X0
	VMOVSS       X0, ret+48(FP)
	VZEROUPPER
	RET

TEXT ·backwardAVX2(SB), NOSPLIT, $0-100
	MOVQ         sums_base+0(FP), SI
	MOVQ         sums_len+8(FP), CX
	MOVQ         weights_base+24(FP), DI
	MOVQ         sumGradients_base+48(FP), R8
	MOVQ         weightGradients_base+72(FP), R9
	VBROADCASTSS gradient+96(FP), Y12
	ZERO_AND_ONE
	XORQ         AX, AX

loop:
	VMAXPS      (SI)(AX*4), Y13, Y0
	VMINPS      Y0, Y14, Y0          // x, clipped
	VMULPS      Y0, Y12, Y1          // gradient * x
	VMOVUPS     (R9)(AX*4), Y2
	VFMADD231PS Y0, Y1, Y2
	VMOVUPS     Y2, (R9)(AX*4)
	VCMPPS      $1, Y14, Y0, Y3      // x < 1
	VADDPS      Y1, Y1, Y1
	VANDPS      Y3, Y1, Y1
	VMOVUPS     (R8)(AX*4), Y2
	VFMADD231PS (DI)(AX*4), Y1, Y2
	VMOVUPS     Y2, (R8)(AX*4)
	ADDQ        $8, AX
	CMPQ        AX, CX
	JLT         loop
	VZEROUPPER
	RET

TEXT ·stepAVX2(SB), NOSPLIT, $0-112
	MOVQ         weights_base+0(FP), DI
	MOVQ         weights_len+8(FP), CX
	MOVQ         gradients_base+24(FP), SI
	MOVQ         means_base+48(FP), R8
	MOVQ         squares_base+72(FP), R9
	VBROADCASTSS a_Rate+96(FP), Y9
	VBROADCASTSS a_Beta1+100(FP), Y10
	VBROADCASTSS a_Beta2+104(FP), Y11
	VBROADCASTSS a_Epsilon+108(FP), Y12
	VXORPS       Y13, Y13, Y13
	XORQ         AX, AX

loop:
	VADDPS       (SI)(AX*4), Y12, Y0 // g
	VMOVUPS      Y13, (SI)(AX*4)
	VMOVUPS      (R8)(AX*4), Y1
	VSUBPS       Y0, Y1, Y1
	VFMADD213PS  Y0, Y10, Y1         // the mean
	VMOVUPS      Y1, (R8)(AX*4)
	VMULPS       Y0, Y0, Y0
	VMOVUPS      (R9)(AX*4), Y2
	VSUBPS       Y0, Y2, Y2
	VFMADD213PS  Y0, Y11, Y2         // the mean square
	VMOVUPS      Y2, (R9)(AX*4)
	VSQRTPS      Y2, Y2
	VADDPS       Y12, Y2, Y2
	VSUBPS       Y12, Y1, Y1
	VDIVPS       Y2, Y1, Y1
	VMOVUPS      (DI)(AX*4), Y3
	VFNMADD231PS Y1, Y9, Y3
	VMOVUPS      Y3, (DI)(AX*4)
	ADDQ         $8, AX
	CMPQ         AX, CX
	JLT          loop
	VZEROUPPER
	RET
