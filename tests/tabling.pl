% Tabling.

edge(a, b).
edge(b, c).
edge(c, a).

:- table left/2, double/2, even/1, odd/1, fib/2.
left(X, Z) :- left(X, Y), edge(Y, Z).
left(X, Y) :- edge(X, Y).

double(X, Z) :- double(X, Y), double(Y, Z).
double(X, Y) :- edge(X, Y).

even(0).
even(N) :- odd(M), M < 5, N is M + 1.
odd(N) :- even(M), N is M + 1.

fib(0, 0) :- !.
fib(1, 1) :- !.
fib(N, F) :- A is N - 1, B is N - 2, fib(A, G), fib(B, H), F is (G + H) mod 1000003.

:- table sum//1.
sum(A + B) --> sum(A), [+], [B].
sum(A) --> [A].

/*
?- setof(Y, left(a, Y), L).
L = [a, b, c].
?- aggregate_all(count, double(_, _), N).
N = 9.
?- setof(N, even(N), Even), setof(N, odd(N), Odd).
Even = [0, 2, 4], Odd = [1, 3, 5].
?- fib(30, F).
F = 832040.
?- fib(100000, _).
true.
?- phrase(sum(T), [1, +, 2, +, 3]).
T = 1+2+3.
*/

road(a, b, 5).
road(a, c, 1).
road(c, b, 2).
road(b, a, 1).

:- table nearest(_, _, min), route(_, _, lattice(shorter/3)), most(max), earliest(first), latest(last),
         summary(_, min, sum, po((>=)/2)).
nearest(X, Y, D) :- road(X, Y, D).
nearest(X, Z, D) :- nearest(X, Y, E), road(Y, Z, F), D is E + F.

route(X, Y, [X, Y]) :- road(X, Y, _).
route(X, Z, Path) :- route(X, Y, Start), road(Y, Z, _), append(Start, [Z], Path).
shorter(A, B, C) :- length(A, M), length(B, N), ( M =< N -> C = A ; C = B ).

most(X) :- member(X, [2, 7, 3]).
earliest(X) :- member(X, [2, 7, 3]).
latest(X) :- member(X, [2, 7, 3]).
summary(all, f(X), X, X) :- member(X, [7, 2, 9, 3]).

/*
?- setof(Y-D, nearest(a, Y, D), L).
L = [a-4, b-3, c-1].
?- nearest(a, b, 5).
false.
?- route(c, a, Path).
Path = [c, b, a].
?- most(A), earliest(B), latest(C).
A = 7, B = 2, C = 3.
?- summary(all, Least, Sum, Most).
Least = f(2), Sum = 21, Most = 9.
*/

% A call that needs all the answers of an incomplete table gets them in the end, or is an error.
:- table unreached/1, liar/0, cut_fail/0, wins/1, escapes/1, steps/2, verdict/2, safe/1, linked_up/1.
unreached(X) :- member(X, [a, z]), \+ left(a, X).
liar :- \+ liar.
cut_fail :- refute(cut_fail).
refute(Goal) :- call(Goal), !, fail.
refute(_).

door(X, Y) :- member(X-Y, [a-b, b-a, b-c, c-b, c-out]).
wins(X) :- door(X, Y), \+ wins(Y).
escapes(X) :- ( door(X, Y), escapes(Y) -> true ; X == out ).
steps(out, 0).
steps(X, N) :- findall(M, ( door(X, Y), steps(Y, M) ), Ms), min_list(Ms, Least), N is Least + 1.
safe(X) :- forall(door(X, Y), safe(Y)).
verdict(out, yes) :- !.
verdict(X, yes) :- door(X, Y), verdict(Y, V), V == yes, !.
linked_up(X-Verdict) :- door(X, _), judge(X, Verdict).
linked_up(b-yes).
judge(X, yes) :- door(X, Y), linked_up(Y-yes), !.
judge(_, no).

/*
?- unreached(X).
X = z.
?- forall(member(G, [liar, cut_fail, wins(a)]),
          catch((G, fail), error(permission_error(negate, incomplete_table, _), _), true)).
true.
?- include(escapes, [a, b, c, d], L).
L = [a, b, c].
?- findall(X-N, ( member(X, [a, b, c]), steps(X, N) ), L).
L = [a-3, b-2, c-1].
?- include(safe, [a, c, out], L).
L = [out].
?- verdict(a, V).
V = yes.
?- linked_up(a-yes), setof(P, linked_up(P), L).
L = [a-yes, b-yes, c-yes].
*/

% A ground goal runs no more clauses once it is proved.
:- table proved/0.
proved.
proved :- throw(too_far).

/*
?- proved.
true.
*/

% An exception leaves no half-filled table.
:- dynamic(broken/0).
:- table fragile/1.
fragile(1).
fragile(N) :- fragile(M), M < 4, N is M + 1, ( N =:= 3, broken -> throw(oops) ; true ).

/*
?- assertz(broken), catch(fragile(_), Ball, true), retract(broken), setof(N, fragile(N), L).
Ball = oops, L = [1, 2, 3, 4].
*/

% Tables hold their answers until abolished, and keep their atoms.
:- dynamic(stock/1).
:- table in_stock/1, named/1, endless/1.
in_stock(X) :- stock(X).
named(Name) :- between(1, 3, N), atom_concat(only_in_table_, N, Name).
endless(z).
endless(s(X)) :- endless(X).

/*
?- assertz(stock(a)), in_stock(_), assertz(stock(b)), findall(X, in_stock(X), Old), abolish_all_tables, findall(X, in_stock(X), New).
Old = [a], New = [a, b].
?- forall(named(_), true), garbage_collect_atoms, garbage_collect, findall(L, (named(A), atom_length(A, L)), Ls).
Ls = [15, 15, 15].
?- findall(L, (named(A), abolish_all_tables, garbage_collect, atom_length(A, L)), Ls).
Ls = [15, 15, 15].
?- abolish_all_tables, set_prolog_flag(stack_limit, 8_000_000), catch(endless(_), error(resource_error(_), _), true), setof(Y, left(a, Y), L).
L = [a, b, c].
?- catch((dif(X, a), left(X, _)), error(type_error(Type, _), _), true).
Type = free_of_attvar.
?- catch(\+ \+ (X = f(X), left(X, _)), error(type_error(Type, _), _), true).
Type = acyclic_term.
*/

% An incremental table follows the database.
:- dynamic link/2 as incremental.
:- table linked/2 as incremental.
linked(X, Y) :- linked(X, Z), link(Z, Y).
linked(X, Y) :- link(X, Y).

/*
?- assertz(link(a, b)), setof(Y, linked(a, Y), A), assertz(link(b, c)), setof(Y, linked(a, Y), B), retract(link(a, b)), \+ linked(a, _).
A = [b], B = [b, c].
?- predicate_property(linked(_, _), tabled), \+ predicate_property(link(_, _), tabled).
true.
?- listing(most).
:- table most(max).

most(X) :-
    member(X, [2, 7, 3]).

true.
*/

% Only a change that a table depends on drops it.
:- dynamic((price/2, rate/1, runs/1) as incremental).
:- table (gross/2, basket/1) as incremental.
gross(Item, Gross) :- assertz(runs(Item)), price(Item, Net), rate(Rate), Gross is Net * Rate.
basket(Total) :- assertz(runs(basket)), gross(tea, A), gross(bun, B), Total is A + B.
after(Change, Total-Runs) :- Change, basket(Total), findall(R, retract(runs(R)), Runs).

/*
?- maplist(assertz, [price(tea, 2), price(bun, 3), rate(1)]),
   maplist(after, [true, assertz(price(jam, 9)), assertz(stock(z)), (retract(price(bun, 3)), assertz(price(bun, 4))),
                   (retractall(rate(_)), assertz(rate(2))), abolish_table_subgoals(gross(tea, _))], L).
L = [5-[basket, tea, bun], 5-[], 5-[], 6-[basket, bun], 12-[basket, tea, bun], 12-[basket, tea]].
?- abolish_all_tables, gross(tea, _), current_table(gross(tea, _), _), \+ current_table(gross(_, _), _), findall(G, current_table(G, _), L).
L = [gross(tea, _)].
?- catch(table(wide/100000000), error(E, _), true).
E = representation_error(max_procedure_arity).
*/

% A large table loses no answer, whether they come many at a time or one by one, or with other tables in between.
:- table counted/1, halved/2.
counted(N) :- between(1, 17000, N).
counted(N) :- counted(M), M >= 17000, M < 18000, halved(M, _), N is M + 1.
counted(N) :- counted(M), M > 17990, M =< 18000, N is -M, undefined.
counted(N) :- counted(M), M >= 17995, M =< 18000, N is -M.
halved(N, Half) :- Half is N // 2.

/*
?- aggregate_all(count, counted(_), All), aggregate_all(count, call_delays(counted(_), true), Sure).
All = 18010, Sure = 18006.
*/

% Answers with variables, strings and large numbers are copies, like any others.
:- table shaped/1.
shaped(f(X, X, _)).
shaped(f(Y, Y, _)) :- Y = _.
shaped("text"-100000000000000000000-1.5).

/*
?- findall(T, shaped(T), L), length(L, N), shaped(f(A, B, C)), copy_term(f(A, B, C), Copy), assertz(kept(Copy)),
   garbage_collect, A = 1, kept(K), !, shaped("text"-Big-_), !.
L = [f(P, P, _), "text"-100000000000000000000-1.5], N = 2, A = B, B = 1, Copy = f(Q, Q, _), K = f(R, R, _), Big = 100000000000000000000.
*/

% A goal that is the last of its clause hands on its answers, whatever else the head holds.
:- table part/2, tagged/3, swapped/2, shared/3, doubted/1, onward/1, many/1, all/2.
part(a, f(X, X)).
part(b, [_|-7]).
tagged(g("t"), Y, Z) :- part(Y, Z).
tagged(h, Y, Z) :- tagged(g(_), Y, Z).
swapped(Y, Z) :- part(Z, Y).
shared(_, Y, Z) :- part(Y, Z).
shared(Z, Y, Z) :- part(Y, Z).
doubted(1).
doubted(2) :- undefined.
onward(N) :- doubted(N).
onward(N) :- undefined, tagged(h, N, _).
many(N) :- between(1, 17000, N).
many(N) :- all(_, N).
all(K, N) :- member(K, [x, y]), many(N).

/*
?- findall(X-Y-Z, tagged(X, Y, Z), L).
L = [g("t")-a-f(A, A), g("t")-b-[_|-7], h-a-f(B, B), h-b-[_|-7]].
?- findall(Y-Z, swapped(Y, Z), L).
L = [f(A, A)-a, [_|-7]-b].
?- findall(X-Z, shared(X, a, Z), L), findall(X-Z, shared(X, _, Z), All), length(All, N), All = [First|_].
L = [_-f(A, A), f(B, B)-f(B, B)], All = [C-f(D, D), _-[_|-7], f(E, E)-f(E, E), [F|-7]-[F|-7]], N = 4, First = C-f(D, D).
?- findall(N, onward(N), All), findall(N, call_delays(onward(N), true), Sure).
All = [1, 2, a, b], Sure = [1].
?- aggregate_all(count, all(_, _), N).
N = 34000.
*/

% A call or an answer may be very large, but not cyclic.
:- table same/2.
same(X, X).

/*
?- length(_L, 17000), same(_L-_L, _A-_B), _A == _L, _B == _L.
true.
?- _L = [a, 1|_L], catch(same(_L, _), error(type_error(Type, _), _), true).
Type = acyclic_term.
*/

% A constraint on an answer is the fault of that answer's table, not of one that it calls.
:- table constrained/2, innocent/1.
constrained(Y, X) :- freeze(Y, true), innocent(X).
innocent(1).
innocent(2).

/*
?- once(innocent(_)), catch(constrained(_, _), error(type_error(Type, _), context(_Blamed, _)), true), _Blamed \= _:innocent/1, _Blamed \= innocent/1.
Type = free_of_attvar.
*/
