% Queens over lists of values, with no modes or options: waking, guards and backtracking.
:- use_module(library(chr)).
:- chr_constraint domain/2, apart/3, label/0.

domain(_, []) <=> fail.
domain(X, [V]) <=> X = V.
domain(X, Vs) <=> nonvar(X) | memberchk(X, Vs).
apart(X, Y, D) <=> nonvar(X), nonvar(Y) | X =\= Y, abs(X - Y) =\= D.
apart(X, Y, D), domain(Y, Vs) <=> nonvar(X) | safe(Vs, X, D, Ws), domain(Y, Ws).
apart(Y, X, D), domain(Y, Vs) <=> nonvar(X) | safe(Vs, X, D, Ws), domain(Y, Ws).
label, domain(X, Vs) # passive <=> member(X, Vs), label.
label <=> true.

safe([], _, _, []).
safe([V|Vs], X, D, Ws) :-
    ( V =\= X, abs(V - X) =\= D -> Ws = [V|Rest] ; Ws = Rest ),
    safe(Vs, X, D, Rest).

place([], _).
place([Q|Qs], Rows) :- domain(Q, Rows), foldl(keep_apart(Q), Qs, 1, _), place(Qs, Rows).

keep_apart(Q, Other, D, Next) :- apart(Q, Other, D), Next is D + 1.

main :-
    length(Qs, 9), numlist(1, 9, Rows), place(Qs, Rows),
    aggregate_all(count, label, Count),
    format("~d solutions~n", [Count]).
