% format/2 and writef/2.

problem(Format, Arguments, Error) :- catch(format(atom(_), Format, Arguments), error(Error, _), true).

/* Terms and text.
?- format("~w ~q ~a ~s ~k ~W ~i~c~3c ~~ ~@", ['A', 'A', 'A', `ab`, 1+2, 'A', [quoted(true)], unseen, 65, 66, write(done)]).
A 'A' A ab +(1,2) 'A' ABBB ~ done
true.
?- format("~w~N~Nb", a).
a
b
true.
?- format(codes(Codes, `c`), "ab", []).
Codes = [97, 98, 99].
*/

/* Numbers.
?- format("~d ~2d ~2d ~D ~2D ~I ~8r ~16R", [1+2, 5, -314, 1234567, -1234567, 10**6, 64, 255]).
3 0.05 -3.14 1,234,567 -12,345.67 1_000_000 100 FF
true.
?- format("~2f ~0f ~20f ~1f ~3e ~g ~2f", [1/3, 2.6, 0.1, 10**25+1, 1234.6, 0.5, inf]).
0.33 3 0.10000000000000000555 10000000000000000000000001.0 1.235e+03 0.5 inf
true.
*/

/* Columns count from the start of the line, and text that is too long pushes the next along.
?- format("~w~t~6|~t~w~6+~t~w~t~7+|", [left, right, mid]).
left   right  mid  |
true.
?- write(ab), format("~`.t~d~8|~n~`-t~8|", [42]).
ab....42
--------
true.
?- format("toolong~4|x~4+|").
toolongx   |
true.
*/

/* Text is sent before a goal runs and before an error, and a column may be long.
?- current_output(_S), format("a~@c~N", [write(_S, b)]).
abc
true.
?- catch(format("a~t~3|b~w", []), error(E, _), nl).
a  
E = format('not enough arguments').
?- format(atom(_A), "~*c~t~w~20000|~t~w~3+", [9000, 0'x, y, z]), atom_length(_A, N), sub_atom(_A, _, 5, 0, End).
N = 20003,
End = ' y  z'.
?- format("a~W~t~5|~W", [b, [partial(true)], c, [partial(true)]]).
a b  c
true.
*/

/* Errors.
?- problem("~w", [], A), problem("", [a], B), problem("~z", [], C), problem("~d", [1.0], D), problem("~a", [f(x)], E).
A = format('not enough arguments'),
B = format('too many arguments'),
C = existence_error(format_character, z),
D = format_argument_type(d, 1.0),
E = format_argument_type(a, f(x)).
*/

/* writef.
?- writef('%w:%5L|%5R|%5C|%r\\65\\l100%', [row, a, b, c, -, 3]).
row:a    |    b|  c  |---A
100%
true.
*/

% The goal of ~@ starts in the column that the format has reached.
/*
?- format(atom(A), "xy~@.", [format("a~t~5|b")]).
A = 'xya  b.'.
*/
