% The control predicates that are clearest in Prolog. Clauses use compiled code
% in place of most of them; these serve goals that are made at run time.

:- meta_predicate((
    \+(0), not(0), once(0), ignore(0), forall(0, 0),
    findall(?, 0, ?), findall(?, 0, ?, ?),
    setup_call_catcher_cleanup(0, 0, ?, 0), setup_call_cleanup(0, 0, 0), call_cleanup(0, 0)
)).

%! \+(:Goal)
%  Goal has no solution.
%  ISO 8.15.1
%  ?- \+ 1 = 2.
%  true.
\+ Goal :- \+ Goal.

%! not(:Goal)
%  The older name of \+.
%  ?- not(1 = 1).
%  false.
not(Goal) :- \+ Goal.

%! once(:Goal)
%  The first solution of Goal.
%  ISO 8.15.2
%  ?- once((X = 1 ; X = 2)).
%  X = 1.
once(Goal) :- Goal, !.

%! repeat
%  Succeeds again each time it is backtracked into.
%  ISO 8.15.3
%  ?- repeat, !.
%  true.
repeat.
repeat :- repeat.

%! ignore(:Goal)
%  The first solution of Goal, or true if it has none.
%  ?- ignore(fail).
%  true.
ignore(Goal) :- ( Goal -> true ; true ).

%! forall(:Condition, :Action)
%  Action holds for every solution of Condition.
%  ?- forall((X = 1 ; X = 2), X > 0).
%  true.
forall(Condition, Action) :- \+ ( Condition, \+ Action ).

%! findall(?Template, :Goal, ?List)
%  List holds a copy of Template for each solution of Goal, in order.
%  ISO 8.10.1
%  ?- findall(X, (X = 1 ; X = 2), L).
%  L = [1, 2].
findall(Template, Goal, List) :-
    '$open_bag'(Goal, List, Bag),
    '$fill_bag'(Bag, Template, Goal, List, []).

%! findall(?Template, :Goal, ?List, ?Tail)
%  As findall/3, but List ends in Tail.
%  ?- findall(X, (X = 1 ; X = 2), L, [end]).
%  L = [1, 2, end].
findall(Template, Goal, List, Tail) :-
    '$open_bag'(Goal, _, Bag),
    '$fill_bag'(Bag, Template, Goal, List, Tail).

'$fill_bag'(Bag, Template, Goal, _, _) :- Goal, '$add_to_bag'(Bag, Template).
'$fill_bag'(Bag, _, _, List, Tail) :- '$close_bag'(Bag, List, Tail).

%! setup_call_catcher_cleanup(:Setup, :Goal, ?Catcher, :Cleanup)
%  As setup_call_cleanup/3, but Cleanup runs only if Catcher unifies with the
%  way Goal ended: exit, fail, ! or exception(Ball).
%  ?- setup_call_catcher_cleanup(true, true, How, true).
%  How = exit.
setup_call_catcher_cleanup(Setup, Goal, Catcher, Cleanup) :-
    once(Setup),
    '$on_cleanup'(Catcher, Cleanup),
    '$choice'(Choice),
    Goal,
    '$exit_cleanup'(Choice).

%! setup_call_cleanup(:Setup, :Goal, :Cleanup)
%  Runs Setup once, then Goal, and Cleanup as soon as Goal is over, however it ends.
%  ?- setup_call_cleanup(X = 1, Y = 2, true).
%  X = 1,
%  Y = 2.
setup_call_cleanup(Setup, Goal, Cleanup) :- setup_call_catcher_cleanup(Setup, Goal, _, Cleanup).

%! call_cleanup(:Goal, :Cleanup)
%  Runs Goal, and Cleanup as soon as Goal is over, however it ends.
%  ?- call_cleanup(X = 1, true).
%  X = 1.
call_cleanup(Goal, Cleanup) :- setup_call_catcher_cleanup(true, Goal, _, Cleanup).

% '$interpret'(+Body, +Module, +Choice) runs a body in which a cut goes back to Choice.
'$interpret'((A, B), Module, Choice) :- !,
    '$interpret'(A, Module, Choice),
    '$interpret'(B, Module, Choice).
'$interpret'((If -> Then ; Else), Module, Choice) :- !,
    (   call(Module:If)
    ->  '$interpret'(Then, Module, Choice)
    ;   '$interpret'(Else, Module, Choice)
    ).
'$interpret'((If *-> Then ; Else), Module, Choice) :- !,
    (   call(Module:If)
    *-> '$interpret'(Then, Module, Choice)
    ;   '$interpret'(Else, Module, Choice)
    ).
'$interpret'((A ; B), Module, Choice) :- !,
    (   '$interpret'(A, Module, Choice)
    ;   '$interpret'(B, Module, Choice)
    ).
'$interpret'((If -> Then), Module, Choice) :- !,
    call(Module:If),
    !,
    '$interpret'(Then, Module, Choice).
'$interpret'((If *-> Then), Module, Choice) :- !,
    call(Module:If),
    '$interpret'(Then, Module, Choice).
'$interpret'(Name:Body, From, Choice) :- atom(Name), nonvar(Body), !,
    '$reach'(From, Name, Module),
    '$interpret'(Body, Module, Choice).
'$interpret'(!, _, Choice) :- !,
    '$cut'(Choice).
'$interpret'(Goal, Module, _) :-
    call(Module:Goal).

% '$count_up'(+Low, +High, -N) is between/3 for a Low below High, which may be inf.
'$count_up'(Low, _, Low).
'$count_up'(Low, High, N) :-
    Next is Low + 1,
    ( Next == High -> N = Next ; '$count_up'(Next, High, N) ).

% '$each_arg'(-N, +Term, ?Argument, +Arity) is arg/3 for each place in turn.
'$each_arg'(N, Term, Argument, Arity) :-
    ( Arity == 1 -> Place = 1 ; '$count_up'(1, Arity, Place) ),
    arg(Place, Term, Argument),
    N = Place.

% '$each_char'(+Rest, +Char0, +Before0, +After0, ?Before, ?After, ?Char) is sub_atom/5 for
% the character Char0, and then for each of the Rest.
'$each_char'(_, Char, Before, After, Before, After, Char).
'$each_char'([Next|Rest], _, Before0, After0, Before, After, Char) :-
    Before1 is Before0 + 1,
    After1 is After0 - 1,
    '$each_char'(Rest, Next, Before1, After1, Before, After, Char).

% '$grow_list'(-Tail, +Length0, ?Length) is length/2 for a partial list: each answer adds one cell.
'$grow_list'([], Length, Length).
'$grow_list'([_|Tail], Length0, Length) :-
    Next is Length0 + 1,
    '$grow_list'(Tail, Next, Length).

% '$observe'(+Goal, +Number, +Box) runs a goal while the machine is observed; see observe.go.
'$observe'(Goal, Number, Box) :-
    '$solve_goal'(Goal, Number),
    '$leave_goal'(Number, Box).
