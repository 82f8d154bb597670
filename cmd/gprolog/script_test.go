package main

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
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

func TestScripts(t *testing.T) {
	runScripts(t, "testdata", "EXAMPLES="+filepath.Join(testenv.Root(t), "examples"))
}

func TestOriginals(t *testing.T) {
	runScripts(t, "testdata/originals", "ORIGINALS="+testenv.Shared(t, "originals"))
}

func runScripts(t *testing.T, folder string, variables ...string) {
	testscript.Run(t, testscript.Params{
		Dir:   folder,
		Cmds:  map[string]func(*testscript.TestScript, bool, []string){"status": expectStatus, "zip": zipFolder, "unzip": unzip},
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

// zipFolder is the command "zip ARCHIVE FOLDER".
func zipFolder(script *testscript.TestScript, _ bool, args []string) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	script.Check(errors.Join(archive.AddFS(os.DirFS(script.MkAbs(args[1]))), archive.Close()))
	script.Check(os.WriteFile(script.MkAbs(args[0]), packed.Bytes(), 0o666))
}

// unzip is the command "unzip ARCHIVE FOLDER".
func unzip(script *testscript.TestScript, _ bool, args []string) {
	archive, err := zip.OpenReader(script.MkAbs(args[0]))
	script.Check(err)
	script.Check(errors.Join(os.CopyFS(script.MkAbs(args[1]), archive), archive.Close()))
}
