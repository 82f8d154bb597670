package grade

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"gprolog/internal/grade/class"
	"gprolog/internal/testenv"
)

// The test binary is its own worker. Given an argument after "worker", it stops
// reporting when it comes to the test of that name, as if a builtin never returned.
func TestMain(m *testing.M) {
	if len(os.Args) < 2 || os.Args[1] != "worker" {
		testenv.Main(m)
		return
	}
	var events io.Writer = os.Stdout
	if len(os.Args) > 2 {
		events = faultAt{os.Args[2], os.Args[3]}
	}
	fmt.Fprintln(os.Stderr, Work(os.Stdin, events))
}

// faultAt makes a worker hang, crash or swell where it would report that a test has passed.
type faultAt struct{ test, fault string }

func (f faultAt) Write(line []byte) (int, error) {
	var e event
	if json.Unmarshal(line, &e) != nil || e.Result == nil || e.Result.Name != f.test || !e.Result.Passed {
		return os.Stdout.Write(line)
	}
	if f.fault == "crash" {
		panic(f.fault)
	}
	for hoard := [][]byte{}; ; {
		if f.fault == "swell" {
			time.Sleep(time.Millisecond)
			hoard = append(hoard, make([]byte, 8<<20))
		}
		runtime.KeepAlive(hoard)
	}
}

// marksOf marks submissions, which are the example's unless their paths are absolute.
func marksOf(t *testing.T, timeout time.Duration, fault []string, names ...string) []*Mark {
	t.Helper()
	example := filepath.Join(testenv.Root(t), "examples", "class")
	var paths []string
	for _, name := range names {
		if !filepath.IsAbs(name) {
			name = filepath.Join(example, "submissions", name)
		}
		paths = append(paths, name)
	}
	return markWith(t, Options{Timeout: timeout, Command: fault}, filepath.Join(example, "tests.plt"), paths...)
}

// markWith takes the command of its options as further arguments of the worker.
func markWith(t *testing.T, options Options, tests string, paths ...string) (marks []*Mark) {
	t.Helper()
	self, selfErr := os.Executable()
	c, err := class.Read(paths, tests)
	if err = errors.Join(selfErr, err); err != nil {
		t.Fatal(err)
	}
	options.Memory, options.Workers, options.Command = 16<<20, 2, append([]string{self, "worker"}, options.Command...)
	grader, err := New(tests, options)
	if err != nil {
		t.Fatal(err)
	}
	defer grader.Close()
	for mark, err := range grader.Marks(c.Submissions) {
		if err != nil {
			t.Fatal(err)
		}
		marks = append(marks, mark)
	}
	return marks
}

func TestExampleClass(t *testing.T) {
	t.Parallel()
	var got []string
	for _, mark := range marksOf(t, time.Second, nil, "looping.pl", "right.pl", "wrong.pl", "empty.pl", "unparsable.pl", "cheating.pl", "folder") {
		got = append(got, fmt.Sprintf("%s %d/%d %v", filepath.Base(mark.Submission), mark.Passed, mark.Total, mark.Points))
	}
	const want = "looping.pl 2/6 3, right.pl 6/6 10, wrong.pl 2/6 3, empty.pl 0/6 0, unparsable.pl 5/6 9, cheating.pl 0/6 0, folder 6/6 10"
	if strings.Join(got, ", ") != want {
		t.Errorf("got  %s\nwant %s", strings.Join(got, ", "), want)
	}
}

func TestNamesThatAreNotUTF8(t *testing.T) {
	t.Parallel()
	folder := filepath.Join(t.TempDir(), "Jos\xe9")
	file := filepath.Join(folder, "r\xe9ponse.pl")
	if err := errors.Join(os.Mkdir(folder, 0o700), os.WriteFile(file, []byte("largest(_, _) :- fail."), 0o600)); err != nil {
		t.Skip("this disk takes no such name:", err)
	}
	for _, mark := range marksOf(t, time.Minute, nil, folder, file) {
		if mark.Passed != 1 {
			t.Errorf("%+v", mark)
		}
	}
}

func TestLosingAWorkerCostsOneTest(t *testing.T) {
	for fault, reason := range map[string]string{"hang": "time limit", "crash": "ended", "swell": "too much memory"} {
		t.Run(fault, func(t *testing.T) {
			t.Parallel()
			mark := marksOf(t, time.Second/4, []string{"reverse:three", fault}, "right.pl")[0]
			if mark.Passed != 5 || mark.Total != 6 || !strings.Contains(mark.Tests[2].Message, reason) {
				t.Errorf("%+v", mark)
			}
		})
	}
}
