package arithmetic

// Integers that do not fit in a cell. Operands are read where they lie on the
// heap, and a result is computed in a buffer that the machine reuses, so an
// operation makes no garbage for Go to collect.

import (
	"math"
	"math/big"
	"math/bits"

	"gprolog/engine"
)

// maxIntegerBits bounds the size of an integer, at about ten million digits.
// Nothing can interrupt math/big, and at this size it takes seconds to divide
// or print.
const maxIntegerBits = 1 << 25

// An operation on fewer words than this is over too soon to look for Ctrl-C.
const quickWords = 1 << 10

// workspace holds a machine's buffers.
type workspace struct {
	operands              [3]operand
	result, spare, square big.Int
	placed                big.Int // lies on the heap; see place
}

// operand is an integer that is only read.
type operand struct {
	value big.Int
	small [2]big.Word // enough for a small integer where words have 32 bits
}

var workspaces = engine.NewExtension(func(*engine.Machine) *workspace { return new(workspace) })

func (o *operand) load(m *engine.Machine, x engine.Cell) *big.Int {
	if x.IsSmallInt() {
		return o.value.SetBits(o.small[:0]).SetInt64(x.SmallInt())
	}
	return m.BorrowBig(&o.value, x)
}

// big returns an integer for reading, until the next call of big or bigs.
func (c call) big(x engine.Cell) *big.Int {
	return workspaces.Of(c.Machine).operands[0].load(c.Machine, x)
}

// bigs returns the workspace, and two integers for reading.
func (c call) bigs(x, y engine.Cell) (w *workspace, i, j *big.Int) {
	c.mustBeIntegers(x, y)
	w = workspaces.Of(c.Machine)
	i, j = w.operands[0].load(c.Machine, x), w.operands[1].load(c.Machine, y)
	if words(i)+words(j) > quickWords {
		c.Poll()
	}
	return w, i, j
}

// place returns an integer to compute in that needs no copying afterwards.
func (c call) place(w *workspace, size int) *big.Int { return c.PlaceBig(&w.placed, size) }

func words(n *big.Int) int { return len(n.Bits()) }

// integer returns the result of an operation on big integers.
func (c call) integer(n *big.Int) engine.Cell {
	if words(n) > maxIntegerBits/bits.UintSize {
		c.mustFit(float64(n.BitLen()))
	}
	return c.BigInt(n)
}

// mustFit refuses to make an integer of that many bits, if it is too many.
func (c call) mustFit(bits float64) {
	if bits > maxIntegerBits {
		c.raise(c.Term("resource_error", c.Atom("integer_size")))
	}
}

func (c call) sign(rational engine.Cell) int {
	switch {
	case rational.IsSmallInt():
		return int(max(-1, min(rational.SmallInt(), 1)))
	case c.IsFraction(rational):
		return c.BorrowRational(rational).Sign()
	}
	return c.big(rational).Sign()
}

func (c call) rationalAsFloat(x engine.Cell) float64 {
	if x.IsSmallInt() {
		return float64(x.SmallInt())
	}
	f := c.BorrowRational(x).Float()
	if math.IsInf(f, 0) {
		c.evaluationError("float_overflow")
	}
	return f
}

func bothSmall(x, y engine.Cell) bool { return x.IsSmallInt() && y.IsSmallInt() }

func eitherFloat(x, y engine.Cell) bool { return x.IsFloat() || y.IsFloat() }

var zero, one, minusOne = engine.SmallInt(0), engine.SmallInt(1), engine.SmallInt(-1)
