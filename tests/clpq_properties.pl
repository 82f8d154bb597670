% library(clpq) and library(clpr) against vertex enumeration, on random polytopes
% in three dimensions. A query gives the seeds on which the two disagree.
:- use_module(library(clpq)).
:- use_module(library(clpr), []).

failing_seeds(Property, Seeds) :-
    findall(Seed, ( between(1, 120, Seed), set_random(seed(Seed)), \+ Property ), Seeds).

% plane(Normal, Relation, Limit). Small numbers make many of them meet in one place.
plane(plane(Normal, Relation, Limit)) :-
    direction(Normal),
    random_between(-2, 2, Limit),
    random_member(Relation, [=<, =<, =<, >=, >=, >=, <, >, =:=, =\=]).

direction(Normal) :- length(Normal, 3), maplist([K]>>random_member(K, [-2, -1, -1, 0, 0, 0, 1, 1, 3]), Normal).

planes(Planes) :-
    findall(plane(Axis, Relation, Limit),
            ( member(Axis, [[1, 0, 0], [0, 1, 0], [0, 0, 1]]), member(Relation-Limit, [(>=)-(-1), (=<)-2]) ),
            Box),
    random_between(1, 5, Count),
    length(Cuts, Count),
    maplist(plane, Cuts),
    append(Box, Cuts, All),
    random_permutation(All, Planes).

dot([A, B, C], [X, Y, Z], A*X + B*Y + C*Z).

comparison(Point, plane(Normal, Relation, Limit), Comparison) :-
    dot(Normal, Point, Sum),
    Comparison =.. [Relation, Sum, Limit].

holds(Point, Plane) :- comparison(Point, Plane, Comparison), call(Comparison).
post(Field, Point, Plane) :- comparison(Point, Plane, Comparison), Field:{Comparison}.

holds_in_closure(Point, plane(Normal, Relation, Limit)) :-
    (   Relation == (=\=)
    ->  true
    ;   memberchk(Relation-Closed, [(<)-(=<), (>)-(>=), Relation-Relation]),
        holds(Point, plane(Normal, Closed, Limit))
    ).

determinant([A, B, C], [D, E, F], [G, H, I], Value) :- Value is A*(E*I - F*H) - B*(D*I - F*G) + C*(D*H - E*G).

% Cramer's rule, for each three planes.
vertex(Planes, [X, Y, Z]) :-
    append(_, [plane([A, B, C], _, P)|Later], Planes),
    append(_, [plane([D, E, F], _, Q)|Last], Later),
    member(plane([G, H, I], _, R), Last),
    determinant([A, D, G], [B, E, H], [C, F, I], All),
    All =\= 0,
    determinant([P, Q, R], [B, E, H], [C, F, I], ForX), X is ForX rdiv All,
    determinant([A, D, G], [P, Q, R], [C, F, I], ForY), Y is ForY rdiv All,
    determinant([A, D, G], [B, E, H], [P, Q, R], ForZ), Z is ForZ rdiv All,
    maplist(holds_in_closure([X, Y, Z]), Planes).

% By convexity there is a solution if each constraint holds at some vertex.
is_solvable(Planes, Vertices) :- forall(member(Plane, Planes), ( member(V, Vertices), holds(V, Plane) )).

property(Field, Check) :-
    planes(Planes),
    findall(V, vertex(Planes, V), Found),
    sort(Found, Vertices),
    length(Point, 3),
    (   maplist(post(Field, Point), Planes)
    ->  is_solvable(Planes, Vertices),
        call(Check, Field, Point, Planes, Vertices)
    ;   \+ is_solvable(Planes, Vertices)
    ).

least(Normal, Points, Least) :- aggregate_all(min(Sum), ( member(P, Points), dot(Normal, P, Sum) ), Least).

agrees(clpq, Found, Exact) :- Found == Exact.
agrees(clpr, Found, Exact) :- abs(Found - Exact) < 1.0e-9.

% A variable is bound just if it is the same at every vertex.
limits(Field, Point, _, Vertices) :-
    forall(nth1(I, Point, X),
           (   setof(K, V^( member(V, Vertices), nth1(I, V, K) ), [Only])
           ->  number(X), agrees(Field, X, Only)
           ;   var(X)
           )),
    direction(Normal),
    dot(Normal, Point, Objective),
    least(Normal, Vertices, Least),
    Field:inf(Objective, Inf, Point, Vertex),
    agrees(Field, Inf, Least),
    once(( member(V, Vertices), maplist(agrees(Field), Vertex, V) )).

% Minimizing, or unifying two variables, is one more equation.
narrowing(Field, Point, Planes, Vertices) :-
    direction(Normal),
    dot(Normal, Point, Objective),
    least(Normal, Vertices, Least),
    Point = [X, Y, Z],
    random_member(Goal-Added, [ minimize(Objective)-[plane(Normal, =:=, Least)],
                                same(X-Y, Y-Z)-[plane([1, -1, 0], =:=, 0), plane([0, 1, -1], =:=, 0)],
                                same(X-Y, Z-1)-[plane([1, 0, -1], =:=, 0), plane([0, 1, 0], =:=, 1)] ]),
    append(Added, Planes, All),
    findall(V, vertex(All, V), Left),
    (   narrow(Goal, Field)
    ->  is_solvable(All, Left), limits(Field, Point, All, Left)
    ;   \+ is_solvable(All, Left)
    ).

narrow(minimize(Objective), Field) :- Field:minimize(Objective).
narrow(same(A, B), clpq) :- A = B.
narrow(same(A-B, C-D), clpr) :- clpr:{A = C, B = D}.

integers(Field, Point, Planes, _) :-
    findall(P, ( length(P, 3), maplist(between(-1, 2), P), maplist(holds(P), Planes) ), Lattice),
    direction(Normal),
    dot(Normal, Point, Objective),
    (   Field:bb_inf(Point, Objective, Inf)
    ->  least(Normal, Lattice, Least), agrees(Field, Inf, Least)
    ;   Lattice == []
    ).

% The projection admits the same points of a grid as the constraints do.
projection(Field, Point, _, _) :-
    term_variables(Point, Variables),
    random_between(1, 3, Count),
    findall(N, ( nth1(N, Variables, _), N =< Count ), Places),
    same_length(Places, Targets), append(Targets, _, Variables),
    Field:dump(Targets, Copies, Constraints),
    maplist([C]>>(Field:{C}), Constraints),
    forall(( same_length(Targets, Values), maplist([V]>>member(V, [-1, 0, 1r2, 1, 2]), Values) ),
           ( \+ Targets = Values -> \+ Copies = Values ; \+ \+ Copies = Values )).

/*
?- failing_seeds(property(clpq, limits), Seeds).
Seeds = [].
?- failing_seeds(property(clpq, narrowing), Seeds).
Seeds = [].
?- failing_seeds(property(clpq, integers), Seeds).
Seeds = [].
?- failing_seeds(property(clpq, projection), Seeds).
Seeds = [].
?- failing_seeds(property(clpr, limits), Seeds).
Seeds = [].
?- failing_seeds(property(clpr, narrowing), Seeds).
Seeds = [].
?- failing_seeds(property(clpr, integers), Seeds).
Seeds = [].
*/
