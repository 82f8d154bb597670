% Reading a CHR program. A mistake is reported at its place, and costs only the
% rule or declaration that holds it. The result is
%
%   program(File, Module, Optimized, Constraints, Rules)
%   constraint(Name/Arity, Modes, Types, Place)
%   rule(Number, Name, Heads, Guard, Body, History, Place)
%   head(Pattern, Role, Activity, Suspension, Id)
%
% Role is kept or removed, and Activity is active or passive. The last two are
% variables for the compiled code. History is true if firings must be remembered.
:- module(chr_syntax, [declaration_item/3, rule_item/3, checked_program/4, conjuncts/2]).

:- use_module(library(chr/types)).

% mistake(+Place, +Culprit, +Mistake) reports Mistake, and fails.
mistake(Place, Culprit, Mistake) :-
    wording(Mistake, Code, Format, Arguments, Fix),
    format(atom(Message), Format, Arguments),
    '$report_at'(Place, Culprit, Code, Message, Fix),
    fail.

wording(declaration, 'chr-declaration', 'this does not declare a constraint', [],
        'write Name/Arity, or give each argument a mode, as in edge(+, +int, ?)').
wording(repeated(Indicator), 'chr-declaration', 'the constraint ~q is declared twice', [Indicator],
        'remove one declaration').
wording(type_definition, 'chr-declaration', 'this does not define a type', [],
        'write colour ---> red ; blue, or age == natural').
wording(unknown_type(Type), 'chr-declaration', 'there is no type ~q', [Type],
        'use any, int, natural, dense_int, float or number, or define it with :- chr_type').
wording(circular_type(Type), 'chr-declaration', 'the type ~q is defined as itself', [Type],
        'give its alternatives after --->').
wording(option(Option, Value), 'chr-declaration', 'CHR has no option ~q with the value ~q', [Option, Value],
        'the usual ones are chr_option(debug, off) and chr_option(optimize, full)').
wording(no_arrow, 'chr-rule', 'this CHR rule has no <=> or ==>', [],
        'write Name @ Heads <=> Guard | Body').
wording(removal_in_propagation, 'chr-rule', 'a rule with ==> removes nothing, so its heads cannot have a \\', [],
        'write <=> to remove the heads after the \\, or a comma to keep them').
wording(head, 'chr-rule', 'the head of a CHR rule must be a constraint', [],
        'tests belong in the guard: Heads <=> Guard | Body').
wording(goal, 'chr-rule', 'this is not a goal', [], '').
wording(label, 'chr-rule', 'only a variable or passive can follow #', [],
        'write Head # passive').
wording(pragma, 'chr-rule', 'this is not a pragma for this rule', [],
        'write Head # Id in the heads, and pragma passive(Id) after the body').
wording(ill_typed(Type, Term), 'chr-rule', 'this head can never match, since ~p is not of the type ~q', [Term, Type],
        'change the head, or the declaration of its constraint').
wording(undeclared(Indicator, Fix), 'chr-undeclared', '~q is in the head of a rule, but is not a declared constraint',
        [Indicator], Fix).

conjuncts(Conjunction, List) :-
    phrase(operands(',', Conjunction), List).

operands(Operator, Term) -->
    (   { compound(Term), Term =.. [Operator, Left, Right] }
    ->  operands(Operator, Left),
        operands(Operator, Right)
    ;   [Term]
    ).

% declaration_item(+Directive, +Place, -Item) gives each item in turn.
declaration_item(chr_constraint(Declarations), Place, constraint(Indicator, Modes, Types, Place)) :-
    conjuncts(Declarations, List),
    member(Declaration, List),
    (   constraint_declaration(Declaration, Indicator, Modes, Types)
    ->  true
    ;   mistake(Place, Declaration, declaration)
    ).
declaration_item(chr_type(Definition), Place, type(Type, Meaning, Place)) :-
    (   callable(Definition),
        type_definition(Definition, Type, Meaning),
        callable(Type)
    ->  true
    ;   mistake(Place, Definition, type_definition)
    ).
declaration_item(chr_option(Option, Value), Place, Item) :-
    (   atom(Option),
        nonvar(Value),
        option_item(Option, Value, Item)
    ->  true
    ;   mistake(Place, Option, option(Option, Value))
    ).

constraint_declaration(Declaration, Name/Arity, Modes, Types) :-
    callable(Declaration),
    (   Declaration = Name/Arity,
        integer(Arity)
    ->  atom(Name),
        current_prolog_flag(max_procedure_arity, Most),
        between(0, Most, Arity),
        length(Arguments, Arity),
        maplist(=(?), Arguments)
    ;   Declaration =.. [Name|Arguments],
        length(Arguments, Arity)
    ),
    maplist(mode_and_type, Arguments, Modes, Types).

mode_and_type(Argument, Mode, Type) :-
    callable(Argument),
    (   Argument =.. [Mode, Type]
    ->  callable(Type)
    ;   Mode = Argument,
        Type = any
    ),
    memberchk(Mode, [+, -, ?]).

type_definition('--->'(Type, Disjunction), Type, one_of(Alternatives)) :- !,
    phrase(operands(;, Disjunction), Alternatives),
    maplist(nonvar, Alternatives).
type_definition(Type == Other, Type, alias(Other)) :- !,
    callable(Other).
type_definition(Type, Type, alias(any)).

option_item(debug, on, optimized(false)).
option_item(debug, off, optimized(true)).
option_item(optimize, full, optimized(true)).
option_item(optimize, experimental, optimized(true)).
option_item(mode, Declaration, modes(Indicator, Modes)) :-
    constraint_declaration(Declaration, Indicator, Modes, _).
% These tune SWI-Prolog's compiler, and do not change what a program means.
option_item(optimize, off, ignored).
option_item(Option, _, ignored) :-
    memberchk(Option, [ check_guard_bindings, guard_simplification, late_allocation, line_numbers,
                        observation, store, type_declaration, type_definition, verbosity ]).

% rule_item(+Term, +Place, -Rule) leaves the rule's number unbound.
rule_item(Term, Place, rule(_, Name, Heads, Guard, Body, History, Place)) :-
    optional(@, Term, [], Name, Unnamed),
    (   nonvar(Unnamed),
        Unnamed = pragma(Rule, Conjunction)
    ->  conjuncts(Conjunction, Pragmas)
    ;   Rule = Unnamed,
        Pragmas = []
    ),
    rule_sides(Rule, Place, Kept, Removed, Right),
    optional('|', Right, true, Guard, Body),
    must_be_goals((Guard, Body), Place),
    maplist(head(Place, kept), Kept, KeptHeads),
    maplist(head(Place, removed), Removed, RemovedHeads),
    append(KeptHeads, RemovedHeads, Heads),
    maplist(obey_pragma(Place, Heads), Pragmas),
    maplist(active_by_default, Heads),
    (   Removed == [],
        \+ memberchk(no_history, Pragmas)
    ->  History = true
    ;   History = false
    ).

% optional(+Operator, +Term, +Default, -Left, -Right) splits a term whose left part may be missing.
optional(Operator, Term, Default, Left, Right) :-
    (   compound(Term),
        Term =.. [Operator, Left, Right]
    ->  true
    ;   Left = Default,
        Right = Term
    ).

rule_sides(Rule, Place, Kept, Removed, Right) :-
    (   subsumes_term('==>'(\(_, _), _), Rule)
    ->  mistake(Place, _, removal_in_propagation)
    ;   subsumes_term('==>'(_, _), Rule)
    ->  Rule = '==>'(Left, Right),
        conjuncts(Left, Kept),
        Removed = []
    ;   subsumes_term('<=>'(\(_, _), _), Rule)
    ->  Rule = '<=>'(\(Before, After), Right),
        conjuncts(Before, Kept),
        conjuncts(After, Removed)
    ;   subsumes_term('<=>'(_, _), Rule)
    ->  Rule = '<=>'(Left, Right),
        Kept = [],
        conjuncts(Left, Removed)
    ;   mistake(Place, Rule, no_arrow)
    ).

must_be_goals(Conjunction, Place) :-
    conjuncts(Conjunction, Goals),
    (   member(Goal, Goals),
        nonvar(Goal),
        \+ callable(Goal)
    ->  mistake(Place, Goal, goal)
    ;   true
    ).

% The variable after a # stands for the activity of its head.
head(Place, Role, Written, head(Pattern, Role, Activity, _, _)) :-
    (   nonvar(Written),
        Written = #(Pattern, Activity)
    ->  true
    ;   Pattern = Written
    ),
    (   \+ callable(Pattern)
    ->  mistake(Place, Pattern, head)
    ;   Activity \= passive
    ->  mistake(Place, Activity, label)
    ;   true
    ).

obey_pragma(Place, Heads, Pragma) :-
    (   nonvar(Pragma),
        pragma_labels(Pragma, Labels),
        maplist(make_passive(Heads), Labels)
    ->  true
    ;   mistake(Place, Pragma, pragma)
    ).

pragma_labels(passive(Label), [Label]).
pragma_labels(mpassive(Labels), Labels) :-
    is_list(Labels).
pragma_labels(no_history, []).
pragma_labels(already_in_heads, []).
pragma_labels(already_in_head(_), []).

make_passive(Heads, Label) :-
    member(head(_, _, Activity, _, _), Heads),
    Activity == Label,
    Activity = passive.

active_by_default(head(_, _, Activity, _, _)) :-
    ignore(Activity = active).

% checked_program(+Items, +File, +Module, -Program) makes the checks that need the whole file.
checked_program(Items, File, Module, program(File, Module, Optimized, Constraints, Rules)) :-
    findall(Choice, member(optimized(Choice), Items), Choices),
    last([false|Choices], Optimized),
    items(type(_, _, _), Items, Types),
    include(is_well_founded(Types), Types, SoundTypes),
    maplist(define_type(File, Module), SoundTypes),
    forall(( member(type(_, Meaning, Place), SoundTypes), used_type(Meaning, Type) ),
           check_type(Module, Place, Type)),
    items(constraint(_, _, _, _), Items, Declared),
    foldl(add_constraint(Module, Items), Declared, [], NewestFirst),
    reverse(NewestFirst, Constraints),
    items(rule(_, _, _, _, _, _, _), Items, Written),
    foldl(number_rule, Written, 1, _),
    include(has_sound_heads(Module, Constraints), Written, Rules).

items(Template, Items, Matching) :-
    findall(Template, member(Template, Items), Matching).

number_rule(Rule, Number, Next) :-
    arg(1, Rule, Number),
    Next is Number + 1.

is_well_founded(Types, type(Type, _, Place)) :-
    (   leads_to_circle(Type, Types, [])
    ->  mistake(Place, Type, circular_type(Type))
    ;   true
    ).

leads_to_circle(Type, Types, Seen) :-
    functor(Type, Name, Arity),
    (   memberchk(Name/Arity, Seen)
    ->  true
    ;   functor(Skeleton, Name, Arity),
        memberchk(type(Skeleton, alias(Other), _), Types),
        leads_to_circle(Other, Types, [Name/Arity|Seen])
    ).

used_type(alias(Type), Type).
used_type(one_of(Alternatives), Type) :-
    member(Alternative, Alternatives),
    Alternative =.. [_|Types],
    member(Type, Types).

check_type(Module, Place, Type) :-
    (   unknown_type(Module, Type, Unknown)
    ->  \+ mistake(Place, Unknown, unknown_type(Unknown))
    ;   true
    ).

add_constraint(Module, Items, constraint(Indicator, Written, Types, Place), Earlier, Constraints) :-
    (   memberchk(constraint(Indicator, _, _, _), Earlier)
    ->  \+ mistake(Place, _, repeated(Indicator)),
        Constraints = Earlier
    ;   maplist(check_type(Module, Place), Types),
        ( memberchk(modes(Indicator, Modes), Items) -> true ; Modes = Written ),
        Constraints = [constraint(Indicator, Modes, Types, Place)|Earlier]
    ).

has_sound_heads(Module, Constraints, rule(_, _, Heads, _, _, _, Place)) :-
    exclude(is_sound_head(Module, Constraints, Place), Heads, []).

is_sound_head(Module, Constraints, Place, head(Pattern, _, _, _, _)) :-
    functor(Pattern, Name, Arity),
    (   memberchk(constraint(Name/Arity, _, Types, _), Constraints)
    ->  Pattern =.. [_|Arguments],
        catch(\+ \+ maplist('$chr_check'(Module), Types, Arguments),
              error(type_error(Type, Term), _),
              mistake(Place, Pattern, ill_typed(Type, Term)))
    ;   undeclared_fix(Name/Arity, Constraints, Fix),
        mistake(Place, Pattern, undeclared(Name/Arity, Fix))
    ).

undeclared_fix(Name/Arity, Constraints, Fix) :-
    (   memberchk(constraint(Name/Other, _, _, _), Constraints)
    ->  format(atom(Fix), '~q is declared: check the arguments, or add :- chr_constraint ~q.', [Name/Other, Name/Arity])
    ;   functor(Goal, Name, Arity),
        predicate_property(Goal, built_in)
    ->  wording(head, _, _, _, Fix)
    ;   format(atom(Fix), 'check the spelling, or add :- chr_constraint ~q.', [Name/Arity])
    ).
