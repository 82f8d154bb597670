% library(clpq) on dense random systems, whose fractions grow long and whose
% projections multiply. A query gives the seeds on which a property fails.
:- use_module(library(clpq)).

failing_seeds(Count, Property, Seeds) :-
    findall(Seed, ( between(1, Count, Seed), set_random(seed(Seed)), \+ Property ), Seeds).

% A sum of Point with coefficients up to Size.
sum(Size, Point, Sum) :- foldl(summand(Size), Point, 0, Sum).

summand(Size, X, Sum, Sum + K*X) :- Least is -Size, random_between(Least, Size, K).

% A constraint that holds at 1, 2, 3 and so on.
constraint(Size, Relations, Point, Constraint) :-
    sum(Size, Point, Sum),
    copy_term(Point-Sum, Known-AtKnown),
    foldl([I, I, J]>>succ(I, J), Known, 1, _),
    random_member(Relation, Relations),
    (   Relation == (=:=) -> Room = 0 ; random_between(1, Size, Room) ),
    Limit is AtKnown + Room,
    Constraint =.. [Relation, Sum, Limit].

post(Size, Relations, Count, Point, Constraints) :-
    length(Constraints, Count),
    maplist(constraint(Size, Relations, Point), Constraints),
    maplist({}, Constraints).

equations(Size) :-
    length(Point, 9),
    post(Size, [=:=], 7, Point, _),
    dump(Point, Copy, Solved),
    maplist({}, Solved),
    Copy = [1, 2|_],
    post(Size, [=:=], 2, Point, _),
    numlist(1, 9, Known),
    Point-Copy == Known-Known.

% The least value is reached at a solution, and nothing lies below it.
optimum(Size) :-
    length(Point, 7),
    maplist([X]>>({X >= -9, X =< 9}), Point),
    post(Size, [=<, =<, =<, =<, =:=], 8, Point, Constraints),
    sum(Size, Point, Objective),
    inf(Objective, Least, Point, Vertex),
    \+ {Objective < Least},
    copy_term_nat(Point-[Objective =:= Least|Constraints], Vertex-Tests),
    maplist(call, Tests),
    minimize(Objective),
    entailed(Objective = Least).

% The projection follows from the constraints, and no corner of it lies outside them.
projection(Size, Count) :-
    Point = [X, Y, _, _, _, _],
    post(Size, [=<, =<, <], Count, Point, _),
    dump([X, Y], [A, B], Projected),
    \+ \+ ( A-B = X-Y, maplist(entailed, Projected) ),
    maplist({}, Projected),
    forall(( between(-3, 3, I), between(-3, 3, J), sup(I*X + J*Y, Limit) ),
           ( sup(I*A + J*B, Limit), ( {I*A + J*B = Limit} -> {I*X + J*Y = Limit} ; true ) )).

/*
?- failing_seeds(10, equations(1 000 000), Seeds).
Seeds = [].
?- failing_seeds(10, optimum(1 000 000 000 000), Seeds).
Seeds = [].
?- failing_seeds(20, projection(1, 12), Seeds).
Seeds = [].
?- failing_seeds(2, projection(1 000 000, 11), Seeds).
Seeds = [].
*/
