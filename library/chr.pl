% Constraint Handling Rules. While a file loads, its declarations and rules are
% set aside; at its end they are compiled to Prolog, which listing/0 shows.
%
%   chr/syntax.pl    reads declarations and rules, and reports their mistakes
%   chr/plan.pl      decides what each constraint tries, and in which order
%   chr/tests.pl     turns heads and guards into tests that bind nothing
%   chr/code.pl      writes the clauses
%   chr/runtime.pl   wakes constraints; the store itself is in builtins/chr
%   chr/types.pl     checks arguments against their types
%   chr/tracer.pl    shows the rules that fire
:- module(chr,
          [ op(1200, xfx, @), op(1190, xfx, pragma), op(1180, xfx, <=>), op(1180, xfx, ==>),
            op(1150, fx, chr_constraint), op(1150, fx, chr_type), op(1150, fx, ?),
            op(1150, fx, constraints), op(1150, fx, handler), op(1150, fx, rules),
            op(1130, xfx, --->), op(1100, xfx, \), op(500, yfx, #),
            (chr_constraint)/1, (chr_type)/1, chr_option/2,
            find_chr_constraint/1, current_chr_constraint/1, chr_show_store/1,
            chr_trace/0, chr_notrace/0, chr_leash/1, chr_wake/1,
            % Compiled rules call these.
            '$chr_insert'/4, '$chr_remove'/1, '$chr_all'/2, '$chr_candidates'/4,
            '$chr_first_firing'/2, '$chr_lock'/2, '$chr_unlock'/1, '$chr_check'/3,
            '$chr_tracing'/1, '$chr_port'/2
          ]).

:- use_module(library(chr/syntax)).
:- use_module(library(chr/code)).
:- use_module(library(chr/runtime)).
:- use_module(library(chr/types)).
:- use_module(library(chr/tracer)).

:- meta_predicate current_chr_constraint(:).

:- create_prolog_flag(chr_toplevel_show_store, true, [keep(true)]).

% pending(File, Item) is a declaration or rule of a file that is being loaded.
:- dynamic pending/2.

%! chr_constraint(+Declarations)
%  As a directive, declares constraints. Each is Name/Arity, or has a mode for
%  each argument, with or without a type: + for ground, - for unbound and ? for
%  anything, as in edge(+, +, ?int).
%  ?- [leq], leq(A, B), leq(B, A).
%  A = B.
chr_constraint(Declarations) :-
    declare(chr_constraint(Declarations)).

%! chr_type(+Definition)
%  As a directive, defines a type for chr_constraint/1 by its alternatives, as in
%  list(T) ---> [] ; [T|list(T)], or by another type, as in age == natural. The
%  types any, int, natural, dense_int, float and number are built in.
%  ?- catch(chr_type(age == natural), error(Error, _), true).
%  Error = context_error(nodirective, chr_type).
chr_type(Definition) :-
    declare(chr_type(Definition)).

%! chr_option(+Option, +Value)
%  As a directive, chr_option(debug, off) or chr_option(optimize, full) leaves out
%  tracing and type checks, and lets the compiler choose the order of a join.
%  ?- catch(chr_option(debug, off), error(Error, _), true).
%  Error = context_error(nodirective, chr_option).
chr_option(Option, Value) :-
    declare(chr_option(Option, Value)).

%! find_chr_constraint(?Constraint)
%  Constraint unifies with a constraint in the store, of any module.
%  ?- [leq], findall(X, (leq(a, b), leq(b, c), find_chr_constraint(leq(a, X))), Xs).
%  Xs = [c, b].
find_chr_constraint(Constraint) :-
    stored(_, Constraint).

%! current_chr_constraint(:Constraint)
%  As find_chr_constraint/1, for the constraints of one module.
%  ?- [leq], leq(a, b), once(current_chr_constraint(Module:_)).
%  Module = user,
%  leq(a, b).
current_chr_constraint(Qualified) :-
    strip_module(Qualified, Context, Plain),
    (   nonvar(Plain),
        Plain = Module:Constraint
    ->  stored(Module, Constraint)
    ;   stored(Context, Plain)
    ).

%! chr_show_store(+Module)
%  Prints the constraints of Module that are in the store, one a line.
%  ?- [leq], \+ \+ (leq(a, b), chr_show_store(user)).
%  leq(a,b)
%  true.
chr_show_store(Module) :-
    must_be(atom, Module),
    forall(stored(Module, Constraint), ( print(Constraint), nl )).

%! chr_trace
%! chr_notrace
%  Start and stop showing each constraint that is called or woken, and each rule
%  that fires.
%  ?- [leq], chr_trace, leq(a, a), chr_notrace.
%  CHR: Call: leq(a, a)
%  CHR: Apply: reflexivity @ leq(a, a) <=> true
%  true.
chr_trace :-
    set_tracing(on).

chr_notrace :-
    set_tracing(off).

%! chr_leash(+Ports)
%  Makes chr_trace/0 wait for a key at Ports: a list of call, wake and apply, or
%  all, or none as at first. Then n stops tracing, f fails, a aborts, and any
%  other key goes on.
%  ?- chr_leash(none).
%  true.
chr_leash(Ports) :-
    set_leash(Ports).

%! chr_wake(+Constraint)
%  The step in which trace/0 shows a constraint that a binding has woken, and
%  that tries the rules again. Called by a program, it fails.
%  ?- chr_wake(leq(a, b)).
%  false.
chr_wake(_) :-
    nb_current('$chr_woken', Suspension),
    Suspension \== [],
    b_setval('$chr_woken', []),
    wake([Suspension]).

:- '$opaque'(chr, chr_wake, 1).

declare(Declaration) :-
    (   '$clause_place'(Place)
    ->  set_aside(declaration_item(Declaration, Place))
    ;   functor(Declaration, Name, _),
        throw(error(context_error(nodirective, Name), context(_, 'this can only be a directive in a file')))
    ).

set_aside(Reader) :-
    prolog_load_context(source, File),
    forall(call(Reader, Item), assertz(pending(File, Item))).

% Other modules may give these operators a meaning of their own.
loading_into_chr_module :-
    prolog_load_context(module, Module),
    predicate_property(Module:'$chr_lock'(_, _), defined).

% chr_term(+Term, -Meaning): Meaning is rule, or what replaces Term.
chr_term((_ @ _), rule).
chr_term((_ pragma _), rule).
chr_term((_ <=> _), rule).
chr_term((_ ==> _), rule).
% Older textbooks start their programs with these.
chr_term((handler _), []).
chr_term((rules _), []).
chr_term((constraints Declarations), (:- chr_constraint Declarations)).
chr_term((:- Directive), Meaning) :-
    nonvar(Directive),
    chr_term(Directive, Meaning),
    Meaning \== rule.

system:before_reload(File) :-
    retractall(pending(File, _)),
    forget_kinds(File),
    forget_types(File).

system:answer_goals(Goals) :-
    current_prolog_flag(chr_toplevel_show_store, true),
    store_goals(Goals).

% This comes last, since it applies to the rest of this file too.
system:term_expansion(end_of_file, Clauses) :- !,
    prolog_load_context(source, File),
    findall(Item, retract(pending(File, Item)), Items),
    Items \== [],
    prolog_load_context(module, Module),
    checked_program(Items, File, Module, Program),
    phrase(program_clauses(Program), Clauses, [end_of_file]).
system:term_expansion(Term, Expansion) :-
    chr_term(Term, Meaning),
    loading_into_chr_module,
    (   Meaning == rule
    ->  '$clause_place'(Place),
        set_aside(rule_item(Term, Place)),
        Expansion = []
    ;   Expansion = Meaning
    ).
