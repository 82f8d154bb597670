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
	// A tiny heap may grow by about smallGrowth bytes, which is tinyPercent of Go's least heap.
	smallGrowth = 24 << 20
	tinyPercent = 600
	// While most of what is allocated stays live, a heap of up to maxFilling bytes
	// may grow by fillingPercent before the next collection.
	maxFilling     = 256 << 20
	fillingPercent = 400
	// Otherwise a heap of more than largeHeap bytes may grow by only largePercent.
	largeHeap    = 48 << 20
	largePercent = 60
)

// collectRarely paces Go's collector, unless the user has.
func collectRarely() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(tinyPercent)
		pace{}.afterNextCollection()
	}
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
	percent := int(min(100+100*smallGrowth/max(live, 1), tinyPercent))
	if 3*(live-p.live) > 2*(allocated-p.allocated) && live < maxFilling {
		percent = max(percent, fillingPercent)
	} else if live > largeHeap {
		percent = largePercent
	}
	debug.SetGCPercent(percent)
	pace{live, allocated}.afterNextCollection()
}
