% The libraries of grammar rules, used as a puzzle's input is parsed.
:- use_module(library(dcg/basics)).
:- use_module(library(dcg/high_order)).

lines([]) --> eos, !.
lines([Name-Numbers|Lines]) -->
    string_without(":", Codes), ":", whites, { atom_codes(Name, Codes) },
    sequence(number, (",", whites), Numbers), blanks_to_nl,
    lines(Lines).

/*
?- phrase(lines(L), `a: 1, -2.5\r\nb c:1e2 \nd:`).
L = [a-[1, -2.5], 'b c'-[100.0], d-[]].

?- phrase(lines(_), `a: 1,`).
false.

?- phrase(integer(N), `123456789012345678901234567890`).
N = 123456789012345678901234567890.

?- phrase(number(N), `3.`, Rest).
N = 3,
Rest = [46].

?- phrase(sequence(`(`, integer, ` `, `)`, [1, -2]), _Codes), atom_codes(A, _Codes).
A = '(1 -2)'.
*/
