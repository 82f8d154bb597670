% Names that older textbooks and other Prologs use for what here has another, or needs none.
:- module(backcomp,
          [ sumlist/2, checklist/2, sublist/3, merge/3, merge_set/3,
            concat/3, concat_atom/2, concat_atom/3, string_to_atom/2, string_to_list/2,
            substring/4, 'C'/3, feature/2, hash_term/2,
            convert_time/2, convert_time/8, proper_list/1, free_variables/2,
            mode/1, det/1, set_prolog_stack/2, catch_with_backtrace/3
          ]).

:- meta_predicate
    catch_with_backtrace(0, ?, 0),
    checklist(1, +),
    sublist(1, +, -).

%! sumlist(+Numbers, -Sum)
%  An old name for sum_list/2.
%  ?- sumlist([1, 2, 3], S).
%  S = 6.
sumlist(Numbers, Sum) :-
    sum_list(Numbers, Sum).

%! checklist(:Goal, +List)
%  An old name for maplist/2.
%  ?- checklist(atom, [a, b]).
%  true.
checklist(Goal, List) :-
    maplist(Goal, List).

%! sublist(:Test, +List, -Passed)
%  An old name for include/3.
%  ?- sublist(atom, [a, 1], L).
%  L = [a].
sublist(Test, List, Passed) :-
    include(Test, List, Passed).

%! merge(+Sorted1, +Sorted2, -Merged)
%  Merged has the elements of two sorted lists, in order, duplicates included.
%  ?- merge([a, c], [a, b], L).
%  L = [a, a, b, c].
merge(Sorted1, Sorted2, Merged) :-
    (   Sorted1 = []
    ->  Merged = Sorted2
    ;   Sorted2 = []
    ->  Merged = Sorted1
    ;   Sorted1 = [X|Xs],
        Sorted2 = [Y|Ys],
        (   X @=< Y
        ->  Merged = [X|Rest],
            merge(Xs, Sorted2, Rest)
        ;   Merged = [Y|Rest],
            merge(Sorted1, Ys, Rest)
        )
    ).

%! merge_set(+Set1, +Set2, -Union)
%  An old name for ord_union/3.
%  ?- merge_set([a, c], [a, b], L).
%  L = [a, b, c].
merge_set(Set1, Set2, Union) :-
    ord_union(Set1, Set2, Union).

%! concat(?Front, ?Back, ?Whole)
%  An old name for atom_concat/3.
%  ?- concat(peg, board, A).
%  A = pegboard.
concat(Front, Back, Whole) :-
    atom_concat(Front, Back, Whole).

%! concat_atom(?Parts, ?Atom)
%! concat_atom(?Parts, +Separator, ?Atom)
%  Old names for atomic_list_concat/2 and atomic_list_concat/3.
%  ?- concat_atom([a, b], -, A).
%  A = 'a-b'.
concat_atom(Parts, Atom) :-
    (   is_list(Parts),
        Parts = [Front, Back]
    ->  atom_concat(Front, Back, Atom)
    ;   atomic_list_concat(Parts, Atom)
    ).

concat_atom(Parts, Separator, Atom) :-
    atomic_list_concat(Parts, Separator, Atom).

%! string_to_atom(?String, ?Atom)
%  An old form of atom_string/2.
%  ?- string_to_atom("peg", A).
%  A = peg.
string_to_atom(String, Atom) :-
    atom_string(Atom, String).

%! string_to_list(?String, ?Codes)
%  An old name for string_codes/2.
%  ?- string_to_list("ab", L).
%  L = [97, 98].
string_to_list(String, Codes) :-
    string_codes(String, Codes).

%! substring(+String, +Start, +Length, -Sub)
%  An old form of sub_string/5, which counts Start from 1.
%  ?- substring("prolog", 4, 3, S).
%  S = "log".
substring(String, Start, Length, Sub) :-
    Before is Start - 1,
    sub_string(String, Before, Length, _, Sub).

%! C(?List, ?First, ?Rest)
%  List is [First|Rest]: how old translations of grammar rules read a word.
%  ?- 'C'([the, cat], Word, _).
%  Word = the.
'C'([First|Rest], First, Rest).

%! feature(?Flag, ?Value)
%  An old name for current_prolog_flag/2.
%  ?- feature(bounded, B).
%  B = false.
feature(Flag, Value) :-
    current_prolog_flag(Flag, Value).

%! hash_term(@Term, -Hash)
%  An old name for term_hash/2.
%  ?- hash_term(peg, _H), integer(_H).
%  true.
hash_term(Term, Hash) :-
    term_hash(Term, Hash).

%! convert_time(+Stamp, -String)
%! convert_time(+Stamp, -Year, -Month, -Day, -Hour, -Minute, -Second, -Milliseconds)
%  Gives the local date and time of a Stamp from get_time/1.
%  ?- convert_time(1000000000, Year, Month, _, _, _, _, _).
%  Year = 2001,
%  Month = 9.
convert_time(Stamp, String) :-
    format_time(string(String), '%a %b %e %H:%M:%S %Y', Stamp).

convert_time(Stamp, Year, Month, Day, Hour, Minute, Second, Milliseconds) :-
    stamp_date_time(Stamp, date(Year, Month, Day, Hour, Minute, Seconds, _, _, _), local),
    Second is truncate(Seconds),
    Milliseconds is round((Seconds - Second) * 1000).

%! proper_list(@Term)
%  An old name for is_list/1.
%  ?- proper_list([a|_]).
%  false.
proper_list(Term) :-
    is_list(Term).

%! free_variables(@Term, -Variables)
%  An old name for term_variables/2.
%  ?- free_variables(f(X, a, X), Vs).
%  Vs = [X].
free_variables(Term, Variables) :-
    term_variables(Term, Variables).

%! mode(+Heads)
%! det(+Indicators)
%  Declarations that tell a reader how a predicate is to be used. Nothing checks them.
%  ?- mode(size(+, -)), det(size/2).
%  true.
mode(_).
det(_).

%! set_prolog_stack(+Stack, +Setting)
%  With limit(Bytes), an old way to raise the flag stack_limit. Other settings are ignored.
%  ?- set_prolog_stack(global, limit(2*10**6)).
%  true.
set_prolog_stack(_, Setting) :-
    (   Setting = limit(Size),
        Bytes is integer(Size),
        current_prolog_flag(stack_limit, Current),
        Bytes > Current
    ->  set_prolog_flag(stack_limit, Bytes)
    ;   true
    ).

%! catch_with_backtrace(:Goal, ?Ball, :Recovery)
%  The same as catch/3.
%  ?- catch_with_backtrace(throw(oops), Ball, true).
%  Ball = oops.
catch_with_backtrace(Goal, Ball, Recovery) :-
    catch(Goal, Ball, Recovery).
