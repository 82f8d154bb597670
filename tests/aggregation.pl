% Summing up, limiting and ordering the answers of a goal.

mark(ann, logic, 80).
mark(bo, logic, 65).
mark(ann, algebra, 70).
mark(cy, algebra, 80).

/*
?- aggregate_all(r(count, sum(M), min(M), max(M, Who), set(Who)), mark(Who, _, M), R).
R = r(4, 295, 65, max(80, ann), [ann, bo, cy]).

?- aggregate_all(count, fail, N), aggregate_all(sum(_), fail, S), aggregate_all(bag(_), fail, B).
N = S, S = 0,
B = [].

?- aggregate_all(max(M), mark(dee, _, M), _) ; aggregate_all(min(M, W), mark(W, art, M), _).
false.

?- aggregate_all(count, mark(_, _, _), 3).
false.

?- findall(Course-Best, aggregate(max(M), Who^mark(Who, Course, M), Best), L).
L = [algebra-80, logic-80].

?- aggregate_all(sum(N), ( member(W, [ann, bo]), aggregate_all(count, mark(W, _, _), N) ), S).
S = 3.

?- aggregate_all(sum(X), between(1, 200000, X), S).
S = 20000100000.

?- catch(aggregate_all(mean, true, _), error(E, _), true).
E = domain_error(aggregate_template, mean).

?- findall(X-Y, limit(3, ( between(1, inf, X), limit(2, between(1, inf, Y)) )), L).
L = [1-1, 1-2, 2-1].

?- findall(W, limit(2, offset(1, distinct(W, mark(W, _, _)))), L).
L = [bo, cy].

?- findall(W-M, order_by([desc(M), asc(W)], mark(W, _, M)), L).
L = [ann-80, cy-80, ann-70, bo-65].

?- aggregate_all(count, distinct(T, member(T, [f(_), f(_), f(a), g(X, X), g(_, _)])), N).
N = 4.

?- aggregate_all(count, distinct(R, ( between(1, 20000, X), R is X mod 5000 )), N).
N = 5000.

?- foreach(mark(Who, logic, _), dif(Other, Who)), member(Other, [ann, bo, cy]).
Other = cy.
*/
