:- use_module(lists).

largest([First|Rest], Largest) :-
    foldl([A, B, Larger]>>(Larger is max(A, B)), Rest, First, Largest).
