package properties_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gprolog/engine"
)

// keepers are the goals that give Copy the value of Term, by storing or copying it.
// Those that store for good backtrack before they fetch.
var keepers = []string{
	"copy_term(Term, Copy)",
	"duplicate_term(Term, Copy)",
	"copy_term(Term, Copy, Goals), maplist(call, Goals)",
	"findall(Term, true, [Copy])",
	"findall(Term, true, [Copy], [])",
	"findnsols(2, Term, member(_, [1, 2, 3]), [Copy, _]), !",
	"bagof(Term, true, [Copy])",
	"setof(Term, true, [Copy])",
	"aggregate_all(bag(Term), true, [Copy])",
	"aggregate_all(set(Term), true, [Copy])",
	"aggregate_all(max(N, Term), member(N, [1, 2]), max(_, Copy))",
	"aggregate_all(min(N, Term), member(N, [1, 2]), min(_, Copy))",
	"aggregate(max(1, Term), true, max(_, Copy))",
	"findall(Copy, distinct(Copy, member(Copy, [v(_, _, _), Term, Term])), [_, Copy])",
	"findall(Copy, reduced(member(Copy, [v(_, _, _), Term, Term])), [_, Copy])",
	"order_by([asc(1)], copy_term(Term, Copy))",
	"catch(throw(Term), Copy, true)",
	"b_setval(k, Term), b_getval(k, Copy)",
	"\\+ \\+ nb_setval(k, Term), churn, nb_getval(k, Copy)",
	"\\+ \\+ ( b_setval(k, old), nb_setval(k, Term) ), churn, nb_current(k, Copy)",
	"\\+ \\+ nb_linkval(k, Term), churn, nb_getval(k, Copy)",
	"Box = box(old), \\+ \\+ nb_setarg(1, Box, Term), churn, arg(1, Box, Copy)",
	"Box = box(old), \\+ \\+ nb_linkarg(1, Box, Term), churn, arg(1, Box, Copy)",
	"empty_nb_set(Set), \\+ \\+ add_nb_set(Term, Set), churn, nb_set_to_list(Set, [Copy])",
	"\\+ \\+ recorda(k, Term), churn, once(recorded(k, Copy))",
	"recordz(z, Term, Reference), recorded(_, Copy, Reference)",
	"recordz(z, Term, Reference), instance(Reference, Copy)",
}

// inspectors are the goals that look at Term, and must leave it as it was.
var inspectors = []string{
	"frozen(Term, _)",
	"term_attvars(Term, _)",
	"Term =@= Term, Term \\=@= v(_, _, _)",
	"copy_term(Term, Other), Term =@= Other",
	"subsumes_term(v(_, _, _), Term), ignore(subsumes_term(Term, v(1, 1, 1)))",
	"ignore(Term \\= v(1, 2, 3)), ignore(unifiable(Term, v(1, 2, 3), _))",
	"variant_hash(Term, _), term_hash(Term, _)",
	"numbervars(f(Term, _), 0, _, [attvar(skip)])",
	"with_output_to(string(_), ( print(Term), portray_clause(Term), write_term(Term, [attributes(write)]) ))",
}

// The meaning of a constrained term is the list of its ground instances.
const keeperDriver = `
:- use_module(library(clpfd)).
instances(Term, All) :- Term = v(A, B, C), findall(Term, ( digit(A), digit(B), digit(C) ), All).
digit(N) :- member(N, [1, 2, 3]).
churn :- \+ \+ ( length(Vs, 4), maplist(dif(1), Vs) ).
main :- forall(clause(keep(N, _, _), _), ( check(N) -> true ; print(N), nl )).
check(N) :-
    constrained(Term), instances(Term, Before),
    keep(N, Term, Copy),
    instances(Copy, Before), instances(Term, Before).
`

var constraintForms = []string{
	"dif(%s, %s)", "dif(f(%s, %s), f(1, 2))", "freeze(%s, %s \\== 1)", "when(ground(%[1]s-%[2]s), %[1]s =< %[2]s)",
	"when((nonvar(%[1]s) ; nonvar(%[2]s)), %[1]s \\== 3)", "%s #\\= %s + 1", "%s in 2..3, %s in 1..2", "%s + %s #> 3",
}

func TestStoredTermsKeepTheirConstraints(t *testing.T) {
	goals := append([]string{}, keepers...)
	for _, inspector := range inspectors {
		goals = append(goals, inspector+", Copy = Term")
	}
	var program strings.Builder
	program.WriteString(keeperDriver)
	for _, goal := range goals {
		fmt.Fprintf(&program, "keep(%q, Term, Copy) :- %s.\n", goal, goal)
	}
	constraint := rapid.Custom(func(t *rapid.T) string {
		pair := rapid.Permutation([]string{"A", "B", "C"}).Draw(t, "variables")
		return fmt.Sprintf(rapid.SampledFrom(constraintForms).Draw(t, "form"), pair[0], pair[1])
	})
	for seed := range 24 {
		body := strings.Join(rapid.SliceOfN(constraint, 1, 2).Example(seed), ", ")
		rule := "constrained(v(A, B, C)) :- dif(A, 0), dif(B, 0), dif(C, 0), " + body + ", term_variables(A-B-C, [_, _, _]), !.\n" +
			"constrained(v(A, _, _)) :- dif(A, 1).\n" // for constraints that have no solution, or fix a variable
		if lost := output(t, program.String()+rule, engine.Flags{CollectAlways: seed%8 == 0}); lost != "" {
			t.Errorf("with %s, constraints change in:\n%s", body, lost)
		}
	}
}
