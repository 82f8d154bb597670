% Solutions to first-course exercises, written as students write them: their own
% list predicates, recursion that is not last, and guards in place of cuts.
my_length([], 0).
my_length([_|T], N) :- my_length(T, M), N is M + 1.
my_append([], L, L).
my_append([H|T], L, [H|R]) :- my_append(T, L, R).
my_member(X, [X|_]).
my_member(X, [_|T]) :- my_member(X, T).
my_reverse([], []).
my_reverse([H|T], R) :- my_reverse(T, S), my_append(S, [H], R).
total([], 0).
total([H|T], S) :- total(T, R), S is H + R.
range(N, N, [N]).
range(A, B, [A|T]) :- A < B, C is A + 1, range(C, B, T).

pack([], []).
pack([X], [[X]]).
pack([X, X|T], [[X|G]|Gs]) :- pack([X|T], [G|Gs]).
pack([X, Y|T], [[X]|Gs]) :- X \= Y, pack([Y|T], Gs).
encode(L, E) :- pack(L, Gs), counts(Gs, E).
counts([], []).
counts([[X|Xs]|Gs], [[N, X]|E]) :- my_length([X|Xs], N), counts(Gs, E).
unique([], []).
unique([H|T], R) :- my_member(H, T), unique(T, R).
unique([H|T], [H|R]) :- \+ my_member(H, T), unique(T, R).
combination(0, _, []).
combination(K, [H|T], [H|C]) :- K > 0, J is K - 1, combination(J, T, C).
combination(K, [_|T], C) :- K > 0, combination(K, T, C).

insert(X, [], [X]).
insert(X, [H|T], [X, H|T]) :- X =< H.
insert(X, [H|T], [H|R]) :- X > H, insert(X, T, R).
insertion_sort([], []).
insertion_sort([H|T], S) :- insertion_sort(T, R), insert(H, R, S).

has_factor(N, F) :- N mod F =:= 0.
has_factor(N, F) :- F * F < N, G is F + 2, has_factor(N, G).
prime(2).
prime(3).
prime(N) :- N > 3, N mod 2 =\= 0, \+ has_factor(N, 3).
goldbach(N, [A, B]) :- between(2, N, A), prime(A), B is N - A, prime(B), !.
euclid(A, 0, A).
euclid(A, B, G) :- B > 0, R is A mod B, euclid(B, R, G).
totient(N, T) :- findall(K, ( between(1, N, K), euclid(N, K, 1) ), Ks), my_length(Ks, T).
fib(0, 0).
fib(1, 1).
fib(N, F) :- N > 1, A is N - 1, B is N - 2, fib(A, FA), fib(B, FB), F is FA + FB.

add(X, nil, t(nil, X, nil)).
add(X, t(L, X, R), t(L, X, R)).
add(X, t(L, Y, R), t(M, Y, R)) :- X < Y, add(X, L, M).
add(X, t(L, Y, R), t(L, Y, M)) :- X > Y, add(X, R, M).
tree([], nil).
tree([H|T], Tree) :- tree(T, Smaller), add(H, Smaller, Tree).
height(nil, 0).
height(t(L, _, R), H) :- height(L, A), height(R, B), H is max(A, B) + 1.
hanoi(0, _, _, _, []).
hanoi(N, A, B, C, Moves) :-
    N > 0, M is N - 1, hanoi(M, A, C, B, Before), hanoi(M, C, B, A, After), my_append(Before, [A-B|After], Moves).
scramble([], []).
scramble([H|T], [X|R]) :- X is H * H mod 61, scramble(T, R).

answers([Runs, Sum, Teams, Pair, Totient, Fib, Height, Steps]) :-
    range(1, 120, L), scramble(L, S), insertion_sort(S, Sorted), encode(Sorted, E), my_length(E, Runs),
    my_reverse(S, R), unique(R, U), total(U, Sum),
    findall(C, combination(4, [a,b,c,d,e,f,g,h,i,j,k], C), Cs), my_length(Cs, Teams),
    goldbach(9998, Pair), totient(360, Totient), fib(14, Fib),
    tree(S, T), height(T, Height), hanoi(9, left, right, middle, Ms), my_length(Ms, Steps), !.
main :- ( between(1, 650, _), answers(_), fail ; true ), answers(As), write(As), nl.
