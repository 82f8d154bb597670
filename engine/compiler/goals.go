package compiler

// The first step in compiling a clause: its body becomes a tree of goals, and
// each variable learns where it is used. Goals are numbered in the order that
// they are written; the head is number 0.

import (
	"cmp"

	"gprolog/engine"
	"gprolog/engine/ops"
)

// A typeSet and an orderSet are operands of tests; see package ops.
type (
	typeSet  = engine.Cell
	orderSet = engine.Cell
)

type goalKind uint8

const (
	goalCall goalKind = iota
	goalCut
	goalFail
	goalUnify
	goalIs
	goalInspect // arg/3 and its kin
	goalType    // var/1 and its kin
	goalOrder   // ==/2 and its kin
	goalCompare // </2 and its kin
	goalDiffer  // \=/2
	goalIf      // ( condition -> then ; otherwise ), and so also \+
	goalSoftIf
	goalOr // ( then ; otherwise )
)

type goal struct {
	kind goalKind
	term engine.Cell
	at   engine.Cell // of the cell that holds the term
	// accepts is a test's typeSet or orderSet.
	accepts engine.Cell
	callee  *engine.Predicate

	condition, then, otherwise []goal

	// A control construct's goals are numbered from position+1; those of
	// otherwise from otherwiseAt; and those that follow it from end.
	position, otherwiseAt, end int
}

func (g *goal) isControl() bool { return g.kind >= goalIf }
func (g *goal) isTest() bool    { return goalType <= g.kind && g.kind <= goalDiffer || g.kind == goalFail }

type inlineGoal struct {
	kind    goalKind
	accepts engine.Cell
}

// inlineGoals are the standard's predicates that need no call.
var inlineGoals = map[engine.Functor]inlineGoal{
	engine.NewFunctor(atomCut, 0):       {goalCut, 0},
	engine.StaticFunctor("fail", 0):     {goalFail, 0},
	engine.NewFunctor(engine.False, 0):  {goalFail, 0},
	engine.FunctorEquals:                {goalUnify, 0},
	engine.StaticFunctor(`\=`, 2):       {goalDiffer, 0},
	engine.StaticFunctor("is", 2):       {goalIs, 0},
	engine.StaticFunctor("var", 1):      {goalType, ops.TypeVariable},
	engine.StaticFunctor("nonvar", 1):   {goalType, ops.TypeAny &^ ops.TypeVariable},
	engine.StaticFunctor("atom", 1):     {goalType, ops.TypeAtom},
	engine.StaticFunctor("integer", 1):  {goalType, ops.TypeInteger},
	engine.StaticFunctor("float", 1):    {goalType, ops.TypeFloat},
	engine.StaticFunctor("number", 1):   {goalType, ops.TypeInteger | ops.TypeFraction | ops.TypeFloat},
	engine.StaticFunctor("atomic", 1):   {goalType, ops.TypeAny &^ (ops.TypeVariable | ops.TypeCompound)},
	engine.StaticFunctor("compound", 1): {goalType, ops.TypeCompound},
	engine.StaticFunctor("callable", 1): {goalType, ops.TypeAtom | ops.TypeCompound},
	engine.StaticFunctor("==", 2):       {goalOrder, ops.Equal},
	engine.StaticFunctor(`\==`, 2):      {goalOrder, ops.Less | ops.Greater},
	engine.StaticFunctor("@<", 2):       {goalOrder, ops.Less},
	engine.StaticFunctor("@=<", 2):      {goalOrder, ops.Less | ops.Equal},
	engine.StaticFunctor("@>", 2):       {goalOrder, ops.Greater},
	engine.StaticFunctor("@>=", 2):      {goalOrder, ops.Greater | ops.Equal},
	engine.StaticFunctor("=:=", 2):      {goalCompare, ops.Equal},
	engine.StaticFunctor(`=\=`, 2):      {goalCompare, ops.Less | ops.Greater},
	engine.StaticFunctor("<", 2):        {goalCompare, ops.Less},
	engine.StaticFunctor("=<", 2):       {goalCompare, ops.Less | ops.Equal},
	engine.StaticFunctor(">", 2):        {goalCompare, ops.Greater},
	engine.StaticFunctor(">=", 2):       {goalCompare, ops.Greater | ops.Equal},
}

var (
	atomCut       = engine.StaticAtom("!")
	functorCall   = engine.StaticFunctor("call", 1)
	functorOnce   = engine.StaticFunctor("once", 1)
	functorIgnore = engine.StaticFunctor("ignore", 1)
	functorNot    = engine.StaticFunctor("not", 1)
	functorForall = engine.StaticFunctor("forall", 2)
)

// parseBody appends the goals of the body that is held in the cell at.
func (m machine) parseBody(goals []goal, module *engine.Module, at engine.Cell) []goal {
	term := m.Deref(at)
	f := m.FunctorOf(term)
	part := func(of engine.Cell, i int) []goal { return m.parseBody(nil, module, of.Place(i)) }
	g := goal{kind: goalIf, term: term, at: at}
	failure := []goal{{kind: goalFail, at: at}}
	switch {
	case term == engine.True:
		return goals
	case f == engine.FunctorAnd:
		return m.parseBody(m.parseBody(goals, module, term.Place(0)), module, term.Place(1))
	case f == engine.FunctorQualified && m.ArgOf(term, 0).IsAtom():
		return m.parseBody(goals, m.Reach(module, m.ArgOf(term, 0)), term.Place(1))
	case f == engine.FunctorOr || f == engine.FunctorBar:
		if left := m.ArgOf(term, 0); m.FunctorOf(left) == engine.FunctorIf || m.FunctorOf(left) == engine.FunctorSoftIf {
			g = part(term, 0)[0]
		} else {
			g.kind, g.then = goalOr, part(term, 0)
		}
		g.otherwise = part(term, 1)
	case f == engine.FunctorIf:
		g.condition, g.then, g.otherwise = part(term, 0), part(term, 1), failure
	case f == engine.FunctorSoftIf:
		g.kind, g.condition, g.then, g.otherwise = goalSoftIf, part(term, 0), part(term, 1), failure
	case f == engine.FunctorNot || f == functorNot && m.MayInline(module, f):
		g.condition, g.then = part(term, 0), failure
		if len(g.condition) == 1 && g.condition[0].kind == goalUnify {
			g = g.condition[0]
			g.kind = goalDiffer
		}
	case f == functorOnce:
		g.condition, g.otherwise = part(term, 0), failure
	case f == functorIgnore && m.MayInline(module, f):
		g.condition = part(term, 0)
	case f == functorForall && m.MayInline(module, f):
		counterexample := goal{kind: goalIf, at: at, condition: part(term, 1), then: failure}
		g.condition, g.then = append(part(term, 0), counterexample), []goal{{kind: goalFail, at: at}}
	default:
		if inline, ok := inlineGoals[f]; ok && !m.IsIntercepted(f) {
			g.kind, g.accepts = inline.kind, inline.accepts
			break
		}
		if !term.IsCallable() || f == engine.FunctorQualified || f.Arity() > engine.MaxPredicateArity {
			g.term, f = m.Compound(functorCall, term), functorCall
		}
		g.kind, g.callee = goalCall, m.Predicate(module, f)
	}
	return append(goals, g)
}

// variable is what the compiler knows of one of the clause's variables.
type variable struct {
	number int
	uses   []use
	slot   operand // 0 until it needs one
}

// use is one occurrence of a variable.
type use struct {
	position int
	argument int // if it is a whole argument of a call, which; else -1
}

// numberBody is number for a whole body. It drops each goal New = Old that only
// gives a variable a second name, as the translation of a grammar rule often does.
func (c *compiler) numberBody(body []goal) (kept []goal) {
	for i, g := range body {
		if g.kind == goalUnify {
			a, b := c.m.ArgOf(g.term, 0), c.m.ArgOf(g.term, 1)
			if v := cmp.Or(c.named[a], c.named[b]); v != nil && a.IsVar() && b.IsVar() && (c.named[a] == nil || c.named[b] == nil) && i < len(body)-1 {
				c.named[a], c.named[b] = v, v
				continue
			}
		}
		c.number(body[i : i+1])
		kept = append(kept, body[i])
	}
	return kept
}

// number gives positions to goals, and notes the uses of their variables.
func (c *compiler) number(goals []goal) {
	for i := range goals {
		g := &goals[i]
		c.position++
		g.position = c.position
		if g.kind == goalCall && c.isInspection(g) {
			g.kind, g.callee = goalInspect, nil
		}
		if g.isControl() {
			c.number(g.condition)
			c.number(g.then)
			g.otherwiseAt = c.position + 1
			c.number(g.otherwise)
		} else if g.kind != goalFail {
			c.noteUses(g.term, g.kind == goalCall)
		}
		g.end = c.position + 1
		switch g.kind {
		case goalCall:
			c.calls = append(c.calls, g.position)
			c.firstTemporary = max(c.firstTemporary, g.callee.Functor.Arity())
		case goalCut:
			c.lastCut = g.position
		}
	}
}

func (c *compiler) noteUses(term engine.Cell, isCall bool) {
	for i := range c.m.FunctorOf(term).Arity() {
		argument := c.m.ArgOf(term, i)
		if !argument.IsVar() {
			c.noteUses(argument, false)
			continue
		}
		v := c.named[argument]
		if v == nil {
			v = &variable{number: len(c.variables)}
			c.named[argument], c.variables = v, append(c.variables, v)
		}
		u := use{c.position, -1}
		if isCall {
			u.argument = i
		}
		v.uses = append(v.uses, u)
	}
}
