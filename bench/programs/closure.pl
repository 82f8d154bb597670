% Tabling in other shapes: right and double recursion over a grid, a parser for
% an ambiguous grammar, and a knapsack with the mode max.
:- table reach/2, joined/2, tree//0, best(_, _, max).

step(X-Y, Z-Y) :- X < 22, Z is X + 1.
step(X-Y, X-Z) :- Y < 22, Z is Y + 1.
step(22-Y, 1-Y).

reach(A, B) :- step(A, B).
reach(A, C) :- step(A, B), reach(B, C).

joined(A, B) :- between(1, 90, A), B is A * 5 mod 90 + 1.
joined(A, B) :- between(1, 89, A), B is A + 1.
joined(A, C) :- joined(A, B), joined(B, C).

tree --> [leaf].
tree --> tree, tree.

best(0, _, 0).
best(N, Room, Value) :- N > 0, M is N - 1, best(M, Room, Value).
best(N, Room, Value) :-
    N > 0, Weight is N * 7 mod 23 + 1, Weight =< Room,
    M is N - 1, Left is Room - Weight,
    best(M, Left, Rest), Value is Rest + N * 11 mod 31.

main :-
    aggregate_all(count, reach(1-1, _), Reached),
    aggregate_all(count, joined(_, _), Joined),
    findall(leaf, between(1, 60, _), Leaves), phrase(tree, Leaves),
    best(120, 400, Value),
    writeln([Reached, Joined, Value]).
