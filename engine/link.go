package engine

// Every call goes through its predicate's entry table, which has a code address
// for each tag of one argument, the key. So the commonest indexing is part of the
// call, and redefining a predicate only rewrites its table. One instruction
// follows the table, for the predicates whose calls need Go: at first
// opResolve, which compiles the predicate and fills in the table.

import "math/bits"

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
		words[tableArity], words[tableNumber] = int32(p.Functor.Arity()), int32(len(m.predicates))
		m.predicates = append(m.predicates, p)
		m.enterThrough(p, opResolve)
	}
	return p.table
}

func (m *Machine) predicateOf(table address) *Predicate {
	return m.predicates[m.mem.code(table)[tableNumber]]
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

// Recompile discards all compiled code. Clauses that are running finish as they are.
func (m *Machine) Recompile() {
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

// These stand for the code of a clause that is interpreted: always, or so far.
var tooLarge, calledOnce = new(block), new(block)

// codeAtCall is codeOf, except that it does not compile an asserted clause for
// its first call, which is often its only one.
func (m *Machine) codeAtCall(c *Clause) *block {
	if c.code == nil && c.Origin == nil && c.Predicate.dynamic {
		c.code = calledOnce
		return nil
	}
	return m.codeOf(c)
}

// codeOf returns the code of a clause, or nil if it must be interpreted.
func (m *Machine) codeOf(c *Clause) *block {
	if c.code == nil || c.code == calledOnce {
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
	if c.code != nil && c.code.size > 0 {
		m.retire(c.code)
	}
	c.code = nil
}

// resolve links p to its definition and starts the call again.
func (m *Machine) resolve(p *Predicate) bool {
	definition := m.Resolve(p.Module, p.Functor)
	if definition == nil {
		return m.unknownProcedure(p)
	}
	m.pc = p.ownInstruction()
	if run := m.observedEntry(p, definition); run != nil {
		p.run = run
		m.enterThrough(p, opBuiltin)
	} else if definition.Builtin != nil {
		p.run = definition.Builtin.Run
		if m.enterThrough(p, opBuiltin); definition.Builtin.isCall {
			m.enterThrough(p, opCallGoal)
		}
	} else if m.prepare(definition); definition.meta != 0 || definition.wrapper != nil {
		m.enterThrough(p, opQualify)
	} else if definition.dispatch == nil {
		m.enterThrough(p, opSearch)
	} else {
		m.setEntries(p, definition.entries)
		m.pc = m.entryFor(&definition.entries)
	}
	if p.link = definition; p != definition {
		definition.linked = append(definition.linked, p)
	}
	return true
}

// prepare compiles the choice of clause for p, if it is to have one.
func (m *Machine) prepare(p *Predicate) {
	if p.dispatch == nil && !p.dynamic && p.ClauseCount() <= smallPredicate {
		m.compileDispatch(p)
	}
}

// qualify gives the module-sensitive arguments of a call the caller's module,
// and goes on with the wrapper or the clauses.
func (m *Machine) qualify(p *Predicate) bool {
	definition, caller := p.link, m.callerSeenBy(p.link, p.Module)
	for meta := definition.meta; meta != 0; meta &= meta - 1 {
		at := register(bits.TrailingZeros64(meta))
		m.mem.set(at, m.Qualify(caller, m.mem.get(at)))
	}
	if m.pc = m.continuation; definition.wrapper != nil {
		m.call.functor = p.Functor
		return definition.wrapper(&m.call)
	}
	return m.enterClauses(definition)
}

func (m *Machine) callerSeenBy(definition *Predicate, caller *Module) *Module {
	if caller.Sealed && m.IsConfined(definition.Module) {
		return m.User // a program must not learn the tests' name
	}
	return caller
}

func (m *Machine) enterClauses(p *Predicate) bool {
	if p.dispatch == nil {
		return m.searchOrCompile(p)
	}
	m.pc = m.entryFor(&p.entries)
	return true
}

func isWorthCompiling(p *Predicate, searches int) bool {
	return searches == searchesPerClause*(p.ClauseCount()+2) && p.ClauseCount() <= largePredicate
}

func (m *Machine) searchOrCompile(p *Predicate) bool {
	if p.searches++; isWorthCompiling(p, p.searches) && p.dispatch == nil {
		m.invalidate(p)
		m.compileDispatch(p)
	}
	return m.call.startSearch(p, register(0), nil)
}

// CallClauses makes the call go on with the clauses of p for goal, bypassing
// any wrapper. Return its result at once.
func (c *Call) CallClauses(p *Predicate, goal Cell) bool {
	c.prepare(p)
	c.live, c.cutBarrier = p.Functor.Arity(), c.choice
	for i := range c.live {
		c.ReplaceArg(i, c.ArgOf(goal, i))
	}
	return c.enterClauses(p)
}

func (m *Machine) unknownProcedure(p *Predicate) bool {
	if m.Unknown != nil && m.Unknown(p) {
		return false
	}
	indicator := m.IndicatorTerm(p.Functor)
	if p.Module != m.User && !p.Module.IsTrusted() {
		indicator = m.Qualify(p.Module, indicator)
	}
	formal := m.Term("existence_error", m.Atom("procedure"), indicator)
	return m.Throw(m.Compound(FunctorError, formal, indicator))
}
