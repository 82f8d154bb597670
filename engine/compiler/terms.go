package compiler

// Compiling unification. A term is either built, all of it by one instruction,
// or matched against a register, a level at a time. Each match instruction
// builds its level instead when it finds a variable.

import (
	"slices"

	"gprolog/engine"
	"gprolog/engine/ops"
)

// isBuilt reports whether a term takes cells of its own on the heap.
func isBuilt(term engine.Cell) bool { return term.IsCompound() || term.IsBoxed() }

func (c *compiler) matchHead(head engine.Cell) {
	arity := c.m.FunctorOf(head).Arity()
	// A variable that is a whole argument stays where the caller put it.
	var patterns []int
	for i := range arity {
		if v := c.fresh(c.m.ArgOf(head, i)); v != nil {
			c.where[v.number] = place{seen: true, inRegister: true, register: i}
		} else {
			c.held[i] = true
			patterns = append(patterns, i)
		}
	}
	for _, i := range patterns {
		c.match(registerOperand(i), c.m.ArgOf(head, i))
	}
}

// match unifies the source with a pattern, and releases the source.
func (c *compiler) match(source operand, pattern engine.Cell) {
	c.hasBound = c.hasBound || !c.inTest()
	switch {
	case pattern.IsVar() || pattern.IsBoxed() || c.inTest():
		c.unify(source, c.value(pattern, -1))
	case pattern.IsAtomic():
		c.emit(ops.MatchConstant, c.inRegister(source), c.constant(pattern))
	default:
		c.matchCompound(c.inRegister(source), pattern)
		return
	}
	c.release(source)
}

func (c *compiler) inTest() bool { return c.onFailure != ops.FailStub }

func (c *compiler) unify(a, b operand) {
	if c.inTest() {
		c.emit(ops.Attempt, a, b, c.onFailure)
	} else {
		c.emit(ops.Unify, a, b)
	}
}

func (c *compiler) matchCompound(source operand, pattern engine.Cell) {
	type later struct {
		source  operand
		pattern engine.Cell
	}
	var nested []later
	f := c.m.FunctorOf(pattern)
	c.release(source)
	c.allocated += 1 + f.Arity()
	parts := make([]operand, f.Arity())
	for i := range parts {
		argument := c.m.ArgOf(pattern, i)
		v := c.named[argument]
		switch {
		case c.fresh(argument) != nil:
			parts[i] = c.freshRegister(v) | ops.PartFresh
		case isBuilt(argument) || pattern.IsCons() && (i == 1 || v != nil && c.source(v) < 0):
			// The list instructions take the tail, and a slot, only this way.
			r := c.temporary(-1)
			parts[i] = r | ops.PartFresh
			nested = append(nested, later{r, argument})
		default:
			parts[i] = c.value(argument, -1)
		}
	}
	const registerOnly = ^operand(ops.PartFresh)
	switch {
	case !pattern.IsCons():
		c.emit(ops.MatchStruct, source, c.constant(engine.Cell(f)), noHint, operand(len(parts)))
		c.words = append(c.words, parts...)
	case parts[0].is(operandConstant) || tagOf(engine.Cell(parts[0])) != ops.PartFresh:
		c.emit(ops.MatchListHead, source, parts[0], parts[1]&registerOnly, noHint)
	default:
		c.emit(ops.MatchList, source, parts[0]&registerOnly, parts[1]&registerOnly, noHint)
	}
	for _, n := range nested {
		c.match(n.source, n.pattern)
	}
}

// value returns a source that holds a term. If one must be built, it goes in
// the register wanted when that is free.
func (c *compiler) value(term engine.Cell, wanted int) operand {
	switch v := c.named[term]; {
	case v != nil:
		if !c.where[v.number].seen {
			c.newVariable(v)
		}
		return c.source(v)
	case !isBuilt(term):
		return c.constant(term)
	}
	r := c.temporary(wanted)
	c.build(r, term, nil)
	return r
}

func (c *compiler) newVariable(v *variable) {
	c.allocated++
	r := c.introduce(v, c.position)
	if _, isCall := slices.BinarySearch(c.calls, c.position); isCall && c.hasFrame && c.neededFrom(v, c.position+1) {
		c.emit(ops.NewSavedVar, r, c.slotFor(v))
	} else {
		c.emit(ops.NewVar, r)
	}
}

// build puts a new term in register r. The subterms in ready are not built, but
// taken from those sources.
func (c *compiler) build(r operand, term engine.Cell, ready map[engine.Cell]operand) {
	// The cells are laid out breadth first, as Store does it.
	cells, raw := []engine.Cell{term}, map[int]bool{}
	parts := make([]operand, 0, 8)
	for i := 0; i < len(cells); i++ {
		cell, pointer := cells[i], operand(len(cells)-1)*ops.CellSize|operand(tagOf(cells[i]))
		source, isReady := ready[cell]
		switch {
		case raw[i] || tagOf(cell) == ops.TagHeader:
			source = c.constant(cell)
		case isReady:
		case c.fresh(cell) != nil:
			source = c.freshRegister(c.named[cell]) | ops.PartFresh
		case !isBuilt(cell):
			source = c.value(cell, -1)
		case cell.IsBoxed():
			for _, word := range c.m.Box(cell) {
				raw[len(cells)] = true
				cells = append(cells, word)
			}
			source = pointer
		default:
			if !cell.IsCons() {
				cells = append(cells, engine.Cell(c.m.FunctorOf(cell)))
			}
			cells, source = c.m.AppendArgs(cells, cell), pointer
		}
		parts = append(parts, source)
	}
	parts = parts[1:]
	c.allocated += len(parts)
	isSource := func(o operand) bool { return o.is(operandConstant) || tagOf(engine.Cell(o)) == 0 }
	if term.IsCons() && isSource(parts[0]) && isSource(parts[1]) {
		c.emit(ops.BuildList, r, parts[0], parts[1])
		return
	}
	c.emit(ops.Build, r, operand(tagOf(term)), operand(len(parts)))
	c.words = append(c.words, parts...)
}

// unifyGoal compiles left = right.
func (c *compiler) unifyGoal(left, right engine.Cell) {
	if c.fresh(right) != nil || !left.IsVar() {
		left, right = right, left
	}
	v := c.fresh(left)
	switch {
	case v == nil || !c.m.Walk(right, func(part engine.Cell) bool { return c.named[part] != v }):
		c.match(c.value(left, -1), right)
	case isBuilt(right):
		c.build(c.introduce(v, c.position), right, nil)
	default:
		source := c.value(right, -1)
		c.emit(ops.Move, c.introduce(v, c.position), source)
	}
}
