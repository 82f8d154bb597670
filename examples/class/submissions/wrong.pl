% reverse/2 puts each element at the wrong end, and largest/2 starts from 0.

append([], Back, Back).
append([First|Front], Back, [First|Whole]) :-
    append(Front, Back, Whole).

reverse([], []).
reverse([First|Rest], [First|Reversed]) :-
    reverse(Rest, Reversed).

largest([], 0).
largest([First|Rest], Largest) :-
    largest(Rest, Other),
    Largest is max(First, Other).
