% Connect Four against itself, by negamax search with alpha-beta pruning.
% A board is a list of seven columns, each with its bottom piece first.
other(x, o).
other(o, x).

move(Board, Player, Column, Row, Next) :-
    member(Column, [4, 3, 5, 2, 6, 1, 7]), drop(Column, Board, Player, Row, Next).
drop(1, [Pieces|Columns], Player, Row, [More|Columns]) :-
    !, length(Pieces, Height), Height < 6, Row is Height + 1, append(Pieces, [Player], More).
drop(N, [Column|Columns], Player, Row, [Column|Rest]) :- M is N - 1, drop(M, Columns, Player, Row, Rest).

piece(Board, Column, Row, Piece) :- Column >= 1, Row >= 1, nth1(Column, Board, Pieces), nth1(Row, Pieces, Piece).
run(Board, Player, C0, R0, DC, DR, N) :-
    C is C0 + DC, R is R0 + DR,
    (   piece(Board, C, R, Player)
    ->  run(Board, Player, C, R, DC, DR, M), N is M + 1
    ;   N = 0
    ).
line(Board, Player, C, R, Length) :-
    member(DC/DR, [1/0, 0/1, 1/1, 1/(-1)]),
    run(Board, Player, C, R, DC, DR, Ahead),
    BC is -DC, BR is -DR, run(Board, Player, C, R, BC, BR, Behind),
    Length is Ahead + Behind + 1.
gain(Board, Player, C, R, Gain) :-
    findall(L, line(Board, Player, C, R, L), Ls), max_list(Ls, Longest),
    ( Longest >= 4 -> Gain = win ; sum_list(Ls, Sum), Gain is Sum + Longest * Longest - abs(C - 4) ).

search(0, _, _, Score, _, _, none, Score) :- !.
search(Depth, Board, Player, Score, Alpha, Beta, Move, Value) :-
    findall(m(C, R, Next), move(Board, Player, C, R, Next), Moves),
    (   Moves == []
    ->  Move = none, Value = 0
    ;   best(Moves, Depth, Player, Score, Alpha, Beta, none, Move, Value)
    ).
best([], _, _, _, Alpha, _, Move, Move, Alpha).
best([m(C, R, Board)|Moves], Depth, Player, Score, Alpha, Beta, Move0, Move, Value) :-
    gain(Board, Player, C, R, Gain),
    (   Gain == win
    ->  V is 1000 + Depth
    ;   D is Depth - 1, other(Player, Opponent), S is -(Score + Gain), A is -Beta, B is -Alpha,
        search(D, Board, Opponent, S, A, B, _, Reply), V is -Reply
    ),
    (   V >= Beta -> Move = C, Value = V
    ;   V > Alpha -> best(Moves, Depth, Player, Score, V, Beta, C, Move, Value)
    ;   best(Moves, Depth, Player, Score, Alpha, Beta, Move0, Move, Value)
    ).

play(Board, Player, Columns) :-
    search(6, Board, Player, 0, -9999, 9999, Column, _),
    (   Column == none
    ->  Columns = [draw]
    ;   drop(Column, Board, Player, Row, Next),
        (   gain(Next, Player, Column, Row, win)
        ->  Columns = [Column, wins(Player)]
        ;   Columns = [Column|Later], other(Player, Opponent), play(Next, Opponent, Later)
        )
    ).
main :- play([[], [], [], [], [], [], []], x, Columns), write(Columns), nl.
