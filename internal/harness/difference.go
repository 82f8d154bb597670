package harness

// How the answers to a transcript's query differ from those that it shows.

import (
	"slices"
	"strings"

	"gprolog/builtins/plunit"
	"gprolog/diagnostic"
	"gprolog/term"
)

// Answers are compared in pairs, so only when there are no more than this.
const maxCompared = 200

// expectedAnswers returns the answers that a transcript shows, and whether it says that they are all.
func (t *transcript) expectedAnswers() (answers []string, complete bool) {
	for rest := t.expected; ; {
		start := slices.IndexFunc(rest, startsAnswer)
		if start < 0 {
			return answers, complete
		}
		text, end, n := (&replay{rest: rest[start:]}).nextAnswer()
		if n == 0 {
			return answers, false
		}
		if text != "false" {
			answers = append(answers, text)
		}
		rest, complete = rest[start+n:], end == closes
	}
}

func (r *replay) difference() []diagnostic.Note {
	expected, complete := r.expectedAnswers()
	if len(expected) > maxCompared {
		return nil
	}
	actual := slices.Clone(r.answers)
	for i, answer := range actual {
		if j := slices.IndexFunc(expected, func(text string) bool { return r.reader.same(text, answer) }); j >= 0 {
			actual[i] = expected[j]
		}
	}
	d := plunit.DifferenceOf(abridgeEach(expected), abridgeEach(actual))
	var place []diagnostic.Note
	if exact := plunit.DifferenceOf(expected, actual); exact.IsOneChange() {
		place = r.firstDifference(expected[exact.Missing[0]], actual[exact.Extra[0]])
	}
	// An answer may be among those that were not shown, or not sought.
	if !complete {
		d.Extra = nil
	}
	if r.hasMore {
		d.Missing = nil
	}
	if d.Extra == nil && d.Missing == nil && d.Repeated == nil && (!complete || r.hasMore) {
		return place
	}
	return append(d.Notes(), place...)
}

func abridgeEach(answers []string) (short []string) {
	for _, answer := range answers {
		short = append(short, abridge([]string{strings.ReplaceAll(answer, ",\n", ", ")}))
	}
	return short
}

// firstDifference says where the values of a variable first differ, if they are long.
func (r *replay) firstDifference(expected, actual string) (notes []diagnostic.Note) {
	want, wantOK := r.reader.read(expected)
	got, gotOK := r.reader.read(actual)
	if !wantOK || !gotOK {
		return nil
	}
	isBinding := func(t *term.Term) bool { return t.Is("=", 2) && t.Args[0].Kind == term.Variable }
	for _, a := range r.reader.conjuncts(want) {
		for _, b := range r.reader.conjuncts(got) {
			if notes == nil && isBinding(a) && isBinding(b) && a.Args[0].Text == b.Args[0].Text {
				mark := r.m.Mark()
				wanted, _ := r.m.Put(&a.Args[1], nil)
				found, _ := r.m.Put(&b.Args[1], nil)
				notes = r.runner.FirstDifference(r.Module, a.Args[0].Text, wanted, found)
				r.m.Undo(mark)
			}
		}
	}
	return notes
}
