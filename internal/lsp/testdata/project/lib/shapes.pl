:- module(shapes, [area/2]).

%! area(+Shape, -Area) is det.
%  Area is the *surface* of Shape.
area(square(Side), Area) :- power(Power), Area is Side ** Power.
area(point, 0).

power(2).
