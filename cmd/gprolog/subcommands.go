package main

// The tools that the first word of the command line can name.

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/pflag"
)

// subcommand is a tool that the first word of the command line can name.
type subcommand struct {
	summary string
	run     func(args []string) int
}

func subcommands() map[string]subcommand {
	return map[string]subcommand{
		"check": {"report the mistakes in files without running them", runCheck},
		"grade": {"mark each submission, in a sandbox, against a file of tests", runGrade},
		"lsp":   {"serve an editor, by the Language Server Protocol on standard input and output", runLSP},
		"test":  {"run the plunit tests and the transcripts in files", runTest},
	}
}

// parseSubcommand reads the flags of a subcommand that needs some files. If it
// is not to run, ok is false and status is the exit status.
func parseSubcommand(flags *pflag.FlagSet, args []string, files int, synopsis string) (status int, ok bool) {
	flags.SetOutput(io.Discard)
	flags.SortFlags = false
	err := flags.Parse(args)
	if errors.Is(err, pflag.ErrHelp) {
		fmt.Printf("Usage: %s\n\nUse it to %s.\n\nFlags:\n%s", synopsis, subcommands()[flags.Name()].summary, flags.FlagUsagesWrapped(100))
		return 0, false
	}
	if err == nil {
		err = flags.Parse(append([]string{"--"}, expandPatterns(flags.Args())...))
	}
	if err == nil && flags.NArg() < files {
		err = errors.New("a file is missing")
	}
	if err != nil {
		return complain(fmt.Errorf("%w\nUsage: %s", err, synopsis)), false
	}
	return 0, true
}
