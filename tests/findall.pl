% findall/3 on a goal that is written out in a clause, and so compiled with it.

squares(L) :- findall(Y, ( between(1, 6, X), X mod 2 =:= 0, Y is X * X ), L).
first(L) :- findall(X, ( member(X, [a, b]), ! ), L).
first(second_clause).
unbound_after(X, L) :- findall(X-Y, ( member(X, [a, b]), Y = 1 ), L), var(Y).
reused(L, Y) :- findall(Y, ( Y = 1 ; Y = 2 ), L), Y = 3.
table_of(Rows) :- findall(Row, ( member(X, [1, 2]), findall(P, ( member(Y, [1, 2]), P is X * Y ), Row) ), Rows).
shared(L) :- findall(f(X, X, _), ( true ; true ), L).
branch(N, L) :- ( N > 0 -> findall(X, ( between(1, N, X), X > 1 ), L) ; L = none ).
risky(L) :- findall(X, ( member(Y, [1, 0]), X is 1 // Y ), L).
recovers(L) :- findall(R, ( member(R, [a, b]), catch(risky(_), _, true) ), L).
given(Goal, L) :- findall(X, ( member(X, [a, b]), Goal ), L).
not_callable(L) :- findall(x, ( fail, 1 ), L).
constrained(L) :- findall(X, ( dif(X, a), true ), L).

/*
?- squares(L).
L = [4, 16, 36].

?- squares([4]).
false.

?- first(L).
L = [a] ;
L = second_clause.

?- unbound_after(X, L), var(X).
L = [a-1, b-1].

?- reused(L, Y).
L = [1, 2],
Y = 3.

?- table_of(Rows).
Rows = [[1, 2], [2, 4]].

?- shared(_L), _L =@= [f(A, A, _), f(B, B, _)].
true.

?- branch(3, A), branch(0, B).
A = [2, 3],
B = none.

?- recovers(L).
L = [a, b].

?- given(!, L).
L = [a].

?- catch(not_callable(_), error(type_error(Type, _), _), true).
Type = callable.

?- constrained([a]).
false.

% Simple answers wait outside the bag, and keep their order among the others.
?- findall(X, member(X, [a, f(b), g([c]), 1.5, 2, h(1, 2), "s"]), L).
L = [a, f(b), g([c]), 1.5, 2, h(1, 2), "s"].
?- findall(X-L, ( member(X, [1, 2]), findall(Y, between(X, 2, Y), L) ; X = 3, L = [] ), All).
All = [1-[1, 2], 2-[2], 3-[]].
?- findall(X, ( member(X, [1, 2, 3]), catch(findall(Y, ( Y = lost ; throw(out) ), _), out, true) ), L).
L = [1, 2, 3].
?- findall(p(X, a), between(1, 1000, X), _L), findall(X, member(p(X, a), _L), _Xs), numlist(1, 1000, _Xs).
true.
?- functor(_T, f, 600), _T =.. [_|_As], maplist(=(0), _As), findall(X, member(X, [a, _T]), _L), _L == [a, _T].
true.
?- findall(A, ( between(1, 3, I), atom_concat(fresh, I, A) ; between(1, 60000, I), atom_concat(junk, I, _), fail ), _L),
   maplist(atom_string, _L, Names).
Names = ["fresh1", "fresh2", "fresh3"].
*/
