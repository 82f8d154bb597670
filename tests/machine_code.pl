% What must hold in the middle of a loop that has become machine code. Each query
% runs for long enough to be translated.

count(N, N) :- !.
count(I, N) :- J is I + 1, count(J, N).

total([], Sum, Sum).
total([X|Xs], Sum0, Sum) :- Sum1 is Sum0 + X, total(Xs, Sum1, Sum).

copies(N, X, List) :- findall(X, between(1, N, _), List).

doubling(0, X, X) :- !.
doubling(N, X, Y) :- count(0, 5000), Z is 2 * X, M is N - 1, doubling(M, Z, Y).

down_to_minus_two(N, Last) :- ( N == -2 -> Last = N ; N \= -3, M is N - 1, down_to_minus_two(M, Last) ).

spin :- spin.
grow(N) :- grow(s(N)), true(N).
true(_).

same(X, X).
ring(Item, N, Ring) :- copies(N, Item, Items), append(Items, Ring, Ring).

bind_all([]).
bind_all([go|Xs]) :- bind_all(Xs).

:- dynamic step/2.
steps(0, Sum, Sum) :- !.
steps(N, Sum0, Sum) :-
    ( N mod 50000 =:= 0 -> retractall(step(_, _)), assertz((step(X, Y) :- Y is X + N)) ; true ),
    step(Sum0, Sum1), M is N - 1, steps(M, Sum1, Sum).

load(Text) :- open_string(Text, In), load_files(colours, [stream(In)]), close(In).
last_colour(0, Colour) :- !, colour(Colour).
last_colour(N, Colour) :-
    colour(_), ( N =:= 10 -> load("colour(blue).") ; true ),
    M is N - 1, last_colour(M, Colour).

:- dynamic row/2.
rows(Name) :-
    retractall(row(_, _)),
    forall(between(1, 20, I), ( atom_concat(Name, I, Atom), assertz(row(I, Atom)) )),
    forall(between(1, 5000, _), row(7, _)).
junk(N) :- forall(between(1, N, I), atom_concat(junk, I, _)).

holds(X, [X|_]).
holds(X, [_|Xs]) :- holds(X, Xs).
earlier(A, B) :- A @< B.

/*
% Numbers of another kind arrive late.
?- copies(200000, 1, _Ones), append(_Ones, [0.5, 1, 1r2], _Mixed), total(_Mixed, 0, Sum).
Sum = 200002.0.
?- doubling(70, 1, Power).
Power = 1180591620717411303424.
?- copies(200000, 1, _Ones), append(_Ones, [a], _Bad), catch(total(_Bad, 0, _), error(Error, _), true).
Error = type_error(evaluable, a/0).

% Limits.
?- catch(call_with_time_limit(0.05, spin), Ball, true).
Ball = time_limit_exceeded.
?- call_with_inference_limit(spin, 1000000, Result).
Result = inference_limit_exceeded.
?- current_prolog_flag(stack_limit, _Usual), set_prolog_flag(stack_limit, 16000000),
   catch(grow(0), error(resource_error(_), _), Caught = yes), set_prolog_flag(stack_limit, _Usual).
Caught = yes.

% Cyclic and long terms.
?- ring(a, 2, _A), ring(a, 3, _B), forall(between(1, 60000, I), ( I mod 5000 =:= 0 -> same(_A, _B) ; same(I, I) )).
true.
?- count(0, 200000), copies(50000, _, _Xs), copies(50000, a, _As), same(f(_Xs, Y), f(_As, b)), last(_Xs, Last).
Y = b,
Last = a.

% A negative constant is not taken for the address of a register.
?- down_to_minus_two(300000, Last).
Last = -2.

% A goal wakes inside the loop.
?- copies(300000, _, _Xs), nth1(250000, _Xs, _X), nth1(250001, _Xs, _Y),
   freeze(_X, ( var(_Y) -> Woken = at_once ; Woken = late )), bind_all(_Xs).
Woken = at_once.

% The program changes under the loop.
?- steps(200000, 0, Sum).
Sum = 25000000000.
?- load("colour(red)."), last_colour(200000, Colour).
Colour = blue.

% The builtins that have an instruction.
?- count(0, 200000), forall(between(1, 3000, _),
     ( f(a, B) =.. L, L == [f, a, B], T =.. [g, 1], T == g(1), C =.. ['.', a, b], C == [a|b], f(x) =.. [N|As], N-As == f-[x],
       functor(F, h, 2), F = h(_, _), call(functor, F, h, 2), functor(P, '.', 2), P = [_|_],
       memberchk(b, [a, b]), \+ memberchk(c, [a, b]), memberchk(c, [a, V]), V == c,
       \+ unify_with_occurs_check(f(X, Y), f(Y, [g(X)])), unify_with_occurs_check(f(X, Y), f([Y], a)), X == [a],
       catch(( member(E, [1, 2]), E > 1, throw(E) ), 2, true) )).
true.

% A call that is going through a table of facts sees it as it was, atoms too.
?- rows(old), findall(S, ( row(I, A), ( I == 1 -> rows(new), junk(60000) ; true ), I > 18, atom_string(A, S) ), Seen), row(20, Now).
Seen = ["old19", "old20"],
Now = new20.
?- rows(r), assertz(row(7, more)), retract(row(7, r7)), findall(A, row(7, A), L).
L = [more].
?- rows(r), freeze(I, I > 19), row(I, A).
I = 20,
A = r20.

% A clause that plainly clashes is passed over, and no other is.
?- findall(X-Y, holds(f(X, a, Y), [f(1, b, 1), g(2, a, 2), f(3, _, 3), a, f(4, a, 4.0), [f], f(5, 0, 5)]), L).
L = [3-3, 4-4.0].
?- holds(1.5, [1, 1.5]), holds("s", [s, "s"]), holds([a], [a, [_]]), holds(f(1, 2, 3, 4, 5, 6, 7, 8, 9), [f(1, 2, 3, 4, 5, 6, 7, 8, X)]), !.
X = 9.

% An atom that takes the place of one that was swept does not take its order too.
?- forall(( member(Start, [a, z, a]), between(1, 30000, I) ),
          ( atom_concat(Start, I, A), ( earlier(A, m) -> Start == a ; Start == z ) )).
true.

% Comparing ends on cyclic terms.
?- ring(a, 2, _A), ring(a, 3, _B), \+ earlier(_A, _B), \+ earlier(_B, _A).
true.

% Assignment is undone by backtracking, or outlives it.
?- count(0, 200000), forall(between(1, 3000, _),
     ( T = t(1, 2, 3), ( setarg(1, T, f(X)), setarg(1, T, X), nb_setarg(2, T, b), nb_setarg(3, T, g(c)), fail ; T == t(1, b, g(c)) ),
       \+ setarg(4, T, a), \+ setarg(0, T, a), L = [a], setarg(2, L, [b]), L == [a, b] )).
true.
*/
