% Parsing a file with grammar rules. The whole text is read first.
:- module(pure_input, [phrase_from_file/2, phrase_from_file/3, phrase_from_stream/2]).

:- meta_predicate
    phrase_from_file(//, +), phrase_from_file(//, +, +), phrase_from_stream(//, +).

%! phrase_from_file(:Grammar, +File)
%! phrase_from_file(:Grammar, +File, +Options)
%  Grammar describes the character codes in File, which is opened with Options.
%  ?- tell('ab.txt'), write(ab), told, phrase_from_file(([0'a], [Code]), 'ab.txt').
%  Code = 98.
phrase_from_file(Grammar, File) :-
    phrase_from_file(Grammar, File, []).

phrase_from_file(Grammar, File, Options) :-
    read_file_to_codes(File, Codes, Options),
    phrase(Grammar, Codes).

%! phrase_from_stream(:Grammar, +Stream)
%  Grammar describes the character codes that are left in Stream.
%  ?- open_string("ab", _Stream), phrase_from_stream(([0'a], [Code]), _Stream).
%  Code = 98.
phrase_from_stream(Grammar, Stream) :-
    read_stream_to_codes(Stream, Codes),
    phrase(Grammar, Codes).
