% Reading from and writing to lists of character codes, under their old names.
:- module(charsio,
          [ write_to_chars/2, atom_to_chars/2, number_to_chars/2, format_to_chars/3,
            with_output_to_chars/2, read_from_chars/2
          ]).

:- meta_predicate with_output_to_chars(0, -).

%! write_to_chars(@Term, -Codes)
%! atom_to_chars(@Term, -Codes)
%! number_to_chars(@Term, -Codes)
%  Codes is the text that write/1 gives for Term.
%  ?- write_to_chars(1+2, Codes).
%  Codes = [49, 43, 50].
write_to_chars(Term, Codes) :-
    format_to_chars("~w", [Term], Codes).

atom_to_chars(Term, Codes) :-
    write_to_chars(Term, Codes).

number_to_chars(Term, Codes) :-
    write_to_chars(Term, Codes).

%! format_to_chars(+Format, +Arguments, -Codes)
%  Codes is the text that format/2 gives.
%  ?- format_to_chars("~a!", [a], Codes).
%  Codes = [97, 33].
format_to_chars(Format, Arguments, Codes) :-
    format(codes(Codes), Format, Arguments).

%! with_output_to_chars(:Goal, -Codes)
%  Calls Goal once, and Codes is all that it writes.
%  ?- with_output_to_chars(write(a), Codes).
%  Codes = [97].
with_output_to_chars(Goal, Codes) :-
    with_output_to(codes(Codes), Goal).

%! read_from_chars(+Codes, -Term)
%  Term is read from the text Codes.
%  ?- read_from_chars(`f(a).`, T).
%  T = f(a).
read_from_chars(Codes, Term) :-
    text_to_string(Codes, String),
    term_string(Read, String),
    Term = Read.
