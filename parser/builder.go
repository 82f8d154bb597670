// The parser finds the shape of a term, and a builder makes it: as a term.Term
// with spans for consult/1, or straight on a machine's heap for read/1.

package parser

import "gprolog/term"

// Builder is told the parts of a term, each compound after its arguments. It
// keeps them on a stack, on which the whole term is left.
type Builder interface {
	Variable(number int, name string, span term.Span)
	Atom(name string, span term.Span)
	Integer(value int64, span term.Span)
	// Constant adds a string, or a number of any kind.
	Constant(t term.Term)
	// Compound replaces the last arity terms by one that has them as arguments.
	Compound(name string, arity int, span term.Span)
	// List replaces that many elements, and the tail after them, by a list.
	List(elements int, span term.Span)
}

// treeBuilder is the Builder of term.Term values.
type treeBuilder struct {
	stack   []term.Term
	scratch *Scratch
}

func (b *treeBuilder) last() *term.Term { return &b.stack[len(b.stack)-1] }

// push starts a term. Filling it in place is much faster than copying it there.
func (b *treeBuilder) push(kind term.Kind, text string, span term.Span) *term.Term {
	t := extend(&b.stack)
	t.Kind, t.Text, t.Span = kind, text, span
	return t
}

func (b *treeBuilder) Variable(number int, name string, span term.Span) {
	b.push(term.Variable, name, span).Int = int64(number)
}

func (b *treeBuilder) Atom(name string, span term.Span) { b.push(term.Atom, name, span) }
func (b *treeBuilder) Integer(value int64, span term.Span) {
	b.push(term.Integer, "", span).Int = value
}
func (b *treeBuilder) Constant(t term.Term) { *extend(&b.stack) = t }

func (b *treeBuilder) Compound(name string, arity int, span term.Span) {
	args, base := b.scratch.take(arity), len(b.stack)-arity
	for i := range args { // too few to repay a call of copy
		args[i] = b.stack[base+i]
	}
	b.stack = b.stack[:base]
	b.push(term.Compound, name, span).Args = args
}

func (b *treeBuilder) List(elements int, span term.Span) {
	for range elements {
		head := &b.stack[len(b.stack)-2]
		b.Compound(term.Cons, 2, term.Span{Start: head.Span.Start, End: span.End})
	}
	b.last().Span = span
}

// Scratch is memory for the terms of one clause at a time. A caller that copies
// each clause at once saves Go's collector most of its work.
type Scratch struct {
	terms     [512]term.Term
	used      int
	variables []Variable
	text      []byte // of a clause from a stream
}

func (s *Scratch) reset() {
	if s != nil {
		s.used = 0
	}
}

// take returns n terms, all of which the caller must set.
func (s *Scratch) take(n int) []term.Term {
	if s == nil || s.used+n > len(s.terms) {
		return make([]term.Term, n)
	}
	s.used += n
	return s.terms[s.used-n : s.used : s.used]
}

func (s *Scratch) takeText() (room []byte) {
	if s != nil {
		room, s.text = s.text[:0], nil
	}
	return room
}

func (s *Scratch) returnText(room []byte) {
	const mostKept = 64 << 10
	if s != nil && cap(room) <= mostKept {
		s.text = room
	}
}

func (s *Scratch) copyVariables(variables []Variable) []Variable {
	if s == nil {
		return append([]Variable(nil), variables...)
	}
	s.variables = append(s.variables[:0], variables...)
	return s.variables
}
