% New atoms, made of a prefix and a counter.
:- module(gensym, [gensym/2, reset_gensym/0, reset_gensym/1]).

:- dynamic counter/2.                   % counter(Prefix, Flag)

%! gensym(+Prefix, -Atom)
%  Atom is Prefix followed by 1 at the first call, by 2 at the next, and so on.
%  ?- gensym(node, A), gensym(node, B).
%  A = node1,
%  B = node2.
gensym(Prefix, Atom) :-
    counter_flag(Prefix, Flag),
    flag(Flag, Last, Last + 1),
    Count is Last + 1,
    atom_concat(Prefix, Count, Atom).

counter_flag(Prefix, Flag) :-
    (   nonvar(Prefix),
        counter(Prefix, Known)
    ->  Flag = Known
    ;   atom_concat('$gensym:', Prefix, Flag),
        assertz(counter(Prefix, Flag))
    ).

%! reset_gensym
%! reset_gensym(+Prefix)
%  Makes gensym/2 count from 1 again, for every prefix or for this one.
%  ?- gensym(step, _), reset_gensym(step), gensym(step, A).
%  A = step1.
reset_gensym :-
    forall(counter(_, Flag), flag(Flag, _, 0)).

reset_gensym(Prefix) :-
    counter_flag(Prefix, Flag),
    flag(Flag, _, 0).
