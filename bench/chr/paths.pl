% Shortest paths between all pairs of a graph, with ground keys.
:- use_module(library(chr)).
:- chr_option(debug, off).
:- chr_option(optimize, full).
:- chr_constraint edge(+, +, +), path(+, +, +).

path(X, Y, Short) \ path(X, Y, Long) <=> Short =< Long | true.
edge(X, Y, D) ==> path(X, Y, D).
edge(X, Y, D1), path(Y, Z, D2) ==> D is D1 + D2, path(X, Z, D).

edges(Size, X) :-
    Y is X mod Size + 1, Z is X * 17 mod Size + 1, D is X * X mod 23 + 1,
    edge(X, Y, 5), edge(X, Z, D).

main :-
    numlist(1, 90, Nodes),
    maplist(edges(90), Nodes),
    aggregate_all(count, find_chr_constraint(path(_, _, _)), Count),
    aggregate_all(sum(D), find_chr_constraint(path(_, _, D)), Sum),
    format("~d paths of total length ~d~n", [Count, Sum]).
