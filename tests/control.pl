% Control constructs, compiled and called, and the choice of clause.

digit(1).
digit(2).
digit(3).

first(X) :- digit(X), !.
sign(N, S) :- ( N < 0 -> S = minus ; N =:= 0 -> S = zero ; S = plus ).
soft(X, Y) :- ( digit(X) *-> Y = some ; Y = none ).
local_cut(X) :- digit(X), ( digit(_), ! -> true ; fail ).
branch_cut(X) :- ( digit(X), X > 1, ! ; X = none ).
branch_cut(last).

/*
?- first(X).
X = 1.
?- sign(-2, A), sign(0, B), sign(2.5, C).
A = minus, B = zero, C = plus.
?- soft(X, Y).
X = 1, Y = some ;
X = 2, Y = some ;
X = 3, Y = some.
?- soft(4, Y).
Y = none.

A cut inside a condition is local to it; one in a branch is not.
?- findall(X, local_cut(X), L).
L = [1, 2, 3].
?- findall(X, branch_cut(X), L).
L = [2].
?- G = (digit(X), !), findall(X, (G ; X = 9), L).
G = (digit(X), !), L = [1].
?- findall(X, (call((digit(X), !)) ; X = 9), L).
L = [1, 9].
?- catch(call((fail, 1)), error(E, _), true).
E = type_error(callable, (fail, 1)).

A catch/3 that has exited catches nothing, until it is backtracked into.
?- catch((catch(digit(X), _, writeln(inner)), throw(late)), Ball, true).
Ball = late.
?- catch((digit(X), ( X =:= 2 -> throw(two) ; true )), two, X = caught), X \== 1.
X = caught.
?- catch(catch(throw(a), b, writeln(wrong)), a, writeln(right)).
right
true.

A cleanup goal runs however its goal ends.
?- setup_call_catcher_cleanup(true, digit(_), How, true), !.
How = !.
?- setup_call_catcher_cleanup(true, fail, How, writeln(How)).
fail
false.
?- catch(setup_call_catcher_cleanup(true, throw(x), How, writeln(How)), x, true).
exception(x)
true.
?- findall(X, setup_call_cleanup(true, digit(X), writeln(done)), L).
done
L = [1, 2, 3].
*/

% No choice point is left where any argument, a list's head or a guard tells
% the clauses apart.
second(_, []).
second(X, [_|T]) :- second(X, T).

later(_, any).
later([_|_], list).

word([the|S], S).
word([a|S], S).

smaller(X, Y, X) :- X =< Y.
smaller(X, Y, Y) :- X > Y.

count(0).
count(N) :- N > 0, M is N - 1, count(M).

:- dynamic(colour/2).
colour(sky, blue).
colour(grass, green).

is_det(Goal) :- call_cleanup(Goal, Det = true), Det == true.

/*
?- is_det(second(a, [1, 2])), is_det(later([], _)), is_det(member(b, [a, b])), is_det(word([the], _)), is_det(smaller(1, 2, _)), is_det(count(5)), is_det(colour(_, blue)).
true.
?- smaller(1.5, 1, X).
X = 1.
?- catch(smaller(a, 1, _), error(E, _), true).
E = type_error(evaluable, a/0).
*/

% Woken goals run before a cut, a test or a choice point can tell.
after_cut(X) :- X = 1, !.
after_cut(2).
after_test(X, Y) :- X = 1, Y > 1.
before_failure(X) :- digit(X), X > 5.
before_failure(X) :- X = last, fail.
after_return(X) :- digit(X), X = 2.
after_choice(X, Y) :- X = 1, ( Y = a ; Y = b ).

/*
?- freeze(X, writeln(X)), before_failure(X).
1
2
3
last
false.
?- freeze(X, writeln(X)), after_return(X), !.
1
2
X = 2.
?- findall(Y, limit(2, (freeze(X, digit(Y)), X = go)), L).
L = [1, 2].
?- dif(X, 1), after_cut(X).
X = 2.
?- findall(Y, (freeze(X, digit(Y)), after_test(X, Y)), L).
L = [2, 3].
?- findall(Y-Z, (freeze(X, digit(Z)), after_choice(X, Y)), L).
L = [a-1, b-1, a-2, b-2, a-3, b-3].
?- \+ \+ ( freeze(X, throw(woken)), catch(X = 1, Ball, true), Ball == woken ).
true.
*/

% Arithmetic in line agrees with the evaluator at the edges of a small integer.
add(A, B, C) :- C is A + B.
subtract_(A, B, C) :- C is A - B.
multiply(A, B, C) :- C is A * B.
divide(A, B, Q-M) :- Q is A // B, M is A mod B.
scale(A, Up-Down) :- Up is 16000000 * A, Down is A * -3.
step(A, Up-Down-Size) :- Up is A + 1, Down is A - 1, Size is abs(A).
bits(A, B, And-Shifted) :- And is A /\ B, Shifted is A >> (B /\ 127).
edge(X) :- member(E, [0, 1, -1, 7, -7, 2^30, 2^34 - 1, -(2^34), 2^37, 2^60 - 1, 2^60, -(2^60), -(2^60) - 1, 2^64]), X is E.
slowly(Goal) :- call(Goal).

/*
?- forall((edge(A), edge(B)), (
     add(A, B, S), slowly(S is A + B), subtract_(A, B, D), slowly(D is A - B), multiply(A, B, P), slowly(P is A * B),
     bits(A, B, And-Shifted), slowly(And is A /\ B), slowly(Shifted is A >> (B /\ 127)),
     ( B =:= 0 -> true ; divide(A, B, Q-M), slowly(Q is A // B), slowly(M is A mod B) ),
     scale(A, Large-Negative), slowly(Large is 16000000 * A), slowly(Negative is A * -3),
     step(A, Up-Down-Size), slowly(Up is A + 1), slowly(Down is A - 1), slowly(Size is abs(A)))).
true.
?- catch(multiply(1.0e300, 1.0e300, _), error(E, _), true).
E = evaluation_error(float_overflow).
*/

% A clause that is too large to compile is interpreted, with its cut.
large_body(0, true) :- !.
large_body(N, (atom(a), Rest)) :- M is N - 1, large_body(M, Rest).

/*
?- \+ \+ ( large_body(5000, B), assertz((large(X) :- digit(X), B, !)), assertz(large(9)) ), findall(Y, large(Y), L).
L = [1].
*/

% A program's own definition wins even over a goal that was compiled in line.
uses_ignore :- ignore(fail).

/*
?- uses_ignore, assertz((ignore(_) :- writeln(mine))), uses_ignore.
mine
true.
*/

% arg/3, functor/3 and compare/3 are compiled in line where they can be.
inspect(N, T, Name/Arity-A-Order) :- functor(T, F, K), arg(N, T, X), compare(O, X, N), Name/Arity-A-Order = F/K-X-O.
pick_arg(N, T, Other, Other-N-X) :- digit(_), !, arg(N, T, X), X \== skip.

/*
?- inspect(2, f(a, 1), R), inspect(1, [x], S).
R = f/2-1-(<), S = '.'/2-x-(>).
?- inspect(3, f(a, 1), _) ; inspect(0, f(a), _).
false.
?- findall(R, pick_arg(_, f(a, skip, c), kept, R), L).
L = [kept-1-a, kept-3-c].
?- catch(inspect(1, _, _), error(E, _), true), catch(inspect(a, f(x), _), error(F, _), true).
E = instantiation_error, F = type_error(integer, a).
*/

% A dynamic predicate that stops changing is compiled, and still follows the
% logical update view. Strings and floats leave no choice point either.
:- dynamic(stable/2).
label("one", 1).
label("two", 2).
label(3.0, 3).
label(4.0, 4).

/*
?- forall(digit(N), assertz(stable(N, old))), forall(between(1, 2000, _), stable(2, _)), is_det(stable(2, _)),
   findall(N, (stable(N, _), retractall(stable(3, _)), assertz(stable(9, new))), Seen), findall(N, stable(N, _), Now).
Seen = [1, 2, 3], Now = [1, 2, 9, 9, 9].
?- is_det(label("one", _)), is_det(label(3.0, _)), is_det(label(_, 2)), \+ label("three", _).
true.
*/

% The same holds for clause/2.
:- dynamic((mirrored/1, unmirrored/0)).
mirrored(1).
mirrored(X) :- digit(X), !.

/*
?- forall(between(1, 2000, _), clause(mirrored(_), _)),
   findall(A-B, (clause(mirrored(A), B), retractall(mirrored(2)), assertz(mirrored(5))), Seen), findall(A, clause(mirrored(A), _), Now).
Seen = [1-true, X-(digit(X), !)], Now = [1, 5, 5].
?- forall(between(1, 2000, _), \+ clause(unmirrored, _)), assertz(unmirrored), clause(unmirrored, B).
B = true.
*/

% The flag occurs_check reaches the clauses that are running.
checking(Setting) :- set_prolog_flag(occurs_check, Setting).
cycles(Results) :-
    checking(true),
    ( X = f(X) -> A = cyclic ; A = refused ),
    ( Y = [Y|_], true -> B = cyclic ; B = refused ),
    ( Z = g(1, h(Z)), true -> C = cyclic ; C = refused ),
    checking(false),
    ( W = f(W) -> D = cyclic ; D = refused ),
    Results = [A, B, C, D].

/*
?- cycles(Results).
Results = [refused, refused, refused, cyclic].
*/

% A cut that comes in through a variable beside a colon is local to it.
/*
?- findall(X, call(( G = (member(X, [1, 2]), !), user:G ; X = last )), L).
L = [1, last].
?- findall(X, call(( M = user, M:(member(X, [1, 2]), !) ; X = last )), L).
L = [1, last].
?- findall(X, call(( user:(member(X, [1, 2]), !) ; X = last )), L).
L = [1].
*/
