% library(reif). An answer that ends in a full stop with no other left no choice point.

:- use_module(library(reif)).
:- use_module(library(clpfd)).

raises(Goal, Error) :- catch((Goal, Error = none), error(Error, _), true).
is_det(Goal) :- call_cleanup(Goal, Done = true), ( Done == true -> true ; !, fail ).

first_member(X, [Y|Ys]) :- if_(X = Y, true, first_member(X, Ys)).

/*
?- first_member(X, [a, b, a]).
X = a ;
X = b ;
false.
?- maplist(is_det, [ first_member(b, [a, b, b]), memberd_t(c, [a, b], false), tfilter(dif(a), [a, b], [b]),
                     tpartition(=(a), [b, a], [a], [b]), tmember(=(a), [a, a]), tmember_t(=(b), [a, b], true),
                     =(_, a, true), dif(_, a, false), cond_t(a = b, fail, false) ]).
true.
*/

% The compiled if_/3 and the called one give the same answers.
compiled(X, Y, R) :- if_((X = 1, dif(Y, 2) ; memberd_t(Y, [X, 3])), R = yes, R = no).
called(X, Y, R) :- G = if_((X = 1, dif(Y, 2) ; memberd_t(Y, [X, 3])), R = yes, R = no), call(G).
answers(P, Answers) :-
    findall(X-Y-R, ( call(P, X, Y, R), between(1, 3, X), between(1, 3, Y) ), Answers).

/*
?- answers(compiled, _As), answers(called, _As), msort(_As, Sorted).
Sorted = [1-1-yes, 1-2-no, 1-3-yes, 2-1-no, 2-2-yes, 2-3-yes, 3-1-no, 3-2-no, 3-3-yes].
*/

% A cut in a branch is local to it.
cutting(X) :- member(X, [1, 2]), if_(X = 1, !, true).

/*
?- findall(X, cutting(X), Xs).
Xs = [1, 2].
*/

maybe(maybe).
unsure(_).
bad(Condition) :- if_(Condition, true, true).

/*
?- raises(bad(maybe), E1), raises(bad(unsure), E2).
E1 = type_error(boolean, maybe),
E2 = instantiation_error.
*/

/* #X is an integer, and never an expression.
?- #X #= #Y + 1, Y = 2.
X = 3,
Y = 2.
?- X = 1 + 1, raises(#X #= _, Error).
X = 1+1,
Error = type_error(integer, 1+1).
?- tfilter(#<(2), [1, 3, 5], Large), if_(2 #= 1 + 1, R = yes, R = no).
Large = [3, 5],
R = yes.
?- #<(X, 3, Truth).
Truth = true,
X in inf..2 ;
Truth = false,
X in 3..sup.
*/
