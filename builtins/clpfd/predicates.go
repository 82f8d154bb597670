package clpfd

// The predicates of library(clpfd) that are written in Go. The library file
// documents them.

import (
	"slices"

	"gprolog/engine"
	"gprolog/system/catalog"
)

// Sections are the predicates of this topic. library(clpfd) installs the others
// as it loads, so a program that does not use it pays nothing.
var Sections = []catalog.Section{{Title: "Constraints", Builtins: []engine.Builtin{{
	Head: "$install_solver",
	Run: func(c *engine.Call) bool {
		install(c.Machine)
		return true
	},
}}}}

// install defines the solver's predicates in the module clpfd.
func install(m *engine.Machine) {
	define := func(f engine.Functor, run func(*engine.Call) bool) *engine.Builtin {
		head := m.AtomName(f.Name()) + "(?" + ",?,?,?"[:2*(f.Arity()-1)] + ")"
		b := &engine.Builtin{Head: head, Run: run}
		m.DefineBuiltin(m.Predicate(m.Module(atomClpfd), f), b)
		return b
	}
	for _, comparison := range comparisons {
		b := define(comparison.functor, posting(func(s *solver, c *engine.Call) bool {
			return s.postComparison(&comparison, c.Arg(0), c.Arg(1), one)
		}))
		b.Shortcuts = func(m *engine.Machine, goal engine.Cell) []engine.Shortcut { return shortcuts(m, comparison, goal) }
	}
	for table, f := range connectives {
		if f != 0 {
			define(f, posting(func(s *solver, c *engine.Call) bool {
				constraint := c.Compound(f, c.Arg(0), c.Arg(1))
				return s.reifyConnective(truthTable(table), constraint, one) && s.postFormulas(constraint)
			}))
		}
	}
	define(functorNot, posting(func(s *solver, c *engine.Call) bool { return s.impose(c.Compound(functorNot, c.Arg(0))) }))
	for _, p := range constraints() {
		define(engine.NewFunctor(m.Atom(p.name), p.arity), posting(p.run))
	}
	for _, p := range inquiries() {
		define(engine.NewFunctor(m.Atom(p.name), p.arity), func(c *engine.Call) bool { return p.run(solvers.Of(c.Machine), c) })
	}
}

type predicate struct {
	name  string
	arity int
	run   func(*solver, *engine.Call) bool
}

// posting makes a builtin that posts constraints and then propagates them.
func posting(post func(*solver, *engine.Call) bool) func(*engine.Call) bool {
	return func(c *engine.Call) bool {
		s := begin(c.Machine)
		return post(s, c) && s.propagate(c)
	}
}

func constraints() []predicate {
	return []predicate{
		{"in", 2, func(s *solver, c *engine.Call) bool {
			return s.restrict(s.mustBeOperand(c.Arg(0)), s.parseSet(c.Arg(1)))
		}},
		{"ins", 2, func(s *solver, c *engine.Call) bool {
			variables, values := s.borrowOperands(c.Arg(0)), s.parseSet(c.Arg(1))
			for _, x := range variables {
				if !s.restrict(x, values) {
					return false
				}
			}
			return true
		}},
		{"sum", 3, func(s *solver, c *engine.Call) bool {
			return s.postScalarProduct(nil, s.borrowOperands(c.Arg(0)), c.Arg(1), c.Arg(2))
		}},
		{"scalar_product", 4, func(s *solver, c *engine.Call) bool {
			coefficients, variables := s.mustBeIntegers(c.Arg(0)), s.mustBeOperands(c.Arg(1))
			return len(coefficients) == len(variables) && s.postScalarProduct(coefficients, variables, c.Arg(2), c.Arg(3))
		}},
		{"all_different", 1, func(s *solver, c *engine.Call) bool {
			return s.postDifferent(kindAllDifferent, s.borrowOperands(c.Arg(0)))
		}},
		{"all_distinct", 1, func(s *solver, c *engine.Call) bool {
			return s.postDifferent(kindAllDistinct, s.mustBeOperands(c.Arg(0)))
		}},
		{"circuit", 1, func(s *solver, c *engine.Call) bool { return s.postCircuit(s.mustBeOperands(c.Arg(0))) }},
		{"element", 3, func(s *solver, c *engine.Call) bool {
			return s.postElement(s.mustBeOperand(c.Arg(0)), s.mustBeOperand(c.Arg(2)), s.mustBeOperands(c.Arg(1)))
		}},
		{"tuples_in", 2, func(s *solver, c *engine.Call) bool { return s.postTuples(c.Arg(0), c.Arg(1)) }},
		{"lex_chain", 1, func(s *solver, c *engine.Call) bool { return s.postLexical(c.ListArg(0)) }},
		{"global_cardinality", 2, func(s *solver, c *engine.Call) bool { return s.postCardinality(c.Arg(0), c.Arg(1)) }},

		// The rest are private to the library.
		{"cumulative_within", 2, func(s *solver, c *engine.Call) bool { return s.postCumulative(c.Arg(0), s.integerOf(c.Arg(1))) }},
		{"watch_order", 3, func(s *solver, c *engine.Call) bool {
			x, y := s.mustBeOperand(c.Arg(1)), s.mustBeOperand(c.Arg(2))
			return s.start(s.newPropagator(kindCompare, c.Arg(0), x, y), onBounds, x, y)
		}},
		{"assign", 2, func(s *solver, c *engine.Call) bool { return s.assign(c.Arg(0), s.integerOf(c.Arg(1))) }},
		{"assign_first", 2, func(s *solver, c *engine.Call) bool { return s.assign(c.Arg(1), s.firstValue(c.Arg(0), c.Arg(1))) }},
		{"exclude_first", 2, func(s *solver, c *engine.Call) bool { return s.exclude(c.Arg(1), s.firstValue(c.Arg(0), c.Arg(1))) }},
		{"attr_unify_hook", 2, func(s *solver, c *engine.Call) bool {
			s.mustBeRecord(c.Arg(0))
			return s.wake(c.Arg(0), c.Arg(1))
		}},
		{"$resume", 2, func(s *solver, c *engine.Call) bool { return s.resume(int64(c.IntArg(0)), c.ListArg(1)) }},
	}
}

// inquiries are the predicates that change no domain.
func inquiries() []predicate {
	reflection := func(name string, property func(s *solver, x engine.Cell) engine.Cell) predicate {
		return predicate{name, 2, func(s *solver, c *engine.Call) bool {
			return c.UnifyArg(1, property(s, s.mustBeOperand(c.Arg(0))))
		}}
	}
	return []predicate{
		{"fd_var", 1, func(s *solver, c *engine.Call) bool {
			if !c.Arg(0).IsVar() {
				return false
			}
			_, ok := s.recordOf(c.Arg(0))
			return ok
		}},
		reflection("fd_inf", func(s *solver, x engine.Cell) engine.Cell { return s.cell(s.bounds(x).low) }),
		reflection("fd_sup", func(s *solver, x engine.Cell) engine.Cell { return s.cell(s.bounds(x).high) }),
		reflection("fd_size", func(s *solver, x engine.Cell) engine.Cell { return s.cell(s.size(s.domainOf(x))) }),
		reflection("fd_dom", func(s *solver, x engine.Cell) engine.Cell { return s.setTerm(s.setOf(x)) }),
		reflection("fd_degree", func(s *solver, x engine.Cell) engine.Cell { return engine.SmallInt(s.degree(x)) }),

		// The rest are private to the library.
		{"attribute_goals", 3, func(s *solver, c *engine.Call) bool {
			return c.UnifyArg(1, c.ListWithTail(s.residualGoals(c.Arg(0)), c.Arg(2)))
		}},
		{"select_variable", 4, func(s *solver, c *engine.Call) bool {
			best, rest := s.selectVariable(c.Arg(0), c.Arg(1))
			return rest != engine.Nil && c.UnifyArg(2, best) && c.UnifyArg(3, rest)
		}},
		{"unfit_to_label", 2, func(s *solver, c *engine.Call) bool {
			for x := range s.Elements(c.Arg(0)) {
				if !x.IsVar() && !s.IsInteger(x) || !s.bounds(x).isFinite() {
					return c.UnifyArg(1, x)
				}
			}
			return false
		}},
	}
}

// mustBeOperand returns c if it is a variable or an integer.
func (s *solver) mustBeOperand(c engine.Cell) engine.Cell {
	if !c.IsVar() {
		s.integerOf(c)
	}
	return c
}

func (s *solver) mustBeOperands(list engine.Cell) []engine.Cell {
	return slices.Clone(s.borrowOperands(list))
}

// borrowOperands is mustBeOperands in a buffer that its next call overwrites.
func (s *solver) borrowOperands(list engine.Cell) []engine.Cell {
	s.listed = s.AppendList(s.listed[:0], list)
	for _, c := range s.listed {
		s.mustBeOperand(c)
	}
	return s.listed
}

func (s *solver) mustBeIntegers(list engine.Cell) []engine.Cell {
	elements := s.MustList(list)
	for _, c := range elements {
		s.integerOf(c)
	}
	return elements
}

func (s *solver) mustBeRows(relation engine.Cell) []engine.Cell {
	rows := s.MustList(relation)
	for _, row := range rows {
		s.mustBeIntegers(row)
	}
	return rows
}
