package tabling

// The conditions of a component and their supports are a program without
// variables, whose well-founded model is found by two steps. Propagation makes
// a condition true when all of a support holds, and false when every support
// has failed. When that stops, the conditions that could only be proved from
// each other are unfounded, and become false. What neither step decides is undefined.

import (
	"slices"

	"gprolog/engine"
)

type truth uint8

const (
	undefined truth = iota
	isTrue
	isFalse
)

// rule is a support of its head.
type rule struct {
	head *condition
	body []literal
	// unmet counts the literals that are not known to hold, and unfounded the
	// positive ones that have no proof so far.
	unmet, unfounded int
	failed           bool
}

// derivation is what settling keeps for each condition.
type derivation struct {
	rules []*rule
	// positive and negative are the rules that have it in their bodies.
	positive, negative []*rule
	liveRules          int
	// source is the rule by which it was last seen not to be unfounded.
	source *rule
}

// settle decides the conditions of a component, and removes its false answers.
func (ts *tables) settle(members []*table) {
	var open []*condition
	for _, t := range members {
		if t.doubts != nil {
			t.supportAny()
			open = append(open, t.doubts.all...)
		}
	}
	if open == nil {
		return
	}
	propagate(ts.makeRules(open))
	for suspects := slices.Clone(open); len(suspects) > 0; {
		ts.m.Poll()
		suspects = propagate(falsifyUnfounded(withDependents(suspects)))
	}
	for _, c := range open {
		if c.truth == undefined {
			c.supports = ts.residue(c)
		}
	}
	for _, t := range members {
		if t.doubts != nil {
			ts.keepUndefined(t)
		}
	}
}

// supportAny gives a support for each answer to the condition that t has any.
func (t *table) supportAny() {
	ofAny := t.doubts.ofAny
	if ofAny == nil {
		return
	}
	if t.hasTrueAnswer() {
		ofAny.supports = [][]literal{nil}
		return
	}
	for _, c := range t.doubts.all {
		if c != ofAny {
			ofAny.supports = append(ofAny.supports, []literal{c.id})
		}
	}
}

// makeRules links the conditions by their supports, and returns those that this decides.
func (ts *tables) makeRules(open []*condition) (decided []*condition) {
	for _, head := range open {
		head.liveRules = len(head.supports)
		if head.liveRules == 0 {
			decided = head.decide(isFalse, decided)
		}
		for _, body := range head.supports {
			r := &rule{head: head, body: body, unmet: len(body)}
			head.rules = append(head.rules, r)
			if r.unmet == 0 {
				decided = head.decide(isTrue, decided)
			}
			for _, l := range body {
				switch c := ts.conditionOf(l); {
				case c == nil || c.table.stage == complete: // undefined for good
				case l > 0:
					c.positive = append(c.positive, r)
				default:
					c.negative = append(c.negative, r)
				}
			}
		}
	}
	return decided
}

func (c *condition) decide(value truth, decided []*condition) []*condition {
	if c.truth != undefined {
		return decided
	}
	c.truth = value
	return append(decided, c)
}

// propagate draws the consequences of decisions, and returns the conditions that have lost their source.
func propagate(decided []*condition) (suspects []*condition) {
	for i := 0; i < len(decided); i++ {
		met, failed := decided[i].positive, decided[i].negative
		if decided[i].truth == isFalse {
			met, failed = failed, met
		}
		for _, r := range met {
			r.unmet--
			if r.unmet == 0 {
				decided = r.head.decide(isTrue, decided)
			}
		}
		for _, r := range failed {
			if !r.failed {
				r.failed = true
				r.head.liveRules--
			}
			if r.head.liveRules == 0 {
				decided = r.head.decide(isFalse, decided)
			}
			suspects = r.withdraw(suspects)
		}
	}
	return suspects
}

// withdraw adds the head of r to suspects, if r was its source.
func (r *rule) withdraw(suspects []*condition) []*condition {
	if r.head.source != r {
		return suspects
	}
	r.head.source = nil
	return append(suspects, r.head)
}

// withDependents returns the suspects that are undecided, and the conditions whose sources rest on them.
func withDependents(suspects []*condition) (open []*condition) {
	for i := 0; i < len(suspects); i++ {
		if c := suspects[i]; c.truth == undefined {
			open = append(open, c)
			for _, r := range c.positive {
				suspects = r.withdraw(suspects)
			}
		}
	}
	return open
}

// falsifyUnfounded looks for a source for each of some conditions, as if every
// negative literal that is still open held. Those that have none are false.
func falsifyUnfounded(open []*condition) (decided []*condition) {
	for _, c := range open {
		for _, r := range c.rules {
			r.unfounded = 0
		}
	}
	for _, c := range open {
		for _, r := range c.positive {
			r.unfounded++
		}
	}
	var founded []*condition
	try := func(r *rule) {
		if r.unfounded == 0 && !r.failed && r.head.source == nil && r.head.truth == undefined {
			r.head.source = r
			founded = append(founded, r.head)
		}
	}
	for _, c := range open {
		for _, r := range c.rules {
			try(r)
		}
	}
	for i := 0; i < len(founded); i++ {
		for _, r := range founded[i].positive {
			r.unfounded--
			try(r)
		}
	}
	for _, c := range open {
		if c.source == nil {
			decided = c.decide(isFalse, decided)
		}
	}
	return decided
}

// residue returns the supports of an undefined condition, without what has been decided.
func (ts *tables) residue(head *condition) (supports [][]literal) {
	isDecided := func(l literal) bool {
		c := ts.conditionOf(l)
		return c != nil && c.truth != undefined
	}
	for _, r := range head.rules {
		if !r.failed {
			supports = append(supports, slices.DeleteFunc(r.body, isDecided))
		}
	}
	return supports
}

// keepUndefined leaves a table with no false answer, and no condition that is decided.
func (ts *tables) keepUndefined(t *table) {
	d := t.doubts
	if slices.ContainsFunc(d.all, func(c *condition) bool { return c.truth == isFalse && c.answer != anyAnswer }) {
		ts.removeFalseAnswers(t)
	}
	all := d.all
	*d = doubts{ofAnswer: map[int]*condition{}}
	for _, c := range all {
		c.derivation = derivation{}
		switch {
		case c.truth != undefined:
			delete(ts.byID, c.id)
			continue
		case c.answer == anyAnswer:
			d.ofAny = c
		default:
			d.ofAnswer[c.answer] = c
		}
		d.all = append(d.all, c)
	}
	if d.all == nil {
		t.doubts = nil
	}
}

func (ts *tables) removeFalseAnswers(t *table) {
	var kept engine.VariantSet
	for i := range t.answers.Len() {
		c := t.doubts.ofAnswer[i]
		if c != nil {
			c.answer = kept.Len()
		}
		if c == nil || c.truth != isFalse {
			kept.Add(ts.m, t.answers.Key(i))
		}
	}
	ts.m.Charge(-t.answers.Size())
	t.answers = kept
}
