package chr

// A propagation rule fires once for each combination of constraints. The newest
// of them keeps the record, so it goes when the constraint does. Records form a
// digital search tree of (Record, Left, Right): the bits of a hash pick the branches.

import "gprolog/engine"

// The name is odd so that no term of a program is ever taken for one, and changed.
var functorNode = engine.StaticFunctor("$chr_node", 3)

const nodeRecord, nodeLeft = 0, 1

// firstFiring takes firing(Rule, Suspension...) and succeeds the first time only.
//
// If none of the constraints can be woken, nothing need be recorded: the newest
// meets the combination exactly once, and before any other can. An ActiveId of 0
// forbids that reasoning, for a rule with a passive head or an unpredictable guard.
func firstFiring(c *engine.Call) bool {
	m, firing, active := c.Machine, c.Arg(0), int64(c.IntArg(1))
	parts := m.AppendArgs(make([]engine.Cell, 0, 8), firing)
	if len(parts) < 2 {
		return c.TypeError("chr_store", firing)
	}
	newest := asSuspension(m, parts[1])
	isSettled := active != 0
	hash := mix(0, uint64(parts[0]))
	for i := 1; i < len(parts); i++ {
		s := asSuspension(m, parts[i])
		if s.id() > newest.id() {
			newest = s
		}
		isSettled = isSettled && s.field(suspensionFiling) == filedForGood
		parts[i] = s.field(suspensionID)
		hash = mix(hash, uint64(s.id()))
	}
	if isSettled {
		return newest.id() == active
	}
	record := m.Compound(m.FunctorOf(firing), parts...)
	holder, field := newest.term, suspensionHistory
	for node := m.ArgOf(holder, field); m.FunctorOf(node) == functorNode; node = m.ArgOf(holder, field) {
		if m.Compare(m.ArgOf(node, nodeRecord), record) == 0 {
			return false
		}
		hash = mix(hash, 1)
		holder, field = node, nodeLeft+int(hash>>63)
	}
	m.SetArg(holder, field, m.Compound(functorNode, record, engine.Nil, engine.Nil))
	return true
}
