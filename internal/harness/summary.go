package harness

import (
	"bufio"
	"cmp"
	"fmt"
	"io"

	"gprolog/builtins/plunit"
	"gprolog/diagnostic"
	"gprolog/internal/ordered"
)

// RunAll runs jobs, several at once, and writes their messages in order to w,
// then the best suspects, and the totals to summary. It reports whether there were tests and all of them passed.
func RunAll(w, summary io.Writer, jobs []Job, options Options, parallel int) (passed bool, err error) {
	type result struct {
		report Report
		err    error
	}
	out := bufio.NewWriter(summary)
	total := Report{coverage: coverage{}}
	var suspects [][]diagnostic.Diagnostic
	for job, r := range ordered.Map(jobs, parallel, func(_ int, job Job) (r result) {
		r.report, r.err = job.Run(options)
		return r
	}) {
		_, unwritten := io.WriteString(w, r.report.Text)
		err = cmp.Or(err, r.err, unwritten)
		total.add(r.report)
		suspects = append(suspects, r.report.Suspects)
		if len(jobs) > 1 {
			fmt.Fprintf(out, "%s: %s\n", job.Name(), r.report.summary())
		}
		err = cmp.Or(err, out.Flush())
	}
	for _, suspect := range bestSuspects(suspects) {
		_, unwritten := io.WriteString(w, Reworded(options.paragraph(&suspect)))
		err = cmp.Or(err, unwritten)
	}
	if options.Coverage {
		total.coverage.write(out)
	}
	fmt.Fprintln(out, total.summary())
	if !total.ranTests() {
		fmt.Fprintln(out, "No test was run. A test is a plunit unit, or a ?- query with its answers in a comment or a Markdown block.")
	}
	return total.OK() && total.ranTests(), cmp.Or(err, out.Flush())
}

func (r *Report) add(other Report) {
	for verdict, count := range other.Counts {
		r.Counts[verdict] += count
	}
	r.LoadFailures += other.LoadFailures
	for _, use := range other.coverage {
		r.coverage.add(use)
	}
}

func (r *Report) ranTests() bool { return r.Counts[plunit.Passed]+r.Counts[plunit.Failed] > 0 }

func (r *Report) summary() string {
	if r.LoadFailures > 0 {
		return "Loading failed. " + r.Counts.String()
	}
	return r.Counts.String()
}
