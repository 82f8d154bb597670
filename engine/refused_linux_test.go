package engine_test

import (
	"os"
	"os/exec"
	"testing"

	"golang.org/x/sys/unix"

	"gprolog/engine"
	"gprolog/engine/compiler"
)

// The setting cannot be undone, so the test runs itself again to make it.
func TestLoopRunsWhereMachineCodeIsRefused(t *testing.T) {
	const mark = "GPROLOG_REFUSE_CODE"
	if os.Getenv(mark) == "" {
		if _, err := unix.PrctlRetInt(unix.PR_GET_MDWE, 0, 0, 0, 0); err != nil {
			t.Skip("this kernel cannot be asked to refuse new code")
		}
		again := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		again.Env = append(os.Environ(), mark+"=1")
		if output, err := again.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
		return
	}
	if err := unix.Prctl(unix.PR_SET_MDWE, unix.PR_MDWE_REFUSE_EXEC_GAIN, 0, 0, 0); err != nil {
		t.Fatal(err)
	}
	m, err := engine.New(engine.Config{Compiler: compiler.Compiler{}})
	if err != nil {
		t.Fatal(err)
	}
	defer m.Close()
	m.SetTranslating(engine.TranslateAlways)
	if !m.Once(m.User, m.Term("forall", engine.True, m.Compound(engine.FunctorNot, engine.False))) {
		t.Error("the goal failed")
	}
}
