package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"iter"
	"os"
	"runtime"
	"slices"
	"time"

	"github.com/spf13/pflag"

	"gprolog/internal/grade"
)

// workerFlag is how gprolog grade starts its own worker processes.
const workerFlag = "--worker"

func runGrade(args []string) int {
	if slices.Equal(args, []string{workerFlag}) {
		return complain(grade.Work(os.Stdin, os.Stdout))
	}
	var options grade.Options
	timeout, memory := duration(grade.DefaultTimeout), byteSize(0)
	flags := pflag.NewFlagSet("grade", pflag.ContinueOnError)
	format := flags.String("format", "table", "write the results in `FORMAT`: "+grade.FormatNames)
	feedback := flags.String("feedback", "", "write each submission's errors and failed tests to a file in `DIR`")
	flags.Var(&timeout, "timeout", "allow each test, and loading, this `TIME`, such as 5 (seconds) or 500ms")
	flags.Var(&memory, "memory", "allow each submission this `SIZE`, such as 1g (default 256m)")
	flags.IntVarP(&options.Workers, "jobs", "j", runtime.GOMAXPROCS(0), "mark `N` submissions at once")
	flags.BoolVar(&options.ISO, "iso", false, "keep strictly to ISO 13211-1")
	if status, ok := parseSubcommand(flags, args, 2, "gprolog grade [flags] TESTS SUBMISSION..."); !ok {
		return status
	}
	options.Timeout, options.Memory = time.Duration(timeout), cmp.Or(int64(memory), grade.DefaultMemory)
	if err := markClass(flags.Arg(0), flags.Args()[1:], *format, *feedback, options); err != nil {
		return complain(err)
	}
	return 0
}

// submissionsAmong checks that each path exists, and leaves out the tests, which a pattern such as *.pl takes in.
func submissionsAmong(paths []string, tests string) (submissions []string, err error) {
	testsInfo, err := os.Stat(tests)
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil {
			return nil, err
		} else if !os.SameFile(info, testsInfo) {
			submissions = append(submissions, path)
		}
	}
	if submissions == nil {
		return nil, errors.New("there is no submission besides the tests")
	}
	return submissions, nil
}

func markClass(tests string, paths []string, formatName, feedbackFolder string, options grade.Options) error {
	submissions, err := submissionsAmong(paths, tests)
	if err != nil {
		return err
	}
	format, ok := grade.FormatNamed(formatName, submissions)
	if !ok {
		return fmt.Errorf("there is no format %q; use %s", formatName, grade.FormatNames)
	}
	if options.Workers < 1 {
		return errors.New("--jobs must be at least 1")
	}
	self, err := os.Executable()
	if err != nil {
		return err
	}
	bar := newProgressBar(len(submissions))
	defer bar.erase()
	options.Command, options.Workers = []string{self, "grade", workerFlag}, min(options.Workers, len(submissions))
	options.Explain, options.Progress = feedbackFolder != "" || formatName != "table" && formatName != "csv", bar.advance
	grader, err := grade.New(tests, options)
	if err != nil {
		return err
	}
	defer grader.Close()
	var feedback *grade.Feedback
	if feedbackFolder != "" {
		if feedback, err = grade.NewFeedback(feedbackFolder, submissions); err != nil {
			return err
		}
	}
	return writeMarks(grader.Marks(submissions), format, feedback, bar)
}

func writeMarks(marks iter.Seq2[*grade.Mark, error], format grade.Format, feedback *grade.Feedback, bar *progressBar) error {
	text := bytes.NewBufferString(format.Start)
	advised := map[string]bool{}
	separator := ""
	for mark, err := range marks {
		if err == nil && feedback != nil {
			err = feedback.Write(mark)
		}
		if err != nil {
			return err
		}
		text.WriteString(separator)
		if err := errors.Join(format.Write(text, mark), bar.print(os.Stdout, text.String())); err != nil {
			return err
		}
		text.Reset()
		separator = format.Separator
		for _, advice := range mark.Advice {
			if !advised[advice] {
				advised[advice] = true
				_ = bar.print(os.Stderr, "gprolog: "+advice+"\n") // the marks matter more
			}
		}
	}
	return bar.print(os.Stdout, format.End)
}
