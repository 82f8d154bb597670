package ir

// Temporaries last for one instruction of the machine, so giving them registers is
// a small job: each gets the first that is free for its whole life. Those on the
// usual path choose first, and among them those of inner loops.

import (
	"cmp"
	"math/bits"
	"slices"
)

// MaxLive bounds the temporaries that are in use at once.
const MaxLive = 16

// Allocator keeps its buffers from one use to the next.
type Allocator struct {
	lives  []life
	order  []int32
	places []int32
	taken  []uint16 // by moment, a bit for each place
	loops  uint8    // around the instruction being measured
}

// life spans moments. Instruction i reads at moment 2i and writes at 2i+1.
type life struct {
	from, to int32
	depth    uint8
	loops    uint8 // the most that any use is inside
	isUsed   bool
}

// Allocate renumbers the temporaries from 0, sharing a number where it can. Those
// that would be numbered registers or more become cells, from the address spills on.
func (a *Allocator) Allocate(code []Instruction, registers int32, spills int64) {
	a.measure(code)
	a.dropCopies(code)
	a.choosePlaces(len(code))
	for i := range code {
		step := &code[i]
		step.Live = a.taken[2*i]
		for _, v := range [...]*Value{&step.To, &step.A, &step.B} {
			if v.Kind != Temporary {
				continue
			}
			v.Index = a.places[v.Index]
			if v.Index >= registers {
				*v = CellAt(spills + 8*int64(v.Index)).Plus(v.Offset)
			}
		}
	}
}

func (a *Allocator) measure(code []Instruction) {
	a.lives = a.lives[:0]
	a.loops = 0
	for i := range code {
		step, moment := &code[i], int32(2*i)
		if step.Op == Loop {
			a.loops++
		}
		a.use(step.A, moment, step.Depth)
		a.use(step.B, moment, step.Depth)
		a.use(step.To, moment+1, step.Depth)
		if step.Op != EndLoop {
			continue
		}
		a.loops--
		// What a loop uses from outside must last until its next turn.
		start := moment
		for code[start/2].Op != Loop || code[start/2].Label != step.Label {
			start -= 2
		}
		for t := range a.lives {
			if l := &a.lives[t]; l.from < start && start < l.to {
				l.to = moment
			}
		}
	}
}

func (a *Allocator) use(v Value, moment int32, depth uint8) {
	if v.Kind != Temporary {
		return
	}
	for int(v.Index) >= len(a.lives) {
		a.lives = append(a.lives, life{})
	}
	l := &a.lives[v.Index]
	if !l.isUsed {
		*l = life{from: moment, depth: depth, isUsed: true}
	}
	l.to, l.loops = moment, max(l.loops, a.loops)
}

// dropCopies has a result that is only copied go straight to where it is wanted.
// The copy is left as a move from a constant to itself, which means nothing.
func (a *Allocator) dropCopies(code []Instruction) {
	for t := range a.lives {
		l := &a.lives[t]
		if !l.isUsed || l.to != l.from+1 {
			continue
		}
		step, next := &code[l.from/2], &code[l.to/2]
		if next.Op == Move && next.A.IsSame(step.To) && step.Label == 0 {
			step.To, *next = next.To, Instruction{Op: Move, Depth: next.Depth}
			l.isUsed = false
			if step.To.Kind == Temporary {
				target := &a.lives[step.To.Index]
				target.from = min(target.from, l.from)
			}
		}
	}
}

func (a *Allocator) choosePlaces(steps int) {
	a.taken = append(a.taken[:0], make([]uint16, 2*steps)...)
	a.places = append(a.places[:0], make([]int32, len(a.lives))...)
	a.order = a.order[:0]
	for t, l := range a.lives {
		if l.isUsed {
			a.order = append(a.order, int32(t))
		}
	}
	slices.SortFunc(a.order, func(s, t int32) int {
		x, y := a.lives[s], a.lives[t]
		return cmp.Or(int(x.depth)-int(y.depth), int(y.loops)-int(x.loops), int(s-t))
	})
	for _, t := range a.order {
		span := a.taken[a.lives[t].from : a.lives[t].to+1]
		var taken uint16
		for _, places := range span {
			taken |= places
		}
		place := bits.TrailingZeros16(^taken)
		if place == MaxLive {
			panic("ir: too many temporaries at once")
		}
		for i := range span {
			span[i] |= 1 << place
		}
		a.places[t] = int32(place)
	}
}

// IsEmpty reports whether an instruction does nothing.
func (i *Instruction) IsEmpty() bool { return i.Op == EndLoop || i.Op == Move && i.To.IsSame(i.A) }
