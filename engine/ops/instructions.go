// Package ops defines the instructions of the machine, a relative of Warren's.
//
// Each definition gives an instruction's common case, once, in the language of
// package ir. The portable Go loop and the browser's loop are generated from
// them, and the translator runs them to make machine code. Any other case is
// left to the engine's step function, which can raise errors and call Go.
//
// Code is a sequence of 32-bit words: an opcode and then its operands. Registers
// and constants are both named by their address, so one instruction serves for
// either. A source may also be a slot of the current frame, which is named by its
// negative offset. A test jumps to its label when it fails.
//
// Read layout.go for the data, and then unify.go, terms.go, calls.go, choices.go and
// switches.go, which are the whole of pure Prolog. In a definition, Assign, Store, If
// and Loop are what the machine does as it runs. Go's own if and for only choose
// which code to make, so what Surely and IsInterpreter decide can be skipped at first.
package ops

import (
	"strings"

	"gprolog/engine/native/ir"
)

// The opcodes.
const (
	Call = iota
	Execute
	ExecuteFramed
	Enter
	Proceed
	ProceedFramed
	Allocate
	Save
	Jump
	Wake

	CallGoal
	Catch
	FunctorBuiltin
	Univ
	UnifyFinite
	MemberCheck
	Length
	AddToBag
	SetArg
	SetArgForever
	CatchExit

	SwitchOnTag
	SwitchOnConstant
	SwitchOnFunctor
	SwitchOnOrder
	SwitchOnClash
	FindRow
	TakeRow
	Try
	Retry
	Trust
	Branch
	Fail
	Cut
	Commit

	Move
	NewVar
	NewSavedVar
	Build
	BuildList
	MatchConstant
	MatchList
	MatchListHead
	MatchStruct
	Unify
	Arg
	Functor
	CompareTerms

	Type
	Attempt
	Differ
	Before // these six, and the next six, are in the order of their sets of outcomes
	Identical
	NotAfter
	After
	NotIdentical
	NotBefore
	IsLess
	IsEqual
	IsNotGreater
	IsGreater
	IsNotEqual
	IsNotLess

	Evaluate
	Add
	Subtract
	Multiply
	Divide
	Quotient
	Remainder
	Modulo
	FlooredQuotient
	BitAnd
	BitOr
	BitXor
	ShiftLeft
	ShiftRight
	Min
	Max
	Abs
	Negate

	// These have no common case: the engine does all of the work.
	Builtin
	Search
	Qualify
	Resolve
	Redo
	Poll
	Return
	PollSoon
	SoftCut
	AfterWake
	Succeed
	Exhausted

	// FirstInGo is the first of those.
	FirstInGo = Builtin
	// Checked, added to an instruction that unifies, leaves it to the engine,
	// which obeys the occurs_check flag.
	Checked = 128
)

// Instruction gives an instruction's name and operands, a letter for each:
//
//	r  a register, or for input a constant    l  a label
//	s  a source: register, constant or slot   p  a predicate's entry table
//	n  a number                               f  the fuel that it spends
//	h  a hint, which changes as the code runs and only guides a translation
//	M  a count, and that many moves (destination, source)
//	C  a count, and that many parts of a term; see PartFresh
//	T  a label for each tag
//	K  a mask, and a table of keys; see SlotSize
type Instruction struct {
	Name, Operands string
	define         func(*wam)
}

// HasHint reports whether the last operand is a hint.
func (i *Instruction) HasHint() bool { return strings.HasSuffix(i.Operands, "h") }

// Instructions is indexed by opcode.
var Instructions = [...]Instruction{
	Call:          {"call", "pfM", (*wam).call},
	Execute:       {"execute", "pfM", (*wam).execute},
	ExecuteFramed: {"execute_framed", "pfM", (*wam).executeFramed},
	Enter:         {"enter", "", (*wam).enterTarget},
	Proceed:       {"proceed", "f", (*wam).proceed},
	ProceedFramed: {"proceed_framed", "f", (*wam).proceedFramed},
	Allocate:      {"allocate", "nM", (*wam).allocate},
	Save:          {"save", "sr", (*wam).save},
	Jump:          {"jump", "l", (*wam).jumpToLabel},
	Wake:          {"wake", "", (*wam).wake},

	CallGoal:       {"call_goal", "nnn", (*wam).callGoal},
	Catch:          {"catch", "nnn", (*wam).catch},
	FunctorBuiltin: {"functor_builtin", "nnn", (*wam).functorBuiltin},
	Univ:           {"univ", "nnn", (*wam).univ},
	UnifyFinite:    {"unify_finite", "nnn", (*wam).unifyFinite},
	MemberCheck:    {"member_check", "nnn", (*wam).memberCheck},
	Length:         {"length", "nnn", (*wam).length},
	AddToBag:       {"add_to_bag", "nnn", (*wam).addToBag},
	SetArg:         {"set_arg", "nnn", (*wam).setArg},
	SetArgForever:  {"set_arg_forever", "nnn", (*wam).setArgForever},
	CatchExit:      {"catch_exit", "", (*wam).catchExit},

	SwitchOnTag:      {"switch_on_tag", "rrnT", (*wam).switchOnTag},
	SwitchOnConstant: {"switch_on_constant", "rlK", (*wam).switchOnConstant},
	SwitchOnFunctor:  {"switch_on_functor", "rlK", (*wam).switchOnFunctor},
	SwitchOnOrder:    {"switch_on_order", "rnrnllll", (*wam).switchOnOrder},
	SwitchOnClash:    {"switch_on_clash", "rnrnll", (*wam).switchOnClash},
	FindRow:          {"find_row", "nnnl", (*wam).findRow},
	TakeRow:          {"take_row", "nnl", (*wam).takeRow},
	Try:              {"try", "nll", (*wam).try},
	Retry:            {"retry", "nll", (*wam).retry},
	Trust:            {"trust", "nl", (*wam).trust},
	Branch:           {"branch", "sl", (*wam).branch},
	Fail:             {"fail", "", (*wam).fail},
	Cut:              {"cut", "s", (*wam).cut},
	Commit:           {"commit", "s", (*wam).commit},

	Move:          {"move", "rs", (*wam).move},
	NewVar:        {"new_var", "r", (*wam).newVar},
	NewSavedVar:   {"new_saved_var", "rs", (*wam).newSavedVar},
	Build:         {"build", "rnC", (*wam).build},
	BuildList:     {"build_list", "rss", (*wam).buildList},
	MatchConstant: {"match_constant", "rr", (*wam).matchConstant},
	MatchList:     {"match_list", "rrrh", (*wam).matchList},
	MatchListHead: {"match_list_head", "rrrh", (*wam).matchListHead},
	MatchStruct:   {"match_struct", "rrhC", (*wam).matchStruct},
	Unify:         {"unify", "ss", (*wam).unifySources},
	Arg:           {"arg", "rss", (*wam).arg},
	Functor:       {"functor", "rrs", (*wam).functor},
	CompareTerms:  {"compare_terms", "rssrrr", (*wam).compareTerms},

	Type:         {"type", "snl", (*wam).typeTest},
	Attempt:      {"attempt", "ssl", (*wam).attempt},
	Differ:       {"differ", "ssl", (*wam).differ},
	Before:       {"before", "ssl", order(ir.Less, Less)},
	Identical:    {"identical", "ssl", order(ir.Equal, Equal)},
	NotAfter:     {"not_after", "ssl", order(ir.NotGreater, Less|Equal)},
	After:        {"after", "ssl", order(ir.Greater, Greater)},
	NotIdentical: {"not_identical", "ssl", order(ir.NotEqual, Less|Greater)},
	NotBefore:    {"not_before", "ssl", order(ir.NotLess, Equal|Greater)},
	IsLess:       {"less", "sslh", compare(ir.Less)},
	IsEqual:      {"equal", "sslh", compare(ir.Equal)},
	IsNotGreater: {"not_greater", "sslh", compare(ir.NotGreater)},
	IsGreater:    {"greater", "sslh", compare(ir.Greater)},
	IsNotEqual:   {"not_equal", "sslh", compare(ir.NotEqual)},
	IsNotLess:    {"not_less", "sslh", compare(ir.NotLess)},

	Evaluate:        {"evaluate", "rs", unary(unchanged)},
	Add:             {"add", "rssh", numeric((*wam).add, ir.FloatAdd)},
	Subtract:        {"subtract", "rssh", numeric((*wam).subtract, ir.FloatSubtract)},
	Multiply:        {"multiply", "rssh", numeric((*wam).multiply, ir.FloatMultiply)},
	Divide:          {"divide", "rssh", numeric((*wam).divide, ir.FloatDivide)},
	Quotient:        {"quotient", "rss", integral((*wam).quotient)},
	Remainder:       {"remainder", "rss", integral((*wam).remainder)},
	Modulo:          {"modulo", "rss", integral((*wam).modulo)},
	FlooredQuotient: {"floored_quotient", "rss", integral((*wam).flooredQuotient)},
	BitAnd:          {"bit_and", "rss", integral(onCells(ir.And))},
	BitOr:           {"bit_or", "rss", integral(onCells(ir.Or))},
	BitXor:          {"bit_xor", "rss", integral((*wam).bitXor)},
	ShiftLeft:       {"shift_left", "rss", integral((*wam).shiftLeft)},
	ShiftRight:      {"shift_right", "rss", integral((*wam).shiftRight)},
	Min:             {"min", "rss", integral(onCells(ir.Min))},
	Max:             {"max", "rss", integral(onCells(ir.Max))},
	Abs:             {"abs", "rs", unary((*wam).abs)},
	Negate:          {"negate", "rs", unary((*wam).negate)},

	Builtin:   {Name: "builtin", Operands: "n"}, // n numbers the predicate
	Search:    {Name: "search", Operands: "n"},
	Qualify:   {Name: "qualify", Operands: "n"},
	Resolve:   {Name: "resolve", Operands: "n"},
	Redo:      {Name: "redo"},
	Poll:      {Name: "poll"},      // before the call of the target
	Return:    {Name: "return"},    // polls, and then returns
	PollSoon:  {Name: "poll_soon"}, // follows code that uses much memory without a call
	SoftCut:   {Name: "soft_cut", Operands: "s"},
	AfterWake: {Name: "after_wake"},
	Succeed:   {Name: "succeed"},
	Exhausted: {Name: "exhausted"},
}

// Functions gives the evaluable functor behind each arithmetic instruction that has one.
var Functions = [...]struct {
	Name  string
	Arity int
}{
	Add: {"+", 2}, Subtract: {"-", 2}, Multiply: {"*", 2}, Divide: {"/", 2},
	Quotient: {"//", 2}, Remainder: {"rem", 2}, Modulo: {"mod", 2}, FlooredQuotient: {"div", 2},
	BitAnd: {`/\`, 2}, BitOr: {`\/`, 2}, BitXor: {"xor", 2}, ShiftLeft: {"<<", 2}, ShiftRight: {">>", 2},
	Min: {"min", 2}, Max: {"max", 2}, Abs: {"abs", 1}, Negate: {"-", 1},
}

// Stepping is added to the address that a back end returns, to ask the engine for the
// general case of the instruction there. Otherwise it is just where to go on.
const Stepping = 1

// Set returns the machine as the back ends see it.
func Set() *ir.InstructionSet {
	set := &ir.InstructionSet{
		Routines: []ir.Routine{
			unifyRoutine:       {Name: "unify", Define: func(b *ir.Builder) { defineUnify(b, false) }},
			unifyFiniteRoutine: {Name: "unifyFinite", Define: func(b *ir.Builder) { defineUnify(b, true) }},
			compareRoutine:     {Name: "compare", Define: defineCompare},
		},
		Cells:   RecentGoals,
		Spills:  spills,
		Busiest: []ir.Value{heapTop, frame, fuel, register(0), register(1), register(2), register(3), choice},
	}
	w := new(wam)
	for _, instruction := range Instructions[:FirstInGo] {
		set.Instructions = append(set.Instructions, ir.Definition{
			Name:   instruction.Name,
			Define: func(b *ir.Builder, pc ir.Value) ir.Value { return w.instruction(b, pc, instruction) },
		})
	}
	return set
}
