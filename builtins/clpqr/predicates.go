package clpqr

// The predicates of library(clpq) and library(clpr) that are written in Go. The
// library files document them. What is not linear goes to library/clpqr.pl.

import (
	"slices"
	"strings"

	"gprolog/engine"
	"gprolog/system/arithmetic"
	"gprolog/system/attribute"
	"gprolog/system/catalog"
)

// Sections holds what the libraries call as they load, so that a program that
// does not use them pays nothing.
var Sections = []catalog.Section{{Title: "Constraints", Builtins: []engine.Builtin{
	{Head: "$install_clpq", Run: func(c *engine.Call) bool { return install(c.Machine, rationals()) }},
	{Head: "$install_clpr", Run: func(c *engine.Call) bool { return install(c.Machine, reals()) }},
}}}

func install[N number[N]](m *engine.Machine, f field[N]) bool {
	s := &solver[N]{Machine: m, field: f}
	define := func(name string, arity int, run func(*engine.Call) bool) {
		m.DefineBuiltin(m.Predicate(m.Module(f.module), engine.NewFunctor(m.Atom(name), arity)), &engine.Builtin{
			Head: name + "(?" + strings.Repeat(",?", arity-1) + ")",
			Run: func(c *engine.Call) bool {
				s.begin()
				return run(c)
			},
		})
	}
	define("{}", 1, s.post)
	define("minimize", 1, s.optimum(lower))
	define("maximize", 1, s.optimum(upper))
	for _, arity := range []int{2, 4} {
		define("inf", arity, s.limit(lower))
		define("sup", arity, s.limit(upper))
	}
	for _, arity := range []int{3, 4, 5} {
		define("bb_inf", arity, s.integerLimit)
	}

	// The rest are private to the libraries.
	define("attr_unify_hook", 2, s.wake)
	define("rank", 1, s.rank)
	define("project", 2, func(c *engine.Call) bool {
		return c.UnifyArg(1, c.List(s.projectOn(c.Variables(c.Arg(0)))...))
	})
	define("attribute_goals", 3, func(c *engine.Call) bool {
		return c.Arg(0).IsVar() && c.UnifyArg(1, c.ListWithTail(s.residualGoals(c.Arg(0)), c.Arg(2)))
	})
	return true
}

type comparison struct {
	functor  engine.Functor
	relation relation
}

// Answers use the first name of each relation.
var comparisons = []comparison{
	{engine.FunctorEquals, equal},
	{engine.StaticFunctor("=<", 2), less | equal},
	{engine.StaticFunctor(">=", 2), greater | equal},
	{engine.StaticFunctor("<", 2), less},
	{engine.StaticFunctor(">", 2), greater},
	{engine.StaticFunctor(`=\=`, 2), less | greater},
	{engine.StaticFunctor("=:=", 2), equal},
	{engine.StaticFunctor("<=", 2), less | equal},
}

// post is {}/1.
func (s *solver[N]) post(c *engine.Call) bool {
	pending := append(make([]engine.Cell, 0, 8), c.Arg(0))
	for steps := 1; len(pending) > 0; steps++ {
		if steps%stepsPerCheck == 0 {
			s.checkLong(c.Arg(0), steps, len(pending))
		}
		next := pop(&pending)
		f := s.FunctorOf(next)
		if f == engine.FunctorAnd {
			pending = append(pending, s.ArgOf(next, 1), s.ArgOf(next, 0))
			continue
		}
		if f == engine.FunctorOr {
			return s.handOver(c, s.Term("either", s.module, next), pending)
		}
		i := slices.IndexFunc(comparisons, func(c comparison) bool { return c.functor == f })
		if i < 0 {
			s.TypeError(s.AtomName(s.module)+"_constraint", next)
		}
		if !s.compare(s.ArgOf(next, 0), comparisons[i].relation, s.ArgOf(next, 1)) {
			return !s.failed && s.handOver(c, s.Term("nonlinear", s.module, next), pending)
		}
	}
	return s.save()
}

// compare imposes a comparison, unless it is not linear or sets s.failed.
func (s *solver[N]) compare(left engine.Cell, r relation, right engine.Cell) bool {
	if r == equal && left.IsVar() && s.Attributes(left) == engine.Nil && s.fresh[left] == nil && s.IsGround(right) {
		value, _ := s.parse(right) // as is/2, which needs no tableau
		return !s.failed && s.Unify(left, s.cell(value.constant))
	}
	difference, isLinear := s.parse(s.Compound(functorMinus, left, right))
	if isLinear && !s.failed {
		s.failed = !s.impose(difference, r, s.subject(left, right))
	}
	return isLinear && !s.failed
}

// subject returns the variable that an equation seems to define, or nil.
func (s *solver[N]) subject(left, right engine.Cell) *variable[N] {
	switch {
	case right.IsVar():
		return s.variableOf(right)
	case left.IsVar():
		return s.variableOf(left)
	}
	return nil
}

// handOver goes on with a goal of library/clpqr.pl, and then with the pending constraints.
func (s *solver[N]) handOver(c *engine.Call, goal engine.Cell, pending []engine.Cell) bool {
	if len(pending) > 0 {
		slices.Reverse(pending)
		goal = s.Compound(engine.FunctorAnd, goal, s.Qualify(s.Module(s.module), s.braces(pending)))
	}
	return s.save() && c.Become(s.Module(s.Atom("clpqr")), goal)
}

// wake is called after a unification has bound the variable that had a record.
func (s *solver[N]) wake(c *engine.Call) bool {
	v, value := s.load(c.Arg(0)), c.Arg(1)
	if !value.IsVar() && (!s.IsNumber(value) || s.isExact && value.IsFloat()) {
		expected := "real"
		if s.isExact {
			expected = "rational"
		}
		attribute.Refuse(s.Machine, s.Term("type_error", s.Atom(expected), value), "so equate it inside braces: {X = Expression}")
	}
	other, _ := s.parse(value)
	return s.impose(other.plus(s.one.Neg(), s.alone(v), nil), equal, nil) && s.save()
}

// withObjective runs a predicate on a variable that stands for argument i. If
// that is not linear yet, the call waits.
func (s *solver[N]) withObjective(c *engine.Call, name string, i int, run func(objective *variable[N]) bool) bool {
	expression, isLinear := s.parse(c.Arg(i))
	if s.failed || isLinear {
		return !s.failed && run(s.standIn(expression))
	}
	arguments := make([]engine.Cell, c.Arity())
	for j := range arguments {
		arguments[j] = c.Arg(j)
	}
	return s.handOver(c, s.Term("when_linear", s.module, engine.SmallInt(i+1), s.Term(name, arguments...)), nil)
}

// optimum makes minimize/1 and maximize/1.
func (s *solver[N]) optimum(d side) func(*engine.Call) bool {
	return func(c *engine.Call) bool {
		return s.withObjective(c, [...]string{"minimize", "maximize"}[d], 0, func(objective *variable[N]) bool {
			if _, isBounded := s.optimize(objective, d); !isBounded {
				return false
			}
			s.fixAll(objective.row)
			return s.repair() && s.save()
		})
	}
}

// limit makes inf/2,4 and sup/2,4.
func (s *solver[N]) limit(d side) func(*engine.Call) bool {
	return func(c *engine.Call) bool {
		return s.withObjective(c, [...]string{"inf", "sup"}[d], 0, func(objective *variable[N]) bool {
			limit, isBounded := s.optimize(objective, d)
			if !isBounded || c.Arity() == 2 {
				return isBounded && s.answer(c, 1, limit)
			}
			vector := s.standIns(c.Arg(2))
			s.reachVertex()
			vertex := make([]engine.Cell, len(vector))
			for i, v := range vector {
				vertex[i] = s.cell(v.row.value().standard)
			}
			return !s.failed && c.UnifyArg(3, s.List(vertex...)) && s.answer(c, 1, limit)
		})
	}
}

// answer equates argument i with a number, as {}/1 would: 3 will do for 3.0.
func (s *solver[N]) answer(c *engine.Call, i int, k N) bool {
	if c.Arg(i).IsVar() {
		return c.UnifyArg(i, s.cell(k))
	}
	return c.Become(s.Module(s.module), s.Term("{}", s.Compound(engine.FunctorEquals, c.Arg(i), s.cell(k))))
}

// standIns returns a basic variable for each of a list of linear expressions.
func (s *solver[N]) standIns(list engine.Cell) (variables []*variable[N]) {
	for _, c := range s.MustList(list) {
		expression, isLinear := s.parse(c)
		if !isLinear {
			s.TypeError("linear_expression", c)
		}
		variables = append(variables, s.standIn(expression))
	}
	return variables
}

// defaultSlack is how far from an integer a float may be, as in SWI-Prolog.
const defaultSlack = 0.001

// integerLimit is bb_inf/3,4,5.
func (s *solver[N]) integerLimit(c *engine.Call) bool {
	return s.withObjective(c, "bb_inf", 1, func(objective *variable[N]) bool {
		var slack N
		if c.Arity() == 5 {
			slack = s.valueOf(s.Machine, arithmetic.Evaluate(s.Machine, c.Arg(4)))
		} else if !s.isExact {
			slack = s.valueOf(s.Machine, s.Float(defaultSlack))
		}
		if slack.Sign() < 0 {
			s.DomainError("not_less_than_zero", c.Arg(4))
		}
		integers := s.standIns(c.Arg(0))
		if s.failed {
			return false
		}
		minimum, nearest, found := s.integerMinimum(objective, integers, slack)
		vertex := make([]engine.Cell, len(nearest))
		for i, k := range nearest {
			vertex[i] = arithmetic.Evaluate(s.Machine, s.Term("integer", s.cell(k)))
		}
		return found && (c.Arity() == 3 || c.UnifyArg(3, s.List(vertex...))) && s.answer(c, 2, minimum)
	})
}

// rank gives a place in ordering/1 to each variable of a term that has none.
func (s *solver[N]) rank(c *engine.Call) bool {
	cells := c.Variables(c.Arg(0))
	for _, cell := range cells {
		s.variableOf(cell)
	}
	s.save()
	for _, cell := range cells {
		if record, _ := attribute.Get(s.Machine, s.Deref(cell), s.module); s.ArgOf(record, fieldRank) == zero {
			s.ranks++
			s.SetArg(record, fieldRank, engine.SmallInt(s.ranks))
		}
	}
	return true
}
