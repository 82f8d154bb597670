% Fibonacci numbers from the top down: first with no memory, then with one.
:- use_module(library(chr)).
:- chr_option(debug, off).
:- chr_option(optimize, full).
:- chr_constraint slow(+int, ?int), fib(+int, ?int).

slow(N, F) <=> N < 2 | F = N.
slow(N, F) <=> A is N - 1, B is N - 2, slow(A, G), slow(B, H), F is G + H.

fib(N, F) \ fib(N, G) <=> G = F.
fib(N, F) ==> N < 2 | F = N.
fib(N, F) ==> N >= 2 | A is N - 1, B is N - 2, fib(A, G), fib(B, H), F is (G + H) mod 1000003.

main :-
    slow(27, F), fib(50000, G),
    format("~d ~d~n", [F, G]).
