% GNU Prolog's names for finite-domain constraints, over library(clpfd). The
% predicates load on demand; importing the library adds its operators and clpfd's.
:- module(gnu_fd,
          [ op(700, xfx, #=#), op(700, xfx, #\=#), op(700, xfx, #<#),
            op(700, xfx, #=<#), op(700, xfx, #>#), op(700, xfx, #>=#),
            op(750, xfy, #<=>), op(730, xfy, ##),
            (#=#)/2, (#\=#)/2, (#<#)/2, (#=<#)/2, (#>#)/2, (#>=#)/2, (#<=>)/2, (##)/2,
            fd_domain/2, fd_domain/3, fd_domain_bool/1, fd_max_integer/1,
            fd_set_vector_max/1, fd_min/2, fd_max/2,
            fd_all_different/1, fd_element/3, fd_element_var/3, fd_relation/2,
            fd_atmost/3, fd_atleast/3, fd_exactly/3, fd_cardinality/2,
            fd_at_least_one/1, fd_at_most_one/1, fd_only_one/1,
            fd_labeling/1, fd_labeling/2, fd_labelingff/1, fd_minimize/2, fd_maximize/2
          ]).

:- reexport(library(clpfd)).

:- meta_predicate fd_minimize(0, ?), fd_maximize(0, ?).

%! #=#(?Left, ?Right)
%! #\=#(?Left, ?Right)
%! #<#(?Left, ?Right)
%! #=<#(?Left, ?Right)
%! #>#(?Left, ?Right)
%! #>=#(?Left, ?Right)
%  As #=/2 and its kin, over variables that are not negative. An expression may
%  also use ** and exact division, /.
%  ?- X ** 2 #=# 9.
%  X = 3.
Left #=# Right :- post(Left #= Right).
Left #\=# Right :- post(Left #\= Right).
Left #<# Right :- post(Left #< Right).
Left #=<# Right :- post(Left #=< Right).
Left #># Right :- post(Left #> Right).
Left #>=# Right :- post(Left #>= Right).

%! #<=>(?P, ?Q)
%! ##(?P, ?Q)
%  P and Q are equivalent, or exactly one of them holds.
%  ?- X #=# 2 #<=> B, X = 2.
%  X = 2,
%  B = 1.
P #<=> Q :- post(P #<==> Q).
P ## Q :- post(P #\ Q).

post(Constraint) :-
    term_variables(Constraint, Variables),
    naturals(Variables, _),
    translated(Constraint, Goal),
    call(Goal).

translated(Term0, Term) :-
    (   compound(Term0)
    ->  Term0 =.. [Name0|Arguments0],
        maplist(translated, Arguments0, Arguments),
        (   Name0 == (/),
            Arguments = [Dividend, Divisor]
        ->  Divisor #\= 0,
            Dividend #= Term * Divisor
        ;   ( clpfd_name(Name0, Name) -> true ; Name = Name0 ),
            Term =.. [Name|Arguments]
        )
    ;   Term = Term0
    ).

clpfd_name(#=#, #=).
clpfd_name(#\=#, #\=).
clpfd_name(#<#, #<).
clpfd_name(#=<#, #=<).
clpfd_name(#>#, #>).
clpfd_name(#>=#, #>=).
clpfd_name(#<=>, #<==>).
clpfd_name(##, #\).
clpfd_name(**, ^).

% In GNU Prolog one variable may stand for a list of them, and a variable with
% no domain of its own ranges from 0 to fd_max_integer.
naturals(OneOrMany, Variables) :-
    as_list(OneOrMany, Variables),
    include(has_bound(fd_inf, inf), Variables, OpenBelow),
    OpenBelow ins 0..sup,
    include(has_bound(fd_sup, sup), Variables, OpenAbove),
    fd_max_integer(Greatest),
    OpenAbove ins inf..Greatest.

has_bound(End, Bound, X) :-
    call(End, X, Bound).

as_list(OneOrMany, List) :-
    (   ( var(OneOrMany) ; integer(OneOrMany) )
    ->  List = [OneOrMany]
    ;   must_be(list, OneOrMany),
        List = OneOrMany
    ).

%! fd_domain(?Variables, +Low, +High)
%! fd_domain(?Variables, +Values)
%! fd_domain_bool(?Variables)
%  Each of Variables, or the one variable, lies from Low to High, is in the list
%  Values, or is 0 or 1.
%  ?- fd_domain(X, 1, 2), fd_labeling(X).
%  X = 1 ;
%  X = 2.
fd_domain(OneOrMany, Low, High) :-
    must_be(integer, Low),
    must_be(integer, High),
    as_list(OneOrMany, Variables),
    Variables ins Low..High.

fd_domain(OneOrMany, Values) :-
    list_to_fdset(Values, Domain),
    as_list(OneOrMany, Variables),
    Variables ins Domain.

fd_domain_bool(OneOrMany) :-
    fd_domain(OneOrMany, 0, 1).

%! fd_max_integer(?Greatest)
%  Greatest is the upper end of a variable that was given none.
%  ?- fd_max_integer(N).
%  N = 268435455.
fd_max_integer(268435455).

%! fd_set_vector_max(+Greatest)
%  Does nothing, since a domain with holes can be of any size.
%  ?- fd_set_vector_max(1000).
%  true.
fd_set_vector_max(Greatest) :-
    must_be(nonneg, Greatest).

%! fd_min(?X, -Least)
%! fd_max(?X, -Greatest)
%  The least and the greatest value that X can take.
%  ?- fd_min(3, Least).
%  Least = 3.
fd_min(X, Least) :-
    naturals([X], _),
    fd_inf(X, Least).

fd_max(X, Greatest) :-
    naturals([X], _),
    fd_sup(X, Greatest).

%! fd_all_different(+Variables)
%  As all_different/1.
%  ?- fd_domain(X, 1, 2), fd_all_different([1, X]).
%  X = 2.
fd_all_different(Variables) :-
    all_different(Variables).

%! fd_element(?Index, +List, ?Value)
%! fd_element_var(?Index, +List, ?Value)
%  As element/3.
%  ?- fd_element(I, [5, 7], 7).
%  I = 2.
fd_element(Index, List, Value) :-
    element(Index, List, Value).

fd_element_var(Index, List, Value) :-
    element(Index, List, Value).

%! fd_relation(+Rows, ?Variables)
%  The list Variables equals one of Rows.
%  ?- fd_relation([[1, 2], [3, 4]], [3, X]).
%  X = 4.
fd_relation(Rows, Variables) :-
    tuples_in([Variables], Rows).

%! fd_atmost(+Count, +Variables, +Value)
%! fd_atleast(+Count, +Variables, +Value)
%! fd_exactly(+Count, +Variables, +Value)
%  At most, at least or exactly Count of Variables equal Value.
%  ?- fd_exactly(2, [7, 1, X], 7).
%  X = 7.
fd_atmost(Count, Variables, Value) :-
    occurrences(Variables, Value, #=<, Count).

fd_atleast(Count, Variables, Value) :-
    occurrences(Variables, Value, #>=, Count).

fd_exactly(Count, Variables, Value) :-
    occurrences(Variables, Value, #=, Count).

occurrences(Variables, Value, Comparison, Count) :-
    must_be(list, Variables),
    maplist(is_value(Value), Variables, Truths),
    sum(Truths, Comparison, Count).

is_value(Value, X, Truth) :-
    X #= Value #<==> Truth.

%! fd_cardinality(+Constraints, ?Count)
%! fd_at_least_one(+Constraints)
%! fd_at_most_one(+Constraints)
%! fd_only_one(+Constraints)
%  Count, at least one, at most one or exactly one of Constraints hold.
%  ?- fd_only_one([0, B, 0]).
%  B = 1.
fd_cardinality(Constraints, Count) :-
    holding(Constraints, #=, Count).

fd_at_least_one(Constraints) :-
    holding(Constraints, #>=, 1).

fd_at_most_one(Constraints) :-
    holding(Constraints, #=<, 1).

fd_only_one(Constraints) :-
    holding(Constraints, #=, 1).

holding(Constraints, Comparison, Count) :-
    must_be(list, Constraints),
    maplist(#<=>, Constraints, Truths),
    sum(Truths, Comparison, Count).

%! fd_labeling(?Variables)
%! fd_labeling(?Variables, +Options)
%! fd_labelingff(?Variables)
%  Tries each value of each variable. The options are variable_method(Method), with
%  standard, first_fail, ff, most_constrained, smallest or largest, and
%  value_method(Method), with min, max or bisect.
%  ?- fd_domain(X, 1, 2), fd_labeling([X], [value_method(max)]).
%  X = 2 ;
%  X = 1.
fd_labeling(OneOrMany) :-
    fd_labeling(OneOrMany, []).

fd_labelingff(OneOrMany) :-
    fd_labeling(OneOrMany, [variable_method(ff)]).

fd_labeling(OneOrMany, Options0) :-
    must_be(list, Options0),
    maplist(labeling_option, Options0, Options),
    naturals(OneOrMany, Variables),
    labeling(Options, Variables).

labeling_option(Option0, Option) :-
    must_be(ground, Option0),
    (   clpfd_option(Option0, Option1)
    ->  Option = Option1
    ;   domain_error(fd_labeling_option, Option0)
    ).

clpfd_option(variable_method(standard), leftmost).
clpfd_option(variable_method(first_fail), ff).
clpfd_option(variable_method(ff), ff).
clpfd_option(variable_method(most_constrained), ffc).
clpfd_option(variable_method(smallest), min).
clpfd_option(variable_method(largest), max).
clpfd_option(value_method(min), up).
clpfd_option(value_method(max), down).
clpfd_option(value_method(bisect), bisect).

%! fd_minimize(:Goal, ?Cost)
%! fd_maximize(:Goal, ?Cost)
%  Calls Goal, which must bind Cost, with Cost as small or as large as Goal allows.
%  ?- fd_domain(X, 1, 9), fd_maximize(fd_labeling(X), X).
%  X = 9.
fd_minimize(Goal, Cost) :-
    optimize(Goal, Cost, #<).

fd_maximize(Goal, Cost) :-
    optimize(Goal, Cost, #>).

optimize(Goal, Cost, Better) :-
    findall(Cost, once(Goal), [First]),
    best_cost(Goal, Cost, Better, First, Best),
    Cost = Best,
    call(Goal).

best_cost(Goal, Cost, Better, Known, Best) :-
    must_be(integer, Known),
    (   findall(Cost, once((call(Better, Cost, Known), Goal)), [Next])
    ->  best_cost(Goal, Cost, Better, Next, Best)
    ;   Best = Known
    ).
