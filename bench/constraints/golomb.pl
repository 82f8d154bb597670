% The shortest ruler with nine marks, no two pairs of which are equally far apart.
:- use_module(library(clpfd)).

ruler(Length, Marks) :-
    Marks = [0, _, _, _, _, _, _, _, Length],
    between(8, 100, Length),
    Marks ins 0..Length,
    rising(Marks),
    distances(Marks, Length, Distances),
    all_different(Distances),
    labeling([enum], Marks).

rising([_]).
rising([A, B|Marks]) :- A #< B, rising([B|Marks]).

distances([], _, []).
distances([Mark|Marks], Length, Distances) :-
    from(Marks, Mark, Length, Distances, Rest),
    distances(Marks, Length, Rest).

from([], _, _, Rest, Rest).
from([To|Marks], From, Length, [Distance|Distances], Rest) :-
    Distance in 1..Length,
    Distance + From #= To,
    from(Marks, From, Length, Distances, Rest).

main :- once(ruler(_, Marks)), write(Marks), nl.
