package clpfd

// circuit/1: the Ith variable is the node that follows node I on one round trip
// through all the nodes. They are distinct, every node must be able to reach
// every other, and no path may close before it has passed them all.

import "gprolog/engine"

func (s *solver) postCircuit(successors []engine.Cell) bool {
	n := integer(len(successors))
	for i, x := range successors {
		if !s.confine(x, interval{1, n}) || n > 1 && !s.exclude(x, integer(i+1)) {
			return false
		}
	}
	for i, x := range successors {
		successors[i] = s.Deref(x)
	}
	return s.postDifferent(kindCircuit, successors)
}

func (s *solver) enforceCircuit(p propagator) bool {
	n := s.operandCount(p)
	g := &s.graph.exchanges
	g.clear()
	follows := make([]bool, n)
	for node := range n {
		x := s.operand(p, node)
		if !s.confine(x, interval{1, integer(n)}) {
			return false
		}
		s.pollWhileGrowing(len(g.edges) / 4)
		for next := range s.members(s.domainOf(x)) {
			g.addEdge(int(next - 1))
		}
		g.endNode()
		if len(g.from(node)) == 1 {
			follows[g.from(node)[0]] = true
		}
	}
	if g.findComponents() > 1 {
		return false
	}
	for first := range n {
		last, length := first, 1
		for ; !follows[first] && len(g.from(last)) == 1 && length < n; length++ {
			last = g.from(last)[0]
		}
		if 1 < length && length < n && !s.exclude(s.operand(p, last), integer(first+1)) {
			return false
		}
	}
	return s.enforceDistinct(p)
}
