% Counts, sums, extremes and collections over the answers of a goal.
:- module(aggregate,
          [ aggregate_all/3, aggregate_all/4, aggregate/3, aggregate/4,
            foreach/2, free_variables/4
          ]).

:- meta_predicate
    aggregate_all(?, 0, -), aggregate_all(?, ?, 0, -),
    aggregate(?, ^, -), aggregate(?, ?, ^, -),
    foreach(0, 0).

%! aggregate_all(+Spec, :Goal, -Result)
%  Result sums up all answers of Goal. Spec is count, sum(Expr), max(Expr),
%  min(Expr), max(Number, Witness), min(Number, Witness), bag(Term), set(Term),
%  or a term with these as its arguments. Without answers, max and min fail.
%  ?- aggregate_all(max(Age, Name), member(Name-Age, [ann-7, bo-9]), Oldest).
%  Oldest = max(9, bo).
aggregate_all(Spec, Goal, Result) :-
    (   nonvar(Spec),
        running(Spec, Goal, Total)
    ->  Total \== none,
        Result = Total
    ;   template(Spec, Template),
        without_carets(Goal, Plain),
        findall(Template, Plain, Answers),
        summary(Spec, Answers, Result)
    ).

% These keep one running value, which nb_setarg/3 carries across backtracking,
% so that they need no memory for the answers.
running(count, Goal, Count) :-
    running(sum(1), Goal, Count).
running(sum(Expr), Goal, Sum) :-
    State = total(0),
    (   call(Goal),
        State = total(Sum0),
        Sum1 is Sum0 + Expr,
        nb_setarg(1, State, Sum1),
        fail
    ;   State = total(Sum)
    ).
running(max(Expr), Goal, Max) :-
    extreme(max, Expr, none, Goal, Max, _).
running(min(Expr), Goal, Min) :-
    extreme(min, Expr, none, Goal, Min, _).
running(max(Expr, Witness), Goal, Result) :-
    extreme(first_max, Expr, Witness, Goal, Max, Best),
    ( Max == none -> Result = none ; Result = max(Max, Best) ).
running(min(Expr, Witness), Goal, Result) :-
    extreme(first_min, Expr, Witness, Goal, Min, Best),
    ( Min == none -> Result = none ; Result = min(Min, Best) ).

extreme(Kind, Expr, Witness, Goal, Extreme, BestWitness) :-
    State = best(none, none),
    (   call(Goal),
        Value is Expr,
        State = best(Best, _),
        (   Best == none
        ->  true
        ;   beats(Kind, Value, Best)
        ),
        nb_setarg(1, State, Value),
        nb_setarg(2, State, Witness),
        fail
    ;   State = best(Extreme, BestWitness)
    ).

% Of 1 and 1.0, max and min choose as the functions of those names do.
beats(max, Value, Best) :- ( Value =:= Best -> float(Value) ; Value > Best ).
beats(min, Value, Best) :- ( Value =:= Best -> float(Value) ; Value < Best ).
beats(first_max, Value, Best) :- Value > Best.
beats(first_min, Value, Best) :- Value < Best.

without_carets(Goal, Plain) :-
    strip_module(Goal, Module, Term),
    (   nonvar(Term),
        Term = _^Inner
    ->  without_carets(Module:Inner, Plain)
    ;   Plain = Goal
    ).

% Template is what must be collected from each answer for Spec.
template(Spec, Template) :-
    (   nonvar(Spec),
        \+ operation(Spec, _),
        compound(Spec)
    ->  Spec =.. [_|Parts],
        maplist(part_template, Parts, Template)
    ;   part_template(Spec, Template)
    ).

part_template(Spec, Template) :-
    (   var(Spec)
    ->  instantiation_error(Spec)
    ;   operation(Spec, Template)
    ->  true
    ;   domain_error(aggregate_template, Spec)
    ).

operation(count, 1).
operation(sum(Expr), Expr).
operation(bag(Term), Term).
operation(set(Term), Term).
operation(max(Expr), max(Expr)).
operation(min(Expr), min(Expr)).
operation(max(Expr, Witness), max(Expr, Witness)).
operation(min(Expr, Witness), min(Expr, Witness)).

summary(Spec, Answers, Result) :-
    (   operation(Spec, _)
    ->  reduce(Spec, Answers, Result)
    ;   Spec =.. [Name|Parts],
        reduce_columns(Parts, Answers, Results),
        Result =.. [Name|Results]
    ).

reduce_columns([], _, []).
reduce_columns([Spec|Specs], Rows, [Result|Results]) :-
    maplist(head_tail, Rows, Column, Rests),
    reduce(Spec, Column, Result),
    reduce_columns(Specs, Rests, Results).

head_tail([Head|Tail], Head, Tail).

reduce(count, Answers, Count) :- !, length(Answers, Length), Count = Length.
reduce(sum(_), Answers, Sum) :- !, sum_list(Answers, Sum).
reduce(bag(_), Answers, Bag) :- !, Bag = Answers.
reduce(set(_), Answers, Set) :- !, sort(Answers, Set).
reduce(Spec, Answers, Extreme) :-
    same_functor(Spec, Answer),
    aggregate_all(Answer, member(Answer, Answers), Extreme).

%! aggregate_all(+Spec, +Discriminator, :Goal, -Result)
%  Like aggregate_all/3, but answers that agree on Discriminator and on the
%  variables of Spec count once.
%  ?- aggregate_all(count, X, member(X, [a, b, a]), N).
%  N = 2.
aggregate_all(Spec, Discriminator, Goal, Result) :-
    template(Spec, Template),
    without_carets(Goal, Plain),
    findall(Discriminator-Template, Plain, Pairs),
    sort(Pairs, Distinct),
    pairs_values(Distinct, Answers),
    summary(Spec, Answers, Result).

%! aggregate(+Spec, :Goal, -Result)
%  Like aggregate_all/3, but as bagof/3 does, it gives a Result for each value
%  of the free variables of Goal, and fails if Goal has no answer.
%  ?- aggregate(sum(N), member(Who-N, [ann-1, bo-2, ann-3]), Total).
%  Who = ann,
%  Total = 4 ;
%  Who = bo,
%  Total = 2.
aggregate(Spec, Goal, Result) :-
    template(Spec, Template),
    bagof(Template, Goal, Answers),
    summary(Spec, Answers, Result).

%! aggregate(+Spec, +Discriminator, :Goal, -Result)
%  Like aggregate/3, but answers that agree on Discriminator and on the
%  variables of Spec count once.
%  ?- aggregate(sum(N), Who, member(Who-N, [ann-1, bo-1, ann-1]), Total).
%  Total = 2.
aggregate(Spec, Discriminator, Goal, Result) :-
    template(Spec, Template),
    setof(Discriminator-Template, Goal, Pairs),
    pairs_values(Pairs, Answers),
    summary(Spec, Answers, Result).

%! foreach(:Generator, :Goal)
%  Calls the conjunction of Goal for each answer of Generator. Unlike forall/2,
%  it keeps the bindings of the variables that only Goal has.
%  ?- foreach(member(X, [1, 2]), member(Y, [X, 3])).
%  Y = 3.
foreach(Generator, Goal) :-
    instances(Generator, Goal, Goals),
    maplist(call, Goals).

% Instances has a Term for each answer of Generator. They share the variables
% of Term that Generator lacks.
instances(Generator, Term, Instances) :-
    term_variables(Generator, Varying),
    term_variables(Varying-Term, All),
    append(Varying, Shared, All),
    copy_term_nat(Varying-Shared-Term, Varying-Holes-Plain),   % leaves constraints behind
    findall(Holes-Plain, Generator, Answers),
    fill_holes(Answers, Shared, Instances).

fill_holes([], _, []).
fill_holes([Shared-Instance|Answers], Shared, [Instance|Instances]) :-
    fill_holes(Answers, Shared, Instances).

%! free_variables(+Goal, +Template, +Known, -Variables)
%  Variables is Known with the variables of Goal added in front, except those in
%  Template, before a ^, or inside a negation.
%  ?- free_variables(X^f(X, Y, Z), Y, [], Vs).
%  Vs = [Z].
free_variables(Term, Bound, Known, Variables) :-
    (   var(Term)
    ->  (   free_of_var(Term, Bound-Known)
        ->  Variables = [Term|Known]
        ;   Variables = Known
        )
    ;   binder(Term, Local, Inner)
    ->  free_variables(Inner, Local-Bound, Known, Variables)
    ;   Term =.. [_|Arguments],
        foldl(free_in(Bound), Arguments, Known, Variables)
    ).

free_in(Bound, Term, Known, Variables) :-
    free_variables(Term, Bound, Known, Variables).

binder(Local^Goal, Local, Goal).
binder(\+ _, [], true).
binder(not(_), [], true).
binder(bagof(Local, Goal, Bag), Local, Goal-Bag).
binder(setof(Local, Goal, Set), Local, Goal-Set).
