% The predicates on streams that follow from the built-in ones.

:- module(streams, [current_stream/3, copy_stream_data/3, write_length/3]).

%! current_stream(?Object, ?Mode, ?Stream)
%  The open Stream is on Object, a file name or the number of a standard stream.
%  Mode is read or write.
%  ?- current_stream(0, Mode, Stream), !.
%  Mode = read,
%  Stream = '$stream'(0).
current_stream(Object, Mode, Stream) :-
    stream_property(Stream, mode(Opened)),
    (   Opened == read
    ->  Mode = read
    ;   Mode = write
    ),
    (   ( stream_property(Stream, file_name(Name)) ; stream_property(Stream, file_no(Name)) )
    ->  Object = Name
    ;   Object = []
    ).

%! copy_stream_data(+From, +To, +Length)
%  Writes the next Length characters of the stream From to the stream To.
%  ?- open_string("pegs", S), copy_stream_data(S, user_output, 3).
%  peg
%  S = '$stream'(3).
copy_stream_data(From, To, Length) :-
    must_be(nonneg, Length),
    read_string(From, Length, Text),
    forall(sub_atom(Text, _, 1, _, Char), put_char(To, Char)).

%! write_length(+Term, -Length, +Options)
%  Length is the number of characters that write_term/2 would write. With the
%  option max_length(Most), it fails if there are more.
%  ?- write_length('Peg', Length, [quoted(true)]).
%  Length = 5.
write_length(Term, Length, Options) :-
    select_option(max_length(Most), Options, WriteOptions, inf),
    format(string(Text), "~W", [Term, WriteOptions]),
    string_length(Text, Length),
    Length =< Most.
