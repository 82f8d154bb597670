% Goals that wait for a variable to be bound. The attribute is one goal, or
% '$and'(Earlier, Later) for several.
:- module(freeze, [freeze/2]).

:- meta_predicate freeze(?, 0).

%! freeze(?Variable, :Goal)
%  Calls Goal as soon as Variable is bound.
%  ?- freeze(X, Y is X + 1), X = 2.
%  X = 2,
%  Y = 3.
freeze(Variable, Goal) :-
    (   nonvar(Variable)
    ->  call(Goal)
    ;   suspend(Goal, Variable)
    ).

attr_unify_hook(Goals, Value) :-
    (   nonvar(Value)
    ->  thaw(Goals)
    ;   suspend(Goals, Value)
    ).

thaw('$and'(Earlier, Later)) :-
    thaw(Earlier),
    thaw(Later).
thaw(Module:Goal) :-
    call(Module:Goal).

suspend(Goals, Variable) :-
    (   get_attr(Variable, freeze, Earlier)
    ->  put_attr(Variable, freeze, '$and'(Earlier, Goals))
    ;   put_attr(Variable, freeze, Goals)
    ).

attribute_goals(Variable) -->
    { get_attr(Variable, freeze, Goals) },
    frozen_goals(Goals, Variable).

frozen_goals('$and'(Earlier, Later), Variable) -->
    frozen_goals(Earlier, Variable),
    frozen_goals(Later, Variable).
frozen_goals(Module:Goal, Variable) -->
    [freeze(Variable, Module:Goal)].
