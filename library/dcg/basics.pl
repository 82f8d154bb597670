% Grammar rules for the small parts of a text: spaces, digits, numbers, lines.
% They read lists of character codes, such as `42 apples`. A rule that reads a
% run of characters takes the longest and leaves no choice, except string//1.
:- module(dcg_basics,
          [ string//1, string_without//2, remainder//1, eos//0, eol//0,
            blank//0, blanks//0, blanks_to_nl//0, white//0, whites//0,
            nonblank//1, nonblanks//1, alpha_to_lower//1, csym//1, csymf//1,
            digit//1, digits//1, integer//1, float//1, number//1,
            xdigit//1, xdigits//1, xinteger//1, atom//1, prolog_var_name//1
          ]).

%! string(-Codes)//
%  Any characters: as few as possible, and one more on each backtrack.
%  ?- once(phrase((string(_Key), `=`), `a=b=c`, _)), atom_codes(Key, _Key).
%  Key = a.
string([]) --> [].
string([Code|Codes]) --> [Code], string(Codes).

%! string_without(+Stops, -Codes)//
%  All characters before the first that is in Stops, a string or a code list.
%  ?- phrase(string_without(",;", _Cs), `ab,c`, _), atom_codes(A, _Cs).
%  A = ab.
string_without(Stops, Codes) -->
    { string(Stops) -> string_codes(Stops, StopCodes) ; StopCodes = Stops },
    codes_without(StopCodes, Codes).

codes_without(Stops, [Code|Codes]) -->
    [Code],
    { \+ memberchk(Code, Stops) },
    !,
    codes_without(Stops, Codes).
codes_without(_, []) --> [].

%! remainder(-Codes)//
%  All the rest of the input.
%  ?- phrase((`a`, remainder(_Cs)), `abc`), atom_codes(A, _Cs).
%  A = bc.
remainder(Rest, Rest, []).

%! eos//
%  The end of the input.
%  ?- phrase(eos, `a`, _).
%  false.
eos([], []).

%! eol//
%  The end of a line, or of the input.
%  ?- phrase(eol, `\r\n`).
%  true.
eol --> [0'\n], !.
eol --> [0'\r, 0'\n], !.
eol --> eos.

%! blank//
%! blanks//
%  One white-space character, or any number of them. A newline is one.
%  ?- phrase(blanks, ` \t\n`).
%  true.
blank --> [Code], { nonvar(Code), code_type(Code, space) }.

blanks --> blank, !, blanks.
blanks --> [].

%! blanks_to_nl//
%  White space up to and including the end of the line, or of the input.
%  ?- phrase(blanks_to_nl, `  \n`).
%  true.
blanks_to_nl --> [0'\n], !.
blanks_to_nl --> blank, !, blanks_to_nl.
blanks_to_nl --> eos.

%! white//
%! whites//
%  One space or tab, or any number of them.
%  ?- phrase(whites, ` \n`).
%  false.
white --> [Code], { nonvar(Code), code_type(Code, white) }.

whites --> white, !, whites.
whites --> [].

%! nonblank(-Code)//
%! nonblanks(-Codes)//
%  One visible character, or any number of them.
%  ?- phrase(nonblanks(_Cs), `one two`, _), atom_codes(Word, _Cs).
%  Word = one.
nonblank(Code) --> [Code], { code_type(Code, graph) }.

nonblanks([Code|Codes]) --> nonblank(Code), !, nonblanks(Codes).
nonblanks([]) --> [].

%! alpha_to_lower(?Lower)//
%  A letter in either case, whose lower-case form is Lower.
%  ?- phrase(alpha_to_lower(_C), `Q`), char_code(Letter, _C).
%  Letter = q.
alpha_to_lower(Lower) -->
    [Code],
    {   var(Code)
    ->  Code = Lower
    ;   code_type(Code, csymf),
        Code \== 0'_,
        atom_codes(Letter, [Code]),
        downcase_atom(Letter, LowerLetter),
        char_code(LowerLetter, Lower)
    }.

%! csym(?Code)//
%! csymf(?Code)//
%  A letter, digit or underscore; csymf allows no digit.
%  ?- phrase(csymf(_), `7`).
%  false.
csym(Code) --> [Code], { nonvar(Code), code_type(Code, csym) }.

csymf(Code) --> [Code], { nonvar(Code), code_type(Code, csymf) }.

%! digit(?Code)//
%! digits(?Codes)//
%  One decimal digit, or any number of them.
%  ?- phrase(digits(_Cs), `007 bond`, _), atom_codes(A, _Cs).
%  A = '007'.
digit(Code) -->
    [Code],
    {   integer(Code)
    ->  Code >= 0'0,
        Code =< 0'9
    ;   code_type(Code, digit)
    }.

digits([Code|Codes]) --> digit(Code), !, digits(Codes).
digits([]) --> [].

%! integer(?Integer)//
%  An integer, perhaps with a sign. Given Integer, it gives the text.
%  ?- phrase(integer(N), `-42`).
%  N = -42.
integer(Integer) --> { nonvar(Integer) }, !, formatted("~d", Integer).
integer(Integer) --> signed_digits(Codes), { number_codes(Integer, Codes) }.

signed_digits([0'-, Code|Codes]) --> [0'-], !, digit(Code), digits(Codes).
signed_digits([Code|Codes]) --> ( [0'+] -> [] ; [] ), digit(Code), digits(Codes).

formatted(Format, Value, Codes, Rest) :-
    format(codes(Codes, Rest), Format, [Value]).

%! number(?Number)//
%  An integer or a float, perhaps with a sign. Given Number, it gives the text.
%  ?- phrase(number(N), `1.5e3`).
%  N = 1500.0.
number(Number) --> { nonvar(Number) }, !, atom(Number).
number(Number) -->
    signed_digits(Whole),
    (   [0'.], digit(First)
    ->  digits(Others),
        { Fraction = [0'., First|Others] }
    ;   { Fraction = [] }
    ),
    (   ( [0'e] ; [0'E] )
    ->  signed_digits(Power),
        { Fraction == [] -> Exponent = [0'., 0'0, 0'e|Power] ; Exponent = [0'e|Power] }
    ;   { Exponent = [] }
    ),
    {   append([Whole, Fraction, Exponent], Codes),
        number_codes(Number, Codes)
    }.

%! float(?Float)//
%  A number that is written with a fraction or an exponent.
%  ?- phrase(float(X), `2.5`).
%  X = 2.5.
float(Float) --> number(Float), { float(Float) }.

%! xdigit(-Weight)//
%! xdigits(-Weights)//
%  One hexadecimal digit, or any number of them, as values from 0 to 15.
%  ?- phrase(xdigits(Ws), `1fF`).
%  Ws = [1, 15, 15].
xdigit(Weight) --> [Code], { code_type(Code, xdigit(Weight)) }.

xdigits([Weight|Weights]) --> xdigit(Weight), !, xdigits(Weights).
xdigits([]) --> [].

%! xinteger(?Integer)//
%  An integer in hexadecimal, perhaps with a sign. Given Integer, it gives the text.
%  ?- phrase(xinteger(N), `ff`).
%  N = 255.
xinteger(Integer) --> { nonvar(Integer) }, !, formatted("~16r", Integer).
xinteger(Integer) -->
    (   [0'-]
    ->  { Sign = -1 }
    ;   ( [0'+] -> [] ; [] ),
        { Sign = 1 }
    ),
    xdigit(First),
    xdigits(Weights),
    {   foldl(append_xdigit, Weights, First, Magnitude),
        Integer is Sign * Magnitude
    }.

append_xdigit(Weight, Value0, Value) :-
    Value is Value0 * 16 + Weight.

%! atom(+Term)//
%  The text that write/1 gives for Term.
%  ?- phrase((atom(no), atom(1)), _Cs), atom_codes(A, _Cs).
%  A = no1.
atom(Term) --> { must_be(nonvar, Term) }, formatted("~w", Term).

%! prolog_var_name(-Name)//
%  The name of a Prolog variable, as an atom.
%  ?- phrase(prolog_var_name(Name), `Xs1 = []`, _).
%  Name = 'Xs1'.
prolog_var_name(Name) -->
    [First],
    { First == 0'_ -> true ; code_type(First, upper) },
    name_codes(Codes),
    { atom_codes(Name, [First|Codes]) }.

name_codes([Code|Codes]) --> csym(Code), !, name_codes(Codes).
name_codes([]) --> [].
