% Constraint Handling Rules
:- use_module(library(chr)).
:- chr_constraint leq/2, edge(+, ?int).

same  @ leq(X, X) <=> true.
twice @ leq(X, Y) # passive \ leq(X, Y) <=> true.
edge(X, Y), leq(Y, Z) # Id ==> W is X + 1, W > 0 | leq(W, Z) pragma passive(Id).
leq(X, Y), lq(Y, X) <=> X = Y.              %> error[chr-undeclared] chr_constraint lq/2
edge(X, X) <=> edg(X, X).                   %> error[unknown-predicate] edge/2
edge(X, Y) <=> leq(X, X).                   %> warning[singleton]

main :- leq(A, B), edge(A, B).
