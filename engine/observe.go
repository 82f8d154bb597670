package engine

// While the machine is observed, each entry table of the program leads here and
// not to compiled code, so observing costs nothing when it is off. A call becomes
// a Goal, inside Byrd's box: a choice point before it reports the failure, and
// one after it the redo. The body of its clause runs as any goal made at run time
// does, through '$interpret'/3, whose calls arrive here in turn.
//
// Every running goal is remembered, so there are no last calls and little
// garbage. The collector therefore rests, and a Goal may hold cells.

import (
	"cmp"
	"slices"

	"gprolog/engine/ops"
)

// Port is a moment in the life of a goal.
type Port uint8

// The ports. A clause is tried only if its head matches: PortTry comes just
// before it is unified with the goal, and PortEnter just after. At PortCut the
// goal is the one whose body holds the cut.
const (
	PortCall Port = iota
	PortTry
	PortEnter
	PortCut
	PortExit
	PortRedo
	PortFail
)

// Reply is what an observer wants done with a goal.
type Reply uint8

// The replies.
const (
	Proceed Reply = iota
	FailGoal
	RetryGoal
)

// Observer is told what a program does. What the library does is not reported,
// but the goals that it calls for the program are.
type Observer struct {
	Notify func(Port, *Goal) Reply
	// Guard, if set, is called in place of every builtin, the library's too. What
	// nb_setarg/3 does to older terms is then taken back at the end.
	Guard func(*Call, *Builtin) bool
	// Unknown, if set, is told of a call that is about to raise an existence error.
	Unknown func(*Goal)
	// SparesCut, if set, picks the goals in whose bodies a cut is to do nothing.
	SparesCut func(*Goal) bool
	// Forward says that only calls, exits and the clauses entered are of interest,
	// and every reply is Proceed. Goals then need no box and no Path, which is quicker.
	Forward bool
	// Past holds edits whose asserted clauses are not to be tried.
	Past Edits
	// Root, if set, is the parent of the outermost goals.
	Root *Goal
}

// Goal is one call. Its cells are valid until it has failed.
type Goal struct {
	Term       Cell
	Definition *Predicate
	Depth      int
	// Previous is the goal of the same parent that succeeded just before this one
	// was called. Once this one has succeeded, Last is the last of its own.
	Parent, Previous, Last *Goal
	// Path leads to the goal from its parent's Body, as in Frame.
	Path    []int
	HasPath bool

	// Clause is the one in use.
	Clause *Clause
	// Body is that of Clause. For a goal that is not the program's it is Term,
	// whose arguments may be goals.
	Body Cell

	// Pruned holds, at PortCut, the goals that have just lost choices, newest first.
	Pruned []*Goal
	// Data is for the observer.
	Data any

	number   int64
	caller   *Predicate
	untried  search
	snapshot uint64  // the generation at the call
	heapTop  address // at the call
	// box is the choice point that reports the failure; choices is the newest one
	// that the goal itself has left.
	box, choices address
	copy         address // of the clause
	retrying     bool
	unwrapped    bool
}

// HeapSince returns the bytes of terms that have been built since g was called.
func (m *Machine) HeapSince(g *Goal) int { return max(int(m.heapTop)-int(g.heapTop), 0) }

// IsOpen reports whether the clauses that solve g are reported.
func (g *Goal) IsOpen() bool {
	p := g.Definition
	return p != nil && p.Builtin == nil && !p.Module.Library && !g.isOpaque()
}

// IsTabled reports whether g is answered from a table, and could be unwrapped.
func (g *Goal) IsTabled() bool {
	p := g.Definition
	return p != nil && p.wrapper != nil && !g.unwrapped && !p.Opaque && !p.Module.IsTrusted()
}

// Unwrap has a tabled goal solved by its clauses, from its call or its retry on.
// The tabled goals in their bodies still use their tables.
func (g *Goal) Unwrap() { g.unwrapped = g.unwrapped || g.IsTabled() }

// isOpaque reports whether nothing is reported while g runs. A tabled goal and
// reset/3 move continuations about, and the clauses of tests are secret.
func (g *Goal) isOpaque() bool {
	p := g.Definition
	return p != nil && !g.unwrapped && (p.Opaque || p.wrapper != nil || p.Module.Sealed || isInLibrary(p, atomContinuations) || isInLibrary(p, atomTabling))
}

type observation struct {
	Observer
	outer *observation
	ended bool
	position
	// choosing holds the goals that have left a choice point, oldest first.
	choosing []*Goal
	// earlier holds the positions to go back to, and moveBack takes the newest.
	earlier  []position
	moveBack func()
	spare    []*Goal
	box      *Predicate
	heapTop  address // at the start
	changed  map[address]changedArgument
}

// position is the innermost running goal, and the last of its own to succeed.
type position struct{ running, succeeded *Goal }

// moveOverhead is roughly what a goal keeps in Go's heap for its call, and again for its exit.
const moveOverhead = 320

var functorObserve = StaticFunctor("$observe", 3)

// Observe reports to an observer, in place of any earlier one, until stop is called.
func (m *Machine) Observe(observer Observer) (stop func()) {
	o := &observation{Observer: observer, outer: m.observation, position: position{running: observer.Root}}
	o.heapTop, o.changed = m.heapTop, map[address]changedArgument{}
	o.box = m.controlPredicate(functorObserve)
	o.moveBack = func() {
		if last := len(o.earlier) - 1; last >= 0 {
			if o.Forward && o.succeeded == nil {
				o.spare = append(o.spare, o.running) // its call is being undone
			}
			o.position, o.earlier = o.earlier[last], o.earlier[:last]
			m.Charge(-moveOverhead)
		}
	}
	m.observation = o
	m.unlinkAll()
	return func() {
		o.restoreArguments(m)
		m.Charge(-moveOverhead * len(o.earlier))
		for o.ended, o.earlier = true, nil; m.observation != nil && m.observation.ended; {
			m.observation = m.observation.outer
		}
		m.unlinkAll()
	}
}

// Trap starts an observation at the call of some predicates, and costs the others nothing.
type Trap struct {
	// Catches picks the predicates, and is nil while no trap is set.
	Catches func(Functor) bool
	// Spring must call Observe.
	Spring func()
}

var traps = NewExtension(func(*Machine) *Trap { return new(Trap) })

// SetTrap replaces the machine's trap, which works only while it is not observed.
func (m *Machine) SetTrap(trap Trap) {
	*traps.Of(m) = trap
	m.unlinkAll()
}

func (m *Machine) trappedEntry(p, definition *Predicate) func(*Call) bool {
	trap := *traps.Of(m)
	if trap.Catches == nil || p.Module.IsTrusted() || !trap.Catches(p.Functor) {
		return nil
	}
	return func(c *Call) bool {
		trap.Spring()
		return c.observation.call(c, p, definition)
	}
}

func (m *Machine) unlinkAll() {
	for _, p := range m.tables {
		m.unlink(p)
	}
}

// observedEntry returns what a call of p must run, or nil if that is its definition.
func (m *Machine) observedEntry(p, definition *Predicate) func(*Call) bool {
	o := m.observation
	switch {
	case IsControl(p.Functor):
		return nil
	case o == nil:
		return m.trappedEntry(p, definition)
	case !p.Module.Library && (!p.Module.Sealed || o.Root != nil):
		return func(c *Call) bool { return o.call(c, p, definition) }
	case o.Guard != nil && definition.Builtin != nil:
		return func(c *Call) bool { return o.Guard(c, definition.Builtin) }
	}
	return nil
}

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

// ClauseVariables returns the variables of g's clause, in the order of Origin.Names.
func (m *Machine) ClauseVariables(g *Goal) (variables []Cell) {
	m.WithClause(g.Clause, func(head, body address) {
		variables = m.Variables(m.Cons(m.Deref(head), m.Deref(body)))
		for i := range variables {
			variables[i] += g.copy - head
		}
	})
	return variables
}

// NextClause returns the first of Untried.
func (g *Goal) NextClause() *Clause { return g.untried.clauses[0] }

// Untried returns the clauses that are left for g, the first of which matched it.
func (g *Goal) Untried() (clauses []*Clause) {
	if len(g.untried.others) == 0 {
		return g.untried.clauses
	}
	for _, r := range g.untried.runs() {
		clauses = append(clauses, r.clauses...)
	}
	slices.SortFunc(clauses, func(a, b *Clause) int { return cmp.Compare(a.order, b.order) })
	return clauses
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

func (o *observation) noteChoice(g *Goal, choice address) {
	if !o.ended && !o.Forward {
		g.choices, o.choosing = choice, append(o.choosing, g)
	}
}

// dropCutChoices forgets the goals whose choice points are gone, and returns them.
func (o *observation) dropCutChoices(m *Machine) []*Goal {
	top := len(o.choosing)
	for top > 0 && o.choosing[top-1].choices > m.choice {
		top--
	}
	dropped := o.choosing[top:]
	o.choosing = o.choosing[:top]
	return dropped
}

// cutReporting is the cut of an interpreted body.
func (m *Machine) cutReporting(choice address) bool {
	o := m.observation
	if o == nil || o.Forward || o.running == nil || o.running.isOpaque() {
		m.cutTo(choice)
		return true
	}
	if o.SparesCut != nil && o.SparesCut(o.running) {
		return true
	}
	o.dropCutChoices(m)
	m.cutTo(choice)
	g := o.running
	g.Pruned, g.Last = slices.Clone(o.dropCutChoices(m)), o.succeeded
	slices.Reverse(g.Pruned)
	return o.report(m, PortCut, g)
}

// restCollector stands in for a collection, and reports whether it has to.
func (m *Machine) restCollector() bool {
	if m.observation == nil {
		return false
	}
	if m.used() > m.limit {
		m.overflow()
	}
	m.planCollection(0)
	return true
}
