package toplevel

// An answer is itself a query, which would succeed with the same bindings: an
// equation for each variable that is bound, and then the goals that still
// constrain the rest.

import (
	"io"
	"slices"
	"strconv"
	"strings"

	"gprolog/builtins/tabling"
	"gprolog/engine"
	"gprolog/system/flags"
	"gprolog/system/load"
	"gprolog/system/query"
	"gprolog/system/writer"
	"gprolog/term"
)

// Style says how the terms of an answer are written.
type Style uint8

const (
	// Usual follows the flag answer_write_options.
	Usual Style = iota
	// Unabridged is Usual without a limit on depth.
	Unabridged
	// Plain leaves nothing out, and no program can change it.
	Plain
)

// Answer is the text of an answer, without the mark that ends it.
type Answer struct {
	Text string
	// Program is the lines at the start of Text that say why the answer is undefined.
	Program string
	// Abridged reports whether a part of some term is shown as "...".
	Abridged bool
}

// AnswerOf lays out the answer that q has found, without the variables that are
// hidden. If it cannot, see q.Err.
func AnswerOf(q *query.Query, style Style, hidden map[string]bool) (answer Answer, ok bool) {
	m := q.Machine
	ok = q.Try(func() {
		mark := m.Mark()
		m.Poll()
		l := layout{m: m, module: q.Module, options: writeOptions(q, style)}
		l.options.Elided, l.options.Names = &answer.Abridged, map[engine.Cell]string{}
		l.guardsScreen = style == Usual && !flags.Of(m).IsSet("answer_write_options")
		l.isUndefined = tabling.IsUndefined(m)
		if l.isUndefined {
			answer.Program = residualProgram(m, q.Module)
		}
		names, values := bindings(q, style, hidden)
		answer.Text = answer.Program + l.text(names, values)
		m.Undo(mark)
	})
	return answer, ok
}

func residualProgram(m *engine.Machine, module *engine.Module) string {
	library := m.Resolve(m.System, engine.NewFunctor(m.Atom("call_delays"), 2)).Module
	text := m.NewVar()
	if !m.Once(library, m.Term("residual_text", module.Name, text)) {
		return ""
	}
	return m.MustAtom(m.Deref(text))
}

func writeOptions(q *query.Query, style Style) writer.Options {
	options := writer.Options{Module: q.Module}
	list, ok := flags.Of(q.Machine).Term("answer_write_options")
	// A mistake in the flag must not hide every answer, the one that mends it included.
	if style == Plain || !ok || q.Machine.Try(func() { options = writer.ParseOptions(q.Machine, list, options) }) != nil {
		options.Quoted, options.Spaced, options.NumberVars = true, true, true
	}
	if style == Unabridged {
		options.MaxDepth = 0
	}
	return options
}

// bindings returns the variables that an answer shows, and their values.
func bindings(q *query.Query, style Style, hidden map[string]bool) (names []string, values []engine.Cell) {
	showAll := style == Plain || flags.Of(q.Machine).ToplevelPrintAnon
	for i, v := range q.Typed.Clause.Variables {
		value := q.Machine.Deref(q.Variables[i])
		if !v.Anonymous() && !hidden[v.Name] && (showAll || !strings.HasPrefix(v.Name, "_")) {
			names, values = append(names, v.Name), append(values, value)
		}
	}
	return names, values
}

// group holds the variables of a query that have the same value.
type group struct {
	names []string
	value engine.Cell
}

func (g group) lastName() string { return g.names[len(g.names)-1] }

type layout struct {
	m       *engine.Machine
	module  *engine.Module
	options writer.Options
	taken   map[string]bool
	// guardsScreen is set unless the user has said how much to show.
	guardsScreen bool
	isUndefined  bool
}

// operandPriority is the highest that needs no brackets to the right of =.
const operandPriority = 699

func (l *layout) text(names []string, values []engine.Cell) string {
	values, goals := l.residualGoals(values)
	groups := l.groups(names, values)
	l.taken = make(map[string]bool, len(names))
	for _, name := range names {
		l.taken[name] = true
	}
	groups = append(groups, l.nameCycles(groups, goals)...)
	l.nameVariables(groups, goals)

	var lines []string
	for _, g := range groups {
		var equations []string
		for i := 1; i < len(g.names); i++ {
			equations = append(equations, g.names[i-1]+" = "+g.names[i])
		}
		if !g.value.IsVar() {
			equations = append(equations, g.lastName()+" = "+l.write(g.value, operandPriority))
		}
		if len(equations) > 0 {
			lines = append(lines, strings.Join(equations, ", "))
		}
	}
	for _, goal := range goals {
		lines = append(lines, l.write(goal, term.ArgumentPriority))
	}
	if l.isUndefined {
		lines = append(lines, "undefined")
	}
	if len(lines) == 0 {
		return "true"
	}
	return strings.Join(lines, ",\n")
}

func (l *layout) write(c engine.Cell, priority int) string {
	options := l.options
	options.Priority = priority
	if l.guardsScreen {
		var text screenful
		if writer.Write(l.m, &text, c, options) == nil {
			return text.String()
		}
		options.MaxDepth = shallowDepth
	}
	return writer.Text(l.m, c, options)
}

// A bushy term can be endlessly long within the default depth. One that takes
// more than longestTerm bytes is shown only to shallowDepth.
const (
	longestTerm  = 1 << 16
	shallowDepth = 10
)

// screenful takes text up to longestTerm.
type screenful struct{ strings.Builder }

func (s *screenful) Write(text []byte) (int, error) {
	if s.Len()+len(text) > longestTerm {
		return 0, io.ErrShortWrite
	}
	return s.Builder.Write(text)
}

// residualGoals returns a copy of values without attributes, and the goals that
// would put back the attributes, and any constraints that a library keeps apart.
func (l *layout) residualGoals(values []engine.Cell) (plain, goals []engine.Cell) {
	m := l.m
	all, residue := m.List(append(slices.Clip(values), l.storedGoals()...)...), engine.Nil
	if !m.Walk(all, func(c engine.Cell) bool { return !c.IsVar() || m.Attributes(c) == engine.Nil }) {
		m.Once(load.Library(m, "residuals").Module, m.Term("project", all))
		copied, described := m.NewVar(), m.NewVar()
		if m.Once(m.System, m.Term("copy_term", all, copied, described)) {
			all, residue = m.Deref(copied), m.Deref(described)
		}
	}
	plain = m.MustList(all)
	for _, goal := range slices.Concat(plain[len(values):], m.MustList(residue)) {
		goals = append(goals, l.unqualified(goal))
	}
	return plain[:len(values)], goals
}

// storedGoals returns the constraints that belong to no variable, as those of CHR.
func (l *layout) storedGoals() []engine.Cell {
	m := l.m
	goals := m.NewVar()
	if m.Predicate(m.System, load.FunctorAnswerGoals).ClauseCount() == 0 || !m.Once(m.System, m.Compound(load.FunctorAnswerGoals, goals)) {
		return nil
	}
	return m.MustList(m.Deref(goals))
}

// unqualified drops the module names that the user would not have to type.
func (l *layout) unqualified(qualified engine.Cell) engine.Cell {
	m := l.m
	home, goal := m.StripModule(l.module, qualified)
	f := m.FunctorOf(goal)
	if !goal.IsCallable() || home != l.module && m.Resolve(home, f) != m.Resolve(l.module, f) {
		return qualified
	}
	arguments := m.AppendArgs(nil, goal)
	for i, argument := range arguments {
		if m.FunctorOf(argument) == engine.FunctorQualified && m.ArgOf(argument, 0) == l.module.Name {
			arguments[i] = m.ArgOf(argument, 1)
		}
	}
	return m.Compound(f, arguments...)
}

// groups gathers the variables by value, in order of first appearance.
func (l *layout) groups(names []string, values []engine.Cell) []group {
	order := make([]int, len(values))
	for i := range order {
		order[i] = i
	}
	compare := func(i, j int) int { return l.m.Compare(values[i], values[j]) }
	slices.SortStableFunc(order, compare)
	groups := make([]group, len(values))
	first := -1
	for _, i := range order {
		if first < 0 || compare(first, i) != 0 {
			first = i
		}
		groups[first] = group{append(groups[first].names, names[i]), values[first]}
	}
	return slices.DeleteFunc(groups, func(g group) bool { return g.names == nil })
}

func roots(groups []group, goals []engine.Cell) []engine.Cell {
	var cells []engine.Cell
	for _, g := range groups {
		cells = append(cells, g.value)
	}
	return append(cells, goals...)
}

// nameCycles names each compound that contains itself, as in X = f(X). It
// returns new equations for those that are no variable's value.
func (l *layout) nameCycles(groups []group, goals []engine.Cell) (added []group) {
	named := make(map[engine.Cell]string, len(groups))
	for _, g := range groups {
		named[g.value] = g.lastName()
	}
	next := l.freshNames(func(n int) string { return "_S" + strconv.Itoa(n+1) })
	for _, entry := range writer.CycleEntries(l.m, roots(groups, goals)...) {
		name, ok := named[entry]
		if !ok {
			name = next()
			added = append(added, group{[]string{name}, entry})
		}
		l.options.Names[entry] = name
	}
	return added
}

// nameVariables gives each unbound variable its name in the query. Any other is
// _ if it is shown once, and otherwise _A, _B and so on.
func (l *layout) nameVariables(groups []group, goals []engine.Cell) {
	names := l.options.Names
	for _, g := range groups {
		if g.value.IsVar() {
			names[g.value] = g.lastName()
		}
	}
	shown := roots(groups, goals)
	fresh := slices.DeleteFunc(l.m.Variables(l.m.List(shown...)), func(v engine.Cell) bool { return names[v] != "" })
	if len(fresh) == 0 {
		return
	}
	// A value is written out even if it has a name, so the count starts inside it.
	var inside []engine.Cell
	for _, root := range shown {
		inside = l.m.AppendArgs(inside, root)
	}
	occurrences := writer.Occurrences(l.m, names, inside...)
	next := l.freshNames(func(n int) string { return "_" + writer.VariableName(n) })
	for _, v := range fresh {
		names[v] = "_"
		if occurrences[v] > 1 {
			names[v] = next()
		}
	}
}

// freshNames returns a supply of names that skips those in the query.
func (l *layout) freshNames(nth func(int) string) func() string {
	n := -1
	return func() string {
		for n++; l.taken[nth(n)]; {
			n++
		}
		return nth(n)
	}
}
