% The interface of red-black trees, over the AVL trees of library(assoc), which
% have the same bounds on time.
:- module(rbtrees,
          [ rb_new/1, rb_empty/1, is_rbtree/1, list_to_rbtree/2, ord_list_to_rbtree/2,
            rb_lookup/3, rb_in/3, rb_min/3, rb_max/3, rb_size/2, rb_keys/2, rb_visit/2,
            rb_insert/4, rb_insert_new/4, rb_update/4, rb_update/5, rb_apply/4,
            rb_delete/3, rb_delete/4, rb_del_min/4, rb_del_max/4,
            rb_map/2, rb_map/3, rb_fold/4
          ]).

:- meta_predicate
    rb_apply(+, +, 2, -), rb_map(+, 1), rb_map(+, 2, -), rb_fold(3, +, +, -).

%! rb_new(-Tree)
%! rb_empty(?Tree)
%  Tree has no keys.
%  ?- rb_new(_T), rb_size(_T, N).
%  N = 0.
rb_new(Tree) :- empty_assoc(Tree).
rb_empty(Tree) :- empty_assoc(Tree).

%! is_rbtree(@Term)
%  Term is a tree.
%  ?- is_rbtree([a-1]).
%  false.
is_rbtree(Term) :- is_assoc(Term).

%! list_to_rbtree(+Pairs, -Tree)
%! ord_list_to_rbtree(+Pairs, -Tree)
%  Tree holds the Key-Value pairs. The second needs them sorted by key.
%  ?- list_to_rbtree([b-2, a-1], _T), rb_visit(_T, Pairs).
%  Pairs = [a-1, b-2].
list_to_rbtree(Pairs, Tree) :-
    sort(1, @<, Pairs, Sorted),
    ord_list_to_assoc(Sorted, Tree).
ord_list_to_rbtree(Pairs, Tree) :- ord_list_to_assoc(Pairs, Tree).

%! rb_lookup(+Key, -Value, +Tree)
%! rb_in(?Key, ?Value, +Tree)
%  Key has Value in Tree. rb_in/3 gives each key in order.
%  ?- list_to_rbtree([a-1], _T), rb_lookup(a, V, _T).
%  V = 1.
rb_lookup(Key, Value, Tree) :- get_assoc(Key, Tree, Value).
rb_in(Key, Value, Tree) :- gen_assoc(Key, Tree, Value).

%! rb_min(+Tree, -Key, -Value)
%! rb_max(+Tree, -Key, -Value)
%  Key is the least or the greatest in Tree.
%  ?- list_to_rbtree([a-1, b-2], _T), rb_max(_T, K, V).
%  K = b,
%  V = 2.
rb_min(Tree, Key, Value) :- min_assoc(Tree, Key, Value).
rb_max(Tree, Key, Value) :- max_assoc(Tree, Key, Value).

%! rb_size(+Tree, -Size)
%! rb_keys(+Tree, -Keys)
%! rb_visit(+Tree, -Pairs)
%  The number of keys in Tree, and its keys or Key-Value pairs in order.
%  ?- list_to_rbtree([b-2, a-1], _T), rb_keys(_T, Keys).
%  Keys = [a, b].
rb_size(Tree, Size) :- assoc_to_keys(Tree, Keys), length(Keys, Size).
rb_keys(Tree, Keys) :- assoc_to_keys(Tree, Keys).
rb_visit(Tree, Pairs) :- assoc_to_list(Tree, Pairs).

%! rb_insert(+Tree, +Key, ?Value, -New)
%! rb_insert_new(+Tree, +Key, ?Value, -New)
%  New is Tree in which Key has Value. The second fails if Tree has Key.
%  ?- rb_new(_E), rb_insert(_E, a, 1, _T), rb_insert_new(_T, a, 2, _).
%  false.
rb_insert(Tree, Key, Value, New) :- put_assoc(Key, Tree, Value, New).
rb_insert_new(Tree, Key, Value, New) :-
    \+ get_assoc(Key, Tree, _),
    put_assoc(Key, Tree, Value, New).

%! rb_update(+Tree, +Key, ?Value, -New)
%! rb_update(+Tree, +Key, ?Old, ?Value, -New)
%! rb_apply(+Tree, +Key, :Goal, -New)
%  New is Tree with Value for the Old value of Key, which it must have.
%  rb_apply/4 finds Value by call(Goal, Old, Value).
%  ?- list_to_rbtree([a-1], _T), rb_apply(_T, a, succ, _U), rb_visit(_U, Pairs).
%  Pairs = [a-2].
rb_update(Tree, Key, Value, New) :- get_assoc(Key, Tree, _, New, Value).
rb_update(Tree, Key, Old, Value, New) :- get_assoc(Key, Tree, Old, New, Value).
rb_apply(Tree, Key, Goal, New) :-
    get_assoc(Key, Tree, Old, New, Value),
    call(Goal, Old, Value).

%! rb_delete(+Tree, +Key, -New)
%! rb_delete(+Tree, +Key, -Value, -New)
%! rb_del_min(+Tree, -Key, -Value, -New)
%! rb_del_max(+Tree, -Key, -Value, -New)
%  New is Tree without Key, which had Value.
%  ?- list_to_rbtree([a-1, b-2], _T), rb_delete(_T, a, _U), rb_keys(_U, Keys).
%  Keys = [b].
rb_delete(Tree, Key, New) :- del_assoc(Key, Tree, _, New).
rb_delete(Tree, Key, Value, New) :- del_assoc(Key, Tree, Value, New).
rb_del_min(Tree, Key, Value, New) :- del_min_assoc(Tree, Key, Value, New).
rb_del_max(Tree, Key, Value, New) :- del_max_assoc(Tree, Key, Value, New).

%! rb_map(+Tree, :Goal)
%! rb_map(+Tree, :Goal, -New)
%  Goal holds for each value in Tree, or relates it to that in New.
%  ?- list_to_rbtree([a-1], _T), rb_map(_T, succ, _U), rb_visit(_U, Pairs).
%  Pairs = [a-2].
rb_map(Tree, Goal) :- map_assoc(Goal, Tree).
rb_map(Tree, Goal, New) :- map_assoc(Goal, Tree, New).

%! rb_fold(:Goal, +Tree, +Start, -End)
%  Carries a value through the pairs in order, by call(Goal, Key-Value, Before, After).
%  ?- list_to_rbtree([a-1, b-2], _T), rb_fold([_-V, S0, S]>>(S is S0 + V), _T, 0, Sum).
%  Sum = 3.
rb_fold(Goal, Tree, Start, End) :-
    assoc_to_list(Tree, Pairs),
    foldl(Goal, Pairs, Start, End).
