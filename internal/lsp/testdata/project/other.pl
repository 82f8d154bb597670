:- use_module(lib/shapes, [area/2 as size]).

tiny(Shape) :- size(Shape, 0).
