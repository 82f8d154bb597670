% Sets whose additions survive backtracking. Two terms count as one element if
% they differ only in the names of their variables.
%
% A set is nb_set(Buckets, Size), a hash table that nb_setarg/3 changes in place.
% A bucket is a list that grows at its end, since nb_setarg/3 copies what it
% stores.
:- module(nb_set,
          [ empty_nb_set/1, add_nb_set/2, add_nb_set/3, size_nb_set/2,
            nb_set_to_list/2, gen_nb_set/2
          ]).

%! empty_nb_set(?Set)
%  Set is a new set with no elements.
%  ?- empty_nb_set(_S), size_nb_set(_S, N).
%  N = 0.
empty_nb_set(Set) :-
    (   var(Set)
    ->  duplicate_term(nb_set(buckets([], [], [], [], [], [], [], []), 0), Set)
    ;   size_nb_set(Set, 0)
    ).

%! add_nb_set(+Element, +Set)
%! add_nb_set(+Element, +Set, ?New)
%  Adds a copy of Element to Set. New is true if it was not there, else false.
%  ?- empty_nb_set(_S), add_nb_set(a, _S), add_nb_set(a, _S, New).
%  New = false.
add_nb_set(Element, Set) :-
    add_nb_set(Element, Set, _).

add_nb_set(Element, Set, New) :-
    Set = nb_set(Buckets, Size0),
    functor(Buckets, _, Capacity),
    bucket(Element, Capacity, Index),
    (   end_without(Buckets, Index, Element, Holder, Place)
    ->  New = true,
        nb_setarg(Place, Holder, [Element]),
        Size is Size0 + 1,
        nb_setarg(2, Set, Size),
        (   Size > Capacity
        ->  grow(Set, Capacity)
        ;   true
        )
    ;   New = false
    ).

bucket(Element, Capacity, Index) :-
    variant_hash(Element, Hash),
    Index is Hash mod Capacity + 1.

% The list in argument Place0 of Holder0 lacks Element, and its [] is argument
% Place of Holder.
end_without(Holder0, Place0, Element, Holder, Place) :-
    arg(Place0, Holder0, List),
    (   List = [X|_]
    ->  X \=@= Element,
        end_without(List, 2, Element, Holder, Place)
    ;   Holder = Holder0,
        Place = Place0
    ).

grow(Set, Capacity0) :-
    Capacity is 4 * Capacity0,
    length(Empties, Capacity),
    maplist(=([]), Empties),
    Buckets =.. [buckets|Empties],
    elements(Set, Elements),
    maplist(rehash(Buckets, Capacity), Elements),
    nb_setarg(1, Set, Buckets).

rehash(Buckets, Capacity, Element) :-
    bucket(Element, Capacity, Index),
    arg(Index, Buckets, Others),
    setarg(Index, Buckets, [Element|Others]).

elements(nb_set(Buckets, _), Elements) :-
    Buckets =.. [_|Lists],
    append(Lists, Elements).

%! size_nb_set(+Set, -Size)
%  Set has Size elements.
%  ?- empty_nb_set(_S), forall(member(X, [a, b, a]), add_nb_set(X, _S)), size_nb_set(_S, N).
%  N = 2.
size_nb_set(nb_set(_, Size), Size).

%! nb_set_to_list(+Set, -List)
%  List has the elements of Set, sorted.
%  ?- empty_nb_set(_S), add_nb_set(b, _S), add_nb_set(a, _S), nb_set_to_list(_S, L).
%  L = [a, b].
nb_set_to_list(Set, List) :-
    elements(Set, Elements),
    sort(Elements, List).

%! gen_nb_set(+Set, ?Element)
%  Element is in Set. Backtracking gives the elements in order.
%  ?- empty_nb_set(_S), add_nb_set(a, _S), gen_nb_set(_S, X).
%  X = a.
gen_nb_set(Set, Element) :-
    nb_set_to_list(Set, List),
    member(Element, List).
