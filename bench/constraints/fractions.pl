% A/BC + D/EF + G/HI = 1 in different digits, with the fractions multiplied out.
:- use_module(library(clpfd)).

fractions(Digits) :-
    Digits = [A,B,C,D,E,F,G,H,I],
    Digits ins 1..9,
    all_different(Digits),
    BC #= 10*B + C, EF #= 10*E + F, HI #= 10*H + I,
    A*EF*HI + D*BC*HI + G*BC*EF #= BC*EF*HI,
    labeling([enum], Digits).

main :- ( between(1, 7, _), fractions(_), fail ; true ), findall(Digits, fractions(Digits), All), write(All), nl.
