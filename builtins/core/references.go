package core

// A reference is '$clause'(Number). Numbers are never used again, so one that
// outlives its clause cannot come to name another.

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
}
