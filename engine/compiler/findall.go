package compiler

// The goal of findall/3 is usually a conjunction that is written out in the
// clause. It is compiled with the clause, so as not to be interpreted again for
// each answer:
//
//	'$open_bag'(true, List, Bag),
//	\+ ( Goal, '$add_to_bag'(Bag, Template) ),
//	'$close_bag'(Bag, List, [])
//
// Adding to the bag fails, so the negation visits every answer and then
// succeeds. It also keeps a cut in Goal local, as findall/3 must.

import (
	"slices"

	"gprolog/engine"
)

var (
	functorFindall  = engine.StaticFunctor("findall", 3)
	functorOpenBag  = engine.StaticFunctor("$open_bag", 3)
	functorAddToBag = engine.StaticFunctor("$add_to_bag", 2)
	functorCloseBag = engine.StaticFunctor("$close_bag", 3)
)

// withFindallsInLine rewrites the calls of findall/3 in goals.
func (m machine) withFindallsInLine(goals []goal) []goal {
	for i := len(goals) - 1; i >= 0; i-- {
		g := &goals[i]
		switch {
		case g.isControl():
			g.condition, g.then, g.otherwise = m.withFindallsInLine(g.condition), m.withFindallsInLine(g.then), m.withFindallsInLine(g.otherwise)
		case g.kind == goalCall && g.callee.Functor == functorFindall && m.isWrittenOut(m.ArgOf(g.term, 1)) &&
			m.MayInline(g.callee.Module, functorFindall):
			goals = slices.Replace(goals, i, i+1, m.findallInLine(*g)...)
		}
	}
	return goals
}

// isWrittenOut reports whether body is a control construct, all of whose goals are known.
func (m machine) isWrittenOut(body engine.Cell) bool {
	if !engine.IsConnective(m.FunctorOf(body)) {
		return false
	}
	isKnown := func(part engine.Cell) bool {
		f := m.FunctorOf(part)
		return m.isWrittenOut(part) || part.IsCallable() && !engine.IsConnective(f) && f != engine.FunctorQualified
	}
	return isKnown(m.ArgOf(body, 0)) && isKnown(m.ArgOf(body, 1))
}

func (m machine) findallInLine(findall goal) []goal {
	template, list, bag := m.ArgOf(findall.term, 0), m.ArgOf(findall.term, 2), m.NewVar()
	call := func(f engine.Functor, arguments ...engine.Cell) goal {
		return goal{kind: goalCall, term: m.Compound(f, arguments...), at: findall.at, callee: m.Predicate(m.System, f)}
	}
	search := m.withFindallsInLine(m.parseBody(nil, findall.callee.Module, findall.term.Place(1)))
	return []goal{
		call(functorOpenBag, engine.True, list, bag),
		{
			kind: goalIf, term: findall.term, at: findall.at,
			condition: append(search, call(functorAddToBag, bag, template)),
			then:      []goal{{kind: goalFail, at: findall.at}},
		},
		call(functorCloseBag, bag, list, engine.Nil),
	}
}
