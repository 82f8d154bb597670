% What compiled rules need beside the store: waking, and locks for guards.
:- module(chr_runtime,
          [ register_kind/5, forget_kinds/1, stored/2, store_goals/1, wake/1,
            '$chr_lock'/2, '$chr_unlock'/1
          ]).

% kind(Kind, Skeleton, Module, File) describes a declared constraint, which the
% store knows by the number Kind. reactivate/4 leads to its compiled rules.
:- dynamic kind/4, reactivate/4.

register_kind(Kind, Skeleton, Module, Waker, File) :-
    forall(retract(kind(Replaced, Skeleton, Module, _)), forget_rules(Replaced, Module, Waker)),
    assertz(kind(Kind, Skeleton, Module, File)),
    Goal =.. [Waker, Constraint, Suspension, Id],
    assertz(( reactivate(Kind, Constraint, Suspension, Id) :- Module:Goal )).

% A variable may outlive the program that constrained it. Waking then does nothing.
forget_kinds(File) :-
    forall(retract(kind(Kind, _, _, File)), stop_waking(Kind)).

stop_waking(Kind) :-
    retractall(reactivate(Kind, _, _, _)),
    assertz(reactivate(Kind, _, _, _)).

% Another file has declared the constraint. The loader warns of that once, and
% would again for each predicate of its rules.
forget_rules(Kind, Module, Waker) :-
    stop_waking(Kind),
    atom_concat(Prefix, woken, Waker),
    forall(( current_predicate(Module:Name/Arity), atom_concat(Prefix, _, Name) ), abolish(Module:Name/Arity)).

% stored(?Module, ?Constraint) goes kind by kind, newest first.
stored(Module, Constraint) :-
    (   var(Constraint)
    ->  true
    ;   functor(Constraint, Name, Arity),
        functor(Skeleton, Name, Arity)
    ),
    kind(Kind, Skeleton, Module, _),
    '$chr_all'(Kind, Suspensions),
    member(suspension(_, Found, _, _, _, Removed), Suspensions),
    var(Removed),
    Constraint = Found.

% store_goals(-Goals) lists the store without copying its variables.
store_goals(Goals) :-
    findall(Kind-Module, kind(Kind, _, Module, _), Kinds),
    foldl(kind_goals, Kinds, Goals, []).

kind_goals(Kind-Module) -->
    { '$chr_all'(Kind, Suspensions) },
    foldl(suspension_goal(Module), Suspensions).

suspension_goal(Module, suspension(_, Constraint, _, _, _, Removed)) -->
    (   { var(Removed) }
    ->  [Module:Constraint]
    ;   []
    ).

attr_unify_hook(Attribute, Value) :-
    '$chr_hand_over'(Attribute, Value, Woken),
    wake(Woken).

wake([]).
wake([Suspension|Suspensions]) :-
    Suspension = suspension(Id, Constraint, Kind, _, _, Removed),
    (   var(Removed)
    ->  reactivate(Kind, Constraint, Suspension, Id)
    ;   true
    ),
    wake(Suspensions).
wake(observed(Suspensions)) :-
    maplist(wake_in_view, Suspensions).

% trace/0 shows the goals that are called in a program's module. This one has
% the constraint alone, so its suspension goes round by a global variable.
wake_in_view(Suspension) :-
    Suspension = suspension(_, Constraint, Kind, _, _, Removed),
    (   var(Removed), kind(Kind, _, Module, _)
    ->  b_setval('$chr_woken', Suspension),
        Module:chr_wake(Constraint)
    ;   true
    ).

% An answer shows the whole store, and not what each variable knows of it.
attribute_goals(_) --> [].

% A guard asks and must not tell: while it runs, binding a variable of the heads
% fails. The lock comes first among the attributes, so that nothing else wakes.
'$chr_lock'(Term, Variables) :-
    term_variables(Term, Variables),
    lock(Variables).

lock([]).
lock([Variable|Variables]) :-
    (   get_attr(Variable, chr_lock, Depth)
    ->  put_attr(Variable, chr_lock, inside(Depth))
    ;   get_attrs(Variable, Others)
    ->  put_attrs(Variable, att(chr_lock, outermost, Others))
    ;   put_attr(Variable, chr_lock, outermost)
    ),
    lock(Variables).

'$chr_unlock'([]).
'$chr_unlock'([Variable|Variables]) :-
    (   get_attr(Variable, chr_lock, inside(Depth))
    ->  put_attr(Variable, chr_lock, Depth)
    ;   del_attr(Variable, chr_lock)
    ),
    '$chr_unlock'(Variables).

chr_lock:attr_unify_hook(_, _) :-
    fail.
