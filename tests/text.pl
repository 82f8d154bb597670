% Atoms, strings and characters.

raises(Goal, Error) :- catch((Goal, Error = none), error(Error, _), true).

% Every character of Text is found at its position, from either end.
indexes_agree(Text) :-
    atom_chars(Text, Chars),
    length(Chars, Length),
    atom_length(Text, Length),
    forall(nth0(Before, Chars, Char), sub_atom(Text, Before, 1, _, Char)),
    sub_atom(Text, _, Length, 0, Text).

mixed_codes(Length, Codes) :-
    findall(Code, (between(1, Length, I), Place is I mod 4, nth0(Place, `aé€😀`, Code)), Codes).

/* Conversions.
?- atom_chars(X, ['1']), name(Y, `1`), atom_number('0x1A', Z).
X = '1',
Y = 1,
Z = 26.
?- atom_codes(X, "ab"), atom_chars(X, `ab`), atom_string(12, S).
X = ab,
S = "12".
?- atom_number(' 1', _) ; atom_number(a, _) ; number_string(_, "1 x").
false.
?- raises(number_codes(_, `1x`), E).
E = syntax_error(illegal_number).
?- raises(atom_chars(_, [a|_]), E1), raises(atom_chars(_, [a, f(b)]), E2), raises(atom_codes(_, [-1]), E3).
E1 = instantiation_error,
E2 = type_error(character, f(b)),
E3 = representation_error(character_code).
?- \+ \+ (L = [a|L], raises(atom_chars(_, L), type_error(list, _))).
true.
*/

/* Parts.
?- sub_atom(éaéa, Before, _, After, éa).
Before = 0,
After = 2 ;
Before = 2,
After = 0.
?- findall(_Part, sub_atom(ab, _, _, _, _Part), Parts).
Parts = ['', a, ab, '', b, ''].
?- findall(_Part, sub_string("aéb", _, _, 1, _Part), Parts).
Parts = ["aé", "é", ""].
?- sub_atom(abc, N, N, N, Part).
N = 1,
Part = b.
?- forall(between(0, 130, _N), (mixed_codes(_N, _Cs), atom_codes(_A, _Cs), string_codes(_S, _Cs), indexes_agree(_A), indexes_agree(_S))).
true.
?- string_code(0, "a", _) ; string_code(2, "a", _).
false.
*/

/* Joining and splitting.
?- atom_concat(Front, Back, é).
Front = '',
Back = é ;
Front = é,
Back = ''.
?- atom_concat(X, X, abab).
X = ab.
?- atomic_list_concat([a, X], ', ', 'a, 1').
X = '1'.
?- raises(atomic_list_concat(_, '', ab), E).
E = domain_error(non_empty_atom, '').
?- split_string("/a//b/", "/", "", L).
L = ["", "a", "", "b", ""].
?- split_string("  a  b ", " ", " ", L).
L = ["a", "b"].
?- string_lines(S, ["a", "b"]).
S = "a\nb\n".
*/

/* Classes of characters.
?- char_type(X, upper(é)), char_type(X, to_upper(é)), char_type(X, alpha).
X = 'É'.
?- findall(_C, char_type(_C, white), L).
L = ['\t', ' '].
?- code_type(X, xdigit(11)), char_type('B', xdigit(W)).
X = 98,
W = 11.
?- raises(char_type(a, vowel), E).
E = type_error(char_type, vowel).

% The characters of a word, and of a text too long to make a list of.
?- findall(B-A-C, sub_atom('añb', B, 1, A, C), L).
L = [0-2-a, 1-1-ñ, 2-0-b].
?- sub_atom(abc, N, 1, N, C).
N = 1,
C = b ;
false.
?- sub_atom(12, B, 1, _, C), B > 0.
B = 1,
C = '2'.
?- format(atom(_A), "~`xt~99|y", []), findall(B-C, ( sub_atom(_A, B, 1, _, C), C \== x ), L).
L = [99-y].
*/
