package grade

// The fields of a mark are a stored format: add to them, and change none.

import (
	"math"
	"slices"
)

// Result is what came of one test.
type Result struct {
	Name      string  `json:"name"`
	Passed    bool    `json:"passed"`
	Points    float64 `json:"points"`
	MaxPoints float64 `json:"max_points"`
	// Message says in a line why the test failed, and Details at length.
	Message string `json:"message,omitempty"`
	Details string `json:"details,omitempty"`
	Hidden  bool   `json:"hidden,omitempty"`

	// instance counts, from 0, the answer to the option forall for which it failed.
	instance int
}

func (r *Result) fail(reason string) {
	r.Message = "test " + r.Name + " failed: " + reason
	r.Details = r.Message + "\n"
}

// Mark is what came of one submission.
type Mark struct {
	Submission string  `json:"submission"`
	Passed     int     `json:"passed"`
	Total      int     `json:"total"`
	Points     float64 `json:"points"`
	MaxPoints  float64 `json:"max_points"`
	// Diagnostics holds the errors and warnings from loading it.
	Diagnostics string   `json:"diagnostics"`
	Tests       []Result `json:"tests"`
	ID          string   `json:"id,omitempty"`
	Name        string   `json:"name,omitempty"`
	Late        bool     `json:"late,omitempty"`
	// Review holds the reasons for which a person should look at the mark.
	Review []string `json:"review,omitempty"`
	// Guidance is what feedback says beyond the failed tests.
	Guidance string `json:"guidance,omitempty"`
	// Advice is for the author of the tests.
	Advice []string `json:"-"`

	versions [][]string
	seed     string
}

// Share returns the part of the points that the mark has, from 0 to 1.
func (m *Mark) Share() float64 {
	if m.MaxPoints == 0 {
		return 0
	}
	return m.Points / m.MaxPoints
}

func (m *Mark) flag(reasons ...string) {
	for _, reason := range reasons {
		if !slices.Contains(m.Review, reason) {
			m.Review = append(m.Review, reason)
		}
	}
}

func (m *Mark) add(r Result) {
	if r.Hidden && !r.Passed {
		r.fail("it is a hidden test")
	}
	m.Tests = append(m.Tests, r)
	m.Total++
	m.Points, m.MaxPoints = rounded(m.Points+r.Points), rounded(m.MaxPoints+r.MaxPoints)
	if r.Passed {
		m.Passed++
	}
}

// rounded keeps 0.1 + 0.2 points at 0.3.
func rounded(points float64) float64 { return math.Round(points*1e6) / 1e6 }
