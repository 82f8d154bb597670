% Searching the subterms of a term. The predicates named _term match by
% unification, and those named _var by ==/2.
:- module(occurs,
          [ sub_term/2, sub_var/2, contains_term/2, contains_var/2,
            free_of_term/2, free_of_var/2, occurrences_of_term/3, occurrences_of_var/3
          ]).

%! sub_term(?Sub, +Term)
%  Sub is Term or a part of it, at any depth.
%  ?- findall(S, sub_term(S, f(a, g(b))), Subs).
%  Subs = [f(a, g(b)), a, g(b), b].
sub_term(Term, Term).
sub_term(Sub, Term) :-
    compound(Term),
    functor(Term, _, Arity),
    in_arguments(1, Arity, Term, Sub).

% The last argument leaves no choice point, so a long list takes no stack.
in_arguments(N, Arity, Term, Sub) :-
    arg(N, Term, Argument),
    (   N =:= Arity
    ->  sub_term(Sub, Argument)
    ;   (   sub_term(Sub, Argument)
        ;   Next is N + 1,
            in_arguments(Next, Arity, Term, Sub)
        )
    ).

%! sub_var(@Sub, +Term)
%  Succeeds once for each part of Term that is identical to Sub.
%  ?- sub_var(X, f(_, g(X))).
%  true.
sub_var(Sub, Term) :-
    sub_term(Part, Term),
    Part == Sub.

%! contains_term(?Sub, +Term)
%! contains_var(@Sub, +Term)
%  Some part of Term matches Sub. Succeeds at most once.
%  ?- contains_term(g(X), f(g(a), g(b))).
%  X = a.
contains_term(Sub, Term) :-
    once(sub_term(Sub, Term)).

contains_var(Sub, Term) :-
    once(sub_var(Sub, Term)).

%! free_of_term(@Sub, +Term)
%! free_of_var(@Sub, +Term)
%  No part of Term matches Sub.
%  ?- free_of_var(x, 2*y + 1).
%  true.
free_of_term(Sub, Term) :-
    \+ sub_term(Sub, Term).

free_of_var(Sub, Term) :-
    \+ sub_var(Sub, Term).

%! occurrences_of_term(@Sub, +Term, -Count)
%! occurrences_of_var(@Sub, +Term, -Count)
%  Count parts of Term match Sub.
%  ?- occurrences_of_var(x, x*x + y, N).
%  N = 2.
occurrences_of_term(Sub, Term, Count) :-
    aggregate_all(count, sub_term(Sub, Term), Count).

occurrences_of_var(Sub, Term, Count) :-
    aggregate_all(count, sub_var(Sub, Term), Count).
