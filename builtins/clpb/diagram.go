// Package clpb solves constraints over 0 and 1. It is the Go half of library(clpb).
//
// The constraints on a group of variables are one reduced, ordered binary decision
// diagram (Bryant, "Graph-Based Algorithms for Boolean Function Manipulation",
// 1986). A node tests one variable and leads to one of two nodes further down.
// No two nodes are alike, so equal functions are the same node, and a constraint
// has no solution just when it is the node for false.
package clpb

import (
	"math/bits"

	"gprolog/engine"
)

// ref is the place of a node. Its children have earlier places.
type ref int32

const (
	falsity ref = iota
	truth
)

// node holds a variable's level, and where to go if that is 0 and if it is 1.
type node uint64

const (
	refBits = 24
	// The two leaves lie below every variable.
	leafLevel = 1<<(64-2*refBits) - 1
)

func newNode(level int, low, high ref) node {
	return node(level)<<(2*refBits) | node(low)<<refBits | node(high)
}

func (n node) level() int { return int(n >> (2 * refBits)) }
func (n node) low() ref   { return ref(n >> refBits & (1<<refBits - 1)) }
func (n node) high() ref  { return ref(n & (1<<refBits - 1)) }

var leaves = []node{newNode(leafLevel, falsity, falsity), newNode(leafLevel, truth, truth)}

// diagram holds the nodes of one function: the leaves first, and its root last.
type diagram []node

func (d diagram) root() ref { return ref(len(d) - 1) }

// builder makes nodes, each once. It starts empty at each call of a builtin.
type builder struct {
	*engine.Machine
	nodes []node
	// unique is a hash table of the nodes, and results one of recent calls of
	// choose, where a new entry replaces an old.
	unique  []ref
	results []result
	tasks   []task
}

// choice is the function: if condition then yes else no.
type choice struct{ condition, yes, no ref }

type result struct {
	choice
	value ref
}

// The tables start small, so that a small constraint has little to clear. Large
// ones are not kept between calls.
const (
	firstTableSize = 1 << 6
	keptTableSize  = 1 << 18
)

// reset forgets every node, and makes room for some.
func (b *builder) reset(room int) {
	if cap(b.unique) > max(keptTableSize, 16*room) {
		*b = builder{Machine: b.Machine}
	}
	b.nodes = append(b.nodes[:0], leaves...)
	b.resize(max(firstTableSize, 4<<bits.Len(uint(room))))
}

func (b *builder) resize(size int) {
	b.Reserve(2 * size) // the cells that the tables and their nodes would fill
	b.unique, b.results = zeroed(b.unique, size), zeroed(b.results, size/2)
	for r := truth + 1; int(r) < len(b.nodes); r++ {
		*b.slotOf(b.nodes[r]) = r
	}
}

func zeroed[T any](buffer []T, size int) []T { return append(buffer[:0], make([]T, size)...) }

func hash(key uint64, size int) int {
	return int(key * 0x9E3779B97F4A7C15 >> bits.LeadingZeros64(uint64(size-1)))
}

// slotOf returns the slot of unique that holds n, or else the empty one for it.
func (b *builder) slotOf(n node) *ref {
	for i := hash(uint64(n), len(b.unique)); ; i = (i + 1) & (len(b.unique) - 1) {
		if slot := &b.unique[i]; *slot == 0 || b.nodes[*slot] == n {
			return slot
		}
	}
}

// branch returns the node for a variable that lies above low and high.
func (b *builder) branch(level int, low, high ref) ref {
	if low == high {
		return low
	}
	n := newNode(level, low, high)
	slot := b.slotOf(n)
	if *slot != 0 {
		return *slot
	}
	r := ref(len(b.nodes))
	if r == 1<<refBits {
		b.RaiseWithMessage(b.Term("resource_error", b.Atom("clpb_nodes")), "a decision diagram can have at most 16,777,216 nodes")
	}
	*slot, b.nodes = r, append(b.nodes, n)
	if 2*len(b.nodes) > len(b.unique) {
		b.resize(2 * len(b.unique))
	}
	return r
}

func (b *builder) variable(level int) ref { return b.branch(level, falsity, truth) }
func (b *builder) not(f ref) ref          { return b.choose(f, falsity, truth) }
func (b *builder) and(f, g ref) ref       { return b.choose(f, g, falsity) }
func (b *builder) or(f, g ref) ref        { return b.choose(f, truth, g) }
func (b *builder) xor(f, g ref) ref       { return b.choose(f, b.not(g), g) }

// task is a choice that waits for its two halves.
type task struct {
	choice
	level  int
	high   choice
	low    ref
	hasLow bool
}

// choose is the one operation that makes all the others (Brace, Rudell and Bryant,
// 1990). It splits on the topmost variable, and solves each half.
func (b *builder) choose(condition, yes, no ref) ref {
	b.tasks = b.tasks[:0]
	for next := (choice{condition, yes, no}); ; {
		value, isKnown := b.lookUp(next)
		if !isKnown {
			b.CountStep()
			t := task{choice: next, level: min(b.nodes[next.condition].level(), b.nodes[next.yes].level(), b.nodes[next.no].level())}
			next.condition, t.high.condition = b.halves(next.condition, t.level)
			next.yes, t.high.yes = b.halves(next.yes, t.level)
			next.no, t.high.no = b.halves(next.no, t.level)
			b.tasks = append(b.tasks, t)
			continue
		}
		for ; len(b.tasks) > 0 && b.tasks[len(b.tasks)-1].hasLow; b.tasks = b.tasks[:len(b.tasks)-1] {
			t := &b.tasks[len(b.tasks)-1]
			value = b.branch(t.level, t.low, value)
			*b.resultOf(t.choice) = result{t.choice, value}
		}
		if len(b.tasks) == 0 {
			return value
		}
		t := &b.tasks[len(b.tasks)-1]
		t.low, t.hasLow, next = value, true, t.high
	}
}

// halves returns f with the variable at a level set to 0, and to 1.
func (b *builder) halves(f ref, level int) (low, high ref) {
	if n := b.nodes[f]; n.level() == level {
		return n.low(), n.high()
	}
	return f, f
}

func (b *builder) lookUp(c choice) (value ref, isKnown bool) {
	switch {
	case c.condition == truth || c.yes == c.no:
		return c.yes, true
	case c.condition == falsity:
		return c.no, true
	case (c.yes == truth || c.yes == c.condition) && (c.no == falsity || c.no == c.condition):
		return c.condition, true
	}
	r := b.resultOf(c)
	return r.value, r.choice == c
}

func (b *builder) resultOf(c choice) *result {
	return &b.results[hash(uint64(c.condition)<<40^uint64(c.yes)<<20^uint64(c.no), len(b.results))]
}

// extract returns the nodes that f leads to.
func (b *builder) extract(f ref) diagram {
	if f <= truth {
		return leaves[: f+1 : f+1]
	}
	places, count := make([]ref, f+1), len(leaves)
	places[f] = truth
	for r := f; r > truth; r-- {
		if n := b.nodes[r]; places[r] != 0 {
			places[n.low()], places[n.high()] = truth, truth
			count++
		}
	}
	places[falsity], places[truth] = falsity, truth
	d := append(make(diagram, 0, count), leaves...)
	for r := truth + 1; r <= f; r++ {
		if n := b.nodes[r]; places[r] != 0 {
			d = append(d, newNode(n.level(), places[n.low()], places[n.high()]))
			places[r] = d.root()
		}
	}
	return d
}

// fold gives each node of d a value that is made from its children's, and returns the root's.
func fold[T any](d diagram, ofFalsity, ofTruth T, combine func(n node, low, high T) T) T {
	values := append(make([]T, 0, len(d)+1), ofFalsity, ofTruth)
	for r := truth + 1; r <= d.root(); r++ {
		values = append(values, combine(d[r], values[d[r].low()], values[d[r].high()]))
	}
	return values[d.root()]
}

// quantify returns f without the variables at some levels: with b.or, whether
// some values of them make f true, and with b.and, whether all do.
func (b *builder) quantify(f ref, join func(f, g ref) ref, isChosen func(level int) bool) ref {
	return fold(b.extract(f), falsity, truth, func(n node, low, high ref) ref {
		if isChosen(n.level()) {
			return join(low, high)
		}
		return b.branch(n.level(), low, high)
	})
}

// without returns whether some value of one variable makes f true.
func (b *builder) without(f ref, level int) ref {
	return b.quantify(f, b.or, func(other int) bool { return other == level })
}

// keepOnly forgets every node but those of f, and returns its new place.
func (b *builder) keepOnly(f ref) ref {
	d := b.extract(f)
	b.reset(len(d))
	return fold(d, falsity, truth, func(n node, low, high ref) ref { return b.branch(n.level(), low, high) })
}
