package engine

// While the machine is observed, each entry table of the program leads here and
// not to compiled code, so observing costs nothing when it is off. A call becomes
// a Goal, inside Byrd's box: a choice point before it reports the failure, and
// one after it the redo. The body of its clause runs as any goal made at run time
// does, through '$interpret'/3, whose calls arrive here in turn.
//
// Every running goal is remembered, so there are no last calls and little
// garbage. The collector therefore rests, and a Goal may hold cells.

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
