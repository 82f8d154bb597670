% library(clpq) and library(clpr): answers, errors and the rest of the system.
% clpq_properties.pl checks the solutions.
:- use_module(library(clpq)).
:- use_module(library(clpr), []).

raises(Goal, Error) :- catch((Goal, Error = none), error(Error, _), true).

rising(0, X, X) :- !.
rising(N, X, Z) :- {Y >= X + 1}, M is N - 1, rising(M, Y, Z).

nested(0, E, E) :- !.
nested(N, E, Sum) :- M is N - 1, nested(M, E + 1, Sum).

shared(0, E, E) :- !.
shared(N, E, Sum) :- M is N - 1, shared(M, E + E, Sum).

/* Answers.
?- {X + Y = 10}.
{Y=10-X}.
?- {F = 9/5*C + 32}.
{F=32+9r5*C}.
?- {2*X + 3*Y =< 10, X >= 0, Y >= 0, X + Y >= -1, Z =\= 3}.
{X>=0, Y>=0, X+3r2*Y=<5},
{Z=\=3}.
?- {X >= Y, Y >= Z, Z >= X, X + Y + Z = 1}.
X = Y, Y = Z, Z = 1r3.
?- rising(300, X, Y).
{X-Y=< -300}.
?- {X > 0}, rising(3, X, Y), dump([Y], [y], Cs).
Cs = [y>3],
{X>0, X-Y=< -3}.
?- {X = 0.1 + 1 rdiv 5}, clpr:{Y = 1r4}.
X = 3r10,
Y = 0.25.
?- {X = 1 ; X = 2}.
X = 1 ;
X = 2.
?- {X > 1}, \+ minimize(X), \+ sup(X, _), inf(X, 1), bb_inf([X], X, Least), \+ entailed(X > 2), entailed((X =\= 1, X > 0)).
Least = 2,
{X>1}.
*/

/* Constraints that wait.
?- {A = W*H}, {W + H = 10}, {W = 3}.
A = 21,
W = 3,
H = 7.
?- {X*Y = 6}.
{-6+Y*X=0}.
?- {(X + 1)*(X + 1) = X*X + 5}.
X = 2.
?- {X*Y = 0}, X = Y.
X = Y, Y = 0.
?- {8 = 2^N, 2 = 6/(X + 1)}.
N = 3,
X = 2.
?- clpr:{3*R*R = 12}.
R = 2.0 ;
R = -2.0.
?- {Y >= 2}, inf(X*Y, Inf), X = 3.
X = 3,
Inf = 6,
{Y>=2}.
?- {X = 1/Y}, Y = 0.
false.
*/

/* With the rest of the system.
?- {X = Y + 1}, copy_term(X-Y, A-B), {X = 2*A}, B = 1.
X = 4,
Y = 3,
A = 2,
B = 1.
?- findall(X-Y, {X = 2*Y, Y >= 1}, [A-B]), garbage_collect, A = 6, \+ B = 0.
A = 6,
B = 3.
?- {X = Y + 1}, dif(Y, 2), freeze(Y, writeln(Y)), \+ X = 3, X = 4.
3
X = 4,
Y = 3.
?- \+ \+ ( nested(100000, X, E), {E = 0}, X == -100000 ).
true.
?- \+ \+ ( shared(80, 1, E), catch(call_with_time_limit(0.02, {_ = E}), time_limit_exceeded, true) ).
true.
?- call_with_inference_limit(({2*_X - 2*_Y = 1, _X >= 0}, bb_inf([_X, _Y], _X, _)), 5000, Result).
Result = inference_limit_exceeded.
*/

/* Errors.
?- maplist(raises, [{_}, {a}, {_ = a}, {_ is 1}, ({X > 0}, X = 0.5), ({Y > 0}, clpr:{Y = 1}), dump([1], _, _)], Es).
Es = [instantiation_error, type_error(clpq_constraint, a), type_error(clpq_expression, a), type_error(clpq_constraint, _ is 1), type_error(rational, 0.5), permission_error(mix, variable, _A), uninstantiation_error(1)],
{_A>0}.
?- \+ \+ ( X = X + 1, raises({X = 1}, type_error(acyclic_term, _)) ).
true.
?- raises(clpr:{_ = 1.0e300 * 1.0e300}, E).
E = evaluation_error(float_overflow).
?- raises((put_attr(X, clpq, junk), X = 1), E).
E = type_error(clpq_attribute, junk).
*/
