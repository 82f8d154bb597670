package compiler

// The leaves of a decision tree: chains of try, retry and trust.

import (
	"slices"

	"gprolog/engine/ops"
)

// chain identifies a try, retry or trust, so that leaves share their common ends.
type chain struct {
	op          opcode
	first, rest operand
}

// leaf returns code that tries the clauses of guards in turn. If the first unifies two
// spots that the next does not, it is passed over when those plainly clash.
func (d *dispatcher) leaf(guards []*guard) operand {
	if len(guards) == 0 {
		return ops.FailStub
	}
	last := guards[len(guards)-1]
	rest := operand(last.Start)
	if result, _ := d.known.verdict(last, make([]condition, 0, maxConditions)); result == holds && last.AfterGuard != 0 {
		rest = operand(last.AfterGuard)
	}
	if len(guards) == 1 {
		return rest
	}
	rest = d.link(chain{ops.Trust, rest, 0})
	for _, g := range slices.Backward(guards[1 : len(guards)-1]) {
		rest = d.link(chain{ops.Retry, operand(g.Start), rest})
	}
	all := d.link(chain{ops.Try, operand(guards[0].Start), rest})
	i := slices.IndexFunc(guards[0].unified, func(pair subject) bool {
		return d.mayClashAt(pair.spot) && d.mayClashAt(pair.other) && !slices.Contains(guards[1].unified, pair)
	})
	if i < 0 || len(guards) > maxChain {
		return all
	}
	pair, others := guards[0].unified[i], d.leaf(guards[1:])
	label := d.labelHere()
	d.emit(ops.SwitchOnClash, slices.Concat(d.locate(pair.spot), d.locate(pair.other), []operand{others, all})...)
	return label
}

// mayClashAt reports whether the switches so far have led to a spot, and not found it unbound.
func (d *dispatcher) mayClashAt(at *spot) bool {
	if f, ok := d.known[subject{spot: at}]; ok && f.tag == ops.TagRef {
		return false
	}
	return at.parent == nil || d.known[subject{spot: at.parent}].key == at.parentKey
}

func (d *dispatcher) link(c chain) operand {
	if _, ok := d.chains[c]; !ok {
		d.chains[c] = d.labelHere()
		d.emit(c.op, operand(d.arity), c.first)
		if c.op != ops.Trust {
			d.words = append(d.words, c.rest)
		}
	}
	return d.chains[c]
}
