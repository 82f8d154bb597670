package report

import (
	"gprolog/engine"
	"gprolog/system/flags"
	"gprolog/system/stream"
)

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
