// Package toplevel lays out the answers to a typed query. It knows no terminal:
// the REPL, the test harness and the playground all stand on it.
package toplevel

// The conversation about one query: an answer is shown, and if there may be
// another the user says whether to look for it.

import (
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"gprolog/engine"
	"gprolog/system/halting"
	"gprolog/system/load"
	"gprolog/system/query"
	"gprolog/system/stream"
	"gprolog/term"
)

// Choice is what the user wants after an answer that may not be the last.
type Choice uint8

// The choices. Again and InFull show the same answer once more.
const (
	Stop Choice = iota
	Next
	All
	Again
	InFull
)

const howToSeeAll = "% The answer is cut short at \"...\". To see whole answers, enter\n" +
	"% set_prolog_flag(answer_write_options, [quoted(true), spacing(next_argument)]).\n"

// Run runs the text of one query. Its answers go to user_output, and what goes
// wrong is reported. After an answer that may not be the last it calls ask, with
// the answer not yet flushed. The error is a *halting.Halt, or a failure to write.
func Run(m *engine.Machine, text string, ask func() Choice) error {
	typed, err := query.Read(m, m.User, text)
	if errors.Is(err, io.EOF) {
		return nil
	} else if err != nil {
		load.Report(m, load.Explain(m, err, nil))
		return nil
	}
	c := conversation{Query: query.Start(m, m.User, typed), streams: stream.Of(m), ask: ask}
	for c.step() {
	}
	c.Close()
	if halt, ok := errors.AsType[*halting.Halt](c.Err()); ok {
		return halt
	}
	if c.Err() != nil {
		c.startLine()
		load.Report(m, c.Diagnosis())
	}
	c.write("\n")
	return c.streams.Flush()
}

type conversation struct {
	*query.Query
	streams *stream.Table
	ask     func() Choice
	style   Style
	// wantsAll is set once the user has asked for every answer, and advised once
	// told how to see whole ones.
	wantsAll, advised bool
}

// step shows the next answer, and reports whether one more is wanted.
func (c *conversation) step() bool {
	if !c.Next() {
		if c.Err() == nil {
			c.startLine()
			c.write("false.\n")
		}
		return false
	}
	for {
		answer, ok := AnswerOf(c.Query, c.style, nil)
		if !ok {
			return false
		}
		c.startLine()
		c.write(answer.Text)
		choice := c.choose()
		if choice == InFull {
			c.style = Unabridged
		}
		if choice == Again || choice == InFull {
			continue
		}
		switch {
		case choice != Stop:
			c.write(";\n")
		case c.HasChoices():
			c.write(".\n")
		default:
			c.write(FullStopAfter(answer.Text) + "\n")
		}
		if answer.Abridged && !c.advised {
			c.advised = true
			_, _ = c.streams.UserError.WriteString(howToSeeAll) // Flush reports a failure
		}
		return choice != Stop
	}
}

func (c *conversation) choose() Choice {
	if !c.HasChoices() {
		return Stop
	}
	c.write(" ")
	if c.wantsAll {
		return Next
	}
	choice := c.ask()
	c.wantsAll = choice == All
	return choice
}

func (c *conversation) write(text string) {
	_, _ = c.streams.UserOutput.WriteString(text) // Flush reports a failure
}

func (c *conversation) startLine() {
	_ = c.streams.UserOutput.FreshLine() // Flush reports a failure
}

// FullStopAfter returns what ends a last answer. A space keeps the full stop from
// becoming part of a symbol.
func FullStopAfter(answer string) string {
	if last, _ := utf8.DecodeLastRuneInString(answer); term.IsSymbol(last) {
		return " ."
	}
	return "."
}

// Continuation is the prompt for each line of a query after its first.
const Continuation = "|    "

// WithoutContinuation removes that prompt from a line that was copied with it.
func WithoutContinuation(line string) string { return strings.TrimPrefix(line, Continuation) }
