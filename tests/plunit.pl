% Each option of plunit, on tests that should pass. Those that should fail are
% in builtins/plunit/testdata/failing.plt.

shared(from_user).

:- begin_tests(options, [setup(assertz(user:ready)), cleanup(retract(user:ready))]).

local(from_unit).

test(sees_both_modules) :- shared(from_user), local(from_unit), ready.
test(a_fact).
test("any text as a name", true) :- true.
test(nondet, [nondet, true(X == 1)]) :- member(X, [1, 2]).
test(identical, X == 1) :- X = 1.
test(equal_in_value, [X =:= 1]) :- X = 1.0.
test(unifies, X = f(_)) :- X = f(1).
test(variant, X =@= f(_, _)) :- functor(X, f, 2).
test(any_check, true(atom(X))) :- X = a.
test(fails, fail) :- member(c, [a, b]).
test(all, all(X == [1, 2, 1])) :- member(X, [1, 2, 1]).
test(all_in_value, all(X =:= [1.0, 2])) :- member(X, [1, 2]).
test(set, set(X == [2, 1, 1])) :- member(X, [1, 2, 2]).
test(throws, throws(found(_))) :- throw(found(1)).
test(error, error(type_error(_, _))) :- atom_length(f(x), _).
test(error_with_context, error(instantiation_error, _)) :- atom_length(_, _).
test(setup_binds, [setup(X = 1), cleanup(assertz(user:cleaned(X, Y)))]) :- Y is X + 1.
test(cleanup_saw_the_answer) :- cleaned(1, 2).
test(forall, [forall(member(X-Square, [2-4, 3-9])), Y =:= Square]) :- Y is X * X.
test(unmet_condition, condition(fail)) :- fail.
test(blocked, blocked(not_written)) :- fail.
test(fixme, fixme(known)) :- fail.
test(assertion) :- assertion(1 < 2).
test(cut_is_local, X == 1) :- member(X, [1, 2]), !.

:- end_tests(options).

% A unit cleans up after its last test.
% ?- run_tests(options:[all, set]), \+ ready.
% % All 2 tests passed
% true.
%
% ?- run_tests([options:forall, options:blocked]).
% % Tests: 2 passed, 1 blocked
% true.
