// What the checker knows of the builtins and the library. Their names come from
// their documentation, and the modes of library predicates from their own
// declarations, so neither can fall behind.

package check

import (
	"slices"
	"sync"

	"gprolog/builtins"
	"gprolog/engine"
	"gprolog/term"
)

var provided = sync.OnceValue(func() map[engine.Indicator]*builtins.Entry {
	entries := builtins.Documentation()
	index := map[engine.Indicator]*builtins.Entry{}
	for i := range entries {
		for _, name := range entries[i].Indicators {
			if other, taken := index[name]; !taken || other.Import() != "" {
				index[name] = &entries[i]
			}
		}
	}
	return index
})

// isProvided reports whether a program can call name without defining or importing it.
func isProvided(name engine.Indicator) bool {
	entry, ok := provided()[name]
	return ok && entry.Import() == ""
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
)

// metaModes returns the mode of each argument of g, or nil if it calls none.
func (c *checker) metaModes(g *goal) []mode {
	name := g.indicator()
	p := c.resolve(g.module, name)
	if entry := provided()[name]; p == nil && entry != nil {
		if modes := builtinModes(name); modes != nil || entry.Library == "" {
			return modes
		}
		if source, _ := builtins.LibrarySource(entry.Library); source != nil {
			if library := c.loadFile(source.Name, source, userModule).declared; library != nil {
				p = library.predicates[name]
			}
		}
	}
	if p == nil || p.meta == nil {
		return nil
	}
	modes := make([]mode, len(p.meta.Args))
	for i, declared := range p.meta.Args {
		switch modes[i] = notCalled; {
		case declared.Kind == term.Integer && declared.Int >= 0:
			modes[i] = mode(declared.Int)
		case declared.Is("^", 0):
			modes[i] = existential
		case declared.Is("//", 0):
			modes[i] = grammarBody
		}
	}
	return modes
}

func builtinModes(name engine.Indicator) []mode {
	switch name.Name {
	case "call":
		return []mode{mode(name.Arity - 1)}
	case "once", "ignore", "time", "initialization", "at_halt":
		return []mode{0}
	case "findall", "aggregate_all", "freeze", "when", "call_with_time_limit", "with_output_to":
		if name.Name == "aggregate_all" && name.Arity != 3 {
			return nil
		}
		return []mode{notCalled, 0}
	case "bagof", "setof":
		return []mode{notCalled, existential}
	case "forall", "call_cleanup", "setup_call_cleanup":
		return slices.Repeat([]mode{0}, name.Arity)
	case "catch":
		return []mode{0, notCalled, 0}
	case "phrase":
		return []mode{grammarBody}
	}
	return nil
}
