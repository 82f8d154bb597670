package clpfd

// Constraints on lists: element/3, tuples_in/2, lex_chain/1 and global_cardinality/2.

import "gprolog/engine"

// union gathers values into a domain.
type union struct {
	bits   uint64
	others []interval
}

func (u *union) add(n integer) {
	if 0 <= n && n < bitsetSize {
		u.bits |= 1 << n
	} else if last := len(u.others) - 1; last < 0 || u.others[last] != (interval{n, n}) {
		u.others = append(u.others, interval{n, n})
	}
}

func (s *solver) include(u *union, d domain) {
	if d.isBitset() {
		u.bits |= d.bits()
	} else {
		u.others = s.appendSet(u.others, d)
	}
}

func (s *solver) unionDomain(u union) domain {
	if len(u.others) == 0 {
		return bitset(u.bits)
	}
	return s.newDomain(s.normalize(s.appendSet(u.others, bitset(u.bits))))
}

func (s *solver) postElement(index, value engine.Cell, elements []engine.Cell) bool {
	operands := append([]engine.Cell{index, value}, elements...)
	return s.start(s.newPropagator(kindElement, operands...), onDomain, operands...)
}

func (s *solver) enforceElement(p propagator) bool {
	if !s.confine(s.operand(p, 0), interval{1, integer(s.operandCount(p) - 2)}) {
		return false
	}
	index, value := s.operand(p, 0), s.operand(p, 1)
	element := func(i integer) engine.Cell { return s.operand(p, 1+int(i)) }
	if !index.IsVar() {
		return s.retire(p) && s.equate(value, element(s.integerOf(index)))
	}
	var places, values union
	wanted, open := s.domainOf(value), value.IsVar()
	for i := range s.members(s.domainOf(index)) {
		if x := element(i); x.IsVar() {
			if shared := s.common(s.domainOf(x), wanted); shared != emptyDomain {
				places.add(i)
				s.include(&values, shared)
				open = true
			}
		} else if n := s.integerOf(x); s.contains(wanted, n) {
			places.add(i)
			values.add(n)
		}
	}
	return (open || s.retire(p)) && s.restrictTo(index, s.unionDomain(places)) && s.restrictTo(value, s.unionDomain(values))
}

func (s *solver) postTuples(tuples, relation engine.Cell) bool {
	s.mustBeRows(relation)
	for _, tuple := range s.MustList(tuples) {
		s.start(s.newPropagator(kindTable, tuple, relation), onDomain, s.mustBeOperands(tuple)...)
	}
	return true
}

// enforceTable drops the rows that the tuple can no longer equal, and then the
// values that are in no row.
func (s *solver) enforceTable(p propagator) bool {
	tuple := s.MustList(s.operand(p, 0))
	domains, columns := make([]domain, len(tuple)), make([]union, len(tuple))
	open := 0
	for i, x := range tuple {
		domains[i] = s.domainOf(x)
		if x.IsVar() {
			open++
		}
	}
	kept, dropped := s.rows[:0], false
	for row := range s.Elements(s.operand(p, 1)) {
		if !s.rowFits(row, domains) {
			dropped = true
			continue
		}
		kept = append(kept, row)
		for i := range columns {
			columns[i].add(s.integerOf(s.Head(row)))
			row = s.Tail(row)
		}
	}
	s.rows = kept
	if open <= 1 {
		s.retire(p)
	} else if dropped {
		s.SetArg(engine.Cell(p), firstOperand+1, s.List(kept...))
	}
	for i, x := range tuple {
		if !s.restrictTo(x, s.unionDomain(columns[i])) {
			return false
		}
	}
	return len(kept) > 0
}

func (s *solver) rowFits(row engine.Cell, domains []domain) bool {
	for _, d := range domains {
		if !row.IsCons() || !s.contains(d, s.integerOf(s.Head(row))) {
			return false
		}
		row = s.Tail(row)
	}
	return row == engine.Nil
}

func (s *solver) postLexical(lists []engine.Cell) bool {
	var previous []engine.Cell
	for i, list := range lists {
		current := s.mustBeOperands(list)
		if i > 0 {
			if len(current) != len(previous) {
				return false
			}
			s.start(s.newPropagator(kindLexical, lists[i-1], list), onBounds, append(previous, current...)...)
		}
		previous = current
	}
	return true
}

// enforceLexical acts on the first place where the two lists may differ.
func (s *solver) enforceLexical(p propagator) bool {
	xs, ys := s.operand(p, 0), s.operand(p, 1)
	for xs.IsCons() && s.surelyEqual(s.Head(xs), s.Head(ys)) {
		xs, ys = s.Tail(xs), s.Tail(ys)
	}
	if !xs.IsCons() {
		return s.retire(p)
	}
	x, y := s.Head(xs), s.Head(ys)
	a, b := s.bounds(x), s.bounds(y)
	if s.less(a.high, b.low) {
		return s.retire(p)
	}
	gap := truthValue(s.surelyAfter(s.Tail(xs), s.Tail(ys)))
	return s.atMost(x, s.add(b.high, -gap)) && s.atLeast(y, s.add(a.low, gap))
}

func (s *solver) surelyEqual(x, y engine.Cell) bool {
	return x == y || !x.IsVar() && !y.IsVar() && s.equal(s.integerOf(x), s.integerOf(y))
}

// surelyAfter reports whether even the least xs comes after the greatest ys.
func (s *solver) surelyAfter(xs, ys engine.Cell) bool {
	for ; xs.IsCons(); xs, ys = s.Tail(xs), s.Tail(ys) {
		if order := s.compare(s.bounds(s.Head(xs)).low, s.bounds(s.Head(ys)).high); order != 0 {
			return order > 0
		}
	}
	return false
}

func (s *solver) postCardinality(list, pairs engine.Cell) bool {
	variables := s.mustBeOperands(list)
	var keys union
	var counts []engine.Cell
	for _, pair := range s.MustList(pairs) {
		if pair.IsVar() {
			s.InstantiationError()
		} else if s.FunctorOf(pair) != engine.FunctorPair {
			s.DomainError("gcc_pair", pair)
		}
		keys.add(s.integerOf(s.ArgOf(pair, 0)))
		counts = append(counts, s.mustBeOperand(s.ArgOf(pair, 1)))
	}
	allowed := s.unionDomain(keys)
	if s.size(allowed) != integer(len(counts)) {
		s.DomainError("gcc_unique_key_pairs", pairs)
	}
	p := s.newPropagator(kindCardinality, list, pairs)
	s.watch(p, onBounds, counts...)
	for _, x := range variables {
		if !s.restrictTo(x, allowed) {
			return false
		}
	}
	return s.start(p, onDomain, variables...)
}

// enforceCardinality keeps each count between the number of variables that are
// its key and the number that could be, and makes the counts add up.
func (s *solver) enforceCardinality(p propagator) bool {
	variables, pairs := s.MustList(s.operand(p, 0)), s.MustList(s.operand(p, 1))
	total := interval{}
	for _, pair := range pairs {
		s.Poll()
		if !s.enforceCount(variables, s.integerOf(s.ArgOf(pair, 0)), s.ArgOf(pair, 1)) {
			return false
		}
		count := s.bounds(s.ArgOf(pair, 1))
		total = interval{total.low + count.low, total.high + count.high}
	}
	n := integer(len(variables))
	for _, pair := range pairs {
		count := s.bounds(s.ArgOf(pair, 1))
		if !s.confine(s.ArgOf(pair, 1), interval{count.high - (total.high - n), count.low + (n - total.low)}) {
			return false
		}
	}
	return true
}

func (s *solver) enforceCount(variables []engine.Cell, key integer, count engine.Cell) bool {
	var possible interval
	for _, x := range variables {
		if s.canBe(x, key) {
			possible.high++
			possible.low += truthValue(!s.Deref(x).IsVar())
		}
	}
	if !s.confine(count, possible) {
		return false
	}
	wanted := s.bounds(count)
	if possible.low == possible.high || wanted.high != possible.low && wanted.low != possible.high {
		return true
	}
	settle := s.exclude
	if wanted.low == possible.high {
		settle = s.assign
	}
	for _, x := range variables {
		if s.Deref(x).IsVar() && s.canBe(x, key) && !settle(x, key) {
			return false
		}
	}
	return true
}
