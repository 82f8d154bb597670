// Package catalog lists the predicates that come with the system, in Go and in
// Prolog. Loading on demand, help, completion, the reference, check and whynot
// all read this one list.
package catalog

import (
	"slices"
	"sync"

	"gprolog/engine"
	"gprolog/term"
)

// Section is a group of builtins that the reference lists together. Sections
// that share a title are listed as one.
type Section struct {
	Title    string
	Builtins []engine.Builtin
}

// Catalog is the same for every machine and never changes. Each index is built
// when it is first needed, so that start-up costs only what is used.
type Catalog struct {
	// Builtins holds the predicates that the sections declare.
	Builtins map[engine.Indicator]*engine.Builtin

	sections  []Section
	libraries Libraries

	texts              func() map[string]func() string
	exports            func() map[engine.Indicator]export
	entries            func() []Entry
	metas              func() map[engine.Indicator]*term.Term
	standardPrimitives func() map[engine.Indicator]bool
}

// New returns the catalog of the libraries, and of the sections of each topic.
func New(libraries Libraries, topics ...[]Section) *Catalog {
	c := &Catalog{
		Builtins:  make(map[engine.Indicator]*engine.Builtin, 800),
		sections:  slices.Concat(topics...),
		libraries: libraries,
	}
	for _, section := range c.sections {
		for i := range section.Builtins {
			builtin := &section.Builtins[i]
			c.Builtins[builtin.Indicator()] = builtin
		}
	}
	c.texts = sync.OnceValue(libraries.listTexts)
	c.exports = sync.OnceValue(c.findExports)
	c.entries = sync.OnceValue(c.describe)
	c.metas = sync.OnceValue(c.findMetas)
	c.standardPrimitives = sync.OnceValue(findStandardPrimitives)
	return c
}

// Sections returns the sections of every topic.
func (c *Catalog) Sections() []Section { return c.sections }

type attachment struct{ catalog *Catalog }

var attachments = engine.NewExtension(func(*engine.Machine) *attachment { return new(attachment) })

// Attach makes c the catalog of a new machine.
func (c *Catalog) Attach(m *engine.Machine) { attachments.Of(m).catalog = c }

// Of returns the catalog of a machine.
func Of(m *engine.Machine) *Catalog { return attachments.Of(m).catalog }

// IsStandard reports whether a predicate is the standard's, and so not a
// program's to define.
func (c *Catalog) IsStandard(name engine.Indicator, iso bool) bool {
	if IsClassicExercise(name) {
		return iso
	}
	if builtin, ok := c.Builtins[name]; ok {
		return builtin.ISO != ""
	}
	return c.standardPrimitives()[name] || c.exports()[name].standard
}

// IsClassicExercise reports whether courses so often ask for a predicate of this
// name that a program may define it, outside --iso.
func IsClassicExercise(name engine.Indicator) bool {
	return name.Arity == 2 && (name.Name == "length" || name.Name == "sort")
}

func findStandardPrimitives() map[engine.Indicator]bool {
	standard := map[engine.Indicator]bool{}
	for _, entry := range describeEngine() {
		for _, name := range entry.Indicators {
			standard[name] = entry.ISO != ""
		}
	}
	return standard
}
