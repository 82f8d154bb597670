package ops

// A large table of facts gets no code for each fact. It is data, and two instructions go
// through it, for the calls whose arguments are atoms, small integers and distinct variables.
//
// The table starts with a hash index for each argument. A bucket is a run: a count and
// a place in the table, where that many offsets of rows lie. While a call goes through
// a run, what is left of it is in the register after the arguments.
//
// A row is a fact's arguments, none of them a variable, and then what they point to. The
// cell before it has a bit for each cell that is an offset in the row, and one for its end.

import "gprolog/engine/native/ir"

// NewRun returns a run, which is a small integer so that the collector passes over it.
// A shorter run is a lesser number.
func NewRun(count, place int) uint64 { return uint64(count)*oneRow + uint64(place) + TagInt }

const (
	// MaxRowCells is as many as one cell has bits for.
	MaxRowCells = 62
	oneRow      = 1 << 29
	// With several arguments bound, the engine's indexes are quicker than a run longer than this.
	maxSiftedRun = 32
)

// The operands that both instructions have.
const (
	factsArity = 1 + iota
	factsTable
)

// findRow takes the shortest run that the bound arguments lead to, and looks for its first
// candidate. The run of all rows is the table's first cell. Its other operands are the
// mask of an index, and where to go for the engine's search.
func (w *wam) findRow() {
	arity, table, mask := w.operand(factsArity), w.operand(factsTable), w.operand(3)
	run, bound, search := w.Copy(w.Load(table)), w.Copy(zero), w.NewLabel()
	w.Repeat(arity, func(i ir.Value) {
		key := w.Copy(w.Load(w.cells(i)))
		w.deref(key)
		w.Store(w.cells(i), key)
		w.IfElse(key.HasTag(TagRef), func() {
			w.Repeat(i, func(j ir.Value) { w.GotoIf(key.Is(w.Load(w.cells(j))), search) })
		}, func() {
			w.GotoIf(w.isImmediate(key).Not(), search)
			bucket := w.Add(w.Compute(ir.Multiply, i, mask.Plus(1)), w.hashOf(key, mask))
			w.Assign(run, w.Compute(ir.Min, run, w.Load(w.Add(table, w.cells(bucket)).Plus(CellSize))))
			w.Assign(bound, bound.Plus(1))
		})
	})
	w.If(run.Above(ir.Const(maxSiftedRun*oneRow)), func() { w.GotoIf(bound.Above(ir.Const(1)), search) })
	w.skipClashes(run, w.failure)
	w.Store(w.cells(arity), run)
	w.Aside(search, func() { w.jump(w.operand(4)) })
}

// takeRow binds the arguments to the first row of the run. It looks ahead, so that the last
// candidate leaves no choice point. Operand 3 is the alternative, which comes back here.
func (w *wam) takeRow() {
	arity, isLast := w.operand(factsArity), w.NewLabel()
	run := w.Copy(w.Load(w.cells(arity)))
	row := w.Copy(w.firstRow(run))
	w.Assign(run, run.Plus(CellSize-oneRow))
	w.skipClashes(run, isLast)
	w.Store(w.cells(arity), run)
	w.saveChoice(arity.Plus(1), w.operand(3))
	w.Place(isLast)
	w.copyIfNested(row, arity)
	w.Repeat(arity, func(i ir.Value) {
		argument := w.Load(w.cells(i))
		w.If(argument.HasTag(TagRef), func() { w.bind(argument, w.Load(w.Add(row, w.cells(i)))) })
	})
	w.succeed()
}

// copyIfNested moves a row to the heap, unless it is only atoms and small integers.
func (w *wam) copyIfNested(row, arity ir.Value) {
	shape := w.Load(row.Plus(-CellSize))
	w.If(shape.IsNot(w.Compute(ir.ShiftLeft, ir.Const(1), arity)), func() {
		start := w.Copy(heapTop)
		w.Loop(func(again ir.Label) {
			shift := w.Compute(ir.Multiply, w.And(shape, ir.Const(1)), start)
			w.Store(heapTop, w.Add(w.Load(row), shift))
			w.claim(ir.Const(CellSize))
			w.Assign(row, row.Plus(CellSize))
			w.Assign(shape, w.ShiftRight(shape, 1))
			w.GotoIf(shape.Above(ir.Const(1)), again)
		}, row, shape)
		w.Assign(row, start)
	})
}

func (w *wam) firstRow(run ir.Value) ir.Value {
	table := w.operand(factsTable)
	return w.Add(table, w.Load(w.Add(table, w.And(run, ir.Const(oneRow-CellSize)))))
}

// skipClashes drops the rows of a run up to one that has the bound arguments, or goes to none.
func (w *wam) skipClashes(run ir.Value, none ir.Label) {
	w.Loop(func(again ir.Label) {
		w.GotoIf(run.Below(ir.Const(oneRow)), none)
		row, clash := w.firstRow(run), w.NewLabel()
		w.Repeat(w.operand(factsArity), func(i ir.Value) {
			argument := w.Load(w.cells(i))
			w.If(argument.LacksTag(TagRef), func() { w.GotoIf(argument.IsNot(w.Load(w.Add(row, w.cells(i)))), clash) })
		})
		w.Aside(clash, func() {
			w.Assign(run, run.Plus(CellSize-oneRow))
			w.Goto(again)
		})
	}, run)
}
