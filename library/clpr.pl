% Linear constraints over floats. The predicates are those of library(clpq), which
% documents them. One that has no clauses here is written in Go, in builtins/clpqr.
:- module(clpr,
          [ {}/1, entailed/1, inf/2, inf/4, sup/2, sup/4, minimize/1, maximize/1,
            bb_inf/3, bb_inf/5, dump/3, ordering/1, clp_type/2
          ]).

:- use_module(library(clpqr), []).
:- '$install_clpr'.

%! bb_inf(+Integers, +Expression, ?Limit, ?Vertex, +Slack)
%  The one predicate that library(clpr) has beside all those of library(clpq).
%  As bb_inf/4, where a float within Slack of an integer counts
%  as that integer. In library(clpr), bb_inf/3 allows 0.001.
%  ?- {2*X >= 7}, bb_inf([X], X, Limit, Vertex, 0.001).
%  Limit = 4.0,
%  Vertex = [4],
%  {X>=3.5}.

entailed(Constraint) :- clpqr:entailed(clpr, Constraint).
dump(Variables, Names, Constraints) :- clpqr:dump(clpr, Variables, Names, Constraints).
ordering(Order) :- clpqr:ordering(clpr, Order).
clp_type(Variable, Library) :- clpqr:clp_type(Variable, Library).
project_attributes(Shown, Attributed) :- residuals:hide_others(clpr, Shown, Attributed).
