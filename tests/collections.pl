% Maps, heaps, ordered sets and graphs, checked against plain lists.

shuffled(N, List) :- numlist(1, N, Sorted), random_permutation(Sorted, List).

put_checked(Key, Before, After) :- put_assoc(Key, Before, Key, After), is_assoc(After).
del_checked(Key, Before, After) :- del_assoc(Key, Before, Key, After), is_assoc(After).

stays_balanced(N) :-
    shuffled(N, In), shuffled(N, Out), empty_assoc(Empty),
    foldl(put_checked, In, Empty, Full),
    assoc_to_keys(Full, Keys), msort(In, Keys),
    foldl(del_checked, Out, Full, Empty).

heap_sorts(N) :-
    shuffled(N, Keys), pairs_keys_values(Pairs, Keys, Keys),
    list_to_heap(Pairs, Heap), is_heap(Heap),
    heap_to_list(Heap, Sorted), msort(Pairs, Sorted).

sets_agree :-
    randset(8, 16, A), randset(8, 16, B),
    ord_intersection(A, B, Common), intersection(A, B, Common),
    ord_subtract(A, B, Rest), subtract(A, B, Rest),
    ord_union(A, B, Union), union(A, B, Unsorted), sort(Unsorted, Union),
    forall(between(0, 17, X), ( ord_memberchk(X, A) -> memberchk(X, A) ; \+ memberchk(X, A) )).

chain(N, Graph) :-
    findall(I-J, ( between(2, N, J), I is J - 1 ), Edges),
    vertices_edges_to_ugraph([], Edges, Graph).

/*
?- set_random(seed(1)), forall(between(1, 60, N), ( stays_balanced(N), heap_sorts(N), sets_agree )).
true.

?- catch(list_to_assoc([a-1, a-2], _), error(E, _), true).
E = domain_error(unique_key_pairs, [a-1, a-2]).

?- catch(get_assoc(a, [a-1], _), error(E, _), true).
E = type_error(btree, [a-1]).

?- list_to_assoc([a-1], _A), put_assoc(a, _A, 2, _B), get_assoc(a, _A, Old), get_assoc(a, _B, New).
Old = 1,
New = 2.

?- empty_heap(_H), get_from_heap(_H, _, _, _).
false.

?- top_sort([a-[b], b-[a]], _).
false.

?- transitive_closure([a-[b], b-[a], c-[a]], G).
G = [a-[a, b], b-[a, b], c-[a, b]].

?- chain(20000, _G), top_sort(_G, _Order), reachable(1, _G, _Order), length(_Order, N).
N = 20000.

?- predsort([O, A-_, B-_]>>compare(O, A, B), [2-a, 1-b, 2-c, 1-d], L).
L = [1-b, 2-a].

?- set_random(seed(7)), shuffled(20, _A), set_random(seed(7)), shuffled(20, _B), _A == _B.
true.

?- set_random(seed(1)), setof(S, N^( between(1, 200, N), randset(2, 3, S) ), Sets).
Sets = [[1, 2], [1, 3], [2, 3]].

?- set_random(seed(1)), setof(X, N^( between(1, 200, N), random_between(-1, 1, X) ), Xs).
Xs = [-1, 0, 1].
*/

% No library predicate depends on making a cyclic term.
/*
?- setup_call_cleanup(set_prolog_flag(occurs_check, true), reachable(a, [a-[b], b-[a]], L), set_prolog_flag(occurs_check, false)).
L = [a, b].
*/
