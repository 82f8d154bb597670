package engine

// state is the part of a Machine that compiled code uses. It lies in the machine's
// memory, where package ops knows each field by its address, so the order matters.
type state struct {
	heapTop  address
	trailTop address
	// Binding a variable below trailBelow must be recorded on the trail.
	trailBelow address
	// Backtracking never lowers heapTop past frozen; see SetArgForever.
	frozen address
	// fuel counts inferences down to the next poll. Anything that needs attention
	// sooner makes it negative.
	fuel int64
	// cleanupTop is the newest choice point that has a cleanup goal, or 0.
	cleanupTop address
	// wakeFrom is where on the trail the bindings that have goals to wake start.
	wakeFrom address
	// target is the entry table that ops.Enter jumps through.
	target address
	// plainFrom is heapBase.
	plainFrom address
	// matched is the term that ops.MatchStruct has left to Go.
	matched Cell
	// The first answersSize bytes of ops.NewAnswers belong in the bag whose number is newestBag.
	newestBag   Cell
	answersSize address
	_           [3]Cell // for the routines
	registers
}

// registers are the part of the state that a nested query saves and restores.
type registers struct {
	continuation address // where to go on after the current predicate succeeds
	frame        address // the top of the current frame
	choice       address // the top of the newest choice point
	cutBarrier   address // the newest choice point when the current predicate was called
	site         address // the instruction that last called Go, for error messages
	pc           address // the next instruction, while Go code runs
	live         int     // how many argument registers are in use, while Go code runs
}
