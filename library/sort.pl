% Sorting in an order that the program defines.
:- module(sort, [predsort/3, locale_sort/2]).

:- meta_predicate predsort(3, +, -).

%! predsort(:Compare, +List, -Sorted)
%  Sorts List as call(Compare, Order, A, B) gives <, > or =. Of elements that
%  compare as =, only the first is kept.
%  ?- predsort([O, A, B]>>compare(O, B, A), [1, 3, 2, 3], L).
%  L = [3, 2, 1].
predsort(Compare, List, Sorted) :-
    must_be(list, List),
    length(List, Length),
    sort_first(Length, Compare, List, _, Result),
    !,
    Sorted = Result.

% A merge sort. Sorted has the first Count elements of List, and Rest the
% others, so the list is never split.
sort_first(Count, Compare, List, Rest, Sorted) :-
    (   Count > 1
    ->  Half is Count // 2,
        OtherHalf is Count - Half,
        sort_first(Half, Compare, List, Later, [X|Xs]),
        sort_first(OtherHalf, Compare, Later, Rest, [Y|Ys]),
        merge(X, Xs, Y, Ys, Compare, Sorted)
    ;   Count =:= 1
    ->  List = [X|Rest],
        Sorted = [X]
    ;   Sorted = []
    ).

merge(X, Xs, Y, Ys, Compare, Merged) :-
    call(Compare, Order, X, Y),
    merge(Order, X, Xs, Y, Ys, Compare, Merged).

merge(<, X, Xs, Y, Ys, Compare, [X|Merged]) :-
    (   Xs = [Next|Later]
    ->  merge(Next, Later, Y, Ys, Compare, Merged)
    ;   Merged = [Y|Ys]
    ).
merge(=, X, Xs, _, Ys, Compare, Merged) :-
    (   Ys = [Next|Later]
    ->  merge(<, X, Xs, Next, Later, Compare, Merged)
    ;   Merged = [X|Xs]
    ).
merge(>, X, Xs, Y, Ys, Compare, [Y|Merged]) :-
    (   Ys = [Next|Later]
    ->  merge(X, Xs, Next, Later, Compare, Merged)
    ;   Merged = [X|Xs]
    ).

%! locale_sort(+Atoms, -Sorted)
%  Sorts Atoms by character code, as in the C locale, and keeps duplicates.
%  ?- locale_sort([b, a, 'C'], L).
%  L = ['C', a, b].
locale_sort(Atoms, Sorted) :-
    map_list_to_pairs(atom_codes, Atoms, Pairs),
    keysort(Pairs, SortedPairs),
    pairs_values(SortedPairs, Sorted).
