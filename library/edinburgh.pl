% Predicates of DEC-10 Prolog that early textbooks use.
:- module(edinburgh, [unknown/2, displayq/1, displayq/2]).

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

%! displayq(@Term)
%! displayq(+Stream, @Term)
%  Writes Term quoted and with its operators in front, which shows how it is built.
%  ?- displayq(1 + 2*3), nl.
%  +(1,*(2,3))
%  true.
displayq(Term) :-
    current_output(Stream),
    displayq(Stream, Term).

displayq(Stream, Term) :-
    write_term(Stream, Term, [quoted(true), ignore_ops(true)]).
