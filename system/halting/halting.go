// Package halting holds the ways a query ends that no catch/3 can intercept:
// halt, abort and Ctrl-C.
package halting

import (
	"context"
	"errors"
	"strconv"

	"gprolog/engine"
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
func Interrupt(m *engine.Machine) { m.Cancel(&Interrupted{m.Backtrace()}) }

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
