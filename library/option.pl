% Lists of options, each written Name(Value) or Name = Value.
:- module(option,
          [ option/2, option/3, select_option/3, select_option/4, merge_options/3
          ]).

%! option(?Option, +Options)
%  Option, a term Name(Value), is the first of that name in Options.
%  ?- option(depth(D), [trace(on), depth(3)]).
%  D = 3.
option(Option, Options) :-
    select_option(Option, Options, _).

%! option(?Option, +Options, +Default)
%  Like option/2, but the value is Default if Options has none of that name.
%  ?- option(depth(D), [trace(on)], 10).
%  D = 10.
option(Option, Options, Default) :-
    select_option(Option, Options, _, Default).

%! select_option(?Option, +Options, -Rest)
%  Like option/2, and Rest has the other Options.
%  ?- select_option(depth(D), [trace(on), depth = 3], Rest).
%  D = 3,
%  Rest = [trace(on)].
select_option(Option, Options, Rest) :-
    take(Option, Options, Found, Others),
    Option-Rest = Found-Others.

%! select_option(?Option, +Options, -Rest, +Default)
%  Like option/3, and Rest has the other Options.
%  ?- select_option(depth(D), [trace(on)], Rest, 10).
%  D = 10,
%  Rest = [trace(on)].
select_option(Option, Options, Rest, Default) :-
    (   take(Option, Options, Found, Others)
    ->  Option-Rest = Found-Others
    ;   arg(1, Option, Default),
        Rest = Options
    ).

take(Option, Options, Found, Others) :-
    must_be(list, Options),
    functor(Option, Name, Arity),
    functor(Found, Name, Arity),
    (   selectchk(Found, Options, Others)
    ->  true
    ;   Found =.. [Name, Value],
        selectchk(Name = Value, Options, Others)
    ).

%! merge_options(+New, +Old, -Merged)
%  Merged has the New options, and those of Old whose names are not in New.
%  ?- merge_options([depth(5)], [trace(on), depth(3)], L).
%  L = [depth(5), trace(on)].
merge_options(New, Old, Merged) :-
    append([New, Old], Written),
    maplist(named_option, Written, Pairs),
    (   ( New == [] ; Old == [] )
    ->  pairs_values(Pairs, Merged)
    ;   sort(1, @<, Pairs, Firsts),
        pairs_values(Firsts, Merged)
    ).

named_option(Written, Name-Option) :-
    must_be(callable, Written),
    (   Written = (Name = Value)
    ->  Option =.. [Name, Value]
    ;   Option = Written,
        functor(Option, Name, _)
    ).
