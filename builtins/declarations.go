package builtins

// The declarations that matter to the loader and to modules.

import (
	"iter"

	"gprolog/engine"
)

// declaredItems yields the items of a call's first argument, which may join
// them with commas or in lists, and qualify any part with a module.
func declaredItems(c *engine.Call) iter.Seq2[*engine.Module, engine.Cell] {
	type part struct {
		module *engine.Module
		items  engine.Cell
	}
	mustBeAcyclic(c.Machine, c.Arg(0))
	return func(yield func(*engine.Module, engine.Cell) bool) {
		for parts := []part{{c.Context(), c.Arg(0)}}; len(parts) > 0; {
			c.Poll()
			next := parts[len(parts)-1]
			parts = parts[:len(parts)-1]
			module, items := c.StripModule(next.module, next.items)
			switch f := c.FunctorOf(items); {
			case f == engine.FunctorAnd || f == engine.FunctorCons:
				parts = append(parts, part{module, c.ArgOf(items, 1)}, part{module, c.ArgOf(items, 0)})
			case items != engine.Nil:
				if !isOpenToPrograms(c.Machine, module, items) {
					mustBeOwnModule(c, module)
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
	return isMultifile(m, m.Predicate(module, mustIndicator(m, item)))
}

// mustBeOwnModule refuses to let a program change a library module.
func mustBeOwnModule(c *engine.Call, module *engine.Module) {
	if l := loadedProgram.Of(c.Machine).loading; module.Library && (l == nil || !l.file.library) {
		c.PermissionError("modify", "module", module.Name)
	}
}

// declaring returns a builtin that defines each predicate named, and notes a property of it.
func declaring(note func(*declaration)) func(*engine.Call) bool {
	return func(c *engine.Call) bool {
		for module, item := range declaredItems(c) {
			p := c.Predicate(module, mustIndicator(c.Machine, item))
			if isHook(c.Machine, p) {
				c.SetDynamic(p)
			}
			c.Define(p)
			noteDeclared(c.Machine, p)
			note(loadedProgram.Of(c.Machine).declarationOf(p))
		}
		return true
	}
}

func declareMeta(c *engine.Call) bool {
	for module, head := range declaredItems(c) {
		if !head.IsCompound() {
			c.TypeError("compound", head)
		}
		var qualified []int
		for i, mode := range c.AppendArgs(nil, head) {
			if needsModule(c.Machine, mode) {
				qualified = append(qualified, i)
			}
		}
		p := c.Predicate(module, c.FunctorOf(head))
		c.SetMeta(p, qualified...)
		noteDeclared(c.Machine, p)
		loadedProgram.Of(c.Machine).declarationOf(p).meta = new(c.Export(head))
	}
	return true
}

func needsModule(m *engine.Machine, mode engine.Cell) bool {
	if mode.IsSmallInt() {
		return true
	}
	switch m.MustAtom(mode) {
	case ":", "^", "//":
		return true
	case "+", "-", "?", "*", "@", "++", "--":
		return false
	}
	return m.DomainError("meta_argument_specifier", mode)
}

func init() {
	declare("Loading files", []engine.Builtin{
		{
			Head:    "discontiguous(:Indicators)",
			Doc:     "Declares that the clauses of these predicates need not stand together in the file.",
			Example: "?- discontiguous(likes/2), likes(_, _).\nfalse.",
			Run:     declaring(func(d *declaration) { d.discontiguous = true }),
		},
		{
			Head:    "multifile(:Indicators)",
			Doc:     "Declares that several files may give clauses for these predicates.",
			Example: "?- multifile(rule_of_thumb/1), rule_of_thumb(_).\nfalse.",
			Run:     declaring(func(d *declaration) { d.multifile = true }),
		},
		{
			Head:    "public(:Indicators)",
			Doc:     "Accepted for compatibility. clause/2 can read any predicate of a program without it.",
			Example: "?- public(edge/2).\ntrue.",
			Run:     func(*engine.Call) bool { return true },
		},
		{
			Head:    "volatile(:Indicators)",
			Doc:     "Accepted for compatibility. It concerns saved states, which gprolog does not have.",
			Example: "?- volatile(cache/2).\ntrue.",
			Run:     func(*engine.Call) bool { return true },
		},
	})
	declare("Modules", []engine.Builtin{
		{
			Head: "meta_predicate(:Heads)",
			Doc: "Declares which arguments are goals (0 to 9, the number of arguments still to come; ^; //) " +
				"or otherwise depend on the caller's module (:). Those arrive as Module:Argument.",
			Example: "?- meta_predicate(whose(0, -)), assertz(whose(M:_, M)), whose(true, Module).\nModule = user.",
			Run:     declareMeta,
		},
	})
}
