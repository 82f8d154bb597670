package core

// Running and translating grammar rules. Package dcg makes the goals.

import (
	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/dcg"
)

func phrase(c *engine.Call) bool {
	before, after := c.Arg(1), engine.Nil
	if c.Arity() == 3 {
		after = c.Arg(2)
	}
	module, body := grammarBodyArg(c)
	// Looking at one cell keeps a parser that calls phrase/3 at each token linear.
	for _, list := range [...]engine.Cell{before, after} {
		if c.ISO {
			c.MustPartialList(list)
		} else if !list.IsVar() && !list.IsCons() && list != engine.Nil {
			c.TypeError("list", list)
		}
	}
	return callGrammarBody(c, module, body, before, after)
}

func grammarBodyArg(c *engine.Call) (*engine.Module, engine.Cell) {
	module, body := c.StripModule(c.Context(), c.Arg(0))
	if body.IsVar() {
		c.InstantiationError()
	}
	return module, body
}

func callGrammarBody(c *engine.Call, module *engine.Module, body, before, after engine.Cell) bool {
	if dcg.IsNonterminal(c.Machine, body) {
		return c.Become(module, argument.WithArguments(c.Machine, body, before, after))
	}
	argument.MustBeAcyclic(c.Machine, body)
	return c.Become(module, dcg.TranslateBody(c.Machine, body, before, after))
}

var phraseBuiltins = []engine.Builtin{
	{
		Head:    "phrase(:Body, ?List)",
		Doc:     "The grammar body Body describes all of List.",
		Example: "?- phrase(([the], ([cat] ; [dog])), Words).\nWords = [the, cat] ;\nWords = [the, dog].",
		Meta:    "//, ?",
		Run:     phrase,
	},
	{
		Head:    "phrase(:Body, ?List, ?Rest)",
		Doc:     "The grammar body Body describes the start of List, and Rest is what follows.",
		Example: "?- phrase([the], [the, cat], Rest).\nRest = [cat].",
		Meta:    "//, ?, ?",
		Run:     phrase,
	},
	{
		Head:    "call_dcg(:Body, ?State0, ?State)",
		Doc:     "As phrase/3, but the states that Body threads need not be lists.",
		Example: "?- call_dcg((succ, succ), 1, N).\nN = 3.",
		Meta:    "//, ?, ?",
		Run: func(c *engine.Call) bool {
			module, body := grammarBodyArg(c)
			return callGrammarBody(c, module, body, c.Arg(1), c.Arg(2))
		},
	},
	{
		Head:    "dcg_translate_rule(+Rule, -Clause)",
		Doc:     "Clause is what the grammar rule Head --> Body stands for.",
		Example: "?- dcg_translate_rule((pet --> [cat]), pet(Words, [])).\nWords = [cat].",
		Run: func(c *engine.Call) bool {
			return c.FunctorOf(c.Arg(0)) == dcg.FunctorRule && c.UnifyArg(1, dcg.TranslateRule(c.Machine, c.Arg(0)))
		},
	},
}
