// Package repl is the prompt: it reads queries from standard input, which may be
// a terminal or a pipe, and has package toplevel answer them.
package repl

import (
	"errors"
	"io"
	"strings"

	"gprolog/engine"
	"gprolog/internal/toplevel"
	"gprolog/parser"
	"gprolog/system/explain"
	"gprolog/system/halting"
	"gprolog/system/load"
	"gprolog/system/stream"
	"gprolog/system/syntax"
)

const prompt = "?- "

// Banner is what greets a user at a terminal, after the version.
const Banner = "End a query with a full stop. After an answer, press ; for more or a for all.\n" +
	"Load a file with [name]. Ask for help(member). Leave with halt. or Ctrl-D.\n\n"

type session struct {
	m       *engine.Machine
	streams *stream.Table
	// terminal is nil when input is piped.
	terminal *terminal
	// ahead is what followed the last query on its line, at a terminal.
	ahead string
	// noted holds the changes on disk of which the user has been told.
	noted []load.Change
}

// Run answers queries until the input ends. The error is a *halting.Halt, or a
// failure to read or write.
func Run(m *engine.Machine) error {
	s := &session{m: m, streams: stream.Of(m)}
	ask := s.askPipe
	s.terminal, _ = s.streams.Terminal.(*terminal)
	if s.terminal != nil {
		ask = s.askTerminal
	}
	for {
		var query string
		var err error
		stopped := m.Try(func() { query, err = s.readQuery() })
		if _, interrupted := errors.AsType[*halting.Interrupted](stopped); interrupted && s.terminal != nil {
			if s.terminal.plain {
				s.terminal.show("\n")
			}
			continue
		}
		if _, halted := errors.AsType[*halting.Halt](stopped); halted {
			return stopped
		}
		switch {
		case stopped != nil:
			return load.Explain(m, stopped, nil)
		case errors.Is(err, io.EOF) || query == "end_of_file.":
			return nil
		case err != nil:
			return err
		}
		s.noteChanges(query)
		if err := toplevel.Run(m, query, ask); err != nil {
			return err
		}
	}
}

// readQuery reads lines up to a full stop. At the end of the input that may be missing.
func (s *session) readQuery() (string, error) {
	options := syntax.Options(s.m, s.m.User)
	var text strings.Builder
	for {
		line, err := s.readLine(text.Len() > 0)
		if errors.Is(err, io.EOF) && text.Len() > 0 && s.terminal == nil {
			return strings.TrimSpace(text.String()), nil
		} else if err != nil {
			return "", err
		}
		if text.Len() > 0 {
			line = toplevel.WithoutContinuation(line)
		} else if line = strings.TrimPrefix(line, "\ufeff"); parser.IsBlank(line) || isRequestForMore(line) {
			continue
		}
		text.WriteString(line)
		if strings.Contains(line, "*/") && parser.IsBlank(text.String()) {
			text.Reset()
		}
		if !strings.Contains(line, ".") {
			continue
		}
		if end, complete := parser.ClauseEnd(text.String(), options); complete {
			query := strings.TrimSpace(text.String()[:end])
			s.keep(query, text.String()[end:], options)
			return query, nil
		}
		if endsInOpenQuote(text.String(), options) {
			s.keep(text.String(), "", options)
			return strings.TrimSpace(text.String()), nil
		}
	}
}

// endsInOpenQuote reports whether a stray quote, as in 'it's', hides the full stop
// that ends text. Waiting for more would swallow the queries that follow.
func endsInOpenQuote(text string, options parser.Options) bool {
	if !strings.HasSuffix(strings.TrimSpace(text), ".") {
		return false
	}
	_, err := parser.ReadTerm("", text, options)
	fault, ok := errors.AsType[*parser.Error](err)
	return ok && fault.Code == "syntax-unclosed-quote"
}

// isRequestForMore reports whether a line holds nothing but ;. After a last
// answer it is harmless: the user could not know that there would be no prompt.
func isRequestForMore(line string) bool {
	return strings.HasPrefix(strings.TrimSpace(line), ";") && parser.IsBlank(strings.TrimLeft(line, "; \t."))
}

func (s *session) readLine(continued bool) (string, error) {
	if s.terminal == nil {
		return s.streams.UserInput.ReadLine()
	}
	if line := s.ahead; line != "" {
		s.ahead = ""
		return line, nil
	}
	shown := explain.TracerOf(s.m).Mode() + prompt
	if continued {
		shown = toplevel.Continuation
	}
	// What the last query left unread was meant for it.
	s.streams.UserInput.Discard()
	_ = s.streams.UserOutput.FreshLine() // Flush reports a failure
	if err := s.streams.Flush(); err != nil {
		return "", err
	}
	line, err := s.terminal.edit(shown, s.completions)
	s.streams.Echoed(shown + line)
	if errors.Is(err, errInterrupted) {
		halting.Interrupt(s.m)
	}
	return line + "\n", err
}

// keep puts a query in the history, and what followed it back in the input.
func (s *session) keep(query, rest string, options parser.Options) {
	if s.terminal != nil {
		s.terminal.remember(onOneLine(strings.TrimSpace(strings.TrimPrefix(query, "?-")), options))
	}
	switch {
	case parser.IsBlank(rest):
	case s.terminal != nil:
		s.ahead = rest
	default:
		s.streams.UserInput.Unread(rest)
	}
}

// onOneLine joins the lines of a query, without the comments that would swallow the next.
func onOneLine(query string, options parser.Options) string {
	ends := func(text string) bool {
		_, complete := parser.ClauseEnd(text+" .", options)
		return complete
	}
	joined := ""
	for line := range strings.Lines(query) {
		for i, r := range line {
			// A % starts a comment if a full stop counts before it and not after it.
			if r == '%' && ends(joined+line[:i]) && !ends(joined+line[:i+1]) {
				line = line[:i]
				break
			}
		}
		line = strings.TrimSpace(line)
		if line != "" {
			joined += line + " "
		}
	}
	return strings.TrimSpace(joined)
}

// askPipe takes the next line if it starts with ;, and otherwise leaves it as the next query.
func (s *session) askPipe() toplevel.Choice {
	choice, input := toplevel.Stop, s.streams.UserInput
	// Whatever ends the wait also ends the query.
	_ = s.m.Try(func() {
		// After read/1, the end of its line is still to come.
		partRead := input.Column > 0
		line, _ := input.ReadLine()
		if partRead && strings.TrimSpace(line) == "" {
			line, _ = input.ReadLine()
		}
		if strings.HasPrefix(strings.TrimSpace(line), ";") {
			choice = toplevel.Next
		} else {
			input.Unread(line)
		}
	})
	return choice
}

const keyHelp = `
  ; or space   the next answer      Enter or .   stop
  a            all the answers      w            this answer in full
`

func (s *session) askTerminal() toplevel.Choice {
	if rest, asks := strings.CutPrefix(strings.TrimSpace(s.ahead), ";"); asks {
		s.ahead = rest + "\n"
		return toplevel.Next
	} else if !parser.IsBlank(s.ahead) {
		return toplevel.Stop
	}
	// A failure to write shows again when the query ends.
	switch s.terminal.reply(func() { _ = s.streams.Flush() }) {
	case ';', ' ', '\t', 'n', 'r':
		return toplevel.Next
	case '\r', '\n', '.', 'c', 'q', controlC, controlD:
		return toplevel.Stop
	case 'a', '*':
		return toplevel.All
	case 'w':
		return toplevel.InFull
	case controlZ: // the job has been resumed
		return toplevel.Again
	}
	_, _ = s.streams.UserOutput.WriteString(keyHelp)
	return toplevel.Again
}
