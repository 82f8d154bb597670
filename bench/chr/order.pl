% A ring of variables in a partial order collapses: propagation, history and waking.
:- use_module(library(chr)).
:- chr_option(debug, off).
:- chr_option(optimize, full).
:- chr_constraint leq/2.

leq(X, X) <=> true.
leq(X, Y), leq(Y, X) <=> X = Y.
leq(X, Y) \ leq(X, Y) <=> true.
leq(X, Y), leq(Y, Z) ==> leq(X, Z).

link(Next, Previous, Next) :- leq(Previous, Next).

main :-
    length(Others, 60),
    foldl(link, Others, First, Last),
    leq(Last, First),
    term_variables([First|Others], Left),
    length(Left, Count),
    format("~d variable left~n", [Count]).
