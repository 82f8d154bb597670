% Running a goal under a limit or a stopwatch, which must follow it through
% backtracking. In each, a disjunction before the goal notices that it has
% failed, and one after it that it is being asked for another solution.

:- module(limits, [time/1, call_with_inference_limit/3, call_with_depth_limit/3, findnsols/4, findnsols/5]).

:- meta_predicate((
    time(0), call_with_inference_limit(0, +, -), call_with_depth_limit(0, +, -),
    findnsols(+, ?, 0, -), findnsols(+, ?, 0, -, ?)
)).

% solution(:Goal, -Last): Last is true if Goal left no choice point.
solution(Goal, Last) :-
    '$choice'(Before),
    Goal,
    '$choice'(After),
    ( Before == After -> Last = true ; Last = false ).

%! time(:Goal)
%  Runs Goal, and reports on user_error the inferences and time that each
%  solution took.
%  ?- time(X is 6 * 7).
%  X = 42.
time(Goal) :-
    functor(Meters, meters, 3),
    (   '$start_meters'(Meters),
        catch(solution(Goal, Last), Ball, ( '$report_meters'(Meters), throw(Ball) )),
        '$report_meters'(Meters),
        ( Last == true -> ! ; ( true ; '$start_meters'(Meters), fail ) )
    ;   '$report_meters'(Meters),
        fail
    ).

%! call_with_inference_limit(:Goal, +Limit, -Result)
%  Runs Goal for at most Limit inferences a solution. Result is ! for its last
%  solution, true for an earlier one, or inference_limit_exceeded.
%  ?- call_with_inference_limit((repeat, fail), 1000, Result).
%  Result = inference_limit_exceeded.
call_with_inference_limit(Goal, Limit, Result) :-
    '$deadline'(Outer),
    catch(within_inferences(Goal, Limit, Outer, Outcome), Ball, stopped(Ball, Outer, Outcome)),
    Result = Outcome.

within_inferences(Goal, Limit, Outer, Outcome) :-
    '$limit_inferences'(Limit, Outer),
    solution(Goal, Last),
    '$restore_deadline'(Outer),
    (   Last == true
    ->  !, Outcome = !
    ;   ( Outcome = true ; '$limit_inferences'(Limit, Outer), fail )
    ).
within_inferences(_, _, Outer, _) :-
    '$restore_deadline'(Outer),
    fail.

stopped(Ball, Outer, Outcome) :-
    '$restore_deadline'(Outer),
    ( Ball == inference_limit_exceeded -> Outcome = Ball ; throw(Ball) ).

%! call_with_depth_limit(:Goal, +Limit, -Result)
%  Runs Goal, but a call more than Limit levels deep fails. Result is the deepest
%  level reached; or depth_limit_exceeded, if Goal fails and the limit was met.
%  A call of a builtin or of the library counts as one level.
%  ?- assertz((forever :- forever)), call_with_depth_limit(forever, 10, Result).
%  Result = depth_limit_exceeded.
call_with_depth_limit(Module:Goal, Limit, Result) :-
    must_be(nonneg, Limit),
    duplicate_term(depths(Limit, 1), Depths),
    (   solution(solve_opaque(Goal, Module, 1, Depths), Last),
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
    ->  Limited = limits:limited(Place, Argument)
    ;   Mode == (^)
    ->  limited_existential(Argument, Place, Limited)
    ;   Mode == (//), nonvar(Argument)
    ->  Limited = limits:limited_grammar(Place, Argument)
    ;   Limited = Argument
    ).

limited_existential(Goal, Place, Limited) :-
    (   nonvar(Goal), Goal = Variables^Inner
    ->  Limited = Variables^Rest,
        limited_existential(Inner, Place, Rest)
    ;   Limited = limits:limited(Place, Goal)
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

%! findnsols(+N, ?Template, :Goal, -List)
%! findnsols(+N, ?Template, :Goal, -List, ?Tail)
%  As findall/3 and findall/4 for the first N solutions, and on backtracking the next N.
%  If N is written count(N), nb_setarg/3 can change it between two lists.
%  ?- findnsols(2, X, between(1, 3, X), L).
%  L = [1, 2] ;
%  L = [3].
findnsols(N, Template, Goal, List) :- findnsols(N, Template, Goal, List, []).

findnsols(Size, Template, Goal, List, Tail) :-
    chunk_size(Size, N),
    (   N =:= 0
    ->  List = Tail
    ;   copy_term(Template-Goal, Answer-Search),
        duplicate_term(chunk(0, []), Chunk),
        next_chunk(Size, Answer, Search, Chunk, Newest),
        reverse(Newest, Found),
        append(Found, Tail, List)
    ).

chunk_size(Size, N) :-
    ( nonvar(Size), Size = count(N) -> true ; N = Size ),
    must_be(nonneg, N).

% Chunk holds the number of answers so far and those answers, newest first.
next_chunk(Size, Answer, Search, Chunk, Answers) :-
    solution(Search, Last),
    add_answer(Chunk, Answer),
    Chunk = chunk(Count, Answers),
    (   Last == true
    ->  !
    ;   ( Size = count(N) -> Count =:= N ; Count =:= Size ),
        ( true ; nb_setarg(1, Chunk, 0), nb_setarg(2, Chunk, []), fail )
    ).
next_chunk(_, _, _, chunk(_, Answers), Answers).

% Only the new answer is copied: the earlier ones are linked in behind it.
add_answer(Chunk, Answer) :-
    Chunk = chunk(Count, Earlier),
    More is Count + 1,
    nb_setarg(1, Chunk, More),
    nb_setarg(2, Chunk, [Answer|end]),
    arg(2, Chunk, Cell),
    '$link_arg'(2, Cell, Earlier).
