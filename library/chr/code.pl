% Writing the clauses for a CHR program. Each step of a constraint (see plan.pl)
% is a predicate that ends by calling the next, and each partner is a loop over
% candidates. With debugging off, the rule
%
%   prime(P) \ prime(N) <=> N mod P =:= 0 | true.
%
% gives, for an active prime(N):
%
%   'prime/1 #1'(N, Me, Id) :-
%       '$chr_all'(Kind, Candidates),
%       'prime/1 #1.1'(Candidates, N, Me, Id).
%
%   'prime/1 #1.1'([], N, Me, Id) :-
%       'prime/1 #2'(N, Me, Id).
%   'prime/1 #1.1'([Partner|Others], N, Me, Id) :-
%       Partner = suspension(PartnerId, prime(P), _, _, _, Removed),
%       (   var(Removed), PartnerId \== Id, N mod P =:= 0
%       ->  true
%       ;   'prime/1 #1.1'(Others, N, Me, Id)
%       ).
%
% Me is the active constraint's suspension. Its Id is 0 until it is stored.
:- module(chr_code, [program_clauses//1]).

:- use_module(library(chr/plan)).
:- use_module(library(chr/tests)).
:- use_module(library(chr/runtime), [register_kind/5]).

% A kind is kind(Indicator, Number, Modes, Watched, Indexes). Indexes is an open
% list that grows as joins ask for keys, so the store hears of a kind, and gives
% it its Number, only at the end. A target is target(Optimized, Kinds).
program_clauses(program(File, Module, Optimized, Constraints, Rules)) -->
    { maplist(new_kind(Rules), Constraints, Kinds),
      plans(Constraints, Rules, Optimized, Plans)
    },
    foldl(constraint_clauses(target(Optimized, Kinds), Module), Constraints, Plans),
    { maplist(declare_kind(File, Module), Kinds) }.

new_kind(Rules, Constraint, kind(Indicator, _, Modes, Watched, _)) :-
    Constraint = constraint(Indicator, Modes, _, _),
    watched_positions(Constraint, Rules, Watched).

declare_kind(File, Module, kind(Name/Arity, Number, _, Watched, Indexes)) :-
    once(length(Indexes, _)),
    '$chr_kind'(Arity, Watched, Indexes, Number),
    functor(Skeleton, Name, Arity),
    predicate_name(Name/Arity, woken, Waker),
    register_kind(Number, Skeleton, Module, Waker, File),
    % To trace/0 and why/1, a constraint is a single step.
    '$opaque'(Module, Name, Arity),
    '$opaque'(Module, Waker, 3).

kind_of(target(_, Kinds), Pattern, Kind) :-
    functor(Pattern, Name, Arity),
    Kind = kind(Name/Arity, _, _, _, _),
    memberchk(Kind, Kinds).

predicate_name(Name/Arity, Suffix, Predicate) :-
    atomic_list_concat([Name, /, Arity, ' #', Suffix], Predicate).

% The two ways to become active: being called, and being woken.
constraint_clauses(Target, Module, constraint(Name/Arity, _, Types, Place), Steps) -->
    { Target = target(Optimized, _),
      functor(Constraint, Name, Arity),
      Constraint =.. [_|Arguments],
      foldl(type_check(Optimized, Module), Types, Arguments, Checks, []),
      port(Target, call, [term(Constraint)], Call),
      step_goal(Constraint, 1, none, 0, Start),
      predicate_name(Name/Arity, woken, Waker),
      Woken =.. [Waker, Constraint, Me, Id],
      port(Target, wake, [term(Constraint)], Wake),
      step_goal(Constraint, 1, Me, Id, Restart)
    },
    clause_at(Place, Constraint, [Checks, Call, Start]),
    (   { can_wake(Target, Constraint) }
    ->  clause_at(Place, Woken, [Wake, Restart])
    ;   clause_at(Place, Woken, [])
    ),
    step_clauses(Steps, 1, Constraint, unstored, Target, Place).

can_wake(Target, Pattern) :-
    kind_of(Target, Pattern, kind(_, _, _, [_|_], _)).

type_check(Optimized, Module, Type, Argument) -->
    (   { Optimized == true ; Type == any }
    ->  []
    ;   { Type == int }
    ->  [( integer(Argument) -> true ; '$chr_check'(Module, Type, Argument) )]
    ;   ['$chr_check'(Module, Type, Argument)]
    ).

port(target(true, _), _, _, []).
port(target(false, _), Port, Event, ['$chr_tracing'(State), ( State == on -> '$chr_port'(Port, Event) ; true )]).

step_goal(Constraint, Number, Me, Id, Goal) :-
    Constraint =.. [Name|Arguments],
    length(Arguments, Arity),
    predicate_name(Name/Arity, Number, Predicate),
    append(Arguments, [Me, Id], Parameters),
    Goal =.. [Predicate|Parameters].

step_clauses([], _, _, _, _, _) --> [].
step_clauses([Step|Steps], Number, Constraint0, Storage0, Target, Place) -->
    { copy_term(Constraint0, Constraint),
      step_goal(Constraint, Number, Me, Id, Head),
      Following is Number + 1,
      ( Steps == [] -> Next = true ; step_goal(Constraint, Following, Me, Id, Next) )
    },
    (   { Step == store }
    ->  { kind_of(Target, Constraint, kind(_, Kind, _, _, _)),
          copy_term(Constraint-Me-Id-Next, Constraint-New-NewId-Stored),
          conjunction(['$chr_insert'(Kind, Constraint, New, NewId), Stored], Insert),
          Storage = stored
        },
        clause_at(Place, Head, [( Id == 0 -> Insert ; Next )])
    ;   { Step = occurrence(head(_, _, _, Me, Id), _, _), Storage = Storage0 },
        occurrence_clauses(Step, Constraint, Head, Next, Storage, Target)
    ),
    step_clauses(Steps, Following, Constraint0, Storage, Target, Place).

occurrence_clauses(occurrence(Active, Partners, Rule), Constraint, Head, Next, Storage, Target) -->
    { Rule = rule(_, _, Heads, Guard, _, _, _),
      split_guard(Guard, Heads, Tests, Others),
      Active = head(Pattern, _, _, _, _),
      Pattern =.. [_|Patterns],
      Constraint =.. [_|Arguments],
      phrase(match_all(Patterns, Arguments, [], Known), Match),
      functor(Head, Name, _)
    },
    join(Partners, level(Head, [], Match), [Active-Next], Known, Tests,
         context(Name, Rule, Others, Storage, Target)).

% join(+Partners, +Level, +Found, +Known, +Tests, +Context)// writes the clause that
% matches one head, and then the loops for the remaining Partners. Level is
% level(ClauseHead, Unpack, Match). Found pairs each head so far, the latest
% first, with the goal that tries its next candidate. Tests are what is left of
% the guard's tests.
join([], level(Head, Unpack, Match), Found, _, Tests, Context) -->
    { Found = [_-Else|_],
      Context = context(_, rule(_, _, _, _, _, _, Place), _, _, _),
      % Plain tests need no choice point, so they get a condition of their own.
      last_conditions(Found, Context, Conditions),
      firing(Found, Context, Firing),
      if_then_else(Conditions, Firing, Else, Inner),
      if_then_else([Match, Tests], Inner, Else, Outer)
    },
    clause_at(Place, Head, [Unpack, Outer]).
join([P|Ps], level(Head, Unpack, Match), Found, Known0, Tests0, Context) -->
    { Found = [_-Else|_],
      Context = context(Name, rule(_, _, _, _, _, _, Place), _, _, Target),
      Target = target(Optimized, _),
      early_tests(Target, Found, Tests0, Early, Tests),
      next_partner(Optimized, [P|Ps], Known0, Partner, Later),
      Partner = head(Pattern, _, _, Suspension, _),
      lookup(Target, Pattern, Known0, Candidates, Lookup),
      length(Found, Depth),
      atomic_list_concat([Name, '.', Depth], Loop),
      term_variables(Found, Carried),
      maplist(loop_goal(Loop, Carried), [Candidates, [], [Suspension|Others], Others], [Enter, End, Try, Again]),
      if_then_else([Match, Early], [Lookup, Enter], Else, Search),
      partner_match(Partner, Found, Known0, Known, PartnerUnpack, PartnerMatch)
    },
    clause_at(Place, Head, [Unpack, Search]),
    clause_at(Place, End, [Else]),
    join(Later, level(Try, PartnerUnpack, PartnerMatch), [Partner-Again|Found], Known, Tests, Context).

loop_goal(Loop, Carried, List, Goal) :-
    Goal =.. [Loop, List|Carried].

partner_match(head(Pattern, _, _, Suspension, Id), Found, Known0, Known, Unpack, [var(Removed), Distinct, Match]) :-
    Pattern =.. [Name|Patterns],
    same_length(Patterns, Arguments),
    Constraint =.. [Name|Arguments],
    Unpack = ( Suspension = suspension(Id, Constraint, _, _, _, Removed) ),
    convlist(distinct_test(Constraint, Id), Found, Distinct),
    phrase(match_all(Patterns, Arguments, Known0, Known), Match).

distinct_test(Constraint, Id, head(Other, _, _, _, OtherId)-_, Id \== OtherId) :-
    subsumes_term(Constraint, Other).

% lookup(+Target, +Pattern, +Known, -Candidates, -Goal): the arguments that are
% known make the key of an index. Failing that, a shared variable may help.
lookup(Target, Pattern, Known, Candidates, Goal) :-
    kind_of(Target, Pattern, kind(_, Kind, _, Watched, Indexes)),
    Pattern =.. [_|Arguments],
    findall(Position, ( nth1(Position, Arguments, Argument), is_known(Known, Argument) ), Positions),
    (   Positions \== []
    ->  once(nth1(Index, Indexes, Positions)),
        maplist(argument_of(Pattern), Positions, Parts)
    ;   Index = 0,
        maplist(argument_of(Pattern), Watched, WatchedArguments),
        known_variables(Known, WatchedArguments, Parts)
    ),
    (   Parts == []
    ->  Goal = '$chr_all'(Kind, Candidates)
    ;   ( Parts = [Key] -> true ; Key =.. [key|Parts] ),
        Goal = '$chr_candidates'(Kind, Index, Key, Candidates)
    ).

argument_of(Term, Position, Argument) :-
    arg(Position, Term, Argument).

% When optimizing, a test of ground arguments is made as soon as they are known.
early_tests(Target, Found, [Test|Tests], [Test|Early], Late) :-
    Target = target(true, _),
    pairs_keys(Found, Heads),
    ground_arguments(Target, Heads, Ground),
    is_known(Ground, Test),
    !,
    early_tests(Target, Found, Tests, Early, Late).
early_tests(_, _, Late, [], Late).

ground_arguments(Target, Heads, Ground) :-
    maplist(head_ground_arguments(Target), Heads, Ground).

head_ground_arguments(Target, head(Pattern, _, _, _, _), Ground) :-
    kind_of(Target, Pattern, kind(_, _, Modes, _, _)),
    findall(Position, nth1(Position, Modes, +), Positions),
    maplist(argument_of(Pattern), Positions, Ground).

% What is asked after the tests: the history, and the rest of the guard.
last_conditions(Found, context(_, Rule, Others, _, Target), [Novel, Guard]) :-
    Rule = rule(Number, _, Heads, _, _, History, _),
    (   History == true
    ->  maplist(arg(4), Heads, Suspensions),
        Firing =.. [firing, Number|Suspensions],
        (   Others == [],
            \+ memberchk(head(_, _, passive, _, _), Heads)
        ->  last(Found, head(_, _, _, _, ActiveId)-_)
        ;   ActiveId = 0
        ),
        Novel = '$chr_first_firing'(Firing, ActiveId)
    ;   Novel = []
    ),
    known_variables(Heads, Others, Shared),
    ground_arguments(Target, Heads, Ground),
    exclude(is_known(Ground), Shared, Open),
    (   Open == []
    ->  Guard = Others
    ;   Guard = ['$chr_lock'(Open, Locked), Others, '$chr_unlock'(Locked)]
    ).

firing(Found, context(_, Rule, _, Storage, Target), [Port, Removals, goal(Body), Resume]) :-
    arg(5, Rule, Body),
    rule_event(Rule, Event),
    port(Target, apply, Event, Port),
    reverse(Found, [Active-Next|Partners]),
    pairs_keys(Partners, PartnerHeads),
    maplist(removal(Target, stored), PartnerHeads, PartnerRemovals),
    removal(Target, Storage, Active, ActiveRemoval),
    Removals = [PartnerRemovals, ActiveRemoval],
    ( Partners == [] -> Search = Next ; resume_search(Partners, Search) ),
    if_alive(Active, Search, true, Resume).

removal(_, _, head(_, kept, _, _, _), []).
removal(Target, Storage, head(Pattern, removed, _, Suspension, Id), Goal) :-
    (   Storage == stored
    ->  Goal = '$chr_remove'(Suspension)
    ;   can_wake(Target, Pattern)
    ->  Goal = ( Id == 0 -> true ; '$chr_remove'(Suspension) )
    ;   Goal = []
    ).

% After a body, the search goes on in the outermost loop whose partner is gone.
resume_search([Partner-Again|Inner], Goal) :-
    (   Inner == []
    ->  Goal = Again
    ;   resume_search(Inner, Deeper),
        if_alive(Partner, Deeper, Again, Goal)
    ).

if_alive(head(_, Role, _, Suspension, _), Then, Else, Goal) :-
    (   ( Role == removed ; Then == Else )
    ->  Goal = Else
    ;   Goal = ( arg(6, Suspension, Removed), ( var(Removed) -> Then ; Else ) )
    ).

% rule_event(+Rule, -Event) is the rule as the tracer shows it.
rule_event(rule(_, Name, Heads, Guard, Body, _, _), Event) :-
    maplist(patterns(Heads), [kept, removed], [Kept, Removed]),
    ( Name == [] -> Named = [] ; Named = [term(Name), ' @ '] ),
    (   Removed == true
    ->  Left = [term(Kept), ' ==> ']
    ;   Kept == true
    ->  Left = [term(Removed), ' <=> ']
    ;   Left = [term(Kept), ' \\ ', term(Removed), ' <=> ']
    ),
    ( Guard == true -> Guarded = [] ; Guarded = [term(Guard), ' | '] ),
    append([Named, Left, Guarded, [term(Body)]], Event).

patterns(Heads, Role, Conjunction) :-
    convlist(pattern_in_role(Role), Heads, Patterns),
    conjunction(Patterns, Conjunction).

pattern_in_role(Role, head(Pattern, Role, _, _, _), goal(Pattern)).

% Code is built as nested lists of goals. A goal of the program's, which might be
% a list or a variable, is wrapped as goal(Goal).
clause_at(Place, Head, Code) -->
    { conjunction(Code, Body) },
    ['$place'(Place), (Head :- Body)].

if_then_else(Condition, Then, Else, Goal) :-
    conjunction(Condition, If),
    conjunction(Then, Action),
    (   If == true
    ->  Goal = Action
    ;   Goal = ( If -> Action ; Else )
    ).

conjunction(Code, Conjunction) :-
    flatten(Code, Wrapped),
    maplist(unwrapped, Wrapped, Goals),
    exclude(==(true), Goals, Needed),
    (   Needed == []
    ->  Conjunction = true
    ;   comma_list(Conjunction, Needed)
    ).

unwrapped(Wrapped, Goal) :-
    (   nonvar(Wrapped),
        Wrapped = goal(Inside)
    ->  Goal = Inside
    ;   Goal = Wrapped
    ).
