% Delimited continuations. The engine provides shift/1, and knows the frames of
% delimit/2 and resume/2; see engine/delimited.go.
:- module(continuations, [reset/3, call_continuation/1, shift_for_copy/1]).

:- meta_predicate(reset(0, ?, -)).

%! reset(:Goal, ?Ball, -Continuation)
%  Runs Goal until it calls shift/1 with a term that unifies with Ball.
%  Continuation is then a goal that does the rest. If Goal ends first, it is 0.
%  ?- reset((shift(a), X = 1), Ball, _Rest), var(X), call(_Rest).
%  X = 1,
%  Ball = a.
reset(Goal, Ball, Continuation) :- delimit(Goal, Ball-Continuation).

delimit(Goal, Result) :- call(Goal), Result = _-0.

%! shift_for_copy(+Ball)
%  The same as shift/1, whose continuations can always be copied.
%  ?- reset(shift_for_copy(a), Ball, _).
%  Ball = a.
shift_for_copy(Ball) :- shift(Ball).

%! call_continuation(+Frames)
%  Resumes what shift/1 has captured. The continuation that reset/3 gives is a
%  call of this predicate.
%  ?- call_continuation([]).
%  true.
call_continuation(Frames) :-
    ( is_list(Frames) -> true ; must_be(list, Frames) ),
    '$choice'(Choice),
    resume(Frames, Choice).

% A cut in any of the frames goes back to Choice.
resume([], _).
resume([Frame|Frames], Choice) :-
    (   Frames == []
    ->  '$resume'(Frame, Choice)
    ;   '$resume'(Frame, Choice),
        resume(Frames, Choice)
    ).
