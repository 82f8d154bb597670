package parser

import (
	"slices"

	"gprolog/term"
)

// Scratch is memory for the terms of one clause at a time. A caller that copies
// each clause at once, as read/1 does, saves Go's collector most of its work.
type Scratch struct {
	// Build, if set, is given each compound for which there is no room left, as
	// soon as it is complete. A term.Built with the result takes its place, so a
	// huge term never exists as Go values.
	Build func(*term.Term) int64

	terms     [512]term.Term
	used      int
	building  bool
	compound  term.Term   // the one that Build is given
	arguments []term.Term // of that compound
	variables []Variable
}

func (s *Scratch) reset() {
	if s != nil {
		s.used, s.building, s.arguments = 0, false, nil
	}
}

// take returns n terms, all of which the caller must set, and then pass to finish
// as the arguments of a compound.
func (s *Scratch) take(n int) []term.Term {
	switch {
	case s != nil && !s.building && s.used+n <= len(s.terms):
		s.used += n
		return s.terms[s.used-n : s.used : s.used]
	case s == nil || s.Build == nil:
		return make([]term.Term, n)
	}
	s.building, s.arguments = true, slices.Grow(s.arguments[:0], n)[:n]
	return s.arguments
}

func (s *Scratch) finish(t *term.Term) {
	if s != nil && s.building {
		s.compound = *t
		*t = term.Term{Kind: term.Built, Int: s.Build(&s.compound), Span: t.Span}
	}
}

func (s *Scratch) copyVariables(variables []Variable) []Variable {
	if s == nil {
		return append([]Variable(nil), variables...)
	}
	s.variables = append(s.variables[:0], variables...)
	return s.variables
}
