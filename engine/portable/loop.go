// Code generated from the definitions in package ops. DO NOT EDIT.

package portable

import "math"

func interpret(mem memory, pc uint64) uint64 {
	var t0, t1, t2, t3, t4, t5, t6, t7, t8 uint64
	cell118784 := mem.get(118784)
	cell118904 := mem.get(118904)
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
		t4 = cell118904 & t4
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
		mem.set(118896, t0+16)
		t0 = mem.word(pc + 4)
		t1 = mem.word(pc + 8)
		t2 = mem.word(t0)
		mem.set(118920, mem.get(118912))
		mem.set(118928, pc)
		cell118816 = cell118816 - t1
		if int64(cell118816) >= 0 {
			goto l5
		}
		mem.set(118928, pc)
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
		t4 = cell118904 & t4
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
		mem.set(118920, mem.get(118912))
		mem.set(118928, pc)
		cell118816 = cell118816 - t1
		if int64(cell118816) >= 0 {
			goto l10
		}
		mem.set(118928, pc)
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
		t4 = cell118904 & t4
		t2 = t2 + t4
		t2 = mem.get(t2)
		mem.set(t3, t2)
		t1 = t1 + 1
		if int64(t1) < int64(t0) {
			goto l14
		}
	l13:
		mem.set(118896, mem.get(cell118904-8))
		cell118904 = mem.get(cell118904 - 16)
		t0 = mem.word(pc + 4)
		t1 = mem.word(pc + 8)
		t2 = mem.word(t0)
		mem.set(118920, mem.get(118912))
		mem.set(118928, pc)
		cell118816 = cell118816 - t1
		if int64(cell118816) >= 0 {
			goto l15
		}
		mem.set(118928, pc)
		mem.set(118840, t0)
		pc = 131076
		goto exit
	l15:
		pc = t2
		goto dispatch
	case 3: // enter
		t0 = mem.get(118840)
		t1 = mem.word(t0)
		mem.set(118920, mem.get(118912))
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
	case 4: // call_goal
		t0 = mem.get(0)
		t2 = 0
		if t0&7 != 0 {
			goto l22
		}
	l23:
		t1 = mem.get(t0)
		if t1 == t0 {
			goto l21
		}
		t0 = t1
		if t0&7 == 0 {
			goto l23
		}
	l22:
	l21:
		if t0&7 != 1 {
			goto l26
		}
		t1 = mem.get(t0 - 1)
		goto l25
	l26:
		if t0&7 != 3 {
			goto l20
		}
		t1 = t0 + 4
	l25:
		if t1 != mem.get(118856) {
			goto l27
		}
		t2 = mem.get(t0 + 7)
		t0 = mem.get(t0 + 15)
		if t2&7 == 3 {
			goto l28
		}
		if t2&7 != 0 {
			goto l29
		}
	l30:
		t3 = mem.get(t2)
		if t3 == t2 {
			goto l20
		}
		t2 = t3
		if t2&7 == 0 {
			goto l30
		}
	l29:
		if t2&7 != 3 {
			goto l20
		}
	l28:
		if t0&7 != 0 {
			goto l33
		}
	l34:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l32
		}
		t0 = t3
		if t0&7 == 0 {
			goto l34
		}
	l33:
	l32:
		if t0&7 != 1 {
			goto l37
		}
		t1 = mem.get(t0 - 1)
		goto l36
	l37:
		if t0&7 != 3 {
			goto l20
		}
		t1 = t0 + 4
	l36:
	l27:
		t3 = mem.word(pc + 8)
		t4 = mem.word(pc + 12)
		t5 = t3 - 1
		t5 = uint64(t5) << (5 & 63)
		t5 = t1 + t5
		t6 = uint64(int64(t5) >> (32 & 63))
		t6 = t6 + t5
		t6 = t6 + t4
		t6 = t6 & 255
		t6 = t6 * 32
		t7 = mem.get(t6 + 122880)
		if t7 != t5 {
			goto l20
		}
		t5 = mem.get(t6 + 122888)
		if t5 != t4 {
			goto l20
		}
		t4 = mem.get(t6 + 122896)
		if t4 != t2 {
			goto l20
		}
		t2 = mem.get(t6 + 122904)
		t1 = uint64(int64(t1) >> (5 & 63))
		t1 = t1 & 134217727
		if t1 != 0 {
			goto l39
		}
		t4 = 0
		t5 = t3 - 1
		if int64(t5) <= 0 {
			goto l40
		}
	l41:
		t5 = uint64(t4) << (3 & 63)
		t6 = mem.get(t5 + 8)
		mem.set(t5, t6)
		t4 = t4 + 1
		t5 = t3 - 1
		if int64(t4) < int64(t5) {
			goto l41
		}
	l40:
		goto l38
	l39:
		if t1 != 1 {
			goto l42
		}
		mem.set(0, mem.get(t0+7))
		goto l38
	l42:
		if t1 != 2 {
			goto l43
		}
		t4 = 0
		t5 = t3 - 1
		if int64(t5) <= 0 {
			goto l44
		}
	l45:
		t5 = t3 - 2
		t5 = t5 - t4
		t5 = uint64(t5) << (3 & 63)
		t6 = mem.get(t5 + 8)
		mem.set(t5+16, t6)
		t4 = t4 + 1
		t5 = t3 - 1
		if int64(t4) < int64(t5) {
			goto l45
		}
	l44:
		mem.set(0, mem.get(t0+7))
		mem.set(8, mem.get(t0+15))
		goto l38
	l43:
		if t1 != 3 {
			goto l46
		}
		t4 = 0
		t5 = t3 - 1
		if int64(t5) <= 0 {
			goto l47
		}
	l48:
		t5 = t3 - 2
		t5 = t5 - t4
		t5 = uint64(t5) << (3 & 63)
		t6 = mem.get(t5 + 8)
		mem.set(t5+24, t6)
		t4 = t4 + 1
		t5 = t3 - 1
		if int64(t4) < int64(t5) {
			goto l48
		}
	l47:
		mem.set(0, mem.get(t0+7))
		mem.set(8, mem.get(t0+15))
		mem.set(16, mem.get(t0+23))
		goto l38
	l46:
		if t1 != 4 {
			goto l49
		}
		t4 = 0
		t5 = t3 - 1
		if int64(t5) <= 0 {
			goto l50
		}
	l51:
		t5 = t3 - 2
		t5 = t5 - t4
		t5 = uint64(t5) << (3 & 63)
		t6 = mem.get(t5 + 8)
		mem.set(t5+32, t6)
		t4 = t4 + 1
		t5 = t3 - 1
		if int64(t4) < int64(t5) {
			goto l51
		}
	l50:
		mem.set(0, mem.get(t0+7))
		mem.set(8, mem.get(t0+15))
		mem.set(16, mem.get(t0+23))
		mem.set(24, mem.get(t0+31))
		goto l38
	l49:
		if t1 != 5 {
			goto l52
		}
		t4 = 0
		t5 = t3 - 1
		if int64(t5) <= 0 {
			goto l53
		}
	l54:
		t5 = t3 - 2
		t5 = t5 - t4
		t5 = uint64(t5) << (3 & 63)
		t6 = mem.get(t5 + 8)
		mem.set(t5+40, t6)
		t4 = t4 + 1
		t5 = t3 - 1
		if int64(t4) < int64(t5) {
			goto l54
		}
	l53:
		mem.set(0, mem.get(t0+7))
		mem.set(8, mem.get(t0+15))
		mem.set(16, mem.get(t0+23))
		mem.set(24, mem.get(t0+31))
		mem.set(32, mem.get(t0+39))
		goto l38
	l52:
		if t1 != 6 {
			goto l55
		}
		t1 = 0
		t4 = t3 - 1
		if int64(t4) <= 0 {
			goto l56
		}
	l57:
		t4 = t3 - 2
		t4 = t4 - t1
		t4 = uint64(t4) << (3 & 63)
		t5 = mem.get(t4 + 8)
		mem.set(t4+48, t5)
		t1 = t1 + 1
		t4 = t3 - 1
		if int64(t1) < int64(t4) {
			goto l57
		}
	l56:
		mem.set(0, mem.get(t0+7))
		mem.set(8, mem.get(t0+15))
		mem.set(16, mem.get(t0+23))
		mem.set(24, mem.get(t0+31))
		mem.set(32, mem.get(t0+39))
		mem.set(40, mem.get(t0+47))
		goto l38
	l55:
		goto l20
	l38:
		t0 = mem.word(t2)
		mem.set(118920, mem.get(118912))
		cell118816 = cell118816 - 1
		if int64(cell118816) >= 0 {
			goto l58
		}
		mem.set(118840, t2)
		pc = 131076
		goto exit
	l58:
		pc = t0
		goto dispatch
	l20:
		t0 = pc + 1
		pc = t0
		goto exit
	case 5: // proceed
		t0 = mem.word(pc + 4)
		cell118816 = cell118816 - t0
		if int64(cell118816) < 0 {
			goto l61
		}
		pc = mem.get(118896)
		goto dispatch
	l61:
		t0 = pc + 1
		pc = t0
		goto exit
	case 6: // proceed_framed
		mem.set(118896, mem.get(cell118904-8))
		cell118904 = mem.get(cell118904 - 16)
		t0 = mem.word(pc + 4)
		cell118816 = cell118816 - t0
		if int64(cell118816) < 0 {
			goto l64
		}
		pc = mem.get(118896)
		goto dispatch
	l64:
		t0 = pc + 1
		pc = t0
		goto exit
	case 7: // allocate
		t0 = uint64(max(int64(cell118904), int64(mem.get(118912))))
		t1 = mem.word(pc + 4)
		t0 = t0 + t1
		mem.set(t0-8, mem.get(118896))
		mem.set(t0-16, cell118904)
		cell118904 = t0
		mem.set(118896, pc)
		t0 = mem.word(pc + 8)
		t1 = 0
		if int64(t0) <= 0 {
			goto l68
		}
	l69:
		t2 = uint64(t1) << (1 & 63)
		t3 = uint64(t2) << (2 & 63)
		t3 = pc + t3
		t3 = mem.word(t3 + 12)
		t3 = cell118904 + t3
		t2 = uint64(t2) << (2 & 63)
		t2 = pc + t2
		t2 = mem.word(t2 + 16)
		t2 = mem.get(t2)
		mem.set(t3, t2)
		t1 = t1 + 1
		if int64(t1) < int64(t0) {
			goto l69
		}
	l68:
		t0 = mem.word(pc + 8)
		t0 = uint64(t0) << (3 & 63)
		t0 = pc + t0
		t0 = t0 + 12
		pc = t0
		goto dispatch
	case 8: // save
		t0 = mem.word(pc + 4)
		t0 = cell118904 + t0
		t1 = mem.word(pc + 8)
		t1 = mem.get(t1)
		mem.set(t0, t1)
		t0 = pc + 12
		pc = t0
		goto dispatch
	case 9: // jump
		t0 = mem.word(pc + 4)
		pc = t0
		goto dispatch
	case 10: // wake
		if int64(cell118816) < 0 {
			goto l75
		}
		t0 = pc + 4
		pc = t0
		goto dispatch
	l75:
		t0 = pc + 1
		pc = t0
		goto exit
	case 11: // switch_on_tag
		t0 = mem.word(pc + 8)
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		if t1 == 0 {
			goto l79
		}
		t1 = t0 + t1
		t0 = mem.get(t1)
	l79:
		if t0&7 == 2 {
			goto l80
		}
		if t0&7 != 0 {
			goto l81
		}
	l82:
		t1 = mem.get(t0)
		if t1 != t0 {
			goto l83
		}
		t2 = mem.word(pc + 4)
		mem.set(t2, t0)
		t2 = mem.word(pc + 16)
		pc = t2
		goto dispatch
	l83:
		t0 = t1
		if t0&7 == 0 {
			goto l82
		}
	l81:
		if t0&7 != 1 {
			goto l84
		}
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
		t1 = mem.word(pc + 20)
		pc = t1
		goto dispatch
	l84:
		if t0&7 != 3 {
			goto l85
		}
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
		t1 = mem.word(pc + 28)
		pc = t1
		goto dispatch
	l85:
		if t0&7 != 4 {
			goto l86
		}
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
		t1 = mem.word(pc + 32)
		pc = t1
		goto dispatch
	l86:
		if t0&7 != 5 {
			goto l87
		}
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
		t1 = mem.word(pc + 36)
		pc = t1
		goto dispatch
	l87:
		if t0&7 == 2 {
			goto l88
		}
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
		t1 = mem.word(pc + 40)
		pc = t1
		goto dispatch
	l88:
	l80:
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
		t0 = mem.word(pc + 24)
		pc = t0
		goto dispatch
	case 12: // switch_on_constant
		t0 = mem.word(pc + 4)
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		if t1 != 0 {
			goto l92
		}
		t2 = mem.word(pc + 28)
		t3 = 0
		if int64(t2) <= 0 {
			goto l93
		}
	l94:
		t4 = uint64(t3) << (4 & 63)
		t4 = pc + t4
		t5 = mem.get(t4 + 16)
		if t0 != t5 {
			goto l95
		}
		t4 = mem.word(t4 + 24)
		pc = t4
		goto dispatch
	l95:
		t3 = t3 + 1
		if int64(t3) < int64(t2) {
			goto l94
		}
	l93:
		goto l91
	l92:
		t2 = ^uint64(7046029254386353130)
		t2 = t0 * t2
		t2 = uint64(int64(t2) >> (40 & 63))
		t1 = t2 & t1
		t1 = uint64(t1) << (4 & 63)
		t1 = pc + t1
		t1 = t1 + 16
	l96:
		t2 = mem.get(t1)
		if t0 != t2 {
			goto l97
		}
		t2 = mem.word(t1 + 8)
		pc = t2
		goto dispatch
	l97:
		t1 = t1 + 16
		t2 = mem.get(t1 - 16)
		if t2 != 0 {
			goto l96
		}
	l91:
		t0 = mem.word(pc + 8)
		pc = t0
		goto dispatch
	case 13: // switch_on_functor
		t0 = mem.word(pc + 4)
		t0 = mem.get(t0)
		t0 = mem.get(t0 - 1)
		t1 = mem.word(pc + 12)
		if t1 != 0 {
			goto l101
		}
		t2 = mem.word(pc + 28)
		t3 = 0
		if int64(t2) <= 0 {
			goto l102
		}
	l103:
		t4 = uint64(t3) << (4 & 63)
		t4 = pc + t4
		t5 = mem.get(t4 + 16)
		if t0 != t5 {
			goto l104
		}
		t4 = mem.word(t4 + 24)
		pc = t4
		goto dispatch
	l104:
		t3 = t3 + 1
		if int64(t3) < int64(t2) {
			goto l103
		}
	l102:
		goto l100
	l101:
		t2 = ^uint64(7046029254386353130)
		t2 = t0 * t2
		t2 = uint64(int64(t2) >> (40 & 63))
		t1 = t2 & t1
		t1 = uint64(t1) << (4 & 63)
		t1 = pc + t1
		t1 = t1 + 16
	l105:
		t2 = mem.get(t1)
		if t0 != t2 {
			goto l106
		}
		t2 = mem.word(t1 + 8)
		pc = t2
		goto dispatch
	l106:
		t1 = t1 + 16
		t2 = mem.get(t1 - 16)
		if t2 != 0 {
			goto l105
		}
	l100:
		t0 = mem.word(pc + 8)
		pc = t0
		goto dispatch
	case 14: // switch_on_order
		t0 = mem.word(pc + 4)
		t0 = mem.get(t0)
		t1 = mem.word(pc + 8)
		if t1 == 0 {
			goto l110
		}
		t1 = t0 + t1
		t0 = mem.get(t1)
	l110:
		if t0&7 == 4 {
			goto l111
		}
		if t0&7 != 0 {
			goto l112
		}
	l113:
		t1 = mem.get(t0)
		if t1 == t0 {
			goto l109
		}
		t0 = t1
		if t0&7 == 0 {
			goto l113
		}
	l112:
		if t0&7 != 4 {
			goto l109
		}
	l111:
		t1 = mem.word(pc + 12)
		t1 = mem.get(t1)
		t2 = mem.word(pc + 16)
		if t2 == 0 {
			goto l115
		}
		t2 = t1 + t2
		t1 = mem.get(t2)
	l115:
		if t1&7 == 4 {
			goto l116
		}
		if t1&7 != 0 {
			goto l117
		}
	l118:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l109
		}
		t1 = t2
		if t1&7 == 0 {
			goto l118
		}
	l117:
		if t1&7 != 4 {
			goto l109
		}
	l116:
		if int64(t0) >= int64(t1) {
			goto l120
		}
		t2 = mem.word(pc + 20)
		pc = t2
		goto dispatch
	l120:
		if t0 != t1 {
			goto l121
		}
		t0 = mem.word(pc + 24)
		pc = t0
		goto dispatch
	l121:
		t0 = mem.word(pc + 28)
		pc = t0
		goto dispatch
	l109:
		t0 = mem.word(pc + 32)
		pc = t0
		goto dispatch
	case 15: // try
		t0 = mem.word(pc + 4)
		t1 = uint64(max(int64(cell118904), int64(mem.get(118912))))
		t2 = 0
		if int64(t0) <= 0 {
			goto l125
		}
	l126:
		t3 = uint64(t2) << (3 & 63)
		t3 = t1 + t3
		t4 = uint64(t2) << (3 & 63)
		t4 = mem.get(t4)
		mem.set(t3, t4)
		t2 = t2 + 1
		if int64(t2) < int64(t0) {
			goto l126
		}
	l125:
		t0 = uint64(t0) << (3 & 63)
		t2 = mem.word(pc + 12)
		t1 = t1 + t0
		mem.set(t1, t0)
		mem.set(t1+8, mem.get(118792))
		mem.set(t1+16, cell118784)
		mem.set(t1+24, mem.get(118896))
		mem.set(t1+32, cell118904)
		mem.set(t1+40, mem.get(118912))
		mem.set(t1+48, t2)
		mem.set(118912, t1+56)
		mem.set(118800, cell118784)
		t0 = mem.word(pc + 8)
		pc = t0
		goto dispatch
	case 16: // retry
		t0 = mem.get(118912)
		t1 = mem.get(t0 - 48)
		t2 = mem.get(118792)
		if int64(t2) <= int64(t1) {
			goto l129
		}
		t3 = t1 + 1048576
		if int64(t2) > int64(t3) {
			goto l128
		}
	l130:
		t2 = t2 - 8
		t3 = mem.get(t2)
		if t3&7 != 0 {
			goto l128
		}
		mem.set(t3, t3)
		if int64(t2) > int64(t1) {
			goto l130
		}
		mem.set(118792, t1)
	l129:
		t1 = mem.get(t0 - 40)
		cell118784 = uint64(max(int64(t1), int64(mem.get(118808))))
		cell118904 = mem.get(t0 - 24)
		mem.set(118896, mem.get(t0-32))
		t1 = mem.word(pc + 4)
		t2 = uint64(t1) << (3 & 63)
		t2 = t0 - t2
		t3 = 0
		if int64(t1) <= 0 {
			goto l131
		}
	l132:
		t4 = uint64(t3) << (3 & 63)
		t5 = uint64(t3) << (3 & 63)
		t5 = t2 + t5
		t5 = mem.get(t5 - 56)
		mem.set(t4, t5)
		t3 = t3 + 1
		if int64(t3) < int64(t1) {
			goto l132
		}
	l131:
		cell118816 = cell118816 - 1
		t1 = mem.word(pc + 12)
		mem.set(t0-8, t1)
		t1 = mem.word(pc + 12)
		mem.set(118920, mem.get(t0-16))
		mem.set(118800, cell118784)
		t0 = mem.word(pc + 8)
		pc = t0
		goto dispatch
	l128:
		t0 = pc + 1
		pc = t0
		goto exit
	case 17: // trust
		t0 = mem.get(118912)
		t1 = mem.get(t0 - 48)
		t2 = mem.get(118792)
		if int64(t2) <= int64(t1) {
			goto l136
		}
		t3 = t1 + 1048576
		if int64(t2) > int64(t3) {
			goto l135
		}
	l137:
		t2 = t2 - 8
		t3 = mem.get(t2)
		if t3&7 != 0 {
			goto l135
		}
		mem.set(t3, t3)
		if int64(t2) > int64(t1) {
			goto l137
		}
		mem.set(118792, t1)
	l136:
		t1 = mem.get(t0 - 40)
		cell118784 = uint64(max(int64(t1), int64(mem.get(118808))))
		cell118904 = mem.get(t0 - 24)
		mem.set(118896, mem.get(t0-32))
		t1 = mem.word(pc + 4)
		t2 = uint64(t1) << (3 & 63)
		t2 = t0 - t2
		t3 = 0
		if int64(t1) <= 0 {
			goto l138
		}
	l139:
		t4 = uint64(t3) << (3 & 63)
		t5 = uint64(t3) << (3 & 63)
		t5 = t2 + t5
		t5 = mem.get(t5 - 56)
		mem.set(t4, t5)
		t3 = t3 + 1
		if int64(t3) < int64(t1) {
			goto l139
		}
	l138:
		cell118816 = cell118816 - 1
		t0 = mem.get(t0 - 16)
		mem.set(118920, t0)
		mem.set(118912, t0)
		t0 = mem.get(t0 - 40)
		mem.set(118800, uint64(max(int64(t0), int64(mem.get(118808)))))
		t0 = mem.word(pc + 8)
		pc = t0
		goto dispatch
	l135:
		t0 = pc + 1
		pc = t0
		goto exit
	case 18: // branch
		cell118816 = cell118816 - 1
		if int64(cell118816) < 0 {
			goto l142
		}
		t0 = uint64(max(int64(cell118904), int64(mem.get(118912))))
		t1 = mem.word(pc + 8)
		mem.set(t0, 0)
		mem.set(t0+8, mem.get(118792))
		mem.set(t0+16, cell118784)
		t2 = pc + 12
		mem.set(t0+24, t2)
		mem.set(t0+32, cell118904)
		mem.set(t0+40, mem.get(118912))
		mem.set(t0+48, t1)
		mem.set(118912, t0+56)
		mem.set(118800, cell118784)
		t0 = mem.word(pc + 4)
		t0 = cell118904 + t0
		mem.set(t0, mem.get(118912))
		t0 = pc + 12
		pc = t0
		goto dispatch
	l142:
		t0 = pc + 1
		pc = t0
		goto exit
	case 19: // fail
		goto l144
	l144:
		t0 = mem.get(mem.get(118912) - 8)
		pc = t0
		goto dispatch
	case 20: // cut
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		if int64(t0) < int64(mem.get(118824)) {
			goto l148
		}
		mem.set(118912, t0)
		t0 = mem.get(t0 - 40)
		mem.set(118800, uint64(max(int64(t0), int64(mem.get(118808)))))
		t0 = pc + 8
		pc = t0
		goto dispatch
	l148:
		t0 = pc + 1
		pc = t0
		goto exit
	case 21: // commit
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t0 = mem.get(t0 - 16)
		if int64(t0) < int64(mem.get(118824)) {
			goto l151
		}
		mem.set(118912, t0)
		t0 = mem.get(t0 - 40)
		mem.set(118800, uint64(max(int64(t0), int64(mem.get(118808)))))
		t0 = pc + 8
		pc = t0
		goto dispatch
	l151:
		t0 = pc + 1
		pc = t0
		goto exit
	case 22: // move
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
		t0 = pc + 12
		pc = t0
		goto dispatch
	case 23: // new_var
		t0 = mem.word(pc + 4)
		t1 = cell118784
		mem.set(cell118784, t1)
		mem.set(t0, t1)
		cell118784 = cell118784 + 8
		t0 = pc + 8
		pc = t0
		goto dispatch
	case 24: // new_saved_var
		t0 = mem.word(pc + 8)
		t0 = cell118904 + t0
		mem.set(t0, cell118784)
		t0 = mem.word(pc + 4)
		t1 = cell118784
		mem.set(cell118784, t1)
		mem.set(t0, t1)
		cell118784 = cell118784 + 8
		t0 = pc + 12
		pc = t0
		goto dispatch
	case 25: // build
		t0 = mem.word(pc + 12)
		t1 = 0
		if int64(t0) <= 0 {
			goto l161
		}
	l162:
		t2 = uint64(t1) << (3 & 63)
		t2 = cell118784 + t2
		t3 = uint64(t1) << (2 & 63)
		t3 = pc + t3
		t3 = mem.word(t3 + 16)
		if t3&7 != 0 {
			goto l164
		}
		t4 = uint64(int64(t3) >> (63 & 63))
		t4 = cell118904 & t4
		t4 = t3 + t4
		t4 = mem.get(t4)
		mem.set(t2, t4)
		goto l163
	l164:
		if t3&7 != 3 {
			goto l166
		}
		t4 = t2
		mem.set(t2, t4)
		mem.set(t3-3, t4)
		goto l165
	l166:
		t3 = cell118784 + t3
		mem.set(t2, t3)
	l165:
	l163:
		t1 = t1 + 1
		if int64(t1) < int64(t0) {
			goto l162
		}
	l161:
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
	case 26: // build_list
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		mem.set(cell118784, t0)
		t0 = mem.word(pc + 12)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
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
	case 27: // match_constant
		t0 = mem.word(pc + 4)
		t0 = mem.get(t0)
		t1 = mem.word(pc + 8)
		t1 = mem.get(t1)
		if t0&7 != 0 {
			goto l172
		}
	l173:
		t2 = mem.get(t0)
		if t2 != t0 {
			goto l174
		}
		mem.set(t0, t1)
		if int64(t0) >= int64(mem.get(118800)) {
			goto l175
		}
		t3 = mem.get(118792)
		mem.set(t3, t0)
		if int64(t0) >= int64(mem.get(118848)) {
			goto l176
		}
		mem.set(118832, uint64(min(int64(mem.get(118832)), int64(t3))))
		t4 = ^uint64(1099511627775)
		cell118816 = cell118816 | t4
	l176:
		mem.set(118792, t3+8)
	l175:
		goto l171
	l174:
		t0 = t2
		if t0&7 == 0 {
			goto l173
		}
	l172:
		if t0 != t1 {
			goto l169
		}
	l171:
		t0 = pc + 12
		pc = t0
		goto dispatch
	l169:
		t0 = mem.get(mem.get(118912) - 8)
		pc = t0
		goto dispatch
	case 28: // match_list
		t0 = mem.word(pc + 4)
		t0 = mem.get(t0)
		if t0&7 == 2 {
			goto l182
		}
		if t0&7 != 0 {
			goto l183
		}
	l184:
		t1 = mem.get(t0)
		if t1 == t0 {
			goto l180
		}
		t0 = t1
		if t0&7 == 0 {
			goto l184
		}
	l183:
		if t0&7 != 2 {
			goto l178
		}
	l182:
		t1 = t0
		t2 = mem.word(pc + 8)
		t3 = mem.get(t1 - 2)
		mem.set(t2, t3)
		t2 = mem.word(pc + 12)
		t1 = mem.get(t1 + 6)
		mem.set(t2, t1)
		goto l186
	l180:
		mem.setWord(pc+16, 1)
		t1 = cell118784 + 2
		mem.set(t0, t1)
		if int64(t0) >= int64(mem.get(118800)) {
			goto l187
		}
		t1 = mem.get(118792)
		mem.set(t1, t0)
		if int64(t0) >= int64(mem.get(118848)) {
			goto l188
		}
		mem.set(118832, uint64(min(int64(mem.get(118832)), int64(t1))))
		t0 = ^uint64(1099511627775)
		cell118816 = cell118816 | t0
	l188:
		mem.set(118792, t1+8)
	l187:
		t0 = mem.word(pc + 8)
		t1 = cell118784
		mem.set(cell118784, t1)
		mem.set(t0, t1)
		t0 = mem.word(pc + 12)
		t1 = cell118784 + 8
		mem.set(cell118784+8, t1)
		mem.set(t0, t1)
		cell118784 = cell118784 + 16
		goto l181
	l186:
	l181:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l178:
		t0 = mem.get(mem.get(118912) - 8)
		pc = t0
		goto dispatch
	case 29: // match_list_head
		t0 = mem.word(pc + 4)
		t0 = mem.get(t0)
		if t0&7 == 2 {
			goto l194
		}
		if t0&7 != 0 {
			goto l195
		}
	l196:
		t1 = mem.get(t0)
		if t1 == t0 {
			goto l192
		}
		t0 = t1
		if t0&7 == 0 {
			goto l196
		}
	l195:
		if t0&7 != 2 {
			goto l190
		}
	l194:
		t1 = t0
		t2 = mem.get(t1 - 2)
		t3 = mem.word(pc + 8)
		t3 = mem.get(t3)
		if t3&7 != 0 {
			goto l201
		}
	l202:
		t4 = mem.get(t3)
		if t4 == t3 {
			goto l200
		}
		t3 = t4
		if t3&7 == 0 {
			goto l202
		}
	l201:
	l200:
		if t2&7 != 0 {
			goto l204
		}
	l205:
		t4 = mem.get(t2)
		if t4 != t2 {
			goto l206
		}
		if t3&7 == 0 {
			goto l199
		}
		mem.set(t2, t3)
		if int64(t2) >= int64(mem.get(118800)) {
			goto l207
		}
		t5 = mem.get(118792)
		mem.set(t5, t2)
		if int64(t2) >= int64(mem.get(118848)) {
			goto l208
		}
		mem.set(118832, uint64(min(int64(mem.get(118832)), int64(t5))))
		t6 = ^uint64(1099511627775)
		cell118816 = cell118816 | t6
	l208:
		mem.set(118792, t5+8)
	l207:
		goto l198
	l206:
		t2 = t4
		if t2&7 == 0 {
			goto l205
		}
	l204:
		if t2 == t3 {
			goto l198
		}
		if t3&7 == 0 {
			goto l209
		}
		t4 = t3 & 7
		if uint64(24)>>(t4&63)&1 != 0 {
			goto l190
		}
		goto l199
	l209:
		mem.set(t3, t2)
		if int64(t3) >= int64(mem.get(118800)) {
			goto l210
		}
		t4 = mem.get(118792)
		mem.set(t4, t3)
		if int64(t3) >= int64(mem.get(118848)) {
			goto l211
		}
		mem.set(118832, uint64(min(int64(mem.get(118832)), int64(t4))))
		t5 = ^uint64(1099511627775)
		cell118816 = cell118816 | t5
	l211:
		mem.set(118792, t4+8)
	l210:
		goto l212
	l199:
		mem.set(118872, t2)
		mem.set(118880, t3)
		mem.set(119040, pc)
		mem.set(119048, t0)
		mem.set(119056, t1)
		mem.set(118784, cell118784)
		mem.set(118904, cell118904)
		mem.set(118816, cell118816)
		unifyRoutine(mem)
		cell118784 = mem.get(118784)
		cell118904 = mem.get(118904)
		cell118816 = mem.get(118816)
		pc = mem.get(119040)
		t0 = mem.get(119048)
		t1 = mem.get(119056)
		if mem.get(118888) == 0 {
			goto l190
		}
		if mem.get(118888) == 1 {
			goto l198
		}
		goto l191
	l212:
	l198:
		t2 = mem.word(pc + 12)
		t1 = mem.get(t1 + 6)
		mem.set(t2, t1)
		goto l213
	l192:
		mem.setWord(pc+16, 1)
		t1 = cell118784 + 2
		mem.set(t0, t1)
		if int64(t0) >= int64(mem.get(118800)) {
			goto l214
		}
		t1 = mem.get(118792)
		mem.set(t1, t0)
		if int64(t0) >= int64(mem.get(118848)) {
			goto l215
		}
		mem.set(118832, uint64(min(int64(mem.get(118832)), int64(t1))))
		t0 = ^uint64(1099511627775)
		cell118816 = cell118816 | t0
	l215:
		mem.set(118792, t1+8)
	l214:
		t0 = mem.word(pc + 8)
		t0 = mem.get(t0)
		mem.set(cell118784, t0)
		t0 = mem.word(pc + 12)
		t1 = cell118784 + 8
		mem.set(cell118784+8, t1)
		mem.set(t0, t1)
		cell118784 = cell118784 + 16
		goto l193
	l213:
	l193:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l190:
		t0 = mem.get(mem.get(118912) - 8)
		pc = t0
		goto dispatch
	l191:
		t0 = pc + 1
		pc = t0
		goto exit
	case 30: // match_struct
		t0 = mem.word(pc + 4)
		t0 = mem.get(t0)
		if t0&7 == 1 {
			goto l222
		}
		if t0&7 != 0 {
			goto l223
		}
	l224:
		t1 = mem.get(t0)
		if t1 == t0 {
			goto l220
		}
		t0 = t1
		if t0&7 == 0 {
			goto l224
		}
	l223:
		if t0&7 != 1 {
			goto l218
		}
	l222:
		t1 = t0
		t2 = mem.get(t1 - 1)
		t3 = mem.word(pc + 8)
		t3 = mem.get(t3)
		if t2 != t3 {
			goto l218
		}
		t2 = mem.word(pc + 16)
		t3 = 0
		if int64(t2) <= 0 {
			goto l226
		}
	l227:
		t4 = uint64(t3) << (2 & 63)
		t4 = pc + t4
		t4 = mem.word(t4 + 20)
		t5 = uint64(t3) << (3 & 63)
		t5 = t1 + t5
		if t4&7 != 3 {
			goto l229
		}
		t6 = mem.get(t5 + 7)
		mem.set(t4-3, t6)
		goto l228
	l229:
		t5 = mem.get(t5 + 7)
		t6 = uint64(int64(t4) >> (63 & 63))
		t6 = cell118904 & t6
		t4 = t4 + t6
		t4 = mem.get(t4)
		if t4&7 != 0 {
			goto l233
		}
	l234:
		t6 = mem.get(t4)
		if t6 == t4 {
			goto l232
		}
		t4 = t6
		if t4&7 == 0 {
			goto l234
		}
	l233:
	l232:
		if t5&7 != 0 {
			goto l236
		}
	l237:
		t6 = mem.get(t5)
		if t6 != t5 {
			goto l238
		}
		if t4&7 == 0 {
			goto l231
		}
		mem.set(t5, t4)
		if int64(t5) >= int64(mem.get(118800)) {
			goto l239
		}
		t7 = mem.get(118792)
		mem.set(t7, t5)
		if int64(t5) >= int64(mem.get(118848)) {
			goto l240
		}
		mem.set(118832, uint64(min(int64(mem.get(118832)), int64(t7))))
		t8 = ^uint64(1099511627775)
		cell118816 = cell118816 | t8
	l240:
		mem.set(118792, t7+8)
	l239:
		goto l230
	l238:
		t5 = t6
		if t5&7 == 0 {
			goto l237
		}
	l236:
		if t5 == t4 {
			goto l230
		}
		if t4&7 == 0 {
			goto l241
		}
		t6 = t4 & 7
		if uint64(24)>>(t6&63)&1 != 0 {
			goto l218
		}
		goto l231
	l241:
		mem.set(t4, t5)
		if int64(t4) >= int64(mem.get(118800)) {
			goto l242
		}
		t6 = mem.get(118792)
		mem.set(t6, t4)
		if int64(t4) >= int64(mem.get(118848)) {
			goto l243
		}
		mem.set(118832, uint64(min(int64(mem.get(118832)), int64(t6))))
		t7 = ^uint64(1099511627775)
		cell118816 = cell118816 | t7
	l243:
		mem.set(118792, t6+8)
	l242:
		goto l244
	l231:
		mem.set(118872, t5)
		mem.set(118880, t4)
		mem.set(119040, pc)
		mem.set(119048, t0)
		mem.set(119056, t1)
		mem.set(119064, t2)
		mem.set(119072, t3)
		mem.set(118784, cell118784)
		mem.set(118904, cell118904)
		mem.set(118816, cell118816)
		unifyRoutine(mem)
		cell118784 = mem.get(118784)
		cell118904 = mem.get(118904)
		cell118816 = mem.get(118816)
		pc = mem.get(119040)
		t0 = mem.get(119048)
		t1 = mem.get(119056)
		t2 = mem.get(119064)
		t3 = mem.get(119072)
		if mem.get(118888) == 0 {
			goto l218
		}
		if mem.get(118888) == 1 {
			goto l230
		}
		mem.set(118864, t1)
		goto l219
	l244:
	l230:
	l228:
		t3 = t3 + 1
		if int64(t3) < int64(t2) {
			goto l227
		}
	l226:
		goto l245
	l220:
		mem.setWord(pc+12, 1)
		t1 = cell118784 + 1
		mem.set(t0, t1)
		if int64(t0) >= int64(mem.get(118800)) {
			goto l246
		}
		t1 = mem.get(118792)
		mem.set(t1, t0)
		if int64(t0) >= int64(mem.get(118848)) {
			goto l247
		}
		mem.set(118832, uint64(min(int64(mem.get(118832)), int64(t1))))
		t0 = ^uint64(1099511627775)
		cell118816 = cell118816 | t0
	l247:
		mem.set(118792, t1+8)
	l246:
		t0 = mem.word(pc + 16)
		t1 = mem.word(pc + 8)
		t1 = mem.get(t1)
		mem.set(cell118784, t1)
		t1 = 0
		if int64(t0) <= 0 {
			goto l248
		}
	l249:
		t2 = uint64(t1) << (3 & 63)
		t2 = cell118784 + t2
		t3 = uint64(t1) << (2 & 63)
		t3 = pc + t3
		t3 = mem.word(t3 + 20)
		if t3&7 != 0 {
			goto l251
		}
		t4 = uint64(int64(t3) >> (63 & 63))
		t4 = cell118904 & t4
		t4 = t3 + t4
		t4 = mem.get(t4)
		mem.set(t2+8, t4)
		goto l250
	l251:
		if t3&7 != 3 {
			goto l253
		}
		t4 = t2 + 8
		mem.set(t2+8, t4)
		mem.set(t3-3, t4)
		goto l252
	l253:
		t3 = cell118784 + t3
		mem.set(t2+8, t3)
	l252:
	l250:
		t1 = t1 + 1
		if int64(t1) < int64(t0) {
			goto l249
		}
	l248:
		t0 = uint64(t0) << (3 & 63)
		t0 = cell118784 + t0
		cell118784 = t0 + 8
		goto l221
	l245:
	l221:
		t0 = mem.word(pc + 16)
		t0 = uint64(t0) << (2 & 63)
		t0 = pc + t0
		t0 = t0 + 20
		pc = t0
		goto dispatch
	l218:
		t0 = mem.get(mem.get(118912) - 8)
		pc = t0
		goto dispatch
	l219:
		t0 = pc + 1
		pc = t0
		goto exit
	case 31: // unify
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 8)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118904 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t1&7 != 0 {
			goto l261
		}
	l262:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l260
		}
		t1 = t2
		if t1&7 == 0 {
			goto l262
		}
	l261:
	l260:
		if t0&7 != 0 {
			goto l264
		}
	l265:
		t2 = mem.get(t0)
		if t2 != t0 {
			goto l266
		}
		if t1&7 == 0 {
			goto l259
		}
		mem.set(t0, t1)
		if int64(t0) >= int64(mem.get(118800)) {
			goto l267
		}
		t3 = mem.get(118792)
		mem.set(t3, t0)
		if int64(t0) >= int64(mem.get(118848)) {
			goto l268
		}
		mem.set(118832, uint64(min(int64(mem.get(118832)), int64(t3))))
		t4 = ^uint64(1099511627775)
		cell118816 = cell118816 | t4
	l268:
		mem.set(118792, t3+8)
	l267:
		goto l258
	l266:
		t0 = t2
		if t0&7 == 0 {
			goto l265
		}
	l264:
		if t0 == t1 {
			goto l258
		}
		if t1&7 == 0 {
			goto l269
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l256
		}
		goto l259
	l269:
		mem.set(t1, t0)
		if int64(t1) >= int64(mem.get(118800)) {
			goto l270
		}
		t2 = mem.get(118792)
		mem.set(t2, t1)
		if int64(t1) >= int64(mem.get(118848)) {
			goto l271
		}
		mem.set(118832, uint64(min(int64(mem.get(118832)), int64(t2))))
		t3 = ^uint64(1099511627775)
		cell118816 = cell118816 | t3
	l271:
		mem.set(118792, t2+8)
	l270:
		goto l272
	l259:
		mem.set(118872, t0)
		mem.set(118880, t1)
		mem.set(119040, pc)
		mem.set(118784, cell118784)
		mem.set(118904, cell118904)
		mem.set(118816, cell118816)
		unifyRoutine(mem)
		cell118784 = mem.get(118784)
		cell118904 = mem.get(118904)
		cell118816 = mem.get(118816)
		pc = mem.get(119040)
		if mem.get(118888) == 0 {
			goto l256
		}
		if mem.get(118888) == 1 {
			goto l258
		}
		goto l257
	l272:
	l258:
		t0 = pc + 12
		pc = t0
		goto dispatch
	l256:
		t0 = mem.get(mem.get(118912) - 8)
		pc = t0
		goto dispatch
	l257:
		t0 = pc + 1
		pc = t0
		goto exit
	case 32: // arg
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118904 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 == 4 {
			goto l277
		}
		if t0&7 != 0 {
			goto l278
		}
	l279:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l276
		}
		t0 = t2
		if t0&7 == 0 {
			goto l279
		}
	l278:
		if t0&7 != 4 {
			goto l276
		}
	l277:
		if t1&7 == 1 {
			goto l281
		}
		if t1&7 != 0 {
			goto l282
		}
	l283:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l276
		}
		t1 = t2
		if t1&7 == 0 {
			goto l283
		}
	l282:
		if t1&7 != 1 {
			goto l276
		}
	l281:
		t0 = uint64(int64(t0) >> (3 & 63))
		if int64(t0) < 1 {
			goto l276
		}
		t2 = mem.get(t1 - 1)
		t2 = uint64(int64(t2) >> (5 & 63))
		t2 = t2 & 134217727
		if int64(t0) > int64(t2) {
			goto l275
		}
		t0 = uint64(t0) << (3 & 63)
		t0 = t1 + t0
		t0 = mem.get(t0 - 1)
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
		t0 = pc + 16
		pc = t0
		goto dispatch
	l275:
		t0 = mem.get(mem.get(118912) - 8)
		pc = t0
		goto dispatch
	l276:
		t0 = pc + 1
		pc = t0
		goto exit
	case 33: // functor
		t0 = mem.word(pc + 12)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		if t0&7 != 0 {
			goto l290
		}
	l291:
		t1 = mem.get(t0)
		if t1 == t0 {
			goto l289
		}
		t0 = t1
		if t0&7 == 0 {
			goto l291
		}
	l290:
	l289:
		if t0&7 != 1 {
			goto l294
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
		goto l293
	l294:
		t1 = t0 & 7
		if uint64(24)>>(t1&63)&1 == 0 {
			goto l288
		}
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
		t0 = mem.word(pc + 8)
		mem.set(t0, 4)
	l293:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l288:
		t0 = pc + 1
		pc = t0
		goto exit
	case 34: // compare_terms
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118904 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 != 0 {
			goto l299
		}
	l300:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l298
		}
		t0 = t2
		if t0&7 == 0 {
			goto l300
		}
	l299:
	l298:
		if t1&7 != 0 {
			goto l303
		}
	l304:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l302
		}
		t1 = t2
		if t1&7 == 0 {
			goto l304
		}
	l303:
	l302:
		if t0 != t1 {
			goto l307
		}
		t2 = mem.word(pc + 20)
		t2 = mem.get(t2)
		t3 = mem.word(pc + 4)
		mem.set(t3, t2)
		goto l306
	l307:
		if t0&7 != 4 {
			goto l297
		}
		if t1&7 != 4 {
			goto l297
		}
		if int64(t0) >= int64(t1) {
			goto l309
		}
		t0 = mem.word(pc + 16)
		t0 = mem.get(t0)
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
		goto l308
	l309:
		t0 = mem.word(pc + 24)
		t0 = mem.get(t0)
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
	l308:
	l306:
		t0 = pc + 28
		pc = t0
		goto dispatch
	l297:
		t0 = pc + 1
		pc = t0
		goto exit
	case 35: // type
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		if t0&7 != 0 {
			goto l314
		}
	l315:
		t1 = mem.get(t0)
		if t1 == t0 {
			goto l313
		}
		t0 = t1
		if t0&7 == 0 {
			goto l315
		}
	l314:
	l313:
		t1 = mem.word(pc + 8)
		t1 = t1 & 63
		t2 = t0 & 7
		if uint64(t1)>>(t2&63)&1 != 0 {
			goto l317
		}
		if t0&7 == 6 {
			goto l312
		}
		t0 = mem.word(pc + 12)
		pc = t0
		goto dispatch
	l317:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l312:
		t0 = pc + 1
		pc = t0
		goto exit
	case 36: // attempt
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 8)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118904 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 != 0 {
			goto l322
		}
	l323:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l321
		}
		t0 = t2
		if t0&7 == 0 {
			goto l323
		}
	l322:
	l321:
		if t1&7 != 0 {
			goto l326
		}
	l327:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l325
		}
		t1 = t2
		if t1&7 == 0 {
			goto l327
		}
	l326:
	l325:
		if t0 == t1 {
			goto l329
		}
		if t0&7 == 0 {
			goto l320
		}
		if t1&7 == 0 {
			goto l320
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l330
		}
		t2 = t0 & 7
		if uint64(25)>>(t2&63)&1 != 0 {
			goto l330
		}
		t2 = t0 - t1
		if t2&7 != 0 {
			goto l330
		}
		if t0&7 != 1 {
			goto l320
		}
		t0 = mem.get(t0 - 1)
		t1 = mem.get(t1 - 1)
		if t0 == t1 {
			goto l320
		}
	l330:
		t0 = mem.word(pc + 12)
		pc = t0
		goto dispatch
	l329:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l320:
		t0 = pc + 1
		pc = t0
		goto exit
	case 37: // differ
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 8)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118904 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 != 0 {
			goto l335
		}
	l336:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l334
		}
		t0 = t2
		if t0&7 == 0 {
			goto l336
		}
	l335:
	l334:
		if t1&7 != 0 {
			goto l339
		}
	l340:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l338
		}
		t1 = t2
		if t1&7 == 0 {
			goto l340
		}
	l339:
	l338:
		if t0 != t1 {
			goto l342
		}
		t2 = mem.word(pc + 12)
		pc = t2
		goto dispatch
	l342:
		if t0&7 == 0 {
			goto l333
		}
		if t1&7 == 0 {
			goto l333
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l343
		}
		t2 = t0 & 7
		if uint64(25)>>(t2&63)&1 != 0 {
			goto l343
		}
		t2 = t0 - t1
		if t2&7 != 0 {
			goto l343
		}
		if t0&7 != 1 {
			goto l333
		}
		t0 = mem.get(t0 - 1)
		t1 = mem.get(t1 - 1)
		if t0 == t1 {
			goto l333
		}
	l343:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l333:
		t0 = pc + 1
		pc = t0
		goto exit
	case 38: // before
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 8)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118904 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 != 0 {
			goto l348
		}
	l349:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l347
		}
		t0 = t2
		if t0&7 == 0 {
			goto l349
		}
	l348:
	l347:
		if t1&7 != 0 {
			goto l352
		}
	l353:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l351
		}
		t1 = t2
		if t1&7 == 0 {
			goto l353
		}
	l352:
	l351:
		if t0 == t1 {
			goto l355
		}
		if t0&7 != 4 {
			goto l346
		}
		if t1&7 != 4 {
			goto l346
		}
	l355:
		if int64(t0) < int64(t1) {
			goto l356
		}
		t0 = mem.word(pc + 12)
		pc = t0
		goto dispatch
	l356:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l346:
		t0 = pc + 1
		pc = t0
		goto exit
	case 39: // identical
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 8)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118904 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 != 0 {
			goto l361
		}
	l362:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l360
		}
		t0 = t2
		if t0&7 == 0 {
			goto l362
		}
	l361:
	l360:
		if t1&7 != 0 {
			goto l365
		}
	l366:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l364
		}
		t1 = t2
		if t1&7 == 0 {
			goto l366
		}
	l365:
	l364:
		if t0 == t1 {
			goto l368
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l369
		}
		t2 = t0 & 7
		if uint64(25)>>(t2&63)&1 != 0 {
			goto l369
		}
		t2 = t0 - t1
		if t2&7 != 0 {
			goto l369
		}
		if t0&7 != 1 {
			goto l359
		}
		t2 = mem.get(t0 - 1)
		t3 = mem.get(t1 - 1)
		if t2 == t3 {
			goto l359
		}
	l369:
	l368:
		if t0 == t1 {
			goto l370
		}
		t0 = mem.word(pc + 12)
		pc = t0
		goto dispatch
	l370:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l359:
		t0 = pc + 1
		pc = t0
		goto exit
	case 40: // not_after
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 8)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118904 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 != 0 {
			goto l375
		}
	l376:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l374
		}
		t0 = t2
		if t0&7 == 0 {
			goto l376
		}
	l375:
	l374:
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
		if t0 == t1 {
			goto l382
		}
		if t0&7 != 4 {
			goto l373
		}
		if t1&7 != 4 {
			goto l373
		}
	l382:
		if int64(t0) <= int64(t1) {
			goto l383
		}
		t0 = mem.word(pc + 12)
		pc = t0
		goto dispatch
	l383:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l373:
		t0 = pc + 1
		pc = t0
		goto exit
	case 41: // after
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 8)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118904 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 != 0 {
			goto l388
		}
	l389:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l387
		}
		t0 = t2
		if t0&7 == 0 {
			goto l389
		}
	l388:
	l387:
		if t1&7 != 0 {
			goto l392
		}
	l393:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l391
		}
		t1 = t2
		if t1&7 == 0 {
			goto l393
		}
	l392:
	l391:
		if t0 == t1 {
			goto l395
		}
		if t0&7 != 4 {
			goto l386
		}
		if t1&7 != 4 {
			goto l386
		}
	l395:
		if int64(t0) > int64(t1) {
			goto l396
		}
		t0 = mem.word(pc + 12)
		pc = t0
		goto dispatch
	l396:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l386:
		t0 = pc + 1
		pc = t0
		goto exit
	case 42: // not_identical
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 8)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118904 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 != 0 {
			goto l401
		}
	l402:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l400
		}
		t0 = t2
		if t0&7 == 0 {
			goto l402
		}
	l401:
	l400:
		if t1&7 != 0 {
			goto l405
		}
	l406:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l404
		}
		t1 = t2
		if t1&7 == 0 {
			goto l406
		}
	l405:
	l404:
		if t0 == t1 {
			goto l408
		}
		t2 = t1 & 7
		if uint64(24)>>(t2&63)&1 != 0 {
			goto l409
		}
		t2 = t0 & 7
		if uint64(25)>>(t2&63)&1 != 0 {
			goto l409
		}
		t2 = t0 - t1
		if t2&7 != 0 {
			goto l409
		}
		if t0&7 != 1 {
			goto l399
		}
		t2 = mem.get(t0 - 1)
		t3 = mem.get(t1 - 1)
		if t2 == t3 {
			goto l399
		}
	l409:
	l408:
		if t0 != t1 {
			goto l410
		}
		t0 = mem.word(pc + 12)
		pc = t0
		goto dispatch
	l410:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l399:
		t0 = pc + 1
		pc = t0
		goto exit
	case 43: // not_before
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 8)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118904 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 != 0 {
			goto l415
		}
	l416:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l414
		}
		t0 = t2
		if t0&7 == 0 {
			goto l416
		}
	l415:
	l414:
		if t1&7 != 0 {
			goto l419
		}
	l420:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l418
		}
		t1 = t2
		if t1&7 == 0 {
			goto l420
		}
	l419:
	l418:
		if t0 == t1 {
			goto l422
		}
		if t0&7 != 4 {
			goto l413
		}
		if t1&7 != 4 {
			goto l413
		}
	l422:
		if int64(t0) >= int64(t1) {
			goto l423
		}
		t0 = mem.word(pc + 12)
		pc = t0
		goto dispatch
	l423:
		t0 = pc + 16
		pc = t0
		goto dispatch
	l413:
		t0 = pc + 1
		pc = t0
		goto exit
	case 44: // less
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 8)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118904 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		t2 = mem.word(pc + 16)
		if t2 != 0 {
			goto l428
		}
		if t0&7 == 4 {
			goto l429
		}
		if t0&7 != 0 {
			goto l430
		}
	l431:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l426
		}
		t0 = t2
		if t0&7 == 0 {
			goto l431
		}
	l430:
		if t0&7 != 4 {
			goto l426
		}
	l429:
		if t1&7 == 4 {
			goto l433
		}
		if t1&7 != 0 {
			goto l434
		}
	l435:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l426
		}
		t1 = t2
		if t1&7 == 0 {
			goto l435
		}
	l434:
		if t1&7 != 4 {
			goto l426
		}
	l433:
		if int64(t0) < int64(t1) {
			goto l437
		}
		t2 = mem.word(pc + 12)
		pc = t2
		goto dispatch
	l437:
		goto l427
	l428:
		if t0&7 != 5 {
			goto l439
		}
		t2 = mem.get(t0 + 3)
		goto l438
	l439:
		if t0&7 != 0 {
			goto l441
		}
	l442:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l440
		}
		t0 = t3
		if t0&7 == 0 {
			goto l442
		}
	l441:
	l440:
		if t1&7 != 0 {
			goto l445
		}
	l446:
		t3 = mem.get(t1)
		if t3 == t1 {
			goto l444
		}
		t1 = t3
		if t1&7 == 0 {
			goto l446
		}
	l445:
	l444:
		if t0&7 != 4 {
			goto l448
		}
		if t1&7 != 4 {
			goto l449
		}
		if int64(t0) < int64(t1) {
			goto l450
		}
		t3 = mem.word(pc + 12)
		pc = t3
		goto dispatch
	l450:
		t3 = pc + 20
		pc = t3
		goto dispatch
	l449:
	l448:
		if t0&7 == 5 {
			goto l452
		}
		if t0&7 != 0 {
			goto l454
		}
	l455:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l453
		}
		t0 = t3
		if t0&7 == 0 {
			goto l455
		}
	l454:
	l453:
		if t0&7 == 5 {
			goto l457
		}
		if t0&7 != 4 {
			goto l426
		}
		if int64(t0) > 72057594037927936 {
			goto l426
		}
		if int64(t0) < -72057594037927936 {
			goto l426
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l451
	l457:
	l452:
		t3 = mem.get(t0 + 3)
	l451:
		t2 = t3
	l438:
		if t1&7 == 5 {
			goto l459
		}
		if t1&7 != 0 {
			goto l461
		}
	l462:
		t0 = mem.get(t1)
		if t0 == t1 {
			goto l460
		}
		t1 = t0
		if t1&7 == 0 {
			goto l462
		}
	l461:
	l460:
		if t1&7 == 5 {
			goto l464
		}
		if t1&7 != 4 {
			goto l426
		}
		if int64(t1) > 72057594037927936 {
			goto l426
		}
		if int64(t1) < -72057594037927936 {
			goto l426
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l458
	l464:
	l459:
		t0 = mem.get(t1 + 3)
	l458:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l426
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if int64(t0) < 0 {
			goto l465
		}
		t0 = mem.word(pc + 12)
		pc = t0
		goto dispatch
	l465:
	l427:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l426:
		t0 = pc + 1
		pc = t0
		goto exit
	case 45: // equal
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 8)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118904 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		t2 = mem.word(pc + 16)
		if t2 != 0 {
			goto l470
		}
		if t0&7 == 4 {
			goto l471
		}
		if t0&7 != 0 {
			goto l472
		}
	l473:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l468
		}
		t0 = t2
		if t0&7 == 0 {
			goto l473
		}
	l472:
		if t0&7 != 4 {
			goto l468
		}
	l471:
		if t1&7 == 4 {
			goto l475
		}
		if t1&7 != 0 {
			goto l476
		}
	l477:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l468
		}
		t1 = t2
		if t1&7 == 0 {
			goto l477
		}
	l476:
		if t1&7 != 4 {
			goto l468
		}
	l475:
		if t0 == t1 {
			goto l479
		}
		t2 = mem.word(pc + 12)
		pc = t2
		goto dispatch
	l479:
		goto l469
	l470:
		if t0&7 != 5 {
			goto l481
		}
		t2 = mem.get(t0 + 3)
		goto l480
	l481:
		if t0&7 != 0 {
			goto l483
		}
	l484:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l482
		}
		t0 = t3
		if t0&7 == 0 {
			goto l484
		}
	l483:
	l482:
		if t1&7 != 0 {
			goto l487
		}
	l488:
		t3 = mem.get(t1)
		if t3 == t1 {
			goto l486
		}
		t1 = t3
		if t1&7 == 0 {
			goto l488
		}
	l487:
	l486:
		if t0&7 != 4 {
			goto l490
		}
		if t1&7 != 4 {
			goto l491
		}
		if t0 == t1 {
			goto l492
		}
		t3 = mem.word(pc + 12)
		pc = t3
		goto dispatch
	l492:
		t3 = pc + 20
		pc = t3
		goto dispatch
	l491:
	l490:
		if t0&7 == 5 {
			goto l494
		}
		if t0&7 != 0 {
			goto l496
		}
	l497:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l495
		}
		t0 = t3
		if t0&7 == 0 {
			goto l497
		}
	l496:
	l495:
		if t0&7 == 5 {
			goto l499
		}
		if t0&7 != 4 {
			goto l468
		}
		if int64(t0) > 72057594037927936 {
			goto l468
		}
		if int64(t0) < -72057594037927936 {
			goto l468
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l493
	l499:
	l494:
		t3 = mem.get(t0 + 3)
	l493:
		t2 = t3
	l480:
		if t1&7 == 5 {
			goto l501
		}
		if t1&7 != 0 {
			goto l503
		}
	l504:
		t0 = mem.get(t1)
		if t0 == t1 {
			goto l502
		}
		t1 = t0
		if t1&7 == 0 {
			goto l504
		}
	l503:
	l502:
		if t1&7 == 5 {
			goto l506
		}
		if t1&7 != 4 {
			goto l468
		}
		if int64(t1) > 72057594037927936 {
			goto l468
		}
		if int64(t1) < -72057594037927936 {
			goto l468
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l500
	l506:
	l501:
		t0 = mem.get(t1 + 3)
	l500:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l468
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if t0 == 0 {
			goto l507
		}
		t0 = mem.word(pc + 12)
		pc = t0
		goto dispatch
	l507:
	l469:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l468:
		t0 = pc + 1
		pc = t0
		goto exit
	case 46: // not_greater
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 8)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118904 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		t2 = mem.word(pc + 16)
		if t2 != 0 {
			goto l512
		}
		if t0&7 == 4 {
			goto l513
		}
		if t0&7 != 0 {
			goto l514
		}
	l515:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l510
		}
		t0 = t2
		if t0&7 == 0 {
			goto l515
		}
	l514:
		if t0&7 != 4 {
			goto l510
		}
	l513:
		if t1&7 == 4 {
			goto l517
		}
		if t1&7 != 0 {
			goto l518
		}
	l519:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l510
		}
		t1 = t2
		if t1&7 == 0 {
			goto l519
		}
	l518:
		if t1&7 != 4 {
			goto l510
		}
	l517:
		if int64(t0) <= int64(t1) {
			goto l521
		}
		t2 = mem.word(pc + 12)
		pc = t2
		goto dispatch
	l521:
		goto l511
	l512:
		if t0&7 != 5 {
			goto l523
		}
		t2 = mem.get(t0 + 3)
		goto l522
	l523:
		if t0&7 != 0 {
			goto l525
		}
	l526:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l524
		}
		t0 = t3
		if t0&7 == 0 {
			goto l526
		}
	l525:
	l524:
		if t1&7 != 0 {
			goto l529
		}
	l530:
		t3 = mem.get(t1)
		if t3 == t1 {
			goto l528
		}
		t1 = t3
		if t1&7 == 0 {
			goto l530
		}
	l529:
	l528:
		if t0&7 != 4 {
			goto l532
		}
		if t1&7 != 4 {
			goto l533
		}
		if int64(t0) <= int64(t1) {
			goto l534
		}
		t3 = mem.word(pc + 12)
		pc = t3
		goto dispatch
	l534:
		t3 = pc + 20
		pc = t3
		goto dispatch
	l533:
	l532:
		if t0&7 == 5 {
			goto l536
		}
		if t0&7 != 0 {
			goto l538
		}
	l539:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l537
		}
		t0 = t3
		if t0&7 == 0 {
			goto l539
		}
	l538:
	l537:
		if t0&7 == 5 {
			goto l541
		}
		if t0&7 != 4 {
			goto l510
		}
		if int64(t0) > 72057594037927936 {
			goto l510
		}
		if int64(t0) < -72057594037927936 {
			goto l510
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l535
	l541:
	l536:
		t3 = mem.get(t0 + 3)
	l535:
		t2 = t3
	l522:
		if t1&7 == 5 {
			goto l543
		}
		if t1&7 != 0 {
			goto l545
		}
	l546:
		t0 = mem.get(t1)
		if t0 == t1 {
			goto l544
		}
		t1 = t0
		if t1&7 == 0 {
			goto l546
		}
	l545:
	l544:
		if t1&7 == 5 {
			goto l548
		}
		if t1&7 != 4 {
			goto l510
		}
		if int64(t1) > 72057594037927936 {
			goto l510
		}
		if int64(t1) < -72057594037927936 {
			goto l510
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l542
	l548:
	l543:
		t0 = mem.get(t1 + 3)
	l542:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l510
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if int64(t0) <= 0 {
			goto l549
		}
		t0 = mem.word(pc + 12)
		pc = t0
		goto dispatch
	l549:
	l511:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l510:
		t0 = pc + 1
		pc = t0
		goto exit
	case 47: // greater
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 8)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118904 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		t2 = mem.word(pc + 16)
		if t2 != 0 {
			goto l554
		}
		if t0&7 == 4 {
			goto l555
		}
		if t0&7 != 0 {
			goto l556
		}
	l557:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l552
		}
		t0 = t2
		if t0&7 == 0 {
			goto l557
		}
	l556:
		if t0&7 != 4 {
			goto l552
		}
	l555:
		if t1&7 == 4 {
			goto l559
		}
		if t1&7 != 0 {
			goto l560
		}
	l561:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l552
		}
		t1 = t2
		if t1&7 == 0 {
			goto l561
		}
	l560:
		if t1&7 != 4 {
			goto l552
		}
	l559:
		if int64(t0) > int64(t1) {
			goto l563
		}
		t2 = mem.word(pc + 12)
		pc = t2
		goto dispatch
	l563:
		goto l553
	l554:
		if t0&7 != 5 {
			goto l565
		}
		t2 = mem.get(t0 + 3)
		goto l564
	l565:
		if t0&7 != 0 {
			goto l567
		}
	l568:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l566
		}
		t0 = t3
		if t0&7 == 0 {
			goto l568
		}
	l567:
	l566:
		if t1&7 != 0 {
			goto l571
		}
	l572:
		t3 = mem.get(t1)
		if t3 == t1 {
			goto l570
		}
		t1 = t3
		if t1&7 == 0 {
			goto l572
		}
	l571:
	l570:
		if t0&7 != 4 {
			goto l574
		}
		if t1&7 != 4 {
			goto l575
		}
		if int64(t0) > int64(t1) {
			goto l576
		}
		t3 = mem.word(pc + 12)
		pc = t3
		goto dispatch
	l576:
		t3 = pc + 20
		pc = t3
		goto dispatch
	l575:
	l574:
		if t0&7 == 5 {
			goto l578
		}
		if t0&7 != 0 {
			goto l580
		}
	l581:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l579
		}
		t0 = t3
		if t0&7 == 0 {
			goto l581
		}
	l580:
	l579:
		if t0&7 == 5 {
			goto l583
		}
		if t0&7 != 4 {
			goto l552
		}
		if int64(t0) > 72057594037927936 {
			goto l552
		}
		if int64(t0) < -72057594037927936 {
			goto l552
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l577
	l583:
	l578:
		t3 = mem.get(t0 + 3)
	l577:
		t2 = t3
	l564:
		if t1&7 == 5 {
			goto l585
		}
		if t1&7 != 0 {
			goto l587
		}
	l588:
		t0 = mem.get(t1)
		if t0 == t1 {
			goto l586
		}
		t1 = t0
		if t1&7 == 0 {
			goto l588
		}
	l587:
	l586:
		if t1&7 == 5 {
			goto l590
		}
		if t1&7 != 4 {
			goto l552
		}
		if int64(t1) > 72057594037927936 {
			goto l552
		}
		if int64(t1) < -72057594037927936 {
			goto l552
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l584
	l590:
	l585:
		t0 = mem.get(t1 + 3)
	l584:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l552
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if int64(t0) > 0 {
			goto l591
		}
		t0 = mem.word(pc + 12)
		pc = t0
		goto dispatch
	l591:
	l553:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l552:
		t0 = pc + 1
		pc = t0
		goto exit
	case 48: // not_equal
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 8)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118904 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		t2 = mem.word(pc + 16)
		if t2 != 0 {
			goto l596
		}
		if t0&7 == 4 {
			goto l597
		}
		if t0&7 != 0 {
			goto l598
		}
	l599:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l594
		}
		t0 = t2
		if t0&7 == 0 {
			goto l599
		}
	l598:
		if t0&7 != 4 {
			goto l594
		}
	l597:
		if t1&7 == 4 {
			goto l601
		}
		if t1&7 != 0 {
			goto l602
		}
	l603:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l594
		}
		t1 = t2
		if t1&7 == 0 {
			goto l603
		}
	l602:
		if t1&7 != 4 {
			goto l594
		}
	l601:
		if t0 != t1 {
			goto l605
		}
		t2 = mem.word(pc + 12)
		pc = t2
		goto dispatch
	l605:
		goto l595
	l596:
		if t0&7 != 5 {
			goto l607
		}
		t2 = mem.get(t0 + 3)
		goto l606
	l607:
		if t0&7 != 0 {
			goto l609
		}
	l610:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l608
		}
		t0 = t3
		if t0&7 == 0 {
			goto l610
		}
	l609:
	l608:
		if t1&7 != 0 {
			goto l613
		}
	l614:
		t3 = mem.get(t1)
		if t3 == t1 {
			goto l612
		}
		t1 = t3
		if t1&7 == 0 {
			goto l614
		}
	l613:
	l612:
		if t0&7 != 4 {
			goto l616
		}
		if t1&7 != 4 {
			goto l617
		}
		if t0 != t1 {
			goto l618
		}
		t3 = mem.word(pc + 12)
		pc = t3
		goto dispatch
	l618:
		t3 = pc + 20
		pc = t3
		goto dispatch
	l617:
	l616:
		if t0&7 == 5 {
			goto l620
		}
		if t0&7 != 0 {
			goto l622
		}
	l623:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l621
		}
		t0 = t3
		if t0&7 == 0 {
			goto l623
		}
	l622:
	l621:
		if t0&7 == 5 {
			goto l625
		}
		if t0&7 != 4 {
			goto l594
		}
		if int64(t0) > 72057594037927936 {
			goto l594
		}
		if int64(t0) < -72057594037927936 {
			goto l594
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l619
	l625:
	l620:
		t3 = mem.get(t0 + 3)
	l619:
		t2 = t3
	l606:
		if t1&7 == 5 {
			goto l627
		}
		if t1&7 != 0 {
			goto l629
		}
	l630:
		t0 = mem.get(t1)
		if t0 == t1 {
			goto l628
		}
		t1 = t0
		if t1&7 == 0 {
			goto l630
		}
	l629:
	l628:
		if t1&7 == 5 {
			goto l632
		}
		if t1&7 != 4 {
			goto l594
		}
		if int64(t1) > 72057594037927936 {
			goto l594
		}
		if int64(t1) < -72057594037927936 {
			goto l594
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l626
	l632:
	l627:
		t0 = mem.get(t1 + 3)
	l626:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l594
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if t0 != 0 {
			goto l633
		}
		t0 = mem.word(pc + 12)
		pc = t0
		goto dispatch
	l633:
	l595:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l594:
		t0 = pc + 1
		pc = t0
		goto exit
	case 49: // not_less
		t0 = mem.word(pc + 4)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 8)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118904 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		t2 = mem.word(pc + 16)
		if t2 != 0 {
			goto l638
		}
		if t0&7 == 4 {
			goto l639
		}
		if t0&7 != 0 {
			goto l640
		}
	l641:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l636
		}
		t0 = t2
		if t0&7 == 0 {
			goto l641
		}
	l640:
		if t0&7 != 4 {
			goto l636
		}
	l639:
		if t1&7 == 4 {
			goto l643
		}
		if t1&7 != 0 {
			goto l644
		}
	l645:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l636
		}
		t1 = t2
		if t1&7 == 0 {
			goto l645
		}
	l644:
		if t1&7 != 4 {
			goto l636
		}
	l643:
		if int64(t0) >= int64(t1) {
			goto l647
		}
		t2 = mem.word(pc + 12)
		pc = t2
		goto dispatch
	l647:
		goto l637
	l638:
		if t0&7 != 5 {
			goto l649
		}
		t2 = mem.get(t0 + 3)
		goto l648
	l649:
		if t0&7 != 0 {
			goto l651
		}
	l652:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l650
		}
		t0 = t3
		if t0&7 == 0 {
			goto l652
		}
	l651:
	l650:
		if t1&7 != 0 {
			goto l655
		}
	l656:
		t3 = mem.get(t1)
		if t3 == t1 {
			goto l654
		}
		t1 = t3
		if t1&7 == 0 {
			goto l656
		}
	l655:
	l654:
		if t0&7 != 4 {
			goto l658
		}
		if t1&7 != 4 {
			goto l659
		}
		if int64(t0) >= int64(t1) {
			goto l660
		}
		t3 = mem.word(pc + 12)
		pc = t3
		goto dispatch
	l660:
		t3 = pc + 20
		pc = t3
		goto dispatch
	l659:
	l658:
		if t0&7 == 5 {
			goto l662
		}
		if t0&7 != 0 {
			goto l664
		}
	l665:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l663
		}
		t0 = t3
		if t0&7 == 0 {
			goto l665
		}
	l664:
	l663:
		if t0&7 == 5 {
			goto l667
		}
		if t0&7 != 4 {
			goto l636
		}
		if int64(t0) > 72057594037927936 {
			goto l636
		}
		if int64(t0) < -72057594037927936 {
			goto l636
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l661
	l667:
	l662:
		t3 = mem.get(t0 + 3)
	l661:
		t2 = t3
	l648:
		if t1&7 == 5 {
			goto l669
		}
		if t1&7 != 0 {
			goto l671
		}
	l672:
		t0 = mem.get(t1)
		if t0 == t1 {
			goto l670
		}
		t1 = t0
		if t1&7 == 0 {
			goto l672
		}
	l671:
	l670:
		if t1&7 == 5 {
			goto l674
		}
		if t1&7 != 4 {
			goto l636
		}
		if int64(t1) > 72057594037927936 {
			goto l636
		}
		if int64(t1) < -72057594037927936 {
			goto l636
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l668
	l674:
	l669:
		t0 = mem.get(t1 + 3)
	l668:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l636
		}
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t0)) + math.Float64frombits(uint64(0))))
		if int64(t0) >= 0 {
			goto l675
		}
		t0 = mem.word(pc + 12)
		pc = t0
		goto dispatch
	l675:
	l637:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l636:
		t0 = pc + 1
		pc = t0
		goto exit
	case 50: // evaluate
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		if t0&7 == 4 {
			goto l679
		}
		if t0&7 != 0 {
			goto l680
		}
	l681:
		t1 = mem.get(t0)
		if t1 == t0 {
			goto l678
		}
		t0 = t1
		if t0&7 == 0 {
			goto l681
		}
	l680:
		if t0&7 != 4 {
			goto l678
		}
	l679:
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
		t0 = pc + 12
		pc = t0
		goto dispatch
	l678:
		t0 = pc + 1
		pc = t0
		goto exit
	case 51: // add
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118904 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		t2 = mem.word(pc + 16)
		if t2 != 0 {
			goto l687
		}
		if t0&7 == 4 {
			goto l688
		}
		if t0&7 != 0 {
			goto l689
		}
	l690:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l685
		}
		t0 = t2
		if t0&7 == 0 {
			goto l690
		}
	l689:
		if t0&7 != 4 {
			goto l685
		}
	l688:
		if t1&7 == 4 {
			goto l692
		}
		if t1&7 != 0 {
			goto l693
		}
	l694:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l685
		}
		t1 = t2
		if t1&7 == 0 {
			goto l694
		}
	l693:
		if t1&7 != 4 {
			goto l685
		}
	l692:
		t2 = t1 - 4
		if int64((t0^(t0+t2))&(t2^(t0+t2))) < 0 {
			goto l685
		}
		t2 = t0 + t2
		t3 = mem.word(pc + 4)
		mem.set(t3, t2)
		goto l686
	l687:
		if t0&7 != 5 {
			goto l697
		}
		t2 = mem.get(t0 + 3)
		goto l696
	l697:
		if t0&7 != 0 {
			goto l699
		}
	l700:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l698
		}
		t0 = t3
		if t0&7 == 0 {
			goto l700
		}
	l699:
	l698:
		if t1&7 != 0 {
			goto l703
		}
	l704:
		t3 = mem.get(t1)
		if t3 == t1 {
			goto l702
		}
		t1 = t3
		if t1&7 == 0 {
			goto l704
		}
	l703:
	l702:
		if t0&7 != 4 {
			goto l706
		}
		if t1&7 != 4 {
			goto l707
		}
		t3 = t1 - 4
		if int64((t0^(t0+t3))&(t3^(t0+t3))) < 0 {
			goto l685
		}
		t3 = t0 + t3
		t4 = mem.word(pc + 4)
		mem.set(t4, t3)
		t3 = pc + 20
		pc = t3
		goto dispatch
	l707:
	l706:
		if t0&7 == 5 {
			goto l709
		}
		if t0&7 != 0 {
			goto l711
		}
	l712:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l710
		}
		t0 = t3
		if t0&7 == 0 {
			goto l712
		}
	l711:
	l710:
		if t0&7 == 5 {
			goto l714
		}
		if t0&7 != 4 {
			goto l685
		}
		if int64(t0) > 72057594037927936 {
			goto l685
		}
		if int64(t0) < -72057594037927936 {
			goto l685
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l708
	l714:
	l709:
		t3 = mem.get(t0 + 3)
	l708:
		t2 = t3
	l696:
		if t1&7 == 5 {
			goto l716
		}
		if t1&7 != 0 {
			goto l718
		}
	l719:
		t0 = mem.get(t1)
		if t0 == t1 {
			goto l717
		}
		t1 = t0
		if t1&7 == 0 {
			goto l719
		}
	l718:
	l717:
		if t1&7 == 5 {
			goto l721
		}
		if t1&7 != 4 {
			goto l685
		}
		if int64(t1) > 72057594037927936 {
			goto l685
		}
		if int64(t1) < -72057594037927936 {
			goto l685
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l715
	l721:
	l716:
		t0 = mem.get(t1 + 3)
	l715:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) + math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l685
		}
		mem.set(cell118784+8, t0)
		mem.set(cell118784, 2063)
		t0 = mem.word(pc + 4)
		t1 = cell118784 + 5
		mem.set(t0, t1)
		cell118784 = cell118784 + 16
	l686:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l685:
		t0 = pc + 1
		pc = t0
		goto exit
	case 52: // subtract
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118904 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		t2 = mem.word(pc + 16)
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
		t2 = mem.get(t0)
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
		t2 = mem.get(t1)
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
		t2 = t1 - 4
		if int64((t0^t2)&(t0^(t0-t2))) < 0 {
			goto l724
		}
		t2 = t0 - t2
		t3 = mem.word(pc + 4)
		mem.set(t3, t2)
		goto l725
	l726:
		if t0&7 != 5 {
			goto l736
		}
		t2 = mem.get(t0 + 3)
		goto l735
	l736:
		if t0&7 != 0 {
			goto l738
		}
	l739:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l737
		}
		t0 = t3
		if t0&7 == 0 {
			goto l739
		}
	l738:
	l737:
		if t1&7 != 0 {
			goto l742
		}
	l743:
		t3 = mem.get(t1)
		if t3 == t1 {
			goto l741
		}
		t1 = t3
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
		t3 = t1 - 4
		if int64((t0^t3)&(t0^(t0-t3))) < 0 {
			goto l724
		}
		t3 = t0 - t3
		t4 = mem.word(pc + 4)
		mem.set(t4, t3)
		t3 = pc + 20
		pc = t3
		goto dispatch
	l746:
	l745:
		if t0&7 == 5 {
			goto l748
		}
		if t0&7 != 0 {
			goto l750
		}
	l751:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l749
		}
		t0 = t3
		if t0&7 == 0 {
			goto l751
		}
	l750:
	l749:
		if t0&7 == 5 {
			goto l753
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
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l747
	l753:
	l748:
		t3 = mem.get(t0 + 3)
	l747:
		t2 = t3
	l735:
		if t1&7 == 5 {
			goto l755
		}
		if t1&7 != 0 {
			goto l757
		}
	l758:
		t0 = mem.get(t1)
		if t0 == t1 {
			goto l756
		}
		t1 = t0
		if t1&7 == 0 {
			goto l758
		}
	l757:
	l756:
		if t1&7 == 5 {
			goto l760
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
		goto l754
	l760:
	l755:
		t0 = mem.get(t1 + 3)
	l754:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) - math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l724
		}
		mem.set(cell118784+8, t0)
		mem.set(cell118784, 2063)
		t0 = mem.word(pc + 4)
		t1 = cell118784 + 5
		mem.set(t0, t1)
		cell118784 = cell118784 + 16
	l725:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l724:
		t0 = pc + 1
		pc = t0
		goto exit
	case 53: // multiply
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118904 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		t2 = mem.word(pc + 16)
		if t2 != 0 {
			goto l765
		}
		if t0&7 == 4 {
			goto l766
		}
		if t0&7 != 0 {
			goto l767
		}
	l768:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l763
		}
		t0 = t2
		if t0&7 == 0 {
			goto l768
		}
	l767:
		if t0&7 != 4 {
			goto l763
		}
	l766:
		if t1&7 == 4 {
			goto l770
		}
		if t1&7 != 0 {
			goto l771
		}
	l772:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l763
		}
		t1 = t2
		if t1&7 == 0 {
			goto l772
		}
	l771:
		if t1&7 != 4 {
			goto l763
		}
	l770:
		t2 = uint64(int64(t1) >> (3 & 63))
		t3 = t0 - 4
		if math.Abs(float64(int64(t3))*float64(int64(t2))) >= 1<<62 {
			goto l763
		}
		t2 = t3 * t2
		t3 = mem.word(pc + 4)
		t2 = t2 + 4
		mem.set(t3, t2)
		goto l764
	l765:
		if t0&7 != 5 {
			goto l775
		}
		t2 = mem.get(t0 + 3)
		goto l774
	l775:
		if t0&7 != 0 {
			goto l777
		}
	l778:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l776
		}
		t0 = t3
		if t0&7 == 0 {
			goto l778
		}
	l777:
	l776:
		if t1&7 != 0 {
			goto l781
		}
	l782:
		t3 = mem.get(t1)
		if t3 == t1 {
			goto l780
		}
		t1 = t3
		if t1&7 == 0 {
			goto l782
		}
	l781:
	l780:
		if t0&7 != 4 {
			goto l784
		}
		if t1&7 != 4 {
			goto l785
		}
		t3 = uint64(int64(t1) >> (3 & 63))
		t4 = t0 - 4
		if math.Abs(float64(int64(t4))*float64(int64(t3))) >= 1<<62 {
			goto l763
		}
		t3 = t4 * t3
		t4 = mem.word(pc + 4)
		t3 = t3 + 4
		mem.set(t4, t3)
		t3 = pc + 20
		pc = t3
		goto dispatch
	l785:
	l784:
		if t0&7 == 5 {
			goto l787
		}
		if t0&7 != 0 {
			goto l789
		}
	l790:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l788
		}
		t0 = t3
		if t0&7 == 0 {
			goto l790
		}
	l789:
	l788:
		if t0&7 == 5 {
			goto l792
		}
		if t0&7 != 4 {
			goto l763
		}
		if int64(t0) > 72057594037927936 {
			goto l763
		}
		if int64(t0) < -72057594037927936 {
			goto l763
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l786
	l792:
	l787:
		t3 = mem.get(t0 + 3)
	l786:
		t2 = t3
	l774:
		if t1&7 == 5 {
			goto l794
		}
		if t1&7 != 0 {
			goto l796
		}
	l797:
		t0 = mem.get(t1)
		if t0 == t1 {
			goto l795
		}
		t1 = t0
		if t1&7 == 0 {
			goto l797
		}
	l796:
	l795:
		if t1&7 == 5 {
			goto l799
		}
		if t1&7 != 4 {
			goto l763
		}
		if int64(t1) > 72057594037927936 {
			goto l763
		}
		if int64(t1) < -72057594037927936 {
			goto l763
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l793
	l799:
	l794:
		t0 = mem.get(t1 + 3)
	l793:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) * math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l763
		}
		mem.set(cell118784+8, t0)
		mem.set(cell118784, 2063)
		t0 = mem.word(pc + 4)
		t1 = cell118784 + 5
		mem.set(t0, t1)
		cell118784 = cell118784 + 16
	l764:
		t0 = pc + 20
		pc = t0
		goto dispatch
	l763:
		t0 = pc + 1
		pc = t0
		goto exit
	case 54: // divide
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118904 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		t2 = mem.word(pc + 16)
		if t2 != 0 {
			goto l804
		}
		if t0&7 == 4 {
			goto l805
		}
		if t0&7 != 0 {
			goto l806
		}
	l807:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l802
		}
		t0 = t2
		if t0&7 == 0 {
			goto l807
		}
	l806:
		if t0&7 != 4 {
			goto l802
		}
	l805:
		if t1&7 == 4 {
			goto l809
		}
		if t1&7 != 0 {
			goto l810
		}
	l811:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l802
		}
		t1 = t2
		if t1&7 == 0 {
			goto l811
		}
	l810:
		if t1&7 != 4 {
			goto l802
		}
	l809:
		goto l802
	l804:
		if t0&7 != 5 {
			goto l814
		}
		t2 = mem.get(t0 + 3)
		goto l813
	l814:
		if t0&7 != 0 {
			goto l816
		}
	l817:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l815
		}
		t0 = t3
		if t0&7 == 0 {
			goto l817
		}
	l816:
	l815:
		if t1&7 != 0 {
			goto l820
		}
	l821:
		t3 = mem.get(t1)
		if t3 == t1 {
			goto l819
		}
		t1 = t3
		if t1&7 == 0 {
			goto l821
		}
	l820:
	l819:
		if t0&7 != 4 {
			goto l823
		}
		if t1&7 == 4 {
			goto l802
		}
	l823:
		if t0&7 == 5 {
			goto l826
		}
		if t0&7 != 0 {
			goto l828
		}
	l829:
		t3 = mem.get(t0)
		if t3 == t0 {
			goto l827
		}
		t0 = t3
		if t0&7 == 0 {
			goto l829
		}
	l828:
	l827:
		if t0&7 == 5 {
			goto l831
		}
		if t0&7 != 4 {
			goto l802
		}
		if int64(t0) > 72057594037927936 {
			goto l802
		}
		if int64(t0) < -72057594037927936 {
			goto l802
		}
		t3 = uint64(int64(t0) >> (3 & 63))
		t3 = uint64(math.Float64bits(float64(int64(t3))))
		goto l825
	l831:
	l826:
		t3 = mem.get(t0 + 3)
	l825:
		t2 = t3
	l813:
		if t1&7 == 5 {
			goto l833
		}
		if t1&7 != 0 {
			goto l835
		}
	l836:
		t0 = mem.get(t1)
		if t0 == t1 {
			goto l834
		}
		t1 = t0
		if t1&7 == 0 {
			goto l836
		}
	l835:
	l834:
		if t1&7 == 5 {
			goto l838
		}
		if t1&7 != 4 {
			goto l802
		}
		if int64(t1) > 72057594037927936 {
			goto l802
		}
		if int64(t1) < -72057594037927936 {
			goto l802
		}
		t0 = uint64(int64(t1) >> (3 & 63))
		t0 = uint64(math.Float64bits(float64(int64(t0))))
		goto l832
	l838:
	l833:
		t0 = mem.get(t1 + 3)
	l832:
		t0 = uint64(math.Float64bits(math.Float64frombits(uint64(t2)) / math.Float64frombits(uint64(t0))))
		t1 = uint64(t0) << (1 & 63)
		t1 = uint64(int64(t1) >> (53 & 63))
		if t1 == ^uint64(0) {
			goto l802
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
	l802:
		t0 = pc + 1
		pc = t0
		goto exit
	case 55: // quotient
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118904 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 == 4 {
			goto l842
		}
		if t0&7 != 0 {
			goto l843
		}
	l844:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l841
		}
		t0 = t2
		if t0&7 == 0 {
			goto l844
		}
	l843:
		if t0&7 != 4 {
			goto l841
		}
	l842:
		if t1&7 == 4 {
			goto l846
		}
		if t1&7 != 0 {
			goto l847
		}
	l848:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l841
		}
		t1 = t2
		if t1&7 == 0 {
			goto l848
		}
	l847:
		if t1&7 != 4 {
			goto l841
		}
	l846:
		t0 = uint64(int64(t0) >> (3 & 63))
		if int64(t1) < 12 {
			goto l841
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
	l841:
		t0 = pc + 1
		pc = t0
		goto exit
	case 56: // remainder
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118904 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 == 4 {
			goto l853
		}
		if t0&7 != 0 {
			goto l854
		}
	l855:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l852
		}
		t0 = t2
		if t0&7 == 0 {
			goto l855
		}
	l854:
		if t0&7 != 4 {
			goto l852
		}
	l853:
		if t1&7 == 4 {
			goto l857
		}
		if t1&7 != 0 {
			goto l858
		}
	l859:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l852
		}
		t1 = t2
		if t1&7 == 0 {
			goto l859
		}
	l858:
		if t1&7 != 4 {
			goto l852
		}
	l857:
		t0 = uint64(int64(t0) >> (3 & 63))
		if int64(t1) < 12 {
			goto l852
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
	l852:
		t0 = pc + 1
		pc = t0
		goto exit
	case 57: // modulo
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118904 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 == 4 {
			goto l864
		}
		if t0&7 != 0 {
			goto l865
		}
	l866:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l863
		}
		t0 = t2
		if t0&7 == 0 {
			goto l866
		}
	l865:
		if t0&7 != 4 {
			goto l863
		}
	l864:
		if t1&7 == 4 {
			goto l868
		}
		if t1&7 != 0 {
			goto l869
		}
	l870:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l863
		}
		t1 = t2
		if t1&7 == 0 {
			goto l870
		}
	l869:
		if t1&7 != 4 {
			goto l863
		}
	l868:
		if int64(t1) < 12 {
			goto l863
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
	l863:
		t0 = pc + 1
		pc = t0
		goto exit
	case 58: // bit_and
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118904 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 == 4 {
			goto l875
		}
		if t0&7 != 0 {
			goto l876
		}
	l877:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l874
		}
		t0 = t2
		if t0&7 == 0 {
			goto l877
		}
	l876:
		if t0&7 != 4 {
			goto l874
		}
	l875:
		if t1&7 == 4 {
			goto l879
		}
		if t1&7 != 0 {
			goto l880
		}
	l881:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l874
		}
		t1 = t2
		if t1&7 == 0 {
			goto l881
		}
	l880:
		if t1&7 != 4 {
			goto l874
		}
	l879:
		t0 = t0 & t1
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
		t0 = pc + 16
		pc = t0
		goto dispatch
	l874:
		t0 = pc + 1
		pc = t0
		goto exit
	case 59: // bit_or
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118904 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 == 4 {
			goto l886
		}
		if t0&7 != 0 {
			goto l887
		}
	l888:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l885
		}
		t0 = t2
		if t0&7 == 0 {
			goto l888
		}
	l887:
		if t0&7 != 4 {
			goto l885
		}
	l886:
		if t1&7 == 4 {
			goto l890
		}
		if t1&7 != 0 {
			goto l891
		}
	l892:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l885
		}
		t1 = t2
		if t1&7 == 0 {
			goto l892
		}
	l891:
		if t1&7 != 4 {
			goto l885
		}
	l890:
		t0 = t0 | t1
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
		t0 = pc + 16
		pc = t0
		goto dispatch
	l885:
		t0 = pc + 1
		pc = t0
		goto exit
	case 60: // bit_xor
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118904 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 == 4 {
			goto l897
		}
		if t0&7 != 0 {
			goto l898
		}
	l899:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l896
		}
		t0 = t2
		if t0&7 == 0 {
			goto l899
		}
	l898:
		if t0&7 != 4 {
			goto l896
		}
	l897:
		if t1&7 == 4 {
			goto l901
		}
		if t1&7 != 0 {
			goto l902
		}
	l903:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l896
		}
		t1 = t2
		if t1&7 == 0 {
			goto l903
		}
	l902:
		if t1&7 != 4 {
			goto l896
		}
	l901:
		t0 = t0 ^ t1
		t1 = mem.word(pc + 4)
		t0 = t0 + 4
		mem.set(t1, t0)
		t0 = pc + 16
		pc = t0
		goto dispatch
	l896:
		t0 = pc + 1
		pc = t0
		goto exit
	case 61: // shift_left
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118904 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 == 4 {
			goto l908
		}
		if t0&7 != 0 {
			goto l909
		}
	l910:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l907
		}
		t0 = t2
		if t0&7 == 0 {
			goto l910
		}
	l909:
		if t0&7 != 4 {
			goto l907
		}
	l908:
		if t1&7 == 4 {
			goto l912
		}
		if t1&7 != 0 {
			goto l913
		}
	l914:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l907
		}
		t1 = t2
		if t1&7 == 0 {
			goto l914
		}
	l913:
		if t1&7 != 4 {
			goto l907
		}
	l912:
		if int64(t1) < 4 {
			goto l907
		}
		if int64(t1) > 484 {
			goto l907
		}
		t1 = uint64(int64(t1) >> (3 & 63))
		t1 = uint64(1) << (t1 & 63)
		t0 = t0 - 4
		if math.Abs(float64(int64(t0))*float64(int64(t1))) >= 1<<62 {
			goto l907
		}
		t0 = t0 * t1
		t1 = mem.word(pc + 4)
		t0 = t0 + 4
		mem.set(t1, t0)
		t0 = pc + 16
		pc = t0
		goto dispatch
	l907:
		t0 = pc + 1
		pc = t0
		goto exit
	case 62: // shift_right
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118904 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 == 4 {
			goto l919
		}
		if t0&7 != 0 {
			goto l920
		}
	l921:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l918
		}
		t0 = t2
		if t0&7 == 0 {
			goto l921
		}
	l920:
		if t0&7 != 4 {
			goto l918
		}
	l919:
		if t1&7 == 4 {
			goto l923
		}
		if t1&7 != 0 {
			goto l924
		}
	l925:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l918
		}
		t1 = t2
		if t1&7 == 0 {
			goto l925
		}
	l924:
		if t1&7 != 4 {
			goto l918
		}
	l923:
		t0 = uint64(int64(t0) >> (3 & 63))
		if int64(t1) < 4 {
			goto l918
		}
		if int64(t1) > 484 {
			goto l918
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
	l918:
		t0 = pc + 1
		pc = t0
		goto exit
	case 63: // min
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118904 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 == 4 {
			goto l930
		}
		if t0&7 != 0 {
			goto l931
		}
	l932:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l929
		}
		t0 = t2
		if t0&7 == 0 {
			goto l932
		}
	l931:
		if t0&7 != 4 {
			goto l929
		}
	l930:
		if t1&7 == 4 {
			goto l934
		}
		if t1&7 != 0 {
			goto l935
		}
	l936:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l929
		}
		t1 = t2
		if t1&7 == 0 {
			goto l936
		}
	l935:
		if t1&7 != 4 {
			goto l929
		}
	l934:
		t0 = uint64(min(int64(t0), int64(t1)))
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
		t0 = pc + 16
		pc = t0
		goto dispatch
	l929:
		t0 = pc + 1
		pc = t0
		goto exit
	case 64: // max
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		t1 = mem.word(pc + 12)
		t2 = uint64(int64(t1) >> (63 & 63))
		t2 = cell118904 & t2
		t1 = t1 + t2
		t1 = mem.get(t1)
		if t0&7 == 4 {
			goto l941
		}
		if t0&7 != 0 {
			goto l942
		}
	l943:
		t2 = mem.get(t0)
		if t2 == t0 {
			goto l940
		}
		t0 = t2
		if t0&7 == 0 {
			goto l943
		}
	l942:
		if t0&7 != 4 {
			goto l940
		}
	l941:
		if t1&7 == 4 {
			goto l945
		}
		if t1&7 != 0 {
			goto l946
		}
	l947:
		t2 = mem.get(t1)
		if t2 == t1 {
			goto l940
		}
		t1 = t2
		if t1&7 == 0 {
			goto l947
		}
	l946:
		if t1&7 != 4 {
			goto l940
		}
	l945:
		t0 = uint64(max(int64(t0), int64(t1)))
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
		t0 = pc + 16
		pc = t0
		goto dispatch
	l940:
		t0 = pc + 1
		pc = t0
		goto exit
	case 65: // abs
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		if t0&7 == 4 {
			goto l952
		}
		if t0&7 != 0 {
			goto l953
		}
	l954:
		t1 = mem.get(t0)
		if t1 == t0 {
			goto l951
		}
		t0 = t1
		if t0&7 == 0 {
			goto l954
		}
	l953:
		if t0&7 != 4 {
			goto l951
		}
	l952:
		t1 = t0 - 4
		if int64((4^t1)&(4^(4-t1))) < 0 {
			goto l951
		}
		t1 = 4 - t1
		t0 = uint64(max(int64(t0), int64(t1)))
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
		t0 = pc + 12
		pc = t0
		goto dispatch
	l951:
		t0 = pc + 1
		pc = t0
		goto exit
	case 66: // negate
		t0 = mem.word(pc + 8)
		t1 = uint64(int64(t0) >> (63 & 63))
		t1 = cell118904 & t1
		t0 = t0 + t1
		t0 = mem.get(t0)
		if t0&7 == 4 {
			goto l959
		}
		if t0&7 != 0 {
			goto l960
		}
	l961:
		t1 = mem.get(t0)
		if t1 == t0 {
			goto l958
		}
		t0 = t1
		if t0&7 == 0 {
			goto l961
		}
	l960:
		if t0&7 != 4 {
			goto l958
		}
	l959:
		t0 = t0 - 4
		if int64((4^t0)&(4^(4-t0))) < 0 {
			goto l958
		}
		t0 = 4 - t0
		t1 = mem.word(pc + 4)
		mem.set(t1, t0)
		t0 = pc + 12
		pc = t0
		goto dispatch
	l958:
		t0 = pc + 1
		pc = t0
		goto exit
	}
exit:
	mem.set(118784, cell118784)
	mem.set(118904, cell118904)
	mem.set(118816, cell118816)
	return pc
}

func unifyRoutine(mem memory) {
	var t0, t1, t2, t3, t4, t5, t6, t7, t8, t9 uint64
	t0 = mem.get(118872)
	t1 = mem.get(118880)
	t2 = 0
	t3 = 0
	t4 = 0
	t5 = 32768
	t6 = uint64(max(int64(mem.get(118904)), int64(mem.get(118912))))
	mem.set(t6, 0)
l966:
	if t0&7 != 0 {
		goto l969
	}
l970:
	t7 = mem.get(t0)
	if t7 == t0 {
		goto l968
	}
	t0 = t7
	if t0&7 == 0 {
		goto l970
	}
l969:
	if t1&7 != 0 {
		goto l972
	}
l973:
	t7 = mem.get(t1)
	if t7 != t1 {
		goto l974
	}
	mem.set(t1, t0)
	if int64(t1) >= int64(mem.get(118800)) {
		goto l975
	}
	t8 = mem.get(118792)
	mem.set(t8, t1)
	if int64(t1) >= int64(mem.get(118848)) {
		goto l976
	}
	mem.set(118832, uint64(min(int64(mem.get(118832)), int64(t8))))
	t9 = ^uint64(1099511627775)
	mem.set(118816, mem.get(118816)|t9)
l976:
	mem.set(118792, t8+8)
l975:
	goto l967
l974:
	t1 = t7
	if t1&7 == 0 {
		goto l973
	}
l972:
	if t0 == t1 {
		goto l967
	}
	if t0&7 != 1 {
		goto l977
	}
	if t1&7 != 1 {
		goto l964
	}
	t7 = mem.get(t0 - 1)
	t8 = mem.get(t1 - 1)
	if t7 != t8 {
		goto l964
	}
	t7 = uint64(int64(t7) >> (5 & 63))
	t7 = t7 & 134217727
	t7 = uint64(t7) << (3 & 63)
	if int64(t2) >= int64(t4) {
		goto l978
	}
	t6 = t6 + 24
	mem.set(t6, t2)
	mem.set(t6+8, t3)
	mem.set(t6+16, t4)
l978:
	t2 = t0 + 7
	t3 = t1 + 7
	t4 = t2 + t7
	t5 = t5 - t7
	if int64(t5) < 0 {
		goto l965
	}
	goto l967
l977:
	if t0&7 != 2 {
		goto l979
	}
	if t1&7 != 2 {
		goto l964
	}
	if int64(t2) >= int64(t4) {
		goto l980
	}
	t6 = t6 + 24
	mem.set(t6, t2)
	mem.set(t6+8, t3)
	mem.set(t6+16, t4)
l980:
	t2 = t0 - 2
	t3 = t1 - 2
	t4 = t2 + 16
	t5 = t5 - 16
	if int64(t5) < 0 {
		goto l965
	}
	goto l967
l979:
	t7 = t0 & 7
	if uint64(24)>>(t7&63)&1 != 0 {
		goto l964
	}
	t7 = t0 - t1
	if t7&7 != 0 {
		goto l964
	}
	if t0&7 != 5 {
		goto l965
	}
	t7 = mem.get(t0 + 3)
	t8 = mem.get(t1 + 3)
	if t7 != t8 {
		goto l964
	}
	goto l967
l968:
	if t1&7 != 0 {
		goto l981
	}
l982:
	t7 = mem.get(t1)
	if t7 != t1 {
		goto l983
	}
	if t0 == t1 {
		goto l967
	}
	t8 = uint64(max(int64(t0), int64(t1)))
	t9 = uint64(min(int64(t0), int64(t1)))
	mem.set(t8, t9)
	if int64(t8) >= int64(mem.get(118800)) {
		goto l984
	}
	t9 = mem.get(118792)
	mem.set(t9, t8)
	if int64(t8) >= int64(mem.get(118848)) {
		goto l985
	}
	mem.set(118832, uint64(min(int64(mem.get(118832)), int64(t9))))
	t8 = ^uint64(1099511627775)
	mem.set(118816, mem.get(118816)|t8)
l985:
	mem.set(118792, t9+8)
l984:
	goto l967
l983:
	t1 = t7
	if t1&7 == 0 {
		goto l982
	}
l981:
	mem.set(t0, t1)
	if int64(t0) >= int64(mem.get(118800)) {
		goto l986
	}
	t7 = mem.get(118792)
	mem.set(t7, t0)
	if int64(t0) >= int64(mem.get(118848)) {
		goto l987
	}
	mem.set(118832, uint64(min(int64(mem.get(118832)), int64(t7))))
	t8 = ^uint64(1099511627775)
	mem.set(118816, mem.get(118816)|t8)
l987:
	mem.set(118792, t7+8)
l986:
l967:
	if t2 != t4 {
		goto l988
	}
	t2 = mem.get(t6)
	if t2 != 0 {
		goto l989
	}
	mem.set(118888, 1)
	return
l989:
	t3 = mem.get(t6 + 8)
	t4 = mem.get(t6 + 16)
	t6 = t6 - 24
l988:
	t0 = mem.get(t2)
	t1 = mem.get(t3)
	t2 = t2 + 8
	t3 = t3 + 8
	goto l966
l964:
	mem.set(118888, 0)
	return
l965:
	mem.set(118888, 2)
	return
}
