% The types of chr_type/1. An argument is checked when its constraint is called,
% and a part that is unbound then is checked when it is bound.
:- module(chr_types, [define_type/3, forget_types/1, unknown_type/3, '$chr_check'/3]).

% definition(Module, Type, Meaning, File): Meaning is alias(Other) or one_of(Terms).
:- dynamic definition/4.

define_type(File, Module, type(Type, Meaning, _)) :-
    assertz(definition(Module, Type, Meaning, File)).

forget_types(File) :-
    retractall(definition(_, _, _, File)).

built_in(any, _, true).
built_in(int, X, integer(X)).
built_in(natural, X, ( integer(X), X >= 0 )).
built_in(dense_int, X, ( integer(X), X >= 0 )).
built_in(float, X, float(X)).
built_in(number, X, number(X)).
built_in(chr_enum(Constants), X, memberchk(X, Constants)).

% unknown_type(+Module, +Type, -Unknown): Unknown, in Type, has no definition.
unknown_type(Module, Type, Unknown) :-
    nonvar(Type),
    \+ built_in(Type, _, _),
    (   \+ definition(Module, Type, _, _)
    ->  Unknown = Type
    ;   Type =.. [_|Parameters],
        member(Parameter, Parameters),
        unknown_type(Module, Parameter, Unknown)
    ).

'$chr_check'(Module, Type, Term) :-
    (   ( var(Type) ; Type == any )
    ->  true
    ;   var(Term)
    ->  check_later(Term, Module:Type)
    ;   built_in(Type, Term, Test)
    ->  ( call(Test) -> true ; type_error(Type, Term) )
    ;   definition(Module, Type, Meaning, _)
    ->  check_meaning(Meaning, Module, Type, Term)
    ;   true
    ).

check_meaning(alias(Other), Module, _, Term) :-
    '$chr_check'(Module, Other, Term).
check_meaning(one_of(Alternatives), Module, Type, Term) :-
    functor(Term, Name, Arity),
    functor(Alternative, Name, Arity),
    (   memberchk(Alternative, Alternatives)
    ->  Alternative =.. [_|Types],
        Term =.. [_|Arguments],
        check_all(Types, Arguments, Module)
    ;   type_error(Type, Term)
    ).

check_all([], [], _).
check_all([Type|Types], [Term|Terms], Module) :-
    (   Types == []
    ->  '$chr_check'(Module, Type, Term)
    ;   '$chr_check'(Module, Type, Term),
        check_all(Types, Terms, Module)
    ).

check_later(Variable, Type) :-
    (   get_attr(Variable, chr_types, Types)
    ->  ( memberchk(Type, Types) -> true ; put_attr(Variable, chr_types, [Type|Types]) )
    ;   put_attr(Variable, chr_types, [Type])
    ).

attr_unify_hook([], _).
attr_unify_hook([Module:Type|Types], Value) :-
    '$chr_check'(Module, Type, Value),
    attr_unify_hook(Types, Value).

attribute_goals(_) --> [].
