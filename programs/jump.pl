% The triangular peg-jump puzzle, after the web page "Peg Jump Puzzle".
%
% A peg jumps over a neighbour into an empty hole, and the neighbour is taken
% away. At the start only hole 1 is empty; at the end only hole 1 has a peg.
%
%            1
%          2   3
%        4   5   6
%      7   8   9  10
%   11  12  13  14  15
%
% A board is a term with one argument a hole: x for a peg, o for none.
% Try solve, or draw_solution for pictures.

first_board(board(o, x,x, x,x,x, x,x,x,x, x,x,x,x,x)).
final_board(board(x, o,o, o,o,o, o,o,o,o, o,o,o,o,o)).

% in_line(?End1, ?Middle, ?End2): three holes in a straight line, running
% across, then up to the left, then down to the left.
in_line( 4,  5,  6).  in_line( 7,  8,  9).  in_line( 8,  9, 10).
in_line(11, 12, 13).  in_line(12, 13, 14).  in_line(13, 14, 15).
in_line(13,  8,  4).  in_line(14,  9,  5).  in_line( 9,  5,  2).
in_line(15, 10,  6).  in_line(10,  6,  3).  in_line( 6,  3,  1).
in_line( 6,  9, 13).  in_line( 3,  5,  8).  in_line( 5,  8, 12).
in_line( 1,  2,  4).  in_line( 2,  4,  7).  in_line( 4,  7, 11).

opposite(x, o).
opposite(o, x).

%! jump(+Before, -After)
%  One jump turns the board Before into After. It needs a peg in the middle of
%  a line and at just one end, and it changes all three holes.
%
%  ?- aggregate_all(count, (first_board(B), jump(B, _)), OpeningMoves).
%  OpeningMoves = 2.
jump(Before, After) :-
    in_line(End1, Middle, End2),
    arg(Middle, Before, x),
    arg(End1, Before, Content1),
    arg(End2, Before, Content2),
    opposite(Content1, Content2),
    functor(After, board, 15),
    arg(End1, After, Content2),
    arg(Middle, After, o),
    arg(End2, After, Content1),
    keep_other_holes(15, Before, After).

% Each hole of After that is still unbound, from Hole down, is as in Before.
keep_other_holes(Hole, Before, After) :-
    (   Hole =:= 0
    ->  true
    ;   arg(Hole, After, Content),
        (   var(Content)
        ->  arg(Hole, Before, Content)
        ;   true
        ),
        Next is Hole - 1,
        keep_other_holes(Next, Before, After)
    ).

%! game(-Boards)
%  Boards leads from the first board to the final one, a jump at a time.
%  Prolog's own backtracking does the search: a dead end undoes the last jump.
%
%  ?- once(game(_Boards)), length(_Boards, N).
%  N = 14.
game(Boards) :-
    first_board(Board),
    game_from(Board, Boards).

game_from(Board, [Board]) :-
    final_board(Board).
game_from(Board, [Board|Later]) :-
    jump(Board, Next),
    game_from(Next, Later).

%! solve
%  Prints a solution, one board a line. Backtracking prints the next.
solve :-
    game(Boards),
    nl,
    print_stars,
    maplist(print_board, Boards),
    print_stars.

%! solveall
%  Prints every solution, and then fails.
solveall :-
    solve,
    fail.

%! solvestep(-Step)
%  Like solve, but binds Step, so that any Prolog's prompt offers the next.
solvestep(next) :-
    solve.

print_stars :-
    format("~*c~n", [55, 0'*]).

print_board(Board) :-
    board_rows(Board, Rows),
    writeln(Rows).

board_rows(board(A, B,C, D,E,F, G,H,I,J, K,L,M,N,O),
           [[A], [B,C], [D,E,F], [G,H,I,J], [K,L,M,N,O]]).

%! draw_solution
%  Draws the boards of a solution, seven side by side.
draw_solution :-
    game(Boards),
    length(Opening, 7),
    append(Opening, Ending, Boards),
    draw_boards(Opening),
    nl,
    draw_boards(Ending).

%! draw_board(+Board)
%  Draws Board, with x for a peg and a dot for an empty hole.
%
%  ?- first_board(_Board), draw_board(_Board).
%      .
%     x x
%    x x x
%   x x x x
%  x x x x x
%  true.
draw_board(Board) :-
    draw_boards([Board]).

draw_boards(Boards) :-
    forall(between(1, 5, Row), draw_across(Boards, Row)).

% Draws one line of text: the same Row of every board.
draw_across(Boards, Row) :-
    Indent is 5 - Row,
    Gap is 2 * Indent + 2,
    maplist(row_picture(Row), Boards, [First|Others]),
    tab(Indent),
    write(First),
    forall(member(Picture, Others), ( tab(Gap), write(Picture) )),
    nl.

row_picture(Row, Board, Picture) :-
    board_rows(Board, Rows),
    nth1(Row, Rows, Contents),
    maplist(hole_symbol, Contents, Symbols),
    atomic_list_concat(Symbols, ' ', Picture).

hole_symbol(x, x).
hole_symbol(o, '.').
