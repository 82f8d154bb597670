% Well-founded negation. tests/properties checks truth values on random programs.

:- table p/0, q/0, r/0, loop/0, free/0, some/1, best(min), guarded/1.
p :- tnot(q).
q :- tnot(p).
r :- p, undefined.
r :- q, free.
loop :- tnot(free), loop.
loop :- loop.
free :- tnot(loop).
some(1) :- p.
some(2).
best(1) :- undefined.
plain.

% What follows a negation waits while the negated goal may yet be proved.
guarded(a) :- tnot(guarded(b)), throw(too_soon).
guarded(b) :- guarded(c).
guarded(c) :- guarded(a).
guarded(c).

% Each step is decided only once the one before is known to be true, or unfounded.
:- table step/1.
step(N) :- step(N).
step(N) :- N > 0, M is N - 1, tnot(step(M)).
step(0) :- step(1000), fail.

/*
?- tnot(step(1000)), step(999), step(1).
true.
?- some(X).
% WFS residual program
    some(1) :-
        p.
    p :-
        tnot(q).
    q :-
        tnot(p).
X = 1,
undefined ;
X = 2.
?- p.
undefined.
?- free, tnot(loop).
true.
?- tnot(some(_)).
false.
?- guarded(b), \+ guarded(a).
true.
?- findall(D, call_delays(( p, some(2), tnot(q) ), D), L).
L = [(tnot(q), p)].
?- findall(P, call_residual_program(r, P), L).
L = [[(r:-q;undefined, p), (q:-tnot(p)), (p:-tnot(q))]].
?- findall(P, ( call_delays(p, D), delays_residual_program(D, P) ), L).
L = [[(p:-tnot(q)), (q:-tnot(p))]].
?- p, abolish_all_tables.
undefined.
?- not_exists(plain).
false.
?- catch(tnot(plain), error(E, _), true).
E = permission_error(tnot, non_tabled_procedure, plain/0).
?- catch(best(_), error(E, _), true).
E = permission_error(aggregate, undefined_answer, best/1).
*/
