package core

// Lambda expressions: [X, Y]>>Goal is a predicate without a name. A lambda is
// copied before each call, so that it can be called again with other arguments.
// The copy renames all its unbound variables, except those that
// Free/[X, Y]>>Goal lists in Free, a term {A, B}.

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/dcg"
)

var functorLambda = engine.StaticFunctor(">>", 2)

const maxLambdaArguments = 7

// instantiate returns the goal that parameters>>body calls when it is given
// arguments, or false if they do not unify with the parameters.
func instantiate(c *engine.Call, parameters, body engine.Cell, arguments []engine.Cell) (*engine.Module, engine.Cell, bool) {
	formals, free := parameters, dcg.AtomBraces
	if c.FunctorOf(parameters) == engine.FunctorSlash {
		free, formals = c.ArgOf(parameters, 0), c.ArgOf(parameters, 1)
		if free != dcg.AtomBraces && c.FunctorOf(free) != dcg.FunctorBraces {
			c.TypeError("lambda_free", free)
		}
	}
	count, end := c.SkipList(formals)
	if end != engine.Nil {
		c.MustList(formals)
	}
	if count > len(arguments) {
		lambda := c.Compound(functorLambda, parameters, c.Qualify(c.Context(), body))
		c.RaiseWithMessage(c.Term("domain_error", c.Atom("lambda_parameters"), lambda),
			fmt.Sprintf("the lambda has more parameters (%d) than it is given arguments (%d)", count, len(arguments)))
	}
	r := renaming{Machine: c.Machine}
	goal, ok := r.apply(free, formals, body, arguments[:count])
	if !ok {
		return nil, 0, false
	}
	module, goal := c.StripModule(c.Context(), goal)
	if surplus := arguments[count:]; len(surplus) > 0 {
		goal = argument.WithArguments(c.Machine, c.MustCallable(goal), surplus...)
	}
	return module, goal, true
}

// A renaming copies a lambda. It is quicker than a general copy because the
// text of a lambda is small, and what is large in one is data that the clause
// around it has filled in, which is nearly always ground and so can be shared.
type renaming struct {
	*engine.Machine
	count    int
	from, to [16]engine.Cell
	// spent counts the compounds that were visited. It bounds the recursion.
	spent  int
	gaveUp bool
}

const maxRenamedCompounds = 64

// apply returns a copy of body in which formals are unified with arguments.
func (r *renaming) apply(free, formals, body engine.Cell, arguments []engine.Cell) (engine.Cell, bool) {
	if free != dcg.AtomBraces {
		for _, v := range r.Variables(free) {
			r.note(v, v)
		}
	}
	var patterns [maxLambdaArguments]engine.Cell
	for i, list := 0, formals; list.IsCons(); i, list = i+1, r.Tail(list) {
		if formal := r.Head(list); formal.IsVar() && !slices.Contains(r.from[:r.count], formal) {
			r.note(formal, arguments[i])
			patterns[i] = arguments[i]
		} else {
			patterns[i] = r.copy(formal)
		}
	}
	goal := r.copy(body)
	if r.gaveUp {
		whole := r.CopyPlain(r.Compound(functorLambda, r.Cons(free, formals), body))
		return r.ArgOf(whole, 1), r.Unify(r.ArgOf(whole, 0), r.Cons(free, r.List(arguments...)))
	}
	for i, argument := range arguments {
		if !r.Unify(patterns[i], argument) {
			return 0, false
		}
	}
	return goal, true
}

func (r *renaming) note(from, to engine.Cell) {
	if r.count == len(r.from) {
		r.gaveUp = true
		return
	}
	r.from[r.count], r.to[r.count] = from, to
	r.count++
}

func (r *renaming) copy(term engine.Cell) engine.Cell {
	switch {
	case term.IsVar():
		if i := slices.Index(r.from[:r.count], term); i >= 0 {
			return r.to[i]
		}
		fresh := r.NewVar()
		r.note(term, fresh)
		return fresh
	case !term.IsCompound() || r.gaveUp:
		return term
	case r.spent >= maxRenamedCompounds && r.IsGround(term):
		return term
	}
	r.spent++
	if r.spent > 2*maxRenamedCompounds {
		r.gaveUp = true
		return term
	}
	f, changed := r.FunctorOf(term), false
	arguments := make([]engine.Cell, 0, 8)
	for i := range f.Arity() {
		argument := r.ArgOf(term, i)
		arguments = append(arguments, r.copy(argument))
		changed = changed || arguments[i] != argument
	}
	if !changed {
		return term
	}
	return r.Compound(f, arguments...)
}

func callLambda(c *engine.Call, parameters engine.Cell) bool {
	arguments := make([]engine.Cell, 0, maxLambdaArguments)
	for i := 2; i < c.Arity(); i++ {
		arguments = append(arguments, c.Arg(i))
	}
	module, goal, ok := instantiate(c, parameters, c.Arg(1), arguments)
	return ok && c.Become(module, goal)
}

func lambdaCalls(c *engine.Call) bool {
	lambda, arguments := c.Arg(0), c.Arg(1)
	if c.FunctorOf(lambda) != functorLambda {
		return c.TypeError("lambda", lambda)
	}
	if c.IsInteger(arguments) {
		arguments = c.FreshList(min(argument.NaturalOrUnbound(c.Machine, arguments), maxLambdaArguments+1))
	}
	given := c.MustList(arguments)
	if len(given) > maxLambdaArguments {
		return c.RepresentationError("max_lambda_arguments")
	}
	module, goal, ok := instantiate(c, c.ArgOf(lambda, 0), c.ArgOf(lambda, 1), given)
	if ok && module != c.Context() {
		goal = c.Qualify(module, goal)
	}
	return ok && c.UnifyArg(2, goal)
}

func isLambda(c *engine.Call) bool {
	if c.FunctorOf(c.Arg(0)) != functorLambda {
		return false
	}
	formals := c.ArgOf(c.Arg(0), 0)
	if c.FunctorOf(formals) == engine.FunctorSlash {
		if free := c.ArgOf(formals, 0); free != dcg.AtomBraces && c.FunctorOf(free) != dcg.FunctorBraces {
			return false
		}
		formals = c.ArgOf(formals, 1)
	}
	return argument.IsProperList(c.Machine, formals) && c.ArgOf(c.Arg(0), 1).IsCallable()
}

func lambdaBuiltins() []engine.Builtin {
	lambdas := []engine.Builtin{
		{
			Head:    "is_lambda(@Term)",
			Doc:     "Term is a well-formed lambda expression.",
			Example: "?- is_lambda([X]>>atom(X)).\ntrue.",
			Run:     isLambda,
		},
		{
			Head:    "lambda_calls(+Lambda, +Arguments, -Goal)",
			Doc:     "Goal is what Lambda calls when it is given Arguments, a list or a count.",
			Example: "?- lambda_calls([X]>>succ(X), [1, 2], Goal).\nGoal = succ(1, 2).",
			Run:     lambdaCalls,
		},
	}
	for count := range maxLambdaArguments + 1 {
		arguments := strings.Repeat(", ?Argument", count) + ")"
		meta := "?, " + strconv.Itoa(count) + strings.Repeat(", ?", count)
		lambdas = append(lambdas, engine.Builtin{
			Head: ">>(+Parameters, :Goal" + arguments,
			Doc: "Calls a copy of the lambda Parameters>>Goal. The list Parameters receives the first arguments, and Goal any others. " +
				"To share the unbound variables X and Y with the clause around it, write {X, Y}/Parameters>>Goal.",
			Example: "?- maplist([X, Y]>>(Y is X*X), [1, 2, 3], Squares).\nSquares = [1, 4, 9].",
			Meta:    meta,
			Run:     func(c *engine.Call) bool { return callLambda(c, c.Arg(0)) },
		}, engine.Builtin{
			Head:    "/(+Free, :Goal" + arguments,
			Doc:     "Free/Goal is short for the lambda Free/[]>>Goal.",
			Example: "?- maplist({Key}/(=(Key-_)), [a-1, a-2]).\nKey = a.",
			Meta:    meta,
			Run: func(c *engine.Call) bool {
				return callLambda(c, c.Compound(engine.FunctorSlash, c.Arg(0), engine.Nil))
			},
		})
	}
	return lambdas
}
