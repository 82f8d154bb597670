package core

// Records are the clauses of a hidden predicate, and so have the same references,
// indexes and update view.

import (
	"gprolog/engine"
	"gprolog/system/argument"
)

var (
	functorRecord = engine.StaticFunctor("$record", 2)
	// A submission's records are kept apart from those of its tests.
	functorConfinedRecord = engine.StaticFunctor("$confined_record", 2)
)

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

var recordsBuiltins = []engine.Builtin{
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
