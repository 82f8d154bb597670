% The collector and the limits.

:- set_prolog_flag(stack_limit, 16_000_000).

churn(0) :- !.
churn(N) :- length(_, 50), M is N - 1, churn(M).

grow(L) :- grow([L|L]), true(L).
deepen(N) :- M is N + 1, deepen(M), true(N).
choose :- ( true ; true ), choose.
hoard :- assertz(hoarded(f(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z))), hoard.
name_all(N, [A|As]) :- atom_concat(some_rather_long_name_to_fill_the_table_quickly_, N, A), M is N + 1, name_all(M, As).
lengthen(S) :- string_concat(S, S, T), lengthen(T).
% It builds only as it returns, so it makes no call while the heap fills.
wrap(0, []) :- !.
wrap(N, Outer) :- M is N - 1, wrap(M, X), Outer = f(X, X, X, X, X, X, X, X, X, X, X, X, X, X, X, X, X, X, X, X, X, X, X, X, X, X, X, X, X, X).
true(_).

exhausts(Goal) :- catch((Goal, fail), error(resource_error(_), _), true).

/*
Terms, the order of variables and choice points all survive a collection.
?- T = f(A, B, 1.5, "text", 100000000000000000000), A @< B, member(X, [1, 2]), churn(20000), A @< B, X > 1.
T = f(A, B, 1.5, "text", 100000000000000000000), X = 2.
?- T = f(1), ( setarg(1, T, g(2)), churn(20000), T == f(g(2)), fail ; true ).
T = f(1).
?- T = f(1), ( numlist(1, 3, L), nb_setarg(1, T, L), churn(20000), fail ; churn(20000) ).
T = f([1, 2, 3]).
?- nb_setval(kept, [a, "b"]), b_setval(held, g(_)), churn(20000), nb_getval(kept, K), b_getval(held, g(1)).
K = [a, "b"].
?- with_output_to(string(S), (X = f(Y), churn(20000), Y = 1, write(X))).
S = "f(1)", X = f(1), Y = 1.
?- freeze(X, Y = woken), dif(X, a), churn(20000), X = b.
X = b, Y = woken.

Code that is retracted while it runs stays until it has finished.
?- assertz((self :- retract((self :- _)), forall(between(1, 30000, N), (assertz((brief :- true(N))), brief, retract((brief :- _)))), writeln(still_here))), self.
still_here
true.

Every way to run out of memory is an error that can be caught.
?- exhausts(grow([])), exhausts(deepen(0)), exhausts(choose), exhausts(findall(x, repeat, _)).
true.
?- exhausts((wrap(300000, T), true(T))).
true.
?- exhausts(hoard), retractall(hoarded(_)).
true.
?- exhausts((name_all(0, L), true(L))).
true.
?- exhausts(lengthen("ab")), exhausts(_ is 7 ^ 7 ^ 77), exhausts(length(_, 10000000000)).
true.
?- atom_concat(still, going, A).
A = stillgoing.
*/

% nb_linkarg/3 shares what it can, and copies what backtracking would change.
collect(L) :-
    duplicate_term([start], List), State = last(List),
    (   member(X, [a, b, c]),
        arg(1, State, Last), nb_setarg(2, Last, [X]), arg(2, Last, New), nb_linkarg(1, State, New),
        fail
    ;   List = [_|L]
    ).
latest(T) :- T = f(none), ( between(1, 3, N), nb_linkarg(1, T, n(N)), fail ; true ).
thawed(T) :- T = f(none), ( freeze(V, true), G = g(V), V = 1, nb_linkarg(1, T, G), fail ; freeze(_, writeln(wrong)) ).

/*
?- collect(L), latest(T), thawed(U).
L = [a, b, c], T = f(n(3)), U = f(g(1)).
*/

/*
A long findall/4 is collected in pieces.
?- \+ \+ ( findall(N, between(1, 400000, N), L, [end]), length(L, 400001), nth1(300000, L, 300000), last(L, end) ).
true.
?- findall(x, fail, L, [end]).
L = [end].
*/

/*
A format that runs out of memory gives back what it took.
?- forall(member(Size, [8000000, 10000000, 12000000, 100000000]), catch(format(atom(_), "~*c~|", [Size, 0'x]), error(resource_error(_), _), true)),
   \+ \+ findall(N, between(1, 400000, N), _).
true.
*/
