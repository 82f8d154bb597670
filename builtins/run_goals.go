package builtins

// Goals that nobody typed at the prompt: those on the command line, and those
// that a file leaves for later. Each runs once, and reports its own failure.

import (
	"errors"
	"io"
	"slices"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/parser"
	"gprolog/system/explain"
	"gprolog/system/syntax"
)

// RunGoal reads a goal and runs it once, as the flag -g does. It reports a
// failure, a syntax error or an exception, and returns the last two.
func RunGoal(m *engine.Machine, name, text string) (ok bool, err error) {
	clause, err := parser.ReadTerm(name, text, syntax.Options(m, m.User))
	if errors.Is(err, io.EOF) {
		return true, nil
	}
	typed := &Typed{Source: diagnostic.NewSource(name, text), Clause: clause}
	if err == nil {
		err = m.Try(func() {
			goal := syntax.Build(m, clause)
			defer explain.NameQuery(m, goal)()
			ok = m.Once(m.User, ExpandQuery(m, goal.Cell))
		})
	}
	_, raised := errors.AsType[*engine.Exception](err)
	if _, unreadable := errors.AsType[*parser.Error](err); raised || unreadable {
		Report(m, Explain(m, err, typed))
	} else if err == nil && !ok {
		Report(m, failure(typed, diagnostic.Error))
	}
	return ok, err
}

// HasMain reports whether a file has said initialization(Goal, main).
func HasMain(m *engine.Machine) bool { return loadedProgram.Of(m).main != nil }

// RunMain runs that goal as RunGoal would.
func RunMain(m *engine.Machine) (ok bool, err error) {
	if stopped := m.Try(func() { ok, err = loadedProgram.Of(m).main.run(m) }); stopped != nil {
		return false, stopped
	}
	return ok, err
}

// RunHaltHooks runs the goals given to at_halt/1, each once.
func RunHaltHooks(m *engine.Machine) {
	p := loadedProgram.Of(m)
	hooks := p.atHalt
	p.atHalt = nil
	for _, hook := range hooks {
		// The process is ending already, so a hook that halts only ends itself.
		_ = m.Try(func() { _, _ = hook.run(m) })
	}
}

func initialization(c *engine.Call) bool {
	when := "after_load"
	if c.Arity() == 2 {
		when = c.AtomArg(1)
	}
	program := loadedProgram.Of(c.Machine)
	switch {
	case when == "main":
		program.main = postpone(c)
	case !slices.Contains([]string{"now", "after_load", "program"}, when):
		c.DomainError("initialization_type", c.Arg(1))
	case when == "now" || program.loading == nil:
		return c.Become(c.Context(), c.Term("once", c.Arg(0)))
	default:
		program.loading.initialization = append(program.loading.initialization, postpone(c))
	}
	return true
}

// postponedGoal is a goal to run after loading, or at the end of the program.
type postponedGoal struct {
	module *engine.Module
	goal   *engine.Stored
	origin *Typed // the directive that asked for it, if one did
}

// postpone keeps the goal in a call's first argument.
func postpone(c *engine.Call) *postponedGoal {
	module, goal := c.GoalArg(0)
	g := &postponedGoal{module: module, goal: c.Store(goal)}
	c.Charge(g.goal.Size())
	if l := loadedProgram.Of(c.Machine).loading; l != nil {
		g.origin = l.keepClause()
	}
	return g
}

// run runs the goal once, and reports it if it fails or raises an exception.
func (g *postponedGoal) run(m *engine.Machine) (ok bool, err error) {
	err = m.Try(func() { ok = m.Once(g.module, m.Load(g.goal)) })
	if _, raised := errors.AsType[*engine.Exception](err); raised {
		Report(m, Explain(m, err, g.origin))
	} else if err != nil {
		passOnStop(m, err, g.origin)
	} else if !ok && g.origin != nil {
		Report(m, failure(g.origin, diagnostic.Error))
	}
	return ok, err
}

// failure says that a directive, or a goal on the command line, has no answer.
func failure(typed *Typed, severity diagnostic.Severity) *diagnostic.Diagnostic {
	goal := &typed.Clause.Term
	if goal.IsDirective() {
		goal = &goal.Args[0]
	}
	if goal.Is("initialization", 1) || goal.Is("initialization", 2) {
		goal = &goal.Args[0]
	}
	return &diagnostic.Diagnostic{
		Severity: severity, Code: "goal-failed", Source: typed.Source, Span: goal.Span,
		Message: "the goal " + typed.Source.Excerpt(goal.Span) + " failed",
		Fix:     "to see why, ask whynot/1 about it",
	}
}

func init() {
	declare("Loading files", []engine.Builtin{
		{
			Head:    "initialization(:Goal)",
			Doc:     "Runs Goal once the file that holds this directive is loaded.",
			Example: "?- initialization(writeln(ready)).\nready\ntrue.",
			Run:     initialization,
		},
		{
			Head: "initialization(:Goal, +When)",
			Doc: "Runs Goal now or after_load. If When is main, the file is a script: gprolog runs Goal and ends, " +
				"and the words after the file's name are its arguments.",
			Example: "?- initialization(writeln(ready), now).\nready\ntrue.",
			Run:     initialization,
		},
	})
}
