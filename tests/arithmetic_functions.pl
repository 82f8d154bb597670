% Predicates declared as arithmetic functions.
:- arithmetic_function(factorial/1).
:- arithmetic_function(dozen/0).

factorial(N, F) :- ( N =:= 0 -> F = 1 ; F is N * factorial(N - 1) ).
dozen(12).

nested(X) :- X is factorial(factorial(3)) + dozen.
outgrows(N) :- between(1, 10, N), factorial(N) > dozen * N, !.

/*
?- nested(X).
X = 732.

?- outgrows(N).
N = 5.
*/
