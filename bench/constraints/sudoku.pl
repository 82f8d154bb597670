% A hard Sudoku (by Arto Inkala, 2012), searched to the end to show that it has
% one solution, 40 times.
:- use_module(library(clpfd)).

puzzle([[8,_,_,_,_,_,_,_,_], [_,_,3,6,_,_,_,_,_], [_,7,_,_,9,_,2,_,_],
        [_,5,_,_,_,7,_,_,_], [_,_,_,_,4,5,7,_,_], [_,_,_,1,_,_,_,3,_],
        [_,_,1,_,_,_,_,6,8], [_,_,8,5,_,_,_,1,_], [_,9,_,_,_,_,4,_,_]]).

sudoku(Rows) :-
    puzzle(Rows),
    cells(Rows, Cells),
    Cells ins 1..9,
    maplist(all_different, Rows),
    columns(Rows),
    boxes(Rows),
    labeling([ff, enum], Cells).

cells([], []).
cells([Row|Rows], Cells) :- append(Row, Rest, Cells), cells(Rows, Rest).

columns([[]|_]).
columns(Rows) :- maplist(split, Rows, Column, Rests), all_different(Column), columns(Rests).

split([First|Rest], First, Rest).

boxes([]).
boxes([[], [], []|Rows]) :- boxes(Rows).
boxes([[A,B,C|As], [D,E,F|Ds], [G,H,I|Gs]|Rows]) :-
    all_different([A,B,C,D,E,F,G,H,I]),
    boxes([As, Ds, Gs|Rows]).

main :- ( between(1, 39, _), sudoku(_), fail ; true ), findall(Top, sudoku([Top|_]), Tops), write(Tops), nl.
