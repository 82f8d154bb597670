package parser

import "gprolog/term"

// Scratch is memory for the terms of one clause at a time. A caller that copies
// each clause at once, as read/1 does, saves Go's collector most of its work.
type Scratch struct {
	terms     [512]term.Term
	used      int
	variables []Variable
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

func (s *Scratch) copyVariables(variables []Variable) []Variable {
	if s == nil {
		return append([]Variable(nil), variables...)
	}
	s.variables = append(s.variables[:0], variables...)
	return s.variables
}
