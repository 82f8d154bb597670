% A Boolean solver runs a ripple-carry adder backwards: single heads woken by labelling.
:- use_module(library(chr)).
:- chr_option(debug, off).
:- chr_option(optimize, full).
:- chr_constraint and/3, or/3, xor/3.

and(0, _, Z) <=> Z = 0.
and(_, 0, Z) <=> Z = 0.
and(1, Y, Z) <=> Z = Y.
and(X, 1, Z) <=> Z = X.
and(X, Y, 1) <=> X = 1, Y = 1.
and(X, X, Z) <=> Z = X.
or(1, _, Z) <=> Z = 1.
or(_, 1, Z) <=> Z = 1.
or(0, Y, Z) <=> Z = Y.
or(X, 0, Z) <=> Z = X.
or(X, Y, 0) <=> X = 0, Y = 0.
or(X, X, Z) <=> Z = X.
xor(0, Y, Z) <=> Z = Y.
xor(X, 0, Z) <=> Z = X.
xor(X, Y, 0) <=> X = Y.
xor(X, X, Z) <=> Z = 0.
xor(1, Y, 1) <=> Y = 0.
xor(X, 1, 1) <=> X = 0.

add(X, Y, Sum, In, Out) :-
    xor(X, Y, Half), and(X, Y, Both), xor(Half, In, Sum), and(Half, In, Carried), or(Both, Carried, Out).

bit(0).
bit(1).

main :-
    Sum = [1, 0, 1, 1, 0, 1, 0, 0, 1, 1, 1, 0, 1, 0, 1, 1],
    foldl(add, Xs, Ys, Sum, 0, _),
    aggregate_all(count, ( maplist(bit, Xs), maplist(bit, Ys) ), Count),
    format("~d ways~n", [Count]).
