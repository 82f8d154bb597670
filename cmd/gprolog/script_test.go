package main

import (
	"errors"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"gprolog/internal/testenv"
)

func TestMain(m *testing.M) { testscript.Main(tests{m}, map[string]func(){"gprolog": main}) }

type tests struct{ *testing.M }

// Run does not return under wine, where testscript would then fail in os.RemoveAll.
func (t tests) Run() int {
	status := t.M.Run()
	if runtime.GOOS == "windows" && os.Getenv("WINEPREFIX") != "" {
		os.Exit(status)
	}
	return status
}

func TestScripts(t *testing.T) { runScripts(t, "testdata") }

func TestOriginals(t *testing.T) {
	runScripts(t, "testdata/originals", "ORIGINALS="+testenv.Shared(t, "originals"))
}

func runScripts(t *testing.T, folder string, variables ...string) {
	testscript.Run(t, testscript.Params{
		Dir:   folder,
		Cmds:  map[string]func(*testscript.TestScript, bool, []string){"status": expectStatus},
		Setup: func(env *testscript.Env) error { env.Vars = append(env.Vars, variables...); return nil },
	})
}

// expectStatus is the command "status N PROGRAM ARGS...": exec, with the exact exit status.
func expectStatus(script *testscript.TestScript, _ bool, args []string) {
	status, err := 0, script.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status, err = exit.ExitCode(), nil
	}
	script.Check(err)
	if strconv.Itoa(status) != args[0] {
		script.Fatalf("exit status %d, want %s", status, args[0])
	}
}
