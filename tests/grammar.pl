% Grammar rules and phrase/2,3.

greeting --> [hello], name.
name --> [world].
name --> [prolog].

digits([D|Ds]) --> digit(D), !, digits(Ds).
digits([]) --> [].
digit(D) --> [D], { code_type(D, digit) }.

peek(X), [X] --> [X].
word --> "ab", `c`.
not_stop --> \+ [stop], [_].
choice(X) --> ( [a] -> { X = first } ; [b] | { X = none } ).
twice(G) --> G, G.
applied(G, X) --> call(G, X).
committed --> [a], !.
committed --> [a, b].

/*
?- phrase(greeting, [hello, Who]).
Who = world ;
Who = prolog.

?- phrase(digits(Ds), `42x`, Rest).
Ds = [52, 50],
Rest = [120].

?- phrase(peek(X), [a, b], Rest).
X = a,
Rest = [a, b].

?- phrase(word, Codes).
Codes = [97, 98, 99].

?- phrase(not_stop, [stop]).
false.

?- phrase(choice(X), [a]).
X = first.

?- phrase(choice(X), []).
X = none.

?- phrase(twice([x]), L).
L = [x, x].

?- phrase(applied(digit, D), `7`).
D = 55.

?- phrase(user:name, [world]).
true.
*/

% A cut commits before the rest is compared.
/*
?- phrase(committed, [a, b]).
false.
*/

% Leading terminals move into the head.
/*
?- expand_term((a --> [x], [y], b), Clause).
Clause = (a([x, y|_A], _B):-b(_A, _B)).

?- expand_term((a --> []), Clause).
Clause = a(_A, _A).
*/

% Ill-formed rules and bodies.
/*
?- catch(phrase(_, []), error(E, _), true).
E = instantiation_error.

?- catch(phrase(([a], 1), []), error(E, _), true).
E = type_error(callable, 1).

?- catch(phrase(name, world), error(E, _), true).
E = type_error(list, world).

?- catch(expand_term(([a] --> b), _), error(E, _), true).
E = permission_error(define, dcg_nonterminal, [a]).

?- catch(expand_term((a --> [b|c]), _), error(E, _), true).
E = type_error(list, [b|c]).

?- catch((Body = ([a], Body), phrase(Body, _)), error(type_error(Type, _), _), true).
Type = acyclic_term.
*/

% A body may be very long.
/*
?- \+ \+ (numlist(1, 200000, Ns), foldl([N, B, (B, [N])]>>true, Ns, [], Body), phrase(Body, Ns)).
true.
*/

% A translated body is one flat conjunction.
guarded(X) --> { atom(X), X \== [] }, !, [X].

/*
?- listing(guarded//1).
guarded(X, A, B) :-
    atom(X),
    X\==[],
    C=A,
    !,
    D=C,
    D=[X|B].

true.
*/
