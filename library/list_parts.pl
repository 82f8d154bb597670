% Finding, removing and replacing parts of a list: part of library(lists).
:- module(list_parts,
          [ prefix/2, nextto/3, subseq/3, select/4, selectchk/3, selectchk/4,
            nth0/4, nth1/4, clumped/2, proper_length/2,
            max_member/2, min_member/2, max_member/3, min_member/3
          ]).

:- meta_predicate
    max_member(2, -, +),
    min_member(2, -, +).

%! prefix(?Front, ?Whole)
%  Whole begins with Front.
%  ?- prefix([a, b], [a, b, c]).
%  true.
prefix(Front, Whole) :-
    append(Front, _, Whole).

%! nextto(?X, ?Y, ?List)
%  Y comes straight after X in List.
%  ?- nextto(b, Y, [a, b, c]).
%  Y = c.
nextto(X, Y, [X, Y|_]).
nextto(X, Y, [_|List]) :-
    nextto(X, Y, List).

%! subseq(?List, ?Chosen, ?Others)
%  Chosen has some elements of List and Others has the rest, both in order.
%  ?- subseq([a, b, c], [a, c], Others).
%  Others = [b].
subseq([], [], []).
subseq([X|Xs], Chosen, [X|Others]) :-
    subseq(Xs, Chosen, Others).
subseq([X|Xs], [X|Chosen], Others) :-
    subseq(Xs, Chosen, Others).

%! select(?Old, ?List, ?New, ?Changed)
%  Changed is List with one occurrence of Old replaced by New.
%  ?- select(b, [a, b, c], x, L).
%  L = [a, x, c].
select(Old, [Old|Xs], New, [New|Xs]).
select(Old, [X|Xs], New, [X|Ys]) :-
    select(Old, Xs, New, Ys).

%! selectchk(?Element, ?List, ?Rest)
%  Rest is List without the first element that unifies with Element.
%  ?- selectchk(a, [a, b, a], L).
%  L = [b, a].
selectchk(Element, List, Rest) :-
    select(Element, List, Others),
    !,
    Rest = Others.

%! selectchk(?Old, ?List, ?New, ?Changed)
%  Like select/4, but gives only the first answer.
%  ?- selectchk(a, [a, b, a], x, L).
%  L = [x, b, a].
selectchk(Old, List, New, Changed) :-
    select(Old, List, New, Changed),
    !.

%! nth0(?Index, ?List, ?Element, ?Rest)
%  Element is at position Index of List, counting from 0, and Rest has the
%  other elements. Run backwards, it inserts.
%  ?- nth0(1, L, x, [a, b]).
%  L = [a, x, b].
nth0(Index, List, Element, Rest) :-
    (   var(Index)
    ->  take_any(List, 0, Index, Element, Rest)
    ;   must_be(nonneg, Index),
        take_after(Index, List, Element, Rest)
    ).

%! nth1(?Index, ?List, ?Element, ?Rest)
%  Like nth0/4, but counts from 1.
%  ?- nth1(1, [a, b, c], X, Rest).
%  X = a,
%  Rest = [b, c].
nth1(Index, List, Element, Rest) :-
    (   var(Index)
    ->  take_any(List, 1, Index, Element, Rest)
    ;   must_be(positive_integer, Index),
        Skip is Index - 1,
        take_after(Skip, List, Element, Rest)
    ).

take_any([Element|Rest], Index, Index, Element, Rest).
take_any([X|Xs], Here, Index, Element, [X|Rest]) :-
    Next is Here + 1,
    take_any(Xs, Next, Index, Element, Rest).

take_after(Skip, [X|Xs], Element, Rest) :-
    (   Skip =:= 0
    ->  Element = X,
        Rest = Xs
    ;   Skip1 is Skip - 1,
        Rest = [X|Rest1],
        take_after(Skip1, Xs, Element, Rest1)
    ).

%! clumped(+Items, -Runs)
%  Runs has a pair Item-Count for each run of identical neighbours in Items.
%  ?- clumped([a, a, b, a], Runs).
%  Runs = [a-2, b-1, a-1].
clumped([], []).
clumped([Item|Items], [Item-Count|Runs]) :-
    run_length(Items, Item, 1, Count, Rest),
    clumped(Rest, Runs).

run_length(Items, Item, Count0, Count, Rest) :-
    (   Items = [Next|Later],
        Next == Item
    ->  Count1 is Count0 + 1,
        run_length(Later, Item, Count1, Count, Rest)
    ;   Count = Count0,
        Rest = Items
    ).

%! proper_length(@List, -Length)
%  List is a complete list of Length elements. Unlike length/2, it never
%  builds one.
%  ?- proper_length([a|_], N).
%  false.
proper_length(List, Length) :-
    is_list(List),
    length(List, Count),
    Length = Count.

%! max_member(-Max, +List)
%  Max is the last element of List in the standard order of terms.
%  ?- max_member(X, [pear, 3, apple]).
%  X = pear.
max_member(Max, List) :-
    must_be(list, List),
    List = [X|Xs],
    latest(Xs, X, Max).

latest([], Max, Max).
latest([X|Xs], Max0, Max) :-
    (   X @=< Max0
    ->  latest(Xs, Max0, Max)
    ;   latest(Xs, X, Max)
    ).

%! min_member(-Min, +List)
%  Min is the first element of List in the standard order of terms.
%  ?- min_member(X, [pear, 3, apple]).
%  X = 3.
min_member(Min, List) :-
    must_be(list, List),
    List = [X|Xs],
    earliest(Xs, X, Min).

earliest([], Min, Min).
earliest([X|Xs], Min0, Min) :-
    (   Min0 @=< X
    ->  earliest(Xs, Min0, Min)
    ;   earliest(Xs, X, Min)
    ).

%! max_member(:AtMost, -Max, +List)
%  Max is the greatest element of List, where AtMost compares as =</2 does.
%  ?- max_member(=<, X, [2*3, 9-1, 7]).
%  X = 9-1.
max_member(AtMost, Max, List) :-
    must_be(list, List),
    List = [X|Xs],
    foldl(greater(AtMost), Xs, X, Max).

greater(AtMost, X, Max0, Max) :-
    (   call(AtMost, X, Max0)
    ->  Max = Max0
    ;   Max = X
    ).

%! min_member(:AtMost, -Min, +List)
%  Min is the least element of List, where AtMost compares as =</2 does.
%  ?- min_member(=<, X, [2*3, 9-1, 7]).
%  X = 2*3.
min_member(AtMost, Min, List) :-
    must_be(list, List),
    List = [X|Xs],
    foldl(lesser(AtMost), Xs, X, Min).

lesser(AtMost, X, Min0, Min) :-
    (   call(AtMost, Min0, X)
    ->  Min = Min0
    ;   Min = X
    ).
