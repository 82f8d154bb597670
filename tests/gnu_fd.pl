% GNU Prolog's names for constraints.
:- use_module(library(gnu_fd)).

money(Digits) :-
    Digits = [S, E, N, D, M, O, R, Y],
    fd_domain(Digits, 0, 9),
    fd_domain([S, M], 1, 9),
    fd_all_different(Digits),
    1000*S + 100*E + 10*N + D + 1000*M + 100*O + 10*R + E #=# 10000*M + 1000*O + 100*N + 10*E + Y,
    fd_labeling(Digits, [variable_method(first_fail)]).

/*
?- findall(Digits, money(Digits), Solutions).
Solutions = [[9, 5, 6, 7, 1, 0, 8, 2]].
?- findall(X-Y, (X + Y #= 2, fd_labeling([X, Y])), Pairs).
Pairs = [0-2, 1-1, 2-0].
?- fd_domain(X, [3, 4, 5]), X / 2 #=# Y.
X = 4,
Y = 2.
?- fd_domain([X, Y], 1, 5), X + Y #= 6, Z #= X * Y, once(fd_maximize(fd_labeling([X, Y]), Z)).
X = Y, Y = 3,
Z = 9.
?- fd_domain(X, 1, 9), fd_cardinality([X #> 7, X #< 9], 2).
X = 8.
*/
