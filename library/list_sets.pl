% Unordered lists used as sets: part of library(lists). Membership is by
% unification, so in general each element is looked for in the whole of the other
% list. '$sift'/5 sorts that list first, when both are long and ground.
:- module(list_sets,
          [ is_set/1, list_to_set/2, subset/2, union/3, intersection/3, subtract/3
          ]).

%! is_set(@Term)
%  Term is a list in which no two elements are identical.
%  ?- is_set([a, b, a]).
%  false.
is_set(Term) :-
    is_list(Term),
    sort(Term, Distinct),
    length(Term, Length),
    length(Distinct, Length).

%! list_to_set(+List, -Set)
%  Set is List with only the first of each group of identical elements.
%  ?- list_to_set([b, a, b, c, a], S).
%  S = [b, a, c].
list_to_set(List, Set) :-
    must_be(list, List),
    with_positions(List, 1, Pairs),
    sort(1, @<, Pairs, Firsts),
    sort(2, @<, Firsts, InOrder),
    without_positions(InOrder, Set).

with_positions([], _, []).
with_positions([X|Xs], Position, [X-Position|Pairs]) :-
    Next is Position + 1,
    with_positions(Xs, Next, Pairs).

without_positions([], []).
without_positions([X-_|Pairs], [X|Xs]) :-
    without_positions(Pairs, Xs).

%! subset(+Subset, +Set)
%  Every element of Subset is in Set. It tests, and does not generate subsets.
%  ?- subset([c, a], [a, b, c]).
%  true.
subset(Subset, Set) :-
    must_be(list, Subset),
    (   '$sift'(Subset, Set, false, Missing, [])
    ->  Missing == []
    ;   all_in(Subset, Set)
    ).

all_in([], _).
all_in([X|Xs], Set) :-
    memberchk(X, Set),
    all_in(Xs, Set).

%! union(+Set1, +Set2, -Union)
%  Union is the elements of Set1 that are not in Set2, followed by Set2.
%  ?- union([a, b], [b, c], S).
%  S = [a, b, c].
union(Set1, Set2, Union) :-
    difference(Set1, Set2, Union, Set2).

%! subtract(+Set, +Unwanted, -Rest)
%  Rest has the elements of Set that are not in Unwanted.
%  ?- subtract([a, b, c], [b], S).
%  S = [a, c].
subtract(Set, Unwanted, Rest) :-
    difference(Set, Unwanted, Rest, []).

difference(List, Set, Kept, Tail) :-
    (   '$sift'(List, Set, false, Sifted, Tail)
    ->  Kept = Sifted
    ;   must_be(list, List),
        outside(List, Set, Kept, Tail)
    ).

outside([], _, Tail, Tail).
outside([X|Xs], Set, Kept, Tail) :-
    (   memberchk(X, Set)
    ->  Kept = Kept1
    ;   Kept = [X|Kept1]
    ),
    outside(Xs, Set, Kept1, Tail).

%! intersection(+Set1, +Set2, -Common)
%  Common has the elements of Set1 that are also in Set2.
%  ?- intersection([a, b, c], [c, b, d], S).
%  S = [b, c].
intersection(Set1, Set2, Common) :-
    (   '$sift'(Set1, Set2, true, Sifted, [])
    ->  Common = Sifted
    ;   must_be(list, Set1),
        inside(Set1, Set2, Common)
    ).

inside([], _, []).
inside([X|Xs], Set, Kept) :-
    (   memberchk(X, Set)
    ->  Kept = [X|Kept1]
    ;   Kept = Kept1
    ),
    inside(Xs, Set, Kept1).
