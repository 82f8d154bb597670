package engine

// Extension is state that a package above the engine keeps for each machine,
// such as its open streams. If the state is an io.Closer it is closed with the
// machine, and if it holds atoms or stored terms it must be an CellHolder.
type Extension[T any] struct {
	index  int
	create func(*Machine) *T
}

// CellHolder is state that keeps alive the atoms that it holds.
type CellHolder interface {
	// KeepCells calls keep on each cell that it holds; see Stored.KeepCells.
	KeepCells(keep func(Cell))
}

var extensionCount int

// NewExtension declares an extension, whose state create makes at first use.
// Call it only to initialise a package's variables.
func NewExtension[T any](create func(*Machine) *T) Extension[T] {
	extensionCount++
	return Extension[T]{extensionCount - 1, create}
}

// Of returns the state that belongs to m.
func (e Extension[T]) Of(m *Machine) *T {
	if m.extensions == nil {
		m.extensions = make([]any, extensionCount)
	}
	state, ok := m.extensions[e.index].(*T)
	if !ok {
		state = e.create(m)
		m.extensions[e.index] = state
	}
	return state
}
