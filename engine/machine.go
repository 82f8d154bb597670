package engine

import (
	"errors"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
)

const (
	// Each time that Charge refuses, it allows graceStep more, so that the program
	// has room to handle the error.
	graceStep = 512 << 10
	maxGrace  = 16 * graceStep
)

// Config says what a machine is made of.
type Config struct {
	// StackLimit bounds, in bytes, the heap, stack and trail together; and,
	// separately, all that is kept outside them (see Charge). 0 is the default.
	// The machine gets a lower limit if the system grants no more; see GrantedLimit.
	StackLimit int64
	// StackCeiling is how far SetStackLimit may raise the limit, if the system
	// grants the address space for that.
	StackCeiling int64
	// Compiler makes the code of clauses.
	Compiler Compiler
	// Builtins are the predicates of the system module. They are only read, so
	// machines may share them.
	Builtins map[Indicator]*Builtin
	// Autoload finds a library predicate, loading its file, or returns nil.
	Autoload func(*Machine, Indicator) *Predicate
	// IsLibrary reports whether a module's name is that of a library, loaded or not.
	IsLibrary func(name string) bool
	// Protected reports whether programs are forbidden to define a predicate.
	Protected func(*Machine, Indicator) bool
	// Evaluate returns the number that an arithmetic expression stands for.
	// Compiled code handles only the common cases of small integers and floats.
	Evaluate func(*Machine, Cell) Cell
	// Apply is Evaluate for a function of two numbers.
	Apply func(m *Machine, function Functor, x, y Cell) Cell
}

// Flags are the settings that change what the engine does.
type Flags struct {
	// ISO asks for the standard's order of terms and its errors.
	ISO bool
	// Unknown, if set, is asked about a call to a predicate that does not
	// exist. If it returns true the call fails instead of raising an error.
	Unknown func(*Predicate) bool
	// NoIndexing tries every clause in turn, and CollectAlways collects garbage
	// at every call. Neither changes any answer; tests rely on that.
	NoIndexing, CollectAlways bool
}

// Machine is one Prolog. It shares nothing that changes with any other, and
// only Interrupt may be called from a second goroutine.
type Machine struct {
	mem memory
	*state
	collectionPlan
	translation translation

	layout
	committed                commitments
	globalTop, attributedTop address
	// frozenAttributed is to attributedTop what frozen is to heapTop.
	frozenAttributed address

	Flags
	// System holds the builtins; User holds the program.
	System, User *Module
	// BeforeWaking, if set, is shown each conjunction of woken goals, and returns what to run instead.
	BeforeWaking func(goals Cell) Cell

	config         Config
	primitives     map[Indicator]*Builtin
	block          []byte
	atoms          atomTable
	code           codeSpace
	stubs          stubs
	modules        []*Module
	tables         []*Predicate // those that have an entry table, by number
	generation     uint64
	changes        uint64
	hasHugePages   bool
	controlLoaded  bool
	hasCoroutines  bool
	occursCheck    OccursCheck
	confinement    Policy
	charged, grace int64

	call       Call
	query      *Query
	redos      []redo
	cleanups   []address
	bags       []bag
	undos      []func()
	remembered map[address]struct{}
	globals    map[Cell]Global
	residue    Global // see RecordAttributed
	extensions []any
	collector  collector
	walk       pairWalk
	recent     [256]*Predicate // a cache for existing
	copier     copier
	keys       keyBuffers
	indexer    indexer
	watcher    Watcher

	observation   *observation
	observedGoals int64
	coverage      *coverage

	inferences int64
	alarm      alarm
	polls      int
	cancelled  error // the stop for which no cleanup goal runs; see Cancel
	interrupts struct {
		waiting  atomic.Bool
		lock     sync.Mutex
		handlers []func(*Machine)
	}
}

// New returns a machine with an empty program. Close it to free its memory.
func New(config Config) (*Machine, error) {
	if config.StackLimit <= 0 {
		config.StackLimit = DefaultStackLimit
	}
	m := &Machine{config: config, primitives: primitives}
	room := GrantedLimit(config.StackCeiling)
	if room < config.StackLimit {
		room = GrantedLimit(config.StackLimit)
	}
	m.layout = newLayout(address(room))
	m.limit = min(m.limit, alignUp(address(max(config.StackLimit, minStackLimit)), pageSize))
	var err error
	if m.block, err = reserve(int(m.end)); err != nil {
		if !wasRefused.Swap(true) {
			return New(config)
		}
		return nil, fmt.Errorf("the system grants too little address space: %w", err)
	}
	if !m.startCommitting() {
		return nil, errors.Join(errors.New("the system grants too little memory"), unreserve(m.block))
	}
	m.mem = newMemory(m.block)
	m.state = m.mem.state()
	m.plainFrom = m.heapBase
	m.translation.Translating = defaultTranslating
	m.call.Machine = m
	m.globalTop, m.attributedTop = m.globalBase, m.attributedBase
	m.heapTop, m.trailTop = m.heapBase, m.trailBase
	m.wakeFrom = nothingToWake
	m.fuel, m.inferences = fuelPerPoll, fuelPerPoll
	m.frame, m.choice = m.stackBase, m.stackBase
	m.atoms.init()
	m.walk.reset()
	m.code.top = codeBase
	m.planCollection(0)
	m.System, m.User = m.Module(atomSystem), m.Module(atomUser)
	m.System.Library = true
	m.installStubs()
	// A choice point that is never resumed, so that there always is a newest.
	m.continuation = m.stubs.succeed
	m.pushChoice(0, m.stubs.lastChoice)
	return m, nil
}

// Close closes the extensions that are io.Closers and frees the machine's memory.
func (m *Machine) Close() error {
	if m.block == nil {
		return nil
	}
	// An extension that embeds the machine has this very method.
	block := m.block
	m.block = nil
	var first error
	for _, extension := range m.extensions {
		if closer, ok := extension.(io.Closer); ok {
			if err := closer.Close(); first == nil {
				first = err
			}
		}
	}
	final := *m.state // which may still be read, for statistics
	m.state = &final
	if err := errors.Join(m.translation.close(), unreserve(block)); first == nil {
		first = err
	}
	m.mem = memory{}
	return first
}

// StackLimit returns the limit in force, in bytes.
func (m *Machine) StackLimit() int64 { return int64(m.limit) }

// SetStackLimit changes the limit, though never past the room that New reserved.
// It reports whether that was enough.
func (m *Machine) SetStackLimit(bytes int64) bool {
	m.limit = min(address(max(bytes, minStackLimit)), m.stackBase-m.heapBase-slack)
	m.planCollection(0)
	return int64(m.limit) >= bytes
}

// Usage is a machine's memory in bytes, and the work that it has done.
type Usage struct {
	Heap, Stack, Trail, Charged, Limit int64
	Atoms, Collections, Collected      int64
}

// Usage reports what the machine uses now.
func (m *Machine) Usage() Usage {
	return Usage{
		Heap:    int64(m.heapTop - m.heapBase + m.attributedTop - m.attributedBase),
		Stack:   int64(m.stackTop() - m.stackBase),
		Trail:   int64(m.trailTop - m.trailBase),
		Charged: m.charged, Limit: int64(m.limit),
		Atoms: int64(m.atoms.index.count), Collections: m.collector.runs, Collected: m.collector.freed,
	}
}

// Charge accounts for bytes that a program keeps in Go's heap, such as clauses,
// atoms and tables; a negative count gives them back. Past the limit it raises
// a resource error and charges nothing.
func (m *Machine) Charge(bytes int) {
	switch after := m.charged + int64(bytes); {
	case after < int64(m.limit)-graceStep:
		m.grace = 0
	case bytes > 0 && after > int64(m.limit)+m.grace:
		m.grace = min(m.grace+graceStep, maxGrace)
		m.atoms.sweepAt = 0 // unused atoms may be the cause
		m.requestPoll()
		m.ResourceError("memory")
	}
	m.charged += int64(bytes)
}
