% Attributed variables, dif/2, freeze/2 and when/2.

raises(Goal, Error) :- catch((Goal, Error = none), error(Error, _), true).

% A solver of the user's own: a variable is one of a set of atoms.
one_of(X, List) :- list_to_ord_set(List, Set), put_attr(Y, choice, Set), X = Y.

choice:attr_unify_hook(Set, Other) :-
    (   get_attr(Other, choice, OtherSet)
    ->  ord_intersection(Set, OtherSet, Shared),
        ( Shared = [Only] -> Other = Only ; Shared \== [], put_attr(Other, choice, Shared) )
    ;   var(Other)
    ->  put_attr(Other, choice, Set)
    ;   memberchk(Other, Set)
    ).

choice:attribute_goals(X, [one_of(X, Set)|Goals], Goals) :- get_attr(X, choice, Set).

% Each way of binding three variables is allowed by dif/2 just when \== holds after it.
dif_is_sound(Left, Right, Variables) :-
    forall(( maplist(candidate(Variables), Variables, Values), permutation([1, 2, 3], Order) ),
           (   \+ \+ ( dif(Left, Right), maplist(bind(Variables, Values), Order) )
           ->  \+ \+ ( maplist(bind(Variables, Values), Order), Left \== Right )
           ;   \+ ( maplist(bind(Variables, Values), Order), Left \== Right )
           )).

candidate(Variables, _, Value) :- member(Value, [a, f(a), f(_)|Variables]).

bind(Variables, Values, Place) :- nth1(Place, Variables, X), nth1(Place, Values, X).

naturals(N, List) :- freeze(List, ( List = [N|Rest] -> M is N + 1, naturals(M, Rest) ; true )).

walk(0, [X|_], X) :- !.
walk(N, [_|Xs], X) :- M is N - 1, walk(M, Xs, X).

/* Attributes.
?- one_of(X, [a, b, c]), one_of(X, [b, c, d]).
one_of(X, [b, c]).
?- one_of(X, [a, b]), one_of(Y, [b, c]), X = Y.
X = Y, Y = b.
?- one_of(X, [a, b]), X = c.
false.
?- put_attr(X, a, 1), put_attr(X, b, 2), put_attr(X, a, 3), get_attrs(X, A), del_attrs(X).
A = att(a, 3, att(b, 2, [])).
?- ( put_attr(X, a, 1), fail ; \+ attvar(X) ).
true.
?- raises(put_attr(a, m, 1), E1), raises(put_attr(_, _, 1), E2), raises(put_attrs(_, foo), E3).
E1 = uninstantiation_error(a),
E2 = instantiation_error,
E3 = type_error(attributes, foo).
?- raises((dif(X, a), put_attr(X, dif, [junk]), X = 1), E).
E = type_error(dif_attribute, junk).

dif/2.
?- dif(X, Y), X = Y.
false.
?- dif(X, Y).
dif(X, Y).
?- dif(f(X, Y), f(1, 2)).
dif(f(X, Y), f(1, 2)).
?- dif(f(X, Y), f(1, 2)), X = 1.
X = 1,
dif(Y, 2).
?- dif(f(X, Y), f(1, 2)), X = 3, \+ attvar(Y).
X = 3.
?- dif(f(X, Y), f(1, 2)), X = Y.
X = Y.
?- dif(X, a), ( X = a -> R = same ; R = other ).
R = other,
dif(X, a).
?- dif(X, a), X \= a.
dif(X, a).
?- dif(_X, _Y), _X = f(_X), _Y = f(f(_Y)).
false.
?- dif_is_sound(f(X, Y), f(Y, Z), [X, Y, Z]), dif_is_sound([X, Y, Z], [f(Y), a, X], [X, Y, Z]).
true.
?- length(_As, 20000), length(_Bs, 20000), dif(_As, _Bs), maplist(=, _As, _Bs).
false.

freeze/2 and when/2.
?- freeze(X, write(a)), freeze(Y, write(b)), X = Y, write(c), Y = 1, nl.
cab
X = Y, Y = 1.
?- freeze(X, member(Y, [1, 2])), X = a.
X = a,
Y = 1 ;
X = a,
Y = 2.
?- freeze(X, throw(woken)), catch(X = 1, Ball, true).
Ball = woken,
freeze(X, throw(woken)).
?- freeze(X, a), freeze(X, b), frozen(X, G), del_attrs(X).
G = (freeze(X, user:a), freeze(X, user:b)).
?- \+ \+ ( naturals(0, _L), walk(100000, _L, 100000) ).
true.
?- when(ground(X+Y), write(a)), X = f(Z).
X = f(Z),
when(ground(f(Z)+Y), write(a)).
?- when((nonvar(X) ; nonvar(Y)), writeln(once)), X = 1, Y = 2.
once
X = 1,
Y = 2.
?- when((nonvar(X), nonvar(Y)), write(a)), X = 1.
X = 1,
when(nonvar(Y), write(a)).
?- when(?=(X, Y), writeln(decided)), X = Y.
decided
X = Y.
?- when(?=(f(X, Y), f(1, 2)), writeln(decided)), Y = 3.
decided
Y = 3.
?- raises(when(_, true), E1), raises(when((nonvar(_), foo), true), E2).
E1 = instantiation_error,
E2 = domain_error(when_condition, foo).

Copies, the database and the collector.
?- dif(X, a), copy_term(X, Y), X = b, Y = a.
false.
?- findall(X, dif(X, a), [Y]).
dif(Y, a).
?- dif(X, a), assertz(kept(X)), retract(kept(a)).
dif(X, a).
?- dif(X, a), copy_term_nat(X, a).
dif(X, a).
?- call_residue_vars((dif(_, a), garbage_collect), [V]).
dif(V, a).
?- call_residue_vars((dif(X, Y), X = f(_A), Y = g(_B)), Vs).
X = f(_A),
Y = g(_B),
Vs = [].
*/

% When two variables meet, frozen goals run oldest first, also in compiled code.
aliased_in_line :- freeze(X, write(older)), freeze(Y, write(newer)), Y = X, X = go.

/*
?- aliased_in_line.
oldernewer
true.
?- freeze(X, write(1)), freeze(Y, write(2)), f(X, Y) = f(Y, b).
21
X = Y, Y = b.
*/

% Of when/2 goals, those of the variable that was bound run first.
/*
?- when(nonvar(X), write(1)), when(nonvar(Y), write(2)), when(nonvar(X), write(3)), X = Y, X = a.
213
X = Y, Y = a.
?- when(?=(X, Y), write(met)), X = Y, \+ attvar(X).
met
X = Y.
*/

% Looking at a constraint leaves it in force.
/*
?- when(nonvar(P), fail), frozen(P, _), P = 1.
false.
?- dif(X, a), subsumes_term(X, a).
false.
?- dif(_X, a), dif(_Y, a), dif(_Z, b), _X =@= _Y, _X \=@= _Z, _X \=@= _, _X = 1, _Y = 1, _Z = 1.
_X = _Y, _Y = _Z, _Z = 1.
?- findall(X, distinct(X, ( dif(X, a) ; dif(X, a) ; dif(X, b) ; true )), L), length(L, 3), L = [b, a, a].
L = [b, a, a].
?- \+ \+ ( dif(X, a), raises(numbervars(f(X), 0, _), type_error(free_of_attvar, _)) ).
true.
?- dif(X, a), numbervars(f(X, _), 0, End, [attvar(skip)]).
End = 1,
dif(X, a).
?- \+ \+ ( dif(X, a), recordz(guarded, f(X)) ), recordz(guarded, f(_)), findall(x, recorded(guarded, f(a)), L).
L = [x].
*/

% A woken goal runs before the next goal, even if that fails, and indexing does not skip it.
twice(X) :- X = 1, X = 2.
computed(X, Y) :- X is 1, Y = 2.
guarded(1, N) :- N > 0.
guarded(2, N) :- N < 0.
paired(X, Y) :- X = 1, Y = a.
paired(X, Y) :- X = 2, Y = b.
observed(X, Y, R) :- X = 1, ( var(Y) -> R = unbound ; R = bound ).
negated(X) :- \+ ( X = 1, X = 2 ).

/*
?- freeze(X, throw(woken)), catch(twice(X), Ball, true), !, del_attrs(X).
Ball = woken.
?- freeze(X, writeln(woken)), computed(X, 3).
woken
false.
?- freeze(X, writeln(X)), guarded(X, 0).
1
2
false.
?- freeze(X, writeln(X)), paired(X, c).
1
2
false.
?- freeze(X, Y = set), observed(X, Y, R).
X = 1,
Y = set,
R = bound.
?- freeze(X, writeln(woken)), negated(X), del_attrs(X).
woken
true.
*/
