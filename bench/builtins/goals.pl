% The goals that sweep.pl times. Each must succeed; $name is an input that grows.

% Terms
goal(functor(_, f, $size)).
goal(arg(_, $wide, _)).
goal($wide =.. _).
goal(_ =.. [f| $sorted]).
goal(compound_name_arguments($wide, _, _)).
goal(copy_term($terms, _)).
goal(copy_term($terms, _, _)).
goal(duplicate_term($terms, _)).
goal(term_variables($terms, _)).
goal(term_variables(f(_, a), _)).
goal(ground($nested)).
goal(acyclic_term($terms)).
goal(numbervars($terms, 0, _)).
goal(term_hash($nested, _)).
goal(setarg(1, $wide, a)).
goal(nb_setarg(1, $wide, a)).
goal($terms = $terms).
goal($nested == $nested).
goal($terms =@= $terms).
goal(compare(_, $nested, $nested)).
goal(subsumes_term($terms, $terms)).
goal(unify_with_occurs_check($terms, $terms)).
goal(unifiable($terms, $terms, _)).
goal(sub_term(_, $sum)).
goal(must_be(list(integer), $integers)).
goal(must_be(positive_integer, 1)).

% Lists
goal(length($integers, _)).
goal(length(_, $size)).
goal(is_list($integers)).
goal(append($integers, [a], _)).
goal(append(_, _, $integers)).
goal(append($nested, _)).
goal(member(_, $integers)).
goal(memberchk($size, $sorted)).
goal(nth0(_, $integers, _)).
goal(nth1($size, $integers, _)).
goal(nth1($size, $integers, _, _)).
goal(last($integers, _)).
goal(reverse($integers, _)).
goal(select(_, $integers, _)).
goal(select($size, $sorted, a, _)).
goal(selectchk($size, $sorted, _)).
goal(delete($integers, 1, _)).
goal(subtract($integers, [1, 2, 3], _)).
goal(intersection($integers, [1, 2, 3], _)).
goal(union($integers, [1, 2, 3], _)).
goal(list_to_set($integers, _)).
goal(is_set($integers)).
goal(flatten($nested, _)).
goal(clumped($sorted, _)).
goal(nextto(_, _, $integers)).
goal(numlist(1, $size, _)).
goal(sum_list($integers, _)).
goal(sum_list($floats, _)).
goal(max_list($integers, _)).
goal(min_member(_, $atoms)).
goal(permutation([1, 2, 3, 4, 5], _)).
goal(pairs_keys_values($pairs, _, _)).
goal(transpose_pairs($pairs, _)).
goal(group_pairs_by_key($pairs, _)).
goal(maplist(succ, $integers, _)).
goal(maplist([X, Y]>>(Y is X + 1), $integers, _)).
goal(foldl(plus, $integers, 0, _)).
goal(include(odd, $integers, _)).
goal(partition(odd, $integers, _, _)).
goal(convlist(half, $integers, _)).
goal(phrase(letters(_), $codes)).

% Sorting, sets and maps
goal(sort($integers, _)).
goal(sort($sorted, _)).
goal(msort($atoms, _)).
goal(msort($floats, _)).
goal(msort($strings, _)).
goal(msort($terms, _)).
goal(keysort($pairs, _)).
goal(sort(2, @>=, $pairs, _)).
goal(predsort(compare, $integers, _)).
goal(ord_union($sorted, $sorted, _)).
goal(ord_subtract($sorted, $sorted, _)).
goal(ord_memberchk($size, $sorted)).
goal(ord_add_element($sorted, a, _)).
goal(list_to_assoc($pairs, _)).
goal(put_assoc(5, $assoc, a, _)).
goal(get_assoc(7919, $assoc, _)).
goal(assoc_to_list($assoc, _)).
goal(list_to_heap($pairs, _)).
goal(heap_to_list($heap, _)).
goal(vertices_edges_to_ugraph([], $edges, _)).
goal(random_permutation($integers, _)).
goal(random_member(_, $integers)).

% All solutions and control
goal(findall(X, member(X, $terms), _)).
goal(bagof(X, member(X, $integers), _)).
goal(bagof(V, member(_-V, $pairs), _)).
goal(setof(K, V^member(K-V, $pairs), _)).
goal(aggregate_all(count, member(_, $integers), _)).
goal(aggregate_all(max(K, V), member(K-V, $pairs), _)).
goal(aggregate(sum(X), member(X, $integers), _)).
goal(findnsols(4, X, member(X, $integers), _)).
goal(forall(member(X, $integers), X > 0)).
goal(foreach(member(X, $integers), any(X))).
goal(distinct(X, member(X, $integers))).
goal(order_by([asc(X)], member(X, $integers))).
goal(limit($size, repeat)).
goal(call_nth(member(_, $integers), _)).
goal(between(1, $size, _)).
goal(catch(any(1), _, true)).
goal(catch(throw($terms), _, true)).
goal(catch(atom_length(_, _), _, true)).
goal(catch(( X = a, _ is X + 1 ), _, true)).
goal(setup_call_cleanup(true, any(1), true)).
goal(call_with_depth_limit(any(1), 10, _)).
goal(call_with_inference_limit(any(1), 1000, _)).
goal(( G = ( any(1), any(2) ; any(3) ), call(G) )).
goal(maplist(dif(a), $variables)).
goal(dif($variables, $sorted)).
goal(( freeze(X, true), X = 1 )).
goal(( when(ground(X + Y), true), X = 1, Y = 2 )).

% The database
goal(( assertz(scratch($terms)), retract(scratch(_)) )).
goal(( forall(between(1, $size, I), asserta(scratch(I))), retractall(scratch(_)) )).
goal(( assertz((scratch(X) :- X > 0, any(X))), scratch(1), retractall(scratch(_)) )).
goal(row($rows, _)).
goal(( any($rows), row(_, 1) )).
goal(( any($rows), clause(row(_, _), _) )).
goal(( recordz(key, $terms, R), recorded(key, _), erase(R) )).
goal(( nb_setval(key, $terms), nb_getval(key, _) )).
goal(( b_setval(key, 1), b_getval(key, _) )).
goal(flag(key, N, N + 1)).
goal(gensym(a, _)).
goal(current_predicate(odd/_)).
goal(current_predicate(odd/1)).
goal(predicate_property(odd(_), number_of_clauses(_))).
goal(predicate_property(row(_, _), dynamic)).
goal(current_op(_, _, mod)).
goal(current_op(_, _, _)).
goal(current_prolog_flag(bounded, _)).
goal(expand_term((a --> b, [c], d), _)).
goal(statistics(runtime, _)).
goal(get_time(_)).

% Arithmetic
goal(_ is $sum).
goal(_ is sqrt($size) * sin($size) + 2.5 ** 2).
goal(_ is truncate($size / 3.0) + gcd($size, 12) + $size ^ 2).
goal(_ is $big * $big).
goal(_ is $big * $big // ($big + 1)).
goal(_ is gcd($big, $big + 6)).
goal(_ is 3 ^ $size).
goal(random_between(1, 6, _)).
goal(random(_)).

% Text
goal(atom_length($greek, _)).
goal(atom_codes($atom, _)).
goal(atom_codes(_, $codes)).
goal(atom_chars($greek, _)).
goal(atom_chars(_, $chars)).
goal(atom_string($atom, _)).
goal(string_chars(_, $chars)).
goal(string_codes($string, _)).
goal(string_code($size, $string, _)).
goal(number_codes($big, _)).
goal(number_codes(_, $digits)).
goal(atom_number('3.25', _)).
goal(number_string(_, "42")).
goal(name(_, $codes)).
goal(atom_concat($atom, a, _)).
goal(atom_concat(_, _, abcdefgh)).
goal(string_concat($string, $string, _)).
goal(atomic_list_concat($atoms, _)).
goal(atomic_list_concat($floats, ', ', _)).
goal(atomic_list_concat(_, ' ', $atom)).
goal(split_string($string, " ", "", _)).
goal(split_string($string, "", " ", _)).
goal(sub_atom($atom, _, 1, _, _)).
goal(sub_atom($greek, _, 2, _, _)).
goal(sub_atom($atom, _, _, _, cd)).
goal(sub_atom(abcdefgh, _, _, _, _)).
goal(sub_string($string, _, 3, _, _)).
goal(upcase_atom($atom, _)).
goal(upcase_atom($greek, _)).
goal(string_lower($string, _)).
goal(normalize_space(atom(_), $atom)).
goal(text_to_string($codes, _)).
goal(char_code(_, 97)).
goal(char_type(a, alpha)).
goal(char_type(_, digit(5))).
goal(char_type(a, _)).
goal(code_type(0'a, lower(_))).
goal(char_type(_, to_lower(a))).

% Reading and writing
goal(write($null, $terms)).
goal(write($null, hello)).
goal(writeq($null, $atoms)).
goal(writeq($null, $floats)).
goal(writeq($null, $greek)).
goal(writeq($null, $string)).
goal(print($null, $sum)).
goal(write_canonical($null, $terms)).
goal(write_term($null, $terms, [quoted(true), max_depth(5)])).
goal(portray_clause($null, $terms)).
goal(portray_clause($null, (a(X) :- b(X), ( c -> d ; e )))).
goal(( any($rows), with_output_to(string(_), listing(row/2)) )).
goal(put_char($null, a)).
goal(nl($null)).
goal(tab($null, $size)).
goal(format($null, "~w and ~a: ~d~n", [f(x), b, 42])).
goal(format($null, "~w~t~20|~t~2f~10+~n", [a, 1.5])).
goal(format($null, "~s", [$codes])).
goal(format($null, "~D", [$big])).
goal(format($null, "~*c", [$size, 0'-])).
goal(format(atom(_), "~w", [$integers])).
goal(with_output_to(string(_), write(a))).
goal(with_output_to(atom(_), maplist(write, $atoms))).
goal(term_to_atom($terms, _)).
goal(term_to_atom(_, $source)).
goal(atom_to_term($source, _, _)).
goal(drain($lines, read, end_of_file)).
goal(drain($lines, read_line_to_string, end_of_file)).
goal(drain($lines, read_line_to_codes, end_of_file)).
goal(drain($string, get_char, end_of_file)).
goal(drain($greek, get_code, -1)).
goal(drain($string, read_stream_to_codes, [])).
