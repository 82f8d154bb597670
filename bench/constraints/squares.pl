% The number of right-angled triangles whose sides are whole numbers up to 2,000.
:- use_module(library(clpfd)).

triangle(A, B, C) :-
    [A, B, C] ins 1..2000,
    A #< B,
    A*A + B*B #= C*C,
    labeling([enum], [A, B, C]).

main :- findall(x, triangle(_, _, _), All), length(All, Count), write(Count), nl.
