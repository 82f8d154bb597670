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
		if int64(t2) < 4096 {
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
	case 18: // catch_exit
		if int64(cell118816) < 0 {
			goto l294
		}
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, cell118912), -24))
		if t0 != *(*uint64)(unsafe.Add(start, 118920)) {
			goto l295
		}
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -16))
		*(*uint64)(unsafe.Add(start, 118920)) = t0
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -40))
		*(*uint64)(unsafe.Add(start, 118800)) = uint64(max(int64(t0), int64(*(*uint64)(unsafe.Add(start, 118808)))))
	l295:
		*(*uint64)(unsafe.Add(start, 118904)) = *(*uint64)(unsafe.Add(unsafe.Add(start, cell118912), -8))
		cell118912 = *(*uint64)(unsafe.Add(unsafe.Add(start, cell118912), -16))
		pc = *(*uint64)(unsafe.Add(start, 118904))
		goto dispatch
	l294:
		t0 = pc + 1
		pc = t0
		goto exit
	case 19: // switch_on_tag
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		if t1 == 0 {
			goto l299
		}
		t1 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t1))
	l299:
		if t0&7 == 2 {
			goto l300
		}
		if t0&7 != 0 {
			goto l301
		}
	l302:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 != t0 {
			goto l303
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t2)) = t0
		t2 = uint64(*(*int32)(unsafe.Add(code, 16)))
		pc = t2
		goto dispatch
	l303:
		t0 = t1
		if t0&7 == 0 {
			goto l302
		}
	l301:
		if t0&7 != 1 {
			goto l304
		}
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t1 = uint64(*(*int32)(unsafe.Add(code, 20)))
		pc = t1
		goto dispatch
	l304:
		if t0&7 != 3 {
			goto l305
		}
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t1 = uint64(*(*int32)(unsafe.Add(code, 28)))
		pc = t1
		goto dispatch
	l305:
		if t0&7 != 4 {
			goto l306
		}
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t1 = uint64(*(*int32)(unsafe.Add(code, 32)))
		pc = t1
		goto dispatch
	l306:
		if t0&7 != 5 {
			goto l307
		}
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t1 = uint64(*(*int32)(unsafe.Add(code, 36)))
		pc = t1
		goto dispatch
	l307:
		if t0&7 == 2 {
			goto l308
		}
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t1 = uint64(*(*int32)(unsafe.Add(code, 40)))
		pc = t1
		goto dispatch
	l308:
	l300:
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
			goto l312
		}
		t1 = uint64(*(*int32)(unsafe.Add(code, 28)))
		t2 = 0
		if int64(t1) <= 0 {
			goto l313
		}
	l314:
		t3 = uint64(t2) << (4 & 63)
		t3 = pc + t3
		t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t3), 16))
		if t0 != t4 {
			goto l315
		}
		t3 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t3), 24)))
		pc = t3
		goto dispatch
	l315:
		t2 = t2 + 1
		if int64(t2) < int64(t1) {
			goto l314
		}
	l313:
		goto l311
	l312:
		t1 = ^uint64(7046029254386353130)
		t1 = t0 * t1
		t1 = uint64(int64(t1) >> (40 & 63))
		t1 = t1 & t5
		t1 = uint64(t1) << (4 & 63)
		t1 = pc + t1
		t1 = t1 + 16
	l316:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t0 != t2 {
			goto l317
		}
		t2 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t1), 8)))
		pc = t2
		goto dispatch
	l317:
		t1 = t1 + 16
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -16))
		if t2 != 0 {
			goto l316
		}
	l311:
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		pc = t0
		goto dispatch
	case 21: // switch_on_functor
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
		t5 = uint64(*(*int32)(unsafe.Add(code, 12)))
		if t5 != 0 {
			goto l321
		}
		t1 = uint64(*(*int32)(unsafe.Add(code, 28)))
		t2 = 0
		if int64(t1) <= 0 {
			goto l322
		}
	l323:
		t3 = uint64(t2) << (4 & 63)
		t3 = pc + t3
		t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t3), 16))
		if t0 != t4 {
			goto l324
		}
		t3 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t3), 24)))
		pc = t3
		goto dispatch
	l324:
		t2 = t2 + 1
		if int64(t2) < int64(t1) {
			goto l323
		}
	l322:
		goto l320
	l321:
		t1 = ^uint64(7046029254386353130)
		t1 = t0 * t1
		t1 = uint64(int64(t1) >> (40 & 63))
		t1 = t1 & t5
		t1 = uint64(t1) << (4 & 63)
		t1 = pc + t1
		t1 = t1 + 16
	l325:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t0 != t2 {
			goto l326
		}
		t2 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t1), 8)))
		pc = t2
		goto dispatch
	l326:
		t1 = t1 + 16
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -16))
		if t2 != 0 {
			goto l325
		}
	l320:
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		pc = t0
		goto dispatch
	case 22: // switch_on_order
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		if t1 == 0 {
			goto l330
		}
		t1 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t1))
	l330:
		if t0&7 == 4 {
			goto l331
		}
		if t0&7 != 0 {
			goto l332
		}
	l333:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l329
		}
		t0 = t1
		if t0&7 == 0 {
			goto l333
		}
	l332:
		if t0&7 != 4 {
			goto l329
		}
	l331:
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t2 = uint64(*(*int32)(unsafe.Add(code, 16)))
		if t2 == 0 {
			goto l335
		}
		t2 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t2))
	l335:
		if t1&7 == 4 {
			goto l336
		}
		if t1&7 != 0 {
			goto l337
		}
	l338:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l329
		}
		t1 = t2
		if t1&7 == 0 {
			goto l338
		}
	l337:
		if t1&7 != 4 {
			goto l329
		}
	l336:
		if int64(t0) >= int64(t1) {
			goto l340
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 20)))
		pc = t2
		goto dispatch
	l340:
		if t0 != t1 {
			goto l341
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 24)))
		pc = t0
		goto dispatch
	l341:
		t0 = uint64(*(*int32)(unsafe.Add(code, 28)))
		pc = t0
		goto dispatch
	l329:
		t0 = uint64(*(*int32)(unsafe.Add(code, 32)))
		pc = t0
		goto dispatch
	case 23: // switch_on_clash
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		if t1 == 0 {
			goto l347
		}
		t1 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t1))
	l347:
		if t0&7 != 0 {
			goto l348
		}
	l349:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l346
		}
		t0 = t1
		if t0&7 == 0 {
			goto l349
		}
	l348:
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t2 = uint64(*(*int32)(unsafe.Add(code, 16)))
		if t2 == 0 {
			goto l351
		}
		t2 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t2))
	l351:
		if t1&7 != 0 {
			goto l352
		}
	l353:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l346
		}
		t1 = t2
		if t1&7 == 0 {
			goto l353
		}
	l352:
		if t0 == t1 {
			goto l346
		}
		if t0&7 != 1 {
			goto l355
		}
		if t1&7 != 1 {
			goto l345
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
		if t2 != t3 {
			goto l345
		}
		t2 = uint64(int64(t2) >> (5 & 63))
		t2 = t2 & 134217727
		t2 = uint64(min(int64(t2), 8))
		t2 = uint64(t2) << (3 & 63)
		*(*uint64)(unsafe.Add(start, 118880)) = t0 + t2
	l356:
		t0 = t0 + 8
		t1 = t1 + 8
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
		t3 = t3 ^ t2
		t2 = t2 - 3
		t2 = t2 & 6
		t2 = t3 | t2
		if t2&7 != 0 {
			goto l357
		}
		if t2 != 0 {
			goto l345
		}
	l357:
		if int64(t0) < int64(*(*uint64)(unsafe.Add(start, 118880))) {
			goto l356
		}
		goto l346
	l355:
		t0 = t0 & 7
		if uint64(24)>>(t0&63)&1 != 0 {
			goto l345
		}
	l346:
		t0 = uint64(*(*int32)(unsafe.Add(code, 24)))
		pc = t0
		goto dispatch
	l345:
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
			goto l361
		}
	l362:
		t1 = uint64(t0) << (3 & 63)
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t1&7 != 0 {
			goto l364
		}
	l365:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l363
		}
		t1 = t2
		if t1&7 == 0 {
			goto l365
		}
	l364:
	l363:
		t2 = uint64(t0) << (3 & 63)
		*(*uint64)(unsafe.Add(start, t2)) = t1
		if t1&7 != 0 {
			goto l368
		}
		t2 = 0
		if int64(t0) <= 0 {
			goto l369
		}
	l370:
		t3 = uint64(t2) << (3 & 63)
		t3 = *(*uint64)(unsafe.Add(start, t3))
		if t1 == t3 {
			goto l360
		}
		t2 = t2 + 1
		if int64(t2) < int64(t0) {
			goto l370
		}
	l369:
		goto l367
	l368:
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 == 0 {
			goto l360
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
	l367:
		t0 = t0 + 1
		if int64(t0) < int64(t5) {
			goto l362
		}
	l361:
		if int64(t7) <= 17179869184 {
			goto l371
		}
		if int64(t8) > 1 {
			goto l360
		}
	l371:
	l372:
		if int64(t7) < 536870912 {
			goto l358
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = t7 & 536870904
		t1 = t0 + t1
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t0 = t0 + t1
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t2 = 0
		if int64(t1) <= 0 {
			goto l374
		}
	l375:
		t3 = uint64(t2) << (3 & 63)
		t3 = *(*uint64)(unsafe.Add(start, t3))
		if t3&7 == 0 {
			goto l376
		}
		t4 = uint64(t2) << (3 & 63)
		t4 = t0 + t4
		t4 = *(*uint64)(unsafe.Add(start, t4))
		if t3 != t4 {
			goto l373
		}
	l376:
		t2 = t2 + 1
		if int64(t2) < int64(t1) {
			goto l375
		}
	l374:
		goto l377
	l373:
		t7 = t7 - 536870904
		goto l372
	l377:
		t0 = uint64(t5) << (3 & 63)
		*(*uint64)(unsafe.Add(start, t0)) = t7
		goto l378
	l360:
		t0 = uint64(*(*int32)(unsafe.Add(code, 16)))
		pc = t0
		goto dispatch
	l378:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l358:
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
	l383:
		if int64(t6) < 536870912 {
			goto l382
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = t6 & 536870904
		t1 = t0 + t1
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t0 = t0 + t1
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t2 = 0
		if int64(t1) <= 0 {
			goto l385
		}
	l386:
		t3 = uint64(t2) << (3 & 63)
		t3 = *(*uint64)(unsafe.Add(start, t3))
		if t3&7 == 0 {
			goto l387
		}
		t4 = uint64(t2) << (3 & 63)
		t4 = t0 + t4
		t4 = *(*uint64)(unsafe.Add(start, t4))
		if t3 != t4 {
			goto l384
		}
	l387:
		t2 = t2 + 1
		if int64(t2) < int64(t1) {
			goto l386
		}
	l385:
		goto l388
	l384:
		t6 = t6 - 536870904
		goto l383
	l388:
		t0 = uint64(t5) << (3 & 63)
		*(*uint64)(unsafe.Add(start, t0)) = t6
		t4 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t0 = uint64(max(int64(cell118912), int64(*(*uint64)(unsafe.Add(start, 118920)))))
		t1 = 0
		t2 = t5 + 1
		if int64(t2) <= 0 {
			goto l389
		}
	l390:
		t2 = uint64(t1) << (3 & 63)
		t2 = t0 + t2
		t3 = uint64(t1) << (3 & 63)
		t3 = *(*uint64)(unsafe.Add(start, t3))
		*(*uint64)(unsafe.Add(start, t2)) = t3
		t1 = t1 + 1
		t2 = t5 + 1
		if int64(t1) < int64(t2) {
			goto l390
		}
	l389:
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
	l382:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t7), -8))
		t1 = uint64(1) << (t5 & 63)
		if t0 == t1 {
			goto l391
		}
		t1 = cell118784
	l392:
		t2 = t0 & 1
		t2 = t2 * t1
		t3 = *(*uint64)(unsafe.Add(start, t7))
		t2 = t3 + t2
		*(*uint64)(unsafe.Add(start, cell118784)) = t2
		cell118784 = cell118784 + 8
		t7 = t7 + 8
		t0 = uint64(int64(t0) >> (1 & 63))
		if int64(t0) > 1 {
			goto l392
		}
		t7 = t1
	l391:
		t0 = 0
		if int64(t5) <= 0 {
			goto l393
		}
	l394:
		t1 = uint64(t0) << (3 & 63)
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t1&7 != 0 {
			goto l395
		}
		t2 = uint64(t0) << (3 & 63)
		t2 = t7 + t2
		t2 = *(*uint64)(unsafe.Add(start, t2))
		*(*uint64)(unsafe.Add(start, t1)) = t2
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l396
		}
		t2 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t2)) = t1
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l397
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t2)))
		t1 = ^uint64(1099511627775)
		cell118816 = cell118816 | t1
	l397:
		*(*uint64)(unsafe.Add(start, 118792)) = t2 + 8
	l396:
	l395:
		t0 = t0 + 1
		if int64(t0) < int64(t5) {
			goto l394
		}
	l393:
		if int64(cell118816) >= 0 {
			goto l398
		}
		pc = 196616
		goto exit
	l398:
		pc = *(*uint64)(unsafe.Add(start, 118904))
		goto dispatch
	case 26: // try
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t5 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = uint64(max(int64(cell118912), int64(*(*uint64)(unsafe.Add(start, 118920)))))
		t2 = 0
		if int64(t0) <= 0 {
			goto l401
		}
	l402:
		t3 = uint64(t2) << (3 & 63)
		t3 = t1 + t3
		t4 = uint64(t2) << (3 & 63)
		t4 = *(*uint64)(unsafe.Add(start, t4))
		*(*uint64)(unsafe.Add(start, t3)) = t4
		t2 = t2 + 1
		if int64(t2) < int64(t0) {
			goto l402
		}
	l401:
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
			goto l405
		}
		t2 = t0 + 1048576
		if int64(t1) > int64(t2) {
			goto l404
		}
	l406:
		t1 = t1 - 8
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2&7 == 0 {
			goto l408
		}
		if t2&7 == 1 {
			goto l409
		}
		*(*uint64)(unsafe.Add(start, 118792)) = t1 + 8
		goto l404
	l409:
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -8))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), -1)) = t3
		t1 = t1 - 16
		goto l407
	l408:
		*(*uint64)(unsafe.Add(start, t2)) = t2
	l407:
		if int64(t1) > int64(t0) {
			goto l406
		}
		*(*uint64)(unsafe.Add(start, 118792)) = t0
	l405:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -40))
		cell118784 = uint64(max(int64(t0), int64(*(*uint64)(unsafe.Add(start, 118808)))))
		cell118912 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -24))
		*(*uint64)(unsafe.Add(start, 118904)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -32))
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(t0) << (3 & 63)
		t1 = t5 - t1
		t2 = 0
		if int64(t0) <= 0 {
			goto l410
		}
	l411:
		t3 = uint64(t2) << (3 & 63)
		t4 = uint64(t2) << (3 & 63)
		t4 = t1 + t4
		t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t4), -56))
		*(*uint64)(unsafe.Add(start, t3)) = t4
		t2 = t2 + 1
		if int64(t2) < int64(t0) {
			goto l411
		}
	l410:
		cell118816 = cell118816 - 1
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t5), -8)) = t0
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		*(*uint64)(unsafe.Add(start, 118928)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -16))
		*(*uint64)(unsafe.Add(start, 118800)) = cell118784
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		pc = t0
		goto dispatch
	l404:
		t0 = pc + 1
		pc = t0
		goto exit
	case 28: // trust
		t5 = *(*uint64)(unsafe.Add(start, 118920))
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -48))
		t1 = *(*uint64)(unsafe.Add(start, 118792))
		if int64(t1) <= int64(t0) {
			goto l415
		}
		t2 = t0 + 1048576
		if int64(t1) > int64(t2) {
			goto l414
		}
	l416:
		t1 = t1 - 8
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2&7 == 0 {
			goto l418
		}
		if t2&7 == 1 {
			goto l419
		}
		*(*uint64)(unsafe.Add(start, 118792)) = t1 + 8
		goto l414
	l419:
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -8))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), -1)) = t3
		t1 = t1 - 16
		goto l417
	l418:
		*(*uint64)(unsafe.Add(start, t2)) = t2
	l417:
		if int64(t1) > int64(t0) {
			goto l416
		}
		*(*uint64)(unsafe.Add(start, 118792)) = t0
	l415:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -40))
		cell118784 = uint64(max(int64(t0), int64(*(*uint64)(unsafe.Add(start, 118808)))))
		cell118912 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -24))
		*(*uint64)(unsafe.Add(start, 118904)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -32))
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(t0) << (3 & 63)
		t1 = t5 - t1
		t2 = 0
		if int64(t0) <= 0 {
			goto l420
		}
	l421:
		t3 = uint64(t2) << (3 & 63)
		t4 = uint64(t2) << (3 & 63)
		t4 = t1 + t4
		t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t4), -56))
		*(*uint64)(unsafe.Add(start, t3)) = t4
		t2 = t2 + 1
		if int64(t2) < int64(t0) {
			goto l421
		}
	l420:
		cell118816 = cell118816 - 1
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -16))
		*(*uint64)(unsafe.Add(start, 118928)) = t0
		*(*uint64)(unsafe.Add(start, 118920)) = t0
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -40))
		*(*uint64)(unsafe.Add(start, 118800)) = uint64(max(int64(t0), int64(*(*uint64)(unsafe.Add(start, 118808)))))
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		pc = t0
		goto dispatch
	l414:
		t0 = pc + 1
		pc = t0
		goto exit
	case 29: // branch
		cell118816 = cell118816 - 1
		if int64(cell118816) < 0 {
			goto l424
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
	l424:
		t0 = pc + 1
		pc = t0
		goto exit
	case 30: // fail
		goto l426
	l426:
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
			goto l430
		}
		*(*uint64)(unsafe.Add(start, 118920)) = t0
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -40))
		*(*uint64)(unsafe.Add(start, 118800)) = uint64(max(int64(t0), int64(*(*uint64)(unsafe.Add(start, 118808)))))
		t0 = pc + 8
		pc = t0
		goto dispatch
	l430:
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
			goto l433
		}
		*(*uint64)(unsafe.Add(start, 118920)) = t0
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -40))
		*(*uint64)(unsafe.Add(start, 118800)) = uint64(max(int64(t0), int64(*(*uint64)(unsafe.Add(start, 118808)))))
		t0 = pc + 8
		pc = t0
		goto dispatch
	l433:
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
			goto l443
		}
	l444:
		t2 = uint64(t1) << (3 & 63)
		t2 = cell118784 + t2
		t3 = uint64(t1) << (2 & 63)
		t3 = pc + t3
		t3 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t3), 16)))
		if t3&7 != 0 {
			goto l446
		}
		t4 = uint64(int64(t3) >> (63 & 63))
		t4 = cell118912 & t4
		t4 = t3 + t4
		t4 = *(*uint64)(unsafe.Add(start, t4))
		*(*uint64)(unsafe.Add(start, t2)) = t4
		goto l445
	l446:
		if t3&7 != 3 {
			goto l448
		}
		t4 = t2
		*(*uint64)(unsafe.Add(start, t2)) = t4
		*(*uint64)(unsafe.Add(unsafe.Add(start, t3), -3)) = t4
		goto l447
	l448:
		t3 = cell118784 + t3
		*(*uint64)(unsafe.Add(start, t2)) = t3
	l447:
	l445:
		t1 = t1 + 1
		if int64(t1) < int64(t0) {
			goto l444
		}
	l443:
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
			goto l454
		}
	l455:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 != t0 {
			goto l456
		}
		*(*uint64)(unsafe.Add(start, t0)) = t1
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l457
		}
		t3 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t3)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l458
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t3)))
		t4 = ^uint64(1099511627775)
		cell118816 = cell118816 | t4
	l458:
		*(*uint64)(unsafe.Add(start, 118792)) = t3 + 8
	l457:
		goto l453
	l456:
		t0 = t2
		if t0&7 == 0 {
			goto l455
		}
	l454:
		if t0 != t1 {
			goto l451
		}
	l453:
		t0 = pc + 12
		pc = t0
		goto dispatch
	l451:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	case 39: // match_list
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if t0&7 == 2 {
			goto l464
		}
		if t0&7 != 0 {
			goto l465
		}
	l466:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l462
		}
		t0 = t1
		if t0&7 == 0 {
			goto l466
		}
	l465:
		if t0&7 != 2 {
			goto l460
		}
	l464:
		t1 = t0
		t2 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -2))
		*(*uint64)(unsafe.Add(start, t2)) = t3
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 6))
		*(*uint64)(unsafe.Add(start, t2)) = t1
		goto l468
	l462:
		*(*int32)(unsafe.Add(code, 16)) = 1
		t1 = cell118784 + 2
		*(*uint64)(unsafe.Add(start, t0)) = t1
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l469
		}
		t1 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l470
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t1)))
		t0 = ^uint64(1099511627775)
		cell118816 = cell118816 | t0
	l470:
		*(*uint64)(unsafe.Add(start, 118792)) = t1 + 8
	l469:
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = cell118784
		*(*uint64)(unsafe.Add(start, cell118784)) = t1
		*(*uint64)(unsafe.Add(start, t0)) = t1
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = cell118784 + 8
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t1
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 16
		goto l463
	l468:
	l463:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l460:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	case 40: // match_list_head
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if t0&7 == 2 {
			goto l476
		}
		if t0&7 != 0 {
			goto l477
		}
	l478:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l474
		}
		t0 = t1
		if t0&7 == 0 {
			goto l478
		}
	l477:
		if t0&7 != 2 {
			goto l472
		}
	l476:
		t6 = t0
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t6), -2))
		t2 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = *(*uint64)(unsafe.Add(start, t2))
		if t2&7 != 0 {
			goto l483
		}
	l484:
		t3 = *(*uint64)(unsafe.Add(start, t2))
		if t3 == t2 {
			goto l482
		}
		t2 = t3
		if t2&7 == 0 {
			goto l484
		}
	l483:
	l482:
		if t1&7 != 0 {
			goto l486
		}
	l487:
		t3 = *(*uint64)(unsafe.Add(start, t1))
		if t3 != t1 {
			goto l488
		}
		if t2&7 == 0 {
			goto l481
		}
		*(*uint64)(unsafe.Add(start, t1)) = t2
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l489
		}
		t4 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t4)) = t1
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l490
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t4)))
		t5 = ^uint64(1099511627775)
		cell118816 = cell118816 | t5
	l490:
		*(*uint64)(unsafe.Add(start, 118792)) = t4 + 8
	l489:
		goto l480
	l488:
		t1 = t3
		if t1&7 == 0 {
			goto l487
		}
	l486:
		if t1 == t2 {
			goto l480
		}
		if t2&7 == 0 {
			goto l491
		}
		t3 = t2 & 7
		if uint64(24)>>(t3&63)&1 != 0 {
			goto l472
		}
		goto l481
	l491:
		*(*uint64)(unsafe.Add(start, t2)) = t1
		if int64(t2) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l492
		}
		t3 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t3)) = t2
		if int64(t2) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l493
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t3)))
		t4 = ^uint64(1099511627775)
		cell118816 = cell118816 | t4
	l493:
		*(*uint64)(unsafe.Add(start, 118792)) = t3 + 8
	l492:
		goto l494
	l481:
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
			goto l472
		}
		if *(*uint64)(unsafe.Add(start, 118896)) == 1 {
			goto l480
		}
		goto l473
	l494:
	l480:
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t6), 6))
		*(*uint64)(unsafe.Add(start, t1)) = t2
		goto l495
	l474:
		*(*int32)(unsafe.Add(code, 16)) = 1
		t1 = cell118784 + 2
		*(*uint64)(unsafe.Add(start, t0)) = t1
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l496
		}
		t1 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l497
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t1)))
		t0 = ^uint64(1099511627775)
		cell118816 = cell118816 | t0
	l497:
		*(*uint64)(unsafe.Add(start, 118792)) = t1 + 8
	l496:
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		*(*uint64)(unsafe.Add(start, cell118784)) = t0
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = cell118784 + 8
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t1
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 16
		goto l475
	l495:
	l475:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l472:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	l473:
		t0 = pc + 1
		pc = t0
		goto exit
	case 41: // match_struct
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t5 = *(*uint64)(unsafe.Add(start, t0))
		if t5&7 == 1 {
			goto l504
		}
		if t5&7 != 0 {
			goto l505
		}
	l506:
		t0 = *(*uint64)(unsafe.Add(start, t5))
		if t0 == t5 {
			goto l502
		}
		t5 = t0
		if t5&7 == 0 {
			goto l506
		}
	l505:
		if t5&7 != 1 {
			goto l500
		}
	l504:
		t6 = t5
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t6), -1))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0 != t1 {
			goto l500
		}
		t7 = uint64(*(*int32)(unsafe.Add(code, 16)))
		t8 = 0
		if int64(t7) <= 0 {
			goto l508
		}
	l509:
		t0 = uint64(t8) << (2 & 63)
		t0 = pc + t0
		t1 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t0), 20)))
		t0 = uint64(t8) << (3 & 63)
		t0 = t6 + t0
		if t1&7 != 3 {
			goto l511
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 7))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t1), -3)) = t2
		goto l510
	l511:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 7))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118912 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t1&7 != 0 {
			goto l515
		}
	l516:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l514
		}
		t1 = t2
		if t1&7 == 0 {
			goto l516
		}
	l515:
	l514:
		if t0&7 != 0 {
			goto l518
		}
	l519:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 != t0 {
			goto l520
		}
		if t1&7 == 0 {
			goto l513
		}
		*(*uint64)(unsafe.Add(start, t0)) = t1
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l521
		}
		t3 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t3)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l522
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t3)))
		t4 = ^uint64(1099511627775)
		cell118816 = cell118816 | t4
	l522:
		*(*uint64)(unsafe.Add(start, 118792)) = t3 + 8
	l521:
		goto l512
	l520:
		t0 = t2
		if t0&7 == 0 {
			goto l519
		}
	l518:
		if t0 == t1 {
			goto l512
		}
		if t1&7 == 0 {
			goto l523
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l500
		}
		goto l513
	l523:
		*(*uint64)(unsafe.Add(start, t1)) = t0
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l524
		}
		t2 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t2)) = t1
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l525
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t2)))
		t3 = ^uint64(1099511627775)
		cell118816 = cell118816 | t3
	l525:
		*(*uint64)(unsafe.Add(start, 118792)) = t2 + 8
	l524:
		goto l526
	l513:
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
			goto l500
		}
		if *(*uint64)(unsafe.Add(start, 118896)) == 1 {
			goto l512
		}
		*(*uint64)(unsafe.Add(start, 118856)) = t6
		goto l501
	l526:
	l512:
	l510:
		t8 = t8 + 1
		if int64(t8) < int64(t7) {
			goto l509
		}
	l508:
		goto l527
	l502:
		*(*int32)(unsafe.Add(code, 12)) = 1
		t0 = cell118784 + 1
		*(*uint64)(unsafe.Add(start, t5)) = t0
		if int64(t5) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l528
		}
		t0 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t0)) = t5
		if int64(t5) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l529
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t0)))
		t1 = ^uint64(1099511627775)
		cell118816 = cell118816 | t1
	l529:
		*(*uint64)(unsafe.Add(start, 118792)) = t0 + 8
	l528:
		t0 = uint64(*(*int32)(unsafe.Add(code, 16)))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = *(*uint64)(unsafe.Add(start, t1))
		*(*uint64)(unsafe.Add(start, cell118784)) = t1
		t1 = 0
		if int64(t0) <= 0 {
			goto l530
		}
	l531:
		t2 = uint64(t1) << (3 & 63)
		t2 = cell118784 + t2
		t3 = uint64(t1) << (2 & 63)
		t3 = pc + t3
		t3 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t3), 20)))
		if t3&7 != 0 {
			goto l533
		}
		t4 = uint64(int64(t3) >> (63 & 63))
		t4 = cell118912 & t4
		t4 = t3 + t4
		t4 = *(*uint64)(unsafe.Add(start, t4))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 8)) = t4
		goto l532
	l533:
		if t3&7 != 3 {
			goto l535
		}
		t4 = t2 + 8
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 8)) = t4
		*(*uint64)(unsafe.Add(unsafe.Add(start, t3), -3)) = t4
		goto l534
	l535:
		t3 = cell118784 + t3
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 8)) = t3
	l534:
	l532:
		t1 = t1 + 1
		if int64(t1) < int64(t0) {
			goto l531
		}
	l530:
		t0 = uint64(t0) << (3 & 63)
		t0 = cell118784 + t0
		cell118784 = t0 + 8
		goto l503
	l527:
	l503:
		t0 = uint64(*(*int32)(unsafe.Add(code, 16)))
		t0 = uint64(t0) << (2 & 63)
		t0 = pc + t0
		t0 = t0 + 20
		pc = t0
		goto dispatch
	l500:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	l501:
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
			goto l543
		}
	l544:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l542
		}
		t1 = t2
		if t1&7 == 0 {
			goto l544
		}
	l543:
	l542:
		if t0&7 != 0 {
			goto l546
		}
	l547:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 != t0 {
			goto l548
		}
		if t1&7 == 0 {
			goto l541
		}
		*(*uint64)(unsafe.Add(start, t0)) = t1
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l549
		}
		t3 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t3)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l550
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t3)))
		t4 = ^uint64(1099511627775)
		cell118816 = cell118816 | t4
	l550:
		*(*uint64)(unsafe.Add(start, 118792)) = t3 + 8
	l549:
		goto l540
	l548:
		t0 = t2
		if t0&7 == 0 {
			goto l547
		}
	l546:
		if t0 == t1 {
			goto l540
		}
		if t1&7 == 0 {
			goto l551
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l538
		}
		goto l541
	l551:
		*(*uint64)(unsafe.Add(start, t1)) = t0
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l552
		}
		t2 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t2)) = t1
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l553
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t2)))
		t3 = ^uint64(1099511627775)
		cell118816 = cell118816 | t3
	l553:
		*(*uint64)(unsafe.Add(start, 118792)) = t2 + 8
	l552:
		goto l554
	l541:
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
			goto l538
		}
		if *(*uint64)(unsafe.Add(start, 118896)) == 1 {
			goto l540
		}
		goto l539
	l554:
	l540:
		t0 = pc + 12
		pc = t0
		goto dispatch
	l538:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	l539:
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
			goto l559
		}
		if t0&7 != 0 {
			goto l560
		}
	l561:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l558
		}
		t0 = t2
		if t0&7 == 0 {
			goto l561
		}
	l560:
		if t0&7 != 4 {
			goto l558
		}
	l559:
		if t1&7 == 1 {
			goto l564
		}
		if t1&7 != 0 {
			goto l566
		}
	l567:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l565
		}
		t1 = t2
		if t1&7 == 0 {
			goto l567
		}
	l566:
	l565:
		if t1&7 == 1 {
			goto l569
		}
		if t1&7 != 2 {
			goto l558
		}
		t2 = 4294967367
		t1 = t1 - 9
		goto l563
	l569:
	l564:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
	l563:
		t0 = uint64(int64(t0) >> (3 & 63))
		if int64(t0) < 1 {
			goto l558
		}
		t2 = uint64(int64(t2) >> (5 & 63))
		t2 = t2 & 134217727
		if int64(t0) > int64(t2) {
			goto l557
		}
		t0 = uint64(t0) << (3 & 63)
		t0 = t1 + t0
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l557:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118920))), -8))
		pc = t0
		goto dispatch
	l558:
		t0 = pc + 1
		pc = t0
		goto exit
	case 44: // functor
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if t0&7 == 1 {
			goto l577
		}
		if t0&7 != 0 {
			goto l579
		}
	l580:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l578
		}
		t0 = t1
		if t0&7 == 0 {
			goto l580
		}
	l579:
	l578:
		if t0&7 == 1 {
			goto l582
		}
		if t0&7 != 2 {
			goto l574
		}
		t1 = 4294967367
		t0 = t0 - 9
		goto l576
	l582:
	l577:
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
	l576:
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
		goto l575
	l574:
		t1 = t0 & 7
		if uint64(24)>>(t1&63)&1 == 0 {
			goto l573
		}
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		*(*uint64)(unsafe.Add(start, t0)) = 4
	l575:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l573:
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
			goto l587
		}
	l588:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l586
		}
		t0 = t2
		if t0&7 == 0 {
			goto l588
		}
	l587:
	l586:
		if t1&7 != 0 {
			goto l591
		}
	l592:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l590
		}
		t1 = t2
		if t1&7 == 0 {
			goto l592
		}
	l591:
	l590:
		if t0 == t1 {
			goto l595
		}
		if t0&7 != 4 {
			goto l598
		}
		if t1&7 != 4 {
			goto l599
		}
		if int64(t0) < int64(t1) {
			goto l594
		}
		goto l596
	l599:
	l598:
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
			goto l594
		}
		if t0 == 4 {
			goto l596
		}
		if t0 != 2 {
			goto l585
		}
	l595:
		t0 = uint64(*(*int32)(unsafe.Add(code, 20)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		goto l597
	l596:
		t0 = uint64(*(*int32)(unsafe.Add(code, 24)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		goto l597
	l594:
		t0 = uint64(*(*int32)(unsafe.Add(code, 16)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		goto l597
	l597:
		t0 = pc + 28
		pc = t0
		goto dispatch
	l585:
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
			goto l604
		}
	l605:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l603
		}
		t0 = t1
		if t0&7 == 0 {
			goto l605
		}
	l604:
	l603:
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = t1 & 63
		t2 = t0 & 7
		if uint64(t1)>>(t2&63)&1 != 0 {
			goto l607
		}
		if t0&7 == 6 {
			goto l602
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l607:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l602:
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
			goto l612
		}
	l613:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l611
		}
		t0 = t2
		if t0&7 == 0 {
			goto l613
		}
	l612:
	l611:
		if t1&7 != 0 {
			goto l616
		}
	l617:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l615
		}
		t1 = t2
		if t1&7 == 0 {
			goto l617
		}
	l616:
	l615:
		if t0 == t1 {
			goto l619
		}
		if t0&7 != 0 {
			goto l620
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 == 0 {
			goto l610
		}
		if int64(t0) < int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l610
		}
		*(*uint64)(unsafe.Add(start, t0)) = t1
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l621
		}
		t2 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t2)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l622
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t2)))
		t3 = ^uint64(1099511627775)
		cell118816 = cell118816 | t3
	l622:
		*(*uint64)(unsafe.Add(start, 118792)) = t2 + 8
	l621:
		goto l619
	l620:
		if t0&7 == 0 {
			goto l610
		}
		if t1&7 == 0 {
			goto l610
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l623
		}
		t2 = t0 & 7
		if uint64(25)>>(t2&63)&1 != 0 {
			goto l623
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
			goto l610
		}
	l623:
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l619:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l610:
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
			goto l628
		}
	l629:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l627
		}
		t0 = t2
		if t0&7 == 0 {
			goto l629
		}
	l628:
	l627:
		if t1&7 != 0 {
			goto l632
		}
	l633:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l631
		}
		t1 = t2
		if t1&7 == 0 {
			goto l633
		}
	l632:
	l631:
		if t0 != t1 {
			goto l635
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l635:
		if t0&7 == 0 {
			goto l626
		}
		if t1&7 == 0 {
			goto l626
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l636
		}
		t2 = t0 & 7
		if uint64(25)>>(t2&63)&1 != 0 {
			goto l636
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
			goto l626
		}
	l636:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l626:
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
			goto l641
		}
	l642:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l640
		}
		t0 = t2
		if t0&7 == 0 {
			goto l642
		}
	l641:
	l640:
		if t1&7 != 0 {
			goto l645
		}
	l646:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l644
		}
		t1 = t2
		if t1&7 == 0 {
			goto l646
		}
	l645:
	l644:
		if t0 == t1 {
			goto l648
		}
		if t0&7 != 4 {
			goto l650
		}
		if t1&7 == 4 {
			goto l648
		}
	l650:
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
			goto l652
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l652:
		t2 = *(*uint64)(unsafe.Add(start, 118896)) & 6
		if t2 != 0 {
			goto l639
		}
		goto l649
	l648:
		if int64(t0) < int64(t1) {
			goto l653
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l653:
	l649:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l639:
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
			goto l658
		}
	l659:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l657
		}
		t0 = t2
		if t0&7 == 0 {
			goto l659
		}
	l658:
	l657:
		if t1&7 != 0 {
			goto l662
		}
	l663:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l661
		}
		t1 = t2
		if t1&7 == 0 {
			goto l663
		}
	l662:
	l661:
		if t0 == t1 {
			goto l665
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l665
		}
		t2 = t0 & 7
		if uint64(25)>>(t2&63)&1 != 0 {
			goto l665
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
			goto l667
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l667:
		t2 = *(*uint64)(unsafe.Add(start, 118896)) & 5
		if t2 != 0 {
			goto l656
		}
		goto l666
	l665:
		if t0 == t1 {
			goto l668
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l668:
	l666:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l656:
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
			goto l673
		}
	l674:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l672
		}
		t0 = t2
		if t0&7 == 0 {
			goto l674
		}
	l673:
	l672:
		if t1&7 != 0 {
			goto l677
		}
	l678:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l676
		}
		t1 = t2
		if t1&7 == 0 {
			goto l678
		}
	l677:
	l676:
		if t0 == t1 {
			goto l680
		}
		if t0&7 != 4 {
			goto l682
		}
		if t1&7 == 4 {
			goto l680
		}
	l682:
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
			goto l684
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l684:
		t2 = *(*uint64)(unsafe.Add(start, 118896)) & 4
		if t2 != 0 {
			goto l671
		}
		goto l681
	l680:
		if int64(t0) <= int64(t1) {
			goto l685
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l685:
	l681:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l671:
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
			goto l690
		}
	l691:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l689
		}
		t0 = t2
		if t0&7 == 0 {
			goto l691
		}
	l690:
	l689:
		if t1&7 != 0 {
			goto l694
		}
	l695:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l693
		}
		t1 = t2
		if t1&7 == 0 {
			goto l695
		}
	l694:
	l693:
		if t0 == t1 {
			goto l697
		}
		if t0&7 != 4 {
			goto l699
		}
		if t1&7 == 4 {
			goto l697
		}
	l699:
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
			goto l701
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l701:
		t2 = *(*uint64)(unsafe.Add(start, 118896)) & 3
		if t2 != 0 {
			goto l688
		}
		goto l698
	l697:
		if int64(t0) > int64(t1) {
			goto l702
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l702:
	l698:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l688:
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
			goto l707
		}
	l708:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l706
		}
		t0 = t2
		if t0&7 == 0 {
			goto l708
		}
	l707:
	l706:
		if t1&7 != 0 {
			goto l711
		}
	l712:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l710
		}
		t1 = t2
		if t1&7 == 0 {
			goto l712
		}
	l711:
	l710:
		if t0 == t1 {
			goto l714
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l714
		}
		t2 = t0 & 7
		if uint64(25)>>(t2&63)&1 != 0 {
			goto l714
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
			goto l716
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l716:
		t2 = *(*uint64)(unsafe.Add(start, 118896)) & 2
		if t2 != 0 {
			goto l705
		}
		goto l715
	l714:
		if t0 != t1 {
			goto l717
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l717:
	l715:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l705:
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
			goto l722
		}
	l723:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l721
		}
		t0 = t2
		if t0&7 == 0 {
			goto l723
		}
	l722:
	l721:
		if t1&7 != 0 {
			goto l726
		}
	l727:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l725
		}
		t1 = t2
		if t1&7 == 0 {
			goto l727
		}
	l726:
	l725:
		if t0 == t1 {
			goto l729
		}
		if t0&7 != 4 {
			goto l731
		}
		if t1&7 == 4 {
			goto l729
		}
	l731:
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
			goto l733
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l733:
		t2 = *(*uint64)(unsafe.Add(start, 118896)) & 1
		if t2 != 0 {
			goto l720
		}
		goto l730
	l729:
		if int64(t0) >= int64(t1) {
			goto l734
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l734:
	l730:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l720:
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
			goto l739
		}
		if t0&7 == 4 {
			goto l740
		}
		if t0&7 != 0 {
			goto l741
		}
	l742:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l737
		}
		t0 = t2
		if t0&7 == 0 {
			goto l742
		}
	l741:
		if t0&7 != 4 {
			goto l737
		}
	l740:
		if t1&7 == 4 {
			goto l744
		}
		if t1&7 != 0 {
			goto l745
		}
	l746:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l737
		}
		t1 = t2
		if t1&7 == 0 {
			goto l746
		}
	l745:
		if t1&7 != 4 {
			goto l737
		}
	l744:
		if int64(t0) < int64(t1) {
			goto l748
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l748:
		goto l738
	l739:
		if t0&7 != 5 {
			goto l750
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l749
	l750:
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
		if t1&7 != 0 {
			goto l756
		}
	l757:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l755
		}
		t1 = t2
		if t1&7 == 0 {
			goto l757
		}
	l756:
	l755:
		if t0&7 != 4 {
			goto l759
		}
		if t1&7 != 4 {
			goto l760
		}
		if int64(t0) < int64(t1) {
			goto l761
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l761:
		t2 = pc + 20
		pc = t2
		goto dispatch
	l760:
	l759:
		if t0&7 == 5 {
			goto l763
		}
		if t0&7 != 0 {
			goto l765
		}
	l766:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l764
		}
		t0 = t2
		if t0&7 == 0 {
			goto l766
		}
	l765:
	l764:
		if t0&7 == 5 {
			goto l768
		}
		if t0&7 != 4 {
			goto l737
		}
		if int64(t0) > 72057594037927936 {
			goto l737
		}
		if int64(t0) < -72057594037927936 {
			goto l737
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l762
	l768:
	l763:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l762:
		t3 = t2
	l749:
		if t1&7 == 5 {
			goto l770
		}
		if t1&7 != 0 {
			goto l772
		}
	l773:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l771
		}
		t1 = t0
		if t1&7 == 0 {
			goto l773
		}
	l772:
	l771:
		if t1&7 == 5 {
			goto l775
		}
		if t1&7 != 4 {
			goto l737
		}
		if int64(t1) > 72057594037927936 {
			goto l737
		}
		if int64(t1) < -72057594037927936 {
			goto l737
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l769
	l775:
	l770:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l769:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l737
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if int64(t0) < 0 {
			goto l776
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l776:
	l738:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l737:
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
			goto l781
		}
		if t0&7 == 4 {
			goto l782
		}
		if t0&7 != 0 {
			goto l783
		}
	l784:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l779
		}
		t0 = t2
		if t0&7 == 0 {
			goto l784
		}
	l783:
		if t0&7 != 4 {
			goto l779
		}
	l782:
		if t1&7 == 4 {
			goto l786
		}
		if t1&7 != 0 {
			goto l787
		}
	l788:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l779
		}
		t1 = t2
		if t1&7 == 0 {
			goto l788
		}
	l787:
		if t1&7 != 4 {
			goto l779
		}
	l786:
		if t0 == t1 {
			goto l790
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l790:
		goto l780
	l781:
		if t0&7 != 5 {
			goto l792
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l791
	l792:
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
		if t1&7 != 0 {
			goto l798
		}
	l799:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l797
		}
		t1 = t2
		if t1&7 == 0 {
			goto l799
		}
	l798:
	l797:
		if t0&7 != 4 {
			goto l801
		}
		if t1&7 != 4 {
			goto l802
		}
		if t0 == t1 {
			goto l803
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l803:
		t2 = pc + 20
		pc = t2
		goto dispatch
	l802:
	l801:
		if t0&7 == 5 {
			goto l805
		}
		if t0&7 != 0 {
			goto l807
		}
	l808:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l806
		}
		t0 = t2
		if t0&7 == 0 {
			goto l808
		}
	l807:
	l806:
		if t0&7 == 5 {
			goto l810
		}
		if t0&7 != 4 {
			goto l779
		}
		if int64(t0) > 72057594037927936 {
			goto l779
		}
		if int64(t0) < -72057594037927936 {
			goto l779
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l804
	l810:
	l805:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l804:
		t3 = t2
	l791:
		if t1&7 == 5 {
			goto l812
		}
		if t1&7 != 0 {
			goto l814
		}
	l815:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l813
		}
		t1 = t0
		if t1&7 == 0 {
			goto l815
		}
	l814:
	l813:
		if t1&7 == 5 {
			goto l817
		}
		if t1&7 != 4 {
			goto l779
		}
		if int64(t1) > 72057594037927936 {
			goto l779
		}
		if int64(t1) < -72057594037927936 {
			goto l779
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l811
	l817:
	l812:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l811:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l779
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if t0 == 0 {
			goto l818
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l818:
	l780:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l779:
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
			goto l823
		}
		if t0&7 == 4 {
			goto l824
		}
		if t0&7 != 0 {
			goto l825
		}
	l826:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l821
		}
		t0 = t2
		if t0&7 == 0 {
			goto l826
		}
	l825:
		if t0&7 != 4 {
			goto l821
		}
	l824:
		if t1&7 == 4 {
			goto l828
		}
		if t1&7 != 0 {
			goto l829
		}
	l830:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l821
		}
		t1 = t2
		if t1&7 == 0 {
			goto l830
		}
	l829:
		if t1&7 != 4 {
			goto l821
		}
	l828:
		if int64(t0) <= int64(t1) {
			goto l832
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l832:
		goto l822
	l823:
		if t0&7 != 5 {
			goto l834
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l833
	l834:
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
		if t1&7 != 0 {
			goto l840
		}
	l841:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l839
		}
		t1 = t2
		if t1&7 == 0 {
			goto l841
		}
	l840:
	l839:
		if t0&7 != 4 {
			goto l843
		}
		if t1&7 != 4 {
			goto l844
		}
		if int64(t0) <= int64(t1) {
			goto l845
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l845:
		t2 = pc + 20
		pc = t2
		goto dispatch
	l844:
	l843:
		if t0&7 == 5 {
			goto l847
		}
		if t0&7 != 0 {
			goto l849
		}
	l850:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l848
		}
		t0 = t2
		if t0&7 == 0 {
			goto l850
		}
	l849:
	l848:
		if t0&7 == 5 {
			goto l852
		}
		if t0&7 != 4 {
			goto l821
		}
		if int64(t0) > 72057594037927936 {
			goto l821
		}
		if int64(t0) < -72057594037927936 {
			goto l821
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l846
	l852:
	l847:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l846:
		t3 = t2
	l833:
		if t1&7 == 5 {
			goto l854
		}
		if t1&7 != 0 {
			goto l856
		}
	l857:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l855
		}
		t1 = t0
		if t1&7 == 0 {
			goto l857
		}
	l856:
	l855:
		if t1&7 == 5 {
			goto l859
		}
		if t1&7 != 4 {
			goto l821
		}
		if int64(t1) > 72057594037927936 {
			goto l821
		}
		if int64(t1) < -72057594037927936 {
			goto l821
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l853
	l859:
	l854:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l853:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l821
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if int64(t0) <= 0 {
			goto l860
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l860:
	l822:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l821:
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
			goto l865
		}
		if t0&7 == 4 {
			goto l866
		}
		if t0&7 != 0 {
			goto l867
		}
	l868:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l863
		}
		t0 = t2
		if t0&7 == 0 {
			goto l868
		}
	l867:
		if t0&7 != 4 {
			goto l863
		}
	l866:
		if t1&7 == 4 {
			goto l870
		}
		if t1&7 != 0 {
			goto l871
		}
	l872:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l863
		}
		t1 = t2
		if t1&7 == 0 {
			goto l872
		}
	l871:
		if t1&7 != 4 {
			goto l863
		}
	l870:
		if int64(t0) > int64(t1) {
			goto l874
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l874:
		goto l864
	l865:
		if t0&7 != 5 {
			goto l876
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l875
	l876:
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
		if t1&7 != 0 {
			goto l882
		}
	l883:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l881
		}
		t1 = t2
		if t1&7 == 0 {
			goto l883
		}
	l882:
	l881:
		if t0&7 != 4 {
			goto l885
		}
		if t1&7 != 4 {
			goto l886
		}
		if int64(t0) > int64(t1) {
			goto l887
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l887:
		t2 = pc + 20
		pc = t2
		goto dispatch
	l886:
	l885:
		if t0&7 == 5 {
			goto l889
		}
		if t0&7 != 0 {
			goto l891
		}
	l892:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l890
		}
		t0 = t2
		if t0&7 == 0 {
			goto l892
		}
	l891:
	l890:
		if t0&7 == 5 {
			goto l894
		}
		if t0&7 != 4 {
			goto l863
		}
		if int64(t0) > 72057594037927936 {
			goto l863
		}
		if int64(t0) < -72057594037927936 {
			goto l863
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l888
	l894:
	l889:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l888:
		t3 = t2
	l875:
		if t1&7 == 5 {
			goto l896
		}
		if t1&7 != 0 {
			goto l898
		}
	l899:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l897
		}
		t1 = t0
		if t1&7 == 0 {
			goto l899
		}
	l898:
	l897:
		if t1&7 == 5 {
			goto l901
		}
		if t1&7 != 4 {
			goto l863
		}
		if int64(t1) > 72057594037927936 {
			goto l863
		}
		if int64(t1) < -72057594037927936 {
			goto l863
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l895
	l901:
	l896:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l895:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l863
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if int64(t0) > 0 {
			goto l902
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l902:
	l864:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l863:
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
			goto l907
		}
		if t0&7 == 4 {
			goto l908
		}
		if t0&7 != 0 {
			goto l909
		}
	l910:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l905
		}
		t0 = t2
		if t0&7 == 0 {
			goto l910
		}
	l909:
		if t0&7 != 4 {
			goto l905
		}
	l908:
		if t1&7 == 4 {
			goto l912
		}
		if t1&7 != 0 {
			goto l913
		}
	l914:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l905
		}
		t1 = t2
		if t1&7 == 0 {
			goto l914
		}
	l913:
		if t1&7 != 4 {
			goto l905
		}
	l912:
		if t0 != t1 {
			goto l916
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l916:
		goto l906
	l907:
		if t0&7 != 5 {
			goto l918
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l917
	l918:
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
		if t1&7 != 0 {
			goto l924
		}
	l925:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l923
		}
		t1 = t2
		if t1&7 == 0 {
			goto l925
		}
	l924:
	l923:
		if t0&7 != 4 {
			goto l927
		}
		if t1&7 != 4 {
			goto l928
		}
		if t0 != t1 {
			goto l929
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l929:
		t2 = pc + 20
		pc = t2
		goto dispatch
	l928:
	l927:
		if t0&7 == 5 {
			goto l931
		}
		if t0&7 != 0 {
			goto l933
		}
	l934:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l932
		}
		t0 = t2
		if t0&7 == 0 {
			goto l934
		}
	l933:
	l932:
		if t0&7 == 5 {
			goto l936
		}
		if t0&7 != 4 {
			goto l905
		}
		if int64(t0) > 72057594037927936 {
			goto l905
		}
		if int64(t0) < -72057594037927936 {
			goto l905
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l930
	l936:
	l931:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l930:
		t3 = t2
	l917:
		if t1&7 == 5 {
			goto l938
		}
		if t1&7 != 0 {
			goto l940
		}
	l941:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l939
		}
		t1 = t0
		if t1&7 == 0 {
			goto l941
		}
	l940:
	l939:
		if t1&7 == 5 {
			goto l943
		}
		if t1&7 != 4 {
			goto l905
		}
		if int64(t1) > 72057594037927936 {
			goto l905
		}
		if int64(t1) < -72057594037927936 {
			goto l905
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l937
	l943:
	l938:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l937:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l905
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if t0 != 0 {
			goto l944
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l944:
	l906:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l905:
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
			goto l949
		}
		if t0&7 == 4 {
			goto l950
		}
		if t0&7 != 0 {
			goto l951
		}
	l952:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l947
		}
		t0 = t2
		if t0&7 == 0 {
			goto l952
		}
	l951:
		if t0&7 != 4 {
			goto l947
		}
	l950:
		if t1&7 == 4 {
			goto l954
		}
		if t1&7 != 0 {
			goto l955
		}
	l956:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l947
		}
		t1 = t2
		if t1&7 == 0 {
			goto l956
		}
	l955:
		if t1&7 != 4 {
			goto l947
		}
	l954:
		if int64(t0) >= int64(t1) {
			goto l958
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l958:
		goto l948
	l949:
		if t0&7 != 5 {
			goto l960
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l959
	l960:
		if t0&7 != 0 {
			goto l962
		}
	l963:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l961
		}
		t0 = t2
		if t0&7 == 0 {
			goto l963
		}
	l962:
	l961:
		if t1&7 != 0 {
			goto l966
		}
	l967:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l965
		}
		t1 = t2
		if t1&7 == 0 {
			goto l967
		}
	l966:
	l965:
		if t0&7 != 4 {
			goto l969
		}
		if t1&7 != 4 {
			goto l970
		}
		if int64(t0) >= int64(t1) {
			goto l971
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l971:
		t2 = pc + 20
		pc = t2
		goto dispatch
	l970:
	l969:
		if t0&7 == 5 {
			goto l973
		}
		if t0&7 != 0 {
			goto l975
		}
	l976:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l974
		}
		t0 = t2
		if t0&7 == 0 {
			goto l976
		}
	l975:
	l974:
		if t0&7 == 5 {
			goto l978
		}
		if t0&7 != 4 {
			goto l947
		}
		if int64(t0) > 72057594037927936 {
			goto l947
		}
		if int64(t0) < -72057594037927936 {
			goto l947
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l972
	l978:
	l973:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l972:
		t3 = t2
	l959:
		if t1&7 == 5 {
			goto l980
		}
		if t1&7 != 0 {
			goto l982
		}
	l983:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l981
		}
		t1 = t0
		if t1&7 == 0 {
			goto l983
		}
	l982:
	l981:
		if t1&7 == 5 {
			goto l985
		}
		if t1&7 != 4 {
			goto l947
		}
		if int64(t1) > 72057594037927936 {
			goto l947
		}
		if int64(t1) < -72057594037927936 {
			goto l947
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l979
	l985:
	l980:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l979:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l947
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if int64(t0) >= 0 {
			goto l986
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l986:
	l948:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l947:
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
			goto l990
		}
		if t0&7 != 0 {
			goto l991
		}
	l992:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l989
		}
		t0 = t1
		if t0&7 == 0 {
			goto l992
		}
	l991:
		if t0&7 != 4 {
			goto l989
		}
	l990:
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 12
		pc = t0
		goto dispatch
	l989:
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
			goto l998
		}
		if t0&7 == 4 {
			goto l999
		}
		if t0&7 != 0 {
			goto l1000
		}
	l1001:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l996
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1001
		}
	l1000:
		if t0&7 != 4 {
			goto l996
		}
	l999:
		if t1&7 == 4 {
			goto l1003
		}
		if t1&7 != 0 {
			goto l1004
		}
	l1005:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l996
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1005
		}
	l1004:
		if t1&7 != 4 {
			goto l996
		}
	l1003:
		t2 = t1 - 4
		if int64((t0^(t0+t2))&(t2^(t0+t2))) < 0 {
			goto l996
		}
		t2 = t0 + t2
		t3 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t3)) = t2
		goto l997
	l998:
		if t0&7 != 5 {
			goto l1008
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l1007
	l1008:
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
		if t1&7 != 0 {
			goto l1014
		}
	l1015:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1013
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1015
		}
	l1014:
	l1013:
		if t0&7 != 4 {
			goto l1017
		}
		if t1&7 != 4 {
			goto l1018
		}
		t2 = t1 - 4
		if int64((t0^(t0+t2))&(t2^(t0+t2))) < 0 {
			goto l996
		}
		t2 = t0 + t2
		t4 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t4)) = t2
		t2 = pc + 20
		pc = t2
		goto dispatch
	l1018:
	l1017:
		if t0&7 == 5 {
			goto l1020
		}
		if t0&7 != 0 {
			goto l1022
		}
	l1023:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1021
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1023
		}
	l1022:
	l1021:
		if t0&7 == 5 {
			goto l1025
		}
		if t0&7 != 4 {
			goto l996
		}
		if int64(t0) > 72057594037927936 {
			goto l996
		}
		if int64(t0) < -72057594037927936 {
			goto l996
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l1019
	l1025:
	l1020:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l1019:
		t3 = t2
	l1007:
		if t1&7 == 5 {
			goto l1027
		}
		if t1&7 != 0 {
			goto l1029
		}
	l1030:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l1028
		}
		t1 = t0
		if t1&7 == 0 {
			goto l1030
		}
	l1029:
	l1028:
		if t1&7 == 5 {
			goto l1032
		}
		if t1&7 != 4 {
			goto l996
		}
		if int64(t1) > 72057594037927936 {
			goto l996
		}
		if int64(t1) < -72057594037927936 {
			goto l996
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l1026
	l1032:
	l1027:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l1026:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) + math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l996
		}
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t0
		*(*uint64)(unsafe.Add(start, cell118784)) = 2063
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = cell118784 + 5
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 16
	l997:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l996:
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
			goto l1037
		}
		if t0&7 == 4 {
			goto l1038
		}
		if t0&7 != 0 {
			goto l1039
		}
	l1040:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1035
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1040
		}
	l1039:
		if t0&7 != 4 {
			goto l1035
		}
	l1038:
		if t1&7 == 4 {
			goto l1042
		}
		if t1&7 != 0 {
			goto l1043
		}
	l1044:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1035
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1044
		}
	l1043:
		if t1&7 != 4 {
			goto l1035
		}
	l1042:
		t2 = t1 - 4
		if int64((t0^t2)&(t0^(t0-t2))) < 0 {
			goto l1035
		}
		t2 = t0 - t2
		t3 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t3)) = t2
		goto l1036
	l1037:
		if t0&7 != 5 {
			goto l1047
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l1046
	l1047:
		if t0&7 != 0 {
			goto l1049
		}
	l1050:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1048
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1050
		}
	l1049:
	l1048:
		if t1&7 != 0 {
			goto l1053
		}
	l1054:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1052
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1054
		}
	l1053:
	l1052:
		if t0&7 != 4 {
			goto l1056
		}
		if t1&7 != 4 {
			goto l1057
		}
		t2 = t1 - 4
		if int64((t0^t2)&(t0^(t0-t2))) < 0 {
			goto l1035
		}
		t2 = t0 - t2
		t4 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t4)) = t2
		t2 = pc + 20
		pc = t2
		goto dispatch
	l1057:
	l1056:
		if t0&7 == 5 {
			goto l1059
		}
		if t0&7 != 0 {
			goto l1061
		}
	l1062:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1060
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1062
		}
	l1061:
	l1060:
		if t0&7 == 5 {
			goto l1064
		}
		if t0&7 != 4 {
			goto l1035
		}
		if int64(t0) > 72057594037927936 {
			goto l1035
		}
		if int64(t0) < -72057594037927936 {
			goto l1035
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l1058
	l1064:
	l1059:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l1058:
		t3 = t2
	l1046:
		if t1&7 == 5 {
			goto l1066
		}
		if t1&7 != 0 {
			goto l1068
		}
	l1069:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l1067
		}
		t1 = t0
		if t1&7 == 0 {
			goto l1069
		}
	l1068:
	l1067:
		if t1&7 == 5 {
			goto l1071
		}
		if t1&7 != 4 {
			goto l1035
		}
		if int64(t1) > 72057594037927936 {
			goto l1035
		}
		if int64(t1) < -72057594037927936 {
			goto l1035
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l1065
	l1071:
	l1066:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l1065:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l1035
		}
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t0
		*(*uint64)(unsafe.Add(start, cell118784)) = 2063
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = cell118784 + 5
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 16
	l1036:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l1035:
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
			goto l1076
		}
		if t0&7 == 4 {
			goto l1077
		}
		if t0&7 != 0 {
			goto l1078
		}
	l1079:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1074
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1079
		}
	l1078:
		if t0&7 != 4 {
			goto l1074
		}
	l1077:
		if t1&7 == 4 {
			goto l1081
		}
		if t1&7 != 0 {
			goto l1082
		}
	l1083:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1074
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1083
		}
	l1082:
		if t1&7 != 4 {
			goto l1074
		}
	l1081:
		t2 = uint64(int64(t1) >> (3 & 63))
		t3 = t0 - 4
		if math.Abs(float64(int64(t3))*float64(int64(t2))) >= 1<<62 {
			goto l1074
		}
		t2 = t3 * t2
		t3 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t2 = t2 + 4
		*(*uint64)(unsafe.Add(start, t3)) = t2
		goto l1075
	l1076:
		if t0&7 != 5 {
			goto l1086
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l1085
	l1086:
		if t0&7 != 0 {
			goto l1088
		}
	l1089:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1087
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1089
		}
	l1088:
	l1087:
		if t1&7 != 0 {
			goto l1092
		}
	l1093:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1091
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1093
		}
	l1092:
	l1091:
		if t0&7 != 4 {
			goto l1095
		}
		if t1&7 != 4 {
			goto l1096
		}
		t2 = uint64(int64(t1) >> (3 & 63))
		t4 = t0 - 4
		if math.Abs(float64(int64(t4))*float64(int64(t2))) >= 1<<62 {
			goto l1074
		}
		t2 = t4 * t2
		t4 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t2 = t2 + 4
		*(*uint64)(unsafe.Add(start, t4)) = t2
		t2 = pc + 20
		pc = t2
		goto dispatch
	l1096:
	l1095:
		if t0&7 == 5 {
			goto l1098
		}
		if t0&7 != 0 {
			goto l1100
		}
	l1101:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1099
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1101
		}
	l1100:
	l1099:
		if t0&7 == 5 {
			goto l1103
		}
		if t0&7 != 4 {
			goto l1074
		}
		if int64(t0) > 72057594037927936 {
			goto l1074
		}
		if int64(t0) < -72057594037927936 {
			goto l1074
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l1097
	l1103:
	l1098:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l1097:
		t3 = t2
	l1085:
		if t1&7 == 5 {
			goto l1105
		}
		if t1&7 != 0 {
			goto l1107
		}
	l1108:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l1106
		}
		t1 = t0
		if t1&7 == 0 {
			goto l1108
		}
	l1107:
	l1106:
		if t1&7 == 5 {
			goto l1110
		}
		if t1&7 != 4 {
			goto l1074
		}
		if int64(t1) > 72057594037927936 {
			goto l1074
		}
		if int64(t1) < -72057594037927936 {
			goto l1074
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l1104
	l1110:
	l1105:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l1104:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) * math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l1074
		}
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t0
		*(*uint64)(unsafe.Add(start, cell118784)) = 2063
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = cell118784 + 5
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 16
	l1075:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l1074:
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
			goto l1115
		}
		if t0&7 == 4 {
			goto l1116
		}
		if t0&7 != 0 {
			goto l1117
		}
	l1118:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1113
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1118
		}
	l1117:
		if t0&7 != 4 {
			goto l1113
		}
	l1116:
		if t1&7 == 4 {
			goto l1120
		}
		if t1&7 != 0 {
			goto l1121
		}
	l1122:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1113
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1122
		}
	l1121:
		if t1&7 != 4 {
			goto l1113
		}
	l1120:
		goto l1113
	l1115:
		if t0&7 != 5 {
			goto l1125
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l1124
	l1125:
		if t0&7 != 0 {
			goto l1127
		}
	l1128:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1126
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1128
		}
	l1127:
	l1126:
		if t1&7 != 0 {
			goto l1131
		}
	l1132:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1130
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1132
		}
	l1131:
	l1130:
		if t0&7 != 4 {
			goto l1134
		}
		if t1&7 == 4 {
			goto l1113
		}
	l1134:
		if t0&7 == 5 {
			goto l1137
		}
		if t0&7 != 0 {
			goto l1139
		}
	l1140:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1138
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1140
		}
	l1139:
	l1138:
		if t0&7 == 5 {
			goto l1142
		}
		if t0&7 != 4 {
			goto l1113
		}
		if int64(t0) > 72057594037927936 {
			goto l1113
		}
		if int64(t0) < -72057594037927936 {
			goto l1113
		}
		t2 = uint64(int64(t0) >> (3 & 63))
		t2 = uint64(math.Float64bits(float64(int64(t2))))
		goto l1136
	l1142:
	l1137:
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l1136:
		t3 = t2
	l1124:
		if t1&7 == 5 {
			goto l1144
		}
		if t1&7 != 0 {
			goto l1146
		}
	l1147:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l1145
		}
		t1 = t0
		if t1&7 == 0 {
			goto l1147
		}
	l1146:
	l1145:
		if t1&7 == 5 {
			goto l1149
		}
		if t1&7 != 4 {
			goto l1113
		}
		if int64(t1) > 72057594037927936 {
			goto l1113
		}
		if int64(t1) < -72057594037927936 {
			goto l1113
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l1143
	l1149:
	l1144:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l1143:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t3)) / math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l1113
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
	l1113:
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
		t0 = uint64(int64(t0) >> (3 & 63))
		if int64(t1) < 12 {
			goto l1152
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
	l1152:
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
		t0 = uint64(int64(t0) >> (3 & 63))
		if int64(t1) < 12 {
			goto l1163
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
	l1163:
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
		if int64(t1) < 12 {
			goto l1174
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
	l1174:
		t0 = pc + 1
		pc = t0
		goto exit
	case 69: // floored_quotient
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
		t2 = uint64(int64(t0) >> (63 & 63))
		t0 = uint64(int64(t0) >> (3 & 63))
		t0 = t0 ^ t2
		if int64(t1) < 12 {
			goto l1185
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
	l1185:
		t0 = pc + 1
		pc = t0
		goto exit
	case 70: // bit_and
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
		t0 = t0 & t1
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1196:
		t0 = pc + 1
		pc = t0
		goto exit
	case 71: // bit_or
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
			goto l1208
		}
		if t0&7 != 0 {
			goto l1209
		}
	l1210:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1207
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1210
		}
	l1209:
		if t0&7 != 4 {
			goto l1207
		}
	l1208:
		if t1&7 == 4 {
			goto l1212
		}
		if t1&7 != 0 {
			goto l1213
		}
	l1214:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1207
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1214
		}
	l1213:
		if t1&7 != 4 {
			goto l1207
		}
	l1212:
		t0 = t0 | t1
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1207:
		t0 = pc + 1
		pc = t0
		goto exit
	case 72: // bit_xor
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
			goto l1219
		}
		if t0&7 != 0 {
			goto l1220
		}
	l1221:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1218
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1221
		}
	l1220:
		if t0&7 != 4 {
			goto l1218
		}
	l1219:
		if t1&7 == 4 {
			goto l1223
		}
		if t1&7 != 0 {
			goto l1224
		}
	l1225:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1218
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1225
		}
	l1224:
		if t1&7 != 4 {
			goto l1218
		}
	l1223:
		t0 = t0 ^ t1
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = t0 + 4
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1218:
		t0 = pc + 1
		pc = t0
		goto exit
	case 73: // shift_left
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
			goto l1230
		}
		if t0&7 != 0 {
			goto l1231
		}
	l1232:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1229
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1232
		}
	l1231:
		if t0&7 != 4 {
			goto l1229
		}
	l1230:
		if t1&7 == 4 {
			goto l1234
		}
		if t1&7 != 0 {
			goto l1235
		}
	l1236:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1229
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1236
		}
	l1235:
		if t1&7 != 4 {
			goto l1229
		}
	l1234:
		if int64(t1) < 4 {
			goto l1229
		}
		if int64(t1) > 484 {
			goto l1229
		}
		t1 = uint64(int64(t1) >> (3 & 63))
		t1 = uint64(1) << (t1 & 63)
		t0 = t0 - 4
		if math.Abs(float64(int64(t0))*float64(int64(t1))) >= 1<<62 {
			goto l1229
		}
		t0 = t0 * t1
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = t0 + 4
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1229:
		t0 = pc + 1
		pc = t0
		goto exit
	case 74: // shift_right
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
			goto l1241
		}
		if t0&7 != 0 {
			goto l1242
		}
	l1243:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1240
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1243
		}
	l1242:
		if t0&7 != 4 {
			goto l1240
		}
	l1241:
		if t1&7 == 4 {
			goto l1245
		}
		if t1&7 != 0 {
			goto l1246
		}
	l1247:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1240
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1247
		}
	l1246:
		if t1&7 != 4 {
			goto l1240
		}
	l1245:
		t0 = uint64(int64(t0) >> (3 & 63))
		if int64(t1) < 4 {
			goto l1240
		}
		if int64(t1) > 484 {
			goto l1240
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
	l1240:
		t0 = pc + 1
		pc = t0
		goto exit
	case 75: // min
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
			goto l1252
		}
		if t0&7 != 0 {
			goto l1253
		}
	l1254:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1251
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1254
		}
	l1253:
		if t0&7 != 4 {
			goto l1251
		}
	l1252:
		if t1&7 == 4 {
			goto l1256
		}
		if t1&7 != 0 {
			goto l1257
		}
	l1258:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1251
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1258
		}
	l1257:
		if t1&7 != 4 {
			goto l1251
		}
	l1256:
		t0 = uint64(min(int64(t0), int64(t1)))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1251:
		t0 = pc + 1
		pc = t0
		goto exit
	case 76: // max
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
			goto l1263
		}
		if t0&7 != 0 {
			goto l1264
		}
	l1265:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1262
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1265
		}
	l1264:
		if t0&7 != 4 {
			goto l1262
		}
	l1263:
		if t1&7 == 4 {
			goto l1267
		}
		if t1&7 != 0 {
			goto l1268
		}
	l1269:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1262
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1269
		}
	l1268:
		if t1&7 != 4 {
			goto l1262
		}
	l1267:
		t0 = uint64(max(int64(t0), int64(t1)))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1262:
		t0 = pc + 1
		pc = t0
		goto exit
	case 77: // abs
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if t0&7 == 4 {
			goto l1274
		}
		if t0&7 != 0 {
			goto l1275
		}
	l1276:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l1273
		}
		t0 = t1
		if t0&7 == 0 {
			goto l1276
		}
	l1275:
		if t0&7 != 4 {
			goto l1273
		}
	l1274:
		t1 = t0 - 4
		if int64((4^t1)&(4^(4-t1))) < 0 {
			goto l1273
		}
		t1 = 4 - t1
		t0 = uint64(max(int64(t0), int64(t1)))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 12
		pc = t0
		goto dispatch
	l1273:
		t0 = pc + 1
		pc = t0
		goto exit
	case 78: // negate
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118912 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if t0&7 == 4 {
			goto l1281
		}
		if t0&7 != 0 {
			goto l1282
		}
	l1283:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l1280
		}
		t0 = t1
		if t0&7 == 0 {
			goto l1283
		}
	l1282:
		if t0&7 != 4 {
			goto l1280
		}
	l1281:
		t0 = t0 - 4
		if int64((4^t0)&(4^(4-t0))) < 0 {
			goto l1280
		}
		t0 = 4 - t0
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 12
		pc = t0
		goto dispatch
	l1280:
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
l1288:
	if t0&7 != 0 {
		goto l1292
	}
l1293:
	t2 = *(*uint64)(unsafe.Add(start, t0))
	if t2 == t0 {
		goto l1290
	}
	t0 = t2
	if t0&7 == 0 {
		goto l1293
	}
l1292:
	if t1&7 != 0 {
		goto l1295
	}
l1296:
	t2 = *(*uint64)(unsafe.Add(start, t1))
	if t2 != t1 {
		goto l1297
	}
	t3 = t0
	t0 = t1
	t1 = t3
	goto l1291
l1297:
	t1 = t2
	if t1&7 == 0 {
		goto l1296
	}
l1295:
	if t0 == t1 {
		goto l1289
	}
	if t0&7 != 1 {
		goto l1298
	}
	if t1&7 != 1 {
		goto l1286
	}
	t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
	t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
	if t2 != t3 {
		goto l1286
	}
	t2 = uint64(int64(t2) >> (5 & 63))
	t2 = t2 & 134217727
	t2 = uint64(t2) << (3 & 63)
	if int64(t4) >= int64(t6) {
		goto l1299
	}
	t7 = t7 + 24
	*(*uint64)(unsafe.Add(start, t7)) = t4
	*(*uint64)(unsafe.Add(unsafe.Add(start, t7), 8)) = t5
	*(*uint64)(unsafe.Add(unsafe.Add(start, t7), 16)) = t6
l1299:
	t4 = t0 + 7
	t5 = t1 + 7
	t6 = t4 + t2
	t8 = t8 - t2
	if int64(t8) < 0 {
		goto l1287
	}
	goto l1289
l1298:
	if t0&7 != 2 {
		goto l1300
	}
	if t1&7 != 2 {
		goto l1286
	}
	if int64(t4) >= int64(t6) {
		goto l1301
	}
	t7 = t7 + 24
	*(*uint64)(unsafe.Add(start, t7)) = t4
	*(*uint64)(unsafe.Add(unsafe.Add(start, t7), 8)) = t5
	*(*uint64)(unsafe.Add(unsafe.Add(start, t7), 16)) = t6
l1301:
	t4 = t0 - 2
	t5 = t1 - 2
	t6 = t4 + 16
	t8 = t8 - 16
	if int64(t8) < 0 {
		goto l1287
	}
	goto l1289
l1300:
	t2 = t0 & 7
	if uint64(24)>>(t2&63)&1 != 0 {
		goto l1286
	}
	t2 = t0 - t1
	if t2&7 != 0 {
		goto l1286
	}
	if t0&7 != 5 {
		goto l1287
	}
	t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	if t2 != t3 {
		goto l1286
	}
	goto l1289
l1290:
	if t1&7 != 0 {
		goto l1302
	}
l1303:
	t2 = *(*uint64)(unsafe.Add(start, t1))
	if t2 != t1 {
		goto l1304
	}
	if t0 == t1 {
		goto l1289
	}
	t3 = uint64(max(int64(t0), int64(t1)))
	t1 = uint64(min(int64(t0), int64(t1)))
	t0 = t3
	goto l1291
l1304:
	t1 = t2
	if t1&7 == 0 {
		goto l1303
	}
l1302:
l1291:
	*(*uint64)(unsafe.Add(start, t0)) = t1
	if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
		goto l1305
	}
	t2 = *(*uint64)(unsafe.Add(start, 118792))
	*(*uint64)(unsafe.Add(start, t2)) = t0
	if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
		goto l1306
	}
	*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t2)))
	t3 = ^uint64(1099511627775)
	*(*uint64)(unsafe.Add(start, 118816)) = *(*uint64)(unsafe.Add(start, 118816)) | t3
l1306:
	*(*uint64)(unsafe.Add(start, 118792)) = t2 + 8
l1305:
l1289:
	if t4 != t6 {
		goto l1307
	}
	t4 = *(*uint64)(unsafe.Add(start, t7))
	if t4 != 0 {
		goto l1308
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 1
	return
l1308:
	t5 = *(*uint64)(unsafe.Add(unsafe.Add(start, t7), 8))
	t6 = *(*uint64)(unsafe.Add(unsafe.Add(start, t7), 16))
	t7 = t7 - 24
l1307:
	t0 = *(*uint64)(unsafe.Add(start, t4))
	t1 = *(*uint64)(unsafe.Add(start, t5))
	t4 = t4 + 8
	t5 = t5 + 8
	goto l1288
l1287:
	*(*uint64)(unsafe.Add(start, 118896)) = 2
	return
l1286:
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
l1313:
	if t5&7 != 0 {
		goto l1317
	}
l1318:
	t0 = *(*uint64)(unsafe.Add(start, t5))
	if t0 == t5 {
		goto l1315
	}
	t5 = t0
	if t5&7 == 0 {
		goto l1318
	}
l1317:
	if t6&7 != 0 {
		goto l1320
	}
l1321:
	t0 = *(*uint64)(unsafe.Add(start, t6))
	if t0 != t6 {
		goto l1322
	}
	t1 = t5
	t5 = t6
	t6 = t1
	goto l1316
l1322:
	t6 = t0
	if t6&7 == 0 {
		goto l1321
	}
l1320:
	if t5 == t6 {
		goto l1314
	}
	if t5&7 != 1 {
		goto l1323
	}
	if t6&7 != 1 {
		goto l1311
	}
	t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -1))
	t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t6), -1))
	if t0 != t1 {
		goto l1311
	}
	t0 = uint64(int64(t0) >> (5 & 63))
	t0 = t0 & 134217727
	t0 = uint64(t0) << (3 & 63)
	if int64(t8) >= int64(t10) {
		goto l1324
	}
	t11 = t11 + 24
	*(*uint64)(unsafe.Add(start, t11)) = t8
	*(*uint64)(unsafe.Add(unsafe.Add(start, t11), 8)) = t9
	*(*uint64)(unsafe.Add(unsafe.Add(start, t11), 16)) = t10
l1324:
	t8 = t5 + 7
	t9 = t6 + 7
	t10 = t8 + t0
	t7 = t7 - t0
	if int64(t7) < 0 {
		goto l1312
	}
	goto l1314
l1323:
	if t5&7 != 2 {
		goto l1325
	}
	if t6&7 != 2 {
		goto l1311
	}
	if int64(t8) >= int64(t10) {
		goto l1326
	}
	t11 = t11 + 24
	*(*uint64)(unsafe.Add(start, t11)) = t8
	*(*uint64)(unsafe.Add(unsafe.Add(start, t11), 8)) = t9
	*(*uint64)(unsafe.Add(unsafe.Add(start, t11), 16)) = t10
l1326:
	t8 = t5 - 2
	t9 = t6 - 2
	t10 = t8 + 16
	t7 = t7 - 16
	if int64(t7) < 0 {
		goto l1312
	}
	goto l1314
l1325:
	t0 = t5 & 7
	if uint64(24)>>(t0&63)&1 != 0 {
		goto l1311
	}
	t0 = t5 - t6
	if t0&7 != 0 {
		goto l1311
	}
	if t5&7 != 5 {
		goto l1312
	}
	t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), 3))
	t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t6), 3))
	if t0 != t1 {
		goto l1311
	}
	goto l1314
l1315:
	if t6&7 != 0 {
		goto l1327
	}
l1328:
	t0 = *(*uint64)(unsafe.Add(start, t6))
	if t0 != t6 {
		goto l1329
	}
	if t5 == t6 {
		goto l1314
	}
	t1 = uint64(max(int64(t5), int64(t6)))
	t6 = uint64(min(int64(t5), int64(t6)))
	t5 = t1
	goto l1316
l1329:
	t6 = t0
	if t6&7 == 0 {
		goto l1328
	}
l1327:
l1316:
	t0 = t6 & 7
	if uint64(6)>>(t0&63)&1 == 0 {
		goto l1330
	}
	t0 = t6
	t1 = t11 + 24
	*(*uint64)(unsafe.Add(start, t1)) = 0
l1331:
	if t0&7 != 0 {
		goto l1333
	}
l1334:
	t2 = *(*uint64)(unsafe.Add(start, t0))
	if t2 == t0 {
		goto l1332
	}
	t0 = t2
	if t0&7 == 0 {
		goto l1334
	}
l1333:
l1332:
	if t0 == t5 {
		goto l1311
	}
	if t0&7 != 1 {
		goto l1336
	}
	t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
	t2 = uint64(int64(t2) >> (5 & 63))
	t2 = t2 & 134217727
	t3 = uint64(t2) << (3 & 63)
	t7 = t7 - t3
	if int64(t7) < 0 {
		goto l1312
	}
	t3 = 0
	if int64(t2) <= 0 {
		goto l1337
	}
l1338:
	t4 = uint64(t3) << (3 & 63)
	t4 = t0 + t4
	t1 = t1 + 8
	t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t4), 7))
	*(*uint64)(unsafe.Add(start, t1)) = t4
	t3 = t3 + 1
	if int64(t3) < int64(t2) {
		goto l1338
	}
l1337:
l1336:
	if t0&7 != 2 {
		goto l1339
	}
	t7 = t7 - 16
	if int64(t7) < 0 {
		goto l1312
	}
	t1 = t1 + 8
	t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 6))
	*(*uint64)(unsafe.Add(start, t1)) = t2
	t1 = t1 + 8
	t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -2))
	*(*uint64)(unsafe.Add(start, t1)) = t2
l1339:
	t0 = *(*uint64)(unsafe.Add(start, t1))
	t1 = t1 - 8
	if t0 != 0 {
		goto l1331
	}
l1330:
	*(*uint64)(unsafe.Add(start, t5)) = t6
	if int64(t5) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
		goto l1340
	}
	t0 = *(*uint64)(unsafe.Add(start, 118792))
	*(*uint64)(unsafe.Add(start, t0)) = t5
	if int64(t5) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
		goto l1341
	}
	*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t0)))
	t1 = ^uint64(1099511627775)
	*(*uint64)(unsafe.Add(start, 118816)) = *(*uint64)(unsafe.Add(start, 118816)) | t1
l1341:
	*(*uint64)(unsafe.Add(start, 118792)) = t0 + 8
l1340:
l1314:
	if t8 != t10 {
		goto l1342
	}
	t8 = *(*uint64)(unsafe.Add(start, t11))
	if t8 != 0 {
		goto l1343
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 1
	return
l1343:
	t9 = *(*uint64)(unsafe.Add(unsafe.Add(start, t11), 8))
	t10 = *(*uint64)(unsafe.Add(unsafe.Add(start, t11), 16))
	t11 = t11 - 24
l1342:
	t5 = *(*uint64)(unsafe.Add(start, t8))
	t6 = *(*uint64)(unsafe.Add(start, t9))
	t8 = t8 + 8
	t9 = t9 + 8
	goto l1313
l1312:
	*(*uint64)(unsafe.Add(start, 118896)) = 2
	return
l1311:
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
l1348:
	if t0 == t1 {
		goto l1349
	}
	if t0&7 != 0 {
		goto l1352
	}
l1353:
	t2 = *(*uint64)(unsafe.Add(start, t0))
	if t2 == t0 {
		goto l1351
	}
	t0 = t2
	if t0&7 == 0 {
		goto l1353
	}
l1352:
l1351:
	if t1&7 != 0 {
		goto l1356
	}
l1357:
	t2 = *(*uint64)(unsafe.Add(start, t1))
	if t2 == t1 {
		goto l1355
	}
	t1 = t2
	if t1&7 == 0 {
		goto l1357
	}
l1356:
l1355:
	if t0 == t1 {
		goto l1349
	}
	if t0&7 != 1 {
		goto l1359
	}
	if t1&7 != 1 {
		goto l1350
	}
	t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
	t8 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
	if t2 != t8 {
		goto l1350
	}
	t2 = uint64(int64(t2) >> (5 & 63))
	t2 = t2 & 134217727
	t2 = uint64(t2) << (3 & 63)
	if int64(t3) >= int64(t5) {
		goto l1360
	}
	t6 = t6 + 24
	*(*uint64)(unsafe.Add(start, t6)) = t3
	*(*uint64)(unsafe.Add(unsafe.Add(start, t6), 8)) = t4
	*(*uint64)(unsafe.Add(unsafe.Add(start, t6), 16)) = t5
l1360:
	t3 = t0 + 7
	t4 = t1 + 7
	t5 = t3 + t2
	t7 = t7 - t2
	if int64(t7) < 0 {
		goto l1347
	}
	goto l1349
l1359:
	if t0&7 != 2 {
		goto l1361
	}
	if t1&7 != 2 {
		goto l1350
	}
	if int64(t3) >= int64(t5) {
		goto l1362
	}
	t6 = t6 + 24
	*(*uint64)(unsafe.Add(start, t6)) = t3
	*(*uint64)(unsafe.Add(unsafe.Add(start, t6), 8)) = t4
	*(*uint64)(unsafe.Add(unsafe.Add(start, t6), 16)) = t5
l1362:
	t3 = t0 - 2
	t4 = t1 - 2
	t5 = t3 + 16
	t7 = t7 - 16
	if int64(t7) < 0 {
		goto l1347
	}
	goto l1349
l1361:
l1350:
	if t0&7 != 0 {
		goto l1363
	}
	if t1&7 != 0 {
		goto l1364
	}
	if int64(t0) >= int64(t1) {
		goto l1365
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 9
	return
l1365:
	if int64(t0) <= int64(t1) {
		goto l1366
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 12
	return
l1366:
l1364:
	*(*uint64)(unsafe.Add(start, 118896)) = 9
	return
l1363:
	if t1&7 != 0 {
		goto l1367
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 12
	return
l1367:
	t2 = t0 & 7
	if uint64(96)>>(t2&63)&1 == 0 {
		goto l1368
	}
	t2 = t1 & 7
	if uint64(96)>>(t2&63)&1 != 0 {
		goto l1347
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 5
	return
l1368:
	t2 = t1 & 7
	if uint64(96)>>(t2&63)&1 == 0 {
		goto l1369
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 5
	return
l1369:
	if t0&7 != 4 {
		goto l1370
	}
	if t1&7 != 4 {
		goto l1371
	}
	if int64(t0) >= int64(t1) {
		goto l1372
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 1
	return
l1372:
	if int64(t0) <= int64(t1) {
		goto l1373
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 4
	return
l1373:
l1371:
	*(*uint64)(unsafe.Add(start, 118896)) = 1
	return
l1370:
	if t1&7 != 4 {
		goto l1374
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 4
	return
l1374:
	if t0&7 != 1 {
		goto l1376
	}
	t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
	goto l1375
l1376:
	if t0&7 != 2 {
		goto l1377
	}
	t0 = 4294967367
l1377:
l1375:
	if t1&7 != 1 {
		goto l1379
	}
	t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
	goto l1378
l1379:
	if t1&7 != 2 {
		goto l1380
	}
	t1 = 4294967367
l1380:
l1378:
	t2 = uint64(int64(t0) >> (5 & 63))
	t2 = t2 & 134217727
	t8 = uint64(int64(t1) >> (5 & 63))
	t8 = t8 & 134217727
	if int64(t2) >= int64(t8) {
		goto l1381
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 1
	return
l1381:
	if int64(t2) <= int64(t8) {
		goto l1382
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 4
	return
l1382:
	t2 = uint64(int64(t0) >> (32 & 63))
	t2 = t2 & 1023
	t2 = uint64(t2) << (4 & 63)
	t8 = *(*uint64)(unsafe.Add(unsafe.Add(start, t2), 131072))
	t9 = uint64(int64(t0) >> (32 & 63))
	t9 = uint64(t9) << (32 & 63)
	t9 = t9 + 3
	if t8 == t9 {
		goto l1383
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 5
	return
l1383:
	t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t2), 131080))
	t8 = uint64(int64(t1) >> (32 & 63))
	t8 = t8 & 1023
	t8 = uint64(t8) << (4 & 63)
	t9 = *(*uint64)(unsafe.Add(unsafe.Add(start, t8), 131072))
	t10 = uint64(int64(t1) >> (32 & 63))
	t10 = uint64(t10) << (32 & 63)
	t10 = t10 + 3
	if t9 == t10 {
		goto l1384
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 5
	return
l1384:
	t8 = *(*uint64)(unsafe.Add(unsafe.Add(start, t8), 131080))
	if int64(t2) >= int64(t8) {
		goto l1385
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 1
	return
l1385:
	if int64(t2) <= int64(t8) {
		goto l1386
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 4
	return
l1386:
	*(*uint64)(unsafe.Add(start, 118896)) = 5
	return
l1349:
	if t3 != t5 {
		goto l1387
	}
	t3 = *(*uint64)(unsafe.Add(start, t6))
	if t3 != 0 {
		goto l1388
	}
	*(*uint64)(unsafe.Add(start, 118896)) = 10
	return
l1388:
	t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t6), 8))
	t5 = *(*uint64)(unsafe.Add(unsafe.Add(start, t6), 16))
	t6 = t6 - 24
l1387:
	t0 = *(*uint64)(unsafe.Add(start, t3))
	t1 = *(*uint64)(unsafe.Add(start, t4))
	t3 = t3 + 8
	t4 = t4 + 8
	goto l1348
l1347:
	*(*uint64)(unsafe.Add(start, 118896)) = 15
	return
}
