package loading

// The declarations that matter to the loader and to modules.

import (
	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/load"
)

// declaring returns a builtin that defines each predicate named, and notes a property of it.
func declaring(note func(*load.Declaration)) func(*engine.Call) bool {
	return func(c *engine.Call) bool {
		for module, item := range load.DeclaredItems(c) {
			p := c.Predicate(module, argument.MustIndicator(c.Machine, item))
			if load.IsHook(c.Machine, p) {
				c.SetDynamic(p)
			}
			c.Define(p)
			load.NoteDeclared(c.Machine, p)
			note(load.DeclarationOf(c.Machine, p))
		}
		return true
	}
}

func declareMeta(c *engine.Call) bool {
	for module, head := range load.DeclaredItems(c) {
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
		load.NoteDeclared(c.Machine, p)
		load.DeclarationOf(c.Machine, p).Meta = new(c.Export(head))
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

var declarationsBuiltins = []engine.Builtin{
	{
		Head:    "discontiguous(:Indicators)",
		Doc:     "Declares that the clauses of these predicates need not stand together in the file.",
		Example: "?- discontiguous(likes/2), likes(_, _).\nfalse.",
		Meta:    ":",
		Effect:  engine.Lasting,
		Run:     declaring(func(d *load.Declaration) { d.Discontiguous = true }),
	},
	{
		Head:    "multifile(:Indicators)",
		Doc:     "Declares that several files may give clauses for these predicates.",
		Example: "?- multifile(rule_of_thumb/1), rule_of_thumb(_).\nfalse.",
		Meta:    ":",
		Effect:  engine.Lasting,
		Run:     declaring(func(d *load.Declaration) { d.Multifile = true }),
	},
	{
		Head:    "public(:Indicators)",
		Doc:     "Accepted for compatibility. clause/2 can read any predicate of a program without it.",
		Example: "?- public(edge/2).\ntrue.",
		Meta:    ":",
		Effect:  engine.Lasting,
		Run:     func(*engine.Call) bool { return true },
	},
	{
		Head:    "volatile(:Indicators)",
		Doc:     "Accepted for compatibility. It concerns saved states, which gprolog does not have.",
		Example: "?- volatile(cache/2).\ntrue.",
		Meta:    ":",
		Effect:  engine.Lasting,
		Run:     func(*engine.Call) bool { return true },
	},
}

var metaPredicateBuiltins = []engine.Builtin{
	{
		Head: "meta_predicate(:Heads)",
		Doc: "Declares which arguments are goals (0 to 9, the number of arguments still to come; ^; //) " +
			"or otherwise depend on the caller's module (:). Those arrive as Module:Argument.",
		Example: "?- meta_predicate(whose(0, -)), assertz(whose(M:_, M)), whose(true, Module).\nModule = user.",
		Meta:    ":",
		Effect:  engine.Lasting,
		Run:     declareMeta,
	},
}
