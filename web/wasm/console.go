//go:build js && wasm

package main

// A busy worker hears no messages, and a static host cannot be asked for the
// headers that shared memory needs. So a running machine pauses many times a
// second: it sends its output, and waits for the page to say "resume". A Stop
// arrives in that gap, and output can never outrun the page that shows it.

import (
	"io"
	"time"
	"unicode/utf8"

	"gprolog/engine"
	"gprolog/system/halting"
	"gprolog/system/host"
	"gprolog/system/stream"
)

const (
	betweenPauses = 40 * time.Millisecond
	// mostUnsent bytes of output bring the next pause forward.
	mostUnsent = 64 << 10
)

// console is a machine's keyboard and screen.
type console struct {
	m       *engine.Machine
	replies chan request
	resumed chan struct{}
	// isStopping is set from a Stop until the machine acts on it.
	isStopping bool
	unsent     []byte
	unsentKind string
}

// screen is a stream whose text becomes events of one kind.
type screen struct {
	*console
	kind string
}

func (s screen) Write(text []byte) (int, error) {
	if s.kind != s.unsentKind {
		s.sendOutput()
	}
	if len(s.unsent) < mostUnsent && len(s.unsent)+len(text) >= mostUnsent {
		s.m.Interrupt(s.pause)
	}
	s.unsent, s.unsentKind = append(s.unsent, text...), s.kind
	return len(text), nil
}

func (c *console) standard() host.Standard {
	return host.Standard{Out: screen{c, "output"}, Err: screen{c, "message"}}
}

func (c *console) attach(m *engine.Machine) {
	c.m = m
	stream.Of(m).Terminal = c
	c.pauseSoon(m)
}

// pauseSoon goes on for as long as m runs. An idle machine keeps its one
// pending interrupt for its next query, so the worker can sleep.
func (c *console) pauseSoon(m *engine.Machine) {
	time.AfterFunc(betweenPauses, func() {
		m.Interrupt(func(*engine.Machine) {
			defer c.pauseSoon(m)
			c.pause(m)
		})
	})
}

func (c *console) pause(m *engine.Machine) {
	c.sendOutput()
	post(event{Kind: "paused"})
	<-c.resumed
	if c.isStopping {
		c.isStopping = false
		halting.Interrupt(m)
	}
}

// deliver hands over a message that a query may be waiting for.
func (c *console) deliver(r request) {
	if r.Kind == "resume" {
		c.resumed <- struct{}{}
		return
	}
	c.isStopping = c.isStopping || r.Kind == "stop"
	select {
	case c.replies <- r:
	default: // the reply before it is still unread
	}
}

// reset forgets the messages that came too late for the last query.
func (c *console) reset() {
	c.isStopping = false
	if len(c.replies) > 0 {
		<-c.replies
	}
}

// send posts an event after all that was written before it.
func (c *console) send(e event) {
	if c.m != nil {
		_ = stream.Of(c.m).Flush() // a screen cannot fail
	}
	c.sendOutput()
	post(e)
}

func (c *console) sendOutput() {
	if len(c.unsent) > 0 {
		post(event{Kind: c.unsentKind, Text: string(c.unsent)})
		c.unsent = c.unsent[:0]
	}
}

// ReadLine has the page ask for a line.
func (c *console) ReadLine(prompt string) (string, error) {
	c.send(event{Kind: "read", Text: prompt})
	reply := stream.Await(c.m, c.replies)
	switch reply.Kind {
	case "stop":
		c.isStopping = false
		halting.Interrupt(c.m)
	case "end":
		return "", io.EOF
	}
	return reply.Text, nil
}

// ReadKey takes the first character of a line, since a phone sends no single keys.
func (c *console) ReadKey() (rune, error) {
	line, err := c.ReadLine("")
	key, _ := utf8.DecodeRuneInString(line + "\r")
	return key, err
}
