package builtins

// whynot/1 runs a goal again, and must know which builtins would leave a mark. A
// builtin has the effect of its topic unless it is named here, so a new one in a
// topic that has effects is safe from the start.

import (
	"slices"
	"strings"
	"sync"

	"gprolog/engine"
	"gprolog/system/explain"
)

var topicsWithEffects = []string{
	"Character input and output", "Edinburgh input and output", "Explaining", "Files", "Flags", "Formatted output",
	"Global variables", "Help", "Loading files", "Messages", "Modules", "Operators", "Reading terms",
	"Starting and stopping", "Streams", "The database", "The operating system", "The terminal", "The tracer",
	"Unit tests", "Writing terms",
}

const (
	// These only look, or make a change that backtracking undoes.
	withoutEffects = "clause current_predicate predicate_property instance nth_clause recorded dynamic " +
		"exists_file exists_directory access_file size_file time_file same_file directory_files getenv " +
		"nb_getval b_setval b_getval nb_current get_flag current_op current_char_conversion current_prolog_flag " +
		"is_stream current_input current_output stream_property seeing telling sformat with_output_to " +
		"current_module module_property context_module strip_module " +
		"message_to_string message_to_codes term_to_atom term_string atom_to_term read_term_from_atom"
	// These write to the current output, or to a stream that is their first argument.
	writing = "write writeln write_ln writeq print write_canonical write_term portray_clause listing format " +
		"put_char put_code nl tab put display"
	// These can be left out.
	onlyOutput = "put_byte flush_output flush ttyflush print_message print_message_lines sleep prompt1"
)

var effects = sync.OnceValue(func() map[*engine.Builtin]explain.Effect {
	effects := map[*engine.Builtin]explain.Effect{}
	for _, topic := range sections {
		for i := range topic.builtins {
			if slices.Contains(topicsWithEffects, topic.title) {
				effects[&topic.builtins[i]] = declaredEffect(&topic.builtins[i])
			}
		}
	}
	return effects
})

func declaredEffect(b *engine.Builtin) explain.Effect {
	name := b.Indicator()
	among := func(names string) bool { return slices.Contains(strings.Fields(names), name.Name) }
	switch {
	case among(onlyOutput), among(writing) && (strings.Contains(b.Head, "(+Stream") || strings.Contains(b.Head, "(+Output")):
		return explain.Writes
	case among(withoutEffects), among(writing):
		return explain.Pure
	case among("assert asserta assertz") && name.Arity == 1:
		return explain.Asserts
	}
	return explain.Lasting
}

func effectOf(c *engine.Call, b *engine.Builtin) explain.Effect {
	effect := effects()[b]
	if effect == explain.Pure || sourceModule(c.Machine).Library {
		return explain.Pure // a library that is being loaded must finish
	}
	if b.Indicator() == (engine.Indicator{Name: "format", Arity: 3}) && c.Arg(0).IsCompound() && !isStreamTerm(c.Machine, c.Arg(0)) {
		return explain.Pure // it makes a text
	}
	return effect
}
