% Lambda expressions: [X, Y]>>Goal is a predicate without a name.
%
% A lambda is copied before each call, so that it can be called again with
% other arguments. The copy renames all its unbound variables, except those
% that Free/[X, Y]>>Goal lists in Free, a term {A, B}.
:- module(yall,
          [ (>>)/2, (>>)/3, (>>)/4, (>>)/5, (>>)/6, (>>)/7, (>>)/8, (>>)/9,
            (/)/2, (/)/3, (/)/4, (/)/5, (/)/6, (/)/7, (/)/8, (/)/9,
            is_lambda/1, lambda_calls/3
          ]).

:- meta_predicate
    >>(?, 0), >>(?, :, ?), >>(?, :, ?, ?), >>(?, :, ?, ?, ?), >>(?, :, ?, ?, ?, ?),
    >>(?, :, ?, ?, ?, ?, ?), >>(?, :, ?, ?, ?, ?, ?, ?), >>(?, :, ?, ?, ?, ?, ?, ?, ?),
    /(?, 0), /(?, 1, ?), /(?, 2, ?, ?), /(?, 3, ?, ?, ?), /(?, 4, ?, ?, ?, ?),
    /(?, 5, ?, ?, ?, ?, ?), /(?, 6, ?, ?, ?, ?, ?, ?), /(?, 7, ?, ?, ?, ?, ?, ?, ?).

%! >>(+Parameters, :Goal)
%! >>(+Parameters, :Goal, ?A)
%! >>(+Parameters, :Goal, ?A, ?B)
%! >>(+Parameters, :Goal, ?A, ?B, ?C)
%! >>(+Parameters, :Goal, ?A, ?B, ?C, ?D)
%! >>(+Parameters, :Goal, ?A, ?B, ?C, ?D, ?E)
%! >>(+Parameters, :Goal, ?A, ?B, ?C, ?D, ?E, ?F)
%! >>(+Parameters, :Goal, ?A, ?B, ?C, ?D, ?E, ?F, ?G)
%  Calls a copy of the lambda Parameters>>Goal. Parameters is a list that
%  receives the first arguments; Goal is given any others. To share the unbound
%  variables X and Y with the clause around it, write {X, Y}/Parameters>>Goal.
%  ?- maplist([X, Y]>>(Y is X*X), [1, 2, 3], Squares).
%  Squares = [1, 4, 9].
>>(Ps, Goal) :- reduce(Ps, Goal, []).
>>(Ps, Goal, A) :- reduce(Ps, Goal, [A]).
>>(Ps, Goal, A, B) :- reduce(Ps, Goal, [A, B]).
>>(Ps, Goal, A, B, C) :- reduce(Ps, Goal, [A, B, C]).
>>(Ps, Goal, A, B, C, D) :- reduce(Ps, Goal, [A, B, C, D]).
>>(Ps, Goal, A, B, C, D, E) :- reduce(Ps, Goal, [A, B, C, D, E]).
>>(Ps, Goal, A, B, C, D, E, F) :- reduce(Ps, Goal, [A, B, C, D, E, F]).
>>(Ps, Goal, A, B, C, D, E, F, G) :- reduce(Ps, Goal, [A, B, C, D, E, F, G]).

%! /(+Free, :Goal)
%! /(+Free, :Goal, ?A)
%! /(+Free, :Goal, ?A, ?B)
%! /(+Free, :Goal, ?A, ?B, ?C)
%! /(+Free, :Goal, ?A, ?B, ?C, ?D)
%! /(+Free, :Goal, ?A, ?B, ?C, ?D, ?E)
%! /(+Free, :Goal, ?A, ?B, ?C, ?D, ?E, ?F)
%! /(+Free, :Goal, ?A, ?B, ?C, ?D, ?E, ?F, ?G)
%  Free/Goal is short for the lambda Free/[]>>Goal.
%  ?- maplist({Key}/(=(Key-_)), [a-1, a-2]).
%  Key = a.
/(Free, Goal) :- reduce(Free/[], Goal, []).
/(Free, Goal, A) :- reduce(Free/[], Goal, [A]).
/(Free, Goal, A, B) :- reduce(Free/[], Goal, [A, B]).
/(Free, Goal, A, B, C) :- reduce(Free/[], Goal, [A, B, C]).
/(Free, Goal, A, B, C, D) :- reduce(Free/[], Goal, [A, B, C, D]).
/(Free, Goal, A, B, C, D, E) :- reduce(Free/[], Goal, [A, B, C, D, E]).
/(Free, Goal, A, B, C, D, E, F) :- reduce(Free/[], Goal, [A, B, C, D, E, F]).
/(Free, Goal, A, B, C, D, E, F, G) :- reduce(Free/[], Goal, [A, B, C, D, E, F, G]).

reduce(Parameters, Body, Arguments) :-
    instance(Parameters, Body, Arguments, Goal, Surplus),
    (   Surplus == []
    ->  call(Goal)
    ;   Call =.. [call, Goal|Surplus],
        call(Call)
    ).

% Goal is a copy of Body with its parameters bound to the first Arguments.
instance(Parameters, Body, Arguments, Goal, Surplus) :-
    (   is_list(Parameters)
    ->  copy_term_nat(Parameters-Body, Formals-Goal)
    ;   nonvar(Parameters),
        Parameters = Free/List
    ->  must_be_free(Free),
        must_be(list, List),
        copy_term_nat(Free/List-Body, Free/Formals-Goal)
    ;   must_be(list, Parameters)
    ),
    (   pass(Formals, Arguments, Surplus)
    ->  true
    ;   length(Formals, Wanted),
        length(Arguments, Given),
        Given < Wanted,
        domain_error(lambda_parameters, Parameters>>Body)
    ).

pass([], Surplus, Surplus).
pass([Argument|Formals], [Argument|Arguments], Surplus) :-
    pass(Formals, Arguments, Surplus).

must_be_free(Free) :-
    (   is_free(Free)
    ->  true
    ;   must_be(nonvar, Free),
        type_error(lambda_free, Free)
    ).

is_free(Free) :-
    nonvar(Free),
    ( Free = {_} ; Free == {} ),
    !.

%! is_lambda(@Term)
%  Term is a well-formed lambda expression.
%  ?- is_lambda([X]>>atom(X)).
%  true.
is_lambda(Term) :-
    subsumes_term(_>>_, Term),
    Term = Parameters>>Body,
    (   subsumes_term(_/_, Parameters)
    ->  Parameters = Free/List,
        is_free(Free)
    ;   List = Parameters
    ),
    is_list(List),
    callable(Body).

%! lambda_calls(+Lambda, +Arguments, -Goal)
%  Goal is what Lambda calls when it is given Arguments, a list or a count.
%  ?- lambda_calls([X]>>succ(X), [1, 2], Goal).
%  Goal = succ(1, 2).
lambda_calls(Parameters>>Body, Given, Goal) :-
    (   integer(Given)
    ->  length(Arguments, Given)
    ;   Arguments = Given
    ),
    instance(Parameters, Body, Arguments, Closure, Surplus),
    Closure =.. Parts,
    append(Parts, Surplus, AllParts),
    Goal =.. AllParts.
