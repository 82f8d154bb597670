% Proves that two adders agree, and runs a multiplier backwards to find factors.
:- use_module(library(clpb)).

ripple([], [], Carry, [Carry]).
ripple([A|As], [B|Bs], Carry, [A#B#Carry|Sums]) :- ripple(As, Bs, A*B + Carry*(A#B), Sums).
majority([], [], Carry, [Carry]).
majority([A|As], [B|Bs], Carry, [(A =:= B) =:= Carry|Sums]) :- majority(As, Bs, card([2, 3], [A, B, Carry]), Sums).
inputs(0, [], []) :- !.
inputs(N, [A|As], [B|Bs]) :- sat(A + ~A + B), M is N - 1, inputs(M, As, Bs).
agree(X, Y) :- taut(X =:= Y, 1).

gates([], [], Carry, [Carry]).
gates([A|As], [B|Bs], Carry, [Sum|Sums]) :-
    sat(Sum =:= A#B#Carry), sat(Next =:= card([2, 3], [A, B, Carry])), gates(As, Bs, Next, Sums).
product([], _, High, High).
product([A|As], Bs, Partial, [Bit|Bits]) :-
    maplist(and(A), Bs, Row), gates(Partial, Row, 0, [Bit|High]), product(As, Bs, High, Bits).
and(A, B, A*B).
bits(N, Bits) :- foldl([Bit, I, J]>>(Bit is I /\ 1, J is I >> 1), Bits, N, 0).
number_of(Bits, N) :- reverse(Bits, High), foldl([Bit, I, J]>>(J is 2*I + Bit), High, 0, N).

factors(N, X-Y) :-
    inputs(5, As, Bs), length(Bits, 10), bits(N, Bits),
    product(As, Bs, [0, 0, 0, 0, 0], Bits),
    append(As, Bs, All), labeling(All), number_of(As, X), number_of(Bs, Y).

main :-
    inputs(24, As, Bs), ripple(As, Bs, 0, Xs), majority(As, Bs, 0, Ys), maplist(agree, Xs, Ys),
    forall(member(N, [143, 360, 667]), ( findall(F, factors(N, F), Fs), msort(Fs, Sorted), print(Sorted), nl )).
