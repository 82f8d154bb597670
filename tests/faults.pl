% whywrong/1 and whyloop/1.

sum([], 0).
sum([H|T], S) :- sum(T, S0), S is S0 + H + H // 4.
del(_, [], []).
del(X, [X|T], R) :- del(X, T, R).
del(X, [H|T], [H|R]) :- del(X, T, R).
elem(X, [X|_]).
elem(X, [_|T]) :- elem(X, T).
either(X) :- ( X = 1 ; X = 1 ).
seat(s1).
booked(lee, s2).
vacant(S) :- seat(S), \+ booked(_, S).
edge(a, b).
edge(b, a).
edge(b, c).
:- table reach/2.
reach(X, Y) :- reach(X, Z), edge(Z, Y).
reach(X, Y) :- edge(X, Y).
:- use_module(library(clpfd)).
pair(P) :- P = [_, _], P ins 1..2.
fact(0, 1).
fact(N, F) :- M is N-1, fact(M, G), F is N*G.
wife(X, Y) :- husband(Y, X).
husband(X, Y) :- wife(Y, X).
down(0) :- !.
down(N) :- M is N-1, down(M).
negative(N) :- length(_, N), N < 0.
:- dynamic seen/1.
spin :- write(x), assertz(seen(1)), spin.

/*
?- sum([1, 2, 4, 3], S).
S = 11.

?- whywrong.
Is sum([4, 3], 8) right? (y/n)
|: n
Is sum([3], 3) right? (y/n)
|: y
sum([4, 3], 8)     clause 2, faults.pl:4
├─ sum([3], 3)     clause 2, faults.pl:4
└─ 8 is 3+4+4//4
The clause to blame is clause 2 of sum/2, at faults.pl:4.
  sum([H|T], S) :- sum(T, S0), S is S0 + H + H // 4.
Its goals are right and its conclusion is not: a goal or the head is wrong, or a condition is missing.
true.

?- whywrong(del(a, [a], L)).
Is del(a, [a], []) right? (y/n)
|: y
Is del(a, [a], [a]) right? (y/n)
|: n
Is del(a, [], []) right? (y/n)
|: y
del(a, [a], [a])    clause 3, faults.pl:7
└─ del(a, [], [])   fact, faults.pl:5
The clause to blame is clause 3 of del/3, at faults.pl:7.
  del(X, [H|T], [H|R]) :- del(X, T, R).
Its goals are right and its conclusion is not: a goal or the head is wrong, or a condition is missing.
true.

?- whywrong(sum([1], S)).
Is sum([], 0) right? (y/n)
|: y
sum([1], 1)        clause 2, faults.pl:4
├─ sum([], 0)      fact, faults.pl:3
└─ 1 is 0+1+1//4
The clause to blame is clause 2 of sum/2, at faults.pl:4.
  sum([H|T], S) :- sum(T, S0), S is S0 + H + H // 4.
Its goals are right and its conclusion is not: a goal or the head is wrong, or a condition is missing.
true.

?- whywrong(elem(X, [a, b])).
Is elem(a, [a, b]) right? (y/n)
|: y
Is elem(b, [a, b]) right? (y/n)
|: y
Then no answer is wrong. If one is missing, give it to whynot/1.
true.

?- whywrong(elem(a, [b, a, a])).
The answer elem(a, [b, a, a]) comes twice.
The two proofs part at elem/2:
  elem(a, [a, a]) by clause 1 (faults.pl:8)
  elem(a, [a, a]) by clause 2 (faults.pl:9)
Make the two clauses exclude each other, or ask for one proof with once/1.
Is elem(a, [b, a, a]) right? (y/n)
|: y
true.

?- whywrong(either(X)).
The answer either(1) comes twice.
The two proofs take different branches of a ; in clause 1 (faults.pl:10) of either/1.
Is either(1) right? (y/n)
|: y
true.

?- whywrong(member(X, [a, a])).
The answer member(a, [a, a]) comes twice.
The two proofs part at member(a, [a, a]), which succeeds again.
Is member(a, [a, a]) right? (y/n)
|: y
true.

?- whywrong(vacant(S)).
Is seat(s1) right? (y/n)
|: y
Is \+booked(_, s1) right? (y/n)
|: n
\+booked(_, s1)   faults.pl:13
Then an answer is missing: ask whynot(booked(_, s1)).
true.

?- whywrong(reach(a, c)).
Is reach(a, b) right? (y/n)
|: n
Is edge(a, b) right? (y/n)
|: n
edge(a, b)   fact, faults.pl:14
The clause to blame is clause 1 of edge/2, at faults.pl:14.
  edge(a, b).
true.

?- whywrong(pair(P)).
[_, _]ins 1..2   faults.pl:21
The answer is not finished: constraints only narrow domains, and nothing picks the values.
The clause to blame is clause 1 of pair/1, at faults.pl:21.
Remedy: call label/1 on these variables after the last constraint.
true.

?- whywrong(sum([1, 2], S)).
Is sum([2], 2) right? (y/n)
Stopped, as the answer was not y or n.
true.

?- whywrong((read(X), X = 1)).
read(X)  [stopped]
No goal can be blamed yet: going on would run read/1, and whywrong changes nothing and reads no input.
true.

?- whyloop(fact(2, F)).
fact(2, F)
└─ fact(1, G)                     faults.pl:23
   └─ fact(0, G_2)                faults.pl:23
      └─ fact(-1, G_3)  [loops]   faults.pl:23
The loop comes when Prolog looks for more answers; the first is F = 2.
The search does not end: argument 1 of fact/2 only falls, past zero.
The failure slice, the part of the program that loops:
  faults.pl:23  fact(N, F) :- M is N-1, fact(M, G), false.
The clause to blame is clause 2 of fact/2, at faults.pl:23.
Remedy: add a guard such as N > 0 before fact(M, G).
true.

?- whyloop(wife(ann, X)).
wife(ann, X)
└─ husband(X, ann)            faults.pl:24
   └─ wife(ann, X)  [loops]   faults.pl:25
The search does not end: wife(ann, X) leads to the same call again.
The failure slice, the part of the program that loops:
  faults.pl:24  wife(X, Y) :- husband(Y, X), false.
  faults.pl:25  husband(X, Y) :- wife(Y, X), false.
The clause to blame is clause 1 of wife/2, at faults.pl:24.
Remedy: these calls only lead to each other: give one rule another name than its facts, or add :- table husband/2.
true.

?- whyloop(negative(N)).
negative(N)
└─ length(_, N)  [loops]   faults.pl:28
The search does not end: length(_, N) keeps giving answers.
The failure slice, the part of the program that loops:
  faults.pl:28  negative(N) :- length(_, N), false.
The clause to blame is clause 1 of negative/1, at faults.pl:28.
Remedy: length(_, N) has endless answers, which later goals reject: give it a bound, or cut after the answer that you want.
true.

?- whyloop(down(1000000)).
The search is long, but no call repeats or only grows, so it may end. tree/1 shows how it starts.
true.

?- whyloop(spin).
spin
└─ spin  [loops]   faults.pl:30
The search does not end: spin leads to the same call again.
The failure slice, the part of the program that loops:
  faults.pl:30  spin :- write(x), assertz(seen(1)), spin, false.
The clause to blame is clause 1 of spin/0, at faults.pl:30.
Remedy: every clause of spin calls it again: add a base case that does not.
true.

?- seen(_).
false.

?- elem(X, [a]), !.
X = a.

?- whyloop.
The goal does not loop: its search ends after 1 answer.
true.

*/
