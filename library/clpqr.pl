% What library(clpq) and library(clpr) share that is not linear algebra. Field is
% the name of one of them.
:- module(clpqr, []).

either(Field, (Left ; Right)) :- ( Field:{Left} ; Field:{Right} ).

entailed(Field, Constraint) :-
    negation(Constraint, Field, Negation),
    \+ Field:{Negation}.

negation(Constraint, _, _) :- var(Constraint), !, instantiation_error(Constraint).
negation((A, B), Field, (NotA ; NotB)) :- !, negation(A, Field, NotA), negation(B, Field, NotB).
negation((A ; B), Field, (NotA, NotB)) :- !, negation(A, Field, NotA), negation(B, Field, NotB).
negation(Constraint, Field, Negation) :-
    (   Constraint =.. [Relation, Left, Right],
        opposite(Relation, Opposite)
    ->  Negation =.. [Opposite, Left, Right]
    ;   atom_concat(Field, '_constraint', Type),
        type_error(Type, Constraint)
    ).

opposite(=, =\=).
opposite(=:=, =\=).
opposite(=\=, =).
opposite(<, >=).
opposite(>, =<).
opposite(=<, >).
opposite(<=, >).
opposite(>=, <).

dump(Field, Variables, Names, Constraints) :-
    must_be(list(var), Variables),
    term_attvars(Variables, Reachable),
    findall(Copy,
            ( foldl(waiting_goals, Reachable, Goals, []),
              convlist(braced, Goals, Nonlinear),
              Field:project(Variables-Nonlinear, Linear),
              append(Linear, Nonlinear, All),
              copy_term_nat(Variables-All, Copy)
            ),
            [Names-Constraints]).

braced({Constraint}, Constraint).

ordering(Field, Order) :-
    (   nonvar(Order), Order = (Later > Earlier)
    ->  Field:rank(Earlier < Later)
    ;   nonvar(Order), Order = (_ < _)
    ->  Field:rank(Order)
    ;   must_be(list, Order),
        Field:rank(Order)
    ).

clp_type(Variable, Field) :-
    member(Field, [clpq, clpr]),
    get_attr(Variable, Field, _),
    !.

% Waiting. A goal is tried again when any of its variables is bound. Each has the
% attribute [waiting(Done, Field, Goal), ...].

wait(Field, Expression, Goal) :-
    term_variables(Expression, Variables),
    maplist(add_waiting(waiting(_, Field, Goal)), Variables).

add_waiting(Waiting, Variable) :-
    (   get_attr(Variable, clpqr, Earlier)
    ->  without_done(Earlier, Others)
    ;   Others = []
    ),
    put_attr(Variable, clpqr, [Waiting|Others]).

without_done(All, Rest) :-
    (   All = [waiting(Done, _, _)|Others], nonvar(Done)
    ->  without_done(Others, Rest)
    ;   Rest = All
    ).

attr_unify_hook(Newest, _) :-
    reverse(Newest, Oldest),
    maplist(retry, Oldest).

retry(waiting(Done, Field, Goal)) :-
    (   var(Done)
    ->  Done = true,
        Field:Goal
    ;   true
    ).

attribute_goals(Variable) --> waiting_goals(Variable).

% Marks them as done, so that each is given once.
waiting_goals(Variable) -->
    (   { get_attr(Variable, clpqr, Newest) }
    ->  { reverse(Newest, Oldest) },
        foldl(waiting_goal, Oldest)
    ;   []
    ).

waiting_goal(waiting(Done, _, Goal)) --> ( { var(Done) } -> { Done = true }, [Goal] ; [] ).

% Runs a goal such as inf/2 once its Nth argument is linear.
when_linear(Field, N, Goal) :-
    Goal =.. [Name|Arguments],
    nth1(N, Arguments, Expression, Others),
    polynomial(Expression, Field, Polynomial),
    expression(Polynomial, Simpler),
    nth1(N, NewArguments, Simpler, Others),
    NewGoal =.. [Name|NewArguments],
    (   is_linear(Polynomial)
    ->  Field:NewGoal
    ;   wait(Field, Simpler, NewGoal)
    ).

% A comparison that does not look linear may be so once it is multiplied out, or
% may be an equation in one function that has an inverse. Otherwise it waits.
nonlinear(Field, Comparison) :-
    Comparison =.. [Written, Left, Right],
    against_zero(Written, Left, Right, Relation, Difference),
    polynomial(Difference, Field, Polynomial),
    expression(Polynomial, Expression),
    value(Field, 0, Zero),
    Simpler =.. [Relation, Expression, Zero],
    (   is_linear(Polynomial)
    ->  Field:{Simpler}
    ;   Relation == (=),
        isolated(Polynomial, Field, Power, Value),
        inverse(Power, Field, Value, Solutions)
    ->  member(Solution, Solutions),
        Field:{Solution}
    ;   wait(Field, Expression, {Simpler})
    ).

against_zero(>, Left, Right, <, Right - Left) :- !.
against_zero(>=, Left, Right, =<, Right - Left) :- !.
against_zero(<=, Left, Right, =<, Left - Right) :- !.
against_zero(=:=, Left, Right, =, Left - Right) :- !.
against_zero(Relation, Left, Right, Relation, Left - Right).

isolated([[Power]-_], _, Power, 0).
isolated([[]-Constant, [Power]-K], Field, Power, Value) :- value(Field, -Constant / K, Value).

% inverse(+Base^N, +Field, +Value, -Equations): Base^N is Value just if one of
% Equations holds. Of the angles, only the principal one is given.
inverse(Base^N, Field, Value, Equations) :-
    (   N =:= 1
    ->  function_inverse(Base, Value, Equations)
    ;   Value =:= 0
    ->  Equations = [Base = 0]
    ;   Field == clpr,                          % a root is seldom rational
        Root is copysign(abs(Value) ** (1 rdiv N), Value),
        (   N mod 2 =:= 1
        ->  Equations = [Base = Root]
        ;   Value > 0
        ->  Equations = [Base = Root, Base = -Root]
        ;   Equations = []
        )
    ).

function_inverse(1/X, Value, Equations) :- ( Value =:= 0 -> Equations = [] ; Equations = [X = 1/Value] ).
function_inverse(sin(X), Value, Equations) :- solution(abs(Value) =< 1, X, asin(Value), Equations).
function_inverse(cos(X), Value, Equations) :- solution(abs(Value) =< 1, X, acos(Value), Equations).
function_inverse(tan(X), Value, Equations) :- solution(true, X, atan(Value), Equations).
function_inverse(exp(Base, Exponent), Value, Equations) :-
    (   number(Base)
    ->  Base > 0, Base =\= 1,
        solution(Value > 0, Exponent, log(Base, Value), Equations)
    ;   number(Exponent),
        solution(Value >= 0, Base, Value ** (1 rdiv rationalize(Exponent)), Equations)
    ).

solution(Condition, X, Expression, Equations) :-
    (   call(Condition)
    ->  Value is Expression,
        Equations = [X = Value]
    ;   Equations = []
    ).

% Polynomials. One is an ordered list of Product-Coefficient, where a product is an
% ordered list of Base^Power, and a base is a variable or a function's application.

value(Field, Expression, Value) :- Field:{Value = Expression}.

is_linear(Polynomial) :- \+ ( member(Product-_, Polynomial), \+ is_linear_product(Product) ).

is_linear_product([]).
is_linear_product([Base^1]) :- var(Base).

polynomial(X, Field, Polynomial) :-
    summands(X, Field, 1, Summands, []),
    collected(Summands, Polynomial).

summands(X, _, Sign) --> { var(X) }, !, [[X^1]-Sign].
summands(A + B, Field, Sign) --> !, summands(A, Field, Sign), summands(B, Field, Sign).
summands(A - B, Field, Sign) --> !, summands(A, Field, Sign), summands(-B, Field, Sign).
summands(+A, Field, Sign) --> !, summands(A, Field, Sign).
summands(-A, Field, Sign) --> !, { Opposite is -Sign }, summands(A, Field, Opposite).
summands(X, Field, Sign) -->
    { X =.. [Name|Arguments],
      maplist(polynomial_in(Field), Arguments, Polynomials),
      application(Name, Polynomials, Field, Polynomial)
    },
    products([[]-Sign], Polynomial).

polynomial_in(Field, X, Polynomial) :- polynomial(X, Field, Polynomial).

application(*, [P, Q], _, Product) :- !, product(P, Q, Product).
application(Name, Polynomials, Field, [[]-Value]) :-
    maplist(constant, Polynomials, Constants),
    !,
    Expression =.. [Name|Constants],
    value(Field, Expression, Value).
application(Name, [P, Q], Field, Quotient) :-
    memberchk(Name, [/, rdiv]),
    !,
    reciprocal(Q, Field, Reciprocal),
    product(P, Reciprocal, Quotient).
application(Name, [P, Q], Field, Power) :-
    memberchk(Name, [^, pow, exp]),
    !,
    (   constant(Q, N), N =:= integer(N)
    ->  Times is abs(integer(N)),
        ( N < 0 -> reciprocal(P, Field, Base) ; Base = P ),
        power(Base, Times, Power)
    ;   function(exp, [P, Q], Power)
    ).
application(Name, Polynomials, _, Polynomial) :- function(Name, Polynomials, Polynomial).

function(Name, Polynomials, [[Base^1]-1]) :-
    maplist(expression, Polynomials, Arguments),
    Base =.. [Name|Arguments].

constant([], 0).
constant([[]-Constant], Constant).

reciprocal(P, Field, Reciprocal) :-
    (   constant(P, _)
    ->  application(/, [[[]-1], P], Field, Reciprocal)
    ;   function(/, [[[]-1], P], Reciprocal)
    ).

power(_, 0, [[]-1]) :- !.
power(P, N, Power) :-
    Half is N // 2,
    power(P, Half, Root),
    product(Root, Root, Square),
    ( N mod 2 =:= 0 -> Power = Square ; product(Square, P, Power) ).

product(P, Q, Product) :-
    products(P, Q, Summands, []),
    collected(Summands, Product).

products([], _) --> [].
products([Summand|P], Q) --> foldl(times(Summand), Q), products(P, Q).

times(Powers1-K1, Powers2-K2) -->
    { K is K1 * K2, merge_powers(Powers1, Powers2, Powers) },
    [Powers-K].

merge_powers([], Powers, Powers) :- !.
merge_powers(Powers, [], Powers) :- !.
merge_powers([X^M|Xs], [Y^N|Ys], [Power|Powers]) :-
    (   X == Y
    ->  Sum is M + N, Power = X^Sum, merge_powers(Xs, Ys, Powers)
    ;   X @< Y
    ->  Power = X^M, merge_powers(Xs, [Y^N|Ys], Powers)
    ;   Power = Y^N, merge_powers([X^M|Xs], Ys, Powers)
    ).

collected(Summands, Polynomial) :-
    keysort(Summands, Sorted),
    add_alike(Sorted, Polynomial).

add_alike([], []).
add_alike([Product-K|Summands], Polynomial) :-
    (   Summands = [Same-L|Rest], Same == Product
    ->  Sum is K + L,
        (   float(Sum), abs(Sum) < abs(K) * 1.0e-13     % only a rounding error is left
        ->  add_alike(Rest, Polynomial)
        ;   add_alike([Product-Sum|Rest], Polynomial)
        )
    ;   K =:= 0
    ->  add_alike(Summands, Polynomial)
    ;   Polynomial = [Product-K|Others],
        add_alike(Summands, Others)
    ).

% In SWI-Prolog's order: the constant, then products, then the rest.
expression([], 0).
expression([Summand|Summands], Expression) :-
    partition(is_single, [Summand|Summands], Singles, Others),
    append(Others, Singles, [First|Rest]),
    first_summand(First, Start),
    foldl(add_summand, Rest, Start, Expression).

is_single([_^1]-_).

first_summand(Product-K, Expression) :-
    (   Product \== [], K =:= -1
    ->  Expression = -Positive,
        multiple(Product, 1, Positive)
    ;   multiple(Product, K, Expression)
    ).

add_summand(Product-K, Sum, Expression) :-
    Size is abs(K),
    multiple(Product, Size, Multiple),
    ( K < 0 -> Expression = Sum - Multiple ; Expression = Sum + Multiple ).

multiple([], K, K).
multiple([Power|Powers], K, Multiple) :-
    reverse([Power|Powers], [Last|Earlier]),
    factor(Last, Start),
    foldl(add_factor, Earlier, Start, Product),
    ( K =:= 1 -> Multiple = Product ; Multiple = K * Product ).

add_factor(Power, Product, Product * Factor) :- factor(Power, Factor).

factor(Base^N, Factor) :- ( N =:= 1 -> Factor = Base ; Factor = Base^N ).
