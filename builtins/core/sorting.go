package core

// Sorting is stable. It merges, which needs few comparisons of terms; but many
// keys that are all small integers are dealt out by their digits, which needs none.

import (
	"cmp"
	"slices"

	"gprolog/engine"
	"gprolog/system/argument"
)

// keyed is an element of a list, and the part of it that decides its place.
type keyed struct{ key, element engine.Cell }

// ordering says which way to sort, and whether to keep only the first of equal keys.
type ordering struct{ descending, unique bool }

const (
	shortRun     = 6   // as many as insertion sorts faster than merging
	manyIntegers = 200 // as many as repay the counting of digits
)

// mergeSort sorts items, using spare, which is half as long, as room to work.
func mergeSort(m *engine.Machine, items, spare []keyed) {
	if len(items) <= shortRun {
		for i := 1; i < len(items); i++ {
			for j := i; j > 0 && isAfter(m, items[j-1].key, items[j].key); j-- {
				items[j-1], items[j] = items[j], items[j-1]
			}
		}
		return
	}
	half := len(items) / 2
	mergeSort(m, items[:half], spare)
	mergeSort(m, items[half:], spare)
	if !isAfter(m, items[half-1].key, items[half].key) {
		return
	}
	left, right, to := spare[:copy(spare, items[:half])], half, 0
	for ; len(left) > 0 && right < len(items); to++ {
		if to%64 == 0 {
			m.Poll()
		}
		if isAfter(m, left[0].key, items[right].key) {
			items[to] = items[right]
			right++
		} else {
			items[to], left = left[0], left[1:]
		}
	}
	copy(items[to:], left)
}

// radixSort sorts items whose keys are small integers, a byte at a time.
func radixSort(m *engine.Machine, items []keyed) {
	least, greatest := items[0].key.SmallInt(), items[0].key.SmallInt()
	for _, item := range items {
		least, greatest = min(least, item.key.SmallInt()), max(greatest, item.key.SmallInt())
	}
	from, to := items, make([]keyed, len(items))
	for shift := uint(0); (greatest-least)>>shift > 0; shift += 8 {
		m.Poll()
		var places [256]int
		for _, item := range from {
			places[byte((item.key.SmallInt()-least)>>shift)]++
		}
		start := 0
		for digit, count := range places {
			places[digit], start = start, start+count
		}
		for _, item := range from {
			place := &places[byte((item.key.SmallInt()-least)>>shift)]
			to[*place] = item
			*place++
		}
		from, to = to, from
	}
	copy(items, from)
}

func sortKeyed(m *engine.Machine, items []keyed) {
	if len(items) >= manyIntegers && !slices.ContainsFunc(items, func(item keyed) bool { return !item.key.IsSmallInt() }) {
		if !slices.IsSortedFunc(items, func(a, b keyed) int { return cmp.Compare(a.key.SmallInt(), b.key.SmallInt()) }) {
			radixSort(m, items)
		}
		return
	}
	mergeSort(m, items, slices.Grow(make([]keyed, 0, 16), len(items)/2)[:len(items)/2])
}

// keyedElements appends the elements of a list to items, each with its key.
func keyedElements(m *engine.Machine, items []keyed, list engine.Cell, keyOf func(*engine.Machine, engine.Cell) engine.Cell) []keyed {
	length, end := m.SkipList(list)
	if end != engine.Nil {
		m.MustList(list)
	}
	items = slices.Grow(items, length)
	for element := range m.Elements(list) {
		items = append(items, keyed{keyOf(m, element), element})
	}
	return items
}

func sortedList(m *engine.Machine, list engine.Cell, how ordering, keyOf func(*engine.Machine, engine.Cell) engine.Cell) engine.Cell {
	items := keyedElements(m, make([]keyed, 0, 32), list, keyOf)
	// Reversing before and after a sort leaves equal keys in their first order.
	if how.descending {
		slices.Reverse(items)
	}
	sortKeyed(m, items)
	if how.descending {
		slices.Reverse(items)
	}
	if how.unique {
		items = slices.CompactFunc(items, func(a, b keyed) bool { return areIdentical(m, a.key, b.key) })
	}
	sorted := slices.Grow(make([]engine.Cell, 0, 32), len(items))
	for _, item := range items {
		sorted = append(sorted, item.element)
	}
	return m.List(sorted...)
}

func wholeElement(_ *engine.Machine, element engine.Cell) engine.Cell { return element }

func keyOfPair(m *engine.Machine, pair engine.Cell) engine.Cell {
	if m.FunctorOf(pair) != engine.FunctorPair {
		m.TypeError("pair", pair)
	}
	return m.ArgOf(pair, 0)
}

func sortUnique(c *engine.Call) bool {
	sorted := sortedList(c.Machine, c.Arg(0), ordering{unique: true}, wholeElement)
	if c.ISO {
		c.MustPartialList(c.Arg(1))
	}
	return c.UnifyArg(1, sorted)
}

func sortPairs(c *engine.Call) bool {
	sorted := sortedList(c.Machine, c.Arg(0), ordering{}, keyOfPair)
	if c.ISO {
		c.MustPartialList(c.Arg(1))
		for pair := range c.Elements(c.Arg(1)) {
			if !pair.IsVar() {
				keyOfPair(c.Machine, pair)
			}
		}
	}
	return c.UnifyArg(1, sorted)
}

// keyPathArg returns the argument numbers that lead from an element to its key.
func keyPathArg(c *engine.Call) []engine.Cell {
	path := []engine.Cell{c.Arg(0)}
	if path[0] == engine.SmallInt(0) {
		return nil
	} else if path[0].IsCons() {
		path = c.ListArg(0)
	}
	for _, n := range path {
		if c.MustInt(n) < 1 {
			c.DomainError("not_less_than_one", n)
		}
	}
	return path
}

func sortByKey(c *engine.Call) bool {
	path := keyPathArg(c)
	var how ordering
	switch c.AtomArg(1) {
	case "@<", "<":
		how.unique = true
	case "@=<", "=<":
	case "@>", ">":
		how = ordering{descending: true, unique: true}
	case "@>=", ">=":
		how.descending = true
	default:
		c.DomainError("order", c.Arg(1))
	}
	return c.UnifyArg(3, sortedList(c.Machine, c.Arg(2), how, func(m *engine.Machine, key engine.Cell) engine.Cell {
		for _, n := range path {
			if m.MustInt(n) > m.FunctorOf(argument.MustCompound(m, key)).Arity() {
				m.Raise(m.Term("existence_error", m.Atom("argument"), n, key))
			}
			key = m.ArgOf(key, m.MustInt(n)-1)
		}
		return key
	}))
}

var sortingBuiltins = []engine.Builtin{
	{
		Head: "sort(+List, ?Sorted)", ISO: "8.4.3",
		Doc:     "Sorted is List in the standard order, without duplicates.",
		Example: "?- sort([c, a, b, a], L).\nL = [a, b, c].",
		Run:     sortUnique,
	},
	{
		Head:    "msort(+List, ?Sorted)",
		Doc:     "Sorted is List in the standard order, with its duplicates.",
		Example: "?- msort([b, a, b], L).\nL = [a, b, b].",
		Run: func(c *engine.Call) bool {
			return c.UnifyArg(1, sortedList(c.Machine, c.Arg(0), ordering{}, wholeElement))
		},
	},
	{
		Head: "keysort(+Pairs, ?Sorted)", ISO: "8.4.4",
		Doc:     "Sorts Key-Value pairs by their keys; pairs with equal keys keep their order.",
		Example: "?- keysort([b-1, a-2, b-0], L).\nL = [a-2, b-1, b-0].",
		Run:     sortPairs,
	},
	{
		Head:    "sort(+Key, +Order, +List, ?Sorted)",
		Doc:     "Sorts by argument number Key, or for 0 by the whole element. Order @< and @> drop equal keys; @=< and @>= keep them.",
		Example: "?- sort(0, @>=, [1, 3, 2, 3], L).\nL = [3, 3, 2, 1].",
		Run:     sortByKey,
	},
}
