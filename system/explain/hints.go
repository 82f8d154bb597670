package explain

// Guesses at the misunderstanding behind a failure, or behind a search that does not end.

import (
	"fmt"
	"slices"

	"gprolog/engine"
	"gprolog/system/arithmetic"
)

// hintFor says why a goal of the library may have failed, or returns "".
func (s *failureSearch) hintFor(g *engine.Goal) string {
	if isNegation(s.m, g) {
		return s.negationHint(g)
	}
	name, arity := libraryName(s.m, g), s.m.FunctorOf(g.Term).Arity()
	for _, i := range listArguments(name, arity) {
		if argument := s.m.ArgOf(g.Term, i); !argument.IsVar() && !argument.IsCons() && argument != engine.Nil {
			return fmt.Sprintf("Argument %d of %s/%d must be a list, but it is %s.", i+1, name, arity, s.text(argument))
		}
	}
	if arity != 2 {
		return ""
	}
	left, right := s.m.ArgOf(g.Term, 0), s.m.ArgOf(g.Term, 1)
	isArithmetic := s.isExpression(left) && (s.isExpression(right) || s.m.IsNumber(right)) || s.m.IsNumber(left) && s.isExpression(right)
	switch {
	case name == "==" && isArithmetic:
		return `== compares terms as they are written, and does no arithmetic; =:= and =\= compare values.`
	case name == "=" && isArithmetic:
		return "= matches terms, and does no arithmetic; is and =:= do."
	case name == "=" && s.clashOf(left, right) != "":
		return "They clash where " + s.clashOf(left, right) + "."
	case name == "==" && (left.IsVar() || right.IsVar()):
		return "== binds no variable; = does."
	case name == "==" && s.clashOf(left, right) != "":
		return "They clash where " + s.clashOf(left, right) + "."
	case name == `\=` && (left.IsVar() || right.IsVar()):
		return `\= fails on an unbound variable; move it after the goal that binds it, or use dif/2.`
	case name == "is" && s.isExpression(left):
		return "is evaluates only its right side; =:= evaluates both."
	case name == "is" && s.m.IsNumber(left):
		return fmt.Sprintf("The right side comes to %s, but the left is already %s; a variable is never given a second value.", s.text(arithmetic.Evaluate(s.m, right)), s.text(left))
	}
	return ""
}

func (s *failureSearch) isExpression(c engine.Cell) bool {
	return c.IsCompound() && !c.IsCons() && arithmetic.IsFunction(s.m.FunctorOf(c))
}

// unevaluatedHint finds an argument in which a number meets an expression, as in a call
// count(N-1) or a head size([_|T], N+1), although the predicate has a case for a number there.
func (s *failureSearch) unevaluatedHint(g *engine.Goal) string {
	if g.Definition.ClauseCount() > listedClauses {
		return ""
	}
	for i, argument := range s.m.AppendArgs(nil, g.Term) {
		argument = s.m.Deref(argument)
		if !s.m.IsNumber(argument) && !s.isExpression(argument) {
			continue
		}
		switch hasNumber, hasExpression := s.headsAt(g.Definition, i); {
		case !hasNumber:
		case s.isExpression(argument) && !hasExpression && s.m.Walk(argument, isNotAtom):
			return fmt.Sprintf("Arguments are not evaluated, so %s is a term and matches no number: compute it with is before the call.", s.text(argument))
		case s.m.IsNumber(argument) && hasExpression && !g.Data.(*attempt).entered:
			return fmt.Sprintf("A head does no arithmetic, so its expression cannot match %s: put a variable there, and compute it with is.", s.text(argument))
		}
	}
	return ""
}

func isNotAtom(c engine.Cell) bool { return !c.IsAtom() }

// headsAt reports what the heads of p have as one of their arguments.
func (s *failureSearch) headsAt(p *engine.Predicate, index int) (hasNumber, hasExpression bool) {
	defer s.m.Undo(s.m.Mark())
	for clause := range p.Clauses() {
		head, _ := s.m.LoadClause(clause)
		written := s.m.ArgOf(head, index)
		hasNumber = hasNumber || s.m.IsNumber(written)
		hasExpression = hasExpression || s.isExpression(written)
	}
	return hasNumber, hasExpression
}

// listArguments returns the places at which a predicate simply fails on what is not a list.
func listArguments(name string, arity int) []int {
	switch (engine.Indicator{Name: name, Arity: arity}).String() {
	case "append/3":
		return []int{0, 1, 2}
	case "append/2", "reverse/2":
		return []int{0, 1}
	case "select/3":
		return []int{1, 2}
	case "member/2", "nth0/3", "nth1/3":
		return []int{1}
	case "last/2", "sum_list/2", "max_list/2", "min_list/2":
		return []int{0}
	}
	return nil
}

// negationHint names a variable that a negated goal was free to bind.
func (s *failureSearch) negationHint(g *engine.Goal) string {
	variables, _ := variablesIn(s.m, g.Term)
	if i := slices.IndexFunc(variables, func(v engine.Cell) bool { name := s.nameOf(v); return name != "" && name[0] != '_' }); i >= 0 {
		return fmt.Sprintf("%s is unbound, so any value will do; put a goal that gives it a value first.", s.nameOf(variables[i]))
	}
	return ""
}

// blameTest blames the test if the search is stuck in a loop of generate and test: one of
// the goals around g has been backtracked into, because a later goal failed.
func (s *failureSearch) blameTest(g *engine.Goal) {
	var generator *engine.Goal
	var test *failure
	for ; g.Parent != nil; g = g.Parent {
		parent := g.Parent.Data.(*attempt)
		if parent.answers > 0 || parent.cause == nil {
			continue
		}
		for earlier := g; earlier != nil; earlier = earlier.Previous {
			if own := earlier.Data.(*attempt); own.answers >= manyAnswers && own.passed < parent.cause.passed {
				generator, test = earlier, parent.cause
			}
		}
	}
	if test != nil {
		s.blame(test)
		s.note("It has rejected every answer to %s so far; the search has not ended, and may never.", nameOfPredicate(s.m, generator.Definition))
	}
}
