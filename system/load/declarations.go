package load

// The argument of a declaration such as dynamic/1, and whose predicates it may name.

import (
	"iter"

	"gprolog/engine"
	"gprolog/system/argument"
)

// DeclaredItems yields the items of a call's first argument, which may join
// them with commas or in lists, and qualify any part with a module.
func DeclaredItems(c *engine.Call) iter.Seq2[*engine.Module, engine.Cell] {
	type part struct {
		module *engine.Module
		items  engine.Cell
	}
	argument.MustBeAcyclic(c.Machine, c.Arg(0))
	return func(yield func(*engine.Module, engine.Cell) bool) {
		for parts := []part{{c.Context(), c.Arg(0)}}; len(parts) > 0; {
			c.Poll()
			next := parts[len(parts)-1]
			parts = parts[:len(parts)-1]
			module, items := c.StripModule(next.module, next.items)
			switch f := c.FunctorOf(items); {
			case f == engine.FunctorAnd || f == engine.FunctorCons:
				parts = append(parts, part{module, c.ArgOf(items, 1)}, part{module, c.ArgOf(items, 0)})
			case f == FunctorAs: // properties such as incremental
				parts = append(parts, part{module, c.ArgOf(items, 0)})
			case items != engine.Nil:
				if !isOpenToPrograms(c.Machine, module, items) {
					MustBeOwnModule(c, module)
				}
				if !yield(module, items) {
					return
				}
			}
		}
	}
}

// isOpenToPrograms reports whether item names a predicate that a library has
// declared multifile, such as error:has_type/2.
func isOpenToPrograms(m *engine.Machine, module *engine.Module, item engine.Cell) bool {
	if !module.Library || m.FunctorOf(item) != engine.FunctorSlash {
		return false
	}
	loadModuleOfLibrary(m, module)
	return IsMultifile(m, m.Predicate(module, argument.MustIndicator(m, item)))
}

// MustBeOwnModule refuses to let a program change a library module.
func MustBeOwnModule(c *engine.Call, module *engine.Module) {
	if l := Current(c.Machine); module.Library && (l == nil || !l.File.Library) {
		c.PermissionError("modify", "module", module.Name)
	}
}
