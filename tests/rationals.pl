% Rational numbers, through every part that handles numbers.
raises(Goal, Error) :- catch((Goal, Error = none), error(Error, _), true).
values(Expressions, Values) :- maplist([E, V]>>(V is E), Expressions, Values).

% The type tests here are compiled in line.
kind(X, integer) :- integer(X).
kind(X, float) :- float(X).
kind(X, number) :- number(X).
kind(X, atomic) :- atomic(X).

share(1r2, half).
share(1r3, third).
share(-1r3, debt).
share(1, whole).

doubled(X, Y) :- Y is 2 * X.

/* Reading and writing.
?- X = [2r4, -6r3, 0r5, 1_000r3, - 1r2, 1 - -1r2, 100000000000000000000r3].
X = [1r2, -2, 0, 1000r3, - 1r2, 1- -1r2, 100000000000000000000r3].
?- raises(term_to_atom(_, '1r0'), E).
E = syntax_error(illegal_number).
?- atom_number('-3r12', X), number_codes(Y, `7r2`), atom_length(22r7, N), atom_string(1r3, S).
X = -1r4,
Y = 7r2,
N = 4,
S = "1r3".
?- format("~2f ~0f ~25f ~2f ~3e ~1e ~e ~g~n", [1r8, 5r2, 2r3, -1999r1000, 200r3, 9999r1000, -1r3000, 1r3]).
0.13 3 0.6666666666666666666666667 -2.00 6.667e+01 1.0e+01 -3.333333e-04 0.333333
true.
*/

/* Arithmetic.
?- values([1r3 + 2r3, 1r4 - 1, 2r3 * 9, 1 / 2r7, -(1r2), abs(-1r2), sign(-1r2), max(1r3, 1r4), 1r4 + 0.5], Vs).
Vs = [1, -3r4, 6, 7r2, -1r2, 1r2, -1, 1r3, 0.75].
?- values([floor(-7r2), ceiling(-7r2), round(-7r2), truncate(-7r2), integer(5r3), float_fractional_part(-7r2)], Vs).
Vs = [-4, -3, -4, -3, 2, -1r2].
?- values([2r3 ^ 3, 2r3 ** -2, 8 ** 1r3, (-8) ** 2r3, 4r9 ** -3r2, 2 ** 1r2], Vs).
Vs = [8r27, 9r4, 2, 4, 27r8, 1.4142135623730951].
?- values([rational(0.1), rationalize(0.1), rationalize(-1.0e-20), rationalize(pi), float((10^400 + 1) rdiv 10^399)], Vs).
Vs = [3602879701896397r36028797018963968, 1r10, -1r100000000000000000000, 245850922r78256779, 10.0].
?- doubled(1r4, X), doubled(X, Y).
X = 1r2,
Y = 1.
?- maplist([E, Error]>>raises(_ is E, Error), [1 rdiv 0, 0.5 rdiv 2, 1r2 >> 1, rational(inf), 1r3 ^ (10^30)], Es).
Es = [evaluation_error(zero_divisor), type_error(rational, 0.5), type_error(integer, 1r2), evaluation_error(rational_overflow), resource_error(integer_size)].
?- raises(length(_, 1r2), E).
E = type_error(integer, 1r2).
?- setup_call_cleanup(set_prolog_flag(prefer_rationals, true), values([1/4, 8/4, 2 ^ -2, 1/4.0], Vs), set_prolog_flag(prefer_rationals, false)).
Vs = [1r4, 2, 1r4, 0.25].
*/

/* Types, order and indexing.
?- findall(K, kind(1r2, K), Ks).
Ks = [number, atomic].
?- msort([1r2, 1, 0.5, -1r3, 1.0Inf, 1r3, a, 100000000000000000000r3, 0], L).
L = [-1r3, 0, 1r3, 0.5, 1r2, 1, 100000000000000000000r3, 1.0Inf, a].
?- 1r10 =:= 0.1, 1r3 < 1r2, 1r2 \== 0.5.
true.
?- X is 1 rdiv 3, share(X, Name).
X = 1r3,
Name = third.
?- \+ \+ ( X is 2 rdiv 6, term_hash(X, H), term_hash(1r3, H), \+ term_hash(1r4, H) ).
true.
*/
