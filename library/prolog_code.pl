% Taking goals apart, as meta-interpreters and program transformers do.
:- module(prolog_code, [comma_list/2, semicolon_list/2, pi_head/2]).

%! comma_list(?Conjunction, ?Goals)
%  Goals is the list of the goals in Conjunction.
%  ?- comma_list((a, b, c), Goals).
%  Goals = [a, b, c].
comma_list(Conjunction, Goals) :-
    operands(',', Conjunction, Goals).

%! semicolon_list(?Disjunction, ?Goals)
%  Goals is the list of the alternatives in Disjunction.
%  ?- semicolon_list(Choice, [a, b]).
%  Choice = (a;b).
semicolon_list(Disjunction, Goals) :-
    operands(;, Disjunction, Goals).

operands(Operator, Term, Goals) :-
    (   var(Term), is_list(Goals)
    ->  Goals = [First|Others],
        join(Others, First, Operator, Term)
    ;   phrase(split(Operator, Term), Goals)
    ).

join([], Last, _, Last).
join([Next|Others], First, Operator, Term) :-
    Term =.. [Operator, First, Rest],
    join(Others, Next, Operator, Rest).

split(Operator, Term) -->
    (   { compound(Term), Term =.. [Operator, Left, Right] }
    ->  split(Operator, Left),
        split(Operator, Right)
    ;   [Term]
    ).

%! pi_head(?Indicator, ?Head)
%  Head is a goal for the predicate Name/Arity.
%  ?- pi_head(Indicator, edge(a, b)).
%  Indicator = edge/2.
pi_head(Indicator, Head) :-
    (   ( subsumes_term(_:_, Indicator) ; subsumes_term(_:_, Head) )
    ->  Indicator = Module:Plain,
        Head = Module:Goal,
        pi_head(Plain, Goal)
    ;   subsumes_term(_//_, Indicator)
    ->  Indicator = Name//Visible,
        Arity is Visible + 2,
        functor(Head, Name, Arity)
    ;   Indicator = Name/Arity,
        functor(Head, Name, Arity)
    ).
