% Where the standard's arithmetic differs from the default dialect's.

/*
?- A is 4/2, B is 2**3, C is 2^3, D is round(-4.5).
A = 2.0,
B = 8.0,
C = 8,
D = -4.
?- catch(_ is 2^(-1), error(E, _), true).
E = type_error(float, 2).
?- catch(_ is atan2(0, 0), error(E, _), true).
E = evaluation_error(undefined).
?- catch(_ is float_integer_part(1), error(E, _), true).
E = type_error(float, 1).
*/

/* The standard has no syntax for rational numbers.
?- catch(atom_to_term('1r3', _, _), error(syntax_error(_), _), Refused = true).
Refused = true.
*/
