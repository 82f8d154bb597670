package compiler

// Where the compiler keeps variables. A variable lives in a register until a
// call, which may overwrite them all; if it is needed afterwards it is first
// saved in a slot of the frame. So a clause that makes no call before its last
// has no frame, and a clause that fails in its guard never makes one.

import (
	"slices"
	"sort"

	"gprolog/engine"
	"gprolog/engine/ops"
)

// places says where each variable is at one point in the code. Each branch of a
// control construct starts from its own copy.
type places struct {
	where    []place // by variable number
	hasFrame bool
	// called says that a call or a choice point may have changed Machine.cutBarrier.
	called bool
	// hasBound says that a variable may have been bound since goals were last woken.
	hasBound bool
	// owed counts the goals compiled in line since the last call. The next pays their fuel.
	owed operand
}

type place struct {
	seen, saved, inRegister bool
	register                int
}

func (p places) clone() places {
	p.where = slices.Clone(p.where)
	return p
}

func (p *places) forgetRegisters() {
	p.called = true
	for i := range p.where {
		p.where[i].inRegister = false
	}
}

// positions is a range of goals.
type positions struct{ from, to int }

func registerOperand(r int) operand { return operand(r * ops.CellSize) }

// neededFrom reports whether v is used at or after a position, in a goal that
// can be reached from here without backtracking.
func (c *compiler) neededFrom(v *variable, position int) bool {
	for i := len(v.uses) - 1; i >= 0 && v.uses[i].position >= position; i-- {
		at := v.uses[i].position
		if !slices.ContainsFunc(c.bypassed, func(r positions) bool { return r.from <= at && at < r.to }) {
			return true
		}
	}
	return false
}

// isFree reports whether register r holds nothing that is needed from a position on.
func (c *compiler) isFree(r, position int) bool {
	if c.held[r] {
		return false
	}
	for i, p := range c.where {
		if p.inRegister && p.register == r && c.neededFrom(c.variables[i], position) {
			return false
		}
	}
	return true
}

// take returns a register that is free from a position on: wanted, if that is.
func (c *compiler) take(wanted, position int) int {
	r := wanted
	if wanted < 0 || !c.isFree(wanted, position) {
		busy := make([]bool, c.shape.Registers+1)
		for i, p := range c.where {
			if p.inRegister && c.neededFrom(c.variables[i], position) {
				busy[p.register] = true
			}
		}
		r = c.firstTemporary
		for busy[r] || c.held[r] {
			r++
		}
	}
	for i := range c.where {
		if p := &c.where[i]; p.register == r {
			p.inRegister = false
		}
	}
	c.shape.Registers = max(c.shape.Registers, r+1)
	c.onlyTests = false
	return r
}

// temporary takes a register that stays held until release, or the goal's end.
func (c *compiler) temporary(wanted int) operand {
	r := c.take(wanted, c.position)
	c.held[r] = true
	return registerOperand(r)
}

func (c *compiler) release(o operand) {
	if o >= 0 && o < ops.CodeBase {
		delete(c.held, int(o/ops.CellSize))
	}
}

// introduce gives a register to the first occurrence of v: if it can, the one
// in which the next call wants it. Other variables that are not needed from the
// position on give theirs up.
func (c *compiler) introduce(v *variable, position int) operand {
	wanted := -1
	nextCall := sort.SearchInts(c.calls, c.position)
	for _, u := range v.uses {
		if u.argument >= 0 && nextCall < len(c.calls) && u.position == c.calls[nextCall] {
			wanted = u.argument
			break
		}
	}
	r := c.take(wanted, position)
	c.where[v.number] = place{seen: true, inRegister: true, register: r}
	return registerOperand(r)
}

// fresh returns the variable that term is, if this is its first occurrence.
func (c *compiler) fresh(term engine.Cell) *variable {
	if v := c.named[term]; v != nil && !c.where[v.number].seen {
		return v
	}
	return nil
}

// freshRegister is introduce for a variable that is part of a term.
func (c *compiler) freshRegister(v *variable) operand {
	if len(v.uses) == 1 {
		return ops.Discard
	}
	return c.introduce(v, c.position)
}

// source returns where a variable that has been seen is.
func (c *compiler) source(v *variable) operand {
	if p := c.where[v.number]; p.inRegister {
		return registerOperand(p.register)
	}
	return v.slot
}

// inRegister returns o, first loading it into a register if it is a slot.
func (c *compiler) inRegister(o operand) operand {
	if o >= 0 {
		return o
	}
	r := c.temporary(-1)
	c.emit(ops.Move, r, o)
	return r
}

func (c *compiler) newSlot() operand {
	c.frameSize += ops.CellSize
	return -c.frameSize
}

// save makes sure that there is a frame, and that it holds every variable that
// is needed from a position on.
func (c *compiler) save(position int) {
	moves := []operand{0}
	for i, v := range c.variables {
		if p := c.where[i]; p.seen && !p.saved && c.neededFrom(v, position) {
			moves = append(moves, c.slotFor(v), registerOperand(p.register))
			moves[0]++
		}
	}
	if !c.hasFrame {
		c.hasFrame, c.onlyTests = true, false
		if len(c.variables) > cellsPerPoll {
			c.emit(ops.PollSoon)
		}
		if c.savesBarrier {
			moves = append(moves, -ops.FirstSlot, ops.CutBarrierAt)
			moves[0]++
			c.shape.Cuts = true
		}
		c.emit(ops.Allocate, 0)
		c.frameSizeAt = append(c.frameSizeAt, len(c.words)-1)
		c.words = append(c.words, moves...)
		return
	}
	for move := range slices.Chunk(moves[1:], 2) {
		c.emit(ops.Save, move...)
	}
}

// slotFor returns the slot in which v is about to be saved.
func (c *compiler) slotFor(v *variable) operand {
	c.where[v.number].saved = true
	if v.slot == 0 {
		v.slot = c.newSlot()
	}
	return v.slot
}

// startSite opens the side table's entry for a goal, listing what is needed
// from a position on.
func (c *compiler) startSite(g *goal, position int) engine.Site {
	s := engine.Site{Start: c.here(), Goal: int32(g.at - c.loadedAt), HasFrame: c.hasFrame, Callee: g.callee}
	for i, p := range c.where {
		if v := c.variables[i]; p.seen && c.neededFrom(v, position) {
			if p.saved {
				s.Slots = append(s.Slots, int32(v.slot))
			}
			if p.inRegister && g.callee == nil {
				s.Registers = append(s.Registers, int32(p.register))
			}
		}
	}
	slices.Sort(s.Registers)
	return s
}

func (c *compiler) endSite(s engine.Site) {
	s.End = c.here()
	if s.End > s.Start {
		c.shape.Sites = append(c.shape.Sites, s)
	}
}

// arrange returns the moves that put each source in the argument register of
// the same number, ordered so that none overwrites a source that is still needed.
func (c *compiler) arrange(sources []operand) []operand {
	var waiting []int
	for i, source := range sources {
		if source != registerOperand(i) {
			waiting = append(waiting, i)
		}
	}
	moves := []operand{0}
	for len(waiting) > 0 {
		next := slices.IndexFunc(waiting, func(i int) bool {
			return !slices.ContainsFunc(waiting, func(j int) bool { return sources[j] == registerOperand(i) })
		})
		if next >= 0 {
			moves = append(moves, registerOperand(waiting[next]), sources[waiting[next]])
			waiting = slices.Delete(waiting, next, next+1)
			continue
		}
		// Only cycles remain. Break one.
		moves = append(moves, ops.Discard, sources[waiting[0]])
		sources[waiting[0]] = ops.Discard
	}
	moves[0] = operand(len(moves) / 2)
	return moves
}
