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
		if t0&7 != 0 {
			goto l114
		}
	l115:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l113
		}
		t0 = t3
		if t0&7 == 0 {
			goto l115
		}
	l114:
	l113:
		if t2 != 0 {
			goto l117
		}
		t3 = t0 & 7
		if uint64(24)>>(t3&63)&1 == 0 {
			goto l105
		}
		*(*uint64)(unsafe.Add(start, t6)) = t0
		if int64(t6) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l118
		}
		t3 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t3)) = t6
		if int64(t6) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l119
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t3)))
		t4 = ^uint64(1099511627775)
		cell118816 = cell118816 | t4
	l119:
		*(*uint64)(unsafe.Add(start, 118792)) = t3 + 8
	l118:
		if int64(cell118816) >= 0 {
			goto l120
		}
		pc = 196616
		goto exit
	l120:
		pc = *(*uint64)(unsafe.Add(start, 118904))
		goto dispatch
	l117:
		if t0&7 != 3 {
			goto l105
		}
		if int64(t2) < 0 {
			goto l105
		}
		if int64(t2) > 32 {
			goto l105
		}
		t3 = uint64(t2) << (5 & 63)
		t3 = t0 + t3
		t3 = t3 + 4
		*(*uint64)(unsafe.Add(start, cell118784)) = t3
		t3 = 0
		if int64(t2) <= 0 {
			goto l121
		}
	l122:
		t4 = uint64(t3) << (3 & 63)
		t4 = cell118784 + t4
		t5 = t4 + 8
		*(*uint64)(unsafe.Add(unsafe.Add(start, t4), 8)) = t5
		t3 = t3 + 1
		if int64(t3) < int64(t2) {
			goto l122
		}
	l121:
		t3 = *(*uint64)(unsafe.Add(start, cell118784))
		if t3 == 4294967367 {
			goto l124
		}
		t3 = cell118784 + 1
		*(*uint64)(unsafe.Add(start, t6)) = t3
		if int64(t6) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l125
		}
		t3 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t3)) = t6
		if int64(t6) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l126
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t3)))
		t4 = ^uint64(1099511627775)
		cell118816 = cell118816 | t4
	l126:
		*(*uint64)(unsafe.Add(start, 118792)) = t3 + 8
	l125:
		goto l123
	l124:
		*(*uint64)(unsafe.Add(start, cell118784)) = 3
		t3 = cell118784 + 10
		*(*uint64)(unsafe.Add(start, t6)) = t3
		if int64(t6) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l127
		}
		t3 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t3)) = t6
		if int64(t6) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l128
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t3)))
		t4 = ^uint64(1099511627775)
		cell118816 = cell118816 | t4
	l128:
		*(*uint64)(unsafe.Add(start, 118792)) = t3 + 8
	l127:
	l123:
		t2 = uint64(t2) << (3 & 63)
		t2 = cell118784 + t2
		cell118784 = t2 + 8
		if int64(cell118816) >= 0 {
			goto l129
		}
		pc = 196616
		goto exit
	l129:
		pc = *(*uint64)(unsafe.Add(start, 118904))
		goto dispatch
	l108:
		t6 = t7
		if t6&7 == 0 {
			goto l107
		}
	l106:
		if t6&7 == 1 {
			goto l133
		}
		if t6&7 != 0 {
			goto l135
		}
	l136:
		t2 = *(*uint64)(unsafe.Add(start, t6))
		if t2 == t6 {
			goto l134
		}
		t6 = t2
		if t6&7 == 0 {
			goto l136
		}
	l135:
	l134:
		if t6&7 == 1 {
			goto l138
		}
		if t6&7 != 2 {
			goto l130
		}
		t3 = 4294967367
		t6 = t6 - 9
		goto l132
	l138:
	l133:
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t6), -1))
	l132:
		t2 = uint64(int64(t3) >> (32 & 63))
		t2 = uint64(t2) << (32 & 63)
		t3 = uint64(int64(t3) >> (5 & 63))
		t3 = t3 & 134217727
		t3 = uint64(t3) << (3 & 63)
		if t0&7 != 0 {
			goto l140
		}
	l141:
		t4 = *(*uint64)(unsafe.Add(start, t0))
		if t4 != t0 {
			goto l142
		}
		t5 = t2 + 3
		*(*uint64)(unsafe.Add(start, t0)) = t5
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l143
		}
		t5 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t5)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l144
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t5)))
		t7 = ^uint64(1099511627775)
		cell118816 = cell118816 | t7
	l144:
		*(*uint64)(unsafe.Add(start, 118792)) = t5 + 8
	l143:
		goto l139
	l142:
		t0 = t4
		if t0&7 == 0 {
			goto l141
		}
	l140:
		t2 = t2 + 3
		if t0 != t2 {
			goto l104
		}
	l139:
		if t1&7 != 0 {
			goto l146
		}
	l147:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 != t1 {
			goto l148
		}
		t4 = t3 + 4
		*(*uint64)(unsafe.Add(start, t1)) = t4
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l149
		}
		t4 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t4)) = t1
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l150
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t4)))
		t5 = ^uint64(1099511627775)
		cell118816 = cell118816 | t5
	l150:
		*(*uint64)(unsafe.Add(start, 118792)) = t4 + 8
	l149:
		goto l145
	l148:
		t1 = t2
		if t1&7 == 0 {
			goto l147
		}
	l146:
		t2 = t3 + 4
		if t1 != t2 {
			goto l104
		}
	l145:
		goto l131
	l130:
		t2 = t6 & 7
		if uint64(24)>>(t2&63)&1 == 0 {
			goto l105
		}
		if t0&7 != 0 {
			goto l152
		}
	l153:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 != t0 {
			goto l154
		}
		*(*uint64)(unsafe.Add(start, t0)) = t6
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l155
		}
		t3 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t3)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l156
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t3)))
		t4 = ^uint64(1099511627775)
		cell118816 = cell118816 | t4
	l156:
		*(*uint64)(unsafe.Add(start, 118792)) = t3 + 8
	l155:
		goto l151
	l154:
		t0 = t2
		if t0&7 == 0 {
			goto l153
		}
	l152:
		if t0 != t6 {
			goto l104
		}
	l151:
		if t1&7 != 0 {
			goto l158
		}
	l159:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 != t1 {
			goto l160
		}
		*(*uint64)(unsafe.Add(start, t1)) = 4
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l161
		}
		t2 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t2)) = t1
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l162
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t2)))
		t3 = ^uint64(1099511627775)
		cell118816 = cell118816 | t3
	l162:
		*(*uint64)(unsafe.Add(start, 118792)) = t2 + 8
	l161:
		goto l157
	l160:
		t1 = t0
		if t1&7 == 0 {
			goto l159
		}
	l158:
		if t1 != 4 {
			goto l104
		}
	l157:
	l131:
		if int64(cell118816) >= 0 {
			goto l163
		}
		pc = 196616
		goto exit
	l163:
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
			goto l168
		}
	l169:
		t5 = *(*uint64)(unsafe.Add(start, t4))
		if t5 != t4 {
			goto l170
		}
		t0 = *(*uint64)(unsafe.Add(start, 8))
		t2 = ^uint64(0)
		if t0&7 == 2 {
			goto l171
		}
		if t0&7 != 0 {
			goto l172
		}
	l173:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l167
		}
		t0 = t1
		if t0&7 == 0 {
			goto l173
		}
	l172:
		if t0&7 != 2 {
			goto l167
		}
	l171:
	l175:
		t2 = t2 + 1
		if int64(t2) > 32 {
			goto l167
		}
		t1 = uint64(t2) << (3 & 63)
		t1 = cell118784 + t1
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -2))
		*(*uint64)(unsafe.Add(start, t1)) = t3
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 6))
		if t0&7 != 0 {
			goto l177
		}
	l178:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l176
		}
		t0 = t1
		if t0&7 == 0 {
			goto l178
		}
	l177:
	l176:
		if t0&7 == 2 {
			goto l175
		}
		if t0 != 3 {
			goto l167
		}
		t0 = *(*uint64)(unsafe.Add(start, cell118784))
		if t0&7 != 0 {
			goto l181
		}
	l182:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l180
		}
		t0 = t1
		if t0&7 == 0 {
			goto l182
		}
	l181:
	l180:
		if t2 != 0 {
			goto l184
		}
		t1 = t0 & 7
		if uint64(24)>>(t1&63)&1 == 0 {
			goto l167
		}
		*(*uint64)(unsafe.Add(start, t4)) = t0
		if int64(t4) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l185
		}
		t1 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t1)) = t4
		if int64(t4) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l186
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t1)))
		t3 = ^uint64(1099511627775)
		cell118816 = cell118816 | t3
	l186:
		*(*uint64)(unsafe.Add(start, 118792)) = t1 + 8
	l185:
		if int64(cell118816) >= 0 {
			goto l187
		}
		pc = 196616
		goto exit
	l187:
		pc = *(*uint64)(unsafe.Add(start, 118904))
		goto dispatch
	l184:
		if t0&7 != 3 {
			goto l167
		}
		if int64(t2) < 0 {
			goto l167
		}
		if int64(t2) > 32 {
			goto l167
		}
		t1 = uint64(t2) << (5 & 63)
		t0 = t0 + t1
		t0 = t0 + 4
		*(*uint64)(unsafe.Add(start, cell118784)) = t0
		t0 = *(*uint64)(unsafe.Add(start, cell118784))
		if t0 == 4294967367 {
			goto l189
		}
		t0 = cell118784 + 1
		*(*uint64)(unsafe.Add(start, t4)) = t0
		if int64(t4) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l190
		}
		t0 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t0)) = t4
		if int64(t4) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l191
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t0)))
		t1 = ^uint64(1099511627775)
		cell118816 = cell118816 | t1
	l191:
		*(*uint64)(unsafe.Add(start, 118792)) = t0 + 8
	l190:
		goto l188
	l189:
		*(*uint64)(unsafe.Add(start, cell118784)) = 3
		t0 = cell118784 + 10
		*(*uint64)(unsafe.Add(start, t4)) = t0
		if int64(t4) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l192
		}
		t0 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t0)) = t4
		if int64(t4) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l193
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t0)))
		t1 = ^uint64(1099511627775)
		cell118816 = cell118816 | t1
	l193:
		*(*uint64)(unsafe.Add(start, 118792)) = t0 + 8
	l192:
	l188:
		t0 = uint64(t2) << (3 & 63)
		t0 = cell118784 + t0
		cell118784 = t0 + 8
		if int64(cell118816) >= 0 {
			goto l194
		}
		pc = 196616
		goto exit
	l194:
		pc = *(*uint64)(unsafe.Add(start, 118904))
		goto dispatch
	l170:
		t4 = t5
		if t4&7 == 0 {
			goto l169
		}
	l168:
		if t4&7 == 1 {
			goto l198
		}
		if t4&7 != 0 {
			goto l200
		}
	l201:
		t0 = *(*uint64)(unsafe.Add(start, t4))
		if t0 == t4 {
			goto l199
		}
		t4 = t0
		if t4&7 == 0 {
			goto l201
		}
	l200:
	l199:
		if t4&7 == 1 {
			goto l203
		}
		if t4&7 != 2 {
			goto l195
		}
		t0 = 4294967367
		t4 = t4 - 9
		goto l197
	l203:
	l198:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t4), -1))
	l197:
		t1 = uint64(int64(t0) >> (32 & 63))
		t1 = uint64(t1) << (32 & 63)
		t0 = uint64(int64(t0) >> (5 & 63))
		t0 = t0 & 134217727
		t2 = uint64(t0) << (3 & 63)
		t0 = t1 + 3
		t1 = t2 + 4
		t1 = uint64(int64(t1) >> (3 & 63))
		goto l196
	l195:
		t2 = t4 & 7
		if uint64(24)>>(t2&63)&1 == 0 {
			goto l167
		}
		t0 = t4
		t1 = 0
	l196:
		if int64(t1) > 32 {
			goto l167
		}
		t2 = *(*uint64)(unsafe.Add(start, 8))
		t8 = cell118784 + 2
		if t2&7 != 0 {
			goto l205
		}
	l206:
		t3 = *(*uint64)(unsafe.Add(start, t2))
		if t3 == t2 {
			goto l204
		}
		t2 = t3
		if t2&7 == 0 {
			goto l206
		}
	l205:
	l204:
		if t2&7 != 0 {
			goto l209
		}
		*(*uint64)(unsafe.Add(start, cell118784)) = t0
		t3 = cell118784 + 18
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t3
		cell118784 = cell118784 + 16
		goto l208
	l209:
		if t2&7 != 2 {
			goto l167
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t2), -2))
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t2), 6))
		if t2&7 != 0 {
			goto l211
		}
	l212:
		t5 = *(*uint64)(unsafe.Add(start, t2))
		if t5 == t2 {
			goto l210
		}
		t2 = t5
		if t2&7 == 0 {
			goto l212
		}
	l211:
	l210:
		if t2&7 != 0 {
			goto l167
		}
		if t3&7 != 0 {
			goto l215
		}
	l216:
		t5 = *(*uint64)(unsafe.Add(start, t3))
		if t5 == t3 {
			goto l214
		}
		t3 = t5
		if t3&7 == 0 {
			goto l216
		}
	l215:
	l214:
		if t3 == t2 {
			goto l167
		}
		if t1 == 0 {
			goto l167
		}
		if t3&7 != 0 {
			goto l219
		}
	l220:
		t5 = *(*uint64)(unsafe.Add(start, t3))
		if t5 != t3 {
			goto l221
		}
		*(*uint64)(unsafe.Add(start, t3)) = t0
		if int64(t3) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l222
		}
		t6 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t6)) = t3
		if int64(t3) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l223
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t6)))
		t7 = ^uint64(1099511627775)
		cell118816 = cell118816 | t7
	l223:
		*(*uint64)(unsafe.Add(start, 118792)) = t6 + 8
	l222:
		goto l218
	l221:
		t3 = t5
		if t3&7 == 0 {
			goto l220
		}
	l219:
		if t3 != t0 {
			goto l166
		}
	l218:
	l208:
		t0 = 0
		if int64(t1) <= 0 {
			goto l224
		}
	l225:
		t3 = uint64(t0) << (3 & 63)
		t3 = t4 + t3
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t3), 7))
		*(*uint64)(unsafe.Add(start, cell118784)) = t3
		t3 = cell118784 + 18
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t3
		cell118784 = cell118784 + 16
		t0 = t0 + 1
		if int64(t0) < int64(t1) {
			goto l225
		}
	l224:
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), -8)) = 3
		*(*uint64)(unsafe.Add(start, t2)) = t8
		if int64(t2) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l226
		}
		t0 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t0)) = t2
		if int64(t2) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l227
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t0)))
		t1 = ^uint64(1099511627775)
		cell118816 = cell118816 | t1
	l227:
		*(*uint64)(unsafe.Add(start, 118792)) = t0 + 8
	l226:
		if int64(cell118816) >= 0 {
			goto l228
		}
		pc = 196616
		goto exit
	l228:
		pc = *(*uint64)(unsafe.Add(start, 118904))
		goto dispatch
	l166:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	l167:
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
			goto l231
		}
		if *(*uint64)(unsafe.Add(start, 118896)) != 1 {
			goto l232
		}
		if int64(cell118816) >= 0 {
			goto l234
		}
		pc = 196616
		goto exit
	l234:
		pc = *(*uint64)(unsafe.Add(start, 118904))
		goto dispatch
	l231:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	l232:
		t0 = pc + 1
		pc = t0
		goto exit
	case 15: // member_check
		t3 = *(*uint64)(start)
		t0 = *(*uint64)(unsafe.Add(start, 8))
		t4 = 4096
		if t3&7 != 0 {
			goto l240
		}
	l241:
		t1 = *(*uint64)(unsafe.Add(start, t3))
		if t1 == t3 {
			goto l239
		}
		t3 = t1
		if t3&7 == 0 {
			goto l241
		}
	l240:
	l239:
		t1 = t3 & 7
		if uint64(24)>>(t1&63)&1 == 0 {
			goto l238
		}
	l243:
		if t0&7 == 2 {
			goto l244
		}
		if t0&7 != 0 {
			goto l246
		}
	l247:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l245
		}
		t0 = t1
		if t0&7 == 0 {
			goto l247
		}
	l246:
	l245:
		if t0 == 3 {
			goto l237
		}
		if t0&7 != 2 {
			goto l238
		}
	l244:
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -2))
		if t1&7 != 0 {
			goto l249
		}
	l251:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l238
		}
		t1 = t2
		if t1&7 == 0 {
			goto l251
		}
	l249:
		if t1 != t3 {
			goto l253
		}
		if int64(cell118816) >= 0 {
			goto l254
		}
		pc = 196616
		goto exit
	l254:
		pc = *(*uint64)(unsafe.Add(start, 118904))
		goto dispatch
	l253:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 6))
		t4 = t4 - 1
		if int64(t4) > 0 {
			goto l243
		}
		goto l238
	l237:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	l238:
		t0 = pc + 1
		pc = t0
		goto exit
	case 16: // length
		t0 = *(*uint64)(start)
		t2 = 0
		t3 = *(*uint64)(unsafe.Add(start, 8))
		if t3&7 != 0 {
			goto l260
		}
	l261:
		t1 = *(*uint64)(unsafe.Add(start, t3))
		if t1 == t3 {
			goto l259
		}
		t3 = t1
		if t3&7 == 0 {
			goto l261
		}
	l260:
	l259:
		if t3&7 != 0 {
			goto l258
		}
	l263:
		if t0&7 != 0 {
			goto l265
		}
	l266:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l264
		}
		t0 = t1
		if t0&7 == 0 {
			goto l266
		}
	l265:
	l264:
		if t0&7 != 2 {
			goto l268
		}
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 6))
		t2 = t2 + 1
		if int64(t2) < 256 {
			goto l263
		}
		goto l258
	l268:
		if t0 != 3 {
			goto l258
		}
		t0 = uint64(t2) << (3 & 63)
		t0 = t0 + 4
		*(*uint64)(unsafe.Add(start, t3)) = t0
		if int64(t3) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l269
		}
		t0 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t0)) = t3
		if int64(t3) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l270
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t0)))
		t1 = ^uint64(1099511627775)
		cell118816 = cell118816 | t1
	l270:
		*(*uint64)(unsafe.Add(start, 118792)) = t0 + 8
	l269:
		if int64(cell118816) >= 0 {
			goto l271
		}
		pc = 196616
		goto exit
	l271:
		pc = *(*uint64)(unsafe.Add(start, 118904))
		goto dispatch
	l258:
		t0 = pc + 1
		pc = t0
		goto exit
	case 17: // add_to_bag
		t0 = *(*uint64)(start)
		t2 = *(*uint64)(unsafe.Add(start, 8))
		t3 = *(*uint64)(unsafe.Add(start, 118872))
		if t0&7 == 4 {
			goto l275
		}
		if t0&7 != 0 {
			goto l276
		}
	l277:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l274
		}
		t0 = t1
		if t0&7 == 0 {
			goto l277
		}
	l276:
		if t0&7 != 4 {
			goto l274
		}
	l275:
		if t0 != *(*uint64)(unsafe.Add(start, 118864)) {
			goto l274
		}
		if t2&7 != 0 {
			goto l280
		}
	l281:
		t0 = *(*uint64)(unsafe.Add(start, t2))
		if t0 == t2 {
			goto l279
		}
		t2 = t0
		if t2&7 == 0 {
			goto l281
		}
	l280:
	l279:
		if t2&7 != 1 {
			goto l284
		}
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t2), -1))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t3), 147456)) = t0
		t3 = t3 + 8
		t0 = uint64(int64(t0) >> (5 & 63))
		t4 = t0 & 134217727
		t5 = 0
		if int64(t4) <= 0 {
			goto l285
		}
	l286:
		t0 = uint64(t5) << (3 & 63)
		t0 = t2 + t0
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 7))
		if t0&7 != 0 {
			goto l288
		}
	l289:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l287
		}
		t0 = t1
		if t0&7 == 0 {
			goto l289
		}
	l288:
	l287:
		t1 = t0 & 7
		if uint64(24)>>(t1&63)&1 == 0 {
			goto l274
		}
		if int64(t3) > 2048 {
			goto l274
		}
		*(*uint64)(unsafe.Add(unsafe.Add(start, t3), 147456)) = t0
		t3 = t3 + 8
		t5 = t5 + 1
		if int64(t5) < int64(t4) {
			goto l286
		}
	l285:
		goto l283
	l284:
		t0 = t2 & 7
		if uint64(24)>>(t0&63)&1 == 0 {
			goto l274
		}
		if int64(t3) > 2048 {
			goto l274
		}
		*(*uint64)(unsafe.Add(unsafe.Add(start, t3), 147456)) = t2
		t3 = t3 + 8
	l283:
		*(*uint64)(unsafe.Add(start, 118872)) = t3
		goto l273
	l273:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	l274:
		t0 = pc + 1
		pc = t0
		goto exit
	case 18: // set_arg
		t0 = *(*uint64)(start)
		t1 = *(*uint64)(unsafe.Add(start, 8))
		t2 = *(*uint64)(unsafe.Add(start, 16))
		if t0&7 == 4 {
			goto l295
		}
		if t0&7 != 0 {
			goto l296
		}
	l297:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l294
		}
		t0 = t3
		if t0&7 == 0 {
			goto l297
		}
	l296:
		if t0&7 != 4 {
			goto l294
		}
	l295:
		if t1&7 == 1 {
			goto l299
		}
		if t1&7 != 0 {
			goto l300
		}
	l301:
		t3 = *(*uint64)(unsafe.Add(start, t1))
		if t3 == t1 {
			goto l294
		}
		t1 = t3
		if t1&7 == 0 {
			goto l301
		}
	l300:
		if t1&7 != 1 {
			goto l294
		}
	l299:
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
		if t3 == 8589934663 {
			goto l294
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
		t0 = uint64(int64(t0) >> (3 & 63))
		if int64(t0) < 1 {
			goto l294
		}
		t3 = uint64(int64(t3) >> (5 & 63))
		t3 = t3 & 134217727
		if int64(t0) > int64(t3) {
			goto l293
		}
		t0 = uint64(t0) << (3 & 63)
		t0 = t1 + t0
		t1 = t0 - 1
		if t2&7 != 0 {
			goto l304
		}
	l305:
		t0 = *(*uint64)(unsafe.Add(start, t2))
		if t0 == t2 {
			goto l303
		}
		t2 = t0
		if t2&7 == 0 {
			goto l305
		}
	l304:
	l303:
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l307
		}
		t0 = *(*uint64)(unsafe.Add(start, 118792))
		t3 = t1 + 1
		*(*uint64)(unsafe.Add(start, t0)) = t3
		t3 = *(*uint64)(unsafe.Add(start, t1))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t0), 8)) = t3
		t3 = t1 + 1
		*(*uint64)(unsafe.Add(unsafe.Add(start, t0), 16)) = t3
		*(*uint64)(unsafe.Add(start, 118792)) = t0 + 24
	l307:
		*(*uint64)(unsafe.Add(start, t1)) = t2
		if int64(cell118816) >= 0 {
			goto l308
		}
		pc = 196616
		goto exit
	l308:
		pc = *(*uint64)(unsafe.Add(start, 118904))
		goto dispatch
	l293:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	l294:
		t0 = pc + 1
		pc = t0
		goto exit
	case 19: // set_arg_forever
		t0 = *(*uint64)(start)
		t1 = *(*uint64)(unsafe.Add(start, 8))
		t2 = *(*uint64)(unsafe.Add(start, 16))
		if t0&7 == 4 {
			goto l313
		}
		if t0&7 != 0 {
			goto l314
		}
	l315:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l312
		}
		t0 = t3
		if t0&7 == 0 {
			goto l315
		}
	l314:
		if t0&7 != 4 {
			goto l312
		}
	l313:
		if t1&7 == 1 {
			goto l317
		}
		if t1&7 != 0 {
			goto l318
		}
	l319:
		t3 = *(*uint64)(unsafe.Add(start, t1))
		if t3 == t1 {
			goto l312
		}
		t1 = t3
		if t1&7 == 0 {
			goto l319
		}
	l318:
		if t1&7 != 1 {
			goto l312
		}
	l317:
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
		if t3 == 8589934663 {
			goto l312
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
		t0 = uint64(int64(t0) >> (3 & 63))
		if int64(t0) < 1 {
			goto l312
		}
		t3 = uint64(int64(t3) >> (5 & 63))
		t3 = t3 & 134217727
		if int64(t0) > int64(t3) {
			goto l311
		}
		t0 = uint64(t0) << (3 & 63)
		t0 = t1 + t0
		t1 = t0 - 1
		if t2&7 != 0 {
			goto l322
		}
	l323:
		t0 = *(*uint64)(unsafe.Add(start, t2))
		if t0 == t2 {
			goto l321
		}
		t2 = t0
		if t2&7 == 0 {
			goto l323
		}
	l322:
	l321:
		t0 = t2 & 7
		if uint64(24)>>(t0&63)&1 == 0 {
			goto l312
		}
		*(*uint64)(unsafe.Add(start, t1)) = t2
		if int64(cell118816) >= 0 {
			goto l325
		}
		pc = 196616
		goto exit
	l325:
		pc = *(*uint64)(unsafe.Add(start, 118904))
		goto dispatch
	l311:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	l312:
		t0 = pc + 1
		pc = t0
		goto exit
	case 20: // catch_exit
		if int64(cell118816) < 0 {
			goto l329
		}
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, cell118912), -24))
		if t0 != *(*uint64)(unsafe.Add(start, 118920)) {
			goto l330
		}
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -16))
		*(*uint64)(unsafe.Add(start, 118920)) = t0
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -40))
		*(*uint64)(unsafe.Add(start, 118800)) = uint64(max(int64(t0), int64(*(*uint64)(unsafe.Add(start, 118808)))))
	l330:
		*(*uint64)(unsafe.Add(start, 118904)) = *(*uint64)(unsafe.Add(unsafe.Add(start, cell118912), -8))
		cell118912 = *(*uint64)(unsafe.Add(unsafe.Add(start, cell118912), -16))
		pc = *(*uint64)(unsafe.Add(start, 118904))
		goto dispatch
	l329:
		t0 = pc + 1
		pc = t0
		goto exit
	case 21: // switch_on_tag
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		if t1 == 0 {
			goto l334
		}
		t1 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t1))
	l334:
		if t0&7 == 2 {
			goto l335
		}
		if t0&7 != 0 {
			goto l336
		}
	l337:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 != t0 {
			goto l338
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t2)) = t0
		t2 = uint64(*(*int32)(unsafe.Add(code, 16)))
		pc = t2
		goto dispatch
	l338:
		t0 = t1
		if t0&7 == 0 {
			goto l337
		}
	l336:
		if t0&7 != 1 {
			goto l339
		}
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t1 = uint64(*(*int32)(unsafe.Add(code, 20)))
		pc = t1
		goto dispatch
	l339:
		if t0&7 != 3 {
			goto l340
		}
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t1 = uint64(*(*int32)(unsafe.Add(code, 28)))
		pc = t1
		goto dispatch
	l340:
		if t0&7 != 4 {
			goto l341
		}
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t1 = uint64(*(*int32)(unsafe.Add(code, 32)))
		pc = t1
		goto dispatch
	l341:
		if t0&7 != 5 {
			goto l342
		}
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t1 = uint64(*(*int32)(unsafe.Add(code, 36)))
		pc = t1
		goto dispatch
	l342:
		if t0&7 == 2 {
			goto l343
		}
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t1 = uint64(*(*int32)(unsafe.Add(code, 40)))
		pc = t1
		goto dispatch
	l343:
	l335:
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = uint64(*(*int32)(unsafe.Add(code, 24)))
		pc = t0
		goto dispatch
	case 22: // switch_on_constant
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t5 = uint64(*(*int32)(unsafe.Add(code, 12)))
		if t5 != 0 {
			goto l347
		}
		t1 = uint64(*(*int32)(unsafe.Add(code, 28)))
		t2 = 0
		if int64(t1) <= 0 {
			goto l348
		}
	l349:
		t3 = uint64(t2) << (4 & 63)
		t3 = pc + t3
		t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t3), 16))
		if t0 != t4 {
			goto l350
		}
		t3 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t3), 24)))
		pc = t3
		goto dispatch
	l350:
		t2 = t2 + 1
		if int64(t2) < int64(t1) {
			goto l349
		}
	l348:
		goto l346
	l347:
		t1 = ^uint64(7046029254386353130)
		t1 = t0 * t1
		t1 = uint64(int64(t1) >> (40 & 63))
		t1 = t1 & t5
		t1 = uint64(t1) << (4 & 63)
		t1 = pc + t1
		t1 = t1 + 16
	l351:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t0 != t2 {
			goto l352
		}
		t2 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t1), 8)))
		pc = t2
		goto dispatch
	l352:
		t1 = t1 + 16
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -16))
		if t2 != 0 {
			goto l351
		}
	l346:
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		pc = t0
		goto dispatch
	case 23: // switch_on_functor
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
		t5 = uint64(*(*int32)(unsafe.Add(code, 12)))
		if t5 != 0 {
			goto l356
		}
		t1 = uint64(*(*int32)(unsafe.Add(code, 28)))
		t2 = 0
		if int64(t1) <= 0 {
			goto l357
		}
	l358:
		t3 = uint64(t2) << (4 & 63)
		t3 = pc + t3
		t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t3), 16))
		if t0 != t4 {
			goto l359
		}
		t3 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t3), 24)))
		pc = t3
		goto dispatch
	l359:
		t2 = t2 + 1
		if int64(t2) < int64(t1) {
			goto l358
		}
	l357:
		goto l355
	l356:
		t1 = ^uint64(7046029254386353130)
		t1 = t0 * t1
		t1 = uint64(int64(t1) >> (40 & 63))
		t1 = t1 & t5
		t1 = uint64(t1) << (4 & 63)
		t1 = pc + t1
		t1 = t1 + 16
	l360:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t0 != t2 {
			goto l361
		}
		t2 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t1), 8)))
		pc = t2
		goto dispatch
	l361:
		t1 = t1 + 16
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -16))
		if t2 != 0 {
			goto l360
		}
	l355:
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		pc = t0
		goto dispatch
	case 24: // switch_on_order
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		if t1 == 0 {
			goto l365
		}
		t1 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t1))
	l365:
		if t0&7 == 4 {
			goto l366
		}
		if t0&7 != 0 {
			goto l367
		}
	l368:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l364
		}
		t0 = t1
		if t0&7 == 0 {
			goto l368
		}
	l367:
		if t0&7 != 4 {
			goto l364
		}
	l366:
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t2 = uint64(*(*int32)(unsafe.Add(code, 16)))
		if t2 == 0 {
			goto l370
		}
		t2 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t2))
	l370:
		if t1&7 == 4 {
			goto l371
		}
		if t1&7 != 0 {
			goto l372
		}
	l373:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l364
		}
		t1 = t2
		if t1&7 == 0 {
			goto l373
		}
	l372:
		if t1&7 != 4 {
			goto l364
		}
	l371:
		if int64(t0) >= int64(t1) {
			goto l375
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 20)))
		pc = t2
		goto dispatch
	l375:
		if t0 != t1 {
			goto l376
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 24)))
		pc = t0
		goto dispatch
	l376:
		t0 = uint64(*(*int32)(unsafe.Add(code, 28)))
		pc = t0
		goto dispatch
	l364:
		t0 = uint64(*(*int32)(unsafe.Add(code, 32)))
		pc = t0
		goto dispatch
	case 25: // switch_on_clash
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		if t1 == 0 {
			goto l382
		}
		t1 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t1))
	l382:
		if t0&7 != 0 {
			goto l383
		}
	l384:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l381
		}
		t0 = t1
		if t0&7 == 0 {
			goto l384
		}
	l383:
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t2 = uint64(*(*int32)(unsafe.Add(code, 16)))
		if t2 == 0 {
			goto l386
		}
		t2 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t2))
	l386:
		if t1&7 != 0 {
			goto l387
		}
	l388:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l381
		}
		t1 = t2
		if t1&7 == 0 {
			goto l388
		}
	l387:
		if t0 == t1 {
			goto l381
		}
		if t0&7 != 1 {
			goto l390
		}
		if t1&7 != 1 {
			goto l380
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
		if t2 != t3 {
			goto l380
		}
		t2 = uint64(int64(t2) >> (5 & 63))
		t2 = t2 & 134217727
		t2 = uint64(min(int64(t2), 8))
		t2 = uint64(t2) << (3 & 63)
		*(*uint64)(unsafe.Add(start, 118880)) = t0 + t2
	l391:
		t0 = t0 + 8
		t1 = t1 + 8
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
		t3 = t3 ^ t2
		t2 = t2 - 3
		t2 = t2 & 6
		t2 = t3 | t2
		if t2&7 != 0 {
			goto l392
		}
		if t2 != 0 {
			goto l380
		}
	l392:
		if int64(t0) < int64(*(*uint64)(unsafe.Add(start, 118880))) {
			goto l391
		}
		goto l381
	l390:
		t0 = t0 & 7
		if uint64(24)>>(t0&63)&1 != 0 {
			goto l380
		}
	l381:
		t0 = uint64(*(*int32)(unsafe.Add(code, 24)))
		pc = t0
		goto dispatch
	l380:
		t0 = uint64(*(*int32)(unsafe.Add(code, 20)))
		pc = t0
		goto dispatch
	case 26: // find_row
		t5 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t4 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t6 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t7 = *(*uint64)(unsafe.Add(start, t4))
		t8 = 0
		t0 = 0
		if int64(t5) <= 0 {
			goto l396
		}
	l397:
		t1 = uint64(t0) << (3 & 63)
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t1&7 != 0 {
			goto l399
		}
	l400:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l398
		}
		t1 = t2
		if t1&7 == 0 {
			goto l400
		}
	l399:
	l398:
		t2 = uint64(t0) << (3 & 63)
		*(*uint64)(unsafe.Add(start, t2)) = t1
		if t1&7 != 0 {
			goto l403
		}
		t2 = 0
		if int64(t0) <= 0 {
			goto l404
		}
	l405:
		t3 = uint64(t2) << (3 & 63)
		t3 = *(*uint64)(unsafe.Add(start, t3))
		if t1 == t3 {
			goto l395
		}
		t2 = t2 + 1
		if int64(t2) < int64(t0) {
			goto l405
		}
	l404:
		goto l402
	l403:
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 == 0 {
			goto l395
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
	l402:
		t0 = t0 + 1
		if int64(t0) < int64(t5) {
			goto l397
		}
	l396:
		if int64(t7) <= 17179869184 {
			goto l406
		}
		if int64(t8) > 1 {
			goto l395
		}
	l406:
	l407:
		if int64(t7) < 536870912 {
			goto l393
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = t7 & 536870904
		t1 = t0 + t1
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t0 = t0 + t1
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t2 = 0
		if int64(t1) <= 0 {
			goto l409
		}
	l410:
		t3 = uint64(t2) << (3 & 63)
		t3 = *(*uint64)(unsafe.Add(start, t3))
		if t3&7 == 0 {
			goto l411
		}
		t4 = uint64(t2) << (3 & 63)
		t4 = t0 + t4
		t4 = *(*uint64)(unsafe.Add(start, t4))
		if t3 != t4 {
			goto l408
		}
	l411:
		t2 = t2 + 1
		if int64(t2) < int64(t1) {
			goto l410
		}
	l409:
		goto l412
	l408:
		t7 = t7 - 536870904
		goto l407
	l412:
		t0 = uint64(t5) << (3 & 63)
		*(*uint64)(unsafe.Add(start, t0)) = t7
		goto l413
	l395:
		t0 = uint64(*(*int32)(unsafe.Add(code, 16)))
		pc = t0
		goto dispatch
	l413:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l393:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	case 27: // take_row
		t5 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = uint64(t5) << (3 & 63)
		t6 = *(*uint64)(unsafe.Add(start, t0))
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = t6 & 536870904
		t1 = t0 + t1
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t7 = t0 + t1
		t6 = t6 - 536870904
	l418:
		if int64(t6) < 536870912 {
			goto l417
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = t6 & 536870904
		t1 = t0 + t1
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t0 = t0 + t1
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t2 = 0
		if int64(t1) <= 0 {
			goto l420
		}
	l421:
		t3 = uint64(t2) << (3 & 63)
		t3 = *(*uint64)(unsafe.Add(start, t3))
		if t3&7 == 0 {
			goto l422
		}
		t4 = uint64(t2) << (3 & 63)
		t4 = t0 + t4
		t4 = *(*uint64)(unsafe.Add(start, t4))
		if t3 != t4 {
			goto l419
		}
	l422:
		t2 = t2 + 1
		if int64(t2) < int64(t1) {
			goto l421
		}
	l420:
		goto l423
	l419:
		t6 = t6 - 536870904
		goto l418
	l423:
		t0 = uint64(t5) << (3 & 63)
		*(*uint64)(unsafe.Add(start, t0)) = t6
		t4 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t0 = uint64(max(int64(cell118912), int64(*(*uint64)(unsafe.Add(start, 118920)))))
		t1 = 0
		t2 = t5 + 1
		if int64(t2) <= 0 {
			goto l424
		}
	l425:
		t2 = uint64(t1) << (3 & 63)
		t2 = t0 + t2
		t3 = uint64(t1) << (3 & 63)
		t3 = *(*uint64)(unsafe.Add(start, t3))
		*(*uint64)(unsafe.Add(start, t2)) = t3
		t1 = t1 + 1
		t2 = t5 + 1
		if int64(t1) < int64(t2) {
			goto l425
		}
	l424:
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
	l417:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t7), -8))
		t1 = uint64(1) << (t5 & 63)
		if t0 == t1 {
			goto l426
		}
		t1 = cell118784
	l427:
		t2 = t0 & 1
		t2 = t2 * t1
		t3 = *(*uint64)(unsafe.Add(start, t7))
		t2 = t3 + t2
		*(*uint64)(unsafe.Add(start, cell118784)) = t2
		cell118784 = cell118784 + 8
		t7 = t7 + 8
		t0 = uint64(int64(t0) >> (1 & 63))
		if int64(t0) > 1 {
			goto l427
		}
		t7 = t1
	l426:
		t0 = 0
		if int64(t5) <= 0 {
			goto l428
		}
	l429:
		t1 = uint64(t0) << (3 & 63)
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t1&7 != 0 {
			goto l430
		}
		t2 = uint64(t0) << (3 & 63)
		t2 = t7 + t2
		t2 = *(*uint64)(unsafe.Add(start, t2))
		*(*uint64)(unsafe.Add(start, t1)) = t2
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l431
		}
		t2 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t2)) = t1
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l432
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t2)))
		t1 = ^uint64(1099511627775)
		cell118816 = cell118816 | t1
	l432:
		*(*uint64)(unsafe.Add(start, 118792)) = t2 + 8
	l431:
	l430:
		t0 = t0 + 1
		if int64(t0) < int64(t5) {
			goto l429
		}
	l428:
		if int64(cell118816) >= 0 {
			goto l433
		}
		pc = 196616
		goto exit
	l433:
		pc = *(*uint64)(unsafe.Add(start, 118904))
		goto dispatch
	case 28: // try
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t5 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = uint64(max(int64(cell118912), int64(*(*uint64)(unsafe.Add(start, 118920)))))
		t2 = 0
		if int64(t0) <= 0 {
			goto l436
		}
	l437:
		t3 = uint64(t2) << (3 & 63)
		t3 = t1 + t3
		t4 = uint64(t2) << (3 & 63)
		t4 = *(*uint64)(unsafe.Add(start, t4))
		*(*uint64)(unsafe.Add(start, t3)) = t4
		t2 = t2 + 1
		if int64(t2) < int64(t0) {
			goto l437
		}
	l436:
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
	case 29: // retry
		t5 = *(*uint64)(unsafe.Add(start, 118920))
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -48))
		t1 = *(*uint64)(unsafe.Add(start, 118792))
		if int64(t1) <= int64(t0) {
			goto l440
		}
		t2 = t0 + 1048576
		if int64(t1) > int64(t2) {
			goto l439
		}
	l441:
		t1 = t1 - 8
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2&7 == 0 {
			goto l443
		}
		if t2&7 == 1 {
			goto l444
		}
		*(*uint64)(unsafe.Add(start, 118792)) = t1 + 8
		goto l439
	l444:
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -8))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), -1)) = t3
		t1 = t1 - 16
		goto l442
	l443:
		*(*uint64)(unsafe.Add(start, t2)) = t2
	l442:
		if int64(t1) > int64(t0) {
			goto l441
		}
		*(*uint64)(unsafe.Add(start, 118792)) = t0
	l440:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -40))
		cell118784 = uint64(max(int64(t0), int64(*(*uint64)(unsafe.Add(start, 118808)))))
		cell118912 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -24))
		*(*uint64)(unsafe.Add(start, 118904)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -32))
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(t0) << (3 & 63)
		t1 = t5 - t1
		t2 = 0
		if int64(t0) <= 0 {
			goto l445
		}
	l446:
		t3 = uint64(t2) << (3 & 63)
		t4 = uint64(t2) << (3 & 63)
		t4 = t1 + t4
		t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t4), -56))
		*(*uint64)(unsafe.Add(start, t3)) = t4
		t2 = t2 + 1
		if int64(t2) < int64(t0) {
			goto l446
		}
	l445:
		cell118816 = cell118816 - 1
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t5), -8)) = t0
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		*(*uint64)(unsafe.Add(start, 118928)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -16))
		*(*uint64)(unsafe.Add(start, 118800)) = cell118784
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		pc = t0
		goto dispatch
	l439:
		t0 = pc + 1
		pc = t0
		goto exit
	case 30: // trust
		t5 = *(*uint64)(unsafe.Add(start, 118920))
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -48))
		t1 = *(*uint64)(unsafe.Add(start, 118792))
		if int64(t1) <= int64(t0) {
			goto l450
		}
		t2 = t0 + 1048576
		if int64(t1) > int64(t2) {
			goto l449
		}
	l451:
		t1 = t1 - 8
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2&7 == 0 {
			goto l453
		}
		if t2&7 == 1 {
			goto l454
		}
		*(*uint64)(unsafe.Add(start, 118792)) = t1 + 8
		goto l449
	l454:
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -8))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), -1)) = t3
		t1 = t1 - 16
		goto l452
	l453:
		*(*uint64)(unsafe.Add(start, t2)) = t2
	l452:
		if int64(t1) > int64(t0) {
			goto l451
		}
		*(*uint64)(unsafe.Add(start, 118792)) = t0
	l450:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -40))
		cell118784 = uint64(max(int64(t0), int64(*(*uint64)(unsafe.Add(start, 118808)))))
		cell118912 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -24))
		*(*uint64)(unsafe.Add(start, 118904)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -32))
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(t0) << (3 & 63)
		t1 = t5 - t1
		t2 = 0
		if int64(t0) <= 0 {
			goto l455
		}
	l456:
		t3 = uint64(t2) << (3 & 63)
		t4 = uint64(t2) << (3 & 63)
		t4 = t1 + t4
		t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t4), -56))
		*(*uint64)(unsafe.Add(start, t3)) = t4
		t2 = t2 + 1
		if int64(t2) < int64(t0) {
			goto l456
		}
	l455:
		cell118816 = cell118816 - 1
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -16))
		*(*uint64)(unsafe.Add(start, 118928)) = t0
		*(*uint64)(unsafe.Add(start, 118920)) = t0
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -40))
		*(*uint64)(unsafe.Add(start, 118800)) = uint64(max(int64(t0), int64(*(*uint64)(unsafe.Add(start, 118808)))))
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		pc = t0
		goto dispatch
	l449:
		t0 = pc + 1
		pc = t0
		goto exit
	case 31: // branch
		cell118816 = cell118816 - 1
		if int64(cell118816) < 0 {
			goto l459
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
	l459:
		t0 = pc + 1
		pc = t0
		goto exit
	case 32: // fail
		goto l461
	l461:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	case 33: // cut
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if int64(t0) < int64(*(*uint64)(unsafe.Add(start, 118824))) {
			goto l465
		}
		*(*uint64)(unsafe.Add(start, 118920)) = t0
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -40))
		*(*uint64)(unsafe.Add(start, 118800)) = uint64(max(int64(t0), int64(*(*uint64)(unsafe.Add(start, 118808)))))
		t0 = pc + 8
		pc = t0
		goto dispatch
	l465:
		t0 = pc + 1
		pc = t0
		goto exit
	case 34: // commit
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -16))
		if int64(t0) < int64(*(*uint64)(unsafe.Add(start, 118824))) {
			goto l468
		}
		*(*uint64)(unsafe.Add(start, 118920)) = t0
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -40))
		*(*uint64)(unsafe.Add(start, 118800)) = uint64(max(int64(t0), int64(*(*uint64)(unsafe.Add(start, 118808)))))
		t0 = pc + 8
		pc = t0
		goto dispatch
	l468:
		t0 = pc + 1
		pc = t0
		goto exit
	case 35: // move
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
	case 36: // new_var
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = cell118784
		*(*uint64)(unsafe.Add(start, cell118784)) = t1
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 8
		t0 = pc + 8
		pc = t0
		goto dispatch
	case 37: // new_saved_var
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
	case 38: // build
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = 0
		if int64(t0) <= 0 {
			goto l478
		}
	l479:
		t2 = uint64(t1) << (3 & 63)
		t2 = cell118784 + t2
		t3 = uint64(t1) << (2 & 63)
		t3 = pc + t3
		t3 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t3), 16)))
		if t3&7 != 0 {
			goto l481
		}
		t4 = uint64(int64(t3) >> (63 & 63))
		t4 = cell118912 & t4
		t4 = t3 + t4
		t4 = *(*uint64)(unsafe.Add(start, t4))
		*(*uint64)(unsafe.Add(start, t2)) = t4
		goto l480
	l481:
		if t3&7 != 3 {
			goto l483
		}
		t4 = t2
		*(*uint64)(unsafe.Add(start, t2)) = t4
		*(*uint64)(unsafe.Add(unsafe.Add(start, t3), -3)) = t4
		goto l482
	l483:
		t3 = cell118784 + t3
		*(*uint64)(unsafe.Add(start, t2)) = t3
	l482:
	l480:
		t1 = t1 + 1
		if int64(t1) < int64(t0) {
			goto l479
		}
	l478:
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
	case 39: // build_list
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
	case 40: // match_constant
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 != 0 {
			goto l489
		}
	l490:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 != t0 {
			goto l491
		}
		*(*uint64)(unsafe.Add(start, t0)) = t1
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l492
		}
		t3 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t3)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l493
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t3)))
		t4 = ^uint64(1099511627775)
		cell118816 = cell118816 | t4
	l493:
		*(*uint64)(unsafe.Add(start, 118792)) = t3 + 8
	l492:
		goto l488
	l491:
		t0 = t2
		if t0&7 == 0 {
			goto l490
		}
	l489:
		if t0 != t1 {
			goto l486
		}
	l488:
		t0 = pc + 12
		pc = t0
		goto dispatch
	l486:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	case 41: // match_list
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if t0&7 == 2 {
			goto l499
		}
		if t0&7 != 0 {
			goto l500
		}
	l501:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l497
		}
		t0 = t1
		if t0&7 == 0 {
			goto l501
		}
	l500:
		if t0&7 != 2 {
			goto l495
		}
	l499:
		t1 = t0
		t2 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -2))
		*(*uint64)(unsafe.Add(start, t2)) = t3
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 6))
		*(*uint64)(unsafe.Add(start, t2)) = t1
		goto l503
	l497:
		*(*int32)(unsafe.Add(code, 16)) = 1
		t1 = cell118784 + 2
		*(*uint64)(unsafe.Add(start, t0)) = t1
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l504
		}
		t1 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l505
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t1)))
		t0 = ^uint64(1099511627775)
		cell118816 = cell118816 | t0
	l505:
		*(*uint64)(unsafe.Add(start, 118792)) = t1 + 8
	l504:
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = cell118784
		*(*uint64)(unsafe.Add(start, cell118784)) = t1
		*(*uint64)(unsafe.Add(start, t0)) = t1
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = cell118784 + 8
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t1
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 16
		goto l498
	l503:
	l498:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l495:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	case 42: // match_list_head
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if t0&7 == 2 {
			goto l511
		}
		if t0&7 != 0 {
			goto l512
		}
	l513:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l509
		}
		t0 = t1
		if t0&7 == 0 {
			goto l513
		}
	l512:
		if t0&7 != 2 {
			goto l507
		}
	l511:
		t6 = t0
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t6), -2))
		t2 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = *(*uint64)(unsafe.Add(start, t2))
		if t2&7 != 0 {
			goto l518
		}
	l519:
		t3 = *(*uint64)(unsafe.Add(start, t2))
		if t3 == t2 {
			goto l517
		}
		t2 = t3
		if t2&7 == 0 {
			goto l519
		}
	l518:
	l517:
		if t1&7 != 0 {
			goto l521
		}
	l522:
		t3 = *(*uint64)(unsafe.Add(start, t1))
		if t3 != t1 {
			goto l523
		}
		if t2&7 == 0 {
			goto l516
		}
		*(*uint64)(unsafe.Add(start, t1)) = t2
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l524
		}
		t4 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t4)) = t1
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l525
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t4)))
		t5 = ^uint64(1099511627775)
		cell118816 = cell118816 | t5
	l525:
		*(*uint64)(unsafe.Add(start, 118792)) = t4 + 8
	l524:
		goto l515
	l523:
		t1 = t3
		if t1&7 == 0 {
			goto l522
		}
	l521:
		if t1 == t2 {
			goto l515
		}
		if t2&7 == 0 {
			goto l526
		}
		t3 = t2 & 7
		if uint64(24)>>(t3&63)&1 != 0 {
			goto l507
		}
		goto l516
	l526:
		*(*uint64)(unsafe.Add(start, t2)) = t1
		if int64(t2) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l527
		}
		t3 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t3)) = t2
		if int64(t2) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l528
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t3)))
		t4 = ^uint64(1099511627775)
		cell118816 = cell118816 | t4
	l528:
		*(*uint64)(unsafe.Add(start, 118792)) = t3 + 8
	l527:
		goto l529
	l516:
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
			goto l507
		}
		if *(*uint64)(unsafe.Add(start, 118896)) == 1 {
			goto l515
		}
		goto l508
	l529:
	l515:
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t6), 6))
		*(*uint64)(unsafe.Add(start, t1)) = t2
		goto l530
	l509:
		*(*int32)(unsafe.Add(code, 16)) = 1
		t1 = cell118784 + 2
		*(*uint64)(unsafe.Add(start, t0)) = t1
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l531
		}
		t1 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l532
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t1)))
		t0 = ^uint64(1099511627775)
		cell118816 = cell118816 | t0
	l532:
		*(*uint64)(unsafe.Add(start, 118792)) = t1 + 8
	l531:
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		*(*uint64)(unsafe.Add(start, cell118784)) = t0
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = cell118784 + 8
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t1
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 16
		goto l510
	l530:
	l510:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l507:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	l508:
		t0 = pc + 1
		pc = t0
		goto exit
	case 43: // match_struct
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t5 = *(*uint64)(unsafe.Add(start, t0))
		if t5&7 == 1 {
			goto l539
		}
		if t5&7 != 0 {
			goto l540
		}
	l541:
		t0 = *(*uint64)(unsafe.Add(start, t5))
		if t0 == t5 {
			goto l537
		}
		t5 = t0
		if t5&7 == 0 {
			goto l541
		}
	l540:
		if t5&7 != 1 {
			goto l535
		}
	l539:
		t6 = t5
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t6), -1))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0 != t1 {
			goto l535
		}
		t7 = uint64(*(*int32)(unsafe.Add(code, 16)))
		t8 = 0
		if int64(t7) <= 0 {
			goto l543
		}
	l544:
		t0 = uint64(t8) << (2 & 63)
		t0 = pc + t0
		t1 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t0), 20)))
		t0 = uint64(t8) << (3 & 63)
		t0 = t6 + t0
		if t1&7 != 3 {
			goto l546
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 7))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t1), -3)) = t2
		goto l545
	l546:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 7))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118912 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t1&7 != 0 {
			goto l550
		}
	l551:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l549
		}
		t1 = t2
		if t1&7 == 0 {
			goto l551
		}
	l550:
	l549:
		if t0&7 != 0 {
			goto l553
		}
	l554:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 != t0 {
			goto l555
		}
		if t1&7 == 0 {
			goto l548
		}
		*(*uint64)(unsafe.Add(start, t0)) = t1
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l556
		}
		t3 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t3)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l557
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t3)))
		t4 = ^uint64(1099511627775)
		cell118816 = cell118816 | t4
	l557:
		*(*uint64)(unsafe.Add(start, 118792)) = t3 + 8
	l556:
		goto l547
	l555:
		t0 = t2
		if t0&7 == 0 {
			goto l554
		}
	l553:
		if t0 == t1 {
			goto l547
		}
		if t1&7 == 0 {
			goto l558
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l535
		}
		goto l548
	l558:
		*(*uint64)(unsafe.Add(start, t1)) = t0
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l559
		}
		t2 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t2)) = t1
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l560
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t2)))
		t3 = ^uint64(1099511627775)
		cell118816 = cell118816 | t3
	l560:
		*(*uint64)(unsafe.Add(start, 118792)) = t2 + 8
	l559:
		goto l561
	l548:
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
			goto l535
		}
		if *(*uint64)(unsafe.Add(start, 118896)) == 1 {
			goto l547
		}
		*(*uint64)(unsafe.Add(start, 118856)) = t6
		goto l536
	l561:
	l547:
	l545:
		t8 = t8 + 1
		if int64(t8) < int64(t7) {
			goto l544
		}
	l543:
		goto l562
	l537:
		*(*int32)(unsafe.Add(code, 12)) = 1
		t0 = cell118784 + 1
		*(*uint64)(unsafe.Add(start, t5)) = t0
		if int64(t5) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l563
		}
		t0 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t0)) = t5
		if int64(t5) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l564
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t0)))
		t1 = ^uint64(1099511627775)
		cell118816 = cell118816 | t1
	l564:
		*(*uint64)(unsafe.Add(start, 118792)) = t0 + 8
	l563:
		t0 = uint64(*(*int32)(unsafe.Add(code, 16)))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = *(*uint64)(unsafe.Add(start, t1))
		*(*uint64)(unsafe.Add(start, cell118784)) = t1
		t1 = 0
		if int64(t0) <= 0 {
			goto l565
		}
	l566:
		t2 = uint64(t1) << (3 & 63)
		t2 = cell118784 + t2
		t3 = uint64(t1) << (2 & 63)
		t3 = pc + t3
		t3 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t3), 20)))
		if t3&7 != 0 {
			goto l568
		}
		t4 = uint64(int64(t3) >> (63 & 63))
		t4 = cell118912 & t4
		t4 = t3 + t4
		t4 = *(*uint64)(unsafe.Add(start, t4))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 8)) = t4
		goto l567
	l568:
		if t3&7 != 3 {
			goto l570
		}
		t4 = t2 + 8
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 8)) = t4
		*(*uint64)(unsafe.Add(unsafe.Add(start, t3), -3)) = t4
		goto l569
	l570:
		t3 = cell118784 + t3
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 8)) = t3
	l569:
	l567:
		t1 = t1 + 1
		if int64(t1) < int64(t0) {
			goto l566
		}
	l565:
		t0 = uint64(t0) << (3 & 63)
		t0 = cell118784 + t0
		cell118784 = t0 + 8
		goto l538
	l562:
	l538:
		t0 = uint64(*(*int32)(unsafe.Add(code, 16)))
		t0 = uint64(t0) << (2 & 63)
		t0 = pc + t0
		t0 = t0 + 20
		pc = t0
		goto dispatch
	l535:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	l536:
		t0 = pc + 1
		pc = t0
		goto exit
	case 44: // unify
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
			goto l578
		}
	l579:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l577
		}
		t1 = t2
		if t1&7 == 0 {
			goto l579
		}
	l578:
	l577:
		if t0&7 != 0 {
			goto l581
		}
	l582:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 != t0 {
			goto l583
		}
		if t1&7 == 0 {
			goto l576
		}
		*(*uint64)(unsafe.Add(start, t0)) = t1
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l584
		}
		t3 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t3)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l585
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t3)))
		t4 = ^uint64(1099511627775)
		cell118816 = cell118816 | t4
	l585:
		*(*uint64)(unsafe.Add(start, 118792)) = t3 + 8
	l584:
		goto l575
	l583:
		t0 = t2
		if t0&7 == 0 {
			goto l582
		}
	l581:
		if t0 == t1 {
			goto l575
		}
		if t1&7 == 0 {
			goto l586
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l573
		}
		goto l576
	l586:
		*(*uint64)(unsafe.Add(start, t1)) = t0
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l587
		}
		t2 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t2)) = t1
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l588
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t2)))
		t3 = ^uint64(1099511627775)
		cell118816 = cell118816 | t3
	l588:
		*(*uint64)(unsafe.Add(start, 118792)) = t2 + 8
	l587:
		goto l589
	l576:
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
			goto l573
		}
		if *(*uint64)(unsafe.Add(start, 118896)) == 1 {
			goto l575
		}
		goto l574
	l589:
	l575:
		t0 = pc + 12
		pc = t0
		goto dispatch
	l573:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	l574:
		t0 = pc + 1
		pc = t0
		goto exit
	case 45: // arg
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
			goto l594
		}
		if t0&7 != 0 {
			goto l595
		}
	l596:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l593
		}
		t0 = t2
		if t0&7 == 0 {
			goto l596
		}
	l595:
		if t0&7 != 4 {
			goto l593
		}
	l594:
		if t1&7 == 1 {
			goto l599
		}
		if t1&7 != 0 {
			goto l601
		}
	l602:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l600
		}
		t1 = t2
		if t1&7 == 0 {
			goto l602
		}
	l601:
	l600:
		if t1&7 == 1 {
			goto l604
		}
		if t1&7 != 2 {
			goto l593
		}
		t2 = 4294967367
		t1 = t1 - 9
		goto l598
	l604:
	l599:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
	l598:
		t0 = uint64(int64(t0) >> (3 & 63))
		if int64(t0) < 1 {
			goto l593
		}
		t2 = uint64(int64(t2) >> (5 & 63))
		t2 = t2 & 134217727
		if int64(t0) > int64(t2) {
			goto l592
		}
		t0 = uint64(t0) << (3 & 63)
		t0 = t1 + t0
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l592:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	l593:
		t0 = pc + 1
		pc = t0
		goto exit
	case 46: // functor
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if t0&7 == 1 {
			goto l612
		}
		if t0&7 != 0 {
			goto l614
		}
	l615:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l613
		}
		t0 = t1
		if t0&7 == 0 {
			goto l615
		}
	l614:
	l613:
		if t0&7 == 1 {
			goto l617
		}
		if t0&7 != 2 {
			goto l609
		}
		t1 = 4294967367
		t0 = t0 - 9
		goto l611
	l617:
	l612:
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
	l611:
		t2 = uint64(int64(t1) >> (32 & 63))
		t2 = uint64(t2) << (32 & 63)
		t1 = uint64(int64(t1) >> (5 & 63))
		t1 = t1 & 134217727
		t1 = uint64(t1) << (3 & 63)
		t3 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t2 = t2 + 3
		*(*uint64)(unsafe.Add(start, t3)) = t2
		t2 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = t1 + 4
		*(*uint64)(unsafe.Add(start, t2)) = t1
		goto l610
	l609:
		t1 = t0 & 7
		if uint64(24)>>(t1&63)&1 == 0 {
			goto l608
		}
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		*(*uint64)(unsafe.Add(start, t0)) = 4
	l610:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l608:
		t0 = pc + 1
		pc = t0
		goto exit
	case 47: // compare_terms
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
			goto l622
		}
	l623:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l621
		}
		t0 = t2
		if t0&7 == 0 {
			goto l623
		}
	l622:
	l621:
		if t1&7 != 0 {
			goto l626
		}
	l627:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l625
		}
		t1 = t2
		if t1&7 == 0 {
			goto l627
		}
	l626:
	l625:
		if t0 == t1 {
			goto l630
		}
		if t0&7 != 4 {
			goto l633
		}
		if t1&7 != 4 {
			goto l634
		}
		if int64(t0) < int64(t1) {
			goto l629
		}
		goto l631
	l634:
	l633:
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
			goto l629
		}
		if t0 == 4 {
			goto l631
		}
		if t0 != 2 {
			goto l620
		}
	l630:
		t0 = uint64(*(*int32)(unsafe.Add(code, 20)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		goto l632
	l631:
		t0 = uint64(*(*int32)(unsafe.Add(code, 24)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		goto l632
	l629:
		t0 = uint64(*(*int32)(unsafe.Add(code, 16)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		goto l632
	l632:
		t0 = pc + 28
		pc = t0
		goto dispatch
	l620:
		t0 = pc + 1
		pc = t0
		goto exit
	case 48: // type
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if t0&7 != 0 {
			goto l639
		}
	l640:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l638
		}
		t0 = t1
		if t0&7 == 0 {
			goto l640
		}
	l639:
	l638:
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = t1 & 63
		t2 = t0 & 7
		if uint64(t1)>>(t2&63)&1 != 0 {
			goto l642
		}
		if t0&7 == 6 {
			goto l637
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l642:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l637:
		t0 = pc + 1
		pc = t0
		goto exit
	case 49: // attempt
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
			goto l647
		}
	l648:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l646
		}
		t0 = t2
		if t0&7 == 0 {
			goto l648
		}
	l647:
	l646:
		if t1&7 != 0 {
			goto l651
		}
	l652:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l650
		}
		t1 = t2
		if t1&7 == 0 {
			goto l652
		}
	l651:
	l650:
		if t0 == t1 {
			goto l654
		}
		if t0&7 != 0 {
			goto l655
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 == 0 {
			goto l645
		}
		if int64(t0) < int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l645
		}
		*(*uint64)(unsafe.Add(start, t0)) = t1
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l656
		}
		t2 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t2)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l657
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t2)))
		t3 = ^uint64(1099511627775)
		cell118816 = cell118816 | t3
	l657:
		*(*uint64)(unsafe.Add(start, 118792)) = t2 + 8
	l656:
		goto l654
	l655:
		if t0&7 == 0 {
			goto l645
		}
		if t1&7 == 0 {
			goto l645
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
			goto l645
		}
	l658:
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l654:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l645:
		t0 = pc + 1
		pc = t0
		goto exit
	case 50: // differ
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
			goto l663
		}
	l664:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l662
		}
		t0 = t2
		if t0&7 == 0 {
			goto l664
		}
	l663:
	l662:
		if t1&7 != 0 {
			goto l667
		}
	l668:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l666
		}
		t1 = t2
		if t1&7 == 0 {
			goto l668
		}
	l667:
	l666:
		if t0 != t1 {
			goto l670
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l670:
		if t0&7 == 0 {
			goto l661
		}
		if t1&7 == 0 {
			goto l661
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l671
		}
		t2 = t0 & 7
		if uint64(25)>>(t2&63)&1 != 0 {
			goto l671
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
			goto l661
		}
	l671:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l661:
		t0 = pc + 1
		pc = t0
		goto exit
	case 51: // before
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
			goto l676
		}
	l677:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l675
		}
		t0 = t2
		if t0&7 == 0 {
			goto l677
		}
	l676:
	l675:
		if t1&7 != 0 {
			goto l680
		}
	l681:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l679
		}
		t1 = t2
		if t1&7 == 0 {
			goto l681
		}
	l680:
	l679:
		if t0 == t1 {
			goto l683
		}
		if t0&7 != 4 {
			goto l685
		}
		if t1&7 == 4 {
			goto l683
		}
	l685:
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
			goto l687
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l687:
		t2 = *(*uint64)(unsafe.Add(start, 118896)) & 6
		if t2 != 0 {
			goto l674
		}
		goto l684
	l683:
		if int64(t0) < int64(t1) {
			goto l688
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l688:
	l684:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l674:
		t0 = pc + 1
		pc = t0
		goto exit
	case 52: // identical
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
			goto l693
		}
	l694:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l692
		}
		t0 = t2
		if t0&7 == 0 {
			goto l694
		}
	l693:
	l692:
		if t1&7 != 0 {
			goto l697
		}
	l698:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l696
		}
		t1 = t2
		if t1&7 == 0 {
			goto l698
		}
	l697:
	l696:
		if t0 == t1 {
			goto l700
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l700
		}
		t2 = t0 & 7
		if uint64(25)>>(t2&63)&1 != 0 {
			goto l700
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
			goto l702
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l702:
		t2 = *(*uint64)(unsafe.Add(start, 118896)) & 5
		if t2 != 0 {
			goto l691
		}
		goto l701
	l700:
		if t0 == t1 {
			goto l703
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l703:
	l701:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l691:
		t0 = pc + 1
		pc = t0
		goto exit
	case 53: // not_after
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
			goto l708
		}
	l709:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l707
		}
		t0 = t2
		if t0&7 == 0 {
			goto l709
		}
	l708:
	l707:
		if t1&7 != 0 {
			goto l712
		}
	l713:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l711
		}
		t1 = t2
		if t1&7 == 0 {
			goto l713
		}
	l712:
	l711:
		if t0 == t1 {
			goto l715
		}
		if t0&7 != 4 {
			goto l717
		}
		if t1&7 == 4 {
			goto l715
		}
	l717:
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
			goto l719
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l719:
		t2 = *(*uint64)(unsafe.Add(start, 118896)) & 4
		if t2 != 0 {
			goto l706
		}
		goto l716
	l715:
		if int64(t0) <= int64(t1) {
			goto l720
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l720:
	l716:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l706:
		t0 = pc + 1
		pc = t0
		goto exit
	case 54: // after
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
			goto l725
		}
	l726:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l724
		}
		t0 = t2
		if t0&7 == 0 {
			goto l726
		}
	l725:
	l724:
		if t1&7 != 0 {
			goto l729
		}
	l730:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l728
		}
		t1 = t2
		if t1&7 == 0 {
			goto l730
		}
	l729:
	l728:
		if t0 == t1 {
			goto l732
		}
		if t0&7 != 4 {
			goto l734
		}
		if t1&7 == 4 {
			goto l732
		}
	l734:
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
			goto l736
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l736:
		t2 = *(*uint64)(unsafe.Add(start, 118896)) & 3
		if t2 != 0 {
			goto l723
		}
		goto l733
	l732:
		if int64(t0) > int64(t1) {
			goto l737
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l737:
	l733:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l723:
		t0 = pc + 1
		pc = t0
		goto exit
	case 55: // not_identical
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
			goto l742
		}
	l743:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l741
		}
		t0 = t2
		if t0&7 == 0 {
			goto l743
		}
	l742:
	l741:
		if t1&7 != 0 {
			goto l746
		}
	l747:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l745
		}
		t1 = t2
		if t1&7 == 0 {
			goto l747
		}
	l746:
	l745:
		if t0 == t1 {
			goto l749
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l749
		}
		t2 = t0 & 7
		if uint64(25)>>(t2&63)&1 != 0 {
			goto l749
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
			goto l751
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l751:
		t2 = *(*uint64)(unsafe.Add(start, 118896)) & 2
		if t2 != 0 {
			goto l740
		}
		goto l750
	l749:
		if t0 != t1 {
			goto l752
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l752:
	l750:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l740:
		t0 = pc + 1
		pc = t0
		goto exit
	case 56: // not_before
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
			goto l757
		}
	l758:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l756
		}
		t0 = t2
		if t0&7 == 0 {
			goto l758
		}
	l757:
	l756:
		if t1&7 != 0 {
			goto l761
		}
	l762:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l760
		}
		t1 = t2
		if t1&7 == 0 {
			goto l762
		}
	l761:
	l760:
		if t0 == t1 {
			goto l764
		}
		if t0&7 != 4 {
			goto l766
		}
		if t1&7 == 4 {
			goto l764
		}
	l766:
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
			goto l768
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l768:
		t2 = *(*uint64)(unsafe.Add(start, 118896)) & 1
		if t2 != 0 {
			goto l755
		}
		goto l765
	l764:
		if int64(t0) >= int64(t1) {
			goto l769
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l769:
	l765:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l755:
		t0 = pc + 1
		pc = t0
		goto exit
	case 57: // less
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
			goto l774
		}
		if t0&7 == 4 {
			goto l775
		}
		if t0&7 != 0 {
			goto l776
		}
	l777:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l772
		}
		t0 = t2
		if t0&7 == 0 {
			goto l777
		}
	l776:
		if t0&7 != 4 {
			goto l772
		}
	l775:
		if t1&7 == 4 {
			goto l779
		}
		if t1&7 != 0 {
			goto l780
		}
	l781:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l772
		}
		t1 = t2
		if t1&7 == 0 {
			goto l781
		}
	l780:
		if t1&7 != 4 {
			goto l772
		}
	l779:
		if int64(t0) < int64(t1) {
			goto l783
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l783:
		goto l773
	l774:
		if t0&7 != 5 {
			goto l785
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l784
	l785:
		if t0&7 != 0 {
			goto l787
		}
	l788:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l786
		}
		t0 = t2
		if t0&7 == 0 {
			goto l788
		}
	l787:
	l786:
		if t1&7 != 0 {
			goto l791
		}
	l792:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l790
		}
		t1 = t2
		if t1&7 == 0 {
			goto l792
		}
	l791:
	l790:
		if t0&7 != 4 {
			goto l794
		}
		if t1&7 != 4 {
			goto l795
		}
		if int64(t0) < int64(t1) {
			goto l796
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l796:
		t2 = pc + 20
		pc = t2
		goto dispatch
	l795:
	l794:
		if t0&7 == 5 {
			goto l798
		}
		if t0&7 != 0 {
			goto l800
		}
	l801:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l799
		}
		t0 = t2
		if t0&7 == 0 {
			goto l801
		}
	l800:
	l799:
		if t0&7 == 5 {
			goto l803
		}
		if t0&7 != 4 {
			goto l772
		}
		if int64(t0) > 72057594037927936 {
			goto l772
		}
		if int64(t0) < -72057594037927936 {
			goto l772
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l797
	l803:
	l798:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l797:
		t3 = t2
	l784:
		if t1&7 == 5 {
			goto l805
		}
		if t1&7 != 0 {
			goto l807
		}
	l808:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l806
		}
		t1 = t0
		if t1&7 == 0 {
			goto l808
		}
	l807:
	l806:
		if t1&7 == 5 {
			goto l810
		}
		if t1&7 != 4 {
			goto l772
		}
		if int64(t1) > 72057594037927936 {
			goto l772
		}
		if int64(t1) < -72057594037927936 {
			goto l772
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l804
	l810:
	l805:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l804:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l772
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if int64(t0) < 0 {
			goto l811
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l811:
	l773:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l772:
		t0 = pc + 1
		pc = t0
		goto exit
	case 58: // equal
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
			goto l816
		}
		if t0&7 == 4 {
			goto l817
		}
		if t0&7 != 0 {
			goto l818
		}
	l819:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l814
		}
		t0 = t2
		if t0&7 == 0 {
			goto l819
		}
	l818:
		if t0&7 != 4 {
			goto l814
		}
	l817:
		if t1&7 == 4 {
			goto l821
		}
		if t1&7 != 0 {
			goto l822
		}
	l823:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l814
		}
		t1 = t2
		if t1&7 == 0 {
			goto l823
		}
	l822:
		if t1&7 != 4 {
			goto l814
		}
	l821:
		if t0 == t1 {
			goto l825
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l825:
		goto l815
	l816:
		if t0&7 != 5 {
			goto l827
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l826
	l827:
		if t0&7 != 0 {
			goto l829
		}
	l830:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l828
		}
		t0 = t2
		if t0&7 == 0 {
			goto l830
		}
	l829:
	l828:
		if t1&7 != 0 {
			goto l833
		}
	l834:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l832
		}
		t1 = t2
		if t1&7 == 0 {
			goto l834
		}
	l833:
	l832:
		if t0&7 != 4 {
			goto l836
		}
		if t1&7 != 4 {
			goto l837
		}
		if t0 == t1 {
			goto l838
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l838:
		t2 = pc + 20
		pc = t2
		goto dispatch
	l837:
	l836:
		if t0&7 == 5 {
			goto l840
		}
		if t0&7 != 0 {
			goto l842
		}
	l843:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l841
		}
		t0 = t2
		if t0&7 == 0 {
			goto l843
		}
	l842:
	l841:
		if t0&7 == 5 {
			goto l845
		}
		if t0&7 != 4 {
			goto l814
		}
		if int64(t0) > 72057594037927936 {
			goto l814
		}
		if int64(t0) < -72057594037927936 {
			goto l814
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l839
	l845:
	l840:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l839:
		t3 = t2
	l826:
		if t1&7 == 5 {
			goto l847
		}
		if t1&7 != 0 {
			goto l849
		}
	l850:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l848
		}
		t1 = t0
		if t1&7 == 0 {
			goto l850
		}
	l849:
	l848:
		if t1&7 == 5 {
			goto l852
		}
		if t1&7 != 4 {
			goto l814
		}
		if int64(t1) > 72057594037927936 {
			goto l814
		}
		if int64(t1) < -72057594037927936 {
			goto l814
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l846
	l852:
	l847:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l846:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l814
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if t0 == 0 {
			goto l853
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l853:
	l815:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l814:
		t0 = pc + 1
		pc = t0
		goto exit
	case 59: // not_greater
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
			goto l858
		}
		if t0&7 == 4 {
			goto l859
		}
		if t0&7 != 0 {
			goto l860
		}
	l861:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l856
		}
		t0 = t2
		if t0&7 == 0 {
			goto l861
		}
	l860:
		if t0&7 != 4 {
			goto l856
		}
	l859:
		if t1&7 == 4 {
			goto l863
		}
		if t1&7 != 0 {
			goto l864
		}
	l865:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l856
		}
		t1 = t2
		if t1&7 == 0 {
			goto l865
		}
	l864:
		if t1&7 != 4 {
			goto l856
		}
	l863:
		if int64(t0) <= int64(t1) {
			goto l867
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l867:
		goto l857
	l858:
		if t0&7 != 5 {
			goto l869
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l868
	l869:
		if t0&7 != 0 {
			goto l871
		}
	l872:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l870
		}
		t0 = t2
		if t0&7 == 0 {
			goto l872
		}
	l871:
	l870:
		if t1&7 != 0 {
			goto l875
		}
	l876:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l874
		}
		t1 = t2
		if t1&7 == 0 {
			goto l876
		}
	l875:
	l874:
		if t0&7 != 4 {
			goto l878
		}
		if t1&7 != 4 {
			goto l879
		}
		if int64(t0) <= int64(t1) {
			goto l880
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l880:
		t2 = pc + 20
		pc = t2
		goto dispatch
	l879:
	l878:
		if t0&7 == 5 {
			goto l882
		}
		if t0&7 != 0 {
			goto l884
		}
	l885:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l883
		}
		t0 = t2
		if t0&7 == 0 {
			goto l885
		}
	l884:
	l883:
		if t0&7 == 5 {
			goto l887
		}
		if t0&7 != 4 {
			goto l856
		}
		if int64(t0) > 72057594037927936 {
			goto l856
		}
		if int64(t0) < -72057594037927936 {
			goto l856
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l881
	l887:
	l882:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l881:
		t3 = t2
	l868:
		if t1&7 == 5 {
			goto l889
		}
		if t1&7 != 0 {
			goto l891
		}
	l892:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l890
		}
		t1 = t0
		if t1&7 == 0 {
			goto l892
		}
	l891:
	l890:
		if t1&7 == 5 {
			goto l894
		}
		if t1&7 != 4 {
			goto l856
		}
		if int64(t1) > 72057594037927936 {
			goto l856
		}
		if int64(t1) < -72057594037927936 {
			goto l856
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l888
	l894:
	l889:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l888:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l856
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if int64(t0) <= 0 {
			goto l895
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l895:
	l857:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l856:
		t0 = pc + 1
		pc = t0
		goto exit
	case 60: // greater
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
			goto l900
		}
		if t0&7 == 4 {
			goto l901
		}
		if t0&7 != 0 {
			goto l902
		}
	l903:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l898
		}
		t0 = t2
		if t0&7 == 0 {
			goto l903
		}
	l902:
		if t0&7 != 4 {
			goto l898
		}
	l901:
		if t1&7 == 4 {
			goto l905
		}
		if t1&7 != 0 {
			goto l906
		}
	l907:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l898
		}
		t1 = t2
		if t1&7 == 0 {
			goto l907
		}
	l906:
		if t1&7 != 4 {
			goto l898
		}
	l905:
		if int64(t0) > int64(t1) {
			goto l909
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l909:
		goto l899
	l900:
		if t0&7 != 5 {
			goto l911
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l910
	l911:
		if t0&7 != 0 {
			goto l913
		}
	l914:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l912
		}
		t0 = t2
		if t0&7 == 0 {
			goto l914
		}
	l913:
	l912:
		if t1&7 != 0 {
			goto l917
		}
	l918:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l916
		}
		t1 = t2
		if t1&7 == 0 {
			goto l918
		}
	l917:
	l916:
		if t0&7 != 4 {
			goto l920
		}
		if t1&7 != 4 {
			goto l921
		}
		if int64(t0) > int64(t1) {
			goto l922
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l922:
		t2 = pc + 20
		pc = t2
		goto dispatch
	l921:
	l920:
		if t0&7 == 5 {
			goto l924
		}
		if t0&7 != 0 {
			goto l926
		}
	l927:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l925
		}
		t0 = t2
		if t0&7 == 0 {
			goto l927
		}
	l926:
	l925:
		if t0&7 == 5 {
			goto l929
		}
		if t0&7 != 4 {
			goto l898
		}
		if int64(t0) > 72057594037927936 {
			goto l898
		}
		if int64(t0) < -72057594037927936 {
			goto l898
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l923
	l929:
	l924:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l923:
		t3 = t2
	l910:
		if t1&7 == 5 {
			goto l931
		}
		if t1&7 != 0 {
			goto l933
		}
	l934:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l932
		}
		t1 = t0
		if t1&7 == 0 {
			goto l934
		}
	l933:
	l932:
		if t1&7 == 5 {
			goto l936
		}
		if t1&7 != 4 {
			goto l898
		}
		if int64(t1) > 72057594037927936 {
			goto l898
		}
		if int64(t1) < -72057594037927936 {
			goto l898
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l930
	l936:
	l931:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l930:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l898
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if int64(t0) > 0 {
			goto l937
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l937:
	l899:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l898:
		t0 = pc + 1
		pc = t0
		goto exit
	case 61: // not_equal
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
		if t0 != t1 {
			goto l951
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l951:
		goto l941
	l942:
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
		if t0 != t1 {
			goto l964
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l964:
		t2 = pc + 20
		pc = t2
		goto dispatch
	l963:
	l962:
		if t0&7 == 5 {
			goto l966
		}
		if t0&7 != 0 {
			goto l968
		}
	l969:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l967
		}
		t0 = t2
		if t0&7 == 0 {
			goto l969
		}
	l968:
	l967:
		if t0&7 == 5 {
			goto l971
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
		goto l965
	l971:
	l966:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l965:
		t3 = t2
	l952:
		if t1&7 == 5 {
			goto l973
		}
		if t1&7 != 0 {
			goto l975
		}
	l976:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l974
		}
		t1 = t0
		if t1&7 == 0 {
			goto l976
		}
	l975:
	l974:
		if t1&7 == 5 {
			goto l978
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
		goto l972
	l978:
	l973:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l972:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l940
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if t0 != 0 {
			goto l979
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l979:
	l941:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l940:
		t0 = pc + 1
		pc = t0
		goto exit
	case 62: // not_less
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
			goto l984
		}
		if t0&7 == 4 {
			goto l985
		}
		if t0&7 != 0 {
			goto l986
		}
	l987:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l982
		}
		t0 = t2
		if t0&7 == 0 {
			goto l987
		}
	l986:
		if t0&7 != 4 {
			goto l982
		}
	l985:
		if t1&7 == 4 {
			goto l989
		}
		if t1&7 != 0 {
			goto l990
		}
	l991:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l982
		}
		t1 = t2
		if t1&7 == 0 {
			goto l991
		}
	l990:
		if t1&7 != 4 {
			goto l982
		}
	l989:
		if int64(t0) >= int64(t1) {
			goto l993
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l993:
		goto l983
	l984:
		if t0&7 != 5 {
			goto l995
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l994
	l995:
		if t0&7 != 0 {
			goto l997
		}
	l998:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l996
		}
		t0 = t2
		if t0&7 == 0 {
			goto l998
		}
	l997:
	l996:
		if t1&7 != 0 {
			goto l1001
		}
	l1002:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1000
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1002
		}
	l1001:
	l1000:
		if t0&7 != 4 {
			goto l1004
		}
		if t1&7 != 4 {
			goto l1005
		}
		if int64(t0) >= int64(t1) {
			goto l1006
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l1006:
		t2 = pc + 20
		pc = t2
		goto dispatch
	l1005:
	l1004:
		if t0&7 == 5 {
			goto l1008
		}
		if t0&7 != 0 {
			goto l1010
		}
	l1011:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1009
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1011
		}
	l1010:
	l1009:
		if t0&7 == 5 {
			goto l1013
		}
		if t0&7 != 4 {
			goto l982
		}
		if int64(t0) > 72057594037927936 {
			goto l982
		}
		if int64(t0) < -72057594037927936 {
			goto l982
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l1007
	l1013:
	l1008:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l1007:
		t3 = t2
	l994:
		if t1&7 == 5 {
			goto l1015
		}
		if t1&7 != 0 {
			goto l1017
		}
	l1018:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l1016
		}
		t1 = t0
		if t1&7 == 0 {
			goto l1018
		}
	l1017:
	l1016:
		if t1&7 == 5 {
			goto l1020
		}
		if t1&7 != 4 {
			goto l982
		}
		if int64(t1) > 72057594037927936 {
			goto l982
		}
		if int64(t1) < -72057594037927936 {
			goto l982
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l1014
	l1020:
	l1015:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l1014:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l982
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if int64(t0) >= 0 {
			goto l1021
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l1021:
	l983:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l982:
		t0 = pc + 1
		pc = t0
		goto exit
	case 63: // evaluate
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if t0&7 == 4 {
			goto l1025
		}
		if t0&7 != 0 {
			goto l1026
		}
	l1027:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l1024
		}
		t0 = t1
		if t0&7 == 0 {
			goto l1027
		}
	l1026:
		if t0&7 != 4 {
			goto l1024
		}
	l1025:
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 12
		pc = t0
		goto dispatch
	l1024:
		t0 = pc + 1
		pc = t0
		goto exit
	case 64: // add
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
			goto l1033
		}
		if t0&7 == 4 {
			goto l1034
		}
		if t0&7 != 0 {
			goto l1035
		}
	l1036:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1031
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1036
		}
	l1035:
		if t0&7 != 4 {
			goto l1031
		}
	l1034:
		if t1&7 == 4 {
			goto l1038
		}
		if t1&7 != 0 {
			goto l1039
		}
	l1040:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1031
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1040
		}
	l1039:
		if t1&7 != 4 {
			goto l1031
		}
	l1038:
		t2 = t1 - 4
		if int64((t0^(t0+t2))&(t2^(t0+t2))) < 0 {
			goto l1031
		}
		t2 = t0 + t2
		t3 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t3)) = t2
		goto l1032
	l1033:
		if t0&7 != 5 {
			goto l1043
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l1042
	l1043:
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
		if t1&7 != 0 {
			goto l1049
		}
	l1050:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1048
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1050
		}
	l1049:
	l1048:
		if t0&7 != 4 {
			goto l1052
		}
		if t1&7 != 4 {
			goto l1053
		}
		t2 = t1 - 4
		if int64((t0^(t0+t2))&(t2^(t0+t2))) < 0 {
			goto l1031
		}
		t2 = t0 + t2
		t4 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t4)) = t2
		t2 = pc + 20
		pc = t2
		goto dispatch
	l1053:
	l1052:
		if t0&7 == 5 {
			goto l1055
		}
		if t0&7 != 0 {
			goto l1057
		}
	l1058:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1056
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1058
		}
	l1057:
	l1056:
		if t0&7 == 5 {
			goto l1060
		}
		if t0&7 != 4 {
			goto l1031
		}
		if int64(t0) > 72057594037927936 {
			goto l1031
		}
		if int64(t0) < -72057594037927936 {
			goto l1031
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l1054
	l1060:
	l1055:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l1054:
		t3 = t2
	l1042:
		if t1&7 == 5 {
			goto l1062
		}
		if t1&7 != 0 {
			goto l1064
		}
	l1065:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l1063
		}
		t1 = t0
		if t1&7 == 0 {
			goto l1065
		}
	l1064:
	l1063:
		if t1&7 == 5 {
			goto l1067
		}
		if t1&7 != 4 {
			goto l1031
		}
		if int64(t1) > 72057594037927936 {
			goto l1031
		}
		if int64(t1) < -72057594037927936 {
			goto l1031
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l1061
	l1067:
	l1062:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l1061:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) + math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l1031
		}
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t0
		*(*uint64)(unsafe.Add(start, cell118784)) = 2063
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = cell118784 + 5
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 16
	l1032:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l1031:
		t0 = pc + 1
		pc = t0
		goto exit
	case 65: // subtract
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
			goto l1072
		}
		if t0&7 == 4 {
			goto l1073
		}
		if t0&7 != 0 {
			goto l1074
		}
	l1075:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1070
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1075
		}
	l1074:
		if t0&7 != 4 {
			goto l1070
		}
	l1073:
		if t1&7 == 4 {
			goto l1077
		}
		if t1&7 != 0 {
			goto l1078
		}
	l1079:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1070
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1079
		}
	l1078:
		if t1&7 != 4 {
			goto l1070
		}
	l1077:
		t2 = t1 - 4
		if int64((t0^t2)&(t0^(t0-t2))) < 0 {
			goto l1070
		}
		t2 = t0 - t2
		t3 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t3)) = t2
		goto l1071
	l1072:
		if t0&7 != 5 {
			goto l1082
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l1081
	l1082:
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
		if t1&7 != 0 {
			goto l1088
		}
	l1089:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1087
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1089
		}
	l1088:
	l1087:
		if t0&7 != 4 {
			goto l1091
		}
		if t1&7 != 4 {
			goto l1092
		}
		t2 = t1 - 4
		if int64((t0^t2)&(t0^(t0-t2))) < 0 {
			goto l1070
		}
		t2 = t0 - t2
		t4 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t4)) = t2
		t2 = pc + 20
		pc = t2
		goto dispatch
	l1092:
	l1091:
		if t0&7 == 5 {
			goto l1094
		}
		if t0&7 != 0 {
			goto l1096
		}
	l1097:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1095
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1097
		}
	l1096:
	l1095:
		if t0&7 == 5 {
			goto l1099
		}
		if t0&7 != 4 {
			goto l1070
		}
		if int64(t0) > 72057594037927936 {
			goto l1070
		}
		if int64(t0) < -72057594037927936 {
			goto l1070
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l1093
	l1099:
	l1094:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l1093:
		t3 = t2
	l1081:
		if t1&7 == 5 {
			goto l1101
		}
		if t1&7 != 0 {
			goto l1103
		}
	l1104:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l1102
		}
		t1 = t0
		if t1&7 == 0 {
			goto l1104
		}
	l1103:
	l1102:
		if t1&7 == 5 {
			goto l1106
		}
		if t1&7 != 4 {
			goto l1070
		}
		if int64(t1) > 72057594037927936 {
			goto l1070
		}
		if int64(t1) < -72057594037927936 {
			goto l1070
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l1100
	l1106:
	l1101:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l1100:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l1070
		}
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t0
		*(*uint64)(unsafe.Add(start, cell118784)) = 2063
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = cell118784 + 5
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 16
	l1071:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l1070:
		t0 = pc + 1
		pc = t0
		goto exit
	case 66: // multiply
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
			goto l1111
		}
		if t0&7 == 4 {
			goto l1112
		}
		if t0&7 != 0 {
			goto l1113
		}
	l1114:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1109
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1114
		}
	l1113:
		if t0&7 != 4 {
			goto l1109
		}
	l1112:
		if t1&7 == 4 {
			goto l1116
		}
		if t1&7 != 0 {
			goto l1117
		}
	l1118:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1109
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1118
		}
	l1117:
		if t1&7 != 4 {
			goto l1109
		}
	l1116:
		t2 = uint64(int64(t1) >> (3 & 63))
		t3 = t0 - 4
		if math.Abs(float64(int64(t3))*float64(int64(t2))) >= 1<<62 {
			goto l1109
		}
		t2 = t3 * t2
		t3 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t2 = t2 + 4
		*(*uint64)(unsafe.Add(start, t3)) = t2
		goto l1110
	l1111:
		if t0&7 != 5 {
			goto l1121
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l1120
	l1121:
		if t0&7 != 0 {
			goto l1123
		}
	l1124:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1122
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1124
		}
	l1123:
	l1122:
		if t1&7 != 0 {
			goto l1127
		}
	l1128:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1126
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1128
		}
	l1127:
	l1126:
		if t0&7 != 4 {
			goto l1130
		}
		if t1&7 != 4 {
			goto l1131
		}
		t2 = uint64(int64(t1) >> (3 & 63))
		t4 = t0 - 4
		if math.Abs(float64(int64(t4))*float64(int64(t2))) >= 1<<62 {
			goto l1109
		}
		t2 = t4 * t2
		t4 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t2 = t2 + 4
		*(*uint64)(unsafe.Add(start, t4)) = t2
		t2 = pc + 20
		pc = t2
		goto dispatch
	l1131:
	l1130:
		if t0&7 == 5 {
			goto l1133
		}
		if t0&7 != 0 {
			goto l1135
		}
	l1136:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1134
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1136
		}
	l1135:
	l1134:
		if t0&7 == 5 {
			goto l1138
		}
		if t0&7 != 4 {
			goto l1109
		}
		if int64(t0) > 72057594037927936 {
			goto l1109
		}
		if int64(t0) < -72057594037927936 {
			goto l1109
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l1132
	l1138:
	l1133:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l1132:
		t3 = t2
	l1120:
		if t1&7 == 5 {
			goto l1140
		}
		if t1&7 != 0 {
			goto l1142
		}
	l1143:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l1141
		}
		t1 = t0
		if t1&7 == 0 {
			goto l1143
		}
	l1142:
	l1141:
		if t1&7 == 5 {
			goto l1145
		}
		if t1&7 != 4 {
			goto l1109
		}
		if int64(t1) > 72057594037927936 {
			goto l1109
		}
		if int64(t1) < -72057594037927936 {
			goto l1109
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l1139
	l1145:
	l1140:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l1139:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) * math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l1109
		}
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t0
		*(*uint64)(unsafe.Add(start, cell118784)) = 2063
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = cell118784 + 5
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 16
	l1110:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l1109:
		t0 = pc + 1
		pc = t0
		goto exit
	case 67: // divide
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
			goto l1150
		}
		if t0&7 == 4 {
			goto l1151
		}
		if t0&7 != 0 {
			goto l1152
		}
	l1153:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1148
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1153
		}
	l1152:
		if t0&7 != 4 {
			goto l1148
		}
	l1151:
		if t1&7 == 4 {
			goto l1155
		}
		if t1&7 != 0 {
			goto l1156
		}
	l1157:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1148
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1157
		}
	l1156:
		if t1&7 != 4 {
			goto l1148
		}
	l1155:
		goto l1148
	l1150:
		if t0&7 != 5 {
			goto l1160
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l1159
	l1160:
		if t0&7 != 0 {
			goto l1162
		}
	l1163:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1161
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1163
		}
	l1162:
	l1161:
		if t1&7 != 0 {
			goto l1166
		}
	l1167:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1165
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1167
		}
	l1166:
	l1165:
		if t0&7 != 4 {
			goto l1169
		}
		if t1&7 == 4 {
			goto l1148
		}
	l1169:
		if t0&7 == 5 {
			goto l1172
		}
		if t0&7 != 0 {
			goto l1174
		}
	l1175:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1173
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1175
		}
	l1174:
	l1173:
		if t0&7 == 5 {
			goto l1177
		}
		if t0&7 != 4 {
			goto l1148
		}
		if int64(t0) > 72057594037927936 {
			goto l1148
		}
		if int64(t0) < -72057594037927936 {
			goto l1148
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l1171
	l1177:
	l1172:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l1171:
		t3 = t2
	l1159:
		if t1&7 == 5 {
			goto l1179
		}
		if t1&7 != 0 {
			goto l1181
		}
	l1182:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l1180
		}
		t1 = t0
		if t1&7 == 0 {
			goto l1182
		}
	l1181:
	l1180:
		if t1&7 == 5 {
			goto l1184
		}
		if t1&7 != 4 {
			goto l1148
		}
		if int64(t1) > 72057594037927936 {
			goto l1148
		}
		if int64(t1) < -72057594037927936 {
			goto l1148
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l1178
	l1184:
	l1179:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l1178:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) / math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l1148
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
	l1148:
		t0 = pc + 1
		pc = t0
		goto exit
	case 68: // quotient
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
			goto l1188
		}
		if t0&7 != 0 {
			goto l1189
		}
	l1190:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1187
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1190
		}
	l1189:
		if t0&7 != 4 {
			goto l1187
		}
	l1188:
		if t1&7 == 4 {
			goto l1192
		}
		if t1&7 != 0 {
			goto l1193
		}
	l1194:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1187
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1194
		}
	l1193:
		if t1&7 != 4 {
			goto l1187
		}
	l1192:
		t0 = uint64(int64(t0) >> (3 & 63))
		if int64(t1) < 12 {
			goto l1187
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
	l1187:
		t0 = pc + 1
		pc = t0
		goto exit
	case 69: // remainder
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
			goto l1199
		}
		if t0&7 != 0 {
			goto l1200
		}
	l1201:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1198
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1201
		}
	l1200:
		if t0&7 != 4 {
			goto l1198
		}
	l1199:
		if t1&7 == 4 {
			goto l1203
		}
		if t1&7 != 0 {
			goto l1204
		}
	l1205:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1198
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1205
		}
	l1204:
		if t1&7 != 4 {
			goto l1198
		}
	l1203:
		t0 = uint64(int64(t0) >> (3 & 63))
		if int64(t1) < 12 {
			goto l1198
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
	l1198:
		t0 = pc + 1
		pc = t0
		goto exit
	case 70: // modulo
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
			goto l1210
		}
		if t0&7 != 0 {
			goto l1211
		}
	l1212:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1209
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1212
		}
	l1211:
		if t0&7 != 4 {
			goto l1209
		}
	l1210:
		if t1&7 == 4 {
			goto l1214
		}
		if t1&7 != 0 {
			goto l1215
		}
	l1216:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1209
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1216
		}
	l1215:
		if t1&7 != 4 {
			goto l1209
		}
	l1214:
		if int64(t1) < 12 {
			goto l1209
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
	l1209:
		t0 = pc + 1
		pc = t0
		goto exit
	case 71: // floored_quotient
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
			goto l1221
		}
		if t0&7 != 0 {
			goto l1222
		}
	l1223:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1220
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1223
		}
	l1222:
		if t0&7 != 4 {
			goto l1220
		}
	l1221:
		if t1&7 == 4 {
			goto l1225
		}
		if t1&7 != 0 {
			goto l1226
		}
	l1227:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1220
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1227
		}
	l1226:
		if t1&7 != 4 {
			goto l1220
		}
	l1225:
		t2 = uint64(int64(t0) >> (63 & 63))
		t0 = uint64(int64(t0) >> (3 & 63))
		t0 = t0 ^ t2
		if int64(t1) < 12 {
			goto l1220
		}
		t1 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(int64(t0) / int64(t1))
		t0 = t0 ^ t2
		t0 = uint64(t0) << (3 & 63)
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = t0 + 4
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1220:
		t0 = pc + 1
		pc = t0
		goto exit
	case 72: // bit_and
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
			goto l1232
		}
		if t0&7 != 0 {
			goto l1233
		}
	l1234:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1231
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1234
		}
	l1233:
		if t0&7 != 4 {
			goto l1231
		}
	l1232:
		if t1&7 == 4 {
			goto l1236
		}
		if t1&7 != 0 {
			goto l1237
		}
	l1238:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1231
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1238
		}
	l1237:
		if t1&7 != 4 {
			goto l1231
		}
	l1236:
		t0 = t0 & t1
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1231:
		t0 = pc + 1
		pc = t0
		goto exit
	case 73: // bit_or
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
			goto l1243
		}
		if t0&7 != 0 {
			goto l1244
		}
	l1245:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1242
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1245
		}
	l1244:
		if t0&7 != 4 {
			goto l1242
		}
	l1243:
		if t1&7 == 4 {
			goto l1247
		}
		if t1&7 != 0 {
			goto l1248
		}
	l1249:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1242
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1249
		}
	l1248:
		if t1&7 != 4 {
			goto l1242
		}
	l1247:
		t0 = t0 | t1
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1242:
		t0 = pc + 1
		pc = t0
		goto exit
	case 74: // bit_xor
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
			goto l1254
		}
		if t0&7 != 0 {
			goto l1255
		}
	l1256:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1253
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1256
		}
	l1255:
		if t0&7 != 4 {
			goto l1253
		}
	l1254:
		if t1&7 == 4 {
			goto l1258
		}
		if t1&7 != 0 {
			goto l1259
		}
	l1260:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1253
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1260
		}
	l1259:
		if t1&7 != 4 {
			goto l1253
		}
	l1258:
		t0 = t0 ^ t1
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = t0 + 4
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1253:
		t0 = pc + 1
		pc = t0
		goto exit
	case 75: // shift_left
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
			goto l1265
		}
		if t0&7 != 0 {
			goto l1266
		}
	l1267:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1264
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1267
		}
	l1266:
		if t0&7 != 4 {
			goto l1264
		}
	l1265:
		if t1&7 == 4 {
			goto l1269
		}
		if t1&7 != 0 {
			goto l1270
		}
	l1271:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1264
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1271
		}
	l1270:
		if t1&7 != 4 {
			goto l1264
		}
	l1269:
		if int64(t1) < 4 {
			goto l1264
		}
		if int64(t1) > 484 {
			goto l1264
		}
		t1 = uint64(int64(t1) >> (3 & 63))
		t1 = uint64(1) << (t1 & 63)
		t0 = t0 - 4
		if math.Abs(float64(int64(t0))*float64(int64(t1))) >= 1<<62 {
			goto l1264
		}
		t0 = t0 * t1
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = t0 + 4
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1264:
		t0 = pc + 1
		pc = t0
		goto exit
	case 76: // shift_right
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
			goto l1276
		}
		if t0&7 != 0 {
			goto l1277
		}
	l1278:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1275
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1278
		}
	l1277:
		if t0&7 != 4 {
			goto l1275
		}
	l1276:
		if t1&7 == 4 {
			goto l1280
		}
		if t1&7 != 0 {
			goto l1281
		}
	l1282:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1275
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1282
		}
	l1281:
		if t1&7 != 4 {
			goto l1275
		}
	l1280:
		t0 = uint64(int64(t0) >> (3 & 63))
		if int64(t1) < 4 {
			goto l1275
		}
		if int64(t1) > 484 {
			goto l1275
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
	l1275:
		t0 = pc + 1
		pc = t0
		goto exit
	case 77: // min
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
			goto l1287
		}
		if t0&7 != 0 {
			goto l1288
		}
	l1289:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1286
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1289
		}
	l1288:
		if t0&7 != 4 {
			goto l1286
		}
	l1287:
		if t1&7 == 4 {
			goto l1291
		}
		if t1&7 != 0 {
			goto l1292
		}
	l1293:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1286
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1293
		}
	l1292:
		if t1&7 != 4 {
			goto l1286
		}
	l1291:
		t0 = uint64(min(int64(t0), int64(t1)))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1286:
		t0 = pc + 1
		pc = t0
		goto exit
	case 78: // max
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
			goto l1298
		}
		if t0&7 != 0 {
			goto l1299
		}
	l1300:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1297
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1300
		}
	l1299:
		if t0&7 != 4 {
			goto l1297
		}
	l1298:
		if t1&7 == 4 {
			goto l1302
		}
		if t1&7 != 0 {
			goto l1303
		}
	l1304:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1297
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1304
		}
	l1303:
		if t1&7 != 4 {
			goto l1297
		}
	l1302:
		t0 = uint64(max(int64(t0), int64(t1)))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1297:
		t0 = pc + 1
		pc = t0
		goto exit
	case 79: // abs
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if t0&7 == 4 {
			goto l1309
		}
		if t0&7 != 0 {
			goto l1310
		}
	l1311:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l1308
		}
		t0 = t1
		if t0&7 == 0 {
			goto l1311
		}
	l1310:
		if t0&7 != 4 {
			goto l1308
		}
	l1309:
		t1 = t0 - 4
		if int64((4^t1)&(4^(4-t1))) < 0 {
			goto l1308
		}
		t1 = 4 - t1
		t0 = uint64(max(int64(t0), int64(t1)))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 12
		pc = t0
		goto dispatch
	l1308:
		t0 = pc + 1
		pc = t0
		goto exit
	case 80: // negate
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if t0&7 == 4 {
			goto l1316
		}
		if t0&7 != 0 {
			goto l1317
		}
	l1318:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l1315
		}
		t0 = t1
		if t0&7 == 0 {
			goto l1318
		}
	l1317:
		if t0&7 != 4 {
			goto l1315
		}
	l1316:
		t0 = t0 - 4
		if int64((4^t0)&(4^(4-t0))) < 0 {
			goto l1315
		}
		t0 = 4 - t0
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 12
		pc = t0
		goto dispatch
	l1315:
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
l1323:
	if t0&7 != 0 {
		goto l1327
	}
l1328:
	t2 = *(*uint64)(unsafe.Add(start, t0))
	if t2 == t0 {
		goto l1325
	}
	t0 = t2
	if t0&7 == 0 {
		goto l1328
	}
l1327:
	if t1&7 != 0 {
		goto l1330
	}
l1331:
	t2 = *(*uint64)(unsafe.Add(start, t1))
	if t2 != t1 {
		goto l1332
	}
	t3 = t0
	t0 = t1
	t1 = t3
	goto l1326
l1332:
	t1 = t2
	if t1&7 == 0 {
		goto l1331
	}
l1330:
	if t0 == t1 {
		goto l1324
	}
	if t0&7 != 1 {
		goto l1333
	}
	if t1&7 != 1 {
		goto l1321
	}
	t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
	t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
	if t2 != t3 {
		goto l1321
	}
	t2 = uint64(int64(t2) >> (5 & 63))
	t2 = t2 & 134217727
	t2 = uint64(t2) << (3 & 63)
	if int64(t4) >= int64(t6) {
		goto l1334
	}
	t7 = t7 + 24
	*(*uint64)(unsafe.Add(start, t7)) = t4
	*(*uint64)(unsafe.Add(unsafe.Add(start, t7), 8)) = t5
	*(*uint64)(unsafe.Add(unsafe.Add(start, t7), 16)) = t6
l1334:
	t4 = t0 + 7
	t5 = t1 + 7
	t6 = t4 + t2
	t8 = t8 - t2
	if int64(t8) < 0 {
		goto l1322
	}
	goto l1324
l1333:
	if t0&7 != 2 {
		goto l1335
	}
	if t1&7 != 2 {
		goto l1321
	}
	t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -2))
	t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -2))
	if t2 != t3 {
		goto l1336
	}
	t8 = t8 - 8
	if int64(t8) < 0 {
		goto l1322
	}
	t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 6))
	t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 6))
	goto l1323
l1336:
	if int64(t4) >= int64(t6) {
		goto l1337
	}
	t7 = t7 + 24
	*(*uint64)(unsafe.Add(start, t7)) = t4
	*(*uint64)(unsafe.Add(unsafe.Add(start, t7), 8)) = t5
	*(*uint64)(unsafe.Add(unsafe.Add(start, t7), 16)) = t6
l1337:
	t4 = t0 - 2
	t5 = t1 - 2
	t6 = t4 + 16
	t8 = t8 - 16
	if int64(t8) < 0 {
		goto l1322
	}
	goto l1324
l1335:
	t2 = t0 & 7
	if uint64(24)>>(t2&63)&1 != 0 {
		goto l1321
	}
	t2 = t0 - t1
	if t2&7 != 0 {
		goto l1321
	}
	if t0&7 != 5 {
		goto l1322
	}
	t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	if t2 != t3 {
		goto l1321
	}
	goto l1324
l1325:
	if t1&7 != 0 {
		goto l1338
	}
l1339:
	t2 = *(*uint64)(unsafe.Add(start, t1))
	if t2 != t1 {
		goto l1340
	}
	if t0 == t1 {
		goto l1324
	}
	t3 = uint64(max(int64(t0), int64(t1)))
	t1 = uint64(min(int64(t0), int64(t1)))
	t0 = t3
	goto l1326
l1340:
	t1 = t2
	if t1&7 == 0 {
		goto l1339
	}
l1338:
l1326:
	*(*uint64)(unsafe.Add(start, t0)) = t1
	if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
		goto l1341
	}
	t2 = *(*uint64)(unsafe.Add(start, 118792))
	*(*uint64)(unsafe.Add(start, t2)) = t0
	if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
		goto l1342
	}
	*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t2)))
	t3 = ^uint64(1099511627775)
	*(*uint64)(unsafe.Add(start, 118816)) = *(*uint64)(unsafe.Add(start, 118816)) | t3
l1342:
	*(*uint64)(unsafe.Add(start, 118792)) = t2 + 8
l1341:
l1324:
	if t4 != t6 {
		goto l1343
	}
	t4 = *(*uint64)(unsafe.Add(start, t7))
	if t4 != 0 {
		goto l1344
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 1
	return
l1344:
	t5 = *(*uint64)(unsafe.Add(unsafe.Add(start, t7), 8))
	t6 = *(*uint64)(unsafe.Add(unsafe.Add(start, t7), 16))
	t7 = t7 - 24
l1343:
	t0 = *(*uint64)(unsafe.Add(start, t4))
	t1 = *(*uint64)(unsafe.Add(start, t5))
	t4 = t4 + 8
	t5 = t5 + 8
	goto l1323
l1322:
	*(*uint64)(unsafe.Add(start, 118896)) = 2
	return
l1321:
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
l1349:
	if t5&7 != 0 {
		goto l1353
	}
l1354:
	t0 = *(*uint64)(unsafe.Add(start, t5))
	if t0 == t5 {
		goto l1351
	}
	t5 = t0
	if t5&7 == 0 {
		goto l1354
	}
l1353:
	if t6&7 != 0 {
		goto l1356
	}
l1357:
	t0 = *(*uint64)(unsafe.Add(start, t6))
	if t0 != t6 {
		goto l1358
	}
	t1 = t5
	t5 = t6
	t6 = t1
	goto l1352
l1358:
	t6 = t0
	if t6&7 == 0 {
		goto l1357
	}
l1356:
	if t5 == t6 {
		goto l1350
	}
	if t5&7 != 1 {
		goto l1359
	}
	if t6&7 != 1 {
		goto l1347
	}
	t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -1))
	t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t6), -1))
	if t0 != t1 {
		goto l1347
	}
	t0 = uint64(int64(t0) >> (5 & 63))
	t0 = t0 & 134217727
	t0 = uint64(t0) << (3 & 63)
	if int64(t8) >= int64(t10) {
		goto l1360
	}
	t11 = t11 + 24
	*(*uint64)(unsafe.Add(start, t11)) = t8
	*(*uint64)(unsafe.Add(unsafe.Add(start, t11), 8)) = t9
	*(*uint64)(unsafe.Add(unsafe.Add(start, t11), 16)) = t10
l1360:
	t8 = t5 + 7
	t9 = t6 + 7
	t10 = t8 + t0
	t7 = t7 - t0
	if int64(t7) < 0 {
		goto l1348
	}
	goto l1350
l1359:
	if t5&7 != 2 {
		goto l1361
	}
	if t6&7 != 2 {
		goto l1347
	}
	t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -2))
	t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t6), -2))
	if t0 != t1 {
		goto l1362
	}
	t7 = t7 - 8
	if int64(t7) < 0 {
		goto l1348
	}
	t5 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), 6))
	t6 = *(*uint64)(unsafe.Add(unsafe.Add(start, t6), 6))
	goto l1349
l1362:
	if int64(t8) >= int64(t10) {
		goto l1363
	}
	t11 = t11 + 24
	*(*uint64)(unsafe.Add(start, t11)) = t8
	*(*uint64)(unsafe.Add(unsafe.Add(start, t11), 8)) = t9
	*(*uint64)(unsafe.Add(unsafe.Add(start, t11), 16)) = t10
l1363:
	t8 = t5 - 2
	t9 = t6 - 2
	t10 = t8 + 16
	t7 = t7 - 16
	if int64(t7) < 0 {
		goto l1348
	}
	goto l1350
l1361:
	t0 = t5 & 7
	if uint64(24)>>(t0&63)&1 != 0 {
		goto l1347
	}
	t0 = t5 - t6
	if t0&7 != 0 {
		goto l1347
	}
	if t5&7 != 5 {
		goto l1348
	}
	t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), 3))
	t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t6), 3))
	if t0 != t1 {
		goto l1347
	}
	goto l1350
l1351:
	if t6&7 != 0 {
		goto l1364
	}
l1365:
	t0 = *(*uint64)(unsafe.Add(start, t6))
	if t0 != t6 {
		goto l1366
	}
	if t5 == t6 {
		goto l1350
	}
	t1 = uint64(max(int64(t5), int64(t6)))
	t6 = uint64(min(int64(t5), int64(t6)))
	t5 = t1
	goto l1352
l1366:
	t6 = t0
	if t6&7 == 0 {
		goto l1365
	}
l1364:
l1352:
	t0 = t6 & 7
	if uint64(6)>>(t0&63)&1 == 0 {
		goto l1367
	}
	t0 = t6
	t1 = t11 + 24
	*(*uint64)(unsafe.Add(start, t1)) = 0
l1368:
	if t0&7 != 0 {
		goto l1370
	}
l1371:
	t2 = *(*uint64)(unsafe.Add(start, t0))
	if t2 == t0 {
		goto l1369
	}
	t0 = t2
	if t0&7 == 0 {
		goto l1371
	}
l1370:
l1369:
	if t0 == t5 {
		goto l1347
	}
	if t0&7 != 1 {
		goto l1373
	}
	t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
	t2 = uint64(int64(t2) >> (5 & 63))
	t2 = t2 & 134217727
	t3 = uint64(t2) << (3 & 63)
	t7 = t7 - t3
	if int64(t7) < 0 {
		goto l1348
	}
	t3 = 0
	if int64(t2) <= 0 {
		goto l1374
	}
l1375:
	t4 = uint64(t3) << (3 & 63)
	t4 = t0 + t4
	t1 = t1 + 8
	t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t4), 7))
	*(*uint64)(unsafe.Add(start, t1)) = t4
	t3 = t3 + 1
	if int64(t3) < int64(t2) {
		goto l1375
	}
l1374:
l1373:
	if t0&7 != 2 {
		goto l1376
	}
	t7 = t7 - 16
	if int64(t7) < 0 {
		goto l1348
	}
	t1 = t1 + 8
	t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 6))
	*(*uint64)(unsafe.Add(start, t1)) = t2
	t1 = t1 + 8
	t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -2))
	*(*uint64)(unsafe.Add(start, t1)) = t2
l1376:
	t0 = *(*uint64)(unsafe.Add(start, t1))
	t1 = t1 - 8
	if t0 != 0 {
		goto l1368
	}
l1367:
	*(*uint64)(unsafe.Add(start, t5)) = t6
	if int64(t5) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
		goto l1377
	}
	t0 = *(*uint64)(unsafe.Add(start, 118792))
	*(*uint64)(unsafe.Add(start, t0)) = t5
	if int64(t5) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
		goto l1378
	}
	*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t0)))
	t1 = ^uint64(1099511627775)
	*(*uint64)(unsafe.Add(start, 118816)) = *(*uint64)(unsafe.Add(start, 118816)) | t1
l1378:
	*(*uint64)(unsafe.Add(start, 118792)) = t0 + 8
l1377:
l1350:
	if t8 != t10 {
		goto l1379
	}
	t8 = *(*uint64)(unsafe.Add(start, t11))
	if t8 != 0 {
		goto l1380
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 1
	return
l1380:
	t9 = *(*uint64)(unsafe.Add(unsafe.Add(start, t11), 8))
	t10 = *(*uint64)(unsafe.Add(unsafe.Add(start, t11), 16))
	t11 = t11 - 24
l1379:
	t5 = *(*uint64)(unsafe.Add(start, t8))
	t6 = *(*uint64)(unsafe.Add(start, t9))
	t8 = t8 + 8
	t9 = t9 + 8
	goto l1349
l1348:
	*(*uint64)(unsafe.Add(start, 118896)) = 2
	return
l1347:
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
	t7 = 2048
	*(*uint64)(unsafe.Add(start, t6)) = 0
l1385:
	if t0 == t1 {
		goto l1386
	}
	if t0&7 != 0 {
		goto l1389
	}
l1390:
	t2 = *(*uint64)(unsafe.Add(start, t0))
	if t2 == t0 {
		goto l1388
	}
	t0 = t2
	if t0&7 == 0 {
		goto l1390
	}
l1389:
l1388:
	if t1&7 != 0 {
		goto l1393
	}
l1394:
	t2 = *(*uint64)(unsafe.Add(start, t1))
	if t2 == t1 {
		goto l1392
	}
	t1 = t2
	if t1&7 == 0 {
		goto l1394
	}
l1393:
l1392:
	if t0 == t1 {
		goto l1386
	}
	if t0&7 != 1 {
		goto l1396
	}
	if t1&7 != 1 {
		goto l1387
	}
	t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
	t8 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
	if t2 != t8 {
		goto l1387
	}
	t2 = uint64(int64(t2) >> (5 & 63))
	t2 = t2 & 134217727
	t2 = uint64(t2) << (3 & 63)
	if int64(t3) >= int64(t5) {
		goto l1397
	}
	t6 = t6 + 24
	*(*uint64)(unsafe.Add(start, t6)) = t3
	*(*uint64)(unsafe.Add(unsafe.Add(start, t6), 8)) = t4
	*(*uint64)(unsafe.Add(unsafe.Add(start, t6), 16)) = t5
l1397:
	t3 = t0 + 7
	t4 = t1 + 7
	t5 = t3 + t2
	t7 = t7 - t2
	if int64(t7) < 0 {
		goto l1384
	}
	goto l1386
l1396:
	if t0&7 != 2 {
		goto l1398
	}
	if t1&7 != 2 {
		goto l1387
	}
	t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -2))
	t8 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -2))
	if t2 != t8 {
		goto l1399
	}
	t7 = t7 - 8
	if int64(t7) < 0 {
		goto l1384
	}
	t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 6))
	t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 6))
	goto l1385
l1399:
	if int64(t3) >= int64(t5) {
		goto l1400
	}
	t6 = t6 + 24
	*(*uint64)(unsafe.Add(start, t6)) = t3
	*(*uint64)(unsafe.Add(unsafe.Add(start, t6), 8)) = t4
	*(*uint64)(unsafe.Add(unsafe.Add(start, t6), 16)) = t5
l1400:
	t3 = t0 - 2
	t4 = t1 - 2
	t5 = t3 + 16
	t7 = t7 - 16
	if int64(t7) < 0 {
		goto l1384
	}
	goto l1386
l1398:
l1387:
	if t0&7 != 0 {
		goto l1401
	}
	if t1&7 != 0 {
		goto l1402
	}
	if int64(t0) >= int64(t1) {
		goto l1403
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 9
	return
l1403:
	if int64(t0) <= int64(t1) {
		goto l1404
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 12
	return
l1404:
l1402:
	*(*uint64)(unsafe.Add(start, 118896)) = 9
	return
l1401:
	if t1&7 != 0 {
		goto l1405
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 12
	return
l1405:
	t2 = t0 & 7
	if uint64(96)>>(t2&63)&1 == 0 {
		goto l1406
	}
	t2 = t1 & 7
	if uint64(96)>>(t2&63)&1 != 0 {
		goto l1384
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 5
	return
l1406:
	t2 = t1 & 7
	if uint64(96)>>(t2&63)&1 == 0 {
		goto l1407
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 5
	return
l1407:
	if t0&7 != 4 {
		goto l1408
	}
	if t1&7 != 4 {
		goto l1409
	}
	if int64(t0) >= int64(t1) {
		goto l1410
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 1
	return
l1410:
	if int64(t0) <= int64(t1) {
		goto l1411
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 4
	return
l1411:
l1409:
	*(*uint64)(unsafe.Add(start, 118896)) = 1
	return
l1408:
	if t1&7 != 4 {
		goto l1412
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 4
	return
l1412:
	if t0&7 != 1 {
		goto l1414
	}
	t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
	goto l1413
l1414:
	if t0&7 != 2 {
		goto l1415
	}
	t0 = 4294967367
l1415:
l1413:
	if t1&7 != 1 {
		goto l1417
	}
	t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
	goto l1416
l1417:
	if t1&7 != 2 {
		goto l1418
	}
	t1 = 4294967367
l1418:
l1416:
	t2 = uint64(int64(t0) >> (5 & 63))
	t2 = t2 & 134217727
	t8 = uint64(int64(t1) >> (5 & 63))
	t8 = t8 & 134217727
	if int64(t2) >= int64(t8) {
		goto l1419
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 1
	return
l1419:
	if int64(t2) <= int64(t8) {
		goto l1420
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 4
	return
l1420:
	t2 = uint64(int64(t0) >> (32 & 63))
	t2 = t2 & 1023
	t2 = uint64(t2) << (4 & 63)
	t8 = *(*uint64)(unsafe.Add(unsafe.Add(start, t2), 131072))
	t9 = uint64(int64(t0) >> (32 & 63))
	t9 = uint64(t9) << (32 & 63)
	t9 = t9 + 3
	if t8 == t9 {
		goto l1421
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 5
	return
l1421:
	t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t2), 131080))
	t8 = uint64(int64(t1) >> (32 & 63))
	t8 = t8 & 1023
	t8 = uint64(t8) << (4 & 63)
	t9 = *(*uint64)(unsafe.Add(unsafe.Add(start, t8), 131072))
	t10 = uint64(int64(t1) >> (32 & 63))
	t10 = uint64(t10) << (32 & 63)
	t10 = t10 + 3
	if t9 == t10 {
		goto l1422
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 5
	return
l1422:
	t8 = *(*uint64)(unsafe.Add(unsafe.Add(start, t8), 131080))
	if int64(t2) >= int64(t8) {
		goto l1423
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 1
	return
l1423:
	if int64(t2) <= int64(t8) {
		goto l1424
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 4
	return
l1424:
	*(*uint64)(unsafe.Add(start, 118896)) = 5
	return
l1386:
	if t3 != t5 {
		goto l1425
	}
	t3 = *(*uint64)(unsafe.Add(start, t6))
	if t3 != 0 {
		goto l1426
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 10
	return
l1426:
	t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t6), 8))
	t5 = *(*uint64)(unsafe.Add(unsafe.Add(start, t6), 16))
	t6 = t6 - 24
l1425:
	t0 = *(*uint64)(unsafe.Add(start, t3))
	t1 = *(*uint64)(unsafe.Add(start, t4))
	t3 = t3 + 8
	t4 = t4 + 8
	goto l1385
l1384:
	*(*uint64)(unsafe.Add(start, 118896)) = 15
	return
}
