% Answers that are neither true nor false in the well-founded semantics. The
% delays of an answer are kept in Go; see builtins/tabling.
:- module(wfs, [undefined/0, not_exists/1, call_delays/2, call_residual_program/2, delays_residual_program/2, answer_residual/2]).

:- meta_predicate((not_exists(0), call_delays(0, :), call_residual_program(0, :), delays_residual_program(0, :), answer_residual(0, :))).
:- table((undefined/0, holds/1)).

%! undefined
%  Is neither true nor false. It succeeds, and makes the answer undefined.
%  ?- undefined.
%  undefined.
undefined :- tnot(undefined).

%! not_exists(:Goal)
%  tnot/1 for a Goal that need not be tabled.
%  ?- not_exists(member(c, [a, b])).
%  true.
not_exists(Goal) :- tnot(holds(Goal)).

holds(Goal) :- call(Goal).

%! call_delays(:Goal, -Condition)
%  Runs Goal. Condition is true for a true answer, and otherwise the conjunction
%  of the undefined goals that the answer rests on.
%  ?- findall(X-C, call_delays((X = 1 ; X = 2, undefined), C), L).
%  L = [1-true, 2-undefined].
call_delays(Goal, Module:Condition) :-
    delays_of(Goal, Delays),
    '$delayed_goals'(Delays, Goals),
    conjunction(Module, Goals, Condition).

%! call_residual_program(:Goal, -Clauses)
%  Runs Goal. Clauses are what is left of the program for an undefined answer,
%  once all that is true or false has been removed.
%  ?- table(liar/0 as dynamic), assertz((liar :- tnot(liar))), findall(P, call_residual_program(liar, P), [Program]).
%  Program = [(liar:-tnot(liar))].
call_residual_program(Goal, Module:Clauses) :-
    delays_of(Goal, Delays),
    current_prolog_flag(max_tagged_integer, All),
    residual_program(Delays, Module, All, Clauses).

%! delays_residual_program(:Condition, -Clauses)
%  Clauses are the residual program of a Condition that call_delays/2 gave.
%  ?- delays_residual_program(true, Clauses).
%  Clauses = [].
delays_residual_program(Condition, Module:Clauses) :-
    findall(Found, once(call_residual_program(Condition, Module:Found)), [Clauses]).

%! answer_residual(:Goal, -Body)
%  Body is what an answer of the tabled Goal rests on: true, or the body of its
%  clause in the residual program.
%  ?- table(vague/0 as dynamic), assertz((vague :- tnot(vague))), answer_residual(vague, Body).
%  Body = tnot(vague).
answer_residual(Goal, Module:Body) :-
    '$delays'(Earlier),
    delays_of(Goal, Delays),
    residual_program(Delays, Module, 1, Clauses),
    '$set_delays'(Earlier),
    (   Clauses = [(Head :- Rest)]
    ->  strip_module(Goal, _, Plain),
        strip_module(Head, _, Plain),
        Body = Rest
    ;   '$delayed_goals'(Delays, Goals),
        conjunction(Module, Goals, Body)
    ).

delays_of(Goal, Delays) :-
    '$delays'(Earlier),
    '$set_delays'([]),
    call(Goal),
    '$delays'(Delays),
    append(Delays, Earlier, All),
    '$set_delays'(All).

% An answer may be in several tables, but is shown once. undefined/0 needs no reason.
residual_program(Delays, Module, Limit, Clauses) :-
    '$residual_rules'(Delays, Limit, Rules),
    findall(Head-Clause, ( member(Head-Bodies, Rules), \+ Head = wfs:undefined, clause_of(Module, Head, Bodies, Clause) ), Pairs),
    findall(Clause, distinct(Head, member(Head-Clause, Pairs)), Clauses).

clause_of(Module, Qualified, Bodies, (Head :- Body)) :-
    shown(Module, Qualified, Head),
    maplist(conjunction(Module), Bodies, Conjunctions),
    list_to_set(Conjunctions, Alternatives),
    semicolon_list(Body, Alternatives).

conjunction(_, [], Body) :- !, Body = true.
conjunction(Module, Qualified, Body) :-
    maplist(shown(Module), Qualified, Goals),
    list_to_set(Goals, Distinct),
    comma_list(Conjunction, Distinct),
    Body = Conjunction.

% A goal as it is written in Module.
shown(Module, tnot(Qualified), tnot(Goal)) :- !, shown(Module, Qualified, Goal).
shown(Module, wfs:holds(Qualified), call(Goal)) :- !, shown(Module, Qualified, Goal).
shown(Module, Home:Goal, Goal) :- ( Home == Module ; Home == wfs ; Home == user ), !.
shown(_, Goal, Goal).

% What the prompt shows above an undefined answer.
residual_text(Module, Text) :-
    '$delays'(Delays),
    Most = 40,
    Limit is Most + 1,
    residual_program(Delays, Module, Limit, Clauses),
    with_output_to(string(Listing), forall(limit(Most, member(Clause, Clauses)), portray_clause(Clause))),
    split_string(Listing, "\n", "", Lines),
    with_output_to(atom(Text), (
        ( Clauses == [] -> true ; writeln('% WFS residual program') ),
        forall(( member(Line, Lines), Line \== "" ), format("    ~w~n", [Line])),
        ( length(Clauses, Limit) -> writeln('% and more, which call_residual_program/2 gives') ; true )
    )).
