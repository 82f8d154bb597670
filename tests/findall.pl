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
*/
