% Goals for a machine with little memory.
:- use_module(library(clpfd)).

% The error can be caught, and the solver works afterwards.
overflows(Goal) :-
    catch((Goal, fail), error(resource_error(_), _), true),
    X in 1..5, Y #= X * X, Y #> 20, X == 5.

chain_on(X) :- X #< Y, chain_on(Y).

differ_on(X) :- dif(X, _), differ_on(X).

% Shared parts make an expression with 2^40 leaves.
doubled_on(X) :- length(Levels, 40), foldl([_, E, E+E]>>true, Levels, X, Sum), Sum #= 0.

% Constraints that are done with are garbage, though there is a choice point.
lasts(N) :- X in 1..9, ( count_down(N, X) ; fail ).

count_down(0, _) :- !.
count_down(N, X) :-
    Y in 20..21, X #< Y + Z, Z in 0..1, dif(X-W, 1-a), freeze(W, true), when(nonvar(Z), true),
    Y = 20, Z = 0, W = Y,
    M is N - 1,
    count_down(M, X).
