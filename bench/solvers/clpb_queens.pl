% Queens as one formula a line: count the boards, and list them.
:- use_module(library(clpb)).

board(N, Cells) :- findall(R-C-_, ( between(1, N, R), between(1, N, C) ), Cells).
line(Cells, Test, Line) :- convlist(on_line(Test), Cells, Line).
on_line(row(R), R-_-X, X).
on_line(column(C), _-C-X, X).
on_line(rising(K), R-C-X, X) :- R + C =:= K.
on_line(falling(K), R-C-X, X) :- R - C =:= K.
queens(Cells, Counts, Test) :- line(Cells, Test, Line), sat(card(Counts, Line)).

main :-
    N = 6, board(N, Cells), pairs_values(Cells, Xs),
    findall(T, ( between(1, N, I), member(T, [row(I), column(I)]) ), Straight),
    findall(T, ( between(-6, 14, K), member(T, [rising(K), falling(K)]) ), Slanted),
    maplist(queens(Cells, [1]), Straight),
    maplist(queens(Cells, [0, 1]), Slanted),
    sat_count(+([1|Xs]), Count),
    aggregate_all(count, labeling(Xs), Listed),
    format("~d ~d~n", [Count, Listed]).
