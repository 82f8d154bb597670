#include "textflag.h"

// func enter(entry, start, memory *byte) uint64
TEXT ·enter(SB), NOSPLIT, $16-32
	MOVD entry+0(FP), R2
	MOVD start+8(FP), R1
	MOVD memory+16(FP), R0
	CALL (R2)
	MOVD R0, ret+24(FP)
	RET

// macOS does not let a program read the size of a cache line, so this steps by
// the least that there is.
#define LINE $16

// func flushInstructions(start *byte, size int)
TEXT ·flushInstructions(SB), NOSPLIT, $0-16
	MOVD start+0(FP), R1
	MOVD size+8(FP), R2
	ADD  R1, R2
	MOVD R1, R0

clean:
	DC   CVAU, R0
	ADD  LINE, R0
	CMP  R2, R0
	BLO  clean
	DSB  $11
	MOVD R1, R0

invalidate:
	WORD $0xD50B7520 // IC IVAU, R0, which Go's assembler lacks
	ADD  LINE, R0
	CMP  R2, R0
	BLO  invalidate
	DSB  $11
	ISB  $15
	RET
