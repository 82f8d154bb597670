% Run these with: gprolog test solution.pl tests.plt

:- exercise([reverse/2]).
:- permit([append/3]).

:- begin_tests(reverse).

test(empty, all(Reversed == [[]])) :-
    reverse([], Reversed).
test(three, all(Reversed == [[c, b, a]])) :-
    reverse([a, b, c], Reversed).

:- end_tests(reverse).
