% Writing a large term, such as a parse tree, over several lines.
:- module(pprint, [print_term/2]).

%! print_term(@Term, +Options)
%  Writes Term with quotes. A list or compound that is too wide for the line has an
%  argument on each line. The options are output(Stream), right_margin(Column),
%  write_options(List), fullstop(Bool) and nl(Bool).
%  ?- print_term(s(np(the, cat), vp(sleeps)), [right_margin(16)]), nl.
%  s(np(the,cat),
%    vp(sleeps))
%  true.
print_term(Term, Options) :-
    current_output(Current),
    option(output(Out), Options, Current),
    option(right_margin(Margin), Options, 72),
    option(write_options(Given), Options, []),
    Writing = [quoted(true), numbervars(true), portray(true)|Given],
    line_position(Out, Column),
    (   cyclic_term(Term)
    ->  write_term(Out, Term, Writing)
    ;   lay_out(Term, 1200, Column, page(Out, Margin, Writing))
    ),
    ( option(fullstop(true), Options) -> write(Out, '.') ; true ),
    ( option(nl(true), Options) -> nl(Out) ; true ).

lay_out(Term, Priority, Column, Page) :-
    Page = page(Out, Margin, Writing),
    Style = [priority(Priority)|Writing],
    Room is Margin - Column,
    (   Room > 0,
        \+ write_length(Term, _, [max_length(Room)|Style]),
        parts(Term, Open, [First|Others], Close)
    ->  write(Out, Open),
        line_position(Out, Inner),
        lay_out(First, 999, Inner, Page),
        forall(member(Part, Others),
               ( format(Out, ',~n~*c', [Inner, 0'\s]),
                 lay_out(Part, 999, Inner, Page) )),
        write(Out, Close)
    ;   write_term(Out, Term, Style)
    ).

parts(List, '[ ', List, ' ]') :-
    is_list(List),
    !.
parts(Term, Open, Arguments, ')') :-
    compound(Term),
    Term \= [_|_],
    Term =.. [Name|Arguments],
    format(atom(Open), '~q(', [Name]).
