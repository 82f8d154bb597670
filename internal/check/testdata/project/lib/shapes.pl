:- module(shapes, [area/2, op(200, xfx, by)]).

area(square by Side, Area) :- secret(Power), Area is Side ** Power.

secret(2).
