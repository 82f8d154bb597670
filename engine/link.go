package engine

// Every call goes through its predicate's entry table, which has a code address
// for each tag of one argument, the key. So the commonest indexing is part of the
// call, and redefining a predicate only rewrites its table. One instruction
// follows the table, for the predicates whose calls need Go: at first
// opResolve, which compiles the predicate and fills in the table.

// entryTable says where the calls of a predicate go.
type entryTable struct {
	byTag [tagMask + 1]address
	// key is the register whose tag decides, or noKey.
	key address
}

// noKey is a register that always looks like a list, the quickest tag to test for.
const noKey = (discard - 1) * cellSize

// The words of an entry table that follow those for the tags.
const (
	tableKey = tagMask + 1 + iota
	tableArity
	tableInstruction
	tableNumber // of the predicate; the instruction's operand
	tableWords
)

const (
	// A static predicate of up to smallPredicate clauses gets a compiled choice of
	// clause at once. Any other of up to largePredicate gets one after it has been
	// searched, with no change, for about as long as compiling will take.
	smallPredicate    = 200
	largePredicate    = 5000
	searchesPerClause = 100
)

func sameEntry(at address) entryTable {
	table := entryTable{key: noKey}
	for tag := range table.byTag {
		table.byTag[tag] = at
	}
	return table
}

// entryFor returns where the call that is in the registers goes.
func (m *Machine) entryFor(table *entryTable) address {
	key := m.Deref(m.mem.get(table.key))
	m.mem.set(table.key, key)
	return table.byTag[key.tag()]
}

// stubs are the addresses of the few instructions that belong to no clause.
type stubs struct {
	fail, enter, redo, catchExit, afterWake, succeed, exhausted address
}

func (m *Machine) installStubs() {
	m.mem.set(noKey, tagList)
	s := &m.stubs
	at, _ := m.allocateCode(granule)
	for _, stub := range []struct {
		address *address
		op      opcode
	}{
		{&s.fail, opFail}, {&s.enter, opEnter}, {&s.redo, opRedo}, {&s.catchExit, opCatchExit},
		{&s.afterWake, opAfterWake}, {&s.succeed, opSucceed}, {&s.exhausted, opExhausted},
	} {
		*stub.address = at
		m.mem.setWord(at, stub.op)
		at += wordSize
	}
}

func (m *Machine) tableOf(p *Predicate) address {
	if p.table == 0 {
		p.table, _ = m.allocateCode(tableWords * wordSize)
		words := m.mem.code(p.table)
		words[tableArity], words[tableNumber] = int32(p.Functor.Arity()), int32(len(m.tables))
		m.tables = append(m.tables, p)
		m.enterThrough(p, opResolve)
	}
	return p.table
}

func (m *Machine) predicateOf(table address) *Predicate {
	return m.tables[m.mem.code(table)[tableNumber]]
}

func (m *Machine) setEntries(p *Predicate, entries entryTable) {
	words := m.mem.code(p.table)
	for tag, at := range entries.byTag {
		words[tag] = int32(at)
	}
	words[tableKey] = int32(entries.key)
}

func (m *Machine) enterThrough(p *Predicate, op opcode) {
	m.mem.code(p.table)[tableInstruction] = int32(op)
	m.setEntries(p, sameEntry(p.ownInstruction()))
}

func (p *Predicate) ownInstruction() address { return p.table + tableInstruction*wordSize }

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
		m.enterThrough(p, opResolve)
	}
}

// recompile discards all compiled code. Clauses that are running finish as they are.
func (m *Machine) recompile() {
	clear(m.recentGoals[:])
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
	if c.code != nil && c.code != tooLarge {
		m.retire(c.code)
	}
	c.code = nil
}
