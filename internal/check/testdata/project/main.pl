:- use_module(lib/shapes).
:- include('lib/facts').
:- ensure_loaded(main).

main :-
    size(Size),
    square by Size = Shape,
    area(Shape, _),
    secret(_).
