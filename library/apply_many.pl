% Maps and folds along many lists at once, and folds that keep every step:
% part of library(apply).
:- module(apply_many,
          [ maplist/6, maplist/7, foldl/6, foldl/7, scanl/4, scanl/5, scanl/6, scanl/7
          ]).

:- meta_predicate
    maplist(5, ?, ?, ?, ?, ?), maplist(6, ?, ?, ?, ?, ?, ?),
    foldl(5, +, +, +, +, -), foldl(6, +, +, +, +, +, -),
    scanl(3, +, +, -), scanl(4, +, +, +, -),
    scanl(5, +, +, +, +, -), scanl(6, +, +, +, +, +, -).

%! maplist(:Goal, ?List1, ?List2, ?List3, ?List4, ?List5)
%! maplist(:Goal, ?List1, ?List2, ?List3, ?List4, ?List5, ?List6)
%  Goal relates the elements at each place of the lists.
%  ?- maplist(sub_atom, [abc, de], [1, 0], [2, 1], _, L).
%  L = [bc, d].
maplist(_, [], [], [], [], []).
maplist(Goal, [A|As], [B|Bs], [C|Cs], [D|Ds], [E|Es]) :-
    call(Goal, A, B, C, D, E),
    maplist(Goal, As, Bs, Cs, Ds, Es).

maplist(_, [], [], [], [], [], []).
maplist(Goal, [A|As], [B|Bs], [C|Cs], [D|Ds], [E|Es], [F|Fs]) :-
    call(Goal, A, B, C, D, E, F),
    maplist(Goal, As, Bs, Cs, Ds, Es, Fs).

%! foldl(:Goal, ?List1, ?List2, ?List3, +Start, -End)
%! foldl(:Goal, ?List1, ?List2, ?List3, ?List4, +Start, -End)
%  Like foldl/4, along several lists at once.
%  ?- foldl([X, Y, Z, S0, S]>>(S is S0 + X*Y*Z), [1, 2], [3, 4], [5, 6], 0, Sum).
%  Sum = 63.
foldl(_, [], [], [], End, End).
foldl(Goal, [A|As], [B|Bs], [C|Cs], Before, End) :-
    call(Goal, A, B, C, Before, After),
    foldl(Goal, As, Bs, Cs, After, End).

foldl(_, [], [], [], [], End, End).
foldl(Goal, [A|As], [B|Bs], [C|Cs], [D|Ds], Before, End) :-
    call(Goal, A, B, C, D, Before, After),
    foldl(Goal, As, Bs, Cs, Ds, After, End).

%! scanl(:Goal, ?List, +Start, -Values)
%! scanl(:Goal, ?List1, ?List2, +Start, -Values)
%! scanl(:Goal, ?List1, ?List2, ?List3, +Start, -Values)
%! scanl(:Goal, ?List1, ?List2, ?List3, ?List4, +Start, -Values)
%  Like foldl, but Values has Start and the value after each step.
%  ?- scanl(plus, [1, 2, 3], 0, Sums).
%  Sums = [0, 1, 3, 6].
scanl(_, [], End, [End]).
scanl(Goal, [A|As], Before, [Before, After|Values]) :-
    call(Goal, A, Before, After),
    scanl(Goal, As, After, [After|Values]).

scanl(_, [], [], End, [End]).
scanl(Goal, [A|As], [B|Bs], Before, [Before, After|Values]) :-
    call(Goal, A, B, Before, After),
    scanl(Goal, As, Bs, After, [After|Values]).

scanl(_, [], [], [], End, [End]).
scanl(Goal, [A|As], [B|Bs], [C|Cs], Before, [Before, After|Values]) :-
    call(Goal, A, B, C, Before, After),
    scanl(Goal, As, Bs, Cs, After, [After|Values]).

scanl(_, [], [], [], [], End, [End]).
scanl(Goal, [A|As], [B|Bs], [C|Cs], [D|Ds], Before, [Before, After|Values]) :-
    call(Goal, A, B, C, D, Before, After),
    scanl(Goal, As, Bs, Cs, Ds, After, [After|Values]).
