% library(clpb) against truth tables, on random formulas. A query gives the
% seeds on which the two disagree.
:- use_module(library(clpb)).

failing_seeds(Property, Seeds) :-
    findall(Seed, ( between(1, 400, Seed), set_random(seed(Seed)), \+ Property ), Seeds).

formula(0, Variables, Leaf) :- !, ( maybe(0.05) -> random_between(0, 1, Leaf) ; random_member(Leaf, Variables) ).
formula(Depth, Variables, Formula) :-
    Less is random(Depth),
    length(Operands, 3),
    maplist(formula(Less, Variables), Operands),
    Operands = [P, Q, _],
    random_member(X, Variables),
    random_between(0, 3, N),
    random_member(Formula, [ ~P, P+Q, P+Q, P*Q, P#Q, P=:=Q, P=\=Q, P=<Q, P>=Q, P<Q, P>Q, +Operands, *(Operands),
                             card([N], [X|Operands]), card([0, N-3], Operands) ]).

value(N, N) :- integer(N), !.
value(~P, V) :- !, value(P, A), V is 1 - A.
value(+Ps, V) :- !, value(~card([0], Ps), V).
value(*(Ps), V) :- !, length(Ps, N), value(card([N], Ps), V).
value(card(Counts, Ps), V) :-
    !,
    maplist(value, Ps, Values),
    sum_list(Values, Sum),
    bit(( member(Count, Counts), ( Count = Low-High -> between(Low, High, Sum) ; Count =:= Sum ) ), V).
value(Formula, V) :-
    Formula =.. [Connective, P, Q],
    value(P, A), value(Q, B),
    (   memberchk(Connective-Test, [(+)-(A+B > 0), (*)-(A*B > 0), (#)-(A =\= B)])
    ->  bit(Test, V)
    ;   bit(call(Connective, A, B), V)
    ).

bit(Goal, V) :- ( call(Goal) -> V = 1 ; V = 0 ).
assignment(Variables) :- maplist(between(0, 1), Variables).

% A step is a constraint, or a unification of up to two pairs at once.
step(Variables, Step) :-
    random_member(A, Variables), random_member(B, Variables), random_member(C, Variables),
    formula(3, Variables, F),
    random_between(0, 1, Bit),
    random_member(Step, [sat(F), sat(F), sat(F), sat(F), sat(F), sat(F), A = B, A = Bit, A-B = C-Bit, A-B = B-C]).

holds(sat(F)) :- value(F, 1).
holds(A = B) :- A == B.

% Posts random steps. Table has the rows that meet them, and is empty if one fails.
problem(Variables, Table) :-
    length(Variables, 6),
    random_between(1, 4, Count),
    length(Steps, Count),
    maplist(step(Variables), Steps),
    findall(Variables, ( assignment(Variables), maplist(holds, Steps) ), Table),
    ( maplist(call, Steps) -> Table \== [] ; Table == [] ).

property(Check) :- problem(Variables, Table), ( Table == [] -> true ; call(Check, Variables, Table) ).

solutions(Variables, Table) :- findall(Variables, labeling(Variables), Found), msort(Found, Table).

% What is the same in every row is already bound, or unified.
propagation(Variables, Table) :-
    forall(( nth1(I, [0, 1|Variables], X), nth1(J, [0, 1|Variables], Y),
             forall(member(Row, Table), ( nth1(I, [0, 1|Row], V), nth1(J, [0, 1|Row], V) )) ),
           X == Y).

counting(Variables, Table) :-
    Variables = [A, B, C|_],
    setof([A1, B1, C1], Rest^member([A1, B1, C1|Rest], Table), Rows),
    length(Rows, Count),
    sat_count(+([1, A, B, C]), Count).

tautology(Variables, Table) :-
    formula(2, Variables, F),
    findall(V, ( member(Variables, Table), value(F, V) ), Values),
    ( sort(Values, [Only]) -> taut(F, Only) ; \+ taut(F, _) ).

quantifier(Variables, Table) :-
    formula(3, [X|Variables], F),
    findall(Variables, ( member(Variables, Table), once(( assignment([X]), value(F, 1) )) ), Rows),
    ( sat(X^F) -> solutions(Variables, Rows) ; Rows == [] ).

maximum(Variables, Table) :-
    same_length(Variables, Weights),
    maplist(random_between(-3, 3), Weights),
    findall(Sum-Row, ( member(Row, Table), foldl([W, X, S0, S]>>(S is S0 + W*X), Weights, Row, 0, Sum) ), Scored),
    max_member(Best-_, Scored),
    findall(Best-Row, member(Best-Row, Scored), Wanted),
    findall(Sum-Variables, weighted_maximum(Weights, Variables, Sum), Found),
    msort(Found, Wanted).

residuals(Variables, Table) :- copy_term(Variables, Copy, Goals), maplist(call, Goals), solutions(Copy, Table).

copies(Variables, Table) :-
    copy_term(Variables, Copy),
    append(Variables, Copy, Both),
    sat(+([1|Both])),
    random_labeling(1, Variables),
    memberchk(Variables, Table),
    solutions(Copy, Table).

/*
?- failing_seeds(property(solutions), Seeds).
Seeds = [].
?- failing_seeds(property(propagation), Seeds).
Seeds = [].
?- failing_seeds(property(counting), Seeds).
Seeds = [].
?- failing_seeds(property(tautology), Seeds).
Seeds = [].
?- failing_seeds(property(quantifier), Seeds).
Seeds = [].
?- failing_seeds(property(maximum), Seeds).
Seeds = [].
?- failing_seeds(property(residuals), Seeds).
Seeds = [].
?- failing_seeds(property(copies), Seeds).
Seeds = [].
*/
