% Expressions that are not evaluated, and goals in the wrong order.
len([], 0).
len([_|T], N) :- len(T, M), N = M+1.                    %> hint[unevaluated] write N is M+1
% ---
count(0).
count(N) :- M = N - 1, count(M).                        %> warning[unevaluated] write M is N - 1
% ---
area(W, H, A) :- W * H = A.                             %> hint[unevaluated] write A is W * H
next(N) :- N = N + 1.                                   %> warning[unevaluated] N1 is N + 1
pair(K, V, P) :- P = K-V.
split(Sum, A, B) :- Sum = X + Y, A = X, B = Y.
% ---
derive(x, 1).
derive(U + V, D) :- derive(U, DU), derive(V, DV), D = DU + DV.
% ---
fact(0, 1).
fact(N, F) :- fact(N-1, G), F is N * G.                 %> warning[unevaluated] Next is N-1
% ---
a(N) :- N is N+1.                                       %> warning[reassignment] N1 is N+1
b(Count) :- write(Count), Count is Count - 2.           %> warning[reassignment] Count1 is Count - 2
c(N) :- ( N > 0 -> N is 1 + N ; true ).                 %> warning[reassignment]
d(Sum, X) :- Sum is Sum + X.                            %> hint[reassignment] Sum1 is Sum + X
e(F, N) :- F is N * F.                                  %> hint[reassignment] F1 is N * F
natural(N) :- N is abs(N).
% ---
age(tom, 3).
a(N) :- N is age(tom) + 1.                              %> error[predicate-as-function] age(tom, Result)
b(L) :- length(L) > 2.                                  %> error[predicate-as-function] length/2 is a predicate
c(L, N) :- N = length(L).                               %> hint[predicate-as-function] length(L, Result)
d :- write(age(tom)).                                   %> hint[predicate-as-function] age/2 is not called
closure(Age) :- Test = age(tom), call(Test, Age).
closures(Ages) :- age(tom) = Test, maplist(Test, Ages).
e(X) :- X is tom.                                       %> error[not-a-number] write X = tom
f(X) :- X is n + 1.                                     %> error[not-a-number] capital letter
g(H, L) :- L is [H, H].                                 %> error[not-a-number] L = [H, H]
h(X, Y) :- Y is max(X, pi) + sqrt(e) + "a" + [0'a].
% ---
a(X, Y) :- X + 1 == Y - 1.                              %> warning[term-comparison] =:=
b(X, Y, Z) :- (X-Y) == (Y-Z).                           %> warning[term-comparison] =\=
even(N) :- N mod 2 == 0.                                %> warning[term-comparison]
odd(N) :- N mod 2 \= 0.                                 %> warning[term-comparison] write =\=
ten(X, Y) :- 10 = X + Y.                                %> warning[term-comparison] write =:=
c(X, Y) :- X == Y + 1.                                  %> hint[term-comparison]
same(A, B, C, D) :- A-B == C-D.                         %> hint[term-comparison]
% ---
len([], 0).
len([_|T], N) :- N is M + 1, len(T, M).                 %> error[unbound-arithmetic] move N is M + 1 after len(T, M)
% ---
age(tom, 30).
adult(P) :- A >= 18, age(P, A).                         %> error[unbound-arithmetic] A has no value yet
adults(L) :- findall(P, (A > 17, age(P, A)), L).        %> error[unbound-arithmetic] after age(P, A)
never(X) :- X is Y * Y.                                 %> error[unbound-arithmetic] Y has no value here
old(A) :- A > 60, age(_, A).                            %> hint[unbound-arithmetic] unless the caller
fine(P) :- age(P, A), A >= 18.
later(X) :- freeze(Y, X is Y + Z), Z = 1, Y = 2.
% ---
fact(0, 1).
fact(N, F) :- N > 0, fact(M, G), M is N - 1, F is N * G.    %> warning[unbound-arithmetic] move M is N - 1 before
% ---
parent(tom, bob).
male(tom).
a(P) :- \+ male(C), parent(P, C).                       %> warning[unbound-negation] move \+ male(C) after parent(P, C)
b(P) :- not(male(C)), parent(P, C).                     %> warning[unbound-negation] C has no value yet
c(P) :- parent(P, A), A \= B, parent(P, B).             %> warning[unbound-negation] B has no value yet
d(P) :- \+ (male(C), male(P)), parent(P, C).            %> warning[unbound-negation]
sibling(X, Y) :- X \= Y, parent(P, X), parent(P, Y).    %> hint[unbound-negation] after parent(P, X)
mother(X) :- \+ male(X), parent(X, _).                  %> hint[unbound-negation] unless the caller
childless(X) :- male(X), \+ parent(X, _).
e(X) :- \+ (parent(X, C), male(C)).
f(X) :- ( \+ parent(X, C) ; parent(C, X) ).
g(X) :- \+ parent(X, C), \+ parent(C, X).
% ---
len([], 0).
len([_|T], N+1) :- len(T, N).                           %> hint[unevaluated] Result is N+1
fib(0) = 0.                                             %> error[predicate-as-function] fib(0, 0)
% ---
:- use_module(library(clpq)).
cost([], 0).
cost([X|Xs], 2*X + Rest) :- {X >= 1r2}, cost(Xs, Rest).
% --- Writing a variable gives it no value.
show(Y) :- Y is Z + 1, write(Z), writeq(Z), print(Z), writeln(Z).  %> error[unbound-arithmetic] has no value here
