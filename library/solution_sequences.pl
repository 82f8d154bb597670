% Cutting, numbering, filtering and ordering the sequence of a goal's answers.
:- module(solution_sequences,
          [ limit/2, offset/2, call_nth/2, distinct/1, distinct/2,
            reduced/1, reduced/3, order_by/2, group_by/4
          ]).

:- meta_predicate
    limit(+, 0), offset(+, 0), call_nth(0, ?), distinct(0), distinct(?, 0),
    reduced(0), reduced(?, 0, +), order_by(+, 0), group_by(?, ?, 0, -).

%! limit(+Count, :Goal)
%  Gives the first Count answers of Goal.
%  ?- limit(2, between(1, inf, X)).
%  X = 1 ;
%  X = 2.
limit(Count, Goal) :-
    (   Count == infinite
    ->  call(Goal)
    ;   Count > 0,
        numbered(Goal, N),
        (   N >= Count
        ->  !
        ;   true
        )
    ).

% N counts the answers of Goal; nb_setarg/3 carries it across backtracking.
numbered(Goal, N) :-
    Counter = count(0),
    call(Goal),
    Counter = count(Before),
    N is Before + 1,
    nb_setarg(1, Counter, N).

%! offset(+Count, :Goal)
%  Gives the answers of Goal after the first Count.
%  ?- offset(2, member(X, [a, b, c])).
%  X = c.
offset(Count, Goal) :-
    (   Count >= 0
    ->  numbered(Goal, N),
        N > Count
    ;   domain_error(not_less_than_zero, Count)
    ).

%! call_nth(:Goal, ?N)
%  Goal has just given its Nth answer.
%  ?- call_nth(member(X, [a, b, c]), 2).
%  X = b.
call_nth(Goal, N) :-
    (   var(N)
    ->  numbered(Goal, Count),
        N = Count
    ;   must_be(integer, N),
        N > 0
    ->  numbered(Goal, Count),
        Count =:= N,
        !
    ;   domain_error(not_less_than_one, N)
    ).

%! distinct(:Goal)
%! distinct(?Witness, :Goal)
%  Gives the answers of Goal in which Witness (or all of Goal) differs from
%  every earlier one by more than the names of its variables.
%  ?- findall(X, distinct(member(X, [b, a, b])), Xs).
%  Xs = [b, a].
distinct(Goal) :-
    distinct(Goal, Goal).

distinct(Witness, Goal) :-
    term_variables(Witness, Variables),
    (   Variables = [Key]
    ->  true
    ;   Key = Variables
    ),
    empty_nb_set(Seen),
    call(Goal),
    add_nb_set(Key, Seen, true).

%! reduced(:Goal)
%! reduced(?Witness, :Goal, +Options)
%  Like distinct, but forgets the earlier answers whenever it holds more than
%  the option size_limit(Count), which is 10,000 by default.
%  ?- findall(X, reduced(member(X, [b, a, b])), Xs).
%  Xs = [b, a].
reduced(Goal) :-
    reduced(Goal, Goal, []).

reduced(Witness, Goal, Options) :-
    option(size_limit(Limit), Options, 10000),
    term_variables(Witness, Variables),
    empty_nb_set(Empty),
    Memory = seen(_),
    nb_setarg(1, Memory, Empty),
    call(Goal),
    Memory = seen(Seen),
    add_nb_set(Variables, Seen, true),
    size_nb_set(Seen, Size),
    (   Size > Limit
    ->  nb_setarg(1, Memory, Empty)
    ;   true
    ).

%! order_by(+Keys, :Goal)
%  Gives the answers of Goal sorted by Keys, a list of asc(Term) and desc(Term).
%  ?- order_by([desc(X)], member(X, [1, 3])).
%  X = 3 ;
%  X = 1.
order_by(Keys, Goal) :-
    must_be(list, Keys),
    (   Keys == []
    ->  domain_error(non_empty_list, Keys)
    ;   maplist(sort_key, Keys, Terms, Orders)
    ),
    term_variables(Goal, Variables),
    append(Terms, [Variables], Columns),
    Row =.. [row|Columns],
    findall(Row, Goal, Rows),
    sort_columns(Orders, 1, Rows, Sorted),
    member(Row, Sorted).

sort_key(Key, Term, Order) :-
    (   var(Key)
    ->  instantiation_error(Key)
    ;   Key = asc(Term)
    ->  Order = (@=<)
    ;   Key = desc(Term)
    ->  Order = (@>=)
    ;   domain_error(order_specifier, Key)
    ).

% The sort is stable, so sorting on the first column last lets it decide most.
sort_columns([], _, Rows, Rows).
sort_columns([Order|Orders], Column, Rows, Sorted) :-
    Next is Column + 1,
    sort_columns(Orders, Next, Rows, ByLater),
    sort(Column, Order, ByLater, Sorted).

%! group_by(+By, +Template, :Goal, -Bag)
%  Like bagof/3, but it groups by the variables of By, and by no others.
%  ?- group_by(K, V, member(K-V, [a-1, b-2, a-3]), Vs).
%  K = a,
%  Vs = [1, 3] ;
%  K = b,
%  Vs = [2].
group_by(By, Template, Goal, Bag) :-
    term_variables(By, Grouping),
    term_variables(Grouping-Goal, All),
    append(Grouping, Others, All),
    bagof(Template, Others^Goal, Bag).
