% ../sudoku.pl for GNU Prolog, which has only the weak propagation.
puzzle([[8,_,_,_,_,_,_,_,_], [_,_,3,6,_,_,_,_,_], [_,7,_,_,9,_,2,_,_],
        [_,5,_,_,_,7,_,_,_], [_,_,_,_,4,5,7,_,_], [_,_,_,1,_,_,_,3,_],
        [_,_,1,_,_,_,_,6,8], [_,_,8,5,_,_,_,1,_], [_,9,_,_,_,_,4,_,_]]).

sudoku(Rows) :-
    puzzle(Rows),
    cells(Rows, Cells),
    fd_domain(Cells, 1, 9),
    maplist(fd_all_different, Rows),
    columns(Rows),
    boxes(Rows),
    fd_labelingff(Cells).

cells([], []).
cells([Row|Rows], Cells) :- append(Row, Rest, Cells), cells(Rows, Rest).

columns([[]|_]).
columns(Rows) :- maplist(split, Rows, Column, Rests), fd_all_different(Column), columns(Rests).

split([First|Rest], First, Rest).

boxes([]).
boxes([[], [], []|Rows]) :- boxes(Rows).
boxes([[A,B,C|As], [D,E,F|Ds], [G,H,I|Gs]|Rows]) :-
    fd_all_different([A,B,C,D,E,F,G,H,I]),
    boxes([As, Ds, Gs|Rows]).

main :- forall(between(1, 10, _), (findall(Top, sudoku([Top|_]), Tops), write(Tops), nl)).
