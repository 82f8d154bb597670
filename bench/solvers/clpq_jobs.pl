% Search with constraints: every order of five jobs on three machines that meets a deadline.
:- use_module(library(clpq)).

job(Deadline, Js, [A-P, B-Q, C-R]) :-
    P is 2 + Js*7 mod 5, Q is 1 + Js*3 mod 4, R is 3 + Js*5 mod 3,
    {A >= 0, B >= A + P, C >= B + Q, C + R =< Deadline}.
apart(S-D, T-E) :- ( {S + D =< T} ; {T + E =< S} ).
machines([]).
machines([Job|Jobs]) :- maplist(maplist(apart, Job), Jobs), machines(Jobs).

main :-
    maplist(job(27), [1, 2, 3, 4, 5], Jobs),
    aggregate_all(count, machines(Jobs), Count), print(Count), nl.
