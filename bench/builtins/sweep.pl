% Times each goal of goals.pl on inputs of three sizes, and prints a line for
% each: the goal and the seconds for all its answers, separated by tabs.
:- include(goals).
:- dynamic repeated/2, scratch/1, row/2.

main :- sweep('').

% Only the goals whose text holds Part.
sweep(Part) :-
    forall(( goal(Goal), label(Goal, Label), once(sub_atom(Label, _, _, _, Part)) ),
           ( write(Label), forall(size_for(Goal, Size), report(Goal, Size)), nl, flush_output )).

label(Goal, Label) :-
    copy_term(Goal, Copy), term_variables(Copy, Variables), maplist(=('$VAR'('_')), Variables),
    format(atom(Label), "~W", [Copy, [quoted(true), numbervars(true)]]).

size_for(Goal, Size) :-
    (   sub_term(Part, Goal), subsumes_term($(_), Part)
    ->  member(Size, [8, 5000, 50000])
    ;   Size = 1
    ).

% The goal is compiled into a clause, as it would be in a program.
report(Template, Size) :-
    fill(Size, Template, Goal, Inputs, []), pairs_keys_values(Inputs, Variables, Values),
    retractall(repeated(_, _)),
    assertz((repeated(Times, Variables) :- between(1, Times, _), Goal, fail)),
    (   \+ \+ ( Variables = Values, Goal )
    ->  seconds(1, Values, Seconds), format("\t~e", [Seconds])
    ;   throw(failed(Template))
    ).

fill(Size, Template, Goal, Inputs, Rest) :-
    (   \+ compound(Template)
    ->  Goal = Template, Inputs = Rest
    ;   Template = $(Name)
    ->  input(Name, Size, Value), Inputs = [Goal-Value|Rest]
    ;   Template =.. [Name|Parts], foldl(fill(Size), Parts, Filled, Inputs, Rest), Goal =.. [Name|Filled]
    ).

seconds(Times, Values, Seconds) :-
    statistics(cputime, Start), \+ repeated(Times, Values), statistics(cputime, End),
    (   End - Start >= 0.01
    ->  Seconds is (End - Start) / Times
    ;   More is max(2 * Times, min(30 * Times, ceiling(Times * 0.013 / max(End - Start, 0.00001)))),
        seconds(More, Values, Seconds)
    ).

% input(+Name, +Size, -Value): what $Name stands for in a goal.
input(size, N, N).
input(sorted, N, List) :- numlist(1, N, List).
input(integers, N, List) :- findall(X, ( between(1, N, I), X is I * 7919 mod 100003 ), List).
input(floats, N, List) :- findall(X, ( between(1, N, I), X is I * 7919 mod 100003 / 8.0 ), List).
input(atoms, N, List) :- input(integers, N, Integers), maplist(atom_concat(w), Integers, List).
input(strings, N, List) :- input(atoms, N, Atoms), maplist(atom_string, Atoms, List).
input(pairs, N, List) :- input(integers, N, Keys), pairs_keys_values(List, Keys, Keys).
input(nested, N, List) :- findall([I, [a]], between(1, N, I), List).
input(variables, N, List) :- length(List, N).
input(terms, N, List) :- findall(f(I, _, 'A b', I + 1), between(1, N, I), List).
input(wide, N, Term) :- input(sorted, N, List), Term =.. [f|List].
input(sum, N, Sum) :- findall(I, ( between(1, N, I), I mod 8 < 2 ), List), foldl(added, List, 0, Sum).
input(assoc, N, Assoc) :- input(pairs, N, Pairs), list_to_assoc(Pairs, Assoc).
input(heap, N, Heap) :- input(pairs, N, Pairs), list_to_heap(Pairs, Heap).
input(edges, N, Edges) :- findall(I-J, ( between(1, N, I), I =< N / 8, J is I + 1 ), Edges).
input(codes, N, Codes) :- findall(C, ( between(1, N, I), ( I mod 5 =:= 0 -> C = 32 ; C is 0'a + I mod 26 ) ), Codes).
input(chars, N, Chars) :- input(atom, N, Atom), atom_chars(Atom, Chars).
input(atom, N, Atom) :- input(codes, N, Codes), atom_codes(Atom, Codes).
input(string, N, String) :- input(codes, N, Codes), string_codes(String, Codes).
input(greek, N, Atom) :- findall(C, ( between(1, N, I), C is 945 + I mod 17 ), Codes), atom_codes(Atom, Codes).
input(big, N, Integer) :- Integer is 7 ^ N.
input(digits, N, Codes) :- input(big, N, Integer), number_codes(Integer, Codes).
input(source, N, Atom) :- input(terms, N, Terms), term_to_atom(Terms, Atom).
input(lines, N, Text) :- with_output_to(string(Text), forall(between(1, N, I), format("row(~d, [a, B|B]).~n", [I]))).
input(null, _, Stream) :- open_null_stream(Stream).
input(rows, N, N) :- retractall(row(_, _)), forall(between(1, N, I), ( J is I mod 100, assertz(row(I, J)) )).

added(X, Sum, Sum + X).
odd(X) :- X mod 2 =:= 1.
half(X, Y) :- X mod 2 =:= 1, Y is X // 2.
any(_).

% drain(+Text, +Reader, +End) calls Reader on a stream until it gives End.
drain(Text, Reader, End) :-
    open_string(Text, Stream), repeat, call(Reader, Stream, Item), Item == End, !, close(Stream).

letters([C|Cs]) --> [C], letters(Cs).
letters([]) --> [].
