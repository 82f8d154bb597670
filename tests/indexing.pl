% Whichever indexes a predicate has grown, a goal finds the clauses that match it, in order.
:- dynamic row/3, seen/1, cell/3.

random_term(Depth, Term) :-
    random_between(0, 11, Kind),
    (   Kind =:= 0 -> true
    ;   ( Kind < 5 ; Depth =:= 0 ) -> Big is 2**70, random_member(Term, [a, b, 1, 2, 1.0, "a", Big, []])
    ;   random_member(Term, [f(_), f(_, _), g(_, _), [_|_]]),
        Term =.. [_|Arguments],
        Below is Depth - 1,
        maplist(random_term(Below), Arguments)
    ).

random_row(row(A, B, _)) :- random_term(3, A), random_term(2, B).

% The rows that match, found without an index.
expected(row(A, B, _), Numbers) :- findall(N, ( row(X, Y, N), X-Y = A-B ), Numbers).

step(N) :-
    random_row(Row), arg(3, Row, Number), expected(Row, Expected),
    random_between(0, 19, Action),
    (   Action < 4 -> Number = N, assertz(Row)
    ;   Action < 6 -> Number = N, asserta(Row)
    ;   Action < 9 -> ( retract(Row) -> Expected = [Number|_] ; Expected = [] )
    ;   Action < 12 -> findall(Number, clause(Row, true), Expected)
    ;   Action < 13 -> findall(Number, ( Row, Number mod 9 =:= 0, retractall(row(_, _, Number)) ), Erased),
        findall(E, ( member(E, Expected), E mod 9 =:= 0 ), Erased)
    ;   findall(Number, Row, Expected)
    ).

bits(N, Bits) :- findall(Bit, ( between(0, 8, I), Bit is N >> I /\ 1 ), Bits).

% The first fact moves to the end each time, so the predicate is never compiled.
finds_all_bits(N) :-
    functor(First, bits, 9), once(retract(First)), assertz(First),
    bits(N, Bits), maplist([Bit, Argument]>>( maybe -> Argument = Bit ; true ), Bits, Arguments),
    Goal =.. [bits|Arguments], term_variables(Goal, Free), length(Free, Unbound),
    aggregate_all(count, Goal, Count), Count =:= 2^Unbound.

leaves_no_choice(Goal) :- call_cleanup(Goal, Done = true), Done == true.

/*
?- set_random(seed(1)), forall(between(1, 3000, N), step(N)).
true.

% A key may lie at any depth, or be spread over several arguments.
?- forall(between(1, 500, I), assertz(seen(state(left, [x, at(I)])))),
   forall(between(1, 500, I), leaves_no_choice(seen(state(_, [_, at(I)])))).
true.
?- forall(( between(1, 30, X), between(1, 30, Y) ), assertz(cell(X, Y, X-Y))),
   forall(( between(1, 30, X), between(1, 30, Y) ), leaves_no_choice(cell(X, Y, X-Y))).
true.

% Goals that are bound in very many ways use up the share of indexes, and lose no answer.
?- forall(between(1, 512, N), ( bits(N, Bits), Fact =.. [bits|Bits], assertz(Fact) )),
   forall(between(1, 6000, N), finds_all_bits(N)).
true.

% A cyclic goal ends.
?- \+ \+ ( L = [x|L], \+ seen(state(left, L)) ).
true.
*/
