package engine

// Calling a term as a goal. A simple goal goes straight to its predicate; one
// made of control constructs is run by '$interpret'/3 in control.pl.

import (
	_ "embed"

	"gprolog/engine/ops"
	"gprolog/parser"
)

// ControlSource is the Prolog text of the engine's own predicates.
//
//go:embed control.pl
var ControlSource string

var (
	atomCut          = StaticAtom("!")
	functorOnce      = StaticFunctor("once", 1)
	functorInterpret = StaticFunctor("$interpret", 3)
)

// controlPredicate returns the predicate f of control.pl, or nil.
func (m *Machine) controlPredicate(f Functor) *Predicate {
	if !m.controlLoaded {
		m.controlLoaded = true
		m.loadControl()
	}
	if p := m.existing(m.System, f); p != nil && p.defined {
		return p
	}
	return nil
}

func (m *Machine) loadControl() {
	clauses, err := parser.ReadAll(ControlSource)
	if err != nil {
		panic(err)
	}
	defer m.Undo(m.Mark())
	for i := range clauses[1:] {
		clause, _ := m.Put(&clauses[1+i], nil)
		p, head, body := m.SplitClause(m.System, clause)
		m.AddClause(p, head, body, nil)
	}
	declarations, _ := m.Put(&clauses[0].Args[0].Args[0], nil)
	m.Walk(declarations, func(head Cell) bool {
		if p := m.existing(m.System, m.FunctorOf(head)); p != nil && p.ClauseCount() > 0 {
			for i, mode := range m.AppendArgs(nil, head) {
				if mode.IsSmallInt() {
					p.meta |= 1 << i
				}
			}
		}
		return true
	})
}

// IsControl reports whether f is a control construct: , ; | -> *-> : or the cut.
func IsControl(f Functor) bool {
	return IsConnective(f) || f == FunctorQualified || f == NewFunctor(atomCut, 0)
}

// IsConnective reports whether f joins two goals.
func IsConnective(f Functor) bool {
	return f == FunctorAnd || f == FunctorOr || f == FunctorBar || f == FunctorIf || f == FunctorSoftIf
}

// bodyParts returns the cells of a control construct that hold goals.
func (m *Machine) bodyParts(c Cell) span {
	switch f := m.FunctorOf(c); {
	case IsConnective(f):
		return m.arguments(c)
	case f == FunctorQualified && m.ArgOf(c, 0).IsAtom() && !m.ArgOf(c, 1).IsVar():
		return span{argumentsOf(c) + cellSize, argumentsOf(c) + 2*cellSize}
	}
	return span{}
}

// isUndecided reports whether a goal is a variable, or has one on either side of a colon.
// What it turns out to be must not cut the body that it is in.
func (m *Machine) isUndecided(goal Cell) bool {
	return goal.IsVar() || m.FunctorOf(goal) == FunctorQualified && (m.ArgOf(goal, 0).IsVar() || m.ArgOf(goal, 1).IsVar())
}

// toBody converts a term to a body (ISO 7.6.2): an undecided goal becomes call/1
// of it, and any other must be callable. A bar becomes ;.
func (m *Machine) toBody(c Cell) Cell {
	c = m.Deref(c)
	isReady, steps := true, 0
	for goals := append(make([]Cell, 0, 8), c); len(goals) > 0; {
		g := goals[len(goals)-1]
		goals = goals[:len(goals)-1]
		isReady = isReady && !m.isUndecided(g) && m.FunctorOf(g) != FunctorBar
		if g.IsAtomic() && !g.IsAtom() {
			m.TypeError("callable", c)
		}
		steps++
		if steps%shortWalk == 0 {
			m.Poll()
			if steps > 2*m.patience() && steps&(steps-1) == 0 && !m.IsAcyclic(c) {
				m.RepresentationError("acyclic_term")
			}
		}
		for parts := m.bodyParts(g); parts.at < parts.end; parts.end -= cellSize {
			goals = append(goals, m.Deref(parts.end-cellSize))
		}
	}
	if isReady {
		return c
	}
	return m.rebuildBody(c)
}

// rebuildBody copies the control constructs of a body, with call/1 around each
// undecided goal and ; for each bar.
func (m *Machine) rebuildBody(body Cell) Cell {
	root := m.allocate(1)
	m.mem.set(root, body)
	for holders := []address{root}; len(holders) > 0; {
		at := holders[len(holders)-1]
		holders = holders[:len(holders)-1]
		g := m.Deref(at)
		if m.isUndecided(g) {
			g = m.Compound(functorCall, g)
		} else if m.bodyParts(g) != (span{}) {
			f := m.FunctorOf(g)
			if f == FunctorBar {
				f = FunctorOr
			}
			g = m.Compound(f, m.ArgOf(g, 0), m.ArgOf(g, 1))
			for parts := m.bodyParts(g); parts.at < parts.end; parts.at += cellSize {
				holders = append(holders, parts.at)
			}
		}
		m.mem.set(at, g)
	}
	return m.mem.get(root)
}

// callGoal goes on with the goal in the first register, to which the next extra
// registers add arguments.
func (m *Machine) callGoal(module *Module, extra int) {
	m.target, m.pc = m.spreadGoal(module, extra), m.stubs.enter
}

func (module *Module) number() Cell { return module.Name >> 32 }

// spreadGoal puts the arguments of that goal in the registers, and returns its entry table.
func (m *Machine) spreadGoal(module *Module, extra int) address {
	mem := m.mem
	var qualifier Cell
	goal := mem.deref(mem.get(register(0)))
	f := m.FunctorOf(goal)
	if f == FunctorQualified {
		qualifier, goal = m.ArgOf(goal, 0), m.ArgOf(goal, 1)
		f = m.FunctorOf(goal)
	}
	wanted := f + Functor(extra)<<5
	recent := address(ops.RecentGoalAt(uint64(wanted), uint64(module.number())))
	table := mem.get(recent + ops.RecentTable)
	if mem.get(recent+ops.RecentFunctor) != Cell(wanted) || mem.get(recent+ops.RecentModule) != module.number() ||
		mem.get(recent+ops.RecentQualifier) != qualifier {
		home, inner := m.StripModule(module, mem.get(register(0)))
		f = m.FunctorOf(m.MustCallable(inner))
		table = m.TableOf(m.Predicate(home, NewFunctor(f.Name(), min(f.Arity()+extra, MaxArity))))
		if inner == goal && f != FunctorQualified {
			mem.set(recent+ops.RecentFunctor, Cell(wanted))
			mem.set(recent+ops.RecentModule, module.number())
			mem.set(recent+ops.RecentQualifier, qualifier)
			mem.set(recent+ops.RecentTable, table)
		}
		goal = inner
	}
	own := f.Arity()
	if own == 0 {
		for at := register(0); at < register(extra); at += cellSize {
			mem.set(at, mem.get(at+cellSize))
		}
	} else if own > 1 {
		for i := extra; i > 0; i-- {
			mem.set(register(own+i-1), mem.get(register(i)))
		}
	}
	for at, from := register(0), argumentsOf(goal); at < register(own); at += cellSize {
		mem.set(at, mem.get(from+at))
	}
	return table
}

// interpret goes on with a body in which a cut goes back to choice.
func (m *Machine) interpret(module *Module, body Cell, choice address) {
	p := m.controlPredicate(functorInterpret)
	m.mem.set(register(0), body)
	m.mem.set(register(1), module.Name)
	m.mem.set(register(2), SmallInt(int64(choice)))
	m.target, m.pc = m.TableOf(p), m.stubs.enter
}
