% Exact arithmetic: small fractions in a loop, Bernoulli numbers, and a harmonic sum.
mix(0, Sum, Sum) :- !.
mix(N, Sum0, Sum) :-
    X is (N mod 7) rdiv (1 + N mod 12) * 2r3 - 1r4,
    ( X > 1r2 -> Sum1 is Sum0 + X ; Sum1 is Sum0 - X ),
    M is N - 1, mix(M, Sum1, Sum).

% Akiyama and Tanigawa's triangle.
bernoulli(N, B) :- Last is N + 1, findall(X, ( between(1, Last, I), X is 1 rdiv I ), Row), apex(Row, B).
apex([B], B) :- !.
apex(Row, B) :- differences(Row, 1, Next), apex(Next, B).
differences([_], _, []) :- !.
differences([A, B|Row], I, [C|Next]) :- C is I*(A - B), J is I + 1, differences([B|Row], J, Next).

harmonic(0, H, H) :- !.
harmonic(N, H0, H) :- H1 is H0 + 1 rdiv N, M is N - 1, harmonic(M, H1, H).

main :-
    mix(300000, 0, Sum), print(Sum), nl,
    bernoulli(300, B), D is denominator(B), print(D), nl,
    harmonic(20000, 0, H), format("~30f~n", [H]).
