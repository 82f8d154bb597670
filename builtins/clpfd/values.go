package clpfd

// What happens when a variable gets its value. Mostly that removes a value or two
// from each of many other variables, whose domains are bitsets.

import "gprolog/engine"

// binding holds the propagators that wait for a variable's value. They do
// little, so they run straight from the list, without being queued.
type binding struct {
	// variable is 0 if a unification has bound it.
	variable, record engine.Cell
	value            integer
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
	x, first := s.constrain(x)
	y, second := s.constrain(y)
	covered := int64(0)
	if a, b := s.fields.Get(first, onValue), s.fields.Get(second, onValue); a.IsCons() && b.IsCons() && s.Head(a) == s.Head(b) {
		if last := propagator(s.Head(a)); s.kind(last) <= kindDistance && s.field(last, 0) == x && s.field(last, 1) == y {
			covered = s.field(last, apartCovered).SmallInt() + 1
			for i := range masks {
				masks[i] |= s.field(last, apartMasks+i)
			}
		}
	}
	s.watch(s.newPropagator(k, x, y, s.cell(c), engine.SmallInt(covered), masks[0], masks[1], masks[2], masks[3]), onValue, x, y)
	return true
}

// deliver runs the propagators that waited for a variable's value.
func (s *solver) deliver(b binding) bool {
	f := s.fields
	for list := f.Get(b.record, onValue); list.IsCons(); {
		var p engine.Cell
		p, list = f.Split(list)
		if kind(f.Get(p, 1).SmallInt()) <= kindDistance && uint64(b.value) < bitsetSize {
			side := int(truthValue(f.Get(p, firstOperand) == b.variable))
			other := f.Get(p, firstOperand+side)
			if f.Get(p, firstOperand+1-side) == b.variable && other.IsVar() {
				if record := f.Attribute(other, atomClpfd); f.Is(record, functorRecord) && domain(f.Get(record, fieldDomain)).isBitset() {
					for range f.Get(p, firstOperand+apartCovered).SmallInt() {
						_, list = f.Split(list)
					}
					above, below := domain(f.Get(p, firstOperand+apartMasks+2*side)), domain(f.Get(p, firstOperand+apartMasks+2*side+1))
					forbidden := above.bits()<<b.value | below.bits()>>(bitsetSize-1-b.value)
					if old := domain(f.Get(record, fieldDomain)).bits(); old&forbidden != 0 && !s.narrowBits(other, record, old&^forbidden) {
						return false
					}
					continue
				}
			}
		}
		if !s.deliverTo(propagator(p), b.value) {
			return false
		}
	}
	return true
}

func (s *solver) deliverTo(p propagator, n integer) bool {
	switch s.kind(p) {
	case kindNotEqual:
		return s.enforceNotEqual(p)
	case kindDistance:
		return s.enforceDistance(p)
	case kindAllDifferent, kindAllDistinct, kindCircuit:
		return s.excludeFromOthers(p, n)
	}
	return s.isDead(p) || s.enforce(p)
}

// excludeFromOthers is told that one of p's variables has become n.
func (s *solver) excludeFromOthers(p propagator, n integer) bool {
	f, count := s.fields, s.operandCount(p)
	if len(s.holders) < count {
		s.holders = make([]engine.Cell, count)
	}
	// Which have the value is hard for the processor to predict, so they are listed
	// with no branch on that.
	holders, held := s.holders[:count], 0
	var bit uint64
	if uint64(n) < bitsetSize {
		bit = 1 << n
	}
	for i := range holders {
		x, mayHold := f.Get(engine.Cell(p), firstOperand+i), true
		if x.IsVar() {
			if record := f.Attribute(x, atomClpfd); f.Is(record, functorRecord) && domain(f.Get(record, fieldDomain)).isBitset() {
				mayHold = domain(f.Get(record, fieldDomain)).bits()&bit != 0
			}
		} else if x.IsSmallInt() {
			mayHold = integer(x.SmallInt()) == n
		}
		holders[held] = x
		held += int(truthValue(mayHold))
	}
	found := false
	for _, x := range holders[:held] {
		x = f.Deref(x)
		switch {
		case x.IsVar():
			if record := f.Attribute(x, atomClpfd); f.Is(record, functorRecord) && s.domainIn(record).isBitset() {
				if old := s.domainIn(record).bits(); old&bit != 0 && !s.narrowBits(x, record, old&^bit) {
					return false
				}
			} else if !s.exclude(x, n) {
				return false
			}
		case x.IsSmallInt() && integer(x.SmallInt()) != n || !s.equal(s.integerOf(x), n):
		case found:
			return false
		default:
			found = true
		}
	}
	return true
}
