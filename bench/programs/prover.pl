% Two theorem provers: a sequent calculus for propositions, and iterative
% deepening over first-order clauses with the occurs check.
provable(Formula) :- sequent([], [Formula], [], []).

% sequent(Left, Right, LeftAtoms, RightAtoms)
sequent([F|Left], Right, As, Bs) :- !, left(F, Left, Right, As, Bs).
sequent([], [F|Right], As, Bs) :- right(F, Right, As, Bs).

left(not(P), L, R, As, Bs) :- !, sequent(L, [P|R], As, Bs).
left(and(P, Q), L, R, As, Bs) :- !, sequent([P, Q|L], R, As, Bs).
left(or(P, Q), L, R, As, Bs) :- !, sequent([P|L], R, As, Bs), sequent([Q|L], R, As, Bs).
left(implies(P, Q), L, R, As, Bs) :- !, left(or(not(P), Q), L, R, As, Bs).
left(iff(P, Q), L, R, As, Bs) :- !, sequent([P, Q|L], R, As, Bs), sequent(L, [P, Q|R], As, Bs).
left(A, L, R, As, Bs) :- ( member(A, Bs) -> true ; sequent(L, R, [A|As], Bs) ).

right(not(P), R, As, Bs) :- !, sequent([P], R, As, Bs).
right(and(P, Q), R, As, Bs) :- !, sequent([], [P|R], As, Bs), sequent([], [Q|R], As, Bs).
right(or(P, Q), R, As, Bs) :- !, sequent([], [P, Q|R], As, Bs).
right(implies(P, Q), R, As, Bs) :- !, sequent([P], [Q|R], As, Bs).
right(iff(P, Q), R, As, Bs) :- !, sequent([P], [Q|R], As, Bs), sequent([Q], [P|R], As, Bs).
right(A, R, As, Bs) :- ( member(A, As) -> true ; sequent([], R, As, [A|Bs]) ).

% p(1) <-> p(2) <-> ... <-> p(N) <-> p(1) <-> ... <-> p(N) is a theorem.
chain(N, F) :- links(N, p(1), Half), links(N, iff(p(1), Half), F).
links(1, F, F) :- !.
links(N, F0, iff(p(N), F)) :- M is N - 1, links(M, F0, F).

% Condensed detachment: each axiom is a theorem, and so is what follows by
% modus ponens. Size bounds the number of steps.
axiom(k, i(P, i(_, P))).
axiom(s, i(i(P, i(Q, R)), i(i(P, Q), i(P, R)))).
axiom(n, i(i(n(P), n(Q)), i(Q, P))).
derive(F, Name, Size, Size) :- axiom(Name, A), unify_with_occurs_check(A, F).
derive(Q, mp(Major, Minor), Size0, Size) :-
    Size0 > 0, Size1 is Size0 - 1,
    derive(i(P, Q), Major, Size1, Size2), derive(P, Minor, Size2, Size).
shortest(F, Proof) :- between(0, 20, Size), derive(F, Proof, Size, 0), !.

goal(i(a, a)).
goal(i(i(b, c), i(i(a, b), i(a, c)))).
goal(i(n(a), i(a, b))).
goal(i(a, i(i(a, b), b))).
goal(i(i(a, b), i(i(b, c), i(a, c)))).
goal(i(n(n(a)), a)).

main :-
    chain(9, F), ( provable(F) -> write(theorem) ; write(open) ), nl,
    ( between(1, 14, _), goal(G), shortest(G, _), fail ; true ),
    ( goal(G), shortest(G, Proof), write(Proof), nl, fail ; true ).
