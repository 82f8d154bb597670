% The CHR tracer. Unless debugging is off, compiled rules ask '$chr_tracing'/1 at
% each port, and if it says on they call '$chr_port'/2.
:- module(chr_tracer, [set_tracing/1, set_leash/1, '$chr_tracing'/1, '$chr_port'/2]).

:- dynamic '$chr_tracing'/1, leashed/1.

'$chr_tracing'(off).

set_tracing(State) :-
    retractall('$chr_tracing'(_)),
    assertz('$chr_tracing'(State)).

set_leash(Spec) :-
    must_be(nonvar, Spec),
    (   named_ports(Spec, Ports)
    ->  true
    ;   must_be(list(atom), Spec),
        Ports = Spec
    ),
    named_ports(all, All),
    forall(member(Port, Ports), ( memberchk(Port, All) -> true ; domain_error(chr_port, Port) )),
    retractall(leashed(_)),
    forall(member(Port, Ports), assertz(leashed(Port))).

% Programs written for SWI-Prolog may name ports that are not shown here.
named_ports(none, []).
named_ports(off, []).
named_ports(default, [call, wake, apply]).
named_ports(all, [call, wake, apply, exit, fail, redo, try, insert, remove]).

'$chr_port'(Port, Event) :-
    label(Port, Label),
    variable_names(Event, Names),
    format(user_output, '~NCHR: ~w: ', [Label]),
    write_event(Event, [quoted(true), spacing(next_argument), portray(true), variable_names(Names)]),
    (   leashed(Port)
    ->  format(user_output, ' ? ', []),
        flush_output(user_output),
        get_single_char(Key),
        nl(user_output),
        obey(Key)
    ;   nl(user_output)
    ).

label(call, 'Call').
label(wake, 'Wake').
label(apply, 'Apply').

obey(Key) :-
    (   Key == 0'n
    ->  set_tracing(off)
    ;   Key == 0'a
    ->  abort
    ;   Key \== 0'f
    ).

% An event is a list of text and of terms, each as term(Term).
write_event([], _).
write_event([Part|Parts], Options) :-
    (   Part = term(Term)
    ->  write_term(user_output, Term, Options)
    ;   write(user_output, Part)
    ),
    write_event(Parts, Options).

% A variable keeps its name, _A or _B and so on, from line to line.
variable_names(Event, Names) :-
    (   nb_current('$chr_names', Earlier)
    ->  true
    ;   Earlier = []
    ),
    term_variables(Event, Variables),
    foldl(name_variable, Variables, Earlier, All),
    b_setval('$chr_names', All),
    maplist(name_in(All), Variables, Names).

name_variable(Variable, Names, More) :-
    (   name_in(Names, Variable, _)
    ->  More = Names
    ;   length(Names, Count),
        format(atom(Name), '_~W', ['$VAR'(Count), [numbervars(true)]]),
        append(Names, [Name = Variable], More)
    ).

name_in(Names, Variable, Name = Variable) :-
    member(Name = Named, Names),
    Named == Variable,
    !.
