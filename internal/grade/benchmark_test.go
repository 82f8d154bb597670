package grade

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"gprolog/internal/ordered"
	"gprolog/internal/testenv"
)

const (
	classSize = 500
	testCount = 20
)

// A submission is this sort, with one of three comparisons of which one is wrong.
const sorting = `%% Submission %d.
insertion_sort([], []).
insertion_sort([First|Rest], Sorted) :-
    insertion_sort(Rest, SortedRest),
    insert(First, SortedRest, Sorted).

insert(Item, [], [Item]).
insert(Item, [First|Rest], Result) :-
    (   Item %s First
    ->  Result = [Item, First|Rest]
    ;   Result = [First|Inserted],
        insert(Item, Rest, Inserted)
    ).
`

func writeClass(b *testing.B) (tests string, submissions []string) {
	folder := b.TempDir()
	write := func(name, text string) string {
		path := filepath.Join(folder, name)
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			b.Fatal(err)
		}
		return path
	}
	text := ":- begin_tests(sorting).\n"
	for i := range testCount {
		text += fmt.Sprintf("test(size_%d, [nondet, Sorted == Expected]) :-\n"+
			"    findall(N, (between(1, %[1]d, I), N is I * 37 mod 101), List),\n"+
			"    msort(List, Expected),\n    insertion_sort(List, Sorted).\n", 3*i+2)
	}
	for i := range classSize {
		submissions = append(submissions, write(fmt.Sprintf("s%03d.pl", i), fmt.Sprintf(sorting, i, []string{"=<", "<", ">"}[i%3])))
	}
	return write("tests.plt", text+":- end_tests(sorting).\n"), submissions
}

const rightSubmissions = classSize - classSize/3

// BenchmarkClass marks a class with gprolog grade, and with one swipl process for
// each submission on as many cores.
func BenchmarkClass(b *testing.B) {
	tests, submissions := writeClass(b)
	b.Run("gprolog", func(b *testing.B) {
		binary := testenv.Binary(b)
		for b.Loop() {
			process := exec.Command(binary, append([]string{"grade", "--format", "csv", tests}, submissions...)...)
			marks, err := process.Output()
			if right := strings.Count(string(marks), fmt.Sprintf(".pl,%d,", testCount)); err != nil || right != rightSubmissions {
				b.Fatalf("%d are right; %v", right, err)
			}
			b.ReportMetric(cpuSeconds(process.ProcessState), "cpu-s/op")
		}
	})
	b.Run("swipl", func(b *testing.B) {
		swipl := testenv.Peer(b, "swipl")
		for b.Loop() {
			right, seconds := 0, 0.0
			for _, ended := range ordered.Map(submissions, runtime.GOMAXPROCS(0), func(_ int, submission string) *os.ProcessState {
				process := exec.Command(swipl, "-q", "-g", "run_tests", "-t", "halt", "-f", submission, "-s", tests)
				_ = process.Run() // its status is the mark
				return process.ProcessState
			}) {
				if seconds += cpuSeconds(ended); ended.Success() {
					right++
				}
			}
			if right != rightSubmissions {
				b.Fatalf("%d are right", right)
			}
			b.ReportMetric(seconds, "cpu-s/op")
		}
	})
}

func cpuSeconds(ended *os.ProcessState) float64 {
	return (ended.UserTime() + ended.SystemTime()).Seconds()
}
