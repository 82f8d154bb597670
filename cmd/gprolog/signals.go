package main

// Ctrl-C ends the running query. SIGHUP, SIGTERM and a closed pipe end the
// process, but as halt/1 does: cleanup goals and at_halt/1 run, and files are closed.

import (
	"context"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
	"time"

	"gprolog/engine"
	"gprolog/system/halting"
	"gprolog/system/stream"
)

const (
	// If the machine has not heeded Ctrl-C in this time, another ends the process.
	interruptPatience = 5 * time.Second
	// After SIGHUP or SIGTERM, the program has this long to end in good order.
	endingPatience = 2 * time.Second
)

// statusAfter returns the status that a shell reports for a process that a signal ended.
func statusAfter(s syscall.Signal) int { return 128 + int(s) }

// catchInterrupts makes Ctrl-C end the running query, and not the process.
func catchInterrupts(m *engine.Machine) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt)
	go func() {
		var waiting atomic.Bool
		var since time.Time
		for range signals {
			if waiting.CompareAndSwap(false, true) {
				since = time.Now()
				m.Interrupt(func(m *engine.Machine) {
					waiting.Store(false)
					halting.Interrupt(m)
				})
			} else if time.Since(since) > interruptPatience {
				os.Exit(statusAfter(syscall.SIGINT))
			}
		}
	}()
}

// ending is a demand from outside that the process end. Its context is done once
// that has come.
type ending struct {
	context  context.Context
	deadline *engine.Deadline
	cancel   context.CancelFunc
	signal   atomic.Int32
}

func catchEnding(m *engine.Machine) *ending {
	e := new(ending)
	e.context, e.cancel = context.WithCancel(context.Background())
	e.deadline = m.NewDeadline(func() error { return &halting.Halt{Status: statusAfter(e.cause())} })
	// Once SIGPIPE is caught, a write to a closed pipe is only an error.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	stream.Of(m).OnClosedPipe = func() { e.begin(syscall.SIGPIPE) }
	signals := make(chan os.Signal, 1)
	for _, s := range []os.Signal{syscall.SIGHUP, syscall.SIGTERM} {
		if !signal.Ignored(s) { // as under nohup
			signal.Notify(signals, s)
		}
	}
	go func() {
		e.begin((<-signals).(syscall.Signal))
		time.Sleep(endingPatience)
		e.finish()
	}()
	return e
}

func (e *ending) cause() syscall.Signal { return syscall.Signal(e.signal.Load()) }

func (e *ending) begin(s syscall.Signal) {
	if e.signal.CompareAndSwap(0, int32(s)) {
		e.deadline.Pass()
		e.cancel()
	}
}

// finish ends the process as the signal would have, if one has come.
func (e *ending) finish() {
	s := e.cause()
	if s == 0 {
		return
	}
	signal.Reset(s)
	// Go ignores a SIGPIPE that no write caused, and Windows cannot send a signal.
	if self, err := os.FindProcess(os.Getpid()); err == nil && s != syscall.SIGPIPE && self.Signal(s) == nil {
		time.Sleep(endingPatience) // it arrives on another thread
	}
	os.Exit(statusAfter(s))
}
