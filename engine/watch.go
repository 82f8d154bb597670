package engine

// Incremental tabling must know which facts a goal has read, and when they change.

// Watcher is told how the database is used.
type Watcher interface {
	// Read is called when a call or clause/2 searches a dynamic predicate.
	Read(p *Predicate, arguments []Cell)
	// Changed is called after a clause has been added or erased.
	Changed(*Clause)
}

var functorRetract = StaticFunctor("retract", 1)

// Watch sets the machine's watcher. From then on dynamic predicates are always searched.
func (m *Machine) Watch(w Watcher) {
	m.watcher = w
	m.recompile()
}

func (c *Call) noteRead(p *Predicate, arguments address) {
	if p.dynamic && c.functor != functorRetract {
		c.watcher.Read(p, c.mem.cells(arguments, p.Functor.Arity()))
	}
}
