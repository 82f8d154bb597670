package core

// A reference is '$clause'(Number). Numbers are never used again, so one that
// outlives its clause cannot come to name another. Records are the clauses of a
// hidden predicate, and so have the same references, indexes and update view.

import (
	"gprolog/engine"
	"gprolog/system/argument"
)

type referenceTable struct {
	numbers map[*engine.Clause]int64
	clauses map[int64]*engine.Clause
	last    int64
	// The erased clauses are forgotten when the table reaches this size.
	sweepAt int
}

const referenceSize = 64

var (
	references = engine.NewExtension(func(*engine.Machine) *referenceTable {
		return &referenceTable{numbers: map[*engine.Clause]int64{}, clauses: map[int64]*engine.Clause{}}
	})
	functorReference = engine.StaticFunctor("$clause", 1)
	functorRecord    = engine.StaticFunctor("$record", 2)
	// A submission's records are kept apart from those of its tests.
	functorConfinedRecord = engine.StaticFunctor("$confined_record", 2)
)

func clauseReference(m *engine.Machine, clause *engine.Clause) engine.Cell {
	t := references.Of(m)
	if t.numbers[clause] == 0 {
		if len(t.numbers) >= t.sweepAt {
			t.sweep(m)
		}
		m.Charge(referenceSize)
		t.last++
		t.numbers[clause], t.clauses[t.last] = t.last, clause
	}
	return m.Compound(functorReference, engine.SmallInt(t.numbers[clause]))
}

func (t *referenceTable) sweep(m *engine.Machine) {
	for clause, number := range t.numbers {
		if clause.IsErased() {
			delete(t.numbers, clause)
			delete(t.clauses, number)
			m.Charge(-referenceSize)
		}
	}
	t.sweepAt = 2*len(t.numbers) + 16
}

// referenceArg returns the clause that argument i names, or nil if it has been erased.
func referenceArg(c *engine.Call, i int) *engine.Clause {
	reference := c.Arg(i)
	if c.FunctorOf(reference) != functorReference || !c.ArgOf(reference, 0).IsSmallInt() {
		c.TypeError("db_reference", reference)
	}
	clause := references.Of(c.Machine).clauses[c.ArgOf(reference, 0).SmallInt()]
	if clause == nil || clause.IsErased() ||
		c.IsConfined(c.Context()) && clause.Predicate.Module.IsTrusted() && clause.Predicate != records(c) {
		return nil
	}
	return clause
}

func unifyReference(c *engine.Call, clause *engine.Clause) bool {
	return c.UnifyArg(2, clauseReference(c.Machine, clause))
}

// unifyHead unifies the first argument, which may name a module, with a head of p.
func unifyHead(c *engine.Call, p *engine.Predicate, head engine.Cell) bool {
	if c.FunctorOf(c.Arg(0)) == engine.FunctorQualified || c.Arg(0).IsVar() && c.Visible(c.Context(), p.Functor) != p {
		head = c.Qualify(p.Module, head)
	}
	return c.UnifyArg(0, head)
}

func clauseOfReference(c *engine.Call) bool {
	clause := referenceArg(c, 2)
	if clause == nil || isRecord(c.Machine, clause) {
		return false
	}
	head, body := c.LoadClause(clause)
	return unifyHead(c, clause.Predicate, head) && c.UnifyArg(1, body)
}

func erase(c *engine.Call) bool {
	clause := referenceArg(c, 0)
	if clause == nil {
		return c.ExistenceError("db_reference", c.Arg(0))
	}
	if !clause.Predicate.IsDynamic() {
		refuseChange(c.Machine, clause.Predicate.Functor)
	}
	constrainedRecords.Of(c.Machine).remove(c.Machine, clause)
	c.Erase(clause)
	return true
}

func instance(c *engine.Call) bool {
	clause := referenceArg(c, 0)
	if clause == nil {
		return false
	}
	head, body := c.LoadClause(clause)
	if isRecord(c.Machine, clause) {
		return c.UnifyArg(1, c.ArgOf(head, 1)) && unifyConstrained(c, clause, head)
	}
	return c.UnifyArg(1, c.Compound(engine.FunctorRule, head, body))
}

func nthClause(c *engine.Call) bool {
	var p *engine.Predicate
	var wanted *engine.Clause
	if c.Arg(2).IsVar() {
		p, _ = readableArg(c)
	} else {
		wanted = referenceArg(c, 2)
		if wanted != nil && unifyHead(c, wanted.Predicate, c.Compound(wanted.Predicate.Functor)) {
			p = wanted.Predicate
		}
	}
	if p == nil {
		return false
	}
	position, n := argument.NaturalOrUnbound(c.Machine, c.Arg(1)), 0
	var found []engine.Cell
	for clause := range p.Clauses() {
		n++
		if (position < 0 || position == n) && (wanted == nil || wanted == clause) {
			found = append(found, c.Cons(engine.SmallInt(n), clauseReference(c.Machine, clause)))
		}
		if n == position || clause == wanted {
			break
		}
	}
	return argument.UnifyMatching(c, c.Cons(c.Arg(1), c.Arg(2)), found)
}

func records(c *engine.Call) *engine.Predicate {
	f := functorRecord
	if c.IsConfined(c.Context()) {
		f = functorConfinedRecord
	}
	p := c.Predicate(c.System, f)
	c.SetDynamic(p)
	return p
}

func isRecord(m *engine.Machine, clause *engine.Clause) bool {
	p := clause.Predicate
	return p.Module == m.System && (p.Functor == functorRecord || p.Functor == functorConfinedRecord)
}

// keyArg returns the key of a record or a counter. Of a compound, only the name
// and arity count.
func keyArg(c *engine.Call) engine.Cell {
	key := c.Arg(0)
	if key.IsCompound() {
		return c.Compound(c.FunctorOf(key))
	}
	if !key.IsAtom() && !key.IsSmallInt() {
		c.TypeError("key", key)
	}
	return key
}

// A clause has no attributes. So the clause of a record with constraints has a
// variable in place of the term, which is kept here.
type constrainedTable map[*engine.Clause]*engine.Stored

var constrainedRecords = engine.NewExtension(func(*engine.Machine) *constrainedTable { return &constrainedTable{} })

// KeepCells makes the table an engine.CellHolder.
func (t *constrainedTable) KeepCells(keep func(engine.Cell)) {
	for _, stored := range *t {
		stored.KeepCells(keep)
	}
}

func (t *constrainedTable) add(m *engine.Machine, clause *engine.Clause, value engine.Cell) {
	stored := m.Store(value)
	(*t)[clause] = stored
	m.Charge(stored.Size())
}

func (t *constrainedTable) remove(m *engine.Machine, clause *engine.Clause) {
	if stored, ok := (*t)[clause]; ok {
		delete(*t, clause)
		m.Charge(-stored.Size())
	}
}

// unifyConstrained completes a match of head with the clause of a record.
func unifyConstrained(c *engine.Call, clause *engine.Clause, head engine.Cell) bool {
	stored, ok := (*constrainedRecords.Of(c.Machine))[clause]
	return !ok || c.Unify(c.ArgOf(head, 1), c.Load(stored))
}

func recording(atFront bool) func(*engine.Call) bool {
	return func(c *engine.Call) bool {
		if c.Arity() == 3 {
			argument.Unbound(c, 2)
		}
		value, isConstrained := c.Arg(1), c.HasAttributed(c.Arg(1))
		if isConstrained {
			value = c.NewVar()
		}
		clause := c.Assert(c.System, c.Compound(records(c).Functor, keyArg(c), value), atFront)
		if isConstrained {
			constrainedRecords.Of(c.Machine).add(c.Machine, clause, c.Arg(1))
		}
		return c.Arity() == 2 || unifyReference(c, clause)
	}
}

func recorded(c *engine.Call) bool {
	key := c.Arg(0)
	if !key.IsVar() {
		key = keyArg(c)
	}
	record := c.Compound(records(c).Functor, key, c.Arg(1))
	if c.Arity() == 2 || c.Arg(2).IsVar() {
		return c.MatchClauses(records(c), record, engine.True, func(c *engine.Call, clause *engine.Clause) bool {
			return !clause.IsErased() && unifyConstrained(c, clause, c.Arg(0)) && (c.Arity() == 2 || unifyReference(c, clause))
		})
	}
	clause := referenceArg(c, 2)
	if clause == nil {
		return false
	}
	head, _ := c.LoadClause(clause)
	return c.Unify(record, head) && unifyConstrained(c, clause, head)
}

var referencesBuiltins = []engine.Builtin{
	{
		Head:    "erase(+Reference)",
		Doc:     "Removes the clause or record that Reference names.",
		Example: "?- recorda(k, v, R), erase(R), recorded(k, _).\nfalse.",
		Effect:  engine.Lasting,
		Run:     erase,
	},
	{
		Head:    "instance(+Reference, ?Term)",
		Doc:     "Term is the record, or the clause Head :- Body, that Reference names.",
		Example: "?- recorda(k, v, R), instance(R, w).\nfalse.",
		Effect:  engine.Pure,
		Run:     instance,
	},
	{
		Head:    "nth_clause(?Head, ?N, ?Reference)",
		Doc:     "Reference names the Nth clause of the predicate of Head, counting from 1.",
		Example: "?- assertz(only(one)), nth_clause(only(_), N, _).\nN = 1.",
		Effect:  engine.Pure,
		Run:     nthClause,
	},
	{
		Head:    "recorda(+Key, @Term)",
		Doc:     "Keeps a copy of Term under Key, before the others.",
		Example: "?- recorda(first, a), recorded(first, X).\nX = a.",
		Effect:  engine.Lasting,
		Run:     recording(true),
	},
	{
		Head:    "recorda(+Key, @Term, -Reference)",
		Doc:     "As recorda/2; Reference names the record for erase/1.",
		Example: "?- recorda(k, v, R), erase(R), recorded(k, _).\nfalse.",
		Effect:  engine.Lasting,
		Run:     recording(true),
	},
	{
		Head:    "recordz(+Key, @Term)",
		Doc:     "Keeps a copy of Term under Key, after the others.",
		Example: "?- recordz(last, z), recorded(last, X).\nX = z.",
		Effect:  engine.Lasting,
		Run:     recording(false),
	},
	{
		Head:    "recordz(+Key, @Term, -Reference)",
		Doc:     "As recordz/2; Reference names the record for erase/1.",
		Example: "?- recordz(k, v, R), erase(R), recorded(k, _).\nfalse.",
		Effect:  engine.Lasting,
		Run:     recording(false),
	},
	{
		Head:    "recorded(?Key, ?Term)",
		Doc:     "Term is kept under Key.",
		Example: "?- recordz(colour, red), recorded(colour, X).\nX = red.",
		Effect:  engine.Pure,
		Run:     recorded,
	},
	{
		Head:    "recorded(?Key, ?Term, ?Reference)",
		Doc:     "As recorded/2, and Reference names the record.",
		Example: "?- recordz(k, v), recorded(k, v, R), erase(R), recorded(k, _).\nfalse.",
		Effect:  engine.Pure,
		Run:     recorded,
	},
}
