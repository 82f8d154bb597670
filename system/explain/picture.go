// Package explain shows a program running: the tracer, proofs, the reason for a
// false, and search trees. All of them read the events of engine.Observer.
package explain

// Kind says what a node of a picture stands for.
type Kind string

// The kinds of node.
const (
	// KindGoal is a resolvent, a goal proved by a rule, or one that failed through its children.
	KindGoal Kind = "goal"
	// KindSuccess is an answer, or in a proof a fact or a builtin.
	KindSuccess Kind = "success"
	// KindFailure is a dead end, or the goal that is to blame.
	KindFailure Kind = "failure"
	// KindPruned is a branch that a cut removed.
	KindPruned Kind = "pruned"
	// KindStopped is where a bound or an error ended the search.
	KindStopped Kind = "stopped"
)

// Node is one step of a proof, a search or a failure. A walk that takes each
// node before its children meets them in the order in which Prolog did.
type Node struct {
	Kind Kind `json:"kind"`
	// Label is a goal, a resolvent or an answer, with the program's variable names.
	Label string `json:"label"`
	// Edge is the unifier that leads here from the parent.
	Edge string `json:"edge,omitempty"`
	// Note is a remark such as "clause 2" or "no clause matches".
	Note string `json:"note,omitempty"`
	// Place is that of the clause used, or of the goal that failed.
	Place
	Children []*Node `json:"children,omitempty"`

	// isAnswer tells the success of a search from a leaf of a proof.
	isAnswer bool
	// isLoop tells a call that goes on without end from one that met a bound.
	isLoop bool
}

// Picture is what one of the tools found. Its depth is bounded.
type Picture struct {
	// Roots holds one proof for each answer, or the one root of a search or failure.
	Roots []*Node `json:"roots"`
	// Notes are sentences that go under it, such as where the search stopped.
	Notes []string `json:"notes,omitempty"`
}
