package plunit

import (
	"errors"
	"fmt"

	"gprolog/diagnostic"
	"gprolog/engine"
)

// Verdict is what came of a test.
type Verdict uint8

// The verdicts. A test is Skipped when its condition fails, and Unfixed when it
// is marked fixme and does fail.
const (
	Failed Verdict = iota
	Passed
	Skipped
	Blocked
	Unfixed
)

// Outcome is a verdict with its reason: an error if the test failed, and perhaps
// a warning or a hint if it did not.
type Outcome struct {
	Verdict Verdict
	Problem *diagnostic.Diagnostic
}

// Runner runs tests. Its methods must be called inside a builtin or Machine.Try,
// since halt/0, Ctrl-C and the like pass through them.
type Runner struct {
	*engine.Machine
	// Explain turns an exception into a message.
	Explain func(error) *diagnostic.Diagnostic
	// WhyNot, if set, says why a goal that was run at a moment had no answer.
	WhyNot func(*engine.Module, engine.Cell, engine.Moment) string
	// Instance counts, from 0, the answer to the option forall that is being tried.
	Instance int
	// IsHurried says that only verdicts are wanted, so messages need not show terms.
	IsHurried bool
}

// trial is one run of a test, or of the start or the end of a unit.
type trial struct {
	*Runner
	options
	module  *engine.Module
	origin  *engine.Origin
	subject string // what messages call it
	body    engine.Cell
	start   engine.Moment // of the body
}

func (r *Runner) unitTrial(u *Unit) *trial {
	o, _ := parseOptions(r.Machine, r.Load(u.options)) // Declare has checked them
	return &trial{r, o, u.Module, u.Origin, "unit " + u.Name, engine.True, r.Now()}
}

// Begin readies a unit. If the verdict is Passed, run its tests and then End.
func (r *Runner) Begin(u *Unit) Outcome {
	mark := r.Mark()
	outcome := r.unitTrial(u).prepare()
	r.Undo(mark)
	return outcome
}

// End runs a unit's clean-up, and returns a warning if that goes wrong.
func (r *Runner) End(u *Unit) *diagnostic.Diagnostic {
	mark := r.Mark()
	warning := r.unitTrial(u).clean()
	r.Undo(mark)
	return warning
}

// Run runs a test, once for each answer to its option forall, if it has that.
func (r *Runner) Run(test *Test) []Outcome {
	r.Instance = 0
	if test.Fault != nil {
		return []Outcome{{Failed, test.Fault}}
	}
	mark := r.Mark()
	head, body := r.LoadClause(test.clause)
	o, _ := parseOptions(r.Machine, optionsOf(r.Machine, head))
	o.limits = o.or(r.unitTrial(test.unit).limits).or(settingsFor(r.Machine, test.unit.Module).limits)
	t := &trial{r, o, test.unit.Module, test.Origin, "test " + test.Name, body, r.Now()}
	// As the only clause of a predicate, the body keeps its place in messages.
	p := r.Predicate(t.module, engine.NewFunctor(r.Atom(t.subject), r.FunctorOf(head).Arity()))
	goal := r.Compound(p.Functor, r.AppendArgs(nil, head)...)
	r.AddClause(p, goal, body, test.Origin)
	defer r.Undefine(p)
	outcomes := t.runEach(goal)
	r.Undo(mark)
	return outcomes
}

func (t *trial) runEach(goal engine.Cell) (outcomes []Outcome) {
	if t.forall == 0 || t.blocked != 0 {
		return []Outcome{t.run(goal)}
	}
	variables, instances := t.List(t.Variables(t.forall)...), t.NewVar()
	if _, _, err := t.solve(t.Term("findall", variables, t.forall, instances)); err != nil {
		return []Outcome{t.raised("raised an error in its forall", err)}
	}
	subject := t.subject
	for instance := range t.Elements(t.Deref(instances)) {
		t.Instance = len(outcomes)
		mark := t.Mark()
		t.Unify(variables, instance)
		t.subject = subject + " for " + t.show(instance)
		outcomes = append(outcomes, t.run(goal))
		t.Undo(mark)
	}
	return outcomes
}

func (t *trial) run(goal engine.Cell) Outcome {
	outcome := t.prepare()
	if outcome.Verdict != Passed {
		return outcome
	}
	stopped := t.Try(func() { outcome = t.check(goal) })
	warning := t.clean()
	switch {
	case isException(stopped):
		outcome = t.raised("could not be checked", stopped)
	case stopped != nil:
		t.Propagate(stopped)
	case outcome.Problem == nil:
		outcome.Problem = warning
	}
	if t.fixme != 0 && outcome.Verdict == Failed {
		return Outcome{Unfixed, t.message(diagnostic.Hint, "is marked fixme: "+NameOf(t.Machine, t.fixme))}
	}
	return outcome
}

// prepare sees to the options blocked, condition and setup.
func (t *trial) prepare() Outcome {
	if t.blocked != 0 {
		return Outcome{Blocked, t.message(diagnostic.Hint, "is blocked: "+NameOf(t.Machine, t.blocked))}
	}
	if met, _, err := t.solve(t.condition); err != nil {
		return t.raised("raised an error in its condition", err)
	} else if !met {
		return Outcome{Verdict: Skipped}
	}
	if ready, _, err := t.solve(t.setup); err != nil {
		return t.raised("raised an error in its setup", err)
	} else if !ready {
		return t.failed("could not start, because its setup failed")
	}
	return Outcome{Verdict: Passed}
}

func (t *trial) clean() *diagnostic.Diagnostic {
	if done, _, _ := t.solve(t.cleanup); !done {
		return t.message(diagnostic.Warning, "has a cleanup that did not succeed")
	}
	return nil
}

// solve runs a goal, if there is one, and keeps its first answer. The error is an exception.
func (t *trial) solve(goal engine.Cell) (found, choices bool, err error) {
	if goal == 0 {
		return true, false, nil
	}
	q := t.NewQuery(t.module, goal)
	found, choices = q.Next(), q.HasChoices()
	q.Commit()
	if q.Err() != nil && !isException(q.Err()) {
		t.Propagate(q.Err())
	}
	return found && q.Err() == nil, choices, q.Err()
}

func isException(err error) bool {
	_, ok := errors.AsType[*engine.Exception](err)
	return ok
}

// check runs the body, and compares what it does with what it should do.
func (t *trial) check(goal engine.Cell) Outcome {
	if t.occursCheck != "" {
		defer t.SetOccursCheck(t.OccursCheck())
		t.Once(t.System, t.Term("set_prolog_flag", t.Atom("occurs_check"), t.Atom(t.occursCheck)))
	}
	t.start = t.Now()
	if t.all != 0 || t.set != 0 {
		return t.checkAnswers(goal)
	}
	found, choices, err := t.solve(t.timed(goal))
	switch {
	case t.throws != 0:
		return t.checkException(found, err)
	case err != nil:
		return t.raised("raised an error", err)
	case t.fails && found:
		return t.failed("succeeded, but should fail")
	case !t.fails && !found:
		return t.withoutAnswer(t.failed("failed"), goal)
	}
	for _, check := range t.checks {
		if holds, _, err := t.solve(check); err != nil {
			return t.raised("raised an error in checking "+t.show(check), err)
		} else if holds {
			continue
		}
		check = t.Deref(check)
		if isComparison(t.Machine, check) {
			actual, expected := t.ArgOf(check, 0), t.ArgOf(check, 1)
			return t.differs("gave a wrong answer", t.show(expected), t.show(actual), t.firstDifference("", expected, actual)...)
		}
		return t.failed("gave an answer for which " + t.show(check) + " is false")
	}
	if choices && !t.nondet {
		warning := t.message(diagnostic.Warning, "succeeded with a choice point")
		warning.Code, warning.Fix = "test-choice-point", "if more answers are intended, add the option nondet"
		return Outcome{Passed, warning}
	}
	return Outcome{Verdict: Passed}
}

// timed puts a goal under the option timeout, if there is one.
func (t *trial) timed(goal engine.Cell) engine.Cell {
	if t.timeout == 0 {
		return goal
	}
	return t.Term("call_with_time_limit", t.Float(t.timeout), goal)
}

func (t *trial) checkException(found bool, err error) Outcome {
	exception, ok := errors.AsType[*engine.Exception](err)
	if !ok {
		return t.differs("raised no error", t.show(t.throws), fmt.Sprint(found))
	}
	ball := t.Load(exception.Ball)
	if t.Once(t.System, t.Term("subsumes_term", t.throws, ball)) {
		return Outcome{Verdict: Passed}
	}
	return t.differs("raised a different error", t.show(t.throws), t.show(ball))
}

// checkAnswers sees to the options all and set.
func (t *trial) checkAnswers(goal engine.Cell) Outcome {
	comparison := max(t.all, t.set)
	actual, expected := t.NewVar(), t.ArgOf(comparison, 1)
	if _, _, err := t.solve(t.timed(t.Term("findall", t.ArgOf(comparison, 0), t.asFarAsNeeded(goal, expected), actual))); err != nil {
		return t.raised("raised an error", err)
	}
	if t.set != 0 {
		actual, expected = t.sorted(actual), t.sorted(expected)
	}
	got, wanted := t.MustList(t.Deref(actual)), t.MustList(t.Deref(expected))
	same := len(got) == len(wanted)
	for i := 0; same && i < len(got); i++ {
		same, _, _ = t.solve(t.Compound(t.FunctorOf(comparison), got[i], wanted[i]))
	}
	if same {
		return Outcome{Verdict: Passed}
	}
	outcome := t.differs("gave the wrong answers", t.show(expected), t.show(actual), t.answerNotes(t.FunctorOf(comparison), wanted, got)...)
	if len(got) == 0 {
		return t.withoutAnswer(outcome, goal)
	}
	return outcome
}

// asFarAsNeeded ends a hurried goal at the first answer too many, since there may be no end to them.
func (t *trial) asFarAsNeeded(goal, expected engine.Cell) engine.Cell {
	if !t.IsHurried || t.all == 0 {
		return goal
	}
	length, _ := t.SkipList(expected)
	return t.Qualify(t.System, t.Term("limit", engine.SmallInt(length+1), t.Qualify(t.module, goal)))
}

func (t *trial) sorted(list engine.Cell) engine.Cell {
	sorted := t.NewVar()
	t.Once(t.System, t.Term("sort", list, sorted))
	return sorted
}
