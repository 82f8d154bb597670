% The refined operational semantics (Duck, Stuckey, Garcia de la Banda and
% Holzbaur, 2004). A constraint that is called or woken is active. It tries each
% head that it might match, its occurrences, from the first rule to the last, and
% looks in the store for partners that match the other heads. This file lists
% those steps. The order within a rule is SWI-Prolog's: the removed heads from
% left to right, and then the kept ones.
:- module(chr_plan, [plans/4, watched_positions/3, next_partner/5]).

:- use_module(library(chr/tests)).

% plans(+Constraints, +Rules, +Optimized, -Plans) gives each constraint a list of
% steps. A step is occurrence(Active, Partners, Rule), or store.
plans(Constraints, Rules, Optimized, Plans) :-
    maplist(steps(Rules, Optimized), Constraints, Plans0),
    convlist(never_stored, Plans0, Transient),
    maplist(exclude(needs_partner_among(Transient)), Plans0, Plans).

% A constraint is stored only when a rule could notice its absence, so one that is
% removed at once never is.
steps(Rules, Optimized, constraint(Name/Arity, _, _, _), Steps) :-
    findall(Occurrence, occurrence(Name, Arity, Rules, Occurrence), Occurrences),
    once(( append(Early, Late, Occurrences),
           ( Late == [] ; Late = [First|_], needs_storing(First, Optimized) )
         )),
    append(Early, [store|Late], Steps).

occurrence(Name, Arity, Rules, occurrence(Active, Partners, Rule)) :-
    member(Rule, Rules),
    Rule = rule(_, _, Heads, _, _, _, _),
    partition(is_removed, Heads, Removed, Kept),
    append(Removed, Kept, Ordered),
    select(Active, Ordered, Partners),
    Active = head(Pattern, _, active, _, _),
    functor(Pattern, Name, Arity).

is_removed(head(_, removed, _, _, _)).

needs_storing(occurrence(head(_, kept, _, _, _), _, _), _).
needs_storing(occurrence(_, _, rule(_, _, Heads, Guard, _, _, _)), false) :-
    split_guard(Guard, Heads, _, Others),
    Others \== [].

% If a rule such as find(X) <=> Body always removes a constraint before it is
% stored, there is no use in looking for it as a partner.
never_stored(Steps, Pattern) :-
    append(Early, [store|_], Steps),
    member(occurrence(head(Pattern, _, _, _, _), [], rule(_, _, _, Guard, _, _, _)), Early),
    Guard == true,
    functor(Pattern, Name, Arity),
    functor(Skeleton, Name, Arity),
    Pattern =@= Skeleton,
    !.

needs_partner_among(Transient, occurrence(_, Partners, _)) :-
    member(head(Partner, _, _, _, _), Partners),
    member(Pattern, Transient),
    subsumes_term(Pattern, Partner),
    !.

% watched_positions(+Constraint, +Rules, -Positions): binding a variable in one of
% these arguments may let a rule fire that could not before.
watched_positions(constraint(Name/Arity, Modes, _, _), Rules, Positions) :-
    findall(Position,
            ( nth1(Position, Modes, Mode),
              Mode \== (+),
              once(is_inspected(Name, Arity, Position, Rules))
            ),
            Positions).

is_inspected(Name, Arity, Position, Rules) :-
    member(rule(_, _, Heads, Guard, _, _, _), Rules),
    member(head(Pattern, _, _, _, _), Heads),
    functor(Pattern, Name, Arity),
    arg(Position, Pattern, Argument),
    (   var(Argument)
    ->  term_singletons(Heads-Guard, Singletons),
        \+ is_known(Singletons, Argument)
    ;   true
    ).

% next_partner(+Optimized, +Partners, +Known, -Next, -Later) chooses the order of
% a join. When optimizing, a partner that an index can find comes before a scan.
next_partner(false, [Next|Later], _, Next, Later).
next_partner(true, Partners, Known, Next, Later) :-
    (   select(Next, Partners, Later),
        Next = head(Pattern, _, _, _, _),
        is_known(Known, Pattern)
    ->  true
    ;   select(Next, Partners, Later),
        Next = head(Pattern, _, _, _, _),
        known_variables(Known, Pattern, [_|_])
    ->  true
    ;   Partners = [Next|Later]
    ).
