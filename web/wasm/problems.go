//go:build js && wasm

package main

// Messages are written for a terminal. A page has no files, flags or make/0.

import (
	"slices"
	"strings"

	"gprolog/diagnostic"
)

// mostProblems are shown for one request.
const mostProblems = 50

var forThePage = strings.NewReplacer(
	"put it in a file and load that with [file]., or type [user]. first", "write it in the program",
	"mend them and run make.", "mend them",
	"to load the files that have changed, type make.", "each query sees the program as it now stands",
	"to load a file, type [file]. or consult(file).", "each query sees the program as it now stands",
	"to leave, type halt. or Ctrl-D", "there is nothing to leave here",
	"to clear the screen, type tty_clear. or Ctrl-L", "old queries leave the page by themselves",
	"this Prolog is confined, and may not do that", "a page has no files, and runs no commands",
	"whynot/1 says why", "Why not says why",
	"why/1 shows its proof", "Proof shows how",
	", or raise the limit with --stack-limit", "",
	", or raise --stack-limit", "",
	": use --stack-limit to raise it", "",
	"raise --stack-limit from", "run it outside the browser, where memory is not limited to",
).Replace

func reworded(d diagnostic.Diagnostic) *diagnostic.Diagnostic {
	d.Fix, d.Notes = forThePage(d.Fix), slices.Clone(d.Notes)
	for i := range d.Notes {
		d.Notes[i].Message = forThePage(d.Notes[i].Message)
	}
	if d.Code == "missing-file" && d.Fix == "" {
		d.Fix = "a page can load only libraries and the bundled programs"
	}
	return &d
}

func (s *session) report(d *diagnostic.Diagnostic) {
	e := event{Kind: "problem", Severity: d.Severity.String(), Text: reworded(*d).Render(false)}
	if d.Source != nil && d.Source.Name == s.loaded.Name {
		e.Line = d.Record().Line
	}
	s.problems++
	switch {
	case d.Code == "interrupted" || d.Code == "aborted":
		_, details, _ := strings.Cut(e.Text, "\n")
		where := strings.TrimPrefix(strings.TrimPrefix(d.Message, "interrupted"), "execution aborted")
		e.Severity, e.Text = "stopped", "Stopped"+where+".\n"+details
		s.send(e)
	case s.problems <= mostProblems:
		s.send(e)
	case s.problems == mostProblems+1:
		s.send(event{Kind: "note", Text: "There are more messages, which are not shown."})
	}
}
