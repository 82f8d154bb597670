% why/1, whynot/1, tree/1 and the tracer.

max(X, Y, X) :- X >= Y, !.
max(_, Y, Y).
app([], L, L).
app([H|T], L, [H|R]) :- app(T, L, R).
nat(0).
nat(s(N)) :- nat(N).
first(X) :- member(X, [1, 2, 3]), X > 1, !.
first(none).
likes(ann, tea).
likes(bob, milk).
likes(cat, milk).
fussy(X) :- likes(X, _), \+ likes(X, milk).
greeting --> [hello], name.
name --> [world].
name --> [prolog].
loop(X) :- loop(X).
loop(_).
sign(X, S) :- ( X > 0 -> S = plus ; S = minus ).
kind(X, K) :- X > 9, !, K = big.
kind(_, small).
unbound(X) :- Y is X + _, Y > 0.
twice :- nl, nl, fail.
midway(M) :- trace, max(1, 2, M), nodebug.
:- dynamic seen/1.
noisy(X) :- write(hi), nl, assertz(seen(X)), X > 5.
:- table reach/1.
reach(X) :- reach(X).
reach(a).
:- use_module(library(clpfd)).
small(X) :- X #> 1, X #< 3.
hasty(X) :- member(X, [1, 2]), !, X > 1.

/*
?- why(app(X, Y, [a])).
app([], [a], [a])   fact, explaining.pl:5

app([a], [], [a])    clause 2, explaining.pl:6
└─ app([], [], [])   fact, explaining.pl:5
true.

?- why(fussy(X)).
fussy(ann)              clause 1, explaining.pl:14
├─ likes(ann, tea)      fact, explaining.pl:11
└─ \+likes(ann, milk)
true.

?- why(phrase(greeting, [hello, world])).
phrase(greeting, [hello, world])
└─ greeting([hello, world], [])    clause 1, explaining.pl:15
   └─ name([world], [])            clause 1, explaining.pl:16
true.

?- why((findall(X, likes(X, milk), Xs), maplist(nat, [0]))).
findall(X, likes(X, milk), [bob, cat]), maplist(nat, [0])
├─ findall(X, likes(X, milk), [bob, cat])
└─ maplist(nat, [0])
   └─ nat(0)                                fact, explaining.pl:7
true.

?- why((reach(X), small(Y))).
reach(a), small(2)
├─ reach(a)          fact, explaining.pl:30
└─ small(2)          clause 1, explaining.pl:32
   ├─ 2#>1
   └─ 2#<3
true.

?- why(nat(X), [answers(2)]).
nat(0)   fact, explaining.pl:7

nat(s(0))   clause 2, explaining.pl:8
└─ nat(0)   fact, explaining.pl:7
There may be more answers; why(Goal, [answers(N)]) shows N.
true.

?- why(nat(s(s(s(0)))), [depth(2)]).
nat(s(s(s(0))))   clause 2, explaining.pl:8
└─ nat(s(s(0)))   clause 2, explaining.pl:8
   └─ ...
Steps marked ... are left out; the options nodes(N) and depth(N) show more.
true.

?- why(likes(ann, milk)).
There is no answer, and so no proof; whynot/1 says why.
false.

?- whynot(likes(ann, milk)).
likes(ann, milk)  [fails]
The goal to blame is likes(ann, milk).
No clause matches it. The closest:
  likes(ann, tea) at explaining.pl:11: argument 2 is milk, not tea
  likes(bob, milk) at explaining.pl:12: argument 1 is ann, not bob
  likes(cat, milk) at explaining.pl:13: argument 1 is ann, not cat
true.

?- whynot(max(3, 2, 1)).
max(3, 2, 1)  [fails]
The goal to blame is max(3, 2, 1).
No clause matches it. The closest:
  max(X, Y, X) at explaining.pl:3: argument 3 is 1, but X is already 3
  max(_, Y, Y) at explaining.pl:4: argument 3 is 1, but Y is already 2
true.

?- whynot(fussy(bob)).
fussy(bob)
└─ \+likes(bob, milk)  [fails]   explaining.pl:14
The goal to blame is \+likes(bob, milk), in fussy/1 at explaining.pl:14.
It fails because likes(bob, milk) holds.
true.

?- whynot(phrase(greeting, [hello, you])).
phrase(greeting, [hello, you])
└─ greeting([hello, you], [])
   └─ name([you], [])  [fails]   explaining.pl:15
The goal to blame is name, in greeting//0 at explaining.pl:15.
No clause matches it. The closest:
  name([world|S], S) at explaining.pl:16: the input is [you], not [world|S]
  name([prolog|S], S) at explaining.pl:17: the input is [you], not [prolog|S]
true.

?- whynot(sign(0, plus)).
sign(0, plus)
└─ plus=minus  [fails]   explaining.pl:20
The goal to blame is S = minus, in sign/2 at explaining.pl:20.
true.

?- whynot(kind(10, small)).
kind(10, small)
└─ small=big  [fails]   explaining.pl:21
The goal to blame is K = big, in kind/2 at explaining.pl:21.
The cut in clause 1 (explaining.pl:21) of kind/2 kept the later clauses from being tried.
true.

?- whynot((likes(X, Y), Y == milk, X == dog)).
bob==dog  [fails]
The goal to blame is bob==dog.
true.

?- whynot(forall(likes(X, Y), Y = tea)).
forall(likes(X, Y), Y=tea)
└─ milk=tea  [fails]
The goal to blame is milk=tea.
true.

?- whynot(seen(_)).
seen(_)  [fails]
The goal to blame is seen(_).
seen/1 has no clauses.
true.

?- whynot(small(7)).
small(7)
└─ 7#<3  [fails]   explaining.pl:32
The goal to blame is X #< 3, in small/1 at explaining.pl:32.
true.

?- whynot(likes(X, tea)).
The goal has an answer: X = ann. why/1 shows its proof.
true.

?- whynot(loop(a)).
loop(a)
└─ loop(a)  [loops]   explaining.pl:18
No goal can be blamed yet, since the search has not ended.
The search does not end: loop(a) leads to the same call again.
The failure slice, the part of the program that loops:
  explaining.pl:18  loop(X) :- loop(X), false.
The clause to blame is clause 1 of loop/1, at explaining.pl:18.
Remedy: this call makes no progress: give the rule another name than its facts, or add :- table loop/1.
true.

?- whynot((repeat, 1 > 2)).
1>2  [fails]
The goal to blame is 1>2.
It has rejected every answer to repeat/0 so far; the search has not ended, and may never.
true.

?- whynot((length(L, _), L == a)).
[]==a  [fails]
The goal to blame is []==a.
It has rejected every answer to length/2 so far; the search has not ended, and may never.
true.

?- why((length(L, N), N < 1)).
length([], 0), 0<1
├─ length([], 0)
└─ 0<1
Stopped looking for another answer after 500000 steps.
true.

?- whynot(hasty(X)).
hasty(X)
└─ 1>1  [fails]   explaining.pl:33
The goal to blame is X > 1, in hasty/1 at explaining.pl:33.
The cut in clause 1 (explaining.pl:33) of hasty/1 kept member/2 from trying again.
true.

?- whynot(twice).
twice
└─ fail  [fails]   explaining.pl:24
The goal to blame is fail, in twice/0 at explaining.pl:24.
true.

?- whynot((aggregate_all(count, likes(_, _), N), N > 3)).
3>3  [fails]
The goal to blame is 3>3.
true.

?- whynot((N = 1, N is N + 1)).
1 is 1+1  [fails]
The goal to blame is 1 is 1+1.
The right side comes to 2, but the left is already 1; a variable is never given a second value.
true.

?- noisy(1).
hi
false.

?- whynot.
noisy(1)
└─ 1>5  [fails]   explaining.pl:27
The goal to blame is X > 5, in noisy/1 at explaining.pl:27.
true.

?- \+ seen(new), assertz(seen(new)), seen(new), 1 > 2.
false.

?- whynot.
1>2  [fails]
The goal to blame is 1>2.
true.

?- aggregate_all(count, seen(new), N).
N = 1.

?- seen(new), retract(seen(new)), fail.
false.

?- whynot.
seen(new)  [fails]
The goal to blame is seen(new).
No clause matches it. The closest:
  seen(1): argument 1 is new, not 1
The query retracted clauses, which this run did not see; it may have failed elsewhere.
true.

?- whynot((\+ likes(X, milk), likes(X, _))).
\+likes(X, milk)  [fails]
The goal to blame is \+likes(X, milk).
It fails because likes(bob, milk) holds.
X is unbound, so any value will do; put a goal that gives it a value first.
true.

?- whynot(append(a, [b], L)).
append(a, [b], L)  [fails]
The goal to blame is append(a, [b], L).
Argument 1 of append/3 must be a list, but it is a.
true.

?- whynot(phrase(greeting, [hello, world, now])).
phrase(greeting, [hello, world, now])
└─ greeting([hello, world, now], [])
   └─ name([world, now], [])  [fails]   explaining.pl:15
The goal to blame is name, in greeting//0 at explaining.pl:15.
No clause matches it. The closest:
  name([world|S], S) at explaining.pl:16: it leaves [now] of the input, not []
  name([prolog|S], S) at explaining.pl:17: the input is [world, now], not [prolog|S]
true.

?- whynot(noisy(2)).
noisy(2)
└─ 2>5  [fails]   explaining.pl:27
The goal to blame is X > 5, in noisy/1 at explaining.pl:27.
true.

?- whynot((retract(seen(_)), fail)).
retract(seen(_))  [stopped]
No goal can be blamed yet: going on would run retract/1, and whynot changes nothing and reads no input.
true.

?- whynot((use_module(library(heaps)), fail)).
use_module(library(heaps))  [stopped]
No goal can be blamed yet: going on would run use_module/1, and whynot changes nothing and reads no input.
true.

?- whynot((read(X), X = a)).
read(X)  [stopped]
No goal can be blamed yet: going on would run read/1, and whynot changes nothing and reads no input.
true.

?- whynot((format(user_error, "no", []), format(atom(A), "~w", [x]), with_output_to(atom(B), write(y)), A = B)).
x=y  [fails]
The goal to blame is x=y.
true.

?- whynot((gensym(a, X), X = b)).
gensym(a, X)  [stopped]
No goal can be blamed yet: going on would run flag/3, and whynot changes nothing and reads no input.
true.

?- findall(X, seen(X), Xs).
Xs = [1].

?- tree(app(X, Y, [a])).
app(X, Y, [a])
├─ X = [], Y = [a]  [success]                       clause 1, explaining.pl:5
└─ {X = [a|T]} app(T, Y, [])                        clause 2, explaining.pl:6
   └─ {T = [], Y = []} X = [a], Y = []  [success]   clause 1, explaining.pl:5
true.

?- tree(first(X)).
first(X)
├─ member(X, [1, 2, 3]), X>1, !   clause 1, explaining.pl:9
│  ├─ {X = 1} 1>1, !  [fails]
│  ├─ {X = 2} 2>1, !
│  │  └─ !
│  │     └─ X = 2  [success]
│  └─ other answers  [cut]
└─ clause 2  [cut]                explaining.pl:10
true.

?- tree(forall(member(X, [1, 2]), X < 2)).
forall(member(X, [1, 2]), X<2)
└─ member(X, [1, 2])
   ├─ {X = 1} 1<2
   │  └─ 1<2  [success]          inside forall
   └─ {X = 2} 2<2  [fails]
true.

?- tree(fussy(X)).
fussy(X)
└─ likes(X, _), \+likes(X, milk)          clause 1, explaining.pl:14
   ├─ {X = ann} \+likes(ann, milk)        clause 1, explaining.pl:11
   │  ├─ likes(ann, milk)  [fails]
   │  └─ X = ann  [success]
   ├─ {X = bob} \+likes(bob, milk)        clause 2, explaining.pl:12
   │  ├─ likes(bob, milk)
   │  │  └─ likes(bob, milk)  [success]   inside \+, explaining.pl:12
   │  └─ \+likes(bob, milk)  [fails]
   └─ {X = cat} \+likes(cat, milk)        clause 3, explaining.pl:13
      ├─ likes(cat, milk)
      │  └─ likes(cat, milk)  [success]   inside \+, explaining.pl:13
      └─ \+likes(cat, milk)  [fails]
true.

?- tree((X = 1 ; X = 2)).
(X=1;X=2)
├─ X=1
│  └─ X = 1  [success]
└─ X=2
   └─ X = 2  [success]
true.

?- tree((findall(X, likes(X, milk), Xs), length(Xs, N))).
findall(X, likes(X, milk), Xs), length(Xs, N)
├─ likes(X, milk)
│  ├─ {X = bob} likes(bob, milk)  [success]       inside findall, explaining.pl:12
│  └─ {X = cat} likes(cat, milk)  [success]       inside findall, explaining.pl:13
└─ {Xs = [bob, cat]} length([bob, cat], N)
   └─ {N = 2} Xs = [bob, cat], N = 2  [success]
true.

?- tree(small(X)).
small(X)
└─ X#>1, X#<3               clause 1, explaining.pl:32
   └─ {X in 2..sup} X#<3
      └─ X = 2  [success]
true.

?- tree(loop(a), [depth(2)]).
loop(a)
└─ loop(a)                 clause 1, explaining.pl:18
   └─ loop(a)  [stopped]   clause 1, explaining.pl:18
Stopped at depth 2; the search would go on. The option depth(N) shows more.
true.

?- tree(nat(X), [nodes(3)]).
nat(X)
├─ X = 0  [success]                 clause 1, explaining.pl:7
└─ {X = s(N)} nat(N)                clause 2, explaining.pl:8
   ├─ {N = 0} X = s(0)  [success]   clause 1, explaining.pl:7
   └─ ...
Stopped after 3 nodes; the search may go on. The option nodes(N) shows more.
true.

?- tree(between(1, inf, N), [nodes(2)]).
between(1, inf, N)
├─ N = 1  [success]
├─ N = 2  [success]
└─ ...
Stopped after 2 nodes; the search may go on. The option nodes(N) shows more.
true.

?- tree(findall(N, between(1, inf, N), _), [nodes(3)]).
findall(N, between(1, inf, N), _)
└─ between(1, inf, N)
   ├─ {N = 1} between(1, inf, 1)  [success]   inside findall
   ├─ {N = 2} between(1, inf, 2)  [success]   inside findall
   └─ ...
Stopped after 3 nodes; the search may go on. The option nodes(N) shows more.
true.

?- tree(nat(X), [answers(1)]).
nat(X)
└─ X = 0  [success]   clause 1, explaining.pl:7
Stopped at answer 1; the search may go on.
true.

?- catch(tree(unbound(1)), error(E, _), true).
unbound(1)
└─ Y is 1+_, Y>0         clause 1, explaining.pl:23
   └─ error  [stopped]
E = instantiation_error.

?- catch(tree(true, [file('t.png')]), error(E, _), true).
E = domain_error(picture_file, 't.png').

?- catch(tree(true, [depth(1000)]), error(E, _), true).
E = representation_error(picture_size).

?- catch(tree(true, [colour(red)]), error(E, _), true).
E = domain_error(picture_option, colour(red)).

?- leash(none).
true.

?- trace, first(X), nodebug.
   Call: (1) first(X)
         trying clause 1 (explaining.pl:9)
   Call: (2) member(X, [1, 2, 3])
   Exit: (2) member(1, [1, 2, 3])
   Call: (2) 1>1
   Fail: (2) 1>1
   Redo: (2) member(1, [1, 2, 3])
   Exit: (2) member(2, [1, 2, 3])
   Call: (2) 2>1
   Exit: (2) 2>1
         the cut removes any other answers of member/2, clause 2 (explaining.pl:10) of first/1
   Exit: (1) first(2)
X = 2.

?- trace, max(3, 2, M), nodebug.
   Call: (1) max(3, 2, M)
         trying clause 1 (explaining.pl:3)
   Call: (2) 3>=2
   Exit: (2) 3>=2
         the cut removes clause 2 (explaining.pl:4) of max/3
   Exit: (1) max(3, 2, 3)
M = 3.

?- trace, \+ app(_, [b], [a]), nodebug.
   Call: (1) \+app(_, [b], [a])
   Call: (2) app(_, [b], [a])
         not clause 1 (explaining.pl:5): argument 3 is [a], but L is already [b]
         trying clause 2 (explaining.pl:6)
   Call: (3) app(T, [b], [])
         not clause 1 (explaining.pl:5): argument 3 is [], but L is already [b]
         not clause 2 (explaining.pl:6): argument 3 is [], not [H|R]
   Fail: (3) app(T, [b], [])
   Fail: (2) app(_, [b], [a])
   Exit: (1) \+app(_, [b], [a])
true.

?- trace, catch(unbound(1), _, true), nodebug.
   Call: (1) catch(unbound(1), _, true)
   Call: (2) unbound(1)
         trying clause 1 (explaining.pl:23)
   Call: (3) Y is 1+_
   Call: (2) true
   Exit: (2) true
   Exit: (1) catch(unbound(1), error(instantiation_error, context((is)/2, _)), true)
true.

?- midway(M).
   Call: (1) max(1, 2, M)
         trying clause 1 (explaining.pl:3)
   Call: (2) 1>=2
   Fail: (2) 1>=2
         trying clause 2 (explaining.pl:4)
   Exit: (1) max(1, 2, 2)
M = 2.

?- spy(nat/1), max(1, 2, _), nat(0), nodebug, nospyall.
   Call: (1) nat(0)
         trying clause 1 (explaining.pl:7)
   Exit: (1) nat(0)
true.

*/
