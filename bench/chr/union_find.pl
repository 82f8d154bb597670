% Union-find with ranks and path compression: partners found by hashing.
:- use_module(library(chr)).
:- chr_option(debug, off).
:- chr_option(optimize, full).
:- chr_constraint make(+int), union(+int, +int), find(+int, ?int), link(+int, +int),
                  root(+int, +int), parent(+int, +int).

make(A) <=> root(A, 0).
union(A, B) <=> find(A, X), find(B, Y), link(X, Y).
parent(A, B), find(A, X) <=> find(B, X), parent(A, X).
root(A, _) \ find(A, X) <=> X = A.
link(A, A) <=> true.
link(A, B), root(A, M), root(B, N) <=> M >= N | parent(B, A), R is max(M, N + 1), root(A, R).
link(B, A), root(A, M), root(B, N) <=> M >= N | parent(B, A), R is max(M, N + 1), root(A, R).

join(Size, I) :- A is I * I mod Size + 1, B is I * 7919 mod Size + 1, union(A, B).

main :-
    Size = 100003,
    numlist(1, Size, Nodes),
    maplist(make, Nodes),
    maplist(join(Size), Nodes),
    aggregate_all(count, find_chr_constraint(root(_, _)), Sets),
    format("~d sets~n", [Sets]).
