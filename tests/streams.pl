% Streams, reading, and files.

raises(Goal, Error) :- catch((Goal, Error = none), error(Error, _), true).

% Runs Goal in a new directory, which it then deletes.
in_scratch(Goal) :-
    tmp_file(streams, Directory),
    setup_call_cleanup(( make_directory(Directory), working_directory(Old, Directory) ),
                       once(Goal),
                       ( expand_file_name(*, Files), maplist(delete_file, Files),
                         working_directory(_, Old), delete_directory(Directory) )).

with_file(File, Mode, Options, Stream, Goal) :-
    setup_call_cleanup(open(File, Mode, Stream, Options), once(Goal), close(Stream)).

save(File, Bytes) :- with_file(File, write, [type(binary)], S, maplist(put_byte(S), Bytes)).

text_of(Bytes, Options, Text) :- in_scratch((save(f, Bytes), read_file_to_string(f, Text, Options))).

bytes_of(Text, Options, Bytes) :-
    in_scratch((with_file(f, write, Options, S, write(S, Text)), read_file_to_codes(f, Bytes, [type(binary)]))).

/* read/2 stops at the full stop, also after a syntax error.
?- open_string("a. f(. b.c", _S), read(_S, A), raises(read(_S, _), syntax_error(_)), read_string(_S, _, Rest).
A = a,
Rest = " b.c".
?- open_string("f(. \"ab\". ", _S), \+ read_term(_S, _, [syntax_errors(quiet)]), read_term(_S, T, [double_quotes(chars)]), read(_S, End).
T = [a, b],
End = end_of_file.
?- open_string("\n  é(x) + [1|T].", _S), read_term(_S, _, [term_position(Start), subterm_positions(_Parts)]), write(_Parts).
term_position(3,15,8,9,[term_position(3,7,3,4,[5-6]),list_position(10,15,[11-12],13-14)])
Start = '$stream_position'(3, 2, 2, 3).
*/

/* The end of a stream.
?- in_scratch((save(f, `a`), with_file(f, read, [alias(in), eof_action(error)], _, (get_char(in, A), peek_char(in, B), get_code(in, C), raises(get_char(in, _), E))))).
A = a,
B = end_of_file,
C = -1,
E = permission_error(input, past_end_of_stream, in).
?- open_string("a\r\n\nb", _S), length(Lines, 4), maplist(read_line_to_string(_S), Lines).
Lines = ["a", "", "b", end_of_file].
*/

/* An alias that is refused leaves the file whole.
?- in_scratch((save(f, `a`), raises(open(f, write, _, [alias(user_input)]), E), size_file(f, Size))).
E = permission_error(open, source_sink, alias(user_input)),
Size = 1.
*/

/* Encodings.
?- text_of([0xEF, 0xBB, 0xBF, 0xC3, 0xA9], [], A), text_of([0xFF, 0xFE, 0xE9, 0], [], B), text_of([0xE9], [encoding(iso_latin_1)], C).
A = B, B = C, C = "é".
?- raises(text_of([0xE9], [], _), E).
E = representation_error(character).
?- bytes_of(é, [encoding(iso_latin_1)], A), bytes_of(é, [encoding(utf16be), bom(true)], B).
A = [233],
B = [254, 255, 0, 233].
?- raises(bytes_of(λ, [encoding(iso_latin_1)], _), io_error(Operation, _)).
Operation = write.
*/

/* Repositioning and modes.
?- in_scratch((with_file(f, write, [], _S, (write(_S, ab), stream_property(_S, position(_P)), write(_S, cd), set_stream_position(_S, _P), write(_S, x))), with_file(f, append, [], _A, write(_A, e)), with_file(f, update, [], _U, write(_U, z)), read_file_to_string(f, Text, []))).
Text = "zbxde".
?- raises(seek(user_input, 0, bof, _), E).
E = permission_error(reposition, stream, user_input).
*/

/* Errors name the stream as the program did.
?- raises(write(nowhere, a), A), raises(get_char(user_output, _), B), raises(put_byte(user_output, 1), C), raises(nl(f(x)), D).
A = existence_error(stream, nowhere),
B = permission_error(input, stream, user_output),
C = permission_error(output, text_stream, user_output),
D = domain_error(stream_or_alias, f(x)).
*/

/* Redirections nest, and are undone by an exception.
?- with_output_to(atom(Outer), (write(a), catch(with_output_to(atom(_), (write(b), throw(out))), out, true), write(c))).
Outer = ac.
?- in_scratch((tell(one), write('a. '), tell(two), write('b.'), told, write('c.'), told, see(one), read(A), see(two), read(B), see(one), read(C), seen, see(two), seen)), seeing(Now).
A = a,
B = b,
C = c,
Now = user.
*/

/* Files.
?- in_scratch((maplist([_F]>>save(_F, []), ['b.pl', 'a.pl', 'a.txt']), expand_file_name('[ab].{pl,c}', Files), absolute_file_name(a, _Path, [file_type(prolog), access(read)]), file_base_name(_Path, Found))).
Files = ['a.pl', 'b.pl'],
Found = 'a.pl'.
?- in_scratch((make_directory(d), raises(delete_file(d), A), raises(open(d, read, _), B), delete_directory(d))).
A = permission_error(delete, file, d),
B = permission_error(open, source_sink, d).
*/

/* Operators.
?- op(200, xfy, [up, down]), findall(P-T, current_op(P, T, up), Before), op(0, xfy, up), \+ current_op(_, _, up).
Before = [200-xfy].
?- raises(op(200, xfy, [left, ',']), E), \+ current_op(_, _, left).
E = permission_error(modify, operator, ',').
*/

% A term too large for the reader's scratch memory is built while it is parsed.
large_term(Term) :-
    findall(f(I, -(1), - I, "s", 2.5, {[a|_]}, _), between(1, 2000, I), Items),
    Wide =.. [g|Items], Term = (h(X, Items, Y) :- X = Wide, \+ Y).

/* Large terms.
?- large_term(_T), term_to_atom(_T, _A), term_to_atom(_U, _A), _T =@= _U.
true.
?- large_term(_T), format(string(_Text), "~q. ~q. end.", [_T, _T]), open_string(_Text, _S), read(_S, _U), read(_S, _V), read(_S, Last), _T =@= _U, _T =@= _V, _U \== _V.
Last = end.
?- numlist(1, 3000, _L), format(atom(_A), "f(X, ~w, Y, X)", [_L]), atom_to_term(_A, f(1, _M, 2, Z), Names), _M == _L.
Z = 1,
Names = ['X'=1, 'Y'=2].
?- numlist(1, 3000, _L), format(string(_Text), "f(X, ~w, a b). g(Y).", [_L]), open_string(_Text, _S), raises(read(_S, _), E), read_term(_S, g(1), [variable_names(Names)]).
E = syntax_error(operator_expected),
Names = ['Y'=1].
?- numlist(1, 3000, _L), term_to_atom(f(_L), _A), read_term_from_atom(_A, _, [subterm_positions(term_position(_, _, _, _, [list_position(_, _, _Places, none)]))]), length(_Places, N).
N = 3000.
*/

/*
Under newline(dos), a line ends in CR LF in the file and in a newline alone for the program.
?- tmp_file(dos, _F), open(_F, write, _Out, [newline(dos)]), format(_Out, 'a~nb~nc~nd', []), close(_Out),
   read_file_to_codes(_F, Bytes, [type(binary)]),
   open(_F, read, _In, [newline(detect)]), get_char(_In, A), peek_char(_In, B), read_string(_In, 4, C), read_string(_In, _, D),
   close(_In), delete_file(_F).
Bytes = [97, 13, 10, 98, 13, 10, 99, 13, 10, 100], A = a, B = '\n', C = "\nb\nc", D = "\nd".
*/

% Only a read that reports places makes a tree before it makes cells.
reads_alike(Text) :-
    term_string(Direct, Text, [variable_names(Names)]),
    term_string(Placed, Text, [variable_names(PlacedNames), subterm_positions(_)]),
    Direct-Names =@= Placed-PlacedNames.

/* Both ways of reading give the same term, and an error can still quote its parts.
?- maplist(reads_alike, ["X", "''", "f(X, [Y, _|X], {-1, - 2.5}, `ab`, ``, 1r3)", "a :- \\+ b, '.'(c, [])"]).
true.
?- catch(term_to_atom(_, '1 < f(X) < 3'), error(_, context(_, Message)), true).
Message = 'text:1:10: < and < cannot be chained; write two goals: 1 < f(X), f(X) < ...'.
*/
