% Inspecting, comparing, copying and sorting terms.

error_of(Goal, Error) :- catch(Goal, error(Error, _), true), nonvar(Error).

nested(0, Leaf, Leaf) :- !.
nested(N, Leaf, f(Term, a)) :- M is N - 1, nested(M, Leaf, Term).

% Stable sorts of small integers, which are dealt by digits, and of the same keys
% wrapped, which are merged, must agree.
sorts_agree(Order) :-
    findall(K-I, (between(1, 1000, I), K is (I * 7919 mod 301 - 150) << 40), Plain),
    findall(k(K)-I, member(K-I, Plain), Wrapped),
    sort(1, Order, Plain, A), sort(1, Order, Wrapped, B),
    pairs_values(A, Places), pairs_values(B, Places).

deep_terms_pass :-
    nested(1000000, X, A), copy_term(A, B), A =@= B, A \== B, subsumes_term(A, B),
    term_variables(A, [V]), V == X, term_singletons(A, [_]), acyclic_term(A),
    variant_hash(A, Hash), variant_hash(B, Hash), msort([A, B], [_, _]),
    numbervars(A, 0, 1), ground(A).

cyclic_terms_pass :-
    A = f(A, X), B = f(f(B, Y), Y), A =@= B, variant_hash(A, Hash), variant_hash(B, Hash),
    term_variables(A, [X]), term_singletons(A, []), cyclic_term(A), sort([A, A], [_]),
    L = [a|L], \+ is_list(L), memberchk(a, L),
    forall(member(Goal, [length(L, _), memberchk(b, L), msort(L, _), _ =.. L]),
           catch((Goal, fail), error(type_error(list, _), _), true)).

/*
?- deep_terms_pass, cyclic_terms_pass.
true.
?- forall(member(Order, [@<, @=<, @>, @>=]), sorts_agree(Order)).
true.
?- msort([f(x), a, "s", 2, 1, 1.0], L).
L = [1.0, 1, 2, "s", a, f(x)].
?- sort(1, @>, [1-a, 2-b, 1-c], L).
L = [2-b, 1-a].
?- sort([1, 1], @>=, [f(g(1)), f(g(2))], L).
L = [f(g(2)), f(g(1))].
?- error_of(sort(2, @<, [f(a)], _), E).
E = existence_error(argument, 2, f(a)).
?- error_of(keysort([a], _), E).
E = type_error(pair, a).
?- f(X, Y) =@= f(Y, X), f(X, X) \=@= f(X, Y), f(X, Y) \=@= f(X, X).
true.
?- subsumes_term(f(Z, Z), f(_, _)).
false.
?- arg(N, f(a, b), A).
N = 1, A = a ;
N = 2, A = b.
?- error_of(functor(_, foo(a), 1), E).
E = type_error(atomic, foo(a)).
?- T = f(a), ( setarg(1, T, b), fail ; true ).
T = f(a).
?- length([a|T], N).
T = [], N = 1 ;
T = [_], N = 2 .
?- error_of(length(_, -1), E).
E = domain_error(not_less_than_zero, -1).
?- memberchk(a, [b|T]).
T = [a|_].
?- dif(X, a), memberchk(X, [a, b]).
X = b.
?- memberchk(f(X, 2), [f(a, 1), f(b, 2)]).
X = b.
?- between(1152921504606846975, 1152921504606846977, N).
N = 1152921504606846975 ;
N = 1152921504606846976 ;
N = 1152921504606846977.
?- between(1, inf, N), N > 2, !.
N = 3.
?- bagof(X, member(X-Y, [1-f(_), 2-g, 3-f(_)]), L), Y == g.
Y = g, L = [2] ;
false.
?- findall(L, bagof(X, A^B^member(X-_, [1-f(A), 2-g, 3-f(B)]), L), Ls).
Ls = [[2], [1, 3]].
?- setof(K-Vs, setof(V, member(K-V, [b-2, a-3, b-1]), Vs), L).
L = [a-[3], b-[1, 2]].
?- bagof(X, fail, _).
false.
?- findnsols(2, f(X), between(1, 4, X), L).
L = [f(1), f(2)] ;
L = [f(3), f(4)].
?- findnsols(2, X, (between(1, 2, X) ; fail), L).
L = [1, 2] ;
L = [].
*/
