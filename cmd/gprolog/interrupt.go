package main

import (
	"os"
	"os/signal"
	"sync/atomic"
	"time"

	"gprolog/engine"
	"gprolog/system/halting"
)

const (
	// If the machine has not heeded Ctrl-C in this time, another ends the process.
	interruptPatience = 5 * time.Second
	statusInterrupted = 130
)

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
				os.Exit(statusInterrupted)
			}
		}
	}()
}
