% Many small problems: islanders who speak about their neighbours, under every mix of claims.
:- use_module(library(clpb)).

claim(both_knaves, L, R, ~L * ~R).
claim(alike, L, R, L =:= R).
claim(a_knight, L, R, L + R).
claim(one_knight, L, R, card([1], [L, R])).
speaks(Left, Who, Right) :- claim(_, Left, Right, Claim), sat(Who =:= Claim).

main :-
    Ring = [A, B, C, D, E, F],
    aggregate_all(count, ( maplist(speaks, [F, A, B, C, D, E], Ring, [B, C, D, E, F, A]), labeling(Ring) ), Count),
    print(Count), nl.
