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
		t2 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t3 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t6 = *(*uint64)(unsafe.Add(start, t2))
		t4 = 0
		t7 = 0
		if int64(t5) <= 0 {
			goto l314
		}
	l315:
		t0 = uint64(t7) << (3 & 63)
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if t0&7 != 0 {
			goto l317
		}
	l318:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l316
		}
		t0 = t1
		if t0&7 == 0 {
			goto l318
		}
	l317:
	l316:
		t1 = uint64(t7) << (3 & 63)
		*(*uint64)(unsafe.Add(start, t1)) = t0
		if t0&7 == 0 {
			goto l320
		}
		t1 = t3 + 1
		t1 = t7 * t1
		t8 = ^uint64(7046029254386353130)
		t0 = t0 * t8
		t0 = uint64(int64(t0) >> (40 & 63))
		t0 = t0 & t3
		t0 = t1 + t0
		t0 = uint64(t0) << (3 & 63)
		t0 = t2 + t0
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 8))
		t6 = uint64(min(int64(t6), int64(t0)))
		t4 = t4 + 1
	l320:
		t7 = t7 + 1
		if int64(t7) < int64(t5) {
			goto l315
		}
	l314:
		if int64(t6) <= 17179869184 {
			goto l321
		}
		if int64(t4) <= 1 {
			goto l322
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 16)))
		pc = t0
		goto dispatch
	l322:
	l321:
	l323:
		if int64(t6) < 536870912 {
			goto l312
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = t6 & 536870904
		t1 = t0 + t1
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t0 = t0 + t1
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t2 = 0
		if int64(t1) <= 0 {
			goto l325
		}
	l326:
		t3 = uint64(t2) << (3 & 63)
		t3 = *(*uint64)(unsafe.Add(start, t3))
		if t3&7 == 0 {
			goto l327
		}
		t4 = uint64(t2) << (3 & 63)
		t4 = t0 + t4
		t4 = *(*uint64)(unsafe.Add(start, t4))
		if t3 != t4 {
			goto l324
		}
	l327:
		t2 = t2 + 1
		if int64(t2) < int64(t1) {
			goto l326
		}
	l325:
		goto l328
	l324:
		t6 = t6 - 536870904
		goto l323
	l328:
		t0 = uint64(t5) << (3 & 63)
		*(*uint64)(unsafe.Add(start, t0)) = t6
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
	l333:
		if int64(t6) < 536870912 {
			goto l332
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = t6 & 536870904
		t1 = t0 + t1
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t0 = t0 + t1
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t2 = 0
		if int64(t1) <= 0 {
			goto l335
		}
	l336:
		t3 = uint64(t2) << (3 & 63)
		t3 = *(*uint64)(unsafe.Add(start, t3))
		if t3&7 == 0 {
			goto l337
		}
		t4 = uint64(t2) << (3 & 63)
		t4 = t0 + t4
		t4 = *(*uint64)(unsafe.Add(start, t4))
		if t3 != t4 {
			goto l334
		}
	l337:
		t2 = t2 + 1
		if int64(t2) < int64(t1) {
			goto l336
		}
	l335:
		goto l338
	l334:
		t6 = t6 - 536870904
		goto l333
	l338:
		t0 = uint64(t5) << (3 & 63)
		*(*uint64)(unsafe.Add(start, t0)) = t6
		t4 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t0 = uint64(max(int64(cell118912), int64(*(*uint64)(unsafe.Add(start, 118920)))))
		t1 = 0
		t2 = t5 + 1
		if int64(t2) <= 0 {
			goto l339
		}
	l340:
		t2 = uint64(t1) << (3 & 63)
		t2 = t0 + t2
		t3 = uint64(t1) << (3 & 63)
		t3 = *(*uint64)(unsafe.Add(start, t3))
		*(*uint64)(unsafe.Add(start, t2)) = t3
		t1 = t1 + 1
		t2 = t5 + 1
		if int64(t1) < int64(t2) {
			goto l340
		}
	l339:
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
	l332:
		t6 = 0
		if int64(t5) <= 0 {
			goto l341
		}
	l342:
		t0 = uint64(t6) << (3 & 63)
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if t0&7 != 0 {
			goto l343
		}
		t1 = uint64(t6) << (3 & 63)
		t1 = t7 + t1
		t1 = *(*uint64)(unsafe.Add(start, t1))
	l346:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 != t0 {
			goto l347
		}
		*(*uint64)(unsafe.Add(start, t0)) = t1
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l348
		}
		t3 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t3)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l349
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t3)))
		t4 = ^uint64(1099511627775)
		cell118816 = cell118816 | t4
	l349:
		*(*uint64)(unsafe.Add(start, 118792)) = t3 + 8
	l348:
		goto l344
	l347:
		t0 = t2
		if t0&7 == 0 {
			goto l346
		}
		if t0 != t1 {
			goto l330
		}
	l344:
	l343:
		t6 = t6 + 1
		if int64(t6) < int64(t5) {
			goto l342
		}
	l341:
		if int64(cell118816) >= 0 {
			goto l350
		}
		pc = 196616
		goto exit
	l350:
		pc = *(*uint64)(unsafe.Add(start, 118904))
		goto dispatch
	l330:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	case 26: // try
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t5 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = uint64(max(int64(cell118912), int64(*(*uint64)(unsafe.Add(start, 118920)))))
		t2 = 0
		if int64(t0) <= 0 {
			goto l354
		}
	l355:
		t3 = uint64(t2) << (3 & 63)
		t3 = t1 + t3
		t4 = uint64(t2) << (3 & 63)
		t4 = *(*uint64)(unsafe.Add(start, t4))
		*(*uint64)(unsafe.Add(start, t3)) = t4
		t2 = t2 + 1
		if int64(t2) < int64(t0) {
			goto l355
		}
	l354:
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
			goto l358
		}
		t2 = t0 + 1048576
		if int64(t1) > int64(t2) {
			goto l357
		}
	l359:
		t1 = t1 - 8
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2&7 == 0 {
			goto l361
		}
		if t2&7 == 1 {
			goto l362
		}
		*(*uint64)(unsafe.Add(start, 118792)) = t1 + 8
		goto l357
	l362:
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -8))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), -1)) = t3
		t1 = t1 - 16
		goto l360
	l361:
		*(*uint64)(unsafe.Add(start, t2)) = t2
	l360:
		if int64(t1) > int64(t0) {
			goto l359
		}
		*(*uint64)(unsafe.Add(start, 118792)) = t0
	l358:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -40))
		cell118784 = uint64(max(int64(t0), int64(*(*uint64)(unsafe.Add(start, 118808)))))
		cell118912 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -24))
		*(*uint64)(unsafe.Add(start, 118904)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -32))
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(t0) << (3 & 63)
		t1 = t5 - t1
		t2 = 0
		if int64(t0) <= 0 {
			goto l363
		}
	l364:
		t3 = uint64(t2) << (3 & 63)
		t4 = uint64(t2) << (3 & 63)
		t4 = t1 + t4
		t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t4), -56))
		*(*uint64)(unsafe.Add(start, t3)) = t4
		t2 = t2 + 1
		if int64(t2) < int64(t0) {
			goto l364
		}
	l363:
		cell118816 = cell118816 - 1
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t5), -8)) = t0
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		*(*uint64)(unsafe.Add(start, 118928)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -16))
		*(*uint64)(unsafe.Add(start, 118800)) = cell118784
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		pc = t0
		goto dispatch
	l357:
		t0 = pc + 1
		pc = t0
		goto exit
	case 28: // trust
		t5 = *(*uint64)(unsafe.Add(start, 118920))
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -48))
		t1 = *(*uint64)(unsafe.Add(start, 118792))
		if int64(t1) <= int64(t0) {
			goto l368
		}
		t2 = t0 + 1048576
		if int64(t1) > int64(t2) {
			goto l367
		}
	l369:
		t1 = t1 - 8
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2&7 == 0 {
			goto l371
		}
		if t2&7 == 1 {
			goto l372
		}
		*(*uint64)(unsafe.Add(start, 118792)) = t1 + 8
		goto l367
	l372:
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -8))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), -1)) = t3
		t1 = t1 - 16
		goto l370
	l371:
		*(*uint64)(unsafe.Add(start, t2)) = t2
	l370:
		if int64(t1) > int64(t0) {
			goto l369
		}
		*(*uint64)(unsafe.Add(start, 118792)) = t0
	l368:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -40))
		cell118784 = uint64(max(int64(t0), int64(*(*uint64)(unsafe.Add(start, 118808)))))
		cell118912 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -24))
		*(*uint64)(unsafe.Add(start, 118904)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -32))
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(t0) << (3 & 63)
		t1 = t5 - t1
		t2 = 0
		if int64(t0) <= 0 {
			goto l373
		}
	l374:
		t3 = uint64(t2) << (3 & 63)
		t4 = uint64(t2) << (3 & 63)
		t4 = t1 + t4
		t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t4), -56))
		*(*uint64)(unsafe.Add(start, t3)) = t4
		t2 = t2 + 1
		if int64(t2) < int64(t0) {
			goto l374
		}
	l373:
		cell118816 = cell118816 - 1
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -16))
		*(*uint64)(unsafe.Add(start, 118928)) = t0
		*(*uint64)(unsafe.Add(start, 118920)) = t0
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -40))
		*(*uint64)(unsafe.Add(start, 118800)) = uint64(max(int64(t0), int64(*(*uint64)(unsafe.Add(start, 118808)))))
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		pc = t0
		goto dispatch
	l367:
		t0 = pc + 1
		pc = t0
		goto exit
	case 29: // branch
		cell118816 = cell118816 - 1
		if int64(cell118816) < 0 {
			goto l377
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
	l377:
		t0 = pc + 1
		pc = t0
		goto exit
	case 30: // fail
		goto l379
	l379:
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
			goto l383
		}
		*(*uint64)(unsafe.Add(start, 118920)) = t0
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -40))
		*(*uint64)(unsafe.Add(start, 118800)) = uint64(max(int64(t0), int64(*(*uint64)(unsafe.Add(start, 118808)))))
		t0 = pc + 8
		pc = t0
		goto dispatch
	l383:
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
			goto l386
		}
		*(*uint64)(unsafe.Add(start, 118920)) = t0
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -40))
		*(*uint64)(unsafe.Add(start, 118800)) = uint64(max(int64(t0), int64(*(*uint64)(unsafe.Add(start, 118808)))))
		t0 = pc + 8
		pc = t0
		goto dispatch
	l386:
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
			goto l396
		}
	l397:
		t2 = uint64(t1) << (3 & 63)
		t2 = cell118784 + t2
		t3 = uint64(t1) << (2 & 63)
		t3 = pc + t3
		t3 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t3), 16)))
		if t3&7 != 0 {
			goto l399
		}
		t4 = uint64(int64(t3) >> (63 & 63))
		t4 = cell118912 & t4
		t4 = t3 + t4
		t4 = *(*uint64)(unsafe.Add(start, t4))
		*(*uint64)(unsafe.Add(start, t2)) = t4
		goto l398
	l399:
		if t3&7 != 3 {
			goto l401
		}
		t4 = t2
		*(*uint64)(unsafe.Add(start, t2)) = t4
		*(*uint64)(unsafe.Add(unsafe.Add(start, t3), -3)) = t4
		goto l400
	l401:
		t3 = cell118784 + t3
		*(*uint64)(unsafe.Add(start, t2)) = t3
	l400:
	l398:
		t1 = t1 + 1
		if int64(t1) < int64(t0) {
			goto l397
		}
	l396:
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
			goto l407
		}
	l408:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 != t0 {
			goto l409
		}
		*(*uint64)(unsafe.Add(start, t0)) = t1
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l410
		}
		t3 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t3)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l411
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t3)))
		t4 = ^uint64(1099511627775)
		cell118816 = cell118816 | t4
	l411:
		*(*uint64)(unsafe.Add(start, 118792)) = t3 + 8
	l410:
		goto l406
	l409:
		t0 = t2
		if t0&7 == 0 {
			goto l408
		}
	l407:
		if t0 != t1 {
			goto l404
		}
	l406:
		t0 = pc + 12
		pc = t0
		goto dispatch
	l404:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	case 39: // match_list
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if t0&7 == 2 {
			goto l417
		}
		if t0&7 != 0 {
			goto l418
		}
	l419:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l415
		}
		t0 = t1
		if t0&7 == 0 {
			goto l419
		}
	l418:
		if t0&7 != 2 {
			goto l413
		}
	l417:
		t1 = t0
		t2 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -2))
		*(*uint64)(unsafe.Add(start, t2)) = t3
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 6))
		*(*uint64)(unsafe.Add(start, t2)) = t1
		goto l421
	l415:
		*(*int32)(unsafe.Add(code, 16)) = 1
		t1 = cell118784 + 2
		*(*uint64)(unsafe.Add(start, t0)) = t1
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l422
		}
		t1 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l423
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t1)))
		t0 = ^uint64(1099511627775)
		cell118816 = cell118816 | t0
	l423:
		*(*uint64)(unsafe.Add(start, 118792)) = t1 + 8
	l422:
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = cell118784
		*(*uint64)(unsafe.Add(start, cell118784)) = t1
		*(*uint64)(unsafe.Add(start, t0)) = t1
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = cell118784 + 8
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t1
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 16
		goto l416
	l421:
	l416:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l413:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	case 40: // match_list_head
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if t0&7 == 2 {
			goto l429
		}
		if t0&7 != 0 {
			goto l430
		}
	l431:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l427
		}
		t0 = t1
		if t0&7 == 0 {
			goto l431
		}
	l430:
		if t0&7 != 2 {
			goto l425
		}
	l429:
		t6 = t0
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t6), -2))
		t2 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = *(*uint64)(unsafe.Add(start, t2))
		if t2&7 != 0 {
			goto l436
		}
	l437:
		t3 = *(*uint64)(unsafe.Add(start, t2))
		if t3 == t2 {
			goto l435
		}
		t2 = t3
		if t2&7 == 0 {
			goto l437
		}
	l436:
	l435:
		if t1&7 != 0 {
			goto l439
		}
	l440:
		t3 = *(*uint64)(unsafe.Add(start, t1))
		if t3 != t1 {
			goto l441
		}
		if t2&7 == 0 {
			goto l434
		}
		*(*uint64)(unsafe.Add(start, t1)) = t2
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l442
		}
		t4 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t4)) = t1
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l443
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t4)))
		t5 = ^uint64(1099511627775)
		cell118816 = cell118816 | t5
	l443:
		*(*uint64)(unsafe.Add(start, 118792)) = t4 + 8
	l442:
		goto l433
	l441:
		t1 = t3
		if t1&7 == 0 {
			goto l440
		}
	l439:
		if t1 == t2 {
			goto l433
		}
		if t2&7 == 0 {
			goto l444
		}
		t3 = t2 & 7
		if uint64(24)>>(t3&63)&1 != 0 {
			goto l425
		}
		goto l434
	l444:
		*(*uint64)(unsafe.Add(start, t2)) = t1
		if int64(t2) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l445
		}
		t3 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t3)) = t2
		if int64(t2) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l446
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t3)))
		t4 = ^uint64(1099511627775)
		cell118816 = cell118816 | t4
	l446:
		*(*uint64)(unsafe.Add(start, 118792)) = t3 + 8
	l445:
		goto l447
	l434:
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
			goto l425
		}
		if *(*uint64)(unsafe.Add(start, 118896)) == 1 {
			goto l433
		}
		goto l426
	l447:
	l433:
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t6), 6))
		*(*uint64)(unsafe.Add(start, t1)) = t2
		goto l448
	l427:
		*(*int32)(unsafe.Add(code, 16)) = 1
		t1 = cell118784 + 2
		*(*uint64)(unsafe.Add(start, t0)) = t1
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l449
		}
		t1 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l450
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t1)))
		t0 = ^uint64(1099511627775)
		cell118816 = cell118816 | t0
	l450:
		*(*uint64)(unsafe.Add(start, 118792)) = t1 + 8
	l449:
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		*(*uint64)(unsafe.Add(start, cell118784)) = t0
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = cell118784 + 8
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t1
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 16
		goto l428
	l448:
	l428:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l425:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	l426:
		t0 = pc + 1
		pc = t0
		goto exit
	case 41: // match_struct
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t5 = *(*uint64)(unsafe.Add(start, t0))
		if t5&7 == 1 {
			goto l457
		}
		if t5&7 != 0 {
			goto l458
		}
	l459:
		t0 = *(*uint64)(unsafe.Add(start, t5))
		if t0 == t5 {
			goto l455
		}
		t5 = t0
		if t5&7 == 0 {
			goto l459
		}
	l458:
		if t5&7 != 1 {
			goto l453
		}
	l457:
		t6 = t5
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t6), -1))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0 != t1 {
			goto l453
		}
		t7 = uint64(*(*int32)(unsafe.Add(code, 16)))
		t8 = 0
		if int64(t7) <= 0 {
			goto l461
		}
	l462:
		t0 = uint64(t8) << (2 & 63)
		t0 = pc + t0
		t1 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t0), 20)))
		t0 = uint64(t8) << (3 & 63)
		t0 = t6 + t0
		if t1&7 != 3 {
			goto l464
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 7))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t1), -3)) = t2
		goto l463
	l464:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 7))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118912 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t1&7 != 0 {
			goto l468
		}
	l469:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l467
		}
		t1 = t2
		if t1&7 == 0 {
			goto l469
		}
	l468:
	l467:
		if t0&7 != 0 {
			goto l471
		}
	l472:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 != t0 {
			goto l473
		}
		if t1&7 == 0 {
			goto l466
		}
		*(*uint64)(unsafe.Add(start, t0)) = t1
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l474
		}
		t3 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t3)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l475
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t3)))
		t4 = ^uint64(1099511627775)
		cell118816 = cell118816 | t4
	l475:
		*(*uint64)(unsafe.Add(start, 118792)) = t3 + 8
	l474:
		goto l465
	l473:
		t0 = t2
		if t0&7 == 0 {
			goto l472
		}
	l471:
		if t0 == t1 {
			goto l465
		}
		if t1&7 == 0 {
			goto l476
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l453
		}
		goto l466
	l476:
		*(*uint64)(unsafe.Add(start, t1)) = t0
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l477
		}
		t2 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t2)) = t1
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l478
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t2)))
		t3 = ^uint64(1099511627775)
		cell118816 = cell118816 | t3
	l478:
		*(*uint64)(unsafe.Add(start, 118792)) = t2 + 8
	l477:
		goto l479
	l466:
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
			goto l453
		}
		if *(*uint64)(unsafe.Add(start, 118896)) == 1 {
			goto l465
		}
		*(*uint64)(unsafe.Add(start, 118856)) = t6
		goto l454
	l479:
	l465:
	l463:
		t8 = t8 + 1
		if int64(t8) < int64(t7) {
			goto l462
		}
	l461:
		goto l480
	l455:
		*(*int32)(unsafe.Add(code, 12)) = 1
		t0 = cell118784 + 1
		*(*uint64)(unsafe.Add(start, t5)) = t0
		if int64(t5) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l481
		}
		t0 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t0)) = t5
		if int64(t5) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l482
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t0)))
		t1 = ^uint64(1099511627775)
		cell118816 = cell118816 | t1
	l482:
		*(*uint64)(unsafe.Add(start, 118792)) = t0 + 8
	l481:
		t0 = uint64(*(*int32)(unsafe.Add(code, 16)))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = *(*uint64)(unsafe.Add(start, t1))
		*(*uint64)(unsafe.Add(start, cell118784)) = t1
		t1 = 0
		if int64(t0) <= 0 {
			goto l483
		}
	l484:
		t2 = uint64(t1) << (3 & 63)
		t2 = cell118784 + t2
		t3 = uint64(t1) << (2 & 63)
		t3 = pc + t3
		t3 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t3), 20)))
		if t3&7 != 0 {
			goto l486
		}
		t4 = uint64(int64(t3) >> (63 & 63))
		t4 = cell118912 & t4
		t4 = t3 + t4
		t4 = *(*uint64)(unsafe.Add(start, t4))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 8)) = t4
		goto l485
	l486:
		if t3&7 != 3 {
			goto l488
		}
		t4 = t2 + 8
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 8)) = t4
		*(*uint64)(unsafe.Add(unsafe.Add(start, t3), -3)) = t4
		goto l487
	l488:
		t3 = cell118784 + t3
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 8)) = t3
	l487:
	l485:
		t1 = t1 + 1
		if int64(t1) < int64(t0) {
			goto l484
		}
	l483:
		t0 = uint64(t0) << (3 & 63)
		t0 = cell118784 + t0
		cell118784 = t0 + 8
		goto l456
	l480:
	l456:
		t0 = uint64(*(*int32)(unsafe.Add(code, 16)))
		t0 = uint64(t0) << (2 & 63)
		t0 = pc + t0
		t0 = t0 + 20
		pc = t0
		goto dispatch
	l453:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	l454:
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
			goto l496
		}
	l497:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l495
		}
		t1 = t2
		if t1&7 == 0 {
			goto l497
		}
	l496:
	l495:
		if t0&7 != 0 {
			goto l499
		}
	l500:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 != t0 {
			goto l501
		}
		if t1&7 == 0 {
			goto l494
		}
		*(*uint64)(unsafe.Add(start, t0)) = t1
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l502
		}
		t3 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t3)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l503
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t3)))
		t4 = ^uint64(1099511627775)
		cell118816 = cell118816 | t4
	l503:
		*(*uint64)(unsafe.Add(start, 118792)) = t3 + 8
	l502:
		goto l493
	l501:
		t0 = t2
		if t0&7 == 0 {
			goto l500
		}
	l499:
		if t0 == t1 {
			goto l493
		}
		if t1&7 == 0 {
			goto l504
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l491
		}
		goto l494
	l504:
		*(*uint64)(unsafe.Add(start, t1)) = t0
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l505
		}
		t2 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t2)) = t1
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l506
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t2)))
		t3 = ^uint64(1099511627775)
		cell118816 = cell118816 | t3
	l506:
		*(*uint64)(unsafe.Add(start, 118792)) = t2 + 8
	l505:
		goto l507
	l494:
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
			goto l491
		}
		if *(*uint64)(unsafe.Add(start, 118896)) == 1 {
			goto l493
		}
		goto l492
	l507:
	l493:
		t0 = pc + 12
		pc = t0
		goto dispatch
	l491:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	l492:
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
			goto l512
		}
		if t0&7 != 0 {
			goto l513
		}
	l514:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l511
		}
		t0 = t2
		if t0&7 == 0 {
			goto l514
		}
	l513:
		if t0&7 != 4 {
			goto l511
		}
	l512:
		if t1&7 == 1 {
			goto l516
		}
		if t1&7 != 0 {
			goto l517
		}
	l518:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l511
		}
		t1 = t2
		if t1&7 == 0 {
			goto l518
		}
	l517:
		if t1&7 != 1 {
			goto l511
		}
	l516:
		t0 = uint64(int64(t0) >> (3 & 63))
		if int64(t0) < 1 {
			goto l511
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
		t2 = uint64(int64(t2) >> (5 & 63))
		t2 = t2 & 134217727
		if int64(t0) > int64(t2) {
			goto l510
		}
		t0 = uint64(t0) << (3 & 63)
		t0 = t1 + t0
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l510:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	l511:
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
			goto l525
		}
	l526:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l524
		}
		t0 = t1
		if t0&7 == 0 {
			goto l526
		}
	l525:
	l524:
		if t0&7 != 1 {
			goto l529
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
		goto l528
	l529:
		t1 = t0 & 7
		if uint64(24)>>(t1&63)&1 == 0 {
			goto l523
		}
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		*(*uint64)(unsafe.Add(start, t0)) = 4
	l528:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l523:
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
			goto l534
		}
	l535:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l533
		}
		t0 = t2
		if t0&7 == 0 {
			goto l535
		}
	l534:
	l533:
		if t1&7 != 0 {
			goto l538
		}
	l539:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l537
		}
		t1 = t2
		if t1&7 == 0 {
			goto l539
		}
	l538:
	l537:
		if t0 == t1 {
			goto l542
		}
		if t0&7 != 4 {
			goto l545
		}
		if t1&7 != 4 {
			goto l546
		}
		if int64(t0) < int64(t1) {
			goto l541
		}
		goto l543
	l546:
	l545:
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
			goto l541
		}
		if t0 == 4 {
			goto l543
		}
		if t0 != 2 {
			goto l532
		}
	l542:
		t0 = uint64(*(*int32)(unsafe.Add(code, 20)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		goto l544
	l543:
		t0 = uint64(*(*int32)(unsafe.Add(code, 24)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		goto l544
	l541:
		t0 = uint64(*(*int32)(unsafe.Add(code, 16)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		goto l544
	l544:
		t0 = pc + 28
		pc = t0
		goto dispatch
	l532:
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
			goto l551
		}
	l552:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l550
		}
		t0 = t1
		if t0&7 == 0 {
			goto l552
		}
	l551:
	l550:
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = t1 & 63
		t2 = t0 & 7
		if uint64(t1)>>(t2&63)&1 != 0 {
			goto l554
		}
		if t0&7 == 6 {
			goto l549
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l554:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l549:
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
			goto l559
		}
	l560:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l558
		}
		t0 = t2
		if t0&7 == 0 {
			goto l560
		}
	l559:
	l558:
		if t1&7 != 0 {
			goto l563
		}
	l564:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l562
		}
		t1 = t2
		if t1&7 == 0 {
			goto l564
		}
	l563:
	l562:
		if t0 == t1 {
			goto l566
		}
		if t0&7 == 0 {
			goto l557
		}
		if t1&7 == 0 {
			goto l557
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l567
		}
		t2 = t0 & 7
		if uint64(25)>>(t2&63)&1 != 0 {
			goto l567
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
			goto l557
		}
	l567:
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l566:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l557:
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
			goto l572
		}
	l573:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l571
		}
		t0 = t2
		if t0&7 == 0 {
			goto l573
		}
	l572:
	l571:
		if t1&7 != 0 {
			goto l576
		}
	l577:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l575
		}
		t1 = t2
		if t1&7 == 0 {
			goto l577
		}
	l576:
	l575:
		if t0 != t1 {
			goto l579
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l579:
		if t0&7 == 0 {
			goto l570
		}
		if t1&7 == 0 {
			goto l570
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l580
		}
		t2 = t0 & 7
		if uint64(25)>>(t2&63)&1 != 0 {
			goto l580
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
			goto l570
		}
	l580:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l570:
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
			goto l585
		}
	l586:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l584
		}
		t0 = t2
		if t0&7 == 0 {
			goto l586
		}
	l585:
	l584:
		if t1&7 != 0 {
			goto l589
		}
	l590:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l588
		}
		t1 = t2
		if t1&7 == 0 {
			goto l590
		}
	l589:
	l588:
		if t0 == t1 {
			goto l592
		}
		if t0&7 != 4 {
			goto l594
		}
		if t1&7 == 4 {
			goto l592
		}
	l594:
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
			goto l596
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l596:
		t2 = *(*uint64)(unsafe.Add(start, 118896)) & 6
		if t2 != 0 {
			goto l583
		}
		goto l593
	l592:
		if int64(t0) < int64(t1) {
			goto l597
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l597:
	l593:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l583:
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
			goto l602
		}
	l603:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l601
		}
		t0 = t2
		if t0&7 == 0 {
			goto l603
		}
	l602:
	l601:
		if t1&7 != 0 {
			goto l606
		}
	l607:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l605
		}
		t1 = t2
		if t1&7 == 0 {
			goto l607
		}
	l606:
	l605:
		if t0 == t1 {
			goto l609
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l609
		}
		t2 = t0 & 7
		if uint64(25)>>(t2&63)&1 != 0 {
			goto l609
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
			goto l611
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l611:
		t2 = *(*uint64)(unsafe.Add(start, 118896)) & 5
		if t2 != 0 {
			goto l600
		}
		goto l610
	l609:
		if t0 == t1 {
			goto l612
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l612:
	l610:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l600:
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
			goto l617
		}
	l618:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l616
		}
		t0 = t2
		if t0&7 == 0 {
			goto l618
		}
	l617:
	l616:
		if t1&7 != 0 {
			goto l621
		}
	l622:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l620
		}
		t1 = t2
		if t1&7 == 0 {
			goto l622
		}
	l621:
	l620:
		if t0 == t1 {
			goto l624
		}
		if t0&7 != 4 {
			goto l626
		}
		if t1&7 == 4 {
			goto l624
		}
	l626:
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
			goto l628
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l628:
		t2 = *(*uint64)(unsafe.Add(start, 118896)) & 4
		if t2 != 0 {
			goto l615
		}
		goto l625
	l624:
		if int64(t0) <= int64(t1) {
			goto l629
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l629:
	l625:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l615:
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
			goto l634
		}
	l635:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l633
		}
		t0 = t2
		if t0&7 == 0 {
			goto l635
		}
	l634:
	l633:
		if t1&7 != 0 {
			goto l638
		}
	l639:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l637
		}
		t1 = t2
		if t1&7 == 0 {
			goto l639
		}
	l638:
	l637:
		if t0 == t1 {
			goto l641
		}
		if t0&7 != 4 {
			goto l643
		}
		if t1&7 == 4 {
			goto l641
		}
	l643:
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
			goto l645
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l645:
		t2 = *(*uint64)(unsafe.Add(start, 118896)) & 3
		if t2 != 0 {
			goto l632
		}
		goto l642
	l641:
		if int64(t0) > int64(t1) {
			goto l646
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l646:
	l642:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l632:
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
			goto l651
		}
	l652:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l650
		}
		t0 = t2
		if t0&7 == 0 {
			goto l652
		}
	l651:
	l650:
		if t1&7 != 0 {
			goto l655
		}
	l656:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l654
		}
		t1 = t2
		if t1&7 == 0 {
			goto l656
		}
	l655:
	l654:
		if t0 == t1 {
			goto l658
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l658
		}
		t2 = t0 & 7
		if uint64(25)>>(t2&63)&1 != 0 {
			goto l658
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
			goto l660
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l660:
		t2 = *(*uint64)(unsafe.Add(start, 118896)) & 2
		if t2 != 0 {
			goto l649
		}
		goto l659
	l658:
		if t0 != t1 {
			goto l661
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l661:
	l659:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l649:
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
			goto l666
		}
	l667:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l665
		}
		t0 = t2
		if t0&7 == 0 {
			goto l667
		}
	l666:
	l665:
		if t1&7 != 0 {
			goto l670
		}
	l671:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l669
		}
		t1 = t2
		if t1&7 == 0 {
			goto l671
		}
	l670:
	l669:
		if t0 == t1 {
			goto l673
		}
		if t0&7 != 4 {
			goto l675
		}
		if t1&7 == 4 {
			goto l673
		}
	l675:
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
			goto l677
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l677:
		t2 = *(*uint64)(unsafe.Add(start, 118896)) & 1
		if t2 != 0 {
			goto l664
		}
		goto l674
	l673:
		if int64(t0) >= int64(t1) {
			goto l678
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l678:
	l674:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l664:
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
			goto l683
		}
		if t0&7 == 4 {
			goto l684
		}
		if t0&7 != 0 {
			goto l685
		}
	l686:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l681
		}
		t0 = t2
		if t0&7 == 0 {
			goto l686
		}
	l685:
		if t0&7 != 4 {
			goto l681
		}
	l684:
		if t1&7 == 4 {
			goto l688
		}
		if t1&7 != 0 {
			goto l689
		}
	l690:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l681
		}
		t1 = t2
		if t1&7 == 0 {
			goto l690
		}
	l689:
		if t1&7 != 4 {
			goto l681
		}
	l688:
		if int64(t0) < int64(t1) {
			goto l692
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l692:
		goto l682
	l683:
		if t0&7 != 5 {
			goto l694
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l693
	l694:
		if t0&7 != 0 {
			goto l696
		}
	l697:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l695
		}
		t0 = t2
		if t0&7 == 0 {
			goto l697
		}
	l696:
	l695:
		if t1&7 != 0 {
			goto l700
		}
	l701:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l699
		}
		t1 = t2
		if t1&7 == 0 {
			goto l701
		}
	l700:
	l699:
		if t0&7 != 4 {
			goto l703
		}
		if t1&7 != 4 {
			goto l704
		}
		if int64(t0) < int64(t1) {
			goto l705
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l705:
		t2 = pc + 20
		pc = t2
		goto dispatch
	l704:
	l703:
		if t0&7 == 5 {
			goto l707
		}
		if t0&7 != 0 {
			goto l709
		}
	l710:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l708
		}
		t0 = t2
		if t0&7 == 0 {
			goto l710
		}
	l709:
	l708:
		if t0&7 == 5 {
			goto l712
		}
		if t0&7 != 4 {
			goto l681
		}
		if int64(t0) > 72057594037927936 {
			goto l681
		}
		if int64(t0) < -72057594037927936 {
			goto l681
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l706
	l712:
	l707:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l706:
		t3 = t2
	l693:
		if t1&7 == 5 {
			goto l714
		}
		if t1&7 != 0 {
			goto l716
		}
	l717:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l715
		}
		t1 = t0
		if t1&7 == 0 {
			goto l717
		}
	l716:
	l715:
		if t1&7 == 5 {
			goto l719
		}
		if t1&7 != 4 {
			goto l681
		}
		if int64(t1) > 72057594037927936 {
			goto l681
		}
		if int64(t1) < -72057594037927936 {
			goto l681
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l713
	l719:
	l714:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l713:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l681
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if int64(t0) < 0 {
			goto l720
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l720:
	l682:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l681:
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
			goto l725
		}
		if t0&7 == 4 {
			goto l726
		}
		if t0&7 != 0 {
			goto l727
		}
	l728:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l723
		}
		t0 = t2
		if t0&7 == 0 {
			goto l728
		}
	l727:
		if t0&7 != 4 {
			goto l723
		}
	l726:
		if t1&7 == 4 {
			goto l730
		}
		if t1&7 != 0 {
			goto l731
		}
	l732:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l723
		}
		t1 = t2
		if t1&7 == 0 {
			goto l732
		}
	l731:
		if t1&7 != 4 {
			goto l723
		}
	l730:
		if t0 == t1 {
			goto l734
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l734:
		goto l724
	l725:
		if t0&7 != 5 {
			goto l736
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l735
	l736:
		if t0&7 != 0 {
			goto l738
		}
	l739:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l737
		}
		t0 = t2
		if t0&7 == 0 {
			goto l739
		}
	l738:
	l737:
		if t1&7 != 0 {
			goto l742
		}
	l743:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l741
		}
		t1 = t2
		if t1&7 == 0 {
			goto l743
		}
	l742:
	l741:
		if t0&7 != 4 {
			goto l745
		}
		if t1&7 != 4 {
			goto l746
		}
		if t0 == t1 {
			goto l747
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l747:
		t2 = pc + 20
		pc = t2
		goto dispatch
	l746:
	l745:
		if t0&7 == 5 {
			goto l749
		}
		if t0&7 != 0 {
			goto l751
		}
	l752:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l750
		}
		t0 = t2
		if t0&7 == 0 {
			goto l752
		}
	l751:
	l750:
		if t0&7 == 5 {
			goto l754
		}
		if t0&7 != 4 {
			goto l723
		}
		if int64(t0) > 72057594037927936 {
			goto l723
		}
		if int64(t0) < -72057594037927936 {
			goto l723
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l748
	l754:
	l749:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l748:
		t3 = t2
	l735:
		if t1&7 == 5 {
			goto l756
		}
		if t1&7 != 0 {
			goto l758
		}
	l759:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l757
		}
		t1 = t0
		if t1&7 == 0 {
			goto l759
		}
	l758:
	l757:
		if t1&7 == 5 {
			goto l761
		}
		if t1&7 != 4 {
			goto l723
		}
		if int64(t1) > 72057594037927936 {
			goto l723
		}
		if int64(t1) < -72057594037927936 {
			goto l723
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l755
	l761:
	l756:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l755:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l723
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if t0 == 0 {
			goto l762
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l762:
	l724:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l723:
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
			goto l767
		}
		if t0&7 == 4 {
			goto l768
		}
		if t0&7 != 0 {
			goto l769
		}
	l770:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l765
		}
		t0 = t2
		if t0&7 == 0 {
			goto l770
		}
	l769:
		if t0&7 != 4 {
			goto l765
		}
	l768:
		if t1&7 == 4 {
			goto l772
		}
		if t1&7 != 0 {
			goto l773
		}
	l774:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l765
		}
		t1 = t2
		if t1&7 == 0 {
			goto l774
		}
	l773:
		if t1&7 != 4 {
			goto l765
		}
	l772:
		if int64(t0) <= int64(t1) {
			goto l776
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l776:
		goto l766
	l767:
		if t0&7 != 5 {
			goto l778
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l777
	l778:
		if t0&7 != 0 {
			goto l780
		}
	l781:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l779
		}
		t0 = t2
		if t0&7 == 0 {
			goto l781
		}
	l780:
	l779:
		if t1&7 != 0 {
			goto l784
		}
	l785:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l783
		}
		t1 = t2
		if t1&7 == 0 {
			goto l785
		}
	l784:
	l783:
		if t0&7 != 4 {
			goto l787
		}
		if t1&7 != 4 {
			goto l788
		}
		if int64(t0) <= int64(t1) {
			goto l789
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l789:
		t2 = pc + 20
		pc = t2
		goto dispatch
	l788:
	l787:
		if t0&7 == 5 {
			goto l791
		}
		if t0&7 != 0 {
			goto l793
		}
	l794:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l792
		}
		t0 = t2
		if t0&7 == 0 {
			goto l794
		}
	l793:
	l792:
		if t0&7 == 5 {
			goto l796
		}
		if t0&7 != 4 {
			goto l765
		}
		if int64(t0) > 72057594037927936 {
			goto l765
		}
		if int64(t0) < -72057594037927936 {
			goto l765
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l790
	l796:
	l791:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l790:
		t3 = t2
	l777:
		if t1&7 == 5 {
			goto l798
		}
		if t1&7 != 0 {
			goto l800
		}
	l801:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l799
		}
		t1 = t0
		if t1&7 == 0 {
			goto l801
		}
	l800:
	l799:
		if t1&7 == 5 {
			goto l803
		}
		if t1&7 != 4 {
			goto l765
		}
		if int64(t1) > 72057594037927936 {
			goto l765
		}
		if int64(t1) < -72057594037927936 {
			goto l765
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l797
	l803:
	l798:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l797:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l765
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if int64(t0) <= 0 {
			goto l804
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l804:
	l766:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l765:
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
			goto l809
		}
		if t0&7 == 4 {
			goto l810
		}
		if t0&7 != 0 {
			goto l811
		}
	l812:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l807
		}
		t0 = t2
		if t0&7 == 0 {
			goto l812
		}
	l811:
		if t0&7 != 4 {
			goto l807
		}
	l810:
		if t1&7 == 4 {
			goto l814
		}
		if t1&7 != 0 {
			goto l815
		}
	l816:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l807
		}
		t1 = t2
		if t1&7 == 0 {
			goto l816
		}
	l815:
		if t1&7 != 4 {
			goto l807
		}
	l814:
		if int64(t0) > int64(t1) {
			goto l818
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l818:
		goto l808
	l809:
		if t0&7 != 5 {
			goto l820
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l819
	l820:
		if t0&7 != 0 {
			goto l822
		}
	l823:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l821
		}
		t0 = t2
		if t0&7 == 0 {
			goto l823
		}
	l822:
	l821:
		if t1&7 != 0 {
			goto l826
		}
	l827:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l825
		}
		t1 = t2
		if t1&7 == 0 {
			goto l827
		}
	l826:
	l825:
		if t0&7 != 4 {
			goto l829
		}
		if t1&7 != 4 {
			goto l830
		}
		if int64(t0) > int64(t1) {
			goto l831
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l831:
		t2 = pc + 20
		pc = t2
		goto dispatch
	l830:
	l829:
		if t0&7 == 5 {
			goto l833
		}
		if t0&7 != 0 {
			goto l835
		}
	l836:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l834
		}
		t0 = t2
		if t0&7 == 0 {
			goto l836
		}
	l835:
	l834:
		if t0&7 == 5 {
			goto l838
		}
		if t0&7 != 4 {
			goto l807
		}
		if int64(t0) > 72057594037927936 {
			goto l807
		}
		if int64(t0) < -72057594037927936 {
			goto l807
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l832
	l838:
	l833:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l832:
		t3 = t2
	l819:
		if t1&7 == 5 {
			goto l840
		}
		if t1&7 != 0 {
			goto l842
		}
	l843:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l841
		}
		t1 = t0
		if t1&7 == 0 {
			goto l843
		}
	l842:
	l841:
		if t1&7 == 5 {
			goto l845
		}
		if t1&7 != 4 {
			goto l807
		}
		if int64(t1) > 72057594037927936 {
			goto l807
		}
		if int64(t1) < -72057594037927936 {
			goto l807
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l839
	l845:
	l840:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l839:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l807
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if int64(t0) > 0 {
			goto l846
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l846:
	l808:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l807:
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
			goto l851
		}
		if t0&7 == 4 {
			goto l852
		}
		if t0&7 != 0 {
			goto l853
		}
	l854:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l849
		}
		t0 = t2
		if t0&7 == 0 {
			goto l854
		}
	l853:
		if t0&7 != 4 {
			goto l849
		}
	l852:
		if t1&7 == 4 {
			goto l856
		}
		if t1&7 != 0 {
			goto l857
		}
	l858:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l849
		}
		t1 = t2
		if t1&7 == 0 {
			goto l858
		}
	l857:
		if t1&7 != 4 {
			goto l849
		}
	l856:
		if t0 != t1 {
			goto l860
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l860:
		goto l850
	l851:
		if t0&7 != 5 {
			goto l862
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l861
	l862:
		if t0&7 != 0 {
			goto l864
		}
	l865:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l863
		}
		t0 = t2
		if t0&7 == 0 {
			goto l865
		}
	l864:
	l863:
		if t1&7 != 0 {
			goto l868
		}
	l869:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l867
		}
		t1 = t2
		if t1&7 == 0 {
			goto l869
		}
	l868:
	l867:
		if t0&7 != 4 {
			goto l871
		}
		if t1&7 != 4 {
			goto l872
		}
		if t0 != t1 {
			goto l873
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l873:
		t2 = pc + 20
		pc = t2
		goto dispatch
	l872:
	l871:
		if t0&7 == 5 {
			goto l875
		}
		if t0&7 != 0 {
			goto l877
		}
	l878:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l876
		}
		t0 = t2
		if t0&7 == 0 {
			goto l878
		}
	l877:
	l876:
		if t0&7 == 5 {
			goto l880
		}
		if t0&7 != 4 {
			goto l849
		}
		if int64(t0) > 72057594037927936 {
			goto l849
		}
		if int64(t0) < -72057594037927936 {
			goto l849
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l874
	l880:
	l875:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l874:
		t3 = t2
	l861:
		if t1&7 == 5 {
			goto l882
		}
		if t1&7 != 0 {
			goto l884
		}
	l885:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l883
		}
		t1 = t0
		if t1&7 == 0 {
			goto l885
		}
	l884:
	l883:
		if t1&7 == 5 {
			goto l887
		}
		if t1&7 != 4 {
			goto l849
		}
		if int64(t1) > 72057594037927936 {
			goto l849
		}
		if int64(t1) < -72057594037927936 {
			goto l849
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l881
	l887:
	l882:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l881:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l849
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if t0 != 0 {
			goto l888
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l888:
	l850:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l849:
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
			goto l893
		}
		if t0&7 == 4 {
			goto l894
		}
		if t0&7 != 0 {
			goto l895
		}
	l896:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l891
		}
		t0 = t2
		if t0&7 == 0 {
			goto l896
		}
	l895:
		if t0&7 != 4 {
			goto l891
		}
	l894:
		if t1&7 == 4 {
			goto l898
		}
		if t1&7 != 0 {
			goto l899
		}
	l900:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l891
		}
		t1 = t2
		if t1&7 == 0 {
			goto l900
		}
	l899:
		if t1&7 != 4 {
			goto l891
		}
	l898:
		if int64(t0) >= int64(t1) {
			goto l902
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l902:
		goto l892
	l893:
		if t0&7 != 5 {
			goto l904
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l903
	l904:
		if t0&7 != 0 {
			goto l906
		}
	l907:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l905
		}
		t0 = t2
		if t0&7 == 0 {
			goto l907
		}
	l906:
	l905:
		if t1&7 != 0 {
			goto l910
		}
	l911:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l909
		}
		t1 = t2
		if t1&7 == 0 {
			goto l911
		}
	l910:
	l909:
		if t0&7 != 4 {
			goto l913
		}
		if t1&7 != 4 {
			goto l914
		}
		if int64(t0) >= int64(t1) {
			goto l915
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l915:
		t2 = pc + 20
		pc = t2
		goto dispatch
	l914:
	l913:
		if t0&7 == 5 {
			goto l917
		}
		if t0&7 != 0 {
			goto l919
		}
	l920:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l918
		}
		t0 = t2
		if t0&7 == 0 {
			goto l920
		}
	l919:
	l918:
		if t0&7 == 5 {
			goto l922
		}
		if t0&7 != 4 {
			goto l891
		}
		if int64(t0) > 72057594037927936 {
			goto l891
		}
		if int64(t0) < -72057594037927936 {
			goto l891
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l916
	l922:
	l917:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l916:
		t3 = t2
	l903:
		if t1&7 == 5 {
			goto l924
		}
		if t1&7 != 0 {
			goto l926
		}
	l927:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l925
		}
		t1 = t0
		if t1&7 == 0 {
			goto l927
		}
	l926:
	l925:
		if t1&7 == 5 {
			goto l929
		}
		if t1&7 != 4 {
			goto l891
		}
		if int64(t1) > 72057594037927936 {
			goto l891
		}
		if int64(t1) < -72057594037927936 {
			goto l891
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l923
	l929:
	l924:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l923:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l891
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if int64(t0) >= 0 {
			goto l930
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l930:
	l892:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l891:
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
			goto l934
		}
		if t0&7 != 0 {
			goto l935
		}
	l936:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l933
		}
		t0 = t1
		if t0&7 == 0 {
			goto l936
		}
	l935:
		if t0&7 != 4 {
			goto l933
		}
	l934:
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 12
		pc = t0
		goto dispatch
	l933:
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
			goto l942
		}
		if t0&7 == 4 {
			goto l943
		}
		if t0&7 != 0 {
			goto l944
		}
	l945:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l940
		}
		t0 = t2
		if t0&7 == 0 {
			goto l945
		}
	l944:
		if t0&7 != 4 {
			goto l940
		}
	l943:
		if t1&7 == 4 {
			goto l947
		}
		if t1&7 != 0 {
			goto l948
		}
	l949:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l940
		}
		t1 = t2
		if t1&7 == 0 {
			goto l949
		}
	l948:
		if t1&7 != 4 {
			goto l940
		}
	l947:
		t2 = t1 - 4
		if int64((t0^(t0+t2))&(t2^(t0+t2))) < 0 {
			goto l940
		}
		t2 = t0 + t2
		t3 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t3)) = t2
		goto l941
	l942:
		if t0&7 != 5 {
			goto l952
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l951
	l952:
		if t0&7 != 0 {
			goto l954
		}
	l955:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l953
		}
		t0 = t2
		if t0&7 == 0 {
			goto l955
		}
	l954:
	l953:
		if t1&7 != 0 {
			goto l958
		}
	l959:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l957
		}
		t1 = t2
		if t1&7 == 0 {
			goto l959
		}
	l958:
	l957:
		if t0&7 != 4 {
			goto l961
		}
		if t1&7 != 4 {
			goto l962
		}
		t2 = t1 - 4
		if int64((t0^(t0+t2))&(t2^(t0+t2))) < 0 {
			goto l940
		}
		t2 = t0 + t2
		t4 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t4)) = t2
		t2 = pc + 20
		pc = t2
		goto dispatch
	l962:
	l961:
		if t0&7 == 5 {
			goto l964
		}
		if t0&7 != 0 {
			goto l966
		}
	l967:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l965
		}
		t0 = t2
		if t0&7 == 0 {
			goto l967
		}
	l966:
	l965:
		if t0&7 == 5 {
			goto l969
		}
		if t0&7 != 4 {
			goto l940
		}
		if int64(t0) > 72057594037927936 {
			goto l940
		}
		if int64(t0) < -72057594037927936 {
			goto l940
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l963
	l969:
	l964:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l963:
		t3 = t2
	l951:
		if t1&7 == 5 {
			goto l971
		}
		if t1&7 != 0 {
			goto l973
		}
	l974:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l972
		}
		t1 = t0
		if t1&7 == 0 {
			goto l974
		}
	l973:
	l972:
		if t1&7 == 5 {
			goto l976
		}
		if t1&7 != 4 {
			goto l940
		}
		if int64(t1) > 72057594037927936 {
			goto l940
		}
		if int64(t1) < -72057594037927936 {
			goto l940
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l970
	l976:
	l971:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l970:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) + math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l940
		}
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t0
		*(*uint64)(unsafe.Add(start, cell118784)) = 2063
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = cell118784 + 5
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 16
	l941:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l940:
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
			goto l981
		}
		if t0&7 == 4 {
			goto l982
		}
		if t0&7 != 0 {
			goto l983
		}
	l984:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l979
		}
		t0 = t2
		if t0&7 == 0 {
			goto l984
		}
	l983:
		if t0&7 != 4 {
			goto l979
		}
	l982:
		if t1&7 == 4 {
			goto l986
		}
		if t1&7 != 0 {
			goto l987
		}
	l988:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l979
		}
		t1 = t2
		if t1&7 == 0 {
			goto l988
		}
	l987:
		if t1&7 != 4 {
			goto l979
		}
	l986:
		t2 = t1 - 4
		if int64((t0^t2)&(t0^(t0-t2))) < 0 {
			goto l979
		}
		t2 = t0 - t2
		t3 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t3)) = t2
		goto l980
	l981:
		if t0&7 != 5 {
			goto l991
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l990
	l991:
		if t0&7 != 0 {
			goto l993
		}
	l994:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l992
		}
		t0 = t2
		if t0&7 == 0 {
			goto l994
		}
	l993:
	l992:
		if t1&7 != 0 {
			goto l997
		}
	l998:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l996
		}
		t1 = t2
		if t1&7 == 0 {
			goto l998
		}
	l997:
	l996:
		if t0&7 != 4 {
			goto l1000
		}
		if t1&7 != 4 {
			goto l1001
		}
		t2 = t1 - 4
		if int64((t0^t2)&(t0^(t0-t2))) < 0 {
			goto l979
		}
		t2 = t0 - t2
		t4 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t4)) = t2
		t2 = pc + 20
		pc = t2
		goto dispatch
	l1001:
	l1000:
		if t0&7 == 5 {
			goto l1003
		}
		if t0&7 != 0 {
			goto l1005
		}
	l1006:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1004
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1006
		}
	l1005:
	l1004:
		if t0&7 == 5 {
			goto l1008
		}
		if t0&7 != 4 {
			goto l979
		}
		if int64(t0) > 72057594037927936 {
			goto l979
		}
		if int64(t0) < -72057594037927936 {
			goto l979
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l1002
	l1008:
	l1003:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l1002:
		t3 = t2
	l990:
		if t1&7 == 5 {
			goto l1010
		}
		if t1&7 != 0 {
			goto l1012
		}
	l1013:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l1011
		}
		t1 = t0
		if t1&7 == 0 {
			goto l1013
		}
	l1012:
	l1011:
		if t1&7 == 5 {
			goto l1015
		}
		if t1&7 != 4 {
			goto l979
		}
		if int64(t1) > 72057594037927936 {
			goto l979
		}
		if int64(t1) < -72057594037927936 {
			goto l979
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l1009
	l1015:
	l1010:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l1009:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l979
		}
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t0
		*(*uint64)(unsafe.Add(start, cell118784)) = 2063
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = cell118784 + 5
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 16
	l980:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l979:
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
			goto l1020
		}
		if t0&7 == 4 {
			goto l1021
		}
		if t0&7 != 0 {
			goto l1022
		}
	l1023:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1018
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1023
		}
	l1022:
		if t0&7 != 4 {
			goto l1018
		}
	l1021:
		if t1&7 == 4 {
			goto l1025
		}
		if t1&7 != 0 {
			goto l1026
		}
	l1027:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1018
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1027
		}
	l1026:
		if t1&7 != 4 {
			goto l1018
		}
	l1025:
		t2 = uint64(int64(t1) >> (3 & 63))
		t3 = t0 - 4
		if math.Abs(float64(int64(t3))*float64(int64(t2))) >= 1<<62 {
			goto l1018
		}
		t2 = t3 * t2
		t3 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t2 = t2 + 4
		*(*uint64)(unsafe.Add(start, t3)) = t2
		goto l1019
	l1020:
		if t0&7 != 5 {
			goto l1030
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l1029
	l1030:
		if t0&7 != 0 {
			goto l1032
		}
	l1033:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1031
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1033
		}
	l1032:
	l1031:
		if t1&7 != 0 {
			goto l1036
		}
	l1037:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1035
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1037
		}
	l1036:
	l1035:
		if t0&7 != 4 {
			goto l1039
		}
		if t1&7 != 4 {
			goto l1040
		}
		t2 = uint64(int64(t1) >> (3 & 63))
		t4 = t0 - 4
		if math.Abs(float64(int64(t4))*float64(int64(t2))) >= 1<<62 {
			goto l1018
		}
		t2 = t4 * t2
		t4 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t2 = t2 + 4
		*(*uint64)(unsafe.Add(start, t4)) = t2
		t2 = pc + 20
		pc = t2
		goto dispatch
	l1040:
	l1039:
		if t0&7 == 5 {
			goto l1042
		}
		if t0&7 != 0 {
			goto l1044
		}
	l1045:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1043
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1045
		}
	l1044:
	l1043:
		if t0&7 == 5 {
			goto l1047
		}
		if t0&7 != 4 {
			goto l1018
		}
		if int64(t0) > 72057594037927936 {
			goto l1018
		}
		if int64(t0) < -72057594037927936 {
			goto l1018
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l1041
	l1047:
	l1042:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l1041:
		t3 = t2
	l1029:
		if t1&7 == 5 {
			goto l1049
		}
		if t1&7 != 0 {
			goto l1051
		}
	l1052:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l1050
		}
		t1 = t0
		if t1&7 == 0 {
			goto l1052
		}
	l1051:
	l1050:
		if t1&7 == 5 {
			goto l1054
		}
		if t1&7 != 4 {
			goto l1018
		}
		if int64(t1) > 72057594037927936 {
			goto l1018
		}
		if int64(t1) < -72057594037927936 {
			goto l1018
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l1048
	l1054:
	l1049:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l1048:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) * math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l1018
		}
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t0
		*(*uint64)(unsafe.Add(start, cell118784)) = 2063
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = cell118784 + 5
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 16
	l1019:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l1018:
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
			goto l1059
		}
		if t0&7 == 4 {
			goto l1060
		}
		if t0&7 != 0 {
			goto l1061
		}
	l1062:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1057
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1062
		}
	l1061:
		if t0&7 != 4 {
			goto l1057
		}
	l1060:
		if t1&7 == 4 {
			goto l1064
		}
		if t1&7 != 0 {
			goto l1065
		}
	l1066:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1057
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1066
		}
	l1065:
		if t1&7 != 4 {
			goto l1057
		}
	l1064:
		goto l1057
	l1059:
		if t0&7 != 5 {
			goto l1069
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l1068
	l1069:
		if t0&7 != 0 {
			goto l1071
		}
	l1072:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1070
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1072
		}
	l1071:
	l1070:
		if t1&7 != 0 {
			goto l1075
		}
	l1076:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1074
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1076
		}
	l1075:
	l1074:
		if t0&7 != 4 {
			goto l1078
		}
		if t1&7 == 4 {
			goto l1057
		}
	l1078:
		if t0&7 == 5 {
			goto l1081
		}
		if t0&7 != 0 {
			goto l1083
		}
	l1084:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1082
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1084
		}
	l1083:
	l1082:
		if t0&7 == 5 {
			goto l1086
		}
		if t0&7 != 4 {
			goto l1057
		}
		if int64(t0) > 72057594037927936 {
			goto l1057
		}
		if int64(t0) < -72057594037927936 {
			goto l1057
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l1080
	l1086:
	l1081:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l1080:
		t3 = t2
	l1068:
		if t1&7 == 5 {
			goto l1088
		}
		if t1&7 != 0 {
			goto l1090
		}
	l1091:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l1089
		}
		t1 = t0
		if t1&7 == 0 {
			goto l1091
		}
	l1090:
	l1089:
		if t1&7 == 5 {
			goto l1093
		}
		if t1&7 != 4 {
			goto l1057
		}
		if int64(t1) > 72057594037927936 {
			goto l1057
		}
		if int64(t1) < -72057594037927936 {
			goto l1057
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l1087
	l1093:
	l1088:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l1087:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) / math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l1057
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
	l1057:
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
			goto l1097
		}
		if t0&7 != 0 {
			goto l1098
		}
	l1099:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1096
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1099
		}
	l1098:
		if t0&7 != 4 {
			goto l1096
		}
	l1097:
		if t1&7 == 4 {
			goto l1101
		}
		if t1&7 != 0 {
			goto l1102
		}
	l1103:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1096
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1103
		}
	l1102:
		if t1&7 != 4 {
			goto l1096
		}
	l1101:
		t0 = uint64(int64(t0) >> (3 & 63))
		if int64(t1) < 12 {
			goto l1096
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
	l1096:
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
			goto l1108
		}
		if t0&7 != 0 {
			goto l1109
		}
	l1110:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1107
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1110
		}
	l1109:
		if t0&7 != 4 {
			goto l1107
		}
	l1108:
		if t1&7 == 4 {
			goto l1112
		}
		if t1&7 != 0 {
			goto l1113
		}
	l1114:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1107
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1114
		}
	l1113:
		if t1&7 != 4 {
			goto l1107
		}
	l1112:
		t0 = uint64(int64(t0) >> (3 & 63))
		if int64(t1) < 12 {
			goto l1107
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
	l1107:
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
			goto l1119
		}
		if t0&7 != 0 {
			goto l1120
		}
	l1121:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1118
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1121
		}
	l1120:
		if t0&7 != 4 {
			goto l1118
		}
	l1119:
		if t1&7 == 4 {
			goto l1123
		}
		if t1&7 != 0 {
			goto l1124
		}
	l1125:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1118
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1125
		}
	l1124:
		if t1&7 != 4 {
			goto l1118
		}
	l1123:
		if int64(t1) < 12 {
			goto l1118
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
	l1118:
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
			goto l1130
		}
		if t0&7 != 0 {
			goto l1131
		}
	l1132:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1129
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1132
		}
	l1131:
		if t0&7 != 4 {
			goto l1129
		}
	l1130:
		if t1&7 == 4 {
			goto l1134
		}
		if t1&7 != 0 {
			goto l1135
		}
	l1136:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1129
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1136
		}
	l1135:
		if t1&7 != 4 {
			goto l1129
		}
	l1134:
		t0 = t0 & t1
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1129:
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
			goto l1141
		}
		if t0&7 != 0 {
			goto l1142
		}
	l1143:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1140
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1143
		}
	l1142:
		if t0&7 != 4 {
			goto l1140
		}
	l1141:
		if t1&7 == 4 {
			goto l1145
		}
		if t1&7 != 0 {
			goto l1146
		}
	l1147:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1140
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1147
		}
	l1146:
		if t1&7 != 4 {
			goto l1140
		}
	l1145:
		t0 = t0 | t1
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1140:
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
			goto l1152
		}
		if t0&7 != 0 {
			goto l1153
		}
	l1154:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1151
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1154
		}
	l1153:
		if t0&7 != 4 {
			goto l1151
		}
	l1152:
		if t1&7 == 4 {
			goto l1156
		}
		if t1&7 != 0 {
			goto l1157
		}
	l1158:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1151
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1158
		}
	l1157:
		if t1&7 != 4 {
			goto l1151
		}
	l1156:
		t0 = t0 ^ t1
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = t0 + 4
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1151:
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
			goto l1163
		}
		if t0&7 != 0 {
			goto l1164
		}
	l1165:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1162
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1165
		}
	l1164:
		if t0&7 != 4 {
			goto l1162
		}
	l1163:
		if t1&7 == 4 {
			goto l1167
		}
		if t1&7 != 0 {
			goto l1168
		}
	l1169:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1162
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1169
		}
	l1168:
		if t1&7 != 4 {
			goto l1162
		}
	l1167:
		if int64(t1) < 4 {
			goto l1162
		}
		if int64(t1) > 484 {
			goto l1162
		}
		t1 = uint64(int64(t1) >> (3 & 63))
		t1 = uint64(1) << (t1 & 63)
		t0 = t0 - 4
		if math.Abs(float64(int64(t0))*float64(int64(t1))) >= 1<<62 {
			goto l1162
		}
		t0 = t0 * t1
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = t0 + 4
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1162:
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
			goto l1174
		}
		if t0&7 != 0 {
			goto l1175
		}
	l1176:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1173
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1176
		}
	l1175:
		if t0&7 != 4 {
			goto l1173
		}
	l1174:
		if t1&7 == 4 {
			goto l1178
		}
		if t1&7 != 0 {
			goto l1179
		}
	l1180:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1173
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1180
		}
	l1179:
		if t1&7 != 4 {
			goto l1173
		}
	l1178:
		t0 = uint64(int64(t0) >> (3 & 63))
		if int64(t1) < 4 {
			goto l1173
		}
		if int64(t1) > 484 {
			goto l1173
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
	l1173:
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
			goto l1185
		}
		if t0&7 != 0 {
			goto l1186
		}
	l1187:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1184
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1187
		}
	l1186:
		if t0&7 != 4 {
			goto l1184
		}
	l1185:
		if t1&7 == 4 {
			goto l1189
		}
		if t1&7 != 0 {
			goto l1190
		}
	l1191:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1184
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1191
		}
	l1190:
		if t1&7 != 4 {
			goto l1184
		}
	l1189:
		t0 = uint64(min(int64(t0), int64(t1)))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1184:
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
			goto l1196
		}
		if t0&7 != 0 {
			goto l1197
		}
	l1198:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1195
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1198
		}
	l1197:
		if t0&7 != 4 {
			goto l1195
		}
	l1196:
		if t1&7 == 4 {
			goto l1200
		}
		if t1&7 != 0 {
			goto l1201
		}
	l1202:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1195
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1202
		}
	l1201:
		if t1&7 != 4 {
			goto l1195
		}
	l1200:
		t0 = uint64(max(int64(t0), int64(t1)))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1195:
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
			goto l1207
		}
		if t0&7 != 0 {
			goto l1208
		}
	l1209:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l1206
		}
		t0 = t1
		if t0&7 == 0 {
			goto l1209
		}
	l1208:
		if t0&7 != 4 {
			goto l1206
		}
	l1207:
		t1 = t0 - 4
		if int64((4^t1)&(4^(4-t1))) < 0 {
			goto l1206
		}
		t1 = 4 - t1
		t0 = uint64(max(int64(t0), int64(t1)))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 12
		pc = t0
		goto dispatch
	l1206:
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
			goto l1214
		}
		if t0&7 != 0 {
			goto l1215
		}
	l1216:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l1213
		}
		t0 = t1
		if t0&7 == 0 {
			goto l1216
		}
	l1215:
		if t0&7 != 4 {
			goto l1213
		}
	l1214:
		t0 = t0 - 4
		if int64((4^t0)&(4^(4-t0))) < 0 {
			goto l1213
		}
		t0 = 4 - t0
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 12
		pc = t0
		goto dispatch
	l1213:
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
l1221:
	if t0&7 != 0 {
		goto l1225
	}
l1226:
	t2 = *(*uint64)(unsafe.Add(start, t0))
	if t2 == t0 {
		goto l1223
	}
	t0 = t2
	if t0&7 == 0 {
		goto l1226
	}
l1225:
	if t1&7 != 0 {
		goto l1228
	}
l1229:
	t2 = *(*uint64)(unsafe.Add(start, t1))
	if t2 != t1 {
		goto l1230
	}
	t3 = t0
	t0 = t1
	t1 = t3
	goto l1224
l1230:
	t1 = t2
	if t1&7 == 0 {
		goto l1229
	}
l1228:
	if t0 == t1 {
		goto l1222
	}
	if t0&7 != 1 {
		goto l1231
	}
	if t1&7 != 1 {
		goto l1219
	}
	t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
	t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
	if t2 != t3 {
		goto l1219
	}
	t2 = uint64(int64(t2) >> (5 & 63))
	t2 = t2 & 134217727
	t2 = uint64(t2) << (3 & 63)
	if int64(t4) >= int64(t6) {
		goto l1232
	}
	t7 = t7 + 24
	*(*uint64)(unsafe.Add(start, t7)) = t4
	*(*uint64)(unsafe.Add(unsafe.Add(start, t7), 8)) = t5
	*(*uint64)(unsafe.Add(unsafe.Add(start, t7), 16)) = t6
l1232:
	t4 = t0 + 7
	t5 = t1 + 7
	t6 = t4 + t2
	t8 = t8 - t2
	if int64(t8) < 0 {
		goto l1220
	}
	goto l1222
l1231:
	if t0&7 != 2 {
		goto l1233
	}
	if t1&7 != 2 {
		goto l1219
	}
	if int64(t4) >= int64(t6) {
		goto l1234
	}
	t7 = t7 + 24
	*(*uint64)(unsafe.Add(start, t7)) = t4
	*(*uint64)(unsafe.Add(unsafe.Add(start, t7), 8)) = t5
	*(*uint64)(unsafe.Add(unsafe.Add(start, t7), 16)) = t6
l1234:
	t4 = t0 - 2
	t5 = t1 - 2
	t6 = t4 + 16
	t8 = t8 - 16
	if int64(t8) < 0 {
		goto l1220
	}
	goto l1222
l1233:
	t2 = t0 & 7
	if uint64(24)>>(t2&63)&1 != 0 {
		goto l1219
	}
	t2 = t0 - t1
	if t2&7 != 0 {
		goto l1219
	}
	if t0&7 != 5 {
		goto l1220
	}
	t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	if t2 != t3 {
		goto l1219
	}
	goto l1222
l1223:
	if t1&7 != 0 {
		goto l1235
	}
l1236:
	t2 = *(*uint64)(unsafe.Add(start, t1))
	if t2 != t1 {
		goto l1237
	}
	if t0 == t1 {
		goto l1222
	}
	t3 = uint64(max(int64(t0), int64(t1)))
	t1 = uint64(min(int64(t0), int64(t1)))
	t0 = t3
	goto l1224
l1237:
	t1 = t2
	if t1&7 == 0 {
		goto l1236
	}
l1235:
l1224:
	*(*uint64)(unsafe.Add(start, t0)) = t1
	if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
		goto l1238
	}
	t2 = *(*uint64)(unsafe.Add(start, 118792))
	*(*uint64)(unsafe.Add(start, t2)) = t0
	if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
		goto l1239
	}
	*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t2)))
	t3 = ^uint64(1099511627775)
	*(*uint64)(unsafe.Add(start, 118816)) = *(*uint64)(unsafe.Add(start, 118816)) | t3
l1239:
	*(*uint64)(unsafe.Add(start, 118792)) = t2 + 8
l1238:
l1222:
	if t4 != t6 {
		goto l1240
	}
	t4 = *(*uint64)(unsafe.Add(start, t7))
	if t4 != 0 {
		goto l1241
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 1
	return
l1241:
	t5 = *(*uint64)(unsafe.Add(unsafe.Add(start, t7), 8))
	t6 = *(*uint64)(unsafe.Add(unsafe.Add(start, t7), 16))
	t7 = t7 - 24
l1240:
	t0 = *(*uint64)(unsafe.Add(start, t4))
	t1 = *(*uint64)(unsafe.Add(start, t5))
	t4 = t4 + 8
	t5 = t5 + 8
	goto l1221
l1220:
	*(*uint64)(unsafe.Add(start, 118896)) = 2
	return
l1219:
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
l1246:
	if t5&7 != 0 {
		goto l1250
	}
l1251:
	t0 = *(*uint64)(unsafe.Add(start, t5))
	if t0 == t5 {
		goto l1248
	}
	t5 = t0
	if t5&7 == 0 {
		goto l1251
	}
l1250:
	if t6&7 != 0 {
		goto l1253
	}
l1254:
	t0 = *(*uint64)(unsafe.Add(start, t6))
	if t0 != t6 {
		goto l1255
	}
	t1 = t5
	t5 = t6
	t6 = t1
	goto l1249
l1255:
	t6 = t0
	if t6&7 == 0 {
		goto l1254
	}
l1253:
	if t5 == t6 {
		goto l1247
	}
	if t5&7 != 1 {
		goto l1256
	}
	if t6&7 != 1 {
		goto l1244
	}
	t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -1))
	t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t6), -1))
	if t0 != t1 {
		goto l1244
	}
	t0 = uint64(int64(t0) >> (5 & 63))
	t0 = t0 & 134217727
	t0 = uint64(t0) << (3 & 63)
	if int64(t8) >= int64(t10) {
		goto l1257
	}
	t11 = t11 + 24
	*(*uint64)(unsafe.Add(start, t11)) = t8
	*(*uint64)(unsafe.Add(unsafe.Add(start, t11), 8)) = t9
	*(*uint64)(unsafe.Add(unsafe.Add(start, t11), 16)) = t10
l1257:
	t8 = t5 + 7
	t9 = t6 + 7
	t10 = t8 + t0
	t7 = t7 - t0
	if int64(t7) < 0 {
		goto l1245
	}
	goto l1247
l1256:
	if t5&7 != 2 {
		goto l1258
	}
	if t6&7 != 2 {
		goto l1244
	}
	if int64(t8) >= int64(t10) {
		goto l1259
	}
	t11 = t11 + 24
	*(*uint64)(unsafe.Add(start, t11)) = t8
	*(*uint64)(unsafe.Add(unsafe.Add(start, t11), 8)) = t9
	*(*uint64)(unsafe.Add(unsafe.Add(start, t11), 16)) = t10
l1259:
	t8 = t5 - 2
	t9 = t6 - 2
	t10 = t8 + 16
	t7 = t7 - 16
	if int64(t7) < 0 {
		goto l1245
	}
	goto l1247
l1258:
	t0 = t5 & 7
	if uint64(24)>>(t0&63)&1 != 0 {
		goto l1244
	}
	t0 = t5 - t6
	if t0&7 != 0 {
		goto l1244
	}
	if t5&7 != 5 {
		goto l1245
	}
	t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), 3))
	t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t6), 3))
	if t0 != t1 {
		goto l1244
	}
	goto l1247
l1248:
	if t6&7 != 0 {
		goto l1260
	}
l1261:
	t0 = *(*uint64)(unsafe.Add(start, t6))
	if t0 != t6 {
		goto l1262
	}
	if t5 == t6 {
		goto l1247
	}
	t1 = uint64(max(int64(t5), int64(t6)))
	t6 = uint64(min(int64(t5), int64(t6)))
	t5 = t1
	goto l1249
l1262:
	t6 = t0
	if t6&7 == 0 {
		goto l1261
	}
l1260:
l1249:
	t0 = t6 & 7
	if uint64(6)>>(t0&63)&1 == 0 {
		goto l1263
	}
	t0 = t6
	t1 = t11 + 24
	*(*uint64)(unsafe.Add(start, t1)) = 0
l1264:
	if t0&7 != 0 {
		goto l1266
	}
l1267:
	t2 = *(*uint64)(unsafe.Add(start, t0))
	if t2 == t0 {
		goto l1265
	}
	t0 = t2
	if t0&7 == 0 {
		goto l1267
	}
l1266:
l1265:
	if t0 == t5 {
		goto l1244
	}
	if t0&7 != 1 {
		goto l1269
	}
	t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
	t2 = uint64(int64(t2) >> (5 & 63))
	t2 = t2 & 134217727
	t3 = uint64(t2) << (3 & 63)
	t7 = t7 - t3
	if int64(t7) < 0 {
		goto l1245
	}
	t3 = 0
	if int64(t2) <= 0 {
		goto l1270
	}
l1271:
	t4 = uint64(t3) << (3 & 63)
	t4 = t0 + t4
	t1 = t1 + 8
	t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t4), 7))
	*(*uint64)(unsafe.Add(start, t1)) = t4
	t3 = t3 + 1
	if int64(t3) < int64(t2) {
		goto l1271
	}
l1270:
l1269:
	if t0&7 != 2 {
		goto l1272
	}
	t7 = t7 - 16
	if int64(t7) < 0 {
		goto l1245
	}
	t1 = t1 + 8
	t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 6))
	*(*uint64)(unsafe.Add(start, t1)) = t2
	t1 = t1 + 8
	t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -2))
	*(*uint64)(unsafe.Add(start, t1)) = t2
l1272:
	t0 = *(*uint64)(unsafe.Add(start, t1))
	t1 = t1 - 8
	if t0 != 0 {
		goto l1264
	}
l1263:
	*(*uint64)(unsafe.Add(start, t5)) = t6
	if int64(t5) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
		goto l1273
	}
	t0 = *(*uint64)(unsafe.Add(start, 118792))
	*(*uint64)(unsafe.Add(start, t0)) = t5
	if int64(t5) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
		goto l1274
	}
	*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t0)))
	t1 = ^uint64(1099511627775)
	*(*uint64)(unsafe.Add(start, 118816)) = *(*uint64)(unsafe.Add(start, 118816)) | t1
l1274:
	*(*uint64)(unsafe.Add(start, 118792)) = t0 + 8
l1273:
l1247:
	if t8 != t10 {
		goto l1275
	}
	t8 = *(*uint64)(unsafe.Add(start, t11))
	if t8 != 0 {
		goto l1276
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 1
	return
l1276:
	t9 = *(*uint64)(unsafe.Add(unsafe.Add(start, t11), 8))
	t10 = *(*uint64)(unsafe.Add(unsafe.Add(start, t11), 16))
	t11 = t11 - 24
l1275:
	t5 = *(*uint64)(unsafe.Add(start, t8))
	t6 = *(*uint64)(unsafe.Add(start, t9))
	t8 = t8 + 8
	t9 = t9 + 8
	goto l1246
l1245:
	*(*uint64)(unsafe.Add(start, 118896)) = 2
	return
l1244:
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
l1281:
	if t0 == t1 {
		goto l1282
	}
	if t0&7 != 0 {
		goto l1285
	}
l1286:
	t2 = *(*uint64)(unsafe.Add(start, t0))
	if t2 == t0 {
		goto l1284
	}
	t0 = t2
	if t0&7 == 0 {
		goto l1286
	}
l1285:
l1284:
	if t1&7 != 0 {
		goto l1289
	}
l1290:
	t2 = *(*uint64)(unsafe.Add(start, t1))
	if t2 == t1 {
		goto l1288
	}
	t1 = t2
	if t1&7 == 0 {
		goto l1290
	}
l1289:
l1288:
	if t0 == t1 {
		goto l1282
	}
	if t0&7 != 1 {
		goto l1292
	}
	if t1&7 != 1 {
		goto l1283
	}
	t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
	t8 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
	if t2 != t8 {
		goto l1283
	}
	t2 = uint64(int64(t2) >> (5 & 63))
	t2 = t2 & 134217727
	t2 = uint64(t2) << (3 & 63)
	if int64(t3) >= int64(t5) {
		goto l1293
	}
	t6 = t6 + 24
	*(*uint64)(unsafe.Add(start, t6)) = t3
	*(*uint64)(unsafe.Add(unsafe.Add(start, t6), 8)) = t4
	*(*uint64)(unsafe.Add(unsafe.Add(start, t6), 16)) = t5
l1293:
	t3 = t0 + 7
	t4 = t1 + 7
	t5 = t3 + t2
	t7 = t7 - t2
	if int64(t7) < 0 {
		goto l1280
	}
	goto l1282
l1292:
	if t0&7 != 2 {
		goto l1294
	}
	if t1&7 != 2 {
		goto l1283
	}
	if int64(t3) >= int64(t5) {
		goto l1295
	}
	t6 = t6 + 24
	*(*uint64)(unsafe.Add(start, t6)) = t3
	*(*uint64)(unsafe.Add(unsafe.Add(start, t6), 8)) = t4
	*(*uint64)(unsafe.Add(unsafe.Add(start, t6), 16)) = t5
l1295:
	t3 = t0 - 2
	t4 = t1 - 2
	t5 = t3 + 16
	t7 = t7 - 16
	if int64(t7) < 0 {
		goto l1280
	}
	goto l1282
l1294:
l1283:
	if t0&7 != 0 {
		goto l1296
	}
	if t1&7 != 0 {
		goto l1297
	}
	if int64(t0) >= int64(t1) {
		goto l1298
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 9
	return
l1298:
	if int64(t0) <= int64(t1) {
		goto l1299
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 12
	return
l1299:
l1297:
	*(*uint64)(unsafe.Add(start, 118896)) = 9
	return
l1296:
	if t1&7 != 0 {
		goto l1300
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 12
	return
l1300:
	t2 = t0 & 7
	if uint64(96)>>(t2&63)&1 == 0 {
		goto l1301
	}
	t2 = t1 & 7
	if uint64(96)>>(t2&63)&1 != 0 {
		goto l1280
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 5
	return
l1301:
	t2 = t1 & 7
	if uint64(96)>>(t2&63)&1 == 0 {
		goto l1302
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 5
	return
l1302:
	if t0&7 != 4 {
		goto l1303
	}
	if t1&7 != 4 {
		goto l1304
	}
	if int64(t0) >= int64(t1) {
		goto l1305
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 1
	return
l1305:
	if int64(t0) <= int64(t1) {
		goto l1306
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 4
	return
l1306:
l1304:
	*(*uint64)(unsafe.Add(start, 118896)) = 1
	return
l1303:
	if t1&7 != 4 {
		goto l1307
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 4
	return
l1307:
	if t0&7 != 1 {
		goto l1309
	}
	t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
	goto l1308
l1309:
	if t0&7 != 2 {
		goto l1310
	}
	t0 = 4294967367
l1310:
l1308:
	if t1&7 != 1 {
		goto l1312
	}
	t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
	goto l1311
l1312:
	if t1&7 != 2 {
		goto l1313
	}
	t1 = 4294967367
l1313:
l1311:
	t2 = uint64(int64(t0) >> (5 & 63))
	t2 = t2 & 134217727
	t8 = uint64(int64(t1) >> (5 & 63))
	t8 = t8 & 134217727
	if int64(t2) >= int64(t8) {
		goto l1314
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 1
	return
l1314:
	if int64(t2) <= int64(t8) {
		goto l1315
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 4
	return
l1315:
	t2 = uint64(int64(t0) >> (32 & 63))
	t2 = t2 & 1023
	t2 = uint64(t2) << (4 & 63)
	t8 = *(*uint64)(unsafe.Add(unsafe.Add(start, t2), 131072))
	t9 = uint64(int64(t0) >> (32 & 63))
	t9 = uint64(t9) << (32 & 63)
	t9 = t9 + 3
	if t8 == t9 {
		goto l1316
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 5
	return
l1316:
	t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t2), 131080))
	t8 = uint64(int64(t1) >> (32 & 63))
	t8 = t8 & 1023
	t8 = uint64(t8) << (4 & 63)
	t9 = *(*uint64)(unsafe.Add(unsafe.Add(start, t8), 131072))
	t10 = uint64(int64(t1) >> (32 & 63))
	t10 = uint64(t10) << (32 & 63)
	t10 = t10 + 3
	if t9 == t10 {
		goto l1317
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 5
	return
l1317:
	t8 = *(*uint64)(unsafe.Add(unsafe.Add(start, t8), 131080))
	if int64(t2) >= int64(t8) {
		goto l1318
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 1
	return
l1318:
	if int64(t2) <= int64(t8) {
		goto l1319
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 4
	return
l1319:
	*(*uint64)(unsafe.Add(start, 118896)) = 5
	return
l1282:
	if t3 != t5 {
		goto l1320
	}
	t3 = *(*uint64)(unsafe.Add(start, t6))
	if t3 != 0 {
		goto l1321
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 10
	return
l1321:
	t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t6), 8))
	t5 = *(*uint64)(unsafe.Add(unsafe.Add(start, t6), 16))
	t6 = t6 - 24
l1320:
	t0 = *(*uint64)(unsafe.Add(start, t3))
	t1 = *(*uint64)(unsafe.Add(start, t4))
	t3 = t3 + 8
	t4 = t4 + 8
	goto l1281
l1280:
	*(*uint64)(unsafe.Add(start, 118896)) = 15
	return
}
