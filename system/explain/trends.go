package explain

// Whether the arguments of a recursion move towards an end, or away from any.

import (
	"cmp"
	"slices"

	"gprolog/engine"
)

// measure is the size of an argument, or its value if it is an integer.
type measure struct {
	isInteger bool
	amount    int64
}

func measures(m *engine.Machine, goal engine.Cell, depth int) (all []measure) {
	for _, argument := range m.AppendArgs(nil, goal) {
		all = append(all, measureOf(m, m.Deref(argument), depth))
	}
	return all
}

// measureOf takes a term that is too large to count for one that grows with the depth of its call.
func measureOf(m *engine.Machine, c engine.Cell, depth int) measure {
	switch {
	case c.IsSmallInt():
		return measure{true, c.SmallInt()}
	case m.IsInteger(c):
		value := m.BigValue(c)
		return measure{true, int64(value.Sign()) * (1<<62 + int64(value.BitLen()))}
	case c.IsFloat():
		return measure{true, int64(m.FloatValue(c))}
	case c.IsAtom() || m.IsString(c):
		return measure{amount: int64(m.TextLength(c)) / longChain} // the names of data differ a little
	}
	size := sizeOf(m, c, hugeTerm)
	if length, _ := m.SkipList(c); size == hugeTerm && length > longChain {
		size += length
	} else if size == hugeTerm && m.IsAcyclic(c) {
		size += depth
	}
	return measure{amount: int64(size)}
}

// trend is an argument that moves away from any base case. They count from 1; 0 is none.
type trend struct {
	argument  int
	isInteger bool
	falls     bool
}

// trendOf compares a call with a much later one. It finds no trend if some argument
// is nearing an end: a term that shrinks, or a number that nears zero, another argument or
// a number that is written in the clauses.
func trendOf(early, late, written []measure) (found trend) {
	bounds := append(unchanged(early, late), written...)
	for i, now := range late[:min(len(early), len(late))] {
		change := cmp.Compare(now.amount, early[i].amount)
		isAhead := func(bound measure) bool { return bound.isInteger && cmp.Compare(bound.amount, now.amount) == change }
		switch {
		case change == 0:
		case change < 0 && now.amount >= 0:
			return trend{}
		case now.isInteger && slices.ContainsFunc(bounds, isAhead):
			return trend{}
		case found.argument == 0 || change < 0:
			found = trend{i + 1, now.isInteger, change < 0}
		}
	}
	return found
}

func numbersIn(m *engine.Machine, p *engine.Predicate) (numbers []measure) {
	defer m.Undo(m.Mark())
	for clause := range p.Clauses() {
		m.Walk(m.Cons(m.LoadClause(clause)), func(part engine.Cell) bool {
			if part.IsSmallInt() {
				numbers = append(numbers, measure{true, part.SmallInt()})
			}
			return true
		})
	}
	return numbers
}

func unchanged(early, late []measure) (same []measure) {
	for i, now := range late[:min(len(early), len(late))] {
		if now == early[i] {
			same = append(same, now)
		}
	}
	return same
}
