package load

// Goals that a file leaves for later. Each runs once, and reports its own failure.

import (
	"errors"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/system/report"
)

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

// Postpone keeps the goal in a call's first argument until the file is loaded.
func (l *Loader) Postpone(c *engine.Call) { l.initialization = append(l.initialization, postpone(c)) }

// PostponeAsMain keeps that goal for RunMain.
func PostponeAsMain(c *engine.Call) { loadedProgram.Of(c.Machine).main = postpone(c) }

// PostponeUntilHalt keeps that goal for RunHaltHooks.
func PostponeUntilHalt(c *engine.Call) {
	p := loadedProgram.Of(c.Machine)
	p.atHalt = append(p.atHalt, postpone(c))
}

// postponedGoal is a goal to run after loading, or at the end of the program.
type postponedGoal struct {
	module *engine.Module
	goal   *engine.Stored
	origin *report.Typed // the directive that asked for it, if one did
}

// postpone keeps the goal in a call's first argument.
func postpone(c *engine.Call) *postponedGoal {
	module, goal := c.GoalArg(0)
	g := &postponedGoal{module: module, goal: c.Store(goal)}
	c.Charge(g.goal.Size())
	if l := Current(c.Machine); l != nil {
		g.origin = l.keepClause()
	}
	return g
}

// run runs the goal once, and reports it if it fails or raises an exception.
func (g *postponedGoal) run(m *engine.Machine) (ok bool, err error) {
	err = m.Try(func() { ok = m.Once(g.module, m.Load(g.goal)) })
	if _, raised := errors.AsType[*engine.Exception](err); raised {
		reportException(m, err, g.origin)
	} else if err != nil {
		passOnStop(m, err, g.origin)
	} else if !ok && g.origin != nil {
		Report(m, Failure(g.origin, diagnostic.Error))
	}
	return ok, err
}

// Failure says that a directive, or a goal on the command line, has no answer.
func Failure(typed *report.Typed, severity diagnostic.Severity) *diagnostic.Diagnostic {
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
