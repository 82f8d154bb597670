package ops

// Arithmetic on small integers and floats. A small integer n is the cell 8n+TagInt,
// so cells add and compare almost as their numbers do. A result that overflows, an
// error, and an operand that is an expression are all left to the engine.
//
// An instruction tries floats only once its hint says that it has met one. Code
// for integers thus stays short, and the tags of its results are known.

import "gprolog/engine/native/ir"

func (w *wam) valueOf(integer ir.Value) ir.Value { return w.ShiftRight(integer, TagBits) }
func (w *wam) integer(n ir.Value) ir.Value       { return w.ShiftLeft(n, TagBits).Plus(TagInt) }
func (w *wam) bitsOf(float ir.Value) ir.Value    { return w.Load(float.Plus(CellSize - TagFloat)) }

// function computes a small integer from two.
type function func(w *wam, a, b ir.Value) ir.Value

// integral defines an instruction that puts a function of two sources in a register.
func integral(f function) func(*wam) {
	return func(w *wam) {
		a, b := w.source(2), w.source(3)
		w.expectIntegers(a, b)
		w.set(1, f(w, a, b))
	}
}

func unary(f func(w *wam, a ir.Value) ir.Value) func(*wam) {
	return func(w *wam) {
		a := w.source(2)
		w.expect(a, TagInt, w.generalCase)
		w.set(1, f(w, a))
	}
}

// numeric is integral for a function that floats have too.
func numeric(f function, onFloats ir.Op) func(*wam) {
	return func(w *wam) {
		w.onNumbers(w.source(2), w.source(3), func(a, b ir.Value) {
			w.set(1, f(w, a, b))
		}, func(x, y ir.Value) {
			w.Store(heapTop.Plus(CellSize), w.finite(w.Compute(onFloats, x, y)))
			w.Store(heapTop, ir.Const(FloatHeader))
			w.set(1, heapTop.Plus(TagFloat))
			w.claim(ir.Const(2 * CellSize))
		})
	}
}

// compare defines an arithmetic comparison.
func compare(test ir.Test) func(*wam) {
	return func(w *wam) {
		check := func(a, b ir.Value) { w.jumpIf(ir.Condition{Test: test.Opposite(), A: a, B: b}, otherwise) }
		w.onNumbers(w.source(1), w.source(2), check, func(x, y ir.Value) {
			// The bits of the difference have its sign, once adding 0.0 has made -0.0 positive.
			difference := w.finite(w.Compute(ir.FloatSubtract, x, y))
			check(w.Compute(ir.FloatAdd, difference, zero), zero)
		})
	}
}

func (w *wam) expectIntegers(a, b ir.Value) {
	w.expect(a, TagInt, w.generalCase)
	w.expect(b, TagInt, w.generalCase)
}

// onNumbers gives integers two small integers, or else floats the bits of two floats.
func (w *wam) onNumbers(a, b ir.Value, integers, floats func(a, b ir.Value)) {
	w.IfElse(w.operand(4).Is(zero), func() {
		w.expectIntegers(a, b)
		integers(a, b)
	}, func() {
		x := w.Temporary()
		w.IfElse(a.HasTag(TagFloat), func() {
			w.Assign(x, w.bitsOf(a))
		}, func() {
			w.deref(a)
			w.deref(b)
			w.If(a.HasTag(TagInt), func() {
				w.If(b.HasTag(TagInt), func() {
					integers(a, b)
					w.Jump(w.next())
				})
			})
			w.Assign(x, w.asFloat(a))
		})
		floats(x, w.asFloat(b))
	})
}

// asFloat returns the bits of a float, or of an integer that is exactly one.
func (w *wam) asFloat(number ir.Value) ir.Value {
	bits, done := w.Temporary(), w.NewLabel()
	w.Rarely(number.LacksTag(TagFloat), func() {
		w.deref(number)
		w.If(number.LacksTag(TagFloat), func() {
			w.stepIf(number.LacksTag(TagInt))
			w.stepIf(number.Above(ir.Const(1 << (53 + TagBits))))
			w.stepIf(number.Below(ir.Const(-1 << (53 + TagBits))))
			w.Assign(bits, w.Compute(ir.ToFloat, w.valueOf(number), zero))
			w.Goto(done)
		})
	})
	w.Assign(bits, w.bitsOf(number))
	w.Place(done)
	return bits
}

// finite returns the bits of a float, unless it is infinite or not a number.
func (w *wam) finite(bits ir.Value) ir.Value {
	exponent := w.ShiftRight(w.ShiftLeft(bits, 1), 53)
	w.stepIf(exponent.Is(ir.Const(-1)))
	return bits
}

func (w *wam) add(a, b ir.Value) ir.Value {
	return w.Checked(ir.CheckedAdd, a, b.Plus(-TagInt), w.generalCase)
}

func (w *wam) subtract(a, b ir.Value) ir.Value {
	return w.Checked(ir.CheckedSubtract, a, b.Plus(-TagInt), w.generalCase)
}

func (w *wam) multiply(a, b ir.Value) ir.Value {
	if a.IsConstant() {
		a, b = b, a
	}
	return w.Checked(ir.CheckedMultiply, a.Plus(-TagInt), w.valueOf(b), w.generalCase).Plus(TagInt)
}

// divide leaves two integers to the engine, since flags decide what they give.
func (w *wam) divide(a, _ ir.Value) ir.Value {
	w.step()
	return a
}

func (w *wam) divisor(b ir.Value) ir.Value {
	w.stepIf(b.Below(w.integer(ir.Const(1))))
	return w.valueOf(b)
}

func (w *wam) quotient(a, b ir.Value) ir.Value {
	return w.integer(w.Divide(w.valueOf(a), w.divisor(b)))
}

func (w *wam) remainder(a, b ir.Value) ir.Value {
	return w.integer(w.Compute(ir.Remainder, w.valueOf(a), w.divisor(b)))
}

// modulo differs from remainder in that its result is never negative here.
func (w *wam) modulo(a, b ir.Value) ir.Value {
	divisor := w.divisor(b)
	if divisor.IsPowerOfTwo() {
		return w.And(a, w.integer(divisor.Plus(-1)))
	}
	remainder := w.Compute(ir.Remainder, w.valueOf(a), divisor)
	return w.integer(w.Add(remainder, w.And(w.ShiftRight(remainder, 63), divisor)))
}

func (w *wam) flooredQuotient(a, b ir.Value) ir.Value {
	// Complementing a negative number before and after makes the division round down.
	sign := w.ShiftRight(a, 63)
	return w.integer(w.Compute(ir.Xor, w.Divide(w.Compute(ir.Xor, w.valueOf(a), sign), w.divisor(b)), sign))
}

// onCells returns a function that works on the cells just as they are.
func onCells(op ir.Op) function {
	return func(w *wam, a, b ir.Value) ir.Value { return w.Compute(op, a, b) }
}

func (w *wam) bitXor(a, b ir.Value) ir.Value { return w.Compute(ir.Xor, a, b).Plus(TagInt) }

func (w *wam) distance(b ir.Value) ir.Value {
	w.stepIf(b.Below(w.integer(zero)))
	w.stepIf(b.Above(w.integer(ir.Const(60))))
	return w.valueOf(b)
}

func (w *wam) shiftLeft(a, b ir.Value) ir.Value {
	factor := w.Compute(ir.ShiftLeft, ir.Const(1), w.distance(b))
	return w.Checked(ir.CheckedMultiply, a.Plus(-TagInt), factor, w.generalCase).Plus(TagInt)
}

func (w *wam) shiftRight(a, b ir.Value) ir.Value {
	return w.integer(w.Compute(ir.ShiftRight, w.valueOf(a), w.distance(b)))
}

func unchanged(_ *wam, a ir.Value) ir.Value { return a }

func (w *wam) negate(a ir.Value) ir.Value { return w.subtract(w.integer(zero), a) }
func (w *wam) abs(a ir.Value) ir.Value    { return w.Compute(ir.Max, a, w.negate(a)) }
