% Character classes under their Quintus names. Each takes a code or a character.
:- module(ctypes,
          [ is_alpha/1, is_alnum/1, is_ascii/1, is_cntrl/1, is_csym/1, is_csymf/1,
            is_digit/1, is_endline/1, is_graph/1, is_lower/1, is_newline/1, is_punct/1,
            is_space/1, is_upper/1, is_white/1, to_lower/2, to_upper/2, upper_lower/2
          ]).

%! is_alpha(?Code)
%! is_alnum(?Code)
%! is_ascii(?Code)
%! is_cntrl(?Code)
%! is_csym(?Code)
%! is_csymf(?Code)
%! is_digit(?Code)
%! is_endline(?Code)
%! is_graph(?Code)
%! is_lower(?Code)
%! is_newline(?Code)
%! is_punct(?Code)
%! is_space(?Code)
%! is_upper(?Code)
%! is_white(?Code)
%  Code is in the class of code_type/2 that the name gives.
%  ?- is_digit(0'7), \+ is_upper(0'a).
%  true.
is_alpha(Code) :- code_type(Code, alpha).
is_alnum(Code) :- code_type(Code, alnum).
is_ascii(Code) :- code_type(Code, ascii).
is_cntrl(Code) :- code_type(Code, cntrl).
is_csym(Code) :- code_type(Code, csym).
is_csymf(Code) :- code_type(Code, csymf).
is_digit(Code) :- code_type(Code, digit).
is_endline(Code) :- code_type(Code, end_of_line).
is_graph(Code) :- code_type(Code, graph).
is_lower(Code) :- code_type(Code, lower).
is_newline(Code) :- code_type(Code, newline).
is_punct(Code) :- code_type(Code, punct).
is_space(Code) :- code_type(Code, space).
is_upper(Code) :- code_type(Code, upper).
is_white(Code) :- code_type(Code, white).

%! upper_lower(?Upper, ?Lower)
%  Upper and Lower are the codes of one letter in its two cases.
%  ?- upper_lower(0'A, Lower).
%  Lower = 97.
upper_lower(Upper, Lower) :-
    (   nonvar(Upper)
    ->  code_type(Upper, upper),
        to_lower(Upper, Lower)
    ;   code_type(Lower, lower),
        to_upper(Lower, Upper)
    ).

%! to_lower(+Code, -Lower)
%! to_upper(+Code, -Upper)
%  Gives the code of a letter in that case. Any other code stays as it is.
%  ?- to_upper(0'a, Upper).
%  Upper = 65.
to_lower(Code, Lower) :-
    atom_codes(Char, [Code]),
    downcase_atom(Char, Changed),
    char_code(Changed, Lower).

to_upper(Code, Upper) :-
    atom_codes(Char, [Code]),
    upcase_atom(Char, Changed),
    char_code(Changed, Upper).
