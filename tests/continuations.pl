% reset/3 and shift/1.

% Answers each request with 1.
run(Goal) :- reset(Goal, ask(X), Rest), ( Rest == 0 -> true ; X = 1, run(Rest) ).
answers(Goal, Answers) :- findall(R, run(call(Goal, R)), Answers).

holds(R) :- ( shift(ask(X)), X > 0 -> R = yes ; R = no ).
fails(R) :- ( shift(ask(X)), X > 1 -> R = yes ; R = no ).
twice(R) :- ( catch(shift(ask(_)), _, true), shift(ask(X)), X > 0 -> R = yes ; R = no ).
late(R) :- ( shift(ask(_)), shift(ask(X)), X > 1 -> R = yes ; R = no ).
soft(R) :- ( member(R, [a, b]), shift(ask(_)) *-> true ; R = no ).
negated(yes) :- \+ shift(ask(_)).
negated(other).
each(yes) :- forall(member(_, [a, b]), shift(ask(_))).
cuts(R) :- chooses(R), !.
chooses(R) :- shift(ask(_)), member(R, [a, b]).
caught(R) :- catch(( shift(ask(_)), throw(ball) ), R, true).

depth(0, 0) :- !.
depth(N, Sum) :- shift(ask(X)), M is N - 1, depth(M, Below), Sum is Below + X.

:- dynamic saved/1, changing/1.
:- table tabled/0.
tabled :- shift(a).

reason(Goal, Reason) :- catch(Goal, error(existence_error(reset, _), context(_, Reason)), true).

/*
?- maplist(answers, [holds, fails, twice, late, soft, negated, each, cuts, caught], L).
L = [[yes], [no], [yes], [no], [a, b], [other], [yes], [a], [ball]].
?- answers([R]>>( Goal = ( shift(ask(_)) -> R = yes ; R = no ), Goal ), L).
L = [yes].

% Frames that have yet to run are not copied again.
?- run(depth(100000, Sum)).
Sum = 100000.

% A ball passes an inner reset/3, which is there again when the rest runs.
?- reset(reset(( shift(outer), shift(inner(1)) ), inner(X), _), outer, _Rest), var(X), call(_Rest).
X = 1.

?- reset(( shift(ask(X)), Y is X + 1 ), ask(X), _Rest), findall(Y, ( member(X, [1, 2]), _Rest ), Ys).
Ys = [2, 3].

% A continuation outlives its clause.
?- assertz(( changing(X) :- shift(a), X = done )), reset(changing(Y), a, _Rest), assertz(saved(Y-_Rest)), retractall(changing(_)),
   forall(between(1, 20000, I), ( assertz(( changing(I) :- atom(a) )), changing(I), retract(( changing(I) :- _ )) )),
   saved(Z-_Again), call(_Again).
Z = done.

?- reason(reset(shift(a), b, _), A), reason(reset(findall(_, shift(a), _), a, _), B), reason(reset(tabled, a, _), C).
A = 'no reset/3 is waiting for this ball', B = 'shift/1 cannot leave findall/3', C = 'shift/1 cannot leave a tabled goal'.
?- reason(reset(with_output_to(string(_), shift(a)), a, _), A).
A = 'no reset/3 is waiting for this ball inside with_output_to/2, which shift/1 cannot leave'.
?- catch(call_continuation(['$frame'(12, a)]), error(type_error(Type, _), _), true).
Type = continuation.
*/
