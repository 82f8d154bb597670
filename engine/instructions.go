package engine

// Code is a sequence of 32-bit words: an opcode and then its operands.
//
// Registers and constants are both named by their address, so one instruction
// serves for either. A source may also be a slot of the current frame, which is
// named by its negative offset. A test jumps to its label when it fails.

type opcode = Cell

const wordSize = 4

const (
	// Calls.
	opCall opcode = iota
	opExecute
	opExecuteNow
	opExecuteFramed
	opEnter
	opProceed
	opProceedFramed
	opAllocate
	opSave
	opJump
	opFail

	// Choice.
	opSwitch
	opSwitchOrder
	opTry
	opBranch
	opCutNow
	opCut
	opCommit
	opSoftCut

	// Terms.
	opMove
	opNewVar
	opNewSavedVar
	opBuild
	opBuildList
	opMatchConstant
	opMatchList
	opMatchListHead
	opMatchStruct
	opUnify
	opUnifyProceed
	opUnifyChecked
	opArg
	opFunctor
	opCompareTerms

	// Tests.
	opType
	opOrder
	opAttempt
	opDiffer
	opCompare

	// Arithmetic.
	opEvaluate
	opAddInt
	opAdd
	opSubtract
	opMultiplyInt
	opMultiply
	opQuotient
	opModulo
	opBitAnd
	opShiftRight
	opAbs
	opMin
	opMax

	// Ways into Go.
	opBuiltin
	opCallGoal
	opSearch
	opQualify
	opResolve
	opRedo
	opPollSoon
	opCatchExit
	opAfterWake
	opSucceed
	opExhausted
)

// instructions gives each opcode's name and operands, a letter for each:
//
//	r  a register, or for input a constant    l  a label
//	s  a source: register, constant or slot   p  a predicate's entry table
//	n  a number                               i  a small integer, shifted
//	M  a count, and that many moves (destination, source)
//	C  a count, and that many parts of a term; see partFresh
//	T  a label for each tag
//	K  a mask, and a hash table of (key, label); see keySlotSize
var instructions = [...]struct{ name, operands string }{
	opCall:          {"call", "pM"},
	opExecute:       {"execute", "pM"},        // a last call
	opExecuteNow:    {"execute", "pM"},        // the same, with no moves
	opExecuteFramed: {"execute_framed", "pM"}, // the same, dropping the frame
	opEnter:         {"enter", ""},            // a call of Machine.target
	opProceed:       {"proceed", ""},
	opProceedFramed: {"proceed_framed", ""},
	opAllocate:      {"allocate", "nM"}, // a frame of n bytes, and what to save in it
	opSave:          {"save", "sr"},
	opJump:          {"jump", "l"},
	opFail:          {"fail", ""},

	opSwitch:      {"switch", "rrnTK"},          // on a spot (see dispatch.go): by key, else by tag
	opSwitchOrder: {"switch_order", "rnrnllll"}, // on two spots: <, =, >, not both small integers
	opTry:         {"try", "nll"},               // bytes of arguments, this clause, the alternative
	opBranch:      {"branch", "sl"},             // a choice point in a clause, noted in a slot
	opCutNow:      {"cut_now", ""},              // a cut before any call
	opCut:         {"cut", "s"},
	opCommit:      {"commit", "s"}, // ->
	opSoftCut:     {"soft_cut", "s"},

	opMove:          {"move", "rs"},
	opNewVar:        {"new_var", "r"},
	opNewSavedVar:   {"new_saved_var", "rs"},
	opBuild:         {"build", "rnC"}, // n is the tag of the whole
	opBuildList:     {"build_list", "rss"},
	opMatchConstant: {"match_constant", "rr"},
	opMatchList:     {"match_list", "rrr"},      // head and tail go to registers
	opMatchListHead: {"match_list_head", "rrr"}, // the head is unified instead
	opMatchStruct:   {"match_struct", "rrC"},
	opUnify:         {"unify", "ss"},
	opUnifyProceed:  {"unify_proceed", "rr"},
	opUnifyChecked:  {"unify_checked", "ss"}, // obeys the occurs_check flag
	opArg:           {"arg", "rss"},
	opFunctor:       {"functor", "rrs"},
	opCompareTerms:  {"compare_terms", "rss"},

	opType:    {"type", "snl"},   // n is a set of types
	opOrder:   {"order", "ssln"}, // n is a set of outcomes
	opAttempt: {"attempt", "ssl"},
	opDiffer:  {"differ", "ssl"}, // \=
	opCompare: {"compare", "ssln"},

	opEvaluate:    {"evaluate", "rs"},
	opAddInt:      {"add_int", "rsi"},
	opAdd:         {"add", "rss"},
	opSubtract:    {"subtract", "rss"},
	opMultiplyInt: {"multiply_int", "rsi"},
	opMultiply:    {"multiply", "rss"},
	opQuotient:    {"quotient", "rss"},
	opModulo:      {"modulo", "rss"},
	opBitAnd:      {"bit_and", "rss"},
	opShiftRight:  {"shift_right", "rss"},
	opMin:         {"min", "rss"},
	opMax:         {"max", "rss"},
	opAbs:         {"abs", "rs"},

	opBuiltin:   {"builtin", "n"}, // these five end an entry table; n numbers the predicate
	opCallGoal:  {"call_goal", "n"},
	opSearch:    {"search", "n"},
	opQualify:   {"qualify", "n"},
	opResolve:   {"resolve", "n"},
	opRedo:      {"redo", ""},
	opPollSoon:  {"poll_soon", ""}, // follows code that uses much memory without a call
	opCatchExit: {"catch_exit", ""},
	opAfterWake: {"after_wake", ""},
	opSucceed:   {"succeed", ""},
	opExhausted: {"exhausted", ""},
}

// A part says what goes in one cell of a term. Its low bits say how: 0 for the
// value of a source; partFresh for a new variable, or when matching the
// argument that is there, which goes to that register; a pointer's tag for a
// pointer to that offset in the same term.
const partFresh = tagAtom

// A slot of a switch's hash table is a key, a label and the number of slots
// that follow. A search stops at the key 0.
const keySlotSize = 4 * wordSize

func hashKey(key Cell) Cell { return key * 0x9E3779B97F4A7C15 >> 40 }

// A typeSet has a bit for each tag. Strings, which share tagBox with big
// integers, use the bit of tagHeader.
type typeSet = Cell

const (
	typeVariable typeSet = 1 << tagRef
	typeCompound typeSet = 1<<tagStruct | 1<<tagList
	typeAtom     typeSet = 1 << tagAtom
	typeInteger  typeSet = 1<<tagInt | 1<<tagBox
	typeFloat    typeSet = 1 << tagFloat
	typeString   typeSet = 1 << tagHeader
	typeAny      typeSet = 1<<8 - 1
)

// An orderSet holds outcomes of a comparison.
type orderSet = Cell

const (
	less orderSet = 1 << iota
	equal
	greater
)

func orderOf(comparison int) orderSet {
	switch {
	case comparison < 0:
		return less
	case comparison > 0:
		return greater
	}
	return equal
}
