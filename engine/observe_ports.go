package engine

// An observed goal on its way through the ports: its call, each clause that it
// tries, and its exit.

import (
	"slices"

	"gprolog/engine/ops"
)

// moveTo changes the position until backtracking.
func (o *observation) moveTo(m *Machine, to position) {
	if m.charged+moveOverhead > int64(m.limit)-graceStep {
		m.ResourceError("observed_calls")
	}
	m.Charge(moveOverhead)
	o.earlier, o.position = append(o.earlier, o.position), to
	m.OnBacktrack(o.moveBack)
}

// newGoal saves Go's collector most of its work in a long search.
func (o *observation) newGoal() (g *Goal) {
	last := len(o.spare) - 1
	if last < 0 {
		return new(Goal)
	}
	g, o.spare = o.spare[last], o.spare[:last]
	return g
}

func (o *observation) call(c *Call, p, definition *Predicate) bool {
	parent := o.running
	if parent != nil && parent.isOpaque() {
		return o.runUnreported(c, p, definition)
	}
	c.observedGoals++
	g := o.newGoal()
	*g = Goal{
		Term: p.Functor.Name(), Definition: definition, Depth: 1,
		Parent: parent, number: c.observedGoals, caller: p, snapshot: c.generation, heapTop: c.heapTop,
	}
	if p.Functor.Arity() > 0 {
		g.Term = c.Compound(p.Functor, c.mem.cells(register(0), p.Functor.Arity())...)
	}
	g.Body = g.Term
	if parent != nil {
		g.Depth, g.Previous = parent.Depth+1, o.succeeded
	}
	if o.Forward {
		o.moveTo(c.Machine, position{running: g})
		o.Notify(PortCall, g)
		return o.solve(c, g)
	}
	c.locate(g)
	c.KeepArgs(g.Term, SmallInt(g.number))
	return o.start(c, g)
}

// start opens the box of g. The call's arguments are the term and the number of g.
func (o *observation) start(c *Call, g *Goal) bool {
	o.dropCutChoices(c.Machine)
	c.Retry(func(c *Call) bool {
		g.Clause, g.Body = nil, g.Term
		retrying := g.retrying
		g.retrying = false
		return !o.ended && (retrying || o.Notify(PortFail, g) == RetryGoal) && o.start(c, g)
	})
	g.box, g.snapshot = c.choice, c.generation
	o.moveTo(c.Machine, position{running: g})
	if !o.report(c.Machine, PortCall, g) {
		return false
	}
	if o.ended {
		c.cutTo(c.mem.get(g.box - ops.ChoicePrevious))
		return c.Become(g.caller.Module, g.Term)
	}
	return o.solve(c, g)
}

func (o *observation) solve(c *Call, g *Goal) bool {
	c.KeepArgs(g.Term, SmallInt(g.number), SmallInt(int64(g.box)))
	c.target, c.pc = c.TableOf(o.box), c.stubs.enter
	return true
}

// report notifies the observer, and reports whether g is to go on.
func (o *observation) report(m *Machine, port Port, g *Goal) bool {
	if o.ended {
		return true
	}
	reply := o.Notify(port, g)
	if reply != Proceed {
		g.retrying = reply == RetryGoal
		m.cutTo(g.box)
	}
	return reply == Proceed
}

// runningGoal returns the goal with a number, or nil if it is no longer observed.
func (m *Machine) runningGoal(number Cell) *Goal {
	if o := m.observation; o != nil && o.running != nil && SmallInt(o.running.number) == number {
		return o.running
	}
	return nil
}

// solveObserved is '$solve_goal'(Goal, Number).
func solveObserved(c *Call) bool {
	o, g := c.observation, c.runningGoal(c.Arg(1))
	if g == nil {
		return false
	}
	p := g.Definition
	if !g.IsOpen() {
		c.KeepArgs(c.AppendArgs(nil, g.Term)...)
		return o.runUnreported(c, g.caller, p)
	}
	if p.meta != 0 {
		arguments := c.AppendArgs(nil, g.Term)
		c.QualifyArguments(p, g.caller.Module, arguments)
		c.ReplaceArg(0, c.Compound(p.Functor, arguments...))
	}
	g.untried = search{generation: g.snapshot}
	c.begin(&g.untried, p, c.keyedArguments(p, argumentsOf(c.Arg(0))))
	g.untried.others = slices.Clone(g.untried.others)
	return o.findMatch(c.Machine, g, c.Arg(0)) && o.tryClause(c, g)
}

// runUnreported goes on with the call of p, whose arguments are in the registers.
func (o *observation) runUnreported(c *Call, p, definition *Predicate) bool {
	c.functor, c.caller, c.cutBarrier = p.Functor, p, c.choice
	switch {
	case definition.Builtin == nil:
		c.prepare(definition)
		if p.link != definition {
			p = &Predicate{Module: p.Module, Functor: p.Functor, link: definition}
		}
		return c.qualify(p)
	case o.Guard != nil:
		return o.Guard(c, definition.Builtin)
	}
	return definition.Builtin.Run(c)
}

// findMatch drops untried clauses until the head of the first unifies with term,
// and reports whether there is one.
func (o *observation) findMatch(m *Machine, g *Goal, term Cell) bool {
	keys := m.keyedArguments(g.Definition, argumentsOf(term))
	for s := &g.untried; len(s.clauses) > 0; m.advance(s, keys) {
		if o.Forward {
			return true
		}
		if o.Past.Asserted(s.clauses[0]) {
			continue
		}
		mark := m.Mark()
		head, _ := m.LoadClause(s.clauses[0])
		matches := m.UnifiesIgnoringAttributes(head, term)
		m.Undo(mark)
		if matches {
			return true
		}
	}
	return false
}

// tryClause goes on with the first untried clause. The observation may have ended
// since the call, so the goal's term is taken from the argument.
func (o *observation) tryClause(c *Call, g *Goal) bool {
	clause, barrier := g.untried.clauses[0], c.choice
	g.Clause, g.Body = clause, g.Term
	c.advance(&g.untried, c.keyedArguments(g.Definition, argumentsOf(c.Arg(0))))
	if o.findMatch(c.Machine, g, c.Arg(0)) {
		o.dropCutChoices(c.Machine)
		r := c.pushRedo()
		r.resume = func(c *Call) bool { return o.tryClause(c, g) }
		r.search.copyFrom(&g.untried) // so that their atoms outlive a retract
		o.noteChoice(g, c.choice)
	}
	if !o.report(c.Machine, PortTry, g) {
		return false
	}
	g.copy = c.loadCells(clause.cells)
	head, body := c.Deref(g.copy), c.Deref(g.copy+cellSize)
	g.Body = body
	if !c.Unify(head, c.Arg(0)) || !o.report(c.Machine, PortEnter, g) {
		return false
	}
	if body != True {
		c.interpret(clause.Predicate.Module, body, barrier)
	}
	return true
}

// leaveObserved is '$leave_goal'(Number, Box).
func leaveObserved(c *Call) bool {
	o, g := c.observation, c.runningGoal(c.Arg(0))
	if g == nil {
		// The goal has ended the observation; its box must not look like another answer.
		if top := len(c.redos) - 1; c.Arg(1) == SmallInt(int64(c.choice)) && top >= 0 && c.redos[top].choice >= c.choice {
			c.cutTo(c.mem.get(c.choice - ops.ChoicePrevious))
		}
		return true
	}
	g.Last = o.succeeded
	if !o.report(c.Machine, PortExit, g) {
		return false
	}
	o.dropCutChoices(c.Machine)
	switch {
	case o.Forward:
	case c.choice == g.box:
		c.dropChoices(c.mem.get(g.box - ops.ChoicePrevious))
	default:
		if !g.IsOpen() && (len(o.choosing) == 0 || o.choosing[len(o.choosing)-1] != g) {
			o.noteChoice(g, c.choice)
		}
		c.Retry(func(c *Call) bool {
			o.dropCutChoices(c.Machine)
			o.report(c.Machine, PortRedo, g)
			return false
		})
	}
	if !o.ended {
		o.moveTo(c.Machine, position{g.Parent, g})
	}
	return true
}
