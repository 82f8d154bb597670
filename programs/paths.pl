% Paths in a graph with a cycle. Plain Prolog would go round it for ever. A
% tabled predicate remembers its calls and answers, so a repeated call reuses
% them, each answer comes once, and even left recursion ends.
%
%     a --1--> b --2--> c ------7------> e
%     ^                / \               ^
%     +-------3-------+   +-1--> d --2---+

% edge(?From, ?To, ?Length)
edge(a, b, 1).
edge(b, c, 2).
edge(c, a, 3).
edge(c, d, 1).
edge(c, e, 7).
edge(d, e, 2).

%! path(?From, ?To)
%  Some edges lead from From to To. A table gives its answers in no set order.
%
%  ?- setof(To, path(a, To), Places).
%  Places = [a, b, c, d, e].
%
%  ?- path(d, a).
%  false.
:- table path/2.

path(From, To) :-
    edge(From, To, _).
path(From, To) :-
    path(From, Via),
    edge(Via, To, _).

%! distance(?From, ?To, -Length)
%  The shortest path from From to To has this Length. There are endlessly many
%  paths, but min makes the table keep only the best for each pair of places.
%
%  ?- distance(a, e, Length).
%  Length = 6.
:- table distance(_, _, min).

distance(From, To, Length) :-
    edge(From, To, Length).
distance(From, To, Length) :-
    distance(From, Via, Before),
    edge(Via, To, Last),
    Length is Before + Last.
