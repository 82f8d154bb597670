% Random numbers, choices and shuffles. After set_random(seed(N)) they repeat
% from run to run.
:- module(random,
          [ random/1, random/3, random_between/3, maybe/0, maybe/1, maybe/2,
            random_member/2, random_select/3, random_permutation/2, random_perm2/4,
            random_subseq/3, random_numlist/4, randseq/3, randset/3, getrand/1, setrand/1
          ]).

%! random(-Float)
%  Float is a random number between 0 and 1, and equal to neither.
%  ?- random(_X), _X > 0, _X < 1.
%  true.
random(Float) :-
    Float is random_float.

%! random(+Low, +High, -Number)
%  Number is at least Low and less than High. It is an integer if both are.
%  ?- random(3, 4, X).
%  X = 3.
random(Low, High, Number) :-
    (   integer(Low),
        integer(High)
    ->  Number is Low + random(High - Low)
    ;   must_be(number, Low),
        must_be(number, High),
        Number is Low + (High - Low) * random_float
    ).

%! random_between(+Low, +High, -Integer)
%  Integer is from Low to High, both included. Fails if High is less than Low.
%  ?- random_between(1, 6, _Die), between(1, 6, _Die).
%  true.
random_between(Low, High, Integer) :-
    (   integer(Low),
        integer(High)
    ->  Low =< High,
        Integer is Low + random(High - Low + 1)
    ;   must_be(integer, Low),
        must_be(integer, High)
    ).

%! maybe
%! maybe(+Probability)
%! maybe(+K, +N)
%  Succeeds half the time, with this Probability, or K times in N.
%  ?- maybe(1).
%  true.
maybe :-
    random(2) =:= 0.

maybe(Probability) :-
    must_be(between(0.0, 1.0), Probability),
    random_float < Probability.

maybe(K, N) :-
    must_be(nonneg, K),
    must_be(nonneg, N),
    (   K =< N
    ->  random(N) < K
    ;   domain_error(not_less_than_zero, N-K)
    ).

%! random_member(-Element, +List)
%  Element is taken from List at random. Fails if List is empty.
%  ?- random_member(_X, [heads, tails]), atom(_X).
%  true.
random_member(Element, List) :-
    random_index(List, Index),
    nth0(Index, List, Element).

random_index(List, Index) :-
    (   '$skip_list'(Length, List, Tail),
        Tail == []
    ->  Length > 0,
        Index is random(Length)
    ;   must_be(list, List)
    ).

%! random_select(?Element, ?List, ?Rest)
%  Takes Element from List at random, or puts it into Rest at a random place.
%  ?- random_select(_, [a, a, a], Rest).
%  Rest = [a, a].
random_select(Element, List, Rest) :-
    (   var(List),
        is_list(Rest)
    ->  random_index([Element|Rest], Index)
    ;   random_index(List, Index)
    ),
    nth0(Index, List, Element, Rest).

%! random_permutation(?List, ?Shuffled)
%  Shuffled has the elements of List in a random order.
%  ?- random_permutation([a, b, c], _L), msort(_L, Sorted).
%  Sorted = [a, b, c].
random_permutation(List, Shuffled) :-
    (   \+ is_list(List),
        is_list(Shuffled)
    ->  shuffle(Shuffled, List)
    ;   shuffle(List, Shuffled)
    ).

shuffle(List, Shuffled) :-
    must_be(list, List),
    with_random_keys(List, Pairs),
    keysort(Pairs, Sorted),
    pairs_values(Sorted, Shuffled).

with_random_keys([], []).
with_random_keys([X|Xs], [Key-X|Pairs]) :-
    Key is random(1 << 56),
    with_random_keys(Xs, Pairs).

%! random_perm2(?A, ?B, ?X, ?Y)
%  X and Y are A and B, in either order.
%  ?- random_perm2(1, 2, _X, _Y), Sum is _X + _Y.
%  Sum = 3.
random_perm2(A, B, X, Y) :-
    (   maybe
    ->  X-Y = A-B
    ;   X-Y = B-A
    ).

%! random_subseq(?List, ?Chosen, ?Others)
%  Deals List at random into Chosen and Others, or riffles those into List.
%  ?- random_subseq([a, a], _C, _O), append(_C, _O, All).
%  All = [a, a].
random_subseq(List, Chosen, Others) :-
    (   is_list(List)
    ->  partition([_]>>maybe, List, Heads, Tails),
        Chosen-Others = Heads-Tails
    ;   must_be(list, Chosen),
        must_be(list, Others),
        length(Chosen, ChosenCount),
        length(Others, OtherCount),
        riffle(ChosenCount, Chosen, OtherCount, Others, List)
    ).

% Each card comes from a pile in proportion to its size.
riffle(Count1, Pile1, Count2, Pile2, List) :-
    (   Count1 =:= 0
    ->  List = Pile2
    ;   random(Count1 + Count2) < Count1
    ->  Pile1 = [X|Xs],
        List = [X|Rest],
        Left is Count1 - 1,
        riffle(Left, Xs, Count2, Pile2, Rest)
    ;   Pile2 = [X|Xs],
        List = [X|Rest],
        Left is Count2 - 1,
        riffle(Count1, Pile1, Left, Xs, Rest)
    ).

%! random_numlist(+Probability, +Low, +High, -List)
%  List has each integer from Low to High with this Probability.
%  ?- random_numlist(1, 1, 3, L).
%  L = [1, 2, 3].
random_numlist(Probability, Low, High, List) :-
    must_be(between(0.0, 1.0), Probability),
    findall(N, ( between(Low, High, N), random_float < Probability ), List).

%! randset(+Count, +Max, -Set)
%  Set is an ordered set of Count different integers from 1 to Max.
%  ?- randset(3, 3, S).
%  S = [1, 2, 3].
randset(Count, Max, Set) :-
    must_be(nonneg, Count),
    must_be(integer, Max),
    Count =< Max,
    First is Max - Count + 1,
    findall(Limit, between(First, Max, Limit), Limits),
    empty_assoc(Empty),
    foldl(draw_new, Limits, Empty, Drawn),
    assoc_to_keys(Drawn, Set).

% Floyd's sampling: a number that was drawn before stands for Limit, which no
% earlier draw could reach.
draw_new(Limit, Drawn0, Drawn) :-
    N is random(Limit) + 1,
    (   get_assoc(N, Drawn0, _)
    ->  put_assoc(Limit, Drawn0, drawn, Drawn)
    ;   put_assoc(N, Drawn0, drawn, Drawn)
    ).

%! randseq(+Count, +Max, -List)
%  Like randset/3, but List is in a random order.
%  ?- randseq(6, 49, _L), length(_L, N).
%  N = 6.
randseq(Count, Max, List) :-
    randset(Count, Max, Set),
    shuffle(Set, List).

%! getrand(-State)
%! setrand(+State)
%  Saves the state of the random generator, or goes back to it.
%  ?- getrand(_S), random(_X), setrand(_S), random(_X).
%  true.
getrand(State) :-
    random_property(state(State)).

setrand(State) :-
    set_random(state(State)).
