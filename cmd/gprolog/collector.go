package main

// Terms live outside Go's heap, which holds mostly clauses. Go collects a heap
// whenever it has doubled, which is too often both while it is tiny and while a
// program fills it with facts.

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"

	"gprolog/engine"
)

const (
	// A block that counts as live spaces out the collections of a tiny heap. It is
	// never touched, so the system gives it no memory.
	ballastSize = 12 << 20
	// While most of what is allocated stays live, a heap of up to maxFilling bytes
	// may grow by fillingPercent before the next collection.
	maxFilling     = 256 << 20
	fillingPercent = 400
	// Otherwise a heap of more than largeHeap bytes may grow by only largePercent.
	largeHeap    = 48 << 20
	largePercent = 60
)

// withRareCollections returns what run returns.
func withRareCollections(run func() int) int {
	ballast := make([]byte, ballastSize)
	defer runtime.KeepAlive(ballast)
	if os.Getenv("GOGC") == "" {
		pace{ballastSize, ballastSize}.afterNextCollection()
	}
	return run()
}

// fitGoHeap has Go collect before it runs out of address space, if that is scarce.
func fitGoHeap() {
	const plenty = 4 * engine.DefaultStackLimit
	if granted := engine.GrantedLimit(plenty); granted < plenty && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(engine.GoHeapFor(granted) / 2) // Go passes this while it collects
	}
}

// pace holds the bytes at the last collection.
type pace struct{ live, allocated int64 }

func (p pace) afterNextCollection() { runtime.AddCleanup(new(*byte), pace.adjust, p) }

func (p pace) adjust() {
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(samples)
	live, allocated := int64(samples[0].Value.Uint64()), int64(samples[1].Value.Uint64())
	percent := 100
	if 3*(live-p.live) > 2*(allocated-p.allocated) && live < maxFilling {
		percent = fillingPercent
	} else if live > largeHeap {
		percent = largePercent
	}
	debug.SetGCPercent(percent)
	pace{live, allocated}.afterNextCollection()
}
