% Sets as lists in the standard order of terms, without duplicates: what sort/2
% gives. An operation walks both lists once, comparing their first elements.
:- module(ordsets,
          [ is_ordset/1, list_to_ord_set/2, ord_empty/1, ord_seteq/2,
            ord_memberchk/2, ord_add_element/3, ord_del_element/3, ord_selectchk/3,
            ord_subset/2, ord_disjoint/2, ord_intersect/2, ord_intersect/3,
            ord_union/2, ord_union/3, ord_union/4,
            ord_intersection/2, ord_intersection/3, ord_intersection/4,
            ord_subtract/3, ord_symdiff/3
          ]).

%! is_ordset(@Term)
%  Term is a list whose elements strictly increase.
%  ?- is_ordset([a, c, b]).
%  false.
is_ordset(Term) :-
    is_list(Term),
    sort(Term, Sorted),
    Sorted == Term.

%! list_to_ord_set(+List, -Set)
%  Set is the ordered set of the elements of List.
%  ?- list_to_ord_set([c, a, c], S).
%  S = [a, c].
list_to_ord_set(List, Set) :-
    sort(List, Set).

%! ord_empty(?Set)
%  Set has no elements.
%  ?- ord_empty(S).
%  S = [].
ord_empty([]).

%! ord_seteq(+Set1, +Set2)
%  The two ordered sets have the same elements.
%  ?- ord_seteq([a, b], [a, b]).
%  true.
ord_seteq(Set1, Set2) :-
    Set1 == Set2.

%! ord_memberchk(@Element, +Set)
%  Set has an element identical to Element.
%  ?- ord_memberchk(b, [a, b, c]).
%  true.
ord_memberchk(Element, Set) :-
    (   var(Set)
    ->  instantiation_error(Set)
    ;   Set = [_, _, _, Fourth|Later],
        Fourth @< Element
    ->  ord_memberchk(Element, Later)   % one comparison passes four elements
    ;   Set = [X|Xs],
        (   X @< Element
        ->  ord_memberchk(Element, Xs)
        ;   X == Element
        )
    ).

%! ord_add_element(+Set, +Element, -Larger)
%  Larger is Set with Element.
%  ?- ord_add_element([a, c], b, S).
%  S = [a, b, c].
ord_add_element([], Element, [Element]).
ord_add_element([X|Xs], Element, Larger) :-
    (   X @< Element
    ->  Larger = [X|Rest],
        ord_add_element(Xs, Element, Rest)
    ;   X == Element
    ->  Larger = [X|Xs]
    ;   Larger = [Element, X|Xs]
    ).

%! ord_del_element(+Set, +Element, -Smaller)
%  Smaller is Set without Element, whether or not it was there.
%  ?- ord_del_element([a, b, c], b, S).
%  S = [a, c].
ord_del_element([], _, []).
ord_del_element([X|Xs], Element, Smaller) :-
    (   X @< Element
    ->  Smaller = [X|Rest],
        ord_del_element(Xs, Element, Rest)
    ;   X == Element
    ->  Smaller = Xs
    ;   Smaller = [X|Xs]
    ).

%! ord_selectchk(+Element, ?Set, ?Rest)
%  Element is in Set, and Rest has the other elements.
%  ?- ord_selectchk(b, S, [a, c]).
%  S = [a, b, c].
ord_selectchk(Element, Set, Rest) :-
    (   Set = [X|Xs],
        Rest = [X|Others],
        X @< Element
    ->  ord_selectchk(Element, Xs, Others)
    ;   Set = [Element|Rest],
        (   Rest = []
        ->  true
        ;   Rest = [Next|_],
            Element @< Next
        )
    ).

%! ord_subset(+Subset, +Set)
%  Every element of Subset is in Set.
%  ?- ord_subset([a, c], [a, b, c]).
%  true.
ord_subset([], _).
ord_subset([X|Xs], [Y|Ys]) :-
    compare(Order, X, Y),
    (   Order == (=)
    ->  ord_subset(Xs, Ys)
    ;   Order == (>),
        ord_subset([X|Xs], Ys)
    ).

%! ord_intersect(+Set1, +Set2)
%  The sets have an element in common.
%  ?- ord_intersect([a, b], [b, c]).
%  true.
ord_intersect([X|Xs], [Y|Ys]) :-
    compare(Order, X, Y),
    (   Order == (<)
    ->  ord_intersect(Xs, [Y|Ys])
    ;   Order == (>)
    ->  ord_intersect([X|Xs], Ys)
    ;   true
    ).

%! ord_disjoint(+Set1, +Set2)
%  The sets have no element in common.
%  ?- ord_disjoint([a, b], [c]).
%  true.
ord_disjoint(Set1, Set2) :-
    \+ ord_intersect(Set1, Set2).

% In the walks below, a worker such as union(Ys, X, Xs, Union) has the set [X|Xs]
% taken apart already, and looks at the other set, Ys.

%! ord_union(+Set1, +Set2, -Union)
%  Union has the elements that are in either set.
%  ?- ord_union([a, c], [b, c], S).
%  S = [a, b, c].
ord_union(Set1, Set2, Union) :-
    (   Set1 == []
    ->  Union = Set2
    ;   nonvar(Set1),
        nonvar(Set2),
        Set1 = [X|Xs]
    ->  union(Set2, X, Xs, Union)
    ;   must_be(list, Set1),
        must_be(list, Set2)
    ).

union([], X, Xs, [X|Xs]).
union([Y|Ys], X, Xs, [Least|Union]) :-
    compare(Order, X, Y),
    (   Order == (>)
    ->  Least = Y,
        union(Ys, X, Xs, Union)
    ;   Least = X,
        (   Order == (<)
        ->  union(Xs, Y, Ys, Union)
        ;   ord_union(Xs, Ys, Union)
        )
    ).

%! ord_union(+Sets, -Union)
%  Union has the elements that are in any of Sets.
%  ?- ord_union([[b], [a, c], [b, d]], S).
%  S = [a, b, c, d].
ord_union(Sets, Union) :-
    append(Sets, Elements),
    sort(Elements, Union).

%! ord_union(+Set1, +Set2, -Union, -New)
%  Like ord_union/3, and New has the elements that only Set2 gave.
%  ?- ord_union([a, b], [b, c], Union, New).
%  Union = [a, b, c],
%  New = [c].
ord_union(Set1, Set2, Union, New) :-
    ord_union(Set1, Set2, Union),
    ord_subtract(Set2, Set1, New).

%! ord_intersection(+Set1, +Set2, -Common)
%! ord_intersect(+Set1, +Set2, -Common)
%  Common has the elements that are in both sets.
%  ?- ord_intersection([a, b], [b, c], S).
%  S = [b].
ord_intersection([], _, []).
ord_intersection([X|Xs], Set2, Common) :-
    common(Set2, X, Xs, Common).

common([], _, _, []).
common([Y|Ys], X, Xs, Common) :-
    compare(Order, X, Y),
    (   Order == (<)
    ->  common(Xs, Y, Ys, Common)
    ;   Order == (>)
    ->  common(Ys, X, Xs, Common)
    ;   Common = [X|Rest],
        ord_intersection(Xs, Ys, Rest)
    ).

ord_intersect(Set1, Set2, Common) :-
    ord_intersection(Set1, Set2, Common).

%! ord_intersection(+Sets, -Common)
%  Common has the elements that are in all of Sets. Fails if there are no Sets.
%  ?- ord_intersection([[a, b, c], [b, c], [a, c]], S).
%  S = [c].
ord_intersection([Set|Sets], Common) :-
    foldl(ord_intersection, Sets, Set, Common).

%! ord_intersection(+Set1, +Set2, -Common, -Others)
%  Like ord_intersection/3, and Others has the rest of Set2.
%  ?- ord_intersection([a, b], [b, c], Common, Others).
%  Common = [b],
%  Others = [c].
ord_intersection(Set1, Set2, Common, Others) :-
    ord_intersection(Set1, Set2, Common),
    ord_subtract(Set2, Set1, Others).

%! ord_subtract(+Set, +Unwanted, -Rest)
%  Rest has the elements of Set that are not in Unwanted.
%  ?- ord_subtract([a, b, c], [b, d], S).
%  S = [a, c].
ord_subtract([], _, []).
ord_subtract([X|Xs], Unwanted, Rest) :-
    without(Unwanted, X, Xs, Rest).

without([], X, Xs, [X|Xs]).
without([Y|Ys], X, Xs, Rest) :-
    compare(Order, X, Y),
    (   Order == (<)
    ->  Rest = [X|Rest1],
        ord_subtract(Xs, [Y|Ys], Rest1)
    ;   Order == (>)
    ->  without(Ys, X, Xs, Rest)
    ;   ord_subtract(Xs, Ys, Rest)
    ).

%! ord_symdiff(+Set1, +Set2, -Difference)
%  Difference has the elements that are in just one of the sets.
%  ?- ord_symdiff([a, b], [b, c], S).
%  S = [a, c].
ord_symdiff(Set1, Set2, Difference) :-
    ord_subtract(Set1, Set2, Only1),
    ord_subtract(Set2, Set1, Only2),
    ord_union(Only1, Only2, Difference).
