package clpqr

// Between calls the tableau is ordinary terms: a record for each variable, which
// is its attribute. So backtracking restores it, the collector reclaims it, and
// copy_term/2 and findall/3 copy it. A call loads only the records that it needs,
// computes in Go, and at its end saves what has changed, with setarg.

import (
	"slices"

	"gprolog/engine"
	"gprolog/system/attribute"
)

// The arguments of a record.
const (
	fieldCell     = iota
	fieldRow      // [] or '$row'(Constant, Denominator, Coefficient, Record, ...)
	fieldLower    // [], closed(Limit) or open(Limit)
	fieldUpper    // the same
	fieldExcluded // a list of numbers
	fieldStandard
	fieldNudge
	fieldUses
	fieldUsers // a list of records
	fieldRank  // its place in ordering/1, or 0
	fieldID    // its id in the last run that loaded it
	fieldCount
)

var (
	functorRecord = engine.StaticFunctor("$linear", fieldCount)
	functorClosed = engine.StaticFunctor("closed", 1)
	functorOpen   = engine.StaticFunctor("open", 1)
	atomRow       = engine.StaticAtom("$row")
	zero          = engine.SmallInt(0)
)

// variableOf returns the solver's variable for an unbound Prolog variable.
func (s *solver[N]) variableOf(cell engine.Cell) *variable[N] {
	if record, ok := attribute.Get(s.Machine, cell, s.module); ok {
		return s.load(record)
	}
	if _, ok := attribute.Get(s.Machine, cell, s.rival); ok {
		s.RaiseWithMessage(s.Term("permission_error", s.Atom("mix"), s.Atom("variable"), cell),
			"a variable cannot have constraints of both clpq and clpr")
	}
	if s.fresh[cell] == nil {
		s.fresh[cell] = s.newVariable(cell)
	}
	return s.fresh[cell]
}

// expect refuses what a program has put in the attribute itself.
func (s *solver[N]) expect(isRight bool, c engine.Cell) {
	if !isRight {
		s.refuse(c)
	}
}

func (s *solver[N]) refuse(c engine.Cell) { s.TypeError(s.AtomName(s.module)+"_attribute", c) }

func (s *solver[N]) numberIn(c engine.Cell) N {
	s.expect(s.IsNumber(c), c)
	return s.valueOf(s.Machine, c)
}

// load returns the variable of a record, with its row but not yet its users.
func (s *solver[N]) load(record engine.Cell) *variable[N] {
	s.expect(s.FunctorOf(record) == functorRecord, record)
	if id := uint(s.MustInt(s.ArgOf(record, fieldID))); id < uint(len(s.variables)) && s.variables[id].record == record {
		return s.variables[id]
	}
	v := s.newVariable(s.ArgOf(record, fieldCell))
	v.record = record
	s.SetArgForever(record, fieldID, engine.SmallInt(v.id))
	for d := range v.bounds {
		if b := s.ArgOf(record, fieldLower+d); b.IsCompound() {
			v.bounds[d] = bound[N]{s.numberIn(s.ArgOf(b, 0)), true, s.FunctorOf(b) == functorOpen}
		}
	}
	for _, c := range s.MustList(s.ArgOf(record, fieldExcluded)) {
		v.excluded = append(v.excluded, s.numberIn(c))
	}
	v.value = nudged[N]{s.numberIn(s.ArgOf(record, fieldStandard)), s.numberIn(s.ArgOf(record, fieldNudge))}
	v.uses, v.storedUsers = s.MustInt(s.ArgOf(record, fieldUses)), s.ArgOf(record, fieldUsers)
	if row := s.ArgOf(record, fieldRow); row.IsCompound() {
		v.isBasic, v.row = true, s.loadRow(row)
	}
	return v
}

// loadRow goes no deeper, since parameters have no rows.
func (s *solver[N]) loadRow(row engine.Cell) linear[N] {
	s.expect(s.FunctorOf(row).Arity() >= 2, row)
	terms := make([]term[N], s.FunctorOf(row).Arity()/2-1)
	for i := range terms {
		terms[i] = term[N]{s.load(s.ArgOf(row, 2*i+3)), s.numberIn(s.ArgOf(row, 2*i+2))}
	}
	loaded := collect(s.numberIn(s.ArgOf(row, 0)), terms)
	loaded.denominator = s.numberIn(s.ArgOf(row, 1))
	s.expect(s.isExact || !loaded.isScaled(), row)
	return loaded
}

func (s *solver[N]) loadUsers(v *variable[N]) {
	if v.storedUsers == engine.Nil {
		return
	}
	s.touch(v, 0)
	s.buffer = s.AppendList(s.buffer[:0], v.storedUsers)
	v.users = slices.Grow(v.users, len(s.buffer))
	for _, record := range s.buffer {
		v.users = append(v.users, s.load(record))
	}
	v.storedUsers = engine.Nil
}

// save writes the changes to the heap, and binds the variables that are now
// fixed. It reports true, so that a builtin can end with it.
func (s *solver[N]) save() bool {
	for _, v := range s.variables {
		if v.record == 0 && !v.isFixed() {
			s.newRecord(v)
		}
	}
	for _, v := range s.variables {
		if v.record != 0 && v.changes != 0 {
			s.saveChanges(v)
		}
	}
	for _, v := range s.variables {
		if cell := s.Deref(v.cell); v.isFixed() && cell.IsVar() {
			s.bind(cell, v)
		}
	}
	return true
}

func (s *solver[N]) newRecord(v *variable[N]) {
	none := engine.Nil
	v.record = s.Compound(functorRecord, v.cell, none, none, none, none, zero, zero, zero, none, zero, zero)
	if v.cell.IsVar() {
		attribute.Put(s.Machine, v.cell, s.module, v.record)
	}
}

func (s *solver[N]) saveChanges(v *variable[N]) {
	if v.changes&changedRow != 0 {
		s.SetArg(v.record, fieldRow, s.rowCell(v))
	}
	if v.isFixed() {
		s.SetArg(v.record, fieldUsers, engine.Nil)
		return // nothing looks at the rest again
	}
	if v.changes&changedBounds != 0 {
		excluded := engine.Nil
		for _, k := range v.excluded {
			excluded = s.Cons(s.cell(k), excluded)
		}
		s.SetArg(v.record, fieldExcluded, excluded)
		s.SetArg(v.record, fieldLower, s.boundCell(v.bounds[lower]))
		s.SetArg(v.record, fieldUpper, s.boundCell(v.bounds[upper]))
	}
	if v.changes&changedValue != 0 {
		s.SetArg(v.record, fieldStandard, s.cell(v.value.standard))
		s.SetArg(v.record, fieldNudge, s.cell(v.value.nudge))
	}
	if v.changes&changedUsers != 0 {
		users := v.storedUsers
		for _, user := range v.users {
			if _, ok := user.row.find(v); ok {
				users = s.Cons(user.record, users)
			}
		}
		s.SetArg(v.record, fieldUsers, users)
		s.SetArg(v.record, fieldUses, engine.SmallInt(v.uses))
	}
}

func (s *solver[N]) cell(k N) engine.Cell { return s.cellOf(s.Machine, s.fitting(k)) }

func (s *solver[N]) rowCell(v *variable[N]) engine.Cell {
	if !v.isBasic {
		return engine.Nil
	}
	parts := append(s.buffer[:0], s.cell(v.row.constant), s.cell(v.row.denominator))
	for _, t := range v.row.terms {
		parts = append(parts, s.cell(t.coefficient), t.variable.record)
	}
	s.buffer = parts
	return s.Compound(engine.NewFunctor(atomRow, len(parts)), parts...)
}

func (s *solver[N]) boundCell(b bound[N]) engine.Cell {
	switch {
	case !b.isSet:
		return engine.Nil
	case b.isStrict:
		return s.Compound(functorOpen, s.cell(b.limit))
	}
	return s.Compound(functorClosed, s.cell(b.limit))
}

// bind gives its value to a fixed variable, and wakes whatever else waits on it.
func (s *solver[N]) bind(cell engine.Cell, v *variable[N]) {
	if s.isOwnedBy(cell, v) && s.ArgOf(s.Attributes(cell), attribute.Rest) == engine.Nil {
		s.BindWithoutWaking(cell, s.cell(v.row.constant))
	} else {
		s.Unify(cell, s.cell(v.row.constant))
	}
}

// isOwnedBy reports whether cell is unbound and has v as its attribute. When two
// variables have been unified, only one of their records does.
func (s *solver[N]) isOwnedBy(cell engine.Cell, v *variable[N]) bool {
	if !cell.IsVar() {
		return false
	}
	record, ok := attribute.Get(s.Machine, cell, s.module)
	return ok && record == v.record
}
