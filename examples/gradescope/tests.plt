% Students see how the first unit fails, and of the second only the results.

:- exercise([largest/2]).
:- permit([member/2]).

:- begin_tests(largest).

test(middle, all(Largest == [9])) :-
    largest([3, 9, 4], Largest).
test(empty, fail) :-
    largest([], _).

:- end_tests(largest).

:- begin_tests(unseen, [hidden, points(4)]).

test(negative, all(Largest == [-27])) :-
    largest([-27, -71], Largest).
test(repeated, all(Largest == [58])) :-
    largest([58, 58], Largest).

:- end_tests(unseen).
