package grade

// What feedback says beyond each test's own message. Each part is found on a new
// machine, which no hidden test has touched.

import (
	"slices"
	"strings"

	"gprolog/builtins/plunit"
	"gprolog/diagnostic"
	"gprolog/internal/check"
	"gprolog/internal/harness"
	"gprolog/system/host"
	"gprolog/system/report"
)

// guides returns the parts of the guidance, in order.
func (r *request) guides() []func(*marking) string {
	if len(r.Failures) == 0 {
		return []func(*marking) string{(*marking).findings}
	}
	return []func(*marking) string{(*marking).smallestFailure, (*marking).findings, (*marking).suspects}
}

func (k *marking) smallestFailure() string {
	var smallest string
	for i, c := range k.cases {
		instance, failed := k.Failures[i]
		if !failed {
			continue
		}
		k.reseed(i)
		question := k.Question(c, instance)
		if question != "" && (smallest == "" || len(question) < len(smallest)) {
			smallest = question
		}
	}
	if smallest == "" {
		return ""
	}
	return "To see the smallest case that fails, load your program and type:\n\n    ?- " + smallest + "\n"
}

// searchBudget is the inferences that the search for suspects may spend on one
// submission. It lets a class of 500 with a third wrong be marked in a minute.
const searchBudget = 15_000_000

func (k *marking) suspects() string {
	if strings.Contains(k.loaded.Messages, "error[syntax") {
		return "" // that is the first thing to mend
	}
	verdicts := slices.Repeat([]plunit.Verdict{plunit.Passed}, len(k.cases))
	for i := range k.Failures {
		verdicts[i] = plunit.Failed
	}
	k.SearchBudget = searchBudget
	var texts []string
	for _, suspect := range k.Suspects(k.cases, verdicts, k.Hints) {
		texts = append(texts, suspect.Render(false))
	}
	return harness.Reworded(paragraphs(texts...))
}

// maxFindings keeps the feedback on a very broken file short.
const maxFindings = 20

// findings returns what gprolog check says, other than what loading has said.
func (k *marking) findings() string {
	var names, texts []string
	for _, name := range k.files() {
		names = append(names, "/"+name)
	}
	// A file that cannot be read has been reported by loading.
	found, _ := check.Files(names, check.Options{Host: host.Confined(host.Standard{}, k.disk), ISO: k.ISO})
	for _, d := range found {
		isSaid := strings.Contains(k.loaded.Messages, d.Message) && strings.Contains(k.loaded.Messages, d.Source.Place(d.Span.Start))
		if !isSaid && !k.concernsProvided(&d) && (d.Severity != diagnostic.Hint || len(k.Failures) > 0) {
			texts = append(texts, d.Render(false))
		}
	}
	return harness.Reworded(strings.Join(texts[:min(len(texts), maxFindings)], "\n"))
}

// concernsProvided reports whether a finding comes of check not seeing the tests.
func (k *marking) concernsProvided(d *diagnostic.Diagnostic) bool {
	for _, provided := range plunit.AssignmentOf(k.m).Provided {
		if d.Code == "unknown-predicate" && slices.Contains(strings.Fields(d.Message), report.Name(k.m.IndicatorOf(provided.Functor))) {
			return true
		}
	}
	return false
}
