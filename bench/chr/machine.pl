% A register machine: four-headed rules that replace constraints again and again.
:- use_module(library(chr)).
:- chr_option(debug, off).
:- chr_option(optimize, full).
:- chr_constraint cell(+int, +int), code(+int, +any, +int, +int), at(+int).

code(L, add, B, A), cell(B, Y) \ cell(A, X), at(L) <=> Z is (X + Y) mod 1000003, cell(A, Z), M is L + 1, at(M).
code(L, sub, B, A), cell(B, Y) \ cell(A, X), at(L) <=> Z is X - Y, cell(A, Z), M is L + 1, at(M).
code(L, if_zero, A, To), cell(A, X) \ at(L) <=> ( X =:= 0 -> at(To) ; M is L + 1, at(M) ).
code(L, jump, _, To) \ at(L) <=> at(To).
code(L, halt, _, _) \ at(L) <=> true.

main :-
    code(1, if_zero, 1, 6), code(2, add, 3, 4), code(3, add, 4, 3),
    code(4, sub, 2, 1), code(5, jump, 0, 1), code(6, halt, 0, 0),
    cell(1, 60000), cell(2, 1), cell(3, 1), cell(4, 0),
    at(1),
    find_chr_constraint(cell(4, Result)),
    format("result ~d~n", [Result]).
