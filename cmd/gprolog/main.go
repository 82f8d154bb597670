// Command gprolog is a Prolog for people who teach and learn logic programming.
// docs/usage.md describes its command line.
package main

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"gprolog/builtins"
	"gprolog/builtins/tools"
	"gprolog/engine"
	"gprolog/internal/check"
	"gprolog/internal/repl"
	"gprolog/system/flags"
	"gprolog/system/halting"
	"gprolog/system/host"
	"gprolog/system/load"
	"gprolog/system/query"
	"gprolog/system/stream"
)

// The exit statuses, besides 0 and what halt/1 is given.
const (
	statusFailed = 1
	statusError  = 2
)

func main() { os.Exit(run(os.Args[1:])) }

func run(words []string) int {
	fitGoHeap()
	if len(words) > 0 {
		if command, ok := subcommands()[words[0]]; ok {
			return command.run(words[1:])
		}
	}
	o, err := parseOptions(words)
	switch {
	case err != nil:
		return complain(fmt.Errorf("%w\nSee gprolog --help", err))
	case o.help:
		fmt.Print(usage())
		return 0
	case o.version:
		fmt.Println("gprolog", flags.Version)
		return 0
	}
	collectRarely()
	return runProgram(o)
}

func complain(err error) int {
	fmt.Fprintln(os.Stderr, "gprolog:", err)
	return statusError
}

func wantsColour(out *os.File) bool {
	_, _, isTerminal := host.TerminalSize(out)
	return isTerminal && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

func runProgram(o *options) int {
	standard := host.Standard{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}
	world := host.OS(standard)
	if o.sandbox {
		var err error
		if world, err = sandbox(world, o.files, int64(o.stackLimit)); err != nil {
			return complain(err)
		}
	}
	m, err := builtins.New(builtins.Config{
		Host: world, StackLimit: int64(o.stackLimit), ISO: o.iso, Quiet: o.quiet, OnError: o.onError, Argv: o.argv,
		NoMachineCode: o.noMachineCode,
		Colour:        wantsColour(os.Stderr), StackCeiling: o.stackCeiling(), OnWarning: o.onWarning,
	})
	if err != nil {
		return complain(err)
	}
	if granted := m.StackLimit(); granted < int64(o.stackLimit) && !o.quiet {
		fmt.Fprintf(os.Stderr, "gprolog: the system grants a stack limit of only %d MB\n", granted>>20)
	}
	tools.UseChecker(m, check.Loaded)
	catchInterrupts(m)
	ending := catchEnding(m)
	defer ending.finish()
	if repl.Attach(ending.context, m) && o.wantsPrompt() && !o.quiet && len(o.goals) == 0 && !slices.ContainsFunc(o.files, isScript) {
		fmt.Fprintf(os.Stderr, "gprolog %s\n%s", flags.Version, repl.Banner)
	}
	status := session(m, o)
	ending.deadline.Lift()
	load.RunHaltHooks(m)
	if err := m.Close(); err != nil {
		return complain(err)
	}
	return status
}

// session loads the files, runs the goals and then the top level, and returns the exit status.
func session(m *engine.Machine, o *options) int {
	for _, file := range o.files {
		err := load.Consult(m, file)
		if _, unreadable := errors.AsType[*engine.Exception](err); unreadable {
			load.Report(m, load.Explain(m, err, nil))
			return statusFailed
		} else if err != nil && !survives(m, o, err) {
			return statusOf(m, false, err)
		}
	}
	for _, goal := range o.goals {
		if ok, err := query.RunGoal(m, "-g", goal); (!ok || err != nil) && !survives(m, o, err) {
			return statusOf(m, ok, err)
		}
	}
	if load.HasMain(m) && !o.loadOnly {
		ok, err := load.RunMain(m)
		return statusOf(m, ok, err)
	}
	if !o.wantsPrompt() {
		ok, err := query.RunGoal(m, "-t", o.toplevel)
		return statusOf(m, ok, err)
	}
	err := repl.Run(m)
	if _, halted := errors.AsType[*halting.Halt](err); err != nil && !halted {
		return complain(err)
	}
	return statusOf(m, true, err)
}

// survives reports Ctrl-C or abort/0 and returns true, if a user is at the
// terminal and waits for the prompt.
func survives(m *engine.Machine, o *options, err error) bool {
	_, interrupted := errors.AsType[*halting.Interrupted](err)
	if !interrupted && !errors.Is(err, halting.ErrAborted) {
		return false
	}
	load.Report(m, load.Explain(m, err, nil))
	return o.wantsPrompt() && stream.Of(m).Terminal != nil
}

// statusOf returns the exit status for the outcome of the last goal. It reports a
// fault in gprolog itself, which loading and running only pass on.
func statusOf(m *engine.Machine, ok bool, err error) int {
	if halt, halted := errors.AsType[*halting.Halt](err); halted {
		return halt.Status
	}
	if _, isOurs := errors.AsType[*engine.InternalError](err); isOurs {
		load.Report(m, load.Explain(m, err, nil))
	}
	switch {
	case err != nil:
		return statusError
	case !ok:
		return statusFailed
	}
	return load.ExitStatus(m)
}
