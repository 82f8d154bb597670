package compiler

// A static predicate chooses its clause with a decision tree. Each switch looks
// at one spot in the call, or compares two, and rules out the clauses whose
// guards disagree. A leaf tries the remaining clauses in turn; where one remains
// there is no choice point. The clauses test everything again themselves, so the
// tree may stop wherever more switches would not pay.
//
// In code a spot is a register and an offset: with offset 0 the register itself,
// otherwise an argument of the compound that an earlier switch left there.

import (
	"math/bits"
	"slices"
	"strconv"

	"gprolog/engine"
	"gprolog/engine/ops"
)

const (
	// A path through the tree has at most this many switches. Each may double the
	// tree, so a large predicate gets fewer.
	maxSwitchDepth, maxLargeDepth = 6, 3
	// If switches that would help are not made, more candidates than this are searched.
	maxChain = 8
	// So are more than maxBlindChain, if the tree has not looked at all of their heads.
	maxBlindChain = 32
	// Up to maxUnhashed keys are compared in turn, which the processor can predict.
	maxUnhashed = 6
)

type dispatcher struct {
	assembler
	spots
	m     machine
	arity int
	known facts
	// budget is the number of switches that may still be made.
	budget, maxDepth int
	predicate        *engine.Predicate
	search           operand // made when first needed
	chains           map[chain]operand
	temporaries      map[*spot]int
	open             [][]condition // a buffer for survivors
}

func newDispatcher(m machine, p *engine.Predicate) *dispatcher {
	d := &dispatcher{
		m: m, predicate: p, arity: p.Functor.Arity(), known: facts{}, budget: 16 + 4*p.ClauseCount(), maxDepth: maxSwitchDepth,
		chains: map[chain]operand{}, spots: spots{map[spot]*spot{}, map[*spot]int{}}, temporaries: map[*spot]int{},
	}
	if p.ClauseCount() > engine.SmallPredicate {
		d.maxDepth = maxLargeDepth
	}
	return d
}

// byTag holds a label for each tag that a term can have.
type byTag [ops.TagHeader]operand

// root builds the tree.
func (d *dispatcher) root(guards []*guard) operand {
	var about subject
	if left, open := d.survivors(guards); len(left) > 1 {
		about, _ = d.bestSubject(left[0], open)
	}
	if about.spot == nil && len(guards) > 1 {
		about = commonArgument(guards)
	}
	if about.spot == nil || about.other != nil {
		return d.tree(guards)
	}
	return d.switchOn(about.spot, guards)
}

// commonArgument returns an argument that every clause has a pattern for. A
// switch on it separates none of them, but may rule out all.
func commonArgument(guards []*guard) subject {
	for _, c := range guards[0].conditions {
		lacks := func(g *guard) bool {
			return !slices.ContainsFunc(g.conditions, func(other condition) bool { return other.subject == c.subject })
		}
		if c.kind == conditionKey && c.spot.parent == nil && !slices.ContainsFunc(guards, lacks) {
			return c.subject
		}
	}
	return subject{}
}

// tree returns the code that chooses among guards, given what is known.
func (d *dispatcher) tree(guards []*guard) operand {
	guards, open := d.survivors(guards)
	if len(guards) < 2 {
		return d.leaf(guards)
	}
	about, ok := d.bestSubject(guards[0], open)
	givesUp := ok && (d.budget <= 0 || len(d.known) >= d.maxDepth)
	if d.needsBoxes(open) || givesUp && (d.predicate.IsDynamic() || len(guards) > maxChain) || !ok && d.isBlindTo(guards) {
		return d.searchInstead()
	}
	if !ok || givesUp {
		return d.leaf(guards)
	}
	d.budget--
	if about.other == nil {
		return d.switchOn(about.spot, guards)
	}
	operands := append(d.locate(about.spot), d.locate(about.other)...)
	for _, order := range []orderSet{ops.Less, ops.Equal, ops.Greater, 0} {
		d.known[about] = fact{order: order}
		operands = append(operands, d.tree(guards))
	}
	delete(d.known, about)
	label := d.labelHere()
	d.emit(ops.SwitchOnOrder, operands...)
	return label
}

// survivors returns the guards whose clauses may be tried, and the open conditions
// of each, which last until the next call.
func (d *dispatcher) survivors(guards []*guard) (left []*guard, open [][]condition) {
	left, open = make([]*guard, 0, len(guards)), d.open[:0]
	for _, g := range guards {
		open = slices.Grow(open, 1)
		result, conditions := d.known.verdict(g, open[:len(open)+1][len(open)][:0])
		if result != fails {
			left, open = append(left, g), append(open, conditions)
		}
		if result == holds {
			break
		}
	}
	d.open = open
	return left, open
}

// searchInstead returns code that searches the clauses, as if there were no tree.
func (d *dispatcher) searchInstead() operand {
	if d.search == 0 {
		d.search = d.labelHere()
		d.emit(ops.Search, operand(d.m.NumberOf(d.predicate)))
	}
	return d.search
}

// isBlindTo reports whether there are many guards, and the call may differ from
// a head at a spot that no switch has looked at.
func (d *dispatcher) isBlindTo(guards []*guard) bool {
	isUnseen := func(at *spot) bool {
		for outer := at; outer != nil; outer = outer.parent {
			if f, ok := d.known[subject{spot: outer}]; ok {
				return outer != at && f.tag != ops.TagRef
			}
		}
		return true
	}
	return len(guards) > maxBlindChain && slices.ContainsFunc(guards, func(g *guard) bool { return slices.ContainsFunc(g.inHead, isUnseen) })
}

// needsBoxes reports whether the call has a box where a clause has one.
func (d *dispatcher) needsBoxes(open [][]condition) bool {
	return slices.ContainsFunc(open, func(conditions []condition) bool {
		return slices.ContainsFunc(conditions, func(c condition) bool { return c.kind == conditionBox && d.known[c.subject].tag == c.accepts })
	})
}

// bestSubject prefers a switch that separates two clauses; failing that, the
// first argument, or one that may well save trying the first clause.
func (d *dispatcher) bestSubject(first *guard, open [][]condition) (subject, bool) {
	earliest := map[subject]condition{}
	var best subject
	for _, conditions := range open {
		for _, c := range conditions {
			if earlier, seen := earliest[c.subject]; !seen {
				earliest[c.subject] = c
			} else if next, ok := d.stepTowards(c); ok && excludes(earlier, c) && (best.spot == nil || isBefore(next, best)) {
				best = next
			}
		}
	}
	if best.spot != nil {
		return best, true
	}
	// Programs count on the first argument to rule out later clauses.
	if c, ok := earliest[subject{spot: d.intern(spot{})}]; ok {
		if next, ok := d.stepTowards(c); ok {
			return next, true
		}
	}
	for _, c := range open[0] {
		next, ok := d.stepTowards(c)
		if !ok {
			continue
		}
		isLast := next.spot.parent == nil && next.spot.argument == d.arity-1 && len(d.known) > 0
		likelyOutput := c.kind == conditionKey && (c.accepts == ops.TagList || tagOf(c.accepts) == ops.TagHeader || isLast)
		if !likelyOutput && (c.kind == conditionKey || first.hasCut) && (best.spot == nil || isBefore(next, best)) {
			best = next
		}
	}
	return best, best.spot != nil
}

// isBefore orders subjects by argument, since inputs usually come first.
func isBefore(a, b subject) bool {
	argument := func(at *spot) int {
		for at.parent != nil {
			at = at.parent
		}
		return at.argument
	}
	return argument(a.spot) < argument(b.spot)
}

func excludes(a, b condition) bool {
	if a.kind == conditionKey && b.kind == conditionKey {
		return a.accepts != b.accepts
	}
	return a.kind != b.kind || a.kind == conditionBox || a.accepts&b.accepts == 0
}

// stepTowards returns the next subject to switch on in order to decide c: its
// own, or a spot that contains it. There is none if that has been tried.
func (d *dispatcher) stepTowards(c condition) (subject, bool) {
	if _, tried := d.known[c.subject]; tried || c.spot == nil {
		return subject{}, false
	}
	next := c.subject
	for _, at := range []*spot{c.other, c.spot} {
		for ; at != nil && at.parent != nil; at = at.parent {
			if f, ok := d.known[subject{spot: at.parent}]; !ok {
				next = subject{spot: at.parent}
			} else if f.key != at.parentKey {
				return subject{}, false
			}
		}
	}
	return next, true
}

type keyedBranch struct {
	key   engine.Cell
	label operand
	// checksItself says that the branch is right, if slower, for any other key too.
	checksItself bool
}

func tagOfKey(key engine.Cell) engine.Cell {
	if tagOf(key) == ops.TagHeader {
		return ops.TagStruct
	}
	return tagOf(key)
}

// branches builds the subtrees of a switch on a spot.
func (d *dispatcher) branches(at *spot, guards []*guard) (tags byTag, keys []keyedBranch) {
	about := subject{spot: at}
	defer delete(d.known, about)
	// Tags that leave the same questions open share a subtree.
	shared := make(map[string]operand, ops.TagHeader)
	for _, tag := range []engine.Cell{ops.TagList, ops.TagRef, ops.TagStruct, ops.TagAtom, ops.TagInt, ops.TagFloat, ops.TagBox} {
		f := fact{tag: tag}
		if tag == ops.TagList {
			f.key = ops.TagList
		}
		d.known[about] = f
		situation := d.situation(guards, tag)
		if _, ok := shared[situation]; !ok {
			shared[situation] = d.tree(guards)
		}
		tags[tag] = shared[situation]
	}
	order, candidates := groupByKey(about, guards)
	for _, key := range order {
		d.known[about] = fact{tag: tagOfKey(key), key: key}
		label := d.tree(candidates[key])
		isClause := func(g *guard) bool { return label == operand(g.Start) }
		keys = append(keys, keyedBranch{key, label, slices.ContainsFunc(candidates[key], isClause)})
	}
	return tags, keys
}

// groupByKey returns the keys that guards look for in a subject, and for each
// the guards that it may leave.
func groupByKey(about subject, guards []*guard) (order []engine.Cell, candidates map[engine.Cell][]*guard) {
	candidates = map[engine.Cell][]*guard{}
	var unkeyed []*guard
	for _, g := range guards {
		only := anyKey // the one key that g is sure to need
		mayRaise := false
		for _, c := range g.conditions {
			mayRaise = mayRaise || c.mayHaveEffect()
			if c.kind != conditionKey || c.subject != about {
				continue
			}
			if _, seen := candidates[c.accepts]; !seen && c.accepts != ops.TagList {
				order, candidates[c.accepts] = append(order, c.accepts), slices.Clone(unkeyed)
			}
			if !mayRaise {
				only = c.accepts
			}
		}
		if only == anyKey {
			unkeyed = append(unkeyed, g)
			for _, key := range order {
				candidates[key] = append(candidates[key], g)
			}
		} else if only != ops.TagList {
			candidates[only] = append(candidates[only], g)
		}
	}
	return order, candidates
}

// situation summarises what is known about each guard.
func (d *dispatcher) situation(guards []*guard, tag engine.Cell) string {
	text := strconv.AppendBool(make([]byte, 0, 128), tag == ops.TagList)
	for _, g := range guards {
		for _, c := range g.conditions {
			text = append(text, byte(d.known.judge(c, true)), byte(d.known.judge(c, false)))
			if c.kind == conditionBox && c.accepts == tag {
				text = append(text, byte(tag))
			}
		}
	}
	return string(text)
}

// registerOf returns the register in which a switch leaves what is at a spot.
func (d *dispatcher) registerOf(at *spot) operand {
	if at.parent == nil {
		return registerOperand(at.argument)
	}
	if _, ok := d.temporaries[at]; !ok {
		d.temporaries[at] = d.arity + len(d.temporaries)
	}
	return registerOperand(d.temporaries[at])
}

func (d *dispatcher) locate(at *spot) []operand {
	switch {
	case at.constant != 0:
		return []operand{d.constant(at.constant), 0}
	case at.parent == nil:
		return []operand{d.registerOf(at), 0}
	}
	compound := tagOfKey(at.parentKey)
	return []operand{d.registerOf(at.parent), operand(compound.Place(at.argument)) - operand(compound)}
}

// switchOn returns code that chooses by the tag at a spot, and then by the key.
func (d *dispatcher) switchOn(at *spot, guards []*guard) operand {
	tags, keys := d.branches(at, guards)
	for tag, otherwise := range tags {
		own := slices.DeleteFunc(slices.Clone(keys), func(k keyedBranch) bool { return tagOfKey(k.key) != engine.Cell(tag) })
		switch {
		case len(own) == 1 && own[0].checksItself && otherwise == ops.FailStub:
			tags[tag] = own[0].label
		case len(own) > 0 && engine.Cell(tag) == ops.TagStruct:
			tags[tag] = d.switchOnKey(ops.SwitchOnFunctor, at, own, otherwise)
		case len(own) > 0:
			tags[tag] = d.switchOnKey(ops.SwitchOnConstant, at, own, otherwise)
		}
	}
	label := d.labelHere()
	d.emit(ops.SwitchOnTag, slices.Concat([]operand{d.registerOf(at)}, d.locate(at), tags[:])...)
	return label
}

func (d *dispatcher) switchOnKey(op opcode, at *spot, keys []keyedBranch, otherwise operand) operand {
	var mask uint64
	if len(keys) > maxUnhashed {
		mask = 1<<bits.Len(uint(2*len(keys))) - 1
	}
	slots := make([]keyedBranch, int(mask)+len(keys)+1)
	size := int(mask) + 1
	for _, k := range keys {
		i := int(ops.HashKey(uint64(k.key), mask))
		for slots[i].key != 0 {
			i++
		}
		slots[i], size = k, max(size, i+2)
	}
	label := d.labelHere()
	d.emit(op, d.registerOf(at), otherwise, operand(mask))
	for i, slot := range slots[:size] {
		d.words = append(d.words, operand(int32(slot.key)), operand(int32(slot.key>>32)), slot.label, operand(size-1-i))
	}
	return label
}
