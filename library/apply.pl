% Calling a goal on the elements of lists. Each worker takes its list first,
% where indexing tells [] from [_|_] at once. The forms for many lists, and
% scanl/4, are in apply_many.pl.
:- module(apply,
          [ maplist/2, maplist/3, maplist/4, maplist/5, include/3, exclude/3,
            partition/4, partition/5, convlist/3, foldl/4, foldl/5
          ]).

:- meta_predicate
    maplist(1, ?), maplist(2, ?, ?), maplist(3, ?, ?, ?), maplist(4, ?, ?, ?, ?),
    include(1, +, -), exclude(1, +, -),
    partition(1, +, -, -), partition(2, +, -, -, -),
    convlist(2, +, -),
    foldl(3, +, +, -), foldl(4, +, +, +, -).

%! maplist(:Goal, ?List)
%  Goal is true of every element of List.
%  ?- maplist(atom, [a, b]).
%  true.
maplist(Goal, Xs) :-
    map(Xs, Goal).

map([], _).
map([X|Xs], Goal) :-
    call(Goal, X),
    map(Xs, Goal).

%! maplist(:Goal, ?List1, ?List2)
%  Goal relates each element of List1 to the one at the same place in List2.
%  ?- maplist(succ, [1, 2, 3], L).
%  L = [2, 3, 4].
maplist(Goal, Xs, Ys) :-
    map(Xs, Ys, Goal).

map([], [], _).
map([X|Xs], [Y|Ys], Goal) :-
    call(Goal, X, Y),
    map(Xs, Ys, Goal).

%! maplist(:Goal, ?List1, ?List2, ?List3)
%  Goal relates the elements at each place of three lists.
%  ?- maplist(plus, [1, 2], [10, 20], L).
%  L = [11, 22].
maplist(Goal, Xs, Ys, Zs) :-
    map(Xs, Ys, Zs, Goal).

map([], [], [], _).
map([X|Xs], [Y|Ys], [Z|Zs], Goal) :-
    call(Goal, X, Y, Z),
    map(Xs, Ys, Zs, Goal).

%! maplist(:Goal, ?List1, ?List2, ?List3, ?List4)
%  Goal relates the elements at each place of four lists.
%  ?- maplist(divmod, [7, 9], [2, 5], Quotients, Remainders).
%  Quotients = [3, 1],
%  Remainders = [1, 4].
maplist(Goal, Ws, Xs, Ys, Zs) :-
    map(Ws, Xs, Ys, Zs, Goal).

map([], [], [], [], _).
map([W|Ws], [X|Xs], [Y|Ys], [Z|Zs], Goal) :-
    call(Goal, W, X, Y, Z),
    map(Ws, Xs, Ys, Zs, Goal).

%! include(:Test, +List, -Passed)
%  Passed has the elements of List for which Test succeeds.
%  ?- include(integer, [a, 1, b, 2], L).
%  L = [1, 2].
include(Test, List, Passed) :-
    passing(List, Test, Passed).

passing([], _, []).
passing([X|Xs], Test, Passed) :-
    (   call(Test, X)
    ->  Passed = [X|Passed1]
    ;   Passed = Passed1
    ),
    passing(Xs, Test, Passed1).

%! exclude(:Test, +List, -Failed)
%  Failed has the elements of List for which Test fails.
%  ?- exclude(integer, [a, 1, b, 2], L).
%  L = [a, b].
exclude(Test, List, Failed) :-
    failing(List, Test, Failed).

failing([], _, []).
failing([X|Xs], Test, Failed) :-
    (   call(Test, X)
    ->  Failed = Failed1
    ;   Failed = [X|Failed1]
    ),
    failing(Xs, Test, Failed1).

%! partition(:Test, +List, -Passed, -Failed)
%  Passed has the elements of List for which Test succeeds, and Failed the rest.
%  ?- partition(integer, [a, 1, b], Passed, Failed).
%  Passed = [1],
%  Failed = [a, b].
partition(Test, List, Passed, Failed) :-
    split(List, Test, Passed, Failed).

split([], _, [], []).
split([X|Xs], Test, Passed, Failed) :-
    (   call(Test, X)
    ->  Passed = [X|Passed1],
        split(Xs, Test, Passed1, Failed)
    ;   Failed = [X|Failed1],
        split(Xs, Test, Passed, Failed1)
    ).

%! partition(:Compare, +List, -Less, -Equal, -Greater)
%  Splits List three ways, as call(Compare, Element, Order) gives <, = or >.
%  ?- partition([X, O]>>compare(O, X, 2), [3, 1, 2], Less, Equal, Greater).
%  Less = [1],
%  Equal = [2],
%  Greater = [3].
partition(Compare, List, Less, Equal, Greater) :-
    split(List, Compare, Less, Equal, Greater).

split([], _, [], [], []).
split([X|Xs], Compare, Less, Equal, Greater) :-
    call(Compare, X, Order),
    (   Order = (<)
    ->  Less = [X|Less1],
        split(Xs, Compare, Less1, Equal, Greater)
    ;   Order = (=)
    ->  Equal = [X|Equal1],
        split(Xs, Compare, Less, Equal1, Greater)
    ;   must_be(oneof([<, =, >]), Order),
        Greater = [X|Greater1],
        split(Xs, Compare, Less, Equal, Greater1)
    ).

%! convlist(:Goal, +List, -Results)
%  Like maplist/3, but leaves out the elements for which Goal fails.
%  ?- convlist(atom_number, ['1', a, '2'], L).
%  L = [1, 2].
convlist(Goal, List, Results) :-
    convert(List, Goal, Results).

convert([], _, []).
convert([X|Xs], Goal, Results) :-
    (   call(Goal, X, Y)
    ->  Results = [Y|Results1]
    ;   Results = Results1
    ),
    convert(Xs, Goal, Results1).

%! foldl(:Goal, ?List, +Start, -End)
%  Carries a value along List: call(Goal, Element, Before, After) for each.
%  ?- foldl(plus, [1, 2, 3], 0, Sum).
%  Sum = 6.
foldl(Goal, Xs, Start, End) :-
    fold(Xs, Goal, Start, End).

fold([], _, End, End).
fold([X|Xs], Goal, Before, End) :-
    call(Goal, X, Before, After),
    fold(Xs, Goal, After, End).

%! foldl(:Goal, ?List1, ?List2, +Start, -End)
%  Like foldl/4, along two lists at once.
%  ?- foldl([X, Y, S0, S]>>(S is S0 + X*Y), [1, 2], [3, 4], 0, Dot).
%  Dot = 11.
foldl(Goal, Xs, Ys, Start, End) :-
    fold(Xs, Ys, Goal, Start, End).

fold([], [], _, End, End).
fold([X|Xs], [Y|Ys], Goal, Before, End) :-
    call(Goal, X, Y, Before, After),
    fold(Xs, Ys, Goal, After, End).
