// Package report words what the system tells its user. Most of it explains an
// exception that nothing caught: where it arose, why, and what to do about it.
package report

import (
	"fmt"
	"strings"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/parser"
	"gprolog/system/flags"
	"gprolog/system/stream"
	"gprolog/system/writer"
	"gprolog/term"
)

// Typed is a query or a directive as its author wrote it.
type Typed struct {
	Source *diagnostic.Source
	Clause parser.Clause
}

// Name returns Name/Arity as a program would write it. For a predicate that was
// generated from another, as CHR makes 'leq/2 #1' from leq/2, it names that other.
func Name(name engine.Indicator) string {
	if source, isGenerated := GeneratedFrom(name); isGenerated {
		return source
	}
	text := writer.QuoteAtom(name.Name)
	if text == name.Name && !term.IsWord(text) {
		text = "(" + text + ")"
	}
	return fmt.Sprintf("%s/%d", text, name.Arity)
}

// GeneratedFrom returns leq/2 for a name such as 'leq/2 #1'.
func GeneratedFrom(name engine.Indicator) (source string, isGenerated bool) {
	source, _, isMarked := strings.Cut(name.Name, " #")
	return source, isMarked && strings.Contains(source, "/")
}

// WriteMessage writes whole lines on user_error.
func WriteMessage(m *engine.Machine, text string) {
	streams := stream.Of(m)
	// If messages cannot be written, there is nowhere left to say so.
	if streams.UserOutput.IsTerminal() && streams.UserError.IsTerminal() {
		_ = streams.UserOutput.FreshLine()
	}
	_ = streams.UserError.FreshLine()
	_, _ = streams.UserError.WriteString(text)
}

// Inform prints a remark that is neither an error nor a warning, unless asked to be quiet.
func Inform(m *engine.Machine, text string) {
	if flags.Of(m).Verbose != "silent" {
		WriteMessage(m, "% "+text+"\n")
	}
}
