% Predicates that programs written for Quintus Prolog expect.
:- module(quintus,
          [ otherwise/0, simple/1, genarg/3, atom_char/2, pow/3, abs/2, sign/2,
            floor/2, round/2, sqrt/2, log/2, log10/2,
            sin/2, cos/2, tan/2, asin/2, acos/2, atan/2, atan2/3, prolog_flag/2
          ]).

%! otherwise
%  The same as true, for the last condition of an if-then-else.
%  ?- ( 1 > 2 -> X = big ; otherwise -> X = small ).
%  X = small.
otherwise.

%! simple(@Term)
%  Term is not compound.
%  ?- simple(f(a)).
%  false.
simple(Term) :-
    \+ compound(Term).

%! genarg(?N, +Term, ?Argument)
%  The same as arg/3.
%  ?- genarg(N, f(a, b), b).
%  N = 2.
genarg(N, Term, Argument) :-
    arg(N, Term, Argument).

%! atom_char(?Char, ?Code)
%  The same as char_code/2.
%  ?- atom_char(a, C).
%  C = 97.
atom_char(Char, Code) :-
    char_code(Char, Code).

%! prolog_flag(?Flag, ?Value)
%  The same as current_prolog_flag/2.
%  ?- prolog_flag(bounded, B).
%  B = false.
prolog_flag(Flag, Value) :-
    current_prolog_flag(Flag, Value).

%! pow(+Base, +Exponent, -Power)
%  Power is Base ** Exponent.
%  ?- pow(2, 10, P).
%  P = 1024.
pow(Base, Exponent, Power) :-
    Power is Base ** Exponent.

%! abs(+X, -Y)
%! sign(+X, -Y)
%! floor(+X, -Y)
%! round(+X, -Y)
%! sqrt(+X, -Y)
%! log(+X, -Y)
%! log10(+X, -Y)
%! sin(+X, -Y)
%! cos(+X, -Y)
%! tan(+X, -Y)
%! asin(+X, -Y)
%! acos(+X, -Y)
%! atan(+X, -Y)
%! atan2(+A, +B, -Y)
%  Y is the value of the arithmetic function of the same name.
%  ?- sqrt(16, Y).
%  Y = 4.0.
abs(X, Y) :- Y is abs(X).
sign(X, Y) :- Y is sign(X).
floor(X, Y) :- Y is floor(X).
round(X, Y) :- Y is round(X).
sqrt(X, Y) :- Y is sqrt(X).
log(X, Y) :- Y is log(X).
log10(X, Y) :- Y is log10(X).
sin(X, Y) :- Y is sin(X).
cos(X, Y) :- Y is cos(X).
tan(X, Y) :- Y is tan(X).
asin(X, Y) :- Y is asin(X).
acos(X, Y) :- Y is acos(X).
atan(X, Y) :- Y is atan(X).
atan2(A, B, Y) :- Y is atan2(A, B).
