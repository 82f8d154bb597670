package main

// What the subcommands share in reading their flags.

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"time"

	"github.com/spf13/pflag"
)

// parseSubcommand reads the flags of a subcommand that needs some files. If it
// is not to run, ok is false and status is the exit status.
func parseSubcommand(flags *pflag.FlagSet, args []string, files int, synopsis string) (status int, ok bool) {
	flags.SetOutput(io.Discard)
	flags.SortFlags = false
	err := flags.Parse(args)
	if errors.Is(err, pflag.ErrHelp) {
		fmt.Printf("Usage: %s\n\nUse it to %s.\n\nFlags:\n%s", synopsis, subcommands[flags.Name()].summary, flags.FlagUsagesWrapped(100))
		return 0, false
	}
	if err == nil && flags.NArg() < files {
		err = errors.New("a file is missing")
	}
	if err != nil {
		return complain(fmt.Errorf("%w\nUsage: %s", err, synopsis)), false
	}
	return 0, true
}

// duration is a flag's value in seconds, or with a unit.
type duration time.Duration

func (d *duration) Set(text string) error {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	value, err := time.ParseDuration(text)
	if err != nil || value <= 0 {
		return errors.New("write a time such as 2 (seconds) or 500ms")
	}
	*d = duration(value)
	return nil
}

func (d *duration) String() string { return time.Duration(*d).String() }
func (*duration) Type() string     { return "time" }
