% library(clpfd). The property tests in builtins/clpfd check the solutions of
% each constraint; these check answers, errors and the rest of the system.
:- use_module(library(clpfd)).

raises(Goal, Error) :- catch((Goal, Error = none), error(Error, _), true).

factorial(0, 1).
factorial(N, F) :- N #> 0, M #= N - 1, F #= N * G, factorial(M, G).

halved(X, Y) :- Y #= X // 2.
ratio(X, Y, Z) :- Z #= X // Y.

solutions(Options, Xs, Solutions) :- findall(Xs, labeling(Options, Xs), Lists), maplist(atomic_list_concat, Lists, Solutions).

% Leaves garbage constraints on a variable that lives on.
churn(0, _) :- !.
churn(N, X) :- Y in 100..101, X #\= Y, X + Y #> Z, Y = 100, Z = 0, M is N - 1, churn(M, X).

heap_after_churn(N, Bytes) :- X in 1..9, churn(N, X), garbage_collect, statistics(globalused, Bytes), X = 1.

nested(0, E, E) :- !.
nested(N, E, Sum) :- M is N - 1, nested(M, 1 - E, Sum).

/* Arithmetic.
?- once(factorial(50, F)).
F = 30414093201713378043612608166064768844377641568960512000000000000.
?- findall(N, factorial(N, 30414093201713378043612608166064768844377641568960512000000000000), Ns).
Ns = [50].
?- findall(N, factorial(N, 1), Ns), \+ factorial(_, 7).
Ns = [0, 1].
?- X * X #= 144.
X in -12\/12.
?- X ^ 3 #= -(10^30), 2 ^ Y #= 2 ^ 200.
X = -10000000000,
Y = 200.
?- X in 0..10, X mod 3 #= 2.
X in 2..8,
X mod 3#=2.
?- _ #= 1 // 0 ; _ #= 2 ^ (-1) ; X #= X + 1 ; 2 * _ #= 2 * _ + 1.
false.
?- X + Y #= 10, X = Y.
X = Y, Y = 5.
?- X #< Y, X = Y.
false.
?- \+ \+ ( X #> Y, Y #> X, X #> 0 ), \+ \+ ( A #= B * B, B #> A, A #> 1 ).
true.
?- \+ \+ ( X in 0..1000000000000, X #> Y, Y #> X ), \+ \+ ( B #> B rem C, C in 1..1000000000000 ).
true.
?- X in 0..200000, X #> Y, Y #> X.
false.
?- findall(X, (nested(200000, X, E), E #= 5), Xs).
Xs = [5].

Compiled comparisons mean the same, and are listed as they were written.
?- halved(7, X), halved(Y, 3).
X = 3,
Y in 6..7,
Y//2#=3.
?- ratio(1, 0, _).
false.
?- raises(halved(1.0, _), E1), raises(halved(1, a), E2), halved(3 + 4, X).
E1 = domain_error(clpfd_expression, 1.0),
E2 = domain_error(clpfd_expression, a),
X = 3.
?- clause(halved(X, Y), Body).
Body = (Y#=X//2).

Residual goals.
?- X #> Y.
Y#=<X+ -1.
?- X #= Y + 2.
Y+2#=X.
?- X + Y #= 10, X in 1..3.
X in 1..3,
X+Y#=10,
Y in 7..9.
?- 2*X + 3*Y #= Z + 4.
2*X+3*Y#=Z+4.
?- X #= 3 #\/ X #= 5.
X in 3\/5.
?- #\ X in 1..3.
X in inf..0\/4..sup.
?- X #> 3, copy_term(X, Y, Goals).
Goals = [clpfd:(Y in 4..sup)],
X in 4..sup.
?- [X, Y] ins 1..2, Z in 1..3, all_distinct([X, Y, Z]).
Z = 3,
X in 1..2,
all_distinct([X, Y, 3]),
Y in 1..2.
?- 1 // X #= _ #<==> B, X = 0, writeln(B), fail.
0
false.

Labeling.
?- [X, Y] ins 1..3, solutions([min], [X, Y], S), X = 1, Y = 1.
X = Y, Y = 1,
S = ['11', '12', '13', '21', '31', '22', '23', '32', '33'].
?- X in 1..3, Y in 1..2, solutions([ff, down, bisect], [X, Y], S), X = 1, Y = 1.
X = Y, Y = 1,
S = ['32', '22', '12', '31', '21', '11'].
?- [X, Y] ins 1..3, solutions([max(X+Y), min(Y)], [X, Y], S), X = 1, Y = 1.
X = Y, Y = 1,
S = ['33', '32', '23', '31', '22', '13', '21', '12', '11'].
?- X in 1..3, freeze(X, X =\= 2), dif(X, 1), label([X]).
X = 3.

?- aggregate_all(count, (length(Xs, 7), circuit(Xs), label(Xs)), N).
N = 720.
?- aggregate_all(count, (length(Xs, 6), Xs ins 0..1, automaton(Xs, [source(a), sink(a), sink(b)], [arc(a, 0, a), arc(a, 1, b), arc(b, 0, a)]), label(Xs)), N).
N = 21.
?- aggregate_all(count, ([A, B, C] ins 0..6, cumulative([task(A, 3, _, 2, a), task(B, 2, _, 1, b), task(C, 4, _, 2, c)], [limit(3)]), label([A, B, C])), N).
N = 112.

Errors.
?- raises(label([_]), E1), raises(label([a]), E2), raises(labeling([foo], []), E3), raises(labeling([ff, min], []), E4).
E1 = instantiation_error,
E2 = type_error(integer, a),
E3 = domain_error(labeling_option, foo),
E4 = domain_error(consistent_labeling_options, [ff, min]).
?- raises(_ in a..1, E1), raises(_ in 1.._, E2), raises((X in 1..3, X = a), E3), raises(foo #<==> _, E4).
E1 = domain_error(clpfd_domain, a..1),
E2 = instantiation_error,
E3 = type_error(integer, a),
E4 = domain_error(clpfd_reifiable_expression, foo).
?- catch((E = 1 + E, _ #= E), error(type_error(Type, _), _), true).
Type = acyclic_term.

Copies, the database, the collector and the limits.
?- X in 1..3, Y #= X + 1, copy_term(X-Y, A-B), A = 1, X = 3.
X = 3,
Y = 4,
A = 1,
B = 2.
?- findall(X-Y, (X in 1..3, Y #= X * X), [A-B]), B #> 4.
A = 3,
B = 9.
?- X in 1..3, assertz(kept(X)), retract(kept(7)).
X in 1..3.
?- catch((X in 1..3, throw(ball(X))), ball(Y), true).
Y in 1..3.
?- X in 1..100, Y #= X + 10^30, ( X #> 50, garbage_collect, fail ; garbage_collect, X = 1 ).
X = 1,
Y = 1000000000000000000000000000001.
?- forall((heap_after_churn(100, Few), heap_after_churn(50000, Many)), Many < Few + 10000).
true.
?- catch(call_with_time_limit(0.05, (X in 0..4000000000, X #> Y, Y #> X)), Ball, true), 3 #= Z + 1.
Ball = time_limit_exceeded,
Z = 2.
?- call_with_inference_limit((length(Xs, 30), Xs ins 1..29, all_different(Xs), label(Xs)), 10000, Result).
Result = inference_limit_exceeded.
*/

% Equal constraints are variants, and call_residue_vars/2 sees a domain narrow.
/*
?- \+ \+ ( X #> 0, Y #> 0, Z #> 1, X =@= Y, X \=@= Z ).
true.
?- X in 1..9, call_residue_vars(X #> 3, Vs).
Vs = [X],
X in 4..9.
*/

/*
?- findall(X-Y, ([X, Y] ins 1\/5..6, X #< Y, labeling([random_variable(1), random_value(2)], [X, Y])), _All), msort(_All, Pairs).
Pairs = [1-5, 1-6, 5-6].
?- findall(X-N, ([X, Y] ins 1..3, X #\= Y, labeling([upto_in(N)], [X, Y])), Counts).
Counts = [1-2, 2-2, 3-2].
?- X in 1..3, labeling([upto_in], [X]).
X in 1..3.
*/

% Disequations on one pair of variables all hold, also after one is unified with others in turn.
/*
?- [X, Y] ins 0..5, X #\= Y, Y #\= X + 1, abs(X - Y) #\= 2, X = 2.
X = 2,
Y in 1\/5.
?- [W, Z, Y, X] ins 0..5, X #\= Y, X #\= Y + 1, X = Z, Z = W, Y = 2, fd_dom(W, D), W = 0.
W = Z, Z = X, X = 0,
Y = 2,
D = 0..1\/4..5.
?- [X, Y] ins 1..9, X #< Y, copy_term(X-Y, A-B), A #> 7, X = 1, Y = 2.
X = 1,
Y = 2,
A = 8,
B = 9.
*/

/*
A goal that wakes before the solver does sees what the unification has bound.
?- freeze(X, findall(Y, label([Y]), L)), [X, Y] ins 1..5, X #< Y, X = 3, Y = 4.
X = 3,
Y = 4,
L = [4, 5].
?- freeze(_A, findall(_Y, label([_Y]), L)), [_X, _Y] ins 1..3, all_different([_X, _Y]), [_A, _X] = [1, 2], _Y = 1.
L = [1, 3].
?- freeze(_A, findall(_Y, label([_Y]), L)), _Z in 4..5, [_X, _Y] ins 1..6, _X #< _Y, [_A, _X] = [1, _Z], _Y = 5.
L = [5, 6].
?- freeze(A, writeln(woken)), X in 1..2, Z in 4..5, [A, X] = [1, Z].
woken
false.

A constant that grows past a small integer.
?- [X, Y] ins 0..100, K is 2^60 - 1, X + Y + 1000*Z #= K #/\ Z #= -1000.
false.
*/
