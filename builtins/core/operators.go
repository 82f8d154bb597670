package core

import (
	"maps"
	"slices"
	"unicode"

	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/load"
	"gprolog/system/syntax"
	"gprolog/system/textform"
	"gprolog/term"
)

func currentOp(c *engine.Call) bool {
	m, priority, specifier := c.Machine, c.Arg(0), c.Arg(1)
	module, name := m.StripModule(load.SourceModule(m), c.Arg(2))
	if !priority.IsVar() && (!priority.IsSmallInt() || priority.SmallInt() < 0 || priority.SmallInt() > term.MaxPriority) {
		m.DomainError("operator_priority", priority)
	}
	if !specifier.IsVar() {
		syntax.Specifier(m, specifier)
	}
	table := syntax.Operators(m, module)
	var names []string
	if name.IsVar() {
		names = table.Names()
	} else {
		names = []string{m.MustAtom(name)}
	}
	var found []engine.Cell
	for _, name := range names {
		definitions := table.Lookup(name)
		for _, o := range []term.Operator{definitions.Prefix, definitions.Infix, definitions.Postfix} {
			if o.Defined() {
				found = append(found, m.Compound(syntax.FunctorOperator, m.Int(int64(o.Priority)), m.Atom(o.Specifier.String()), m.Atom(name)))
			}
		}
	}
	return argument.UnifyMatching(c, m.Compound(syntax.FunctorOperator, priority, specifier, name), found)
}

func currentCharConversion(c *engine.Call) bool {
	conversions := syntax.Of(c.Machine).Conversions
	// Of the characters that stand for themselves, only Latin-1 and those asked about are listed.
	candidates := slices.Collect(maps.Keys(conversions))
	for r := range rune(unicode.MaxLatin1 + 1) {
		candidates = append(candidates, r)
	}
	for i := range 2 {
		if !c.Arg(i).IsVar() {
			candidates = append(candidates, textform.MustChar(c.Machine, c.Arg(i)))
		}
	}
	slices.Sort(candidates)
	var pairs []engine.Cell
	for _, from := range slices.Compact(candidates) {
		to, converted := conversions[from]
		if !converted {
			to = from
		}
		pairs = append(pairs, c.Compound(engine.FunctorPair, c.Char(from), c.Char(to)))
	}
	return argument.UnifyEachPair(c, pairs)
}

var operatorsBuiltins = []engine.Builtin{
	{
		Head: "op(+Priority, +Specifier, +Names)", ISO: "8.14.3",
		Doc:     "Makes an atom, or each in a list, an operator. Priority is from 1 to 1200, or 0 to remove it; Specifier is xfx, xfy, yfx, fy, fx, xf or yf.",
		Example: "?- op(700, xfx, likes), X = likes(ann, prolog).\nX = (ann likes prolog).",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			syntax.DefineOperators(c.Machine, load.SourceModule(c.Machine), c.Arg(0), c.Arg(1), c.Arg(2))
			return true
		},
	},
	{
		Head: "current_op(?Priority, ?Specifier, ?Name)", ISO: "8.14.4",
		Doc:     "Name is an operator with that Priority and Specifier.",
		Example: "?- current_op(P, S, mod).\nP = 400,\nS = yfx.",
		Effect:  engine.Pure,
		Run:     currentOp,
	},
	{
		Head: "char_conversion(+From, +To)", ISO: "8.14.5",
		Doc:     "While the flag char_conversion is on, From outside quotes is read as To.",
		Example: "?- char_conversion(&, +), current_char_conversion(&, C).\nC = (+).",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			from, to := textform.MustChar(c.Machine, c.Arg(0)), textform.MustChar(c.Machine, c.Arg(1))
			conversions := syntax.Of(c.Machine).Conversions
			conversions[from] = to
			if from == to {
				delete(conversions, from)
			}
			return true
		},
	},
	{
		Head: "current_char_conversion(?From, ?To)", ISO: "8.14.6",
		Doc:     "From is read as To; see char_conversion/2.",
		Example: "?- current_char_conversion(a, C).\nC = a.",
		Effect:  engine.Pure,
		Run:     currentCharConversion,
	},
}
