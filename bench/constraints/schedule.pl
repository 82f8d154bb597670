% A job shop: each job visits the machines in its own order, and a machine does
% one thing at a time. What is the earliest time by which all can be done?
:- use_module(library(clpfd)).

% Each step is Machine-Duration.
jobs([[1-5, 2-3, 3-8, 4-2, 5-6], [2-7, 1-4, 5-3, 3-6, 4-5], [3-4, 4-9, 1-2, 2-6, 5-3],
      [5-8, 3-3, 2-5, 4-4, 1-7], [4-6, 5-5, 1-8, 3-2, 2-4], [2-2, 4-7, 3-5, 1-3, 5-9],
      [1-6, 3-7, 5-4, 4-3, 2-8]]).

schedule(End) :-
    jobs(Jobs),
    between(1, 120, End),
    job_tasks(Jobs, End, Tasks),
    orders(Tasks, Orders),
    labeling([enum], Orders),
    !.

job_tasks([], _, []).
job_tasks([Job|Jobs], End, Tasks) :- steps(Job, 0, End, Tasks, Rest), job_tasks(Jobs, End, Rest).

steps([], Ready, End, Tasks, Tasks) :- Ready #=< End.
steps([Machine-Duration|Steps], Ready, End, [task(Machine, Start, Duration)|Tasks], Rest) :-
    Start in 0..120,
    Ready #=< Start,
    steps(Steps, Start + Duration, End, Tasks, Rest).

% A truth value for each two tasks on one machine says which goes first.
orders([], []).
orders([Task|Tasks], Orders) :- rivals(Tasks, Task, Orders, Rest), orders(Tasks, Rest).

rivals([], _, Orders, Orders).
rivals([task(M2, S2, D2)|Tasks], task(M1, S1, D1), Orders, Rest) :-
    (   M1 == M2
    ->  Orders = [First|More],
        First #<==> S1 + D1 #=< S2,
        Second #<==> S2 + D2 #=< S1,
        First + Second #= 1
    ;   Orders = More
    ),
    rivals(Tasks, task(M1, S1, D1), More, Rest).

main :- ( between(1, 199, _), schedule(_), fail ; true ), schedule(End), write(End), nl.
