% Each letter stands for a different digit, and no number starts with 0:
%
%       S E N D
%     + M O R E
%     ---------
%     M O N E Y
%
% ?- money(Sum).
% Sum = (9567+1085=10652).

:- use_module(library(clpfd)).

%! money(-Sum)
%  Sum is the addition with its numbers filled in.
money(Send + More = Money) :-
    money_rules([S,E,N,D,M,O,R,Y]),
    label([S,E,N,D,M,O,R,Y]),
    digits_value([S,E,N,D], Send),
    digits_value([M,O,R,E], More),
    digits_value([M,O,N,E,Y], Money).

%! money_rules(?Letters)
%  The rules alone, with no search. They are enough to fix three letters:
%
%  ?- findall(S-M-O, money_rules([S,_,_,_,M,O,_,_]), Known).
%  Known = [9-1-0].
money_rules([S,E,N,D,M,O,R,Y]) :-
    [S,E,N,D,M,O,R,Y] ins 0..9,
    all_different([S,E,N,D,M,O,R,Y]),
    S #\= 0,
    M #\= 0,
                 1000*S + 100*E + 10*N + D
    +            1000*M + 100*O + 10*R + E
    #= 10000*M + 1000*O + 100*N + 10*E + Y.

digits_value(Digits, Value) :-
    foldl(append_digit, Digits, 0, Value).

append_digit(Digit, Value0, Value) :-
    Value #= 10 * Value0 + Digit.
