% Constraints over 0 and 1. A predicate that has no clauses here is written in
% Go, in builtins/clpb.
:- module(clpb,
          [ op(300, fy, ~), op(500, yfx, #),
            sat/1, taut/2, labeling/1, sat_count/2, weighted_maximum/3, random_labeling/2
          ]).

:- '$install_clpb'.
:- create_prolog_flag(clpb_monotonic, false, [keep(true)]).
:- create_prolog_flag(clpb_residuals, default, [keep(true)]).

%! sat(+Formula)
%  Formula is true. It is made of variables, 0, 1, ~ (not), * (and), + (or),
%  # (exclusive or), =:=, =\=, =< (implies), >=, <, >, +(List), *(List),
%  card(Counts, List), X^Formula (for some X), and atoms (for both values).
%  ?- sat(X * (X =< Y)).
%  X = Y, Y = 1.

%! taut(+Formula, ?Truth)
%  Truth is 1 if the constraints imply Formula, and 0 if they rule it out.
%  Otherwise it fails.
%  ?- taut(~(p * q) =:= ~p + ~q, T).
%  T = 1.

%! sat_count(+Formula, ?Count)
%  Count assignments to the variables of Formula make it true, and meet the
%  constraints. The formula +([1|Variables]) counts the solutions for Variables.
%  ?- sat_count(A + B, Count).
%  Count = 3.

%! labeling(+Variables)
%  Gives Variables each assignment of 0 and 1 that meets the constraints.
%  ?- sat(X # Y), labeling([X, Y]).
%  X = 0,
%  Y = 1 ;
%  X = 1,
%  Y = 0.
labeling(Variables) :-
    '$labeling_order'(Variables, Ordered),
    maplist(bit, Ordered).

bit(0).
bit(1).

%! weighted_maximum(+Weights, +Variables, ?Maximum)
%  Gives Variables each assignment in which the sum of the integers Weights, at
%  the places of the 1s, is as large as it can be. Maximum is that sum.
%  ?- sat(A # B), once(weighted_maximum([5, 7], [A, B], Maximum)).
%  A = 0,
%  B = 1,
%  Maximum = 7.
weighted_maximum(Weights, Variables, Maximum) :-
    must_be(list(integer), Weights),
    '$labeling_order'(Variables, _),
    any_values(Variables, Any),
    taut(Any, 1),                               % gives each its place in the order
    maximum(Weights, Variables, Maximum),
    '$labeling_order'(Variables, Ordered),
    maplist(best_bit(Weights, Variables, Maximum), Ordered).

best_bit(Weights, Variables, Maximum, Variable) :-
    (   var(Variable)
    ->  bit(Variable),
        maximum(Weights, Variables, Maximum)
    ;   true
    ).

%! random_labeling(+Seed, +Variables)
%  Gives Variables one assignment that meets the constraints, each as likely as
%  any other. It first restarts the random numbers from the integer Seed.
%  ?- sat(A * ~B), random_labeling(7, [A, B]).
%  A = 1,
%  B = 0.
random_labeling(Seed, Variables) :-
    '$labeling_order'(Variables, Ordered),
    set_random(seed(Seed)),
    any_values(Ordered, Any),
    sat_count(Any, Count),
    Nth is random(Count),
    nth_solution(Ordered, Nth).

% Counting from 0, in the order of labeling/1.
nth_solution([], _).
nth_solution([Variable|Variables], Nth) :-
    any_values(Variables, Any),
    sat_count(~v(Variable) * Any, Zeros),
    (   Nth < Zeros
    ->  Variable = 0,
        Rest = Nth
    ;   Variable = 1,
        Rest is Nth - Zeros
    ),
    nth_solution(Variables, Rest).

% A formula that mentions Variables, and always holds.
any_values(Variables, +([1|Wrapped])) :- maplist(wrapped, Variables, Wrapped).

wrapped(Variable, v(Variable)).

project_attributes(Shown, Attributed) :- residuals:hide_others(clpb, Shown, Attributed).
