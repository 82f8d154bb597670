% Rules written with => match their head one way, and commit.

larger(X, Y, Z), X >= Y => Z = X.
larger(_, Y, Z) => Z = Y.

size([], N) => N = 0.
size([_|T], N) => size(T, M), N is M + 1.

count(L, N) :- size(L, N).

twice(f(g(X)), X, Answer) => Answer = same.
twice(_, _, Answer) => Answer = different.

% A guard's first unifications belong to the head; later ones bind.
unwrap(Box, Value), Box = box(Inner) => Value = Inner.
unwrap(_, Value) => Value = none.
late(X), var(X), X = 1 => true.

shapes:side(square, N) => N = 4.

/*
?- unwrap(box(1), A), unwrap(Open, B), var(Open), late(C).
A = C, C = 1, B = none.
?- shapes:side(square, N), catch(shapes:side(_, 3), error(existence_error(_, Goal), _), true).
N = 4, Goal = shapes:side(_, 3).
?- larger(5, 2, A), larger(2, 5, B), \+ larger(5, 2, 2).
A = B, B = 5.
?- count([a, b], N).
N = 2.
?- catch(size(_, _), error(existence_error(Kind, _), _), true).
Kind = matching_rule.
?- twice(f(g(V)), V, A), twice(f(g(_)), _, B), twice(f(W), 1, C), var(W).
A = same, B = C, C = different.
*/

% retractall/1 goes by the heads as they were written.
:- dynamic shade/2.
shade(a, _) => true.
shade(b, _) => true.
shade(f(X), X), X > 0 => true.

/*
?- retractall(shade(a, _)), retractall(shade(f(1), 2)), shade(b, 1), shade(f(1), 1), catch(shade(a, 1), error(existence_error(Kind, _), _), true).
Kind = matching_rule.
?- retractall(shade(f(_), 0)), shade(b, 1), catch(shade(f(1), 1), error(existence_error(Kind, _), _), true).
Kind = matching_rule.
?- retractall(shade(_, _)), shade(b, 1).
false.
*/

% A program may take the operator for itself.
:- op(1200, xfx, =>).
rain => wet.

/*
?- (rain => Effect).
Effect = wet.
*/
