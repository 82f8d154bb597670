% The names of library(clpfd) for GNU Prolog's own solver, so that both run the
% same models. This file goes in front of a model, in place of its import.

:- op(700, xfx, [in, ins]).
:- op(450, xfx, ..).
:- op(760, yfx, #<==>).

X in Low..High :- fd_domain(X, Low, High).
Xs ins Low..High :- fd_domain(Xs, Low, High).
P #<==> Q :- P #<=> Q.
all_different(Xs) :- fd_all_different(Xs).

% It tries each value of a variable in turn, which is enum. Left to reorder the
% variables, it would break ties in another way.
labeling([enum], Xs) :- fd_labeling(Xs).
labeling([ff, enum], Xs) :- fd_labeling(Xs, [variable_method(ff), reorder(false)]).
