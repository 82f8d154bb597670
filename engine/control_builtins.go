package engine

import (
	"slices"
	"strconv"
	"strings"

	"gprolog/engine/ops"
)

// The control constructs as predicates, and the primitives of control.pl.

func callConnective(c *Call) bool {
	c.interpret(c.Context(), c.toBody(c.Compound(c.functor, c.Arg(0), c.Arg(1))), c.choice)
	return true
}

func alwaysTrue(*Call) bool  { return true }
func alwaysFalse(*Call) bool { return false }

const maxCallArity = 12

var controlBuiltins = []Builtin{
	{Head: "true", ISO: "7.8.1", Doc: "Succeeds.", Example: "?- true.\ntrue.", Run: alwaysTrue},
	{Head: "fail", ISO: "7.8.2", Doc: "Fails.", Example: "?- fail.\nfalse.", Run: alwaysFalse},
	{Head: "false", ISO: "8.15.5", Doc: "Fails.", Example: "?- false.\nfalse.", Run: alwaysFalse},
	{
		Head: "!", ISO: "7.8.4",
		Doc:     "The cut: commits to this clause, and to the choices made in it so far.",
		Example: "?- (X = 1 ; X = 2), !.\nX = 1.",
		Run:     alwaysTrue,
	},
	{
		Head: ",(:First, :Second)", ISO: "7.8.5",
		Doc:     "First and Second both hold.",
		Example: "?- X = 1, Y = 2.\nX = 1,\nY = 2.",
		Meta:    "0, 0",
		Run:     callConnective,
	},
	{
		Head: ";(:Either, :Or)", ISO: "7.8.6",
		Doc:     "Either or Or holds. With -> or *-> on its left, Or is the else branch.",
		Example: "?- X = 1 ; X = 2.\nX = 1 ;\nX = 2.",
		Meta:    "0, 0",
		Run:     callConnective,
	},
	{
		Head:    "|(:Either, :Or)",
		Doc:     "The same as Either ; Or.",
		Example: "?- ( X = 1 | X = 2 ).\nX = 1 ;\nX = 2.",
		Meta:    "0, 0",
		Run:     callConnective,
	},
	{
		Head: "->(:If, :Then)", ISO: "7.8.7",
		Doc:     "Then holds for the first solution of If.",
		Example: "?- ( 1 < 2 -> X = yes ; X = no ).\nX = yes.",
		Meta:    "0, 0",
		Run:     callConnective,
	},
	{
		Head:    "*->(:If, :Then)",
		Doc:     "Then holds for any solution of If; an else branch runs only if If has none.",
		Example: "?- ( (X = 1 ; X = 2) *-> true ; X = none ).\nX = 1 ;\nX = 2.",
		Meta:    "0, 0",
		Run:     callConnective,
	},
	{
		Head:    ":(+Module, +Goal)",
		Doc:     "Goal holds in Module.",
		Example: "?- user:atom(a).\ntrue.",
		Run: func(c *Call) bool {
			c.MustAtom(c.Arg(0))
			return c.Become(c.Reach(c.Context(), c.Arg(0)), c.Arg(1))
		},
	},
	{
		Head: "catch(:Goal, ?Catcher, :Recovery)", ISO: "7.8.9",
		Doc:     "Runs Goal; if it throws a ball that unifies with Catcher, undoes it and runs Recovery.",
		Example: "?- catch(throw(oops), Ball, true).\nBall = oops.",
		Meta:    "0, ?, 0",
		Run:     enterCatch,
	},
	{
		Head: "throw(+Ball)", ISO: "7.8.10",
		Doc:     "Abandons the goals that are running, back to the nearest catch/3 that accepts Ball.",
		Example: "?- catch(throw(found(3)), found(X), true).\nX = 3.",
		Run:     throw,
	},
	{
		Head:    "shift(+Ball)",
		Doc:     "Returns from the nearest reset/3 that accepts Ball, which gets the goals in between as a continuation.",
		Example: "?- reset((shift(stop), fail), Ball, _).\nBall = stop.",
		Run:     shift,
	},
}

// internalBuiltins serve control.pl.
var internalBuiltins = []Builtin{
	{Head: "$reach(+From, +Name, -Module)", Run: func(c *Call) bool {
		c.MustAtom(c.Arg(0))
		c.MustAtom(c.Arg(1))
		return c.UnifyArg(2, c.Reach(c.Module(c.Arg(0)), c.Arg(1)).Name)
	}},
	{Head: "$choice(-Choice)", Run: func(c *Call) bool { return c.UnifyInt(0, int(c.choice)) }},
	{Head: "$cut(+Choice)", Run: func(c *Call) bool { return c.cutReporting(c.choiceUpTo(c.IntArg(0))) }},
	{Head: "$resume(+Frame, +Choice)", Run: resumeShifted},
	{Head: "$solve_goal(+Goal, +Number)", Run: solveObserved},
	{Head: "$leave_goal(+Number, +Box)", Run: leaveObserved},
	{Head: "$cover(+Number)", Run: cover},
	{Head: "$open_bag(+Goal, ?List, -Bag)", Run: openBag},
	{Head: "$add_to_bag(+Bag, ?Answer)", Run: addToBag},
	{Head: "$close_bag(+Bag, ?List, ?Tail)", Run: closeBag},
	{Head: "$on_cleanup(?Catcher, +Cleanup)", Run: onCleanup},
	{Head: "$exit_cleanup(+Choice)", Run: exitCleanup},
}

// choiceUpTo returns the newest choice point of the query that is no newer than
// wanted. Walking the chain keeps any integer safe, even one that was stored.
func (m *Machine) choiceUpTo(wanted int) address {
	choice, limit := m.choice, max(address(max(wanted, 0)), m.query.barrier+ops.ChoiceSize)
	for choice > limit {
		choice = m.mem.get(choice - ops.ChoicePrevious)
	}
	return choice
}

// callBuiltins returns call/1 and its longer forms.
func callBuiltins() (builtins []Builtin) {
	for extra := range maxCallArity {
		b := Builtin{
			Head:    "call(:Goal" + strings.Repeat(", ?Argument", extra) + ")",
			Doc:     "Runs Goal, with any further arguments added to its own. A cut inside is local to it.",
			Example: "?- call(atom_length(peg), N).\nN = 3.",
			Meta:    strconv.Itoa(extra) + strings.Repeat(", ?", extra),
		}
		b.Run = func(c *Call) bool {
			c.callGoal(c.Context(), extra)
			return true
		}
		if extra < 8 {
			b.ISO = "8.15.4"
		}
		builtins = append(builtins, b)
	}
	return builtins
}

var (
	documentedPrimitives = slices.Concat(controlBuiltins, callBuiltins())
	// A machine reaches these through a field. Their code looks up builtins in
	// turn, and Go forbids a variable whose value refers to itself.
	primitives = byIndicator(slices.Concat(documentedPrimitives, internalBuiltins))
)

func byIndicator(builtins []Builtin) map[Indicator]*Builtin {
	index := make(map[Indicator]*Builtin, len(builtins))
	for i := range builtins {
		index[builtins[i].Indicator()] = &builtins[i]
	}
	return index
}

// Primitives returns the documented predicates that the engine defines in Go.
func Primitives() []Builtin { return documentedPrimitives }
