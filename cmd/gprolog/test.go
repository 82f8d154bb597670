package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strconv"
	"time"

	"github.com/spf13/pflag"

	"gprolog/internal/harness"
)

func init() {
	subcommands["test"] = subcommand{summary: "run the plunit tests and the transcripts in files", run: runTest}
}

func runTest(args []string) int {
	timeout, memory := duration(harness.DefaultTimeout), byteSize(0)
	options := harness.Options{Colour: wantsColour(os.Stdout)}
	flags := pflag.NewFlagSet("test", pflag.ContinueOnError)
	flags.Var(&timeout, "timeout", "allow each test this `TIME`, such as 2 (seconds) or 500ms")
	flags.Var(&memory, "memory", "allow each test this `SIZE`, such as 64m (default 1g)")
	flags.BoolVar(&options.ISO, "iso", false, "keep strictly to ISO 13211-1")
	if status, ok := parseSubcommand(flags, args, 1, "gprolog test [flags] FILE..."); !ok {
		return status
	}
	options.Timeout, options.Memory = time.Duration(timeout), int64(memory)
	jobs, err := harness.Plan(flags.Args())
	if err != nil {
		return complain(err)
	}
	passed, err := harness.RunAll(os.Stdout, jobs, options, runtime.GOMAXPROCS(0))
	switch {
	case err != nil:
		return complain(err)
	case !passed:
		return statusFailed
	}
	return 0
}

// parseSubcommand reads the flags of a subcommand that needs some files. If it
// is not to run, ok is false and status is the exit status.
func parseSubcommand(flags *pflag.FlagSet, args []string, files int, synopsis string) (status int, ok bool) {
	flags.SetOutput(io.Discard)
	flags.SortFlags = false
	err := flags.Parse(args)
	if errors.Is(err, pflag.ErrHelp) {
		fmt.Printf("Usage: %s\n\nFlags:\n%s", synopsis, flags.FlagUsagesWrapped(100))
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
