% Writing terms and clauses.

:- op(200, xfy, and), op(900, fy, not), op(200, yf, squared).

each(Writer, Terms) :- forall(member(Term, Terms), (call(Writer, Term), nl)).

to_depth(Depth, Term) :- write_term(Term, [max_depth(Depth)]).

portray(secret(_)) :- write('<hidden>').

nested(0, leaf) :- !.
nested(N, f([-Term], x)) :- M is N - 1, nested(M, Term).

round_trip(Depth, Length) :-
    nested(Depth, Term), term_to_atom(Term, Text), term_to_atom(Read, Text), Read == Term, atom_length(Text, Length).

classify(Number, _Unused, Sign) :-
    ( Number < 0 -> Sign = negative ; Number =:= 0, ! -> Sign = zero ; Sign = "positive" ),
    \+ ( a, b ),
    forall(member(X, [1,2]), ( write(X), nl )).

greeting(Name) --> [hello], [Name].

/* Brackets and spaces appear only where the reader needs them.
?- each(writeq, [1-(2-3), (1-2)-3, 1-(-2), -(1), -(-(a)), -(a+b), \+ (a,b), -(-), [-], f((a:-b)), (a,b) mod [c], 1 mod (2+3)]).
1-(2-3)
1-2-3
1- -2
- 1
- -a
- (a+b)
\+ (a,b)
- (-)
[-]
f((a:-b))
(a,b)mod[c]
1 mod (2+3)
true.
?- each(writeq, [not a and b, (-a) squared, -(a squared), {a,b}, [a,b|c]]).
not a and b
(-a)squared
-a squared
{a,b}
[a,b|c]
true.
*/

/* Quotes.
?- each(writeq, ['Peg', [], '', 'it''s', 'a\nb\e', "say \"hi\"", ',', ;, é, 1.0e20, '$VAR'(27)]).
'Peg'
[]
''
'it\'s'
'a\nb\x1B\'
"say \"hi\""
','
;
é
1.0e+20
B1
true.
?- write_canonical([X, _, X, 1+2, '$VAR'(0)]).
[A,_,A,+(1,2),'$VAR'(0)]
true.
*/

/* Options.
?- each(to_depth(3), [[a,b,c,d], f(g(h(i))), 1+2+3+4]).
[a,b|...]
f(g(h(...)))
... + ... + 3+4
true.
?- write_term(f(X, (a,b)), [spacing(next_argument), variable_names(['Peg'=X]), fullstop(true), nl(true)]).
f(Peg, (a, b)).
true.
?- write_term(a=b, [priority(699)]).
(a=b)
true.
?- print(['A', secret(1)]).
['A',<hidden>]
true.
?- catch(write_term(a, [quoted(perhaps)]), error(E, _), true).
E = domain_error(write_option, quoted(perhaps)).
*/

/* Cyclic and deep terms.
?- \+ \+ (X = f(X, Y), Y = [a|Y], print(X)).
@(S_1,[S_1=f(S_1,S_2),S_2=[a|S_2]])
true.
?- round_trip(300000, N).
N = 2400004.
*/

/* Clauses keep the names of their source.
?- listing([classify/3, greeting//1]).
classify(Number, _Unused, Sign) :-
    (   Number<0
    ->  Sign=negative
    ;   Number=:=0,
        !
    ->  Sign=zero
    ;   Sign="positive"
    ),
    \+ ( a,
         b
       ),
    forall(member(X, [1, 2]),
           ( write(X),
             nl
           )).
greeting(Name, [hello, Name|A], A).
true.
?- catch(listing(no_such_predicate), error(E, _), true).
E = existence_error(procedure, no_such_predicate).
*/

% A control construct is laid out even when it is the whole clause.
/*
?- portray_clause(\+ a), portray_clause((a ; b)), portray_clause((a => b)), portray_clause((a :- {b, c})).
\+ a.
(   a
;   b
).
a =>
    b.
a :-
    { b,
      c
    }.
true.
*/
