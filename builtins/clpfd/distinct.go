package clpfd

// all_different/1 removes a bound variable's value from the others.
// all_distinct/1 also removes every value that no solution uses, by Régin's
// method: match each variable with a value of its own, and draw an edge from
// each variable to those whose values it could take. It can really take one only
// if the loser can in turn be compensated, so only along a cycle. One more node
// stands for the unmatched values, and has an edge to every variable.

import (
	"slices"

	"gprolog/engine"
)

// valueGraph holds the working memory of all_distinct/1.
type valueGraph struct {
	// tight are the variables that take part in the matching; roomy are the others.
	tight, roomy []engine.Cell
	sizes, tally []int
	// values lists the tight variables' values; candidates leads from each to its own.
	values     []integer
	candidates graph
	// The matching, from both sides.
	valueOf, owner []int
	// The search for an augmenting path.
	reachedFrom, frontier []int
	exchanges             graph
}

func (s *solver) postDifferent(k kind, variables []engine.Cell) bool {
	var taken []interval
	open := make([]engine.Cell, 0, 32)
	for _, x := range variables {
		x = s.Deref(x)
		if x.IsVar() {
			open = append(open, x)
		} else {
			taken = append(taken, s.bounds(x))
		}
	}
	count := integer(len(taken))
	slices.Sort(open)
	if len(slices.Compact(open)) < len(open) {
		return false
	}
	var free set
	if count > 0 {
		free = s.complement(s.normalize(taken))
		if s.size(s.newDomain(s.complement(free))) < count {
			return false
		}
	}
	p := s.newPropagator(k, variables...)
	for i, x := range variables {
		s.attach(p, i, onValue, x)
	}
	if k != kindAllDifferent {
		s.start(p, onDomain, variables...)
	}
	for _, x := range variables {
		// A variable that these restrictions bind is still in the list as a variable.
		if x.IsVar() && count > 0 && !s.restrict(x, free) {
			return false
		}
	}
	return true
}

func (s *solver) enforceDistinct(p propagator) bool {
	g := &s.graph
	s.findTight(p)
	if len(g.tight) == 0 {
		return true
	}
	s.listCandidates()
	if !g.match(s.Machine) {
		return false
	}
	if g.findExchanges() == 1 {
		return true
	}
	component := g.exchanges.component
	for i, x := range g.tight {
		for _, value := range g.candidates.from(i) {
			if owner := g.owner[value]; owner != none && component[owner] != component[i] && !s.exclude(x, g.values[value]) {
				return false
			}
		}
		if component[i] == component[len(g.tight)] {
			continue
		}
		for _, other := range g.roomy {
			if !s.exclude(other, g.values[g.valueOf[i]]) {
				return false
			}
		}
	}
	return true
}

// findTight divides p's unbound variables. Values are lost only to a group of k
// variables that have just k values among them, so a variable with more values
// than the largest possible such group need not be matched.
func (s *solver) findTight(p propagator) {
	g := &s.graph
	g.tight, g.roomy, g.sizes = g.tight[:0], g.roomy[:0], g.sizes[:0]
	count := s.operandCount(p)
	g.tally = filled(g.tally, count+1, 0)
	for i := range count {
		if x := s.operand(p, i); x.IsVar() {
			size := int(min(s.size(s.domainOf(x)), integer(count)))
			g.roomy, g.sizes = append(g.roomy, x), append(g.sizes, size)
			g.tally[size]++
		}
	}
	largest, fitting := 0, 0
	for k := 1; k < len(g.roomy); k++ {
		fitting += g.tally[k]
		if fitting >= k {
			largest = k
		}
	}
	open := g.roomy
	g.roomy = g.roomy[:0]
	for i, x := range open {
		if g.sizes[i] <= largest {
			g.tight = append(g.tight, x)
		} else {
			g.roomy = append(g.roomy, x)
		}
	}
}

func (s *solver) listCandidates() {
	g := &s.graph
	g.values = g.values[:0]
	all := interval{sup, inf}
	for _, x := range g.tight {
		i := s.bounds(x)
		all = interval{s.min(all.low, i.low), s.max(all.high, i.high)}
	}
	// Where the values lie close together, a subtraction finds the place of one.
	dense := all.low.isSmall() && all.high.isSmall() && all.high-all.low < 8*integer(len(g.tight)+8)
	if dense {
		for n := all.low; n <= all.high; n++ {
			g.values = append(g.values, n)
		}
	} else {
		var used union
		for _, x := range g.tight {
			s.include(&used, s.domainOf(x))
		}
		g.values = slices.AppendSeq(g.values, s.members(s.unionDomain(used)))
	}
	g.candidates.clear()
	for _, x := range g.tight {
		s.pollWhileGrowing(len(g.candidates.edges) / 4)
		for n := range s.members(s.domainOf(x)) {
			place := int(n - all.low)
			if !dense {
				place, _ = slices.BinarySearchFunc(g.values, n, s.compare)
			}
			g.candidates.addEdge(place)
		}
		g.candidates.endNode()
	}
}

// match gives each tight variable a value of its own, if that is possible.
func (g *valueGraph) match(m *engine.Machine) bool {
	g.valueOf, g.owner = filled(g.valueOf, len(g.tight), none), filled(g.owner, len(g.values), none)
	for variable := range g.tight {
		m.Poll()
		if !g.augment(variable) {
			return false
		}
	}
	return true
}

// augment matches one more variable: it searches breadth first for a chain of
// variables that can each take the next one's value, the last a free one.
func (g *valueGraph) augment(start int) bool {
	g.reachedFrom = filled(g.reachedFrom, len(g.tight), none)
	g.frontier = append(g.frontier[:0], start)
	for i := 0; i < len(g.frontier); i++ {
		variable := g.frontier[i]
		for _, value := range g.candidates.from(variable) {
			owner := g.owner[value]
			if owner == none {
				for ; variable != none; variable = g.reachedFrom[variable] {
					g.owner[value] = variable
					value, g.valueOf[variable] = g.valueOf[variable], value
				}
				return true
			}
			if g.reachedFrom[owner] == none {
				g.reachedFrom[owner], g.frontier = variable, append(g.frontier, owner)
			}
		}
	}
	return false
}

// findExchanges builds the graph of who could take whose value, and returns the
// number of its components.
func (g *valueGraph) findExchanges() int {
	free := len(g.tight)
	g.exchanges.clear()
	for variable := range g.tight {
		for _, value := range g.candidates.from(variable) {
			if owner := g.owner[value]; owner == none {
				g.exchanges.addEdge(free)
			} else if owner != variable {
				g.exchanges.addEdge(owner)
			}
		}
		g.exchanges.endNode()
	}
	for variable := range g.tight {
		g.exchanges.addEdge(variable)
	}
	g.exchanges.endNode()
	return g.exchanges.findComponents()
}
