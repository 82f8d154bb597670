package grade

// Students often leave in the facts that they tried their rules on. Those take the
// place of the facts that the tests provide, so right rules give wrong answers.

import (
	"slices"

	"gprolog/builtins/plunit"
	"gprolog/engine"
	"gprolog/system/report"
)

// doubtReplacements notes each provided predicate of which the submission has a different version.
func (k *marking) doubtReplacements() {
	m := k.m
	for _, provided := range plunit.AssignmentOf(m).Provided {
		given := m.Visible(provided.Module, provided.Functor)
		isReplacedIn := func(module *engine.Module) bool {
			own := m.Visible(module, provided.Functor)
			return own != nil && m.IsConfined(own.Module) && !slices.Equal(k.clauseHashes(own), k.clauseHashes(given))
		}
		if given != nil && slices.ContainsFunc(m.Modules(), isReplacedIn) {
			name := report.Name(m.IndicatorOf(provided.Functor))
			k.doubts = append(k.doubts, "its own "+name+" replaces the one that the tests provide")
		}
	}
}

func (k *marking) clauseHashes(p *engine.Predicate) (hashes []uint64) {
	m := k.m
	// If memory runs out, the two differ, and a person looks.
	_ = m.Try(func() {
		for clause := range p.Clauses() {
			m.WithClause(clause, func(head, body engine.Cell) {
				hashes = append(hashes, m.VariantHash(m.Deref(head)), m.VariantHash(m.Deref(body)))
			})
		}
	})
	return hashes
}
