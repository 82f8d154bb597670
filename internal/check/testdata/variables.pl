% Misspelt variables, and the case rule.
total([], 0).
total([H|T], Total) :- total(T, Rest), Totl is Rest + H.   %> warning[singleton] did you mean Total?
% ---
last_of([X], X).
last_of([_|Tail], Item) :- last_of(Tial, Item).             %> warning[singleton] did you mean Tail?
% ---
same(List, Copy) :- length(List, N), length(LIST, N), Copy = List.   %> warning[singleton] did you mean List?
% ---
likes(Ann, tea).                %> warning[singleton] write ann or 'Ann'
likes(bob, Coffee).             %> warning[singleton] write coffee or 'Coffee'
parent(Tom, Bob).               %> warning[singleton] Tom and Bob each
first([H|T], H).                %> warning[singleton] write _T
second([_, X|_Rest], X).
% ---
cat(tom).
pet(x) :- cat(x).               %> warning[lower-case-variable] write X
pet(animal) :- cat(animal).     %> hint[lower-case-variable] write Animal
pet(X) :- cat(x).               %> warning[singleton] did you mean X?
pet(tom) :- cat(tom).
% ---
parent(tom, bob).
grandparent(x, z) :- parent(x, y), parent(y, z).    %> warning[lower-case-variable] write X
% ---
player(x).
wins(x) :- player(x).
% --- Silencing lasts for the rest of the file.
a(X).                           %> warning[singleton]
:- allow(singleton).
b(X).
:- style_check(+singleton).
c(X).                           %> warning[singleton]
:- allow([singleton, unknown-predicate, 'no-base-case']).
d(X) :- nowhere, d(1).
