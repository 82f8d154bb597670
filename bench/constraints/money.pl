% SEND + MORE = MONEY, 40,000 times. Most of the work is posting the constraints.
:- use_module(library(clpfd)).

money([S,E,N,D,M,O,R,Y]) :-
    [S,E,N,D,M,O,R,Y] ins 0..9,
    all_different([S,E,N,D,M,O,R,Y]),
    S #> 0, M #> 0,
    1000*S + 100*E + 10*N + D + 1000*M + 100*O + 10*R + E #= 10000*M + 1000*O + 100*N + 10*E + Y,
    labeling([enum], [S,E,N,D,M,O,R,Y]).

main :- ( between(1, 39999, _), money(_), fail ; true ), findall(Digits, money(Digits), All), write(All), nl.
