package plunit

import (
	"fmt"
	"strings"
)

// Counts holds the number of tests with each verdict.
type Counts [Unfixed + 1]int

// Details returns the counts that are not zero, as "1 failed, 2 passed".
func (c Counts) Details() string {
	var parts []string
	for verdict, label := range [...]string{"failed", "passed", "skipped", "blocked", "to fix"} {
		if c[verdict] > 0 {
			parts = append(parts, fmt.Sprint(c[verdict], " ", label))
		}
	}
	return strings.Join(parts, ", ")
}

// String returns the line that ends a report.
func (c Counts) String() string {
	switch c {
	case Counts{}:
		return "No tests to run"
	case Counts{Passed: 1}:
		return "1 test passed"
	case Counts{Passed: c[Passed]}:
		return fmt.Sprintf("All %d tests passed", c[Passed])
	}
	return "Tests: " + c.Details()
}
