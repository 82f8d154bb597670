% Hindley-Milner type inference, with let-polymorphism, for a small ML.
type(N, _, int) :- integer(N), !.
type(Name, Env, T) :- atom(Name), !, lookup(Env, Name, Scheme), instantiate(Scheme, T).
type(fun(X, Body), Env, (A -> B)) :- type(Body, [X-mono(A)|Env], B).
type(app(F, Arguments), Env, T) :- type(F, Env, FT), apply_type(Arguments, Env, FT, T).
type(if(C, A, B), Env, T) :-
    type(C, Env, CT), same(CT, bool), type(A, Env, T), type(B, Env, U), same(T, U).
type(let(X, Value, Body), Env, T) :-
    type(Value, [X-mono(Self)|Env], VT), same(Self, VT),
    generalise(Env, VT, Scheme), type(Body, [X-Scheme|Env], T).

apply_type([], _, T, T).
apply_type([X|Xs], Env, FT, T) :- type(X, Env, A), same(FT, (A -> R)), apply_type(Xs, Env, R, T).

same(A, B) :- ( unify_with_occurs_check(A, B) -> true ; throw(mismatch(A, B)) ).
lookup([Key-Value|Env], Name, Found) :- ( Key == Name -> Found = Value ; lookup(Env, Name, Found) ).
lookup([], Name, poly([], T)) :- primitive(Name, T).

generalise(Env, T, poly(Fixed, T)) :- monomorphic(Env, Types), term_variables(Types, Fixed).
monomorphic([], []).
monomorphic([_-mono(T)|Env], [T|Ts]) :- monomorphic(Env, Ts).
monomorphic([_-poly(_, _)|Env], Ts) :- monomorphic(Env, Ts).
instantiate(mono(T), T).
instantiate(poly(Fixed, T0), T) :- copy_term(Fixed-T0, Fixed-T).

primitive(nil, list(_)).
primitive(cons, (A -> list(A) -> list(A))).
primitive(head, (list(A) -> A)).
primitive(tail, (list(A) -> list(A))).
primitive(null, (list(_) -> bool)).
primitive(pair, (A -> B -> A * B)).
primitive(plus, (int -> int -> int)).
primitive(less, (int -> int -> bool)).

prelude(Body,
    let(foldr, fun(f, fun(z, fun(l, if(app(null, [l]), z, app(f, [app(head, [l]), app(foldr, [f, z, app(tail, [l])])]))))),
    let(compose, fun(f, fun(g, fun(x, app(f, [app(g, [x])])))),
    let(map, fun(f, app(foldr, [app(compose, [cons, f]), nil])),
    let(append, fun(a, fun(b, app(foldr, [cons, b, a]))),
    let(filter, fun(p, app(foldr, [fun(x, fun(r, if(app(p, [x]), app(cons, [x, r]), r))), nil])),
    let(zip, fun(a, fun(b, if(app(null, [a]), nil,
        app(cons, [app(pair, [app(head, [a]), app(head, [b])]), app(zip, [app(tail, [a]), app(tail, [b])])])))),
    let(sort, fun(l, if(app(null, [l]), nil, let(p, app(head, [l]),
        app(append, [app(sort, [app(filter, [fun(x, app(less, [x, p])), app(tail, [l])])]),
                     app(cons, [p, app(sort, [app(filter, [app(less, [p]), app(tail, [l])])])])])))),
    Body)))))))).

program(fun(l, app(zip, [app(sort, [l]), app(map, [app(less, [0]), l])]))).
program(app(compose, [app(foldr, [append, nil]), app(map, [app(map, [app(pair, [1])])])])).
program(fun(x, app(x, [x]))).
program(app(sort, [app(cons, [nil, nil])])).

check(Result) :- program(Body), prelude(Body, P), catch(once(type(P, [], Result)), mismatch(_, _), Result = ill_typed).
main :-
    ( between(1, 3600, _), check(_), fail ; true ),
    ( check(T), numbervars(T, 0, _), writeq(T), nl, fail ; true ).
