% Sudoku with constraints. The program states the rules; the solver searches.
%
% ?- puzzle(easy, _Rows), sudoku(_Rows), draw_sudoku(_Rows).
% 6 3 9 | 2 5 1 | 7 4 8
% 4 5 8 | 3 6 7 | 9 1 2
% 1 7 2 | 8 4 9 | 3 6 5
% ------+-------+------
% 5 8 3 | 4 1 6 | 2 9 7
% 2 9 4 | 7 3 8 | 1 5 6
% 7 6 1 | 5 9 2 | 4 8 3
% ------+-------+------
% 3 4 6 | 1 2 5 | 8 7 9
% 8 2 5 | 9 7 4 | 6 3 1
% 9 1 7 | 6 8 3 | 5 2 4
% true.

:- use_module(library(clpfd)).

%! sudoku(?Rows)
%  Rows is a finished grid: nine lists of nine digits.
sudoku(Rows) :-
    sudoku_rules(Rows),
    append(Rows, Cells),
    labeling([ff], Cells).      % guess first where the fewest digits are left

%! sudoku_rules(?Rows)
%  Every row, column and box has the digits 1 to 9. Stating this already rules
%  out many digits, and it solves an easy puzzle with no guess at all:
%
%  ?- puzzle(easy, _Rows), sudoku_rules(_Rows), ground(_Rows).
%  true.
%
%  ?- puzzle(hard, _Rows), sudoku_rules(_Rows), ground(_Rows).
%  false.
sudoku_rules(Rows) :-
    length(Rows, 9),
    maplist(same_length(Rows), Rows),
    append(Rows, Cells),
    Cells ins 1..9,
    transpose(Rows, Columns),
    boxes(Rows, Boxes),
    maplist(all_distinct, Rows),
    maplist(all_distinct, Columns),
    maplist(all_distinct, Boxes).

% Each band of three rows holds three boxes.
boxes([], []).
boxes([[A1,A2,A3, B1,B2,B3, C1,C2,C3],
       [A4,A5,A6, B4,B5,B6, C4,C5,C6],
       [A7,A8,A9, B7,B8,B9, C7,C8,C9]|Rows],
      [[A1,A2,A3,A4,A5,A6,A7,A8,A9],
       [B1,B2,B3,B4,B5,B6,B7,B8,B9],
       [C1,C2,C3,C4,C5,C6,C7,C8,C9]|Boxes]) :-
    boxes(Rows, Boxes).

%! puzzle(?Level, -Rows)
%  Rows is a grid with one solution, and a variable for each empty cell.
puzzle(easy,
       [[6,_,_, _,_,1, 7,_,8],
        [_,_,_, 3,6,7, _,_,_],
        [_,_,2, _,_,_, _,6,_],
        [5,8,_, 4,_,_, _,9,7],
        [2,9,4, _,3,_, _,5,6],
        [7,6,1, _,_,_, _,_,3],
        [3,4,6, _,_,5, _,7,_],
        [_,_,5, _,7,_, _,_,1],
        [_,_,_, 6,_,_, _,2,_]]).
puzzle(hard,
       [[_,6,_, _,_,7, _,4,_],
        [_,_,_, 1,_,2, _,3,9],
        [_,_,_, _,_,_, 5,_,_],
        [_,4,_, _,_,_, _,_,6],
        [_,_,9, _,_,_, 8,_,_],
        [2,_,8, _,_,_, _,5,4],
        [8,_,3, _,_,_, _,_,_],
        [_,_,_, 9,_,_, _,_,8],
        [_,5,_, 6,_,_, _,2,_]]).

%! draw_sudoku(+Rows)
%  Draws a finished grid.
draw_sudoku(Rows) :-
    forall(nth1(N, Rows, Row),
           (   format("~w ~w ~w | ~w ~w ~w | ~w ~w ~w~n", Row),
               (   memberchk(N, [3, 6])
               ->  writeln('------+-------+------')
               ;   true
               )
           )).
