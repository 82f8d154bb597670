% Lists of Key-Value pairs, the form that keysort/2 sorts.
:- module(pairs,
          [ pairs_keys_values/3, pairs_keys/2, pairs_values/2,
            group_pairs_by_key/2, transpose_pairs/2, map_list_to_pairs/3
          ]).

:- meta_predicate map_list_to_pairs(2, +, -).

%! pairs_keys_values(?Pairs, ?Keys, ?Values)
%  Pairs has a Key-Value for each place in Keys and Values.
%  ?- pairs_keys_values(Pairs, [a, b], [1, 2]).
%  Pairs = [a-1, b-2].
pairs_keys_values([], [], []).
pairs_keys_values([Key-Value|Pairs], [Key|Keys], [Value|Values]) :-
    pairs_keys_values(Pairs, Keys, Values).

%! pairs_keys(?Pairs, ?Keys)
%  Keys has the key of each pair.
%  ?- pairs_keys([a-1, b-2], Keys).
%  Keys = [a, b].
pairs_keys([], []).
pairs_keys([Key-_|Pairs], [Key|Keys]) :-
    pairs_keys(Pairs, Keys).

%! pairs_values(?Pairs, ?Values)
%  Values has the value of each pair.
%  ?- pairs_values([a-1, b-2], Values).
%  Values = [1, 2].
pairs_values([], []).
pairs_values([_-Value|Pairs], [Value|Values]) :-
    pairs_values(Pairs, Values).

%! group_pairs_by_key(+Pairs, -Groups)
%  Groups has a Key-Values for each run of pairs with the same key. Sort Pairs
%  first to get each key once.
%  ?- group_pairs_by_key([a-1, a-2, b-3], Groups).
%  Groups = [a-[1, 2], b-[3]].
group_pairs_by_key([], []).
group_pairs_by_key([Key-Value|Pairs], [Key-[Value|Values]|Groups]) :-
    same_key(Pairs, Key, Values, Rest),
    group_pairs_by_key(Rest, Groups).

same_key(Pairs, Key, Values, Rest) :-
    (   Pairs = [Next-Value|Later],
        Next == Key
    ->  Values = [Value|Values1],
        same_key(Later, Key, Values1, Rest)
    ;   Values = [],
        Rest = Pairs
    ).

%! transpose_pairs(+Pairs, -Transposed)
%  Transposed has each Key-Value as Value-Key, sorted on the new keys.
%  ?- transpose_pairs([a-2, b-1], L).
%  L = [1-b, 2-a].
transpose_pairs(Pairs, Transposed) :-
    flip(Pairs, Flipped),
    keysort(Flipped, Transposed).

flip([], []).
flip([Key-Value|Pairs], [Value-Key|Flipped]) :-
    flip(Pairs, Flipped).

%! map_list_to_pairs(:KeyOf, +List, -Pairs)
%  Pairs has a Key-Element for each element, where call(KeyOf, Element, Key).
%  ?- map_list_to_pairs(atom_length, [pear, fig], Pairs).
%  Pairs = [4-pear, 3-fig].
map_list_to_pairs(KeyOf, List, Pairs) :-
    with_keys(List, KeyOf, Pairs).

with_keys([], _, []).
with_keys([X|Xs], KeyOf, [Key-X|Pairs]) :-
    call(KeyOf, X, Key),
    with_keys(Xs, KeyOf, Pairs).
