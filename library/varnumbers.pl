% The inverse of numbervars/3.
:- module(varnumbers, [varnumbers/2]).

%! varnumbers(+Numbered, -Term)
%  Term is Numbered with a new variable for each '$VAR'(N).
%  ?- varnumbers(f('$VAR'(0), '$VAR'(0)), f(a, X)).
%  X = a.
varnumbers(Numbered, Term) :-
    must_be(acyclic, Numbered),
    empty_assoc(None),
    foldsubterms(variable_for, Numbered, Term, None, _).

variable_for('$VAR'(N), Variable, Known, Now) :-
    integer(N),
    (   get_assoc(N, Known, Variable)
    ->  Now = Known
    ;   put_assoc(N, Known, Variable, Now)
    ).
