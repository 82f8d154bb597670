package grade

import (
	"os/exec"
	"syscall"
	"testing"

	"gprolog/internal/testenv"
)

// BenchmarkGreedySubmission reports the most memory that a worker takes with the default flags.
func BenchmarkGreedySubmission(b *testing.B) {
	const gradescopeMB = 768
	folder, binary := b.TempDir(), testenv.Binary(b)
	files{
		"tests.plt": `:- begin_tests(t).
test(atom) :- atoms(a).
test(string) :- strings("a").
test(both) :- both(a, "a").
test(held) :- held(a).
:- end_tests(t).
`,
		"greedy.pl": `atoms(A) :- atom_concat(A, A, B), atoms(B).
strings(S) :- string_concat(S, S, T), strings(T).
both(A, S) :- atom_concat(A, A, B), string_concat(S, S, T), both(B, T).
held(A) :- length(L, 12000000), atoms(A), is_list(L).
`,
	}.write(b, folder)
	for b.Loop() {
		process := exec.Command(binary, "grade", "tests.plt", "greedy.pl")
		process.Dir = folder
		err := process.Run()
		peak := process.ProcessState.SysUsage().(*syscall.Rusage).Maxrss >> 10
		if err != nil || peak >= gradescopeMB {
			b.Fatalf("%d MB; %v", peak, err)
		}
		b.ReportMetric(float64(peak), "peak-MB")
	}
}
