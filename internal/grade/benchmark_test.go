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

// A submission is this sort, with one of three comparisons of which the last is wrong.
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

// writeClass writes a class as Moodle exports it, zipped and unpacked. Its students
// take turns among the first few comparisons.
func writeClass(b *testing.B, comparisons int) (folder string, submissions []string) {
	folder = b.TempDir()
	tests := ":- begin_tests(sorting).\n"
	for i := range testCount {
		tests += fmt.Sprintf("test(size_%d, [nondet, Sorted == Expected]) :-\n"+
			"    findall(N, (between(1, %[1]d, I), N is I * 37 mod 101), List),\n"+
			"    msort(List, Expected),\n    insertion_sort(List, Sorted).\n", 3*i+2)
	}
	export := files{}
	for i := range classSize {
		name := fmt.Sprintf("Student_%d_assignsubmission_file/a1.pl", i)
		export[name] = fmt.Sprintf(sorting, i, []string{"=<", "<", ">"}[i%comparisons])
		submissions = append(submissions, name)
	}
	export.write(b, folder)
	files{"class.zip": export.zipped(), "tests.plt": tests + ":- end_tests(sorting).\n"}.write(b, folder)
	return folder, submissions
}

func benchmarkGrade(b *testing.B, folder string, wantRight int, flags ...string) {
	binary := testenv.Binary(b)
	for b.Loop() {
		process := exec.Command(binary, append([]string{"grade", "--format", "csv", "tests.plt", "class.zip"}, flags...)...)
		process.Dir = folder
		marks, err := process.Output()
		if right := strings.Count(string(marks), fmt.Sprintf("_file,%d,", testCount)); err != nil || right != wantRight {
			b.Fatalf("%d are right; %v", right, err)
		}
		b.ReportMetric(cpuSeconds(process.ProcessState), "cpu-s/op")
	}
}

// BenchmarkClass marks correct submissions with gprolog grade, and with one swipl
// process for each on as many cores.
func BenchmarkClass(b *testing.B) {
	folder, submissions := writeClass(b, 2)
	b.Run("gprolog", func(b *testing.B) { benchmarkGrade(b, folder, classSize) })
	b.Run("swipl", func(b *testing.B) {
		swipl := testenv.Peer(b, "swipl")
		for b.Loop() {
			seconds := 0.0
			for submission, ended := range ordered.Map(submissions, runtime.GOMAXPROCS(0), func(_ int, submission string) *os.ProcessState {
				process := exec.Command(swipl, "-q", "-g", "run_tests", "-t", "halt", "-f", submission, "-s", "tests.plt")
				process.Dir = folder
				_ = process.Run() // its status is the mark
				return process.ProcessState
			}) {
				if !ended.Success() {
					b.Fatal(submission, " is not right")
				}
				seconds += cpuSeconds(ended)
			}
			b.ReportMetric(seconds, "cpu-s/op")
		}
	})
}

// BenchmarkFeedback marks a class of which a third is wrong, and finds their suspects.
func BenchmarkFeedback(b *testing.B) {
	folder, _ := writeClass(b, 3)
	benchmarkGrade(b, folder, classSize-classSize/3, "--feedback", "feedback")
	text, err := os.ReadFile(filepath.Join(folder, "feedback", "Student_2_assignsubmission_file.txt"))
	if err != nil || !strings.Contains(string(text), "[suspect]") {
		b.Fatalf("%v\n%s", err, text)
	}
}

func cpuSeconds(ended *os.ProcessState) float64 {
	return (ended.UserTime() + ended.SystemTime()).Seconds()
}
