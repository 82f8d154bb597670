% A hard Sudoku (by Arto Inkala, 2012), searched to the end to show that it has
% one solution: first with weak propagation, then with strong, five times.
:- use_module(library(clpfd)).

puzzle([[8,_,_,_,_,_,_,_,_], [_,_,3,6,_,_,_,_,_], [_,7,_,_,9,_,2,_,_],
        [_,5,_,_,_,7,_,_,_], [_,_,_,_,4,5,7,_,_], [_,_,_,1,_,_,_,3,_],
        [_,_,1,_,_,_,_,6,8], [_,_,8,5,_,_,_,1,_], [_,9,_,_,_,_,4,_,_]]).

sudoku(Different, Rows) :-
    puzzle(Rows),
    append(Rows, Cells),
    Cells ins 1..9,
    transpose(Rows, Columns),
    boxes(Rows, Boxes),
    maplist(maplist(Different), [Rows, Columns, Boxes]),
    labeling([ff], Cells).

boxes([], []).
boxes([[], [], []|Rows], Boxes) :-
    boxes(Rows, Boxes).
boxes([[A,B,C|As], [D,E,F|Ds], [G,H,I|Gs]|Rows], [[A,B,C,D,E,F,G,H,I]|Boxes]) :-
    boxes([As, Ds, Gs|Rows], Boxes).

main :-
    forall(( between(1, 5, _), member(Different, [all_different, all_distinct]) ),
           ( findall(Top, sudoku(Different, [Top|_]), Tops), writeln(Tops) )).
