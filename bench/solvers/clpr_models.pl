% The textbook models: loans run both ways, Fibonacci backwards, and heat in a plate.
:- use_module(library(clpr)).

loan(Debt, Months, _, _, Debt) :- {Months = 0}.
loan(Debt, Months, Rate, Payment, Left) :-
    {Months >= 1, Next = Debt*(1 + Rate) - Payment, Fewer = Months - 1},
    loan(Next, Fewer, Rate, Payment, Left).

fib(N, F) :- {N = 0, F = 1}.
fib(N, F) :- {N = 1, F = 1}.
fib(N, F) :- {N >= 2, F = A + B, A >= 1, B >= 1, I = N - 1, J = N - 2}, fib(I, A), fib(J, B).

plate([_, _]).
plate([Up, Row, Down|Rows]) :- inner(Up, Row, Down), plate([Row, Down|Rows]).
inner([_, _], _, _).
inner([_, N, X|Us], [W, C, E|Ms], [_, S, Y|Ds]) :- {4*C = N + S + E + W}, inner([N, X|Us], [C, E|Ms], [S, Y|Ds]).
edge(N, Heat, Row) :- length(Row, N), maplist(=(Heat), Row).
open_row(N, [0|Row]) :- M is N - 2, length(Inner, M), append(Inner, [0], Row).

main :-
    once(loan(200000, 360, 0.004, Payment, 0)), format("~2f~n", [Payment]),
    once(loan(200000, 120, Rate, 2500, Left)), {Rate = 0.005}, format("~2f~n", [Left]),
    once(fib(N, 610)), format("~1f~n", [N]),
    edge(11, 100, Top), edge(11, 0, Bottom), length(Rows, 9), maplist(open_row(11), Rows),
    append([Top|Rows], [Bottom], Plate), once(plate(Plate)),
    nth1(6, Plate, Middle), nth1(6, Middle, Centre), format("~3f~n", [Centre]).
