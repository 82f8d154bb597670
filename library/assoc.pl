% Maps from keys to values, as AVL trees: look-up, insertion and deletion take
% logarithmic time, and a change leaves the old map as it was.
%
% A tree is t, the empty one, or t(Key, Value, Balance, Left, Right). The keys
% in Left come before Key in the standard order of terms, and those in Right
% after it. The heights of the two sides differ by one at most, and Balance
% points at the taller: <, > or, if they are level, -.
%
% get_assoc/3, the most called, is a builtin.
:- module(assoc,
          [ empty_assoc/1, is_assoc/1, get_assoc/5, gen_assoc/3,
            put_assoc/4, del_assoc/4, del_min_assoc/4, del_max_assoc/4,
            min_assoc/3, max_assoc/3, list_to_assoc/2, ord_list_to_assoc/2,
            assoc_to_list/2, assoc_to_keys/2, assoc_to_values/2,
            map_assoc/2, map_assoc/3
          ]).

:- meta_predicate
    map_assoc(1, ?),
    map_assoc(2, ?, ?).

%! empty_assoc(?Assoc)
%  Assoc is the map with no keys.
%  ?- empty_assoc(_A), assoc_to_list(_A, Pairs).
%  Pairs = [].
empty_assoc(t).

%! is_assoc(@Term)
%  Term is a well-formed map: its keys are in order and it is balanced.
%  ?- is_assoc([a-1]).
%  false.
is_assoc(Term) :-
    height(Term, _),
    assoc_to_keys(Term, Keys),
    is_ordset(Keys).

height(Tree, Height) :-
    (   Tree == t
    ->  Height = 0
    ;   nonvar(Tree),
        Tree = t(_, _, Balance, Left, Right),
        height(Left, LeftHeight),
        height(Right, RightHeight),
        Lean is RightHeight - LeftHeight,
        lean(Lean, Expected),
        Balance == Expected,
        Height is max(LeftHeight, RightHeight) + 1
    ).

lean(-1, <).
lean(0, -).
lean(1, >).

must_be_tree(Term) :-
    (   var(Term)
    ->  instantiation_error(Term)
    ;   Term = t(_, _, _, _, _)
    ->  true
    ;   Term == t
    ->  true
    ;   type_error(btree, Term)
    ).

%! get_assoc(+Key, +Assoc, ?Old, -Changed, ?New)
%  Assoc maps Key to Old, and Changed is the same but maps it to New.
%  ?- list_to_assoc([a-1], _A), get_assoc(a, _A, Old, _B, 2), assoc_to_list(_B, L).
%  Old = 1,
%  L = [a-2].
get_assoc(Key, Assoc, Old, Changed, New) :-
    get_assoc(Key, Assoc, Old),
    put_assoc(Key, Assoc, New, Changed).

%! gen_assoc(?Key, +Assoc, ?Value)
%  Assoc maps Key to Value. Backtracking gives the keys in order.
%  ?- list_to_assoc([b-2, a-1], _A), findall(K, gen_assoc(K, _A, _), Keys).
%  Keys = [a, b].
gen_assoc(Key, Assoc, Value) :-
    (   ground(Key)
    ->  get_assoc(Key, Assoc, Value)
    ;   must_be_tree(Assoc),
        entry(Assoc, Key, Value)
    ).

entry(t(K, V, _, Left, Right), Key, Value) :-
    (   entry(Left, Key, Value)
    ;   Key = K,
        Value = V
    ;   entry(Right, Key, Value)
    ).

%! put_assoc(+Key, +Assoc, +Value, -Changed)
%  Changed is like Assoc, but maps Key to Value.
%  ?- list_to_assoc([a-1], _A), put_assoc(b, _A, 2, _B), assoc_to_list(_B, L).
%  L = [a-1, b-2].
put_assoc(Key, Assoc, Value, Changed) :-
    must_be_tree(Assoc),
    insert(Assoc, Key, Value, Changed, _).

% The last argument says whether the tree grew taller: yes or no.
insert(t, Key, Value, t(Key, Value, -, t, t), yes).
insert(t(K, V, Balance, Left, Right), Key, Value, Tree, Grew) :-
    compare(Order, Key, K),
    (   Order == (<)
    ->  insert(Left, Key, Value, Left1, SideGrew),
        (   SideGrew == no
        ->  Tree = t(K, V, Balance, Left1, Right),
            Grew = no
        ;   tip_left(Balance, K, V, Left1, Right, Tree),
            grew(Balance, Grew)
        )
    ;   Order == (>)
    ->  insert(Right, Key, Value, Right1, SideGrew),
        (   SideGrew == no
        ->  Tree = t(K, V, Balance, Left, Right1),
            Grew = no
        ;   tip_right(Balance, K, V, Left, Right1, Tree),
            grew(Balance, Grew)
        )
    ;   Tree = t(K, Value, Balance, Left, Right),
        Grew = no
    ).

% A taller side makes a taller tree only if the tree was level.
grew(-, yes).
grew(<, no).
grew(>, no).

% tip_left(+OldBalance, +K, +V, +Left, +Right, -Tree) builds a node whose left
% side has gained a level on its right. If it leaned left already, a rotation
% lifts the taller grandchild.
tip_left(>, K, V, Left, Right, t(K, V, -, Left, Right)).
tip_left(-, K, V, Left, Right, t(K, V, <, Left, Right)).
tip_left(<, K, V, t(K1, V1, Balance, Outer, Inner), Right, Tree) :-
    (   Balance == (<)
    ->  Tree = t(K1, V1, -, Outer, t(K, V, -, Inner, Right))
    ;   Balance == (-)
    ->  Tree = t(K1, V1, >, Outer, t(K, V, <, Inner, Right))
    ;   Inner = t(K2, V2, InnerBalance, A, B),
        share_out(InnerBalance, LeftBalance, RightBalance),
        Tree = t(K2, V2, -, t(K1, V1, LeftBalance, Outer, A), t(K, V, RightBalance, B, Right))
    ).

% The mirror image of tip_left/6.
tip_right(<, K, V, Left, Right, t(K, V, -, Left, Right)).
tip_right(-, K, V, Left, Right, t(K, V, >, Left, Right)).
tip_right(>, K, V, Left, t(K1, V1, Balance, Inner, Outer), Tree) :-
    (   Balance == (>)
    ->  Tree = t(K1, V1, -, t(K, V, -, Left, Inner), Outer)
    ;   Balance == (-)
    ->  Tree = t(K1, V1, <, t(K, V, >, Left, Inner), Outer)
    ;   Inner = t(K2, V2, InnerBalance, A, B),
        share_out(InnerBalance, LeftBalance, RightBalance),
        Tree = t(K2, V2, -, t(K, V, LeftBalance, Left, A), t(K1, V1, RightBalance, B, Outer))
    ).

% The balances of the two nodes that receive the sides of a lifted node.
share_out(<, -, >).
share_out(-, -, -).
share_out(>, <, -).

%! del_assoc(+Key, +Assoc, ?Value, -Rest)
%  Assoc maps Key to Value, and Rest is Assoc without Key.
%  ?- list_to_assoc([a-1, b-2], _A), del_assoc(a, _A, V, _B), assoc_to_list(_B, L).
%  V = 1,
%  L = [b-2].
del_assoc(Key, Assoc, Value, Rest) :-
    must_be_tree(Assoc),
    remove(Assoc, Key, Value, Rest, _).

% The last argument says whether the tree shrank: yes or no.
remove(t(K, V, Balance, Left, Right), Key, Value, Tree, Shrank) :-
    compare(Order, Key, K),
    (   Order == (<)
    ->  remove(Left, Key, Value, Left1, SideShrank),
        after_left_removal(SideShrank, Balance, K, V, Left1, Right, Tree, Shrank)
    ;   Order == (>)
    ->  remove(Right, Key, Value, Right1, SideShrank),
        after_right_removal(SideShrank, Balance, K, V, Left, Right1, Tree, Shrank)
    ;   Value = V,
        join(Balance, Left, Right, Tree, Shrank)
    ).

% The nearest key on the taller side takes the place of a removed root.
join(Balance, Left, Right, Tree, Shrank) :-
    (   Left == t
    ->  Tree = Right,
        Shrank = yes
    ;   Balance == (>)
    ->  remove_min(Right, K, V, Right1, SideShrank),
        after_right_removal(SideShrank, Balance, K, V, Left, Right1, Tree, Shrank)
    ;   remove_max(Left, K, V, Left1, SideShrank),
        after_left_removal(SideShrank, Balance, K, V, Left1, Right, Tree, Shrank)
    ).

after_left_removal(no, Balance, K, V, Left, Right, t(K, V, Balance, Left, Right), no).
after_left_removal(yes, Balance, K, V, Left, Right, Tree, Shrank) :-
    tip_right(Balance, K, V, Left, Right, Tree),
    shrank(Tree, Shrank).

after_right_removal(no, Balance, K, V, Left, Right, t(K, V, Balance, Left, Right), no).
after_right_removal(yes, Balance, K, V, Left, Right, Tree, Shrank) :-
    tip_left(Balance, K, V, Left, Right, Tree),
    shrank(Tree, Shrank).

% A shorter side makes a shorter tree only if the tree ends up level.
shrank(t(_, _, Balance, _, _), Shrank) :-
    (   Balance == (-)
    ->  Shrank = yes
    ;   Shrank = no
    ).

%! del_min_assoc(+Assoc, ?Key, ?Value, -Rest)
%  Key is the first key of Assoc, with its Value, and Rest has the others.
%  ?- list_to_assoc([a-1, b-2], _A), del_min_assoc(_A, K, _, _B), assoc_to_list(_B, L).
%  K = a,
%  L = [b-2].
del_min_assoc(Assoc, Key, Value, Rest) :-
    must_be_tree(Assoc),
    remove_min(Assoc, Key, Value, Rest, _).

remove_min(t(K, V, Balance, Left, Right), Key, Value, Tree, Shrank) :-
    (   Left == t
    ->  Key = K, Value = V, Tree = Right, Shrank = yes
    ;   remove_min(Left, Key, Value, Left1, SideShrank),
        after_left_removal(SideShrank, Balance, K, V, Left1, Right, Tree, Shrank)
    ).

%! del_max_assoc(+Assoc, ?Key, ?Value, -Rest)
%  Key is the last key of Assoc, with its Value, and Rest has the others.
%  ?- list_to_assoc([a-1, b-2], _A), del_max_assoc(_A, K, _, _B), assoc_to_list(_B, L).
%  K = b,
%  L = [a-1].
del_max_assoc(Assoc, Key, Value, Rest) :-
    must_be_tree(Assoc),
    remove_max(Assoc, Key, Value, Rest, _).

remove_max(t(K, V, Balance, Left, Right), Key, Value, Tree, Shrank) :-
    (   Right == t
    ->  Key = K, Value = V, Tree = Left, Shrank = yes
    ;   remove_max(Right, Key, Value, Right1, SideShrank),
        after_right_removal(SideShrank, Balance, K, V, Left, Right1, Tree, Shrank)
    ).

%! min_assoc(+Assoc, -Key, -Value)
%  Key is the first key of Assoc, with its Value.
%  ?- list_to_assoc([a-1, b-2], _A), min_assoc(_A, K, _).
%  K = a.
min_assoc(Assoc, Key, Value) :-
    must_be_tree(Assoc),
    Assoc = t(K, V, _, Left, _),
    (   Left == t
    ->  Key = K, Value = V
    ;   min_assoc(Left, Key, Value)
    ).

%! max_assoc(+Assoc, -Key, -Value)
%  Key is the last key of Assoc, with its Value.
%  ?- list_to_assoc([a-1, b-2], _A), max_assoc(_A, K, _).
%  K = b.
max_assoc(Assoc, Key, Value) :-
    must_be_tree(Assoc),
    Assoc = t(K, V, _, _, Right),
    (   Right == t
    ->  Key = K, Value = V
    ;   max_assoc(Right, Key, Value)
    ).

%! list_to_assoc(+Pairs, -Assoc)
%  Assoc has the Key-Value Pairs. It is an error for a key to occur twice.
%  ?- list_to_assoc([b-2, a-1], _A), assoc_to_keys(_A, Keys).
%  Keys = [a, b].
list_to_assoc(Pairs, Assoc) :-
    must_be(list, Pairs),
    keysort(Pairs, Sorted),
    (   from_sorted(Sorted, Tree)
    ->  Assoc = Tree
    ;   domain_error(unique_key_pairs, Pairs)
    ).

%! ord_list_to_assoc(+Pairs, -Assoc)
%  Like list_to_assoc/2, for Pairs that are already sorted by key.
%  ?- ord_list_to_assoc([a-1, b-2], _A), get_assoc(a, _A, V).
%  V = 1.
ord_list_to_assoc(Pairs, Assoc) :-
    must_be(list, Pairs),
    (   from_sorted(Pairs, Tree)
    ->  Assoc = Tree
    ;   domain_error(key_ordered_pairs, Pairs)
    ).

from_sorted(Pairs, Tree) :-
    (   Pairs = [First-_|Others]
    ->  keys_rise(Others, First)
    ;   true
    ),
    length(Pairs, Count),
    build(Count, Pairs, [], Tree, _).

keys_rise([], _).
keys_rise([Key-_|Pairs], Previous) :-
    Previous @< Key,
    keys_rise(Pairs, Key).

% Tree holds the first Count of Pairs, half on each side.
build(Count, Pairs, Rest, Tree, Height) :-
    (   Count =:= 0
    ->  Rest = Pairs, Tree = t, Height = 0
    ;   Count =:= 1
    ->  Pairs = [K-V|Rest], Tree = t(K, V, -, t, t), Height = 1
    ;   LeftCount is Count // 2,
        RightCount is Count - LeftCount - 1,
        Tree = t(K, V, Balance, Left, Right),
        build(LeftCount, Pairs, [K-V|Later], Left, LeftHeight),
        build(RightCount, Later, Rest, Right, RightHeight),
        ( LeftHeight > RightHeight -> Balance = (<) ; Balance = (-) ),
        Height is LeftHeight + 1
    ).

%! assoc_to_list(+Assoc, -Pairs)
%  Pairs has each Key-Value of Assoc, in order of key.
%  ?- list_to_assoc([b-2, a-1], _A), assoc_to_list(_A, Pairs).
%  Pairs = [a-1, b-2].
assoc_to_list(Assoc, Pairs) :-
    must_be(nonvar, Assoc),
    in_order(Assoc, Pairs, []).

in_order(t, Pairs, Pairs).
in_order(t(K, V, _, Left, Right), Pairs, Tail) :-
    in_order(Left, Pairs, [K-V|Later]),
    in_order(Right, Later, Tail).

%! assoc_to_keys(+Assoc, -Keys)
%  Keys has the keys of Assoc, in order.
%  ?- list_to_assoc([b-2, a-1], _A), assoc_to_keys(_A, Keys).
%  Keys = [a, b].
assoc_to_keys(Assoc, Keys) :-
    assoc_to_list(Assoc, Pairs),
    pairs_keys(Pairs, Keys).

%! assoc_to_values(+Assoc, -Values)
%  Values has the values of Assoc, in order of their keys.
%  ?- list_to_assoc([b-1, a-2], _A), assoc_to_values(_A, Values).
%  Values = [2, 1].
assoc_to_values(Assoc, Values) :-
    assoc_to_list(Assoc, Pairs),
    pairs_values(Pairs, Values).

%! map_assoc(:Goal, +Assoc)
%  Goal is true of every value in Assoc.
%  ?- list_to_assoc([a-1, b-2], _A), map_assoc(integer, _A).
%  true.
map_assoc(Goal, Assoc) :-
    must_be_tree(Assoc),
    assoc_to_values(Assoc, Values),
    maplist(Goal, Values).

%! map_assoc(:Goal, +Assoc, -Mapped)
%  Mapped has the keys of Assoc, and call(Goal, Old, New) relates their values.
%  ?- list_to_assoc([a-1, b-2], _A), map_assoc(succ, _A, _B), assoc_to_list(_B, L).
%  L = [a-2, b-3].
map_assoc(Goal, Assoc, Mapped) :-
    must_be_tree(Assoc),
    map(Assoc, Goal, Mapped).

map(t, _, t).
map(t(K, V, Balance, Left, Right), Goal, t(K, V1, Balance, Left1, Right1)) :-
    map(Left, Goal, Left1),
    call(Goal, V, V1),
    map(Right, Goal, Right1).
