package engine

import "time"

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
		m.overdue = true
		m.Interrupt(d.insist)
		m.Stop(d.reason())
	}
}

// Lift lets the machine run again, whether or not the deadline has passed.
func (d *Deadline) Lift() { d.lifted, d.m.overdue = true, false }
