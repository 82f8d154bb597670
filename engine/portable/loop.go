// Code generated from the definitions in package ops. DO NOT EDIT.

package portable

import (
	"math"
	"unsafe"
)

func interpret(start unsafe.Pointer, pc uint64) uint64 {
	var t0, t1, t2, t3, t4, t5, t6, t7, t8 uint64
	cell118784 := *(*uint64)(unsafe.Add(start, 118784))
	cell118912 := *(*uint64)(unsafe.Add(start, 118912))
	cell118816 := *(*uint64)(unsafe.Add(start, 118816))
dispatch:
	code := unsafe.Add(start, pc)
	switch *(*uint32)(code) {
	case 0: // call
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = 0
		if int64(t0) <= 0 {
			goto l3
		}
	l4:
		t2 = uint64(t1) << (1 & 63)
		t3 = uint64(t2) << (2 & 63)
		t3 = pc + t3
		t3 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t3), 16)))
		t2 = uint64(t2) << (2 & 63)
		t2 = pc + t2
		t2 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t2), 20)))
		t4 = uint64(int64(t2) >> (63 & 63))
		t4 = cell118912 & t4
		t2 = t2 + t4
		t2 = *(*uint64)(unsafe.Add(start, t2))
		*(*uint64)(unsafe.Add(start, t3)) = t2
		t1 = t1 + 1
		if int64(t1) < int64(t0) {
			goto l4
		}
	l3:
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t0 = uint64(t0) << (3 & 63)
		t0 = pc + t0
		*(*uint64)(unsafe.Add(start, 118904)) = t0 + 16
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = uint64(*(*int32)(unsafe.Add(start, t0)))
		*(*uint64)(unsafe.Add(start, 118928)) = *(*uint64)(unsafe.Add(start, 118920))
		*(*uint64)(unsafe.Add(start, 118936)) = pc
		cell118816 = cell118816 - t1
		if int64(cell118816) >= 0 {
			goto l5
		}
		*(*uint64)(unsafe.Add(start, 118936)) = pc
		*(*uint64)(unsafe.Add(start, 118840)) = t0
		pc = 196612
		goto exit
	l5:
		pc = t2
		goto dispatch
	case 1: // execute
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = 0
		if int64(t0) <= 0 {
			goto l8
		}
	l9:
		t2 = uint64(t1) << (1 & 63)
		t3 = uint64(t2) << (2 & 63)
		t3 = pc + t3
		t3 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t3), 16)))
		t2 = uint64(t2) << (2 & 63)
		t2 = pc + t2
		t2 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t2), 20)))
		t4 = uint64(int64(t2) >> (63 & 63))
		t4 = cell118912 & t4
		t2 = t2 + t4
		t2 = *(*uint64)(unsafe.Add(start, t2))
		*(*uint64)(unsafe.Add(start, t3)) = t2
		t1 = t1 + 1
		if int64(t1) < int64(t0) {
			goto l9
		}
	l8:
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = uint64(*(*int32)(unsafe.Add(start, t0)))
		*(*uint64)(unsafe.Add(start, 118928)) = *(*uint64)(unsafe.Add(start, 118920))
		*(*uint64)(unsafe.Add(start, 118936)) = pc
		cell118816 = cell118816 - t1
		if int64(cell118816) >= 0 {
			goto l10
		}
		*(*uint64)(unsafe.Add(start, 118936)) = pc
		*(*uint64)(unsafe.Add(start, 118840)) = t0
		pc = 196612
		goto exit
	l10:
		pc = t2
		goto dispatch
	case 2: // execute_framed
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = 0
		if int64(t0) <= 0 {
			goto l13
		}
	l14:
		t2 = uint64(t1) << (1 & 63)
		t3 = uint64(t2) << (2 & 63)
		t3 = pc + t3
		t3 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t3), 16)))
		t2 = uint64(t2) << (2 & 63)
		t2 = pc + t2
		t2 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t2), 20)))
		t4 = uint64(int64(t2) >> (63 & 63))
		t4 = cell118912 & t4
		t2 = t2 + t4
		t2 = *(*uint64)(unsafe.Add(start, t2))
		*(*uint64)(unsafe.Add(start, t3)) = t2
		t1 = t1 + 1
		if int64(t1) < int64(t0) {
			goto l14
		}
	l13:
		*(*uint64)(unsafe.Add(start, 118904)) = *(*uint64)(unsafe.Add(unsafe.Add(start, cell118912), -8))
		cell118912 = *(*uint64)(unsafe.Add(unsafe.Add(start, cell118912), -16))
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = uint64(*(*int32)(unsafe.Add(start, t0)))
		*(*uint64)(unsafe.Add(start, 118928)) = *(*uint64)(unsafe.Add(start, 118920))
		*(*uint64)(unsafe.Add(start, 118936)) = pc
		cell118816 = cell118816 - t1
		if int64(cell118816) >= 0 {
			goto l15
		}
		*(*uint64)(unsafe.Add(start, 118936)) = pc
		*(*uint64)(unsafe.Add(start, 118840)) = t0
		pc = 196612
		goto exit
	l15:
		pc = t2
		goto dispatch
	case 3: // enter
		t0 = *(*uint64)(unsafe.Add(start, 118840))
		t1 = uint64(*(*int32)(unsafe.Add(start, t0)))
		*(*uint64)(unsafe.Add(start, 118928)) = *(*uint64)(unsafe.Add(start, 118920))
		cell118816 = cell118816 - 1
		if int64(cell118816) >= 0 {
			goto l18
		}
		*(*uint64)(unsafe.Add(start, 118840)) = t0
		pc = 196612
		goto exit
	l18:
		pc = t1
		goto dispatch
	case 4: // proceed
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		cell118816 = cell118816 - t0
		if int64(cell118816) >= 0 {
			goto l21
		}
		pc = 196616
		goto exit
	l21:
		pc = *(*uint64)(unsafe.Add(start, 118904))
		goto dispatch
	case 5: // proceed_framed
		*(*uint64)(unsafe.Add(start, 118904)) = *(*uint64)(unsafe.Add(unsafe.Add(start, cell118912), -8))
		cell118912 = *(*uint64)(unsafe.Add(unsafe.Add(start, cell118912), -16))
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		cell118816 = cell118816 - t0
		if int64(cell118816) >= 0 {
			goto l24
		}
		pc = 196616
		goto exit
	l24:
		pc = *(*uint64)(unsafe.Add(start, 118904))
		goto dispatch
	case 6: // allocate
		t0 = uint64(max(int64(cell118912), int64(*(*uint64)(unsafe.Add(start, 118920)))))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = t0 + t1
		*(*uint64)(unsafe.Add(unsafe.Add(start, t0), -8)) = *(*uint64)(unsafe.Add(start, 118904))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t0), -16)) = cell118912
		cell118912 = t0
		*(*uint64)(unsafe.Add(start, 118904)) = pc
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = 0
		if int64(t0) <= 0 {
			goto l27
		}
	l28:
		t2 = uint64(t1) << (1 & 63)
		t3 = uint64(t2) << (2 & 63)
		t3 = pc + t3
		t3 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t3), 12)))
		t3 = cell118912 + t3
		t2 = uint64(t2) << (2 & 63)
		t2 = pc + t2
		t2 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t2), 16)))
		t2 = *(*uint64)(unsafe.Add(start, t2))
		*(*uint64)(unsafe.Add(start, t3)) = t2
		t1 = t1 + 1
		if int64(t1) < int64(t0) {
			goto l28
		}
	l27:
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t0 = uint64(t0) << (3 & 63)
		t0 = pc + t0
		t0 = t0 + 12
		pc = t0
		goto dispatch
	case 7: // save
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = cell118912 + t0
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = *(*uint64)(unsafe.Add(start, t1))
		*(*uint64)(unsafe.Add(start, t0)) = t1
		t0 = pc + 12
		pc = t0
		goto dispatch
	case 8: // jump
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		pc = t0
		goto dispatch
	case 9: // wake
		if int64(cell118816) < 0 {
			goto l34
		}
		t0 = pc + 4
		pc = t0
		goto dispatch
	l34:
		t0 = pc + 1
		pc = t0
		goto exit
	case 10: // call_goal
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = *(*uint64)(start)
		t2 = 0
		if t1&7 != 0 {
			goto l39
		}
	l40:
		t3 = *(*uint64)(unsafe.Add(start, t1))
		if t3 == t1 {
			goto l38
		}
		t1 = t3
		if t1&7 == 0 {
			goto l40
		}
	l39:
	l38:
		if t1&7 != 1 {
			goto l43
		}
		t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
		goto l42
	l43:
		if t1&7 != 3 {
			goto l37
		}
		t4 = t1 + 4
	l42:
		if t4 != 8589934663 {
			goto l44
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 7))
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 15))
		if t2&7 == 3 {
			goto l45
		}
		if t2&7 != 0 {
			goto l46
		}
	l47:
		t3 = *(*uint64)(unsafe.Add(start, t2))
		if t3 == t2 {
			goto l37
		}
		t2 = t3
		if t2&7 == 0 {
			goto l47
		}
	l46:
		if t2&7 != 3 {
			goto l37
		}
	l45:
		if t1&7 != 0 {
			goto l50
		}
	l51:
		t3 = *(*uint64)(unsafe.Add(start, t1))
		if t3 == t1 {
			goto l49
		}
		t1 = t3
		if t1&7 == 0 {
			goto l51
		}
	l50:
	l49:
		if t1&7 != 1 {
			goto l54
		}
		t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
		goto l53
	l54:
		if t1&7 != 3 {
			goto l37
		}
		t4 = t1 + 4
	l53:
	l44:
		t3 = uint64(int64(t4) >> (5 & 63))
		t3 = t3 & 134217727
		if int64(t3) > 6 {
			goto l37
		}
		t3 = t0 - 1
		t3 = uint64(t3) << (5 & 63)
		t4 = t4 + t3
		t3 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t5 = uint64(int64(t4) >> (32 & 63))
		t5 = t5 + t4
		t5 = t5 + t3
		t5 = t5 & 255
		t5 = t5 * 32
		t6 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), 122880))
		if t6 != t4 {
			goto l37
		}
		t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), 122888))
		if t4 != t3 {
			goto l37
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), 122896))
		if t3 != t2 {
			goto l37
		}
		t5 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), 122904))
		t2 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t5), 16)))
		t3 = t0 - 1
		t6 = t2 - t3
		if t6 != 0 {
			goto l56
		}
		t2 = 0
		t3 = t0 - 1
		if int64(t3) <= 0 {
			goto l57
		}
	l58:
		t3 = uint64(t2) << (3 & 63)
		t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t3), 8))
		*(*uint64)(unsafe.Add(start, t3)) = t4
		t2 = t2 + 1
		t3 = t0 - 1
		if int64(t2) < int64(t3) {
			goto l58
		}
	l57:
		goto l55
	l56:
		if t6 != 1 {
			goto l59
		}
		*(*uint64)(start) = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 7))
		goto l55
	l59:
		if t6 != 2 {
			goto l60
		}
		t2 = 0
		t3 = t0 - 1
		if int64(t3) <= 0 {
			goto l61
		}
	l62:
		t3 = t0 - 2
		t3 = t3 - t2
		t3 = uint64(t3) << (3 & 63)
		t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t3), 8))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t3), 16)) = t4
		t2 = t2 + 1
		t3 = t0 - 1
		if int64(t2) < int64(t3) {
			goto l62
		}
	l61:
		*(*uint64)(start) = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 7))
		*(*uint64)(unsafe.Add(start, 8)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 15))
		goto l55
	l60:
		if t6 != 3 {
			goto l63
		}
		t2 = 0
		t3 = t0 - 1
		if int64(t3) <= 0 {
			goto l64
		}
	l65:
		t3 = t0 - 2
		t3 = t3 - t2
		t3 = uint64(t3) << (3 & 63)
		t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t3), 8))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t3), 24)) = t4
		t2 = t2 + 1
		t3 = t0 - 1
		if int64(t2) < int64(t3) {
			goto l65
		}
	l64:
		*(*uint64)(start) = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 7))
		*(*uint64)(unsafe.Add(start, 8)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 15))
		*(*uint64)(unsafe.Add(start, 16)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 23))
		goto l55
	l63:
		if t6 != 4 {
			goto l66
		}
		t2 = 0
		t3 = t0 - 1
		if int64(t3) <= 0 {
			goto l67
		}
	l68:
		t3 = t0 - 2
		t3 = t3 - t2
		t3 = uint64(t3) << (3 & 63)
		t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t3), 8))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t3), 32)) = t4
		t2 = t2 + 1
		t3 = t0 - 1
		if int64(t2) < int64(t3) {
			goto l68
		}
	l67:
		*(*uint64)(start) = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 7))
		*(*uint64)(unsafe.Add(start, 8)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 15))
		*(*uint64)(unsafe.Add(start, 16)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 23))
		*(*uint64)(unsafe.Add(start, 24)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 31))
		goto l55
	l66:
		if t6 != 5 {
			goto l69
		}
		t2 = 0
		t3 = t0 - 1
		if int64(t3) <= 0 {
			goto l70
		}
	l71:
		t3 = t0 - 2
		t3 = t3 - t2
		t3 = uint64(t3) << (3 & 63)
		t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t3), 8))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t3), 40)) = t4
		t2 = t2 + 1
		t3 = t0 - 1
		if int64(t2) < int64(t3) {
			goto l71
		}
	l70:
		*(*uint64)(start) = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 7))
		*(*uint64)(unsafe.Add(start, 8)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 15))
		*(*uint64)(unsafe.Add(start, 16)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 23))
		*(*uint64)(unsafe.Add(start, 24)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 31))
		*(*uint64)(unsafe.Add(start, 32)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 39))
		goto l55
	l69:
		t2 = 0
		t3 = t0 - 1
		if int64(t3) <= 0 {
			goto l72
		}
	l73:
		t3 = t0 - 2
		t3 = t3 - t2
		t3 = uint64(t3) << (3 & 63)
		t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t3), 8))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t3), 48)) = t4
		t2 = t2 + 1
		t3 = t0 - 1
		if int64(t2) < int64(t3) {
			goto l73
		}
	l72:
		*(*uint64)(start) = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 7))
		*(*uint64)(unsafe.Add(start, 8)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 15))
		*(*uint64)(unsafe.Add(start, 16)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 23))
		*(*uint64)(unsafe.Add(start, 24)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 31))
		*(*uint64)(unsafe.Add(start, 32)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 39))
		*(*uint64)(unsafe.Add(start, 40)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 47))
	l55:
		t0 = uint64(*(*int32)(unsafe.Add(start, t5)))
		*(*uint64)(unsafe.Add(start, 118928)) = *(*uint64)(unsafe.Add(start, 118920))
		cell118816 = cell118816 - 1
		if int64(cell118816) >= 0 {
			goto l74
		}
		*(*uint64)(unsafe.Add(start, 118840)) = t5
		pc = 196612
		goto exit
	l74:
		pc = t0
		goto dispatch
	l37:
		t0 = pc + 1
		pc = t0
		goto exit
	case 11: // catch
		t0 = *(*uint64)(start)
		t1 = 0
		if t0&7 != 0 {
			goto l79
		}
	l80:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l78
		}
		t0 = t2
		if t0&7 == 0 {
			goto l80
		}
	l79:
	l78:
		if t0&7 != 1 {
			goto l83
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
		goto l82
	l83:
		if t0&7 != 3 {
			goto l77
		}
		t3 = t0 + 4
	l82:
		if t3 != 8589934663 {
			goto l84
		}
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 7))
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 15))
		if t1&7 == 3 {
			goto l85
		}
		if t1&7 != 0 {
			goto l86
		}
	l87:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l77
		}
		t1 = t2
		if t1&7 == 0 {
			goto l87
		}
	l86:
		if t1&7 != 3 {
			goto l77
		}
	l85:
		if t0&7 != 0 {
			goto l90
		}
	l91:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l89
		}
		t0 = t2
		if t0&7 == 0 {
			goto l91
		}
	l90:
	l89:
		if t0&7 != 1 {
			goto l94
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
		goto l93
	l94:
		if t0&7 != 3 {
			goto l77
		}
		t3 = t0 + 4
	l93:
	l84:
		t2 = uint64(int64(t3) >> (5 & 63))
		t2 = t2 & 134217727
		if int64(t2) > 6 {
			goto l77
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t4 = uint64(int64(t3) >> (32 & 63))
		t4 = t4 + t3
		t4 = t4 + t2
		t4 = t4 & 255
		t4 = t4 * 32
		t5 = *(*uint64)(unsafe.Add(unsafe.Add(start, t4), 122880))
		if t5 != t3 {
			goto l77
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t4), 122888))
		if t3 != t2 {
			goto l77
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t4), 122896))
		if t2 != t1 {
			goto l77
		}
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t4), 122904))
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = uint64(t2) << (32 & 63)
		*(*uint64)(unsafe.Add(start, 24)) = t2 + 3
		t2 = uint64(max(int64(cell118912), int64(*(*uint64)(unsafe.Add(start, 118920)))))
		*(*uint64)(unsafe.Add(start, t2)) = *(*uint64)(start)
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 8)) = *(*uint64)(unsafe.Add(start, 8))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 16)) = *(*uint64)(unsafe.Add(start, 16))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 24)) = *(*uint64)(unsafe.Add(start, 24))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 32)) = 32
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 40)) = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 48)) = cell118784
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 56)) = *(*uint64)(unsafe.Add(start, 118904))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 64)) = cell118912
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 72)) = *(*uint64)(unsafe.Add(start, 118920))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 80)) = 196624
		*(*uint64)(unsafe.Add(start, 118920)) = t2 + 88
		*(*uint64)(unsafe.Add(start, 118800)) = cell118784
		*(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), 16)) = *(*uint64)(unsafe.Add(start, 118904))
		*(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), 8)) = cell118912
		cell118912 = *(*uint64)(unsafe.Add(start, 118920)) + 24
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118912), -24)) = *(*uint64)(unsafe.Add(start, 118920))
		*(*uint64)(unsafe.Add(start, 118904)) = 196620
		t2 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t1), 16)))
		if t2 == 0 {
			goto l95
		}
		if t2 != 1 {
			goto l97
		}
		*(*uint64)(start) = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 7))
		goto l95
	l97:
		if t2 != 2 {
			goto l98
		}
		*(*uint64)(start) = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 7))
		*(*uint64)(unsafe.Add(start, 8)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 15))
		goto l95
	l98:
		if t2 != 3 {
			goto l99
		}
		*(*uint64)(start) = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 7))
		*(*uint64)(unsafe.Add(start, 8)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 15))
		*(*uint64)(unsafe.Add(start, 16)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 23))
		goto l95
	l99:
		if t2 != 4 {
			goto l100
		}
		*(*uint64)(start) = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 7))
		*(*uint64)(unsafe.Add(start, 8)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 15))
		*(*uint64)(unsafe.Add(start, 16)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 23))
		*(*uint64)(unsafe.Add(start, 24)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 31))
		goto l95
	l100:
		if t2 != 5 {
			goto l101
		}
		*(*uint64)(start) = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 7))
		*(*uint64)(unsafe.Add(start, 8)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 15))
		*(*uint64)(unsafe.Add(start, 16)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 23))
		*(*uint64)(unsafe.Add(start, 24)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 31))
		*(*uint64)(unsafe.Add(start, 32)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 39))
		goto l95
	l101:
		*(*uint64)(start) = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 7))
		*(*uint64)(unsafe.Add(start, 8)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 15))
		*(*uint64)(unsafe.Add(start, 16)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 23))
		*(*uint64)(unsafe.Add(start, 24)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 31))
		*(*uint64)(unsafe.Add(start, 32)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 39))
		*(*uint64)(unsafe.Add(start, 40)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 47))
	l95:
		t0 = uint64(*(*int32)(unsafe.Add(start, t1)))
		*(*uint64)(unsafe.Add(start, 118928)) = *(*uint64)(unsafe.Add(start, 118920))
		cell118816 = cell118816 - 1
		if int64(cell118816) >= 0 {
			goto l102
		}
		*(*uint64)(unsafe.Add(start, 118840)) = t1
		pc = 196612
		goto exit
	l102:
		pc = t0
		goto dispatch
	l77:
		t0 = pc + 1
		pc = t0
		goto exit
	case 12: // functor_builtin
		t6 = *(*uint64)(start)
		t0 = *(*uint64)(unsafe.Add(start, 8))
		t1 = *(*uint64)(unsafe.Add(start, 16))
		if t6&7 != 0 {
			goto l106
		}
	l107:
		t7 = *(*uint64)(unsafe.Add(start, t6))
		if t7 != t6 {
			goto l108
		}
		if t1&7 == 4 {
			goto l109
		}
		if t1&7 != 0 {
			goto l110
		}
	l111:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l105
		}
		t1 = t2
		if t1&7 == 0 {
			goto l111
		}
	l110:
		if t1&7 != 4 {
			goto l105
		}
	l109:
		t2 = uint64(int64(t1) >> (3 & 63))
		if t0&7 == 3 {
			goto l113
		}
		if t0&7 != 0 {
			goto l114
		}
	l115:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l105
		}
		t0 = t3
		if t0&7 == 0 {
			goto l115
		}
	l114:
		if t0&7 != 3 {
			goto l105
		}
	l113:
		if int64(t2) < 1 {
			goto l105
		}
		if int64(t2) > 32 {
			goto l105
		}
		t3 = uint64(t2) << (5 & 63)
		t3 = t0 + t3
		t3 = t3 + 4
		if t3 == 4294967367 {
			goto l105
		}
		*(*uint64)(unsafe.Add(start, cell118784)) = t3
		t3 = 0
		if int64(t2) <= 0 {
			goto l117
		}
	l118:
		t4 = uint64(t3) << (3 & 63)
		t4 = cell118784 + t4
		t5 = t4 + 8
		*(*uint64)(unsafe.Add(unsafe.Add(start, t4), 8)) = t5
		t3 = t3 + 1
		if int64(t3) < int64(t2) {
			goto l118
		}
	l117:
		t3 = cell118784 + 1
		*(*uint64)(unsafe.Add(start, t6)) = t3
		if int64(t6) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l119
		}
		t3 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t3)) = t6
		if int64(t6) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l120
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t3)))
		t4 = ^uint64(1099511627775)
		cell118816 = cell118816 | t4
	l120:
		*(*uint64)(unsafe.Add(start, 118792)) = t3 + 8
	l119:
		t2 = uint64(t2) << (3 & 63)
		t2 = cell118784 + t2
		cell118784 = t2 + 8
		if int64(cell118816) >= 0 {
			goto l121
		}
		pc = 196616
		goto exit
	l121:
		pc = *(*uint64)(unsafe.Add(start, 118904))
		goto dispatch
	l108:
		t6 = t7
		if t6&7 == 0 {
			goto l107
		}
	l106:
		if t6&7 != 1 {
			goto l105
		}
		t6 = *(*uint64)(unsafe.Add(unsafe.Add(start, t6), -1))
		t2 = uint64(int64(t6) >> (32 & 63))
		t2 = uint64(t2) << (32 & 63)
		if t0&7 != 0 {
			goto l123
		}
	l124:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 != t0 {
			goto l125
		}
		t4 = t2 + 3
		*(*uint64)(unsafe.Add(start, t0)) = t4
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l126
		}
		t4 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t4)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l127
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t4)))
		t5 = ^uint64(1099511627775)
		cell118816 = cell118816 | t5
	l127:
		*(*uint64)(unsafe.Add(start, 118792)) = t4 + 8
	l126:
		goto l122
	l125:
		t0 = t3
		if t0&7 == 0 {
			goto l124
		}
	l123:
		t2 = t2 + 3
		if t0 != t2 {
			goto l104
		}
	l122:
		t0 = uint64(int64(t6) >> (5 & 63))
		t0 = t0 & 134217727
		t0 = uint64(t0) << (3 & 63)
		if t1&7 != 0 {
			goto l129
		}
	l130:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 != t1 {
			goto l131
		}
		t3 = t0 + 4
		*(*uint64)(unsafe.Add(start, t1)) = t3
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l132
		}
		t3 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t3)) = t1
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l133
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t3)))
		t4 = ^uint64(1099511627775)
		cell118816 = cell118816 | t4
	l133:
		*(*uint64)(unsafe.Add(start, 118792)) = t3 + 8
	l132:
		goto l128
	l131:
		t1 = t2
		if t1&7 == 0 {
			goto l130
		}
	l129:
		t0 = t0 + 4
		if t1 != t0 {
			goto l104
		}
	l128:
		if int64(cell118816) >= 0 {
			goto l134
		}
		pc = 196616
		goto exit
	l134:
		pc = *(*uint64)(unsafe.Add(start, 118904))
		goto dispatch
	l104:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	l105:
		t0 = pc + 1
		pc = t0
		goto exit
	case 13: // univ
		t4 = *(*uint64)(start)
		if t4&7 != 0 {
			goto l139
		}
	l140:
		t5 = *(*uint64)(unsafe.Add(start, t4))
		if t5 != t4 {
			goto l141
		}
		t0 = *(*uint64)(unsafe.Add(start, 8))
		t2 = ^uint64(0)
		if t0&7 == 2 {
			goto l142
		}
		if t0&7 != 0 {
			goto l143
		}
	l144:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l138
		}
		t0 = t1
		if t0&7 == 0 {
			goto l144
		}
	l143:
		if t0&7 != 2 {
			goto l138
		}
	l142:
	l146:
		t2 = t2 + 1
		if int64(t2) > 32 {
			goto l138
		}
		t1 = uint64(t2) << (3 & 63)
		t1 = cell118784 + t1
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -2))
		*(*uint64)(unsafe.Add(start, t1)) = t3
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 6))
		if t0&7 != 0 {
			goto l148
		}
	l149:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l147
		}
		t0 = t1
		if t0&7 == 0 {
			goto l149
		}
	l148:
	l147:
		if t0&7 == 2 {
			goto l146
		}
		if t0 != 3 {
			goto l138
		}
		t0 = *(*uint64)(unsafe.Add(start, cell118784))
		if t0&7 == 3 {
			goto l151
		}
		if t0&7 != 0 {
			goto l152
		}
	l153:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l138
		}
		t0 = t1
		if t0&7 == 0 {
			goto l153
		}
	l152:
		if t0&7 != 3 {
			goto l138
		}
	l151:
		if int64(t2) < 1 {
			goto l138
		}
		if int64(t2) > 32 {
			goto l138
		}
		t1 = uint64(t2) << (5 & 63)
		t0 = t0 + t1
		t0 = t0 + 4
		if t0 == 4294967367 {
			goto l138
		}
		*(*uint64)(unsafe.Add(start, cell118784)) = t0
		t0 = cell118784 + 1
		*(*uint64)(unsafe.Add(start, t4)) = t0
		if int64(t4) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l155
		}
		t0 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t0)) = t4
		if int64(t4) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l156
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t0)))
		t1 = ^uint64(1099511627775)
		cell118816 = cell118816 | t1
	l156:
		*(*uint64)(unsafe.Add(start, 118792)) = t0 + 8
	l155:
		t0 = uint64(t2) << (3 & 63)
		t0 = cell118784 + t0
		cell118784 = t0 + 8
		if int64(cell118816) >= 0 {
			goto l157
		}
		pc = 196616
		goto exit
	l157:
		pc = *(*uint64)(unsafe.Add(start, 118904))
		goto dispatch
	l141:
		t4 = t5
		if t4&7 == 0 {
			goto l140
		}
	l139:
		if t4&7 != 1 {
			goto l138
		}
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t4), -1))
		t0 = uint64(int64(t0) >> (5 & 63))
		t0 = t0 & 134217727
		if int64(t0) > 32 {
			goto l138
		}
		t1 = *(*uint64)(unsafe.Add(start, 8))
		t8 = cell118784 + 2
		if t1&7 != 0 {
			goto l159
		}
	l160:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l158
		}
		t1 = t2
		if t1&7 == 0 {
			goto l160
		}
	l159:
	l158:
		if t1&7 != 0 {
			goto l163
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t4), -1))
		t2 = uint64(int64(t2) >> (32 & 63))
		t2 = uint64(t2) << (32 & 63)
		t2 = t2 + 3
		*(*uint64)(unsafe.Add(start, cell118784)) = t2
		t2 = cell118784 + 18
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t2
		cell118784 = cell118784 + 16
		goto l162
	l163:
		if t1&7 != 2 {
			goto l138
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -2))
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 6))
		if t1&7 != 0 {
			goto l165
		}
	l166:
		t3 = *(*uint64)(unsafe.Add(start, t1))
		if t3 == t1 {
			goto l164
		}
		t1 = t3
		if t1&7 == 0 {
			goto l166
		}
	l165:
	l164:
		if t1&7 != 0 {
			goto l138
		}
		if t2&7 != 0 {
			goto l169
		}
	l170:
		t3 = *(*uint64)(unsafe.Add(start, t2))
		if t3 == t2 {
			goto l168
		}
		t2 = t3
		if t2&7 == 0 {
			goto l170
		}
	l169:
	l168:
		if t2 == t1 {
			goto l138
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t4), -1))
		t3 = uint64(int64(t3) >> (32 & 63))
		t3 = uint64(t3) << (32 & 63)
		if t2&7 != 0 {
			goto l173
		}
	l174:
		t5 = *(*uint64)(unsafe.Add(start, t2))
		if t5 != t2 {
			goto l175
		}
		t6 = t3 + 3
		*(*uint64)(unsafe.Add(start, t2)) = t6
		if int64(t2) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l176
		}
		t6 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t6)) = t2
		if int64(t2) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l177
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t6)))
		t7 = ^uint64(1099511627775)
		cell118816 = cell118816 | t7
	l177:
		*(*uint64)(unsafe.Add(start, 118792)) = t6 + 8
	l176:
		goto l172
	l175:
		t2 = t5
		if t2&7 == 0 {
			goto l174
		}
	l173:
		t3 = t3 + 3
		if t2 != t3 {
			goto l137
		}
	l172:
	l162:
		t2 = 0
		if int64(t0) <= 0 {
			goto l178
		}
	l179:
		t3 = uint64(t2) << (3 & 63)
		t3 = t4 + t3
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t3), 7))
		*(*uint64)(unsafe.Add(start, cell118784)) = t3
		t3 = cell118784 + 18
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t3
		cell118784 = cell118784 + 16
		t2 = t2 + 1
		if int64(t2) < int64(t0) {
			goto l179
		}
	l178:
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), -8)) = 3
		*(*uint64)(unsafe.Add(start, t1)) = t8
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l180
		}
		t0 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t0)) = t1
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l181
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t0)))
		t1 = ^uint64(1099511627775)
		cell118816 = cell118816 | t1
	l181:
		*(*uint64)(unsafe.Add(start, 118792)) = t0 + 8
	l180:
		if int64(cell118816) >= 0 {
			goto l182
		}
		pc = 196616
		goto exit
	l182:
		pc = *(*uint64)(unsafe.Add(start, 118904))
		goto dispatch
	l137:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	l138:
		t0 = pc + 1
		pc = t0
		goto exit
	case 14: // unify_finite
		*(*uint64)(unsafe.Add(start, 118880)) = *(*uint64)(start)
		*(*uint64)(unsafe.Add(start, 118888)) = *(*uint64)(unsafe.Add(start, 8))
		*(*uint64)(unsafe.Add(start, 119040)) = pc
		*(*uint64)(unsafe.Add(start, 118784)) = cell118784
		*(*uint64)(unsafe.Add(start, 118912)) = cell118912
		*(*uint64)(unsafe.Add(start, 118816)) = cell118816
		unifyFiniteRoutine(start)
		cell118784 = *(*uint64)(unsafe.Add(start, 118784))
		cell118912 = *(*uint64)(unsafe.Add(start, 118912))
		cell118816 = *(*uint64)(unsafe.Add(start, 118816))
		pc = *(*uint64)(unsafe.Add(start, 119040))
		code = unsafe.Add(start, pc)
		if *(*uint64)(unsafe.Add(start, 118896)) == 0 {
			goto l185
		}
		if *(*uint64)(unsafe.Add(start, 118896)) != 1 {
			goto l186
		}
		if int64(cell118816) >= 0 {
			goto l188
		}
		pc = 196616
		goto exit
	l188:
		pc = *(*uint64)(unsafe.Add(start, 118904))
		goto dispatch
	l185:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	l186:
		t0 = pc + 1
		pc = t0
		goto exit
	case 15: // member_check
		t3 = *(*uint64)(start)
		t0 = *(*uint64)(unsafe.Add(start, 8))
		t4 = 4096
		if t3&7 != 0 {
			goto l194
		}
	l195:
		t1 = *(*uint64)(unsafe.Add(start, t3))
		if t1 == t3 {
			goto l193
		}
		t3 = t1
		if t3&7 == 0 {
			goto l195
		}
	l194:
	l193:
		t1 = t3 & 7
		if uint64(24)>>(t1&63)&1 == 0 {
			goto l192
		}
	l197:
		if t0&7 == 2 {
			goto l198
		}
		if t0&7 != 0 {
			goto l200
		}
	l201:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l199
		}
		t0 = t1
		if t0&7 == 0 {
			goto l201
		}
	l200:
	l199:
		if t0 == 3 {
			goto l191
		}
		if t0&7 != 2 {
			goto l192
		}
	l198:
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -2))
		if t1&7 != 0 {
			goto l203
		}
	l205:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l192
		}
		t1 = t2
		if t1&7 == 0 {
			goto l205
		}
	l203:
		if t1 != t3 {
			goto l207
		}
		if int64(cell118816) >= 0 {
			goto l208
		}
		pc = 196616
		goto exit
	l208:
		pc = *(*uint64)(unsafe.Add(start, 118904))
		goto dispatch
	l207:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 6))
		t4 = t4 - 1
		if int64(t4) > 0 {
			goto l197
		}
		goto l192
	l191:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	l192:
		t0 = pc + 1
		pc = t0
		goto exit
	case 16: // length
		t0 = *(*uint64)(start)
		t2 = 0
		t3 = *(*uint64)(unsafe.Add(start, 8))
		if t3&7 != 0 {
			goto l214
		}
	l215:
		t1 = *(*uint64)(unsafe.Add(start, t3))
		if t1 == t3 {
			goto l213
		}
		t3 = t1
		if t3&7 == 0 {
			goto l215
		}
	l214:
	l213:
		if t3&7 != 0 {
			goto l212
		}
	l217:
		if t0&7 != 0 {
			goto l219
		}
	l220:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l218
		}
		t0 = t1
		if t0&7 == 0 {
			goto l220
		}
	l219:
	l218:
		if t0&7 != 2 {
			goto l222
		}
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 6))
		t2 = t2 + 1
		if int64(t2) < 4096 {
			goto l217
		}
		goto l212
	l222:
		if t0 != 3 {
			goto l212
		}
		t0 = uint64(t2) << (3 & 63)
		t0 = t0 + 4
		*(*uint64)(unsafe.Add(start, t3)) = t0
		if int64(t3) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l223
		}
		t0 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t0)) = t3
		if int64(t3) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l224
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t0)))
		t1 = ^uint64(1099511627775)
		cell118816 = cell118816 | t1
	l224:
		*(*uint64)(unsafe.Add(start, 118792)) = t0 + 8
	l223:
		if int64(cell118816) >= 0 {
			goto l225
		}
		pc = 196616
		goto exit
	l225:
		pc = *(*uint64)(unsafe.Add(start, 118904))
		goto dispatch
	l212:
		t0 = pc + 1
		pc = t0
		goto exit
	case 17: // add_to_bag
		t0 = *(*uint64)(start)
		t2 = *(*uint64)(unsafe.Add(start, 8))
		t3 = *(*uint64)(unsafe.Add(start, 118872))
		if t0&7 == 4 {
			goto l229
		}
		if t0&7 != 0 {
			goto l230
		}
	l231:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l228
		}
		t0 = t1
		if t0&7 == 0 {
			goto l231
		}
	l230:
		if t0&7 != 4 {
			goto l228
		}
	l229:
		if t0 != *(*uint64)(unsafe.Add(start, 118864)) {
			goto l228
		}
		if t2&7 != 0 {
			goto l234
		}
	l235:
		t0 = *(*uint64)(unsafe.Add(start, t2))
		if t0 == t2 {
			goto l233
		}
		t2 = t0
		if t2&7 == 0 {
			goto l235
		}
	l234:
	l233:
		if t2&7 != 1 {
			goto l238
		}
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t2), -1))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t3), 147456)) = t0
		t3 = t3 + 8
		t0 = uint64(int64(t0) >> (5 & 63))
		t4 = t0 & 134217727
		t5 = 0
		if int64(t4) <= 0 {
			goto l239
		}
	l240:
		t0 = uint64(t5) << (3 & 63)
		t0 = t2 + t0
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 7))
		if t0&7 != 0 {
			goto l242
		}
	l243:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l241
		}
		t0 = t1
		if t0&7 == 0 {
			goto l243
		}
	l242:
	l241:
		t1 = t0 & 7
		if uint64(24)>>(t1&63)&1 == 0 {
			goto l228
		}
		if int64(t3) > 2048 {
			goto l228
		}
		*(*uint64)(unsafe.Add(unsafe.Add(start, t3), 147456)) = t0
		t3 = t3 + 8
		t5 = t5 + 1
		if int64(t5) < int64(t4) {
			goto l240
		}
	l239:
		goto l237
	l238:
		t0 = t2 & 7
		if uint64(24)>>(t0&63)&1 == 0 {
			goto l228
		}
		if int64(t3) > 2048 {
			goto l228
		}
		*(*uint64)(unsafe.Add(unsafe.Add(start, t3), 147456)) = t2
		t3 = t3 + 8
	l237:
		*(*uint64)(unsafe.Add(start, 118872)) = t3
		goto l227
	l227:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	l228:
		t0 = pc + 1
		pc = t0
		goto exit
	case 18: // catch_exit
		if int64(cell118816) < 0 {
			goto l248
		}
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, cell118912), -24))
		if t0 != *(*uint64)(unsafe.Add(start, 118920)) {
			goto l249
		}
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -16))
		*(*uint64)(unsafe.Add(start, 118920)) = t0
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -40))
		*(*uint64)(unsafe.Add(start, 118800)) = uint64(max(int64(t0), int64(*(*uint64)(unsafe.Add(start, 118808)))))
	l249:
		*(*uint64)(unsafe.Add(start, 118904)) = *(*uint64)(unsafe.Add(unsafe.Add(start, cell118912), -8))
		cell118912 = *(*uint64)(unsafe.Add(unsafe.Add(start, cell118912), -16))
		pc = *(*uint64)(unsafe.Add(start, 118904))
		goto dispatch
	l248:
		t0 = pc + 1
		pc = t0
		goto exit
	case 19: // switch_on_tag
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		if t1 == 0 {
			goto l253
		}
		t1 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t1))
	l253:
		if t0&7 == 2 {
			goto l254
		}
		if t0&7 != 0 {
			goto l255
		}
	l256:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 != t0 {
			goto l257
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t2)) = t0
		t2 = uint64(*(*int32)(unsafe.Add(code, 16)))
		pc = t2
		goto dispatch
	l257:
		t0 = t1
		if t0&7 == 0 {
			goto l256
		}
	l255:
		if t0&7 != 1 {
			goto l258
		}
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t1 = uint64(*(*int32)(unsafe.Add(code, 20)))
		pc = t1
		goto dispatch
	l258:
		if t0&7 != 3 {
			goto l259
		}
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t1 = uint64(*(*int32)(unsafe.Add(code, 28)))
		pc = t1
		goto dispatch
	l259:
		if t0&7 != 4 {
			goto l260
		}
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t1 = uint64(*(*int32)(unsafe.Add(code, 32)))
		pc = t1
		goto dispatch
	l260:
		if t0&7 != 5 {
			goto l261
		}
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t1 = uint64(*(*int32)(unsafe.Add(code, 36)))
		pc = t1
		goto dispatch
	l261:
		if t0&7 == 2 {
			goto l262
		}
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t1 = uint64(*(*int32)(unsafe.Add(code, 40)))
		pc = t1
		goto dispatch
	l262:
	l254:
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = uint64(*(*int32)(unsafe.Add(code, 24)))
		pc = t0
		goto dispatch
	case 20: // switch_on_constant
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t5 = uint64(*(*int32)(unsafe.Add(code, 12)))
		if t5 != 0 {
			goto l266
		}
		t1 = uint64(*(*int32)(unsafe.Add(code, 28)))
		t2 = 0
		if int64(t1) <= 0 {
			goto l267
		}
	l268:
		t3 = uint64(t2) << (4 & 63)
		t3 = pc + t3
		t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t3), 16))
		if t0 != t4 {
			goto l269
		}
		t3 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t3), 24)))
		pc = t3
		goto dispatch
	l269:
		t2 = t2 + 1
		if int64(t2) < int64(t1) {
			goto l268
		}
	l267:
		goto l265
	l266:
		t1 = ^uint64(7046029254386353130)
		t1 = t0 * t1
		t1 = uint64(int64(t1) >> (40 & 63))
		t1 = t1 & t5
		t1 = uint64(t1) << (4 & 63)
		t1 = pc + t1
		t1 = t1 + 16
	l270:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t0 != t2 {
			goto l271
		}
		t2 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t1), 8)))
		pc = t2
		goto dispatch
	l271:
		t1 = t1 + 16
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -16))
		if t2 != 0 {
			goto l270
		}
	l265:
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		pc = t0
		goto dispatch
	case 21: // switch_on_functor
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
		t5 = uint64(*(*int32)(unsafe.Add(code, 12)))
		if t5 != 0 {
			goto l275
		}
		t1 = uint64(*(*int32)(unsafe.Add(code, 28)))
		t2 = 0
		if int64(t1) <= 0 {
			goto l276
		}
	l277:
		t3 = uint64(t2) << (4 & 63)
		t3 = pc + t3
		t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t3), 16))
		if t0 != t4 {
			goto l278
		}
		t3 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t3), 24)))
		pc = t3
		goto dispatch
	l278:
		t2 = t2 + 1
		if int64(t2) < int64(t1) {
			goto l277
		}
	l276:
		goto l274
	l275:
		t1 = ^uint64(7046029254386353130)
		t1 = t0 * t1
		t1 = uint64(int64(t1) >> (40 & 63))
		t1 = t1 & t5
		t1 = uint64(t1) << (4 & 63)
		t1 = pc + t1
		t1 = t1 + 16
	l279:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t0 != t2 {
			goto l280
		}
		t2 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t1), 8)))
		pc = t2
		goto dispatch
	l280:
		t1 = t1 + 16
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -16))
		if t2 != 0 {
			goto l279
		}
	l274:
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		pc = t0
		goto dispatch
	case 22: // switch_on_order
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		if t1 == 0 {
			goto l284
		}
		t1 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t1))
	l284:
		if t0&7 == 4 {
			goto l285
		}
		if t0&7 != 0 {
			goto l286
		}
	l287:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l283
		}
		t0 = t1
		if t0&7 == 0 {
			goto l287
		}
	l286:
		if t0&7 != 4 {
			goto l283
		}
	l285:
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t2 = uint64(*(*int32)(unsafe.Add(code, 16)))
		if t2 == 0 {
			goto l289
		}
		t2 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t2))
	l289:
		if t1&7 == 4 {
			goto l290
		}
		if t1&7 != 0 {
			goto l291
		}
	l292:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l283
		}
		t1 = t2
		if t1&7 == 0 {
			goto l292
		}
	l291:
		if t1&7 != 4 {
			goto l283
		}
	l290:
		if int64(t0) >= int64(t1) {
			goto l294
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 20)))
		pc = t2
		goto dispatch
	l294:
		if t0 != t1 {
			goto l295
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 24)))
		pc = t0
		goto dispatch
	l295:
		t0 = uint64(*(*int32)(unsafe.Add(code, 28)))
		pc = t0
		goto dispatch
	l283:
		t0 = uint64(*(*int32)(unsafe.Add(code, 32)))
		pc = t0
		goto dispatch
	case 23: // switch_on_clash
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		if t1 == 0 {
			goto l301
		}
		t1 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t1))
	l301:
		if t0&7 != 0 {
			goto l302
		}
	l303:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l300
		}
		t0 = t1
		if t0&7 == 0 {
			goto l303
		}
	l302:
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t2 = uint64(*(*int32)(unsafe.Add(code, 16)))
		if t2 == 0 {
			goto l305
		}
		t2 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t2))
	l305:
		if t1&7 != 0 {
			goto l306
		}
	l307:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l300
		}
		t1 = t2
		if t1&7 == 0 {
			goto l307
		}
	l306:
		if t0 == t1 {
			goto l300
		}
		if t0&7 != 1 {
			goto l309
		}
		if t1&7 != 1 {
			goto l299
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
		if t2 != t3 {
			goto l299
		}
		t2 = uint64(int64(t2) >> (5 & 63))
		t2 = t2 & 134217727
		t2 = uint64(min(int64(t2), 8))
		t2 = uint64(t2) << (3 & 63)
		*(*uint64)(unsafe.Add(start, 118880)) = t0 + t2
	l310:
		t0 = t0 + 8
		t1 = t1 + 8
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
		t3 = t3 ^ t2
		t2 = t2 - 3
		t2 = t2 & 6
		t2 = t3 | t2
		if t2&7 != 0 {
			goto l311
		}
		if t2 != 0 {
			goto l299
		}
	l311:
		if int64(t0) < int64(*(*uint64)(unsafe.Add(start, 118880))) {
			goto l310
		}
		goto l300
	l309:
		t0 = t0 & 7
		if uint64(24)>>(t0&63)&1 != 0 {
			goto l299
		}
	l300:
		t0 = uint64(*(*int32)(unsafe.Add(code, 24)))
		pc = t0
		goto dispatch
	l299:
		t0 = uint64(*(*int32)(unsafe.Add(code, 20)))
		pc = t0
		goto dispatch
	case 24: // find_row
		t5 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t4 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t6 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t7 = *(*uint64)(unsafe.Add(start, t4))
		t8 = 0
		t0 = 0
		if int64(t5) <= 0 {
			goto l315
		}
	l316:
		t1 = uint64(t0) << (3 & 63)
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t1&7 != 0 {
			goto l318
		}
	l319:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l317
		}
		t1 = t2
		if t1&7 == 0 {
			goto l319
		}
	l318:
	l317:
		t2 = uint64(t0) << (3 & 63)
		*(*uint64)(unsafe.Add(start, t2)) = t1
		if t1&7 != 0 {
			goto l322
		}
		t2 = 0
		if int64(t0) <= 0 {
			goto l323
		}
	l324:
		t3 = uint64(t2) << (3 & 63)
		t3 = *(*uint64)(unsafe.Add(start, t3))
		if t1 == t3 {
			goto l314
		}
		t2 = t2 + 1
		if int64(t2) < int64(t0) {
			goto l324
		}
	l323:
		goto l321
	l322:
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 == 0 {
			goto l314
		}
		t2 = t6 + 1
		t2 = t0 * t2
		t3 = ^uint64(7046029254386353130)
		t1 = t1 * t3
		t1 = uint64(int64(t1) >> (40 & 63))
		t1 = t1 & t6
		t1 = t2 + t1
		t1 = uint64(t1) << (3 & 63)
		t1 = t4 + t1
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 8))
		t7 = uint64(min(int64(t7), int64(t1)))
		t8 = t8 + 1
	l321:
		t0 = t0 + 1
		if int64(t0) < int64(t5) {
			goto l316
		}
	l315:
		if int64(t7) <= 17179869184 {
			goto l325
		}
		if int64(t8) > 1 {
			goto l314
		}
	l325:
	l326:
		if int64(t7) < 536870912 {
			goto l312
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = t7 & 536870904
		t1 = t0 + t1
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t0 = t0 + t1
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t2 = 0
		if int64(t1) <= 0 {
			goto l328
		}
	l329:
		t3 = uint64(t2) << (3 & 63)
		t3 = *(*uint64)(unsafe.Add(start, t3))
		if t3&7 == 0 {
			goto l330
		}
		t4 = uint64(t2) << (3 & 63)
		t4 = t0 + t4
		t4 = *(*uint64)(unsafe.Add(start, t4))
		if t3 != t4 {
			goto l327
		}
	l330:
		t2 = t2 + 1
		if int64(t2) < int64(t1) {
			goto l329
		}
	l328:
		goto l331
	l327:
		t7 = t7 - 536870904
		goto l326
	l331:
		t0 = uint64(t5) << (3 & 63)
		*(*uint64)(unsafe.Add(start, t0)) = t7
		goto l332
	l314:
		t0 = uint64(*(*int32)(unsafe.Add(code, 16)))
		pc = t0
		goto dispatch
	l332:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l312:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	case 25: // take_row
		t5 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = uint64(t5) << (3 & 63)
		t6 = *(*uint64)(unsafe.Add(start, t0))
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = t6 & 536870904
		t1 = t0 + t1
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t7 = t0 + t1
		t6 = t6 - 536870904
	l337:
		if int64(t6) < 536870912 {
			goto l336
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = t6 & 536870904
		t1 = t0 + t1
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t0 = t0 + t1
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t2 = 0
		if int64(t1) <= 0 {
			goto l339
		}
	l340:
		t3 = uint64(t2) << (3 & 63)
		t3 = *(*uint64)(unsafe.Add(start, t3))
		if t3&7 == 0 {
			goto l341
		}
		t4 = uint64(t2) << (3 & 63)
		t4 = t0 + t4
		t4 = *(*uint64)(unsafe.Add(start, t4))
		if t3 != t4 {
			goto l338
		}
	l341:
		t2 = t2 + 1
		if int64(t2) < int64(t1) {
			goto l340
		}
	l339:
		goto l342
	l338:
		t6 = t6 - 536870904
		goto l337
	l342:
		t0 = uint64(t5) << (3 & 63)
		*(*uint64)(unsafe.Add(start, t0)) = t6
		t4 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t0 = uint64(max(int64(cell118912), int64(*(*uint64)(unsafe.Add(start, 118920)))))
		t1 = 0
		t2 = t5 + 1
		if int64(t2) <= 0 {
			goto l343
		}
	l344:
		t2 = uint64(t1) << (3 & 63)
		t2 = t0 + t2
		t3 = uint64(t1) << (3 & 63)
		t3 = *(*uint64)(unsafe.Add(start, t3))
		*(*uint64)(unsafe.Add(start, t2)) = t3
		t1 = t1 + 1
		t2 = t5 + 1
		if int64(t1) < int64(t2) {
			goto l344
		}
	l343:
		t1 = t5 + 1
		t1 = uint64(t1) << (3 & 63)
		t0 = t0 + t1
		*(*uint64)(unsafe.Add(start, t0)) = t1
		*(*uint64)(unsafe.Add(unsafe.Add(start, t0), 8)) = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t0), 16)) = cell118784
		*(*uint64)(unsafe.Add(unsafe.Add(start, t0), 24)) = *(*uint64)(unsafe.Add(start, 118904))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t0), 32)) = cell118912
		*(*uint64)(unsafe.Add(unsafe.Add(start, t0), 40)) = *(*uint64)(unsafe.Add(start, 118920))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t0), 48)) = t4
		*(*uint64)(unsafe.Add(start, 118920)) = t0 + 56
		*(*uint64)(unsafe.Add(start, 118800)) = cell118784
	l336:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t7), -8))
		t1 = uint64(1) << (t5 & 63)
		if t0 == t1 {
			goto l345
		}
		t1 = cell118784
	l346:
		t2 = t0 & 1
		t2 = t2 * t1
		t3 = *(*uint64)(unsafe.Add(start, t7))
		t2 = t3 + t2
		*(*uint64)(unsafe.Add(start, cell118784)) = t2
		cell118784 = cell118784 + 8
		t7 = t7 + 8
		t0 = uint64(int64(t0) >> (1 & 63))
		if int64(t0) > 1 {
			goto l346
		}
		t7 = t1
	l345:
		t0 = 0
		if int64(t5) <= 0 {
			goto l347
		}
	l348:
		t1 = uint64(t0) << (3 & 63)
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t1&7 != 0 {
			goto l349
		}
		t2 = uint64(t0) << (3 & 63)
		t2 = t7 + t2
		t2 = *(*uint64)(unsafe.Add(start, t2))
		*(*uint64)(unsafe.Add(start, t1)) = t2
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l350
		}
		t2 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t2)) = t1
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l351
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t2)))
		t1 = ^uint64(1099511627775)
		cell118816 = cell118816 | t1
	l351:
		*(*uint64)(unsafe.Add(start, 118792)) = t2 + 8
	l350:
	l349:
		t0 = t0 + 1
		if int64(t0) < int64(t5) {
			goto l348
		}
	l347:
		if int64(cell118816) >= 0 {
			goto l352
		}
		pc = 196616
		goto exit
	l352:
		pc = *(*uint64)(unsafe.Add(start, 118904))
		goto dispatch
	case 26: // try
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t5 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = uint64(max(int64(cell118912), int64(*(*uint64)(unsafe.Add(start, 118920)))))
		t2 = 0
		if int64(t0) <= 0 {
			goto l355
		}
	l356:
		t3 = uint64(t2) << (3 & 63)
		t3 = t1 + t3
		t4 = uint64(t2) << (3 & 63)
		t4 = *(*uint64)(unsafe.Add(start, t4))
		*(*uint64)(unsafe.Add(start, t3)) = t4
		t2 = t2 + 1
		if int64(t2) < int64(t0) {
			goto l356
		}
	l355:
		t0 = uint64(t0) << (3 & 63)
		t1 = t1 + t0
		*(*uint64)(unsafe.Add(start, t1)) = t0
		*(*uint64)(unsafe.Add(unsafe.Add(start, t1), 8)) = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t1), 16)) = cell118784
		*(*uint64)(unsafe.Add(unsafe.Add(start, t1), 24)) = *(*uint64)(unsafe.Add(start, 118904))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t1), 32)) = cell118912
		*(*uint64)(unsafe.Add(unsafe.Add(start, t1), 40)) = *(*uint64)(unsafe.Add(start, 118920))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t1), 48)) = t5
		*(*uint64)(unsafe.Add(start, 118920)) = t1 + 56
		*(*uint64)(unsafe.Add(start, 118800)) = cell118784
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		pc = t0
		goto dispatch
	case 27: // retry
		t5 = *(*uint64)(unsafe.Add(start, 118920))
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -48))
		t1 = *(*uint64)(unsafe.Add(start, 118792))
		if int64(t1) <= int64(t0) {
			goto l359
		}
		t2 = t0 + 1048576
		if int64(t1) > int64(t2) {
			goto l358
		}
	l360:
		t1 = t1 - 8
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2&7 == 0 {
			goto l362
		}
		if t2&7 == 1 {
			goto l363
		}
		*(*uint64)(unsafe.Add(start, 118792)) = t1 + 8
		goto l358
	l363:
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -8))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), -1)) = t3
		t1 = t1 - 16
		goto l361
	l362:
		*(*uint64)(unsafe.Add(start, t2)) = t2
	l361:
		if int64(t1) > int64(t0) {
			goto l360
		}
		*(*uint64)(unsafe.Add(start, 118792)) = t0
	l359:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -40))
		cell118784 = uint64(max(int64(t0), int64(*(*uint64)(unsafe.Add(start, 118808)))))
		cell118912 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -24))
		*(*uint64)(unsafe.Add(start, 118904)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -32))
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(t0) << (3 & 63)
		t1 = t5 - t1
		t2 = 0
		if int64(t0) <= 0 {
			goto l364
		}
	l365:
		t3 = uint64(t2) << (3 & 63)
		t4 = uint64(t2) << (3 & 63)
		t4 = t1 + t4
		t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t4), -56))
		*(*uint64)(unsafe.Add(start, t3)) = t4
		t2 = t2 + 1
		if int64(t2) < int64(t0) {
			goto l365
		}
	l364:
		cell118816 = cell118816 - 1
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t5), -8)) = t0
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		*(*uint64)(unsafe.Add(start, 118928)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -16))
		*(*uint64)(unsafe.Add(start, 118800)) = cell118784
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		pc = t0
		goto dispatch
	l358:
		t0 = pc + 1
		pc = t0
		goto exit
	case 28: // trust
		t5 = *(*uint64)(unsafe.Add(start, 118920))
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -48))
		t1 = *(*uint64)(unsafe.Add(start, 118792))
		if int64(t1) <= int64(t0) {
			goto l369
		}
		t2 = t0 + 1048576
		if int64(t1) > int64(t2) {
			goto l368
		}
	l370:
		t1 = t1 - 8
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2&7 == 0 {
			goto l372
		}
		if t2&7 == 1 {
			goto l373
		}
		*(*uint64)(unsafe.Add(start, 118792)) = t1 + 8
		goto l368
	l373:
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -8))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), -1)) = t3
		t1 = t1 - 16
		goto l371
	l372:
		*(*uint64)(unsafe.Add(start, t2)) = t2
	l371:
		if int64(t1) > int64(t0) {
			goto l370
		}
		*(*uint64)(unsafe.Add(start, 118792)) = t0
	l369:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -40))
		cell118784 = uint64(max(int64(t0), int64(*(*uint64)(unsafe.Add(start, 118808)))))
		cell118912 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -24))
		*(*uint64)(unsafe.Add(start, 118904)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -32))
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(t0) << (3 & 63)
		t1 = t5 - t1
		t2 = 0
		if int64(t0) <= 0 {
			goto l374
		}
	l375:
		t3 = uint64(t2) << (3 & 63)
		t4 = uint64(t2) << (3 & 63)
		t4 = t1 + t4
		t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t4), -56))
		*(*uint64)(unsafe.Add(start, t3)) = t4
		t2 = t2 + 1
		if int64(t2) < int64(t0) {
			goto l375
		}
	l374:
		cell118816 = cell118816 - 1
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -16))
		*(*uint64)(unsafe.Add(start, 118928)) = t0
		*(*uint64)(unsafe.Add(start, 118920)) = t0
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -40))
		*(*uint64)(unsafe.Add(start, 118800)) = uint64(max(int64(t0), int64(*(*uint64)(unsafe.Add(start, 118808)))))
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		pc = t0
		goto dispatch
	l368:
		t0 = pc + 1
		pc = t0
		goto exit
	case 29: // branch
		cell118816 = cell118816 - 1
		if int64(cell118816) < 0 {
			goto l378
		}
		t0 = uint64(max(int64(cell118912), int64(*(*uint64)(unsafe.Add(start, 118920)))))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		*(*uint64)(unsafe.Add(start, t0)) = 0
		*(*uint64)(unsafe.Add(unsafe.Add(start, t0), 8)) = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t0), 16)) = cell118784
		t2 = pc + 12
		*(*uint64)(unsafe.Add(unsafe.Add(start, t0), 24)) = t2
		*(*uint64)(unsafe.Add(unsafe.Add(start, t0), 32)) = cell118912
		*(*uint64)(unsafe.Add(unsafe.Add(start, t0), 40)) = *(*uint64)(unsafe.Add(start, 118920))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t0), 48)) = t1
		*(*uint64)(unsafe.Add(start, 118920)) = t0 + 56
		*(*uint64)(unsafe.Add(start, 118800)) = cell118784
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = cell118912 + t0
		*(*uint64)(unsafe.Add(start, t0)) = *(*uint64)(unsafe.Add(start, 118920))
		t0 = pc + 12
		pc = t0
		goto dispatch
	l378:
		t0 = pc + 1
		pc = t0
		goto exit
	case 30: // fail
		goto l380
	l380:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	case 31: // cut
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if int64(t0) < int64(*(*uint64)(unsafe.Add(start, 118824))) {
			goto l384
		}
		*(*uint64)(unsafe.Add(start, 118920)) = t0
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -40))
		*(*uint64)(unsafe.Add(start, 118800)) = uint64(max(int64(t0), int64(*(*uint64)(unsafe.Add(start, 118808)))))
		t0 = pc + 8
		pc = t0
		goto dispatch
	l384:
		t0 = pc + 1
		pc = t0
		goto exit
	case 32: // commit
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -16))
		if int64(t0) < int64(*(*uint64)(unsafe.Add(start, 118824))) {
			goto l387
		}
		*(*uint64)(unsafe.Add(start, 118920)) = t0
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -40))
		*(*uint64)(unsafe.Add(start, 118800)) = uint64(max(int64(t0), int64(*(*uint64)(unsafe.Add(start, 118808)))))
		t0 = pc + 8
		pc = t0
		goto dispatch
	l387:
		t0 = pc + 1
		pc = t0
		goto exit
	case 33: // move
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 12
		pc = t0
		goto dispatch
	case 34: // new_var
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = cell118784
		*(*uint64)(unsafe.Add(start, cell118784)) = t1
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 8
		t0 = pc + 8
		pc = t0
		goto dispatch
	case 35: // new_saved_var
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t0 = cell118912 + t0
		*(*uint64)(unsafe.Add(start, t0)) = cell118784
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = cell118784
		*(*uint64)(unsafe.Add(start, cell118784)) = t1
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 8
		t0 = pc + 12
		pc = t0
		goto dispatch
	case 36: // build
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = 0
		if int64(t0) <= 0 {
			goto l397
		}
	l398:
		t2 = uint64(t1) << (3 & 63)
		t2 = cell118784 + t2
		t3 = uint64(t1) << (2 & 63)
		t3 = pc + t3
		t3 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t3), 16)))
		if t3&7 != 0 {
			goto l400
		}
		t4 = uint64(int64(t3) >> (63 & 63))
		t4 = cell118912 & t4
		t4 = t3 + t4
		t4 = *(*uint64)(unsafe.Add(start, t4))
		*(*uint64)(unsafe.Add(start, t2)) = t4
		goto l399
	l400:
		if t3&7 != 3 {
			goto l402
		}
		t4 = t2
		*(*uint64)(unsafe.Add(start, t2)) = t4
		*(*uint64)(unsafe.Add(unsafe.Add(start, t3), -3)) = t4
		goto l401
	l402:
		t3 = cell118784 + t3
		*(*uint64)(unsafe.Add(start, t2)) = t3
	l401:
	l399:
		t1 = t1 + 1
		if int64(t1) < int64(t0) {
			goto l398
		}
	l397:
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = cell118784 + t1
		t2 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t2)) = t1
		t0 = uint64(t0) << (3 & 63)
		cell118784 = cell118784 + t0
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t0 = uint64(t0) << (2 & 63)
		t0 = pc + t0
		t0 = t0 + 16
		pc = t0
		goto dispatch
	case 37: // build_list
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		*(*uint64)(unsafe.Add(start, cell118784)) = t0
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t0
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = cell118784 + 2
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 16
		t0 = pc + 16
		pc = t0
		goto dispatch
	case 38: // match_constant
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 != 0 {
			goto l408
		}
	l409:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 != t0 {
			goto l410
		}
		*(*uint64)(unsafe.Add(start, t0)) = t1
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l411
		}
		t3 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t3)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l412
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t3)))
		t4 = ^uint64(1099511627775)
		cell118816 = cell118816 | t4
	l412:
		*(*uint64)(unsafe.Add(start, 118792)) = t3 + 8
	l411:
		goto l407
	l410:
		t0 = t2
		if t0&7 == 0 {
			goto l409
		}
	l408:
		if t0 != t1 {
			goto l405
		}
	l407:
		t0 = pc + 12
		pc = t0
		goto dispatch
	l405:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	case 39: // match_list
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if t0&7 == 2 {
			goto l418
		}
		if t0&7 != 0 {
			goto l419
		}
	l420:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l416
		}
		t0 = t1
		if t0&7 == 0 {
			goto l420
		}
	l419:
		if t0&7 != 2 {
			goto l414
		}
	l418:
		t1 = t0
		t2 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -2))
		*(*uint64)(unsafe.Add(start, t2)) = t3
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 6))
		*(*uint64)(unsafe.Add(start, t2)) = t1
		goto l422
	l416:
		*(*int32)(unsafe.Add(code, 16)) = 1
		t1 = cell118784 + 2
		*(*uint64)(unsafe.Add(start, t0)) = t1
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l423
		}
		t1 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l424
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t1)))
		t0 = ^uint64(1099511627775)
		cell118816 = cell118816 | t0
	l424:
		*(*uint64)(unsafe.Add(start, 118792)) = t1 + 8
	l423:
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = cell118784
		*(*uint64)(unsafe.Add(start, cell118784)) = t1
		*(*uint64)(unsafe.Add(start, t0)) = t1
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = cell118784 + 8
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t1
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 16
		goto l417
	l422:
	l417:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l414:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	case 40: // match_list_head
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if t0&7 == 2 {
			goto l430
		}
		if t0&7 != 0 {
			goto l431
		}
	l432:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l428
		}
		t0 = t1
		if t0&7 == 0 {
			goto l432
		}
	l431:
		if t0&7 != 2 {
			goto l426
		}
	l430:
		t6 = t0
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t6), -2))
		t2 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = *(*uint64)(unsafe.Add(start, t2))
		if t2&7 != 0 {
			goto l437
		}
	l438:
		t3 = *(*uint64)(unsafe.Add(start, t2))
		if t3 == t2 {
			goto l436
		}
		t2 = t3
		if t2&7 == 0 {
			goto l438
		}
	l437:
	l436:
		if t1&7 != 0 {
			goto l440
		}
	l441:
		t3 = *(*uint64)(unsafe.Add(start, t1))
		if t3 != t1 {
			goto l442
		}
		if t2&7 == 0 {
			goto l435
		}
		*(*uint64)(unsafe.Add(start, t1)) = t2
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l443
		}
		t4 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t4)) = t1
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l444
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t4)))
		t5 = ^uint64(1099511627775)
		cell118816 = cell118816 | t5
	l444:
		*(*uint64)(unsafe.Add(start, 118792)) = t4 + 8
	l443:
		goto l434
	l442:
		t1 = t3
		if t1&7 == 0 {
			goto l441
		}
	l440:
		if t1 == t2 {
			goto l434
		}
		if t2&7 == 0 {
			goto l445
		}
		t3 = t2 & 7
		if uint64(24)>>(t3&63)&1 != 0 {
			goto l426
		}
		goto l435
	l445:
		*(*uint64)(unsafe.Add(start, t2)) = t1
		if int64(t2) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l446
		}
		t3 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t3)) = t2
		if int64(t2) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l447
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t3)))
		t4 = ^uint64(1099511627775)
		cell118816 = cell118816 | t4
	l447:
		*(*uint64)(unsafe.Add(start, 118792)) = t3 + 8
	l446:
		goto l448
	l435:
		*(*uint64)(unsafe.Add(start, 118880)) = t1
		*(*uint64)(unsafe.Add(start, 118888)) = t2
		*(*uint64)(unsafe.Add(start, 119040)) = pc
		*(*uint64)(unsafe.Add(start, 119048)) = t0
		*(*uint64)(unsafe.Add(start, 119056)) = t6
		*(*uint64)(unsafe.Add(start, 118784)) = cell118784
		*(*uint64)(unsafe.Add(start, 118912)) = cell118912
		*(*uint64)(unsafe.Add(start, 118816)) = cell118816
		unifyRoutine(start)
		cell118784 = *(*uint64)(unsafe.Add(start, 118784))
		cell118912 = *(*uint64)(unsafe.Add(start, 118912))
		cell118816 = *(*uint64)(unsafe.Add(start, 118816))
		pc = *(*uint64)(unsafe.Add(start, 119040))
		t0 = *(*uint64)(unsafe.Add(start, 119048))
		t6 = *(*uint64)(unsafe.Add(start, 119056))
		code = unsafe.Add(start, pc)
		if *(*uint64)(unsafe.Add(start, 118896)) == 0 {
			goto l426
		}
		if *(*uint64)(unsafe.Add(start, 118896)) == 1 {
			goto l434
		}
		goto l427
	l448:
	l434:
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t6), 6))
		*(*uint64)(unsafe.Add(start, t1)) = t2
		goto l449
	l428:
		*(*int32)(unsafe.Add(code, 16)) = 1
		t1 = cell118784 + 2
		*(*uint64)(unsafe.Add(start, t0)) = t1
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l450
		}
		t1 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l451
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t1)))
		t0 = ^uint64(1099511627775)
		cell118816 = cell118816 | t0
	l451:
		*(*uint64)(unsafe.Add(start, 118792)) = t1 + 8
	l450:
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		*(*uint64)(unsafe.Add(start, cell118784)) = t0
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = cell118784 + 8
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t1
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 16
		goto l429
	l449:
	l429:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l426:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	l427:
		t0 = pc + 1
		pc = t0
		goto exit
	case 41: // match_struct
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t5 = *(*uint64)(unsafe.Add(start, t0))
		if t5&7 == 1 {
			goto l458
		}
		if t5&7 != 0 {
			goto l459
		}
	l460:
		t0 = *(*uint64)(unsafe.Add(start, t5))
		if t0 == t5 {
			goto l456
		}
		t5 = t0
		if t5&7 == 0 {
			goto l460
		}
	l459:
		if t5&7 != 1 {
			goto l454
		}
	l458:
		t6 = t5
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t6), -1))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0 != t1 {
			goto l454
		}
		t7 = uint64(*(*int32)(unsafe.Add(code, 16)))
		t8 = 0
		if int64(t7) <= 0 {
			goto l462
		}
	l463:
		t0 = uint64(t8) << (2 & 63)
		t0 = pc + t0
		t1 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t0), 20)))
		t0 = uint64(t8) << (3 & 63)
		t0 = t6 + t0
		if t1&7 != 3 {
			goto l465
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 7))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t1), -3)) = t2
		goto l464
	l465:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 7))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118912 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t1&7 != 0 {
			goto l469
		}
	l470:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l468
		}
		t1 = t2
		if t1&7 == 0 {
			goto l470
		}
	l469:
	l468:
		if t0&7 != 0 {
			goto l472
		}
	l473:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 != t0 {
			goto l474
		}
		if t1&7 == 0 {
			goto l467
		}
		*(*uint64)(unsafe.Add(start, t0)) = t1
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l475
		}
		t3 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t3)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l476
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t3)))
		t4 = ^uint64(1099511627775)
		cell118816 = cell118816 | t4
	l476:
		*(*uint64)(unsafe.Add(start, 118792)) = t3 + 8
	l475:
		goto l466
	l474:
		t0 = t2
		if t0&7 == 0 {
			goto l473
		}
	l472:
		if t0 == t1 {
			goto l466
		}
		if t1&7 == 0 {
			goto l477
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l454
		}
		goto l467
	l477:
		*(*uint64)(unsafe.Add(start, t1)) = t0
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l478
		}
		t2 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t2)) = t1
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l479
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t2)))
		t3 = ^uint64(1099511627775)
		cell118816 = cell118816 | t3
	l479:
		*(*uint64)(unsafe.Add(start, 118792)) = t2 + 8
	l478:
		goto l480
	l467:
		*(*uint64)(unsafe.Add(start, 118880)) = t0
		*(*uint64)(unsafe.Add(start, 118888)) = t1
		*(*uint64)(unsafe.Add(start, 119040)) = pc
		*(*uint64)(unsafe.Add(start, 119048)) = t5
		*(*uint64)(unsafe.Add(start, 119056)) = t6
		*(*uint64)(unsafe.Add(start, 119064)) = t7
		*(*uint64)(unsafe.Add(start, 119072)) = t8
		*(*uint64)(unsafe.Add(start, 118784)) = cell118784
		*(*uint64)(unsafe.Add(start, 118912)) = cell118912
		*(*uint64)(unsafe.Add(start, 118816)) = cell118816
		unifyRoutine(start)
		cell118784 = *(*uint64)(unsafe.Add(start, 118784))
		cell118912 = *(*uint64)(unsafe.Add(start, 118912))
		cell118816 = *(*uint64)(unsafe.Add(start, 118816))
		pc = *(*uint64)(unsafe.Add(start, 119040))
		t5 = *(*uint64)(unsafe.Add(start, 119048))
		t6 = *(*uint64)(unsafe.Add(start, 119056))
		t7 = *(*uint64)(unsafe.Add(start, 119064))
		t8 = *(*uint64)(unsafe.Add(start, 119072))
		code = unsafe.Add(start, pc)
		if *(*uint64)(unsafe.Add(start, 118896)) == 0 {
			goto l454
		}
		if *(*uint64)(unsafe.Add(start, 118896)) == 1 {
			goto l466
		}
		*(*uint64)(unsafe.Add(start, 118856)) = t6
		goto l455
	l480:
	l466:
	l464:
		t8 = t8 + 1
		if int64(t8) < int64(t7) {
			goto l463
		}
	l462:
		goto l481
	l456:
		*(*int32)(unsafe.Add(code, 12)) = 1
		t0 = cell118784 + 1
		*(*uint64)(unsafe.Add(start, t5)) = t0
		if int64(t5) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l482
		}
		t0 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t0)) = t5
		if int64(t5) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l483
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t0)))
		t1 = ^uint64(1099511627775)
		cell118816 = cell118816 | t1
	l483:
		*(*uint64)(unsafe.Add(start, 118792)) = t0 + 8
	l482:
		t0 = uint64(*(*int32)(unsafe.Add(code, 16)))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = *(*uint64)(unsafe.Add(start, t1))
		*(*uint64)(unsafe.Add(start, cell118784)) = t1
		t1 = 0
		if int64(t0) <= 0 {
			goto l484
		}
	l485:
		t2 = uint64(t1) << (3 & 63)
		t2 = cell118784 + t2
		t3 = uint64(t1) << (2 & 63)
		t3 = pc + t3
		t3 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t3), 20)))
		if t3&7 != 0 {
			goto l487
		}
		t4 = uint64(int64(t3) >> (63 & 63))
		t4 = cell118912 & t4
		t4 = t3 + t4
		t4 = *(*uint64)(unsafe.Add(start, t4))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 8)) = t4
		goto l486
	l487:
		if t3&7 != 3 {
			goto l489
		}
		t4 = t2 + 8
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 8)) = t4
		*(*uint64)(unsafe.Add(unsafe.Add(start, t3), -3)) = t4
		goto l488
	l489:
		t3 = cell118784 + t3
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 8)) = t3
	l488:
	l486:
		t1 = t1 + 1
		if int64(t1) < int64(t0) {
			goto l485
		}
	l484:
		t0 = uint64(t0) << (3 & 63)
		t0 = cell118784 + t0
		cell118784 = t0 + 8
		goto l457
	l481:
	l457:
		t0 = uint64(*(*int32)(unsafe.Add(code, 16)))
		t0 = uint64(t0) << (2 & 63)
		t0 = pc + t0
		t0 = t0 + 20
		pc = t0
		goto dispatch
	l454:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	l455:
		t0 = pc + 1
		pc = t0
		goto exit
	case 42: // unify
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118912 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t1&7 != 0 {
			goto l497
		}
	l498:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l496
		}
		t1 = t2
		if t1&7 == 0 {
			goto l498
		}
	l497:
	l496:
		if t0&7 != 0 {
			goto l500
		}
	l501:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 != t0 {
			goto l502
		}
		if t1&7 == 0 {
			goto l495
		}
		*(*uint64)(unsafe.Add(start, t0)) = t1
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l503
		}
		t3 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t3)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l504
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t3)))
		t4 = ^uint64(1099511627775)
		cell118816 = cell118816 | t4
	l504:
		*(*uint64)(unsafe.Add(start, 118792)) = t3 + 8
	l503:
		goto l494
	l502:
		t0 = t2
		if t0&7 == 0 {
			goto l501
		}
	l500:
		if t0 == t1 {
			goto l494
		}
		if t1&7 == 0 {
			goto l505
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l492
		}
		goto l495
	l505:
		*(*uint64)(unsafe.Add(start, t1)) = t0
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l506
		}
		t2 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t2)) = t1
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l507
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t2)))
		t3 = ^uint64(1099511627775)
		cell118816 = cell118816 | t3
	l507:
		*(*uint64)(unsafe.Add(start, 118792)) = t2 + 8
	l506:
		goto l508
	l495:
		*(*uint64)(unsafe.Add(start, 118880)) = t0
		*(*uint64)(unsafe.Add(start, 118888)) = t1
		*(*uint64)(unsafe.Add(start, 119040)) = pc
		*(*uint64)(unsafe.Add(start, 118784)) = cell118784
		*(*uint64)(unsafe.Add(start, 118912)) = cell118912
		*(*uint64)(unsafe.Add(start, 118816)) = cell118816
		unifyRoutine(start)
		cell118784 = *(*uint64)(unsafe.Add(start, 118784))
		cell118912 = *(*uint64)(unsafe.Add(start, 118912))
		cell118816 = *(*uint64)(unsafe.Add(start, 118816))
		pc = *(*uint64)(unsafe.Add(start, 119040))
		code = unsafe.Add(start, pc)
		if *(*uint64)(unsafe.Add(start, 118896)) == 0 {
			goto l492
		}
		if *(*uint64)(unsafe.Add(start, 118896)) == 1 {
			goto l494
		}
		goto l493
	l508:
	l494:
		t0 = pc + 12
		pc = t0
		goto dispatch
	l492:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	l493:
		t0 = pc + 1
		pc = t0
		goto exit
	case 43: // arg
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118912 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 == 4 {
			goto l513
		}
		if t0&7 != 0 {
			goto l514
		}
	l515:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l512
		}
		t0 = t2
		if t0&7 == 0 {
			goto l515
		}
	l514:
		if t0&7 != 4 {
			goto l512
		}
	l513:
		if t1&7 == 1 {
			goto l517
		}
		if t1&7 != 0 {
			goto l518
		}
	l519:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l512
		}
		t1 = t2
		if t1&7 == 0 {
			goto l519
		}
	l518:
		if t1&7 != 1 {
			goto l512
		}
	l517:
		t0 = uint64(int64(t0) >> (3 & 63))
		if int64(t0) < 1 {
			goto l512
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
		t2 = uint64(int64(t2) >> (5 & 63))
		t2 = t2 & 134217727
		if int64(t0) > int64(t2) {
			goto l511
		}
		t0 = uint64(t0) << (3 & 63)
		t0 = t1 + t0
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l511:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	l512:
		t0 = pc + 1
		pc = t0
		goto exit
	case 44: // functor
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if t0&7 != 0 {
			goto l526
		}
	l527:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l525
		}
		t0 = t1
		if t0&7 == 0 {
			goto l527
		}
	l526:
	l525:
		if t0&7 != 1 {
			goto l530
		}
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
		t2 = uint64(int64(t1) >> (32 & 63))
		t2 = uint64(t2) << (32 & 63)
		t3 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t2 = t2 + 3
		*(*uint64)(unsafe.Add(start, t3)) = t2
		t1 = uint64(int64(t1) >> (5 & 63))
		t1 = t1 & 134217727
		t1 = uint64(t1) << (3 & 63)
		t2 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = t1 + 4
		*(*uint64)(unsafe.Add(start, t2)) = t1
		goto l529
	l530:
		t1 = t0 & 7
		if uint64(24)>>(t1&63)&1 == 0 {
			goto l524
		}
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		*(*uint64)(unsafe.Add(start, t0)) = 4
	l529:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l524:
		t0 = pc + 1
		pc = t0
		goto exit
	case 45: // compare_terms
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118912 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 != 0 {
			goto l535
		}
	l536:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l534
		}
		t0 = t2
		if t0&7 == 0 {
			goto l536
		}
	l535:
	l534:
		if t1&7 != 0 {
			goto l539
		}
	l540:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l538
		}
		t1 = t2
		if t1&7 == 0 {
			goto l540
		}
	l539:
	l538:
		if t0 == t1 {
			goto l543
		}
		if t0&7 != 4 {
			goto l546
		}
		if t1&7 != 4 {
			goto l547
		}
		if int64(t0) < int64(t1) {
			goto l542
		}
		goto l544
	l547:
	l546:
		*(*uint64)(unsafe.Add(start, 118880)) = t0
		*(*uint64)(unsafe.Add(start, 118888)) = t1
		*(*uint64)(unsafe.Add(start, 119040)) = pc
		*(*uint64)(unsafe.Add(start, 118784)) = cell118784
		*(*uint64)(unsafe.Add(start, 118912)) = cell118912
		*(*uint64)(unsafe.Add(start, 118816)) = cell118816
		compareRoutine(start)
		cell118784 = *(*uint64)(unsafe.Add(start, 118784))
		cell118912 = *(*uint64)(unsafe.Add(start, 118912))
		cell118816 = *(*uint64)(unsafe.Add(start, 118816))
		pc = *(*uint64)(unsafe.Add(start, 119040))
		code = unsafe.Add(start, pc)
		t0 = *(*uint64)(unsafe.Add(start, 118896)) & 7
		if t0 == 1 {
			goto l542
		}
		if t0 == 4 {
			goto l544
		}
		if t0 != 2 {
			goto l533
		}
	l543:
		t0 = uint64(*(*int32)(unsafe.Add(code, 20)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		goto l545
	l544:
		t0 = uint64(*(*int32)(unsafe.Add(code, 24)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		goto l545
	l542:
		t0 = uint64(*(*int32)(unsafe.Add(code, 16)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		goto l545
	l545:
		t0 = pc + 28
		pc = t0
		goto dispatch
	l533:
		t0 = pc + 1
		pc = t0
		goto exit
	case 46: // type
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if t0&7 != 0 {
			goto l552
		}
	l553:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l551
		}
		t0 = t1
		if t0&7 == 0 {
			goto l553
		}
	l552:
	l551:
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = t1 & 63
		t2 = t0 & 7
		if uint64(t1)>>(t2&63)&1 != 0 {
			goto l555
		}
		if t0&7 == 6 {
			goto l550
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l555:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l550:
		t0 = pc + 1
		pc = t0
		goto exit
	case 47: // attempt
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118912 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 != 0 {
			goto l560
		}
	l561:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l559
		}
		t0 = t2
		if t0&7 == 0 {
			goto l561
		}
	l560:
	l559:
		if t1&7 != 0 {
			goto l564
		}
	l565:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l563
		}
		t1 = t2
		if t1&7 == 0 {
			goto l565
		}
	l564:
	l563:
		if t0 == t1 {
			goto l567
		}
		if t0&7 == 0 {
			goto l558
		}
		if t1&7 == 0 {
			goto l558
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l568
		}
		t2 = t0 & 7
		if uint64(25)>>(t2&63)&1 != 0 {
			goto l568
		}
		*(*uint64)(unsafe.Add(start, 118880)) = t0
		*(*uint64)(unsafe.Add(start, 118888)) = t1
		*(*uint64)(unsafe.Add(start, 119040)) = pc
		*(*uint64)(unsafe.Add(start, 118784)) = cell118784
		*(*uint64)(unsafe.Add(start, 118912)) = cell118912
		*(*uint64)(unsafe.Add(start, 118816)) = cell118816
		compareRoutine(start)
		cell118784 = *(*uint64)(unsafe.Add(start, 118784))
		cell118912 = *(*uint64)(unsafe.Add(start, 118912))
		cell118816 = *(*uint64)(unsafe.Add(start, 118816))
		pc = *(*uint64)(unsafe.Add(start, 119040))
		code = unsafe.Add(start, pc)
		t0 = *(*uint64)(unsafe.Add(start, 118896)) & 8
		if t0 != 0 {
			goto l558
		}
	l568:
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l567:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l558:
		t0 = pc + 1
		pc = t0
		goto exit
	case 48: // differ
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118912 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 != 0 {
			goto l573
		}
	l574:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l572
		}
		t0 = t2
		if t0&7 == 0 {
			goto l574
		}
	l573:
	l572:
		if t1&7 != 0 {
			goto l577
		}
	l578:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l576
		}
		t1 = t2
		if t1&7 == 0 {
			goto l578
		}
	l577:
	l576:
		if t0 != t1 {
			goto l580
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l580:
		if t0&7 == 0 {
			goto l571
		}
		if t1&7 == 0 {
			goto l571
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l581
		}
		t2 = t0 & 7
		if uint64(25)>>(t2&63)&1 != 0 {
			goto l581
		}
		*(*uint64)(unsafe.Add(start, 118880)) = t0
		*(*uint64)(unsafe.Add(start, 118888)) = t1
		*(*uint64)(unsafe.Add(start, 119040)) = pc
		*(*uint64)(unsafe.Add(start, 118784)) = cell118784
		*(*uint64)(unsafe.Add(start, 118912)) = cell118912
		*(*uint64)(unsafe.Add(start, 118816)) = cell118816
		compareRoutine(start)
		cell118784 = *(*uint64)(unsafe.Add(start, 118784))
		cell118912 = *(*uint64)(unsafe.Add(start, 118912))
		cell118816 = *(*uint64)(unsafe.Add(start, 118816))
		pc = *(*uint64)(unsafe.Add(start, 119040))
		code = unsafe.Add(start, pc)
		t0 = *(*uint64)(unsafe.Add(start, 118896)) & 8
		if t0 != 0 {
			goto l571
		}
	l581:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l571:
		t0 = pc + 1
		pc = t0
		goto exit
	case 49: // before
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118912 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 != 0 {
			goto l586
		}
	l587:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l585
		}
		t0 = t2
		if t0&7 == 0 {
			goto l587
		}
	l586:
	l585:
		if t1&7 != 0 {
			goto l590
		}
	l591:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l589
		}
		t1 = t2
		if t1&7 == 0 {
			goto l591
		}
	l590:
	l589:
		if t0 == t1 {
			goto l593
		}
		if t0&7 != 4 {
			goto l595
		}
		if t1&7 == 4 {
			goto l593
		}
	l595:
		*(*uint64)(unsafe.Add(start, 118880)) = t0
		*(*uint64)(unsafe.Add(start, 118888)) = t1
		*(*uint64)(unsafe.Add(start, 119040)) = pc
		*(*uint64)(unsafe.Add(start, 119048)) = t0
		*(*uint64)(unsafe.Add(start, 119056)) = t1
		*(*uint64)(unsafe.Add(start, 118784)) = cell118784
		*(*uint64)(unsafe.Add(start, 118912)) = cell118912
		*(*uint64)(unsafe.Add(start, 118816)) = cell118816
		compareRoutine(start)
		cell118784 = *(*uint64)(unsafe.Add(start, 118784))
		cell118912 = *(*uint64)(unsafe.Add(start, 118912))
		cell118816 = *(*uint64)(unsafe.Add(start, 118816))
		pc = *(*uint64)(unsafe.Add(start, 119040))
		t0 = *(*uint64)(unsafe.Add(start, 119048))
		t1 = *(*uint64)(unsafe.Add(start, 119056))
		code = unsafe.Add(start, pc)
		t2 = *(*uint64)(unsafe.Add(start, 118896)) & 1
		if t2 != 0 {
			goto l597
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l597:
		t2 = *(*uint64)(unsafe.Add(start, 118896)) & 6
		if t2 != 0 {
			goto l584
		}
		goto l594
	l593:
		if int64(t0) < int64(t1) {
			goto l598
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l598:
	l594:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l584:
		t0 = pc + 1
		pc = t0
		goto exit
	case 50: // identical
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118912 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 != 0 {
			goto l603
		}
	l604:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l602
		}
		t0 = t2
		if t0&7 == 0 {
			goto l604
		}
	l603:
	l602:
		if t1&7 != 0 {
			goto l607
		}
	l608:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l606
		}
		t1 = t2
		if t1&7 == 0 {
			goto l608
		}
	l607:
	l606:
		if t0 == t1 {
			goto l610
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l610
		}
		t2 = t0 & 7
		if uint64(25)>>(t2&63)&1 != 0 {
			goto l610
		}
		*(*uint64)(unsafe.Add(start, 118880)) = t0
		*(*uint64)(unsafe.Add(start, 118888)) = t1
		*(*uint64)(unsafe.Add(start, 119040)) = pc
		*(*uint64)(unsafe.Add(start, 119048)) = t0
		*(*uint64)(unsafe.Add(start, 119056)) = t1
		*(*uint64)(unsafe.Add(start, 118784)) = cell118784
		*(*uint64)(unsafe.Add(start, 118912)) = cell118912
		*(*uint64)(unsafe.Add(start, 118816)) = cell118816
		compareRoutine(start)
		cell118784 = *(*uint64)(unsafe.Add(start, 118784))
		cell118912 = *(*uint64)(unsafe.Add(start, 118912))
		cell118816 = *(*uint64)(unsafe.Add(start, 118816))
		pc = *(*uint64)(unsafe.Add(start, 119040))
		t0 = *(*uint64)(unsafe.Add(start, 119048))
		t1 = *(*uint64)(unsafe.Add(start, 119056))
		code = unsafe.Add(start, pc)
		t2 = *(*uint64)(unsafe.Add(start, 118896)) & 2
		if t2 != 0 {
			goto l612
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l612:
		t2 = *(*uint64)(unsafe.Add(start, 118896)) & 5
		if t2 != 0 {
			goto l601
		}
		goto l611
	l610:
		if t0 == t1 {
			goto l613
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l613:
	l611:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l601:
		t0 = pc + 1
		pc = t0
		goto exit
	case 51: // not_after
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118912 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 != 0 {
			goto l618
		}
	l619:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l617
		}
		t0 = t2
		if t0&7 == 0 {
			goto l619
		}
	l618:
	l617:
		if t1&7 != 0 {
			goto l622
		}
	l623:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l621
		}
		t1 = t2
		if t1&7 == 0 {
			goto l623
		}
	l622:
	l621:
		if t0 == t1 {
			goto l625
		}
		if t0&7 != 4 {
			goto l627
		}
		if t1&7 == 4 {
			goto l625
		}
	l627:
		*(*uint64)(unsafe.Add(start, 118880)) = t0
		*(*uint64)(unsafe.Add(start, 118888)) = t1
		*(*uint64)(unsafe.Add(start, 119040)) = pc
		*(*uint64)(unsafe.Add(start, 119048)) = t0
		*(*uint64)(unsafe.Add(start, 119056)) = t1
		*(*uint64)(unsafe.Add(start, 118784)) = cell118784
		*(*uint64)(unsafe.Add(start, 118912)) = cell118912
		*(*uint64)(unsafe.Add(start, 118816)) = cell118816
		compareRoutine(start)
		cell118784 = *(*uint64)(unsafe.Add(start, 118784))
		cell118912 = *(*uint64)(unsafe.Add(start, 118912))
		cell118816 = *(*uint64)(unsafe.Add(start, 118816))
		pc = *(*uint64)(unsafe.Add(start, 119040))
		t0 = *(*uint64)(unsafe.Add(start, 119048))
		t1 = *(*uint64)(unsafe.Add(start, 119056))
		code = unsafe.Add(start, pc)
		t2 = *(*uint64)(unsafe.Add(start, 118896)) & 3
		if t2 != 0 {
			goto l629
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l629:
		t2 = *(*uint64)(unsafe.Add(start, 118896)) & 4
		if t2 != 0 {
			goto l616
		}
		goto l626
	l625:
		if int64(t0) <= int64(t1) {
			goto l630
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l630:
	l626:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l616:
		t0 = pc + 1
		pc = t0
		goto exit
	case 52: // after
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118912 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 != 0 {
			goto l635
		}
	l636:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l634
		}
		t0 = t2
		if t0&7 == 0 {
			goto l636
		}
	l635:
	l634:
		if t1&7 != 0 {
			goto l639
		}
	l640:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l638
		}
		t1 = t2
		if t1&7 == 0 {
			goto l640
		}
	l639:
	l638:
		if t0 == t1 {
			goto l642
		}
		if t0&7 != 4 {
			goto l644
		}
		if t1&7 == 4 {
			goto l642
		}
	l644:
		*(*uint64)(unsafe.Add(start, 118880)) = t0
		*(*uint64)(unsafe.Add(start, 118888)) = t1
		*(*uint64)(unsafe.Add(start, 119040)) = pc
		*(*uint64)(unsafe.Add(start, 119048)) = t0
		*(*uint64)(unsafe.Add(start, 119056)) = t1
		*(*uint64)(unsafe.Add(start, 118784)) = cell118784
		*(*uint64)(unsafe.Add(start, 118912)) = cell118912
		*(*uint64)(unsafe.Add(start, 118816)) = cell118816
		compareRoutine(start)
		cell118784 = *(*uint64)(unsafe.Add(start, 118784))
		cell118912 = *(*uint64)(unsafe.Add(start, 118912))
		cell118816 = *(*uint64)(unsafe.Add(start, 118816))
		pc = *(*uint64)(unsafe.Add(start, 119040))
		t0 = *(*uint64)(unsafe.Add(start, 119048))
		t1 = *(*uint64)(unsafe.Add(start, 119056))
		code = unsafe.Add(start, pc)
		t2 = *(*uint64)(unsafe.Add(start, 118896)) & 4
		if t2 != 0 {
			goto l646
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l646:
		t2 = *(*uint64)(unsafe.Add(start, 118896)) & 3
		if t2 != 0 {
			goto l633
		}
		goto l643
	l642:
		if int64(t0) > int64(t1) {
			goto l647
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l647:
	l643:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l633:
		t0 = pc + 1
		pc = t0
		goto exit
	case 53: // not_identical
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118912 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 != 0 {
			goto l652
		}
	l653:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l651
		}
		t0 = t2
		if t0&7 == 0 {
			goto l653
		}
	l652:
	l651:
		if t1&7 != 0 {
			goto l656
		}
	l657:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l655
		}
		t1 = t2
		if t1&7 == 0 {
			goto l657
		}
	l656:
	l655:
		if t0 == t1 {
			goto l659
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l659
		}
		t2 = t0 & 7
		if uint64(25)>>(t2&63)&1 != 0 {
			goto l659
		}
		*(*uint64)(unsafe.Add(start, 118880)) = t0
		*(*uint64)(unsafe.Add(start, 118888)) = t1
		*(*uint64)(unsafe.Add(start, 119040)) = pc
		*(*uint64)(unsafe.Add(start, 119048)) = t0
		*(*uint64)(unsafe.Add(start, 119056)) = t1
		*(*uint64)(unsafe.Add(start, 118784)) = cell118784
		*(*uint64)(unsafe.Add(start, 118912)) = cell118912
		*(*uint64)(unsafe.Add(start, 118816)) = cell118816
		compareRoutine(start)
		cell118784 = *(*uint64)(unsafe.Add(start, 118784))
		cell118912 = *(*uint64)(unsafe.Add(start, 118912))
		cell118816 = *(*uint64)(unsafe.Add(start, 118816))
		pc = *(*uint64)(unsafe.Add(start, 119040))
		t0 = *(*uint64)(unsafe.Add(start, 119048))
		t1 = *(*uint64)(unsafe.Add(start, 119056))
		code = unsafe.Add(start, pc)
		t2 = *(*uint64)(unsafe.Add(start, 118896)) & 5
		if t2 != 0 {
			goto l661
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l661:
		t2 = *(*uint64)(unsafe.Add(start, 118896)) & 2
		if t2 != 0 {
			goto l650
		}
		goto l660
	l659:
		if t0 != t1 {
			goto l662
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l662:
	l660:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l650:
		t0 = pc + 1
		pc = t0
		goto exit
	case 54: // not_before
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118912 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 != 0 {
			goto l667
		}
	l668:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l666
		}
		t0 = t2
		if t0&7 == 0 {
			goto l668
		}
	l667:
	l666:
		if t1&7 != 0 {
			goto l671
		}
	l672:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l670
		}
		t1 = t2
		if t1&7 == 0 {
			goto l672
		}
	l671:
	l670:
		if t0 == t1 {
			goto l674
		}
		if t0&7 != 4 {
			goto l676
		}
		if t1&7 == 4 {
			goto l674
		}
	l676:
		*(*uint64)(unsafe.Add(start, 118880)) = t0
		*(*uint64)(unsafe.Add(start, 118888)) = t1
		*(*uint64)(unsafe.Add(start, 119040)) = pc
		*(*uint64)(unsafe.Add(start, 119048)) = t0
		*(*uint64)(unsafe.Add(start, 119056)) = t1
		*(*uint64)(unsafe.Add(start, 118784)) = cell118784
		*(*uint64)(unsafe.Add(start, 118912)) = cell118912
		*(*uint64)(unsafe.Add(start, 118816)) = cell118816
		compareRoutine(start)
		cell118784 = *(*uint64)(unsafe.Add(start, 118784))
		cell118912 = *(*uint64)(unsafe.Add(start, 118912))
		cell118816 = *(*uint64)(unsafe.Add(start, 118816))
		pc = *(*uint64)(unsafe.Add(start, 119040))
		t0 = *(*uint64)(unsafe.Add(start, 119048))
		t1 = *(*uint64)(unsafe.Add(start, 119056))
		code = unsafe.Add(start, pc)
		t2 = *(*uint64)(unsafe.Add(start, 118896)) & 6
		if t2 != 0 {
			goto l678
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l678:
		t2 = *(*uint64)(unsafe.Add(start, 118896)) & 1
		if t2 != 0 {
			goto l665
		}
		goto l675
	l674:
		if int64(t0) >= int64(t1) {
			goto l679
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l679:
	l675:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l665:
		t0 = pc + 1
		pc = t0
		goto exit
	case 55: // less
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118912 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t2 = uint64(*(*int32)(unsafe.Add(code, 16)))
		if t2 != 0 {
			goto l684
		}
		if t0&7 == 4 {
			goto l685
		}
		if t0&7 != 0 {
			goto l686
		}
	l687:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l682
		}
		t0 = t2
		if t0&7 == 0 {
			goto l687
		}
	l686:
		if t0&7 != 4 {
			goto l682
		}
	l685:
		if t1&7 == 4 {
			goto l689
		}
		if t1&7 != 0 {
			goto l690
		}
	l691:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l682
		}
		t1 = t2
		if t1&7 == 0 {
			goto l691
		}
	l690:
		if t1&7 != 4 {
			goto l682
		}
	l689:
		if int64(t0) < int64(t1) {
			goto l693
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l693:
		goto l683
	l684:
		if t0&7 != 5 {
			goto l695
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l694
	l695:
		if t0&7 != 0 {
			goto l697
		}
	l698:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l696
		}
		t0 = t2
		if t0&7 == 0 {
			goto l698
		}
	l697:
	l696:
		if t1&7 != 0 {
			goto l701
		}
	l702:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l700
		}
		t1 = t2
		if t1&7 == 0 {
			goto l702
		}
	l701:
	l700:
		if t0&7 != 4 {
			goto l704
		}
		if t1&7 != 4 {
			goto l705
		}
		if int64(t0) < int64(t1) {
			goto l706
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l706:
		t2 = pc + 20
		pc = t2
		goto dispatch
	l705:
	l704:
		if t0&7 == 5 {
			goto l708
		}
		if t0&7 != 0 {
			goto l710
		}
	l711:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l709
		}
		t0 = t2
		if t0&7 == 0 {
			goto l711
		}
	l710:
	l709:
		if t0&7 == 5 {
			goto l713
		}
		if t0&7 != 4 {
			goto l682
		}
		if int64(t0) > 72057594037927936 {
			goto l682
		}
		if int64(t0) < -72057594037927936 {
			goto l682
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l707
	l713:
	l708:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l707:
		t3 = t2
	l694:
		if t1&7 == 5 {
			goto l715
		}
		if t1&7 != 0 {
			goto l717
		}
	l718:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l716
		}
		t1 = t0
		if t1&7 == 0 {
			goto l718
		}
	l717:
	l716:
		if t1&7 == 5 {
			goto l720
		}
		if t1&7 != 4 {
			goto l682
		}
		if int64(t1) > 72057594037927936 {
			goto l682
		}
		if int64(t1) < -72057594037927936 {
			goto l682
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l714
	l720:
	l715:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l714:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l682
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if int64(t0) < 0 {
			goto l721
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l721:
	l683:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l682:
		t0 = pc + 1
		pc = t0
		goto exit
	case 56: // equal
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118912 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t2 = uint64(*(*int32)(unsafe.Add(code, 16)))
		if t2 != 0 {
			goto l726
		}
		if t0&7 == 4 {
			goto l727
		}
		if t0&7 != 0 {
			goto l728
		}
	l729:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l724
		}
		t0 = t2
		if t0&7 == 0 {
			goto l729
		}
	l728:
		if t0&7 != 4 {
			goto l724
		}
	l727:
		if t1&7 == 4 {
			goto l731
		}
		if t1&7 != 0 {
			goto l732
		}
	l733:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l724
		}
		t1 = t2
		if t1&7 == 0 {
			goto l733
		}
	l732:
		if t1&7 != 4 {
			goto l724
		}
	l731:
		if t0 == t1 {
			goto l735
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l735:
		goto l725
	l726:
		if t0&7 != 5 {
			goto l737
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l736
	l737:
		if t0&7 != 0 {
			goto l739
		}
	l740:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l738
		}
		t0 = t2
		if t0&7 == 0 {
			goto l740
		}
	l739:
	l738:
		if t1&7 != 0 {
			goto l743
		}
	l744:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l742
		}
		t1 = t2
		if t1&7 == 0 {
			goto l744
		}
	l743:
	l742:
		if t0&7 != 4 {
			goto l746
		}
		if t1&7 != 4 {
			goto l747
		}
		if t0 == t1 {
			goto l748
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l748:
		t2 = pc + 20
		pc = t2
		goto dispatch
	l747:
	l746:
		if t0&7 == 5 {
			goto l750
		}
		if t0&7 != 0 {
			goto l752
		}
	l753:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l751
		}
		t0 = t2
		if t0&7 == 0 {
			goto l753
		}
	l752:
	l751:
		if t0&7 == 5 {
			goto l755
		}
		if t0&7 != 4 {
			goto l724
		}
		if int64(t0) > 72057594037927936 {
			goto l724
		}
		if int64(t0) < -72057594037927936 {
			goto l724
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l749
	l755:
	l750:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l749:
		t3 = t2
	l736:
		if t1&7 == 5 {
			goto l757
		}
		if t1&7 != 0 {
			goto l759
		}
	l760:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l758
		}
		t1 = t0
		if t1&7 == 0 {
			goto l760
		}
	l759:
	l758:
		if t1&7 == 5 {
			goto l762
		}
		if t1&7 != 4 {
			goto l724
		}
		if int64(t1) > 72057594037927936 {
			goto l724
		}
		if int64(t1) < -72057594037927936 {
			goto l724
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l756
	l762:
	l757:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l756:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l724
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if t0 == 0 {
			goto l763
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l763:
	l725:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l724:
		t0 = pc + 1
		pc = t0
		goto exit
	case 57: // not_greater
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118912 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t2 = uint64(*(*int32)(unsafe.Add(code, 16)))
		if t2 != 0 {
			goto l768
		}
		if t0&7 == 4 {
			goto l769
		}
		if t0&7 != 0 {
			goto l770
		}
	l771:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l766
		}
		t0 = t2
		if t0&7 == 0 {
			goto l771
		}
	l770:
		if t0&7 != 4 {
			goto l766
		}
	l769:
		if t1&7 == 4 {
			goto l773
		}
		if t1&7 != 0 {
			goto l774
		}
	l775:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l766
		}
		t1 = t2
		if t1&7 == 0 {
			goto l775
		}
	l774:
		if t1&7 != 4 {
			goto l766
		}
	l773:
		if int64(t0) <= int64(t1) {
			goto l777
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l777:
		goto l767
	l768:
		if t0&7 != 5 {
			goto l779
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l778
	l779:
		if t0&7 != 0 {
			goto l781
		}
	l782:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l780
		}
		t0 = t2
		if t0&7 == 0 {
			goto l782
		}
	l781:
	l780:
		if t1&7 != 0 {
			goto l785
		}
	l786:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l784
		}
		t1 = t2
		if t1&7 == 0 {
			goto l786
		}
	l785:
	l784:
		if t0&7 != 4 {
			goto l788
		}
		if t1&7 != 4 {
			goto l789
		}
		if int64(t0) <= int64(t1) {
			goto l790
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l790:
		t2 = pc + 20
		pc = t2
		goto dispatch
	l789:
	l788:
		if t0&7 == 5 {
			goto l792
		}
		if t0&7 != 0 {
			goto l794
		}
	l795:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l793
		}
		t0 = t2
		if t0&7 == 0 {
			goto l795
		}
	l794:
	l793:
		if t0&7 == 5 {
			goto l797
		}
		if t0&7 != 4 {
			goto l766
		}
		if int64(t0) > 72057594037927936 {
			goto l766
		}
		if int64(t0) < -72057594037927936 {
			goto l766
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l791
	l797:
	l792:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l791:
		t3 = t2
	l778:
		if t1&7 == 5 {
			goto l799
		}
		if t1&7 != 0 {
			goto l801
		}
	l802:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l800
		}
		t1 = t0
		if t1&7 == 0 {
			goto l802
		}
	l801:
	l800:
		if t1&7 == 5 {
			goto l804
		}
		if t1&7 != 4 {
			goto l766
		}
		if int64(t1) > 72057594037927936 {
			goto l766
		}
		if int64(t1) < -72057594037927936 {
			goto l766
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l798
	l804:
	l799:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l798:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l766
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if int64(t0) <= 0 {
			goto l805
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l805:
	l767:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l766:
		t0 = pc + 1
		pc = t0
		goto exit
	case 58: // greater
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118912 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t2 = uint64(*(*int32)(unsafe.Add(code, 16)))
		if t2 != 0 {
			goto l810
		}
		if t0&7 == 4 {
			goto l811
		}
		if t0&7 != 0 {
			goto l812
		}
	l813:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l808
		}
		t0 = t2
		if t0&7 == 0 {
			goto l813
		}
	l812:
		if t0&7 != 4 {
			goto l808
		}
	l811:
		if t1&7 == 4 {
			goto l815
		}
		if t1&7 != 0 {
			goto l816
		}
	l817:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l808
		}
		t1 = t2
		if t1&7 == 0 {
			goto l817
		}
	l816:
		if t1&7 != 4 {
			goto l808
		}
	l815:
		if int64(t0) > int64(t1) {
			goto l819
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l819:
		goto l809
	l810:
		if t0&7 != 5 {
			goto l821
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l820
	l821:
		if t0&7 != 0 {
			goto l823
		}
	l824:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l822
		}
		t0 = t2
		if t0&7 == 0 {
			goto l824
		}
	l823:
	l822:
		if t1&7 != 0 {
			goto l827
		}
	l828:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l826
		}
		t1 = t2
		if t1&7 == 0 {
			goto l828
		}
	l827:
	l826:
		if t0&7 != 4 {
			goto l830
		}
		if t1&7 != 4 {
			goto l831
		}
		if int64(t0) > int64(t1) {
			goto l832
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l832:
		t2 = pc + 20
		pc = t2
		goto dispatch
	l831:
	l830:
		if t0&7 == 5 {
			goto l834
		}
		if t0&7 != 0 {
			goto l836
		}
	l837:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l835
		}
		t0 = t2
		if t0&7 == 0 {
			goto l837
		}
	l836:
	l835:
		if t0&7 == 5 {
			goto l839
		}
		if t0&7 != 4 {
			goto l808
		}
		if int64(t0) > 72057594037927936 {
			goto l808
		}
		if int64(t0) < -72057594037927936 {
			goto l808
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l833
	l839:
	l834:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l833:
		t3 = t2
	l820:
		if t1&7 == 5 {
			goto l841
		}
		if t1&7 != 0 {
			goto l843
		}
	l844:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l842
		}
		t1 = t0
		if t1&7 == 0 {
			goto l844
		}
	l843:
	l842:
		if t1&7 == 5 {
			goto l846
		}
		if t1&7 != 4 {
			goto l808
		}
		if int64(t1) > 72057594037927936 {
			goto l808
		}
		if int64(t1) < -72057594037927936 {
			goto l808
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l840
	l846:
	l841:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l840:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l808
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if int64(t0) > 0 {
			goto l847
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l847:
	l809:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l808:
		t0 = pc + 1
		pc = t0
		goto exit
	case 59: // not_equal
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118912 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t2 = uint64(*(*int32)(unsafe.Add(code, 16)))
		if t2 != 0 {
			goto l852
		}
		if t0&7 == 4 {
			goto l853
		}
		if t0&7 != 0 {
			goto l854
		}
	l855:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l850
		}
		t0 = t2
		if t0&7 == 0 {
			goto l855
		}
	l854:
		if t0&7 != 4 {
			goto l850
		}
	l853:
		if t1&7 == 4 {
			goto l857
		}
		if t1&7 != 0 {
			goto l858
		}
	l859:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l850
		}
		t1 = t2
		if t1&7 == 0 {
			goto l859
		}
	l858:
		if t1&7 != 4 {
			goto l850
		}
	l857:
		if t0 != t1 {
			goto l861
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l861:
		goto l851
	l852:
		if t0&7 != 5 {
			goto l863
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l862
	l863:
		if t0&7 != 0 {
			goto l865
		}
	l866:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l864
		}
		t0 = t2
		if t0&7 == 0 {
			goto l866
		}
	l865:
	l864:
		if t1&7 != 0 {
			goto l869
		}
	l870:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l868
		}
		t1 = t2
		if t1&7 == 0 {
			goto l870
		}
	l869:
	l868:
		if t0&7 != 4 {
			goto l872
		}
		if t1&7 != 4 {
			goto l873
		}
		if t0 != t1 {
			goto l874
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l874:
		t2 = pc + 20
		pc = t2
		goto dispatch
	l873:
	l872:
		if t0&7 == 5 {
			goto l876
		}
		if t0&7 != 0 {
			goto l878
		}
	l879:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l877
		}
		t0 = t2
		if t0&7 == 0 {
			goto l879
		}
	l878:
	l877:
		if t0&7 == 5 {
			goto l881
		}
		if t0&7 != 4 {
			goto l850
		}
		if int64(t0) > 72057594037927936 {
			goto l850
		}
		if int64(t0) < -72057594037927936 {
			goto l850
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l875
	l881:
	l876:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l875:
		t3 = t2
	l862:
		if t1&7 == 5 {
			goto l883
		}
		if t1&7 != 0 {
			goto l885
		}
	l886:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l884
		}
		t1 = t0
		if t1&7 == 0 {
			goto l886
		}
	l885:
	l884:
		if t1&7 == 5 {
			goto l888
		}
		if t1&7 != 4 {
			goto l850
		}
		if int64(t1) > 72057594037927936 {
			goto l850
		}
		if int64(t1) < -72057594037927936 {
			goto l850
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l882
	l888:
	l883:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l882:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l850
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if t0 != 0 {
			goto l889
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l889:
	l851:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l850:
		t0 = pc + 1
		pc = t0
		goto exit
	case 60: // not_less
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118912 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t2 = uint64(*(*int32)(unsafe.Add(code, 16)))
		if t2 != 0 {
			goto l894
		}
		if t0&7 == 4 {
			goto l895
		}
		if t0&7 != 0 {
			goto l896
		}
	l897:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l892
		}
		t0 = t2
		if t0&7 == 0 {
			goto l897
		}
	l896:
		if t0&7 != 4 {
			goto l892
		}
	l895:
		if t1&7 == 4 {
			goto l899
		}
		if t1&7 != 0 {
			goto l900
		}
	l901:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l892
		}
		t1 = t2
		if t1&7 == 0 {
			goto l901
		}
	l900:
		if t1&7 != 4 {
			goto l892
		}
	l899:
		if int64(t0) >= int64(t1) {
			goto l903
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l903:
		goto l893
	l894:
		if t0&7 != 5 {
			goto l905
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l904
	l905:
		if t0&7 != 0 {
			goto l907
		}
	l908:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l906
		}
		t0 = t2
		if t0&7 == 0 {
			goto l908
		}
	l907:
	l906:
		if t1&7 != 0 {
			goto l911
		}
	l912:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l910
		}
		t1 = t2
		if t1&7 == 0 {
			goto l912
		}
	l911:
	l910:
		if t0&7 != 4 {
			goto l914
		}
		if t1&7 != 4 {
			goto l915
		}
		if int64(t0) >= int64(t1) {
			goto l916
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l916:
		t2 = pc + 20
		pc = t2
		goto dispatch
	l915:
	l914:
		if t0&7 == 5 {
			goto l918
		}
		if t0&7 != 0 {
			goto l920
		}
	l921:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l919
		}
		t0 = t2
		if t0&7 == 0 {
			goto l921
		}
	l920:
	l919:
		if t0&7 == 5 {
			goto l923
		}
		if t0&7 != 4 {
			goto l892
		}
		if int64(t0) > 72057594037927936 {
			goto l892
		}
		if int64(t0) < -72057594037927936 {
			goto l892
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l917
	l923:
	l918:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l917:
		t3 = t2
	l904:
		if t1&7 == 5 {
			goto l925
		}
		if t1&7 != 0 {
			goto l927
		}
	l928:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l926
		}
		t1 = t0
		if t1&7 == 0 {
			goto l928
		}
	l927:
	l926:
		if t1&7 == 5 {
			goto l930
		}
		if t1&7 != 4 {
			goto l892
		}
		if int64(t1) > 72057594037927936 {
			goto l892
		}
		if int64(t1) < -72057594037927936 {
			goto l892
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l924
	l930:
	l925:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l924:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l892
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if int64(t0) >= 0 {
			goto l931
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l931:
	l893:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l892:
		t0 = pc + 1
		pc = t0
		goto exit
	case 61: // evaluate
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if t0&7 == 4 {
			goto l935
		}
		if t0&7 != 0 {
			goto l936
		}
	l937:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l934
		}
		t0 = t1
		if t0&7 == 0 {
			goto l937
		}
	l936:
		if t0&7 != 4 {
			goto l934
		}
	l935:
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 12
		pc = t0
		goto dispatch
	l934:
		t0 = pc + 1
		pc = t0
		goto exit
	case 62: // add
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118912 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t2 = uint64(*(*int32)(unsafe.Add(code, 16)))
		if t2 != 0 {
			goto l943
		}
		if t0&7 == 4 {
			goto l944
		}
		if t0&7 != 0 {
			goto l945
		}
	l946:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l941
		}
		t0 = t2
		if t0&7 == 0 {
			goto l946
		}
	l945:
		if t0&7 != 4 {
			goto l941
		}
	l944:
		if t1&7 == 4 {
			goto l948
		}
		if t1&7 != 0 {
			goto l949
		}
	l950:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l941
		}
		t1 = t2
		if t1&7 == 0 {
			goto l950
		}
	l949:
		if t1&7 != 4 {
			goto l941
		}
	l948:
		t2 = t1 - 4
		if int64((t0^(t0+t2))&(t2^(t0+t2))) < 0 {
			goto l941
		}
		t2 = t0 + t2
		t3 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t3)) = t2
		goto l942
	l943:
		if t0&7 != 5 {
			goto l953
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l952
	l953:
		if t0&7 != 0 {
			goto l955
		}
	l956:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l954
		}
		t0 = t2
		if t0&7 == 0 {
			goto l956
		}
	l955:
	l954:
		if t1&7 != 0 {
			goto l959
		}
	l960:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l958
		}
		t1 = t2
		if t1&7 == 0 {
			goto l960
		}
	l959:
	l958:
		if t0&7 != 4 {
			goto l962
		}
		if t1&7 != 4 {
			goto l963
		}
		t2 = t1 - 4
		if int64((t0^(t0+t2))&(t2^(t0+t2))) < 0 {
			goto l941
		}
		t2 = t0 + t2
		t4 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t4)) = t2
		t2 = pc + 20
		pc = t2
		goto dispatch
	l963:
	l962:
		if t0&7 == 5 {
			goto l965
		}
		if t0&7 != 0 {
			goto l967
		}
	l968:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l966
		}
		t0 = t2
		if t0&7 == 0 {
			goto l968
		}
	l967:
	l966:
		if t0&7 == 5 {
			goto l970
		}
		if t0&7 != 4 {
			goto l941
		}
		if int64(t0) > 72057594037927936 {
			goto l941
		}
		if int64(t0) < -72057594037927936 {
			goto l941
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l964
	l970:
	l965:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l964:
		t3 = t2
	l952:
		if t1&7 == 5 {
			goto l972
		}
		if t1&7 != 0 {
			goto l974
		}
	l975:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l973
		}
		t1 = t0
		if t1&7 == 0 {
			goto l975
		}
	l974:
	l973:
		if t1&7 == 5 {
			goto l977
		}
		if t1&7 != 4 {
			goto l941
		}
		if int64(t1) > 72057594037927936 {
			goto l941
		}
		if int64(t1) < -72057594037927936 {
			goto l941
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l971
	l977:
	l972:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l971:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) + math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l941
		}
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t0
		*(*uint64)(unsafe.Add(start, cell118784)) = 2063
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = cell118784 + 5
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 16
	l942:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l941:
		t0 = pc + 1
		pc = t0
		goto exit
	case 63: // subtract
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118912 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t2 = uint64(*(*int32)(unsafe.Add(code, 16)))
		if t2 != 0 {
			goto l982
		}
		if t0&7 == 4 {
			goto l983
		}
		if t0&7 != 0 {
			goto l984
		}
	l985:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l980
		}
		t0 = t2
		if t0&7 == 0 {
			goto l985
		}
	l984:
		if t0&7 != 4 {
			goto l980
		}
	l983:
		if t1&7 == 4 {
			goto l987
		}
		if t1&7 != 0 {
			goto l988
		}
	l989:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l980
		}
		t1 = t2
		if t1&7 == 0 {
			goto l989
		}
	l988:
		if t1&7 != 4 {
			goto l980
		}
	l987:
		t2 = t1 - 4
		if int64((t0^t2)&(t0^(t0-t2))) < 0 {
			goto l980
		}
		t2 = t0 - t2
		t3 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t3)) = t2
		goto l981
	l982:
		if t0&7 != 5 {
			goto l992
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l991
	l992:
		if t0&7 != 0 {
			goto l994
		}
	l995:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l993
		}
		t0 = t2
		if t0&7 == 0 {
			goto l995
		}
	l994:
	l993:
		if t1&7 != 0 {
			goto l998
		}
	l999:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l997
		}
		t1 = t2
		if t1&7 == 0 {
			goto l999
		}
	l998:
	l997:
		if t0&7 != 4 {
			goto l1001
		}
		if t1&7 != 4 {
			goto l1002
		}
		t2 = t1 - 4
		if int64((t0^t2)&(t0^(t0-t2))) < 0 {
			goto l980
		}
		t2 = t0 - t2
		t4 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t4)) = t2
		t2 = pc + 20
		pc = t2
		goto dispatch
	l1002:
	l1001:
		if t0&7 == 5 {
			goto l1004
		}
		if t0&7 != 0 {
			goto l1006
		}
	l1007:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1005
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1007
		}
	l1006:
	l1005:
		if t0&7 == 5 {
			goto l1009
		}
		if t0&7 != 4 {
			goto l980
		}
		if int64(t0) > 72057594037927936 {
			goto l980
		}
		if int64(t0) < -72057594037927936 {
			goto l980
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l1003
	l1009:
	l1004:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l1003:
		t3 = t2
	l991:
		if t1&7 == 5 {
			goto l1011
		}
		if t1&7 != 0 {
			goto l1013
		}
	l1014:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l1012
		}
		t1 = t0
		if t1&7 == 0 {
			goto l1014
		}
	l1013:
	l1012:
		if t1&7 == 5 {
			goto l1016
		}
		if t1&7 != 4 {
			goto l980
		}
		if int64(t1) > 72057594037927936 {
			goto l980
		}
		if int64(t1) < -72057594037927936 {
			goto l980
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l1010
	l1016:
	l1011:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l1010:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l980
		}
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t0
		*(*uint64)(unsafe.Add(start, cell118784)) = 2063
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = cell118784 + 5
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 16
	l981:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l980:
		t0 = pc + 1
		pc = t0
		goto exit
	case 64: // multiply
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118912 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t2 = uint64(*(*int32)(unsafe.Add(code, 16)))
		if t2 != 0 {
			goto l1021
		}
		if t0&7 == 4 {
			goto l1022
		}
		if t0&7 != 0 {
			goto l1023
		}
	l1024:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1019
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1024
		}
	l1023:
		if t0&7 != 4 {
			goto l1019
		}
	l1022:
		if t1&7 == 4 {
			goto l1026
		}
		if t1&7 != 0 {
			goto l1027
		}
	l1028:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1019
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1028
		}
	l1027:
		if t1&7 != 4 {
			goto l1019
		}
	l1026:
		t2 = uint64(int64(t1) >> (3 & 63))
		t3 = t0 - 4
		if math.Abs(float64(int64(t3))*float64(int64(t2))) >= 1<<62 {
			goto l1019
		}
		t2 = t3 * t2
		t3 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t2 = t2 + 4
		*(*uint64)(unsafe.Add(start, t3)) = t2
		goto l1020
	l1021:
		if t0&7 != 5 {
			goto l1031
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l1030
	l1031:
		if t0&7 != 0 {
			goto l1033
		}
	l1034:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1032
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1034
		}
	l1033:
	l1032:
		if t1&7 != 0 {
			goto l1037
		}
	l1038:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1036
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1038
		}
	l1037:
	l1036:
		if t0&7 != 4 {
			goto l1040
		}
		if t1&7 != 4 {
			goto l1041
		}
		t2 = uint64(int64(t1) >> (3 & 63))
		t4 = t0 - 4
		if math.Abs(float64(int64(t4))*float64(int64(t2))) >= 1<<62 {
			goto l1019
		}
		t2 = t4 * t2
		t4 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t2 = t2 + 4
		*(*uint64)(unsafe.Add(start, t4)) = t2
		t2 = pc + 20
		pc = t2
		goto dispatch
	l1041:
	l1040:
		if t0&7 == 5 {
			goto l1043
		}
		if t0&7 != 0 {
			goto l1045
		}
	l1046:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1044
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1046
		}
	l1045:
	l1044:
		if t0&7 == 5 {
			goto l1048
		}
		if t0&7 != 4 {
			goto l1019
		}
		if int64(t0) > 72057594037927936 {
			goto l1019
		}
		if int64(t0) < -72057594037927936 {
			goto l1019
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l1042
	l1048:
	l1043:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l1042:
		t3 = t2
	l1030:
		if t1&7 == 5 {
			goto l1050
		}
		if t1&7 != 0 {
			goto l1052
		}
	l1053:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l1051
		}
		t1 = t0
		if t1&7 == 0 {
			goto l1053
		}
	l1052:
	l1051:
		if t1&7 == 5 {
			goto l1055
		}
		if t1&7 != 4 {
			goto l1019
		}
		if int64(t1) > 72057594037927936 {
			goto l1019
		}
		if int64(t1) < -72057594037927936 {
			goto l1019
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l1049
	l1055:
	l1050:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l1049:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) * math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l1019
		}
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t0
		*(*uint64)(unsafe.Add(start, cell118784)) = 2063
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = cell118784 + 5
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 16
	l1020:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l1019:
		t0 = pc + 1
		pc = t0
		goto exit
	case 65: // divide
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118912 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t2 = uint64(*(*int32)(unsafe.Add(code, 16)))
		if t2 != 0 {
			goto l1060
		}
		if t0&7 == 4 {
			goto l1061
		}
		if t0&7 != 0 {
			goto l1062
		}
	l1063:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1058
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1063
		}
	l1062:
		if t0&7 != 4 {
			goto l1058
		}
	l1061:
		if t1&7 == 4 {
			goto l1065
		}
		if t1&7 != 0 {
			goto l1066
		}
	l1067:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1058
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1067
		}
	l1066:
		if t1&7 != 4 {
			goto l1058
		}
	l1065:
		goto l1058
	l1060:
		if t0&7 != 5 {
			goto l1070
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l1069
	l1070:
		if t0&7 != 0 {
			goto l1072
		}
	l1073:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1071
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1073
		}
	l1072:
	l1071:
		if t1&7 != 0 {
			goto l1076
		}
	l1077:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1075
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1077
		}
	l1076:
	l1075:
		if t0&7 != 4 {
			goto l1079
		}
		if t1&7 == 4 {
			goto l1058
		}
	l1079:
		if t0&7 == 5 {
			goto l1082
		}
		if t0&7 != 0 {
			goto l1084
		}
	l1085:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1083
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1085
		}
	l1084:
	l1083:
		if t0&7 == 5 {
			goto l1087
		}
		if t0&7 != 4 {
			goto l1058
		}
		if int64(t0) > 72057594037927936 {
			goto l1058
		}
		if int64(t0) < -72057594037927936 {
			goto l1058
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l1081
	l1087:
	l1082:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l1081:
		t3 = t2
	l1069:
		if t1&7 == 5 {
			goto l1089
		}
		if t1&7 != 0 {
			goto l1091
		}
	l1092:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l1090
		}
		t1 = t0
		if t1&7 == 0 {
			goto l1092
		}
	l1091:
	l1090:
		if t1&7 == 5 {
			goto l1094
		}
		if t1&7 != 4 {
			goto l1058
		}
		if int64(t1) > 72057594037927936 {
			goto l1058
		}
		if int64(t1) < -72057594037927936 {
			goto l1058
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l1088
	l1094:
	l1089:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l1088:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) / math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l1058
		}
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t0
		*(*uint64)(unsafe.Add(start, cell118784)) = 2063
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = cell118784 + 5
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 16
		t0 = pc + 20
		pc = t0
		goto dispatch
	l1058:
		t0 = pc + 1
		pc = t0
		goto exit
	case 66: // quotient
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118912 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 == 4 {
			goto l1098
		}
		if t0&7 != 0 {
			goto l1099
		}
	l1100:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1097
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1100
		}
	l1099:
		if t0&7 != 4 {
			goto l1097
		}
	l1098:
		if t1&7 == 4 {
			goto l1102
		}
		if t1&7 != 0 {
			goto l1103
		}
	l1104:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1097
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1104
		}
	l1103:
		if t1&7 != 4 {
			goto l1097
		}
	l1102:
		t0 = uint64(int64(t0) >> (3 & 63))
		if int64(t1) < 12 {
			goto l1097
		}
		t1 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(int64(t0) / int64(t1))
		t0 = uint64(t0) << (3 & 63)
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = t0 + 4
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1097:
		t0 = pc + 1
		pc = t0
		goto exit
	case 67: // remainder
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118912 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 == 4 {
			goto l1109
		}
		if t0&7 != 0 {
			goto l1110
		}
	l1111:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1108
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1111
		}
	l1110:
		if t0&7 != 4 {
			goto l1108
		}
	l1109:
		if t1&7 == 4 {
			goto l1113
		}
		if t1&7 != 0 {
			goto l1114
		}
	l1115:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1108
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1115
		}
	l1114:
		if t1&7 != 4 {
			goto l1108
		}
	l1113:
		t0 = uint64(int64(t0) >> (3 & 63))
		if int64(t1) < 12 {
			goto l1108
		}
		t1 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(int64(t0) % int64(t1))
		t0 = uint64(t0) << (3 & 63)
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = t0 + 4
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1108:
		t0 = pc + 1
		pc = t0
		goto exit
	case 68: // modulo
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118912 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 == 4 {
			goto l1120
		}
		if t0&7 != 0 {
			goto l1121
		}
	l1122:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1119
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1122
		}
	l1121:
		if t0&7 != 4 {
			goto l1119
		}
	l1120:
		if t1&7 == 4 {
			goto l1124
		}
		if t1&7 != 0 {
			goto l1125
		}
	l1126:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1119
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1126
		}
	l1125:
		if t1&7 != 4 {
			goto l1119
		}
	l1124:
		if int64(t1) < 12 {
			goto l1119
		}
		t1 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(int64(t0) >> (3 & 63))
		t0 = uint64(int64(t0) % int64(t1))
		t2 = uint64(int64(t0) >> (63 & 63))
		t1 = t2 & t1
		t0 = t0 + t1
		t0 = uint64(t0) << (3 & 63)
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = t0 + 4
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1119:
		t0 = pc + 1
		pc = t0
		goto exit
	case 69: // bit_and
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118912 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 == 4 {
			goto l1131
		}
		if t0&7 != 0 {
			goto l1132
		}
	l1133:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1130
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1133
		}
	l1132:
		if t0&7 != 4 {
			goto l1130
		}
	l1131:
		if t1&7 == 4 {
			goto l1135
		}
		if t1&7 != 0 {
			goto l1136
		}
	l1137:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1130
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1137
		}
	l1136:
		if t1&7 != 4 {
			goto l1130
		}
	l1135:
		t0 = t0 & t1
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1130:
		t0 = pc + 1
		pc = t0
		goto exit
	case 70: // bit_or
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118912 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 == 4 {
			goto l1142
		}
		if t0&7 != 0 {
			goto l1143
		}
	l1144:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1141
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1144
		}
	l1143:
		if t0&7 != 4 {
			goto l1141
		}
	l1142:
		if t1&7 == 4 {
			goto l1146
		}
		if t1&7 != 0 {
			goto l1147
		}
	l1148:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1141
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1148
		}
	l1147:
		if t1&7 != 4 {
			goto l1141
		}
	l1146:
		t0 = t0 | t1
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1141:
		t0 = pc + 1
		pc = t0
		goto exit
	case 71: // bit_xor
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118912 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 == 4 {
			goto l1153
		}
		if t0&7 != 0 {
			goto l1154
		}
	l1155:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1152
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1155
		}
	l1154:
		if t0&7 != 4 {
			goto l1152
		}
	l1153:
		if t1&7 == 4 {
			goto l1157
		}
		if t1&7 != 0 {
			goto l1158
		}
	l1159:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1152
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1159
		}
	l1158:
		if t1&7 != 4 {
			goto l1152
		}
	l1157:
		t0 = t0 ^ t1
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = t0 + 4
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1152:
		t0 = pc + 1
		pc = t0
		goto exit
	case 72: // shift_left
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118912 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 == 4 {
			goto l1164
		}
		if t0&7 != 0 {
			goto l1165
		}
	l1166:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1163
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1166
		}
	l1165:
		if t0&7 != 4 {
			goto l1163
		}
	l1164:
		if t1&7 == 4 {
			goto l1168
		}
		if t1&7 != 0 {
			goto l1169
		}
	l1170:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1163
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1170
		}
	l1169:
		if t1&7 != 4 {
			goto l1163
		}
	l1168:
		if int64(t1) < 4 {
			goto l1163
		}
		if int64(t1) > 484 {
			goto l1163
		}
		t1 = uint64(int64(t1) >> (3 & 63))
		t1 = uint64(1) << (t1 & 63)
		t0 = t0 - 4
		if math.Abs(float64(int64(t0))*float64(int64(t1))) >= 1<<62 {
			goto l1163
		}
		t0 = t0 * t1
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = t0 + 4
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1163:
		t0 = pc + 1
		pc = t0
		goto exit
	case 73: // shift_right
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118912 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 == 4 {
			goto l1175
		}
		if t0&7 != 0 {
			goto l1176
		}
	l1177:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1174
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1177
		}
	l1176:
		if t0&7 != 4 {
			goto l1174
		}
	l1175:
		if t1&7 == 4 {
			goto l1179
		}
		if t1&7 != 0 {
			goto l1180
		}
	l1181:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1174
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1181
		}
	l1180:
		if t1&7 != 4 {
			goto l1174
		}
	l1179:
		t0 = uint64(int64(t0) >> (3 & 63))
		if int64(t1) < 4 {
			goto l1174
		}
		if int64(t1) > 484 {
			goto l1174
		}
		t1 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(int64(t0) >> (t1 & 63))
		t0 = uint64(t0) << (3 & 63)
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = t0 + 4
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1174:
		t0 = pc + 1
		pc = t0
		goto exit
	case 74: // min
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118912 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 == 4 {
			goto l1186
		}
		if t0&7 != 0 {
			goto l1187
		}
	l1188:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1185
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1188
		}
	l1187:
		if t0&7 != 4 {
			goto l1185
		}
	l1186:
		if t1&7 == 4 {
			goto l1190
		}
		if t1&7 != 0 {
			goto l1191
		}
	l1192:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1185
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1192
		}
	l1191:
		if t1&7 != 4 {
			goto l1185
		}
	l1190:
		t0 = uint64(min(int64(t0), int64(t1)))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1185:
		t0 = pc + 1
		pc = t0
		goto exit
	case 75: // max
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118912 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 == 4 {
			goto l1197
		}
		if t0&7 != 0 {
			goto l1198
		}
	l1199:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1196
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1199
		}
	l1198:
		if t0&7 != 4 {
			goto l1196
		}
	l1197:
		if t1&7 == 4 {
			goto l1201
		}
		if t1&7 != 0 {
			goto l1202
		}
	l1203:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1196
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1203
		}
	l1202:
		if t1&7 != 4 {
			goto l1196
		}
	l1201:
		t0 = uint64(max(int64(t0), int64(t1)))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1196:
		t0 = pc + 1
		pc = t0
		goto exit
	case 76: // abs
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if t0&7 == 4 {
			goto l1208
		}
		if t0&7 != 0 {
			goto l1209
		}
	l1210:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l1207
		}
		t0 = t1
		if t0&7 == 0 {
			goto l1210
		}
	l1209:
		if t0&7 != 4 {
			goto l1207
		}
	l1208:
		t1 = t0 - 4
		if int64((4^t1)&(4^(4-t1))) < 0 {
			goto l1207
		}
		t1 = 4 - t1
		t0 = uint64(max(int64(t0), int64(t1)))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 12
		pc = t0
		goto dispatch
	l1207:
		t0 = pc + 1
		pc = t0
		goto exit
	case 77: // negate
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if t0&7 == 4 {
			goto l1215
		}
		if t0&7 != 0 {
			goto l1216
		}
	l1217:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l1214
		}
		t0 = t1
		if t0&7 == 0 {
			goto l1217
		}
	l1216:
		if t0&7 != 4 {
			goto l1214
		}
	l1215:
		t0 = t0 - 4
		if int64((4^t0)&(4^(4-t0))) < 0 {
			goto l1214
		}
		t0 = 4 - t0
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 12
		pc = t0
		goto dispatch
	l1214:
		t0 = pc + 1
		pc = t0
		goto exit
	}
exit:
	*(*uint64)(unsafe.Add(start, 118784)) = cell118784
	*(*uint64)(unsafe.Add(start, 118912)) = cell118912
	*(*uint64)(unsafe.Add(start, 118816)) = cell118816
	return pc
}

func unifyRoutine(start unsafe.Pointer) {
	var t0, t1, t2, t3, t4, t5, t6, t7, t8 uint64
	t0 = *(*uint64)(unsafe.Add(start, 118880))
	t1 = *(*uint64)(unsafe.Add(start, 118888))
	t4 = 0
	t5 = 0
	t6 = 0
	t7 = uint64(max(int64(*(*uint64)(unsafe.Add(start, 118912))), int64(*(*uint64)(unsafe.Add(start, 118920)))))
	t8 = 32768
	*(*uint64)(unsafe.Add(start, t7)) = 0
l1222:
	if t0&7 != 0 {
		goto l1226
	}
l1227:
	t2 = *(*uint64)(unsafe.Add(start, t0))
	if t2 == t0 {
		goto l1224
	}
	t0 = t2
	if t0&7 == 0 {
		goto l1227
	}
l1226:
	if t1&7 != 0 {
		goto l1229
	}
l1230:
	t2 = *(*uint64)(unsafe.Add(start, t1))
	if t2 != t1 {
		goto l1231
	}
	t3 = t0
	t0 = t1
	t1 = t3
	goto l1225
l1231:
	t1 = t2
	if t1&7 == 0 {
		goto l1230
	}
l1229:
	if t0 == t1 {
		goto l1223
	}
	if t0&7 != 1 {
		goto l1232
	}
	if t1&7 != 1 {
		goto l1220
	}
	t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
	t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
	if t2 != t3 {
		goto l1220
	}
	t2 = uint64(int64(t2) >> (5 & 63))
	t2 = t2 & 134217727
	t2 = uint64(t2) << (3 & 63)
	if int64(t4) >= int64(t6) {
		goto l1233
	}
	t7 = t7 + 24
	*(*uint64)(unsafe.Add(start, t7)) = t4
	*(*uint64)(unsafe.Add(unsafe.Add(start, t7), 8)) = t5
	*(*uint64)(unsafe.Add(unsafe.Add(start, t7), 16)) = t6
l1233:
	t4 = t0 + 7
	t5 = t1 + 7
	t6 = t4 + t2
	t8 = t8 - t2
	if int64(t8) < 0 {
		goto l1221
	}
	goto l1223
l1232:
	if t0&7 != 2 {
		goto l1234
	}
	if t1&7 != 2 {
		goto l1220
	}
	if int64(t4) >= int64(t6) {
		goto l1235
	}
	t7 = t7 + 24
	*(*uint64)(unsafe.Add(start, t7)) = t4
	*(*uint64)(unsafe.Add(unsafe.Add(start, t7), 8)) = t5
	*(*uint64)(unsafe.Add(unsafe.Add(start, t7), 16)) = t6
l1235:
	t4 = t0 - 2
	t5 = t1 - 2
	t6 = t4 + 16
	t8 = t8 - 16
	if int64(t8) < 0 {
		goto l1221
	}
	goto l1223
l1234:
	t2 = t0 & 7
	if uint64(24)>>(t2&63)&1 != 0 {
		goto l1220
	}
	t2 = t0 - t1
	if t2&7 != 0 {
		goto l1220
	}
	if t0&7 != 5 {
		goto l1221
	}
	t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	if t2 != t3 {
		goto l1220
	}
	goto l1223
l1224:
	if t1&7 != 0 {
		goto l1236
	}
l1237:
	t2 = *(*uint64)(unsafe.Add(start, t1))
	if t2 != t1 {
		goto l1238
	}
	if t0 == t1 {
		goto l1223
	}
	t3 = uint64(max(int64(t0), int64(t1)))
	t1 = uint64(min(int64(t0), int64(t1)))
	t0 = t3
	goto l1225
l1238:
	t1 = t2
	if t1&7 == 0 {
		goto l1237
	}
l1236:
l1225:
	*(*uint64)(unsafe.Add(start, t0)) = t1
	if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
		goto l1239
	}
	t2 = *(*uint64)(unsafe.Add(start, 118792))
	*(*uint64)(unsafe.Add(start, t2)) = t0
	if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
		goto l1240
	}
	*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t2)))
	t3 = ^uint64(1099511627775)
	*(*uint64)(unsafe.Add(start, 118816)) = *(*uint64)(unsafe.Add(start, 118816)) | t3
l1240:
	*(*uint64)(unsafe.Add(start, 118792)) = t2 + 8
l1239:
l1223:
	if t4 != t6 {
		goto l1241
	}
	t4 = *(*uint64)(unsafe.Add(start, t7))
	if t4 != 0 {
		goto l1242
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 1
	return
l1242:
	t5 = *(*uint64)(unsafe.Add(unsafe.Add(start, t7), 8))
	t6 = *(*uint64)(unsafe.Add(unsafe.Add(start, t7), 16))
	t7 = t7 - 24
l1241:
	t0 = *(*uint64)(unsafe.Add(start, t4))
	t1 = *(*uint64)(unsafe.Add(start, t5))
	t4 = t4 + 8
	t5 = t5 + 8
	goto l1222
l1221:
	*(*uint64)(unsafe.Add(start, 118896)) = 2
	return
l1220:
	*(*uint64)(unsafe.Add(start, 118896)) = 0
	return
}

func unifyFiniteRoutine(start unsafe.Pointer) {
	var t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, t10, t11 uint64
	t5 = *(*uint64)(unsafe.Add(start, 118880))
	t6 = *(*uint64)(unsafe.Add(start, 118888))
	t8 = 0
	t9 = 0
	t10 = 0
	t11 = uint64(max(int64(*(*uint64)(unsafe.Add(start, 118912))), int64(*(*uint64)(unsafe.Add(start, 118920)))))
	t7 = 32768
	*(*uint64)(unsafe.Add(start, t11)) = 0
l1247:
	if t5&7 != 0 {
		goto l1251
	}
l1252:
	t0 = *(*uint64)(unsafe.Add(start, t5))
	if t0 == t5 {
		goto l1249
	}
	t5 = t0
	if t5&7 == 0 {
		goto l1252
	}
l1251:
	if t6&7 != 0 {
		goto l1254
	}
l1255:
	t0 = *(*uint64)(unsafe.Add(start, t6))
	if t0 != t6 {
		goto l1256
	}
	t1 = t5
	t5 = t6
	t6 = t1
	goto l1250
l1256:
	t6 = t0
	if t6&7 == 0 {
		goto l1255
	}
l1254:
	if t5 == t6 {
		goto l1248
	}
	if t5&7 != 1 {
		goto l1257
	}
	if t6&7 != 1 {
		goto l1245
	}
	t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -1))
	t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t6), -1))
	if t0 != t1 {
		goto l1245
	}
	t0 = uint64(int64(t0) >> (5 & 63))
	t0 = t0 & 134217727
	t0 = uint64(t0) << (3 & 63)
	if int64(t8) >= int64(t10) {
		goto l1258
	}
	t11 = t11 + 24
	*(*uint64)(unsafe.Add(start, t11)) = t8
	*(*uint64)(unsafe.Add(unsafe.Add(start, t11), 8)) = t9
	*(*uint64)(unsafe.Add(unsafe.Add(start, t11), 16)) = t10
l1258:
	t8 = t5 + 7
	t9 = t6 + 7
	t10 = t8 + t0
	t7 = t7 - t0
	if int64(t7) < 0 {
		goto l1246
	}
	goto l1248
l1257:
	if t5&7 != 2 {
		goto l1259
	}
	if t6&7 != 2 {
		goto l1245
	}
	if int64(t8) >= int64(t10) {
		goto l1260
	}
	t11 = t11 + 24
	*(*uint64)(unsafe.Add(start, t11)) = t8
	*(*uint64)(unsafe.Add(unsafe.Add(start, t11), 8)) = t9
	*(*uint64)(unsafe.Add(unsafe.Add(start, t11), 16)) = t10
l1260:
	t8 = t5 - 2
	t9 = t6 - 2
	t10 = t8 + 16
	t7 = t7 - 16
	if int64(t7) < 0 {
		goto l1246
	}
	goto l1248
l1259:
	t0 = t5 & 7
	if uint64(24)>>(t0&63)&1 != 0 {
		goto l1245
	}
	t0 = t5 - t6
	if t0&7 != 0 {
		goto l1245
	}
	if t5&7 != 5 {
		goto l1246
	}
	t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), 3))
	t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t6), 3))
	if t0 != t1 {
		goto l1245
	}
	goto l1248
l1249:
	if t6&7 != 0 {
		goto l1261
	}
l1262:
	t0 = *(*uint64)(unsafe.Add(start, t6))
	if t0 != t6 {
		goto l1263
	}
	if t5 == t6 {
		goto l1248
	}
	t1 = uint64(max(int64(t5), int64(t6)))
	t6 = uint64(min(int64(t5), int64(t6)))
	t5 = t1
	goto l1250
l1263:
	t6 = t0
	if t6&7 == 0 {
		goto l1262
	}
l1261:
l1250:
	t0 = t6 & 7
	if uint64(6)>>(t0&63)&1 == 0 {
		goto l1264
	}
	t0 = t6
	t1 = t11 + 24
	*(*uint64)(unsafe.Add(start, t1)) = 0
l1265:
	if t0&7 != 0 {
		goto l1267
	}
l1268:
	t2 = *(*uint64)(unsafe.Add(start, t0))
	if t2 == t0 {
		goto l1266
	}
	t0 = t2
	if t0&7 == 0 {
		goto l1268
	}
l1267:
l1266:
	if t0 == t5 {
		goto l1245
	}
	if t0&7 != 1 {
		goto l1270
	}
	t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
	t2 = uint64(int64(t2) >> (5 & 63))
	t2 = t2 & 134217727
	t3 = uint64(t2) << (3 & 63)
	t7 = t7 - t3
	if int64(t7) < 0 {
		goto l1246
	}
	t3 = 0
	if int64(t2) <= 0 {
		goto l1271
	}
l1272:
	t4 = uint64(t3) << (3 & 63)
	t4 = t0 + t4
	t1 = t1 + 8
	t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t4), 7))
	*(*uint64)(unsafe.Add(start, t1)) = t4
	t3 = t3 + 1
	if int64(t3) < int64(t2) {
		goto l1272
	}
l1271:
l1270:
	if t0&7 != 2 {
		goto l1273
	}
	t7 = t7 - 16
	if int64(t7) < 0 {
		goto l1246
	}
	t1 = t1 + 8
	t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 6))
	*(*uint64)(unsafe.Add(start, t1)) = t2
	t1 = t1 + 8
	t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -2))
	*(*uint64)(unsafe.Add(start, t1)) = t2
l1273:
	t0 = *(*uint64)(unsafe.Add(start, t1))
	t1 = t1 - 8
	if t0 != 0 {
		goto l1265
	}
l1264:
	*(*uint64)(unsafe.Add(start, t5)) = t6
	if int64(t5) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
		goto l1274
	}
	t0 = *(*uint64)(unsafe.Add(start, 118792))
	*(*uint64)(unsafe.Add(start, t0)) = t5
	if int64(t5) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
		goto l1275
	}
	*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t0)))
	t1 = ^uint64(1099511627775)
	*(*uint64)(unsafe.Add(start, 118816)) = *(*uint64)(unsafe.Add(start, 118816)) | t1
l1275:
	*(*uint64)(unsafe.Add(start, 118792)) = t0 + 8
l1274:
l1248:
	if t8 != t10 {
		goto l1276
	}
	t8 = *(*uint64)(unsafe.Add(start, t11))
	if t8 != 0 {
		goto l1277
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 1
	return
l1277:
	t9 = *(*uint64)(unsafe.Add(unsafe.Add(start, t11), 8))
	t10 = *(*uint64)(unsafe.Add(unsafe.Add(start, t11), 16))
	t11 = t11 - 24
l1276:
	t5 = *(*uint64)(unsafe.Add(start, t8))
	t6 = *(*uint64)(unsafe.Add(start, t9))
	t8 = t8 + 8
	t9 = t9 + 8
	goto l1247
l1246:
	*(*uint64)(unsafe.Add(start, 118896)) = 2
	return
l1245:
	*(*uint64)(unsafe.Add(start, 118896)) = 0
	return
}

func compareRoutine(start unsafe.Pointer) {
	var t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, t10 uint64
	t0 = *(*uint64)(unsafe.Add(start, 118880))
	t1 = *(*uint64)(unsafe.Add(start, 118888))
	t3 = 0
	t4 = 0
	t5 = 0
	t6 = uint64(max(int64(*(*uint64)(unsafe.Add(start, 118912))), int64(*(*uint64)(unsafe.Add(start, 118920)))))
	t7 = 32768
	*(*uint64)(unsafe.Add(start, t6)) = 0
l1282:
	if t0 == t1 {
		goto l1283
	}
	if t0&7 != 0 {
		goto l1286
	}
l1287:
	t2 = *(*uint64)(unsafe.Add(start, t0))
	if t2 == t0 {
		goto l1285
	}
	t0 = t2
	if t0&7 == 0 {
		goto l1287
	}
l1286:
l1285:
	if t1&7 != 0 {
		goto l1290
	}
l1291:
	t2 = *(*uint64)(unsafe.Add(start, t1))
	if t2 == t1 {
		goto l1289
	}
	t1 = t2
	if t1&7 == 0 {
		goto l1291
	}
l1290:
l1289:
	if t0 == t1 {
		goto l1283
	}
	if t0&7 != 1 {
		goto l1293
	}
	if t1&7 != 1 {
		goto l1284
	}
	t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
	t8 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
	if t2 != t8 {
		goto l1284
	}
	t2 = uint64(int64(t2) >> (5 & 63))
	t2 = t2 & 134217727
	t2 = uint64(t2) << (3 & 63)
	if int64(t3) >= int64(t5) {
		goto l1294
	}
	t6 = t6 + 24
	*(*uint64)(unsafe.Add(start, t6)) = t3
	*(*uint64)(unsafe.Add(unsafe.Add(start, t6), 8)) = t4
	*(*uint64)(unsafe.Add(unsafe.Add(start, t6), 16)) = t5
l1294:
	t3 = t0 + 7
	t4 = t1 + 7
	t5 = t3 + t2
	t7 = t7 - t2
	if int64(t7) < 0 {
		goto l1281
	}
	goto l1283
l1293:
	if t0&7 != 2 {
		goto l1295
	}
	if t1&7 != 2 {
		goto l1284
	}
	if int64(t3) >= int64(t5) {
		goto l1296
	}
	t6 = t6 + 24
	*(*uint64)(unsafe.Add(start, t6)) = t3
	*(*uint64)(unsafe.Add(unsafe.Add(start, t6), 8)) = t4
	*(*uint64)(unsafe.Add(unsafe.Add(start, t6), 16)) = t5
l1296:
	t3 = t0 - 2
	t4 = t1 - 2
	t5 = t3 + 16
	t7 = t7 - 16
	if int64(t7) < 0 {
		goto l1281
	}
	goto l1283
l1295:
l1284:
	if t0&7 != 0 {
		goto l1297
	}
	if t1&7 != 0 {
		goto l1298
	}
	if int64(t0) >= int64(t1) {
		goto l1299
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 9
	return
l1299:
	if int64(t0) <= int64(t1) {
		goto l1300
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 12
	return
l1300:
l1298:
	*(*uint64)(unsafe.Add(start, 118896)) = 9
	return
l1297:
	if t1&7 != 0 {
		goto l1301
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 12
	return
l1301:
	t2 = t0 & 7
	if uint64(96)>>(t2&63)&1 == 0 {
		goto l1302
	}
	t2 = t1 & 7
	if uint64(96)>>(t2&63)&1 != 0 {
		goto l1281
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 5
	return
l1302:
	t2 = t1 & 7
	if uint64(96)>>(t2&63)&1 == 0 {
		goto l1303
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 5
	return
l1303:
	if t0&7 != 4 {
		goto l1304
	}
	if t1&7 != 4 {
		goto l1305
	}
	if int64(t0) >= int64(t1) {
		goto l1306
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 1
	return
l1306:
	if int64(t0) <= int64(t1) {
		goto l1307
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 4
	return
l1307:
l1305:
	*(*uint64)(unsafe.Add(start, 118896)) = 1
	return
l1304:
	if t1&7 != 4 {
		goto l1308
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 4
	return
l1308:
	if t0&7 != 1 {
		goto l1310
	}
	t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
	goto l1309
l1310:
	if t0&7 != 2 {
		goto l1311
	}
	t0 = 4294967367
l1311:
l1309:
	if t1&7 != 1 {
		goto l1313
	}
	t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
	goto l1312
l1313:
	if t1&7 != 2 {
		goto l1314
	}
	t1 = 4294967367
l1314:
l1312:
	t2 = uint64(int64(t0) >> (5 & 63))
	t2 = t2 & 134217727
	t8 = uint64(int64(t1) >> (5 & 63))
	t8 = t8 & 134217727
	if int64(t2) >= int64(t8) {
		goto l1315
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 1
	return
l1315:
	if int64(t2) <= int64(t8) {
		goto l1316
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 4
	return
l1316:
	t2 = uint64(int64(t0) >> (32 & 63))
	t2 = t2 & 1023
	t2 = uint64(t2) << (4 & 63)
	t8 = *(*uint64)(unsafe.Add(unsafe.Add(start, t2), 131072))
	t9 = uint64(int64(t0) >> (32 & 63))
	t9 = uint64(t9) << (32 & 63)
	t9 = t9 + 3
	if t8 == t9 {
		goto l1317
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 5
	return
l1317:
	t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t2), 131080))
	t8 = uint64(int64(t1) >> (32 & 63))
	t8 = t8 & 1023
	t8 = uint64(t8) << (4 & 63)
	t9 = *(*uint64)(unsafe.Add(unsafe.Add(start, t8), 131072))
	t10 = uint64(int64(t1) >> (32 & 63))
	t10 = uint64(t10) << (32 & 63)
	t10 = t10 + 3
	if t9 == t10 {
		goto l1318
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 5
	return
l1318:
	t8 = *(*uint64)(unsafe.Add(unsafe.Add(start, t8), 131080))
	if int64(t2) >= int64(t8) {
		goto l1319
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 1
	return
l1319:
	if int64(t2) <= int64(t8) {
		goto l1320
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 4
	return
l1320:
	*(*uint64)(unsafe.Add(start, 118896)) = 5
	return
l1283:
	if t3 != t5 {
		goto l1321
	}
	t3 = *(*uint64)(unsafe.Add(start, t6))
	if t3 != 0 {
		goto l1322
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 10
	return
l1322:
	t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t6), 8))
	t5 = *(*uint64)(unsafe.Add(unsafe.Add(start, t6), 16))
	t6 = t6 - 24
l1321:
	t0 = *(*uint64)(unsafe.Add(start, t3))
	t1 = *(*uint64)(unsafe.Add(start, t4))
	t3 = t3 + 8
	t4 = t4 + 8
	goto l1282
l1281:
	*(*uint64)(unsafe.Add(start, 118896)) = 15
	return
}
