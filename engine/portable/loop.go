// Code generated from the definitions in package ops. DO NOT EDIT.

package portable

import "math"

func interpret(mem memory, pc uint64) uint64 {
	var t0, t1, t2, t3, t4, t5, t6, t7, t8 uint64
	cell118784 := mem.get(118784)
	cell118896 := mem.get(118896)
	cell118816 := mem.get(118816)
dispatch:
	switch mem.word(pc) {
	case 0: // call
		t0 = mem.word(pc + 12)
		t1 = 0
		if int64(t0) <= 0 {
			goto l3
		}
	l4:
		t2 = uint64(t1) << (1 & 63)
		t3 = uint64(t2) << (2 & 63)
		t3 = pc + t3
		t3 = mem.word(t3 + 16)
		t2 = uint64(t2) << (2 & 63)
		t2 = pc + t2
		t2 = mem.word(t2 + 20)
		t4 = uint64(int64(t2) >> (63 & 63))
		t4 = cell118896 & t4
		t2 = t2 + t4
		t2 = mem.get(t2)
		mem.set(t3, t2)
		t1 = t1 + 1
		if int64(t1) < int64(t0) {
			goto l4
		}
	l3:
		t0 = mem.word(pc + 12)
		t0 = uint64(t0) << (3 & 63)
		t0 = pc + t0
		mem.set(118888, t0+16)
		t0 = mem.word(pc + 4)
		t1 = mem.word(pc + 8)
		t2 = mem.word(t0)
		mem.set(118912, mem.get(118904))
		mem.set(118920, pc)
		cell118816 = cell118816 - t1
		if int64(cell118816) >= 0 {
			goto l5
		}
		mem.set(118920, pc)
		mem.set(118840, t0)
		pc = 131076
		goto exit
	l5:
		pc = t2
		goto dispatch
	case 1: // execute
		t0 = mem.word(pc + 12)
		t1 = 0
		if int64(t0) <= 0 {
			goto l8
		}
	l9:
		t2 = uint64(t1) << (1 & 63)
		t3 = uint64(t2) << (2 & 63)
		t3 = pc + t3
		t3 = mem.word(t3 + 16)
		t2 = uint64(t2) << (2 & 63)
		t2 = pc + t2
		t2 = mem.word(t2 + 20)
		t4 = uint64(int64(t2) >> (63 & 63))
		t4 = cell118896 & t4
		t2 = t2 + t4
		t2 = mem.get(t2)
		mem.set(t3, t2)
		t1 = t1 + 1
		if int64(t1) < int64(t0) {
			goto l9
		}
	l8:
		t0 = mem.word(pc + 4)
		t1 = mem.word(pc + 8)
		t2 = mem.word(t0)
		mem.set(118912, mem.get(118904))
		mem.set(118920, pc)
		cell118816 = cell118816 - t1
		if int64(cell118816) >= 0 {
			goto l10
		}
		mem.set(118920, pc)
		mem.set(118840, t0)
		pc = 131076
		goto exit
	l10:
		pc = t2
		goto dispatch
	case 2: // execute_framed
		t0 = mem.word(pc + 12)
		t1 = 0
		if int64(t0) <= 0 {
			goto l13
		}
	l14:
		t2 = uint64(t1) << (1 & 63)
		t3 = uint64(t2) << (2 & 63)
		t3 = pc + t3
		t3 = mem.word(t3 + 16)
		t2 = uint64(t2) << (2 & 63)
		t2 = pc + t2
		t2 = mem.word(t2 + 20)
		t4 = uint64(int64(t2) >> (63 & 63))
		t4 = cell118896 & t4
		t2 = t2 + t4
		t2 = mem.get(t2)
		mem.set(t3, t2)
		t1 = t1 + 1
		if int64(t1) < int64(t0) {
			goto l14
		}
	l13:
		mem.set(118888, mem.get(cell118896-8))
		cell118896 = mem.get(cell118896 - 16)
		t0 = mem.word(pc + 4)
		t1 = mem.word(pc + 8)
		t2 = mem.word(t0)
		mem.set(118912, mem.get(118904))
		mem.set(118920, pc)
		cell118816 = cell118816 - t1
		if int64(cell118816) >= 0 {
			goto l15
		}
		mem.set(118920, pc)
		mem.set(118840, t0)
		pc = 131076
		goto exit
	l15:
		pc = t2
		goto dispatch
	case 3: // enter
		t0 = mem.get(118840)
		t1 = mem.word(t0)
		mem.set(118912, mem.get(118904))
		cell118816 = cell118816 - 1
		if int64(cell118816) >= 0 {
			goto l18
		}
		mem.set(118840, t0)
		pc = 131076
		goto exit
	l18:
		pc = t1
		goto dispatch
	case 4: // proceed
		t0 = mem.word(pc + 4)
		cell118816 = cell118816 - t0
		if int64(cell118816) >= 0 {
			goto l21
		}
		pc = 131080
		goto exit
	l21:
		pc = mem.get(118888)
		goto dispatch
	case 5: // proceed_framed
		mem.set(118888, mem.get(cell118896-8))
		cell118896 = mem.get(cell118896 - 16)
		t0 = mem.word(pc + 4)
		cell118816 = cell118816 - t0
		if int64(cell118816) >= 0 {
			goto l24
		}
		pc = 131080
		goto exit
	l24:
		pc = mem.get(118888)
		goto dispatch
	case 6: // allocate
		t0 = uint64(max(int64(cell118896), int64(mem.get(118904))))
		t1 = mem.word(pc + 4)
		t0 = t0 + t1
		mem.set(t0-8, mem.get(118888))
		mem.set(t0-16, cell118896)
		cell118896 = t0
		mem.set(118888, pc)
		t0 = mem.word(pc + 8)
		t1 = 0
		if int64(t0) <= 0 {
			goto l27
		}
	l28:
		t2 = uint64(t1) << (1 & 63)
		t3 = uint64(t2) << (2 & 63)
		t3 = pc + t3
		t3 = mem.word(t3 + 12)
		t3 = cell118896 + t3
		t2 = uint64(t2) << (2 & 63)
		t2 = pc + t2
		t2 = mem.word(t2 + 16)
		t2 = mem.get(t2)
		mem.set(t3, t2)
		t1 = t1 + 1
		if int64(t1) < int64(t0) {
			goto l28
		}
	l27:
		t0 = mem.word(pc + 8)
		t0 = uint64(t0) << (3 & 63)
		t0 = pc + t0
		t0 = t0 + 12
		pc = t0
		goto dispatch
	case 7: // save
		t0 = mem.word(pc + 4)
		t0 = cell118896 + t0
		t1 = mem.word(pc + 8)
		t1 = mem.get(t1)
		mem.set(t0, t1)
		t0 = pc + 12
		pc = t0
		goto dispatch
	case 8: // jump
		t0 = mem.word(pc + 4)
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
		t0 = mem.word(pc + 8)
		t1 = mem.get(0)
		t3 = 0
		if t1&7 != 0 {
			goto l39
		}
	l40:
		t2 = mem.get(t1)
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
		t2 = mem.get(t1 - 1)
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
		t3 = mem.get(t1 + 7)
		t1 = mem.get(t1 + 15)
		if t3&7 == 3 {
			goto l45
		}
		if t3&7 != 0 {
			goto l46
		}
	l47:
		t4 = mem.get(t3)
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
		t4 = mem.get(t1)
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
		t2 = mem.get(t1 - 1)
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
		t4 = mem.word(pc + 12)
		t5 = uint64(int64(t2) >> (32 & 63))
		t5 = t5 + t2
		t5 = t5 + t4
		t5 = t5 & 255
		t5 = t5 * 32
		t6 = mem.get(t5 + 122880)
		if t6 != t2 {
			goto l37
		}
		t2 = mem.get(t5 + 122888)
		if t2 != t4 {
			goto l37
		}
		t2 = mem.get(t5 + 122896)
		if t2 != t3 {
			goto l37
		}
		t2 = mem.get(t5 + 122904)
		t3 = mem.word(t2 + 16)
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
		t6 = mem.get(t5 + 8)
		mem.set(t5, t6)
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
		mem.set(0, mem.get(t1+7))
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
		t6 = mem.get(t5 + 8)
		mem.set(t5+16, t6)
		t4 = t4 + 1
		t5 = t0 - 1
		if int64(t4) < int64(t5) {
			goto l62
		}
	l61:
		mem.set(0, mem.get(t1+7))
		mem.set(8, mem.get(t1+15))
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
		t6 = mem.get(t5 + 8)
		mem.set(t5+24, t6)
		t4 = t4 + 1
		t5 = t0 - 1
		if int64(t4) < int64(t5) {
			goto l65
		}
	l64:
		mem.set(0, mem.get(t1+7))
		mem.set(8, mem.get(t1+15))
		mem.set(16, mem.get(t1+23))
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
		t6 = mem.get(t5 + 8)
		mem.set(t5+32, t6)
		t4 = t4 + 1
		t5 = t0 - 1
		if int64(t4) < int64(t5) {
			goto l68
		}
	l67:
		mem.set(0, mem.get(t1+7))
		mem.set(8, mem.get(t1+15))
		mem.set(16, mem.get(t1+23))
		mem.set(24, mem.get(t1+31))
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
		t5 = mem.get(t4 + 8)
		mem.set(t4+40, t5)
		t3 = t3 + 1
		t4 = t0 - 1
		if int64(t3) < int64(t4) {
			goto l71
		}
	l70:
		mem.set(0, mem.get(t1+7))
		mem.set(8, mem.get(t1+15))
		mem.set(16, mem.get(t1+23))
		mem.set(24, mem.get(t1+31))
		mem.set(32, mem.get(t1+39))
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
		t5 = mem.get(t4 + 8)
		mem.set(t4+48, t5)
		t3 = t3 + 1
		t4 = t0 - 1
		if int64(t3) < int64(t4) {
			goto l73
		}
	l72:
		mem.set(0, mem.get(t1+7))
		mem.set(8, mem.get(t1+15))
		mem.set(16, mem.get(t1+23))
		mem.set(24, mem.get(t1+31))
		mem.set(32, mem.get(t1+39))
		mem.set(40, mem.get(t1+47))
	l55:
		t0 = mem.word(t2)
		mem.set(118912, mem.get(118904))
		cell118816 = cell118816 - 1
		if int64(cell118816) >= 0 {
			goto l74
		}
		mem.set(118840, t2)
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
		t0 = mem.get(0)
		t2 = 0
		if t0&7 != 0 {
			goto l79
		}
	l80:
		t1 = mem.get(t0)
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
		t1 = mem.get(t0 - 1)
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
		t2 = mem.get(t0 + 7)
		t0 = mem.get(t0 + 15)
		if t2&7 == 3 {
			goto l85
		}
		if t2&7 != 0 {
			goto l86
		}
	l87:
		t3 = mem.get(t2)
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
		t3 = mem.get(t0)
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
		t1 = mem.get(t0 - 1)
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
		t3 = mem.word(pc + 12)
		t4 = uint64(int64(t1) >> (32 & 63))
		t4 = t4 + t1
		t4 = t4 + t3
		t4 = t4 & 255
		t4 = t4 * 32
		t5 = mem.get(t4 + 122880)
		if t5 != t1 {
			goto l77
		}
		t1 = mem.get(t4 + 122888)
		if t1 != t3 {
			goto l77
		}
		t1 = mem.get(t4 + 122896)
		if t1 != t2 {
			goto l77
		}
		t1 = mem.get(t4 + 122904)
		t2 = mem.word(pc + 12)
		t2 = uint64(t2) << (32 & 63)
		mem.set(24, t2+3)
		t2 = uint64(max(int64(cell118896), int64(mem.get(118904))))
		mem.set(t2, mem.get(0))
		mem.set(t2+8, mem.get(8))
		mem.set(t2+16, mem.get(16))
		mem.set(t2+24, mem.get(24))
		mem.set(t2+32, 32)
		mem.set(t2+40, mem.get(118792))
		mem.set(t2+48, cell118784)
		mem.set(t2+56, mem.get(118888))
		mem.set(t2+64, cell118896)
		mem.set(t2+72, mem.get(118904))
		mem.set(t2+80, 131088)
		mem.set(118904, t2+88)
		mem.set(118800, cell118784)
		mem.set(mem.get(118904)+16, mem.get(118888))
		mem.set(mem.get(118904)+8, cell118896)
		cell118896 = mem.get(118904) + 24
		mem.set(cell118896-24, mem.get(118904))
		mem.set(118888, 131084)
		t2 = mem.word(t1 + 16)
		if t2 == 0 {
			goto l95
		}
		if t2 != 1 {
			goto l97
		}
		mem.set(0, mem.get(t0+7))
		goto l95
	l97:
		if t2 != 2 {
			goto l98
		}
		mem.set(0, mem.get(t0+7))
		mem.set(8, mem.get(t0+15))
		goto l95
	l98:
		if t2 != 3 {
			goto l99
		}
		mem.set(0, mem.get(t0+7))
		mem.set(8, mem.get(t0+15))
		mem.set(16, mem.get(t0+23))
		goto l95
	l99:
		if t2 != 4 {
			goto l100
		}
		mem.set(0, mem.get(t0+7))
		mem.set(8, mem.get(t0+15))
		mem.set(16, mem.get(t0+23))
		mem.set(24, mem.get(t0+31))
		goto l95
	l100:
		if t2 != 5 {
			goto l101
		}
		mem.set(0, mem.get(t0+7))
		mem.set(8, mem.get(t0+15))
		mem.set(16, mem.get(t0+23))
		mem.set(24, mem.get(t0+31))
		mem.set(32, mem.get(t0+39))
		goto l95
	l101:
		mem.set(0, mem.get(t0+7))
		mem.set(8, mem.get(t0+15))
		mem.set(16, mem.get(t0+23))
		mem.set(24, mem.get(t0+31))
		mem.set(32, mem.get(t0+39))
		mem.set(40, mem.get(t0+47))
	l95:
		t0 = mem.word(t1)
		mem.set(118912, mem.get(118904))
		cell118816 = cell118816 - 1
		if int64(cell118816) >= 0 {
			goto l102
		}
		mem.set(118840, t1)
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
		t0 = mem.get(0)
		t1 = mem.get(8)
		t2 = mem.get(16)
		if t0&7 != 0 {
			goto l106
		}
	l107:
		t3 = mem.get(t0)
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
		t4 = mem.get(t2)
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
		t5 = mem.get(t1)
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
		mem.set(cell118784, t5)
		t5 = 0
		if int64(t4) <= 0 {
			goto l117
		}
	l118:
		t6 = uint64(t5) << (3 & 63)
		t6 = cell118784 + t6
		t7 = t6 + 8
		mem.set(t6+8, t7)
		t5 = t5 + 1
		if int64(t5) < int64(t4) {
			goto l118
		}
	l117:
		t5 = cell118784 + 1
		mem.set(t0, t5)
		if int64(t0) >= int64(mem.get(118800)) {
			goto l119
		}
		t5 = mem.get(118792)
		mem.set(t5, t0)
		if int64(t0) >= int64(mem.get(118848)) {
			goto l120
		}
		mem.set(118832, uint64(min(int64(mem.get(118832)), int64(t5))))
		t6 = ^uint64(1099511627775)
		cell118816 = cell118816 | t6
	l120:
		mem.set(118792, t5+8)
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
		pc = mem.get(118888)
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
		t0 = mem.get(t0 - 1)
		t3 = uint64(int64(t0) >> (32 & 63))
		t3 = uint64(t3) << (32 & 63)
		if t1&7 != 0 {
			goto l123
		}
	l124:
		t4 = mem.get(t1)
		if t4 != t1 {
			goto l125
		}
		t5 = t3 + 3
		mem.set(t1, t5)
		if int64(t1) >= int64(mem.get(118800)) {
			goto l126
		}
		t5 = mem.get(118792)
		mem.set(t5, t1)
		if int64(t1) >= int64(mem.get(118848)) {
			goto l127
		}
		mem.set(118832, uint64(min(int64(mem.get(118832)), int64(t5))))
		t6 = ^uint64(1099511627775)
		cell118816 = cell118816 | t6
	l127:
		mem.set(118792, t5+8)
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
		t1 = mem.get(t2)
		if t1 != t2 {
			goto l131
		}
		t3 = t0 + 4
		mem.set(t2, t3)
		if int64(t2) >= int64(mem.get(118800)) {
			goto l132
		}
		t3 = mem.get(118792)
		mem.set(t3, t2)
		if int64(t2) >= int64(mem.get(118848)) {
			goto l133
		}
		mem.set(118832, uint64(min(int64(mem.get(118832)), int64(t3))))
		t4 = ^uint64(1099511627775)
		cell118816 = cell118816 | t4
	l133:
		mem.set(118792, t3+8)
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
		pc = mem.get(118888)
		goto dispatch
	l104:
		t0 = mem.get(mem.get(118904) - 8)
		pc = t0
		goto dispatch
	l105:
		t0 = pc + 1
		pc = t0
		goto exit
	case 13: // univ
		t0 = mem.get(0)
		if t0&7 != 0 {
			goto l139
		}
	l140:
		t1 = mem.get(t0)
		if t1 != t0 {
			goto l141
		}
		t2 = mem.get(8)
		t3 = ^uint64(0)
		if t2&7 == 2 {
			goto l142
		}
		if t2&7 != 0 {
			goto l143
		}
	l144:
		t4 = mem.get(t2)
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
		t5 = mem.get(t2 - 2)
		mem.set(t4, t5)
		t2 = mem.get(t2 + 6)
		if t2&7 != 0 {
			goto l148
		}
	l149:
		t4 = mem.get(t2)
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
		t2 = mem.get(cell118784)
		if t2&7 == 3 {
			goto l151
		}
		if t2&7 != 0 {
			goto l152
		}
	l153:
		t4 = mem.get(t2)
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
		mem.set(cell118784, t2)
		t2 = cell118784 + 1
		mem.set(t0, t2)
		if int64(t0) >= int64(mem.get(118800)) {
			goto l155
		}
		t2 = mem.get(118792)
		mem.set(t2, t0)
		if int64(t0) >= int64(mem.get(118848)) {
			goto l156
		}
		mem.set(118832, uint64(min(int64(mem.get(118832)), int64(t2))))
		t4 = ^uint64(1099511627775)
		cell118816 = cell118816 | t4
	l156:
		mem.set(118792, t2+8)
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
		pc = mem.get(118888)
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
		t1 = mem.get(t0 - 1)
		t1 = uint64(int64(t1) >> (5 & 63))
		t1 = t1 & 134217727
		if int64(t1) > 32 {
			goto l138
		}
		t2 = mem.get(8)
		t3 = cell118784 + 2
		if t2&7 != 0 {
			goto l159
		}
	l160:
		t4 = mem.get(t2)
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
		t4 = mem.get(t0 - 1)
		t4 = uint64(int64(t4) >> (32 & 63))
		t4 = uint64(t4) << (32 & 63)
		t4 = t4 + 3
		mem.set(cell118784, t4)
		t4 = cell118784 + 18
		mem.set(cell118784+8, t4)
		cell118784 = cell118784 + 16
		goto l162
	l163:
		if t2&7 != 2 {
			goto l138
		}
		t4 = mem.get(t2 - 2)
		t2 = mem.get(t2 + 6)
		if t2&7 != 0 {
			goto l165
		}
	l166:
		t5 = mem.get(t2)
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
		t5 = mem.get(t4)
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
		t5 = mem.get(t0 - 1)
		t5 = uint64(int64(t5) >> (32 & 63))
		t5 = uint64(t5) << (32 & 63)
		if t4&7 != 0 {
			goto l173
		}
	l174:
		t6 = mem.get(t4)
		if t6 != t4 {
			goto l175
		}
		t7 = t5 + 3
		mem.set(t4, t7)
		if int64(t4) >= int64(mem.get(118800)) {
			goto l176
		}
		t7 = mem.get(118792)
		mem.set(t7, t4)
		if int64(t4) >= int64(mem.get(118848)) {
			goto l177
		}
		mem.set(118832, uint64(min(int64(mem.get(118832)), int64(t7))))
		t8 = ^uint64(1099511627775)
		cell118816 = cell118816 | t8
	l177:
		mem.set(118792, t7+8)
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
		t5 = mem.get(t5 + 7)
		mem.set(cell118784, t5)
		t5 = cell118784 + 18
		mem.set(cell118784+8, t5)
		cell118784 = cell118784 + 16
		t4 = t4 + 1
		if int64(t4) < int64(t1) {
			goto l179
		}
	l178:
		mem.set(cell118784-8, 3)
		mem.set(t2, t3)
		if int64(t2) >= int64(mem.get(118800)) {
			goto l180
		}
		t0 = mem.get(118792)
		mem.set(t0, t2)
		if int64(t2) >= int64(mem.get(118848)) {
			goto l181
		}
		mem.set(118832, uint64(min(int64(mem.get(118832)), int64(t0))))
		t1 = ^uint64(1099511627775)
		cell118816 = cell118816 | t1
	l181:
		mem.set(118792, t0+8)
	l180:
		if int64(cell118816) >= 0 {
			goto l182
		}
		pc = 131080
		goto exit
	l182:
		pc = mem.get(118888)
		goto dispatch
	l137:
		t0 = mem.get(mem.get(118904) - 8)
		pc = t0
		goto dispatch
	l138:
		t0 = pc + 1
		pc = t0
		goto exit
	case 14: // unify_finite
		mem.set(118864, mem.get(0))
		mem.set(118872, mem.get(8))
		mem.set(119040, pc)
		mem.set(118784, cell118784)
		mem.set(118896, cell118896)
		mem.set(118816, cell118816)
		unifyFiniteRoutine(mem)
		cell118784 = mem.get(118784)
		cell118896 = mem.get(118896)
		cell118816 = mem.get(118816)
		pc = mem.get(119040)
		if mem.get(118880) == 0 {
			goto l185
		}
		if mem.get(118880) != 1 {
			goto l186
		}
		if int64(cell118816) >= 0 {
			goto l188
		}
		pc = 131080
		goto exit
	l188:
		pc = mem.get(118888)
		goto dispatch
	l185:
		t0 = mem.get(mem.get(118904) - 8)
		pc = t0
		goto dispatch
	l186:
		t0 = pc + 1
		pc = t0
		goto exit
	case 15: // catch_exit
		if int64(cell118816) < 0 {
			goto l192
		}
		t0 = mem.get(cell118896 - 24)
		if t0 != mem.get(118904) {
			goto l193
		}
		t0 = mem.get(mem.get(118904) - 16)
		mem.set(118904, t0)
		t0 = mem.get(t0 - 40)
		mem.set(118800, uint64(max(int64(t0), int64(mem.get(118808)))))
	l193:
		mem.set(118888, mem.get(cell118896-8))
		cell118896 = mem.get(cell118896 - 16)
		pc = mem.get(118888)
		goto dispatch
	l192:
		t0 = pc + 1
		pc = t0
		goto exit
	case 16: // switch_on_tag
		t0 = mem.word(pc + 8)
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		if t1 == 0 {
			goto l197
		}
		t1 = t0 + t1
		t0 = mem.get(t1)
	l197:
		if t0&7 == 2 {
			goto l198
		}
		if t0&7 != 0 {
			goto l199
		}
	l200:
		t1 = mem.get(t0)
		if t1 != t0 {
			goto l201
		}
		t2 = mem.word(pc + 4)
		mem.set(t2, t0)
		t2 = mem.word(pc + 16)
		pc = t2
		goto dispatch
	l201:
		t0 = t1
		if t0&7 == 0 {
			goto l200
		}
	l199:
		if t0&7 != 1 {
			goto l202
		}
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
		t1 = mem.word(pc + 20)
		pc = t1
		goto dispatch
	l202:
		if t0&7 != 3 {
			goto l203
		}
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
		t1 = mem.word(pc + 28)
		pc = t1
		goto dispatch
	l203:
		if t0&7 != 4 {
			goto l204
		}
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
		t1 = mem.word(pc + 32)
		pc = t1
		goto dispatch
	l204:
		if t0&7 != 5 {
			goto l205
		}
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
		t1 = mem.word(pc + 36)
		pc = t1
		goto dispatch
	l205:
		if t0&7 == 2 {
			goto l206
		}
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
		t1 = mem.word(pc + 40)
		pc = t1
		goto dispatch
	l206:
	l198:
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
		t0 = mem.word(pc + 24)
		pc = t0
		goto dispatch
	case 17: // switch_on_constant
		t0 = mem.word(pc + 4)
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		if t1 != 0 {
			goto l210
		}
		t2 = mem.word(pc + 28)
		t3 = 0
		if int64(t2) <= 0 {
			goto l211
		}
	l212:
		t4 = uint64(t3) << (4 & 63)
		t4 = pc + t4
		t5 = mem.get(t4 + 16)
		if t0 != t5 {
			goto l213
		}
		t4 = mem.word(t4 + 24)
		pc = t4
		goto dispatch
	l213:
		t3 = t3 + 1
		if int64(t3) < int64(t2) {
			goto l212
		}
	l211:
		goto l209
	l210:
		t2 = ^uint64(7046029254386353130)
		t2 = t0 * t2
		t2 = uint64(int64(t2) >> (40 & 63))
		t1 = t2 & t1
		t1 = uint64(t1) << (4 & 63)
		t1 = pc + t1
		t1 = t1 + 16
	l214:
		t2 = mem.get(t1)
		if t0 != t2 {
			goto l215
		}
		t2 = mem.word(t1 + 8)
		pc = t2
		goto dispatch
	l215:
		t1 = t1 + 16
		t2 = mem.get(t1 - 16)
		if t2 != 0 {
			goto l214
		}
	l209:
		t0 = mem.word(pc + 8)
		pc = t0
		goto dispatch
	case 18: // switch_on_functor
		t0 = mem.word(pc + 4)
		t0 = mem.get(t0)
		t0 = mem.get(t0 - 1)
		t1 = mem.word(pc + 12)
		if t1 != 0 {
			goto l219
		}
		t2 = mem.word(pc + 28)
		t3 = 0
		if int64(t2) <= 0 {
			goto l220
		}
	l221:
		t4 = uint64(t3) << (4 & 63)
		t4 = pc + t4
		t5 = mem.get(t4 + 16)
		if t0 != t5 {
			goto l222
		}
		t4 = mem.word(t4 + 24)
		pc = t4
		goto dispatch
	l222:
		t3 = t3 + 1
		if int64(t3) < int64(t2) {
			goto l221
		}
	l220:
		goto l218
	l219:
		t2 = ^uint64(7046029254386353130)
		t2 = t0 * t2
		t2 = uint64(int64(t2) >> (40 & 63))
		t1 = t2 & t1
		t1 = uint64(t1) << (4 & 63)
		t1 = pc + t1
		t1 = t1 + 16
	l223:
		t2 = mem.get(t1)
		if t0 != t2 {
			goto l224
		}
		t2 = mem.word(t1 + 8)
		pc = t2
		goto dispatch
	l224:
		t1 = t1 + 16
		t2 = mem.get(t1 - 16)
		if t2 != 0 {
			goto l223
		}
	l218:
		t0 = mem.word(pc + 8)
		pc = t0
		goto dispatch
	case 19: // switch_on_order
		t0 = mem.word(pc + 4)
		t0 = mem.get(t0)
		t1 = mem.word(pc + 8)
		if t1 == 0 {
			goto l228
		}
		t1 = t0 + t1
		t0 = mem.get(t1)
	l228:
		if t0&7 == 4 {
			goto l229
		}
		if t0&7 != 0 {
			goto l230
		}
	l231:
		t1 = mem.get(t0)
		if t1 == t0 {
			goto l227
		}
		t0 = t1
		if t0&7 == 0 {
			goto l231
		}
	l230:
		if t0&7 != 4 {
			goto l227
		}
	l229:
		t1 = mem.word(pc + 12)
		t1 = mem.get(t1)
		t2 = mem.word(pc + 16)
		if t2 == 0 {
			goto l233
		}
		t2 = t1 + t2
		t1 = mem.get(t2)
	l233:
		if t1&7 == 4 {
			goto l234
		}
		if t1&7 != 0 {
			goto l235
		}
	l236:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l227
		}
		t1 = t2
		if t1&7 == 0 {
			goto l236
		}
	l235:
		if t1&7 != 4 {
			goto l227
		}
	l234:
		if int64(t0) >= int64(t1) {
			goto l238
		}
		t2 = mem.word(pc + 20)
		pc = t2
		goto dispatch
	l238:
		if t0 != t1 {
			goto l239
		}
		t0 = mem.word(pc + 24)
		pc = t0
		goto dispatch
	l239:
		t0 = mem.word(pc + 28)
		pc = t0
		goto dispatch
	l227:
		t0 = mem.word(pc + 32)
		pc = t0
		goto dispatch
	case 20: // try
		t0 = mem.word(pc + 4)
		t1 = mem.word(pc + 12)
		t2 = uint64(max(int64(cell118896), int64(mem.get(118904))))
		t3 = 0
		if int64(t0) <= 0 {
			goto l243
		}
	l244:
		t4 = uint64(t3) << (3 & 63)
		t4 = t2 + t4
		t5 = uint64(t3) << (3 & 63)
		t5 = mem.get(t5)
		mem.set(t4, t5)
		t3 = t3 + 1
		if int64(t3) < int64(t0) {
			goto l244
		}
	l243:
		t0 = uint64(t0) << (3 & 63)
		t2 = t2 + t0
		mem.set(t2, t0)
		mem.set(t2+8, mem.get(118792))
		mem.set(t2+16, cell118784)
		mem.set(t2+24, mem.get(118888))
		mem.set(t2+32, cell118896)
		mem.set(t2+40, mem.get(118904))
		mem.set(t2+48, t1)
		mem.set(118904, t2+56)
		mem.set(118800, cell118784)
		t0 = mem.word(pc + 8)
		pc = t0
		goto dispatch
	case 21: // retry
		t0 = mem.get(118904)
		t1 = mem.get(t0 - 48)
		t2 = mem.get(118792)
		if int64(t2) <= int64(t1) {
			goto l247
		}
		t3 = t1 + 1048576
		if int64(t2) > int64(t3) {
			goto l246
		}
	l248:
		t2 = t2 - 8
		t3 = mem.get(t2)
		if t3&7 != 0 {
			goto l246
		}
		mem.set(t3, t3)
		if int64(t2) > int64(t1) {
			goto l248
		}
		mem.set(118792, t1)
	l247:
		t1 = mem.get(t0 - 40)
		cell118784 = uint64(max(int64(t1), int64(mem.get(118808))))
		cell118896 = mem.get(t0 - 24)
		mem.set(118888, mem.get(t0-32))
		t1 = mem.word(pc + 4)
		t2 = uint64(t1) << (3 & 63)
		t2 = t0 - t2
		t3 = 0
		if int64(t1) <= 0 {
			goto l249
		}
	l250:
		t4 = uint64(t3) << (3 & 63)
		t5 = uint64(t3) << (3 & 63)
		t5 = t2 + t5
		t5 = mem.get(t5 - 56)
		mem.set(t4, t5)
		t3 = t3 + 1
		if int64(t3) < int64(t1) {
			goto l250
		}
	l249:
		cell118816 = cell118816 - 1
		t1 = mem.word(pc + 12)
		mem.set(t0-8, t1)
		t1 = mem.word(pc + 12)
		mem.set(118912, mem.get(t0-16))
		mem.set(118800, cell118784)
		t0 = mem.word(pc + 8)
		pc = t0
		goto dispatch
	l246:
		t0 = pc + 1
		pc = t0
		goto exit
	case 22: // trust
		t0 = mem.get(118904)
		t1 = mem.get(t0 - 48)
		t2 = mem.get(118792)
		if int64(t2) <= int64(t1) {
			goto l254
		}
		t3 = t1 + 1048576
		if int64(t2) > int64(t3) {
			goto l253
		}
	l255:
		t2 = t2 - 8
		t3 = mem.get(t2)
		if t3&7 != 0 {
			goto l253
		}
		mem.set(t3, t3)
		if int64(t2) > int64(t1) {
			goto l255
		}
		mem.set(118792, t1)
	l254:
		t1 = mem.get(t0 - 40)
		cell118784 = uint64(max(int64(t1), int64(mem.get(118808))))
		cell118896 = mem.get(t0 - 24)
		mem.set(118888, mem.get(t0-32))
		t1 = mem.word(pc + 4)
		t2 = uint64(t1) << (3 & 63)
		t2 = t0 - t2
		t3 = 0
		if int64(t1) <= 0 {
			goto l256
		}
	l257:
		t4 = uint64(t3) << (3 & 63)
		t5 = uint64(t3) << (3 & 63)
		t5 = t2 + t5
		t5 = mem.get(t5 - 56)
		mem.set(t4, t5)
		t3 = t3 + 1
		if int64(t3) < int64(t1) {
			goto l257
		}
	l256:
		cell118816 = cell118816 - 1
		t0 = mem.get(t0 - 16)
		mem.set(118912, t0)
		mem.set(118904, t0)
		t0 = mem.get(t0 - 40)
		mem.set(118800, uint64(max(int64(t0), int64(mem.get(118808)))))
		t0 = mem.word(pc + 8)
		pc = t0
		goto dispatch
	l253:
		t0 = pc + 1
		pc = t0
		goto exit
	case 23: // branch
		cell118816 = cell118816 - 1
		if int64(cell118816) < 0 {
			goto l260
		}
		t0 = uint64(max(int64(cell118896), int64(mem.get(118904))))
		t1 = mem.word(pc + 8)
		mem.set(t0, 0)
		mem.set(t0+8, mem.get(118792))
		mem.set(t0+16, cell118784)
		t2 = pc + 12
		mem.set(t0+24, t2)
		mem.set(t0+32, cell118896)
		mem.set(t0+40, mem.get(118904))
		mem.set(t0+48, t1)
		mem.set(118904, t0+56)
		mem.set(118800, cell118784)
		t0 = mem.word(pc + 4)
		t0 = cell118896 + t0
		mem.set(t0, mem.get(118904))
		t0 = pc + 12
		pc = t0
		goto dispatch
	l260:
		t0 = pc + 1
		pc = t0
		goto exit
	case 24: // fail
		goto l262
	l262:
		t0 = mem.get(mem.get(118904) - 8)
		pc = t0
		goto dispatch
	case 25: // cut
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		if int64(t0) < int64(mem.get(118824)) {
			goto l266
		}
		mem.set(118904, t0)
		t0 = mem.get(t0 - 40)
		mem.set(118800, uint64(max(int64(t0), int64(mem.get(118808)))))
		t0 = pc + 8
		pc = t0
		goto dispatch
	l266:
		t0 = pc + 1
		pc = t0
		goto exit
	case 26: // commit
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t0 = mem.get(t0 - 16)
		if int64(t0) < int64(mem.get(118824)) {
			goto l269
		}
		mem.set(118904, t0)
		t0 = mem.get(t0 - 40)
		mem.set(118800, uint64(max(int64(t0), int64(mem.get(118808)))))
		t0 = pc + 8
		pc = t0
		goto dispatch
	l269:
		t0 = pc + 1
		pc = t0
		goto exit
	case 27: // move
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
		t0 = pc + 12
		pc = t0
		goto dispatch
	case 28: // new_var
		t0 = mem.word(pc + 4)
		t1 = cell118784
		mem.set(cell118784, t1)
		mem.set(t0, t1)
		cell118784 = cell118784 + 8
		t0 = pc + 8
		pc = t0
		goto dispatch
	case 29: // new_saved_var
		t0 = mem.word(pc + 8)
		t0 = cell118896 + t0
		mem.set(t0, cell118784)
		t0 = mem.word(pc + 4)
		t1 = cell118784
		mem.set(cell118784, t1)
		mem.set(t0, t1)
		cell118784 = cell118784 + 8
		t0 = pc + 12
		pc = t0
		goto dispatch
	case 30: // build
		t0 = mem.word(pc + 12)
		t1 = 0
		if int64(t0) <= 0 {
			goto l279
		}
	l280:
		t2 = uint64(t1) << (3 & 63)
		t2 = cell118784 + t2
		t3 = uint64(t1) << (2 & 63)
		t3 = pc + t3
		t3 = mem.word(t3 + 16)
		if t3&7 != 0 {
			goto l282
		}
		t4 = uint64(int64(t3) >> (63 & 63))
		t4 = cell118896 & t4
		t4 = t3 + t4
		t4 = mem.get(t4)
		mem.set(t2, t4)
		goto l281
	l282:
		if t3&7 != 3 {
			goto l284
		}
		t4 = t2
		mem.set(t2, t4)
		mem.set(t3-3, t4)
		goto l283
	l284:
		t3 = cell118784 + t3
		mem.set(t2, t3)
	l283:
	l281:
		t1 = t1 + 1
		if int64(t1) < int64(t0) {
			goto l280
		}
	l279:
		t1 = mem.word(pc + 8)
		t1 = cell118784 + t1
		t2 = mem.word(pc + 4)
		mem.set(t2, t1)
		t0 = uint64(t0) << (3 & 63)
		cell118784 = cell118784 + t0
		t0 = mem.word(pc + 12)
		t0 = uint64(t0) << (2 & 63)
		t0 = pc + t0
		t0 = t0 + 16
		pc = t0
		goto dispatch
	case 31: // build_list
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		mem.set(cell118784, t0)
		t0 = mem.word(pc + 12)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		mem.set(cell118784+8, t0)
		t0 = mem.word(pc + 4)
		t1 = cell118784 + 2
		mem.set(t0, t1)
		cell118784 = cell118784 + 16
		t0 = pc + 16
		pc = t0
		goto dispatch
	case 32: // match_constant
		t0 = mem.word(pc + 4)
		t0 = mem.get(t0)
		t1 = mem.word(pc + 8)
		t1 = mem.get(t1)
		if t0&7 != 0 {
			goto l290
		}
	l291:
		t2 = mem.get(t0)
		if t2 != t0 {
			goto l292
		}
		mem.set(t0, t1)
		if int64(t0) >= int64(mem.get(118800)) {
			goto l293
		}
		t3 = mem.get(118792)
		mem.set(t3, t0)
		if int64(t0) >= int64(mem.get(118848)) {
			goto l294
		}
		mem.set(118832, uint64(min(int64(mem.get(118832)), int64(t3))))
		t4 = ^uint64(1099511627775)
		cell118816 = cell118816 | t4
	l294:
		mem.set(118792, t3+8)
	l293:
		goto l289
	l292:
		t0 = t2
		if t0&7 == 0 {
			goto l291
		}
	l290:
		if t0 != t1 {
			goto l287
		}
	l289:
		t0 = pc + 12
		pc = t0
		goto dispatch
	l287:
		t0 = mem.get(mem.get(118904) - 8)
		pc = t0
		goto dispatch
	case 33: // match_list
		t0 = mem.word(pc + 4)
		t0 = mem.get(t0)
		if t0&7 == 2 {
			goto l300
		}
		if t0&7 != 0 {
			goto l301
		}
	l302:
		t1 = mem.get(t0)
		if t1 == t0 {
			goto l298
		}
		t0 = t1
		if t0&7 == 0 {
			goto l302
		}
	l301:
		if t0&7 != 2 {
			goto l296
		}
	l300:
		t1 = t0
		t2 = mem.word(pc + 8)
		t3 = mem.get(t1 - 2)
		mem.set(t2, t3)
		t2 = mem.word(pc + 12)
		t1 = mem.get(t1 + 6)
		mem.set(t2, t1)
		goto l304
	l298:
		mem.setWord(pc+16, 1)
		t1 = cell118784 + 2
		mem.set(t0, t1)
		if int64(t0) >= int64(mem.get(118800)) {
			goto l305
		}
		t1 = mem.get(118792)
		mem.set(t1, t0)
		if int64(t0) >= int64(mem.get(118848)) {
			goto l306
		}
		mem.set(118832, uint64(min(int64(mem.get(118832)), int64(t1))))
		t0 = ^uint64(1099511627775)
		cell118816 = cell118816 | t0
	l306:
		mem.set(118792, t1+8)
	l305:
		t0 = mem.word(pc + 8)
		t1 = cell118784
		mem.set(cell118784, t1)
		mem.set(t0, t1)
		t0 = mem.word(pc + 12)
		t1 = cell118784 + 8
		mem.set(cell118784+8, t1)
		mem.set(t0, t1)
		cell118784 = cell118784 + 16
		goto l299
	l304:
	l299:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l296:
		t0 = mem.get(mem.get(118904) - 8)
		pc = t0
		goto dispatch
	case 34: // match_list_head
		t0 = mem.word(pc + 4)
		t0 = mem.get(t0)
		if t0&7 == 2 {
			goto l312
		}
		if t0&7 != 0 {
			goto l313
		}
	l314:
		t1 = mem.get(t0)
		if t1 == t0 {
			goto l310
		}
		t0 = t1
		if t0&7 == 0 {
			goto l314
		}
	l313:
		if t0&7 != 2 {
			goto l308
		}
	l312:
		t1 = t0
		t2 = mem.get(t1 - 2)
		t3 = mem.word(pc + 8)
		t3 = mem.get(t3)
		if t3&7 != 0 {
			goto l319
		}
	l320:
		t4 = mem.get(t3)
		if t4 == t3 {
			goto l318
		}
		t3 = t4
		if t3&7 == 0 {
			goto l320
		}
	l319:
	l318:
		if t2&7 != 0 {
			goto l322
		}
	l323:
		t4 = mem.get(t2)
		if t4 != t2 {
			goto l324
		}
		if t3&7 == 0 {
			goto l317
		}
		mem.set(t2, t3)
		if int64(t2) >= int64(mem.get(118800)) {
			goto l325
		}
		t5 = mem.get(118792)
		mem.set(t5, t2)
		if int64(t2) >= int64(mem.get(118848)) {
			goto l326
		}
		mem.set(118832, uint64(min(int64(mem.get(118832)), int64(t5))))
		t6 = ^uint64(1099511627775)
		cell118816 = cell118816 | t6
	l326:
		mem.set(118792, t5+8)
	l325:
		goto l316
	l324:
		t2 = t4
		if t2&7 == 0 {
			goto l323
		}
	l322:
		if t2 == t3 {
			goto l316
		}
		if t3&7 == 0 {
			goto l327
		}
		t4 = t3 & 7
		if uint64(24)>>(t4&63)&1 != 0 {
			goto l308
		}
		goto l317
	l327:
		mem.set(t3, t2)
		if int64(t3) >= int64(mem.get(118800)) {
			goto l328
		}
		t4 = mem.get(118792)
		mem.set(t4, t3)
		if int64(t3) >= int64(mem.get(118848)) {
			goto l329
		}
		mem.set(118832, uint64(min(int64(mem.get(118832)), int64(t4))))
		t5 = ^uint64(1099511627775)
		cell118816 = cell118816 | t5
	l329:
		mem.set(118792, t4+8)
	l328:
		goto l330
	l317:
		mem.set(118864, t2)
		mem.set(118872, t3)
		mem.set(119040, pc)
		mem.set(119048, t0)
		mem.set(119056, t1)
		mem.set(118784, cell118784)
		mem.set(118896, cell118896)
		mem.set(118816, cell118816)
		unifyRoutine(mem)
		cell118784 = mem.get(118784)
		cell118896 = mem.get(118896)
		cell118816 = mem.get(118816)
		pc = mem.get(119040)
		t0 = mem.get(119048)
		t1 = mem.get(119056)
		if mem.get(118880) == 0 {
			goto l308
		}
		if mem.get(118880) == 1 {
			goto l316
		}
		goto l309
	l330:
	l316:
		t2 = mem.word(pc + 12)
		t1 = mem.get(t1 + 6)
		mem.set(t2, t1)
		goto l331
	l310:
		mem.setWord(pc+16, 1)
		t1 = cell118784 + 2
		mem.set(t0, t1)
		if int64(t0) >= int64(mem.get(118800)) {
			goto l332
		}
		t1 = mem.get(118792)
		mem.set(t1, t0)
		if int64(t0) >= int64(mem.get(118848)) {
			goto l333
		}
		mem.set(118832, uint64(min(int64(mem.get(118832)), int64(t1))))
		t0 = ^uint64(1099511627775)
		cell118816 = cell118816 | t0
	l333:
		mem.set(118792, t1+8)
	l332:
		t0 = mem.word(pc + 8)
		t0 = mem.get(t0)
		mem.set(cell118784, t0)
		t0 = mem.word(pc + 12)
		t1 = cell118784 + 8
		mem.set(cell118784+8, t1)
		mem.set(t0, t1)
		cell118784 = cell118784 + 16
		goto l311
	l331:
	l311:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l308:
		t0 = mem.get(mem.get(118904) - 8)
		pc = t0
		goto dispatch
	l309:
		t0 = pc + 1
		pc = t0
		goto exit
	case 35: // match_struct
		t0 = mem.word(pc + 4)
		t0 = mem.get(t0)
		if t0&7 == 1 {
			goto l340
		}
		if t0&7 != 0 {
			goto l341
		}
	l342:
		t1 = mem.get(t0)
		if t1 == t0 {
			goto l338
		}
		t0 = t1
		if t0&7 == 0 {
			goto l342
		}
	l341:
		if t0&7 != 1 {
			goto l336
		}
	l340:
		t1 = t0
		t2 = mem.get(t1 - 1)
		t3 = mem.word(pc + 8)
		t3 = mem.get(t3)
		if t2 != t3 {
			goto l336
		}
		t2 = mem.word(pc + 16)
		t3 = 0
		if int64(t2) <= 0 {
			goto l344
		}
	l345:
		t4 = uint64(t3) << (2 & 63)
		t4 = pc + t4
		t4 = mem.word(t4 + 20)
		t5 = uint64(t3) << (3 & 63)
		t5 = t1 + t5
		if t4&7 != 3 {
			goto l347
		}
		t6 = mem.get(t5 + 7)
		mem.set(t4-3, t6)
		goto l346
	l347:
		t5 = mem.get(t5 + 7)
		t6 = uint64(int64(t4) >> (63 & 63))
		t6 = cell118896 & t6
		t4 = t4 + t6
		t4 = mem.get(t4)
		if t4&7 != 0 {
			goto l351
		}
	l352:
		t6 = mem.get(t4)
		if t6 == t4 {
			goto l350
		}
		t4 = t6
		if t4&7 == 0 {
			goto l352
		}
	l351:
	l350:
		if t5&7 != 0 {
			goto l354
		}
	l355:
		t6 = mem.get(t5)
		if t6 != t5 {
			goto l356
		}
		if t4&7 == 0 {
			goto l349
		}
		mem.set(t5, t4)
		if int64(t5) >= int64(mem.get(118800)) {
			goto l357
		}
		t7 = mem.get(118792)
		mem.set(t7, t5)
		if int64(t5) >= int64(mem.get(118848)) {
			goto l358
		}
		mem.set(118832, uint64(min(int64(mem.get(118832)), int64(t7))))
		t8 = ^uint64(1099511627775)
		cell118816 = cell118816 | t8
	l358:
		mem.set(118792, t7+8)
	l357:
		goto l348
	l356:
		t5 = t6
		if t5&7 == 0 {
			goto l355
		}
	l354:
		if t5 == t4 {
			goto l348
		}
		if t4&7 == 0 {
			goto l359
		}
		t6 = t4 & 7
		if uint64(24)>>(t6&63)&1 != 0 {
			goto l336
		}
		goto l349
	l359:
		mem.set(t4, t5)
		if int64(t4) >= int64(mem.get(118800)) {
			goto l360
		}
		t6 = mem.get(118792)
		mem.set(t6, t4)
		if int64(t4) >= int64(mem.get(118848)) {
			goto l361
		}
		mem.set(118832, uint64(min(int64(mem.get(118832)), int64(t6))))
		t7 = ^uint64(1099511627775)
		cell118816 = cell118816 | t7
	l361:
		mem.set(118792, t6+8)
	l360:
		goto l362
	l349:
		mem.set(118864, t5)
		mem.set(118872, t4)
		mem.set(119040, pc)
		mem.set(119048, t0)
		mem.set(119056, t1)
		mem.set(119064, t2)
		mem.set(119072, t3)
		mem.set(118784, cell118784)
		mem.set(118896, cell118896)
		mem.set(118816, cell118816)
		unifyRoutine(mem)
		cell118784 = mem.get(118784)
		cell118896 = mem.get(118896)
		cell118816 = mem.get(118816)
		pc = mem.get(119040)
		t0 = mem.get(119048)
		t1 = mem.get(119056)
		t2 = mem.get(119064)
		t3 = mem.get(119072)
		if mem.get(118880) == 0 {
			goto l336
		}
		if mem.get(118880) == 1 {
			goto l348
		}
		mem.set(118856, t1)
		goto l337
	l362:
	l348:
	l346:
		t3 = t3 + 1
		if int64(t3) < int64(t2) {
			goto l345
		}
	l344:
		goto l363
	l338:
		mem.setWord(pc+12, 1)
		t1 = cell118784 + 1
		mem.set(t0, t1)
		if int64(t0) >= int64(mem.get(118800)) {
			goto l364
		}
		t1 = mem.get(118792)
		mem.set(t1, t0)
		if int64(t0) >= int64(mem.get(118848)) {
			goto l365
		}
		mem.set(118832, uint64(min(int64(mem.get(118832)), int64(t1))))
		t0 = ^uint64(1099511627775)
		cell118816 = cell118816 | t0
	l365:
		mem.set(118792, t1+8)
	l364:
		t0 = mem.word(pc + 16)
		t1 = mem.word(pc + 8)
		t1 = mem.get(t1)
		mem.set(cell118784, t1)
		t1 = 0
		if int64(t0) <= 0 {
			goto l366
		}
	l367:
		t2 = uint64(t1) << (3 & 63)
		t2 = cell118784 + t2
		t3 = uint64(t1) << (2 & 63)
		t3 = pc + t3
		t3 = mem.word(t3 + 20)
		if t3&7 != 0 {
			goto l369
		}
		t4 = uint64(int64(t3) >> (63 & 63))
		t4 = cell118896 & t4
		t4 = t3 + t4
		t4 = mem.get(t4)
		mem.set(t2+8, t4)
		goto l368
	l369:
		if t3&7 != 3 {
			goto l371
		}
		t4 = t2 + 8
		mem.set(t2+8, t4)
		mem.set(t3-3, t4)
		goto l370
	l371:
		t3 = cell118784 + t3
		mem.set(t2+8, t3)
	l370:
	l368:
		t1 = t1 + 1
		if int64(t1) < int64(t0) {
			goto l367
		}
	l366:
		t0 = uint64(t0) << (3 & 63)
		t0 = cell118784 + t0
		cell118784 = t0 + 8
		goto l339
	l363:
	l339:
		t0 = mem.word(pc + 16)
		t0 = uint64(t0) << (2 & 63)
		t0 = pc + t0
		t0 = t0 + 20
		pc = t0
		goto dispatch
	l336:
		t0 = mem.get(mem.get(118904) - 8)
		pc = t0
		goto dispatch
	l337:
		t0 = pc + 1
		pc = t0
		goto exit
	case 36: // unify
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 8)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t1&7 != 0 {
			goto l379
		}
	l380:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l378
		}
		t1 = t2
		if t1&7 == 0 {
			goto l380
		}
	l379:
	l378:
		if t0&7 != 0 {
			goto l382
		}
	l383:
		t2 = mem.get(t0)
		if t2 != t0 {
			goto l384
		}
		if t1&7 == 0 {
			goto l377
		}
		mem.set(t0, t1)
		if int64(t0) >= int64(mem.get(118800)) {
			goto l385
		}
		t3 = mem.get(118792)
		mem.set(t3, t0)
		if int64(t0) >= int64(mem.get(118848)) {
			goto l386
		}
		mem.set(118832, uint64(min(int64(mem.get(118832)), int64(t3))))
		t4 = ^uint64(1099511627775)
		cell118816 = cell118816 | t4
	l386:
		mem.set(118792, t3+8)
	l385:
		goto l376
	l384:
		t0 = t2
		if t0&7 == 0 {
			goto l383
		}
	l382:
		if t0 == t1 {
			goto l376
		}
		if t1&7 == 0 {
			goto l387
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l374
		}
		goto l377
	l387:
		mem.set(t1, t0)
		if int64(t1) >= int64(mem.get(118800)) {
			goto l388
		}
		t2 = mem.get(118792)
		mem.set(t2, t1)
		if int64(t1) >= int64(mem.get(118848)) {
			goto l389
		}
		mem.set(118832, uint64(min(int64(mem.get(118832)), int64(t2))))
		t3 = ^uint64(1099511627775)
		cell118816 = cell118816 | t3
	l389:
		mem.set(118792, t2+8)
	l388:
		goto l390
	l377:
		mem.set(118864, t0)
		mem.set(118872, t1)
		mem.set(119040, pc)
		mem.set(118784, cell118784)
		mem.set(118896, cell118896)
		mem.set(118816, cell118816)
		unifyRoutine(mem)
		cell118784 = mem.get(118784)
		cell118896 = mem.get(118896)
		cell118816 = mem.get(118816)
		pc = mem.get(119040)
		if mem.get(118880) == 0 {
			goto l374
		}
		if mem.get(118880) == 1 {
			goto l376
		}
		goto l375
	l390:
	l376:
		t0 = pc + 12
		pc = t0
		goto dispatch
	l374:
		t0 = mem.get(mem.get(118904) - 8)
		pc = t0
		goto dispatch
	l375:
		t0 = pc + 1
		pc = t0
		goto exit
	case 37: // arg
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 == 4 {
			goto l395
		}
		if t0&7 != 0 {
			goto l396
		}
	l397:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l394
		}
		t0 = t2
		if t0&7 == 0 {
			goto l397
		}
	l396:
		if t0&7 != 4 {
			goto l394
		}
	l395:
		if t1&7 == 1 {
			goto l399
		}
		if t1&7 != 0 {
			goto l400
		}
	l401:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l394
		}
		t1 = t2
		if t1&7 == 0 {
			goto l401
		}
	l400:
		if t1&7 != 1 {
			goto l394
		}
	l399:
		t0 = uint64(int64(t0) >> (3 & 63))
		if int64(t0) < 1 {
			goto l394
		}
		t2 = mem.get(t1 - 1)
		t2 = uint64(int64(t2) >> (5 & 63))
		t2 = t2 & 134217727
		if int64(t0) > int64(t2) {
			goto l393
		}
		t0 = uint64(t0) << (3 & 63)
		t0 = t1 + t0
		t0 = mem.get(t0 - 1)
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
		t0 = pc + 16
		pc = t0
		goto dispatch
	l393:
		t0 = mem.get(mem.get(118904) - 8)
		pc = t0
		goto dispatch
	l394:
		t0 = pc + 1
		pc = t0
		goto exit
	case 38: // functor
		t0 = mem.word(pc + 12)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		if t0&7 != 0 {
			goto l408
		}
	l409:
		t1 = mem.get(t0)
		if t1 == t0 {
			goto l407
		}
		t0 = t1
		if t0&7 == 0 {
			goto l409
		}
	l408:
	l407:
		if t0&7 != 1 {
			goto l412
		}
		t1 = mem.get(t0 - 1)
		t2 = uint64(int64(t1) >> (32 & 63))
		t2 = uint64(t2) << (32 & 63)
		t3 = mem.word(pc + 4)
		t2 = t2 + 3
		mem.set(t3, t2)
		t1 = uint64(int64(t1) >> (5 & 63))
		t1 = t1 & 134217727
		t1 = uint64(t1) << (3 & 63)
		t2 = mem.word(pc + 8)
		t1 = t1 + 4
		mem.set(t2, t1)
		goto l411
	l412:
		t1 = t0 & 7
		if uint64(24)>>(t1&63)&1 == 0 {
			goto l406
		}
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
		t0 = mem.word(pc + 8)
		mem.set(t0, 4)
	l411:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l406:
		t0 = pc + 1
		pc = t0
		goto exit
	case 39: // compare_terms
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 != 0 {
			goto l417
		}
	l418:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l416
		}
		t0 = t2
		if t0&7 == 0 {
			goto l418
		}
	l417:
	l416:
		if t1&7 != 0 {
			goto l421
		}
	l422:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l420
		}
		t1 = t2
		if t1&7 == 0 {
			goto l422
		}
	l421:
	l420:
		if t0 != t1 {
			goto l425
		}
		t2 = mem.word(pc + 20)
		t2 = mem.get(t2)
		t3 = mem.word(pc + 4)
		mem.set(t3, t2)
		goto l424
	l425:
		if t0&7 != 4 {
			goto l415
		}
		if t1&7 != 4 {
			goto l415
		}
		if int64(t0) >= int64(t1) {
			goto l427
		}
		t0 = mem.word(pc + 16)
		t0 = mem.get(t0)
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
		goto l426
	l427:
		t0 = mem.word(pc + 24)
		t0 = mem.get(t0)
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
	l426:
	l424:
		t0 = pc + 28
		pc = t0
		goto dispatch
	l415:
		t0 = pc + 1
		pc = t0
		goto exit
	case 40: // type
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		if t0&7 != 0 {
			goto l432
		}
	l433:
		t1 = mem.get(t0)
		if t1 == t0 {
			goto l431
		}
		t0 = t1
		if t0&7 == 0 {
			goto l433
		}
	l432:
	l431:
		t1 = mem.word(pc + 8)
		t1 = t1 & 63
		t2 = t0 & 7
		if uint64(t1)>>(t2&63)&1 != 0 {
			goto l435
		}
		if t0&7 == 6 {
			goto l430
		}
		t0 = mem.word(pc + 12)
		pc = t0
		goto dispatch
	l435:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l430:
		t0 = pc + 1
		pc = t0
		goto exit
	case 41: // attempt
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 8)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 != 0 {
			goto l440
		}
	l441:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l439
		}
		t0 = t2
		if t0&7 == 0 {
			goto l441
		}
	l440:
	l439:
		if t1&7 != 0 {
			goto l444
		}
	l445:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l443
		}
		t1 = t2
		if t1&7 == 0 {
			goto l445
		}
	l444:
	l443:
		if t0 == t1 {
			goto l447
		}
		if t0&7 == 0 {
			goto l438
		}
		if t1&7 == 0 {
			goto l438
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l448
		}
		t2 = t0 & 7
		if uint64(25)>>(t2&63)&1 != 0 {
			goto l448
		}
		t2 = t0 - t1
		if t2&7 != 0 {
			goto l448
		}
		if t0&7 != 1 {
			goto l438
		}
		t0 = mem.get(t0 - 1)
		t1 = mem.get(t1 - 1)
		if t0 == t1 {
			goto l438
		}
	l448:
		t0 = mem.word(pc + 12)
		pc = t0
		goto dispatch
	l447:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l438:
		t0 = pc + 1
		pc = t0
		goto exit
	case 42: // differ
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 8)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 != 0 {
			goto l453
		}
	l454:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l452
		}
		t0 = t2
		if t0&7 == 0 {
			goto l454
		}
	l453:
	l452:
		if t1&7 != 0 {
			goto l457
		}
	l458:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l456
		}
		t1 = t2
		if t1&7 == 0 {
			goto l458
		}
	l457:
	l456:
		if t0 != t1 {
			goto l460
		}
		t2 = mem.word(pc + 12)
		pc = t2
		goto dispatch
	l460:
		if t0&7 == 0 {
			goto l451
		}
		if t1&7 == 0 {
			goto l451
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l461
		}
		t2 = t0 & 7
		if uint64(25)>>(t2&63)&1 != 0 {
			goto l461
		}
		t2 = t0 - t1
		if t2&7 != 0 {
			goto l461
		}
		if t0&7 != 1 {
			goto l451
		}
		t0 = mem.get(t0 - 1)
		t1 = mem.get(t1 - 1)
		if t0 == t1 {
			goto l451
		}
	l461:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l451:
		t0 = pc + 1
		pc = t0
		goto exit
	case 43: // before
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 8)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 != 0 {
			goto l466
		}
	l467:
		t2 = mem.get(t0)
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
		t2 = mem.get(t1)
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
		if t0&7 != 4 {
			goto l464
		}
		if t1&7 != 4 {
			goto l464
		}
	l473:
		if int64(t0) < int64(t1) {
			goto l474
		}
		t0 = mem.word(pc + 12)
		pc = t0
		goto dispatch
	l474:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l464:
		t0 = pc + 1
		pc = t0
		goto exit
	case 44: // identical
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 8)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 != 0 {
			goto l479
		}
	l480:
		t2 = mem.get(t0)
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
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l482
		}
		t1 = t2
		if t1&7 == 0 {
			goto l484
		}
	l483:
	l482:
		if t0 == t1 {
			goto l486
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
		t2 = mem.get(t0 - 1)
		t3 = mem.get(t1 - 1)
		if t2 == t3 {
			goto l477
		}
	l487:
	l486:
		if t0 == t1 {
			goto l488
		}
		t0 = mem.word(pc + 12)
		pc = t0
		goto dispatch
	l488:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l477:
		t0 = pc + 1
		pc = t0
		goto exit
	case 45: // not_after
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 8)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 != 0 {
			goto l493
		}
	l494:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l492
		}
		t0 = t2
		if t0&7 == 0 {
			goto l494
		}
	l493:
	l492:
		if t1&7 != 0 {
			goto l497
		}
	l498:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l496
		}
		t1 = t2
		if t1&7 == 0 {
			goto l498
		}
	l497:
	l496:
		if t0 == t1 {
			goto l500
		}
		if t0&7 != 4 {
			goto l491
		}
		if t1&7 != 4 {
			goto l491
		}
	l500:
		if int64(t0) <= int64(t1) {
			goto l501
		}
		t0 = mem.word(pc + 12)
		pc = t0
		goto dispatch
	l501:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l491:
		t0 = pc + 1
		pc = t0
		goto exit
	case 46: // after
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 8)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 != 0 {
			goto l506
		}
	l507:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l505
		}
		t0 = t2
		if t0&7 == 0 {
			goto l507
		}
	l506:
	l505:
		if t1&7 != 0 {
			goto l510
		}
	l511:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l509
		}
		t1 = t2
		if t1&7 == 0 {
			goto l511
		}
	l510:
	l509:
		if t0 == t1 {
			goto l513
		}
		if t0&7 != 4 {
			goto l504
		}
		if t1&7 != 4 {
			goto l504
		}
	l513:
		if int64(t0) > int64(t1) {
			goto l514
		}
		t0 = mem.word(pc + 12)
		pc = t0
		goto dispatch
	l514:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l504:
		t0 = pc + 1
		pc = t0
		goto exit
	case 47: // not_identical
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 8)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 != 0 {
			goto l519
		}
	l520:
		t2 = mem.get(t0)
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
		t2 = mem.get(t1)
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
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l527
		}
		t2 = t0 & 7
		if uint64(25)>>(t2&63)&1 != 0 {
			goto l527
		}
		t2 = t0 - t1
		if t2&7 != 0 {
			goto l527
		}
		if t0&7 != 1 {
			goto l517
		}
		t2 = mem.get(t0 - 1)
		t3 = mem.get(t1 - 1)
		if t2 == t3 {
			goto l517
		}
	l527:
	l526:
		if t0 != t1 {
			goto l528
		}
		t0 = mem.word(pc + 12)
		pc = t0
		goto dispatch
	l528:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l517:
		t0 = pc + 1
		pc = t0
		goto exit
	case 48: // not_before
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 8)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 != 0 {
			goto l533
		}
	l534:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l532
		}
		t0 = t2
		if t0&7 == 0 {
			goto l534
		}
	l533:
	l532:
		if t1&7 != 0 {
			goto l537
		}
	l538:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l536
		}
		t1 = t2
		if t1&7 == 0 {
			goto l538
		}
	l537:
	l536:
		if t0 == t1 {
			goto l540
		}
		if t0&7 != 4 {
			goto l531
		}
		if t1&7 != 4 {
			goto l531
		}
	l540:
		if int64(t0) >= int64(t1) {
			goto l541
		}
		t0 = mem.word(pc + 12)
		pc = t0
		goto dispatch
	l541:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l531:
		t0 = pc + 1
		pc = t0
		goto exit
	case 49: // less
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 8)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		t2 = mem.word(pc + 16)
		if t2 != 0 {
			goto l546
		}
		if t0&7 == 4 {
			goto l547
		}
		if t0&7 != 0 {
			goto l548
		}
	l549:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l544
		}
		t0 = t2
		if t0&7 == 0 {
			goto l549
		}
	l548:
		if t0&7 != 4 {
			goto l544
		}
	l547:
		if t1&7 == 4 {
			goto l551
		}
		if t1&7 != 0 {
			goto l552
		}
	l553:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l544
		}
		t1 = t2
		if t1&7 == 0 {
			goto l553
		}
	l552:
		if t1&7 != 4 {
			goto l544
		}
	l551:
		if int64(t0) < int64(t1) {
			goto l555
		}
		t2 = mem.word(pc + 12)
		pc = t2
		goto dispatch
	l555:
		goto l545
	l546:
		if t0&7 != 5 {
			goto l557
		}
		t2 = mem.get(t0 + 3)
		goto l556
	l557:
		if t0&7 != 0 {
			goto l559
		}
	l560:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l558
		}
		t0 = t3
		if t0&7 == 0 {
			goto l560
		}
	l559:
	l558:
		if t1&7 != 0 {
			goto l563
		}
	l564:
		t3 = mem.get(t1)
		if t3 == t1 {
			goto l562
		}
		t1 = t3
		if t1&7 == 0 {
			goto l564
		}
	l563:
	l562:
		if t0&7 != 4 {
			goto l566
		}
		if t1&7 != 4 {
			goto l567
		}
		if int64(t0) < int64(t1) {
			goto l568
		}
		t3 = mem.word(pc + 12)
		pc = t3
		goto dispatch
	l568:
		t3 = pc + 20
		pc = t3
		goto dispatch
	l567:
	l566:
		if t0&7 == 5 {
			goto l570
		}
		if t0&7 != 0 {
			goto l572
		}
	l573:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l571
		}
		t0 = t3
		if t0&7 == 0 {
			goto l573
		}
	l572:
	l571:
		if t0&7 == 5 {
			goto l575
		}
		if t0&7 != 4 {
			goto l544
		}
		if int64(t0) > 72057594037927936 {
			goto l544
		}
		if int64(t0) < -72057594037927936 {
			goto l544
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l569
	l575:
	l570:
		t3 = mem.get(t0 + 3)
	l569:
		t2 = t3
	l556:
		if t1&7 == 5 {
			goto l577
		}
		if t1&7 != 0 {
			goto l579
		}
	l580:
		t0 = mem.get(t1)
		if t0 == t1 {
			goto l578
		}
		t1 = t0
		if t1&7 == 0 {
			goto l580
		}
	l579:
	l578:
		if t1&7 == 5 {
			goto l582
		}
		if t1&7 != 4 {
			goto l544
		}
		if int64(t1) > 72057594037927936 {
			goto l544
		}
		if int64(t1) < -72057594037927936 {
			goto l544
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l576
	l582:
	l577:
		t0 = mem.get(t1 + 3)
	l576:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l544
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if int64(t0) < 0 {
			goto l583
		}
		t0 = mem.word(pc + 12)
		pc = t0
		goto dispatch
	l583:
	l545:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l544:
		t0 = pc + 1
		pc = t0
		goto exit
	case 50: // equal
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 8)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		t2 = mem.word(pc + 16)
		if t2 != 0 {
			goto l588
		}
		if t0&7 == 4 {
			goto l589
		}
		if t0&7 != 0 {
			goto l590
		}
	l591:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l586
		}
		t0 = t2
		if t0&7 == 0 {
			goto l591
		}
	l590:
		if t0&7 != 4 {
			goto l586
		}
	l589:
		if t1&7 == 4 {
			goto l593
		}
		if t1&7 != 0 {
			goto l594
		}
	l595:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l586
		}
		t1 = t2
		if t1&7 == 0 {
			goto l595
		}
	l594:
		if t1&7 != 4 {
			goto l586
		}
	l593:
		if t0 == t1 {
			goto l597
		}
		t2 = mem.word(pc + 12)
		pc = t2
		goto dispatch
	l597:
		goto l587
	l588:
		if t0&7 != 5 {
			goto l599
		}
		t2 = mem.get(t0 + 3)
		goto l598
	l599:
		if t0&7 != 0 {
			goto l601
		}
	l602:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l600
		}
		t0 = t3
		if t0&7 == 0 {
			goto l602
		}
	l601:
	l600:
		if t1&7 != 0 {
			goto l605
		}
	l606:
		t3 = mem.get(t1)
		if t3 == t1 {
			goto l604
		}
		t1 = t3
		if t1&7 == 0 {
			goto l606
		}
	l605:
	l604:
		if t0&7 != 4 {
			goto l608
		}
		if t1&7 != 4 {
			goto l609
		}
		if t0 == t1 {
			goto l610
		}
		t3 = mem.word(pc + 12)
		pc = t3
		goto dispatch
	l610:
		t3 = pc + 20
		pc = t3
		goto dispatch
	l609:
	l608:
		if t0&7 == 5 {
			goto l612
		}
		if t0&7 != 0 {
			goto l614
		}
	l615:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l613
		}
		t0 = t3
		if t0&7 == 0 {
			goto l615
		}
	l614:
	l613:
		if t0&7 == 5 {
			goto l617
		}
		if t0&7 != 4 {
			goto l586
		}
		if int64(t0) > 72057594037927936 {
			goto l586
		}
		if int64(t0) < -72057594037927936 {
			goto l586
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l611
	l617:
	l612:
		t3 = mem.get(t0 + 3)
	l611:
		t2 = t3
	l598:
		if t1&7 == 5 {
			goto l619
		}
		if t1&7 != 0 {
			goto l621
		}
	l622:
		t0 = mem.get(t1)
		if t0 == t1 {
			goto l620
		}
		t1 = t0
		if t1&7 == 0 {
			goto l622
		}
	l621:
	l620:
		if t1&7 == 5 {
			goto l624
		}
		if t1&7 != 4 {
			goto l586
		}
		if int64(t1) > 72057594037927936 {
			goto l586
		}
		if int64(t1) < -72057594037927936 {
			goto l586
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l618
	l624:
	l619:
		t0 = mem.get(t1 + 3)
	l618:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l586
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if t0 == 0 {
			goto l625
		}
		t0 = mem.word(pc + 12)
		pc = t0
		goto dispatch
	l625:
	l587:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l586:
		t0 = pc + 1
		pc = t0
		goto exit
	case 51: // not_greater
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 8)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		t2 = mem.word(pc + 16)
		if t2 != 0 {
			goto l630
		}
		if t0&7 == 4 {
			goto l631
		}
		if t0&7 != 0 {
			goto l632
		}
	l633:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l628
		}
		t0 = t2
		if t0&7 == 0 {
			goto l633
		}
	l632:
		if t0&7 != 4 {
			goto l628
		}
	l631:
		if t1&7 == 4 {
			goto l635
		}
		if t1&7 != 0 {
			goto l636
		}
	l637:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l628
		}
		t1 = t2
		if t1&7 == 0 {
			goto l637
		}
	l636:
		if t1&7 != 4 {
			goto l628
		}
	l635:
		if int64(t0) <= int64(t1) {
			goto l639
		}
		t2 = mem.word(pc + 12)
		pc = t2
		goto dispatch
	l639:
		goto l629
	l630:
		if t0&7 != 5 {
			goto l641
		}
		t2 = mem.get(t0 + 3)
		goto l640
	l641:
		if t0&7 != 0 {
			goto l643
		}
	l644:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l642
		}
		t0 = t3
		if t0&7 == 0 {
			goto l644
		}
	l643:
	l642:
		if t1&7 != 0 {
			goto l647
		}
	l648:
		t3 = mem.get(t1)
		if t3 == t1 {
			goto l646
		}
		t1 = t3
		if t1&7 == 0 {
			goto l648
		}
	l647:
	l646:
		if t0&7 != 4 {
			goto l650
		}
		if t1&7 != 4 {
			goto l651
		}
		if int64(t0) <= int64(t1) {
			goto l652
		}
		t3 = mem.word(pc + 12)
		pc = t3
		goto dispatch
	l652:
		t3 = pc + 20
		pc = t3
		goto dispatch
	l651:
	l650:
		if t0&7 == 5 {
			goto l654
		}
		if t0&7 != 0 {
			goto l656
		}
	l657:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l655
		}
		t0 = t3
		if t0&7 == 0 {
			goto l657
		}
	l656:
	l655:
		if t0&7 == 5 {
			goto l659
		}
		if t0&7 != 4 {
			goto l628
		}
		if int64(t0) > 72057594037927936 {
			goto l628
		}
		if int64(t0) < -72057594037927936 {
			goto l628
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l653
	l659:
	l654:
		t3 = mem.get(t0 + 3)
	l653:
		t2 = t3
	l640:
		if t1&7 == 5 {
			goto l661
		}
		if t1&7 != 0 {
			goto l663
		}
	l664:
		t0 = mem.get(t1)
		if t0 == t1 {
			goto l662
		}
		t1 = t0
		if t1&7 == 0 {
			goto l664
		}
	l663:
	l662:
		if t1&7 == 5 {
			goto l666
		}
		if t1&7 != 4 {
			goto l628
		}
		if int64(t1) > 72057594037927936 {
			goto l628
		}
		if int64(t1) < -72057594037927936 {
			goto l628
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l660
	l666:
	l661:
		t0 = mem.get(t1 + 3)
	l660:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l628
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if int64(t0) <= 0 {
			goto l667
		}
		t0 = mem.word(pc + 12)
		pc = t0
		goto dispatch
	l667:
	l629:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l628:
		t0 = pc + 1
		pc = t0
		goto exit
	case 52: // greater
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 8)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		t2 = mem.word(pc + 16)
		if t2 != 0 {
			goto l672
		}
		if t0&7 == 4 {
			goto l673
		}
		if t0&7 != 0 {
			goto l674
		}
	l675:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l670
		}
		t0 = t2
		if t0&7 == 0 {
			goto l675
		}
	l674:
		if t0&7 != 4 {
			goto l670
		}
	l673:
		if t1&7 == 4 {
			goto l677
		}
		if t1&7 != 0 {
			goto l678
		}
	l679:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l670
		}
		t1 = t2
		if t1&7 == 0 {
			goto l679
		}
	l678:
		if t1&7 != 4 {
			goto l670
		}
	l677:
		if int64(t0) > int64(t1) {
			goto l681
		}
		t2 = mem.word(pc + 12)
		pc = t2
		goto dispatch
	l681:
		goto l671
	l672:
		if t0&7 != 5 {
			goto l683
		}
		t2 = mem.get(t0 + 3)
		goto l682
	l683:
		if t0&7 != 0 {
			goto l685
		}
	l686:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l684
		}
		t0 = t3
		if t0&7 == 0 {
			goto l686
		}
	l685:
	l684:
		if t1&7 != 0 {
			goto l689
		}
	l690:
		t3 = mem.get(t1)
		if t3 == t1 {
			goto l688
		}
		t1 = t3
		if t1&7 == 0 {
			goto l690
		}
	l689:
	l688:
		if t0&7 != 4 {
			goto l692
		}
		if t1&7 != 4 {
			goto l693
		}
		if int64(t0) > int64(t1) {
			goto l694
		}
		t3 = mem.word(pc + 12)
		pc = t3
		goto dispatch
	l694:
		t3 = pc + 20
		pc = t3
		goto dispatch
	l693:
	l692:
		if t0&7 == 5 {
			goto l696
		}
		if t0&7 != 0 {
			goto l698
		}
	l699:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l697
		}
		t0 = t3
		if t0&7 == 0 {
			goto l699
		}
	l698:
	l697:
		if t0&7 == 5 {
			goto l701
		}
		if t0&7 != 4 {
			goto l670
		}
		if int64(t0) > 72057594037927936 {
			goto l670
		}
		if int64(t0) < -72057594037927936 {
			goto l670
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l695
	l701:
	l696:
		t3 = mem.get(t0 + 3)
	l695:
		t2 = t3
	l682:
		if t1&7 == 5 {
			goto l703
		}
		if t1&7 != 0 {
			goto l705
		}
	l706:
		t0 = mem.get(t1)
		if t0 == t1 {
			goto l704
		}
		t1 = t0
		if t1&7 == 0 {
			goto l706
		}
	l705:
	l704:
		if t1&7 == 5 {
			goto l708
		}
		if t1&7 != 4 {
			goto l670
		}
		if int64(t1) > 72057594037927936 {
			goto l670
		}
		if int64(t1) < -72057594037927936 {
			goto l670
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l702
	l708:
	l703:
		t0 = mem.get(t1 + 3)
	l702:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l670
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if int64(t0) > 0 {
			goto l709
		}
		t0 = mem.word(pc + 12)
		pc = t0
		goto dispatch
	l709:
	l671:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l670:
		t0 = pc + 1
		pc = t0
		goto exit
	case 53: // not_equal
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 8)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		t2 = mem.word(pc + 16)
		if t2 != 0 {
			goto l714
		}
		if t0&7 == 4 {
			goto l715
		}
		if t0&7 != 0 {
			goto l716
		}
	l717:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l712
		}
		t0 = t2
		if t0&7 == 0 {
			goto l717
		}
	l716:
		if t0&7 != 4 {
			goto l712
		}
	l715:
		if t1&7 == 4 {
			goto l719
		}
		if t1&7 != 0 {
			goto l720
		}
	l721:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l712
		}
		t1 = t2
		if t1&7 == 0 {
			goto l721
		}
	l720:
		if t1&7 != 4 {
			goto l712
		}
	l719:
		if t0 != t1 {
			goto l723
		}
		t2 = mem.word(pc + 12)
		pc = t2
		goto dispatch
	l723:
		goto l713
	l714:
		if t0&7 != 5 {
			goto l725
		}
		t2 = mem.get(t0 + 3)
		goto l724
	l725:
		if t0&7 != 0 {
			goto l727
		}
	l728:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l726
		}
		t0 = t3
		if t0&7 == 0 {
			goto l728
		}
	l727:
	l726:
		if t1&7 != 0 {
			goto l731
		}
	l732:
		t3 = mem.get(t1)
		if t3 == t1 {
			goto l730
		}
		t1 = t3
		if t1&7 == 0 {
			goto l732
		}
	l731:
	l730:
		if t0&7 != 4 {
			goto l734
		}
		if t1&7 != 4 {
			goto l735
		}
		if t0 != t1 {
			goto l736
		}
		t3 = mem.word(pc + 12)
		pc = t3
		goto dispatch
	l736:
		t3 = pc + 20
		pc = t3
		goto dispatch
	l735:
	l734:
		if t0&7 == 5 {
			goto l738
		}
		if t0&7 != 0 {
			goto l740
		}
	l741:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l739
		}
		t0 = t3
		if t0&7 == 0 {
			goto l741
		}
	l740:
	l739:
		if t0&7 == 5 {
			goto l743
		}
		if t0&7 != 4 {
			goto l712
		}
		if int64(t0) > 72057594037927936 {
			goto l712
		}
		if int64(t0) < -72057594037927936 {
			goto l712
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l737
	l743:
	l738:
		t3 = mem.get(t0 + 3)
	l737:
		t2 = t3
	l724:
		if t1&7 == 5 {
			goto l745
		}
		if t1&7 != 0 {
			goto l747
		}
	l748:
		t0 = mem.get(t1)
		if t0 == t1 {
			goto l746
		}
		t1 = t0
		if t1&7 == 0 {
			goto l748
		}
	l747:
	l746:
		if t1&7 == 5 {
			goto l750
		}
		if t1&7 != 4 {
			goto l712
		}
		if int64(t1) > 72057594037927936 {
			goto l712
		}
		if int64(t1) < -72057594037927936 {
			goto l712
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l744
	l750:
	l745:
		t0 = mem.get(t1 + 3)
	l744:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l712
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if t0 != 0 {
			goto l751
		}
		t0 = mem.word(pc + 12)
		pc = t0
		goto dispatch
	l751:
	l713:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l712:
		t0 = pc + 1
		pc = t0
		goto exit
	case 54: // not_less
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 8)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		t2 = mem.word(pc + 16)
		if t2 != 0 {
			goto l756
		}
		if t0&7 == 4 {
			goto l757
		}
		if t0&7 != 0 {
			goto l758
		}
	l759:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l754
		}
		t0 = t2
		if t0&7 == 0 {
			goto l759
		}
	l758:
		if t0&7 != 4 {
			goto l754
		}
	l757:
		if t1&7 == 4 {
			goto l761
		}
		if t1&7 != 0 {
			goto l762
		}
	l763:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l754
		}
		t1 = t2
		if t1&7 == 0 {
			goto l763
		}
	l762:
		if t1&7 != 4 {
			goto l754
		}
	l761:
		if int64(t0) >= int64(t1) {
			goto l765
		}
		t2 = mem.word(pc + 12)
		pc = t2
		goto dispatch
	l765:
		goto l755
	l756:
		if t0&7 != 5 {
			goto l767
		}
		t2 = mem.get(t0 + 3)
		goto l766
	l767:
		if t0&7 != 0 {
			goto l769
		}
	l770:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l768
		}
		t0 = t3
		if t0&7 == 0 {
			goto l770
		}
	l769:
	l768:
		if t1&7 != 0 {
			goto l773
		}
	l774:
		t3 = mem.get(t1)
		if t3 == t1 {
			goto l772
		}
		t1 = t3
		if t1&7 == 0 {
			goto l774
		}
	l773:
	l772:
		if t0&7 != 4 {
			goto l776
		}
		if t1&7 != 4 {
			goto l777
		}
		if int64(t0) >= int64(t1) {
			goto l778
		}
		t3 = mem.word(pc + 12)
		pc = t3
		goto dispatch
	l778:
		t3 = pc + 20
		pc = t3
		goto dispatch
	l777:
	l776:
		if t0&7 == 5 {
			goto l780
		}
		if t0&7 != 0 {
			goto l782
		}
	l783:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l781
		}
		t0 = t3
		if t0&7 == 0 {
			goto l783
		}
	l782:
	l781:
		if t0&7 == 5 {
			goto l785
		}
		if t0&7 != 4 {
			goto l754
		}
		if int64(t0) > 72057594037927936 {
			goto l754
		}
		if int64(t0) < -72057594037927936 {
			goto l754
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l779
	l785:
	l780:
		t3 = mem.get(t0 + 3)
	l779:
		t2 = t3
	l766:
		if t1&7 == 5 {
			goto l787
		}
		if t1&7 != 0 {
			goto l789
		}
	l790:
		t0 = mem.get(t1)
		if t0 == t1 {
			goto l788
		}
		t1 = t0
		if t1&7 == 0 {
			goto l790
		}
	l789:
	l788:
		if t1&7 == 5 {
			goto l792
		}
		if t1&7 != 4 {
			goto l754
		}
		if int64(t1) > 72057594037927936 {
			goto l754
		}
		if int64(t1) < -72057594037927936 {
			goto l754
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l786
	l792:
	l787:
		t0 = mem.get(t1 + 3)
	l786:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l754
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if int64(t0) >= 0 {
			goto l793
		}
		t0 = mem.word(pc + 12)
		pc = t0
		goto dispatch
	l793:
	l755:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l754:
		t0 = pc + 1
		pc = t0
		goto exit
	case 55: // evaluate
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		if t0&7 == 4 {
			goto l797
		}
		if t0&7 != 0 {
			goto l798
		}
	l799:
		t1 = mem.get(t0)
		if t1 == t0 {
			goto l796
		}
		t0 = t1
		if t0&7 == 0 {
			goto l799
		}
	l798:
		if t0&7 != 4 {
			goto l796
		}
	l797:
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
		t0 = pc + 12
		pc = t0
		goto dispatch
	l796:
		t0 = pc + 1
		pc = t0
		goto exit
	case 56: // add
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		t2 = mem.word(pc + 16)
		if t2 != 0 {
			goto l805
		}
		if t0&7 == 4 {
			goto l806
		}
		if t0&7 != 0 {
			goto l807
		}
	l808:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l803
		}
		t0 = t2
		if t0&7 == 0 {
			goto l808
		}
	l807:
		if t0&7 != 4 {
			goto l803
		}
	l806:
		if t1&7 == 4 {
			goto l810
		}
		if t1&7 != 0 {
			goto l811
		}
	l812:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l803
		}
		t1 = t2
		if t1&7 == 0 {
			goto l812
		}
	l811:
		if t1&7 != 4 {
			goto l803
		}
	l810:
		t2 = t1 - 4
		if int64((t0^(t0+t2))&(t2^(t0+t2))) < 0 {
			goto l803
		}
		t2 = t0 + t2
		t3 = mem.word(pc + 4)
		mem.set(t3, t2)
		goto l804
	l805:
		if t0&7 != 5 {
			goto l815
		}
		t2 = mem.get(t0 + 3)
		goto l814
	l815:
		if t0&7 != 0 {
			goto l817
		}
	l818:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l816
		}
		t0 = t3
		if t0&7 == 0 {
			goto l818
		}
	l817:
	l816:
		if t1&7 != 0 {
			goto l821
		}
	l822:
		t3 = mem.get(t1)
		if t3 == t1 {
			goto l820
		}
		t1 = t3
		if t1&7 == 0 {
			goto l822
		}
	l821:
	l820:
		if t0&7 != 4 {
			goto l824
		}
		if t1&7 != 4 {
			goto l825
		}
		t3 = t1 - 4
		if int64((t0^(t0+t3))&(t3^(t0+t3))) < 0 {
			goto l803
		}
		t3 = t0 + t3
		t4 = mem.word(pc + 4)
		mem.set(t4, t3)
		t3 = pc + 20
		pc = t3
		goto dispatch
	l825:
	l824:
		if t0&7 == 5 {
			goto l827
		}
		if t0&7 != 0 {
			goto l829
		}
	l830:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l828
		}
		t0 = t3
		if t0&7 == 0 {
			goto l830
		}
	l829:
	l828:
		if t0&7 == 5 {
			goto l832
		}
		if t0&7 != 4 {
			goto l803
		}
		if int64(t0) > 72057594037927936 {
			goto l803
		}
		if int64(t0) < -72057594037927936 {
			goto l803
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l826
	l832:
	l827:
		t3 = mem.get(t0 + 3)
	l826:
		t2 = t3
	l814:
		if t1&7 == 5 {
			goto l834
		}
		if t1&7 != 0 {
			goto l836
		}
	l837:
		t0 = mem.get(t1)
		if t0 == t1 {
			goto l835
		}
		t1 = t0
		if t1&7 == 0 {
			goto l837
		}
	l836:
	l835:
		if t1&7 == 5 {
			goto l839
		}
		if t1&7 != 4 {
			goto l803
		}
		if int64(t1) > 72057594037927936 {
			goto l803
		}
		if int64(t1) < -72057594037927936 {
			goto l803
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l833
	l839:
	l834:
		t0 = mem.get(t1 + 3)
	l833:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) + math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l803
		}
		mem.set(cell118784+8, t0)
		mem.set(cell118784, 2063)
		t0 = mem.word(pc + 4)
		t1 = cell118784 + 5
		mem.set(t0, t1)
		cell118784 = cell118784 + 16
	l804:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l803:
		t0 = pc + 1
		pc = t0
		goto exit
	case 57: // subtract
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		t2 = mem.word(pc + 16)
		if t2 != 0 {
			goto l844
		}
		if t0&7 == 4 {
			goto l845
		}
		if t0&7 != 0 {
			goto l846
		}
	l847:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l842
		}
		t0 = t2
		if t0&7 == 0 {
			goto l847
		}
	l846:
		if t0&7 != 4 {
			goto l842
		}
	l845:
		if t1&7 == 4 {
			goto l849
		}
		if t1&7 != 0 {
			goto l850
		}
	l851:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l842
		}
		t1 = t2
		if t1&7 == 0 {
			goto l851
		}
	l850:
		if t1&7 != 4 {
			goto l842
		}
	l849:
		t2 = t1 - 4
		if int64((t0^t2)&(t0^(t0-t2))) < 0 {
			goto l842
		}
		t2 = t0 - t2
		t3 = mem.word(pc + 4)
		mem.set(t3, t2)
		goto l843
	l844:
		if t0&7 != 5 {
			goto l854
		}
		t2 = mem.get(t0 + 3)
		goto l853
	l854:
		if t0&7 != 0 {
			goto l856
		}
	l857:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l855
		}
		t0 = t3
		if t0&7 == 0 {
			goto l857
		}
	l856:
	l855:
		if t1&7 != 0 {
			goto l860
		}
	l861:
		t3 = mem.get(t1)
		if t3 == t1 {
			goto l859
		}
		t1 = t3
		if t1&7 == 0 {
			goto l861
		}
	l860:
	l859:
		if t0&7 != 4 {
			goto l863
		}
		if t1&7 != 4 {
			goto l864
		}
		t3 = t1 - 4
		if int64((t0^t3)&(t0^(t0-t3))) < 0 {
			goto l842
		}
		t3 = t0 - t3
		t4 = mem.word(pc + 4)
		mem.set(t4, t3)
		t3 = pc + 20
		pc = t3
		goto dispatch
	l864:
	l863:
		if t0&7 == 5 {
			goto l866
		}
		if t0&7 != 0 {
			goto l868
		}
	l869:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l867
		}
		t0 = t3
		if t0&7 == 0 {
			goto l869
		}
	l868:
	l867:
		if t0&7 == 5 {
			goto l871
		}
		if t0&7 != 4 {
			goto l842
		}
		if int64(t0) > 72057594037927936 {
			goto l842
		}
		if int64(t0) < -72057594037927936 {
			goto l842
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l865
	l871:
	l866:
		t3 = mem.get(t0 + 3)
	l865:
		t2 = t3
	l853:
		if t1&7 == 5 {
			goto l873
		}
		if t1&7 != 0 {
			goto l875
		}
	l876:
		t0 = mem.get(t1)
		if t0 == t1 {
			goto l874
		}
		t1 = t0
		if t1&7 == 0 {
			goto l876
		}
	l875:
	l874:
		if t1&7 == 5 {
			goto l878
		}
		if t1&7 != 4 {
			goto l842
		}
		if int64(t1) > 72057594037927936 {
			goto l842
		}
		if int64(t1) < -72057594037927936 {
			goto l842
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l872
	l878:
	l873:
		t0 = mem.get(t1 + 3)
	l872:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l842
		}
		mem.set(cell118784+8, t0)
		mem.set(cell118784, 2063)
		t0 = mem.word(pc + 4)
		t1 = cell118784 + 5
		mem.set(t0, t1)
		cell118784 = cell118784 + 16
	l843:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l842:
		t0 = pc + 1
		pc = t0
		goto exit
	case 58: // multiply
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		t2 = mem.word(pc + 16)
		if t2 != 0 {
			goto l883
		}
		if t0&7 == 4 {
			goto l884
		}
		if t0&7 != 0 {
			goto l885
		}
	l886:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l881
		}
		t0 = t2
		if t0&7 == 0 {
			goto l886
		}
	l885:
		if t0&7 != 4 {
			goto l881
		}
	l884:
		if t1&7 == 4 {
			goto l888
		}
		if t1&7 != 0 {
			goto l889
		}
	l890:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l881
		}
		t1 = t2
		if t1&7 == 0 {
			goto l890
		}
	l889:
		if t1&7 != 4 {
			goto l881
		}
	l888:
		t2 = uint64(int64(t1) >> (3 & 63))
		t3 = t0 - 4
		if math.Abs(float64(int64(t3))*float64(int64(t2))) >= 1<<62 {
			goto l881
		}
		t2 = t3 * t2
		t3 = mem.word(pc + 4)
		t2 = t2 + 4
		mem.set(t3, t2)
		goto l882
	l883:
		if t0&7 != 5 {
			goto l893
		}
		t2 = mem.get(t0 + 3)
		goto l892
	l893:
		if t0&7 != 0 {
			goto l895
		}
	l896:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l894
		}
		t0 = t3
		if t0&7 == 0 {
			goto l896
		}
	l895:
	l894:
		if t1&7 != 0 {
			goto l899
		}
	l900:
		t3 = mem.get(t1)
		if t3 == t1 {
			goto l898
		}
		t1 = t3
		if t1&7 == 0 {
			goto l900
		}
	l899:
	l898:
		if t0&7 != 4 {
			goto l902
		}
		if t1&7 != 4 {
			goto l903
		}
		t3 = uint64(int64(t1) >> (3 & 63))
		t4 = t0 - 4
		if math.Abs(float64(int64(t4))*float64(int64(t3))) >= 1<<62 {
			goto l881
		}
		t3 = t4 * t3
		t4 = mem.word(pc + 4)
		t3 = t3 + 4
		mem.set(t4, t3)
		t3 = pc + 20
		pc = t3
		goto dispatch
	l903:
	l902:
		if t0&7 == 5 {
			goto l905
		}
		if t0&7 != 0 {
			goto l907
		}
	l908:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l906
		}
		t0 = t3
		if t0&7 == 0 {
			goto l908
		}
	l907:
	l906:
		if t0&7 == 5 {
			goto l910
		}
		if t0&7 != 4 {
			goto l881
		}
		if int64(t0) > 72057594037927936 {
			goto l881
		}
		if int64(t0) < -72057594037927936 {
			goto l881
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l904
	l910:
	l905:
		t3 = mem.get(t0 + 3)
	l904:
		t2 = t3
	l892:
		if t1&7 == 5 {
			goto l912
		}
		if t1&7 != 0 {
			goto l914
		}
	l915:
		t0 = mem.get(t1)
		if t0 == t1 {
			goto l913
		}
		t1 = t0
		if t1&7 == 0 {
			goto l915
		}
	l914:
	l913:
		if t1&7 == 5 {
			goto l917
		}
		if t1&7 != 4 {
			goto l881
		}
		if int64(t1) > 72057594037927936 {
			goto l881
		}
		if int64(t1) < -72057594037927936 {
			goto l881
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l911
	l917:
	l912:
		t0 = mem.get(t1 + 3)
	l911:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) * math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l881
		}
		mem.set(cell118784+8, t0)
		mem.set(cell118784, 2063)
		t0 = mem.word(pc + 4)
		t1 = cell118784 + 5
		mem.set(t0, t1)
		cell118784 = cell118784 + 16
	l882:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l881:
		t0 = pc + 1
		pc = t0
		goto exit
	case 59: // divide
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		t2 = mem.word(pc + 16)
		if t2 != 0 {
			goto l922
		}
		if t0&7 == 4 {
			goto l923
		}
		if t0&7 != 0 {
			goto l924
		}
	l925:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l920
		}
		t0 = t2
		if t0&7 == 0 {
			goto l925
		}
	l924:
		if t0&7 != 4 {
			goto l920
		}
	l923:
		if t1&7 == 4 {
			goto l927
		}
		if t1&7 != 0 {
			goto l928
		}
	l929:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l920
		}
		t1 = t2
		if t1&7 == 0 {
			goto l929
		}
	l928:
		if t1&7 != 4 {
			goto l920
		}
	l927:
		goto l920
	l922:
		if t0&7 != 5 {
			goto l932
		}
		t2 = mem.get(t0 + 3)
		goto l931
	l932:
		if t0&7 != 0 {
			goto l934
		}
	l935:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l933
		}
		t0 = t3
		if t0&7 == 0 {
			goto l935
		}
	l934:
	l933:
		if t1&7 != 0 {
			goto l938
		}
	l939:
		t3 = mem.get(t1)
		if t3 == t1 {
			goto l937
		}
		t1 = t3
		if t1&7 == 0 {
			goto l939
		}
	l938:
	l937:
		if t0&7 != 4 {
			goto l941
		}
		if t1&7 == 4 {
			goto l920
		}
	l941:
		if t0&7 == 5 {
			goto l944
		}
		if t0&7 != 0 {
			goto l946
		}
	l947:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l945
		}
		t0 = t3
		if t0&7 == 0 {
			goto l947
		}
	l946:
	l945:
		if t0&7 == 5 {
			goto l949
		}
		if t0&7 != 4 {
			goto l920
		}
		if int64(t0) > 72057594037927936 {
			goto l920
		}
		if int64(t0) < -72057594037927936 {
			goto l920
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l943
	l949:
	l944:
		t3 = mem.get(t0 + 3)
	l943:
		t2 = t3
	l931:
		if t1&7 == 5 {
			goto l951
		}
		if t1&7 != 0 {
			goto l953
		}
	l954:
		t0 = mem.get(t1)
		if t0 == t1 {
			goto l952
		}
		t1 = t0
		if t1&7 == 0 {
			goto l954
		}
	l953:
	l952:
		if t1&7 == 5 {
			goto l956
		}
		if t1&7 != 4 {
			goto l920
		}
		if int64(t1) > 72057594037927936 {
			goto l920
		}
		if int64(t1) < -72057594037927936 {
			goto l920
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l950
	l956:
	l951:
		t0 = mem.get(t1 + 3)
	l950:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) / math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l920
		}
		mem.set(cell118784+8, t0)
		mem.set(cell118784, 2063)
		t0 = mem.word(pc + 4)
		t1 = cell118784 + 5
		mem.set(t0, t1)
		cell118784 = cell118784 + 16
		t0 = pc + 20
		pc = t0
		goto dispatch
	l920:
		t0 = pc + 1
		pc = t0
		goto exit
	case 60: // quotient
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 == 4 {
			goto l960
		}
		if t0&7 != 0 {
			goto l961
		}
	l962:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l959
		}
		t0 = t2
		if t0&7 == 0 {
			goto l962
		}
	l961:
		if t0&7 != 4 {
			goto l959
		}
	l960:
		if t1&7 == 4 {
			goto l964
		}
		if t1&7 != 0 {
			goto l965
		}
	l966:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l959
		}
		t1 = t2
		if t1&7 == 0 {
			goto l966
		}
	l965:
		if t1&7 != 4 {
			goto l959
		}
	l964:
		t0 = uint64(int64(t0) >> (3 & 63))
		if int64(t1) < 12 {
			goto l959
		}
		t1 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(int64(t0) / int64(t1))
		t0 = uint64(t0) << (3 & 63)
		t1 = mem.word(pc + 4)
		t0 = t0 + 4
		mem.set(t1, t0)
		t0 = pc + 16
		pc = t0
		goto dispatch
	l959:
		t0 = pc + 1
		pc = t0
		goto exit
	case 61: // remainder
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 == 4 {
			goto l971
		}
		if t0&7 != 0 {
			goto l972
		}
	l973:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l970
		}
		t0 = t2
		if t0&7 == 0 {
			goto l973
		}
	l972:
		if t0&7 != 4 {
			goto l970
		}
	l971:
		if t1&7 == 4 {
			goto l975
		}
		if t1&7 != 0 {
			goto l976
		}
	l977:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l970
		}
		t1 = t2
		if t1&7 == 0 {
			goto l977
		}
	l976:
		if t1&7 != 4 {
			goto l970
		}
	l975:
		t0 = uint64(int64(t0) >> (3 & 63))
		if int64(t1) < 12 {
			goto l970
		}
		t1 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(int64(t0) % int64(t1))
		t0 = uint64(t0) << (3 & 63)
		t1 = mem.word(pc + 4)
		t0 = t0 + 4
		mem.set(t1, t0)
		t0 = pc + 16
		pc = t0
		goto dispatch
	l970:
		t0 = pc + 1
		pc = t0
		goto exit
	case 62: // modulo
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 == 4 {
			goto l982
		}
		if t0&7 != 0 {
			goto l983
		}
	l984:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l981
		}
		t0 = t2
		if t0&7 == 0 {
			goto l984
		}
	l983:
		if t0&7 != 4 {
			goto l981
		}
	l982:
		if t1&7 == 4 {
			goto l986
		}
		if t1&7 != 0 {
			goto l987
		}
	l988:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l981
		}
		t1 = t2
		if t1&7 == 0 {
			goto l988
		}
	l987:
		if t1&7 != 4 {
			goto l981
		}
	l986:
		if int64(t1) < 12 {
			goto l981
		}
		t1 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(int64(t0) >> (3 & 63))
		t0 = uint64(int64(t0) % int64(t1))
		t2 = uint64(int64(t0) >> (63 & 63))
		t1 = t2 & t1
		t0 = t0 + t1
		t0 = uint64(t0) << (3 & 63)
		t1 = mem.word(pc + 4)
		t0 = t0 + 4
		mem.set(t1, t0)
		t0 = pc + 16
		pc = t0
		goto dispatch
	l981:
		t0 = pc + 1
		pc = t0
		goto exit
	case 63: // bit_and
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 == 4 {
			goto l993
		}
		if t0&7 != 0 {
			goto l994
		}
	l995:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l992
		}
		t0 = t2
		if t0&7 == 0 {
			goto l995
		}
	l994:
		if t0&7 != 4 {
			goto l992
		}
	l993:
		if t1&7 == 4 {
			goto l997
		}
		if t1&7 != 0 {
			goto l998
		}
	l999:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l992
		}
		t1 = t2
		if t1&7 == 0 {
			goto l999
		}
	l998:
		if t1&7 != 4 {
			goto l992
		}
	l997:
		t0 = t0 & t1
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
		t0 = pc + 16
		pc = t0
		goto dispatch
	l992:
		t0 = pc + 1
		pc = t0
		goto exit
	case 64: // bit_or
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 == 4 {
			goto l1004
		}
		if t0&7 != 0 {
			goto l1005
		}
	l1006:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l1003
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1006
		}
	l1005:
		if t0&7 != 4 {
			goto l1003
		}
	l1004:
		if t1&7 == 4 {
			goto l1008
		}
		if t1&7 != 0 {
			goto l1009
		}
	l1010:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l1003
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1010
		}
	l1009:
		if t1&7 != 4 {
			goto l1003
		}
	l1008:
		t0 = t0 | t1
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1003:
		t0 = pc + 1
		pc = t0
		goto exit
	case 65: // bit_xor
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 == 4 {
			goto l1015
		}
		if t0&7 != 0 {
			goto l1016
		}
	l1017:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l1014
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1017
		}
	l1016:
		if t0&7 != 4 {
			goto l1014
		}
	l1015:
		if t1&7 == 4 {
			goto l1019
		}
		if t1&7 != 0 {
			goto l1020
		}
	l1021:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l1014
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1021
		}
	l1020:
		if t1&7 != 4 {
			goto l1014
		}
	l1019:
		t0 = t0 ^ t1
		t1 = mem.word(pc + 4)
		t0 = t0 + 4
		mem.set(t1, t0)
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1014:
		t0 = pc + 1
		pc = t0
		goto exit
	case 66: // shift_left
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 == 4 {
			goto l1026
		}
		if t0&7 != 0 {
			goto l1027
		}
	l1028:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l1025
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1028
		}
	l1027:
		if t0&7 != 4 {
			goto l1025
		}
	l1026:
		if t1&7 == 4 {
			goto l1030
		}
		if t1&7 != 0 {
			goto l1031
		}
	l1032:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l1025
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1032
		}
	l1031:
		if t1&7 != 4 {
			goto l1025
		}
	l1030:
		if int64(t1) < 4 {
			goto l1025
		}
		if int64(t1) > 484 {
			goto l1025
		}
		t1 = uint64(int64(t1) >> (3 & 63))
		t1 = uint64(1) << (t1 & 63)
		t0 = t0 - 4
		if math.Abs(float64(int64(t0))*float64(int64(t1))) >= 1<<62 {
			goto l1025
		}
		t0 = t0 * t1
		t1 = mem.word(pc + 4)
		t0 = t0 + 4
		mem.set(t1, t0)
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1025:
		t0 = pc + 1
		pc = t0
		goto exit
	case 67: // shift_right
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 == 4 {
			goto l1037
		}
		if t0&7 != 0 {
			goto l1038
		}
	l1039:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l1036
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1039
		}
	l1038:
		if t0&7 != 4 {
			goto l1036
		}
	l1037:
		if t1&7 == 4 {
			goto l1041
		}
		if t1&7 != 0 {
			goto l1042
		}
	l1043:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l1036
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1043
		}
	l1042:
		if t1&7 != 4 {
			goto l1036
		}
	l1041:
		t0 = uint64(int64(t0) >> (3 & 63))
		if int64(t1) < 4 {
			goto l1036
		}
		if int64(t1) > 484 {
			goto l1036
		}
		t1 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(int64(t0) >> (t1 & 63))
		t0 = uint64(t0) << (3 & 63)
		t1 = mem.word(pc + 4)
		t0 = t0 + 4
		mem.set(t1, t0)
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1036:
		t0 = pc + 1
		pc = t0
		goto exit
	case 68: // min
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 == 4 {
			goto l1048
		}
		if t0&7 != 0 {
			goto l1049
		}
	l1050:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l1047
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1050
		}
	l1049:
		if t0&7 != 4 {
			goto l1047
		}
	l1048:
		if t1&7 == 4 {
			goto l1052
		}
		if t1&7 != 0 {
			goto l1053
		}
	l1054:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l1047
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1054
		}
	l1053:
		if t1&7 != 4 {
			goto l1047
		}
	l1052:
		t0 = uint64(min(int64(t0), int64(t1)))
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1047:
		t0 = pc + 1
		pc = t0
		goto exit
	case 69: // max
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118896 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 == 4 {
			goto l1059
		}
		if t0&7 != 0 {
			goto l1060
		}
	l1061:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l1058
		}
		t0 = t2
		if t0&7 == 0 {
			goto l1061
		}
	l1060:
		if t0&7 != 4 {
			goto l1058
		}
	l1059:
		if t1&7 == 4 {
			goto l1063
		}
		if t1&7 != 0 {
			goto l1064
		}
	l1065:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l1058
		}
		t1 = t2
		if t1&7 == 0 {
			goto l1065
		}
	l1064:
		if t1&7 != 4 {
			goto l1058
		}
	l1063:
		t0 = uint64(max(int64(t0), int64(t1)))
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
		t0 = pc + 16
		pc = t0
		goto dispatch
	l1058:
		t0 = pc + 1
		pc = t0
		goto exit
	case 70: // abs
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		if t0&7 == 4 {
			goto l1070
		}
		if t0&7 != 0 {
			goto l1071
		}
	l1072:
		t1 = mem.get(t0)
		if t1 == t0 {
			goto l1069
		}
		t0 = t1
		if t0&7 == 0 {
			goto l1072
		}
	l1071:
		if t0&7 != 4 {
			goto l1069
		}
	l1070:
		t1 = t0 - 4
		if int64((4^t1)&(4^(4-t1))) < 0 {
			goto l1069
		}
		t1 = 4 - t1
		t0 = uint64(max(int64(t0), int64(t1)))
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
		t0 = pc + 12
		pc = t0
		goto dispatch
	l1069:
		t0 = pc + 1
		pc = t0
		goto exit
	case 71: // negate
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118896 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		if t0&7 == 4 {
			goto l1077
		}
		if t0&7 != 0 {
			goto l1078
		}
	l1079:
		t1 = mem.get(t0)
		if t1 == t0 {
			goto l1076
		}
		t0 = t1
		if t0&7 == 0 {
			goto l1079
		}
	l1078:
		if t0&7 != 4 {
			goto l1076
		}
	l1077:
		t0 = t0 - 4
		if int64((4^t0)&(4^(4-t0))) < 0 {
			goto l1076
		}
		t0 = 4 - t0
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
		t0 = pc + 12
		pc = t0
		goto dispatch
	l1076:
		t0 = pc + 1
		pc = t0
		goto exit
	}
exit:
	mem.set(118784, cell118784)
	mem.set(118896, cell118896)
	mem.set(118816, cell118816)
	return pc
}

func unifyRoutine(mem memory) {
	var t0, t1, t2, t3, t4, t5, t6, t7, t8 uint64
	t0 = mem.get(118864)
	t1 = mem.get(118872)
	if t0&7 != 1 {
		goto l1084
	}
	if t1&7 != 1 {
		goto l1084
	}
	t2 = mem.get(t0 - 1)
	t3 = mem.get(t1 - 1)
	if t2 != t3 {
		goto l1082
	}
	t3 = t0
	t4 = t1
	t2 = uint64(int64(t2) >> (5 & 63))
	t2 = t2 & 134217727
	t2 = uint64(min(int64(t2), 8))
	t2 = uint64(t2) << (3 & 63)
	t2 = t3 + t2
l1085:
	t3 = t3 + 8
	t4 = t4 + 8
	t5 = mem.get(t3 - 1)
	t6 = mem.get(t4 - 1)
	t7 = t5 - 3
	t8 = t6 - 3
	t7 = t7 | t8
	t7 = t7 & 6
	t7 = t7 - 1
	t7 = uint64(int64(t7) >> (63 & 63))
	t5 = t5 ^ t6
	t5 = t7 & t5
	if t5 != 0 {
		goto l1082
	}
	if int64(t3) < int64(t2) {
		goto l1085
	}
l1084:
	t2 = 0
	t3 = 0
	t4 = 0
	t5 = uint64(max(int64(mem.get(118896)), int64(mem.get(118904))))
	t6 = 32768
	mem.set(t5, 0)
l1086:
	if t0&7 != 0 {
		goto l1090
	}
l1091:
	t7 = mem.get(t0)
	if t7 == t0 {
		goto l1088
	}
	t0 = t7
	if t0&7 == 0 {
		goto l1091
	}
l1090:
	if t1&7 != 0 {
		goto l1093
	}
l1094:
	t7 = mem.get(t1)
	if t7 != t1 {
		goto l1095
	}
	t8 = t0
	t0 = t1
	t1 = t8
	goto l1089
l1095:
	t1 = t7
	if t1&7 == 0 {
		goto l1094
	}
l1093:
	if t0 == t1 {
		goto l1087
	}
	if t0&7 != 1 {
		goto l1096
	}
	if t1&7 != 1 {
		goto l1082
	}
	t7 = mem.get(t0 - 1)
	t8 = mem.get(t1 - 1)
	if t7 != t8 {
		goto l1082
	}
	t7 = uint64(int64(t7) >> (5 & 63))
	t7 = t7 & 134217727
	t7 = uint64(t7) << (3 & 63)
	if int64(t2) >= int64(t4) {
		goto l1097
	}
	t5 = t5 + 24
	mem.set(t5, t2)
	mem.set(t5+8, t3)
	mem.set(t5+16, t4)
l1097:
	t2 = t0 + 7
	t3 = t1 + 7
	t4 = t2 + t7
	t6 = t6 - t7
	if int64(t6) < 0 {
		goto l1083
	}
	goto l1087
l1096:
	if t0&7 != 2 {
		goto l1098
	}
	if t1&7 != 2 {
		goto l1082
	}
	if int64(t2) >= int64(t4) {
		goto l1099
	}
	t5 = t5 + 24
	mem.set(t5, t2)
	mem.set(t5+8, t3)
	mem.set(t5+16, t4)
l1099:
	t2 = t0 - 2
	t3 = t1 - 2
	t4 = t2 + 16
	t6 = t6 - 16
	if int64(t6) < 0 {
		goto l1083
	}
	goto l1087
l1098:
	t7 = t0 & 7
	if uint64(24)>>(t7&63)&1 != 0 {
		goto l1082
	}
	t7 = t0 - t1
	if t7&7 != 0 {
		goto l1082
	}
	if t0&7 != 5 {
		goto l1083
	}
	t7 = mem.get(t0 + 3)
	t8 = mem.get(t1 + 3)
	if t7 != t8 {
		goto l1082
	}
	goto l1087
l1088:
	if t1&7 != 0 {
		goto l1100
	}
l1101:
	t7 = mem.get(t1)
	if t7 != t1 {
		goto l1102
	}
	if t0 == t1 {
		goto l1087
	}
	t8 = uint64(max(int64(t0), int64(t1)))
	t1 = uint64(min(int64(t0), int64(t1)))
	t0 = t8
	goto l1089
l1102:
	t1 = t7
	if t1&7 == 0 {
		goto l1101
	}
l1100:
l1089:
	mem.set(t0, t1)
	if int64(t0) >= int64(mem.get(118800)) {
		goto l1103
	}
	t7 = mem.get(118792)
	mem.set(t7, t0)
	if int64(t0) >= int64(mem.get(118848)) {
		goto l1104
	}
	mem.set(118832, uint64(min(int64(mem.get(118832)), int64(t7))))
	t8 = ^uint64(1099511627775)
	mem.set(118816, mem.get(118816)|t8)
l1104:
	mem.set(118792, t7+8)
l1103:
l1087:
	if t2 != t4 {
		goto l1105
	}
	t2 = mem.get(t5)
	if t2 != 0 {
		goto l1106
	}
	mem.set(118880, 1)
	return
l1106:
	t3 = mem.get(t5 + 8)
	t4 = mem.get(t5 + 16)
	t5 = t5 - 24
l1105:
	t0 = mem.get(t2)
	t1 = mem.get(t3)
	t2 = t2 + 8
	t3 = t3 + 8
	goto l1086
l1082:
	mem.set(118880, 0)
	return
l1083:
	mem.set(118880, 2)
	return
}

func unifyFiniteRoutine(mem memory) {
	var t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, t10, t11 uint64
	t0 = mem.get(118864)
	t1 = mem.get(118872)
	t2 = 0
	t3 = 0
	t4 = 0
	t5 = uint64(max(int64(mem.get(118896)), int64(mem.get(118904))))
	t6 = 32768
	mem.set(t5, 0)
l1111:
	if t0&7 != 0 {
		goto l1115
	}
l1116:
	t7 = mem.get(t0)
	if t7 == t0 {
		goto l1113
	}
	t0 = t7
	if t0&7 == 0 {
		goto l1116
	}
l1115:
	if t1&7 != 0 {
		goto l1118
	}
l1119:
	t7 = mem.get(t1)
	if t7 != t1 {
		goto l1120
	}
	t8 = t0
	t0 = t1
	t1 = t8
	goto l1114
l1120:
	t1 = t7
	if t1&7 == 0 {
		goto l1119
	}
l1118:
	if t0 == t1 {
		goto l1112
	}
	if t0&7 != 1 {
		goto l1121
	}
	if t1&7 != 1 {
		goto l1109
	}
	t7 = mem.get(t0 - 1)
	t8 = mem.get(t1 - 1)
	if t7 != t8 {
		goto l1109
	}
	t7 = uint64(int64(t7) >> (5 & 63))
	t7 = t7 & 134217727
	t7 = uint64(t7) << (3 & 63)
	if int64(t2) >= int64(t4) {
		goto l1122
	}
	t5 = t5 + 24
	mem.set(t5, t2)
	mem.set(t5+8, t3)
	mem.set(t5+16, t4)
l1122:
	t2 = t0 + 7
	t3 = t1 + 7
	t4 = t2 + t7
	t6 = t6 - t7
	if int64(t6) < 0 {
		goto l1110
	}
	goto l1112
l1121:
	if t0&7 != 2 {
		goto l1123
	}
	if t1&7 != 2 {
		goto l1109
	}
	if int64(t2) >= int64(t4) {
		goto l1124
	}
	t5 = t5 + 24
	mem.set(t5, t2)
	mem.set(t5+8, t3)
	mem.set(t5+16, t4)
l1124:
	t2 = t0 - 2
	t3 = t1 - 2
	t4 = t2 + 16
	t6 = t6 - 16
	if int64(t6) < 0 {
		goto l1110
	}
	goto l1112
l1123:
	t7 = t0 & 7
	if uint64(24)>>(t7&63)&1 != 0 {
		goto l1109
	}
	t7 = t0 - t1
	if t7&7 != 0 {
		goto l1109
	}
	if t0&7 != 5 {
		goto l1110
	}
	t7 = mem.get(t0 + 3)
	t8 = mem.get(t1 + 3)
	if t7 != t8 {
		goto l1109
	}
	goto l1112
l1113:
	if t1&7 != 0 {
		goto l1125
	}
l1126:
	t7 = mem.get(t1)
	if t7 != t1 {
		goto l1127
	}
	if t0 == t1 {
		goto l1112
	}
	t8 = uint64(max(int64(t0), int64(t1)))
	t1 = uint64(min(int64(t0), int64(t1)))
	t0 = t8
	goto l1114
l1127:
	t1 = t7
	if t1&7 == 0 {
		goto l1126
	}
l1125:
l1114:
	t7 = t1 & 7
	if uint64(6)>>(t7&63)&1 == 0 {
		goto l1128
	}
	t7 = t1
	t8 = t5 + 24
	mem.set(t8, 0)
l1129:
	if t7&7 != 0 {
		goto l1131
	}
l1132:
	t9 = mem.get(t7)
	if t9 == t7 {
		goto l1130
	}
	t7 = t9
	if t7&7 == 0 {
		goto l1132
	}
l1131:
l1130:
	if t7 == t0 {
		goto l1109
	}
	if t7&7 != 1 {
		goto l1134
	}
	t9 = mem.get(t7 - 1)
	t9 = uint64(int64(t9) >> (5 & 63))
	t9 = t9 & 134217727
	t10 = uint64(t9) << (3 & 63)
	t6 = t6 - t10
	if int64(t6) < 0 {
		goto l1110
	}
	t10 = 0
	if int64(t9) <= 0 {
		goto l1135
	}
l1136:
	t11 = uint64(t10) << (3 & 63)
	t11 = t7 + t11
	t8 = t8 + 8
	t11 = mem.get(t11 + 7)
	mem.set(t8, t11)
	t10 = t10 + 1
	if int64(t10) < int64(t9) {
		goto l1136
	}
l1135:
l1134:
	if t7&7 != 2 {
		goto l1137
	}
	t6 = t6 - 16
	if int64(t6) < 0 {
		goto l1110
	}
	t8 = t8 + 8
	t9 = mem.get(t7 + 6)
	mem.set(t8, t9)
	t8 = t8 + 8
	t9 = mem.get(t7 - 2)
	mem.set(t8, t9)
l1137:
	t7 = mem.get(t8)
	t8 = t8 - 8
	if t7 != 0 {
		goto l1129
	}
l1128:
	mem.set(t0, t1)
	if int64(t0) >= int64(mem.get(118800)) {
		goto l1138
	}
	t7 = mem.get(118792)
	mem.set(t7, t0)
	if int64(t0) >= int64(mem.get(118848)) {
		goto l1139
	}
	mem.set(118832, uint64(min(int64(mem.get(118832)), int64(t7))))
	t8 = ^uint64(1099511627775)
	mem.set(118816, mem.get(118816)|t8)
l1139:
	mem.set(118792, t7+8)
l1138:
l1112:
	if t2 != t4 {
		goto l1140
	}
	t2 = mem.get(t5)
	if t2 != 0 {
		goto l1141
	}
	mem.set(118880, 1)
	return
l1141:
	t3 = mem.get(t5 + 8)
	t4 = mem.get(t5 + 16)
	t5 = t5 - 24
l1140:
	t0 = mem.get(t2)
	t1 = mem.get(t3)
	t2 = t2 + 8
	t3 = t3 + 8
	goto l1111
l1109:
	mem.set(118880, 0)
	return
l1110:
	mem.set(118880, 2)
	return
}
