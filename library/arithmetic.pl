% Predicates used as arithmetic functions. The evaluator never sees them: as a
% clause loads, X is f(A) + 1 is rewritten to V is A, f(V, R), X is R + 1.
:- module(arithmetic, [arithmetic_function/1, arithmetic_expression_value/2]).

:- meta_predicate
    arithmetic_function(:),
    arithmetic_expression_value(:, -).

:- dynamic function/3.                  % function(Name, Arity, Module)

%! arithmetic_function(:Indicator)
%  Lets the clauses loaded after it use Name/Arity as a function in is/2 and
%  comparisons. Its value is the extra last argument of the predicate Name.
%  ?- arithmetic_function(succ/1), arithmetic_expression_value(succ(1+1) * 2, X).
%  X = 6.
arithmetic_function(Module:Indicator) :-
    must_be(nonvar, Indicator),
    (   Indicator = Name/Arity
    ->  must_be(atom, Name),
        must_be(nonneg, Arity),
        retractall(function(Name, Arity, Module)),
        assertz(function(Name, Arity, Module))
    ;   type_error(predicate_indicator, Indicator)
    ).

%! arithmetic_expression_value(:Expression, -Value)
%  Like is/2, but it knows the functions of arithmetic_function/1.
%  ?- arithmetic_expression_value(1 + 2, X).
%  X = 3.
arithmetic_expression_value(Module:Expression, Value) :-
    calls(Module, Expression, Plain, Goals, []),
    maplist(call, Goals),
    Value is Plain.

% calls(+Module, +Expression, -Plain)// lists the goals that compute the declared
% functions in Expression. Plain has their results in their places.
calls(Module, Expression, Plain) -->
    (   { callable(Expression) }
    ->  { Expression =.. [Name|Arguments], length(Arguments, Arity) },
        (   { function(Name, Arity, Home), memberchk(Home, [Module, user]) }
        ->  foldl(evaluated(Module), Arguments, Values),
            { append(Values, [Plain], All), Goal =.. [Name|All] },
            [Home:Goal]
        ;   foldl(calls(Module), Arguments, PlainArguments),
            { Plain =.. [Name|PlainArguments] }
        )
    ;   { Plain = Expression }
    ).

evaluated(Module, Expression, Value) -->
    calls(Module, Expression, Plain),
    [Value is Plain].

expansion(Goal, Expanded) :-
    \+ \+ function(_, _, _),
    compound(Goal),
    Goal =.. [Name, Left, Right],
    memberchk(Name, [is, <, >, =<, >=, =:=, =\=]),
    prolog_load_context(module, Module),
    foldl(calls(Module), [Left, Right], Sides, Goals, []),
    Goals \== [],
    Last =.. [Name|Sides],
    reverse(Goals, Backwards),
    foldl(conjoin, Backwards, Last, Expanded).

conjoin(First, Rest, (First, Rest)).

% This comes last, because it applies to every clause that is read after it.
:- multifile system:goal_expansion/2.

system:goal_expansion(Goal, Expanded) :-
    expansion(Goal, Expanded).
