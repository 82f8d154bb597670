package core

// The flags that each module has for itself.

import (
	"cmp"
	"strconv"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/parser"
	"gprolog/system/argument"
	"gprolog/system/load"
	"gprolog/system/syntax"
	"gprolog/system/writer"
)

func moduleFlags(module *engine.Module) []systemFlag {
	return []systemFlag{
		quotesFlag("double_quotes", "string", func(m *engine.Machine) *parser.Quotes { return &syntax.QuotingIn(m, module).Double }),
		quotesFlag("back_quotes", "codes", func(m *engine.Machine) *parser.Quotes { return &syntax.QuotingIn(m, module).Back }),
		escapesFlag(module),
		unknownFlag(module),
	}
}

func quotesFlag(name, usual string, field func(*engine.Machine) *parser.Quotes) systemFlag {
	return systemFlag{
		name,
		func(m *engine.Machine) engine.Cell {
			for _, meaning := range []string{"codes", "chars", "atom", "string"} {
				if quotes, _ := parser.QuotesNamed(meaning); quotes == *field(m) {
					return m.Atom(meaning)
				}
			}
			if m.ISO {
				return m.Atom("codes")
			}
			return m.Atom(usual)
		},
		func(m *engine.Machine, value engine.Cell) bool {
			if !value.IsAtom() {
				return false
			}
			quotes, ok := parser.QuotesNamed(m.AtomName(value))
			if ok {
				*field(m) = quotes
			}
			return ok
		},
	}
}

func escapesFlag(module *engine.Module) systemFlag {
	return systemFlag{
		"character_escapes",
		func(m *engine.Machine) engine.Cell {
			return m.Atom(strconv.FormatBool(!syntax.QuotingIn(m, module).Verbatim))
		},
		func(m *engine.Machine, value engine.Cell) bool {
			if value != engine.True && value != engine.False {
				return false
			}
			syntax.QuotingIn(m, module).Verbatim = value == engine.False
			return true
		},
	}
}

// unknownActions holds the flag unknown of each module that has set it.
var unknownActions = engine.NewExtension(func(*engine.Machine) *map[*engine.Module]string {
	return &map[*engine.Module]string{}
})

// unknownAction returns error, fail or warning. A module inherits it, as it does predicates.
func unknownAction(m *engine.Machine, module *engine.Module) string {
	actions := *unknownActions.Of(m)
	for ; module != nil; module = module.Parent {
		if action, ok := actions[module]; ok {
			return action
		}
	}
	return cmp.Or(actions[m.User], "error")
}

func unknownFlag(module *engine.Module) systemFlag {
	return systemFlag{
		"unknown",
		func(m *engine.Machine) engine.Cell { return m.Atom(unknownAction(m, module)) },
		func(m *engine.Machine, value engine.Cell) bool {
			var action string
			if !argument.Choose(m, &action, value, "error", "fail", "warning") {
				return false
			}
			owner := module
			if module.Sealed && module.Parent == nil {
				owner = m.User // a file of tests sets it for the program that it marks
			}
			(*unknownActions.Of(m))[owner] = action
			m.Unknown = func(p *engine.Predicate) bool { return failsWhenUnknown(m, p) }
			return true
		},
	}
}

func failsWhenUnknown(m *engine.Machine, p *engine.Predicate) bool {
	action := unknownAction(m, p.Module)
	if action == "warning" {
		load.Report(m, &diagnostic.Diagnostic{
			Severity: diagnostic.Warning, Code: "unknown-predicate",
			Message: writer.Quoted(m, m.IndicatorTerm(p.Functor)) + " is not defined, so the call fails",
		})
	}
	return action != "error"
}
