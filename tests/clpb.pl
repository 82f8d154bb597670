% library(clpb): answers, errors and the rest of the system. clpb_properties.pl
% checks the solutions.
:- use_module(library(clpb)).

raises(Goal, Error) :- catch((Goal, Error = none), error(Error, _), true).

implied(X, Z) :- sat(X =< Y), sat(Y =< Z).

nested(0, F, F) :- !.
nested(N, F, Result) :- M is N - 1, nested(M, ~F, Result).

% In this order of the variables, the diagram has 2^N nodes.
tangled(N) :-
    length(Xs, N), length(Ys, N), sat(+([1|Xs])),
    maplist([X, Y, X # Y]>>true, Xs, Ys, Fs), sat(*(Fs)).

/* Answers.
?- sat(X + Y).
sat(X=\=X*Y#Y).
?- sat(~(X * Y)).
sat(1#X*Y).
?- sat(X =< Y), sat(Y =< Z), sat(Z =< W).
sat(X=:=X*Y),
sat(Y=:=Y*Z),
sat(Z=:=Z*W).
?- implied(X, Z).
sat(X=:=X*Z).
?- sat(X # Y), sat(Y # Z).
X = Z,
sat(Z=\=Y).
?- sat(X + Y), X = A * B, Y = 0.
X = 1*1,
Y = 0,
A = B, B = 1.
?- findall([X, Y, Z], ( sat(Z + Y), labeling([X, Y, Z]) ), Rows).
Rows = [[0, 1, 0], [0, 0, 1], [0, 1, 1], [1, 1, 0], [1, 0, 1], [1, 1, 1]].
?- once(weighted_maximum([2, -3, 5, 1], [X, X, 1, Y], Max)).
X = 0,
Y = 1,
Max = 6.
?- \+ \+ ( length(Xs, 14), sat(card([7], Xs)), copy_term(Xs, Ys, Goals), maplist(call, Goals), sat_count(+Ys, 3432) ).
true.
?- \+ \+ ( length(Xs, 200), sat_count(+Xs, N), N =:= 2^200 - 1 ).
true.
*/

/* An atom stands for both values.
?- sat(X =:= p # q), sat(Y =:= p).
Y = p,
sat(X=:=p#q).
?- sat(p + q).
false.
?- sat_count(p + X, N).
N = 1.
*/

/* The flags.
?- set_prolog_flag(clpb_residuals, bdd), sat(X # Y).
'$clpb_bdd'([node(3)-(v(X, 0)->node(2);node(1)), node(1)-(v(Y, 1)->true;false), node(2)-(v(Y, 1)->false;true)]).
?- set_prolog_flag(clpb_residuals, default), sat(v(X) # v(Y)).
sat(X=\=Y).
?- set_prolog_flag(clpb_monotonic, true), sat(v(X) # v(Y)).
sat(v(X)=\=v(Y)).
?- maplist(raises, [sat(_), taut(1 + _, _), sat(v(a))], Es).
Es = [instantiation_error, instantiation_error, domain_error(clpb_expr, v(a))].
?- sat(v(X) # v(Y)), once(weighted_maximum([1, 2], [X, Y], Max)), sat(v(Z) + v(X)), random_labeling(1, [Z]).
X = 0,
Y = Z, Z = 1,
Max = 2.
?- set_prolog_flag(clpb_monotonic, false).
true.
*/

/* Errors and limits.
?- maplist(raises, [sat(2), sat(f(x)), sat(+(_)), sat(card([a], [])), labeling([a]), (sat(X + _), X = 2)], Es).
Es = [domain_error(clpb_expr, 2), domain_error(clpb_expr, f(x)), instantiation_error, type_error(integer, a), domain_error(clpb_variable, a), domain_error(clpb_expr, 2)].
?- \+ \+ ( X = ~X, raises(sat(X), type_error(acyclic_term, _)) ).
true.
?- \+ \+ ( nested(100000, X, F), sat(F), X == 1 ).
true.
?- catch(call_with_time_limit(0.02, tangled(60)), time_limit_exceeded, true).
true.
?- call_with_inference_limit(tangled(60), 5000, Result).
Result = inference_limit_exceeded.
?- set_prolog_flag(stack_limit, 4 000 000), raises(tangled(60), E).
E = resource_error(stack_overflow).
*/
