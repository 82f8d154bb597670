package engine

// Each inference spends one unit of fuel, and when there is none the machine polls.
// That single test serves the collector, the memory limit, Ctrl-C, time and
// inference limits, and goals woken by a binding.

import (
	"runtime"

	"gprolog/engine/ops"
)

const (
	// fuelPerPoll calls must not be able to overrun slack; see ops.PollSoon.
	fuelPerPoll = 1024
)

func (m *Machine) requestPoll() { m.fuel |= ops.Attention }

// Inferences counts the work done so far: the calls, the goals that are compiled in
// line apart from = and the cut, the alternatives that are tried, and the returns that
// have only built a term since their call.
func (m *Machine) Inferences() int64 { return m.inferences - int64(int32(m.fuel)) }

type alarm struct {
	at   int64
	ring func(*Machine)
}

// SetAlarm arranges for ring to be called once, at the first call after
// Inferences reaches at. It replaces the previous alarm; nil sets none.
func (m *Machine) SetAlarm(at int64, ring func(*Machine)) {
	m.alarm = alarm{at, ring}
	m.requestPoll()
}

// Interrupt has handler called soon, on the machine's own goroutine, where it
// may Throw or Stop. If the machine is idle that is in its next query. This is
// the one method that other goroutines may call.
func (m *Machine) Interrupt(handler func(*Machine)) {
	m.interrupts.lock.Lock()
	defer m.interrupts.lock.Unlock()
	m.interrupts.handlers = append(m.interrupts.handlers, handler)
	m.interrupts.waiting.Store(true)
}

// Poll runs the handlers given to Interrupt. It is cheap, and a builtin that
// can run for long calls it as it goes.
func (m *Machine) Poll() {
	if runtime.GOARCH == "wasm" {
		// WebAssembly has no preemption: timers run only if we yield.
		m.polls++
		if m.polls%256 == 0 {
			runtime.Gosched()
		}
	}
	for m.interrupts.waiting.Load() {
		m.nextInterrupt()(m)
	}
}

func (m *Machine) nextInterrupt() func(*Machine) {
	i := &m.interrupts
	i.lock.Lock()
	defer i.lock.Unlock()
	handler := i.handlers[0]
	i.handlers = i.handlers[1:]
	i.waiting.Store(len(i.handlers) > 0)
	return handler
}

// refuel runs what is due that does not move terms, and starts a new count.
func (m *Machine) refuel() {
	now := m.Inferences()
	var ring func(*Machine)
	if m.alarm.ring != nil && now > m.alarm.at {
		ring, m.alarm.ring = m.alarm.ring, nil
	}
	m.fuel = fuelPerPoll
	if m.alarm.ring != nil {
		m.fuel = min(m.fuel, m.alarm.at-now)
	}
	m.inferences = now + m.fuel
	if m.CollectAlways || m.wakePending() {
		m.requestPoll()
	}
	m.commitAhead(0)
	if ring != nil {
		ring(m)
	}
	m.Poll()
}

// maintain is the poll at a point where the first live registers and the
// continuation hold everything in use, so that garbage can be collected.
func (m *Machine) maintain(live int) {
	m.live, m.call.functor = live, 0
	m.refuel()
	m.releaseAfterOverflow()
	if !m.wakePending() && (m.CollectAlways || m.isCollectionDue()) {
		m.collectInQuery()
	}
	if m.atoms.bytes > m.atoms.sweepAt {
		m.sweepAtoms()
	}
	m.reclaimCodeIfDue()
}

// pollInPlace is the poll at a point where garbage cannot be collected.
func (m *Machine) pollInPlace() {
	m.refuel()
	if m.stackTop()-m.stackBase > m.limit {
		m.overflow()
	}
	if m.isCollectionDue() || m.atoms.bytes > m.atoms.sweepAt {
		m.requestPoll()
	}
}
