package engine

// Every call goes through its predicate's entry table, so redefining a predicate
// only rewrites that. The table ends in an instruction, for the predicates whose
// calls need Go: at first resolve, which compiles the predicate and fills in the table.

import "gprolog/engine/ops"

// stubs are the addresses of the few instructions that belong to no clause.
type stubs struct {
	fail, enter, redo, catchExit, afterWake, succeed, exhausted address
	// These are alternatives: one fails again, and one ends the query.
	retreat, lastChoice address
}

func (m *Machine) installStubs() {
	at, _ := m.allocateCode(granule)
	stub := func(words ...Cell) (start address) {
		start = at
		for _, word := range words {
			m.mem.setWord(at, word)
			at += wordSize
		}
		return start
	}
	s := &m.stubs
	// Package ops knows where the first five are.
	s.fail = stub(ops.Fail)
	stub(ops.Poll)
	stub(ops.Return)
	s.catchExit = stub(ops.CatchExit)
	s.retreat = stub(ops.Trust, 0, s.fail)
	s.enter, s.redo, s.afterWake = stub(ops.Enter), stub(ops.Redo), stub(ops.AfterWake)
	s.succeed, s.exhausted = stub(ops.Succeed), stub(ops.Exhausted)
	s.lastChoice = stub(ops.Trust, 0, s.exhausted)
}

// TableOf returns the address of the entry table of p.
func (m *Machine) TableOf(p *Predicate) Cell {
	if p.table == 0 {
		p.table, _ = m.allocateCode(ops.TableSize)
		m.mem.setWord(p.table+ops.TableNumber, Cell(len(m.tables)))
		m.mem.setWord(p.table+ops.TableArity, Cell(p.Functor.Arity()))
		m.mem.setWord(p.table+ops.TableModule, p.Module.number())
		m.tables = append(m.tables, p)
		m.enterThrough(p, ops.Resolve)
	}
	return p.table
}

func (m *Machine) predicateOf(table address) *Predicate {
	return m.tables[m.mem.word(table+ops.TableNumber)]
}

func (m *Machine) entryOf(table address) address { return m.mem.word(table + ops.TableEntry) }

func (m *Machine) setEntry(p *Predicate, entry address, cuts bool) {
	m.beforeChanging(p.reliance)
	m.mem.setWord(p.table+ops.TableEntry, entry)
	m.mem.setWord(p.table+ops.TableCuts, 0)
	if cuts {
		m.mem.setWord(p.table+ops.TableCuts, 1)
	}
}

// enterThrough has the calls of p run one instruction.
func (m *Machine) enterThrough(p *Predicate, op opcode) {
	m.setEntry(p, p.ownInstruction(), op == ops.Search || op == ops.Qualify || op == ops.Resolve)
	m.mem.setWord(p.ownInstruction(), op)
}

func (p *Predicate) ownInstruction() address { return p.table + ops.TableInstruction }

// invalidate makes the next call of p, from any module, look it up again.
func (m *Machine) invalidate(p *Predicate) {
	if p.dispatch != nil {
		m.retire(p.dispatch)
		p.dispatch = nil
	}
	m.unlink(p)
	for _, caller := range p.linked {
		if caller.link == p {
			m.unlink(caller)
		}
	}
	p.linked = nil
}

func (m *Machine) unlink(p *Predicate) {
	if p.link != nil {
		p.link = nil
		m.enterThrough(p, ops.Resolve)
	}
}

// recompile discards all compiled code. Clauses that are running finish as they are.
func (m *Machine) recompile() {
	clear(m.mem.bytes(ops.RecentGoals, ops.RecentCount*ops.RecentSize))
	for _, module := range m.modules {
		for _, p := range module.predicates {
			m.invalidate(p)
			m.clearMirror(p)
			for c := range p.Clauses() {
				m.discardCode(c)
			}
		}
	}
}

// tooLarge stands for the code of a clause that is interpreted instead.
var tooLarge = new(block)

func (c *Clause) hasCode() bool { return c.code != nil && c.code != tooLarge }

// codeOf returns the code of a clause, or nil if it must be interpreted.
func (m *Machine) codeOf(c *Clause) *block {
	if c.code == nil {
		c.code = m.compile(c)
	}
	code := c.code
	if c.IsErased() {
		m.discardCode(c)
	}
	if code == tooLarge {
		return nil
	}
	return code
}

func (m *Machine) discardCode(c *Clause) {
	if c.hasCode() {
		m.retire(c.code)
	}
	c.code = nil
}
