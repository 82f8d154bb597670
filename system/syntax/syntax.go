// Package syntax joins the parser to a machine: it keeps the operators and the
// flags that change how text is read, and turns what is read into cells.
package syntax

import (
	"gprolog/engine"
	"gprolog/parser"
	"gprolog/term"
)

// Settings are what a program has changed about its syntax.
type Settings struct {
	// ConvertChars is the flag char_conversion.
	ConvertChars bool
	// Conversions is the table of char_conversion/2.
	Conversions map[rune]rune

	// The user's module needs no map.
	user        *term.Operators
	userQuoting Quoting

	operators map[*engine.Module]*term.Operators
	quoting   map[*engine.Module]*Quoting
}

var settings = engine.NewExtension(func(*engine.Machine) *Settings {
	return &Settings{
		Conversions: map[rune]rune{},
		operators:   map[*engine.Module]*term.Operators{},
		quoting:     map[*engine.Module]*Quoting{},
	}
})

// Of returns the settings of m.
func Of(m *engine.Machine) *Settings { return settings.Of(m) }

// Options returns the parser's options for text that is read in a module; nil
// is the user's. The library is read the same way whatever a program has set.
func Options(m *engine.Machine, module *engine.Module) parser.Options {
	options := parser.Options{Operators: Operators(m, module), MemoryLimit: m.StackLimit()}
	module = orTests(m, module)
	if module.Library || m.IsShielded(module) {
		return options
	}
	s, quoting := Of(m), QuotingIn(m, module)
	options.DoubleQuotes, options.BackQuotes, options.Verbatim = quoting.Double, quoting.Back, quoting.Verbatim
	options.ISO = m.ISO
	if s.ConvertChars && len(s.Conversions) > 0 {
		options.CharConversion = s.Conversions
	}
	return options
}

// Term is a term that has been read onto the heap.
type Term struct {
	Cell engine.Cell
	// Variables holds the cell for each of Clause.Variables.
	Variables []engine.Cell
	Clause    parser.Clause
}

// Build puts a clause on the heap.
func Build(m *engine.Machine, clause parser.Clause) Term {
	cell, variables := m.Put(&clause.Term, make([]engine.Cell, len(clause.Variables)))
	return Term{cell, variables, clause}
}

// Bindings returns the list of Name=Variable for the named variables.
func (t Term) Bindings(m *engine.Machine) engine.Cell {
	return t.bindings(m, func(parser.Variable) bool { return true })
}

// Singletons is Bindings for the variables that occur once.
func (t Term) Singletons(m *engine.Machine) engine.Cell {
	return t.bindings(m, func(v parser.Variable) bool { return v.Occurrences == 1 })
}

func (t Term) bindings(m *engine.Machine, wanted func(parser.Variable) bool) engine.Cell {
	var pairs []engine.Cell
	for i, v := range t.Clause.Variables {
		if !v.Anonymous() && wanted(v) {
			pairs = append(pairs, m.Compound(engine.FunctorEquals, m.Atom(v.Name), t.Variables[i]))
		}
	}
	return m.List(pairs...)
}

// EndOfFile is the atom that is read when there is nothing left.
var EndOfFile = engine.StaticAtom("end_of_file")

// Raise throws a syntax error, with its place and its cause as the message.
func Raise(m *engine.Machine, fault *parser.Error) bool {
	message := fault.Error()
	if fault.Fix != "" {
		message += "; " + fault.Fix
	}
	if fault.Reason == parser.TooLarge {
		return m.RaiseWithMessage(m.Term("resource_error", m.Atom("memory")), message)
	}
	return m.RaiseWithMessage(m.Term("syntax_error", m.Atom(fault.Reason)), message)
}
