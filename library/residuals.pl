% The constraints on variables, as goals. A module says what its attribute means
% by defining attribute_goals//1.
:- module(residuals, [copy_term/3, frozen/2, call_residue_vars/2]).

:- meta_predicate call_residue_vars(0, -).

%! copy_term(@Term, -Copy, -Goals)
%  Copy is a copy of Term without attributes, and calling Goals would put Term's
%  constraints on it.
%  ?- dif(X, a), copy_term(X, Y, Goals).
%  Goals = [dif(Y, a)],
%  dif(X, a).
copy_term(Term, Copy, Goals) :-
    term_attvars(Term, Variables),
    (   Variables == []
    ->  Goals = [],
        copy_term_nat(Term, Copy)
    ;   % A module may change its attributes as it describes them; findall/3 undoes that.
        findall(Plain, plain_copy(Term, Variables, Plain), [Copy-Goals])
    ).

plain_copy(Term, Variables, Plain) :-
    sort(Variables, OldestFirst),
    foldl(variable_goals, OldestFirst, Goals, []),
    copy_term_nat(Term-Goals, Plain).

variable_goals(Variable) -->
    (   { get_attrs(Variable, Attributes) }
    ->  chain_goals(Attributes, Variable)
    ;   []
    ).

chain_goals([], _) --> [].
chain_goals(att(Module, Value, More), Variable) -->
    (   { \+ get_attr(Variable, Module, _) }
    ->  []
    ;   { predicate_property(Module:attribute_goals(_, _, _), defined) },
        Module:attribute_goals(Variable)
    ->  []
    ;   [put_attr(Variable, Module, Value)]
    ),
    chain_goals(More, Variable).

% Before an answer is shown, a module that defines project_attributes/2 may rewrite
% its constraints in terms of the answer's own variables.
project(Answer) :-
    term_variables(Answer, Shown),
    term_attvars(Answer, Attributed),
    findall(Module, ( member(Variable, Attributed), attribute_module(Variable, Module) ), All),
    sort(All, Modules),
    maplist(project_module(Shown, Attributed), Modules).

attribute_module(Variable, Module) :-
    get_attrs(Variable, Attributes),
    chain_module(Attributes, Module).

chain_module(att(First, _, More), Module) :- ( Module = First ; chain_module(More, Module) ).

project_module(Shown, Attributed, Module) :-
    (   predicate_property(Module:project_attributes(_, _), defined)
    ->  ignore(Module:project_attributes(Shown, Attributed))
    ;   true
    ).

% Takes Module's attribute from each variable that no other goal of the answer will
% mention. The solvers describe only the variables that still have theirs.
hide_others(Module, Shown, Attributed) :-
    maplist(other_attributes(Module), Attributed, Others),
    term_variables(Shown-Others, Mentioned),
    term_variables(Mentioned-Attributed, All),
    append(Mentioned, Hidden, All),
    maplist(hide(Module), Hidden).

other_attributes(Module, Variable, Mentioned) :-
    (   attribute_module(Variable, Other), Other \== Module
    ->  get_attrs(Variable, Attributes),
        other_values(Attributes, Module, Values),
        Mentioned = [Variable|Values]
    ;   Mentioned = []
    ).

other_values([], _, []).
other_values(att(Owner, Value, More), Module, Values) :-
    ( Owner == Module -> Values = Rest ; Values = [Value|Rest] ),
    other_values(More, Module, Rest).

hide(Module, Variable) :- del_attr(Variable, Module).

%! frozen(@Term, -Goal)
%  Goal is the conjunction of the goals that wait on Term's variables, or true.
%  ?- freeze(X, write(hello)), frozen(X, Goal).
%  Goal = freeze(X, user:write(hello)),
%  freeze(X, write(hello)).
frozen(Term, Goal) :-
    term_attvars(Term, Attributed),
    maplist(get_attrs, Attributed, Attributes),
    term_variables(Attributed-Attributes, Variables),
    copy_term(Variables, Copies, Goals),
    maplist(restore, Copies, Variables),
    (   Goals == []
    ->  Goal = true
    ;   comma_list(Conjunction, Goals),
        Goal = Conjunction
    ).

% A module may bind a variable of its own to note what it has described.
restore(Copy, Original) :-
    (   var(Copy)
    ->  Copy = Original
    ;   true
    ).

%! call_residue_vars(:Goal, -Variables)
%  Calls Goal. Variables are those that it gave attributes and left unbound,
%  even if nothing else refers to them.
%  ?- call_residue_vars(dif(X, a), Variables).
%  Variables = [X],
%  dif(X, a).
call_residue_vars(Goal, Variables) :-
    '$record_attributed'(Earlier),
    call(Goal),
    '$recorded_attributed'(Earlier, Variables).
