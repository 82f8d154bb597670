% One clause of reverse/2 lacks a bracket. The other predicates still count.

append([], Back, Back).
append([First|Front], Back, [First|Whole]) :-
    append(Front, Back, Whole).

reverse([], []).
reverse([First|Rest, Reversed) :-
    reverse(Rest, Front),
    append(Front, [First], Reversed).

largest([Only], Only).
largest([First, Second|Rest], Largest) :-
    Larger is max(First, Second),
    largest([Larger|Rest], Largest).
