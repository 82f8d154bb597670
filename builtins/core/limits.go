package core

// Limits on time and on inferences. library/limits.pl has the parts that must
// follow a goal through backtracking.

import (
	"context"
	"errors"
	"math"
	"time"

	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/halting"
)

// cleanupTime is how long cleanup goals may run once a time limit has passed.
const cleanupTime = time.Second

func callWithTimeLimit(c *engine.Call) bool {
	exceeded := func(m *engine.Machine) { m.Throw(m.Atom("time_limit_exceeded")) }
	m, seconds := c.Machine, argument.NumberAsFloat(c.Machine, c.Arg(0))
	module, goal := c.GoalArg(1)
	if seconds <= 0 || math.IsNaN(seconds) {
		exceeded(m)
	}
	ctx, release := context.WithTimeout(context.Background(), argument.DurationOf(seconds))
	defer release()
	overdue := errors.New("cleanup goals outlived a time limit")
	running := true
	endCleanups := func(m *engine.Machine) {
		if running && m.IsUnwinding() {
			m.Cancel(overdue)
		}
	}
	defer halting.InterruptWhen(ctx, m, func(m *engine.Machine) {
		time.AfterFunc(cleanupTime, func() { m.Interrupt(endCleanups) })
		exceeded(m)
	})()
	q := m.NewQuery(module, goal)
	found := q.Next()
	q.Commit()
	running = false
	if errors.Is(q.Err(), overdue) {
		exceeded(m)
	} else if q.Err() != nil {
		m.Propagate(q.Err())
	}
	return found
}

// deadlines holds the count of inferences at which the innermost limit ends.
var deadlines = engine.NewExtension(func(*engine.Machine) *int64 { return new(int64(engine.MaxSmallInt)) })

// inferencesToRecover is enough for the handler of a limit to lift it. A goal
// that catches the exception itself is stopped again after so many.
const inferencesToRecover = 100

func setDeadline(m *engine.Machine, deadline int64) {
	*deadlines.Of(m) = deadline
	m.SetAlarm(deadline, func(m *engine.Machine) {
		setDeadline(m, m.Inferences()+inferencesToRecover)
		m.Throw(m.Atom("inference_limit_exceeded"))
	})
}

func limitInferences(c *engine.Call) bool {
	setDeadline(c.Machine, min(c.Inferences()+int64(argument.Natural(c, 0)), int64(c.IntArg(1))))
	return true
}

// programClause is clause/2 for the interpreter that limits depth, whatever the dialect.
func programClause(c *engine.Call) bool {
	module, head := c.GoalArg(0)
	p := c.Visible(module, c.FunctorOf(head))
	return p != nil && c.MatchClauses(p, head, c.Arg(1), func(*engine.Call, *engine.Clause) bool { return true })
}

// homeModule gives the module of the program's own clauses for a goal, if it has any.
func homeModule(c *engine.Call) bool {
	module, head := c.GoalArg(0)
	p := c.Visible(module, c.FunctorOf(head))
	return p != nil && p.Builtin == nil && !p.Module.Library && c.UnifyArg(1, p.Module.Name)
}

var limitsBuiltins = []engine.Builtin{
	{
		Head:    "call_with_time_limit(+Seconds, :Goal)",
		Doc:     "Runs Goal once, and throws time_limit_exceeded if that takes more than Seconds. Its cleanup goals then get one more second.",
		Example: "?- catch(call_with_time_limit(0.01, (repeat, fail)), E, true).\nE = time_limit_exceeded.",
		Meta:    "+, 0",
		Run:     callWithTimeLimit,
	},
	{Head: "$deadline(-Inferences)", Run: func(c *engine.Call) bool { return c.UnifyArg(0, c.Int(*deadlines.Of(c.Machine))) }},
	{Head: "$restore_deadline(+Inferences)", Run: func(c *engine.Call) bool { setDeadline(c.Machine, int64(c.IntArg(0))); return true }},
	{Head: "$limit_inferences(+Limit, +OuterDeadline)", Run: limitInferences},
	{Head: "$program_clause(+Head, ?Body)", Run: programClause},
	{Head: "$home_module(+Goal, -Module)", Run: homeModule},
}
