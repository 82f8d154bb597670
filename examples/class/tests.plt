% An assignment on lists, for gprolog grade. Its tests are worth 10 points.

:- exercise([append/3, reverse/2, largest/2]).
:- forbid([max_list/2, max_member/2, msort/2, sort/2, sort/4]).

:- begin_tests(append).

test(joins, Whole == [a, b, c]) :-
    append([a], [b, c], Whole).
test(splits, [all(Front == [[], [a], [a, b]]), points(2)]) :-
    append(Front, _, [a, b]).

:- end_tests(append).

:- begin_tests(reverse).

test(three, Reversed == [c, b, a]) :-
    reverse([a, b, c], Reversed).
test(rejects, fail) :-
    reverse([a, b], [a, b]).

:- end_tests(reverse).

:- begin_tests(largest).

example([3, 9, 4]).
example([-2, -7]).
example([5]).

test(examples, [forall(example(Numbers)), points(4)]) :-
    largest(Numbers, Largest),
    ground(Largest),
    msort(Numbers, Sorted),
    last(Sorted, Largest).

:- end_tests(largest).

% A transcript is a test too, worth one point.
%
% ?- largest([], Largest).
% false.
