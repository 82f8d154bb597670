% Writing clauses to a file, and reading them back with read/1.
:- op(700, xfx, ==>).

sample(N, employee(N, Name, "Main Street", [grade(G), pay(Pay)|_])) :-
    atom_concat('Person ', N, Name), G is N mod 9, Pay is N * 1.25.
sample(N, (path(X, Y, [X|P], C) :- edge(X, Z, N), \+ seen(Z), path(Z, Y, P, D), ( D > 0 -> C is D + N * 2 ; C = -1 ))).
sample(N, [weather(N), wet] ==> {take(umbrella), 'don''t'(run)}).
sample(N, (phrase(N) --> [the], noun(X), ( verb(X) ; [] ), !)).

write_samples(File) :-
    tell(File),
    forall(( between(1, 5000, N), sample(N, Term) ), ( writeq(Term), write('.'), nl )),
    told.

read_all(Count0, Count, Variables0, Variables) :-
    read(Term),
    (   Term == end_of_file
    ->  Count = Count0, Variables = Variables0
    ;   Count1 is Count0 + 1, numbervars(Term, Variables0, Variables1),
        read_all(Count1, Count, Variables1, Variables)
    ).
read_samples(File, Count-Variables) :- see(File), read_all(0, Count, 0, Variables), seen.

main :-
    tmp_file(samples, File), write_samples(File),
    findall(Counts, ( between(1, 14, _), read_samples(File, Counts) ), [First|_]),
    delete_file(File), writeq(First), nl.
