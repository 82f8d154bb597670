package harness

// Clauses are known by where they were written, since a file may be loaded on
// several machines: by more than one job, or again after a test has filled the memory.

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/term"
)

type clausePlace struct {
	file  string
	start int32
}

type clauseUse struct {
	source *diagnostic.Source
	span   term.Span
	used   bool
}

// coverage says of each clause of the programs whether a test has used it.
type coverage map[clausePlace]clauseUse

func (c coverage) add(use clauseUse) {
	place := clausePlace{filepath.Clean(use.source.Name), use.span.Start}
	use.used = use.used || c[place].used
	c[place] = use
}

// watch records the clauses that m uses. Call finish before closing it.
func (c coverage) watch(m *engine.Machine) (finish func()) {
	used := map[*engine.Clause]bool{}
	m.Cover(func(clause *engine.Clause) {
		if clause.Origin != nil {
			used[clause] = true
		}
	})
	return func() {
		for _, module := range programModules(m) {
			for p := range module.Definitions() {
				for clause := range p.Clauses() {
					if origin := clause.Origin; origin != nil {
						c.add(clauseUse{origin.Source, origin.Span, used[clause]})
					}
				}
			}
		}
	}
}

func (c coverage) write(w io.Writer) {
	unused := 0
	for _, place := range slices.SortedFunc(maps.Keys(c), func(a, b clausePlace) int {
		return cmp.Or(strings.Compare(a.file, b.file), cmp.Compare(a.start, b.start))
	}) {
		if use := c[place]; !use.used {
			unused++
			fmt.Fprintf(w, "%s:%d: never used: %s\n", use.source.Name, use.source.Line(use.span.Start), use.source.Excerpt(use.span))
		}
	}
	fmt.Fprintf(w, "Coverage: %d of %d clauses used.\n", len(c)-unused, len(c))
}
