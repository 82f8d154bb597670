package plunit

// How the actual answers differ from those expected.

import (
	"fmt"
	"slices"
	"strings"

	"gprolog/diagnostic"
	"gprolog/engine"
)

const (
	// A note names so many answers, of lists that have at most maxCompared.
	shownAnswers, maxCompared = 8, 10_000
	// A reader finds the difference between terms that are shorter than this.
	longTerm = 30
	// A place is given by its last few steps, and sought among so many parts.
	shownSteps, maxParts = 3, 5_000_000
)

// Difference is what sets two lists of answers apart, whatever their order.
type Difference struct {
	// These hold indexes: Missing of expected answers, and the others of actual ones.
	Missing, Extra, Repeated []int
	expected, actual         []string
}

// DifferenceOf compares answers by their texts.
func DifferenceOf(expected, actual []string) Difference {
	d := Difference{expected: expected, actual: actual}
	wanted := map[string]int{}
	for _, text := range expected {
		wanted[text]++
	}
	seen := map[string]int{}
	for i, text := range actual {
		seen[text]++
		switch {
		case seen[text] != wanted[text]+1:
		case wanted[text] == 0:
			d.Extra = append(d.Extra, i)
		default:
			d.Repeated = append(d.Repeated, i)
		}
	}
	for i, text := range expected {
		seen[text]--
		if seen[text] < 0 {
			d.Missing = append(d.Missing, i)
		}
	}
	return d
}

// IsOneChange reports whether one answer stands in the place of another, and no more.
func (d Difference) IsOneChange() bool { return len(d.Missing) == 1 && len(d.Extra) == 1 }

// Notes words the difference, unless a glance at both lists shows as much.
func (d Difference) Notes() (notes []diagnostic.Note) {
	if len(d.actual) == 0 || len(d.expected) == 0 || len(d.expected) == 1 && len(d.actual) == 1 {
		return nil
	}
	add := func(label string, texts []string, indexes []int) {
		var lines []string
		for _, i := range indexes[:min(len(indexes), shownAnswers)] {
			lines = append(lines, texts[i])
		}
		if len(indexes) > shownAnswers {
			lines = append(lines, fmt.Sprintf("and %d more", len(indexes)-shownAnswers))
		}
		if lines != nil {
			notes = append(notes, Block(label, strings.Join(lines, "\n")))
		}
	}
	add("missing", d.expected, d.Missing)
	add("extra", d.actual, d.Extra)
	add("repeated", d.actual, d.Repeated)
	if notes == nil && len(d.expected) == len(d.actual) && !slices.Equal(d.expected, d.actual) {
		notes = append(notes, Block("order", "the answers are right, but come in another order"))
	}
	return notes
}

// answerNotes says how the answers of a test with the option all or set are wrong.
func (t *trial) answerNotes(comparison engine.Functor, wanted, got []engine.Cell) []diagnostic.Note {
	if t.IsHurried || max(len(wanted), len(got)) > maxCompared {
		return nil
	}
	expected, actual := t.showEach(wanted), t.showEach(got)
	for i := range min(len(wanted), len(got)) {
		// The texts may be cut short, and the comparison may be looser than they are.
		mark := t.Mark()
		same, _, _ := t.solve(t.Compound(comparison, got[i], wanted[i]))
		t.Undo(mark)
		if same {
			actual[i] = expected[i]
		} else if actual[i] == expected[i] {
			actual[i] += " "
		}
	}
	d := DifferenceOf(expected, actual)
	if !d.IsOneChange() {
		return d.Notes()
	}
	return append(d.Notes(), t.firstDifference("", wanted[d.Missing[0]], got[d.Extra[0]])...)
}

func (t *trial) showEach(cells []engine.Cell) []string {
	texts := make([]string, len(cells))
	for i, c := range cells {
		texts[i] = t.show(c)
	}
	return texts
}

// FirstDifference says where two long terms first differ. They are the values of name, if that is not empty.
func (r *Runner) FirstDifference(module *engine.Module, name string, expected, actual engine.Cell) []diagnostic.Note {
	return (&trial{Runner: r, module: module}).firstDifference(name, expected, actual)
}

// counterparts are the parts of two terms that lie at one place.
type counterparts struct {
	expected, actual engine.Cell
	outer            *counterparts
	// number counts from 1: the argument of outer or, in a list, the item. A list's
	// tail has the negated number of the items before it.
	number int
}

var ellipsis = engine.StaticAtom("...")

func (t *trial) firstDifference(name string, expected, actual engine.Cell) []diagnostic.Note {
	if t.IsHurried || max(len(t.show(expected)), len(t.show(actual))) < longTerm || !t.IsAcyclic(expected) {
		return nil
	}
	stack := []*counterparts{{expected: t.Deref(expected), actual: t.Deref(actual)}}
	for parts := 0; len(stack) > 0 && parts < maxParts; parts++ {
		c := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		a, b := c.expected, c.actual
		switch {
		case a == b || a == ellipsis || a.IsVar() && b.IsVar():
		case a.IsCons() && b.IsCons():
			list, item := c, 1
			if c.number < 0 {
				list, item = c.outer, 1-c.number
			}
			stack = append(stack, &counterparts{t.Tail(a), t.Tail(b), list, -item}, &counterparts{t.Head(a), t.Head(b), list, item})
		case a.IsCompound() && b.IsCompound() && t.FunctorOf(a) == t.FunctorOf(b):
			for i := t.FunctorOf(a).Arity(); i > 0; i-- {
				stack = append(stack, &counterparts{t.ArgOf(a, i-1), t.ArgOf(b, i-1), c, i})
			}
		case !a.IsCompound() && t.Compare(a, b) == 0:
		case c.outer == nil:
			return nil
		default:
			text := fmt.Sprintf("first at %s: expected %s, got %s", t.placeOf(c, name), t.show(a), t.show(b))
			return []diagnostic.Note{Block("differs", text)}
		}
	}
	return nil
}

func (t *trial) placeOf(c *counterparts, name string) string {
	var steps []string
	for ; c.outer != nil && len(steps) < shownSteps; c = c.outer {
		switch whole := c.outer.expected; {
		case c.number < 0:
			steps = append(steps, fmt.Sprintf("what follows item %d", -c.number))
		case whole.IsCons():
			steps = append(steps, fmt.Sprintf("item %d", c.number))
		default:
			steps = append(steps, fmt.Sprintf("argument %d of %s", c.number, t.IndicatorOf(t.FunctorOf(whole))))
		}
	}
	if c.outer != nil {
		steps = append(steps, "...")
	}
	if name != "" {
		steps = append(steps, name)
	}
	return strings.Join(steps, " in ")
}
