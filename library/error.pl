% Checking arguments, and raising the standard errors.
:- module(error,
          [ must_be/2, is_of_type/2,
            type_error/2, domain_error/2, existence_error/2, existence_error/3,
            permission_error/3, instantiation_error/1, uninstantiation_error/1,
            representation_error/1, resource_error/1, syntax_error/1
          ]).

% A program adds a type with a clause for error:has_type/2.
:- multifile has_type/2.

%! must_be(+Type, @Term)
%  Raises an error unless Term has Type: any, var, nonvar, ground, atom, atomic,
%  callable, compound, string, number, integer, float, nonneg, positive_integer,
%  negative_integer, between(Low, High), boolean, oneof(List), pair, list,
%  list(Type), list_or_partial_list, char, code, chars, codes, text, stream,
%  cyclic or acyclic.
%  ?- catch(must_be(positive_integer, 0), error(E, _), true).
%  E = type_error(positive_integer, 0).
must_be(Type, Term) :-
    (   nonvar(Type),
        has_type(Type, Term)
    ->  true
    ;   var(Type)
    ->  instantiation_error(Type)
    ;   complain(Type, Term)
    ).

%! is_of_type(+Type, @Term)
%  Term has Type, which is one that must_be/2 knows.
%  ?- is_of_type(list(integer), [1, a]).
%  false.
is_of_type(Type, Term) :-
    nonvar(Type),
    has_type(Type, Term),
    !.

has_type(any, _).
has_type(var, X) :- var(X).
has_type(nonvar, X) :- nonvar(X).
has_type(ground, X) :- ground(X).
has_type(atom, X) :- atom(X).
has_type(symbol, X) :- atom(X).
has_type(atomic, X) :- atomic(X).
has_type(constant, X) :- atomic(X).
has_type(callable, X) :- callable(X).
has_type(compound, X) :- compound(X).
has_type(string, X) :- string(X).
has_type(number, X) :- number(X).
has_type(integer, X) :- integer(X).
has_type(rational, X) :- rational(X).
has_type(float, X) :- float(X).
has_type(nonneg, X) :- integer(X), X >= 0.
has_type(positive_integer, X) :- integer(X), X > 0.
has_type(negative_integer, X) :- integer(X), X < 0.
has_type(between(Low, High), X) :-
    (   integer(Low),
        \+ float(High)
    ->  integer(X),
        between(Low, High, X)
    ;   number(X),
        X >= Low,
        X =< High
    ).
has_type(boolean, X) :- ( X == true ; X == false ).
has_type(oneof(List), X) :- ground(X), \+ \+ memberchk(X, List).
has_type(pair, X) :- nonvar(X), X = _-_.
has_type(list, X) :- is_list(X).
has_type(proper_list, X) :- is_list(X).
has_type(list(Type), X) :- is_list(X), maplist(is_of_type(Type), X).
has_type(list_or_partial_list, X) :- '$skip_list'(_, X, Tail), ( var(Tail) ; Tail == [] ).
has_type(char, X) :- atom(X), atom_length(X, 1).
has_type(code, X) :- integer(X), X >= 0, X =< 0x10FFFF.
has_type(chars, X) :- has_type(list(char), X).
has_type(codes, X) :- has_type(list(code), X).
has_type(text, X) :- ( atom(X) ; string(X) ; has_type(chars, X) ; has_type(codes, X) ).
has_type(stream, X) :- is_stream(X).
has_type(cyclic, X) :- \+ acyclic_term(X).
has_type(acyclic, X) :- acyclic_term(X).

is_partial_list(Term) :-
    '$skip_list'(_, Term, Tail),
    var(Tail).

% complain(+Type, @Term) raises the error that says why Term is not of Type.
complain(var, X) :- uninstantiation_error(X).
complain(list(Type), X) :- is_list(X), maplist(must_be(Type), X).
complain(list(_), X) :- is_partial_list(X), instantiation_error(X).
complain(list, X) :- is_partial_list(X), instantiation_error(X).
complain(proper_list, X) :- is_partial_list(X), instantiation_error(X).
complain(list_or_partial_list, X) :- type_error(list, X).
complain(chars, X) :- complain(list(char), X).
complain(codes, X) :- complain(list(code), X).
complain(cyclic, X) :- domain_error(cyclic_term, X).
complain(acyclic, X) :- domain_error(acyclic_term, X).
complain(Type, X) :-
    (   \+ may_be_type(Type)
    ->  existence_error(type, Type)
    ;   (   var(X)
        ;   \+ ground(X),
            memberchk(Type, [ground, text, oneof(_)])
        )
    ->  instantiation_error(X)
    ;   type_error(Type, X)
    ).

% Strict ISO mode does not let clause/2 look.
may_be_type(Type) :-
    catch(clause(has_type(Type, _), _), error(permission_error(_, _, _), _), true).

%! type_error(+Type, +Culprit)
%  Raises the error that Culprit is not of Type.
%  ?- catch(type_error(integer, a), error(E, _), true).
%  E = type_error(integer, a).
type_error(Type, Culprit) :-
    throw(error(type_error(Type, Culprit), _)).

%! domain_error(+Domain, +Culprit)
%  Raises the error that Culprit has the right type but is outside Domain.
%  ?- catch(domain_error(colour, loud), error(E, _), true).
%  E = domain_error(colour, loud).
domain_error(Domain, Culprit) :-
    throw(error(domain_error(Domain, Culprit), _)).

%! existence_error(+Kind, +Culprit)
%! existence_error(+Kind, +Culprit, +Place)
%  Raises the error that there is no Culprit of this Kind (in Place).
%  ?- catch(existence_error(room, attic), error(E, _), true).
%  E = existence_error(room, attic).
existence_error(Kind, Culprit) :-
    throw(error(existence_error(Kind, Culprit), _)).

existence_error(Kind, Culprit, Place) :-
    throw(error(existence_error(Kind, Culprit, Place), _)).

%! permission_error(+Action, +Kind, +Culprit)
%  Raises the error that Action may not be done to Culprit, which is of Kind.
%  ?- catch(permission_error(open, door, vault), error(E, _), true).
%  E = permission_error(open, door, vault).
permission_error(Action, Kind, Culprit) :-
    throw(error(permission_error(Action, Kind, Culprit), _)).

%! instantiation_error(@Culprit)
%  Raises the error that Culprit is not instantiated enough.
%  ?- catch(instantiation_error(_), error(E, _), true).
%  E = instantiation_error.
instantiation_error(_) :-
    throw(error(instantiation_error, _)).

%! uninstantiation_error(+Culprit)
%  Raises the error that Culprit should have been a variable.
%  ?- catch(uninstantiation_error(a), error(E, _), true).
%  E = uninstantiation_error(a).
uninstantiation_error(Culprit) :-
    throw(error(uninstantiation_error(Culprit), _)).

%! representation_error(+Limit)
%  Raises the error that a value is beyond Limit.
%  ?- catch(representation_error(max_arity), error(E, _), true).
%  E = representation_error(max_arity).
representation_error(Limit) :-
    throw(error(representation_error(Limit), _)).

%! resource_error(+Resource)
%  Raises the error that Resource has run out.
%  ?- catch(resource_error(fuel), error(E, _), true).
%  E = resource_error(fuel).
resource_error(Resource) :-
    throw(error(resource_error(Resource), _)).

%! syntax_error(+Problem)
%  Raises the error that some text cannot be parsed.
%  ?- catch(syntax_error(verb_expected), error(E, _), true).
%  E = syntax_error(verb_expected).
syntax_error(Problem) :-
    throw(error(syntax_error(Problem), _)).
