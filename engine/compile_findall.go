package engine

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

import "slices"

var (
	functorOpenBag  = StaticFunctor("$open_bag", 3)
	functorAddToBag = StaticFunctor("$add_to_bag", 2)
	functorCloseBag = StaticFunctor("$close_bag", 3)
)

// withFindallsInLine rewrites the calls of findall/3 in goals.
func (m *Machine) withFindallsInLine(goals []goal) []goal {
	for i := len(goals) - 1; i >= 0; i-- {
		g := &goals[i]
		switch {
		case g.isControl():
			g.condition, g.then, g.otherwise = m.withFindallsInLine(g.condition), m.withFindallsInLine(g.then), m.withFindallsInLine(g.otherwise)
		case g.kind == goalCall && g.callee.Functor == functorFindall && m.isWrittenOut(m.ArgOf(g.term, 1)) &&
			m.mayInline(g.callee.Module, functorFindall):
			goals = slices.Replace(goals, i, i+1, m.findallInLine(*g)...)
		}
	}
	return goals
}

// isWrittenOut reports whether body is a control construct, all of whose goals are known.
func (m *Machine) isWrittenOut(body Cell) bool {
	if !isConnective(m.FunctorOf(body)) {
		return false
	}
	isKnown := func(part Cell) bool {
		f := m.FunctorOf(part)
		return m.isWrittenOut(part) || part.IsCallable() && !isConnective(f) && f != FunctorQualified
	}
	return isKnown(m.ArgOf(body, 0)) && isKnown(m.ArgOf(body, 1))
}

func (m *Machine) findallInLine(findall goal) []goal {
	template, list, bag := m.ArgOf(findall.term, 0), m.ArgOf(findall.term, 2), m.NewVar()
	call := func(f Functor, arguments ...Cell) goal {
		return goal{kind: goalCall, term: m.Compound(f, arguments...), at: findall.at, callee: m.Predicate(m.System, f)}
	}
	search := m.withFindallsInLine(m.parseBody(nil, findall.callee.Module, argumentsOf(findall.term)+cellSize))
	return []goal{
		call(functorOpenBag, True, list, bag),
		{
			kind: goalIf, term: findall.term, at: findall.at,
			condition: append(search, call(functorAddToBag, bag, template)),
			then:      []goal{{kind: goalFail, at: findall.at}},
		},
		call(functorCloseBag, bag, list, Nil),
	}
}
