% Recursion that cannot end, and cuts that come too late.
parent(tom, bob).
ancestor(X, Y) :- ancestor(X, Z), parent(Z, Y).         %> warning[left-recursion] put parent(Z, Y) first
ancestor(X, Y) :- parent(X, Y).
related(X, Y) :- parent(X, Y) ; related(X, Z), related(Z, Y).   %> warning[left-recursion] :- table related/2.
married(ann, bob).
married(X, Y) :- married(Y, X).                         %> warning[left-recursion] :- table married/2.
% ---
child(bob, tom).
child(X, Y) :- parent(Y, X).
parent(X, Y) :- child(Y, X).                            %> warning[left-recursion] parent/2 and child/2 call each other
% ---
expr --> expr, [+], [n].                                %> warning[left-recursion] :- table expr//0.
expr --> [n].
% ---
:- table path/2, sum//0.
edge(a, b).
path(X, Y) :- path(X, Z), edge(Z, Y).
path(X, Y) :- edge(X, Y).
sum --> sum, [+], [n].
sum --> [n].
peano(z).
peano(s(N)) :- peano(N).
natural(0).
natural(N) :- natural(M), N is M + 1.                   %> hint[left-recursion]
again.
again :- again.
% ---
len([_|T], N) :- len(T, M), N is M + 1.                 %> warning[no-base-case] every clause of len/2
down(N) :- N > 0, M is N - 1, down(M).                  %> warning[no-base-case] simplest case
show([H|T]) :- write(H), show(T).                       %> warning[no-base-case]
total([]).
total([H|T], S) :- total(T, R), S is R + H.             %> warning[no-base-case] a clause of total/1
serve :- read(X), call(X), serve.
loop(N) :- ( N > 0 -> M is N - 1, loop(M) ; true ).
% ---
len([], 0).
len([_,T], N) :- len(T, M), N is M + 1.                 %> warning[list-pattern] write [_|T]
in(X, [X|_]).
in(X, [_, Rest]) :- in(X, Rest).                        %> warning[list-pattern] write [_|Rest]
copy([], []).
copy([H|T], [H,R]) :- copy(T, R).                       %> warning[list-pattern] write [H|R]
walk([]).
walk([_|T]) :- walk([T]).                               %> warning[list-pattern] write T
leaves(leaf, 1).
leaves([L, R], N) :- leaves(L, A), leaves(R, B), N is A + B.
value(true, 1).
value([not, X], V) :- value(X, W), V is 1 - W.
% ---
max(X, Y, X) :- X >= Y, !.                              %> hint[cut-after-result] max(2, 1, 1) succeeds
max(_, Y, Y).
min(A, B, A) :- A < B, !.                               %> hint[cut-after-result] min(1, 2, 2) succeeds
min(_, B, B) :- !.
grade(Mark, pass) :- Mark >= 50, !.                     %> hint[cut-after-result] grade(51, fail) succeeds
grade(_, fail).
parents(adam, 0) :- !.                                  %> hint[cut-after-result] parents(adam, 2) succeeds
parents(_, 2).
has(X, L, yes) :- member(X, L), !.                      %> hint[cut-after-result] has(X, L, no) succeeds even when member(X, L)
has(_, _, no).
safe(X, Y, Z) :- X >= Y, !, Z = X.
safe(_, Y, Y).
green(X, Y, X) :- X >= Y, !.
green(X, Y, Y) :- X < Y.
digit --> [_], !.
digit --> [].
% --- A generator needs no base case.
yield(X) :- shift(yield(X)).
from(N) :- yield(N), M is N + 1, from(M).
