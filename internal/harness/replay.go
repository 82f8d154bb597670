package harness

// Replaying a transcript runs its query, and ticks off the expected lines as
// output and answers arrive. The expected text decides when to ask for another
// answer, just as the user did. A message on standard error may be left out of a
// transcript, but one that is there must be right.

import (
	"slices"
	"strings"

	"gprolog/builtins/plunit"
	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/internal/toplevel"
	"gprolog/parser"
	"gprolog/system/query"
	"gprolog/system/report"
	"gprolog/system/syntax"
	"gprolog/term"
)

type replay struct {
	*Suite
	*transcript
	reader answerReader
	// rest holds the expected lines that are yet to be seen.
	rest   []string
	actual []string
	wrong  bool
	// answers holds the actual answers alone, and hasMore says that the query was left with others to try.
	answers []string
	hasMore bool
	// closed is set once the transcript has said that there are no more answers.
	closed bool
}

// replay runs a transcript, and returns what is wrong with it, if anything.
func (s *Suite) replay(t *transcript) *diagnostic.Diagnostic {
	r := &replay{Suite: s, transcript: t, rest: t.expected}
	typed, err := query.Read(s.m, s.Module, t.query)
	reason, start := "", s.m.Now()
	if err != nil {
		r.sawError(s.explain(err))
	} else if r.run(typed) {
		reason = r.whyNotTyped(typed, start)
	}
	if !r.wrong {
		return nil
	}
	if s.runner.IsHurried {
		return new(diagnostic.Diagnostic)
	}
	d := plunit.Failure(t.source, t.span, "the query's answers are not those expected")
	d.Notes = append(plunit.Comparison(abridge(t.expected), abridge(r.actual)), r.difference()...)
	if reason != "" {
		d.Notes = append(d.Notes, plunit.Block("why not", reason))
	}
	return d
}

// run reports whether the query had no answer where one was expected.
func (r *replay) run(typed *report.Typed) (unexpectedlyFalse bool) {
	q := query.Start(r.m, r.Module, typed)
	hidden := r.unmentioned(typed)
	// Once it has gone wrong, the replay goes on only to show a comparable number of answers.
	patience := 1
	for _, text := range r.expected {
		if endingOf(text) == asksMore {
			patience++
		}
	}
	for answers, more := 0, true; more; answers++ {
		found := q.Next()
		var answer toplevel.Answer
		if found {
			answer, found = toplevel.AnswerOf(q, r.style(), hidden)
		}
		r.useSyntaxOf(typed)
		r.sawOutput()
		if !found {
			if q.Err() == nil {
				r.sawFalse()
				unexpectedlyFalse = r.wrong && answers == 0
			}
			break
		}
		r.sawProgram(answer.Program)
		more = r.sawAnswer(strings.TrimPrefix(answer.Text, answer.Program), q.HasChoices()) && (!r.wrong || !r.runner.IsHurried && answers < patience)
	}
	q.Close()
	if q.Err() != nil && r.runner.IsHurried && !slices.ContainsFunc(r.rest, startsError) {
		r.lastError, r.wrong = q.Err(), true
	} else if q.Err() != nil {
		r.sawOutput()
		r.sawError(r.clarify(q.Err(), q.Problem()))
		// Only an exception can be expected: a query that is stopped has failed its test.
		r.wrong = r.wrong || isStop(q.Err())
	}
	return unexpectedlyFalse
}

// unmentioned returns the query's variables such as _Big, whose values the transcript does not care about.
func (r *replay) unmentioned(typed *report.Typed) map[string]bool {
	names := map[string]bool{}
	for _, v := range typed.Clause.Variables {
		names[v.Name] = strings.HasPrefix(v.Name, "_")
	}
	for word := range strings.FieldsFuncSeq(strings.Join(r.expected, " "), func(r rune) bool { return !term.IsAlphanumeric(r) }) {
		delete(names, word)
	}
	return names
}

func (r *replay) style() toplevel.Style {
	if r.Strict {
		return toplevel.Plain
	}
	return toplevel.Unabridged
}

// useSyntaxOf is called for each answer, since the query may define operators.
func (r *replay) useSyntaxOf(typed *report.Typed) {
	r.reader.options = parser.Options{Operators: syntax.Operators(r.m, r.Module)}
	r.reader.named = map[string]bool{}
	for _, v := range typed.Clause.Variables {
		r.reader.named[v.Name] = !v.Anonymous()
	}
}

func (r *replay) sawOutput() {
	for _, printed := range r.takeOutput() {
		r.actual = append(r.actual, printed.text)
		switch {
		case r.closed:
		case printed.isMessage:
			// What a program sends to standard error must not pass for its output.
			if !r.Strict {
				r.tick(printed.text)
			}
		default:
			for !r.tick(printed.text) && !r.wrong {
				r.wrong = !r.skipForeignMessage()
			}
		}
	}
}

// sawProgram takes the residual program of an undefined answer, which a transcript may leave out.
func (r *replay) sawProgram(program string) {
	for text := range strings.Lines(program) {
		text = strings.TrimSuffix(text, "\n")
		r.actual = append(r.actual, text)
		r.tick(text)
	}
}

// tick moves past the next expected line if it is text.
func (r *replay) tick(text string) bool {
	if len(r.rest) == 0 || withoutVariableNumbers(r.rest[0]) != withoutVariableNumbers(text) || r.Strict && r.answerIsNext() {
		return false
	}
	r.rest = r.rest[1:]
	return true
}

// answerIsNext reports whether an answer is expected next, for which printing
// its text is no substitute.
func (r *replay) answerIsNext() bool {
	text, _, n := r.nextAnswer()
	answer, ok := r.reader.read(text)
	if n == 0 || !ok || answer.Is(":-", 2) {
		return false
	}
	for t := range answer.Subterms() {
		if t.Kind == term.Variable && r.reader.named[t.Text] {
			return true
		}
	}
	return isTruthValue(text)
}

// skipForeignMessage moves past a line that SWI-Prolog sends to standard error.
func (r *replay) skipForeignMessage() bool {
	if len(r.rest) == 0 || !strings.HasPrefix(r.rest[0], "%") && !strings.HasPrefix(r.rest[0], "Warning:") {
		return false
	}
	r.rest = r.rest[1:]
	return true
}

// nextAnswer returns the answer that is expected next, its ending, and its length in lines.
func (r *replay) nextAnswer() (text string, end ending, n int) {
	last := slices.IndexFunc(r.rest, func(text string) bool { return endingOf(text) != continues })
	if last < 0 {
		return "", continues, 0
	}
	text = strings.Join(append(slices.Clone(r.rest[:last]), withoutRemark(r.rest[last])), "\n")
	return strings.TrimSpace(text[:len(text)-1]), endingOf(r.rest[last]), last + 1
}

// expect moves past the next expected answer, which should be actual.
func (r *replay) expect(actual string) ending {
	for r.skipForeignMessage() {
	}
	text, end, n := r.nextAnswer()
	r.rest = r.rest[n:]
	r.wrong = r.wrong || r.closed || n == 0 || !r.reader.same(text, actual)
	return end
}

// sawAnswer reports whether to look for another.
func (r *replay) sawAnswer(text string, hasChoices bool) bool {
	r.answers, r.hasMore = append(r.answers, text), hasChoices
	end := r.expect(text)
	r.closed = r.closed || end == closes
	if hasChoices {
		r.actual = append(r.actual, text+" ;")
	} else {
		r.actual = append(r.actual, text+toplevel.FullStopAfter(text))
	}
	if end == stops || end == asksMore && (len(r.rest) == 0 || isEllipsis(r.rest[0])) {
		return false
	}
	if !hasChoices && !r.closed {
		r.expect("false")
	}
	return hasChoices
}

func isEllipsis(text string) bool {
	text = strings.TrimSpace(text)
	return strings.HasPrefix(text, "...") || strings.HasPrefix(text, "…")
}

func (r *replay) sawFalse() {
	r.actual, r.hasMore = append(r.actual, "false."), false
	if !r.closed {
		r.expect("false")
	}
}

// sawError wants the first line of the message, or any error of SWI-Prolog's.
func (r *replay) sawError(d *diagnostic.Diagnostic) {
	message := strings.Split(strings.TrimRight(d.Render(false), "\n"), "\n")
	r.actual = append(r.actual, message...)
	for r.skipForeignMessage() {
	}
	if !r.closed && len(r.rest) > 0 && strings.HasPrefix(r.rest[0], "ERROR:") {
		// A missing definition is not the error that was meant, unless it says so.
		r.wrong = r.wrong || strings.HasPrefix(d.Code, "unknown-pred") != strings.Contains(r.rest[0], "Unknown procedure")
		return
	}
	r.wrong = r.wrong || r.closed || !r.tick(message[0])
	for _, text := range message[1:] {
		r.tick(strings.TrimRight(text, " "))
	}
	r.wrong = r.wrong || len(r.rest) > 0
}

func (r *replay) whyNotTyped(typed *report.Typed, start engine.Moment) string {
	if !r.WhyNot {
		return ""
	}
	mark := r.m.Mark()
	reason := r.whyNot(r.Module, syntax.Build(r.m, typed.Clause), start)
	r.m.Undo(mark)
	return reason
}

// A report shows this much of a text.
const (
	shownLines = 40
	shownBytes = 500 // of a line
)

func abridge(lines []string) string {
	var shown []string
	for i, text := range lines {
		switch {
		case len(lines) > shownLines && i == shownLines/2:
			shown = append(shown, "...")
		case i > shownLines/2 && i < len(lines)-shownLines/2:
		case len(text) > shownBytes:
			shown = append(shown, strings.ToValidUTF8(text[:shownBytes], "")+"...")
		default:
			shown = append(shown, text)
		}
	}
	return strings.Join(shown, "\n")
}
