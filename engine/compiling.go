package engine

// What the machine asks of its compiler, which is package compiler, and how the
// code that it gets is put in place.

import "gprolog/engine/ops"

// Compiler turns clauses into the instructions of package ops.
type Compiler interface {
	// Clause compiles a clause, or returns nil if it is too large. If first is not 0
	// it is a goal of the system's, to be called before the body.
	Clause(m *Machine, clause *Clause, first Cell) *Code
	// Choice compiles the choice among a predicate's clauses.
	Choice(m *Machine, p *Predicate, clauses []Compiled) *Code
	// Facts makes a table of facts, given the row of each clause; see ops/facts.go.
	Facts(m *Machine, p *Predicate, rows []Cell) *Code
}

// Compiled is a clause whose code is in place.
type Compiled struct {
	*Clause
	Start, AfterGuard Cell
}

// Code is a block that has no place yet, so its addresses count from its start.
type Code struct {
	Words []int32
	// Constants follow the words, from the next whole cell on.
	Constants []Cell
	// OwnWords and OwnConstants list those that hold an address in the block.
	OwnWords, OwnConstants []int
	Shape
}

// Shape is what the machine must know of a block beside its instructions.
type Shape struct {
	// Entry is where a choice of clause starts. If it has no code that is in another block.
	Entry Cell
	// AfterGuard, if set, is where to start when the head and the tests before
	// the cut are known to succeed.
	AfterGuard Cell
	Sites      []Site
	Registers  int // how many it uses
	FrameSize  Cell
	// Cuts says that it, or a block that it uses, reads the cut barrier.
	Cuts bool
}

// Site is the side table's entry for the code of one goal.
type Site struct {
	Start, End Cell
	// Goal is the offset, in the stored clause, of the cell that holds the goal.
	Goal int32
	// HasFrame says that the clause has a frame here. Its live slots are listed:
	// for a call those needed afterwards, else those needed from the start.
	HasFrame  bool
	Slots     []int32
	Registers []int32    // live at the start of a goal compiled in line
	Callee    *Predicate // nil for a goal compiled in line
	// Negated says that something else happens if this call has no solution.
	Negated bool
}

// Shortcut says that, when Test succeeds, a call can be replaced by Goal. Test
// is made of goals that are compiled in line.
type Shortcut struct {
	Test, Goal Cell
	// Result, if not 0, must also be an integer or unbound.
	Result Cell
}

// WithClause calls f on a copy of a clause that lasts only as long as the call.
// Head and body refer to the first two cells of the copy.
func (m *Machine) WithClause(clause *Clause, f func(head, body Cell)) {
	start := m.loadCells(clause.cells)
	f(start, start+cellSize)
	m.heapTop = start
}

// MayInline reports whether f still has the library's meaning in a module. If a
// program defines it later, everything is compiled again.
func (m *Machine) MayInline(module *Module, f Functor) bool {
	if definition := m.Visible(module, f); definition != nil && !definition.Module.Library || m.IsIntercepted(f) {
		return false
	}
	m.Predicate(module, f).inlined = true
	return true
}

// NumberOf returns the operand by which an instruction such as search names p.
func (m *Machine) NumberOf(p *Predicate) Cell { return m.mem.word(m.TableOf(p) + ops.TableNumber) }

// maxCompiledCells spares a huge clause the copy that would only show it to be too large.
const maxCompiledCells = 8000

func (m *Machine) compile(clause *Clause) *block {
	if len(clause.cells) > maxCompiledCells {
		return tooLarge
	}
	top := m.heapTop
	code := m.config.Compiler.Clause(m, clause, m.coverageGoal(clause))
	m.heapTop = top
	if code == nil {
		return tooLarge
	}
	b := m.install(clause.Predicate, code)
	b.clause = clause
	return b
}

// compileDispatch gives p a choice of clause, unless one of them cannot be compiled.
func (m *Machine) compileDispatch(p *Predicate) {
	clauses, uses := make([]Compiled, 0, p.ClauseCount()), make([]*block, 0, p.ClauseCount())
	cuts := false
	for clause := range p.Clauses() {
		b := m.codeOf(clause)
		if b == nil {
			return
		}
		clauses, uses = append(clauses, Compiled{clause, b.start, b.AfterGuard}), append(uses, b)
		cuts = cuts || b.Cuts
	}
	p.dispatch = m.install(p, m.config.Compiler.Choice(m, p, clauses))
	p.dispatch.uses, p.dispatch.Cuts = uses, cuts
}

// install copies some code of p into the machine's memory.
func (m *Machine) install(p *Predicate, code *Code) *block {
	b := &block{Shape: code.Shape, heat: firstHeat(p)}
	size := address(len(code.Words)) * wordSize
	b.start, b.size = m.allocateCode(alignUp(size, cellSize) + register(len(code.Constants)))
	b.end = b.start + size
	m.code.setOwner(b, b)
	for _, i := range code.OwnWords {
		code.Words[i] += int32(b.start)
	}
	for i, word := range code.Words {
		m.mem.setWord(b.start+address(i)*wordSize, Cell(word))
	}
	for _, i := range code.OwnConstants {
		code.Constants[i] += b.start
	}
	copy(m.mem.cells(alignUp(b.end, cellSize), len(code.Constants)), code.Constants)
	for i := range b.Sites {
		b.Sites[i].Start += b.start
		b.Sites[i].End += b.start
	}
	if size != 0 {
		b.Entry += b.start
	}
	if b.AfterGuard != 0 {
		b.AfterGuard += b.start
	}
	if m.occursCheck != OccursCheckOff {
		m.applyOccursCheck(b)
	}
	return b
}
