package plunit_test

import (
	"os/exec"
	"strings"
	"testing"

	"gprolog/builtins/plunit"
	"gprolog/internal/harness"
	"gprolog/internal/testenv"
)

const failing = "testdata/failing.plt"

func TestEveryTestFails(t *testing.T) {
	jobs, err := harness.Plan([]string{failing})
	if err != nil {
		t.Fatal(err)
	}
	report, err := jobs[0].Run(harness.Options{})
	if err != nil || report.LoadFailures > 0 || report.Counts != (plunit.Counts{plunit.Failed: 16}) {
		t.Errorf("%v, %s\n%s", err, report.Counts, report.Text)
	}
}

func TestSWIAgrees(t *testing.T) {
	// It exits with 1, since the tests fail.
	output, _ := exec.Command(testenv.Peer(t, "swipl"), "-g", "run_tests", "-t", "halt", failing).CombinedOutput()
	if !strings.Contains(string(output), "16 tests failed") {
		t.Errorf("%s", output)
	}
}
