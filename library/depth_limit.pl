% A limit on the depth of a proof. The engine keeps no depth, so the goal runs in
% a meta-interpreter that does.

:- module(depth_limit, [call_with_depth_limit/3]).

:- use_module(library(limits), []).

:- meta_predicate call_with_depth_limit(0, +, -).

%! call_with_depth_limit(:Goal, +Limit, -Result)
%  Runs Goal, but a call more than Limit levels deep fails. Result is the deepest
%  level reached; or depth_limit_exceeded, if Goal fails and the limit was met.
%  A call of a builtin or of the library counts as one level.
%  ?- assertz((forever :- forever)), call_with_depth_limit(forever, 10, Result).
%  Result = depth_limit_exceeded.
call_with_depth_limit(Module:Goal, Limit, Result) :-
    must_be(nonneg, Limit),
    duplicate_term(depths(Limit, 1), Depths),
    (   limits:solution(depth_limit:solve_opaque(Goal, Module, 1, Depths), Last),
        arg(2, Depths, Deepest),
        ( Last == true -> ! ; ( true ; nb_setarg(2, Depths, 1), fail ) ),
        Result = Deepest
    ;   arg(2, Depths, Deepest),
        Deepest > Limit,
        Result = depth_limit_exceeded
    ).

solve_opaque(Goal, Module, Depth, Depths) :-
    '$choice'(Choice),
    solve(Goal, Module, Choice, Depth, Depths).

% solve(+Body, +Module, +Choice, +Depth, +Depths): a cut goes back to Choice.
solve(Goal, _, _, _, _) :- var(Goal), !, instantiation_error(Goal).
solve(true, _, _, _, _) :- !.
solve(!, _, Choice, _, _) :- !, '$cut'(Choice).
solve(Module:Goal, _, Choice, D, Ds) :- !, must_be(atom, Module), solve(Goal, Module, Choice, D, Ds).
solve((A, B), M, Choice, D, Ds) :- !, solve(A, M, Choice, D, Ds), solve(B, M, Choice, D, Ds).
solve((Either ; Or), M, Choice, D, Ds) :- !,
    (   nonvar(Either), Either = (If -> Then)
    ->  ( solve_opaque(If, M, D, Ds) -> solve(Then, M, Choice, D, Ds) ; solve(Or, M, Choice, D, Ds) )
    ;   nonvar(Either), Either = (If *-> Then)
    ->  ( solve_opaque(If, M, D, Ds) *-> solve(Then, M, Choice, D, Ds) ; solve(Or, M, Choice, D, Ds) )
    ;   ( solve(Either, M, Choice, D, Ds) ; solve(Or, M, Choice, D, Ds) )
    ).
solve((If -> Then), M, Choice, D, Ds) :- !, solve((If -> Then ; fail), M, Choice, D, Ds).
solve((If *-> Then), M, Choice, D, Ds) :- !, solve((If *-> Then ; fail), M, Choice, D, Ds).
solve(\+ Goal, M, _, D, Ds) :- !, \+ solve_opaque(Goal, M, D, Ds).
solve(Goal, Module, _, Depth, Depths) :-
    Depths = depths(Limit, Deepest),
    ( Depth > Deepest -> nb_setarg(2, Depths, Depth) ; true ),
    Depth =< Limit,
    Deeper is Depth + 1,
    resolve(Goal, Module, Deeper, Depths).

resolve(Goal, Module, Depth, Depths) :-
    '$home_module'(Module:Goal, Home),
    !,
    '$choice'(Choice),
    '$program_clause'(Home:Goal, Body),
    solve(Body, Home, Choice, Depth, Depths).
resolve(apply(Closure, Extra), Module, Depth, Depths) :-
    !,
    must_be(list, Extra),
    solve_closure(at(Module, Depth, Depths), Closure, Extra).
resolve(Goal, Module, Depth, Depths) :-
    predicate_property(Module:Goal, meta_predicate(Declaration)),
    !,
    Goal =.. [Name|Arguments],
    Declaration =.. [_|Modes],
    maplist(limited_argument(at(Module, Depth, Depths)), Modes, Arguments, Limited),
    Call =.. [Name|Limited],
    Module:Call.
resolve(Goal, Module, _, _) :-
    Module:Goal.

% The goals given to findall/3, maplist/3 and the like stay under the limit.
limited_argument(Place, Mode, Argument, Limited) :-
    (   integer(Mode), Mode =< 7
    ->  Limited = depth_limit:limited(Place, Argument)
    ;   Mode == (^)
    ->  limited_existential(Argument, Place, Limited)
    ;   Mode == (//), nonvar(Argument)
    ->  Limited = depth_limit:limited_grammar(Place, Argument)
    ;   Limited = Argument
    ).

limited_existential(Goal, Place, Limited) :-
    (   nonvar(Goal), Goal = Variables^Inner
    ->  Limited = Variables^Rest,
        limited_existential(Inner, Place, Rest)
    ;   Limited = depth_limit:limited(Place, Goal)
    ).

limited(Place, Goal) :- solve_closure(Place, Goal, []).
limited(Place, Closure, A) :- solve_closure(Place, Closure, [A]).
limited(Place, Closure, A, B) :- solve_closure(Place, Closure, [A, B]).
limited(Place, Closure, A, B, C) :- solve_closure(Place, Closure, [A, B, C]).
limited(Place, Closure, A, B, C, D) :- solve_closure(Place, Closure, [A, B, C, D]).
limited(Place, Closure, A, B, C, D, E) :- solve_closure(Place, Closure, [A, B, C, D, E]).
limited(Place, Closure, A, B, C, D, E, F) :- solve_closure(Place, Closure, [A, B, C, D, E, F]).
limited(Place, Closure, A, B, C, D, E, F, G) :- solve_closure(Place, Closure, [A, B, C, D, E, F, G]).

limited_grammar(Place, Body, Before, After) :-
    dcg_translate_rule((body --> Body), Clause),
    (   Clause = (body(Before, After) :- Goal)
    ->  limited(Place, Goal)
    ;   Clause = body(Before, After)
    ).

solve_closure(at(Context, Depth, Depths), Closure, Extra) :-
    strip_module(Context:Closure, Module, Plain),
    must_be(callable, Plain),
    Plain =.. Parts,
    append(Parts, Extra, All),
    Goal =.. All,
    solve_opaque(Goal, Module, Depth, Depths).
