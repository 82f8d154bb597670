package syntax

import (
	"gprolog/engine"
	"gprolog/parser"
)

// Quoting holds the flags double_quotes, back_quotes and character_escapes of
// one module. Unlike operators they are not inherited: each module, and so each
// unit of tests, starts with the zero value.
type Quoting struct {
	Double, Back parser.Quotes
	Verbatim     bool // a backslash stands for itself
}

// QuotingIn returns the flags of a module, for the caller to read or change.
func QuotingIn(m *engine.Machine, module *engine.Module) *Quoting {
	s := Of(m)
	if module == m.User {
		return &s.userQuoting
	}
	quoting := s.quoting[module]
	if quoting == nil {
		quoting = new(Quoting)
		s.quoting[module] = quoting
	}
	return quoting
}
