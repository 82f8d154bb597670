package writer

import (
	"slices"
	"strings"

	"gprolog/engine"
	"gprolog/system/stream"
	"gprolog/system/syntax"
)

// ParseOptions changes options as a list for write_term/2 asks, or raises the
// errors of ISO 8.14.2.3. Outside ISO mode it ignores an option that it does not know.
func ParseOptions(m *engine.Machine, list engine.Cell, options Options) Options {
	var portrays, numberVarsGiven bool
	for _, option := range m.MustList(list) {
		if option.IsVar() {
			m.InstantiationError()
		}
		name, value, ok := syntax.SplitOption(m, option)
		if !ok || !options.set(m, name, value, list) {
			m.DomainError("write_option", option)
		}
		portrays = portrays || strings.HasPrefix(name, "portray") && value != engine.False
		numberVarsGiven = numberVarsGiven || name == "numbervars"
	}
	if portrays && !numberVarsGiven {
		options.NumberVars = true
	}
	return options
}

// AttributeStyles are the values of Options.Attributes.
var AttributeStyles = []string{"ignore", "dots", "write", "portray"}

func (o *Options) flag(name string) *bool {
	switch name {
	case "quoted":
		return &o.Quoted
	case "ignore_ops":
		return &o.IgnoreOps
	case "numbervars":
		return &o.NumberVars
	case "dotlists", "no_lists":
		return &o.DotLists
	case "fullstop":
		return &o.FullStop
	case "nl":
		return &o.NewLine
	case "character_escapes_unicode":
		return &o.UnicodeEscapes
	case "partial":
		return &o.Partial
	case "portray", "portrayed", "brace_terms", "cycles", "character_escapes":
		return new(bool)
	}
	return nil
}

// set reports whether the option is a valid one.
func (o *Options) set(m *engine.Machine, name string, value, list engine.Cell) bool {
	flag := o.flag(name)
	if flag != nil {
		on, ok := syntax.Boolean(m, value)
		*flag = on
		if !ok {
			return false
		}
	}
	switch name {
	case "ignore_ops":
		if m.ISO {
			o.DotLists, o.PlainBraces = o.IgnoreOps, o.IgnoreOps
		}
	case "portray", "portrayed":
		o.Portray = nil
		if *flag {
			o.Portray = UserPortray(m)
		}
	case "portray_goal":
		module, goal := m.StripModule(m.Caller(), value)
		m.MustCallable(goal)
		o.Portray = portrayBy(m, module, func(c engine.Cell) engine.Cell { return m.Term("call", goal, c, list) })
	case "brace_terms":
		o.PlainBraces = !*flag
	case "cycles":
		o.RefusesCycles = !*flag
	case "character_escapes":
		o.NoEscapes = !*flag
	case "back_quotes":
		o.BackQuotes = m.MustAtom(value) == "string"
	case "attributes":
		o.Attributes = m.MustAtom(value)
		return slices.Contains(AttributeStyles, o.Attributes)
	case "indent":
		o.Indent = min(max(m.MustInt(value), 0), deepestIndent)
	case "max_depth":
		o.MaxDepth = max(m.MustInt(value), 0)
	case "priority":
		o.Priority = max(syntax.Priority(m, value), 1)
	case "module":
		m.MustAtom(value)
		o.Module = m.Module(value)
	case "spacing":
		spacing := m.MustAtom(value)
		o.Spaced = spacing == "next_argument"
		return o.Spaced || spacing == "standard"
	case "variable_names":
		return o.nameVariables(m, value)
	default:
		return flag != nil || !m.ISO
	}
	return true
}

// nameVariables takes a list of Name=Variable. A variable's first name counts.
func (o *Options) nameVariables(m *engine.Machine, list engine.Cell) bool {
	if _, end := m.SkipList(list); end != engine.Nil && !end.IsVar() {
		return false
	}
	o.Names = map[engine.Cell]string{}
	for _, pair := range m.MustList(list) {
		if pair.IsVar() || m.FunctorOf(pair) == engine.FunctorEquals && m.ArgOf(pair, 0).IsVar() {
			m.InstantiationError()
		}
		if m.FunctorOf(pair) != engine.FunctorEquals || !m.ArgOf(pair, 0).IsAtom() {
			return false
		}
		if v := m.ArgOf(pair, 1); v.IsVar() && o.Names[v] == "" {
			o.Names[v] = m.AtomName(m.ArgOf(pair, 0))
		}
	}
	return true
}

var functorPortray = engine.StaticFunctor("portray", 1)

// UserPortray returns a Portray function that asks the user's portray/1, or nil
// if there is no such predicate.
func UserPortray(m *engine.Machine) func(engine.Cell) (string, bool) {
	if p := m.Visible(m.User, functorPortray); p == nil || p.ClauseCount() == 0 || m.ShieldedCaller() != nil {
		return nil
	}
	return portrayBy(m, m.User, func(c engine.Cell) engine.Cell { return m.Compound(functorPortray, c) })
}

// portrayBy returns a Portray function that collects what a goal writes. Its text lasts until the next call.
func portrayBy(m *engine.Machine, module *engine.Module, goalFor func(engine.Cell) engine.Cell) func(engine.Cell) (string, bool) {
	return func(c engine.Cell) (text string, portrayed bool) {
		text = stream.Of(m).BorrowOutput(func() {
			mark := m.Mark()
			portrayed = m.Once(module, goalFor(c))
			m.Undo(mark)
		})
		return text, portrayed
	}
}

// Canonical returns the options with which write_canonical/1 writes c.
func Canonical(m *engine.Machine, c engine.Cell) Options {
	options := Options{Quoted: true, IgnoreOps: true, PlainBraces: true, DotLists: m.ISO}
	if !m.ISO {
		options.Names = letterNames(m, c, nil)
	}
	return options
}
