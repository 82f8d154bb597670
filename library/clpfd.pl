% Constraints over the integers. A predicate that has no clauses here is written
% in Go, in builtins/clpfd.
:- module(clpfd,
          [ op(760, yfx, #<==>), op(750, xfy, #==>), op(750, yfx, #<==),
            op(740, yfx, #\/), op(730, yfx, #\), op(720, yfx, #/\), op(710, fy, #\),
            op(700, xfx, #>), op(700, xfx, #<), op(700, xfx, #>=), op(700, xfx, #=<),
            op(700, xfx, #=), op(700, xfx, #\=),
            op(700, xfx, in), op(700, xfx, ins), op(700, xfx, in_set), op(450, xfx, ..),
            op(150, fx, #),
            (#=)/2, (#\=)/2, (#<)/2, (#>)/2, (#=<)/2, (#>=)/2, (in)/2, (ins)/2,
            (#\)/1, (#/\)/2, (#\/)/2, (#\)/2, (#==>)/2, (#<==)/2, (#<==>)/2,
            (#=)/3, (#<)/3, all_different/1, all_distinct/1, sum/3, scalar_product/4, element/3,
            tuples_in/2, global_cardinality/2, global_cardinality/3, chain/2,
            lex_chain/1, circuit/1, cumulative/1, cumulative/2, serialized/2,
            disjoint2/1, automaton/3, zcompare/3, transpose/2,
            label/1, indomain/1, labeling/2,
            fd_var/1, fd_inf/2, fd_sup/2, fd_size/2, fd_dom/2, fd_degree/2,
            fd_set/2, (in_set)/2, list_to_fdset/2, fdset_to_list/2, fdset_member/2
          ]).

:- '$install_solver'.

%! #=(?Left, ?Right)
%! #\=(?Left, ?Right)
%! #<(?Left, ?Right)
%! #>(?Left, ?Right)
%! #=<(?Left, ?Right)
%! #>=(?Left, ?Right)
%  The integer expressions Left and Right are equal, are different, and so on.
%  Unlike is/2, these work whichever variables are bound.
%  ?- 7 #= X + 2.
%  X = 5.

%! in(?Variable, +Domain)
%! ins(+Variables, +Domain)
%  Each variable is an integer in Domain, which is an integer, Low..High, or two
%  domains joined by \/. Low may be inf, and High may be sup.
%  ?- X in 1..5, X #\= 3.
%  X in 1..2\/4..5.

%! #\(?P)
%! #/\(?P, ?Q)
%! #\/(?P, ?Q)
%! #\(?P, ?Q)
%! #==>(?P, ?Q)
%! #<==(?P, ?Q)
%! #<==>(?P, ?Q)
%  Not, and, or, exclusive or, implies, is implied by, and is equivalent to. P and
%  Q are comparisons, in/2, tuples_in/2, further formulas, or the truth values 0 and 1.
%  ?- X #> 3 #<==> B, X = 5.
%  X = 5,
%  B = 1.

%! #=(?Left, ?Right, ?Truth)
%! #<(?Left, ?Right, ?Truth)
%  Truth is true if the comparison holds, and false if not. These are conditions for if_/3.
%  ?- tfilter(#<(2), [1, 3, 5], Large).
%  Large = [3, 5].
#=(Left, Right, Truth) :-
    Left #= Right #<==> Bit,
    bit_truth(Bit, Truth).

#<(Left, Right, Truth) :-
    Left #< Right #<==> Bit,
    bit_truth(Bit, Truth).

bit_truth(1, true).
bit_truth(0, false).

%! all_different(+Variables)
%  No two of Variables are equal. It acts only when one is bound.
%  ?- [X, Y] ins 1..2, all_different([X, Y]), X = 1.
%  X = 1,
%  Y = 2.

%! all_distinct(+Variables)
%  No two of Variables are equal. It removes every value that cannot be used.
%  ?- [X, Y, Z] ins 1..2, all_distinct([X, Y, Z]).
%  false.

%! sum(+Variables, +Comparison, ?Expression)
%  The sum of Variables stands in Comparison, such as #=, to Expression.
%  ?- sum([1, X, 3], #=, 10).
%  X = 6.

%! scalar_product(+Weights, +Variables, +Comparison, ?Expression)
%  As sum/3, with each variable multiplied by the integer at its place in Weights.
%  ?- scalar_product([10, 1], [X, 2], #=, 42).
%  X = 4.

%! element(?Index, +List, ?Value)
%  Value is the element of List at Index, counting from 1.
%  ?- element(I, [10, 20, 30], V), V #> 25.
%  I = 3,
%  V = 30.

%! tuples_in(+Tuples, +Rows)
%  Each list of variables in Tuples equals one of the lists of integers in Rows.
%  ?- tuples_in([[X, Y]], [[1, 2], [3, 4]]), X = 3.
%  X = 3,
%  Y = 4.

%! global_cardinality(+Variables, +Pairs)
%  Each of Variables is a key of Pairs, and for each Key-Count, Count of them are Key.
%  ?- global_cardinality([1, X, Y], [1-1, 2-N]).
%  X = Y, Y = N, N = 2.

%! global_cardinality(+Variables, +Pairs, +Options)
%  As global_cardinality/2. With the option cost(Cost, Matrix), Matrix has a row
%  for each variable and a column for each key, and Cost is the sum of the
%  entries that the variables choose.
%  ?- global_cardinality([2, X], [1-1, 2-1], [cost(Cost, [[5, 6], [7, 8]])]).
%  X = 1,
%  Cost = 13.
global_cardinality(Variables, Pairs, Options) :-
    must_be(list, Options),
    global_cardinality(Variables, Pairs),
    (   memberchk(cost(Cost, Matrix), Options)
    ->  pairs_keys(Pairs, Keys),
        maplist(chosen_cost(Keys), Variables, Matrix, Costs),
        sum(Costs, #=, Cost)
    ;   true
    ).

chosen_cost(Keys, Variable, Row, Cost) :-
    element(Column, Keys, Variable),
    element(Column, Row, Cost).

%! chain(+Variables, +Comparison)
%  Each of Variables stands in Comparison to the next.
%  ?- chain([1, X, 3], #<).
%  X = 2.
chain(Variables, Comparison) :-
    must_be(list, Variables),
    must_be(nonvar, Comparison),
    (   memberchk(Comparison, [#=, #<, #>, #=<, #>=])
    ->  Variables ins inf..sup,
        chain_from(Variables, Comparison)
    ;   domain_error(chain_relation, Comparison)
    ).

chain_from([], _).
chain_from([X|Xs], Comparison) :-
    (   Xs = [Y|_]
    ->  call(Comparison, X, Y),
        chain_from(Xs, Comparison)
    ;   true
    ).

%! lex_chain(+Lists)
%  Lists, all of one length, are in dictionary order. Neighbours may be equal.
%  ?- X in 1..2, lex_chain([[1, 5], [X, 4]]).
%  X = 2.

%! circuit(+Successors)
%  Going from each place I to the Ith of Successors makes one round trip through all.
%  ?- circuit([2, X, Y]).
%  X = 3,
%  Y = 1.

%! cumulative(+Tasks)
%! cumulative(+Tasks, +Options)
%  The tasks that run at any one time use no more than Limit, given by the option
%  limit(Limit), or else 1. Each is task(Start, Duration, End, Use, Name).
%  ?- S in 0..3, cumulative([task(0, 3, _, 1, a), task(S, 2, E, 1, b)]).
%  S = 3,
%  E = 5.
cumulative(Tasks) :-
    cumulative(Tasks, []).

cumulative(Tasks, Options) :-
    must_be(list, Tasks),
    must_be(list, Options),
    (   Options == []
    ->  Limit = 1
    ;   Options = [limit(Limit)]
    ->  must_be(integer, Limit)
    ;   domain_error(cumulative_options_empty_or_limit, Options)
    ),
    cumulative_within(Tasks, Limit).

%! serialized(+Starts, +Durations)
%  No two of the tasks with these starts and durations overlap.
%  ?- S in 0..3, serialized([0, S], [3, 2]).
%  S = 3.
serialized(Starts, Durations) :-
    must_be(list(integer), Durations),
    pairs_keys_values(Tasks, Starts, Durations),
    every_pair(Tasks, one_after_other).

one_after_other(Start1-Duration1, Start2-Duration2) :-
    Start1 + Duration1 #=< Start2 #\/ Start2 + Duration2 #=< Start1.

%! disjoint2(+Rectangles)
%  No two of Rectangles overlap. Each is a term Name(X, Width, Y, Height).
%  ?- X in 0..2, disjoint2([r(0, 2, 0, 2), r(X, 1, 1, 1)]).
%  X = 2.
disjoint2(Rectangles) :-
    must_be(list, Rectangles),
    every_pair(Rectangles, side_by_side).

side_by_side(First, Second) :-
    First =.. [_, X1, Width1, Y1, Height1],
    Second =.. [_, X2, Width2, Y2, Height2],
    X1 + Width1 #=< X2 #\/ X2 + Width2 #=< X1 #\/ Y1 + Height1 #=< Y2 #\/ Y2 + Height2 #=< Y1.

every_pair([], _).
every_pair([X|Xs], Constraint) :-
    maplist(call(Constraint, X), Xs),
    every_pair(Xs, Constraint).

%! automaton(+Labels, +Nodes, +Arcs)
%  Labels spell a path from a source(Node) to a sink(Node) of Nodes, along Arcs
%  of the form arc(From, Label, To).
%  ?- automaton([X, Y], [source(a), sink(c)], [arc(a, 1, b), arc(b, 0, c)]).
%  X = 1,
%  Y = 0.
automaton(Labels, Nodes, Arcs) :-
    maplist(must_be(list), [Labels, Nodes, Arcs]),
    findall(Node, ( member(arc(From, _, To), Arcs), member(Node, [From, To])
                  ; member(End, Nodes), arg(1, End, Node)
                  ), Named),
    sort(Named, Sorted),
    findall(Node-Number, nth1(Number, Sorted, Node), Pairs),
    list_to_assoc(Pairs, Numbers),
    maplist(transition(Numbers), Arcs, Transitions),
    findall([N], (member(source(Node), Nodes), get_assoc(Node, Numbers, N)), Sources),
    findall([N], (member(sink(Node), Nodes), get_assoc(Node, Numbers, N)), Sinks),
    foldl(path_step, Labels, Steps, First, Last),
    tuples_in([[First]], Sources),
    tuples_in([[Last]], Sinks),
    tuples_in(Steps, Transitions).

transition(Numbers, Arc, [FromNumber, Label, ToNumber]) :-
    (   Arc = arc(From, Label, To)
    ->  get_assoc(From, Numbers, FromNumber),
        get_assoc(To, Numbers, ToNumber)
    ;   domain_error(automaton_arc, Arc)
    ).

path_step(Label, [From, Label, To], From, To).

%! zcompare(?Order, ?X, ?Y)
%  As compare/3, for integers that need not be known yet.
%  ?- X in 1..2, zcompare(Order, X, 5).
%  Order = (<),
%  X in 1..2.
zcompare(Order, X, Y) :-
    (   integer(X),
        integer(Y),
        var(Order)
    ->  compare(Order, X, Y)
    ;   watch_order(Order, X, Y),
        freeze(Order, ordered(Order, X, Y))
    ).

ordered(<, X, Y) :- X #< Y.
ordered(=, X, Y) :- X #= Y.
ordered(>, X, Y) :- X #> Y.

%! transpose(+Rows, ?Columns)
%  Columns are the columns of the matrix whose rows are Rows.
%  ?- transpose([[1, 2, 3], [4, 5, 6]], Columns).
%  Columns = [[1, 4], [2, 5], [3, 6]].
transpose(Rows, Columns) :-
    must_be(list, Rows),
    (   Rows = [First|_]
    ->  maplist(same_length(First), Rows),
        foldl(next_column, First, Columns, Rows, _)
    ;   Columns = []
    ).

next_column(_, Column, Rows, Rests) :-
    maplist(first_and_rest, Rows, Column, Rests).

first_and_rest([First|Rest], First, Rest).

%! label(+Variables)
%! indomain(?Variable)
%  Tries each value of each variable, from left to right and from low to high.
%  ?- X in 1..2, label([X]).
%  X = 1 ;
%  X = 2.
label(Variables) :-
    labeling([], Variables).

indomain(Variable) :-
    labeling([], [Variable]).

%! labeling(+Options, +Variables)
%  Tries each value of each variable. Options choose the next variable (leftmost,
%  ff, ffc, min, max, random_variable(Seed)), the order of values (up, down,
%  random_value(Seed)) and the way to branch (step, enum, bisect). min(Expression) and
%  max(Expression) give the best solutions first. With upto_in, and not upto_ground,
%  a variable that no constraint is left on keeps its domain; upto_in(Count) also
%  tells how many solutions that answer stands for.
%  ?- [X, Y] ins 1..5, X + Y #= 6, once(labeling([max(X*Y)], [X, Y])).
%  X = Y, Y = 3.
labeling(Options, Variables) :-
    must_be(list, Options),
    must_be(list, Variables),
    ( unfit_to_label(Variables, Unfit) -> refuse_to_label(Unfit) ; true ),
    Choices = choices(Selection, Order, Branching, Extent),
    foldl(labeling_option(Options, Choices), Options, Objectives, []),
    ignore(Selection = leftmost),
    ignore(Order = up),
    ignore(Branching = step),
    ignore(Extent = upto_ground),
    ( Order = random_value(Seed) -> set_random(seed(Seed)) ; true ),
    arrange(Selection, Variables, Selector, Arranged),
    Strategy = strategy(Selector, Order, Branching),
    best_first(Objectives, Arranged, Strategy),
    label_upto(Extent, Arranged, Strategy).

arrange(random_variable(Seed), Variables, leftmost, Shuffled) :-
    !,
    set_random(seed(Seed)),
    random_permutation(Variables, Shuffled).
arrange(Selection, Variables, Selection, Variables).

label_upto(upto_ground, Variables, Strategy) :-
    search(Variables, Strategy, unbounded).
label_upto(upto_in, Variables, Strategy) :-
    label_upto(upto_in(_), Variables, Strategy).
label_upto(upto_in(Count), Variables, Strategy) :-
    Strategy = strategy(Selection, Order, Branching),
    include(is_entangled, Variables, Entangled),
    (   select_variable(Selection, Entangled, X, _)
    ->  branch(Branching, Order, X),
        label_upto(upto_in(Count), Variables, Strategy)
    ;   term_variables(Variables, Free),
        foldl(times_size, Free, 1, Count)
    ).

is_entangled(X) :-
    fd_degree(X, Degree),
    Degree > 0.

times_size(X, Product0, Product) :-
    fd_size(X, Size),
    Product is Product0 * Size.

refuse_to_label(X) :-
    (   var(X)
    ->  labeling_error(instantiation_error, 'a variable has no finite domain; give it one with in/2 or ins/2')
    ;   labeling_error(type_error(integer, X), _)
    ).

labeling_error(Formal, Message) :-
    throw(error(Formal, context(labeling/2, Message))).

% Fills in one of Choices, or lists an expression to be minimised.
labeling_option(Options, Choices, Option) -->
    (   { var(Option) }
    ->  { labeling_error(instantiation_error, _) }
    ;   { Option = min(Expression) }
    ->  [Expression]
    ;   { Option = max(Expression) }
    ->  [-Expression]
    ;   { strategy_part(Option, Part) }
    ->  { arg(Part, Choices, Chosen), choose_once(Chosen, Option, Options) }
    ;   { labeling_error(domain_error(labeling_option, Option), _) }
    ).

choose_once(Chosen, Option, Options) :-
    (   var(Chosen)
    ->  Chosen = Option
    ;   Chosen == Option
    ->  labeling_error(domain_error(nonrepeating_labeling_options, Options), _)
    ;   labeling_error(domain_error(consistent_labeling_options, Options), _)
    ).

strategy_part(leftmost, 1).
strategy_part(ff, 1).
strategy_part(ffc, 1).
strategy_part(min, 1).
strategy_part(max, 1).
strategy_part(random_variable(_), 1).
strategy_part(up, 2).
strategy_part(down, 2).
strategy_part(random_value(_), 2).
strategy_part(step, 3).
strategy_part(enum, 3).
strategy_part(bisect, 3).
strategy_part(upto_ground, 4).
strategy_part(upto_in, 4).
strategy_part(upto_in(_), 4).

best_first([], _, _).
best_first([Objective|Objectives], Variables, Strategy) :-
    Cost #= Objective,
    cheapest_first(Cost, Variables, Strategy),
    best_first(Objectives, Variables, Strategy).

% Binds Cost to each value that a solution has, in rising order. Each is found by
% branch and bound: one search, in which every solution must beat the one before.
cheapest_first(Cost, Variables, Strategy) :-
    Bound = below(Cost, none),
    forall(search(Variables, Strategy, Bound), record_cost(Bound)),
    arg(2, Bound, Least),
    Least \== none,
    (   Cost = Least
    ;   Cost #> Least,
        cheapest_first(Cost, Variables, Strategy)
    ).

record_cost(Bound) :-
    arg(1, Bound, Cost),
    (   integer(Cost)
    ->  nb_setarg(2, Bound, Cost)
    ;   labeling_error(instantiation_error, 'labeling the variables does not decide the expression in min or max')
    ).

search(Variables0, Strategy, Bound) :-
    within_bound(Bound),
    Strategy = strategy(Selection, Order, Branching),
    (   select_variable(Selection, Variables0, X, Variables)
    ->  branch(Branching, Order, X),
        search(Variables, Strategy, Bound)
    ;   true
    ).

within_bound(unbounded).
within_bound(below(Cost, Best)) :-
    (   Best == none
    ->  true
    ;   Cost #< Best
    ).

branch(step, Order, X) :-
    (   atom(Order)
    ->  ( assign_first(Order, X) ; exclude_first(Order, X) )
    ;   random_value(X, Value),
        ( assign(X, Value) ; X #\= Value )
    ).
branch(enum, Order, X) :-
    branch(step, Order, X),
    (   var(X)
    ->  branch(enum, Order, X)
    ;   true
    ).
branch(bisect, Order, X) :-
    fd_inf(X, Low),
    fd_sup(X, High),
    Middle is min((Low + High) // 2, High - 1),
    (   Order == up
    ->  ( X #=< Middle ; X #> Middle )
    ;   ( X #> Middle ; X #=< Middle )
    ).

random_value(X, Value) :-
    fd_inf(X, Low),
    fd_sup(X, High),
    random_between(Low, High, Least),
    fd_dom(X, Domain),
    once(value_from(Domain, Least, Value)).

% Value is in Domain and no less than Least; the first answer is the smallest such.
value_from(Left \/ Right, Least, Value) :-
    ( value_from(Left, Least, Value) ; value_from(Right, Least, Value) ).
value_from(Low..High, Least, Value) :-
    Least =< High,
    Value is max(Low, Least).
value_from(Value, Least, Value) :-
    integer(Value),
    Least =< Value.

%! fd_var(@Term)
%  Term is a variable that has a domain.
%  ?- X in 1..3, fd_var(X).
%  X in 1..3.

%! fd_inf(?X, -Least)
%! fd_sup(?X, -Greatest)
%! fd_size(?X, -Size)
%! fd_dom(?X, -Domain)
%  The least value of X, its greatest, the number of its values, and its domain.
%  Where there is no end, the answer is inf or sup.
%  ?- X #> 3, fd_inf(X, Least), fd_size(X, Size).
%  Least = 4,
%  Size = sup,
%  X in 4..sup.

%! fd_degree(?X, -Degree)
%  Degree is the number of constraints that wait on X.
%  ?- fd_degree(3, Degree).
%  Degree = 0.

%! fd_set(?X, -Set)
%! in_set(?X, +Set)
%  Set is the domain of X, or holds it. A set is written as a domain is.
%  ?- list_to_fdset([3, 1, 2, 7], Set), X in_set Set.
%  Set = 1..3\/7,
%  X in 1..3\/7.
fd_set(X, Set) :-
    fd_dom(X, Set).

X in_set Set :-
    X in Set.

%! list_to_fdset(+List, -Set)
%! fdset_to_list(+Set, -List)
%! fdset_member(?Member, +Set)
%  Set has the integers of List as its members.
%  ?- fdset_to_list(1..3\/7, List).
%  List = [1, 2, 3, 7].
list_to_fdset(List, Set) :-
    must_be(list(integer), List),
    foldl(joined, List, 1..0, Domain),
    (   X in Domain
    ->  fd_dom(X, Set)
    ;   Set = Domain
    ).

joined(Member, Domain, Domain \/ Member).

fdset_to_list(Set, List) :-
    findall(Member, fdset_member(Member, Set), List).

fdset_member(Member, Set) :-
    Member in Set,
    indomain(Member).
