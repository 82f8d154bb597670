// Package flags holds the Prolog flags of a machine. Those that change how text
// is read are in package syntax, and iso and occurs_check in the engine.
package flags

import (
	"maps"
	"slices"

	"gprolog/engine"
	"gprolog/parser"
)

// Version is the version of gprolog.
const Version = "0.2.0"

// Table has a field for each flag that Go code reads, and keeps the others as terms.
type Table struct {
	Argv []string
	// Encoding is that of a file for which none is given.
	Encoding string
	// OnError and OnWarning are print, halt or status. Verbose is normal or silent.
	OnError, OnWarning, Verbose      string
	Debug, Colour, ToplevelPrintAnon bool
	PreferRationals                  bool

	m     *engine.Machine
	terms map[string]*engine.Stored
}

var tables = engine.NewExtension(func(m *engine.Machine) *Table {
	return &Table{
		Encoding: "utf8", OnError: "status", OnWarning: "print", Verbose: "normal", ToplevelPrintAnon: true,
		m: m, terms: map[string]*engine.Stored{},
	}
})

// Of returns the flags of m.
func Of(m *engine.Machine) *Table { return tables.Of(m) }

// initial holds the text of each term that a flag starts with.
var initial = [...]struct{ name, text string }{
	{"answer_write_options", "[quoted(true), portray(true), max_depth(200), spacing(next_argument)]"},
	{"debugger_write_options", "[quoted(true), portray(true), max_depth(10), spacing(next_argument)]"},
	{"print_write_options", "[portray(true), numbervars(true), quoted(true)]"},
	{"autoload", "true"},
	{"gc", "true"},
	{"generate_debug_info", "true"},
	{"last_call_optimisation", "true"},
	{"optimise", "false"},
	{"verbose_load", "silent"},
}

// Term returns a fresh copy of a flag that is kept as a term.
func (t *Table) Term(name string) (engine.Cell, bool) {
	if stored, ok := t.terms[name]; ok {
		return t.m.Load(stored), true
	}
	for _, flag := range initial {
		if flag.name == name {
			terms, err := parser.ReadAll(flag.text + ".")
			if err != nil {
				panic(err)
			}
			value, _ := t.m.Put(&terms[0], nil)
			return value, true
		}
	}
	return 0, false
}

// IsSet reports whether a program has given a term to a flag.
func (t *Table) IsSet(name string) bool { return t.terms[name] != nil }

// SetTerm makes a copy of value the value of a flag.
func (t *Table) SetTerm(name string, value engine.Cell) {
	stored := t.m.Store(value)
	if old, ok := t.terms[name]; ok {
		t.m.Charge(stored.Size() - old.Size())
	} else {
		t.m.Charge(stored.Size() + len(name))
	}
	t.terms[name] = stored
}

// Names returns the names that Term knows, in order.
func (t *Table) Names() []string {
	names := slices.Collect(maps.Keys(t.terms))
	for _, flag := range initial {
		names = append(names, flag.name)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// KeepCells makes the table an engine.CellHolder.
func (t *Table) KeepCells(keep func(engine.Cell)) {
	for _, stored := range t.terms {
		stored.KeepCells(keep)
	}
}
