% Where the standard's input and output differ from the default dialect's.

:- op(9, fy, fy), op(9, yf, yf).

each([]).
each([Term|Terms]) :- writeq(Term), nl, each(Terms).

raises(Goal, Error) :- catch((Goal, Error = none), error(Error, _), true).

/*
?- each([-(1), -(1^2), -(a), -{a}, '$VAR'('A'), yf(fy(1)), fy(yf(1))]).
- (1)
- (1^2)
-a
-{a}
'$VAR'('A')
(fy 1)yf
fy 1 yf
true.
?- write_canonical([{a}]).
'.'({}(a),[])
true.
?- raises(write_term(a, [loudly(true)]), E).
E = domain_error(write_option, loudly(true)).
?- raises(op(200, xf, +), E).
E = permission_error(create, operator, +).
?- raises(open(f, write, _, [alias(user_error)]), E).
E = permission_error(open, source_sink, alias(user_error)).
*/
