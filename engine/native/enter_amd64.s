#include "textflag.h"

// func enter(entry, start, memory *byte) uint64
TEXT ·enter(SB), NOSPLIT, $0-32
	MOVQ entry+0(FP), CX
	MOVQ start+8(FP), AX
	MOVQ memory+16(FP), R15
	CALL CX
	MOVQ CX, ret+24(FP)
	RET
