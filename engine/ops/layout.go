package ops

// How terms, frames and choice points lie in memory. An address is a byte offset.

import "cmp"

// A cell is a word of Prolog data, and code is made of smaller words.
const (
	CellSize = 8
	WordSize = 4
)

// The low three bits of a cell are its tag.
const (
	TagRef    = iota // a variable, unbound when it refers to itself
	TagStruct        // the address of a functor, followed by the arguments
	TagList          // the address of a head, followed by the tail
	TagAtom          // an index into the atom table, in the upper half
	TagInt           // a 61-bit integer
	TagFloat         // the address of FloatHeader, followed by the float's bits
	TagBox           // the address of a box header, followed by raw bytes
	TagHeader        // not a term: a functor, a box header or a forwarding mark
	TagBits   = 3
)

// A functor is its atom's upper half, with the arity from bit ArityShift up.
const (
	ArityShift  = 5
	FloatHeader = CellSize<<8 | 1<<TagBits | TagHeader
)

// The atoms that instructions know are the first in the table: [], '.' and :.
const (
	Nil              = TagAtom
	ConsFunctor      = 1<<32 | 2<<ArityShift | TagHeader
	QualifiedFunctor = 2<<32 | 2<<ArityShift | TagHeader
)

// Frames and choice points share one stack. Each is addressed by its top, with
// its fields below, so the free space starts at the higher of the two: a frame
// that a choice point may return to is never overwritten.

// A frame holds what a clause needs after a call. Its slots lie below these fields.
const (
	FrameContinuation = (iota + 1) * CellSize
	FramePrevious
	FirstSlot // holds the cut barrier, if the clause has a cut after a call
)

// A choice point holds what is needed to try an alternative. The saved
// arguments lie below these fields.
const (
	ChoiceAlternative = (iota + 1) * CellSize // an instruction that restores the rest
	ChoicePrevious
	ChoiceFrame
	ChoiceContinuation
	ChoiceHeap
	ChoiceTrail
	ChoiceArguments // their size in bytes
	ChoiceSize      = ChoiceArguments
)

// The low bits of a trail entry say what kind it is.
const (
	TrailBinding    = iota // the address of a variable to unbind
	TrailValue             // an address, its old value, and the address again, so that it reads both ways
	TrailAttributed        // the address of a new attributed variable, to discard
	TrailFunction          // Go has something to undo
)

// CatchModule is where the choice point of catch/3 saves its module's name: after the arguments.
const CatchModule = 3

// Every call goes through its predicate's entry table, so redefining a predicate
// rewrites only that.
const (
	TableEntry       = iota * WordSize // where a call goes
	TableCuts                          // 0 if what is there needs no cut barrier
	TableInstruction                   // where it goes for a predicate that has no compiled code
	TableNumber                        // that instruction's operands: the predicate,
	TableArity                         // its arity,
	TableModule                        // and the number of its module's name
	TableSize
)

// Memory starts with the registers X0, X1 and so on. Then come these.
const (
	// Discard is the register for values that nobody wants.
	Discard     = State - CellSize
	State       = 116 << 10
	spills      = State + 32*CellSize
	RecentGoals = 120 << 10
	Prefixes    = 128 << 10
	// NewAnswers holds the simple answers of the newest findall/3 until the engine puts them in
	// its bag. Each is an atom or a small integer, or else a functor with those for arguments.
	NewAnswers = Prefixes + PrefixCount*PrefixSize
	CodeBase   = 192 << 10
)

// The instructions that belong to no clause come first in the code.
const (
	FailStub = CodeBase + iota*WordSize
	PollStub
	ReturnStub
	CatchExitStub
	RetreatStub // an alternative that only fails again
)

// The cells of the machine's state. The engine sees them as a struct.
const (
	heapTopAt = State + iota*CellSize
	trailTopAt
	trailBelowAt
	frozenAt
	fuelAt
	cleanupTopAt
	wakeFromAt
	targetAt
	plainFromAt
	matchedAt
	newestBagAt
	answersSizeAt
	leftAt
	rightAt
	outcomeAt
	continuationAt
	frameAt
	choiceAt
	CutBarrierAt
	SiteAt
)

// Attention is or-ed into the fuel to make it negative, with the count kept in the low half.
const Attention = -1 << 40

// RecentGoals is a hash table that remembers where goals made at run time have led.
// These are the fields of an entry.
const (
	RecentFunctor   = iota * CellSize
	RecentModule    // the number of the name of the calling module
	RecentQualifier // the atom in front of the goal, or 0
	RecentTable
	RecentSize
	RecentCount = 256
)

// RecentGoalAt returns the entry for a functor that is called from a module.
func RecentGoalAt(functor, module uint64) uint64 {
	return RecentGoals + (functor>>32+functor+module)%RecentCount*RecentSize
}

// Prefixes holds the first bytes of the names of atoms that have been compared lately,
// as numbers that are in the same order. These are the fields of an entry.
const (
	PrefixAtom = iota * CellSize
	PrefixBytes
	PrefixSize
	PrefixCount = 1024
)

// A switch's table of keys is a row of slots: a key, a label and the number of
// slots that follow. A search stops at the key 0.
const (
	SlotLabel     = CellSize
	SlotFollowing = SlotLabel + WordSize
	SlotSize      = SlotFollowing + WordSize
)

const (
	hashFactor = -0x61C8864680B583EB // 2^64 over the golden ratio
	hashShift  = 40
)

// HashKey returns where, under a mask, the search for a key starts.
func HashKey(key, mask uint64) uint64 { return uint64(int64(key)*hashFactor>>hashShift) & mask }

// PartFresh is one of the tags of a part, which says what goes in one cell of a term:
//
//	0                the value of a source
//	PartFresh        a new variable, or when matching the argument that is there;
//	                 either also goes to a register
//	a pointer's tag  a pointer to an offset in the same term
const PartFresh = TagAtom

// A set of types, for the instruction type, has a bit for each tag. Strings and
// fractions, which share TagBox with big integers, use the two bits above its.
const (
	TypeVariable = 1 << TagRef
	TypeCompound = 1<<TagStruct | 1<<TagList
	TypeAtom     = 1 << TagAtom
	TypeInteger  = 1<<TagInt | 1<<TagBox
	TypeFloat    = 1 << TagFloat
	TypeString   = 1 << TagHeader
	TypeFraction = TypeString << 1
	TypeAny      = TypeFraction<<1 - 1
)

// The outcomes of a comparison, which add up to sets.
const (
	Less = 1 << iota
	Equal
	Greater
)

// OrderOf returns the outcome that a negative number, zero or a positive one stands for.
func OrderOf(comparison int) int { return 1 << (1 + cmp.Compare(comparison, 0)) }
