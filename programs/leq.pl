% A solver for partial orders, in Constraint Handling Rules. A constraint that is
% called joins a store, and the rules rewrite the store until none applies: <=>
% replaces its heads by its body, ==> adds its body, and a head before \ is kept.
:- use_module(library(chr)).

%! leq(?X, ?Y)
%  X is less than or equal to Y. The answer shows what is left in the store.
%
%  ?- leq(A, B), leq(B, C).
%  leq(A, C),
%  leq(B, C),
%  leq(A, B).
%
%  ?- leq(A, B), leq(B, C), leq(C, A).
%  A = B, B = C.
:- chr_constraint leq/2.

reflexivity  @ leq(X, X) <=> true.
antisymmetry @ leq(X, Y), leq(Y, X) <=> X = Y.
idempotence  @ leq(X, Y) \ leq(X, Y) <=> true.
transitivity @ leq(X, Y), leq(Y, Z) ==> leq(X, Z).
