// What the checker knows of the builtins and the library. It all comes from
// their declarations, so it cannot fall behind.

package check

import (
	"sync"

	"gprolog/builtins"
	"gprolog/engine"
	"gprolog/system/catalog"
	"gprolog/system/load"
	"gprolog/term"
)

var provided = sync.OnceValue(func() map[engine.Indicator]*catalog.Entry {
	entries := builtins.Catalog.Entries()
	index := map[engine.Indicator]*catalog.Entry{}
	for i := range entries {
		for _, name := range entries[i].Indicators {
			if other, taken := index[name]; !taken || other.Import != "" {
				index[name] = &entries[i]
			}
		}
	}
	return index
})

// isProvided reports whether a program can call name without defining or importing it.
func isProvided(name engine.Indicator) bool {
	entry, ok := provided()[name]
	return ok && entry.Import == ""
}

// callsSystem reports whether g calls one of the named builtins, and not a
// predicate of the same name that the program defines.
func (c *checker) callsSystem(g *goal, arity int, names ...string) bool {
	return g.is(arity, names...) && !c.resolve(g.module, g.indicator()).hasClauses()
}

func (p *predicate) hasClauses() bool { return p != nil && len(p.clauses) > 0 }

// A mode says how a predicate calls an argument. One from 0 up is the number of
// arguments that it adds.
type mode int

const (
	notCalled   mode = -1 - iota
	existential      // a goal that may start with Var^
	grammarBody
	named // it is not called, but may name a predicate
)

// metaModes returns the mode of each argument of g, or nil if it calls none.
func (c *checker) metaModes(g *goal) []mode {
	name := g.indicator()
	if name.Name == ">>" || name.Name == "/" {
		return nil // a lambda's parameters take some of the arguments
	}
	meta := load.VisibleMeta(c.machine, g.module, c.functor(name))
	if meta == nil {
		return nil
	}
	modes := make([]mode, len(meta.Args))
	for i, declared := range meta.Args {
		modes[i] = notCalled
		switch {
		case declared.Kind == term.Integer && declared.Int >= 0:
			modes[i] = mode(declared.Int)
		case declared.Is("^", 0):
			modes[i] = existential
		case declared.Is("//", 0):
			modes[i] = grammarBody
		case declared.Is(":", 0):
			modes[i] = named
		}
	}
	return modes
}
