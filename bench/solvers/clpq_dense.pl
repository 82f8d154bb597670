% A dense system of exact equations, whose fractions grow to hundreds of bits.
:- use_module(library(clpq)).

next(Seed0, Seed, K) :- Seed is (Seed0 * 1103515245 + 12345) mod 2147483648, K is (Seed >> 8) mod 41 - 20.

summand(X, Sum-Seed0, (Sum + K*X)-Seed) :- next(Seed0, Seed, K).

equation(Unknowns, _, Seed0, Seed) :-
    foldl(summand, Unknowns, 0-Seed0, Sum-Seed1),
    next(Seed1, Seed, Total),
    {Sum = Total}.

main :-
    length(Unknowns, 90),
    foldl(equation(Unknowns), Unknowns, 1, _),
    Unknowns = [First|_],
    format("~30f~n", [First]).
