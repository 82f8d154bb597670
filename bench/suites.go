//go:build unix

package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

type suite struct {
	name  string
	races func(scratch string) ([]race, error)
}

const stressFolder = "../shared/cases/stress"

var suites = []suite{
	{"core", folder("../shared/bench/core", os.ReadFile)},
	{"library", folder("../shared/bench/library", nil)},
	{"programs", folder("bench/programs", nil)},
	{"constraints", withoutSWI(folder("bench/constraints", withGNUSolver))},
	{"chr", folder("bench/chr", nil)},
	{"solvers", folder("bench/solvers", nil)},
	{"shared-solvers", folder("../shared/cases/solvers", nil)},
	{"classic", classic},
	{"start", start},
	{"stress", folder(stressFolder, nil)},
}

// folder races each program that has a main/0 and an expected output. If
// forGNU is set, it gives the text of a program for GNU Prolog.
func folder(path string, forGNU func(file string) ([]byte, error)) func(string) ([]race, error) {
	return func(scratch string) (races []race, err error) {
		files, err := filepath.Glob(filepath.Join(path, "*.pl"))
		for _, file := range files {
			stem := strings.TrimSuffix(file, ".pl")
			output, err := os.ReadFile(stem + ".out")
			if err != nil {
				return nil, err
			}
			r := newRace(filepath.Base(stem), "main", file)
			r.output = string(output)
			if forGNU != nil {
				if err := r.addGNUProgram(scratch, file, forGNU); err != nil {
					return nil, err
				}
			}
			races = append(races, r)
		}
		return races, err
	}
}

func (r *race) addGNUProgram(scratch, file string, forGNU func(file string) ([]byte, error)) error {
	text, err := forGNU(file)
	if err != nil {
		return err
	}
	source := filepath.Join(scratch, filepath.Base(file))
	if err := os.WriteFile(source, append(text, ":- initialization((main, halt)).\n"...), 0o600); err != nil {
		return err
	}
	return r.addGNU(scratch, []string{source})
}

// withoutSWI is for races that would take SWI-Prolog minutes.
func withoutSWI(list func(string) ([]race, error)) func(string) ([]race, error) {
	return func(scratch string) ([]race, error) {
		races, err := list(scratch)
		for _, r := range races {
			r.commands[1] = nil
		}
		return races, err
	}
}

// withGNUSolver replaces a model's import of library(clpfd).
func withGNUSolver(file string) ([]byte, error) {
	model, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	names, err := os.ReadFile(filepath.Join(filepath.Dir(file), "gnu", "clpfd.pl"))
	return bytes.Replace(model, []byte(":- use_module(library(clpfd)).\n"), names, 1), err
}

// The classic benchmarks are run where Debian's gprolog-doc puts them. Each
// takes the number of repeats from GNU Prolog's argument_value/2.
// Those that SWI-Prolog does not run, or that end at once, are left out.
const classicFolder = "/usr/share/doc/gprolog-doc/examples/ExamplesPl"

// Each takes SWI-Prolog about a second.
var classicRepeats = map[string]int{
	"boyer": 40, "browse": 40, "cal": 120, "crypt": 5000, "ham": 40, "meta_qsort": 3200, "nand": 800,
	"poly_10": 480, "qsort": 32000, "queensn": 12, "sendmore": 200, "zebra": 600,
}

func classic(scratch string) (races []race, err error) {
	if _, err := os.Stat(classicFolder); os.IsNotExist(err) {
		return nil, nil
	}
	for _, name := range slices.Sorted(maps.Keys(classicRepeats)) {
		file, hook := filepath.Join(classicFolder, name+".pl"), filepath.Join(scratch, name+"_hook.pl")
		text := fmt.Sprintf(":- set_prolog_flag(double_quotes, codes).\nargument_value(1, %d).\nnumber_atom(N, N).\n", classicRepeats[name])
		if err := os.WriteFile(hook, []byte(text), 0o600); err != nil {
			return nil, err
		}
		r := newRace(name, "halt(0)", hook, file)
		if err := r.addGNU(scratch, []string{file}, fmt.Sprint(classicRepeats[name])); err != nil {
			return nil, err
		}
		races = append(races, r)
	}
	return races, nil
}

// start races whole short runs, in which starting and loading take most of the time.
func start(scratch string) ([]race, error) {
	large := filepath.Join(scratch, "large.pl")
	file, err := os.Create(large)
	if err != nil {
		return nil, err
	}
	// A child's peak memory starts at ours, so the text is never held whole.
	clauses := bufio.NewWriter(file)
	for i := range 100_000 {
		fmt.Fprintf(clauses, "fact(%d, name%d, [a, b, f(%d)]).\n", i, i%1000, i%7)
	}
	for i := range 100_000 {
		fmt.Fprintf(clauses, "rule(%d, X, Y) :- fact(%d, X, L), member(Y, L).\n", i, i)
	}
	races := []race{
		newRace("nothing", "true"),
		newRace("100 lines with lists", "main", "bench/start/lists.pl"),
		newRace("CLP(FD) puzzle", "money(_)", "programs/money.pl"),
		newRace("ten CHR rules", "X within 1 to 5, X within 5 to 9, X == 5", "bench/start/intervals.pl"),
		newRace("200,000 clauses", "rule(77777, _, f(_)), findall(I, fact(I, name7, _), [_|_])", large),
	}
	const original = "../shared/originals/jump.pl"
	if _, err := os.Stat(original); err == nil {
		races = append(races, newRace("solve, original jump.pl", "solve", original))
	}
	return races, errors.Join(clauses.Flush(), file.Close())
}
