package engine

// findall/3 collects its answers in a bag: a stored list that grows at its end.
// A long one is kept in pieces, so that growing never copies much. Bags nest,
// and so form a stack.

import "gprolog/engine/ops"

type bag struct {
	piece
	full    []piece
	choice  address // the newest choice point when the bag was opened
	charged int     // for the newest piece
}

type piece struct {
	Stored
	tail int // the index of the cell that ends the list
}

// pieceSize is the number of cells after which a new piece is started.
const pieceSize = 1 << 19

func openBag(c *Call) bool {
	c.functor = functorFindall
	c.GoalArg(0)
	if c.ISO {
		c.MustPartialList(c.Arg(1))
	}
	c.takeNewAnswers()
	n := len(c.bags)
	var buffer []Cell
	if n < cap(c.bags) {
		buffer = c.bags[:n+1][n].cells[:0]
	}
	c.bags = append(c.bags, bag{piece: piece{Stored: Stored{cells: append(buffer, Nil)}}, choice: c.choice})
	c.newestBag = SmallInt(n)
	return c.UnifyArg(2, c.newestBag)
}

var (
	functorFindall  = StaticFunctor("findall", 3)
	functorAddToBag = StaticFunctor("$add_to_bag", 2)
)

func (c *Call) bagArg() *bag {
	c.takeNewAnswers()
	n := c.IntArg(0)
	if n < 0 || n >= len(c.bags) {
		c.ExistenceError("bag", c.Arg(0))
	}
	return &c.bags[n]
}

// addToBag always fails, to ask for the next answer.
func addToBag(c *Call) bool {
	b, answer := c.bagArg(), c.Arg(1)
	if at := b.add(answer); answer.isPointer() {
		c.completeCopy(&b.Stored, at, true)
	}
	c.account(b)
	return false
}

// add lengthens the list, and returns the index of its new element.
func (p *piece) add(element Cell) int {
	at := len(p.cells)
	p.cells[p.tail] = register(at) | tagList
	p.cells, p.tail = append(RoomFor(p.cells, 16), element, Nil), at+1
	return at
}

// takeNewAnswers puts in the newest bag the answers that compiled code has kept for it.
func (m *Machine) takeNewAnswers() {
	if m.answersSize == 0 {
		return
	}
	b, answers := &m.bags[len(m.bags)-1], m.mem.cells(ops.NewAnswers, int(m.answersSize/cellSize))
	for m.answersSize = 0; len(answers) > 0; answers = answers[1:] {
		if at := b.add(answers[0]); answers[0].tag() == tagHeader {
			arity := Functor(answers[0]).Arity()
			b.cells[at] = register(len(b.cells)) | tagStruct
			b.cells, answers = append(b.cells, answers[:1+arity]...), answers[arity:]
		}
	}
	m.account(b)
}

// account charges for a bag's growth, and starts a new piece if it is time.
func (m *Machine) account(b *bag) {
	size := len(b.cells) * cellSize
	if size > b.charged+pageSize || len(b.cells) > pieceSize {
		m.Charge(size - b.charged)
		b.charged = size
	}
	if len(b.cells) > pieceSize {
		b.full, b.charged = append(b.full, b.piece), 0
		b.piece = piece{Stored: Stored{cells: append(make([]Cell, 0, pieceSize+pieceSize/8), Nil)}}
	}
}

func closeBag(c *Call) bool {
	b := c.bagArg()
	if b.full != nil {
		c.makeRoom(len(b.full) * pieceSize)
	}
	list := c.allocate(1)
	end := list
	join := func(p *piece) {
		start := c.load(&p.Stored)
		c.mem.set(end, c.mem.get(start))
		if p.tail > 0 {
			end = start + register(p.tail)
		}
	}
	for i := range b.full {
		join(&b.full[i])
	}
	join(&b.piece)
	c.mem.set(end, c.Arg(2))
	c.truncateBags(c.IntArg(0))
	return c.UnifyArg(1, list)
}

// dropBags discards the bags opened since the newest choice point was made.
func (m *Machine) dropBags() {
	n := len(m.bags)
	for n > 0 && m.bags[n-1].choice >= m.choice {
		n--
	}
	m.truncateBags(n)
}

func (m *Machine) truncateBags(n int) {
	if n == len(m.bags) {
		return
	}
	m.newestBag, m.answersSize = 0, 0
	if n > 0 {
		m.newestBag = SmallInt(n - 1)
	}
	for i := n; i < len(m.bags); i++ {
		b := &m.bags[i]
		for _, p := range b.full {
			m.Charge(-len(p.cells) * cellSize)
		}
		// The outer bags keep their buffers for the next.
		if m.Charge(-b.charged); b.full != nil || cap(b.cells) > 4*pieceSize>>min(i, 8) {
			*b = bag{}
		}
	}
	m.bags = m.bags[:n]
}
