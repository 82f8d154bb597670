% A solver of ten CHR rules, to time loading the compiler and compiling.
:- use_module(library(chr)).
:- op(700, xfx, within).
:- op(600, xfx, to).
:- chr_constraint (within)/2, less/2, add/3.
empty     @ _ within L to H <=> L > H | fail.
known     @ X within L to H <=> integer(X) | L =< X, X =< H.
single    @ X within L to L <=> X = L.
weaker    @ X within A to B \ X within C to D <=> C =< A, B =< D | true.
intersect @ X within A to B, X within C to D <=> L is max(A,C), H is min(B,D), X within L to H.
less(X,Y), X within A to _, Y within C to D ==> A >= C | L is A+1, Y within L to D.
less(X,Y), X within A to B, Y within _ to D ==> B >= D | H is D-1, X within A to H.
add(X,Y,Z), X within A to B, Y within C to D ==> L is A+C, H is B+D, Z within L to H.
add(X,Y,Z), Z within A to B, Y within C to D ==> L is A-D, H is B-C, X within L to H.
add(X,Y,Z), Z within A to B, X within C to D ==> L is A-D, H is B-C, Y within L to H.
