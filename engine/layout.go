package engine

// The machine's memory is laid out in this order:
//
//	registers   arguments and temporaries, and the state of the machine
//	code        instructions, and each predicate's entry table
//	globals     one cell for each global variable
//	attributed  variables that carry attributes
//	heap        all other terms and variables, oldest first
//	stack       frames and choice points
//	trail       what backtracking must undo
//
// The order matters. Attributed variables lie below the heap, so they count as
// older than any plain variable: a plain one is bound to them and not the other
// way round, and binding one always reaches the trailing code, which wakes it.

import (
	"runtime"
	"sync"
	"sync/atomic"

	"gprolog/engine/ops"
)

const (
	codeBase = ops.CodeBase

	// slack is the room past the limit in each region. Limits are tested only
	// every so many calls; see fuelPerPoll.
	slack = 12 << 20

	minStackLimit = 1 << 20
	maxStackLimit = 1 << 44 // more than any system grants
	pageSize      = 1 << 16
)

// layout holds the address at which each region starts.
type layout struct {
	limit                                                           address
	globalBase, attributedBase, heapBase, stackBase, trailBase, end address
}

func newLayout(limit address) layout {
	limit = alignUp(max(limit, minStackLimit), pageSize)
	l := layout{limit: limit}
	l.globalBase = codeBase + alignUp(min(limit/4, 256<<20)+slack, pageSize)
	l.attributedBase = l.globalBase + alignUp(limit/16, pageSize)
	l.heapBase = l.attributedBase + alignUp(limit/4, pageSize)
	l.stackBase = l.heapBase + limit + slack
	l.trailBase = l.stackBase + limit + slack
	l.end = l.trailBase + limit + slack
	return l
}

func alignUp(a, unit address) address { return (a + unit - 1) &^ (unit - 1) }

// GoHeapFor returns how large Go's heap may get beside a machine with some stack
// limit: it holds what is charged, that data's garbage, the builtins' buffers, and
// gaps between them, which matter most while it is small.
func GoHeapFor(limit int64) int64 { return 5*limit/2 + min(5*limit/2, 400<<20) }

// GrantedLimit returns the stack limit that is wanted, or a lower one if the
// system has no address space for that, as under ulimit -v. It leaves room for
// Go's heap, since a refusal there would end the process.
func GrantedLimit(wanted int64) int64 {
	const arena = 64 << 20 // the step in which Go's heap takes address space
	limit := min(wanted, maxStackLimit)
	for limit > minStackLimit && !canReserve(int64(newLayout(address(limit)).end)+GoHeapFor(limit)+arena) {
		limit = (limit - limit/16) &^ (minStackLimit - 1)
	}
	return limit
}

func canReserve(size int64) bool {
	if runtime.GOARCH == "wasm" {
		return true // what is reserved there is taken for good
	}
	return size < ampleSpace/4 && !wasRefused.Load() && hasAmpleSpace() || probe(size)
}

// A process that is granted ampleSpace once has no limit worth asking about for
// each machine, until one is refused.
const ampleSpace = 1 << 40

var (
	hasAmpleSpace = sync.OnceValue(func() bool { return probe(ampleSpace) })
	wasRefused    atomic.Bool
)

func probe(size int64) bool {
	block, err := reserve(int(size))
	return err == nil && unreserve(block) == nil
}
