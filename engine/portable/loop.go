// Code generated from the definitions in package ops. DO NOT EDIT.

package portable

import (
	"math"
	"unsafe"
)

func interpret(start unsafe.Pointer, pc uint64) uint64 {
	var t0, t1, t2, t3, t4, t5, t6, t7, t8 uint64
	cell118784 := *(*uint64)(unsafe.Add(start, 118784))
	cell118896 := *(*uint64)(unsafe.Add(start, 118896))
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
		t4 = cell118896 & t4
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
		*(*uint64)(unsafe.Add(start, 118888)) = t0 + 16
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = uint64(*(*int32)(unsafe.Add(start, t0)))
		*(*uint64)(unsafe.Add(start, 118912)) = *(*uint64)(unsafe.Add(start, 118904))
		*(*uint64)(unsafe.Add(start, 118920)) = pc
		cell118816 = cell118816 - t1
		if int64(cell118816) >= 0 {
			goto l5
		}
		*(*uint64)(unsafe.Add(start, 118920)) = pc
		*(*uint64)(unsafe.Add(start, 118840)) = t0
		pc = 131076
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
		t4 = cell118896 & t4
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
		*(*uint64)(unsafe.Add(start, 118912)) = *(*uint64)(unsafe.Add(start, 118904))
		*(*uint64)(unsafe.Add(start, 118920)) = pc
		cell118816 = cell118816 - t1
		if int64(cell118816) >= 0 {
			goto l10
		}
		*(*uint64)(unsafe.Add(start, 118920)) = pc
		*(*uint64)(unsafe.Add(start, 118840)) = t0
		pc = 131076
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
		t4 = cell118896 & t4
		t2 = t2 + t4
		t2 = *(*uint64)(unsafe.Add(start, t2))
		*(*uint64)(unsafe.Add(start, t3)) = t2
		t1 = t1 + 1
		if int64(t1) < int64(t0) {
			goto l14
		}
	l13:
		*(*uint64)(unsafe.Add(start, 118888)) = *(*uint64)(unsafe.Add(unsafe.Add(start, cell118896), -8))
		cell118896 = *(*uint64)(unsafe.Add(unsafe.Add(start, cell118896), -16))
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = uint64(*(*int32)(unsafe.Add(start, t0)))
		*(*uint64)(unsafe.Add(start, 118912)) = *(*uint64)(unsafe.Add(start, 118904))
		*(*uint64)(unsafe.Add(start, 118920)) = pc
		cell118816 = cell118816 - t1
		if int64(cell118816) >= 0 {
			goto l15
		}
		*(*uint64)(unsafe.Add(start, 118920)) = pc
		*(*uint64)(unsafe.Add(start, 118840)) = t0
		pc = 131076
		goto exit
	l15:
		pc = t2
		goto dispatch
	case 3: // enter
		t0 = *(*uint64)(unsafe.Add(start, 118840))
		t1 = uint64(*(*int32)(unsafe.Add(start, t0)))
		*(*uint64)(unsafe.Add(start, 118912)) = *(*uint64)(unsafe.Add(start, 118904))
		cell118816 = cell118816 - 1
		if int64(cell118816) >= 0 {
			goto l18
		}
		*(*uint64)(unsafe.Add(start, 118840)) = t0
		pc = 131076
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
		pc = 131080
		goto exit
	l21:
		pc = *(*uint64)(unsafe.Add(start, 118888))
		goto dispatch
	case 5: // proceed_framed
		*(*uint64)(unsafe.Add(start, 118888)) = *(*uint64)(unsafe.Add(unsafe.Add(start, cell118896), -8))
		cell118896 = *(*uint64)(unsafe.Add(unsafe.Add(start, cell118896), -16))
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		cell118816 = cell118816 - t0
		if int64(cell118816) >= 0 {
			goto l24
		}
		pc = 131080
		goto exit
	l24:
		pc = *(*uint64)(unsafe.Add(start, 118888))
		goto dispatch
	case 6: // allocate
		t0 = uint64(max(int64(cell118896), int64(*(*uint64)(unsafe.Add(start, 118904)))))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = t0 + t1
		*(*uint64)(unsafe.Add(unsafe.Add(start, t0), -8)) = *(*uint64)(unsafe.Add(start, 118888))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t0), -16)) = cell118896
		cell118896 = t0
		*(*uint64)(unsafe.Add(start, 118888)) = pc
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
		t3 = cell118896 + t3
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
		t0 = cell118896 + t0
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
		t3 = 0
		if t1&7 != 0 {
			goto l39
		}
	l40:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l38
		}
		t1 = t2
		if t1&7 == 0 {
			goto l40
		}
	l39:
	l38:
		if t1&7 != 1 {
			goto l43
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
		goto l42
	l43:
		if t1&7 != 3 {
			goto l37
		}
		t2 = t1 + 4
	l42:
		if t2 != 8589934663 {
			goto l44
		}
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 7))
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 15))
		if t3&7 == 3 {
			goto l45
		}
		if t3&7 != 0 {
			goto l46
		}
	l47:
		t4 = *(*uint64)(unsafe.Add(start, t3))
		if t4 == t3 {
			goto l37
		}
		t3 = t4
		if t3&7 == 0 {
			goto l47
		}
	l46:
		if t3&7 != 3 {
			goto l37
		}
	l45:
		if t1&7 != 0 {
			goto l50
		}
	l51:
		t4 = *(*uint64)(unsafe.Add(start, t1))
		if t4 == t1 {
			goto l49
		}
		t1 = t4
		if t1&7 == 0 {
			goto l51
		}
	l50:
	l49:
		if t1&7 != 1 {
			goto l54
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
		goto l53
	l54:
		if t1&7 != 3 {
			goto l37
		}
		t2 = t1 + 4
	l53:
	l44:
		t4 = uint64(int64(t2) >> (5 & 63))
		t4 = t4 & 134217727
		if int64(t4) > 6 {
			goto l37
		}
		t4 = t0 - 1
		t4 = uint64(t4) << (5 & 63)
		t2 = t2 + t4
		t4 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t5 = uint64(int64(t2) >> (32 & 63))
		t5 = t5 + t2
		t5 = t5 + t4
		t5 = t5 & 255
		t5 = t5 * 32
		t6 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), 122880))
		if t6 != t2 {
			goto l37
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), 122888))
		if t2 != t4 {
			goto l37
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), 122896))
		if t2 != t3 {
			goto l37
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), 122904))
		t3 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t2), 16)))
		t4 = t0 - 1
		t3 = t3 - t4
		if t3 != 0 {
			goto l56
		}
		t4 = 0
		t5 = t0 - 1
		if int64(t5) <= 0 {
			goto l57
		}
	l58:
		t5 = uint64(t4) << (3 & 63)
		t6 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), 8))
		*(*uint64)(unsafe.Add(start, t5)) = t6
		t4 = t4 + 1
		t5 = t0 - 1
		if int64(t4) < int64(t5) {
			goto l58
		}
	l57:
		goto l55
	l56:
		if t3 != 1 {
			goto l59
		}
		*(*uint64)(start) = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 7))
		goto l55
	l59:
		if t3 != 2 {
			goto l60
		}
		t4 = 0
		t5 = t0 - 1
		if int64(t5) <= 0 {
			goto l61
		}
	l62:
		t5 = t0 - 2
		t5 = t5 - t4
		t5 = uint64(t5) << (3 & 63)
		t6 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), 8))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t5), 16)) = t6
		t4 = t4 + 1
		t5 = t0 - 1
		if int64(t4) < int64(t5) {
			goto l62
		}
	l61:
		*(*uint64)(start) = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 7))
		*(*uint64)(unsafe.Add(start, 8)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 15))
		goto l55
	l60:
		if t3 != 3 {
			goto l63
		}
		t4 = 0
		t5 = t0 - 1
		if int64(t5) <= 0 {
			goto l64
		}
	l65:
		t5 = t0 - 2
		t5 = t5 - t4
		t5 = uint64(t5) << (3 & 63)
		t6 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), 8))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t5), 24)) = t6
		t4 = t4 + 1
		t5 = t0 - 1
		if int64(t4) < int64(t5) {
			goto l65
		}
	l64:
		*(*uint64)(start) = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 7))
		*(*uint64)(unsafe.Add(start, 8)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 15))
		*(*uint64)(unsafe.Add(start, 16)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 23))
		goto l55
	l63:
		if t3 != 4 {
			goto l66
		}
		t4 = 0
		t5 = t0 - 1
		if int64(t5) <= 0 {
			goto l67
		}
	l68:
		t5 = t0 - 2
		t5 = t5 - t4
		t5 = uint64(t5) << (3 & 63)
		t6 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), 8))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t5), 32)) = t6
		t4 = t4 + 1
		t5 = t0 - 1
		if int64(t4) < int64(t5) {
			goto l68
		}
	l67:
		*(*uint64)(start) = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 7))
		*(*uint64)(unsafe.Add(start, 8)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 15))
		*(*uint64)(unsafe.Add(start, 16)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 23))
		*(*uint64)(unsafe.Add(start, 24)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 31))
		goto l55
	l66:
		if t3 != 5 {
			goto l69
		}
		t3 = 0
		t4 = t0 - 1
		if int64(t4) <= 0 {
			goto l70
		}
	l71:
		t4 = t0 - 2
		t4 = t4 - t3
		t4 = uint64(t4) << (3 & 63)
		t5 = *(*uint64)(unsafe.Add(unsafe.Add(start, t4), 8))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t4), 40)) = t5
		t3 = t3 + 1
		t4 = t0 - 1
		if int64(t3) < int64(t4) {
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
		t3 = 0
		t4 = t0 - 1
		if int64(t4) <= 0 {
			goto l72
		}
	l73:
		t4 = t0 - 2
		t4 = t4 - t3
		t4 = uint64(t4) << (3 & 63)
		t5 = *(*uint64)(unsafe.Add(unsafe.Add(start, t4), 8))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t4), 48)) = t5
		t3 = t3 + 1
		t4 = t0 - 1
		if int64(t3) < int64(t4) {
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
		t0 = uint64(*(*int32)(unsafe.Add(start, t2)))
		*(*uint64)(unsafe.Add(start, 118912)) = *(*uint64)(unsafe.Add(start, 118904))
		cell118816 = cell118816 - 1
		if int64(cell118816) >= 0 {
			goto l74
		}
		*(*uint64)(unsafe.Add(start, 118840)) = t2
		pc = 131076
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
		t2 = 0
		if t0&7 != 0 {
			goto l79
		}
	l80:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l78
		}
		t0 = t1
		if t0&7 == 0 {
			goto l80
		}
	l79:
	l78:
		if t0&7 != 1 {
			goto l83
		}
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
		goto l82
	l83:
		if t0&7 != 3 {
			goto l77
		}
		t1 = t0 + 4
	l82:
		if t1 != 8589934663 {
			goto l84
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 7))
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 15))
		if t2&7 == 3 {
			goto l85
		}
		if t2&7 != 0 {
			goto l86
		}
	l87:
		t3 = *(*uint64)(unsafe.Add(start, t2))
		if t3 == t2 {
			goto l77
		}
		t2 = t3
		if t2&7 == 0 {
			goto l87
		}
	l86:
		if t2&7 != 3 {
			goto l77
		}
	l85:
		if t0&7 != 0 {
			goto l90
		}
	l91:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l89
		}
		t0 = t3
		if t0&7 == 0 {
			goto l91
		}
	l90:
	l89:
		if t0&7 != 1 {
			goto l94
		}
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
		goto l93
	l94:
		if t0&7 != 3 {
			goto l77
		}
		t1 = t0 + 4
	l93:
	l84:
		t3 = uint64(int64(t1) >> (5 & 63))
		t3 = t3 & 134217727
		if int64(t3) > 6 {
			goto l77
		}
		t3 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t4 = uint64(int64(t1) >> (32 & 63))
		t4 = t4 + t1
		t4 = t4 + t3
		t4 = t4 & 255
		t4 = t4 * 32
		t5 = *(*uint64)(unsafe.Add(unsafe.Add(start, t4), 122880))
		if t5 != t1 {
			goto l77
		}
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t4), 122888))
		if t1 != t3 {
			goto l77
		}
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t4), 122896))
		if t1 != t2 {
			goto l77
		}
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t4), 122904))
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = uint64(t2) << (32 & 63)
		*(*uint64)(unsafe.Add(start, 24)) = t2 + 3
		t2 = uint64(max(int64(cell118896), int64(*(*uint64)(unsafe.Add(start, 118904)))))
		*(*uint64)(unsafe.Add(start, t2)) = *(*uint64)(start)
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 8)) = *(*uint64)(unsafe.Add(start, 8))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 16)) = *(*uint64)(unsafe.Add(start, 16))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 24)) = *(*uint64)(unsafe.Add(start, 24))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 32)) = 32
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 40)) = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 48)) = cell118784
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 56)) = *(*uint64)(unsafe.Add(start, 118888))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 64)) = cell118896
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 72)) = *(*uint64)(unsafe.Add(start, 118904))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 80)) = 131088
		*(*uint64)(unsafe.Add(start, 118904)) = t2 + 88
		*(*uint64)(unsafe.Add(start, 118800)) = cell118784
		*(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118904))), 16)) = *(*uint64)(unsafe.Add(start, 118888))
		*(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118904))), 8)) = cell118896
		cell118896 = *(*uint64)(unsafe.Add(start, 118904)) + 24
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118896), -24)) = *(*uint64)(unsafe.Add(start, 118904))
		*(*uint64)(unsafe.Add(start, 118888)) = 131084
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
		*(*uint64)(unsafe.Add(start, 118912)) = *(*uint64)(unsafe.Add(start, 118904))
		cell118816 = cell118816 - 1
		if int64(cell118816) >= 0 {
			goto l102
		}
		*(*uint64)(unsafe.Add(start, 118840)) = t1
		pc = 131076
		goto exit
	l102:
		pc = t0
		goto dispatch
	l77:
		t0 = pc + 1
		pc = t0
		goto exit
	case 12: // functor_builtin
		t0 = *(*uint64)(start)
		t1 = *(*uint64)(unsafe.Add(start, 8))
		t2 = *(*uint64)(unsafe.Add(start, 16))
		if t0&7 != 0 {
			goto l106
		}
	l107:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 != t0 {
			goto l108
		}
		if t2&7 == 4 {
			goto l109
		}
		if t2&7 != 0 {
			goto l110
		}
	l111:
		t4 = *(*uint64)(unsafe.Add(start, t2))
		if t4 == t2 {
			goto l105
		}
		t2 = t4
		if t2&7 == 0 {
			goto l111
		}
	l110:
		if t2&7 != 4 {
			goto l105
		}
	l109:
		t4 = uint64(int64(t2) >> (3 & 63))
		if t1&7 == 3 {
			goto l113
		}
		if t1&7 != 0 {
			goto l114
		}
	l115:
		t5 = *(*uint64)(unsafe.Add(start, t1))
		if t5 == t1 {
			goto l105
		}
		t1 = t5
		if t1&7 == 0 {
			goto l115
		}
	l114:
		if t1&7 != 3 {
			goto l105
		}
	l113:
		if int64(t4) < 1 {
			goto l105
		}
		if int64(t4) > 32 {
			goto l105
		}
		t5 = uint64(t4) << (5 & 63)
		t5 = t1 + t5
		t5 = t5 + 4
		if t5 == 4294967367 {
			goto l105
		}
		*(*uint64)(unsafe.Add(start, cell118784)) = t5
		t5 = 0
		if int64(t4) <= 0 {
			goto l117
		}
	l118:
		t6 = uint64(t5) << (3 & 63)
		t6 = cell118784 + t6
		t7 = t6 + 8
		*(*uint64)(unsafe.Add(unsafe.Add(start, t6), 8)) = t7
		t5 = t5 + 1
		if int64(t5) < int64(t4) {
			goto l118
		}
	l117:
		t5 = cell118784 + 1
		*(*uint64)(unsafe.Add(start, t0)) = t5
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l119
		}
		t5 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t5)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l120
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t5)))
		t6 = ^uint64(1099511627775)
		cell118816 = cell118816 | t6
	l120:
		*(*uint64)(unsafe.Add(start, 118792)) = t5 + 8
	l119:
		t4 = uint64(t4) << (3 & 63)
		t4 = cell118784 + t4
		cell118784 = t4 + 8
		if int64(cell118816) >= 0 {
			goto l121
		}
		pc = 131080
		goto exit
	l121:
		pc = *(*uint64)(unsafe.Add(start, 118888))
		goto dispatch
	l108:
		t0 = t3
		if t0&7 == 0 {
			goto l107
		}
	l106:
		if t0&7 != 1 {
			goto l105
		}
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
		t3 = uint64(int64(t0) >> (32 & 63))
		t3 = uint64(t3) << (32 & 63)
		if t1&7 != 0 {
			goto l123
		}
	l124:
		t4 = *(*uint64)(unsafe.Add(start, t1))
		if t4 != t1 {
			goto l125
		}
		t5 = t3 + 3
		*(*uint64)(unsafe.Add(start, t1)) = t5
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l126
		}
		t5 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t5)) = t1
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l127
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t5)))
		t6 = ^uint64(1099511627775)
		cell118816 = cell118816 | t6
	l127:
		*(*uint64)(unsafe.Add(start, 118792)) = t5 + 8
	l126:
		goto l122
	l125:
		t1 = t4
		if t1&7 == 0 {
			goto l124
		}
	l123:
		t3 = t3 + 3
		if t1 != t3 {
			goto l104
		}
	l122:
		t0 = uint64(int64(t0) >> (5 & 63))
		t0 = t0 & 134217727
		t0 = uint64(t0) << (3 & 63)
		if t2&7 != 0 {
			goto l129
		}
	l130:
		t1 = *(*uint64)(unsafe.Add(start, t2))
		if t1 != t2 {
			goto l131
		}
		t3 = t0 + 4
		*(*uint64)(unsafe.Add(start, t2)) = t3
		if int64(t2) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l132
		}
		t3 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t3)) = t2
		if int64(t2) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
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
		t2 = t1
		if t2&7 == 0 {
			goto l130
		}
	l129:
		t0 = t0 + 4
		if t2 != t0 {
			goto l104
		}
	l128:
		if int64(cell118816) >= 0 {
			goto l134
		}
		pc = 131080
		goto exit
	l134:
		pc = *(*uint64)(unsafe.Add(start, 118888))
		goto dispatch
	l104:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118904))), -8))
		pc = t0
		goto dispatch
	l105:
		t0 = pc + 1
		pc = t0
		goto exit
	case 13: // univ
		t0 = *(*uint64)(start)
		if t0&7 != 0 {
			goto l139
		}
	l140:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 != t0 {
			goto l141
		}
		t2 = *(*uint64)(unsafe.Add(start, 8))
		t3 = ^uint64(0)
		if t2&7 == 2 {
			goto l142
		}
		if t2&7 != 0 {
			goto l143
		}
	l144:
		t4 = *(*uint64)(unsafe.Add(start, t2))
		if t4 == t2 {
			goto l138
		}
		t2 = t4
		if t2&7 == 0 {
			goto l144
		}
	l143:
		if t2&7 != 2 {
			goto l138
		}
	l142:
	l146:
		t3 = t3 + 1
		if int64(t3) > 32 {
			goto l138
		}
		t4 = uint64(t3) << (3 & 63)
		t4 = cell118784 + t4
		t5 = *(*uint64)(unsafe.Add(unsafe.Add(start, t2), -2))
		*(*uint64)(unsafe.Add(start, t4)) = t5
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t2), 6))
		if t2&7 != 0 {
			goto l148
		}
	l149:
		t4 = *(*uint64)(unsafe.Add(start, t2))
		if t4 == t2 {
			goto l147
		}
		t2 = t4
		if t2&7 == 0 {
			goto l149
		}
	l148:
	l147:
		if t2&7 == 2 {
			goto l146
		}
		if t2 != 3 {
			goto l138
		}
		t2 = *(*uint64)(unsafe.Add(start, cell118784))
		if t2&7 == 3 {
			goto l151
		}
		if t2&7 != 0 {
			goto l152
		}
	l153:
		t4 = *(*uint64)(unsafe.Add(start, t2))
		if t4 == t2 {
			goto l138
		}
		t2 = t4
		if t2&7 == 0 {
			goto l153
		}
	l152:
		if t2&7 != 3 {
			goto l138
		}
	l151:
		if int64(t3) < 1 {
			goto l138
		}
		if int64(t3) > 32 {
			goto l138
		}
		t4 = uint64(t3) << (5 & 63)
		t2 = t2 + t4
		t2 = t2 + 4
		if t2 == 4294967367 {
			goto l138
		}
		*(*uint64)(unsafe.Add(start, cell118784)) = t2
		t2 = cell118784 + 1
		*(*uint64)(unsafe.Add(start, t0)) = t2
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l155
		}
		t2 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t2)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l156
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t2)))
		t4 = ^uint64(1099511627775)
		cell118816 = cell118816 | t4
	l156:
		*(*uint64)(unsafe.Add(start, 118792)) = t2 + 8
	l155:
		t2 = uint64(t3) << (3 & 63)
		t2 = cell118784 + t2
		cell118784 = t2 + 8
		if int64(cell118816) >= 0 {
			goto l157
		}
		pc = 131080
		goto exit
	l157:
		pc = *(*uint64)(unsafe.Add(start, 118888))
		goto dispatch
	l141:
		t0 = t1
		if t0&7 == 0 {
			goto l140
		}
	l139:
		if t0&7 != 1 {
			goto l138
		}
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
		t1 = uint64(int64(t1) >> (5 & 63))
		t1 = t1 & 134217727
		if int64(t1) > 32 {
			goto l138
		}
		t2 = *(*uint64)(unsafe.Add(start, 8))
		t3 = cell118784 + 2
		if t2&7 != 0 {
			goto l159
		}
	l160:
		t4 = *(*uint64)(unsafe.Add(start, t2))
		if t4 == t2 {
			goto l158
		}
		t2 = t4
		if t2&7 == 0 {
			goto l160
		}
	l159:
	l158:
		if t2&7 != 0 {
			goto l163
		}
		t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
		t4 = uint64(int64(t4) >> (32 & 63))
		t4 = uint64(t4) << (32 & 63)
		t4 = t4 + 3
		*(*uint64)(unsafe.Add(start, cell118784)) = t4
		t4 = cell118784 + 18
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t4
		cell118784 = cell118784 + 16
		goto l162
	l163:
		if t2&7 != 2 {
			goto l138
		}
		t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t2), -2))
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t2), 6))
		if t2&7 != 0 {
			goto l165
		}
	l166:
		t5 = *(*uint64)(unsafe.Add(start, t2))
		if t5 == t2 {
			goto l164
		}
		t2 = t5
		if t2&7 == 0 {
			goto l166
		}
	l165:
	l164:
		if t2&7 != 0 {
			goto l138
		}
		if t4&7 != 0 {
			goto l169
		}
	l170:
		t5 = *(*uint64)(unsafe.Add(start, t4))
		if t5 == t4 {
			goto l168
		}
		t4 = t5
		if t4&7 == 0 {
			goto l170
		}
	l169:
	l168:
		if t4 == t2 {
			goto l138
		}
		t5 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
		t5 = uint64(int64(t5) >> (32 & 63))
		t5 = uint64(t5) << (32 & 63)
		if t4&7 != 0 {
			goto l173
		}
	l174:
		t6 = *(*uint64)(unsafe.Add(start, t4))
		if t6 != t4 {
			goto l175
		}
		t7 = t5 + 3
		*(*uint64)(unsafe.Add(start, t4)) = t7
		if int64(t4) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l176
		}
		t7 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t7)) = t4
		if int64(t4) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l177
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t7)))
		t8 = ^uint64(1099511627775)
		cell118816 = cell118816 | t8
	l177:
		*(*uint64)(unsafe.Add(start, 118792)) = t7 + 8
	l176:
		goto l172
	l175:
		t4 = t6
		if t4&7 == 0 {
			goto l174
		}
	l173:
		t5 = t5 + 3
		if t4 != t5 {
			goto l137
		}
	l172:
	l162:
		t4 = 0
		if int64(t1) <= 0 {
			goto l178
		}
	l179:
		t5 = uint64(t4) << (3 & 63)
		t5 = t0 + t5
		t5 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), 7))
		*(*uint64)(unsafe.Add(start, cell118784)) = t5
		t5 = cell118784 + 18
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t5
		cell118784 = cell118784 + 16
		t4 = t4 + 1
		if int64(t4) < int64(t1) {
			goto l179
		}
	l178:
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), -8)) = 3
		*(*uint64)(unsafe.Add(start, t2)) = t3
		if int64(t2) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l180
		}
		t0 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t0)) = t2
		if int64(t2) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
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
		pc = 131080
		goto exit
	l182:
		pc = *(*uint64)(unsafe.Add(start, 118888))
		goto dispatch
	l137:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118904))), -8))
		pc = t0
		goto dispatch
	l138:
		t0 = pc + 1
		pc = t0
		goto exit
	case 14: // unify_finite
		*(*uint64)(unsafe.Add(start, 118864)) = *(*uint64)(start)
		*(*uint64)(unsafe.Add(start, 118872)) = *(*uint64)(unsafe.Add(start, 8))
		*(*uint64)(unsafe.Add(start, 119040)) = pc
		*(*uint64)(unsafe.Add(start, 118784)) = cell118784
		*(*uint64)(unsafe.Add(start, 118896)) = cell118896
		*(*uint64)(unsafe.Add(start, 118816)) = cell118816
		unifyFiniteRoutine(start)
		cell118784 = *(*uint64)(unsafe.Add(start, 118784))
		cell118896 = *(*uint64)(unsafe.Add(start, 118896))
		cell118816 = *(*uint64)(unsafe.Add(start, 118816))
		pc = *(*uint64)(unsafe.Add(start, 119040))
		code = unsafe.Add(start, pc)
		if *(*uint64)(unsafe.Add(start, 118880)) == 0 {
			goto l185
		}
		if *(*uint64)(unsafe.Add(start, 118880)) != 1 {
			goto l186
		}
		if int64(cell118816) >= 0 {
			goto l188
		}
		pc = 131080
		goto exit
	l188:
		pc = *(*uint64)(unsafe.Add(start, 118888))
		goto dispatch
	l185:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118904))), -8))
		pc = t0
		goto dispatch
	l186:
		t0 = pc + 1
		pc = t0
		goto exit
	case 15: // member_check
		t0 = *(*uint64)(start)
		t1 = *(*uint64)(unsafe.Add(start, 8))
		t2 = 4096
		if t0&7 != 0 {
			goto l194
		}
	l195:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l193
		}
		t0 = t3
		if t0&7 == 0 {
			goto l195
		}
	l194:
	l193:
		t3 = t0 & 7
		if uint64(24)>>(t3&63)&1 == 0 {
			goto l192
		}
	l197:
		if t1&7 == 2 {
			goto l198
		}
		if t1&7 != 0 {
			goto l200
		}
	l201:
		t3 = *(*uint64)(unsafe.Add(start, t1))
		if t3 == t1 {
			goto l199
		}
		t1 = t3
		if t1&7 == 0 {
			goto l201
		}
	l200:
	l199:
		if t1 == 3 {
			goto l191
		}
		if t1&7 != 2 {
			goto l192
		}
	l198:
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -2))
		if t3&7 != 0 {
			goto l203
		}
	l205:
		t4 = *(*uint64)(unsafe.Add(start, t3))
		if t4 == t3 {
			goto l192
		}
		t3 = t4
		if t3&7 == 0 {
			goto l205
		}
	l203:
		if t3 != t0 {
			goto l207
		}
		if int64(cell118816) >= 0 {
			goto l208
		}
		pc = 131080
		goto exit
	l208:
		pc = *(*uint64)(unsafe.Add(start, 118888))
		goto dispatch
	l207:
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 6))
		t2 = t2 - 1
		if int64(t2) > 0 {
			goto l197
		}
		goto l192
	l191:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118904))), -8))
		pc = t0
		goto dispatch
	l192:
		t0 = pc + 1
		pc = t0
		goto exit
	case 16: // catch_exit
		if int64(cell118816) < 0 {
			goto l212
		}
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, cell118896), -24))
		if t0 != *(*uint64)(unsafe.Add(start, 118904)) {
			goto l213
		}
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118904))), -16))
		*(*uint64)(unsafe.Add(start, 118904)) = t0
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -40))
		*(*uint64)(unsafe.Add(start, 118800)) = uint64(max(int64(t0), int64(*(*uint64)(unsafe.Add(start, 118808)))))
	l213:
		*(*uint64)(unsafe.Add(start, 118888)) = *(*uint64)(unsafe.Add(unsafe.Add(start, cell118896), -8))
		cell118896 = *(*uint64)(unsafe.Add(unsafe.Add(start, cell118896), -16))
		pc = *(*uint64)(unsafe.Add(start, 118888))
		goto dispatch
	l212:
		t0 = pc + 1
		pc = t0
		goto exit
	case 17: // switch_on_tag
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		if t1 == 0 {
			goto l217
		}
		t1 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t1))
	l217:
		if t0&7 == 2 {
			goto l218
		}
		if t0&7 != 0 {
			goto l219
		}
	l220:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 != t0 {
			goto l221
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t2)) = t0
		t2 = uint64(*(*int32)(unsafe.Add(code, 16)))
		pc = t2
		goto dispatch
	l221:
		t0 = t1
		if t0&7 == 0 {
			goto l220
		}
	l219:
		if t0&7 != 1 {
			goto l222
		}
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t1 = uint64(*(*int32)(unsafe.Add(code, 20)))
		pc = t1
		goto dispatch
	l222:
		if t0&7 != 3 {
			goto l223
		}
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t1 = uint64(*(*int32)(unsafe.Add(code, 28)))
		pc = t1
		goto dispatch
	l223:
		if t0&7 != 4 {
			goto l224
		}
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t1 = uint64(*(*int32)(unsafe.Add(code, 32)))
		pc = t1
		goto dispatch
	l224:
		if t0&7 != 5 {
			goto l225
		}
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t1 = uint64(*(*int32)(unsafe.Add(code, 36)))
		pc = t1
		goto dispatch
	l225:
		if t0&7 == 2 {
			goto l226
		}
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t1 = uint64(*(*int32)(unsafe.Add(code, 40)))
		pc = t1
		goto dispatch
	l226:
	l218:
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = uint64(*(*int32)(unsafe.Add(code, 24)))
		pc = t0
		goto dispatch
	case 18: // switch_on_constant
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		if t1 != 0 {
			goto l230
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 28)))
		t3 = 0
		if int64(t2) <= 0 {
			goto l231
		}
	l232:
		t4 = uint64(t3) << (4 & 63)
		t4 = pc + t4
		t5 = *(*uint64)(unsafe.Add(unsafe.Add(start, t4), 16))
		if t0 != t5 {
			goto l233
		}
		t4 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t4), 24)))
		pc = t4
		goto dispatch
	l233:
		t3 = t3 + 1
		if int64(t3) < int64(t2) {
			goto l232
		}
	l231:
		goto l229
	l230:
		t2 = ^uint64(7046029254386353130)
		t2 = t0 * t2
		t2 = uint64(int64(t2) >> (40 & 63))
		t1 = t2 & t1
		t1 = uint64(t1) << (4 & 63)
		t1 = pc + t1
		t1 = t1 + 16
	l234:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t0 != t2 {
			goto l235
		}
		t2 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t1), 8)))
		pc = t2
		goto dispatch
	l235:
		t1 = t1 + 16
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -16))
		if t2 != 0 {
			goto l234
		}
	l229:
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		pc = t0
		goto dispatch
	case 19: // switch_on_functor
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		if t1 != 0 {
			goto l239
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 28)))
		t3 = 0
		if int64(t2) <= 0 {
			goto l240
		}
	l241:
		t4 = uint64(t3) << (4 & 63)
		t4 = pc + t4
		t5 = *(*uint64)(unsafe.Add(unsafe.Add(start, t4), 16))
		if t0 != t5 {
			goto l242
		}
		t4 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t4), 24)))
		pc = t4
		goto dispatch
	l242:
		t3 = t3 + 1
		if int64(t3) < int64(t2) {
			goto l241
		}
	l240:
		goto l238
	l239:
		t2 = ^uint64(7046029254386353130)
		t2 = t0 * t2
		t2 = uint64(int64(t2) >> (40 & 63))
		t1 = t2 & t1
		t1 = uint64(t1) << (4 & 63)
		t1 = pc + t1
		t1 = t1 + 16
	l243:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t0 != t2 {
			goto l244
		}
		t2 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t1), 8)))
		pc = t2
		goto dispatch
	l244:
		t1 = t1 + 16
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -16))
		if t2 != 0 {
			goto l243
		}
	l238:
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		pc = t0
		goto dispatch
	case 20: // switch_on_order
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		if t1 == 0 {
			goto l248
		}
		t1 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t1))
	l248:
		if t0&7 == 4 {
			goto l249
		}
		if t0&7 != 0 {
			goto l250
		}
	l251:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l247
		}
		t0 = t1
		if t0&7 == 0 {
			goto l251
		}
	l250:
		if t0&7 != 4 {
			goto l247
		}
	l249:
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t2 = uint64(*(*int32)(unsafe.Add(code, 16)))
		if t2 == 0 {
			goto l253
		}
		t2 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t2))
	l253:
		if t1&7 == 4 {
			goto l254
		}
		if t1&7 != 0 {
			goto l255
		}
	l256:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l247
		}
		t1 = t2
		if t1&7 == 0 {
			goto l256
		}
	l255:
		if t1&7 != 4 {
			goto l247
		}
	l254:
		if int64(t0) >= int64(t1) {
			goto l258
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 20)))
		pc = t2
		goto dispatch
	l258:
		if t0 != t1 {
			goto l259
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 24)))
		pc = t0
		goto dispatch
	l259:
		t0 = uint64(*(*int32)(unsafe.Add(code, 28)))
		pc = t0
		goto dispatch
	l247:
		t0 = uint64(*(*int32)(unsafe.Add(code, 32)))
		pc = t0
		goto dispatch
	case 21: // try
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = uint64(max(int64(cell118896), int64(*(*uint64)(unsafe.Add(start, 118904)))))
		t3 = 0
		if int64(t0) <= 0 {
			goto l263
		}
	l264:
		t4 = uint64(t3) << (3 & 63)
		t4 = t2 + t4
		t5 = uint64(t3) << (3 & 63)
		t5 = *(*uint64)(unsafe.Add(start, t5))
		*(*uint64)(unsafe.Add(start, t4)) = t5
		t3 = t3 + 1
		if int64(t3) < int64(t0) {
			goto l264
		}
	l263:
		t0 = uint64(t0) << (3 & 63)
		t2 = t2 + t0
		*(*uint64)(unsafe.Add(start, t2)) = t0
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 8)) = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 16)) = cell118784
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 24)) = *(*uint64)(unsafe.Add(start, 118888))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 32)) = cell118896
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 40)) = *(*uint64)(unsafe.Add(start, 118904))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 48)) = t1
		*(*uint64)(unsafe.Add(start, 118904)) = t2 + 56
		*(*uint64)(unsafe.Add(start, 118800)) = cell118784
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		pc = t0
		goto dispatch
	case 22: // retry
		t0 = *(*uint64)(unsafe.Add(start, 118904))
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -48))
		t2 = *(*uint64)(unsafe.Add(start, 118792))
		if int64(t2) <= int64(t1) {
			goto l267
		}
		t3 = t1 + 1048576
		if int64(t2) > int64(t3) {
			goto l266
		}
	l268:
		t2 = t2 - 8
		t3 = *(*uint64)(unsafe.Add(start, t2))
		if t3&7 != 0 {
			goto l266
		}
		*(*uint64)(unsafe.Add(start, t3)) = t3
		if int64(t2) > int64(t1) {
			goto l268
		}
		*(*uint64)(unsafe.Add(start, 118792)) = t1
	l267:
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -40))
		cell118784 = uint64(max(int64(t1), int64(*(*uint64)(unsafe.Add(start, 118808)))))
		cell118896 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -24))
		*(*uint64)(unsafe.Add(start, 118888)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -32))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t2 = uint64(t1) << (3 & 63)
		t2 = t0 - t2
		t3 = 0
		if int64(t1) <= 0 {
			goto l269
		}
	l270:
		t4 = uint64(t3) << (3 & 63)
		t5 = uint64(t3) << (3 & 63)
		t5 = t2 + t5
		t5 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -56))
		*(*uint64)(unsafe.Add(start, t4)) = t5
		t3 = t3 + 1
		if int64(t3) < int64(t1) {
			goto l270
		}
	l269:
		cell118816 = cell118816 - 1
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t0), -8)) = t1
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		*(*uint64)(unsafe.Add(start, 118912)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -16))
		*(*uint64)(unsafe.Add(start, 118800)) = cell118784
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		pc = t0
		goto dispatch
	l266:
		t0 = pc + 1
		pc = t0
		goto exit
	case 23: // trust
		t0 = *(*uint64)(unsafe.Add(start, 118904))
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -48))
		t2 = *(*uint64)(unsafe.Add(start, 118792))
		if int64(t2) <= int64(t1) {
			goto l274
		}
		t3 = t1 + 1048576
		if int64(t2) > int64(t3) {
			goto l273
		}
	l275:
		t2 = t2 - 8
		t3 = *(*uint64)(unsafe.Add(start, t2))
		if t3&7 != 0 {
			goto l273
		}
		*(*uint64)(unsafe.Add(start, t3)) = t3
		if int64(t2) > int64(t1) {
			goto l275
		}
		*(*uint64)(unsafe.Add(start, 118792)) = t1
	l274:
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -40))
		cell118784 = uint64(max(int64(t1), int64(*(*uint64)(unsafe.Add(start, 118808)))))
		cell118896 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -24))
		*(*uint64)(unsafe.Add(start, 118888)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -32))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t2 = uint64(t1) << (3 & 63)
		t2 = t0 - t2
		t3 = 0
		if int64(t1) <= 0 {
			goto l276
		}
	l277:
		t4 = uint64(t3) << (3 & 63)
		t5 = uint64(t3) << (3 & 63)
		t5 = t2 + t5
		t5 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -56))
		*(*uint64)(unsafe.Add(start, t4)) = t5
		t3 = t3 + 1
		if int64(t3) < int64(t1) {
			goto l277
		}
	l276:
		cell118816 = cell118816 - 1
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -16))
		*(*uint64)(unsafe.Add(start, 118912)) = t0
		*(*uint64)(unsafe.Add(start, 118904)) = t0
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -40))
		*(*uint64)(unsafe.Add(start, 118800)) = uint64(max(int64(t0), int64(*(*uint64)(unsafe.Add(start, 118808)))))
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		pc = t0
		goto dispatch
	l273:
		t0 = pc + 1
		pc = t0
		goto exit
	case 24: // branch
		cell118816 = cell118816 - 1
		if int64(cell118816) < 0 {
			goto l280
		}
		t0 = uint64(max(int64(cell118896), int64(*(*uint64)(unsafe.Add(start, 118904)))))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		*(*uint64)(unsafe.Add(start, t0)) = 0
		*(*uint64)(unsafe.Add(unsafe.Add(start, t0), 8)) = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t0), 16)) = cell118784
		t2 = pc + 12
		*(*uint64)(unsafe.Add(unsafe.Add(start, t0), 24)) = t2
		*(*uint64)(unsafe.Add(unsafe.Add(start, t0), 32)) = cell118896
		*(*uint64)(unsafe.Add(unsafe.Add(start, t0), 40)) = *(*uint64)(unsafe.Add(start, 118904))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t0), 48)) = t1
		*(*uint64)(unsafe.Add(start, 118904)) = t0 + 56
		*(*uint64)(unsafe.Add(start, 118800)) = cell118784
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = cell118896 + t0
		*(*uint64)(unsafe.Add(start, t0)) = *(*uint64)(unsafe.Add(start, 118904))
		t0 = pc + 12
		pc = t0
		goto dispatch
	l280:
		t0 = pc + 1
		pc = t0
		goto exit
	case 25: // fail
		goto l282
	l282:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118904))), -8))
		pc = t0
		goto dispatch
	case 26: // cut
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if int64(t0) < int64(*(*uint64)(unsafe.Add(start, 118824))) {
			goto l286
		}
		*(*uint64)(unsafe.Add(start, 118904)) = t0
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -40))
		*(*uint64)(unsafe.Add(start, 118800)) = uint64(max(int64(t0), int64(*(*uint64)(unsafe.Add(start, 118808)))))
		t0 = pc + 8
		pc = t0
		goto dispatch
	l286:
		t0 = pc + 1
		pc = t0
		goto exit
	case 27: // commit
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -16))
		if int64(t0) < int64(*(*uint64)(unsafe.Add(start, 118824))) {
			goto l289
		}
		*(*uint64)(unsafe.Add(start, 118904)) = t0
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -40))
		*(*uint64)(unsafe.Add(start, 118800)) = uint64(max(int64(t0), int64(*(*uint64)(unsafe.Add(start, 118808)))))
		t0 = pc + 8
		pc = t0
		goto dispatch
	l289:
		t0 = pc + 1
		pc = t0
		goto exit
	case 28: // move
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 12
		pc = t0
		goto dispatch
	case 29: // new_var
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = cell118784
		*(*uint64)(unsafe.Add(start, cell118784)) = t1
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 8
		t0 = pc + 8
		pc = t0
		goto dispatch
	case 30: // new_saved_var
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t0 = cell118896 + t0
		*(*uint64)(unsafe.Add(start, t0)) = cell118784
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = cell118784
		*(*uint64)(unsafe.Add(start, cell118784)) = t1
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 8
		t0 = pc + 12
		pc = t0
		goto dispatch
	case 31: // build
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = 0
		if int64(t0) <= 0 {
			goto l299
		}
	l300:
		t2 = uint64(t1) << (3 & 63)
		t2 = cell118784 + t2
		t3 = uint64(t1) << (2 & 63)
		t3 = pc + t3
		t3 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t3), 16)))
		if t3&7 != 0 {
			goto l302
		}
		t4 = uint64(int64(t3) >> (63 & 63))
		t4 = cell118896 & t4
		t4 = t3 + t4
		t4 = *(*uint64)(unsafe.Add(start, t4))
		*(*uint64)(unsafe.Add(start, t2)) = t4
		goto l301
	l302:
		if t3&7 != 3 {
			goto l304
		}
		t4 = t2
		*(*uint64)(unsafe.Add(start, t2)) = t4
		*(*uint64)(unsafe.Add(unsafe.Add(start, t3), -3)) = t4
		goto l303
	l304:
		t3 = cell118784 + t3
		*(*uint64)(unsafe.Add(start, t2)) = t3
	l303:
	l301:
		t1 = t1 + 1
		if int64(t1) < int64(t0) {
			goto l300
		}
	l299:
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
	case 32: // build_list
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		*(*uint64)(unsafe.Add(start, cell118784)) = t0
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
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
	case 33: // match_constant
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 != 0 {
			goto l310
		}
	l311:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 != t0 {
			goto l312
		}
		*(*uint64)(unsafe.Add(start, t0)) = t1
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l313
		}
		t3 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t3)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l314
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t3)))
		t4 = ^uint64(1099511627775)
		cell118816 = cell118816 | t4
	l314:
		*(*uint64)(unsafe.Add(start, 118792)) = t3 + 8
	l313:
		goto l309
	l312:
		t0 = t2
		if t0&7 == 0 {
			goto l311
		}
	l310:
		if t0 != t1 {
			goto l307
		}
	l309:
		t0 = pc + 12
		pc = t0
		goto dispatch
	l307:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118904))), -8))
		pc = t0
		goto dispatch
	case 34: // match_list
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if t0&7 == 2 {
			goto l320
		}
		if t0&7 != 0 {
			goto l321
		}
	l322:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l318
		}
		t0 = t1
		if t0&7 == 0 {
			goto l322
		}
	l321:
		if t0&7 != 2 {
			goto l316
		}
	l320:
		t1 = t0
		t2 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -2))
		*(*uint64)(unsafe.Add(start, t2)) = t3
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 6))
		*(*uint64)(unsafe.Add(start, t2)) = t1
		goto l324
	l318:
		*(*int32)(unsafe.Add(code, 16)) = 1
		t1 = cell118784 + 2
		*(*uint64)(unsafe.Add(start, t0)) = t1
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l325
		}
		t1 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l326
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t1)))
		t0 = ^uint64(1099511627775)
		cell118816 = cell118816 | t0
	l326:
		*(*uint64)(unsafe.Add(start, 118792)) = t1 + 8
	l325:
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = cell118784
		*(*uint64)(unsafe.Add(start, cell118784)) = t1
		*(*uint64)(unsafe.Add(start, t0)) = t1
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = cell118784 + 8
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t1
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 16
		goto l319
	l324:
	l319:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l316:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118904))), -8))
		pc = t0
		goto dispatch
	case 35: // match_list_head
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if t0&7 == 2 {
			goto l332
		}
		if t0&7 != 0 {
			goto l333
		}
	l334:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l330
		}
		t0 = t1
		if t0&7 == 0 {
			goto l334
		}
	l333:
		if t0&7 != 2 {
			goto l328
		}
	l332:
		t1 = t0
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -2))
		t3 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t3 = *(*uint64)(unsafe.Add(start, t3))
		if t3&7 != 0 {
			goto l339
		}
	l340:
		t4 = *(*uint64)(unsafe.Add(start, t3))
		if t4 == t3 {
			goto l338
		}
		t3 = t4
		if t3&7 == 0 {
			goto l340
		}
	l339:
	l338:
		if t2&7 != 0 {
			goto l342
		}
	l343:
		t4 = *(*uint64)(unsafe.Add(start, t2))
		if t4 != t2 {
			goto l344
		}
		if t3&7 == 0 {
			goto l337
		}
		*(*uint64)(unsafe.Add(start, t2)) = t3
		if int64(t2) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l345
		}
		t5 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t5)) = t2
		if int64(t2) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l346
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t5)))
		t6 = ^uint64(1099511627775)
		cell118816 = cell118816 | t6
	l346:
		*(*uint64)(unsafe.Add(start, 118792)) = t5 + 8
	l345:
		goto l336
	l344:
		t2 = t4
		if t2&7 == 0 {
			goto l343
		}
	l342:
		if t2 == t3 {
			goto l336
		}
		if t3&7 == 0 {
			goto l347
		}
		t4 = t3 & 7
		if uint64(24)>>(t4&63)&1 != 0 {
			goto l328
		}
		goto l337
	l347:
		*(*uint64)(unsafe.Add(start, t3)) = t2
		if int64(t3) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l348
		}
		t4 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t4)) = t3
		if int64(t3) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l349
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t4)))
		t5 = ^uint64(1099511627775)
		cell118816 = cell118816 | t5
	l349:
		*(*uint64)(unsafe.Add(start, 118792)) = t4 + 8
	l348:
		goto l350
	l337:
		*(*uint64)(unsafe.Add(start, 118864)) = t2
		*(*uint64)(unsafe.Add(start, 118872)) = t3
		*(*uint64)(unsafe.Add(start, 119040)) = pc
		*(*uint64)(unsafe.Add(start, 119048)) = t0
		*(*uint64)(unsafe.Add(start, 119056)) = t1
		*(*uint64)(unsafe.Add(start, 118784)) = cell118784
		*(*uint64)(unsafe.Add(start, 118896)) = cell118896
		*(*uint64)(unsafe.Add(start, 118816)) = cell118816
		unifyRoutine(start)
		cell118784 = *(*uint64)(unsafe.Add(start, 118784))
		cell118896 = *(*uint64)(unsafe.Add(start, 118896))
		cell118816 = *(*uint64)(unsafe.Add(start, 118816))
		pc = *(*uint64)(unsafe.Add(start, 119040))
		t0 = *(*uint64)(unsafe.Add(start, 119048))
		t1 = *(*uint64)(unsafe.Add(start, 119056))
		code = unsafe.Add(start, pc)
		if *(*uint64)(unsafe.Add(start, 118880)) == 0 {
			goto l328
		}
		if *(*uint64)(unsafe.Add(start, 118880)) == 1 {
			goto l336
		}
		goto l329
	l350:
	l336:
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 6))
		*(*uint64)(unsafe.Add(start, t2)) = t1
		goto l351
	l330:
		*(*int32)(unsafe.Add(code, 16)) = 1
		t1 = cell118784 + 2
		*(*uint64)(unsafe.Add(start, t0)) = t1
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l352
		}
		t1 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l353
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t1)))
		t0 = ^uint64(1099511627775)
		cell118816 = cell118816 | t0
	l353:
		*(*uint64)(unsafe.Add(start, 118792)) = t1 + 8
	l352:
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		*(*uint64)(unsafe.Add(start, cell118784)) = t0
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = cell118784 + 8
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t1
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 16
		goto l331
	l351:
	l331:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l328:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118904))), -8))
		pc = t0
		goto dispatch
	l329:
		t0 = pc + 1
		pc = t0
		goto exit
	case 36: // match_struct
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if t0&7 == 1 {
			goto l360
		}
		if t0&7 != 0 {
			goto l361
		}
	l362:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l358
		}
		t0 = t1
		if t0&7 == 0 {
			goto l362
		}
	l361:
		if t0&7 != 1 {
			goto l356
		}
	l360:
		t1 = t0
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
		t3 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t3 = *(*uint64)(unsafe.Add(start, t3))
		if t2 != t3 {
			goto l356
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 16)))
		t3 = 0
		if int64(t2) <= 0 {
			goto l364
		}
	l365:
		t4 = uint64(t3) << (2 & 63)
		t4 = pc + t4
		t4 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t4), 20)))
		t5 = uint64(t3) << (3 & 63)
		t5 = t1 + t5
		if t4&7 != 3 {
			goto l367
		}
		t6 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), 7))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t4), -3)) = t6
		goto l366
	l367:
		t5 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), 7))
		t6 = uint64(int64(t4) >> (63 & 63))
		t6 = cell118896 & t6
		t4 = t4 + t6
		t4 = *(*uint64)(unsafe.Add(start, t4))
		if t4&7 != 0 {
			goto l371
		}
	l372:
		t6 = *(*uint64)(unsafe.Add(start, t4))
		if t6 == t4 {
			goto l370
		}
		t4 = t6
		if t4&7 == 0 {
			goto l372
		}
	l371:
	l370:
		if t5&7 != 0 {
			goto l374
		}
	l375:
		t6 = *(*uint64)(unsafe.Add(start, t5))
		if t6 != t5 {
			goto l376
		}
		if t4&7 == 0 {
			goto l369
		}
		*(*uint64)(unsafe.Add(start, t5)) = t4
		if int64(t5) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l377
		}
		t7 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t7)) = t5
		if int64(t5) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l378
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t7)))
		t8 = ^uint64(1099511627775)
		cell118816 = cell118816 | t8
	l378:
		*(*uint64)(unsafe.Add(start, 118792)) = t7 + 8
	l377:
		goto l368
	l376:
		t5 = t6
		if t5&7 == 0 {
			goto l375
		}
	l374:
		if t5 == t4 {
			goto l368
		}
		if t4&7 == 0 {
			goto l379
		}
		t6 = t4 & 7
		if uint64(24)>>(t6&63)&1 != 0 {
			goto l356
		}
		goto l369
	l379:
		*(*uint64)(unsafe.Add(start, t4)) = t5
		if int64(t4) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l380
		}
		t6 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t6)) = t4
		if int64(t4) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l381
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t6)))
		t7 = ^uint64(1099511627775)
		cell118816 = cell118816 | t7
	l381:
		*(*uint64)(unsafe.Add(start, 118792)) = t6 + 8
	l380:
		goto l382
	l369:
		*(*uint64)(unsafe.Add(start, 118864)) = t5
		*(*uint64)(unsafe.Add(start, 118872)) = t4
		*(*uint64)(unsafe.Add(start, 119040)) = pc
		*(*uint64)(unsafe.Add(start, 119048)) = t0
		*(*uint64)(unsafe.Add(start, 119056)) = t1
		*(*uint64)(unsafe.Add(start, 119064)) = t2
		*(*uint64)(unsafe.Add(start, 119072)) = t3
		*(*uint64)(unsafe.Add(start, 118784)) = cell118784
		*(*uint64)(unsafe.Add(start, 118896)) = cell118896
		*(*uint64)(unsafe.Add(start, 118816)) = cell118816
		unifyRoutine(start)
		cell118784 = *(*uint64)(unsafe.Add(start, 118784))
		cell118896 = *(*uint64)(unsafe.Add(start, 118896))
		cell118816 = *(*uint64)(unsafe.Add(start, 118816))
		pc = *(*uint64)(unsafe.Add(start, 119040))
		t0 = *(*uint64)(unsafe.Add(start, 119048))
		t1 = *(*uint64)(unsafe.Add(start, 119056))
		t2 = *(*uint64)(unsafe.Add(start, 119064))
		t3 = *(*uint64)(unsafe.Add(start, 119072))
		code = unsafe.Add(start, pc)
		if *(*uint64)(unsafe.Add(start, 118880)) == 0 {
			goto l356
		}
		if *(*uint64)(unsafe.Add(start, 118880)) == 1 {
			goto l368
		}
		*(*uint64)(unsafe.Add(start, 118856)) = t1
		goto l357
	l382:
	l368:
	l366:
		t3 = t3 + 1
		if int64(t3) < int64(t2) {
			goto l365
		}
	l364:
		goto l383
	l358:
		*(*int32)(unsafe.Add(code, 12)) = 1
		t1 = cell118784 + 1
		*(*uint64)(unsafe.Add(start, t0)) = t1
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l384
		}
		t1 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l385
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t1)))
		t0 = ^uint64(1099511627775)
		cell118816 = cell118816 | t0
	l385:
		*(*uint64)(unsafe.Add(start, 118792)) = t1 + 8
	l384:
		t0 = uint64(*(*int32)(unsafe.Add(code, 16)))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = *(*uint64)(unsafe.Add(start, t1))
		*(*uint64)(unsafe.Add(start, cell118784)) = t1
		t1 = 0
		if int64(t0) <= 0 {
			goto l386
		}
	l387:
		t2 = uint64(t1) << (3 & 63)
		t2 = cell118784 + t2
		t3 = uint64(t1) << (2 & 63)
		t3 = pc + t3
		t3 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t3), 20)))
		if t3&7 != 0 {
			goto l389
		}
		t4 = uint64(int64(t3) >> (63 & 63))
		t4 = cell118896 & t4
		t4 = t3 + t4
		t4 = *(*uint64)(unsafe.Add(start, t4))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 8)) = t4
		goto l388
	l389:
		if t3&7 != 3 {
			goto l391
		}
		t4 = t2 + 8
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 8)) = t4
		*(*uint64)(unsafe.Add(unsafe.Add(start, t3), -3)) = t4
		goto l390
	l391:
		t3 = cell118784 + t3
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 8)) = t3
	l390:
	l388:
		t1 = t1 + 1
		if int64(t1) < int64(t0) {
			goto l387
		}
	l386:
		t0 = uint64(t0) << (3 & 63)
		t0 = cell118784 + t0
		cell118784 = t0 + 8
		goto l359
	l383:
	l359:
		t0 = uint64(*(*int32)(unsafe.Add(code, 16)))
		t0 = uint64(t0) << (2 & 63)
		t0 = pc + t0
		t0 = t0 + 20
		pc = t0
		goto dispatch
	l356:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118904))), -8))
		pc = t0
		goto dispatch
	l357:
		t0 = pc + 1
		pc = t0
		goto exit
	case 37: // unify
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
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
		if t0&7 != 0 {
			goto l402
		}
	l403:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 != t0 {
			goto l404
		}
		if t1&7 == 0 {
			goto l397
		}
		*(*uint64)(unsafe.Add(start, t0)) = t1
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l405
		}
		t3 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t3)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l406
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t3)))
		t4 = ^uint64(1099511627775)
		cell118816 = cell118816 | t4
	l406:
		*(*uint64)(unsafe.Add(start, 118792)) = t3 + 8
	l405:
		goto l396
	l404:
		t0 = t2
		if t0&7 == 0 {
			goto l403
		}
	l402:
		if t0 == t1 {
			goto l396
		}
		if t1&7 == 0 {
			goto l407
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l394
		}
		goto l397
	l407:
		*(*uint64)(unsafe.Add(start, t1)) = t0
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l408
		}
		t2 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t2)) = t1
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l409
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t2)))
		t3 = ^uint64(1099511627775)
		cell118816 = cell118816 | t3
	l409:
		*(*uint64)(unsafe.Add(start, 118792)) = t2 + 8
	l408:
		goto l410
	l397:
		*(*uint64)(unsafe.Add(start, 118864)) = t0
		*(*uint64)(unsafe.Add(start, 118872)) = t1
		*(*uint64)(unsafe.Add(start, 119040)) = pc
		*(*uint64)(unsafe.Add(start, 118784)) = cell118784
		*(*uint64)(unsafe.Add(start, 118896)) = cell118896
		*(*uint64)(unsafe.Add(start, 118816)) = cell118816
		unifyRoutine(start)
		cell118784 = *(*uint64)(unsafe.Add(start, 118784))
		cell118896 = *(*uint64)(unsafe.Add(start, 118896))
		cell118816 = *(*uint64)(unsafe.Add(start, 118816))
		pc = *(*uint64)(unsafe.Add(start, 119040))
		code = unsafe.Add(start, pc)
		if *(*uint64)(unsafe.Add(start, 118880)) == 0 {
			goto l394
		}
		if *(*uint64)(unsafe.Add(start, 118880)) == 1 {
			goto l396
		}
		goto l395
	l410:
	l396:
		t0 = pc + 12
		pc = t0
		goto dispatch
	l394:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118904))), -8))
		pc = t0
		goto dispatch
	l395:
		t0 = pc + 1
		pc = t0
		goto exit
	case 38: // arg
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 == 4 {
			goto l415
		}
		if t0&7 != 0 {
			goto l416
		}
	l417:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l414
		}
		t0 = t2
		if t0&7 == 0 {
			goto l417
		}
	l416:
		if t0&7 != 4 {
			goto l414
		}
	l415:
		if t1&7 == 1 {
			goto l419
		}
		if t1&7 != 0 {
			goto l420
		}
	l421:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l414
		}
		t1 = t2
		if t1&7 == 0 {
			goto l421
		}
	l420:
		if t1&7 != 1 {
			goto l414
		}
	l419:
		t0 = uint64(int64(t0) >> (3 & 63))
		if int64(t0) < 1 {
			goto l414
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
		t2 = uint64(int64(t2) >> (5 & 63))
		t2 = t2 & 134217727
		if int64(t0) > int64(t2) {
			goto l413
		}
		t0 = uint64(t0) << (3 & 63)
		t0 = t1 + t0
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l413:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118904))), -8))
		pc = t0
		goto dispatch
	l414:
		t0 = pc + 1
		pc = t0
		goto exit
	case 39: // functor
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if t0&7 != 0 {
			goto l428
		}
	l429:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l427
		}
		t0 = t1
		if t0&7 == 0 {
			goto l429
		}
	l428:
	l427:
		if t0&7 != 1 {
			goto l432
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
		goto l431
	l432:
		t1 = t0 & 7
		if uint64(24)>>(t1&63)&1 == 0 {
			goto l426
		}
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		*(*uint64)(unsafe.Add(start, t0)) = 4
	l431:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l426:
		t0 = pc + 1
		pc = t0
		goto exit
	case 40: // compare_terms
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 != 0 {
			goto l437
		}
	l438:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l436
		}
		t0 = t2
		if t0&7 == 0 {
			goto l438
		}
	l437:
	l436:
		if t1&7 != 0 {
			goto l441
		}
	l442:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l440
		}
		t1 = t2
		if t1&7 == 0 {
			goto l442
		}
	l441:
	l440:
		if t0 != t1 {
			goto l445
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 20)))
		t2 = *(*uint64)(unsafe.Add(start, t2))
		t3 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t3)) = t2
		goto l444
	l445:
		if t0&7 != 4 {
			goto l435
		}
		if t1&7 != 4 {
			goto l435
		}
		if int64(t0) >= int64(t1) {
			goto l447
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 16)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		goto l446
	l447:
		t0 = uint64(*(*int32)(unsafe.Add(code, 24)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
	l446:
	l444:
		t0 = pc + 28
		pc = t0
		goto dispatch
	l435:
		t0 = pc + 1
		pc = t0
		goto exit
	case 41: // type
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if t0&7 != 0 {
			goto l452
		}
	l453:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l451
		}
		t0 = t1
		if t0&7 == 0 {
			goto l453
		}
	l452:
	l451:
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = t1 & 63
		t2 = t0 & 7
		if uint64(t1)>>(t2&63)&1 != 0 {
			goto l455
		}
		if t0&7 == 6 {
			goto l450
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l455:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l450:
		t0 = pc + 1
		pc = t0
		goto exit
	case 42: // attempt
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 != 0 {
			goto l460
		}
	l461:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l459
		}
		t0 = t2
		if t0&7 == 0 {
			goto l461
		}
	l460:
	l459:
		if t1&7 != 0 {
			goto l464
		}
	l465:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l463
		}
		t1 = t2
		if t1&7 == 0 {
			goto l465
		}
	l464:
	l463:
		if t0 == t1 {
			goto l467
		}
		if t0&7 == 0 {
			goto l458
		}
		if t1&7 == 0 {
			goto l458
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l468
		}
		t2 = t0 & 7
		if uint64(25)>>(t2&63)&1 != 0 {
			goto l468
		}
		t2 = t0 - t1
		if t2&7 != 0 {
			goto l468
		}
		if t0&7 != 1 {
			goto l458
		}
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
		if t0 == t1 {
			goto l458
		}
	l468:
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l467:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l458:
		t0 = pc + 1
		pc = t0
		goto exit
	case 43: // differ
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 != 0 {
			goto l473
		}
	l474:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l472
		}
		t0 = t2
		if t0&7 == 0 {
			goto l474
		}
	l473:
	l472:
		if t1&7 != 0 {
			goto l477
		}
	l478:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l476
		}
		t1 = t2
		if t1&7 == 0 {
			goto l478
		}
	l477:
	l476:
		if t0 != t1 {
			goto l480
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l480:
		if t0&7 == 0 {
			goto l471
		}
		if t1&7 == 0 {
			goto l471
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l481
		}
		t2 = t0 & 7
		if uint64(25)>>(t2&63)&1 != 0 {
			goto l481
		}
		t2 = t0 - t1
		if t2&7 != 0 {
			goto l481
		}
		if t0&7 != 1 {
			goto l471
		}
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
		if t0 == t1 {
			goto l471
		}
	l481:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l471:
		t0 = pc + 1
		pc = t0
		goto exit
	case 44: // before
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 != 0 {
			goto l486
		}
	l487:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l485
		}
		t0 = t2
		if t0&7 == 0 {
			goto l487
		}
	l486:
	l485:
		if t1&7 != 0 {
			goto l490
		}
	l491:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l489
		}
		t1 = t2
		if t1&7 == 0 {
			goto l491
		}
	l490:
	l489:
		if t0 == t1 {
			goto l493
		}
		if t0&7 != 4 {
			goto l484
		}
		if t1&7 != 4 {
			goto l484
		}
	l493:
		if int64(t0) < int64(t1) {
			goto l494
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l494:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l484:
		t0 = pc + 1
		pc = t0
		goto exit
	case 45: // identical
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 != 0 {
			goto l499
		}
	l500:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l498
		}
		t0 = t2
		if t0&7 == 0 {
			goto l500
		}
	l499:
	l498:
		if t1&7 != 0 {
			goto l503
		}
	l504:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l502
		}
		t1 = t2
		if t1&7 == 0 {
			goto l504
		}
	l503:
	l502:
		if t0 == t1 {
			goto l506
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l507
		}
		t2 = t0 & 7
		if uint64(25)>>(t2&63)&1 != 0 {
			goto l507
		}
		t2 = t0 - t1
		if t2&7 != 0 {
			goto l507
		}
		if t0&7 != 1 {
			goto l497
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
		if t2 == t3 {
			goto l497
		}
	l507:
	l506:
		if t0 == t1 {
			goto l508
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l508:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l497:
		t0 = pc + 1
		pc = t0
		goto exit
	case 46: // not_after
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 != 0 {
			goto l513
		}
	l514:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l512
		}
		t0 = t2
		if t0&7 == 0 {
			goto l514
		}
	l513:
	l512:
		if t1&7 != 0 {
			goto l517
		}
	l518:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l516
		}
		t1 = t2
		if t1&7 == 0 {
			goto l518
		}
	l517:
	l516:
		if t0 == t1 {
			goto l520
		}
		if t0&7 != 4 {
			goto l511
		}
		if t1&7 != 4 {
			goto l511
		}
	l520:
		if int64(t0) <= int64(t1) {
			goto l521
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l521:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l511:
		t0 = pc + 1
		pc = t0
		goto exit
	case 47: // after
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 != 0 {
			goto l526
		}
	l527:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l525
		}
		t0 = t2
		if t0&7 == 0 {
			goto l527
		}
	l526:
	l525:
		if t1&7 != 0 {
			goto l530
		}
	l531:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l529
		}
		t1 = t2
		if t1&7 == 0 {
			goto l531
		}
	l530:
	l529:
		if t0 == t1 {
			goto l533
		}
		if t0&7 != 4 {
			goto l524
		}
		if t1&7 != 4 {
			goto l524
		}
	l533:
		if int64(t0) > int64(t1) {
			goto l534
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l534:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l524:
		t0 = pc + 1
		pc = t0
		goto exit
	case 48: // not_identical
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 != 0 {
			goto l539
		}
	l540:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l538
		}
		t0 = t2
		if t0&7 == 0 {
			goto l540
		}
	l539:
	l538:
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
		if t0 == t1 {
			goto l546
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l547
		}
		t2 = t0 & 7
		if uint64(25)>>(t2&63)&1 != 0 {
			goto l547
		}
		t2 = t0 - t1
		if t2&7 != 0 {
			goto l547
		}
		if t0&7 != 1 {
			goto l537
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
		if t2 == t3 {
			goto l537
		}
	l547:
	l546:
		if t0 != t1 {
			goto l548
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l548:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l537:
		t0 = pc + 1
		pc = t0
		goto exit
	case 49: // not_before
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 != 0 {
			goto l553
		}
	l554:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l552
		}
		t0 = t2
		if t0&7 == 0 {
			goto l554
		}
	l553:
	l552:
		if t1&7 != 0 {
			goto l557
		}
	l558:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l556
		}
		t1 = t2
		if t1&7 == 0 {
			goto l558
		}
	l557:
	l556:
		if t0 == t1 {
			goto l560
		}
		if t0&7 != 4 {
			goto l551
		}
		if t1&7 != 4 {
			goto l551
		}
	l560:
		if int64(t0) >= int64(t1) {
			goto l561
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l561:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l551:
		t0 = pc + 1
		pc = t0
		goto exit
	case 50: // less
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t2 = uint64(*(*int32)(unsafe.Add(code, 16)))
		if t2 != 0 {
			goto l566
		}
		if t0&7 == 4 {
			goto l567
		}
		if t0&7 != 0 {
			goto l568
		}
	l569:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l564
		}
		t0 = t2
		if t0&7 == 0 {
			goto l569
		}
	l568:
		if t0&7 != 4 {
			goto l564
		}
	l567:
		if t1&7 == 4 {
			goto l571
		}
		if t1&7 != 0 {
			goto l572
		}
	l573:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l564
		}
		t1 = t2
		if t1&7 == 0 {
			goto l573
		}
	l572:
		if t1&7 != 4 {
			goto l564
		}
	l571:
		if int64(t0) < int64(t1) {
			goto l575
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l575:
		goto l565
	l566:
		if t0&7 != 5 {
			goto l577
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l576
	l577:
		if t0&7 != 0 {
			goto l579
		}
	l580:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l578
		}
		t0 = t3
		if t0&7 == 0 {
			goto l580
		}
	l579:
	l578:
		if t1&7 != 0 {
			goto l583
		}
	l584:
		t3 = *(*uint64)(unsafe.Add(start, t1))
		if t3 == t1 {
			goto l582
		}
		t1 = t3
		if t1&7 == 0 {
			goto l584
		}
	l583:
	l582:
		if t0&7 != 4 {
			goto l586
		}
		if t1&7 != 4 {
			goto l587
		}
		if int64(t0) < int64(t1) {
			goto l588
		}
		t3 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t3
		goto dispatch
	l588:
		t3 = pc + 20
		pc = t3
		goto dispatch
	l587:
	l586:
		if t0&7 == 5 {
			goto l590
		}
		if t0&7 != 0 {
			goto l592
		}
	l593:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l591
		}
		t0 = t3
		if t0&7 == 0 {
			goto l593
		}
	l592:
	l591:
		if t0&7 == 5 {
			goto l595
		}
		if t0&7 != 4 {
			goto l564
		}
		if int64(t0) > 72057594037927936 {
			goto l564
		}
		if int64(t0) < -72057594037927936 {
			goto l564
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l589
	l595:
	l590:
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l589:
		t2 = t3
	l576:
		if t1&7 == 5 {
			goto l597
		}
		if t1&7 != 0 {
			goto l599
		}
	l600:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l598
		}
		t1 = t0
		if t1&7 == 0 {
			goto l600
		}
	l599:
	l598:
		if t1&7 == 5 {
			goto l602
		}
		if t1&7 != 4 {
			goto l564
		}
		if int64(t1) > 72057594037927936 {
			goto l564
		}
		if int64(t1) < -72057594037927936 {
			goto l564
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l596
	l602:
	l597:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l596:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l564
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if int64(t0) < 0 {
			goto l603
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l603:
	l565:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l564:
		t0 = pc + 1
		pc = t0
		goto exit
	case 51: // equal
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t2 = uint64(*(*int32)(unsafe.Add(code, 16)))
		if t2 != 0 {
			goto l608
		}
		if t0&7 == 4 {
			goto l609
		}
		if t0&7 != 0 {
			goto l610
		}
	l611:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l606
		}
		t0 = t2
		if t0&7 == 0 {
			goto l611
		}
	l610:
		if t0&7 != 4 {
			goto l606
		}
	l609:
		if t1&7 == 4 {
			goto l613
		}
		if t1&7 != 0 {
			goto l614
		}
	l615:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l606
		}
		t1 = t2
		if t1&7 == 0 {
			goto l615
		}
	l614:
		if t1&7 != 4 {
			goto l606
		}
	l613:
		if t0 == t1 {
			goto l617
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l617:
		goto l607
	l608:
		if t0&7 != 5 {
			goto l619
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l618
	l619:
		if t0&7 != 0 {
			goto l621
		}
	l622:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l620
		}
		t0 = t3
		if t0&7 == 0 {
			goto l622
		}
	l621:
	l620:
		if t1&7 != 0 {
			goto l625
		}
	l626:
		t3 = *(*uint64)(unsafe.Add(start, t1))
		if t3 == t1 {
			goto l624
		}
		t1 = t3
		if t1&7 == 0 {
			goto l626
		}
	l625:
	l624:
		if t0&7 != 4 {
			goto l628
		}
		if t1&7 != 4 {
			goto l629
		}
		if t0 == t1 {
			goto l630
		}
		t3 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t3
		goto dispatch
	l630:
		t3 = pc + 20
		pc = t3
		goto dispatch
	l629:
	l628:
		if t0&7 == 5 {
			goto l632
		}
		if t0&7 != 0 {
			goto l634
		}
	l635:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l633
		}
		t0 = t3
		if t0&7 == 0 {
			goto l635
		}
	l634:
	l633:
		if t0&7 == 5 {
			goto l637
		}
		if t0&7 != 4 {
			goto l606
		}
		if int64(t0) > 72057594037927936 {
			goto l606
		}
		if int64(t0) < -72057594037927936 {
			goto l606
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l631
	l637:
	l632:
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l631:
		t2 = t3
	l618:
		if t1&7 == 5 {
			goto l639
		}
		if t1&7 != 0 {
			goto l641
		}
	l642:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l640
		}
		t1 = t0
		if t1&7 == 0 {
			goto l642
		}
	l641:
	l640:
		if t1&7 == 5 {
			goto l644
		}
		if t1&7 != 4 {
			goto l606
		}
		if int64(t1) > 72057594037927936 {
			goto l606
		}
		if int64(t1) < -72057594037927936 {
			goto l606
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l638
	l644:
	l639:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l638:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l606
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if t0 == 0 {
			goto l645
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l645:
	l607:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l606:
		t0 = pc + 1
		pc = t0
		goto exit
	case 52: // not_greater
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t2 = uint64(*(*int32)(unsafe.Add(code, 16)))
		if t2 != 0 {
			goto l650
		}
		if t0&7 == 4 {
			goto l651
		}
		if t0&7 != 0 {
			goto l652
		}
	l653:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l648
		}
		t0 = t2
		if t0&7 == 0 {
			goto l653
		}
	l652:
		if t0&7 != 4 {
			goto l648
		}
	l651:
		if t1&7 == 4 {
			goto l655
		}
		if t1&7 != 0 {
			goto l656
		}
	l657:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l648
		}
		t1 = t2
		if t1&7 == 0 {
			goto l657
		}
	l656:
		if t1&7 != 4 {
			goto l648
		}
	l655:
		if int64(t0) <= int64(t1) {
			goto l659
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l659:
		goto l649
	l650:
		if t0&7 != 5 {
			goto l661
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l660
	l661:
		if t0&7 != 0 {
			goto l663
		}
	l664:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l662
		}
		t0 = t3
		if t0&7 == 0 {
			goto l664
		}
	l663:
	l662:
		if t1&7 != 0 {
			goto l667
		}
	l668:
		t3 = *(*uint64)(unsafe.Add(start, t1))
		if t3 == t1 {
			goto l666
		}
		t1 = t3
		if t1&7 == 0 {
			goto l668
		}
	l667:
	l666:
		if t0&7 != 4 {
			goto l670
		}
		if t1&7 != 4 {
			goto l671
		}
		if int64(t0) <= int64(t1) {
			goto l672
		}
		t3 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t3
		goto dispatch
	l672:
		t3 = pc + 20
		pc = t3
		goto dispatch
	l671:
	l670:
		if t0&7 == 5 {
			goto l674
		}
		if t0&7 != 0 {
			goto l676
		}
	l677:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l675
		}
		t0 = t3
		if t0&7 == 0 {
			goto l677
		}
	l676:
	l675:
		if t0&7 == 5 {
			goto l679
		}
		if t0&7 != 4 {
			goto l648
		}
		if int64(t0) > 72057594037927936 {
			goto l648
		}
		if int64(t0) < -72057594037927936 {
			goto l648
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l673
	l679:
	l674:
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l673:
		t2 = t3
	l660:
		if t1&7 == 5 {
			goto l681
		}
		if t1&7 != 0 {
			goto l683
		}
	l684:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l682
		}
		t1 = t0
		if t1&7 == 0 {
			goto l684
		}
	l683:
	l682:
		if t1&7 == 5 {
			goto l686
		}
		if t1&7 != 4 {
			goto l648
		}
		if int64(t1) > 72057594037927936 {
			goto l648
		}
		if int64(t1) < -72057594037927936 {
			goto l648
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l680
	l686:
	l681:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l680:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l648
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if int64(t0) <= 0 {
			goto l687
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l687:
	l649:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l648:
		t0 = pc + 1
		pc = t0
		goto exit
	case 53: // greater
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t2 = uint64(*(*int32)(unsafe.Add(code, 16)))
		if t2 != 0 {
			goto l692
		}
		if t0&7 == 4 {
			goto l693
		}
		if t0&7 != 0 {
			goto l694
		}
	l695:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l690
		}
		t0 = t2
		if t0&7 == 0 {
			goto l695
		}
	l694:
		if t0&7 != 4 {
			goto l690
		}
	l693:
		if t1&7 == 4 {
			goto l697
		}
		if t1&7 != 0 {
			goto l698
		}
	l699:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l690
		}
		t1 = t2
		if t1&7 == 0 {
			goto l699
		}
	l698:
		if t1&7 != 4 {
			goto l690
		}
	l697:
		if int64(t0) > int64(t1) {
			goto l701
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l701:
		goto l691
	l692:
		if t0&7 != 5 {
			goto l703
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l702
	l703:
		if t0&7 != 0 {
			goto l705
		}
	l706:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l704
		}
		t0 = t3
		if t0&7 == 0 {
			goto l706
		}
	l705:
	l704:
		if t1&7 != 0 {
			goto l709
		}
	l710:
		t3 = *(*uint64)(unsafe.Add(start, t1))
		if t3 == t1 {
			goto l708
		}
		t1 = t3
		if t1&7 == 0 {
			goto l710
		}
	l709:
	l708:
		if t0&7 != 4 {
			goto l712
		}
		if t1&7 != 4 {
			goto l713
		}
		if int64(t0) > int64(t1) {
			goto l714
		}
		t3 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t3
		goto dispatch
	l714:
		t3 = pc + 20
		pc = t3
		goto dispatch
	l713:
	l712:
		if t0&7 == 5 {
			goto l716
		}
		if t0&7 != 0 {
			goto l718
		}
	l719:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l717
		}
		t0 = t3
		if t0&7 == 0 {
			goto l719
		}
	l718:
	l717:
		if t0&7 == 5 {
			goto l721
		}
		if t0&7 != 4 {
			goto l690
		}
		if int64(t0) > 72057594037927936 {
			goto l690
		}
		if int64(t0) < -72057594037927936 {
			goto l690
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l715
	l721:
	l716:
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l715:
		t2 = t3
	l702:
		if t1&7 == 5 {
			goto l723
		}
		if t1&7 != 0 {
			goto l725
		}
	l726:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l724
		}
		t1 = t0
		if t1&7 == 0 {
			goto l726
		}
	l725:
	l724:
		if t1&7 == 5 {
			goto l728
		}
		if t1&7 != 4 {
			goto l690
		}
		if int64(t1) > 72057594037927936 {
			goto l690
		}
		if int64(t1) < -72057594037927936 {
			goto l690
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l722
	l728:
	l723:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l722:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l690
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if int64(t0) > 0 {
			goto l729
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l729:
	l691:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l690:
		t0 = pc + 1
		pc = t0
		goto exit
	case 54: // not_equal
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t2 = uint64(*(*int32)(unsafe.Add(code, 16)))
		if t2 != 0 {
			goto l734
		}
		if t0&7 == 4 {
			goto l735
		}
		if t0&7 != 0 {
			goto l736
		}
	l737:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l732
		}
		t0 = t2
		if t0&7 == 0 {
			goto l737
		}
	l736:
		if t0&7 != 4 {
			goto l732
		}
	l735:
		if t1&7 == 4 {
			goto l739
		}
		if t1&7 != 0 {
			goto l740
		}
	l741:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l732
		}
		t1 = t2
		if t1&7 == 0 {
			goto l741
		}
	l740:
		if t1&7 != 4 {
			goto l732
		}
	l739:
		if t0 != t1 {
			goto l743
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l743:
		goto l733
	l734:
		if t0&7 != 5 {
			goto l745
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l744
	l745:
		if t0&7 != 0 {
			goto l747
		}
	l748:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l746
		}
		t0 = t3
		if t0&7 == 0 {
			goto l748
		}
	l747:
	l746:
		if t1&7 != 0 {
			goto l751
		}
	l752:
		t3 = *(*uint64)(unsafe.Add(start, t1))
		if t3 == t1 {
			goto l750
		}
		t1 = t3
		if t1&7 == 0 {
			goto l752
		}
	l751:
	l750:
		if t0&7 != 4 {
			goto l754
		}
		if t1&7 != 4 {
			goto l755
		}
		if t0 != t1 {
			goto l756
		}
		t3 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t3
		goto dispatch
	l756:
		t3 = pc + 20
		pc = t3
		goto dispatch
	l755:
	l754:
		if t0&7 == 5 {
			goto l758
		}
		if t0&7 != 0 {
			goto l760
		}
	l761:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l759
		}
		t0 = t3
		if t0&7 == 0 {
			goto l761
		}
	l760:
	l759:
		if t0&7 == 5 {
			goto l763
		}
		if t0&7 != 4 {
			goto l732
		}
		if int64(t0) > 72057594037927936 {
			goto l732
		}
		if int64(t0) < -72057594037927936 {
			goto l732
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l757
	l763:
	l758:
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l757:
		t2 = t3
	l744:
		if t1&7 == 5 {
			goto l765
		}
		if t1&7 != 0 {
			goto l767
		}
	l768:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l766
		}
		t1 = t0
		if t1&7 == 0 {
			goto l768
		}
	l767:
	l766:
		if t1&7 == 5 {
			goto l770
		}
		if t1&7 != 4 {
			goto l732
		}
		if int64(t1) > 72057594037927936 {
			goto l732
		}
		if int64(t1) < -72057594037927936 {
			goto l732
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l764
	l770:
	l765:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l764:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l732
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if t0 != 0 {
			goto l771
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l771:
	l733:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l732:
		t0 = pc + 1
		pc = t0
		goto exit
	case 55: // not_less
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t2 = uint64(*(*int32)(unsafe.Add(code, 16)))
		if t2 != 0 {
			goto l776
		}
		if t0&7 == 4 {
			goto l777
		}
		if t0&7 != 0 {
			goto l778
		}
	l779:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l774
		}
		t0 = t2
		if t0&7 == 0 {
			goto l779
		}
	l778:
		if t0&7 != 4 {
			goto l774
		}
	l777:
		if t1&7 == 4 {
			goto l781
		}
		if t1&7 != 0 {
			goto l782
		}
	l783:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l774
		}
		t1 = t2
		if t1&7 == 0 {
			goto l783
		}
	l782:
		if t1&7 != 4 {
			goto l774
		}
	l781:
		if int64(t0) >= int64(t1) {
			goto l785
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l785:
		goto l775
	l776:
		if t0&7 != 5 {
			goto l787
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l786
	l787:
		if t0&7 != 0 {
			goto l789
		}
	l790:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l788
		}
		t0 = t3
		if t0&7 == 0 {
			goto l790
		}
	l789:
	l788:
		if t1&7 != 0 {
			goto l793
		}
	l794:
		t3 = *(*uint64)(unsafe.Add(start, t1))
		if t3 == t1 {
			goto l792
		}
		t1 = t3
		if t1&7 == 0 {
			goto l794
		}
	l793:
	l792:
		if t0&7 != 4 {
			goto l796
		}
		if t1&7 != 4 {
			goto l797
		}
		if int64(t0) >= int64(t1) {
			goto l798
		}
		t3 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t3
		goto dispatch
	l798:
		t3 = pc + 20
		pc = t3
		goto dispatch
	l797:
	l796:
		if t0&7 == 5 {
			goto l800
		}
		if t0&7 != 0 {
			goto l802
		}
	l803:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l801
		}
		t0 = t3
		if t0&7 == 0 {
			goto l803
		}
	l802:
	l801:
		if t0&7 == 5 {
			goto l805
		}
		if t0&7 != 4 {
			goto l774
		}
		if int64(t0) > 72057594037927936 {
			goto l774
		}
		if int64(t0) < -72057594037927936 {
			goto l774
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l799
	l805:
	l800:
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l799:
		t2 = t3
	l786:
		if t1&7 == 5 {
			goto l807
		}
		if t1&7 != 0 {
			goto l809
		}
	l810:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l808
		}
		t1 = t0
		if t1&7 == 0 {
			goto l810
		}
	l809:
	l808:
		if t1&7 == 5 {
			goto l812
		}
		if t1&7 != 4 {
			goto l774
		}
		if int64(t1) > 72057594037927936 {
			goto l774
		}
		if int64(t1) < -72057594037927936 {
			goto l774
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l806
	l812:
	l807:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l806:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l774
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if int64(t0) >= 0 {
			goto l813
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l813:
	l775:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l774:
		t0 = pc + 1
		pc = t0
		goto exit
	case 56: // evaluate
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if t0&7 == 4 {
			goto l817
		}
		if t0&7 != 0 {
			goto l818
		}
	l819:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l816
		}
		t0 = t1
		if t0&7 == 0 {
			goto l819
		}
	l818:
		if t0&7 != 4 {
			goto l816
		}
	l817:
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 12
		pc = t0
		goto dispatch
	l816:
		t0 = pc + 1
		pc = t0
		goto exit
	case 57: // add
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t2 = uint64(*(*int32)(unsafe.Add(code, 16)))
		if t2 != 0 {
			goto l825
		}
		if t0&7 == 4 {
			goto l826
		}
		if t0&7 != 0 {
			goto l827
		}
	l828:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l823
		}
		t0 = t2
		if t0&7 == 0 {
			goto l828
		}
	l827:
		if t0&7 != 4 {
			goto l823
		}
	l826:
		if t1&7 == 4 {
			goto l830
		}
		if t1&7 != 0 {
			goto l831
		}
	l832:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l823
		}
		t1 = t2
		if t1&7 == 0 {
			goto l832
		}
	l831:
		if t1&7 != 4 {
			goto l823
		}
	l830:
		t2 = t1 - 4
		if int64((t0^(t0+t2))&(t2^(t0+t2))) < 0 {
			goto l823
		}
		t2 = t0 + t2
		t3 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t3)) = t2
		goto l824
	l825:
		if t0&7 != 5 {
			goto l835
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l834
	l835:
		if t0&7 != 0 {
			goto l837
		}
	l838:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l836
		}
		t0 = t3
		if t0&7 == 0 {
			goto l838
		}
	l837:
	l836:
		if t1&7 != 0 {
			goto l841
		}
	l842:
		t3 = *(*uint64)(unsafe.Add(start, t1))
		if t3 == t1 {
			goto l840
		}
		t1 = t3
		if t1&7 == 0 {
			goto l842
		}
	l841:
	l840:
		if t0&7 != 4 {
			goto l844
		}
		if t1&7 != 4 {
			goto l845
		}
		t3 = t1 - 4
		if int64((t0^(t0+t3))&(t3^(t0+t3))) < 0 {
			goto l823
		}
		t3 = t0 + t3
		t4 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t4)) = t3
		t3 = pc + 20
		pc = t3
		goto dispatch
	l845:
	l844:
		if t0&7 == 5 {
			goto l847
		}
		if t0&7 != 0 {
			goto l849
		}
	l850:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l848
		}
		t0 = t3
		if t0&7 == 0 {
			goto l850
		}
	l849:
	l848:
		if t0&7 == 5 {
			goto l852
		}
		if t0&7 != 4 {
			goto l823
		}
		if int64(t0) > 72057594037927936 {
			goto l823
		}
		if int64(t0) < -72057594037927936 {
			goto l823
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l846
	l852:
	l847:
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l846:
		t2 = t3
	l834:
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
			goto l823
		}
		if int64(t1) > 72057594037927936 {
			goto l823
		}
		if int64(t1) < -72057594037927936 {
			goto l823
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l853
	l859:
	l854:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l853:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) + math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l823
		}
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t0
		*(*uint64)(unsafe.Add(start, cell118784)) = 2063
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = cell118784 + 5
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 16
	l824:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l823:
		t0 = pc + 1
		pc = t0
		goto exit
	case 58: // subtract
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t2 = uint64(*(*int32)(unsafe.Add(code, 16)))
		if t2 != 0 {
			goto l864
		}
		if t0&7 == 4 {
			goto l865
		}
		if t0&7 != 0 {
			goto l866
		}
	l867:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l862
		}
		t0 = t2
		if t0&7 == 0 {
			goto l867
		}
	l866:
		if t0&7 != 4 {
			goto l862
		}
	l865:
		if t1&7 == 4 {
			goto l869
		}
		if t1&7 != 0 {
			goto l870
		}
	l871:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l862
		}
		t1 = t2
		if t1&7 == 0 {
			goto l871
		}
	l870:
		if t1&7 != 4 {
			goto l862
		}
	l869:
		t2 = t1 - 4
		if int64((t0^t2)&(t0^(t0-t2))) < 0 {
			goto l862
		}
		t2 = t0 - t2
		t3 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t3)) = t2
		goto l863
	l864:
		if t0&7 != 5 {
			goto l874
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l873
	l874:
		if t0&7 != 0 {
			goto l876
		}
	l877:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l875
		}
		t0 = t3
		if t0&7 == 0 {
			goto l877
		}
	l876:
	l875:
		if t1&7 != 0 {
			goto l880
		}
	l881:
		t3 = *(*uint64)(unsafe.Add(start, t1))
		if t3 == t1 {
			goto l879
		}
		t1 = t3
		if t1&7 == 0 {
			goto l881
		}
	l880:
	l879:
		if t0&7 != 4 {
			goto l883
		}
		if t1&7 != 4 {
			goto l884
		}
		t3 = t1 - 4
		if int64((t0^t3)&(t0^(t0-t3))) < 0 {
			goto l862
		}
		t3 = t0 - t3
		t4 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t4)) = t3
		t3 = pc + 20
		pc = t3
		goto dispatch
	l884:
	l883:
		if t0&7 == 5 {
			goto l886
		}
		if t0&7 != 0 {
			goto l888
		}
	l889:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l887
		}
		t0 = t3
		if t0&7 == 0 {
			goto l889
		}
	l888:
	l887:
		if t0&7 == 5 {
			goto l891
		}
		if t0&7 != 4 {
			goto l862
		}
		if int64(t0) > 72057594037927936 {
			goto l862
		}
		if int64(t0) < -72057594037927936 {
			goto l862
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l885
	l891:
	l886:
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l885:
		t2 = t3
	l873:
		if t1&7 == 5 {
			goto l893
		}
		if t1&7 != 0 {
			goto l895
		}
	l896:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l894
		}
		t1 = t0
		if t1&7 == 0 {
			goto l896
		}
	l895:
	l894:
		if t1&7 == 5 {
			goto l898
		}
		if t1&7 != 4 {
			goto l862
		}
		if int64(t1) > 72057594037927936 {
			goto l862
		}
		if int64(t1) < -72057594037927936 {
			goto l862
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l892
	l898:
	l893:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l892:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l862
		}
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t0
		*(*uint64)(unsafe.Add(start, cell118784)) = 2063
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = cell118784 + 5
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 16
	l863:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l862:
		t0 = pc + 1
		pc = t0
		goto exit
	case 59: // multiply
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		t2 = uint64(*(*int32)(unsafe.Add(code, 16)))
		if t2 != 0 {
			goto l903
		}
		if t0&7 == 4 {
			goto l904
		}
		if t0&7 != 0 {
			goto l905
		}
	l906:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l901
		}
		t0 = t2
		if t0&7 == 0 {
			goto l906
		}
	l905:
		if t0&7 != 4 {
			goto l901
		}
	l904:
		if t1&7 == 4 {
			goto l908
		}
		if t1&7 != 0 {
			goto l909
		}
	l910:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l901
		}
		t1 = t2
		if t1&7 == 0 {
			goto l910
		}
	l909:
		if t1&7 != 4 {
			goto l901
		}
	l908:
		t2 = uint64(int64(t1) >> (3 & 63))
		t3 = t0 - 4
		if math.Abs(float64(int64(t3))*float64(int64(t2))) >= 1<<62 {
			goto l901
		}
		t2 = t3 * t2
		t3 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t2 = t2 + 4
		*(*uint64)(unsafe.Add(start, t3)) = t2
		goto l902
	l903:
		if t0&7 != 5 {
			goto l913
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l912
	l913:
		if t0&7 != 0 {
			goto l915
		}
	l916:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l914
		}
		t0 = t3
		if t0&7 == 0 {
			goto l916
		}
	l915:
	l914:
		if t1&7 != 0 {
			goto l919
		}
	l920:
		t3 = *(*uint64)(unsafe.Add(start, t1))
		if t3 == t1 {
			goto l918
		}
		t1 = t3
		if t1&7 == 0 {
			goto l920
		}
	l919:
	l918:
		if t0&7 != 4 {
			goto l922
		}
		if t1&7 != 4 {
			goto l923
		}
		t3 = uint64(int64(t1) >> (3 & 63))
		t4 = t0 - 4
		if math.Abs(float64(int64(t4))*float64(int64(t3))) >= 1<<62 {
			goto l901
		}
		t3 = t4 * t3
		t4 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t3 = t3 + 4
		*(*uint64)(unsafe.Add(start, t4)) = t3
		t3 = pc + 20
		pc = t3
		goto dispatch
	l923:
	l922:
		if t0&7 == 5 {
			goto l925
		}
		if t0&7 != 0 {
			goto l927
		}
	l928:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l926
		}
		t0 = t3
		if t0&7 == 0 {
			goto l928
		}
	l927:
	l926:
		if t0&7 == 5 {
			goto l930
		}
		if t0&7 != 4 {
			goto l901
		}
		if int64(t0) > 72057594037927936 {
			goto l901
		}
		if int64(t0) < -72057594037927936 {
			goto l901
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l924
	l930:
	l925:
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l924:
		t2 = t3
	l912:
		if t1&7 == 5 {
			goto l932
		}
		if t1&7 != 0 {
			goto l934
		}
	l935:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l933
		}
		t1 = t0
		if t1&7 == 0 {
			goto l935
		}
	l934:
	l933:
		if t1&7 == 5 {
			goto l937
		}
		if t1&7 != 4 {
			goto l901
		}
		if int64(t1) > 72057594037927936 {
			goto l901
		}
		if int64(t1) < -72057594037927936 {
			goto l901
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l931
	l937:
	l932:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l931:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) * math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l901
		}
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t0
		*(*uint64)(unsafe.Add(start, cell118784)) = 2063
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = cell118784 + 5
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 16
	l902:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l901:
		t0 = pc + 1
		pc = t0
		goto exit
	case 60: // divide
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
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
		goto l940
	l942:
		if t0&7 != 5 {
			goto l952
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l951
	l952:
		if t0&7 != 0 {
			goto l954
		}
	l955:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l953
		}
		t0 = t3
		if t0&7 == 0 {
			goto l955
		}
	l954:
	l953:
		if t1&7 != 0 {
			goto l958
		}
	l959:
		t3 = *(*uint64)(unsafe.Add(start, t1))
		if t3 == t1 {
			goto l957
		}
		t1 = t3
		if t1&7 == 0 {
			goto l959
		}
	l958:
	l957:
		if t0&7 != 4 {
			goto l961
		}
		if t1&7 == 4 {
			goto l940
		}
	l961:
		if t0&7 == 5 {
			goto l964
		}
		if t0&7 != 0 {
			goto l966
		}
	l967:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l965
		}
		t0 = t3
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
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l963
	l969:
	l964:
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l963:
		t2 = t3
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
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) / math.Float64frombits(uint64(t0))))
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
		t0 = pc + 20
		pc = t0
		goto dispatch
	l940:
		t0 = pc + 1
		pc = t0
		goto exit
	case 61: // quotient
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 == 4 {
			goto l980
		}
		if t0&7 != 0 {
			goto l981
		}
	l982:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l979
		}
		t0 = t2
		if t0&7 == 0 {
			goto l982
		}
	l981:
		if t0&7 != 4 {
			goto l979
		}
	l980:
		if t1&7 == 4 {
			goto l984
		}
		if t1&7 != 0 {
			goto l985
		}
	l986:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l979
		}
		t1 = t2
		if t1&7 == 0 {
			goto l986
		}
	l985:
		if t1&7 != 4 {
			goto l979
		}
	l984:
		t0 = uint64(int64(t0) >> (3 & 63))
		if int64(t1) < 12 {
			goto l979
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
	l979:
		t0 = pc + 1
		pc = t0
		goto exit
	case 62: // remainder
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 == 4 {
			goto l991
		}
		if t0&7 != 0 {
			goto l992
		}
	l993:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l990
		}
		t0 = t2
		if t0&7 == 0 {
			goto l993
		}
	l992:
		if t0&7 != 4 {
			goto l990
		}
	l991:
		if t1&7 == 4 {
			goto l995
		}
		if t1&7 != 0 {
			goto l996
		}
	l997:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l990
		}
		t1 = t2
		if t1&7 == 0 {
			goto l997
		}
	l996:
		if t1&7 != 4 {
			goto l990
		}
	l995:
		t0 = uint64(int64(t0) >> (3 & 63))
		if int64(t1) < 12 {
			goto l990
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
	l990:
		t0 = pc + 1
		pc = t0
		goto exit
	case 63: // modulo
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 == 4 {
			goto l1002
		}
		if t0&7 != 0 {
			goto l1003
		}
	l1004:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1001
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1004
		}
	l1003:
		if t0&7 != 4 {
			goto l1001
		}
	l1002:
		if t1&7 == 4 {
			goto l1006
		}
		if t1&7 != 0 {
			goto l1007
		}
	l1008:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1001
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1008
		}
	l1007:
		if t1&7 != 4 {
			goto l1001
		}
	l1006:
		if int64(t1) < 12 {
			goto l1001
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
	l1001:
		t0 = pc + 1
		pc = t0
		goto exit
	case 64: // bit_and
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 == 4 {
			goto l1013
		}
		if t0&7 != 0 {
			goto l1014
		}
	l1015:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1012
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1015
		}
	l1014:
		if t0&7 != 4 {
			goto l1012
		}
	l1013:
		if t1&7 == 4 {
			goto l1017
		}
		if t1&7 != 0 {
			goto l1018
		}
	l1019:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1012
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1019
		}
	l1018:
		if t1&7 != 4 {
			goto l1012
		}
	l1017:
		t0 = t0 & t1
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1012:
		t0 = pc + 1
		pc = t0
		goto exit
	case 65: // bit_or
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 == 4 {
			goto l1024
		}
		if t0&7 != 0 {
			goto l1025
		}
	l1026:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1023
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1026
		}
	l1025:
		if t0&7 != 4 {
			goto l1023
		}
	l1024:
		if t1&7 == 4 {
			goto l1028
		}
		if t1&7 != 0 {
			goto l1029
		}
	l1030:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1023
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1030
		}
	l1029:
		if t1&7 != 4 {
			goto l1023
		}
	l1028:
		t0 = t0 | t1
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1023:
		t0 = pc + 1
		pc = t0
		goto exit
	case 66: // bit_xor
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 == 4 {
			goto l1035
		}
		if t0&7 != 0 {
			goto l1036
		}
	l1037:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1034
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1037
		}
	l1036:
		if t0&7 != 4 {
			goto l1034
		}
	l1035:
		if t1&7 == 4 {
			goto l1039
		}
		if t1&7 != 0 {
			goto l1040
		}
	l1041:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1034
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1041
		}
	l1040:
		if t1&7 != 4 {
			goto l1034
		}
	l1039:
		t0 = t0 ^ t1
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = t0 + 4
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1034:
		t0 = pc + 1
		pc = t0
		goto exit
	case 67: // shift_left
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 == 4 {
			goto l1046
		}
		if t0&7 != 0 {
			goto l1047
		}
	l1048:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1045
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1048
		}
	l1047:
		if t0&7 != 4 {
			goto l1045
		}
	l1046:
		if t1&7 == 4 {
			goto l1050
		}
		if t1&7 != 0 {
			goto l1051
		}
	l1052:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1045
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1052
		}
	l1051:
		if t1&7 != 4 {
			goto l1045
		}
	l1050:
		if int64(t1) < 4 {
			goto l1045
		}
		if int64(t1) > 484 {
			goto l1045
		}
		t1 = uint64(int64(t1) >> (3 & 63))
		t1 = uint64(1) << (t1 & 63)
		t0 = t0 - 4
		if math.Abs(float64(int64(t0))*float64(int64(t1))) >= 1<<62 {
			goto l1045
		}
		t0 = t0 * t1
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = t0 + 4
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1045:
		t0 = pc + 1
		pc = t0
		goto exit
	case 68: // shift_right
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 == 4 {
			goto l1057
		}
		if t0&7 != 0 {
			goto l1058
		}
	l1059:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1056
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1059
		}
	l1058:
		if t0&7 != 4 {
			goto l1056
		}
	l1057:
		if t1&7 == 4 {
			goto l1061
		}
		if t1&7 != 0 {
			goto l1062
		}
	l1063:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1056
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1063
		}
	l1062:
		if t1&7 != 4 {
			goto l1056
		}
	l1061:
		t0 = uint64(int64(t0) >> (3 & 63))
		if int64(t1) < 4 {
			goto l1056
		}
		if int64(t1) > 484 {
			goto l1056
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
	l1056:
		t0 = pc + 1
		pc = t0
		goto exit
	case 69: // min
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 == 4 {
			goto l1068
		}
		if t0&7 != 0 {
			goto l1069
		}
	l1070:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1067
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1070
		}
	l1069:
		if t0&7 != 4 {
			goto l1067
		}
	l1068:
		if t1&7 == 4 {
			goto l1072
		}
		if t1&7 != 0 {
			goto l1073
		}
	l1074:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1067
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1074
		}
	l1073:
		if t1&7 != 4 {
			goto l1067
		}
	l1072:
		t0 = uint64(min(int64(t0), int64(t1)))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1067:
		t0 = pc + 1
		pc = t0
		goto exit
	case 70: // max
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = *(*uint64)(unsafe.Add(start, t1))
		if t0&7 == 4 {
			goto l1079
		}
		if t0&7 != 0 {
			goto l1080
		}
	l1081:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1078
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1081
		}
	l1080:
		if t0&7 != 4 {
			goto l1078
		}
	l1079:
		if t1&7 == 4 {
			goto l1083
		}
		if t1&7 != 0 {
			goto l1084
		}
	l1085:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1078
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1085
		}
	l1084:
		if t1&7 != 4 {
			goto l1078
		}
	l1083:
		t0 = uint64(max(int64(t0), int64(t1)))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1078:
		t0 = pc + 1
		pc = t0
		goto exit
	case 71: // abs
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if t0&7 == 4 {
			goto l1090
		}
		if t0&7 != 0 {
			goto l1091
		}
	l1092:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l1089
		}
		t0 = t1
		if t0&7 == 0 {
			goto l1092
		}
	l1091:
		if t0&7 != 4 {
			goto l1089
		}
	l1090:
		t1 = t0 - 4
		if int64((4^t1)&(4^(4-t1))) < 0 {
			goto l1089
		}
		t1 = 4 - t1
		t0 = uint64(max(int64(t0), int64(t1)))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 12
		pc = t0
		goto dispatch
	l1089:
		t0 = pc + 1
		pc = t0
		goto exit
	case 72: // negate
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if t0&7 == 4 {
			goto l1097
		}
		if t0&7 != 0 {
			goto l1098
		}
	l1099:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l1096
		}
		t0 = t1
		if t0&7 == 0 {
			goto l1099
		}
	l1098:
		if t0&7 != 4 {
			goto l1096
		}
	l1097:
		t0 = t0 - 4
		if int64((4^t0)&(4^(4-t0))) < 0 {
			goto l1096
		}
		t0 = 4 - t0
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 12
		pc = t0
		goto dispatch
	l1096:
		t0 = pc + 1
		pc = t0
		goto exit
	}
exit:
	*(*uint64)(unsafe.Add(start, 118784)) = cell118784
	*(*uint64)(unsafe.Add(start, 118896)) = cell118896
	*(*uint64)(unsafe.Add(start, 118816)) = cell118816
	return pc
}

func unifyRoutine(start unsafe.Pointer) {
	var t0, t1, t2, t3, t4, t5, t6, t7, t8 uint64
	t0 = *(*uint64)(unsafe.Add(start, 118864))
	t1 = *(*uint64)(unsafe.Add(start, 118872))
	if t0&7 != 1 {
		goto l1104
	}
	if t1&7 != 1 {
		goto l1104
	}
	t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
	t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
	if t2 != t3 {
		goto l1102
	}
	t3 = t0
	t4 = t1
	t2 = uint64(int64(t2) >> (5 & 63))
	t2 = t2 & 134217727
	t2 = uint64(min(int64(t2), 8))
	t2 = uint64(t2) << (3 & 63)
	t2 = t3 + t2
l1105:
	t3 = t3 + 8
	t4 = t4 + 8
	t5 = *(*uint64)(unsafe.Add(unsafe.Add(start, t3), -1))
	t6 = *(*uint64)(unsafe.Add(unsafe.Add(start, t4), -1))
	t7 = t5 - 3
	t8 = t6 - 3
	t7 = t7 | t8
	t7 = t7 & 6
	t7 = t7 - 1
	t7 = uint64(int64(t7) >> (63 & 63))
	t5 = t5 ^ t6
	t5 = t7 & t5
	if t5 != 0 {
		goto l1102
	}
	if int64(t3) < int64(t2) {
		goto l1105
	}
l1104:
	t2 = 0
	t3 = 0
	t4 = 0
	t5 = uint64(max(int64(*(*uint64)(unsafe.Add(start, 118896))), int64(*(*uint64)(unsafe.Add(start, 118904)))))
	t6 = 32768
	*(*uint64)(unsafe.Add(start, t5)) = 0
l1106:
	if t0&7 != 0 {
		goto l1110
	}
l1111:
	t7 = *(*uint64)(unsafe.Add(start, t0))
	if t7 == t0 {
		goto l1108
	}
	t0 = t7
	if t0&7 == 0 {
		goto l1111
	}
l1110:
	if t1&7 != 0 {
		goto l1113
	}
l1114:
	t7 = *(*uint64)(unsafe.Add(start, t1))
	if t7 != t1 {
		goto l1115
	}
	t8 = t0
	t0 = t1
	t1 = t8
	goto l1109
l1115:
	t1 = t7
	if t1&7 == 0 {
		goto l1114
	}
l1113:
	if t0 == t1 {
		goto l1107
	}
	if t0&7 != 1 {
		goto l1116
	}
	if t1&7 != 1 {
		goto l1102
	}
	t7 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
	t8 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
	if t7 != t8 {
		goto l1102
	}
	t7 = uint64(int64(t7) >> (5 & 63))
	t7 = t7 & 134217727
	t7 = uint64(t7) << (3 & 63)
	if int64(t2) >= int64(t4) {
		goto l1117
	}
	t5 = t5 + 24
	*(*uint64)(unsafe.Add(start, t5)) = t2
	*(*uint64)(unsafe.Add(unsafe.Add(start, t5), 8)) = t3
	*(*uint64)(unsafe.Add(unsafe.Add(start, t5), 16)) = t4
l1117:
	t2 = t0 + 7
	t3 = t1 + 7
	t4 = t2 + t7
	t6 = t6 - t7
	if int64(t6) < 0 {
		goto l1103
	}
	goto l1107
l1116:
	if t0&7 != 2 {
		goto l1118
	}
	if t1&7 != 2 {
		goto l1102
	}
	if int64(t2) >= int64(t4) {
		goto l1119
	}
	t5 = t5 + 24
	*(*uint64)(unsafe.Add(start, t5)) = t2
	*(*uint64)(unsafe.Add(unsafe.Add(start, t5), 8)) = t3
	*(*uint64)(unsafe.Add(unsafe.Add(start, t5), 16)) = t4
l1119:
	t2 = t0 - 2
	t3 = t1 - 2
	t4 = t2 + 16
	t6 = t6 - 16
	if int64(t6) < 0 {
		goto l1103
	}
	goto l1107
l1118:
	t7 = t0 & 7
	if uint64(24)>>(t7&63)&1 != 0 {
		goto l1102
	}
	t7 = t0 - t1
	if t7&7 != 0 {
		goto l1102
	}
	if t0&7 != 5 {
		goto l1103
	}
	t7 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	t8 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	if t7 != t8 {
		goto l1102
	}
	goto l1107
l1108:
	if t1&7 != 0 {
		goto l1120
	}
l1121:
	t7 = *(*uint64)(unsafe.Add(start, t1))
	if t7 != t1 {
		goto l1122
	}
	if t0 == t1 {
		goto l1107
	}
	t8 = uint64(max(int64(t0), int64(t1)))
	t1 = uint64(min(int64(t0), int64(t1)))
	t0 = t8
	goto l1109
l1122:
	t1 = t7
	if t1&7 == 0 {
		goto l1121
	}
l1120:
l1109:
	*(*uint64)(unsafe.Add(start, t0)) = t1
	if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
		goto l1123
	}
	t7 = *(*uint64)(unsafe.Add(start, 118792))
	*(*uint64)(unsafe.Add(start, t7)) = t0
	if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
		goto l1124
	}
	*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t7)))
	t8 = ^uint64(1099511627775)
	*(*uint64)(unsafe.Add(start, 118816)) = *(*uint64)(unsafe.Add(start, 118816)) | t8
l1124:
	*(*uint64)(unsafe.Add(start, 118792)) = t7 + 8
l1123:
l1107:
	if t2 != t4 {
		goto l1125
	}
	t2 = *(*uint64)(unsafe.Add(start, t5))
	if t2 != 0 {
		goto l1126
	}
	*(*uint64)(unsafe.Add(start, 118880)) = 1
	return
l1126:
	t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), 8))
	t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), 16))
	t5 = t5 - 24
l1125:
	t0 = *(*uint64)(unsafe.Add(start, t2))
	t1 = *(*uint64)(unsafe.Add(start, t3))
	t2 = t2 + 8
	t3 = t3 + 8
	goto l1106
l1102:
	*(*uint64)(unsafe.Add(start, 118880)) = 0
	return
l1103:
	*(*uint64)(unsafe.Add(start, 118880)) = 2
	return
}

func unifyFiniteRoutine(start unsafe.Pointer) {
	var t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, t10, t11 uint64
	t0 = *(*uint64)(unsafe.Add(start, 118864))
	t1 = *(*uint64)(unsafe.Add(start, 118872))
	t2 = 0
	t3 = 0
	t4 = 0
	t5 = uint64(max(int64(*(*uint64)(unsafe.Add(start, 118896))), int64(*(*uint64)(unsafe.Add(start, 118904)))))
	t6 = 32768
	*(*uint64)(unsafe.Add(start, t5)) = 0
l1131:
	if t0&7 != 0 {
		goto l1135
	}
l1136:
	t7 = *(*uint64)(unsafe.Add(start, t0))
	if t7 == t0 {
		goto l1133
	}
	t0 = t7
	if t0&7 == 0 {
		goto l1136
	}
l1135:
	if t1&7 != 0 {
		goto l1138
	}
l1139:
	t7 = *(*uint64)(unsafe.Add(start, t1))
	if t7 != t1 {
		goto l1140
	}
	t8 = t0
	t0 = t1
	t1 = t8
	goto l1134
l1140:
	t1 = t7
	if t1&7 == 0 {
		goto l1139
	}
l1138:
	if t0 == t1 {
		goto l1132
	}
	if t0&7 != 1 {
		goto l1141
	}
	if t1&7 != 1 {
		goto l1129
	}
	t7 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
	t8 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
	if t7 != t8 {
		goto l1129
	}
	t7 = uint64(int64(t7) >> (5 & 63))
	t7 = t7 & 134217727
	t7 = uint64(t7) << (3 & 63)
	if int64(t2) >= int64(t4) {
		goto l1142
	}
	t5 = t5 + 24
	*(*uint64)(unsafe.Add(start, t5)) = t2
	*(*uint64)(unsafe.Add(unsafe.Add(start, t5), 8)) = t3
	*(*uint64)(unsafe.Add(unsafe.Add(start, t5), 16)) = t4
l1142:
	t2 = t0 + 7
	t3 = t1 + 7
	t4 = t2 + t7
	t6 = t6 - t7
	if int64(t6) < 0 {
		goto l1130
	}
	goto l1132
l1141:
	if t0&7 != 2 {
		goto l1143
	}
	if t1&7 != 2 {
		goto l1129
	}
	if int64(t2) >= int64(t4) {
		goto l1144
	}
	t5 = t5 + 24
	*(*uint64)(unsafe.Add(start, t5)) = t2
	*(*uint64)(unsafe.Add(unsafe.Add(start, t5), 8)) = t3
	*(*uint64)(unsafe.Add(unsafe.Add(start, t5), 16)) = t4
l1144:
	t2 = t0 - 2
	t3 = t1 - 2
	t4 = t2 + 16
	t6 = t6 - 16
	if int64(t6) < 0 {
		goto l1130
	}
	goto l1132
l1143:
	t7 = t0 & 7
	if uint64(24)>>(t7&63)&1 != 0 {
		goto l1129
	}
	t7 = t0 - t1
	if t7&7 != 0 {
		goto l1129
	}
	if t0&7 != 5 {
		goto l1130
	}
	t7 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	t8 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	if t7 != t8 {
		goto l1129
	}
	goto l1132
l1133:
	if t1&7 != 0 {
		goto l1145
	}
l1146:
	t7 = *(*uint64)(unsafe.Add(start, t1))
	if t7 != t1 {
		goto l1147
	}
	if t0 == t1 {
		goto l1132
	}
	t8 = uint64(max(int64(t0), int64(t1)))
	t1 = uint64(min(int64(t0), int64(t1)))
	t0 = t8
	goto l1134
l1147:
	t1 = t7
	if t1&7 == 0 {
		goto l1146
	}
l1145:
l1134:
	t7 = t1 & 7
	if uint64(6)>>(t7&63)&1 == 0 {
		goto l1148
	}
	t7 = t1
	t8 = t5 + 24
	*(*uint64)(unsafe.Add(start, t8)) = 0
l1149:
	if t7&7 != 0 {
		goto l1151
	}
l1152:
	t9 = *(*uint64)(unsafe.Add(start, t7))
	if t9 == t7 {
		goto l1150
	}
	t7 = t9
	if t7&7 == 0 {
		goto l1152
	}
l1151:
l1150:
	if t7 == t0 {
		goto l1129
	}
	if t7&7 != 1 {
		goto l1154
	}
	t9 = *(*uint64)(unsafe.Add(unsafe.Add(start, t7), -1))
	t9 = uint64(int64(t9) >> (5 & 63))
	t9 = t9 & 134217727
	t10 = uint64(t9) << (3 & 63)
	t6 = t6 - t10
	if int64(t6) < 0 {
		goto l1130
	}
	t10 = 0
	if int64(t9) <= 0 {
		goto l1155
	}
l1156:
	t11 = uint64(t10) << (3 & 63)
	t11 = t7 + t11
	t8 = t8 + 8
	t11 = *(*uint64)(unsafe.Add(unsafe.Add(start, t11), 7))
	*(*uint64)(unsafe.Add(start, t8)) = t11
	t10 = t10 + 1
	if int64(t10) < int64(t9) {
		goto l1156
	}
l1155:
l1154:
	if t7&7 != 2 {
		goto l1157
	}
	t6 = t6 - 16
	if int64(t6) < 0 {
		goto l1130
	}
	t8 = t8 + 8
	t9 = *(*uint64)(unsafe.Add(unsafe.Add(start, t7), 6))
	*(*uint64)(unsafe.Add(start, t8)) = t9
	t8 = t8 + 8
	t9 = *(*uint64)(unsafe.Add(unsafe.Add(start, t7), -2))
	*(*uint64)(unsafe.Add(start, t8)) = t9
l1157:
	t7 = *(*uint64)(unsafe.Add(start, t8))
	t8 = t8 - 8
	if t7 != 0 {
		goto l1149
	}
l1148:
	*(*uint64)(unsafe.Add(start, t0)) = t1
	if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
		goto l1158
	}
	t7 = *(*uint64)(unsafe.Add(start, 118792))
	*(*uint64)(unsafe.Add(start, t7)) = t0
	if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
		goto l1159
	}
	*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t7)))
	t8 = ^uint64(1099511627775)
	*(*uint64)(unsafe.Add(start, 118816)) = *(*uint64)(unsafe.Add(start, 118816)) | t8
l1159:
	*(*uint64)(unsafe.Add(start, 118792)) = t7 + 8
l1158:
l1132:
	if t2 != t4 {
		goto l1160
	}
	t2 = *(*uint64)(unsafe.Add(start, t5))
	if t2 != 0 {
		goto l1161
	}
	*(*uint64)(unsafe.Add(start, 118880)) = 1
	return
l1161:
	t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), 8))
	t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), 16))
	t5 = t5 - 24
l1160:
	t0 = *(*uint64)(unsafe.Add(start, t2))
	t1 = *(*uint64)(unsafe.Add(start, t3))
	t2 = t2 + 8
	t3 = t3 + 8
	goto l1131
l1129:
	*(*uint64)(unsafe.Add(start, 118880)) = 0
	return
l1130:
	*(*uint64)(unsafe.Add(start, 118880)) = 2
	return
}
