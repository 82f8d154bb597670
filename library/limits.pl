% Running a goal under a limit or a stopwatch, which must follow it through
% backtracking. In each, a disjunction before the goal notices that it has
% failed, and one after it that it is being asked for another solution.

:- module(limits, [time/1, call_with_inference_limit/3]).

:- meta_predicate time(0), call_with_inference_limit(0, +, -).

% solution(:Goal, -Last): Last is true if Goal left no choice point.
% depth_limit.pl and findnsols.pl use it too.
solution(Goal, Last) :-
    '$choice'(Before),
    Goal,
    '$choice'(After),
    ( Before == After -> Last = true ; Last = false ).

%! time(:Goal)
%  Runs Goal, and reports on user_error the inferences and time that each
%  solution took.
%  ?- time(X is 6 * 7).
%  X = 42.
time(Goal) :-
    functor(Meters, meters, 3),
    (   '$start_meters'(Meters),
        catch(solution(Goal, Last), Ball, ( '$report_meters'(Meters), throw(Ball) )),
        '$report_meters'(Meters),
        ( Last == true -> ! ; ( true ; '$start_meters'(Meters), fail ) )
    ;   '$report_meters'(Meters),
        fail
    ).

%! call_with_inference_limit(:Goal, +Limit, -Result)
%  Runs Goal for at most Limit inferences a solution. Result is ! for its last
%  solution, true for an earlier one, or inference_limit_exceeded.
%  ?- call_with_inference_limit((repeat, fail), 1000, Result).
%  Result = inference_limit_exceeded.
call_with_inference_limit(Goal, Limit, Result) :-
    '$deadline'(Outer),
    catch(within_inferences(Goal, Limit, Outer, Outcome), Ball, stopped(Ball, Outer, Outcome)),
    Result = Outcome.

within_inferences(Goal, Limit, Outer, Outcome) :-
    '$limit_inferences'(Limit, Outer),
    solution(Goal, Last),
    '$restore_deadline'(Outer),
    (   Last == true
    ->  !, Outcome = !
    ;   ( Outcome = true ; '$limit_inferences'(Limit, Outer), fail )
    ).
within_inferences(_, _, Outer, _) :-
    '$restore_deadline'(Outer),
    fail.

stopped(Ball, Outer, Outcome) :-
    '$restore_deadline'(Outer),
    ( Ball == inference_limit_exceeded -> Outcome = Ball ; throw(Ball) ).
