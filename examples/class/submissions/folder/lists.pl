:- module(lists, [append/3, reverse/2]).

append([], Back, Back).
append([First|Front], Back, [First|Whole]) :-
    append(Front, Back, Whole).

reverse(List, Reversed) :-
    reverse(List, [], Reversed).

reverse([], Reversed, Reversed).
reverse([First|Rest], SoFar, Reversed) :-
    reverse(Rest, [First|SoFar], Reversed).
