package tabling

// With modes, a table's answers hold only the indexed arguments, and each has
// one value: the aggregated argument, or a list if there are several.

import "gprolog/engine"

type modeKind uint8

const (
	indexed modeKind = iota
	least
	greatest
	first
	last
	// computed is any mode that needs a goal to be run: join/5 in the library.
	computed
)

var modeKinds = map[string]modeKind{"index": indexed, "min": least, "max": greatest, "first": first, "last": last}

type mode struct {
	kind modeKind
	term *engine.Stored // if it is computed
}

var (
	functorJoin    = engine.StaticFunctor("join", 5)
	functorJoinAll = engine.StaticFunctor("join_all", 4)
)

// value is a stored term. An atom or a small integer needs no copy.
type value struct {
	constant engine.Cell
	stored   *engine.Stored
	latest   int // its last position in the news
}

func (v value) load(m *engine.Machine) engine.Cell {
	if v.stored == nil {
		return v.constant
	}
	return m.Load(v.stored)
}

func (v value) size() int {
	if v.stored == nil {
		return 0
	}
	return v.stored.Size()
}

func (v value) keepCells(keep func(engine.Cell)) {
	if v.stored == nil {
		keep(v.constant)
	} else {
		v.stored.KeepCells(keep)
	}
}

const improvementOverhead = 8

// noteNews tells the consumers of t, in their turn, of the value of answer i.
func (t *table) noteNews(i int) {
	t.values[i].latest = len(t.news)
	t.news = append(t.news, int32(i))
}

func (d *declaration) keepCells(keep func(engine.Cell)) {
	for _, mode := range d.aggregated {
		if mode.kind == computed {
			mode.term.KeepCells(keep)
		}
	}
}

// aggregatedIn returns the value that the arguments of a goal hold.
func (d *declaration) aggregatedIn(m *engine.Machine, arguments []engine.Cell) engine.Cell {
	parts := make([]engine.Cell, 0, 4)
	for i, mode := range d.modes {
		if mode.kind != indexed {
			parts = append(parts, arguments[i])
		}
	}
	return valueOf(m, parts)
}

func valueOf(m *engine.Machine, parts []engine.Cell) engine.Cell {
	if len(parts) == 1 {
		return parts[0]
	}
	return m.List(parts...)
}

func (d *declaration) appendParts(m *engine.Machine, parts []engine.Cell, value engine.Cell) []engine.Cell {
	if len(d.aggregated) == 1 {
		return append(parts, value)
	}
	return m.AppendList(parts, value)
}

// freeAggregated replaces the aggregated arguments by new variables.
func (d *declaration) freeAggregated(m *engine.Machine, arguments []engine.Cell) {
	for i, mode := range d.modes {
		if mode.kind != indexed {
			arguments[i] = m.NewVar()
		}
	}
}

// aggregate is addAnswer for a table with modes.
func (ts *tables) aggregate(c *engine.Call, t *table) bool {
	if ts.delays() != engine.Nil {
		return c.RaiseWithMessage(
			c.Term("permission_error", c.Atom("aggregate"), c.Atom("undefined_answer"), c.IndicatorTerm(t.predicate.Functor)),
			"a table with modes cannot choose among answers that may be undefined")
	}
	offered := c.ArgOf(c.Arg(1), 1)
	key, _ := c.KeyOfArgs(c.ArgOf(c.Arg(1), 0))
	i, isNew := t.answers.Add(c.Machine, key)
	if isNew {
		t.values = append(t.values, value{})
		return ts.replace(t, i, offered)
	}
	old := t.values[i].load(c.Machine)
	olds := t.appendParts(c.Machine, make([]engine.Cell, 0, 4), old)
	parts := t.appendParts(c.Machine, make([]engine.Cell, 0, 4), offered)
	var joins []engine.Cell
	for n, mode := range t.aggregated {
		switch {
		case mode.kind == computed:
			joined := c.NewVar()
			joins = append(joins, c.Compound(functorJoin, c.Load(mode.term), t.predicate.Module.Name, olds[n], parts[n], joined))
			parts[n] = joined
		case mode.kind == first, mode.kind == least && c.Compare(parts[n], olds[n]) >= 0, mode.kind == greatest && c.Compare(parts[n], olds[n]) <= 0:
			parts[n] = olds[n]
		}
	}
	best := valueOf(c.Machine, parts)
	if joins != nil {
		return c.Become(ts.library, c.Compound(functorJoinAll, c.List(joins...), c.Arg(0), engine.SmallInt(i), best))
	}
	return ts.improve(t, i, old, best)
}

// improve gives answer i a value, unless that is a variant of the old one. It always fails.
func (ts *tables) improve(t *table, i int, old, best engine.Cell) bool {
	m := ts.m
	isSame := best == old || m.Compare(best, old) == 0 ||
		!old.IsAtomic() && !m.IsGround(old) && m.VariantHash(m.CopyPlain(best)) == m.VariantHash(m.CopyPlain(old))
	return !isSame && ts.replace(t, i, best)
}

func (ts *tables) replace(t *table, i int, best engine.Cell) bool {
	v := value{constant: best}
	if !best.IsAtom() && !best.IsSmallInt() {
		v = value{stored: ts.m.Store(best)}
	}
	freed := t.values[i].size()
	t.values[i] = v
	if t.consumers != nil {
		t.noteNews(i)
	}
	ts.charge(t, v.size()-freed+improvementOverhead)
	ts.announce(t)
	return false
}

// improveJoined ends join_all/4 in the library.
func (ts *tables) improveJoined(c *engine.Call, t *table) bool {
	i := c.IntArg(1)
	isAnswer := t.stage != complete && 0 <= i && i < len(t.values)
	return isAnswer && ts.improve(t, i, t.values[i].load(c.Machine), c.Arg(2))
}
