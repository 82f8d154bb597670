% The list predicates that nearly every program uses. Those that treat a list
% as a set are in list_sets.pl, and those that edit or search one in rarer ways
% are in list_parts.pl, so that a call of member/2 loads little.
%
% Several predicates here look one element ahead: the worker takes the tail as
% its first argument and the head beside it. Indexing then sees [] at the last
% element and leaves no choice point.
:- module(lists,
          [ member/2, append/3, append/2, select/3, reverse/2, same_length/2,
            permutation/2, last/2, nth0/3, nth1/3, delete/3, flatten/2,
            numlist/3, sum_list/2, max_list/2, min_list/2
          ]).

%! member(?Element, ?List)
%  Element is an element of List.
%  ?- member(X, [a, b]).
%  X = a ;
%  X = b.
member(Element, [X|Xs]) :-
    member_(Xs, X, Element).

member_(_, Element, Element).
member_([X|Xs], _, Element) :-
    member_(Xs, X, Element).

%! append(?Front, ?Back, ?Whole)
%  Whole is Front followed by Back.
%  ?- append([a], [b], L).
%  L = [a, b].
append([], Back, Back).
append([X|Front], Back, [X|Whole]) :-
    append(Front, Back, Whole).

%! append(+Lists, ?Whole)
%  Whole is all the Lists, one after another.
%  ?- append([[a], [], [b, c]], L).
%  L = [a, b, c].
append(Lists, Whole) :-
    must_be(list, Lists),
    append_all(Lists, Whole).

append_all([], []).
append_all([List|Lists], Whole) :-
    append(List, Rest, Whole),
    append_all(Lists, Rest).

%! select(?Element, ?List, ?Rest)
%  Rest is List without one occurrence of Element. Run backwards, it inserts.
%  ?- select(X, [a, b], Rest).
%  X = a,
%  Rest = [b] ;
%  X = b,
%  Rest = [a].
select(Element, [X|Xs], Rest) :-
    select_(Xs, X, Element, Rest).

select_(Rest, Element, Element, Rest).
select_([X|Xs], Skipped, Element, [Skipped|Rest]) :-
    select_(Xs, X, Element, Rest).

%! reverse(?List, ?Reversed)
%  Reversed has the elements of List in the opposite order.
%  ?- reverse([a, b, c], L).
%  L = [c, b, a].
reverse(List, Reversed) :-
    (   is_list(List)
    ->  true
    ;   same_length(List, Reversed)     % so that running backwards ends
    ),
    reverse_onto(List, [], Reversed).

reverse_onto([], Reversed, Reversed).
reverse_onto([X|Xs], Seen, Reversed) :-
    reverse_onto(Xs, [X|Seen], Reversed).

%! same_length(?List1, ?List2)
%  List1 and List2 have equally many elements.
%  ?- same_length([a, b], [1, 2]).
%  true.
same_length([], []).
same_length([_|Xs], [_|Ys]) :-
    same_length(Xs, Ys).

%! permutation(?List, ?Permuted)
%  Permuted has the elements of List in some order.
%  ?- permutation([a, b], P).
%  P = [a, b] ;
%  P = [b, a].
permutation(List, Permuted) :-
    must_be(list_or_partial_list, List),
    must_be(list_or_partial_list, Permuted),
    same_length(List, Permuted),
    permute(Permuted, List).

permute([], []).
permute([Y|Ys], [X|Xs]) :-
    select_(Xs, X, Y, Rest),
    permute(Ys, Rest).

%! last(?List, ?Last)
%  Last is the last element of List.
%  ?- last([a, b, c], X).
%  X = c.
last([X|Xs], Last) :-
    last_(Xs, X, Last).

last_([], Last, Last).
last_([X|Xs], _, Last) :-
    last_(Xs, X, Last).

%! nth0(?Index, ?List, ?Element)
%  Element is at position Index of List, counting from 0.
%  ?- nth0(1, [a, b, c], X).
%  X = b.
nth0(Index, List, Element) :-
    nth(0, Index, List, Element).

%! nth1(?Index, ?List, ?Element)
%  Element is at position Index of List, counting from 1.
%  ?- nth1(I, [a, b, c], c).
%  I = 3.
nth1(Index, List, Element) :-
    nth(1, Index, List, Element).

nth(First, Index, List, Element) :-
    (   integer(Index)
    ->  Skip is Index - First,
        Skip >= 0,
        '$drop'(Skip, List, Missing, Rest),
        element_after(Missing, Rest, Element)
    ;   var(Index)
    ->  List = [X|Xs],
        numbered_member(Xs, X, First, Index, Element)
    ;   type_error(integer, Index)
    ).

% This lengthens a partial list, if need be.
element_after(Skip, [X|Xs], Element) :-
    (   Skip =:= 0
    ->  Element = X
    ;   Skip1 is Skip - 1,
        element_after(Skip1, Xs, Element)
    ).

numbered_member(_, Element, Index, Index, Element).
numbered_member([X|Xs], _, Here, Index, Element) :-
    Next is Here + 1,
    numbered_member(Xs, X, Next, Index, Element).

%! delete(+List, @Unwanted, -Rest)
%  Rest is List without the elements that would unify with Unwanted.
%  ?- delete([a, b, a], a, L).
%  L = [b].
delete([], _, []).
delete([X|Xs], Unwanted, Rest) :-
    (   X \= Unwanted
    ->  Rest = [X|Rest1]
    ;   Rest = Rest1
    ),
    delete(Xs, Unwanted, Rest1).

%! flatten(+Nested, -Flat)
%  Flat has the elements of Nested and of the lists inside it, at any depth.
%  ?- flatten([a, [b, [c]], []], L).
%  L = [a, b, c].
flatten(Nested, Flat) :-
    flatten_(Nested, Elements, []),
    Flat = Elements.

flatten_(Term, Flat, Tail) :-
    (   var(Term)
    ->  Flat = [Term|Tail]
    ;   Term = [X|Xs]
    ->  flatten_(X, Flat, Middle),
        flatten_(Xs, Middle, Tail)
    ;   Term == []
    ->  Flat = Tail
    ;   Flat = [Term|Tail]
    ).

%! numlist(+Low, +High, -List)
%  List has the integers from Low to High. Fails if High is less than Low.
%  ?- numlist(1, 4, L).
%  L = [1, 2, 3, 4].
numlist(Low, High, List) :-
    must_be(integer, Low),
    must_be(integer, High),
    Low =< High,
    count_up(Low, High, List).

count_up(N, High, [N|Ns]) :-
    (   N < High
    ->  Next is N + 1,
        count_up(Next, High, Ns)
    ;   Ns = []
    ).

%! sum_list(+Numbers, -Sum)
%  Sum is the sum of Numbers.
%  ?- sum_list([1, 2, 3.5], S).
%  S = 6.5.
sum_list(Numbers, Sum) :-
    must_be(list, Numbers),
    add_up(Numbers, 0, Sum).

add_up([], Sum, Sum).
add_up([X|Xs], Sum0, Sum) :-
    Sum1 is Sum0 + X,
    add_up(Xs, Sum1, Sum).

%! max_list(+Numbers, -Max)
%  Max is the largest of Numbers. Fails if there are none.
%  ?- max_list([1, 3, 2], M).
%  M = 3.
max_list(Numbers, Max) :-
    must_be(list, Numbers),
    Numbers = [X|Xs],
    largest(Xs, X, Max).

largest([], Max, Max).
largest([X|Xs], Max0, Max) :-
    Max1 is max(Max0, X),
    largest(Xs, Max1, Max).

%! min_list(+Numbers, -Min)
%  Min is the smallest of Numbers. Fails if there are none.
%  ?- min_list([2, 1, 3], M).
%  M = 1.
min_list(Numbers, Min) :-
    must_be(list, Numbers),
    Numbers = [X|Xs],
    smallest(Xs, X, Min).

smallest([], Min, Min).
smallest([X|Xs], Min0, Min) :-
    Min1 is min(Min0, X),
    smallest(Xs, Min1, Min).
