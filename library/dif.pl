% Sound inequality. The work is done in builtins/core/dif.go.
:- module(dif, [dif/2]).

%! dif(?Left, ?Right)
%  Left and Right are different terms. While that cannot be decided the goal
%  waits, and any binding that makes them identical fails.
%  ?- dif(X, a), member(X, [a, b]).
%  X = b.
dif(Left, Right) :-
    '$dif'(Left, Right).

attr_unify_hook(Bindings, Value) :-
    '$dif_wake'(Bindings, Value).

attribute_goals(Variable) -->
    '$dif_goals'(Variable).
