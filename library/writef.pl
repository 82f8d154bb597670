% The formatted output of Edinburgh Prolog, whose directives start with %.

:- module(writef, [writef/1, writef/2, swritef/2, swritef/3]).

%! writef(+Format)
%! writef(+Format, +Arguments)
%  Writes Format, in which %w and %d write the next argument, %p prints it, %s
%  takes a string, %n a character code, and %r a term and how often to write it;
%  %8L, %8R and %8C align it in a column of that width. \n and \l start a line.
%  ?- writef("%w has %3R pegs", [board, 14]).
%  board has  14 pegs
%  true.
writef(Format) :-
    writef(Format, []).

writef(Format, Arguments) :-
    text_to_string(Format, String),
    string_chars(String, Chars),
    write_chars(Chars, Arguments).

%! swritef(-String, +Format)
%! swritef(-String, +Format, +Arguments)
%  String is what writef/2 would write.
%  ?- swritef(S, "%w-%w", [a, b]).
%  S = "a-b".
swritef(String, Format) :-
    swritef(String, Format, []).

swritef(String, Format, Arguments) :-
    with_output_to(string(String), writef(Format, Arguments)).

% What is not a directive, or lacks its argument, is written as it stands.
write_chars([], _).
write_chars([Char|Chars], Arguments) :-
    (   Char == '%',
        directive(Arguments, Others, Goal, Chars, Rest)
    ->  call(Goal),
        write_chars(Rest, Others)
    ;   Char == (\),
        escape(Escaped, Chars, Rest)
    ->  put_char(Escaped),
        write_chars(Rest, Arguments)
    ;   put_char(Char),
        write_chars(Chars, Arguments)
    ).

directive([Term|As], As, write(Term)) --> [w].
directive([Term|As], As, write(Term)) --> [d].
directive([Term|As], As, print(Term)) --> [p].
directive([Term|As], As, writeq(Term)) --> [q].
directive([Text|As], As, format("~s", [Text])) --> [s].
directive([Code|As], As, put(Code)) --> [n].
directive([Term, Times|As], As, forall(between(1, Times, _), write(Term))) --> [r].
directive(As, As, flush_output) --> [f].
directive([Term|As], As, format(Format, [Term, Width])) -->
    natural(Width),
    [Letter],
    { downcase_atom(Letter, Side),
      alignment(Side, Format)
    }.

alignment(l, "~|~w~t~*+").
alignment(r, "~|~t~w~*+").
alignment(c, "~|~t~w~t~*+").

escape('\n') --> [n].
escape('\n') --> [l].
escape('\r') --> [r].
escape('\t') --> [t].
escape(\) --> [\].
escape('%') --> ['%'].
escape(Char) -->
    natural(Code),
    { char_code(Char, Code) }.

natural(N) -->
    digit(First),
    digits(First, N).

digits(SoFar, N) -->
    digit(Digit),
    !,
    { Next is SoFar * 10 + Digit },
    digits(Next, N).
digits(N, N) --> [].

digit(Weight) -->
    [Char],
    { char_type(Char, digit(Weight)) }.
