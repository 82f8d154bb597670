package clpfd

// What happens when a variable gets its value. Mostly that removes a value or two
// from each of many other variables, whose domains are bitsets.

import "gprolog/engine"

// binding holds the propagators that wait for a variable's value. They do
// little, so they run straight from the list, without being queued.
type binding struct {
	handle  handle
	waiting engine.Cell
	value   integer
}

// deliver runs the propagators that waited for a variable's value.
func (s *solver) deliver(b binding) bool {
	for list := b.waiting; list.IsCons(); {
		var first engine.Cell
		first, list = s.fields.Split(list)
		p := propagator(first)
		if s.kind(p) == kindGroup && uint64(b.value) < bitsetSize {
			other, above, below := s.handle(p, 0), s.field(p, groupMasks), s.field(p, groupMasks+1)
			if other == b.handle {
				other, above, below = s.handle(p, 1), s.field(p, groupMasks+2), s.field(p, groupMasks+3)
			}
			if old := s.domainAt(other); old.isBitset() {
				forbidden := domain(above).bits()<<b.value | domain(below).bits()>>((bitsetSize-1-b.value)&63)
				if old.bits()&forbidden != 0 && !s.narrowBits(other, old.bits()&^forbidden) {
					return false
				}
				continue
			}
		}
		if !s.deliverTo(p, b) {
			return false
		}
	}
	return true
}

func (s *solver) deliverTo(p propagator, b binding) bool {
	switch s.kind(p) {
	case kindNotEqual, kindDistance:
		return s.keepApart(p, b)
	case kindGroup:
		b.waiting = s.field(p, groupMembers)
		return s.deliver(b)
	case kindAllDifferent, kindAllDistinct, kindCircuit:
		return s.excludeFromOthers(p, b)
	}
	return s.isDead(p) || s.enforce(p)
}

// excludeFromOthers is told that one of p's variables has got a value.
func (s *solver) excludeFromOthers(p propagator, b binding) bool {
	for _, h := range s.mayHold(p, b.value) {
		if h != b.handle && !s.remove(h, b.value) {
			return false
		}
	}
	return true
}

// mayHold lists the operands of p, less the bitsets that lack n. Which those are is hard for
// the processor to predict, so there is no branch on that.
func (s *solver) mayHold(p propagator, n integer) []handle {
	f, count := s.fields, s.operandCount(p)
	if len(s.holders) < count {
		s.holders = make([]handle, count)
	}
	bit := bitOf(n)
	holders, held := s.holders[:count], 0
	for i := range holders {
		h := f.Get(engine.Cell(p), firstOperand+i)
		holders[held] = handle(h)
		held += int(truthValue(!f.Get(h, handleDomain).IsNaturalWithout(bit)))
	}
	return holders[:held]
}
