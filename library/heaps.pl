% Priority queues, as pairing heaps. The least priority, in the standard order
% of terms, comes out first. Adding and merging take constant time; removing
% takes logarithmic time on average.
%
% A heap is heap(Tree, Size). A tree is nil or t(Key, Priority, Subtrees), where
% no subtree holds a lesser priority.
:- module(heaps,
          [ empty_heap/1, singleton_heap/3, is_heap/1, heap_size/2,
            add_to_heap/4, get_from_heap/4, delete_from_heap/4, merge_heaps/3,
            min_of_heap/3, min_of_heap/5, list_to_heap/2, heap_to_list/2
          ]).

%! empty_heap(?Heap)
%  Heap holds nothing.
%  ?- empty_heap(_H), heap_size(_H, N).
%  N = 0.
empty_heap(heap(nil, 0)).

%! singleton_heap(?Heap, ?Priority, ?Key)
%  Heap holds only Key, with its Priority.
%  ?- singleton_heap(_H, 1, a), heap_to_list(_H, L).
%  L = [1-a].
singleton_heap(heap(t(Key, Priority, []), 1), Priority, Key).

%! is_heap(@Term)
%  Term is a well-formed heap.
%  ?- list_to_heap([1-a], _H), is_heap(_H).
%  true.
is_heap(Term) :-
    nonvar(Term),
    Term = heap(Tree, Size),
    integer(Size),
    (   Tree == nil
    ->  Size =:= 0
    ;   nonvar(Tree),
        Tree = t(_, Least, _),
        count_above(Least, Tree, 0, Size)
    ).

count_above(Least, Tree, Count0, Count) :-
    nonvar(Tree),
    Tree = t(_, Priority, Subtrees),
    Least @=< Priority,
    is_list(Subtrees),
    Count1 is Count0 + 1,
    foldl(count_above(Priority), Subtrees, Count1, Count).

%! heap_size(+Heap, -Size)
%  Heap holds Size keys.
%  ?- list_to_heap([2-b, 1-a], _H), heap_size(_H, N).
%  N = 2.
heap_size(heap(_, Size), Size).

%! add_to_heap(+Heap, +Priority, ?Key, -Larger)
%  Larger is Heap with Key added at Priority.
%  ?- list_to_heap([2-b], _H), add_to_heap(_H, 1, a, _H1), heap_to_list(_H1, L).
%  L = [1-a, 2-b].
add_to_heap(heap(Tree0, Size0), Priority, Key, heap(Tree, Size)) :-
    Size is Size0 + 1,
    meld(Tree0, t(Key, Priority, []), Tree).

%! merge_heaps(+Heap1, +Heap2, -Merged)
%  Merged holds all that is in the two heaps.
%  ?- singleton_heap(_A, 2, b), singleton_heap(_B, 1, a), merge_heaps(_A, _B, _H), heap_to_list(_H, L).
%  L = [1-a, 2-b].
merge_heaps(heap(Tree1, Size1), heap(Tree2, Size2), heap(Tree, Size)) :-
    Size is Size1 + Size2,
    (   Tree2 == nil
    ->  Tree = Tree1
    ;   meld(Tree1, Tree2, Tree)
    ).

% The tree with the lesser root adopts the other. The second is never nil.
meld(nil, Tree, Tree).
meld(t(Key1, Priority1, Subtrees1), Tree2, Tree) :-
    Tree2 = t(Key2, Priority2, Subtrees2),
    (   Priority1 @< Priority2
    ->  Tree = t(Key1, Priority1, [Tree2|Subtrees1])
    ;   Tree = t(Key2, Priority2, [t(Key1, Priority1, Subtrees1)|Subtrees2])
    ).

%! get_from_heap(+Heap, ?Priority, ?Key, -Rest)
%  Key has the least Priority in Heap, and Rest holds the others.
%  ?- list_to_heap([2-b, 1-a], _H), get_from_heap(_H, P, K, _).
%  P = 1,
%  K = a.
get_from_heap(heap(t(Key, Priority, Subtrees), Size0), Priority, Key, heap(Tree, Size)) :-
    Size is Size0 - 1,
    meld_in_pairs(Subtrees, Tree).

% Melding neighbours first is what keeps later removals cheap.
meld_in_pairs([], nil).
meld_in_pairs([First|Trees], Tree) :-
    (   Trees = [Second|Others]
    ->  meld(First, Second, Pair),
        (   Others == []
        ->  Tree = Pair
        ;   meld_in_pairs(Others, Rest),
            meld(Pair, Rest, Tree)
        )
    ;   Tree = First
    ).

%! delete_from_heap(+Heap, -Priority, +Key, -Rest)
%  Rest is Heap without the first Key to come out of it. This is slow for a key
%  that is far from the front.
%  ?- list_to_heap([2-b, 1-a], _H), delete_from_heap(_H, P, b, _).
%  P = 2.
delete_from_heap(Heap, Priority, Key, Rest) :-
    get_from_heap(Heap, Least, First, Others),
    (   Least-First = Priority-Key
    ->  Rest = Others
    ;   delete_from_heap(Others, Priority, Key, Remaining),
        add_to_heap(Remaining, Least, First, Rest)
    ).

%! min_of_heap(+Heap, ?Priority, ?Key)
%! min_of_heap(+Heap, ?Priority, ?Key, ?NextPriority, ?NextKey)
%  Key would come out of Heap first, and NextKey after it.
%  ?- list_to_heap([2-b, 1-a], _H), min_of_heap(_H, _, K).
%  K = a.
min_of_heap(heap(t(Key, Priority, _), _), Priority, Key).

min_of_heap(Heap, Priority, Key, NextPriority, NextKey) :-
    get_from_heap(Heap, Priority, Key, Rest),
    min_of_heap(Rest, NextPriority, NextKey).

%! list_to_heap(+Pairs, -Heap)
%  Heap holds each Priority-Key of Pairs.
%  ?- list_to_heap([2-b, 1-a], _H), min_of_heap(_H, P, _).
%  P = 1.
list_to_heap(Pairs, Heap) :-
    add_pairs(Pairs, heap(nil, 0), Heap).

add_pairs([], Heap, Heap).
add_pairs([Priority-Key|Pairs], Heap0, Heap) :-
    add_to_heap(Heap0, Priority, Key, Heap1),
    add_pairs(Pairs, Heap1, Heap).

%! heap_to_list(+Heap, -Pairs)
%  Pairs has each Priority-Key of Heap, least priority first.
%  ?- list_to_heap([2-b, 3-c, 1-a], _H), heap_to_list(_H, L).
%  L = [1-a, 2-b, 3-c].
heap_to_list(Heap, Pairs) :-
    (   get_from_heap(Heap, Priority, Key, Rest)
    ->  Pairs = [Priority-Key|Later],
        heap_to_list(Rest, Later)
    ;   empty_heap(Heap),
        Pairs = []
    ).
