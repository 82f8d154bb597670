% Branch and bound: a knapsack with three limits.
:- use_module(library(clpq)).

amount(Row, I, A) :- A is 5 + (I*I*(Row + 2) + I*Row*7) mod 23.
total(Row, Xs, Sum) :- foldl(add(Row), Xs, 1-0, _-Sum).
add(Row, X, I-Sum, J-(Sum + A*X)) :- amount(Row, I, A), J is I + 1.
within(Xs, Row, Limit) :- total(Row, Xs, Sum), {Sum =< Limit}.
portion(X) :- {X >= 0, X =< 1}.

main :-
    forall(member(N, [12, 16, 20]),
           ( length(Xs, N), maplist(portion, Xs), Limit is 6*N + 1,
             maplist(within(Xs), [1, 2, 3], [Limit, Limit, Limit]),
             total(4, Xs, Value), bb_inf(Xs, -Value, Min), print(Min), nl )).
