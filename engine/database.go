package engine

// The database keeps each clause as a stored term. A running call holds a slice
// of its predicate's clauses, which is never changed in place, and the
// generation at which it started; so it sees the clauses as they were then,
// which is the standard's logical update view.

import (
	"iter"
	"slices"

	"gprolog/diagnostic"
	"gprolog/term"
)

// Clause is one fact or rule.
type Clause struct {
	Predicate *Predicate
	// Origin is nil for a clause that was asserted.
	Origin *Origin

	cells    []Cell // the head, the body, and what they point to
	order    int64  // the count of changes when it was added; negated if that was at the front
	erasedAt uint64 // a generation, or notErased
	code     *block // set at the clause's first call
}

// Origin is where a clause was written.
type Origin struct {
	Source *diagnostic.Source
	Span   term.Span
	*Wording
}

// Wording is how a clause was written. Neighbouring clauses often share one.
type Wording struct {
	// Names holds the names of the clause's variables, in the order of Variables.
	Names []string
	// IsGrammarRule says that the last two arguments of the head were not written.
	IsGrammarRule bool
}

const (
	notErased      = ^uint64(0)
	clauseOverhead = 128
)

// IsErased reports whether the clause has been retracted.
func (c *Clause) IsErased() bool { return c.erasedAt != notErased }

// IsFact reports whether the clause's body is true.
func (c *Clause) IsFact() bool { return c.cells[1] == True }

// arguments returns the address, among the clause's cells, of the head's arguments.
func (c *Clause) arguments() address { return argumentsOf(c.cells[0]) }

func (c *Clause) size() int { return len(c.cells)*cellSize + clauseOverhead }

// LoadClause builds a fresh copy of a clause on the heap.
func (m *Machine) LoadClause(c *Clause) (head, body Cell) {
	start := m.loadCells(c.cells)
	return m.Deref(start), m.Deref(start + cellSize)
}

// Clauses yields the clauses that p has now, in order.
func (p *Predicate) Clauses() iter.Seq[*Clause] { return p.clauses.live() }

// ClauseCount returns the number of clauses that p has now.
func (p *Predicate) ClauseCount() int { return p.clauses.count() }

// SplitClause takes Head:-Body or a fact apart, and raises the standard's errors
// if it cannot be a clause. The predicate is the one that the clause would
// belong to if added in module; it need not be defined.
func (m *Machine) SplitClause(module *Module, clause Cell) (p *Predicate, head, body Cell) {
	module, head = m.StripModule(module, clause)
	body = True
	if m.FunctorOf(head) == FunctorRule {
		head, body = m.ArgOf(head, 0), m.ArgOf(head, 1)
	}
	home, head := m.StripModule(module, head)
	p = m.Predicate(home, m.FunctorOf(m.MustCallable(head)))
	if body != True {
		body = m.toBody(body)
		if home != module {
			body = m.Qualify(module, body)
		}
	}
	return p, head, body
}

// Assert is assertz/1, or if atFront asserta/1.
func (m *Machine) Assert(module *Module, clause Cell, atFront bool) *Clause {
	p, head, body := m.SplitClause(module, clause)
	return m.addClause(m.Modifiable(p), head, body, atFront)
}

// Modifiable returns the dynamic predicate that asserting to p would change:
// p itself, made dynamic if it is new, or the dynamic predicate that it imports.
// It raises a permission error for any other.
func (m *Machine) Modifiable(p *Predicate) *Predicate {
	if !p.defined && p.imported != nil && (p.imported.dynamic || !p.imported.Module.Library) {
		p = p.imported
	} else if !p.defined && p.called {
		if inherited := m.Visible(p.Module, p.Functor); inherited != nil && !inherited.Module.Library {
			p = inherited
		}
	}
	if !p.dynamic {
		if p.defined || p.Module.Library {
			m.refuseToModify(p)
		}
		m.SetDynamic(p)
	}
	return p
}

// AddClause appends a clause from SplitClause to p, static or not, as consulting does.
func (m *Machine) AddClause(p *Predicate, head, body Cell, origin *Origin) *Clause {
	m.Define(p)
	c := m.addClause(p, head, body, false)
	c.Origin = origin
	return c
}

// newClause returns a clause with a copy of cells. A short fact is one object,
// which halves the work of Go's collector on a large table.
func newClause(cells []Cell) *Clause {
	const room = 6
	if len(cells) > room {
		return &Clause{cells: slices.Clone(cells)}
	}
	short := new(struct {
		Clause
		storage [room]Cell
	})
	short.cells = append(short.storage[:0], cells...)
	return &short.Clause
}

func (m *Machine) addClause(p *Predicate, head, body Cell, atFront bool) *Clause {
	c := newClause(m.copyOut(false, head, body).cells)
	c.Predicate, c.order, c.erasedAt = p, int64(m.changes), notErased
	if atFront {
		c.order = -c.order
	}
	m.Charge(c.size())
	m.addTo(&p.clauses, c, atFront)
	m.clauseChanged(c)
	return c
}

// Erase removes a clause. Calls that started earlier still see it.
func (m *Machine) Erase(c *Clause) {
	if c.IsErased() {
		return
	}
	m.generation++
	c.erasedAt = m.generation
	m.Charge(-c.size())
	m.dropFrom(&c.Predicate.clauses, c)
	if c.hasCode() {
		c.Predicate.erasedCode++
	}
	m.discardCode(c)
	m.clauseChanged(c)
}

func (m *Machine) clauseChanged(c *Clause) {
	p := c.Predicate
	m.changes++
	p.searches = demand{}
	if p.dispatch != nil {
		m.invalidate(p)
	}
	if p.inspections.count > 0 {
		m.clearMirror(p)
	}
	if m.watcher != nil {
		m.watcher.Changed(c)
	}
}

// reachableClauses yields every clause that could still be looked at, some more than once.
func (m *Machine) reachableClauses() iter.Seq[*Clause] {
	return func(yield func(*Clause) bool) {
		for _, module := range m.modules {
			for _, p := range module.predicates {
				for c := range p.Clauses() {
					yield(c)
				}
			}
		}
		// Many searches may hold the same clauses; each slice is a suffix of the longest.
		longest := map[**Clause][]*Clause{}
		for i := range m.redos {
			if len(m.redos[i].search.clauses) == 0 {
				continue
			}
			for _, r := range m.redos[i].search.runs() {
				if rest := r.clauses; len(rest) > 0 && len(rest) > len(longest[&rest[len(rest)-1]]) {
					longest[&rest[len(rest)-1]] = rest
				}
			}
		}
		for _, clauses := range longest {
			for _, c := range clauses {
				yield(c)
			}
		}
		for _, b := range m.code.retired {
			if b.clause != nil {
				yield(b.clause)
			}
		}
	}
}

// clauseList is a list of clauses that grows at both ends. Slices of it stay
// valid, because no element is ever overwritten.
type clauseList struct {
	buffer []*Clause
	// The clauses are buffer[start:]. Elements below unused have never been used.
	start, unused, erased int32
	// passedOver counts the clauses that searches have looked at in vain; see index.go.
	passedOver int32
}

func (l *clauseList) all() []*Clause { return l.buffer[l.start:] }
func (l *clauseList) count() int     { return len(l.all()) - int(l.erased) }

// live yields the clauses that the list has now.
func (l *clauseList) live() iter.Seq[*Clause] {
	clauses := l.all()
	return func(yield func(*Clause) bool) {
		for _, c := range clauses {
			if !c.IsErased() && !yield(c) {
				return
			}
		}
	}
}

func (l *clauseList) add(c *Clause, atFront bool) {
	if !atFront {
		l.buffer = append(l.buffer, c)
		return
	}
	if l.unused == 0 {
		l.rebuild(l.count()/2 + 2)
	}
	// Erased clauses that were skipped at the front come back into view.
	l.erased += l.start - l.unused
	l.unused--
	l.start = l.unused
	l.buffer[l.start] = c
}

// noteErased is called after one of the clauses has been erased.
func (l *clauseList) noteErased() {
	for l.erased++; l.erased > 0 && l.buffer[l.start].IsErased(); l.erased-- {
		l.start++
	}
	if wasted := int(l.erased + l.start - l.unused); wasted > l.count()+8 {
		l.rebuild(0)
	}
}

// rebuild moves the live clauses to a new buffer, with room in front.
func (l *clauseList) rebuild(room int) {
	buffer := make([]*Clause, room, room+l.count()+10)
	for _, c := range l.all() {
		if !c.IsErased() {
			buffer = append(buffer, c)
		}
	}
	*l = clauseList{buffer: buffer, start: int32(room), unused: int32(room), passedOver: l.passedOver}
}
