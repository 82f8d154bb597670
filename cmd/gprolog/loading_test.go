//go:build linux

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"gprolog/internal/testenv"
)

// BenchmarkLoading times whole processes that load a file and answer, beside
// SWI-Prolog. It runs bin/gprolog, which make bench builds first.
// Linux never reports a peak below that of this process, about 15 MB.
func BenchmarkLoading(b *testing.B) {
	systems := []string{testenv.Peer(b, filepath.Join(testenv.Root(b), "bin", "gprolog")), testenv.Peer(b, "swipl")}
	for _, program := range []struct {
		name, clause, main string
		clauses            int
	}{
		{"start", "p%d(X, Y) :- append(X, [a], Y), member(a, Y).", "p5([1], L), reverse(L, R), maplist(atomic, R)", 100},
		{"facts", "row(%d, n(7), [a, b]).", "row(123456, _, _)", 200_000},
		{"rules", "rule(k%d, X, Y) :- succ(X, Z), Y is Z + 1.", "rule(k123456, 1, _)", 200_000},
	} {
		var text strings.Builder
		for i := range program.clauses {
			fmt.Fprintf(&text, program.clause+"\n", i)
		}
		file := filepath.Join(b.TempDir(), "program.pl")
		if err := os.WriteFile(file, []byte(text.String()), 0o644); err != nil {
			b.Fatal(err)
		}
		for _, system := range systems {
			b.Run(program.name+"/"+filepath.Base(system), func(b *testing.B) {
				measureProcess(b, system, "-q", "-g", program.main, "-t", "halt", file)
			})
		}
	}
}

func measureProcess(b *testing.B, binary string, args ...string) {
	var cpu time.Duration
	var kilobytes int64
	for b.Loop() {
		command := exec.Command(binary, args...)
		if output, err := command.CombinedOutput(); err != nil {
			b.Fatalf("%v: %s", err, output)
		}
		cpu += command.ProcessState.UserTime() + command.ProcessState.SystemTime()
		kilobytes = max(kilobytes, command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
	}
	b.ReportMetric(cpu.Seconds()*1000/float64(b.N), "cpu-ms/op")
	b.ReportMetric(float64(kilobytes)/1024, "peak-MB")
}
