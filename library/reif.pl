% Conditions that give their truth as a last argument, true or false, after
% Neumerkel and Kral, "Indexing dif/2" (2016). A program that branches with
% if_/3 works in every direction, and leaves a choice point only where both
% branches are still possible.
:- module(reif,
          [ if_/3, (=)/3, dif/3, (',')/3, (;)/3, cond_t/3,
            memberd_t/3, tmember/2, tmember_t/3, tfilter/3, tpartition/4, '$imports_reif'/0
          ]).

:- meta_predicate((
    if_(1, 0, 0), ','(1, 1, ?), ;(1, 1, ?), cond_t(1, 0, ?),
    tmember(2, ?), tmember_t(2, ?, ?), tfilter(2, ?, ?), tpartition(2, ?, ?, ?)
)).

%! if_(:Condition, :Then, :Else)
%  Calls Condition with one more argument, and then Then if that is true, or Else
%  if it is false.
%  ?- if_(X = a, Y = yes, Y = no).
%  X = a,
%  Y = yes ;
%  Y = no,
%  dif(X, a).
if_(Condition, Then, Else) :-
    call(Condition, Truth),
    (   Truth == true
    ->  call(Then)
    ;   Truth == false
    ->  call(Else)
    ;   must_be(boolean, Truth)
    ).

% Where this library is imported, if_/3 is compiled away. Then it calls nothing
% by name, and an equation between known terms costs one comparison.
system:goal_expansion(if_(Condition, Then0, Else0), Goal) :-
    prolog_load_context(module, Module),
    (   Module == reif
    ->  true
    ;   predicate_property(Module:'$imports_reif', defined),
        predicate_property(Module:if_(_, _, _), imported_from(reif))
    ),
    branch(Then0, Then),
    branch(Else0, Else),
    (   nonvar(Condition),
        direct_choice(Condition, Then, Else, Direct),
        is_shallow(Then-Else)
    ->  Goal = Direct
    ;   decision(Condition, Truth, Decide),
        Goal = ( Decide, ( Truth == true -> Then ; Else ) )
    ).

direct_choice(X = Y, Then, Else, ( X == Y -> Then ; X \= Y -> Else ; X = Y, Then ; dif:dif(X, Y), Else )).
direct_choice(dif(X, Y), Then, Else, Goal) :-
    direct_choice(X = Y, Else, Then, Goal).

% A direct choice has each branch twice, which doubles the code at each level of nesting.
is_shallow(Branches) :-
    aggregate_all(count, ( sub_term(Part, Branches), subsumes_term(if_(_, _, _), Part) ), Nested),
    Nested =< 3.

'$imports_reif'.

% decision(+Condition, ?Truth, -Goal): Goal makes Truth true or false.
decision(Condition, Truth, Goal) :-
    (   nonvar(Condition),
        known_decision(Condition, Truth, Known)
    ->  Goal = Known
    ;   with_truth(Condition, Truth, Call),
        Goal = ( Call, ( ( Truth == true ; Truth == false ) -> true ; error:must_be(boolean, Truth) ) )
    ).

known_decision(X = Y, Truth, ( X == Y -> Truth = true ; X \= Y -> Truth = false ; =(X, Y, Truth) )).
known_decision(dif(X, Y), Truth, ( X == Y -> Truth = false ; X \= Y -> Truth = true ; dif(X, Y, Truth) )).
known_decision((A, B), Truth, ( DecideA, ( First == true -> DecideB ; Truth = false ) )) :-
    decision(A, First, DecideA),
    decision(B, Truth, DecideB).
known_decision((A ; B), Truth, ( DecideA, ( First == true -> Truth = true ; DecideB ) )) :-
    decision(A, First, DecideA),
    decision(B, Truth, DecideB).

with_truth(Condition, Truth, Goal) :-
    (   callable(Condition),
        Condition \= _:_
    ->  Condition =.. Parts,
        append(Parts, [Truth], Longer),
        Goal =.. Longer
    ;   Goal = call(Condition, Truth)
    ).

% A cut in a branch must stay local to it.
branch(Goal, Branch) :-
    ( may_cut(Goal) -> Branch = call(Goal) ; Branch = Goal ).

may_cut(Goal) :-
    (   \+ callable(Goal)
    ->  true
    ;   Goal =.. [Control, Left, Right],
        memberchk(Control, [',', ;, ->, *->, :])
    ->  ( may_cut(Left) ; may_cut(Right) )
    ;   Goal == !
    ).

%! =(?X, ?Y, ?Truth)
%  Truth is true if X and Y are equal, and false if they are different.
%  ?- =(a, b, Truth).
%  Truth = false.
=(X, Y, Truth) :-
    (   X == Y
    ->  Truth = true
    ;   X \= Y
    ->  Truth = false
    ;   Truth == true
    ->  X = Y
    ;   Truth = true,
        X = Y
    ;   Truth = false,
        dif(X, Y)
    ).

%! dif(?X, ?Y, ?Truth)
%  Truth is true if X and Y are different, and false if they are equal.
%  ?- dif(a, b, Truth).
%  Truth = true.
dif(X, Y, Truth) :-
    (   Truth == true
    ->  dif(X, Y)
    ;   Truth == false
    ->  X = Y
    ;   if_(X = Y, Truth = false, Truth = true)
    ).

%! ,(:A, :B, ?Truth)
%! ;(:A, :B, ?Truth)
%  Truth says whether both conditions hold, or either.
%  ?- if_((a = b ; a = a), Y = yes, Y = no).
%  Y = yes.
','(A, B, Truth) :-
    if_(A, call(B, Truth), Truth = false).

;(A, B, Truth) :-
    if_(A, Truth = true, call(B, Truth)).

%! cond_t(:Condition, :Then, ?Truth)
%  Truth is that of Condition, and if it is true Then is called too.
%  ?- cond_t(a = a, X = 1, Truth).
%  X = 1,
%  Truth = true.
cond_t(Condition, Then, Truth) :-
    if_(Condition, ( Truth = true, call(Then) ), Truth = false).

%! memberd_t(?Element, ?List, ?Truth)
%  Truth says whether Element is in List. No answer comes twice.
%  ?- memberd_t(b, [a, b, b], Truth).
%  Truth = true.
memberd_t(Element, List, Truth) :-
    list_has(List, Element, Truth).

list_has([], _, false).
list_has([X|Xs], Element, Truth) :-
    if_(X = Element, Truth = true, list_has(Xs, Element, Truth)).

%! tmember(:Condition, ?List)
%  Condition is true of some element of List.
%  ?- tmember(dif(a), [a, b, c]).
%  true.
tmember(Condition, [X|Xs]) :-
    if_(call(Condition, X), true, tmember(Condition, Xs)).

%! tmember_t(:Condition, ?List, ?Truth)
%  Truth says whether Condition is true of some element of List.
%  ?- tmember_t(=(c), [a, b], Truth).
%  Truth = false.
tmember_t(Condition, List, Truth) :-
    some_element(List, Condition, Truth).

some_element([], _, false).
some_element([X|Xs], Condition, Truth) :-
    if_(call(Condition, X), Truth = true, some_element(Xs, Condition, Truth)).

%! tfilter(:Condition, ?List, ?Included)
%  Included has the elements of List of which Condition is true.
%  ?- tfilter(=(a), [a, X], Included).
%  X = a,
%  Included = [a, a] ;
%  Included = [a],
%  dif(X, a).
tfilter(Condition, List, Included) :-
    partition_by(List, Condition, Included, _).

%! tpartition(:Condition, ?List, ?Included, ?Excluded)
%  Included has the elements of List of which Condition is true, and Excluded the others.
%  ?- tpartition(=(a), [a, b, a], Included, Excluded).
%  Included = [a, a],
%  Excluded = [b].
tpartition(Condition, List, Included, Excluded) :-
    partition_by(List, Condition, Included, Excluded).

partition_by([], _, [], []).
partition_by([X|Xs], Condition, Included0, Excluded0) :-
    if_(call(Condition, X),
        ( Included0 = [X|Included], Excluded0 = Excluded ),
        ( Included0 = Included, Excluded0 = [X|Excluded] )),
    partition_by(Xs, Condition, Included, Excluded).
