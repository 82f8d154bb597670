% Comparing terms, and mapping or folding over their parts.
:- module(terms,
          [ variant/2, subsumes/2, subsumes_chk/2,
            same_functor/2, same_functor/3, same_functor/4,
            mapargs/3, mapsubterms/3, foldsubterms/4, foldsubterms/5
          ]).

:- meta_predicate
    mapargs(2, ?, ?), mapsubterms(2, +, -),
    foldsubterms(3, +, +, -), foldsubterms(4, +, -, +, -).

%! variant(@Term1, @Term2)
%  The terms differ only in the names of their variables: the same as =@=/2.
%  ?- variant(f(_, _), f(X, X)).
%  false.
variant(Term1, Term2) :-
    Term1 =@= Term2.

%! subsumes(?General, @Specific)
%  Unifies the terms, if that binds no variable of Specific.
%  ?- subsumes(f(X), f(a)).
%  X = a.
subsumes(General, Specific) :-
    subsumes_term(General, Specific),
    General = Specific.

%! subsumes_chk(@General, @Specific)
%  An old name for subsumes_term/2.
%  ?- subsumes_chk(f(a), f(_)).
%  false.
subsumes_chk(General, Specific) :-
    subsumes_term(General, Specific).

%! same_functor(?Term1, ?Term2)
%! same_functor(?Term1, ?Term2, ?Arity)
%! same_functor(?Term1, ?Term2, ?Name, ?Arity)
%  Both terms have this Name and Arity.
%  ?- same_functor(f(a), f(b), Name, Arity).
%  Name = f,
%  Arity = 1.
same_functor(Term1, Term2) :-
    same_functor(Term1, Term2, _, _).

same_functor(Term1, Term2, Arity) :-
    same_functor(Term1, Term2, _, Arity).

same_functor(Term1, Term2, Name, Arity) :-
    (   nonvar(Term1)
    ->  functor(Term1, Name, Arity),
        functor(Term2, Name, Arity)
    ;   functor(Term2, Name, Arity),
        functor(Term1, Name, Arity)
    ).

%! mapargs(:Goal, ?Term1, ?Term2)
%  The terms have the same functor, and Goal relates their arguments.
%  ?- mapargs(succ, point(1, 2), P).
%  P = point(2, 3).
mapargs(Goal, Term1, Term2) :-
    same_functor(Term1, Term2),
    Term1 =.. [_|Arguments1],
    Term2 =.. [_|Arguments2],
    maplist(Goal, Arguments1, Arguments2).

%! mapsubterms(:Goal, +Term, -Mapped)
%  Mapped is Term with each outermost part for which call(Goal, Part, New)
%  succeeds replaced by New. Variables stay as they are.
%  ?- mapsubterms([x, 3]>>true, x*x + 1, E).
%  E = 3*3+1.
mapsubterms(Goal, Term, Mapped) :-
    foldsubterms(ignoring_state(Goal), Term, Mapped, none, _).

ignoring_state(Goal, Part, New, State, State) :-
    call(Goal, Part, New).

%! foldsubterms(:Goal, +Term, +Start, -End)
%! foldsubterms(:Goal, +Term, -Mapped, +Start, -End)
%  Carries a value through each outermost part of Term for which
%  call(Goal, Part, Before, After) succeeds. The longer form also replaces the
%  parts, with call(Goal, Part, New, Before, After).
%  ?- foldsubterms([N, S0, S]>>(integer(N), S is S0 + N), f(1, g(2), a), 0, Sum).
%  Sum = 3.
foldsubterms(Goal, Term, Start, End) :-
    foldsubterms(keeping_part(Goal), Term, _, Start, End).

keeping_part(Goal, Part, Part, Before, After) :-
    call(Goal, Part, Before, After).

foldsubterms(Goal, Term, Mapped, Start, End) :-
    (   nonvar(Term),
        call(Goal, Term, Mapped, Start, End)
    ->  true
    ;   compound(Term)
    ->  functor(Term, Name, Arity),
        functor(Mapped, Name, Arity),
        fold_arguments(1, Arity, Goal, Term, Mapped, Start, End)
    ;   Mapped = Term,
        End = Start
    ).

fold_arguments(N, Arity, Goal, Term, Mapped, Before, End) :-
    arg(N, Term, Part),
    arg(N, Mapped, New),
    (   N =:= Arity
    ->  foldsubterms(Goal, Part, New, Before, End)
    ;   foldsubterms(Goal, Part, New, Before, After),
        Next is N + 1,
        fold_arguments(Next, Arity, Goal, Term, Mapped, After, End)
    ).
