package argument

// How a builtin gives the answers that it has listed.

import "gprolog/engine"

// UnifyMatching unifies pattern with each candidate in turn, and leaves no
// choice point after the last that fits.
func UnifyMatching(c *engine.Call, pattern engine.Cell, candidates []engine.Cell) bool {
	for len(candidates) > 0 && !c.UnifiesIgnoringAttributes(pattern, candidates[len(candidates)-1]) {
		candidates = candidates[:len(candidates)-1]
	}
	c.ReplaceArg(0, pattern)
	return c.UnifyEach(0, c.List(candidates...))
}

// UnifyEachPair unifies a call's two arguments with each Key-Value in turn.
func UnifyEachPair(c *engine.Call, pairs []engine.Cell) bool {
	return UnifyMatching(c, c.Compound(engine.FunctorPair, c.Arg(0), c.Arg(1)), pairs)
}
