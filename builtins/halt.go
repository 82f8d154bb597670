package builtins

// The ways a query ends that no catch/3 can intercept: halt, abort and Ctrl-C.

import (
	"context"
	"errors"
	"strconv"

	"gprolog/engine"
	"gprolog/system/flags"
)

// Halt is the error with which halt/0,1 ends a query.
type Halt struct{ Status int }

func (h *Halt) Error() string { return "halt(" + strconv.Itoa(h.Status) + ")" }

// ErrAborted is the error with which abort/0 ends a query.
var ErrAborted = errors.New("execution aborted")

// Interrupted is the error with which Interrupt ends a query.
type Interrupted struct {
	// Trace holds the goals that were running, innermost first.
	Trace []engine.Frame
}

func (*Interrupted) Error() string { return "interrupted" }

// Interrupt is what Ctrl-C gives to Machine.Interrupt.
func Interrupt(m *engine.Machine) { m.Stop(&Interrupted{m.Backtrace()}) }

// InterruptWhen gives handler to Machine.Interrupt once ctx is done. Call cancel
// when the work is over, so that a late interrupt does not end the next query.
func InterruptWhen(ctx context.Context, m *engine.Machine, handler func(*engine.Machine)) (cancel func()) {
	over := false
	stop := context.AfterFunc(ctx, func() {
		m.Interrupt(func(m *engine.Machine) {
			if !over {
				handler(m)
			}
		})
	})
	return func() {
		stop()
		over = true
	}
}

// ExitStatus returns the status for a program that ends without naming one.
func ExitStatus(m *engine.Machine) int {
	settings := flags.Of(m)
	if settings.OnError != "print" && ErrorCount(m) > 0 {
		return 1
	}
	for _, file := range loadedProgram.Of(m).files {
		if settings.OnWarning != "print" && file.warnings > 0 {
			return 1
		}
	}
	return 0
}

func init() {
	declare("Starting and stopping", []engine.Builtin{
		{
			Head:    "halt",
			Doc:     "Ends the program, with exit status 0, or 1 if a loaded file has errors.",
			Example: "?- ( 1 > 2 -> halt ; true ).\ntrue.",
			ISO:     "8.17.3",
			Run:     func(c *engine.Call) bool { return c.Stop(&Halt{ExitStatus(c.Machine)}) },
		},
		{
			Head:    "halt(+Status)",
			Doc:     "Ends the program with the exit status given.",
			Example: "?- ( 1 > 2 -> halt(3) ; true ).\ntrue.",
			ISO:     "8.17.4",
			Run:     func(c *engine.Call) bool { return c.Stop(&Halt{c.IntArg(0)}) },
		},
		{
			Head:    "at_halt(:Goal)",
			Doc:     "Runs Goal when the program ends.",
			Example: "?- at_halt(flush_output).\ntrue.",
			Run: func(c *engine.Call) bool {
				p := loadedProgram.Of(c.Machine)
				p.atHalt = append(p.atHalt, postpone(c))
				return true
			},
		},
		{
			Head:    "abort",
			Doc:     "Abandons the query and returns to the prompt.",
			Example: "?- ( 1 > 2 -> abort ; true ).\ntrue.",
			Run:     func(c *engine.Call) bool { return c.Stop(ErrAborted) },
		},
		{
			Head:    "version",
			Doc:     "Prints the name and version of this Prolog as an informational message.",
			Example: "?- version.\ntrue.",
			Run:     func(c *engine.Call) bool { inform(c.Machine, "gprolog "+flags.Version); return true },
		},
		{
			Head:    "main",
			Doc:     "Calls the program's main/1 with the list of command-line arguments.",
			Example: "?- assertz((main(Arguments) :- is_list(Arguments))), main.\ntrue.",
			Run:     callMain,
		},
	})
}

var functorMain = engine.StaticFunctor("main", 1)

func callMain(c *engine.Call) bool {
	if c.Visible(c.Context(), functorMain) == nil {
		c.ExistenceError("procedure", c.IndicatorTerm(engine.NewFunctor(functorMain.Name(), 0)))
	}
	arguments := c.NewVar()
	argv := c.Term("current_prolog_flag", c.Atom("argv"), arguments)
	return c.Become(c.Context(), c.Compound(engine.FunctorAnd, argv, c.Compound(functorMain, arguments)))
}
