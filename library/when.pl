% Goals that wait for a condition. The attribute is a list, newest first, of
% waiting(Done, Condition, Goal). One of those may be on several variables, and
% Done is bound when the first of them wakes it. Where two variables have met,
% an element may itself be such a list.
:- module(when, [when/2]).

:- meta_predicate when(+, 0).

%! when(+Condition, :Goal)
%  Calls Goal as soon as Condition holds. A condition is nonvar(X), ground(X),
%  ?=(X, Y), or two conditions joined by a comma or a semicolon.
%  ?- when(ground(X+Y), Z is X + Y), X = 1, Y = 2.
%  X = 1,
%  Y = 2,
%  Z = 3.
when(Condition, Goal) :-
    must_be_condition(Condition),
    await(Condition, Goal).

must_be_condition(Condition) :-
    (   var(Condition)
    ->  throw(error(instantiation_error, context(when/2, _)))
    ;   ( Condition = (Left, Right) ; Condition = (Left ; Right) )
    ->  must_be_condition(Left),
        must_be_condition(Right)
    ;   ( Condition = nonvar(_) ; Condition = ground(_) ; Condition = ?=(_, _) )
    ->  true
    ;   throw(error(domain_error(when_condition, Condition), context(when/2, _)))
    ).

await(Condition, Goal) :-
    remaining(Condition, Remaining, Triggers, []),
    (   Remaining == true
    ->  call(Goal)
    ;   suspend(Triggers, waiting(_, Remaining, Goal))
    ).

% remaining(+Condition, -Remaining)// simplifies a condition, to true if it
% holds, and lists variables of which one must be bound before it can.
remaining(nonvar(X), Remaining) -->
    (   { nonvar(X) }
    ->  { Remaining = true }
    ;   [X], { Remaining = nonvar(X) }
    ).
remaining(ground(Term), Remaining) -->
    remaining(ground(Term, [Term]), Remaining).
% Parts holds what is still to be looked at, so no part is looked at twice.
remaining(ground(Term, Parts0), Remaining) -->
    (   { first_variable(Parts0, Parts), Parts = [X|_] }
    ->  [X], { Remaining = ground(Term, Parts) }
    ;   { Remaining = true }
    ).
remaining(?=(X, Y), Remaining) -->
    (   { unifiable(X, Y, Bindings), Bindings \== [] }
    ->  { var(X) -> term_variables(X-Bindings, Variables) ; term_variables(Bindings, Variables) },
        { Remaining = ?=(X, Y) },
        Variables
    ;   { Remaining = true }
    ).
remaining((Left0, Right), Remaining) -->
    remaining(Left0, Left),
    (   { Left == true }
    ->  remaining(Right, Remaining)
    ;   { Remaining = (Left, Right) }
    ).
remaining((Left0 ; Right0), Remaining, Triggers, Tail) :-
    remaining(Left0, Left, Either, More),
    remaining(Right0, Right, More, Tail),
    (   ( Left == true ; Right == true )
    ->  Remaining = true,
        Triggers = Tail
    ;   Remaining = (Left ; Right),
        Triggers = Either
    ).

first_variable([Part|Parts0], Parts) :-
    (   var(Part)
    ->  Parts = [Part|Parts0]
    ;   term_variables(Part, Variables),
        append(Variables, Parts0, Parts1),
        first_variable(Parts1, Parts)
    ).

suspend([], _).
suspend([Variable|Variables], Waiting) :-
    (   get_attr(Variable, when, Earlier0)
    ->  drop_done(Earlier0, Earlier)
    ;   Earlier = []
    ),
    put_attr(Variable, when, [Waiting|Earlier]),
    suspend(Variables, Waiting).

drop_done(List0, List) :-
    (   List0 = [waiting(Done, _, _)|Rest],
        nonvar(Done)
    ->  drop_done(Rest, List)
    ;   List = List0
    ).

attr_unify_hook(Own, Other) :-
    (   nonvar(Other)
    ->  wake(Own, bound)
    ;   join(Own, Other),
        wake(Own, aliased),
        release(Other)
    ).

% When two variables meet, the goals of the one that is bound go first.
join(Own, Other) :-
    (   get_attr(Other, when, Others)
    ->  del_attr(Other, when),
        put_attr(Other, when, [Others|Own])
    ;   put_attr(Other, when, Own)
    ).

wake([], _).
wake([Newest|Earlier], Event) :-
    wake(Earlier, Event),
    wake(Newest, Event).
wake(waiting(Done, Condition, Goal), Event) :-
    (   var(Done),
        ( Event == bound -> true ; compares(Condition) )
    ->  Done = true,
        await(Condition, Goal)
    ;   true
    ).

% Only ?=/2 can come to hold when two variables meet.
compares(?=(_, _)).
compares((Left, _)) :- compares(Left).
compares((Left ; Right)) :- ( compares(Left) -> true ; compares(Right) ).

release(Variable) :-
    (   get_attr(Variable, when, Waiting),
        all_done(Waiting)
    ->  del_attr(Variable, when)
    ;   true
    ).

all_done([]).
all_done([Newest|Earlier]) :- all_done(Earlier), all_done(Newest).
all_done(waiting(Done, _, _)) :- nonvar(Done).

attribute_goals(Variable) -->
    { get_attr(Variable, when, Waiting) },
    waiting_goals(Waiting).

waiting_goals([]) --> [].
waiting_goals([Newest|Earlier]) -->
    waiting_goals(Earlier),
    waiting_goals(Newest).
waiting_goals(waiting(Done, Remaining, Goal)) -->
    (   { var(Done) }
    ->  { Done = true, as_written(Remaining, Condition) },
        [when(Condition, Goal)]
    ;   []
    ).

as_written(ground(Term, _), ground(Term)) :- !.
as_written((Left0, Right), (Left, Right)) :- !,
    as_written(Left0, Left).
as_written((Left0 ; Right0), (Left ; Right)) :- !,
    as_written(Left0, Left),
    as_written(Right0, Right).
as_written(Condition, Condition).
