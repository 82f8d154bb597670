% Linear constraints over the rationals. A predicate that has no clauses here is
% written in Go, in builtins/clpqr.
:- module(clpq,
          [ {}/1, entailed/1, inf/2, inf/4, sup/2, sup/4, minimize/1, maximize/1,
            bb_inf/3, bb_inf/4, dump/3, ordering/1, clp_type/2
          ]).

:- use_module(library(clpqr), []).
:- '$install_clpq'.

%! {}(+Constraints)
%  Constraints hold. Each compares two expressions by =, =\=, <, =<, > or >=, and
%  they are joined by commas or semicolons. One that is not linear waits until it
%  is. Numbers are exact in library(clpq), and floats in library(clpr).
%  ?- {X + Y = 1, X = 2*Y}.
%  X = 2r3,
%  Y = 1r3.

%! entailed(+Constraint)
%  Constraint holds in every solution of the linear constraints so far.
%  ?- {X > 3}, entailed(2*X > 5).
%  {X>3}.
entailed(Constraint) :- clpqr:entailed(clpq, Constraint).

%! inf(+Expression, ?Limit)
%! sup(+Expression, ?Limit)
%  Limit is the greatest lower bound, or the least upper bound, of Expression
%  under the constraints, which stay as they are. It fails if there is none.
%  ?- {2*X > 1}, inf(X, Limit).
%  Limit = 1r2,
%  {X>1r2}.

%! inf(+Expression, ?Limit, +Variables, ?Vertex)
%! sup(+Expression, ?Limit, +Variables, ?Vertex)
%  Vertex is a list of values of Variables at which Expression has that Limit.
%  ?- {X =< 3}, sup(2*X, Limit, [X], Vertex).
%  Limit = 6,
%  Vertex = [3],
%  {X=<3}.

%! minimize(+Expression)
%! maximize(+Expression)
%  Constrains Expression to its least, or its greatest, value. It fails if there is none.
%  ?- {X >= 1, Y >= 2*X}, minimize(X + Y).
%  X = 1,
%  Y = 2.

%! bb_inf(+Integers, +Expression, ?Limit)
%! bb_inf(+Integers, +Expression, ?Limit, ?Vertex)
%  As inf/2, where the variables in the list Integers must be integers. Vertex
%  is a list of their values there. It binds none of them.
%  ?- {2*X >= 7}, bb_inf([X], X, Limit).
%  Limit = 4,
%  {X>=7r2}.

%! dump(+Variables, ?Names, -Constraints)
%  Constraints is a list of what the constraints say about Variables alone, with
%  each variable replaced by the term at its place in Names.
%  ?- {X = 2*Y + 1}, dump([X, Y], [x, y], Constraints).
%  Constraints = [x=1+2*y],
%  {X=1+2*Y}.
dump(Variables, Names, Constraints) :- clpqr:dump(clpq, Variables, Names, Constraints).

%! ordering(+Order)
%  Order is a list of variables, A < B, or B > A. In answers and in dump/3, an
%  equation is solved for its earliest variable.
%  ?- {X = 2*Y}, ordering([Y, X]).
%  {Y=1r2*X}.
ordering(Order) :- clpqr:ordering(clpq, Order).

%! clp_type(@Variable, ?Library)
%  Variable has constraints of Library, which is clpq or clpr.
%  ?- {X > 0}, clp_type(X, Library).
%  Library = clpq,
%  {X>0}.
clp_type(Variable, Library) :- clpqr:clp_type(Variable, Library).

project_attributes(Shown, Attributed) :- residuals:hide_others(clpq, Shown, Attributed).
