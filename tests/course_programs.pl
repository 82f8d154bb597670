% Forms that course files use, and that only SWI-Prolog's manual describes.

% A bar is a disjunction, and a cut inside it cuts the clause.
first_small(X) :- ( X = 1, ! | X = 2 ).
first_small(3).

sign_of(X, Sign) :- ( X < 0 -> Sign = minus | X > 0 *-> Sign = plus | Sign = zero ).

cut_in_negation :- \+ ( member(X, [1, 2]), ( ! | true ), X = 2 ).

% ?- first_small(X).
% X = 1.

% ?- maplist(sign_of, [-1, 1, 0], Signs).
% Signs = [minus, plus, zero].

% ?- cut_in_negation.
% true.

% ?- Goal = (fail -> X = 1 | X = 2), findall(X, Goal, Xs).
% Goal = (fail->X=1|X=2), Xs = [2].

% ?- assertz((either(X) :- X = 1 | X = 2)), findall(Y, either(Y), Ys), clause(either(Z), Body).
% Ys = [1, 2], Body = (Z=1;Z=2).

% ?- catch((fail | 1), error(Error, _), true).
% Error = type_error(callable, (fail|1)).

% Pushback is any grammar body, and terminals may be a partial list.
again(Tokens), Tokens --> [_].
twice, [x], [y] --> [].
starting(More) --> [a|More], [z].

% ?- phrase((again([p, q]), twice), [z], Rest).
% Rest = [x, y, p, q].

% ?- once(phrase(starting(More), [a, b, z])).
% More = [b].

% ?- call_dcg((succ, {true}, plus(2)), 1, N).
% N = 4.

% @/2 finds the predicate in one module, and its goals in another.
:- meta_predicate(private:owner(:, -)).
private:owner(Module:_, Module).

% ?- @(private:owner(x, Module), garden).
% Module = garden.

% ?- @(assertz(crop(oats)), field), field:crop(Crop), \+ current_predicate(crop/1).
% Crop = oats.

% retract/1 declares a predicate that some clause calls, and no other.
has_score :- \+ \+ score(_).

% ?- \+ retract(score(_)), \+ has_score, predicate_property(score(_), dynamic).
% true.

% ?- \+ retract(never_called(_)), predicate_property(never_called(_), dynamic).
% false.

% A module changes the user's predicate only after it has called it.
:- dynamic((mine/1, shared/1)).
mine(1).
shared(1).

% ?- \+ other:retract(mine(_)), other:retractall(mine(_)), \+ other:mine(_), mine(X).
% X = 1.

% ?- other:shared(_), other:retractall(shared(_)), other:assertz(shared(2)), shared(X).
% X = 2.

% Enumeration finds what is imported.
% ?- assertz(farm:hen(1)), import(farm:hen/1), current_predicate(hen/N), current_predicate(hen, Head).
% N = 1, Head = hen(_).

% ?- findall(Head, predicate_property(Head, imported_from(farm)), Heads).
% Heads = [hen(_)].

% Flags that belong to a module.
% ?- set_prolog_flag(lenient:unknown, fail), \+ lenient:nothing, current_prolog_flag(unknown, Here).
% Here = error.

% ?- set_prolog_flag(old:double_quotes, codes), term_string(T, "\"a\"", [module(old)]), term_string(U, "\"a\"").
% T = [97], U = "a".

% ?- set_prolog_flag(dos:character_escapes, false), term_string(T, "'a\\n'", [module(dos)]), atom_length(T, N).
% T = 'a\\n', N = 3.

% ?- display([a, {b}|c]).
% '.'(a,'.'({}(b),c))
% true.

% ?- writef('%t %q %w %d%f', ['A', 'B', 'C', 1+2]).
% 'A' 'B' C +(1,2)
% true.

% ?- writef('[%5c][%2L][%2R][%1C][%4l]\\0651\\300', [ab, abc, abc, abc, `hi`]).
% [  ab ][abc ][ abc][ abc ][hi  ]A1\300
% true.

% ?- concurrent_maplist([X, Y]>>member(Y, [X, no]), [1, 2], Ys).
% Ys = [1, 2].

% ?- first_solution(X, [fail, X = 1], []).
% false.

% ?- first_solution(X, [throw(oops), X = 1], [on_error(continue)]).
% X = 1.

% ?- Size = count(1), findall(L, (findnsols(Size, X, between(1, 4, X), L), nb_setarg(1, Size, 2)), Ls).
% Size = count(2), Ls = [[1], [2, 3], [4]].

% Rules written with => can be asserted.
:- dynamic known/1.
known(1) => true.

% ?- catch(known(2), error(Error, _), true), assertz((known(2) => true)), known(2).
% Error = existence_error(matching_rule, known(2)).

% ?- asserta((fresh(a) => true)), fresh(a), catch(fresh(_), error(Error, _), true).
% Error = existence_error(matching_rule, fresh(_)).
