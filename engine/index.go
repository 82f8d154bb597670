package engine

// An index maps the key of one argument to the clauses that could match it.
// Indexes are built when a call first has that argument bound and the others
// leave many candidates. A deep index also looks at the argument's own first
// argument, such as the head of a list.

const (
	// fewClauses are quicker to look through than to look up.
	fewClauses = 8
	// maxKeyed is the number of leading arguments that are looked at.
	maxKeyed = 8
	// A clause with a variable in the indexed place is in every bucket, so an
	// index with more than maxUnkeyed of those is given up.
	maxUnkeyed = 32
)

// A key summarises a term: terms whose keys differ cannot unify, unless one key
// is anyKey.
const anyKey Cell = 0

// hashBox returns the key of a float, big integer or string.
func hashBox(box []Cell) Cell {
	var hash Cell
	for _, c := range box[:min(len(box), 16)] {
		hash = mix(hash, c)
	}
	return hash<<3 | tagBox
}

func mix(a, b Cell) Cell {
	hash := (a*31 + b) * 0x9E3779B97F4A7C15
	return hash ^ hash>>32
}

func deepKey(outer, inner Cell) Cell {
	if inner == anyKey {
		return anyKey
	}
	return mix(outer, inner) | 1
}

func (m *Machine) key(c Cell) Cell {
	switch c.tag() {
	case tagRef:
		return anyKey
	case tagStruct:
		return m.mem.get(c - tagStruct)
	case tagList:
		return tagList
	case tagFloat, tagBox:
		return hashBox(m.box(c))
	}
	return c
}

// key is Machine.key for a cell of a stored clause.
func (c *Clause) key(cell Cell) Cell {
	switch cell.tag() {
	case tagRef:
		return anyKey
	case tagStruct:
		return c.cells[cell/cellSize]
	case tagList:
		return tagList
	case tagFloat, tagBox:
		box := c.cells[cell/cellSize:]
		return hashBox(box[:1+boxCells(box[0])])
	}
	return cell
}

func (c *Clause) argument(of Cell, i int) Cell { return c.cells[int(argumentsOf(of)/cellSize)+i] }

// keyedArguments returns the arguments of a goal that indexing looks at.
func (m *Machine) keyedArguments(p *Predicate, arguments address) span {
	if m.NoIndexing {
		return span{arguments, arguments}
	}
	return span{arguments, arguments + register(min(p.Functor.Arity(), maxKeyed))}
}

// innerKey returns the key of a compound's first argument.
func (m *Machine) innerKey(c Cell) Cell {
	if !c.IsCompound() {
		return anyKey
	}
	return m.key(m.ArgOf(c, 0))
}

// keysAgree compares a bound argument of a goal with a compound or box in a clause.
func (m *Machine) keysAgree(wanted Cell, c *Clause, stored Cell) bool {
	if c.key(stored) != m.key(wanted) {
		return false
	}
	inner := m.innerKey(wanted)
	if inner == anyKey {
		return true
	}
	storedInner := c.key(c.argument(stored, 0))
	return storedInner == anyKey || storedInner == inner
}

// skip drops clauses up to the first whose keys allow it to match a goal.
func (m *Machine) skip(clauses []*Clause, goal span, generation uint64) []*Clause {
	mem := m.mem
next:
	for i, c := range clauses {
		if c.erasedAt <= generation {
			continue
		}
		for at, place := goal.at, argumentsOf(c.cells[0])/cellSize; at < goal.end; at, place = at+cellSize, place+1 {
			switch wanted, stored := mem.deref(mem.get(at)), c.cells[place]; {
			case wanted.IsVar() || stored.IsVar():
			case !stored.isPointer():
				if wanted != stored {
					continue next
				}
			case !m.keysAgree(wanted, c, stored):
				continue next
			}
		}
		return clauses[i:]
	}
	return nil
}

// candidates returns a short list that includes every clause that could match.
func (m *Machine) candidates(p *Predicate, goal span) []*Clause {
	best := p.clauses.all()
	for _, deep := range [...]bool{false, true} {
		for at := goal.at; at < goal.end; at += cellSize {
			if len(best) <= fewClauses {
				return best
			}
			wanted := m.mem.deref(m.mem.get(at))
			if wanted.IsVar() {
				continue
			}
			key := m.key(wanted)
			if deep {
				if key = deepKey(key, m.innerKey(wanted)); key == anyKey {
					continue
				}
			}
			if index := p.index(int((at-goal.at)/cellSize), deep); index.buckets != nil {
				if bucket := index.lookUp(key); len(bucket) < len(best) {
					best = bucket
				}
			}
		}
	}
	return best
}

type index struct {
	argument int
	deep     bool
	buckets  *bucketTable // nil while there are too many unkeyed clauses
	unkeyed  clauseList
	spare    []bucket // allocated together, while a large index is filled
}

func (p *Predicate) index(argument int, deep bool) *index {
	for _, x := range p.indexes {
		if x.argument == argument && x.deep == deep {
			if x.buckets == nil && x.unkeyed.count() < maxUnkeyed/2 {
				x.fill(p)
			}
			return x
		}
	}
	x := &index{argument: argument, deep: deep}
	x.fill(p)
	p.indexes = append(p.indexes, x)
	return x
}

func (x *index) fill(p *Predicate) {
	x.buckets, x.unkeyed = newBucketTable(), clauseList{}
	const sample = 1000
	added := 0
	for c := range p.Clauses() {
		x.add(c, false)
		// If the keys are all different so far, the rest probably are too.
		if added++; added == sample && x.buckets != nil && x.buckets.count == sample {
			x.buckets.reserve(p.ClauseCount())
			x.spare = make([]bucket, p.ClauseCount()-sample)
		}
	}
	x.spare = nil
}

func (x *index) keyOf(c *Clause) Cell {
	argument := c.argument(c.cells[0], x.argument)
	if x.deep && argument.IsCompound() {
		return deepKey(c.key(argument), c.key(c.argument(argument, 0)))
	}
	return c.key(argument)
}

func (x *index) lookUp(key Cell) []*Clause {
	if bucket := x.buckets.get(key); bucket != nil {
		return bucket.all()
	}
	return x.unkeyed.all()
}

// bucket is a clauseList with room for one clause, which is all that most get.
type bucket struct {
	clauseList
	first [1]*Clause
}

func (x *index) newBucket() (b *bucket) {
	if len(x.spare) == 0 {
		return new(bucket)
	}
	b, x.spare = &x.spare[0], x.spare[1:]
	return b
}

func (x *index) add(c *Clause, atFront bool) {
	key := x.keyOf(c)
	if key == anyKey {
		if x.unkeyed.add(c, atFront); x.unkeyed.count() > maxUnkeyed {
			x.buckets = nil
		}
		for list := range x.buckets.lists() {
			list.add(c, atFront)
		}
		return
	}
	if x.buckets == nil {
		return
	}
	list := x.buckets.get(key)
	if list == nil {
		b := x.newBucket()
		b.buffer, list = b.first[:0], &b.clauseList
		for _, unkeyed := range x.unkeyed.all() {
			if !unkeyed.IsErased() {
				list.add(unkeyed, false)
			}
		}
		x.buckets.insert(key, list)
	}
	list.add(c, atFront && list.count() > 0)
}

func (x *index) noteErased(c *Clause) {
	key := x.keyOf(c)
	if key == anyKey {
		x.unkeyed.noteErased()
		for list := range x.buckets.lists() {
			list.noteErased()
		}
	} else if x.buckets != nil {
		list := x.buckets.get(key)
		if list.noteErased(); list.count() == x.unkeyed.count() {
			x.buckets.remove(key)
		}
	}
}
