% Lambdas, whether typed as a query, written in a clause or built at run time.

scale(Factor, Xs, Ys) :- maplist([X, Y]>>(Y is Factor * X), Xs, Ys).
tag_each(Tag, Xs, Ys) :- maplist([X, Tag-X]>>true, Xs, Ys).
same_key(Key, Pairs) :- maplist({Key}/[Key-_]>>true, Pairs).
unshared(Seen) :- maplist([X]>>(Seen = X), [1, 2]).
first_of_each(Lists, Firsts) :- maplist([L, X]>>(member(X, L), !), Lists, Firsts).
table_of(Xs, Rows) :- maplist([X, Row]>>maplist([Y, P]>>(P is X * Y), Xs, Row), Xs, Rows).
bound_parameter(L) :- X = 1, include([X]>>true, [1, 2, 1], L).

/*
?- scale(3, [1, 2], L).
L = [3, 6].

?- table_of([1, 2], Rows).
Rows = [[1, 2], [2, 4]].

?- same_key(K, [a-1, a-2]).
K = a.

?- same_key(_, [a-1, b-2]).
false.

?- unshared(_Seen), var(_Seen).
true.

?- tag_each(_, [a, b], [_T1-a, _T2-b]), _T1 \== _T2.
true.

?- bound_parameter(L).
L = [1, 1].

?- findall(Fs, first_of_each([[a, b], [c, d]], Fs), All).
All = [[a, c]].

?- aggregate_all(count, maplist([X]>>(X = 0 ; X = 1), [_, _]), N).
N = 4.

?- call([X]>>atom_length(X), peg, N).
N = 3.

?- _Double = [X, Y]>>(Y is 2 * X), call(_Double, 1, A), call(_Double, 5, B).
A = 2,
B = 10.

?- catch(call([_, _]>>true, 1), error(domain_error(Domain, _), _), true).
Domain = lambda_parameters.

?- catch(call(x>>true, 1), error(E, _), true).
E = type_error(list, x).

?- clause(scale(_, _, _), maplist(_Lambda, _, _)), is_lambda(_Lambda).
true.
*/

% A lambda with much in it is copied in another way, to the same effect.
/*
?- numlist(1, 500, _Big), include([X]>>memberchk(X, _Big), [0, 250, 501], L).
L = [250].

?- length(_Vars, 500), maplist([X]>>maplist(=(X), _Vars), [1, 2]), maplist(var, _Vars).
true.

?- length(_Vars, 500), maplist({_Vars}/[X]>>maplist(=(X), _Vars), [1, 1]), last(_Vars, Last).
Last = 1.

?- _Cycle = f(_Cycle, _V), call([X]>>arg(2, _Cycle, X), a), var(_V).
true.
*/
