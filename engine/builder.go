package engine

import "gprolog/term"

// Builder makes a term on the heap as the parser finds its parts, so that the
// term never exists as Go values. It is a parser.Builder that ignores spans.
type Builder struct {
	m         *Machine
	stack     []Cell
	variables []Cell
}

// NewBuilder returns a builder of terms on m's heap.
func (m *Machine) NewBuilder() *Builder { return &Builder{m: m} }

// Reset starts a new term.
func (b *Builder) Reset() {
	b.stack, b.variables = b.stack[:0], b.variables[:0]
	if max(cap(b.stack), cap(b.variables)) > maxScratch {
		b.stack, b.variables = nil, nil
	}
}

// Term returns the finished term, and its variables by their numbers.
func (b *Builder) Term() (Cell, []Cell) { return b.stack[0], b.variables }

// Variable adds a variable. They are numbered in order of appearance.
func (b *Builder) Variable(number int, _ string, _ term.Span) {
	if number == len(b.variables) {
		b.variables = append(b.variables, b.m.NewVar())
	}
	b.stack = append(b.stack, b.variables[number])
}

// Atom adds an atom.
func (b *Builder) Atom(name string, _ term.Span) { b.stack = append(b.stack, b.m.Atom(name)) }

// Integer adds an integer.
func (b *Builder) Integer(value int64, _ term.Span) { b.stack = append(b.stack, b.m.Int(value)) }

// Constant adds a string or a number.
func (b *Builder) Constant(t term.Term) { b.stack = append(b.stack, b.m.putConstant(&t)) }

// Compound replaces the last arity terms by one that has them as arguments.
func (b *Builder) Compound(name string, arity int, _ term.Span) {
	first := len(b.stack) - arity
	c, at := b.m.newCompound(NewFunctor(b.m.Atom(name), arity))
	for _, argument := range b.stack[first:] {
		b.m.mem.set(at, argument)
		at += cellSize
	}
	b.stack = append(b.stack[:first], c)
}

// List replaces that many elements, and the tail after them, by a list.
func (b *Builder) List(elements int, _ term.Span) {
	tail := len(b.stack) - 1
	first := tail - elements
	b.stack[first] = b.m.ListWithTail(b.stack[first:tail], b.stack[tail])
	b.stack = b.stack[:first+1]
}
