% Colour and cursor movement. Where output is not a terminal, only the text is written.

:- module(ansi_term, [ansi_format/3, tty_clear/0, tty_goto/2]).

:- meta_predicate ansi_format(+, +, :).

%! ansi_format(+Attributes, +Format, +Arguments)
%  As format/2, and on a terminal in the style of Attributes: bold, faint, italic,
%  underline, negative, crossed_out, and fg(C), bg(C), hfg(C) or hbg(C) with a
%  colour such as red, a number up to 255, or a text such as '#ff8000'.
%  ?- ansi_format([bold, fg(green)], "~w pegs", [14]).
%  14 pegs
%  true.
ansi_format(Attributes, Format, Module:Arguments) :-
    (   on_terminal,
        current_prolog_flag(color_term, true)
    ->  flatten([Attributes], List),
        maplist(attribute_codes, List, Nested),
        flatten(Nested, Codes),
        atomic_list_concat(Codes, ;, Style),
        setup_call_cleanup(control("\e[~wm", [Style]),
                           Module:format(Format, Arguments),
                           control("\e[0m", []))
    ;   Module:format(Format, Arguments)
    ).

%! tty_clear
%  Clears the terminal, if the current output is one.
%  ?- with_output_to(string(S), tty_clear).
%  S = "".
tty_clear :-
    (   on_terminal
    ->  format("\e[2J"),
        tty_goto(0, 0)
    ;   true
    ).

%! tty_goto(+Column, +Row)
%  Moves the terminal's cursor, if the current output is one. Both count from 0.
%  ?- with_output_to(string(S), tty_goto(0, 0)).
%  S = "".
tty_goto(Column, Row) :-
    (   on_terminal
    ->  format("\e[~d;~dH", [Row + 1, Column + 1]),
        set_stream(current_output, line_position(Column))
    ;   true
    ).

on_terminal :-
    current_output(Stream),
    stream_property(Stream, tty(true)).

% A control sequence takes no room, so it must not count towards a column.
control(Format, Arguments) :-
    line_position(current_output, Column),
    format(Format, Arguments),
    set_stream(current_output, line_position(Column)).

attribute_codes(Attribute, Codes) :-
    must_be(ground, Attribute),
    (   codes(Attribute, Found)
    ->  Codes = Found
    ;   domain_error(ansi_attribute, Attribute)
    ).

codes(Style, Code) :-
    style(Style, Code).
codes(fg(Colour), Codes) :- colour_codes(Colour, 30, Codes).
codes(bg(Colour), Codes) :- colour_codes(Colour, 40, Codes).
codes(hfg(Name), Code) :- named_colour(Name, 90, Code).
codes(hbg(Name), Code) :- named_colour(Name, 100, Code).
codes(fg8(Colour), Codes) :- codes(fg(Colour), Codes).
codes(bg8(Colour), Codes) :- codes(bg(Colour), Codes).
codes(fg(Red, Green, Blue), [38, 2, Red, Green, Blue]).
codes(bg(Red, Green, Blue), [48, 2, Red, Green, Blue]).
codes(comment, Code) :- codes(fg(green), Code).
codes(code, Code) :- codes(fg(blue), Code).
codes(warning, Code) :- codes(fg(red), Code).
codes(error, [1, Code]) :- codes(fg(red), Code).

style(reset, 0).
style(bold, 1).
style(faint, 2).
style(italic, 3).
style(underline, 4).
style(blink(slow), 5).
style(blink(rapid), 6).
style(negative, 7).
style(conceal, 8).
style(crossed_out, 9).

colour_codes(Name, Base, Code) :-
    named_colour(Name, Base, Code).
colour_codes(Number, Base, [Extended, 5, Number]) :-
    integer(Number),
    Extended is Base + 8.
colour_codes(Text, Base, [Extended, 2, Red, Green, Blue]) :-
    atomic(Text),
    atom_concat(#, Digits, Text),
    atom_concat('0x', Digits, Hexadecimal),
    atom_number(Hexadecimal, Colour),
    Extended is Base + 8,
    Red is Colour >> 16,
    Green is Colour >> 8 /\ 255,
    Blue is Colour /\ 255.

named_colour(default, Base, Code) :-
    Code is Base + 9.
named_colour(Name, Base, Code) :-
    nth0(Offset, [black, red, green, yellow, blue, magenta, cyan, white], Name),
    Code is Base + Offset.
