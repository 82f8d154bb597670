//go:build js && wasm

package main

// A busy worker hears no messages, and a static host cannot be asked for the
// headers that shared memory needs. So a running machine pauses many times a
// second: it sends its output, and waits for the page to say "resume". A Stop
// arrives in that gap, and output can never outrun the page that shows it.

import (
	"io"
	"strings"
	"time"
	"unicode/utf8"

	"gprolog/engine"
	"gprolog/system/explain"
	"gprolog/system/halting"
	"gprolog/system/host"
	"gprolog/system/stream"
)

const (
	betweenPauses = 40 * time.Millisecond
	// mostUnsent bytes of output bring the next pause forward, and so do mostPosts events.
	mostUnsent = 64 << 10
	mostPosts  = 50
)

// console is a machine's keyboard and screen.
type console struct {
	m       *engine.Machine
	replies chan request
	resumed chan struct{}
	// isStopping is set from a Stop until the machine acts on it, and wasStopped until the next request.
	isStopping, wasStopped bool
	unsent                 []byte
	unsentKind             string
	posts                  int
}

// screen is a stream whose text becomes events of one kind.
type screen struct {
	*console
	kind string
}

func (s screen) Write(text []byte) (int, error) {
	// In a flood, text keeps its order and loses its colour.
	if len(s.unsent) == 0 || s.kind != s.unsentKind && s.posts < mostPosts {
		s.sendOutput()
		s.unsentKind = s.kind
	}
	if len(s.unsent) < mostUnsent && len(s.unsent)+len(text) >= mostUnsent {
		s.m.Interrupt(s.pause)
	}
	s.unsent = append(s.unsent, text...)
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
	c.posts = 0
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
	if r.Kind == "stop" {
		c.isStopping, c.wasStopped = true, true
	}
	select {
	case c.replies <- r:
	default: // the reply before it is still unread
	}
}

// reset forgets the messages that came too late for the last query.
func (c *console) reset() {
	c.isStopping, c.wasStopped = false, false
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
	c.post(e)
}

func (c *console) post(e event) {
	post(e)
	c.posts++
	if c.posts == mostPosts && c.m != nil {
		c.m.Interrupt(c.pause)
	}
}

func (c *console) sendOutput() {
	if len(c.unsent) > 0 {
		text := string(c.unsent)
		if c.unsentKind == "message" {
			text = forThePage(text)
		}
		c.post(event{Kind: c.unsentKind, Text: text})
		c.unsent = c.unsent[:0]
	}
}

// ReadLine has the page ask for a line.
func (c *console) ReadLine(prompt string) (string, error) {
	if strings.TrimSpace(stream.Of(c.m).UserInput.Pending()) != "" {
		return c.ask(prompt, "stop") // only a term goes on over lines
	}
	return c.ask(prompt, "line")
}

func (c *console) ask(prompt, wants string) (string, error) {
	c.sendMode()
	c.send(event{Kind: "read", Text: prompt, Wants: wants})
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
	line, err := c.ask("", "key")
	key, _ := utf8.DecodeRuneInString(line + "\r")
	return key, err
}

// sendMode says whether queries are being traced.
func (c *console) sendMode() {
	mode := ""
	if c.m != nil {
		mode = explain.TracerOf(c.m).Mode()
	}
	c.send(event{Kind: "mode", Text: mode})
}
