:- use_module(lib/shapes).
:- consult(facts).

big(Shape) :-
    shape(Shape),
    area(Shape, Area),
    Area > 9.

areas(Areas) :- findall(S, shape(S), Shapes), maplist(area, Shapes, Areas).

unit(1).
