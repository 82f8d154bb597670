package harness

// Everything that a suite runs has a time limit, and standard streams of its own.
// What counts is the time spent running or sleeping, so that a verdict does not
// depend on what else the computer is doing.

import (
	"fmt"
	"io"
	"strings"
	"time"

	"gprolog/engine"
	"gprolog/system/cputime"
	"gprolog/system/halting"
	"gprolog/system/stream"
)

// timeLimit is the error that ends a test which takes too long.
type timeLimit struct {
	limit time.Duration
	where *halting.Interrupted
}

func (t *timeLimit) Error() string { return fmt.Sprintf("it was still running after %v", t.limit) }
func (t *timeLimit) Unwrap() error { return t.where }

// limited calls run with the given standard input, and stops it whenever the time
// limit passes: again and again, since a cleanup goal may loop too.
func (s *Suite) limited(input io.Reader, run func()) error {
	out, messages := &channel{recorder: &s.output}, &channel{recorder: &s.output, isMessage: true}
	defer stream.Of(s.m).Replace(input, out, messages)()
	running := true
	waited := stream.WaitClock(s.m)
	spent := func() time.Duration { return cputime.Used() + waited() }
	var startTimer, stopTimer func()
	stop := func(m *engine.Machine) {
		if running {
			s.timeouts++
			startTimer()
			m.Cancel(&timeLimit{s.Timeout, &halting.Interrupted{Trace: m.Backtrace()}})
		}
	}
	startTimer = func() { stopTimer = cputime.After(s.Timeout, spent, func() { s.m.Interrupt(stop) }) }
	startTimer()
	err := s.m.Try(run)
	stopTimer()
	running = false
	return err
}

// IsCrowded reports whether what the program has asserted or otherwise kept takes
// most of the memory. After a test that failed so, the rest need a new machine.
func (s *Suite) IsCrowded() bool {
	usage := s.m.Usage()
	return usage.Charged+usage.Heap > usage.Limit/2
}

// takeOutput returns the lines printed since it was last called, without the blank ones.
func (s *Suite) takeOutput() (lines []printed) {
	streams := stream.Of(s.m)
	_ = streams.Flush() // a recorder never fails
	for _, run := range s.output.take() {
		for text := range strings.Lines(run.text) {
			text = strings.TrimRight(text, " \t\r\n")
			if text != "" {
				lines = append(lines, printed{text, run.isMessage})
				// The REPL would start a new line for its answer.
				streams.UserOutput.Column = 0
			}
		}
	}
	return lines
}
