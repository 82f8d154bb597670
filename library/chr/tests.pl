% Heads and guards ask about the store, and must not change it. Here they become
% Prolog tests. Known is always the list of a rule's variables that have a value
% at that point of the compiled code.
:- module(chr_tests, [match_all//4, split_guard/4, is_known/2, known_variables/3]).

:- use_module(library(chr/syntax), [conjuncts/2]).

% is_known(+Known, +Term): Term has no variables but those.
is_known(Known, Term) :-
    term_variables(Known, Variables),
    term_variables(Variables-Term, All),
    All == Variables.

known_variables(Known, Term, Variables) :-
    term_variables(Term, All),
    include(is_known(Known), All, Variables).

% match_all(+Patterns, +Arguments, +Known0, -Known)// gives the tests for one-way
% matching. A variable's first occurrence needs none: it just names the argument.
match_all([], [], Known, Known) --> [].
match_all([Pattern|Patterns], [Argument|Arguments], Known0, Known) -->
    match(Pattern, Argument, Known0, Known1),
    match_all(Patterns, Arguments, Known1, Known).

match(Pattern, Argument, Known0, Known) -->
    (   { compound(Pattern) }
    ->  { Pattern =.. [Name|Patterns],
          same_length(Patterns, Arguments),
          Skeleton =.. [Name|Arguments]
        },
        [nonvar(Argument), Argument = Skeleton],
        match_all(Patterns, Arguments, Known0, Known)
    ;   { is_known(Known0, Pattern) }
    ->  [Argument == Pattern],
        { Known = Known0 }
    ;   { Pattern = Argument, Known = [Argument|Known0] }
    ).

% split_guard(+Guard, +Known, -Tests, -Others): Tests are the goals at the start
% of Guard that cannot bind a known variable, and depend on nothing else.
split_guard(Guard, Known, Tests, Others) :-
    conjuncts(Guard, Goals),
    leading_tests(Goals, Known, Tests, Others).

leading_tests([Goal|Goals], Known, [Test|Tests], Others) :-
    as_test(Goal, Known, Test),
    !,
    leading_tests(Goals, [Test|Known], Tests, Others).
leading_tests(Others, _, [], Others).

as_test(Goal, _, _) :-
    var(Goal),
    !,
    fail.
as_test(X = Y, Known, X == Y) :-
    is_known(Known, X-Y).
as_test(X \= Y, Known, X \== Y) :-
    is_known(Known, X-Y).
as_test(X is Expression, Known, X is Expression) :-
    var(X),
    \+ is_known(Known, X).
as_test(\+ Goal, Known, \+ Test) :-
    as_test(Goal, Known, Test).
as_test((Goal1, Goal2), Known, (Test1, Test2)) :-
    as_test(Goal1, Known, Test1),
    as_test(Goal2, [Test1|Known], Test2).
as_test((Goal1 ; Goal2), Known, (Test1 ; Test2)) :-
    as_test(Goal1, Known, Test1),
    as_test(Goal2, Known, Test2).
as_test(Goal, _, Goal) :-
    functor(Goal, Name, Arity),
    tests(Arity, Names),
    memberchk(Name, Names).

tests(0, [true, fail, false]).
tests(1, [var, nonvar, atom, number, integer, float, atomic, compound, callable, ground]).
tests(2, [<, >, =<, >=, =:=, =\=, ==, \==, @<, @>, @=<, @>=, ?=]).
