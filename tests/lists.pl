% The list library in its other modes, at its edges and with bad arguments.

% error_of(:Goal, -Formal)
error_of(Goal, Formal) :- catch(( Goal, fail ), error(Formal, _), true).

% Goal leaves no choice point.
certain(Goal) :- call_cleanup(Goal, Exit = det), Exit == det.

/*
?- findall(A+B, append(A, B, [1, 2]), L).
L = [[]+[1, 2], [1]+[2], [1, 2]+[]].

?- findall(L, select(x, L, [a, b]), Ls).
Ls = [[x, a, b], [a, x, b], [a, b, x]].

?- findall(P, permutation([1, 2, 3], P), Ps).
Ps = [[1, 2, 3], [1, 3, 2], [2, 1, 3], [2, 3, 1], [3, 1, 2], [3, 2, 1]].

?- findall(L, reverse(L, [a, b]), Ls).
Ls = [[b, a]].

?- aggregate_all(count, permutation(_, [a, b, c]), N).
N = 6.

?- certain(member(c, [a, b, c])), certain(last([a, b], _)), certain(nth1(2, [a, b, c], _)).
true.

?- certain(pairs_keys_values(_, [a], [1])), certain(maplist(succ, _, [1, 2])), certain(scanl(plus, [1], 0, _)).
true.

?- findall(I-X, nth0(I, [a, b], X), L).
L = [0-a, 1-b].

?- nth1(0, [a], _) ; nth0(-1, [a], _) ; nth0(1, [a], _).
false.

?- nth1(2, L, x), L = [a|_], length(L, 2).
L = [a, x].

?- flatten([a, [X, []], [[b]]], L).
L = [a, X, b].

?- list_to_set([1, 1.0, X, Y, X, 1], L).
L = [1, 1.0, X, Y].

?- subtract([f(X), b], [f(1)], L).
X = 1,
L = [b].

?- delete([f(X), b], f(1), L).
L = [b].

?- max_list([], _) ; min_member(_, []) ; numlist(3, 1, _).
false.

?- sum_list([9223372036854775807, 1], S).
S = 9223372036854775808.

?- error_of(nth1(a, [x], _), E).
E = type_error(integer, a).

?- error_of(sum_list([1|_], _), E).
E = instantiation_error.

?- error_of(sum_list([1, a], _), E).
E = type_error(evaluable, a/0).

?- error_of(subset(_, [a]), E).
E = instantiation_error.

?- error_of(permutation(abc, _), E).
E = type_error(list, abc).

?- error_of(must_be(list(atom), [a, 1]), E).
E = type_error(atom, 1).

?- error_of(must_be(colour, red), E).
E = existence_error(type, colour).

?- _L = [a|_L], error_of(list_to_set(_L, _), type_error(Type, _)).
Type = list.

?- numlist(1, 300000, _L), reverse(_L, _R), flatten([_R, [_L]], _F), list_to_set(_F, _S), last(_S, X).
X = 1.
*/

% A program can add a type.
:- multifile error:has_type/2.
error:has_type(even, N) :- integer(N), N mod 2 =:= 0.

/*
?- must_be(even, 4), error_of(must_be(even, 3), E).
E = type_error(even, 3).
*/

% Long ground lists are searched in another way, to the same effect.
same_as_one_by_one(List, Set) :-
    partition([X]>>memberchk(X, Set), List, Inside, Outside),
    intersection(List, Set, Inside), subtract(List, Set, Outside),
    append(Outside, Set, Union), union(List, Set, Union),
    subset(Inside, Set), \+ subset(List, Set).

/*
?- findall(X, ( between(1, 200, N), member(X, [N, f(N), 1.0, a]) ), _L), numlist(150, 250, _S),
   same_as_one_by_one(_L, _S), same_as_one_by_one(_L, [f(3), 1.0|_S]).
true.

?- numlist(1, 200000, _L), numlist(2, 200001, _S), subtract(_L, _S, Rest).
Rest = [1].
*/
