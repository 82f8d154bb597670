package engine

// The dispatch loop. It is one long function because Go keeps nothing in
// registers across a call. For the same reason each case handles only what is
// common, and leaves the rest to Machine.step; and wherever the loop does call
// Go, it passes pc through the machine, so that pc is never live across a call.
//
// Go inlines almost nothing into a function of this size, but allows closures
// twice as much as functions: hence the helpers at the top.
//
// On amd64 the few instructions that dispatch must not straddle a cache line,
// which costs a quarter of the speed. They do not while they start just after a
// multiple of 32 bytes into the function; after changing what comes before the
// loop, look with go tool objdump.

import "math"

// run executes from start until the current query succeeds or is exhausted.
func (m *Machine) run(start address) bool {
	mem := m.mem
	pc := mem.code(start)
	deref := func(c Cell) Cell {
		for c&tagMask == tagRef {
			next := *(*Cell)(mem.pointer(c))
			if next == c {
				break
			}
			c = next
		}
		return c
	}
	// fetch reads a source. Only a slot is negative, and only it adds the frame.
	fetch := func(source Cell) Cell { return *(*Cell)(mem.pointer(source + m.frame&Cell(int64(source)>>63))) }

	orderOfInts := func(a, b Cell) orderSet {
		order := equal
		if int64(a) < int64(b) {
			order = less
		}
		if int64(a) > int64(b) {
			order = greater
		}
		return order
	}

	// The operands of the shared tails at the end of the loop.
	var a, b Cell
	for {
		switch opcode(pc[0]) {
		case opNewVar:
			h := m.heapTop
			mem.set(h, h)
			mem.set(Cell(pc[1]), h)
			if m.heapTop, pc = h+cellSize, pc.skip(2); opcode(pc[0]) != opAllocate {
				continue
			}
			fallthrough // which is cheaper than dispatching
		case opAllocate:
			frame := max(m.frame, m.choice) + Cell(pc[1])
			mem.set(frame-frameContinuation, m.continuation)
			mem.set(frame-framePrevious, m.frame)
			mem.set(frame-firstSlot, m.cutBarrier)
			m.frame, m.continuation = frame, mem.addressOf(pc) // the continuation always belongs to the frame
			for n := pc[2]; n > 0; n-- {
				mem.set(frame+Cell(pc[3]), mem.get(Cell(pc[4])))
				pc = pc.skip(2)
			}
			if pc = pc.skip(3); opcode(pc[0]) != opCall {
				continue
			}
			fallthrough
		case opCall:
			m.site, a = mem.addressOf(pc), Cell(pc[1])
			for n := pc[2]; n > 0; n-- {
				mem.set(Cell(pc[3]), fetch(Cell(pc[4])))
				pc = pc.skip(2)
			}
			m.continuation = mem.addressOf(pc) + 3*wordSize
			goto call
		case opSave:
			mem.set(m.frame+Cell(pc[1]), mem.get(Cell(pc[2])))
			pc = pc.skip(3)
			continue
		case opNewSavedVar:
			h := m.heapTop
			mem.set(h, h)
			mem.set(Cell(pc[1]), h)
			mem.set(m.frame+Cell(pc[2]), h)
			m.heapTop, pc = h+cellSize, pc.skip(3)
			continue
		case opExecute:
			m.site, a = mem.addressOf(pc), Cell(pc[1])
			for n := pc[2]; n > 0; n-- {
				mem.set(Cell(pc[3]), mem.get(Cell(pc[4])))
				pc = pc.skip(2)
			}
			goto call
		case opExecuteNow:
			m.site, a = mem.addressOf(pc), Cell(pc[1])
			if m.fuel > 0 && mem.get(Cell(mem.code(a)[tableKey]))&tagMask == tagList {
				m.fuel--
				m.cutBarrier, pc = m.choice, mem.code(Cell(mem.code(a)[tagList]))
				continue
			}
			goto call
		case opExecuteFramed:
			m.site, a = mem.addressOf(pc), Cell(pc[1])
			for n := pc[2]; n > 0; n-- {
				mem.set(Cell(pc[3]), fetch(Cell(pc[4])))
				pc = pc.skip(2)
			}
			frame := m.frame
			m.continuation, m.frame = mem.get(frame-frameContinuation), mem.get(frame-framePrevious)
			goto call
		case opEnter:
			a = m.target
			goto call
		case opProceed:
			if m.fuel < 0 {
				goto step
			}
			pc = mem.code(m.continuation)
			continue
		case opProceedFramed:
			frame := m.frame
			a, m.frame = mem.get(frame-frameContinuation), mem.get(frame-framePrevious)
			if m.continuation, pc = a, mem.code(a); m.heapTop > m.collectAt || m.fuel < 0 {
				m.pollAtReturn()
				pc = mem.code(m.pc)
			}
			continue
		case opJump:
			pc = mem.code(Cell(pc[1]))
			continue
		case opFail:
			if m.fuel < 0 {
				goto step
			}
			goto fail

		case opSwitch:
			if b = mem.get(Cell(pc[2])); pc[3] != 0 {
				b = mem.get(b + Cell(pc[3]))
			}
			if b&tagMask == tagRef {
				b = deref(b)
			}
			mem.set(Cell(pc[1]), b)
			if b&tagMask == tagList {
				pc = mem.code(Cell(pc[4+tagList]))
				continue
			}
			if a = b; a&tagMask == tagStruct {
				a = mem.get(a - tagStruct)
			} else if a&tagMask == tagRef {
				pc = mem.code(Cell(pc[4+tagRef]))
				continue
			}
			slot := mem.addressOf(pc) + 12*wordSize
			if mask := Cell(pc[11]); mask != 0 {
				slot += hashKey(a) & mask * keySlotSize
			}
			for mem.get(slot) != a && mem.get(slot) != 0 {
				slot += keySlotSize
			}
			if mem.get(slot) == a {
				pc = mem.code(mem.word(slot + cellSize))
				continue
			}
			pc = pc.skip(4)
			goto enter
		case opSwitchOrder:
			x, y := mem.get(Cell(pc[1])), mem.get(Cell(pc[3]))
			if offset := Cell(pc[2]); offset != 0 {
				x = mem.get(x + offset)
			}
			if offset := Cell(pc[4]); offset != 0 {
				y = mem.get(y + offset)
			}
			switch x, y = deref(x), deref(y); {
			case !bothSmall(x, y):
				pc = mem.code(Cell(pc[8]))
			case int64(x) < int64(y):
				pc = mem.code(Cell(pc[5]))
			case x == y:
				pc = mem.code(Cell(pc[6]))
			default:
				pc = mem.code(Cell(pc[7]))
			}
			continue
		case opTry:
			size, start := Cell(pc[1]), max(m.frame, m.choice)
			for at := address(0); at < size; at += cellSize {
				mem.set(start+at, mem.get(at))
			}
			a, b = start+size+choiceSize, m.continuation
			mem.set(a-choiceArguments, size)
			mem.set(a-choiceAlternative, Cell(pc[3]))
			pc = mem.code(Cell(pc[2]))
			goto choose
		case opBranch:
			if m.fuel--; m.fuel < 0 {
				goto step
			}
			a, b = max(m.frame, m.choice)+choiceSize, mem.addressOf(pc)+3*wordSize
			mem.set(m.frame+Cell(pc[1]), a)
			mem.set(a-choiceArguments, 0)
			mem.set(a-choiceAlternative, Cell(pc[2]))
			pc = pc.skip(3)
			goto choose
		case opCutNow:
			a, b = m.cutBarrier, 1
			goto cut
		case opCut:
			a, b = mem.get(m.frame+Cell(pc[1])), 2
			goto cut
		case opCommit:
			a, b = mem.get(mem.get(m.frame+Cell(pc[1]))-choicePrevious), 2
			goto cut

		case opMove:
			mem.set(Cell(pc[1]), fetch(Cell(pc[2])))
			pc = pc.skip(3)
			continue
		case opBuild:
			start, n := m.heapTop, pc[3]
			to, whole, h := Cell(pc[1]), start+Cell(pc[2]), start
			for pc = pc.skip(4); n > 0; n-- {
				switch part := Cell(pc[0]); part & tagMask {
				case 0:
					mem.set(h, fetch(part))
				case partFresh:
					mem.set(h, h)
					mem.set(part-partFresh, h)
				default:
					mem.set(h, start+part)
				}
				h, pc = h+cellSize, pc.skip(1)
			}
			m.heapTop = h
			mem.set(to, whole)
			continue
		case opBuildList:
			h := m.heapTop
			mem.set(h, fetch(Cell(pc[2])))
			mem.set(h+cellSize, fetch(Cell(pc[3])))
			mem.set(Cell(pc[1]), h+tagList)
			m.heapTop = h + 2*cellSize
			pc = pc.skip(4)
			continue
		case opMatchConstant:
			a, b, pc = mem.get(Cell(pc[1])), mem.get(Cell(pc[2])), pc.skip(3)
			if a == b {
				continue
			}
			goto unify
		case opMatchList:
			if a = mem.get(Cell(pc[1])); a&tagMask == tagList {
				mem.set(Cell(pc[2]), mem.get(a-tagList))
				mem.set(Cell(pc[3]), mem.get(a+(cellSize-tagList)))
				pc = pc.skip(4)
				continue
			}
			if a&tagMask != tagRef || mem.get(a) != a {
				goto mismatch
			}
			h := m.heapTop
			mem.set(h, h)
			mem.set(h+cellSize, h+cellSize)
			mem.set(Cell(pc[2]), h)
			mem.set(Cell(pc[3]), h+cellSize)
			m.heapTop, pc = h+2*cellSize, pc.skip(4)
			if mem.set(a, h+tagList); a >= m.trailBelow {
				continue
			}
			goto trail
		case opMatchListHead:
			if a, b = mem.get(Cell(pc[1])), mem.get(Cell(pc[2])); a&tagMask == tagRef && mem.get(a) == a {
				h := m.heapTop
				mem.set(h, b)
				mem.set(h+cellSize, h+cellSize)
				mem.set(Cell(pc[3]), h+cellSize)
				m.heapTop, pc = h+2*cellSize, pc.skip(4)
				if mem.set(a, h+tagList); a >= m.trailBelow {
					continue
				}
				goto trail
			}
			if a&tagMask != tagList {
				goto mismatch
			}
			mem.set(Cell(pc[3]), mem.get(a+(cellSize-tagList)))
			if a, pc = mem.get(a-tagList), pc.skip(4); a == b {
				continue
			}
			goto unify
		case opMatchStruct:
			a, b = deref(mem.get(Cell(pc[1]))), mem.get(Cell(pc[2]))
			size := Cell(pc[3]) * cellSize
			if pc = pc.skip(4); a&tagMask == tagRef {
				h := m.heapTop
				mem.set(h, b)
				b = h + tagStruct
				for end := h + size; h < end; pc = pc.skip(1) {
					h += cellSize
					if part := Cell(pc[0]); part&tagMask == 0 {
						mem.set(h, fetch(part))
					} else {
						mem.set(h, h)
						mem.set(part-partFresh, h)
					}
				}
				m.heapTop = h + cellSize
				goto bind
			}
			if a&tagMask != tagStruct || mem.get(a-tagStruct) != b {
				goto fail
			}
			a -= tagStruct
			for end := a + size; a < end; pc = pc.skip(1) {
				a += cellSize
				if part := Cell(pc[0]); part&tagMask != 0 {
					mem.set(part-partFresh, mem.get(a))
				} else if x, y := deref(mem.get(a)), deref(fetch(part)); x != y {
					if x&tagMask == tagAtom && y&tagMask == tagAtom {
						goto fail
					}
					m.pc, m.matching = mem.addressOf(pc), span{a, end}
					if !m.unify(x, y, OccursCheckOff) {
						goto fail
					}
					pc, a, end = mem.code(m.pc), m.matching.at, m.matching.end
				}
			}
			continue
		case opUnifyProceed:
			a, b = mem.get(Cell(pc[1])), mem.get(Cell(pc[2]))
			if m.attributedTop != m.attributedBase { // it may wake goals, which proceed must see
				pc = pc.skip(3)
				goto unify
			}
			pc = mem.code(m.continuation)
			goto unify
		case opUnify:
			a, b = fetch(Cell(pc[1])), fetch(Cell(pc[2]))
			pc = pc.skip(3)
			goto unify

		case opArg:
			a, b = deref(fetch(Cell(pc[2]))), deref(fetch(Cell(pc[3])))
			if a&tagMask != tagInt || !b.IsCompound() || int64(a) < 0 || m.fuel < 0 && m.wakeFrom < m.trailTop {
				goto step
			}
			arity := Cell(2)
			if b&tagMask == tagStruct {
				arity = Cell(uint32(mem.get(b-tagStruct)) >> 5)
			}
			if a>>3-1 >= arity {
				goto fail
			}
			mem.set(Cell(pc[1]), mem.get(argumentsOf(b)+a-(tagInt+cellSize)))
			pc = pc.skip(4)
			continue
		case opFunctor:
			if a = deref(fetch(Cell(pc[3]))); a&tagMask != tagStruct {
				goto step
			}
			a = mem.get(a - tagStruct)
			mem.set(Cell(pc[1]), Functor(a).Name())
			mem.set(Cell(pc[2]), Cell(uint32(a)>>5)<<3+tagInt)
			pc = pc.skip(4)
			continue

		case opType:
			c := deref(fetch(Cell(pc[1])))
			if c&tagMask == tagBox || m.fuel < 0 {
				goto step
			}
			if Cell(pc[2])>>(c&tagMask)&1 != 0 {
				pc = pc.skip(4)
			} else {
				pc = mem.code(Cell(pc[3]))
			}
			continue
		case opOrder:
			a, b = deref(fetch(Cell(pc[1]))), deref(fetch(Cell(pc[2])))
			// Different atoms need not be put in order for == and \==.
			accepts := Cell(pc[4])
			if a != b && !bothSmall(a, b) && (!areDistinct(a, b) || (accepts^accepts>>2)&1 != 0) {
				goto step
			}
			if accepts&orderOfInts(a, b) != 0 {
				pc = pc.skip(5)
			} else {
				pc = mem.code(Cell(pc[3]))
			}
			continue
		case opAttempt:
			if a, b = deref(fetch(Cell(pc[1]))), deref(fetch(Cell(pc[2]))); a == b {
				pc = pc.skip(4)
			} else if areDistinct(a, b) {
				pc = mem.code(Cell(pc[3]))
			} else {
				goto step
			}
			continue
		case opDiffer:
			if a, b = deref(fetch(Cell(pc[1]))), deref(fetch(Cell(pc[2]))); a == b {
				pc = mem.code(Cell(pc[3]))
			} else if areDistinct(a, b) {
				pc = pc.skip(4)
			} else {
				goto step
			}
			continue
		case opCompare:
			if a, b = fetch(Cell(pc[1])), fetch(Cell(pc[2])); !bothSmall(a, b) {
				goto compare
			}
			if orderOfInts(a, b)&Cell(pc[4]) != 0 {
				pc = pc.skip(5)
				continue
			}
			pc = mem.code(Cell(pc[3]))
			continue

		case opEvaluate:
			if a = deref(fetch(Cell(pc[2]))); a&tagMask != tagInt {
				goto step
			}
			mem.set(Cell(pc[1]), a)
			pc = pc.skip(3)
			continue
		case opAddInt:
			a, b = fetch(Cell(pc[2])), Cell(pc[3])
			if sum := a + b; a&tagMask == tagInt && int64((a^sum)&(b^sum)) >= 0 {
				mem.set(Cell(pc[1]), sum)
				pc = pc.skip(4)
				continue
			}
			b += tagInt
			goto add
		case opAdd:
			a, b = fetch(Cell(pc[2])), fetch(Cell(pc[3]))
			if sum := a + b - tagInt; bothSmall(a, b) && int64((a^sum)&(b^sum)) >= 0 {
				mem.set(Cell(pc[1]), sum)
				pc = pc.skip(4)
				continue
			}
			goto add
		case opSubtract:
			if a, b = fetch(Cell(pc[2])), fetch(Cell(pc[3])); !bothSmall(a, b) {
				if a, b = deref(a), deref(b); bothFloats(a, b) {
					a = Cell(math.Float64bits(mem.float(a) - mem.float(b)))
					goto float
				} else if !bothSmall(a, b) {
					goto step
				}
			}
			if int64((a^b)&(a^(a-b))) < 0 {
				goto step
			}
			mem.set(Cell(pc[1]), a-b+tagInt)
			pc = pc.skip(4)
			continue
		case opMultiplyInt:
			if a = fetch(Cell(pc[2])); a&tagMask == tagRef {
				a = mem.get(a)
			}
			if (a+1<<37)&^(1<<38-cellSize) != tagInt { // not an integer of 35 bits, which cannot overflow
				goto step
			}
			mem.set(Cell(pc[1]), Cell(int64(a)>>3)*Cell(pc[3])+tagInt)
			pc = pc.skip(4)
			continue
		case opMultiply:
			if a, b = fetch(Cell(pc[2])), fetch(Cell(pc[3])); !bothSmall(a, b) {
				if a, b = deref(a), deref(b); bothFloats(a, b) {
					a = Cell(math.Float64bits(mem.float(a) * mem.float(b)))
					goto float
				} else if !bothSmall(a, b) {
					goto step
				}
			}
			x, y := int64(a)>>3, int64(b)>>3
			if math.Abs(float64(x)*float64(y)) > MaxSmallInt/2 {
				goto step
			}
			mem.set(Cell(pc[1]), Cell(x*y)<<3+tagInt)
			pc = pc.skip(4)
			continue
		case opQuotient:
			a, b = deref(fetch(Cell(pc[2]))), deref(fetch(Cell(pc[3])))
			divisor := int64(b) >> 3
			if !bothSmall(a, b) || divisor <= 0 {
				goto step
			}
			mem.set(Cell(pc[1]), Cell(int64(a)>>3/divisor)<<3+tagInt)
			pc = pc.skip(4)
			continue
		case opModulo:
			a, b = deref(fetch(Cell(pc[2]))), deref(fetch(Cell(pc[3])))
			divisor := int64(b) >> 3
			if !bothSmall(a, b) || divisor <= 0 {
				goto step
			}
			remainder := int64(a) >> 3 % divisor
			mem.set(Cell(pc[1]), Cell(remainder+divisor&(remainder>>63))<<3+tagInt)
			pc = pc.skip(4)
			continue
		case opBitAnd:
			if a, b = deref(fetch(Cell(pc[2]))), deref(fetch(Cell(pc[3]))); !bothSmall(a, b) {
				goto step
			}
			mem.set(Cell(pc[1]), a&b)
			pc = pc.skip(4)
			continue
		case opShiftRight:
			if a, b = deref(fetch(Cell(pc[2]))), deref(fetch(Cell(pc[3]))); !bothSmall(a, b) || b>>3 > 63 {
				goto step
			}
			mem.set(Cell(pc[1]), Cell(int64(a)>>(b>>3))&^tagMask+tagInt)
			pc = pc.skip(4)
			continue
		case opMin, opMax:
			if a, b = deref(fetch(Cell(pc[2]))), deref(fetch(Cell(pc[3]))); !bothSmall(a, b) {
				goto step
			}
			lesser := Cell(min(int64(a), int64(b)))
			if mem.set(Cell(pc[1]), lesser); opcode(pc[0]) == opMax {
				mem.set(Cell(pc[1]), a^b^lesser)
			}
			pc = pc.skip(4)
			continue
		case opAbs:
			a = deref(fetch(Cell(pc[2])))
			if b = Cell(max(int64(a), int64(2*tagInt-a))); a&tagMask != tagInt || int64(b) < 0 {
				goto step
			}
			mem.set(Cell(pc[1]), b)
			pc = pc.skip(3)
			continue

		case opBuiltin:
			p := m.tables[Cell(pc[1])]
			m.call.functor, m.call.caller, m.live = p.Functor, p, p.Functor.Arity()
			if m.pc = m.continuation; !p.run(&m.call) {
				goto fail
			}
			if m.fuel < 0 {
				m.wakeIfReturning()
			}
			pc = mem.code(m.pc)
			continue
		case opCallGoal:
			p := m.tables[Cell(pc[1])]
			m.call.functor = p.Functor
			a = m.spreadGoal(p.Module, p.Functor.Arity()-1)
			goto call
		case opSucceed:
			if !m.wakePending() {
				return true
			}
			goto step
		case opExhausted:
			return false
		default:
			goto step
		}

	call: // the predicate whose entry table is a
		m.cutBarrier = m.choice
		if m.fuel--; m.fuel < 0 {
			m.target = a
			if m.pollAtCall() {
				pc = mem.code(m.pc)
				continue
			}
			a = m.target
		}
		pc = mem.code(a)
		b = mem.get(Cell(pc[tableKey]))

	enter: // the entry of the table at pc for its key, b
		// Indexing by the tag would make the next instruction wait for the
		// argument. The processor predicts these branches instead, and runs ahead.
		if b&tagMask == tagList {
			pc = mem.code(Cell(pc[tagList]))
			continue
		}
		if b&tagMask == tagInt {
			pc = mem.code(Cell(pc[tagInt]))
			continue
		}
		if b&tagMask == tagStruct {
			pc = mem.code(Cell(pc[tagStruct]))
			continue
		}
		if b&tagMask == tagAtom {
			pc = mem.code(Cell(pc[tagAtom]))
			continue
		}
		if b&tagMask != tagRef {
			pc = mem.code(Cell(pc[b&tagMask]))
			continue
		}
		if a = mem.get(b); a == b {
			pc = mem.code(Cell(pc[tagRef]))
			continue
		}
		b = a
		mem.set(Cell(pc[tableKey]), b)
		goto enter

	mismatch: // the first register of the instruction holds a, which may only be a bound variable
		if a&tagMask != tagRef {
			goto fail
		}
		mem.set(Cell(pc[1]), deref(a))
		continue

	unify: // a with b
		if a, b = deref(a), deref(b); a == b {
			continue
		}
		if b&tagMask == tagRef {
			if a&tagMask != tagRef || b > a {
				a, b = b, a
			}
		} else if a&tagMask != tagRef {
			if areDistinct(a, b) {
				goto fail
			}
			if ((a-tagStruct)|(b-tagStruct))&tagMask == 0 {
				// Searching a list of records mostly fails on a field. Looking for such a
				// clash first takes no branch that depends on the data, and binds nothing.
				functor, clash := mem.get(a-tagStruct), Cell(0)
				if functor != mem.get(b-tagStruct) {
					goto fail
				}
				for at := min(Cell(uint32(functor)>>5), 8)*cellSize - tagStruct; int64(at) > 0; at -= cellSize {
					x, y := mem.get(a+at), mem.get(b+at)
					if !areDistinct(x, y) {
						y = x
					}
					clash |= x ^ y
				}
				if clash != 0 {
					goto fail
				}
			}
			if m.pc = mem.addressOf(pc); !m.unify(a, b, OccursCheckOff) {
				goto fail
			}
			pc = mem.code(m.pc)
			continue
		}

	bind: // the variable a to b
		if mem.set(a, b); a >= m.trailBelow {
			continue
		}

	trail: // the binding of a
		b = m.trailTop
		mem.set(b, a)
		if m.trailTop = b + cellSize; a >= m.heapBase {
			continue
		}
		m.wakeFrom = min(m.wakeFrom, b)
		m.fuel |= attention
		continue

	choose: // finish the choice point a, whose continuation is b
		mem.set(a-choicePrevious, m.choice)
		mem.set(a-choiceFrame, m.frame)
		mem.set(a-choiceContinuation, b)
		mem.set(a-choiceTrail, m.trailTop)
		mem.set(a-choiceHeap, m.heapTop)
		m.choice, m.trailBelow = a, m.heapTop
		continue

	cut: // back to the choice point a, by an instruction of b words
		if m.fuel < 0 || a < m.cleanupTop {
			goto step
		}
		m.choice, m.trailBelow, pc = a, max(mem.get(a-choiceHeap), m.frozen), pc.skip(b)
		continue

	compare: // a and b, which are not both small integers as they stand
		if a, b = deref(a), deref(b); bothFloats(a, b) {
			// Floats that are ordered compare as their difference does with 0.
			difference := mem.float(a) - mem.float(b)
			if math.IsNaN(difference) {
				goto step
			}
			if a, b = Cell(math.Float64bits(difference)), 0; difference == 0 {
				a = 0 // not -0.0
			}
		} else if !bothSmall(a, b) {
			goto step
		}
		if orderOfInts(a, b)&Cell(pc[4]) != 0 {
			pc = pc.skip(5)
		} else {
			pc = mem.code(Cell(pc[3]))
		}
		continue

	add: // a and b, which are not both small integers as they stand
		a, b = deref(a), deref(b)
		if sum := a + b - tagInt; bothSmall(a, b) && int64((a^sum)&(b^sum)) >= 0 {
			mem.set(Cell(pc[1]), sum)
			pc = pc.skip(4)
			continue
		} else if !bothFloats(a, b) {
			goto step
		}
		a = Cell(math.Float64bits(mem.float(a) + mem.float(b)))

	float: // the result of an arithmetic instruction has the bits a
		if a<<1>>53 == 1<<11-1 { // infinite or NaN
			goto step
		}
		b = m.heapTop
		mem.set(b, floatHeader)
		mem.set(b+cellSize, a)
		mem.set(Cell(pc[1]), b+tagFloat)
		m.heapTop = b + 2*cellSize
		pc = pc.skip(4)
		continue

	step:
		if m.step(mem.addressOf(pc)) {
			pc = mem.code(m.pc)
			continue
		}

	fail: // resume the newest choice point, and pop it
		a = m.trailTop
		for b = mem.get(m.choice - choiceTrail); a > b; {
			a -= cellSize
			v := mem.get(a)
			if v&tagMask != trailBinding {
				m.trailTop = a + cellSize
				m.untrail(b)
				a = m.trailTop
				break
			}
			mem.set(v, v)
		}
		m.trailTop, a = a, m.choice
		m.heapTop = max(mem.get(a-choiceHeap), m.frozen)
		m.frame, m.continuation = mem.get(a-choiceFrame), mem.get(a-choiceContinuation)
		b = mem.get(a - choicePrevious)
		m.cutBarrier, pc = b, mem.code(mem.get(a-choiceAlternative))
		if opcode(pc[0]) == opTry { // it would only push the same choice point again
			mem.set(a-choiceAlternative, Cell(pc[3]))
			m.trailBelow, pc = m.heapTop, mem.code(Cell(pc[2]))
		} else {
			m.choice, m.trailBelow = b, max(mem.get(b-choiceHeap), m.frozen)
		}
		b = mem.get(a - choiceArguments)
		for a -= choiceSize + b; b > 0; {
			b -= cellSize
			mem.set(b, mem.get(a+b))
		}
	}
}

func bothSmall(a, b Cell) bool  { return ((a-tagInt)|(b-tagInt))&tagMask == 0 }
func bothFloats(a, b Cell) bool { return ((a-tagFloat)|(b-tagFloat))&tagMask == 0 }

// areDistinct reports, of two different cells, whether both are atoms or small
// integers, which then cannot unify.
func areDistinct(a, b Cell) bool { return ((a-tagAtom)|(b-tagAtom))&6 == 0 }
