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
		if t3&7 == 0 {
			goto l270
		}
		if t3&7 == 1 {
			goto l271
		}
		*(*uint64)(unsafe.Add(start, 118792)) = t2 + 8
		goto l266
	l271:
		t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t2), -8))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t3), -1)) = t4
		t2 = t2 - 16
		goto l269
	l270:
		*(*uint64)(unsafe.Add(start, t3)) = t3
	l269:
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
			goto l272
		}
	l273:
		t4 = uint64(t3) << (3 & 63)
		t5 = uint64(t3) << (3 & 63)
		t5 = t2 + t5
		t5 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -56))
		*(*uint64)(unsafe.Add(start, t4)) = t5
		t3 = t3 + 1
		if int64(t3) < int64(t1) {
			goto l273
		}
	l272:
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
			goto l277
		}
		t3 = t1 + 1048576
		if int64(t2) > int64(t3) {
			goto l276
		}
	l278:
		t2 = t2 - 8
		t3 = *(*uint64)(unsafe.Add(start, t2))
		if t3&7 == 0 {
			goto l280
		}
		if t3&7 == 1 {
			goto l281
		}
		*(*uint64)(unsafe.Add(start, 118792)) = t2 + 8
		goto l276
	l281:
		t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t2), -8))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t3), -1)) = t4
		t2 = t2 - 16
		goto l279
	l280:
		*(*uint64)(unsafe.Add(start, t3)) = t3
	l279:
		if int64(t2) > int64(t1) {
			goto l278
		}
		*(*uint64)(unsafe.Add(start, 118792)) = t1
	l277:
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -40))
		cell118784 = uint64(max(int64(t1), int64(*(*uint64)(unsafe.Add(start, 118808)))))
		cell118896 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -24))
		*(*uint64)(unsafe.Add(start, 118888)) = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -32))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t2 = uint64(t1) << (3 & 63)
		t2 = t0 - t2
		t3 = 0
		if int64(t1) <= 0 {
			goto l282
		}
	l283:
		t4 = uint64(t3) << (3 & 63)
		t5 = uint64(t3) << (3 & 63)
		t5 = t2 + t5
		t5 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), -56))
		*(*uint64)(unsafe.Add(start, t4)) = t5
		t3 = t3 + 1
		if int64(t3) < int64(t1) {
			goto l283
		}
	l282:
		cell118816 = cell118816 - 1
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -16))
		*(*uint64)(unsafe.Add(start, 118912)) = t0
		*(*uint64)(unsafe.Add(start, 118904)) = t0
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -40))
		*(*uint64)(unsafe.Add(start, 118800)) = uint64(max(int64(t0), int64(*(*uint64)(unsafe.Add(start, 118808)))))
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		pc = t0
		goto dispatch
	l276:
		t0 = pc + 1
		pc = t0
		goto exit
	case 24: // branch
		cell118816 = cell118816 - 1
		if int64(cell118816) < 0 {
			goto l286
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
	l286:
		t0 = pc + 1
		pc = t0
		goto exit
	case 25: // fail
		goto l288
	l288:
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
			goto l292
		}
		*(*uint64)(unsafe.Add(start, 118904)) = t0
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -40))
		*(*uint64)(unsafe.Add(start, 118800)) = uint64(max(int64(t0), int64(*(*uint64)(unsafe.Add(start, 118808)))))
		t0 = pc + 8
		pc = t0
		goto dispatch
	l292:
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
			goto l295
		}
		*(*uint64)(unsafe.Add(start, 118904)) = t0
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -40))
		*(*uint64)(unsafe.Add(start, 118800)) = uint64(max(int64(t0), int64(*(*uint64)(unsafe.Add(start, 118808)))))
		t0 = pc + 8
		pc = t0
		goto dispatch
	l295:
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
			goto l305
		}
	l306:
		t2 = uint64(t1) << (3 & 63)
		t2 = cell118784 + t2
		t3 = uint64(t1) << (2 & 63)
		t3 = pc + t3
		t3 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t3), 16)))
		if t3&7 != 0 {
			goto l308
		}
		t4 = uint64(int64(t3) >> (63 & 63))
		t4 = cell118896 & t4
		t4 = t3 + t4
		t4 = *(*uint64)(unsafe.Add(start, t4))
		*(*uint64)(unsafe.Add(start, t2)) = t4
		goto l307
	l308:
		if t3&7 != 3 {
			goto l310
		}
		t4 = t2
		*(*uint64)(unsafe.Add(start, t2)) = t4
		*(*uint64)(unsafe.Add(unsafe.Add(start, t3), -3)) = t4
		goto l309
	l310:
		t3 = cell118784 + t3
		*(*uint64)(unsafe.Add(start, t2)) = t3
	l309:
	l307:
		t1 = t1 + 1
		if int64(t1) < int64(t0) {
			goto l306
		}
	l305:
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
			goto l316
		}
	l317:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 != t0 {
			goto l318
		}
		*(*uint64)(unsafe.Add(start, t0)) = t1
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l319
		}
		t3 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t3)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l320
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t3)))
		t4 = ^uint64(1099511627775)
		cell118816 = cell118816 | t4
	l320:
		*(*uint64)(unsafe.Add(start, 118792)) = t3 + 8
	l319:
		goto l315
	l318:
		t0 = t2
		if t0&7 == 0 {
			goto l317
		}
	l316:
		if t0 != t1 {
			goto l313
		}
	l315:
		t0 = pc + 12
		pc = t0
		goto dispatch
	l313:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118904))), -8))
		pc = t0
		goto dispatch
	case 34: // match_list
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if t0&7 == 2 {
			goto l326
		}
		if t0&7 != 0 {
			goto l327
		}
	l328:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l324
		}
		t0 = t1
		if t0&7 == 0 {
			goto l328
		}
	l327:
		if t0&7 != 2 {
			goto l322
		}
	l326:
		t1 = t0
		t2 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -2))
		*(*uint64)(unsafe.Add(start, t2)) = t3
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 6))
		*(*uint64)(unsafe.Add(start, t2)) = t1
		goto l330
	l324:
		*(*int32)(unsafe.Add(code, 16)) = 1
		t1 = cell118784 + 2
		*(*uint64)(unsafe.Add(start, t0)) = t1
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l331
		}
		t1 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l332
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t1)))
		t0 = ^uint64(1099511627775)
		cell118816 = cell118816 | t0
	l332:
		*(*uint64)(unsafe.Add(start, 118792)) = t1 + 8
	l331:
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = cell118784
		*(*uint64)(unsafe.Add(start, cell118784)) = t1
		*(*uint64)(unsafe.Add(start, t0)) = t1
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = cell118784 + 8
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t1
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 16
		goto l325
	l330:
	l325:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l322:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118904))), -8))
		pc = t0
		goto dispatch
	case 35: // match_list_head
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if t0&7 == 2 {
			goto l338
		}
		if t0&7 != 0 {
			goto l339
		}
	l340:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l336
		}
		t0 = t1
		if t0&7 == 0 {
			goto l340
		}
	l339:
		if t0&7 != 2 {
			goto l334
		}
	l338:
		t1 = t0
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -2))
		t3 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t3 = *(*uint64)(unsafe.Add(start, t3))
		if t3&7 != 0 {
			goto l345
		}
	l346:
		t4 = *(*uint64)(unsafe.Add(start, t3))
		if t4 == t3 {
			goto l344
		}
		t3 = t4
		if t3&7 == 0 {
			goto l346
		}
	l345:
	l344:
		if t2&7 != 0 {
			goto l348
		}
	l349:
		t4 = *(*uint64)(unsafe.Add(start, t2))
		if t4 != t2 {
			goto l350
		}
		if t3&7 == 0 {
			goto l343
		}
		*(*uint64)(unsafe.Add(start, t2)) = t3
		if int64(t2) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l351
		}
		t5 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t5)) = t2
		if int64(t2) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l352
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t5)))
		t6 = ^uint64(1099511627775)
		cell118816 = cell118816 | t6
	l352:
		*(*uint64)(unsafe.Add(start, 118792)) = t5 + 8
	l351:
		goto l342
	l350:
		t2 = t4
		if t2&7 == 0 {
			goto l349
		}
	l348:
		if t2 == t3 {
			goto l342
		}
		if t3&7 == 0 {
			goto l353
		}
		t4 = t3 & 7
		if uint64(24)>>(t4&63)&1 != 0 {
			goto l334
		}
		goto l343
	l353:
		*(*uint64)(unsafe.Add(start, t3)) = t2
		if int64(t3) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l354
		}
		t4 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t4)) = t3
		if int64(t3) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l355
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t4)))
		t5 = ^uint64(1099511627775)
		cell118816 = cell118816 | t5
	l355:
		*(*uint64)(unsafe.Add(start, 118792)) = t4 + 8
	l354:
		goto l356
	l343:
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
			goto l334
		}
		if *(*uint64)(unsafe.Add(start, 118880)) == 1 {
			goto l342
		}
		goto l335
	l356:
	l342:
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 6))
		*(*uint64)(unsafe.Add(start, t2)) = t1
		goto l357
	l336:
		*(*int32)(unsafe.Add(code, 16)) = 1
		t1 = cell118784 + 2
		*(*uint64)(unsafe.Add(start, t0)) = t1
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l358
		}
		t1 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l359
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t1)))
		t0 = ^uint64(1099511627775)
		cell118816 = cell118816 | t0
	l359:
		*(*uint64)(unsafe.Add(start, 118792)) = t1 + 8
	l358:
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		*(*uint64)(unsafe.Add(start, cell118784)) = t0
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		t1 = cell118784 + 8
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t1
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 16
		goto l337
	l357:
	l337:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l334:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118904))), -8))
		pc = t0
		goto dispatch
	l335:
		t0 = pc + 1
		pc = t0
		goto exit
	case 36: // match_struct
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		if t0&7 == 1 {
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
		if t0&7 != 1 {
			goto l362
		}
	l366:
		t1 = t0
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
		t3 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t3 = *(*uint64)(unsafe.Add(start, t3))
		if t2 != t3 {
			goto l362
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 16)))
		t3 = 0
		if int64(t2) <= 0 {
			goto l370
		}
	l371:
		t4 = uint64(t3) << (2 & 63)
		t4 = pc + t4
		t4 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t4), 20)))
		t5 = uint64(t3) << (3 & 63)
		t5 = t1 + t5
		if t4&7 != 3 {
			goto l373
		}
		t6 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), 7))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t4), -3)) = t6
		goto l372
	l373:
		t5 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), 7))
		t6 = uint64(int64(t4) >> (63 & 63))
		t6 = cell118896 & t6
		t4 = t4 + t6
		t4 = *(*uint64)(unsafe.Add(start, t4))
		if t4&7 != 0 {
			goto l377
		}
	l378:
		t6 = *(*uint64)(unsafe.Add(start, t4))
		if t6 == t4 {
			goto l376
		}
		t4 = t6
		if t4&7 == 0 {
			goto l378
		}
	l377:
	l376:
		if t5&7 != 0 {
			goto l380
		}
	l381:
		t6 = *(*uint64)(unsafe.Add(start, t5))
		if t6 != t5 {
			goto l382
		}
		if t4&7 == 0 {
			goto l375
		}
		*(*uint64)(unsafe.Add(start, t5)) = t4
		if int64(t5) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l383
		}
		t7 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t7)) = t5
		if int64(t5) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l384
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t7)))
		t8 = ^uint64(1099511627775)
		cell118816 = cell118816 | t8
	l384:
		*(*uint64)(unsafe.Add(start, 118792)) = t7 + 8
	l383:
		goto l374
	l382:
		t5 = t6
		if t5&7 == 0 {
			goto l381
		}
	l380:
		if t5 == t4 {
			goto l374
		}
		if t4&7 == 0 {
			goto l385
		}
		t6 = t4 & 7
		if uint64(24)>>(t6&63)&1 != 0 {
			goto l362
		}
		goto l375
	l385:
		*(*uint64)(unsafe.Add(start, t4)) = t5
		if int64(t4) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l386
		}
		t6 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t6)) = t4
		if int64(t4) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l387
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t6)))
		t7 = ^uint64(1099511627775)
		cell118816 = cell118816 | t7
	l387:
		*(*uint64)(unsafe.Add(start, 118792)) = t6 + 8
	l386:
		goto l388
	l375:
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
			goto l362
		}
		if *(*uint64)(unsafe.Add(start, 118880)) == 1 {
			goto l374
		}
		*(*uint64)(unsafe.Add(start, 118856)) = t1
		goto l363
	l388:
	l374:
	l372:
		t3 = t3 + 1
		if int64(t3) < int64(t2) {
			goto l371
		}
	l370:
		goto l389
	l364:
		*(*int32)(unsafe.Add(code, 12)) = 1
		t1 = cell118784 + 1
		*(*uint64)(unsafe.Add(start, t0)) = t1
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l390
		}
		t1 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l391
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t1)))
		t0 = ^uint64(1099511627775)
		cell118816 = cell118816 | t0
	l391:
		*(*uint64)(unsafe.Add(start, 118792)) = t1 + 8
	l390:
		t0 = uint64(*(*int32)(unsafe.Add(code, 16)))
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = *(*uint64)(unsafe.Add(start, t1))
		*(*uint64)(unsafe.Add(start, cell118784)) = t1
		t1 = 0
		if int64(t0) <= 0 {
			goto l392
		}
	l393:
		t2 = uint64(t1) << (3 & 63)
		t2 = cell118784 + t2
		t3 = uint64(t1) << (2 & 63)
		t3 = pc + t3
		t3 = uint64(*(*int32)(unsafe.Add(unsafe.Add(start, t3), 20)))
		if t3&7 != 0 {
			goto l395
		}
		t4 = uint64(int64(t3) >> (63 & 63))
		t4 = cell118896 & t4
		t4 = t3 + t4
		t4 = *(*uint64)(unsafe.Add(start, t4))
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 8)) = t4
		goto l394
	l395:
		if t3&7 != 3 {
			goto l397
		}
		t4 = t2 + 8
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 8)) = t4
		*(*uint64)(unsafe.Add(unsafe.Add(start, t3), -3)) = t4
		goto l396
	l397:
		t3 = cell118784 + t3
		*(*uint64)(unsafe.Add(unsafe.Add(start, t2), 8)) = t3
	l396:
	l394:
		t1 = t1 + 1
		if int64(t1) < int64(t0) {
			goto l393
		}
	l392:
		t0 = uint64(t0) << (3 & 63)
		t0 = cell118784 + t0
		cell118784 = t0 + 8
		goto l365
	l389:
	l365:
		t0 = uint64(*(*int32)(unsafe.Add(code, 16)))
		t0 = uint64(t0) << (2 & 63)
		t0 = pc + t0
		t0 = t0 + 20
		pc = t0
		goto dispatch
	l362:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118904))), -8))
		pc = t0
		goto dispatch
	l363:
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
			goto l405
		}
	l406:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l404
		}
		t1 = t2
		if t1&7 == 0 {
			goto l406
		}
	l405:
	l404:
		if t0&7 != 0 {
			goto l408
		}
	l409:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 != t0 {
			goto l410
		}
		if t1&7 == 0 {
			goto l403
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
		goto l402
	l410:
		t0 = t2
		if t0&7 == 0 {
			goto l409
		}
	l408:
		if t0 == t1 {
			goto l402
		}
		if t1&7 == 0 {
			goto l413
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l400
		}
		goto l403
	l413:
		*(*uint64)(unsafe.Add(start, t1)) = t0
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
			goto l414
		}
		t2 = *(*uint64)(unsafe.Add(start, 118792))
		*(*uint64)(unsafe.Add(start, t2)) = t1
		if int64(t1) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
			goto l415
		}
		*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t2)))
		t3 = ^uint64(1099511627775)
		cell118816 = cell118816 | t3
	l415:
		*(*uint64)(unsafe.Add(start, 118792)) = t2 + 8
	l414:
		goto l416
	l403:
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
			goto l400
		}
		if *(*uint64)(unsafe.Add(start, 118880)) == 1 {
			goto l402
		}
		goto l401
	l416:
	l402:
		t0 = pc + 12
		pc = t0
		goto dispatch
	l400:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118904))), -8))
		pc = t0
		goto dispatch
	l401:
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
			goto l421
		}
		if t0&7 != 0 {
			goto l422
		}
	l423:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l420
		}
		t0 = t2
		if t0&7 == 0 {
			goto l423
		}
	l422:
		if t0&7 != 4 {
			goto l420
		}
	l421:
		if t1&7 == 1 {
			goto l425
		}
		if t1&7 != 0 {
			goto l426
		}
	l427:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l420
		}
		t1 = t2
		if t1&7 == 0 {
			goto l427
		}
	l426:
		if t1&7 != 1 {
			goto l420
		}
	l425:
		t0 = uint64(int64(t0) >> (3 & 63))
		if int64(t0) < 1 {
			goto l420
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
		t2 = uint64(int64(t2) >> (5 & 63))
		t2 = t2 & 134217727
		if int64(t0) > int64(t2) {
			goto l419
		}
		t0 = uint64(t0) << (3 & 63)
		t0 = t1 + t0
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l419:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, *(*uint64)(unsafe.Add(start, 118904))), -8))
		pc = t0
		goto dispatch
	l420:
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
			goto l434
		}
	l435:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l433
		}
		t0 = t1
		if t0&7 == 0 {
			goto l435
		}
	l434:
	l433:
		if t0&7 != 1 {
			goto l438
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
		goto l437
	l438:
		t1 = t0 & 7
		if uint64(24)>>(t1&63)&1 == 0 {
			goto l432
		}
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = uint64(*(*int32)(unsafe.Add(code, 8)))
		*(*uint64)(unsafe.Add(start, t0)) = 4
	l437:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l432:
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
			goto l443
		}
	l444:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l442
		}
		t0 = t2
		if t0&7 == 0 {
			goto l444
		}
	l443:
	l442:
		if t1&7 != 0 {
			goto l447
		}
	l448:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l446
		}
		t1 = t2
		if t1&7 == 0 {
			goto l448
		}
	l447:
	l446:
		if t0 != t1 {
			goto l451
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 20)))
		t2 = *(*uint64)(unsafe.Add(start, t2))
		t3 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t3)) = t2
		goto l450
	l451:
		if t0&7 != 4 {
			goto l441
		}
		if t1&7 != 4 {
			goto l441
		}
		if int64(t0) >= int64(t1) {
			goto l453
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 16)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		goto l452
	l453:
		t0 = uint64(*(*int32)(unsafe.Add(code, 24)))
		t0 = *(*uint64)(unsafe.Add(start, t0))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
	l452:
	l450:
		t0 = pc + 28
		pc = t0
		goto dispatch
	l441:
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
			goto l458
		}
	l459:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l457
		}
		t0 = t1
		if t0&7 == 0 {
			goto l459
		}
	l458:
	l457:
		t1 = uint64(*(*int32)(unsafe.Add(code, 8)))
		t1 = t1 & 63
		t2 = t0 & 7
		if uint64(t1)>>(t2&63)&1 != 0 {
			goto l461
		}
		if t0&7 == 6 {
			goto l456
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l461:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l456:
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
			goto l466
		}
	l467:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l465
		}
		t0 = t2
		if t0&7 == 0 {
			goto l467
		}
	l466:
	l465:
		if t1&7 != 0 {
			goto l470
		}
	l471:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l469
		}
		t1 = t2
		if t1&7 == 0 {
			goto l471
		}
	l470:
	l469:
		if t0 == t1 {
			goto l473
		}
		if t0&7 == 0 {
			goto l464
		}
		if t1&7 == 0 {
			goto l464
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l474
		}
		t2 = t0 & 7
		if uint64(25)>>(t2&63)&1 != 0 {
			goto l474
		}
		t2 = t0 - t1
		if t2&7 != 0 {
			goto l474
		}
		if t0&7 != 1 {
			goto l464
		}
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
		if t0 == t1 {
			goto l464
		}
	l474:
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l473:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l464:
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
			goto l479
		}
	l480:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l478
		}
		t0 = t2
		if t0&7 == 0 {
			goto l480
		}
	l479:
	l478:
		if t1&7 != 0 {
			goto l483
		}
	l484:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l482
		}
		t1 = t2
		if t1&7 == 0 {
			goto l484
		}
	l483:
	l482:
		if t0 != t1 {
			goto l486
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l486:
		if t0&7 == 0 {
			goto l477
		}
		if t1&7 == 0 {
			goto l477
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l487
		}
		t2 = t0 & 7
		if uint64(25)>>(t2&63)&1 != 0 {
			goto l487
		}
		t2 = t0 - t1
		if t2&7 != 0 {
			goto l487
		}
		if t0&7 != 1 {
			goto l477
		}
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
		t1 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
		if t0 == t1 {
			goto l477
		}
	l487:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l477:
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
			goto l492
		}
	l493:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l491
		}
		t0 = t2
		if t0&7 == 0 {
			goto l493
		}
	l492:
	l491:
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
		if t0 == t1 {
			goto l499
		}
		if t0&7 != 4 {
			goto l490
		}
		if t1&7 != 4 {
			goto l490
		}
	l499:
		if int64(t0) < int64(t1) {
			goto l500
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l500:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l490:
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
			goto l505
		}
	l506:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l504
		}
		t0 = t2
		if t0&7 == 0 {
			goto l506
		}
	l505:
	l504:
		if t1&7 != 0 {
			goto l509
		}
	l510:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l508
		}
		t1 = t2
		if t1&7 == 0 {
			goto l510
		}
	l509:
	l508:
		if t0 == t1 {
			goto l512
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l513
		}
		t2 = t0 & 7
		if uint64(25)>>(t2&63)&1 != 0 {
			goto l513
		}
		t2 = t0 - t1
		if t2&7 != 0 {
			goto l513
		}
		if t0&7 != 1 {
			goto l503
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
		if t2 == t3 {
			goto l503
		}
	l513:
	l512:
		if t0 == t1 {
			goto l514
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l514:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l503:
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
			goto l519
		}
	l520:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l518
		}
		t0 = t2
		if t0&7 == 0 {
			goto l520
		}
	l519:
	l518:
		if t1&7 != 0 {
			goto l523
		}
	l524:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l522
		}
		t1 = t2
		if t1&7 == 0 {
			goto l524
		}
	l523:
	l522:
		if t0 == t1 {
			goto l526
		}
		if t0&7 != 4 {
			goto l517
		}
		if t1&7 != 4 {
			goto l517
		}
	l526:
		if int64(t0) <= int64(t1) {
			goto l527
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l527:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l517:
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
			goto l532
		}
	l533:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l531
		}
		t0 = t2
		if t0&7 == 0 {
			goto l533
		}
	l532:
	l531:
		if t1&7 != 0 {
			goto l536
		}
	l537:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l535
		}
		t1 = t2
		if t1&7 == 0 {
			goto l537
		}
	l536:
	l535:
		if t0 == t1 {
			goto l539
		}
		if t0&7 != 4 {
			goto l530
		}
		if t1&7 != 4 {
			goto l530
		}
	l539:
		if int64(t0) > int64(t1) {
			goto l540
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l540:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l530:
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
			goto l545
		}
	l546:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l544
		}
		t0 = t2
		if t0&7 == 0 {
			goto l546
		}
	l545:
	l544:
		if t1&7 != 0 {
			goto l549
		}
	l550:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l548
		}
		t1 = t2
		if t1&7 == 0 {
			goto l550
		}
	l549:
	l548:
		if t0 == t1 {
			goto l552
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l553
		}
		t2 = t0 & 7
		if uint64(25)>>(t2&63)&1 != 0 {
			goto l553
		}
		t2 = t0 - t1
		if t2&7 != 0 {
			goto l553
		}
		if t0&7 != 1 {
			goto l543
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
		if t2 == t3 {
			goto l543
		}
	l553:
	l552:
		if t0 != t1 {
			goto l554
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l554:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l543:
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
		if t0&7 != 4 {
			goto l557
		}
		if t1&7 != 4 {
			goto l557
		}
	l566:
		if int64(t0) >= int64(t1) {
			goto l567
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l567:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l557:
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
			goto l572
		}
		if t0&7 == 4 {
			goto l573
		}
		if t0&7 != 0 {
			goto l574
		}
	l575:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l570
		}
		t0 = t2
		if t0&7 == 0 {
			goto l575
		}
	l574:
		if t0&7 != 4 {
			goto l570
		}
	l573:
		if t1&7 == 4 {
			goto l577
		}
		if t1&7 != 0 {
			goto l578
		}
	l579:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l570
		}
		t1 = t2
		if t1&7 == 0 {
			goto l579
		}
	l578:
		if t1&7 != 4 {
			goto l570
		}
	l577:
		if int64(t0) < int64(t1) {
			goto l581
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l581:
		goto l571
	l572:
		if t0&7 != 5 {
			goto l583
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l582
	l583:
		if t0&7 != 0 {
			goto l585
		}
	l586:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l584
		}
		t0 = t3
		if t0&7 == 0 {
			goto l586
		}
	l585:
	l584:
		if t1&7 != 0 {
			goto l589
		}
	l590:
		t3 = *(*uint64)(unsafe.Add(start, t1))
		if t3 == t1 {
			goto l588
		}
		t1 = t3
		if t1&7 == 0 {
			goto l590
		}
	l589:
	l588:
		if t0&7 != 4 {
			goto l592
		}
		if t1&7 != 4 {
			goto l593
		}
		if int64(t0) < int64(t1) {
			goto l594
		}
		t3 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t3
		goto dispatch
	l594:
		t3 = pc + 20
		pc = t3
		goto dispatch
	l593:
	l592:
		if t0&7 == 5 {
			goto l596
		}
		if t0&7 != 0 {
			goto l598
		}
	l599:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l597
		}
		t0 = t3
		if t0&7 == 0 {
			goto l599
		}
	l598:
	l597:
		if t0&7 == 5 {
			goto l601
		}
		if t0&7 != 4 {
			goto l570
		}
		if int64(t0) > 72057594037927936 {
			goto l570
		}
		if int64(t0) < -72057594037927936 {
			goto l570
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l595
	l601:
	l596:
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l595:
		t2 = t3
	l582:
		if t1&7 == 5 {
			goto l603
		}
		if t1&7 != 0 {
			goto l605
		}
	l606:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l604
		}
		t1 = t0
		if t1&7 == 0 {
			goto l606
		}
	l605:
	l604:
		if t1&7 == 5 {
			goto l608
		}
		if t1&7 != 4 {
			goto l570
		}
		if int64(t1) > 72057594037927936 {
			goto l570
		}
		if int64(t1) < -72057594037927936 {
			goto l570
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l602
	l608:
	l603:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l602:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l570
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if int64(t0) < 0 {
			goto l609
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l609:
	l571:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l570:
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
			goto l614
		}
		if t0&7 == 4 {
			goto l615
		}
		if t0&7 != 0 {
			goto l616
		}
	l617:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l612
		}
		t0 = t2
		if t0&7 == 0 {
			goto l617
		}
	l616:
		if t0&7 != 4 {
			goto l612
		}
	l615:
		if t1&7 == 4 {
			goto l619
		}
		if t1&7 != 0 {
			goto l620
		}
	l621:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l612
		}
		t1 = t2
		if t1&7 == 0 {
			goto l621
		}
	l620:
		if t1&7 != 4 {
			goto l612
		}
	l619:
		if t0 == t1 {
			goto l623
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l623:
		goto l613
	l614:
		if t0&7 != 5 {
			goto l625
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l624
	l625:
		if t0&7 != 0 {
			goto l627
		}
	l628:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l626
		}
		t0 = t3
		if t0&7 == 0 {
			goto l628
		}
	l627:
	l626:
		if t1&7 != 0 {
			goto l631
		}
	l632:
		t3 = *(*uint64)(unsafe.Add(start, t1))
		if t3 == t1 {
			goto l630
		}
		t1 = t3
		if t1&7 == 0 {
			goto l632
		}
	l631:
	l630:
		if t0&7 != 4 {
			goto l634
		}
		if t1&7 != 4 {
			goto l635
		}
		if t0 == t1 {
			goto l636
		}
		t3 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t3
		goto dispatch
	l636:
		t3 = pc + 20
		pc = t3
		goto dispatch
	l635:
	l634:
		if t0&7 == 5 {
			goto l638
		}
		if t0&7 != 0 {
			goto l640
		}
	l641:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l639
		}
		t0 = t3
		if t0&7 == 0 {
			goto l641
		}
	l640:
	l639:
		if t0&7 == 5 {
			goto l643
		}
		if t0&7 != 4 {
			goto l612
		}
		if int64(t0) > 72057594037927936 {
			goto l612
		}
		if int64(t0) < -72057594037927936 {
			goto l612
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l637
	l643:
	l638:
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l637:
		t2 = t3
	l624:
		if t1&7 == 5 {
			goto l645
		}
		if t1&7 != 0 {
			goto l647
		}
	l648:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l646
		}
		t1 = t0
		if t1&7 == 0 {
			goto l648
		}
	l647:
	l646:
		if t1&7 == 5 {
			goto l650
		}
		if t1&7 != 4 {
			goto l612
		}
		if int64(t1) > 72057594037927936 {
			goto l612
		}
		if int64(t1) < -72057594037927936 {
			goto l612
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l644
	l650:
	l645:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l644:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l612
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if t0 == 0 {
			goto l651
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l651:
	l613:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l612:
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
			goto l656
		}
		if t0&7 == 4 {
			goto l657
		}
		if t0&7 != 0 {
			goto l658
		}
	l659:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l654
		}
		t0 = t2
		if t0&7 == 0 {
			goto l659
		}
	l658:
		if t0&7 != 4 {
			goto l654
		}
	l657:
		if t1&7 == 4 {
			goto l661
		}
		if t1&7 != 0 {
			goto l662
		}
	l663:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l654
		}
		t1 = t2
		if t1&7 == 0 {
			goto l663
		}
	l662:
		if t1&7 != 4 {
			goto l654
		}
	l661:
		if int64(t0) <= int64(t1) {
			goto l665
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l665:
		goto l655
	l656:
		if t0&7 != 5 {
			goto l667
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l666
	l667:
		if t0&7 != 0 {
			goto l669
		}
	l670:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l668
		}
		t0 = t3
		if t0&7 == 0 {
			goto l670
		}
	l669:
	l668:
		if t1&7 != 0 {
			goto l673
		}
	l674:
		t3 = *(*uint64)(unsafe.Add(start, t1))
		if t3 == t1 {
			goto l672
		}
		t1 = t3
		if t1&7 == 0 {
			goto l674
		}
	l673:
	l672:
		if t0&7 != 4 {
			goto l676
		}
		if t1&7 != 4 {
			goto l677
		}
		if int64(t0) <= int64(t1) {
			goto l678
		}
		t3 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t3
		goto dispatch
	l678:
		t3 = pc + 20
		pc = t3
		goto dispatch
	l677:
	l676:
		if t0&7 == 5 {
			goto l680
		}
		if t0&7 != 0 {
			goto l682
		}
	l683:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l681
		}
		t0 = t3
		if t0&7 == 0 {
			goto l683
		}
	l682:
	l681:
		if t0&7 == 5 {
			goto l685
		}
		if t0&7 != 4 {
			goto l654
		}
		if int64(t0) > 72057594037927936 {
			goto l654
		}
		if int64(t0) < -72057594037927936 {
			goto l654
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l679
	l685:
	l680:
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l679:
		t2 = t3
	l666:
		if t1&7 == 5 {
			goto l687
		}
		if t1&7 != 0 {
			goto l689
		}
	l690:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l688
		}
		t1 = t0
		if t1&7 == 0 {
			goto l690
		}
	l689:
	l688:
		if t1&7 == 5 {
			goto l692
		}
		if t1&7 != 4 {
			goto l654
		}
		if int64(t1) > 72057594037927936 {
			goto l654
		}
		if int64(t1) < -72057594037927936 {
			goto l654
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l686
	l692:
	l687:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l686:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l654
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if int64(t0) <= 0 {
			goto l693
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l693:
	l655:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l654:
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
			goto l698
		}
		if t0&7 == 4 {
			goto l699
		}
		if t0&7 != 0 {
			goto l700
		}
	l701:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l696
		}
		t0 = t2
		if t0&7 == 0 {
			goto l701
		}
	l700:
		if t0&7 != 4 {
			goto l696
		}
	l699:
		if t1&7 == 4 {
			goto l703
		}
		if t1&7 != 0 {
			goto l704
		}
	l705:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l696
		}
		t1 = t2
		if t1&7 == 0 {
			goto l705
		}
	l704:
		if t1&7 != 4 {
			goto l696
		}
	l703:
		if int64(t0) > int64(t1) {
			goto l707
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l707:
		goto l697
	l698:
		if t0&7 != 5 {
			goto l709
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l708
	l709:
		if t0&7 != 0 {
			goto l711
		}
	l712:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l710
		}
		t0 = t3
		if t0&7 == 0 {
			goto l712
		}
	l711:
	l710:
		if t1&7 != 0 {
			goto l715
		}
	l716:
		t3 = *(*uint64)(unsafe.Add(start, t1))
		if t3 == t1 {
			goto l714
		}
		t1 = t3
		if t1&7 == 0 {
			goto l716
		}
	l715:
	l714:
		if t0&7 != 4 {
			goto l718
		}
		if t1&7 != 4 {
			goto l719
		}
		if int64(t0) > int64(t1) {
			goto l720
		}
		t3 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t3
		goto dispatch
	l720:
		t3 = pc + 20
		pc = t3
		goto dispatch
	l719:
	l718:
		if t0&7 == 5 {
			goto l722
		}
		if t0&7 != 0 {
			goto l724
		}
	l725:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l723
		}
		t0 = t3
		if t0&7 == 0 {
			goto l725
		}
	l724:
	l723:
		if t0&7 == 5 {
			goto l727
		}
		if t0&7 != 4 {
			goto l696
		}
		if int64(t0) > 72057594037927936 {
			goto l696
		}
		if int64(t0) < -72057594037927936 {
			goto l696
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l721
	l727:
	l722:
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l721:
		t2 = t3
	l708:
		if t1&7 == 5 {
			goto l729
		}
		if t1&7 != 0 {
			goto l731
		}
	l732:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l730
		}
		t1 = t0
		if t1&7 == 0 {
			goto l732
		}
	l731:
	l730:
		if t1&7 == 5 {
			goto l734
		}
		if t1&7 != 4 {
			goto l696
		}
		if int64(t1) > 72057594037927936 {
			goto l696
		}
		if int64(t1) < -72057594037927936 {
			goto l696
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l728
	l734:
	l729:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l728:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l696
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if int64(t0) > 0 {
			goto l735
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l735:
	l697:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l696:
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
			goto l740
		}
		if t0&7 == 4 {
			goto l741
		}
		if t0&7 != 0 {
			goto l742
		}
	l743:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l738
		}
		t0 = t2
		if t0&7 == 0 {
			goto l743
		}
	l742:
		if t0&7 != 4 {
			goto l738
		}
	l741:
		if t1&7 == 4 {
			goto l745
		}
		if t1&7 != 0 {
			goto l746
		}
	l747:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l738
		}
		t1 = t2
		if t1&7 == 0 {
			goto l747
		}
	l746:
		if t1&7 != 4 {
			goto l738
		}
	l745:
		if t0 != t1 {
			goto l749
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l749:
		goto l739
	l740:
		if t0&7 != 5 {
			goto l751
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l750
	l751:
		if t0&7 != 0 {
			goto l753
		}
	l754:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l752
		}
		t0 = t3
		if t0&7 == 0 {
			goto l754
		}
	l753:
	l752:
		if t1&7 != 0 {
			goto l757
		}
	l758:
		t3 = *(*uint64)(unsafe.Add(start, t1))
		if t3 == t1 {
			goto l756
		}
		t1 = t3
		if t1&7 == 0 {
			goto l758
		}
	l757:
	l756:
		if t0&7 != 4 {
			goto l760
		}
		if t1&7 != 4 {
			goto l761
		}
		if t0 != t1 {
			goto l762
		}
		t3 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t3
		goto dispatch
	l762:
		t3 = pc + 20
		pc = t3
		goto dispatch
	l761:
	l760:
		if t0&7 == 5 {
			goto l764
		}
		if t0&7 != 0 {
			goto l766
		}
	l767:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l765
		}
		t0 = t3
		if t0&7 == 0 {
			goto l767
		}
	l766:
	l765:
		if t0&7 == 5 {
			goto l769
		}
		if t0&7 != 4 {
			goto l738
		}
		if int64(t0) > 72057594037927936 {
			goto l738
		}
		if int64(t0) < -72057594037927936 {
			goto l738
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l763
	l769:
	l764:
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l763:
		t2 = t3
	l750:
		if t1&7 == 5 {
			goto l771
		}
		if t1&7 != 0 {
			goto l773
		}
	l774:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l772
		}
		t1 = t0
		if t1&7 == 0 {
			goto l774
		}
	l773:
	l772:
		if t1&7 == 5 {
			goto l776
		}
		if t1&7 != 4 {
			goto l738
		}
		if int64(t1) > 72057594037927936 {
			goto l738
		}
		if int64(t1) < -72057594037927936 {
			goto l738
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l770
	l776:
	l771:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l770:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l738
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if t0 != 0 {
			goto l777
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l777:
	l739:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l738:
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
			goto l782
		}
		if t0&7 == 4 {
			goto l783
		}
		if t0&7 != 0 {
			goto l784
		}
	l785:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l780
		}
		t0 = t2
		if t0&7 == 0 {
			goto l785
		}
	l784:
		if t0&7 != 4 {
			goto l780
		}
	l783:
		if t1&7 == 4 {
			goto l787
		}
		if t1&7 != 0 {
			goto l788
		}
	l789:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l780
		}
		t1 = t2
		if t1&7 == 0 {
			goto l789
		}
	l788:
		if t1&7 != 4 {
			goto l780
		}
	l787:
		if int64(t0) >= int64(t1) {
			goto l791
		}
		t2 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t2
		goto dispatch
	l791:
		goto l781
	l782:
		if t0&7 != 5 {
			goto l793
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l792
	l793:
		if t0&7 != 0 {
			goto l795
		}
	l796:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l794
		}
		t0 = t3
		if t0&7 == 0 {
			goto l796
		}
	l795:
	l794:
		if t1&7 != 0 {
			goto l799
		}
	l800:
		t3 = *(*uint64)(unsafe.Add(start, t1))
		if t3 == t1 {
			goto l798
		}
		t1 = t3
		if t1&7 == 0 {
			goto l800
		}
	l799:
	l798:
		if t0&7 != 4 {
			goto l802
		}
		if t1&7 != 4 {
			goto l803
		}
		if int64(t0) >= int64(t1) {
			goto l804
		}
		t3 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t3
		goto dispatch
	l804:
		t3 = pc + 20
		pc = t3
		goto dispatch
	l803:
	l802:
		if t0&7 == 5 {
			goto l806
		}
		if t0&7 != 0 {
			goto l808
		}
	l809:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l807
		}
		t0 = t3
		if t0&7 == 0 {
			goto l809
		}
	l808:
	l807:
		if t0&7 == 5 {
			goto l811
		}
		if t0&7 != 4 {
			goto l780
		}
		if int64(t0) > 72057594037927936 {
			goto l780
		}
		if int64(t0) < -72057594037927936 {
			goto l780
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l805
	l811:
	l806:
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l805:
		t2 = t3
	l792:
		if t1&7 == 5 {
			goto l813
		}
		if t1&7 != 0 {
			goto l815
		}
	l816:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l814
		}
		t1 = t0
		if t1&7 == 0 {
			goto l816
		}
	l815:
	l814:
		if t1&7 == 5 {
			goto l818
		}
		if t1&7 != 4 {
			goto l780
		}
		if int64(t1) > 72057594037927936 {
			goto l780
		}
		if int64(t1) < -72057594037927936 {
			goto l780
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l812
	l818:
	l813:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l812:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l780
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if int64(t0) >= 0 {
			goto l819
		}
		t0 = uint64(*(*int32)(unsafe.Add(code, 12)))
		pc = t0
		goto dispatch
	l819:
	l781:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l780:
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
			goto l823
		}
		if t0&7 != 0 {
			goto l824
		}
	l825:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l822
		}
		t0 = t1
		if t0&7 == 0 {
			goto l825
		}
	l824:
		if t0&7 != 4 {
			goto l822
		}
	l823:
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 12
		pc = t0
		goto dispatch
	l822:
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
			goto l831
		}
		if t0&7 == 4 {
			goto l832
		}
		if t0&7 != 0 {
			goto l833
		}
	l834:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l829
		}
		t0 = t2
		if t0&7 == 0 {
			goto l834
		}
	l833:
		if t0&7 != 4 {
			goto l829
		}
	l832:
		if t1&7 == 4 {
			goto l836
		}
		if t1&7 != 0 {
			goto l837
		}
	l838:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l829
		}
		t1 = t2
		if t1&7 == 0 {
			goto l838
		}
	l837:
		if t1&7 != 4 {
			goto l829
		}
	l836:
		t2 = t1 - 4
		if int64((t0^(t0+t2))&(t2^(t0+t2))) < 0 {
			goto l829
		}
		t2 = t0 + t2
		t3 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t3)) = t2
		goto l830
	l831:
		if t0&7 != 5 {
			goto l841
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l840
	l841:
		if t0&7 != 0 {
			goto l843
		}
	l844:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l842
		}
		t0 = t3
		if t0&7 == 0 {
			goto l844
		}
	l843:
	l842:
		if t1&7 != 0 {
			goto l847
		}
	l848:
		t3 = *(*uint64)(unsafe.Add(start, t1))
		if t3 == t1 {
			goto l846
		}
		t1 = t3
		if t1&7 == 0 {
			goto l848
		}
	l847:
	l846:
		if t0&7 != 4 {
			goto l850
		}
		if t1&7 != 4 {
			goto l851
		}
		t3 = t1 - 4
		if int64((t0^(t0+t3))&(t3^(t0+t3))) < 0 {
			goto l829
		}
		t3 = t0 + t3
		t4 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t4)) = t3
		t3 = pc + 20
		pc = t3
		goto dispatch
	l851:
	l850:
		if t0&7 == 5 {
			goto l853
		}
		if t0&7 != 0 {
			goto l855
		}
	l856:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l854
		}
		t0 = t3
		if t0&7 == 0 {
			goto l856
		}
	l855:
	l854:
		if t0&7 == 5 {
			goto l858
		}
		if t0&7 != 4 {
			goto l829
		}
		if int64(t0) > 72057594037927936 {
			goto l829
		}
		if int64(t0) < -72057594037927936 {
			goto l829
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l852
	l858:
	l853:
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l852:
		t2 = t3
	l840:
		if t1&7 == 5 {
			goto l860
		}
		if t1&7 != 0 {
			goto l862
		}
	l863:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l861
		}
		t1 = t0
		if t1&7 == 0 {
			goto l863
		}
	l862:
	l861:
		if t1&7 == 5 {
			goto l865
		}
		if t1&7 != 4 {
			goto l829
		}
		if int64(t1) > 72057594037927936 {
			goto l829
		}
		if int64(t1) < -72057594037927936 {
			goto l829
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l859
	l865:
	l860:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l859:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) + math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l829
		}
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t0
		*(*uint64)(unsafe.Add(start, cell118784)) = 2063
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = cell118784 + 5
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 16
	l830:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l829:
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
			goto l870
		}
		if t0&7 == 4 {
			goto l871
		}
		if t0&7 != 0 {
			goto l872
		}
	l873:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l868
		}
		t0 = t2
		if t0&7 == 0 {
			goto l873
		}
	l872:
		if t0&7 != 4 {
			goto l868
		}
	l871:
		if t1&7 == 4 {
			goto l875
		}
		if t1&7 != 0 {
			goto l876
		}
	l877:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l868
		}
		t1 = t2
		if t1&7 == 0 {
			goto l877
		}
	l876:
		if t1&7 != 4 {
			goto l868
		}
	l875:
		t2 = t1 - 4
		if int64((t0^t2)&(t0^(t0-t2))) < 0 {
			goto l868
		}
		t2 = t0 - t2
		t3 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t3)) = t2
		goto l869
	l870:
		if t0&7 != 5 {
			goto l880
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l879
	l880:
		if t0&7 != 0 {
			goto l882
		}
	l883:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l881
		}
		t0 = t3
		if t0&7 == 0 {
			goto l883
		}
	l882:
	l881:
		if t1&7 != 0 {
			goto l886
		}
	l887:
		t3 = *(*uint64)(unsafe.Add(start, t1))
		if t3 == t1 {
			goto l885
		}
		t1 = t3
		if t1&7 == 0 {
			goto l887
		}
	l886:
	l885:
		if t0&7 != 4 {
			goto l889
		}
		if t1&7 != 4 {
			goto l890
		}
		t3 = t1 - 4
		if int64((t0^t3)&(t0^(t0-t3))) < 0 {
			goto l868
		}
		t3 = t0 - t3
		t4 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t4)) = t3
		t3 = pc + 20
		pc = t3
		goto dispatch
	l890:
	l889:
		if t0&7 == 5 {
			goto l892
		}
		if t0&7 != 0 {
			goto l894
		}
	l895:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l893
		}
		t0 = t3
		if t0&7 == 0 {
			goto l895
		}
	l894:
	l893:
		if t0&7 == 5 {
			goto l897
		}
		if t0&7 != 4 {
			goto l868
		}
		if int64(t0) > 72057594037927936 {
			goto l868
		}
		if int64(t0) < -72057594037927936 {
			goto l868
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l891
	l897:
	l892:
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l891:
		t2 = t3
	l879:
		if t1&7 == 5 {
			goto l899
		}
		if t1&7 != 0 {
			goto l901
		}
	l902:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l900
		}
		t1 = t0
		if t1&7 == 0 {
			goto l902
		}
	l901:
	l900:
		if t1&7 == 5 {
			goto l904
		}
		if t1&7 != 4 {
			goto l868
		}
		if int64(t1) > 72057594037927936 {
			goto l868
		}
		if int64(t1) < -72057594037927936 {
			goto l868
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l898
	l904:
	l899:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l898:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l868
		}
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t0
		*(*uint64)(unsafe.Add(start, cell118784)) = 2063
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = cell118784 + 5
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 16
	l869:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l868:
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
			goto l909
		}
		if t0&7 == 4 {
			goto l910
		}
		if t0&7 != 0 {
			goto l911
		}
	l912:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l907
		}
		t0 = t2
		if t0&7 == 0 {
			goto l912
		}
	l911:
		if t0&7 != 4 {
			goto l907
		}
	l910:
		if t1&7 == 4 {
			goto l914
		}
		if t1&7 != 0 {
			goto l915
		}
	l916:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l907
		}
		t1 = t2
		if t1&7 == 0 {
			goto l916
		}
	l915:
		if t1&7 != 4 {
			goto l907
		}
	l914:
		t2 = uint64(int64(t1) >> (3 & 63))
		t3 = t0 - 4
		if math.Abs(float64(int64(t3))*float64(int64(t2))) >= 1<<62 {
			goto l907
		}
		t2 = t3 * t2
		t3 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t2 = t2 + 4
		*(*uint64)(unsafe.Add(start, t3)) = t2
		goto l908
	l909:
		if t0&7 != 5 {
			goto l919
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l918
	l919:
		if t0&7 != 0 {
			goto l921
		}
	l922:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l920
		}
		t0 = t3
		if t0&7 == 0 {
			goto l922
		}
	l921:
	l920:
		if t1&7 != 0 {
			goto l925
		}
	l926:
		t3 = *(*uint64)(unsafe.Add(start, t1))
		if t3 == t1 {
			goto l924
		}
		t1 = t3
		if t1&7 == 0 {
			goto l926
		}
	l925:
	l924:
		if t0&7 != 4 {
			goto l928
		}
		if t1&7 != 4 {
			goto l929
		}
		t3 = uint64(int64(t1) >> (3 & 63))
		t4 = t0 - 4
		if math.Abs(float64(int64(t4))*float64(int64(t3))) >= 1<<62 {
			goto l907
		}
		t3 = t4 * t3
		t4 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t3 = t3 + 4
		*(*uint64)(unsafe.Add(start, t4)) = t3
		t3 = pc + 20
		pc = t3
		goto dispatch
	l929:
	l928:
		if t0&7 == 5 {
			goto l931
		}
		if t0&7 != 0 {
			goto l933
		}
	l934:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l932
		}
		t0 = t3
		if t0&7 == 0 {
			goto l934
		}
	l933:
	l932:
		if t0&7 == 5 {
			goto l936
		}
		if t0&7 != 4 {
			goto l907
		}
		if int64(t0) > 72057594037927936 {
			goto l907
		}
		if int64(t0) < -72057594037927936 {
			goto l907
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l930
	l936:
	l931:
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l930:
		t2 = t3
	l918:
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
			goto l907
		}
		if int64(t1) > 72057594037927936 {
			goto l907
		}
		if int64(t1) < -72057594037927936 {
			goto l907
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l937
	l943:
	l938:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l937:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) * math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l907
		}
		*(*uint64)(unsafe.Add(unsafe.Add(start, cell118784), 8)) = t0
		*(*uint64)(unsafe.Add(start, cell118784)) = 2063
		t0 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t1 = cell118784 + 5
		*(*uint64)(unsafe.Add(start, t0)) = t1
		cell118784 = cell118784 + 16
	l908:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l907:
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
			goto l948
		}
		if t0&7 == 4 {
			goto l949
		}
		if t0&7 != 0 {
			goto l950
		}
	l951:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l946
		}
		t0 = t2
		if t0&7 == 0 {
			goto l951
		}
	l950:
		if t0&7 != 4 {
			goto l946
		}
	l949:
		if t1&7 == 4 {
			goto l953
		}
		if t1&7 != 0 {
			goto l954
		}
	l955:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l946
		}
		t1 = t2
		if t1&7 == 0 {
			goto l955
		}
	l954:
		if t1&7 != 4 {
			goto l946
		}
	l953:
		goto l946
	l948:
		if t0&7 != 5 {
			goto l958
		}
		t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
		goto l957
	l958:
		if t0&7 != 0 {
			goto l960
		}
	l961:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l959
		}
		t0 = t3
		if t0&7 == 0 {
			goto l961
		}
	l960:
	l959:
		if t1&7 != 0 {
			goto l964
		}
	l965:
		t3 = *(*uint64)(unsafe.Add(start, t1))
		if t3 == t1 {
			goto l963
		}
		t1 = t3
		if t1&7 == 0 {
			goto l965
		}
	l964:
	l963:
		if t0&7 != 4 {
			goto l967
		}
		if t1&7 == 4 {
			goto l946
		}
	l967:
		if t0&7 == 5 {
			goto l970
		}
		if t0&7 != 0 {
			goto l972
		}
	l973:
		t3 = *(*uint64)(unsafe.Add(start, t0))
		if t3 == t0 {
			goto l971
		}
		t0 = t3
		if t0&7 == 0 {
			goto l973
		}
	l972:
	l971:
		if t0&7 == 5 {
			goto l975
		}
		if t0&7 != 4 {
			goto l946
		}
		if int64(t0) > 72057594037927936 {
			goto l946
		}
		if int64(t0) < -72057594037927936 {
			goto l946
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l969
	l975:
	l970:
		t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	l969:
		t2 = t3
	l957:
		if t1&7 == 5 {
			goto l977
		}
		if t1&7 != 0 {
			goto l979
		}
	l980:
		t0 = *(*uint64)(unsafe.Add(start, t1))
		if t0 == t1 {
			goto l978
		}
		t1 = t0
		if t1&7 == 0 {
			goto l980
		}
	l979:
	l978:
		if t1&7 == 5 {
			goto l982
		}
		if t1&7 != 4 {
			goto l946
		}
		if int64(t1) > 72057594037927936 {
			goto l946
		}
		if int64(t1) < -72057594037927936 {
			goto l946
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l976
	l982:
	l977:
		t0 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	l976:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) / math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l946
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
	l946:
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
			goto l986
		}
		if t0&7 != 0 {
			goto l987
		}
	l988:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l985
		}
		t0 = t2
		if t0&7 == 0 {
			goto l988
		}
	l987:
		if t0&7 != 4 {
			goto l985
		}
	l986:
		if t1&7 == 4 {
			goto l990
		}
		if t1&7 != 0 {
			goto l991
		}
	l992:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l985
		}
		t1 = t2
		if t1&7 == 0 {
			goto l992
		}
	l991:
		if t1&7 != 4 {
			goto l985
		}
	l990:
		t0 = uint64(int64(t0) >> (3 & 63))
		if int64(t1) < 12 {
			goto l985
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
	l985:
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
			goto l997
		}
		if t0&7 != 0 {
			goto l998
		}
	l999:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l996
		}
		t0 = t2
		if t0&7 == 0 {
			goto l999
		}
	l998:
		if t0&7 != 4 {
			goto l996
		}
	l997:
		if t1&7 == 4 {
			goto l1001
		}
		if t1&7 != 0 {
			goto l1002
		}
	l1003:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l996
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1003
		}
	l1002:
		if t1&7 != 4 {
			goto l996
		}
	l1001:
		t0 = uint64(int64(t0) >> (3 & 63))
		if int64(t1) < 12 {
			goto l996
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
	l996:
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
			goto l1008
		}
		if t0&7 != 0 {
			goto l1009
		}
	l1010:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1007
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1010
		}
	l1009:
		if t0&7 != 4 {
			goto l1007
		}
	l1008:
		if t1&7 == 4 {
			goto l1012
		}
		if t1&7 != 0 {
			goto l1013
		}
	l1014:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1007
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1014
		}
	l1013:
		if t1&7 != 4 {
			goto l1007
		}
	l1012:
		if int64(t1) < 12 {
			goto l1007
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
	l1007:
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
			goto l1019
		}
		if t0&7 != 0 {
			goto l1020
		}
	l1021:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1018
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1021
		}
	l1020:
		if t0&7 != 4 {
			goto l1018
		}
	l1019:
		if t1&7 == 4 {
			goto l1023
		}
		if t1&7 != 0 {
			goto l1024
		}
	l1025:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1018
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1025
		}
	l1024:
		if t1&7 != 4 {
			goto l1018
		}
	l1023:
		t0 = t0 & t1
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1018:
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
			goto l1030
		}
		if t0&7 != 0 {
			goto l1031
		}
	l1032:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1029
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1032
		}
	l1031:
		if t0&7 != 4 {
			goto l1029
		}
	l1030:
		if t1&7 == 4 {
			goto l1034
		}
		if t1&7 != 0 {
			goto l1035
		}
	l1036:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1029
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1036
		}
	l1035:
		if t1&7 != 4 {
			goto l1029
		}
	l1034:
		t0 = t0 | t1
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1029:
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
			goto l1041
		}
		if t0&7 != 0 {
			goto l1042
		}
	l1043:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1040
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1043
		}
	l1042:
		if t0&7 != 4 {
			goto l1040
		}
	l1041:
		if t1&7 == 4 {
			goto l1045
		}
		if t1&7 != 0 {
			goto l1046
		}
	l1047:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1040
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1047
		}
	l1046:
		if t1&7 != 4 {
			goto l1040
		}
	l1045:
		t0 = t0 ^ t1
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = t0 + 4
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1040:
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
			goto l1052
		}
		if t0&7 != 0 {
			goto l1053
		}
	l1054:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1051
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1054
		}
	l1053:
		if t0&7 != 4 {
			goto l1051
		}
	l1052:
		if t1&7 == 4 {
			goto l1056
		}
		if t1&7 != 0 {
			goto l1057
		}
	l1058:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1051
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1058
		}
	l1057:
		if t1&7 != 4 {
			goto l1051
		}
	l1056:
		if int64(t1) < 4 {
			goto l1051
		}
		if int64(t1) > 484 {
			goto l1051
		}
		t1 = uint64(int64(t1) >> (3 & 63))
		t1 = uint64(1) << (t1 & 63)
		t0 = t0 - 4
		if math.Abs(float64(int64(t0))*float64(int64(t1))) >= 1<<62 {
			goto l1051
		}
		t0 = t0 * t1
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		t0 = t0 + 4
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1051:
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
			goto l1063
		}
		if t0&7 != 0 {
			goto l1064
		}
	l1065:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1062
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1065
		}
	l1064:
		if t0&7 != 4 {
			goto l1062
		}
	l1063:
		if t1&7 == 4 {
			goto l1067
		}
		if t1&7 != 0 {
			goto l1068
		}
	l1069:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1062
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1069
		}
	l1068:
		if t1&7 != 4 {
			goto l1062
		}
	l1067:
		t0 = uint64(int64(t0) >> (3 & 63))
		if int64(t1) < 4 {
			goto l1062
		}
		if int64(t1) > 484 {
			goto l1062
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
	l1062:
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
			goto l1074
		}
		if t0&7 != 0 {
			goto l1075
		}
	l1076:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1073
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1076
		}
	l1075:
		if t0&7 != 4 {
			goto l1073
		}
	l1074:
		if t1&7 == 4 {
			goto l1078
		}
		if t1&7 != 0 {
			goto l1079
		}
	l1080:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1073
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1080
		}
	l1079:
		if t1&7 != 4 {
			goto l1073
		}
	l1078:
		t0 = uint64(min(int64(t0), int64(t1)))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1073:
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
			goto l1085
		}
		if t0&7 != 0 {
			goto l1086
		}
	l1087:
		t2 = *(*uint64)(unsafe.Add(start, t0))
		if t2 == t0 {
			goto l1084
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1087
		}
	l1086:
		if t0&7 != 4 {
			goto l1084
		}
	l1085:
		if t1&7 == 4 {
			goto l1089
		}
		if t1&7 != 0 {
			goto l1090
		}
	l1091:
		t2 = *(*uint64)(unsafe.Add(start, t1))
		if t2 == t1 {
			goto l1084
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1091
		}
	l1090:
		if t1&7 != 4 {
			goto l1084
		}
	l1089:
		t0 = uint64(max(int64(t0), int64(t1)))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1084:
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
			goto l1096
		}
		if t0&7 != 0 {
			goto l1097
		}
	l1098:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l1095
		}
		t0 = t1
		if t0&7 == 0 {
			goto l1098
		}
	l1097:
		if t0&7 != 4 {
			goto l1095
		}
	l1096:
		t1 = t0 - 4
		if int64((4^t1)&(4^(4-t1))) < 0 {
			goto l1095
		}
		t1 = 4 - t1
		t0 = uint64(max(int64(t0), int64(t1)))
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 12
		pc = t0
		goto dispatch
	l1095:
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
			goto l1103
		}
		if t0&7 != 0 {
			goto l1104
		}
	l1105:
		t1 = *(*uint64)(unsafe.Add(start, t0))
		if t1 == t0 {
			goto l1102
		}
		t0 = t1
		if t0&7 == 0 {
			goto l1105
		}
	l1104:
		if t0&7 != 4 {
			goto l1102
		}
	l1103:
		t0 = t0 - 4
		if int64((4^t0)&(4^(4-t0))) < 0 {
			goto l1102
		}
		t0 = 4 - t0
		t1 = uint64(*(*int32)(unsafe.Add(code, 4)))
		*(*uint64)(unsafe.Add(start, t1)) = t0
		t0 = pc + 12
		pc = t0
		goto dispatch
	l1102:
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
		goto l1110
	}
	if t1&7 != 1 {
		goto l1110
	}
	t2 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
	t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
	if t2 != t3 {
		goto l1108
	}
	t3 = t0
	t4 = t1
	t2 = uint64(int64(t2) >> (5 & 63))
	t2 = t2 & 134217727
	t2 = uint64(min(int64(t2), 8))
	t2 = uint64(t2) << (3 & 63)
	t2 = t3 + t2
l1111:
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
		goto l1108
	}
	if int64(t3) < int64(t2) {
		goto l1111
	}
l1110:
	t2 = 0
	t3 = 0
	t4 = 0
	t5 = uint64(max(int64(*(*uint64)(unsafe.Add(start, 118896))), int64(*(*uint64)(unsafe.Add(start, 118904)))))
	t6 = 32768
	*(*uint64)(unsafe.Add(start, t5)) = 0
l1112:
	if t0&7 != 0 {
		goto l1116
	}
l1117:
	t7 = *(*uint64)(unsafe.Add(start, t0))
	if t7 == t0 {
		goto l1114
	}
	t0 = t7
	if t0&7 == 0 {
		goto l1117
	}
l1116:
	if t1&7 != 0 {
		goto l1119
	}
l1120:
	t7 = *(*uint64)(unsafe.Add(start, t1))
	if t7 != t1 {
		goto l1121
	}
	t8 = t0
	t0 = t1
	t1 = t8
	goto l1115
l1121:
	t1 = t7
	if t1&7 == 0 {
		goto l1120
	}
l1119:
	if t0 == t1 {
		goto l1113
	}
	if t0&7 != 1 {
		goto l1122
	}
	if t1&7 != 1 {
		goto l1108
	}
	t7 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
	t8 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
	if t7 != t8 {
		goto l1108
	}
	t7 = uint64(int64(t7) >> (5 & 63))
	t7 = t7 & 134217727
	t7 = uint64(t7) << (3 & 63)
	if int64(t2) >= int64(t4) {
		goto l1123
	}
	t5 = t5 + 24
	*(*uint64)(unsafe.Add(start, t5)) = t2
	*(*uint64)(unsafe.Add(unsafe.Add(start, t5), 8)) = t3
	*(*uint64)(unsafe.Add(unsafe.Add(start, t5), 16)) = t4
l1123:
	t2 = t0 + 7
	t3 = t1 + 7
	t4 = t2 + t7
	t6 = t6 - t7
	if int64(t6) < 0 {
		goto l1109
	}
	goto l1113
l1122:
	if t0&7 != 2 {
		goto l1124
	}
	if t1&7 != 2 {
		goto l1108
	}
	if int64(t2) >= int64(t4) {
		goto l1125
	}
	t5 = t5 + 24
	*(*uint64)(unsafe.Add(start, t5)) = t2
	*(*uint64)(unsafe.Add(unsafe.Add(start, t5), 8)) = t3
	*(*uint64)(unsafe.Add(unsafe.Add(start, t5), 16)) = t4
l1125:
	t2 = t0 - 2
	t3 = t1 - 2
	t4 = t2 + 16
	t6 = t6 - 16
	if int64(t6) < 0 {
		goto l1109
	}
	goto l1113
l1124:
	t7 = t0 & 7
	if uint64(24)>>(t7&63)&1 != 0 {
		goto l1108
	}
	t7 = t0 - t1
	if t7&7 != 0 {
		goto l1108
	}
	if t0&7 != 5 {
		goto l1109
	}
	t7 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	t8 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	if t7 != t8 {
		goto l1108
	}
	goto l1113
l1114:
	if t1&7 != 0 {
		goto l1126
	}
l1127:
	t7 = *(*uint64)(unsafe.Add(start, t1))
	if t7 != t1 {
		goto l1128
	}
	if t0 == t1 {
		goto l1113
	}
	t8 = uint64(max(int64(t0), int64(t1)))
	t1 = uint64(min(int64(t0), int64(t1)))
	t0 = t8
	goto l1115
l1128:
	t1 = t7
	if t1&7 == 0 {
		goto l1127
	}
l1126:
l1115:
	*(*uint64)(unsafe.Add(start, t0)) = t1
	if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
		goto l1129
	}
	t7 = *(*uint64)(unsafe.Add(start, 118792))
	*(*uint64)(unsafe.Add(start, t7)) = t0
	if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
		goto l1130
	}
	*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t7)))
	t8 = ^uint64(1099511627775)
	*(*uint64)(unsafe.Add(start, 118816)) = *(*uint64)(unsafe.Add(start, 118816)) | t8
l1130:
	*(*uint64)(unsafe.Add(start, 118792)) = t7 + 8
l1129:
l1113:
	if t2 != t4 {
		goto l1131
	}
	t2 = *(*uint64)(unsafe.Add(start, t5))
	if t2 != 0 {
		goto l1132
	}
	*(*uint64)(unsafe.Add(start, 118880)) = 1
	return
l1132:
	t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), 8))
	t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), 16))
	t5 = t5 - 24
l1131:
	t0 = *(*uint64)(unsafe.Add(start, t2))
	t1 = *(*uint64)(unsafe.Add(start, t3))
	t2 = t2 + 8
	t3 = t3 + 8
	goto l1112
l1108:
	*(*uint64)(unsafe.Add(start, 118880)) = 0
	return
l1109:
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
l1137:
	if t0&7 != 0 {
		goto l1141
	}
l1142:
	t7 = *(*uint64)(unsafe.Add(start, t0))
	if t7 == t0 {
		goto l1139
	}
	t0 = t7
	if t0&7 == 0 {
		goto l1142
	}
l1141:
	if t1&7 != 0 {
		goto l1144
	}
l1145:
	t7 = *(*uint64)(unsafe.Add(start, t1))
	if t7 != t1 {
		goto l1146
	}
	t8 = t0
	t0 = t1
	t1 = t8
	goto l1140
l1146:
	t1 = t7
	if t1&7 == 0 {
		goto l1145
	}
l1144:
	if t0 == t1 {
		goto l1138
	}
	if t0&7 != 1 {
		goto l1147
	}
	if t1&7 != 1 {
		goto l1135
	}
	t7 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), -1))
	t8 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), -1))
	if t7 != t8 {
		goto l1135
	}
	t7 = uint64(int64(t7) >> (5 & 63))
	t7 = t7 & 134217727
	t7 = uint64(t7) << (3 & 63)
	if int64(t2) >= int64(t4) {
		goto l1148
	}
	t5 = t5 + 24
	*(*uint64)(unsafe.Add(start, t5)) = t2
	*(*uint64)(unsafe.Add(unsafe.Add(start, t5), 8)) = t3
	*(*uint64)(unsafe.Add(unsafe.Add(start, t5), 16)) = t4
l1148:
	t2 = t0 + 7
	t3 = t1 + 7
	t4 = t2 + t7
	t6 = t6 - t7
	if int64(t6) < 0 {
		goto l1136
	}
	goto l1138
l1147:
	if t0&7 != 2 {
		goto l1149
	}
	if t1&7 != 2 {
		goto l1135
	}
	if int64(t2) >= int64(t4) {
		goto l1150
	}
	t5 = t5 + 24
	*(*uint64)(unsafe.Add(start, t5)) = t2
	*(*uint64)(unsafe.Add(unsafe.Add(start, t5), 8)) = t3
	*(*uint64)(unsafe.Add(unsafe.Add(start, t5), 16)) = t4
l1150:
	t2 = t0 - 2
	t3 = t1 - 2
	t4 = t2 + 16
	t6 = t6 - 16
	if int64(t6) < 0 {
		goto l1136
	}
	goto l1138
l1149:
	t7 = t0 & 7
	if uint64(24)>>(t7&63)&1 != 0 {
		goto l1135
	}
	t7 = t0 - t1
	if t7&7 != 0 {
		goto l1135
	}
	if t0&7 != 5 {
		goto l1136
	}
	t7 = *(*uint64)(unsafe.Add(unsafe.Add(start, t0), 3))
	t8 = *(*uint64)(unsafe.Add(unsafe.Add(start, t1), 3))
	if t7 != t8 {
		goto l1135
	}
	goto l1138
l1139:
	if t1&7 != 0 {
		goto l1151
	}
l1152:
	t7 = *(*uint64)(unsafe.Add(start, t1))
	if t7 != t1 {
		goto l1153
	}
	if t0 == t1 {
		goto l1138
	}
	t8 = uint64(max(int64(t0), int64(t1)))
	t1 = uint64(min(int64(t0), int64(t1)))
	t0 = t8
	goto l1140
l1153:
	t1 = t7
	if t1&7 == 0 {
		goto l1152
	}
l1151:
l1140:
	t7 = t1 & 7
	if uint64(6)>>(t7&63)&1 == 0 {
		goto l1154
	}
	t7 = t1
	t8 = t5 + 24
	*(*uint64)(unsafe.Add(start, t8)) = 0
l1155:
	if t7&7 != 0 {
		goto l1157
	}
l1158:
	t9 = *(*uint64)(unsafe.Add(start, t7))
	if t9 == t7 {
		goto l1156
	}
	t7 = t9
	if t7&7 == 0 {
		goto l1158
	}
l1157:
l1156:
	if t7 == t0 {
		goto l1135
	}
	if t7&7 != 1 {
		goto l1160
	}
	t9 = *(*uint64)(unsafe.Add(unsafe.Add(start, t7), -1))
	t9 = uint64(int64(t9) >> (5 & 63))
	t9 = t9 & 134217727
	t10 = uint64(t9) << (3 & 63)
	t6 = t6 - t10
	if int64(t6) < 0 {
		goto l1136
	}
	t10 = 0
	if int64(t9) <= 0 {
		goto l1161
	}
l1162:
	t11 = uint64(t10) << (3 & 63)
	t11 = t7 + t11
	t8 = t8 + 8
	t11 = *(*uint64)(unsafe.Add(unsafe.Add(start, t11), 7))
	*(*uint64)(unsafe.Add(start, t8)) = t11
	t10 = t10 + 1
	if int64(t10) < int64(t9) {
		goto l1162
	}
l1161:
l1160:
	if t7&7 != 2 {
		goto l1163
	}
	t6 = t6 - 16
	if int64(t6) < 0 {
		goto l1136
	}
	t8 = t8 + 8
	t9 = *(*uint64)(unsafe.Add(unsafe.Add(start, t7), 6))
	*(*uint64)(unsafe.Add(start, t8)) = t9
	t8 = t8 + 8
	t9 = *(*uint64)(unsafe.Add(unsafe.Add(start, t7), -2))
	*(*uint64)(unsafe.Add(start, t8)) = t9
l1163:
	t7 = *(*uint64)(unsafe.Add(start, t8))
	t8 = t8 - 8
	if t7 != 0 {
		goto l1155
	}
l1154:
	*(*uint64)(unsafe.Add(start, t0)) = t1
	if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118800))) {
		goto l1164
	}
	t7 = *(*uint64)(unsafe.Add(start, 118792))
	*(*uint64)(unsafe.Add(start, t7)) = t0
	if int64(t0) >= int64(*(*uint64)(unsafe.Add(start, 118848))) {
		goto l1165
	}
	*(*uint64)(unsafe.Add(start, 118832)) = uint64(min(int64(*(*uint64)(unsafe.Add(start, 118832))), int64(t7)))
	t8 = ^uint64(1099511627775)
	*(*uint64)(unsafe.Add(start, 118816)) = *(*uint64)(unsafe.Add(start, 118816)) | t8
l1165:
	*(*uint64)(unsafe.Add(start, 118792)) = t7 + 8
l1164:
l1138:
	if t2 != t4 {
		goto l1166
	}
	t2 = *(*uint64)(unsafe.Add(start, t5))
	if t2 != 0 {
		goto l1167
	}
	*(*uint64)(unsafe.Add(start, 118880)) = 1
	return
l1167:
	t3 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), 8))
	t4 = *(*uint64)(unsafe.Add(unsafe.Add(start, t5), 16))
	t5 = t5 - 24
l1166:
	t0 = *(*uint64)(unsafe.Add(start, t2))
	t1 = *(*uint64)(unsafe.Add(start, t3))
	t2 = t2 + 8
	t3 = t3 + 8
	goto l1137
l1135:
	*(*uint64)(unsafe.Add(start, 118880)) = 0
	return
l1136:
	*(*uint64)(unsafe.Add(start, 118880)) = 2
	return
}
