% What whynot/1 and tree/1 say of cuts, tables, constraints and spelling.

:- use_module(library(clpfd)).
d(X) :- ( X = 1 ; X = 2 ).
edge(a, b).
edge(b, a).
edge(b, c).
:- table path/2, circle/1, best(_, min).
path(X, Y) :- path(X, Z), edge(Z, Y).
path(X, Y) :- edge(X, Y).
circle(X) :- circle(X).
best(a, 3).
best(a, 5).
three([X, Y, Z]) :-
    [X, Y, Z, W] ins 1..2,
    X #\= Y, W #=< Z, Y #\= Z,
    X #\= Z,
    W #=< X,
    label([X, Y, Z, W]).
unknown(X) :- d(X), nope(X).
mem(X, [X|_]) :- !.
mem(X, [_|T]) :- mem(X, T).
shape(box(point(1, 2))).
parent(ada, cleo).
parent(cleo, hana).
parent(hana, gus).
above(X, Y) :- parent(X, Y).
above(X, Y) :- parent(X, Z), above(Z, Y).
free(X) :- var(X).
count(0) :- !.
count(N) :- M is N-1, count(M).

/*
?- tree((d(X), !)).
d(X), !
├─ X=1, !                   clause 1, pruning.pl:4
│  └─ {X = 1} !
│     └─ X = 1  [success]
└─ X=2  [cut]
true.

?- tree(once(edge(X, Y))).
once(edge(X, Y))
└─ edge(X, Y)
   ├─ X = a, Y = b  [success]   clause 1, pruning.pl:5
   ├─ clause 2  [cut]           pruning.pl:6
   └─ clause 3  [cut]           pruning.pl:7
true.

?- tree((d(X) -> true ; X = 3)).
(d(X)->true;X=3)
├─ d(X), true
│  ├─ X=1, true                clause 1, pruning.pl:4
│  │  └─ {X = 1} true
│  │     └─ X = 1  [success]
│  └─ X=2  [cut]
└─ X=3  [cut]
true.

?- tree((!, X = 1 ; X = 2)).
(!, X=1;X=2)
├─ !, X=1
│  └─ X=1
│     └─ X = 1  [success]
└─ X=2  [cut]
true.

?- tree((catch(X = 1, _, true), !)).
catch(X=1, _, true), !
└─ X=1, !
   └─ {X = 1} !
      └─ X = 1  [success]
true.

?- catch(tree(unknown(X)), error(E, _), true).
unknown(X)
└─ d(X), nope(X)               clause 1, pruning.pl:20
   └─ X=1, nope(X)             clause 1, pruning.pl:4
      └─ {X = 1} nope(1)
         └─ error  [stopped]
E = existence_error(procedure, nope/1).

?- tree((X in 1..3, X #> 1, X #< 4)).
X in 1..3, X#>1, X#<4
└─ {X in 1..3} X#>1, X#<4
   └─ {X in 2..3} X#<4
      └─ X in 2..3  [success]
true.

?- why(path(a, c)).
path(a, c)         clause 1, pruning.pl:9
├─ path(a, b)      clause 2, pruning.pl:10
│  └─ edge(a, b)   fact, pruning.pl:5
└─ edge(b, c)      fact, pruning.pl:7
true.

?- why((free(X), X = 1)).
free(X), 1=1
├─ free(X)     clause 1, pruning.pl:29
│  └─ var(X)
└─ 1=1
true.

?- whynot(path(c, a)).
path(c, a)
└─ path(c, Z)               pruning.pl:9
   └─ edge(c, Z)  [fails]   pruning.pl:10
The goal to blame is edge(X, Y), in path/2 at pruning.pl:10.
No clause matches it. The closest:
  edge(a, b) at pruning.pl:5: argument 1 is c, not a
  edge(b, a) at pruning.pl:6: argument 1 is c, not b
  edge(b, c) at pruning.pl:7: argument 1 is c, not b
true.

?- whynot(circle(1)).
circle(1)
└─ circle(1)  [fails]   pruning.pl:11
The goal to blame is circle(X), in circle/1 at pruning.pl:11.
It is needed for its own proof, and nothing else proves it.
true.

?- whynot(best(a, 5)).
best(a, 5)  [fails]
The goal to blame is best(a, 5).
A clause gives it, but the table keeps only the best answer.
true.

?- whynot(three(L)).
three(L)
└─ X#\=Z  [fails]   pruning.pl:17
The goal to blame is X #\= Z, in three/1 at pruning.pl:17.
Labeling finds that it cannot hold together with X#\=Y and Y#\=Z, for X in 1..2, Y in 1..2 and Z in 1..2.
true.

?- whynot((mem(X, [a, b]), X == b)).
a==b  [fails]
The goal to blame is a==b.
The cut in clause 1 (pruning.pl:21) of mem/2 removed clause 2 (pruning.pl:22) of mem/2.
Without that cut the goal succeeds, with X = b.
true.

?- whynot((once(member(X, [1, 2])), X > 1)).
1>1  [fails]
The goal to blame is 1>1.
Before it, a cut, once/1 or -> removed the other answers of member/2.
true.

?- whynot((d(X), !, X > 1)).
1>1  [fails]
The goal to blame is 1>1.
Before it, a cut, once/1 or -> removed the other branch of a ;.
true.

?- whynot(shape(box(point(1, 3)))).
shape(box(point(1, 3)))  [fails]
The goal to blame is shape(box(point(1, 3))).
No clause matches it. The closest:
  shape(box(point(1, 2))) at pruning.pl:23: argument 1 is box(point(1, 3)), not box(point(1, 2)); they clash where 3 meets 2
true.

?- whynot(f(X, X) = f(a, b)).
f(X, X)=f(a, b)  [fails]
The goal to blame is f(X, X)=f(a, b).
They clash where X would be both a and b.
true.

?- whynot(above(ada, hanna)).
above(ada, hanna)
└─ above(cleo, hanna)                pruning.pl:28
   └─ parent(cleo, hanna)  [fails]   pruning.pl:27
The goal to blame is parent(X, Y), in above/2 at pruning.pl:27.
No clause matches it. The closest:
  parent(cleo, hana) at pruning.pl:25: argument 2 is hanna, not hana
The program never mentions hanna: did you mean hana?
true.

?- T = c(0), whynot((nb_setarg(1, T, f(5)), fail)).
fail  [fails]
The goal to blame is fail.
T = c(0).

?- leash(none), spy(free/1), count(3000000), free(_), nodebug, nospyall.
   Call: (1) free(_)
         trying clause 1 (pruning.pl:29)
   Call: (2) var(X)
   Exit: (2) var(X)
   Exit: (1) free(X)
true.

*/
