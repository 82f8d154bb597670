% What whynot/1 and whyloop/1 say of the mistakes that learners make most.

down(0).
down(N) :- N > 0, down(N-1).
size([], 0).
size([_|T], N+1) :- size(T, N).
noun --> [cat].
noun --> [mouse].
add(z, N, N).
add(s(A), B, s(C)) :- add(A, B, C).
times(z, _, z).
times(s(A), B, P) :- times(A, B, Q), add(Q, B, P).

/*
?- whynot(down(1)).
down(1)
└─ down(1-1)           misconceptions.pl:4
   └─ 1-1>0  [fails]   misconceptions.pl:4
The goal to blame is N > 0, in down/1 at misconceptions.pl:4.
Arguments are not evaluated, so 1-1 is a term and matches no number: compute it with is before the call.
true.

?- whynot(size([a], 1)).
size([a], 1)  [fails]
The goal to blame is size([a], 1).
No clause matches it. The closest:
  size([_|T], N+1) at misconceptions.pl:6: argument 2 is 1, not N+1
A head does no arithmetic, so its expression cannot match 1: put a variable there, and compute it with is.
true.

?- whynot(phrase(noun, [mousse])).
phrase(noun, [mousse])
└─ noun([mousse], [])  [fails]
The goal to blame is noun([mousse], []).
No clause matches it. The closest:
  noun([mouse|S], S) at misconceptions.pl:8: the input is [mousse], not [mouse|S]
  noun([cat|S], S) at misconceptions.pl:7: the input is [mousse], not [cat|S]
The program never mentions mousse: did you mean mouse?
true.

?- whyloop(times(_, _, s(s(z)))).
times(_, _, s(s(z)))
└─ times(A, B, Q)                                     misconceptions.pl:12
   └─ add(B, B, Q)                                    misconceptions.pl:12
      └─ add(A_4, s(A_4), C)                          misconceptions.pl:10
         └─ add(A_5, s(s(A_5)), C_2)                  misconceptions.pl:10
            └─ add(A_6, s(s(s(A_6))), C_3)  [loops]   misconceptions.pl:10
The loop comes when Prolog looks for more answers; the first is true.
The search does not end: argument 2 of add/3 only grows.
The failure slice, the part of the program that loops:
  misconceptions.pl:9   add(z, N, N).
  misconceptions.pl:10  add(s(A), B, s(C)) :- add(A, B, C), false.
  misconceptions.pl:11  times(z, _, z).
  misconceptions.pl:12  times(s(A), B, P) :- times(A, B, Q), add(Q, B, P), false.
The clause to blame is clause 2 of times/3, at misconceptions.pl:12.
Remedy: times(A, B, Q) has endless answers, which later goals reject: try another goal order, with add(Q, B, P) first, or give it a bound.
true.

*/
