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

// deliver runs the propagators that waited for a variable's value.
func (s *solver) deliver(b binding) bool {
	f := s.fields
	// Constraints X #\= Y+C on one pair follow one another, and are applied together.
	var target engine.Cell
	var forbidden uint64
	for list := f.Get(b.record, onValue); list.IsCons(); {
		var p engine.Cell
		p, list = f.Split(list)
		if s.kind(propagator(p)) == kindNotEqual && b.value.isModest() {
			other, own, offset := f.Get(p, firstOperand), f.Get(p, firstOperand+1), f.Get(p, firstOperand+2)
			shift := integer(offset.SmallInt())
			if other == b.variable {
				other, own, shift = own, other, -shift
			}
			isKnown := other == target
			if !isKnown && own == b.variable && s.hasHadBitset(other) {
				if target != 0 && !s.excludeBits(target, forbidden) {
					return false
				}
				target, forbidden, isKnown = other, 0, true
			}
			if isKnown && own == b.variable && offset.IsSmallInt() {
				forbidden |= 1 << uint64(b.value+shift)
				continue
			}
		}
		if !s.deliverTo(propagator(p), b.value) {
			return false
		}
	}
	return target == 0 || s.excludeBits(target, forbidden)
}

// hasHadBitset reports whether an operand is a variable, now bound or not, whose
// last domain was a bitset.
func (s *solver) hasHadBitset(operand engine.Cell) bool {
	if !operand.IsVar() {
		return false
	}
	record := s.fields.Attribute(operand, atomClpfd)
	return s.fields.Is(record, functorRecord) && s.domainIn(record).isBitset()
}

// excludeBits removes some values from an operand that hasHadBitset.
func (s *solver) excludeBits(operand engine.Cell, values uint64) bool {
	record := s.fields.Attribute(operand, atomClpfd)
	old := s.domainIn(record)
	if old.bits()&values == 0 {
		return true
	}
	switch x := s.fields.Deref(operand); {
	case x == operand:
		return s.narrowBits(x, record, old, old.bits()&^values)
	case x.IsSmallInt():
		return values>>uint64(x.SmallInt())&1 == 0
	}
	for n := range s.members(bitset(old.bits() & values)) {
		if !s.exclude(operand, n) {
			return false
		}
	}
	return true
}

// narrowBits is narrow for a bitset that loses members.
func (s *solver) narrowBits(x, record engine.Cell, old domain, members uint64) bool {
	hull := hullOfBits(members)
	return members != 0 && s.narrowTo(x, record, bitset(members), hull, hull != hullOfBits(old.bits()))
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
	// with no branch on that. One that has been bound still has its last domain.
	holders, held := s.holders[:count], 0
	for i := range holders {
		x, mayHold := f.Get(engine.Cell(p), firstOperand+i), uint64(1)
		if x.IsVar() {
			if record := f.Attribute(x, atomClpfd); f.Is(record, functorRecord) && s.domainIn(record).isBitset() {
				mayHold = s.domainIn(record).bits() >> uint64(n) & 1
			}
		} else if x.IsSmallInt() && integer(x.SmallInt()) != n {
			mayHold = 0
		}
		holders[held] = x
		held += int(mayHold)
	}
	found := false
	for _, x := range holders[:held] {
		x = f.Deref(x)
		switch {
		case x.IsVar():
			if !s.exclude(x, n) {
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
