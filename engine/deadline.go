package engine

import (
	"errors"
	"time"
)

// cleanupGrace is how long cleanup goals may run after a deadline has passed.
const cleanupGrace = 250 * time.Millisecond

// Deadline stops a machine for good, which one interrupt does not: that starts the
// cleanup goals, and they may loop too. So after a moment it stops every goal.
type Deadline struct {
	m      *Machine
	reason func() error
	lifted bool
}

// NewDeadline returns a deadline that ends queries with the error that reason returns.
func (m *Machine) NewDeadline(reason func() error) *Deadline { return &Deadline{m: m, reason: reason} }

// Pass says that the time is up. Any goroutine may call it.
func (d *Deadline) Pass() {
	d.m.Interrupt(func(m *Machine) {
		if !d.lifted {
			time.AfterFunc(cleanupGrace, func() { m.Interrupt(d.insist) })
			m.Stop(d.reason())
		}
	})
}

func (d *Deadline) insist(m *Machine) {
	if !d.lifted {
		m.Interrupt(d.insist)
		m.Cancel(d.reason())
	}
}

// Lift lets the machine run again, whether or not the deadline has passed.
func (d *Deadline) Lift() { d.lifted, d.m.cancelled = true, nil }

// Cancel is Stop for a time limit or Ctrl-C. If the machine is already unwinding, it
// runs no more cleanup goals on the way out, since each could set up others.
func (m *Machine) Cancel(err error) {
	if m.IsUnwinding() {
		m.cancelled = err
	}
	m.Stop(err)
}

// IsUnwinding reports whether a cleanup goal is running because of an exception or a stop.
func (m *Machine) IsUnwinding() bool {
	for q := m.query; q != nil; q = q.outer {
		if q.unwinding {
			return true
		}
	}
	return false
}

func (m *Machine) isCancelledBy(err error) bool { return err != nil && errors.Is(err, m.cancelled) }
