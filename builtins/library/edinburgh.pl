% How DEC-10 Prolog, and the textbooks based on it, set the flag unknown.
:- module(edinburgh, [unknown/2]).

%! unknown(-Old, +New)
%  Says what calling an unknown predicate does: trace raises an error, and fail
%  just fails. It sets the flag unknown.
%  ?- unknown(Now, Now).
%  Now = trace.
unknown(Old, New) :-
    current_prolog_flag(unknown, OldValue),
    flag_value(Old, OldValue),
    must_be(oneof([trace, error, warning, fail]), New),
    flag_value(New, NewValue),
    set_prolog_flag(unknown, NewValue).

flag_value(Action, Value) :-
    (   Value = error,
        Action = trace
    ->  true
    ;   Action = Value
    ).
