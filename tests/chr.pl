% Constraint Handling Rules. tests/properties compares the order of firings with SWI-Prolog.

:- use_module(library(chr)).
:- op(700, xfx, within).

:- chr_type list(T) ---> [] ; [T|list(T)].
:- chr_type colour ---> red ; blue.
:- chr_type palette == list(colour).

raises(Goal, Error) :- catch((Goal, Error = none), error(Error, _), true).
count(Constraint, N) :- aggregate_all(count, find_chr_constraint(Constraint), N).

% Constraints may be operators, and the answer shows them with the query's names.
:- chr_constraint (within)/2.
X within A-B, X within C-D <=> L is max(A, C), H is min(B, D), X within L-H.

/*
?- X within 1-5, Y within 3-9, X = Y, dif(X, 4).
X = Y,
Y within 3-5,
dif(Y, 4).
?- _ within 1-2, ( _ within 3-4, fail ; true ).
_ within 1-2.
*/

% A guard cannot bind, not even through a call, and wakes nothing by trying.
:- chr_constraint one/1, small/1, shape/2.
one(X) <=> X = 1 | writeln(one).
small(X) <=> member(X, [1, 2]) | writeln(small).
shape(X, Inside) <=> X = f(Y) | Inside = Y.

/*
?- freeze(X, writeln(woken)), one(X), small(X), shape(X, _).
one(X),
small(X),
shape(X, _),
freeze(X, writeln(woken)).
?- one(X), small(X), X = 1.
one
small
X = 1.
?- shape(X, Y), X = f(a).
X = f(a),
Y = a.
*/

% Both ways to make a head passive.
:- chr_constraint boss/0, job/1, chore/1.
boss # passive \ job(J) <=> writeln(J).
boss # Id \ chore(C) <=> writeln(C) pragma passive(Id).

/*
?- job(early), chore(early), boss, job(late), chore(later).
late
later
boss,
job(early),
chore(early).
*/

% Types are checked at the call, or when a variable is bound.
:- chr_constraint paint(?palette), age(+natural).

/*
?- raises(paint([red, green]), E1), raises((paint([red|T]), T = x), E2), raises(age(-1), E3).
E1 = type_error(colour, green),
E2 = type_error(list(colour), x),
E3 = type_error(natural, -1).
*/

% Hash tables grow, and find keys of every kind, also those bound after storing.
:- chr_constraint entry/2, get/2, drop/1.
entry(K, V) \ get(K, Found) <=> Found = V.
get(_, Found) <=> Found = none.
drop(K), entry(K, _) <=> true.

key(N, Key) :- nth0(I, [N, f(N, [a]), Float, Big, Ratio, Text], Key), I =:= N mod 6, !,
    Float is N / 7.0, Big is N << 80, Ratio is N rdiv 1009, number_string(N, Text).
put(N) :- key(N, Key), entry(Key, N).
has(N) :- key(N, Key), get(Key, N).
take(N) :- key(N, Key), drop(Key), get(Key, none).

/*
?- numlist(1, 500, _Ns), \+ \+ ( maplist(put, _Ns), maplist(has, _Ns), maplist(take, _Ns), count(_, 0) ).
true.
?- numlist(1, 50, _Ns), findall(V, ( maplist(put, _Ns), entry(K, late), K = key, get(key, V) ), Vs).
Vs = [late].
?- _K = f(_K), \+ \+ ( maplist(put, [1, 2, 3, 4, 5, 6]), entry(_K, cyclic), get(f(_K), cyclic) ).
true.
*/

% Keys that differ anywhere are found without a scan of the others.
spread(Expression) :-
    findall(Key, ( between(1, 2000, N), Key is Expression * N ), Keys),
    call_with_inference_limit(maplist(stored_and_found, Keys), 200000, Result),
    Result \== inference_limit_exceeded.
stored_and_found(Key) :- entry(Key, found), get(Key, found).

/*
?- forall(member(Step, [1r1000003, 2^80, 2^32 + 1, 0.5]), spread(Step)).
true.
*/

% A propagation rule fires once for each combination, however often it is woken.
:- chr_constraint node/1, pair/2.
node(X), node(Y) ==> X \== Y | pair(X, Y).

/*
?- findall(N, ( length(Xs, 6), maplist(node, Xs), numlist(1, 6, Xs), count(pair(_, _), N) ), Ns).
Ns = [30].
*/

/* A copy of a variable has copies of its constraints, which leave the store alone.
?- one(X), copy_term(X, Y), Y = 1.
one
Y = 1,
one(X).
*/

/* The explainers do not look inside compiled rules.
?- why(one(1)).
one
one(1)
true.
*/

% Limits stop rules that never end.
:- chr_constraint again/1.
again(N) <=> M is N + 1, again(M).

/*
?- call_with_inference_limit(again(0), 10000, Result).
Result = inference_limit_exceeded.
?- raises(chr_leash([nowhere]), Error).
Error = domain_error(chr_port, nowhere).
?- set_prolog_flag(chr_toplevel_show_store, false), boss.
true.
*/
