% SWI-Prolog's predicates for sharing work between threads. There is one thread
% here, so they run their goals in order, which gives the same answers.
:- module(thread,
          [ concurrent/3, concurrent_maplist/2, concurrent_maplist/3, concurrent_maplist/4,
            concurrent_forall/2, concurrent_forall/3, concurrent_and/2, concurrent_and/3,
            first_solution/3, call_in_thread/2, with_mutex/2, thread_self/1
          ]).

:- meta_predicate
    concurrent(+, :, +),
    concurrent_maplist(1, ?), concurrent_maplist(2, ?, ?), concurrent_maplist(3, ?, ?, ?),
    concurrent_forall(0, 0), concurrent_forall(0, 0, +),
    concurrent_and(0, 0), concurrent_and(0, 0, +),
    first_solution(-, :, +), call_in_thread(+, 0), with_mutex(+, 0).

%! concurrent(+Threads, :Goals, +Options)
%  Each goal of the list Goals holds, and gives its first answer.
%  ?- concurrent(2, [member(X, [1, 2]), Y = 3], []).
%  X = 1,
%  Y = 3.
concurrent(Threads, Module:Goals, _) :-
    must_be(positive_integer, Threads),
    must_be(list, Goals),
    maplist(once_in(Module), Goals).

once_in(Module, Goal) :- once(Module:Goal).

%! concurrent_maplist(:Goal, ?List)
%! concurrent_maplist(:Goal, ?List1, ?List2)
%! concurrent_maplist(:Goal, ?List1, ?List2, ?List3)
%  As maplist/2,3,4, but each call gives only its first answer.
%  ?- concurrent_maplist(succ, [1, 2], L).
%  L = [2, 3].
concurrent_maplist(Goal, Xs) :- maplist(call_once(Goal), Xs).
concurrent_maplist(Goal, Xs, Ys) :- maplist(call_once(Goal), Xs, Ys).
concurrent_maplist(Goal, Xs, Ys, Zs) :- maplist(call_once(Goal), Xs, Ys, Zs).

call_once(Goal, X) :- once(call(Goal, X)).
call_once(Goal, X, Y) :- once(call(Goal, X, Y)).
call_once(Goal, X, Y, Z) :- once(call(Goal, X, Y, Z)).

%! concurrent_forall(:Condition, :Action)
%! concurrent_forall(:Condition, :Action, +Options)
%  As forall/2.
%  ?- concurrent_forall(member(X, [1, 2]), X > 0).
%  true.
concurrent_forall(Condition, Action) :- forall(Condition, Action).
concurrent_forall(Condition, Action, _) :- forall(Condition, Action).

%! concurrent_and(:Generator, :Test)
%! concurrent_and(:Generator, :Test, +Options)
%  As the conjunction Generator, Test.
%  ?- concurrent_and(member(X, [1, 2]), X > 1).
%  X = 2.
concurrent_and(Generator, Test) :- call(Generator), call(Test).
concurrent_and(Generator, Test, _) :- concurrent_and(Generator, Test).

%! first_solution(-Template, :Goals, +Options)
%  Template is as the first of Goals leaves it. The next goal is tried after a
%  failure with on_fail(continue), and after an exception with on_error(continue).
%  ?- first_solution(X, [fail, X = 1], [on_fail(continue)]).
%  X = 1.
first_solution(Template, Module:Goals, Options) :-
    must_be(list, Goals),
    first_of(Goals, Module, Template, Options).

first_of([Goal|Goals], Module, Template, Options) :-
    catch(findall(Template, once(Module:Goal), Answers), Ball, true),
    (   nonvar(Ball)
    ->  (   Goals \== [],
            option(on_error(continue), Options)
        ->  first_of(Goals, Module, Template, Options)
        ;   throw(Ball)
        )
    ;   Answers == []
    ->  option(on_fail(continue), Options),
        first_of(Goals, Module, Template, Options)
    ;   Answers = [Template]
    ).

%! call_in_thread(+Thread, :Goal)
%  The first solution of Goal. Thread must be main.
%  ?- call_in_thread(main, X = 1).
%  X = 1.
call_in_thread(Thread, Goal) :-
    must_be(nonvar, Thread),
    (   thread_self(Thread)
    ->  once(Goal)
    ;   existence_error(thread, Thread)
    ).

%! with_mutex(+Mutex, :Goal)
%  The first solution of Goal.
%  ?- with_mutex(counter, member(X, [1, 2])).
%  X = 1.
with_mutex(Mutex, Goal) :-
    must_be(nonvar, Mutex),
    once(Goal).

%! thread_self(?Thread)
%  Thread is main, the only one.
%  ?- thread_self(Thread).
%  Thread = main.
thread_self(main).
