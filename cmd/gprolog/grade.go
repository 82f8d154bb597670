package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"gprolog/internal/grade"
	"gprolog/internal/grade/class"
	"gprolog/internal/grade/gradebook"
	"gprolog/internal/harness"
	"gprolog/parser"
)

// workerFlag is how gprolog grade starts its own worker processes.
const workerFlag = "--worker"

// grading is one run of gprolog grade.
type grading struct {
	grade.Options
	formatName, feedbackPath, bookPath, column string

	*class.Class
	feedback *grade.Feedback
	book     *gradebook.Book
	bar      *progressBar
	// said holds the advice that has been given, and flagged the submissions to review.
	said    map[string]bool
	flagged []string
}

func runGrade(args []string) int {
	if slices.Equal(args, []string{workerFlag}) {
		return complain(grade.Work(os.Stdin, os.Stdout))
	}
	g := &grading{said: map[string]bool{}}
	timeout, memory := duration(harness.AssignmentTimeout), byteSize(0)
	flags := pflag.NewFlagSet("grade", pflag.ContinueOnError)
	flags.StringVar(&g.formatName, "format", "table", "write the results in `FORMAT`: "+grade.FormatNames)
	flags.StringVar(&g.feedbackPath, "feedback", "", "write each student's feedback into `PATH`: a folder, or a .zip for the platform")
	flags.BoolVar(&g.Hints, "hints", false, "let feedback show the edit that mends a suspect clause")
	flags.StringVar(&g.bookPath, "gradebook", "", "write a filled copy of `FILE`, a grading sheet from Moodle or Canvas")
	flags.StringVar(&g.column, "column", "", "fill the assignment with this `TITLE` or ID in Canvas's sheet")
	flags.StringVar(&g.Encoding, "encoding", "", "read files that are not UTF-8 in `ENCODING`, such as windows-1252")
	flags.Var(&timeout, "timeout", "allow each test, and loading, this `TIME`, such as 5 (seconds) or 500ms")
	flags.Var(&memory, "memory", "allow each submission this `SIZE`, such as 1g (default 256m)")
	flags.IntVarP(&g.Workers, "jobs", "j", runtime.GOMAXPROCS(0), "mark `N` submissions at once")
	flags.BoolVar(&g.ISO, "iso", false, "keep strictly to ISO 13211-1")
	if status, ok := parseSubcommand(flags, args, 2, "gprolog grade [flags] TESTS SUBMISSION..."); !ok {
		return status
	}
	g.Timeout, g.Memory = time.Duration(timeout), cmp.Or(int64(memory), harness.AssignmentMemory)
	g.Explain = g.feedbackPath != "" || g.formatName != "table" && g.formatName != "csv"
	err := g.checkFlags()
	if err == nil {
		err = g.readClass(flags.Arg(0), flags.Args()[1:])
	}
	if err == nil {
		err = g.markClass(flags.Arg(0))
	}
	if err != nil {
		return complain(err)
	}
	return 0
}

func (g *grading) checkFlags() error {
	_, isFormat := grade.FormatNamed(g.formatName, nil, nil)
	_, isEncoding := parser.Encoding(cmp.Or(g.Encoding, "utf8"))
	switch {
	case !isFormat:
		return fmt.Errorf("there is no format %q; use %s", g.formatName, grade.FormatNames)
	case !isEncoding:
		return fmt.Errorf("there is no encoding %q; use a name such as windows-1252, iso-8859-2 or shift_jis", g.Encoding)
	case g.Workers < 1:
		return errors.New("--jobs must be at least 1")
	case g.column != "" && g.bookPath == "":
		return errors.New("--column needs --gradebook")
	}
	return nil
}

func (g *grading) readClass(tests string, paths []string) (err error) {
	g.Class, err = class.Read(paths, tests)
	isMissing := errors.Is(err, fs.ErrNotExist) || err == nil && len(g.Submissions) == 0
	switch {
	case isMissing && g.formatName == "gradescope" && len(paths) == 1:
		g.Class = class.Missing(paths[0]) // Gradescope needs its results whatever happens
	case err != nil:
		return err
	case isMissing:
		return errors.New("there is no submission besides the tests")
	case len(g.Submissions) == 1 && g.Submissions[0].Problem != "" && g.formatName != "gradescope":
		return errors.New(g.Submissions[0].Problem) // it may have been the whole class
	}
	if g.bookPath == "" {
		return nil
	}
	if g.book, err = gradebook.Open(g.bookPath, g.column); err != nil {
		return err
	}
	return g.book.Match(g.Submissions)
}

func (g *grading) markClass(tests string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	g.bar = newProgressBar(len(g.Submissions))
	defer g.bar.erase()
	g.Command, g.Workers, g.Progress = []string{self, "grade", workerFlag}, min(g.Workers, len(g.Submissions)), g.bar.advance
	grader, err := grade.New(tests, g.Options)
	if err != nil {
		return err
	}
	defer grader.Close()
	if g.feedbackPath != "" {
		if g.feedback, err = grade.NewFeedback(g.feedbackPath, g.Submissions); err != nil {
			return err
		}
	}
	if err := g.writeMarks(grader); err != nil {
		return err
	}
	g.list("These files belong to no student, and were not marked:", g.Strays)
	if g.feedback != nil {
		g.list("These files were edited, or are not feedback. They are kept, and the new feedback has a number after its name:", g.feedback.Kept)
		err = g.feedback.Close()
	}
	if err == nil && g.book != nil {
		err = g.saveBook()
	}
	return err
}

func (g *grading) writeMarks(grader *grade.Grader) error {
	var labels []string
	for _, s := range g.Submissions {
		labels = append(labels, s.Label)
	}
	format, _ := grade.FormatNamed(g.formatName, labels, grader.TestNames())
	text := bytes.NewBufferString(format.Start)
	done := 0
	for mark, err := range grader.Marks(g.Submissions) {
		if err == nil {
			err = g.file(&g.Submissions[done], mark)
		}
		if err != nil {
			return err
		}
		if done > 0 {
			text.WriteString(format.Separator)
		}
		if err := errors.Join(format.Write(text, mark), g.bar.print(os.Stdout, text.String())); err != nil {
			return err
		}
		text.Reset()
		done++
		for _, advice := range mark.Advice {
			g.say(advice)
		}
	}
	return g.bar.print(os.Stdout, format.End)
}

// file passes a mark on to the gradebook and the feedback.
func (g *grading) file(s *class.Submission, mark *grade.Mark) error {
	if g.book != nil {
		g.book.Enter(s, mark.Share())
	}
	if mark.Review != nil {
		g.flagged = append(g.flagged, s.Label+": "+strings.Join(mark.Review, "; "))
	}
	if g.feedback == nil {
		return nil
	}
	return g.feedback.Write(s, mark)
}

func (g *grading) saveBook() error {
	name, err := g.book.Save()
	if err != nil {
		return err
	}
	unlisted, absent := g.book.Unmatched()
	g.list("These submissions are not in the gradebook:", unlisted)
	g.list("These students have no submission, and their grades are as they were:", absent)
	g.list("Review these marks before you upload them:", g.flagged)
	g.say(fmt.Sprintf("The marks, out of %v, are in %s.", g.book.Maximum, name))
	return nil
}

func (g *grading) list(title string, items []string) {
	for _, item := range items {
		title += "\n  " + grade.Printable(item, "")
	}
	if len(items) > 0 {
		g.say(title)
	}
}

// say tells the lecturer something, once.
func (g *grading) say(text string) {
	if !g.said[text] {
		g.said[text] = true
		_ = g.bar.print(os.Stderr, "gprolog: "+text+"\n") // the marks matter more
	}
}
