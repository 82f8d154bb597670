package main

import (
	"cmp"
	"os"
	"runtime"
	"time"

	"github.com/spf13/pflag"

	"gprolog/engine"
	"gprolog/internal/harness"
)

func runTest(args []string) int {
	timeout, memory := duration(harness.DefaultTimeout), byteSize(0)
	options := harness.Options{Colour: wantsColour(os.Stdout)}
	flags := pflag.NewFlagSet("test", pflag.ContinueOnError)
	flags.Var(&timeout, "timeout", "allow each test this `TIME`, such as 2 (seconds) or 500ms")
	flags.Var(&memory, "memory", "allow each test this `SIZE`, such as 64m (default 1g)")
	flags.BoolVar(&options.ISO, "iso", false, "keep strictly to ISO 13211-1")
	flags.BoolVar(&options.Coverage, "coverage", false, "list the clauses that no test used")
	flags.BoolVar(&options.Hints, "hints", false, "show the edit that each suspect needs, and not only its place")
	flags.BoolVar(&options.JSON, "json", false, "print each diagnostic as a line of JSON, and the totals on standard error")
	update := flags.Bool("update", false, "first write the answers under each query that has none")
	if status, ok := parseSubcommand(flags, args, 1, "gprolog test [flags] FILE..."); !ok {
		return status
	}
	options.Timeout, options.Memory = time.Duration(timeout), int64(memory)
	if !flags.Changed("timeout") {
		options.Timeout = 0 // an assignment has a default of its own
	}
	summary := os.Stdout
	if options.JSON {
		summary = os.Stderr
	}
	if *update {
		if err := harness.Update(summary, flags.Args(), options); err != nil {
			return complain(err)
		}
	}
	jobs, err := harness.Plan(flags.Args())
	if err != nil {
		return complain(err)
	}
	passed, err := harness.RunAll(os.Stdout, summary, jobs, options, machinesAtOnce(options.Memory))
	switch {
	case err != nil:
		return complain(err)
	case !passed:
		return statusFailed
	}
	return 0
}

// machinesAtOnce returns one for each processor, or as many as the address space holds.
func machinesAtOnce(stackLimit int64) int {
	each := max(cmp.Or(stackLimit, engine.DefaultStackLimit), engine.DefaultStackLimit/4) // a small one takes more than its share
	return int(max(engine.GrantedLimit(each*int64(runtime.GOMAXPROCS(0)))/each, 1))
}
