% What each constraint means, said with is/2 and list predicates alone, and the
% checks that the solver agrees. A problem is problem(Variables, Values, Goals):
% Values has the list of each variable's values, and Goals include their domains.
:- use_module(library(clpfd)).

brute_force(problem(Variables, Values, Goals), Solutions) :-
    findall(Variables, (maplist(member, Variables, Values), maplist(holds, Goals)), Found),
    sort(Found, Solutions).

% Each way of solving finds each solution once.
agrees(Problem, Options) :-
    brute_force(Problem, Expected),
    Problem = problem(Variables, _, _),
    forall(member(Way, [labeled, copied, found, residual, unified, compiled]),
           (   findall(Variables, solve(Way, Problem, Options), Found),
               msort(Found, Solutions),
               (   Solutions == Expected
               ->  true
               ;   throw(differs(Way, found(Solutions), expected(Expected)))
               )
           )).

solve(labeled, problem(Variables, _, Goals), Options) :-
    maplist(call, Goals),
    labeling(Options, Variables).
solve(copied, problem(Variables, _, Goals), Options) :-
    copy_term(Variables-Goals, Originals-Posted),
    maplist(call, Posted),
    copy_term(Originals, Variables),
    ignore(label(Originals)),
    labeling(Options, Variables).
solve(found, problem(Variables, _, Goals), Options) :-
    findall(Variables, maplist(call, Goals), [Variables]),
    labeling(Options, Variables).
solve(residual, problem(Variables, _, Goals), Options) :-
    findall(Copy-Residual, (maplist(call, Goals), copy_term(Variables, Copy, Residual)), [Variables-Again]),
    maplist(call, Again),
    labeling(Options, Variables).
solve(unified, problem(Variables, Values, Goals), _) :-
    maplist(call, Goals),
    maplist(member, Chosen, Values),
    Variables = Chosen.
% With all but the first variable bound, compiled comparisons take their shortcuts.
solve(compiled, problem([First|Others], [_|Values], Goals), _) :-
    retractall(compiled(_)),
    foldl([Goal, Before, (Before, Goal)]>>true, Goals, true, Body),
    assertz((compiled([First|Others]) :- Body)),
    maplist(member, Others, Values),
    compiled([First|Others]),
    indomain(First).

:- dynamic compiled/1.

% Solutions come in order of the objective.
optimises(Problem, Objective) :-
    brute_force(Problem, Expected),
    Problem = problem(Variables, _, _),
    findall(Cost-Variables, (solve(labeled, Problem, [min(Objective)]), value(Objective, Cost)), Found),
    findall(Cost-Variables, (member(Variables, Expected), value(Objective, Cost)), Costed),
    keysort(Costed, Found).

% After posting, every value that is left belongs to a solution.
domain_consistent(Problem) :-
    brute_force(Problem, Solutions),
    Problem = problem(Variables, _, Goals),
    (   maplist(call, Goals)
    ->  transpose(Solutions, Columns),
        maplist(has_just, Variables, Columns)
    ;   Solutions == []
    ).

has_just(X, Values) :-
    list_to_fdset(Values, Domain),
    fd_dom(X, Domain).

holds(1).
holds(X = Y) :- X =:= Y.
holds(X in Domain) :- inside(Domain, X), !.
holds(Comparison) :-
    Comparison =.. [Name, Left, Right],
    memberchk(Name-Test, [(#=)-(=:=), (#\=)-(=\=), (#<)-(<), (#>)-(>), (#=<)-(=<), (#>=)-(>=)]),
    value(Left, X),
    value(Right, Y),
    call(Test, X, Y).
holds(#\ P) :- \+ holds(P).
holds(P #/\ Q) :- holds(P), holds(Q).
holds(P #\/ Q) :- ( holds(P) -> true ; holds(Q) ).
holds(P #\ Q) :- ( holds(P) -> \+ holds(Q) ; holds(Q) ).
holds(P #==> Q) :- ( holds(P) -> holds(Q) ; true ).
holds(P #<== Q) :- holds(Q #==> P).
holds(P #<==> Q) :- \+ holds(P #\ Q).
holds(dif(X, Y)) :- X \== Y.
holds(all_different(Xs)) :- is_set(Xs).
holds(all_distinct(Xs)) :- is_set(Xs).
holds(sum(Xs, Name, Right)) :-
    sum_list(Xs, Sum),
    Comparison =.. [Name, Sum, Right],
    holds(Comparison).
holds(scalar_product(Weights, Xs, Name, Right)) :-
    maplist([W, X, P]>>(P is W * X), Weights, Xs, Products),
    holds(sum(Products, Name, Right)).
holds(element(Index, Xs, Value)) :- Index >= 1, Index =< 100, nth1(Index, Xs, Value).
holds(tuples_in(Tuples, Rows)) :- subset(Tuples, Rows).
holds(lex_chain(Lists)) :- msort(Lists, Lists).
holds(chain(Xs, Name)) :- forall(nextto(X, Y, Xs), (Comparison =.. [Name, X, Y], holds(Comparison))).
holds(zcompare(Order, X, Y)) :- compare(Order, X, Y).
holds(global_cardinality(Xs, Pairs)) :-
    forall(member(X, Xs), memberchk(X-_, Pairs)),
    forall(member(Key-Count, Pairs), aggregate_all(count, member(Key, Xs), Count)).
holds(circuit(Xs)) :-
    length(Xs, N),
    numlist(1, N, Nodes),
    msort(Xs, Nodes),
    foldl(follow(Xs), Nodes, Visited, 1, _),
    is_set(Visited).
holds(cumulative(Tasks, [limit(Limit)])) :-
    forall(member(task(Start, Duration, End, Use, _), Tasks),
           (   Duration > 0, Use >= 0, End =:= Start + Duration,
               aggregate_all(sum(U), (member(task(S, _, E, U, _), Tasks), S =< Start, Start < E), Used),
               Used =< Limit
           )).

follow(Successors, _, Next, Node, Next) :- nth1(Node, Successors, Next).

inside(N, X) :- integer(N), X =:= N.
inside(Low..High, X) :- ( Low == inf -> true ; Low =< X ), ( High == sup -> true ; X =< High ).
inside(A \/ B, X) :- ( inside(A, X) ; inside(B, X) ).

% Fails where an expression has no integer value.
value(N, N) :- integer(N), !.
value(Expression, Value) :-
    Expression =.. [Name|Parts],
    maplist(value, Parts, Numbers),
    Evaluable =.. [Name|Numbers],
    \+ ( Evaluable = X^Y, Y < 0, abs(X) =\= 1 ),
    \+ ( Evaluable = msb(X), X < 1 ; Evaluable = popcount(X), X < 0 ),
    catch(Value is Evaluable, error(evaluation_error(_), _), fail).
