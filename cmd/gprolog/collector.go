package main

import "runtime"

// Terms live outside Go's heap, which is therefore tiny, and Go collects a heap
// whenever it has doubled. A block that counts as live spaces the collections
// out. It is never touched, so the system gives it no memory.
const ballastSize = 12 << 20

// withRareCollections returns what run returns.
func withRareCollections(run func() int) int {
	ballast := make([]byte, ballastSize)
	defer runtime.KeepAlive(ballast)
	return run()
}
