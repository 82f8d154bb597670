% Reading a whole stream or file at once.

:- module(readutil,
          [ read_stream_to_codes/2, read_stream_to_codes/3,
            read_file_to_string/3, read_file_to_codes/3, read_file_to_terms/3
          ]).

%! read_stream_to_codes(+Stream, -Codes)
%! read_stream_to_codes(+Stream, -Codes, ?Tail)
%  Codes has all that is left of Stream, and then Tail.
%  ?- open_string("ab", S), read_stream_to_codes(S, Codes).
%  S = '$stream'(3),
%  Codes = [97, 98].
read_stream_to_codes(Stream, Codes) :-
    read_stream_to_codes(Stream, Codes, []).

read_stream_to_codes(Stream, Codes, Tail) :-
    read_string(Stream, _, String),
    format(codes(Codes, Tail), "~s", [String]).

%! read_file_to_string(+File, -String, +Options)
%  String is all the text in File. Options are those of open/4.
%  ?- tell(pegs), write(peg), told, read_file_to_string(pegs, S, []).
%  S = "peg".
read_file_to_string(File, String, Options) :-
    reading(File, Options, Stream, read_string(Stream, _, String)).

%! read_file_to_codes(+File, -Codes, +Options)
%  As read_file_to_string/3, as codes. The option tail(Tail) ends them in Tail.
%  ?- tell(pegs), write(ab), told, read_file_to_codes(pegs, Codes, []).
%  Codes = [97, 98].
read_file_to_codes(File, Codes, Options) :-
    option(tail(Tail), Options, []),
    reading(File, Options, Stream, read_stream_to_codes(Stream, Codes, Tail)).

%! read_file_to_terms(+File, -Terms, +Options)
%  Terms has each term in File. The option tail(Tail) ends them in Tail.
%  ?- tell(pegs), write('peg(1). peg(2).'), told, read_file_to_terms(pegs, Terms, []).
%  Terms = [peg(1), peg(2)].
read_file_to_terms(File, Terms, Options) :-
    option(tail(Tail), Options, []),
    include(is_read_option, Options, ReadOptions),
    reading(File, Options, Stream, read_terms(Stream, ReadOptions, Terms, Tail)).

read_terms(Stream, Options, Terms, Tail) :-
    read_term(Stream, Term, Options),
    (   Term == end_of_file
    ->  Terms = Tail
    ;   Terms = [Term|Rest],
        read_terms(Stream, Options, Rest, Tail)
    ).

reading(File, Options, Stream, Goal) :-
    include(is_open_option, Options, OpenOptions),
    (   ( option(extensions(_), Options) ; option(file_type(_), Options) ; option(relative_to(_), Options) )
    ->  absolute_file_name(File, Path, [access(read)|Options])
    ;   Path = File
    ),
    setup_call_cleanup(open(Path, read, Stream, OpenOptions), Goal, close(Stream)).

is_open_option(encoding(_)).
is_open_option(type(_)).
is_open_option(bom(_)).
is_open_option(newline(_)).

is_read_option(double_quotes(_)).
is_read_option(back_quotes(_)).
is_read_option(character_escapes(_)).
is_read_option(var_prefix(_)).
is_read_option(cycles(_)).
is_read_option(module(_)).
is_read_option(syntax_errors(_)).
