% Every one of these tests fails, here and in SWI-Prolog.

:- begin_tests(failing).

test(fails) :- fail.
test(raises) :- throw(oops).
test(first_answer_counts, [nondet, X == 2]) :- member(X, [1, 2]).
test(not_identical, X == 1) :- X = 1.0.
test(no_variant, X =@= f(_, _)) :- X = f(Y, Y).
test(check, true(atom(X))) :- X = 1.
test(succeeds, fail) :- true.
test(raises_instead_of_failing, fail) :- throw(oops).
test(order, all(X == [2, 1])) :- member(X, [1, 2]).
test(too_few, all(X == [1, 2])) :- X = 1.
test(set, set(X == [1])) :- member(X, [1, 2]).
test(throws_nothing, throws(_)) :- true.
test(throws_something_more_general, throws(found(1))) :- throw(found(_)).
test(other_error, error(type_error(_, _))) :- atom_length(_, _).
test(one_instance, [forall(member(X, [1, 2])), X =:= 1]) :- true.
test(assertion) :- assertion(2 < 1).

:- end_tests(failing).
