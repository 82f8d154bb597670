% library(clpr) keeps its rounding errors small over hundreds of pivots.
:- use_module(library(clpr)).

% Each point of a plate is as warm as the mean of its neighbours. The edges come last.
centre(Size, Centre) :-
    length(Rows, Size),
    maplist(same_length(Rows), Rows),
    rows(Rows),
    Rows = [Top|Others],
    maplist(=(100.0), Top),
    last(Others, Bottom),
    maplist(=(0.0), Bottom),
    maplist([Row]>>( Row = [0.0|_], last(Row, 0.0) ), Others),
    Half is Size // 2,
    nth0(Half, Rows, Middle),
    nth0(Half, Middle, Centre).

rows([_, _]) :- !.
rows([Above, Row, Below|Rows]) :- points(Above, Row, Below), rows([Row, Below|Rows]).

points([_, _], _, _) :- !.
points([_, Up|Above], [Left, X, Right|Row], [_, Down|Below]) :-
    {4*X = Up + Left + Right + Down},
    points([Up|Above], [X, Right|Row], [Down|Below]).

/*
?- centre(17, _Centre), abs(_Centre - 25) < 1.0e-8.
true.
*/
