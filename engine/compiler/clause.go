package compiler

// The flow of control in a clause: calls, cuts and the control constructs.

import (
	"slices"

	"gprolog/engine"
	"gprolog/engine/ops"
)

// Code that allocates more cells than this between two calls asks for a poll.
const cellsPerPoll = 128

type compiler struct {
	assembler
	places
	m        machine
	written  *engine.Clause
	loadedAt engine.Cell // where the clause's copy is on the heap

	named     map[engine.Cell]*variable
	variables []*variable
	calls     []int // the positions of the calls
	lastCut   int

	position int
	// bypassed holds the other branches of the constructs that we are in.
	bypassed []positions
	// Registers below firstTemporary are kept for arguments.
	firstTemporary int
	held           map[int]bool

	frameSize   operand
	frameSizeAt []int // the words that must hold the final frameSize
	allocated   int   // cells, since the last call
	// onFailure is where a failed test goes.
	onFailure operand
	// cutTo is the slot that a cut goes back to inside a condition, or 0.
	cutTo operand
	// Goals before this position are negated; see site.
	negatedUntil int
	// savesBarrier says that the frame must keep the cut barrier, in its first slot.
	savesBarrier bool
	// onlyTests holds until the code first changes a register.
	onlyTests bool
}

func (c *compiler) clause(head engine.Cell, body []goal) {
	c.firstTemporary = c.m.FunctorOf(head).Arity()
	c.noteUses(head, false)
	body = c.numberBody(body)
	c.position, c.where = 0, make([]place, len(c.variables))
	c.shape.Registers = c.firstTemporary

	c.frameSize = ops.FramePrevious
	if first := slices.IndexFunc(body, func(g goal) bool { return g.kind == goalCall || g.isControl() }); first >= 0 && c.lastCut > body[first].position {
		c.savesBarrier = true
		c.newSlot()
	}
	if n := len(body); n > 2 && body[n-2].kind == goalCut && body[n-1].kind == goalFail {
		c.negatedUntil = body[n-2].position
	}
	c.matchHead(head)
	c.body(body, true)
	c.shape.FrameSize = engine.Cell(max(c.frameSize, ops.FirstSlot))
	for _, at := range c.frameSizeAt {
		c.words[at] = operand(c.shape.FrameSize)
	}
}

// body compiles goals. If they are last in the clause, their code does not run
// off its end, but returns.
func (c *compiler) body(goals []goal, last bool) {
	for i := range goals {
		g := &goals[i]
		c.position = g.position
		isLast := last && i == len(goals)-1
		if g.kind != goalCall && !c.isAssignment(g) {
			c.wake(g, g.position)
		}
		switch {
		case g.kind == goalFail:
			c.jump(c.onFailure)
			return
		case g.isControl():
			c.control(g, isLast)
		case g.kind == goalCall:
			isLast = isLast && !c.keepsCaller(g.callee)
			c.call(g, isLast)
		case g.kind == goalInspect:
			isLast = false
			c.inspect(g)
		default:
			isLast = false
			c.inline(g)
		}
		clear(c.held)
		if isLast {
			return
		}
	}
	c.pollIfGreedy()
	if last {
		c.proceed()
	}
}

func (c *compiler) proceed() {
	switch {
	case !c.hasFrame:
		c.emit(ops.Proceed, c.owed)
	case c.allocated > 0:
		// A chain of returns makes no call, so only this fuel has the heap's limit tested.
		c.emit(ops.ProceedFramed, max(c.owed, 1))
	default:
		c.emit(ops.ProceedFramed, c.owed)
	}
}

// wake has the goals that a binding may have woken run before a position.
func (c *compiler) wake(g *goal, position int) {
	if c.hasBound {
		s := c.startSite(g, position)
		c.emit(ops.Wake)
		c.endSite(s)
		c.hasBound = false
	}
}

// isAssignment reports whether a goal only gives a new variable its value.
func (c *compiler) isAssignment(g *goal) bool {
	if g.kind != goalUnify {
		return false
	}
	left, right := c.m.ArgOf(g.term, 0), c.m.ArgOf(g.term, 1)
	return c.fresh(left) != nil || c.fresh(right) != nil
}

func (c *compiler) jump(label operand) {
	if label == ops.FailStub {
		c.emit(ops.Fail)
	} else {
		c.emit(ops.Jump, label)
	}
}

func (c *compiler) pollIfGreedy() {
	if c.allocated > cellsPerPoll {
		c.emit(ops.PollSoon)
	}
}

// keepsCaller reports whether a program's last call goes to library code. Its
// frame is then kept, so that an error in there can be traced to the goal.
func (c *compiler) keepsCaller(callee *engine.Predicate) bool {
	if c.written.Predicate.Module.Library || c.written.Origin == nil {
		return false
	}
	definition := c.m.Visible(callee.Module, callee.Functor)
	return (definition == nil || definition.Builtin == nil) && c.m.MayInline(callee.Module, callee.Functor)
}

func (c *compiler) call(g *goal, last bool) {
	sources := make([]operand, g.callee.Functor.Arity())
	// Terms come first, since a new variable can live inside one.
	for _, isTerm := range [...]bool{true, false} {
		for i := range sources {
			if argument := c.m.ArgOf(g.term, i); isBuilt(argument) == isTerm {
				sources[i] = c.value(argument, i)
			}
		}
	}
	var op opcode = ops.Execute
	if !last {
		op = ops.Call
		c.save(g.end)
	} else if c.hasFrame {
		op = ops.ExecuteFramed
	}
	c.pollIfGreedy()
	s := c.startSite(g, g.end)
	s.HasFrame, s.Negated = !last, g.position < c.negatedUntil
	c.emit(op, append([]operand{operand(c.m.TableOf(g.callee)), 1 + c.owed}, c.arrange(sources)...)...)
	c.endSite(s)
	c.forgetRegisters()
	c.allocated, c.owed, c.hasBound, c.onlyTests = 0, 0, false, false
}

func (c *compiler) cut() {
	switch {
	case c.cutTo != 0:
		c.emit(ops.Cut, c.cutTo)
	case c.called:
		c.emit(ops.Cut, -ops.FirstSlot)
	default:
		c.emit(ops.Cut, ops.CutBarrierAt)
		c.shape.Cuts = true
		if c.onlyTests {
			c.shape.AfterGuard, c.onlyTests = c.here(), false
		}
	}
}

// control compiles a disjunction or an if-then-else.
func (c *compiler) control(g *goal, last bool) {
	c.onlyTests = false
	// A variable that the branches share with what follows must exist in all of them.
	for i, v := range c.variables {
		if !c.where[i].seen && c.neededFrom(v, g.end) && slices.ContainsFunc(v.uses, func(u use) bool { return g.position < u.position && u.position < g.end }) {
			c.newVariable(v)
		}
	}
	inTest := c.inTest()
	if inTest && g.kind == goalOr {
		// Tests bind nothing, so one solution is as good as many.
		g.kind, g.condition, g.then = goalIf, g.then, nil
	}
	needsChoice := !inTest && (g.kind != goalIf || !c.isGuard(g.condition))
	changesRegisters := needsChoice || !inTest && (mayCall(g.then) || mayCall(g.otherwise))
	if needsChoice {
		c.save(g.otherwiseAt)
	} else if changesRegisters && !last {
		c.save(g.end)
	}
	before, allocated := c.clone(), c.allocated
	otherwise, end := c.newLabel(), c.newLabel()

	if needsChoice {
		c.choose(g, otherwise)
		before.forgetRegisters()
	} else {
		outer := c.onFailure
		c.onFailure = otherwise
		c.body(g.condition, false)
		c.onFailure = outer
	}
	c.bypassing(g, func() { c.body(g.then, last) })
	if !last && (needsChoice || len(g.otherwise) > 0) && (len(g.then) == 0 || g.then[len(g.then)-1].kind != goalFail) {
		c.emit(ops.Jump, end)
	}

	then, allocatedByThen := c.places, c.allocated
	c.place(otherwise)
	if needsChoice {
		start := c.newLabel()
		c.emit(ops.Trust, 0, start)
		c.place(start)
	}
	c.places, c.allocated = before.clone(), max(c.allocated, allocated)
	c.body(g.otherwise, last)
	c.place(end)
	c.allocated = max(c.allocated, allocatedByThen)
	before.hasBound, before.owed = then.hasBound || c.hasBound, max(then.owed, c.owed)
	// Only what was needed after the construct is sure to be where it was.
	for i, v := range c.variables {
		before.where[i].inRegister = before.where[i].inRegister && c.neededFrom(v, g.end)
	}
	c.places = before
	if changesRegisters {
		c.forgetRegisters()
	}
}

func (c *compiler) bypassing(g *goal, compile func()) {
	c.bypassed = append(c.bypassed, positions{g.otherwiseAt, g.end})
	compile()
	c.bypassed = c.bypassed[:len(c.bypassed)-1]
}

// choose leaves a choice point for the other branch, and compiles the condition.
func (c *compiler) choose(g *goal, otherwise operand) {
	choice := c.newSlot()
	s := c.startSite(g, g.position)
	c.emit(ops.Branch, choice, otherwise)
	c.endSite(s)
	c.called = true
	if g.kind == goalOr {
		return
	}
	next := g.position + 1
	if n := len(g.condition); n > 0 {
		next = g.condition[n-1].end
	}
	if len(g.otherwise) != 1 || g.otherwise[0].kind != goalFail {
		c.negatedUntil = max(c.negatedUntil, next)
	}
	c.bypassing(g, func() {
		outer := c.cutTo
		c.cutTo = choice
		c.body(g.condition, false)
		c.cutTo = outer
		c.wake(g, next)
		s = c.startSite(g, next)
		if g.kind == goalSoftIf {
			c.emit(ops.SoftCut, choice)
		} else {
			c.emit(ops.Commit, choice)
		}
		c.endSite(s)
	})
}

// isGuard reports whether a condition can fail without leaving anything to
// undo, so that it needs no choice point.
func (c *compiler) isGuard(condition []goal) bool {
	for i := range condition {
		switch g := &condition[i]; {
		case g.kind == goalIs && c.fresh(c.m.ArgOf(g.term, 0)) != nil:
		case g.kind == goalUnify && i == len(condition)-1 && !c.m.ArgOf(g.term, 0).IsCompound() && !c.m.ArgOf(g.term, 1).IsCompound():
		case !onlyTests(condition[i : i+1]):
			return false
		}
	}
	return true
}

func onlyTests(goals []goal) bool {
	return !slices.ContainsFunc(goals, func(g goal) bool {
		if g.kind == goalIf || g.kind == goalOr {
			return !onlyTests(g.condition) || !onlyTests(g.then) || !onlyTests(g.otherwise)
		}
		return !g.isTest()
	})
}

// mayCall reports whether goals may make a call or leave a choice point.
func mayCall(goals []goal) bool {
	return slices.ContainsFunc(goals, func(g goal) bool {
		if g.kind == goalIf {
			return !onlyTests(g.condition) || mayCall(g.then) || mayCall(g.otherwise)
		}
		return g.kind == goalCall || g.isControl()
	})
}
