package tools

// The disassembler, as a predicate.

import (
	"gprolog/engine"
	"gprolog/system/stream"
)

func listCode(c *engine.Call) bool {
	module, indicator := c.StripModule(c.Context(), c.Arg(0))
	if c.FunctorOf(indicator) != engine.FunctorSlash {
		c.TypeError("predicate_indicator", indicator)
	}
	name, arity := c.ArgOf(indicator, 0), c.MustInt(c.ArgOf(indicator, 1))
	c.MustAtom(name)
	var p *engine.Predicate
	if 0 <= arity && arity <= engine.MaxPredicateArity {
		p = c.Visible(module, engine.NewFunctor(name, arity))
	}
	if p == nil {
		return c.ExistenceError("procedure", indicator)
	}
	if p.Builtin != nil || p.Module != module {
		c.PermissionError("access", "private_procedure", indicator)
	}
	out := stream.CurrentOutput(c)
	if c.Arity() == 1 {
		return out.Wrote(out.WriteString(c.Disassemble(p)))
	}
	listing, err := c.DisassembleFor(c.AtomArg(1), p)
	if err != nil {
		c.DomainError("processor", c.Arg(1))
	}
	return out.Wrote(out.WriteString(listing))
}

var compiledCodeBuiltins = []engine.Builtin{{
	Head:    "vm_list(:Indicator)",
	Doc:     "Prints the instructions to which the predicate Name/Arity is compiled.",
	Example: "?- assertz(same(X, X)), vm_list(same/2).\nclause1:\n    unify              X1, X0\n    proceed\ntrue.",
	Meta:    ":",
	Run:     listCode,
}, {
	Head:    "vm_list(:Indicator, +Processor)",
	Doc:     "Also prints the usual path of the machine code for each instruction. Processor is amd64 or arm64. The browser has neither.",
	Example: "?- assertz(yes), with_output_to(string(_Code), vm_list(yes/0, arm64)), once(sub_string(_Code, _, _, _, \"br x16\")).\ntrue.",
	Meta:    ":, +",
	Run:     listCode,
}}
