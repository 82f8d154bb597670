% The formatted output of Edinburgh Prolog, whose directives start with %.

:- module(writef, [writef/1, writef/2, swritef/2, swritef/3]).

%! writef(+Format)
%! writef(+Format, +Arguments)
%  Writes Format, in which %w writes the next argument, %q quotes it, %p and %t
%  print it, %d shows its structure, %s takes a string, %n a character code, and
%  %r a term and how often to write it; %8L, %8R and %8C align it in a column of
%  that width, with at least one space. \n and \l start a line.
%  ?- writef("%w has %3R pegs", [board, 14]).
%  board has  14 pegs
%  true.
writef(Format) :-
    writef(Format, []).

writef(Format, Arguments) :-
    string_chars(Format, Chars),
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
directive([Term|As], As, write_canonical(Term)) --> [d].
directive([Term|As], As, print(Term)) --> [p].
directive([Term|As], As, print(Term)) --> [t].
directive([Term|As], As, writeq(Term)) --> [q].
directive([Text|As], As, format("~s", [Text])) --> [s].
directive([Code|As], As, put(Code)) --> [n].
directive([Term, Times|As], As, forall(between(1, Times, _), write(Term))) --> [r].
directive(As, As, flush_output) --> [f].
directive([Term|As], As, column(Side, Width, Term)) -->
    natural(Width),
    [Letter],
    { downcase_atom(Letter, Side),
      memberchk(Side, [l, r, c])
    }.

column(Side, Width, Term) :-
    (   is_list(Term),
        maplist(printable_code, Term)
    ->  string_codes(Text, Term)
    ;   format(string(Text), "~w", [Term])
    ),
    string_length(Text, Length),
    Spare is Width - Length,
    margins(Side, Spare, Left, Right),
    tab(Left),
    write(Text),
    tab(Right).

printable_code(Code) :-
    integer(Code),
    (   between(32, 126, Code)
    ->  true
    ;   between(9, 13, Code)
    ).

margins(l, Spare, 0, max(1, Spare)).
margins(r, Spare, max(1, Spare), 0).
margins(c, Spare, max(1, Spare - Spare // 2), max(1, Spare // 2)).

escape('\n') --> [n].
escape('\n') --> [l].
escape('\r') --> [r].
escape('\t') --> [t].
escape(\) --> [\].
escape('%') --> ['%'].
escape(Char) -->
    natural(Code),
    { Code < 256,
      char_code(Char, Code)
    }.

% A number has at most three digits, so that a digit can follow it.
natural(N) -->
    digit(First),
    digits(2, First, N).

digits(Room, SoFar, N) -->
    { Room > 0 },
    digit(Digit),
    !,
    { Left is Room - 1,
      Next is SoFar * 10 + Digit
    },
    digits(Left, Next, N).
digits(_, N, N) --> [].

digit(Weight) -->
    [Char],
    { char_type(Char, digit(Weight)) }.
