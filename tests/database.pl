% Changing and inspecting the program; records, global variables and flags.

:- dynamic item/1.

fixed(1).

error_of(Goal, Error) :- catch(Goal, error(Error, _), true), nonvar(Error).

prove(true) :- !.
prove((A, B)) :- !, prove(A), prove(B).
prove(Goal) :- predicate_property(Goal, built_in), !, call(Goal).
prove(Goal) :- clause(Goal, Body), prove(Body).

/*
% A call sees the clauses as they were when it started.
?- assertz(item(1)), assertz(item(2)), findall(X, (retract(item(X)), assertz(item(X))), L).
L = [1, 2].
?- retract(item(X)).
X = 1 ;
X = 2.
?- error_of(retract(fixed(_)), E).
E = permission_error(modify, static_procedure, fixed/1).
?- error_of(clause(atom(_), _), E).
E = permission_error(access, private_procedure, atom/1).

% The name of a builtin outside the standard is the program's to take.
?- retract(name(_, _)).
false.
?- retractall(succ(_, _)), assertz(succ(a, b)), succ(a, X).
X = b.

% A meta-interpreter can follow a call into the library.
?- findall(X, prove((member(X, [1, 2, 3]), X > 1)), L).
L = [2, 3].

?- assertz((rule(X) :- X), R), clause(Head, Body, R), erase(R), error_of(erase(R), existence_error(Kind, _)), writeq(Kind), nl,
   Head-Body =@= rule(G)-call(G), fail.
db_reference
false.
?- dynamic((one/1, [user:two/2, three//1])), findall(N/A, (member(N, [one, two, three]), current_predicate(N/A)), L).
L = [one/1, two/2, three/3].
?- abolish(one/1), error_of(one(_), E).
E = existence_error(procedure, one/1).
?- predicate_property(fixed(_), number_of_clauses(N)), predicate_property(fixed(_), line_count(Line)).
N = 1, Line = 5.
?- predicate_property(forall(_, _), meta_predicate(M)).
M = forall(0, 0).
?- predicate_property(phrase(_, _), meta_predicate(M)).
M = phrase(//, ?).
?- predicate_property(source_file(_, _), meta_predicate(M)).
M = source_file(:, ?).
?- recordz(k(1), a), recorda(k(2), b), findall(V, recorded(k(_), V), L).
L = [b, a].
?- flag(f(x), Old, Old + 2), flag(f(y), New, New).
Old = 0, New = 2.
?- error_of(nb_getval(unset, _), E).
E = existence_error(variable, unset).

?- create_prolog_flag(level, 1, []), create_prolog_flag(level, 2, [keep(true)]), current_prolog_flag(level, L).
L = 1.
?- error_of(set_prolog_flag(bounded, true), E).
E = permission_error(modify, flag, bounded).
?- error_of(set_prolog_flag(unknown, maybe), E).
E = domain_error(flag_value, unknown+maybe).
?- set_prolog_flag(occurs_check, true).
true.
?- X = f(X).
false.

% Rules that come and go give the same answers while they are interpreted as once they are compiled.
?- forall(between(1, 300, I),
     ( assertz((fleeting(X, Y) :- member(X, [1, 2, 3]), X > 1, !, Y is X + I)), assertz(fleeting(0, 0)),
       Sum is I + 2, findall(X-Y, ( between(1, 20, _), fleeting(X, Y) ), All), length(All, 20), sort(All, [2-Sum]), retractall(fleeting(_, _)) )).
true.
*/
