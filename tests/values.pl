% Values that are easily got wrong in silence.

raises(Goal, Error) :- catch((Goal, Error = none), error(Error, _), true).

% '[]' is two characters where an atom or a string is expected.
/*
?- atom_string('[]', S), string_length('[]', N), string_chars('[]', Cs), string_code(1, '[]', C).
S = "[]",
N = 2,
Cs = ['[', ']'],
C = 91.
?- split_string("[a,b]", ",", '[]', Parts), text_concat('[]', a, T), format('[]'), writef('[]').
[][]
Parts = ["a", "b"],
T = '[]a'.
*/

% It is empty where a list is.
/*
?- string_chars(S, []), atom_codes(A, []), text_to_string([], T), text_concat([], [a], L), format("<~s>", [[]]).
<>
S = T, T = "",
A = '',
L = [a].
*/

% And in a program whose "" is read as [].
/*
?- setup_call_cleanup(set_prolog_flag(double_quotes, codes), split_string('[a] b', ' ', [], Parts), set_prolog_flag(double_quotes, string)).
Parts = ["[a]", "b"].
*/

% nb_setval/2 outlasts every earlier b_setval/2, and no later one outlasts it.
/*
?- b_setval(v, 1), ( b_setval(v, 2), nb_setval(v, f(3)), b_setval(v, 4), fail ; nb_getval(v, V) ).
V = f(3).
?- ( b_setval(w, 1), nb_delete(w), fail ; nb_current(w, _) ).
false.
?- nb_linkval(v, f(X)), X = 1, nb_getval(v, V).
X = 1,
V = f(1).
*/

% A hash depends on all of a term, and takes no longer for a shared or cyclic one.
hashes_differ(A, B) :- term_hash(A, H), term_hash(B, I), H \== I, variant_hash(A, J), variant_hash(B, K), J \== K.

ending_in(Last, List) :- numlist(1, 70000, Front), append(Front, [Last], List).

doubled(0, Leaf, Leaf) :- !.
doubled(N, Leaf, T-T) :- M is N - 1, doubled(M, Leaf, T).

/*
?- \+ \+ ( ending_in(a, A), ending_in(b, B), hashes_differ(A, B) ).
true.
?- \+ \+ ( doubled(200, a, A), doubled(200, b, B), hashes_differ(A, B) ).
true.
?- \+ \+ ( doubled(12, f(_), A), term_string(A, S), term_string(B, S), variant_hash(A, H), variant_hash(B, H) ).
true.
?- \+ \+ ( A = f(A), B = f(f(B)), term_hash(A, H), term_hash(B, H) ).
true.
?- hashes_differ('Aa', 'BB'), hashes_differ(a, "a"), hashes_differ(100000000000000000000, -100000000000000000000).
true.
*/

% A float with a fraction has no exponent for being large.
/*
?- X is 1.0e15 + 0.5, Y is 1.0e15 + 1.
X = 1000000000000000.5,
Y = 1.000000000000001e+15.
*/

% Each answer of length/2 extends the last.
/*
?- length([a|_], N), N >= 300000, !.
N = 300000.
?- freeze(L, L = []), length(L, N).
L = [],
N = 0 ;
false.
*/

% An option is obeyed, or else refused.
/*
?- write_term({a}, [brace_terms(false)]), write_term("b", [quoted(true), back_quotes(string)]).
{}(a)`b`
true.
?- write_term('it''s\x1\', [quoted(true), character_escapes_unicode(true)]), write_term('it''s', [quoted(true), character_escapes(false)]).
'it\'s\u0001''it''s'
true.
?- write(a), write_term(b, [partial(true)]).
a b
true.
*/

starred(x, _Options) :- write(*).

/*
?- write_term(f(x, y), [portray_goal(starred)]), write_term('$VAR'(1), [numbervars(false), portray(true)]).
f(*,y)$VAR(1)
true.
*/

attributes_shown(Style, Shown) :-
    put_attr(X, colour, red),
    format(string(Text), "~W", [X, [attributes(Style)]]),
    split_string(Text, "{", "}", [_, Shown]),
    del_attrs(X).

/*
?- maplist(attributes_shown, [dots, write, portray], Shown).
Shown = ["...", "att(colour,red,[])", "colour = ..."].
?- \+ \+ ( X = f(X), raises(write_term(X, [cycles(false)]), domain_error(cyclic_term, _)) ).
true.
?- portray_clause(user_output, f('A b', "c"), [quoted(false), spacing(standard)]).
f(A b,c).
true.
?- portray_clause(user_output, (a :- b), [indent(2)]), print_term('A', [write_options([quoted(false)]), fullstop(true), nl(true)]).
  a :-
      b.
A.
true.
?- term_string(T, "\"a\" - `b`", [double_quotes(codes), back_quotes(chars), module(user)]).
T = [97]-[b].
?- term_string(_T, "'\\n'", [character_escapes(false), module(user)]), atom_length(_T, N).
N = 2.
?- term_string(T, "@(X, [X = f(X)])", [cycles(true)]).
T = f(T).
?- raises(term_string(_, "f(A)", [var_prefix(true)]), E).
E = domain_error(read_option, var_prefix(true)).
?- raises(set_prolog_flag(float_zero_div, infinity), E), set_prolog_flag(float_zero_div, error).
E = domain_error(flag_value, float_zero_div(infinity)).
?- create_prolog_flag(fixed, 1, [access(read_only), type(float)]), current_prolog_flag(fixed, V), raises(set_prolog_flag(fixed, 2), E).
V = 1.0,
E = permission_error(modify, flag, fixed).
?- raises(open(script, write, _, [create([all])]), E).
E = domain_error(stream_option, create([all])).
?- dynamic([shared/1], [multifile(true)]), predicate_property(shared(_), multifile).
true.
?- \+ \+ ( open_string("streamed(1).", S), load_files(text, [stream(S)]) ), streamed(X).
X = 1.
?- load_files(absent, [if(exists)]).
true.
*/

% with_menu(-Base, :Goal) runs Goal while Base.pl is a file in Latin-1.
with_menu(Base, Goal) :-
    tmp_file(menu, Base),
    file_name_extension(Base, pl, File),
    setup_call_cleanup(open(File, write, S, [encoding(iso_latin_1)]), portray_clause(S, drink(café)), close(S)),
    call_cleanup(once(Goal), delete_file(File)).

read_by_flag(Base, Terms) :-
    setup_call_cleanup(set_prolog_flag(encoding, iso_latin_1),
                       read_file_to_terms(Base, Terms, [extensions([pl])]),
                       set_prolog_flag(encoding, utf8)).

/*
?- \+ \+ with_menu(B, raises(load_files(B, [encoding(iso_latin_1), must_be_module(true)]), domain_error(module_file, B))), drink(X).
X = café.
?- \+ \+ with_menu(B, read_by_flag(B, [drink(café)])).
true.
?- \+ \+ with_menu(B, ( atom_concat(B, '.p*', Pattern), absolute_file_name(Pattern, Path, [expand(true)]), file_name_extension(_, pl, Path) )).
true.
*/
