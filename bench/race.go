//go:build unix

package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"
)

// race is one job for several Prologs.
type race struct {
	name string
	// commands are ours, SWI-Prolog's or nil, and GNU Prolog's if it takes part.
	commands [][]string
	// output, unless empty, is what ours must print.
	output string
}

type cost struct {
	seconds   float64 // user and system time of the whole process; NaN if a peer could not do the job
	megabytes int64
}

// Commands that end sooner than this are run more often, as they vary more.
const brief = 0.1

// run takes the commands in turn, so that a change in the machine's speed affects all alike.
func (r race) run(folder string) ([]cost, error) {
	costs := make([]cost, len(r.commands))
	for i := range costs {
		costs[i].seconds = math.Inf(1)
	}
	for round := 0; round < *runs || costs[1].seconds < brief && round < 15**runs; round++ {
		for i, command := range r.commands {
			if command == nil {
				costs[i].seconds = math.NaN()
				continue
			}
			c, output, err := measure(folder, command)
			if _, crashed := errors.AsType[*exec.ExitError](err); crashed && i > 0 {
				costs[i].seconds = math.NaN()
				continue
			}
			if err == nil && i == 0 && r.output != "" && output != r.output {
				err = errors.New("that is not the expected output")
			}
			if err != nil {
				return nil, fmt.Errorf("%s printed %.200q: %w", strings.Join(command, " "), output, err)
			}
			if c.seconds < costs[i].seconds {
				costs[i] = c
			}
		}
	}
	return costs, nil
}

func measure(folder string, words []string) (cost, string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	defer cancel()
	command := exec.CommandContext(ctx, words[0], words[1:]...)
	command.Dir, command.Env = folder, append(os.Environ(), "LANG=C.UTF-8", "GLOBALSZ=500000")
	output, err := command.Output()
	if err != nil {
		return cost{}, string(output), err
	}
	state := command.ProcessState
	peak := state.SysUsage().(*syscall.Rusage).Maxrss >> 10
	if runtime.GOOS == "darwin" { // it counts bytes, not kilobytes
		peak >>= 10
	}
	return cost{(state.UserTime() + state.SystemTime()).Seconds(), peak}, string(output), nil
}

// newRace has gprolog and SWI-Prolog load files and run a goal.
func newRace(name, goal string, files ...string) race {
	words := []string{"-q", "-g", goal, "-t", "halt"}
	for _, file := range files {
		words = append(words, absolute(file))
	}
	return race{name: name, commands: [][]string{
		append([]string{absolute("bin/gprolog")}, words...),
		append([]string{"swipl", "-O"}, words...),
	}}
}

// addGNU has GNU Prolog take part, with files compiled to native code.
func (r *race) addGNU(scratch string, files []string, arguments ...string) error {
	binary := filepath.Join(scratch, r.name)
	compile := exec.CommandContext(context.Background(), "gplc", append([]string{"--no-top-level", "-o", binary}, files...)...)
	if output, err := compile.CombinedOutput(); err != nil {
		return fmt.Errorf("gplc: %w\n%s", err, output)
	}
	r.commands = append(r.commands, append([]string{binary}, arguments...))
	return nil
}

func absolute(path string) string {
	full, err := filepath.Abs(path)
	if err != nil {
		return path
	}
	return full
}
