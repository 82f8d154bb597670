package engine

// An index splits a group of clauses by the key that each has at one place in
// its head. Each part is a group again and may get indexes of its own, so keys
// that tell clauses apart only together, as in cell(X, Y), form a tree.
//
// No index is planned. A group counts the clauses that searches had to pass
// over, and when that has cost about as much as an index would, it gets one for
// the place at which the last of them clashed with the goal.

const (
	// fewClauses are quicker to look through than to look up.
	fewClauses = 8
	// indexCost is what even the smallest index costs, in clauses passed over.
	indexCost = 32
	// A key that covers a whole subterm is tried down to this depth.
	maxWideDepth = 4
	// A clause may be in two indexes for each of its cells, and this many more.
	spareIndexes        = 16
	sharesBeforeRestart = 4
)

// group is a list of clauses with its indexes.
type group struct {
	clauseList
	indexes *index
}

type index struct {
	keyPlace
	buckets bucketTable
	// unkeyed holds the clauses that have a variable at the place.
	unkeyed group
	next    *index // of the same group
}

// newGroup returns a group of one clause, with room for a second in the same object.
func newGroup(first *Clause) *group {
	small := new(struct {
		group
		storage [2]*Clause
	})
	small.buffer = append(small.storage[:0], first)
	return &small.group
}

// narrow returns a short run of g's clauses. With those that it adds to
// m.indexer.runs, that includes every clause of g that could match the goal.
func (m *Machine) narrow(g *group, goal span) run {
	for g.indexes != nil && len(g.all()) > fewClauses {
		best, keyed := m.bestIndex(g, goal)
		if best == nil {
			break
		}
		if len(keyed.clauses) == 0 {
			g = &best.unkeyed
			continue
		}
		if best.unkeyed.count() > 0 {
			unkeyed := m.narrow(&best.unkeyed, goal)
			m.indexer.runs = append(m.indexer.runs, unkeyed)
		}
		if keyed.from == nil {
			return keyed
		}
		g = keyed.from
	}
	return run{g.all(), g}
}

// bestIndex returns the index of g that leaves the fewest clauses, if any, and
// those that have the goal's key in it.
func (m *Machine) bestIndex(g *group, goal span) (best *index, keyed run) {
	fewest := g.count() + 1
	for x := g.indexes; x != nil && fewest > fewClauses; x = x.next {
		// An atom or a small integer is its own key, at any place.
		key := m.Deref(goal.at + register(x.argument))
		if key.isPointer() {
			key = m.indexer.keyAt(&x.keyPlace, m.space(), goal.at)
		}
		if key == anyKey {
			continue
		}
		bucket, left := x.buckets.get(key), x.unkeyed.count()
		if bucket.from != nil {
			left += bucket.from.count()
		} else {
			left += len(bucket.clauses)
		}
		if left < fewest {
			best, keyed, fewest = x, bucket, left
		}
	}
	return best, keyed
}

// skip drops the clauses of a run up to the first that does not clash with a goal.
func (m *Machine) skip(r *run, goal span, generation uint64) {
	mem, clauses := m.mem, r.clauses
	var clashing *Clause
	var argument address
	passed := 0
next:
	for ; passed < len(clauses); passed++ {
		c := clauses[passed]
		if c.erasedAt <= generation {
			continue
		}
		for at, i := goal.at, c.arguments()/cellSize; at < goal.end; at, i = at+cellSize, i+1 {
			wanted, stored := mem.deref(mem.get(at)), c.cells[i]
			if wanted.IsVar() || stored.IsVar() {
				continue
			}
			if !stored.isPointer() && wanted != stored || stored.isPointer() && m.clashes(wanted, c.cells, stored) {
				clashing, argument = c, at
				continue next
			}
		}
		break
	}
	r.clauses = clauses[passed:]
	if g := r.from; clashing != nil && g != nil && g.count() > fewClauses {
		g.passedOver += int32(passed)
		if int(g.passedOver) > g.count()/2+indexCost {
			g.passedOver = 0
			if grantIndex(g, clashing) {
				m.addIndex(g, m.placeOfClash(clashing, goal, int((argument-goal.at)/cellSize)))
			}
		}
	}
}

// grantIndex reports whether g may have another index. Goals can be bound in
// exponentially many ways, so a predicate has a share, going by the size of one of its
// clauses. If it keeps asking for more, its goals have changed, and it starts afresh.
func grantIndex(g *group, sample *Clause) bool {
	p := sample.Predicate
	share := (spareIndexes + 2*len(sample.cells)) * p.clauses.count()
	p.indexed += g.count()
	if p.indexed > sharesBeforeRestart*share {
		p.clauses.indexes, p.indexed = nil, 0
		return false
	}
	return p.indexed <= share
}

// placeOfClash returns a place whose key tells a goal from a clause with which
// one of its arguments clashes. Inside the argument it prefers a whole subterm,
// which tells the most clauses apart in one step.
func (m *Machine) placeOfClash(c *Clause, goal span, argument int) keyPlace {
	stored := termSpace(c.cells).at(c.arguments() + register(argument))
	m.clashes(m.Deref(goal.at+register(argument)), c.cells, stored)
	var path []int
	for _, pair := range m.indexer.compared {
		path = append(path, pair.argument)
	}
	for depth := range min(len(path), maxWideDepth) {
		// Other clauses may be longer than this one.
		wide := keyPlace{argument, path[:depth], 4 * len(c.cells)}
		wanted, stored := m.indexer.keyAt(&wide, m.space(), goal.at), m.keyOf(c, &wide)
		if wanted != anyKey && stored != anyKey && wanted != stored {
			return wide
		}
	}
	return keyPlace{argument, path, 1}
}

func (m *Machine) keyOf(c *Clause, at *keyPlace) Cell {
	return m.indexer.keyAt(at, c.cells, c.arguments())
}

func (m *Machine) addIndex(g *group, at keyPlace) {
	end := &g.indexes
	for ; *end != nil; end = &(*end).next {
		if (*end).equal(&at) {
			return // it was made after the search began
		}
	}
	x := &index{keyPlace: at, buckets: newBucketTable()}
	*end = x
	const sample = 1000
	added := 0
	for c := range g.live() {
		m.addToIndex(x, c, false)
		added++
		// If the keys are all different so far, the rest probably are too.
		if added == sample && x.buckets.count == sample {
			x.buckets.rebuild(g.count())
		}
	}
}

func (m *Machine) addToIndex(x *index, c *Clause, atFront bool) {
	part := &x.unkeyed
	if key := m.keyOf(c, &x.keyPlace); key != anyKey {
		part = x.buckets.admit(key, c)
	}
	if part != nil {
		m.addTo(part, c, atFront)
	}
}

// addTo adds a clause to a group and to its indexes.
func (m *Machine) addTo(g *group, c *Clause, atFront bool) {
	g.add(c, atFront && g.count() > 0)
	for x := g.indexes; x != nil; x = x.next {
		m.addToIndex(x, c, atFront)
	}
}

// dropFrom tells a group and its indexes that one of its clauses has been erased.
func (m *Machine) dropFrom(g *group, c *Clause) {
	g.noteErased()
	for x := g.indexes; x != nil; x = x.next {
		key := m.keyOf(c, &x.keyPlace)
		if key == anyKey {
			m.dropFrom(&x.unkeyed, c)
		} else if part := x.buckets.get(key).from; part != nil && part.count() > 1 {
			m.dropFrom(part, c)
		} else {
			x.buckets.remove(key)
		}
	}
}
