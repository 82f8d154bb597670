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

// The further operands of X #\= Y+C and abs(X-Y) #\= C. Several of these on one pair mostly
// follow one another, so the newest also stands for those that it covers in both lists.
const (
	apartCovered = 3
	// For X and then for Y, two bitsets of what it cannot be: if the other is 0, and if it is 59.
	apartMasks = 4
)

// postApart posts such a constraint on two different variables.
func (s *solver) postApart(k kind, x, y engine.Cell, c integer) bool {
	const top = bitsetSize - 1
	bit := func(n integer) engine.Cell { return engine.Cell(bitset(1 << uint64(n) % (1 << bitsetSize))) }
	masks := [4]engine.Cell{bit(c), bit(top + c), bit(-c), bit(top - c)}
	if k == kindDistance {
		masks[0], masks[1] = masks[0]|masks[2], masks[1]|masks[3]
		masks[2], masks[3] = masks[0], masks[1]
	}
	_, first := s.constrain(x)
	_, second := s.constrain(y)
	covered := int64(0)
	if a, b := s.fields.Get(first, onValue), s.fields.Get(second, onValue); a.IsCons() && b.IsCons() && s.Head(a) == s.Head(b) {
		if last := propagator(s.Head(a)); s.kind(last) <= kindDistance && s.handle(last, 0) == s.handleIn(first) {
			covered = s.field(last, apartCovered).SmallInt() + 1
			for i := range masks {
				masks[i] |= s.field(last, apartMasks+i)
			}
		}
	}
	p := s.newPropagator(k, x, y, s.cell(c), engine.SmallInt(covered), masks[0], masks[1], masks[2], masks[3])
	s.attach(p, 0, onValue, x)
	s.attach(p, 1, onValue, y)
	return true
}

// deliver runs the propagators that waited for a variable's value.
func (s *solver) deliver(b binding) bool {
	f := s.fields
	for list := b.waiting; list.IsCons(); {
		var p engine.Cell
		p, list = f.Split(list)
		if f.Get(p, 1) <= engine.SmallInt(int(kindDistance)) && uint64(b.value) < bitsetSize {
			other, above, below := f.Get(p, firstOperand), f.Get(p, firstOperand+apartMasks), f.Get(p, firstOperand+apartMasks+1)
			if handle(other) == b.handle {
				other, above, below = f.Get(p, firstOperand+1), f.Get(p, firstOperand+apartMasks+2), f.Get(p, firstOperand+apartMasks+3)
			}
			if old := domain(f.Get(other, handleDomain)); old.isBitset() {
				for range f.Get(p, firstOperand+apartCovered).SmallInt() {
					_, list = f.Split(list)
				}
				forbidden := domain(above).bits()<<b.value | domain(below).bits()>>((bitsetSize-1-b.value)&63)
				if old.bits()&forbidden != 0 && !s.narrowBits(handle(other), old.bits()&^forbidden) {
					return false
				}
				continue
			}
		}
		if !s.deliverTo(propagator(p), b) {
			return false
		}
	}
	return true
}

func (s *solver) deliverTo(p propagator, b binding) bool {
	switch s.kind(p) {
	case kindNotEqual:
		return s.enforceNotEqual(p)
	case kindDistance:
		return s.enforceDistance(p)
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
	bit := engine.Cell(bitset(1 << uint64(n) % (1 << bitsetSize)))
	holders, held := s.holders[:count], 0
	for i := range holders {
		h := f.Get(engine.Cell(p), firstOperand+i)
		holders[held] = handle(h)
		held += int(truthValue(!f.Get(h, handleDomain).IsNaturalWithout(bit)))
	}
	return holders[:held]
}
