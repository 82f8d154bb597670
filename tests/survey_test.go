package tests

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"gprolog/internal/testenv"
)

// The survey counts the predicates that public course repositories call.
// gprolog leaves out networking, markup, threads and dicts.
var (
	omittedLibraries = []string{
		"library(socket)", "library(http/json)", "library(url)", "library(www_browser)",
		"library(sgml)", "library(xpath)", "library(thread)",
	}
	omittedPredicates = []string{":</2", "$member/2"} // the second is internal to SWI-Prolog
)

func TestSurveyedPredicatesExist(t *testing.T) {
	survey, err := os.ReadFile(testenv.Shared(t, "survey/predicates.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	var indicators []string
	queries := "use_module(library(clpfd))\nuse_module(library(clpr))\n"
	for _, row := range strings.Split(strings.TrimSpace(string(survey)), "\n")[1:] {
		columns := strings.Split(row, "\t")
		indicator, home := columns[0], columns[3]
		if home == "system directive" || slices.Contains(omittedLibraries, home) || slices.Contains(omittedPredicates, indicator) {
			continue
		}
		slash := strings.LastIndex(indicator, "/")
		queries += fmt.Sprintf("\\+ \\+ (atom_string(N, %q), functor(H, N, %s), predicate_property(H, defined))\n",
			indicator[:slash], indicator[slash+1:])
		indicators = append(indicators, indicator)
	}
	results := outcomes(runDriver(t, queries))[1:]
	for i, indicator := range indicators {
		if results[i].end != "det" {
			t.Errorf("%s is not defined (%s)", indicator, results[i].end)
		}
	}
}
