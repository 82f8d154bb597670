package engine

// findall/3 collects its answers in a bag: a stored list that grows at its end.
// A long one is kept in pieces, so that growing never copies much. Bags nest,
// and so form a stack.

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
	n := len(c.bags)
	var buffer []Cell
	if n < cap(c.bags) {
		buffer = c.bags[:n+1][n].cells[:0]
	}
	c.bags = append(c.bags, bag{piece: piece{Stored: Stored{cells: append(buffer, Nil)}}, choice: c.choice})
	return c.UnifyInt(2, n)
}

var (
	functorFindall  = StaticFunctor("findall", 3)
	functorAddToBag = StaticFunctor("$add_to_bag", 2)
)

func (c *Call) bagArg() *bag {
	n := c.IntArg(0)
	if n < 0 || n >= len(c.bags) {
		c.ExistenceError("bag", c.Arg(0))
	}
	return &c.bags[n]
}

// addToBag always fails, to ask for the next answer.
func addToBag(c *Call) bool {
	b := c.bagArg()
	if len(b.cells) > pieceSize {
		c.Charge(len(b.cells)*cellSize - b.charged)
		b.full, b.charged = append(b.full, b.piece), 0
		b.piece = piece{Stored: Stored{cells: append(make([]Cell, 0, pieceSize+pieceSize/8), Nil)}}
	}
	at := len(b.cells)
	b.cells = roomFor(b.cells, 16)
	b.cells[b.tail] = Cell(at)*cellSize | tagList
	b.cells, b.tail = append(b.cells, c.Arg(1), Nil), at+1
	if c.Arg(1).isPointer() {
		c.completeCopy(&b.Stored, at, true)
	}
	if size := len(b.cells) * cellSize; size > b.charged+pageSize {
		c.Charge(size - b.charged)
		b.charged = size
	}
	return false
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
