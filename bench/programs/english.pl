% An English grammar with agreement, gaps and meanings. It finds every reading
% of some ambiguous sentences, and generates all sentences of a given length.
sentence(M) --> clause(nogap, nogap, M).
sentence(yes_no(M)) --> auxiliary(N), noun_phrase(N, subject, nogap, nogap, X^P, M), verb_phrase(base, nogap, nogap, X^P).
sentence(which(X, M)) --> [who], verb_phrase(singular, nogap, nogap, X^M).
sentence(which(X, M)) --> [what], auxiliary(N), noun_phrase(N, subject, nogap, nogap, Y^P, M), verb_phrase(base, gap(X), nogap, Y^P).
sentence(if(A, B)) --> [if], clause(nogap, nogap, A), [then], clause(nogap, nogap, B).

clause(G0, G, M) --> noun_phrase(N, subject, nogap, nogap, X^P, M), verb_phrase(N, G0, G, X^P).

noun_phrase(_, object, gap(X), nogap, X^P, P) --> [].
noun_phrase(N, Case, G, G, X^P, M) --> simple_phrase(N, Case, X^P, M).
noun_phrase(plural, Case, G, G, both(X, Y)^P, and(M1, M2)) -->
    simple_phrase(_, Case, X^true, M1), [and], simple_phrase(_, Case, Y^P, M2).

simple_phrase(singular, _, X^P, P) --> [X], { proper_name(X) }.
simple_phrase(N, Case, W^P, P) --> [W], { pronoun(W, N, Case) }.
simple_phrase(N, _, X^P, M) --> [W], { determiner(W, N, X^R, X^P, M) }, nominal(N, X^R).

nominal(N, X^and(has(X, W), P)) --> [W], { adjective(W) }, nominal(N, X^P).
nominal(N, X^P) --> noun(N, X^P0), modifiers(N, X, P0, P).

modifiers(_, _, P, P) --> [].
modifiers(N, X, P0, P) --> place(X^Q), modifiers(N, X, and(P0, Q), P).
modifiers(N, X, P, and(P, Q)) --> [that], verb_phrase(N, nogap, nogap, X^Q).
modifiers(_, X, P, and(P, Q)) --> [that], clause(gap(X), nogap, Q).

place(X^M) --> [W], { preposition(W) }, noun_phrase(_, object, nogap, nogap, Y^at(W, X, Y), M).

verb_phrase(Form, G0, G, X^M) --> verb(Form, Kind, Root), complements(Kind, Root, G0, G, X^M0), adverbials(M0, M).
verb_phrase(N, G0, G, X^not(M)) --> auxiliary(N), [not], verb_phrase(base, G0, G, X^M).

complements(alone, R, G, G, X^does(R, X)) --> [].
complements(object, R, G0, G, X^M) --> noun_phrase(_, object, G0, G, Y^does(R, X, Y), M).
complements(gift, R, G0, G, X^M) -->
    noun_phrase(_, object, G0, G1, Y^P, M), [to], noun_phrase(_, object, G1, G, Z^does(R, X, Y, Z), P).
complements(claim, R, G0, G, X^does(R, X, M)) --> [that], clause(G0, G, M).

adverbials(M, M) --> [].
adverbials(M0, M) --> [W], { adverb(W) }, adverbials(how(W, M0), M).
adverbials(M0, M) --> place(M0^M1), adverbials(M1, M).

noun(singular, X^is(X, W)) --> [W], { noun_forms(W, _) }.
noun(plural, X^is(X, Root)) --> [W], { noun_forms(Root, W) }.
verb(singular, Kind, Root) --> [W], { verb_forms(Root, W, Kind) }.
verb(plural, Kind, W) --> [W], { verb_forms(W, _, Kind) }.
verb(base, Kind, W) --> [W], { verb_forms(W, _, Kind) }.
auxiliary(singular) --> [does].
auxiliary(plural) --> [do].

determiner(every, singular, X^R, X^P, all(X, implies(R, P))).
determiner(a, singular, X^R, X^P, some(X, and(R, P))).
determiner(some, plural, X^R, X^P, some(X, and(R, P))).
determiner(the, _, X^R, X^P, the(X, and(R, P))).
determiner(no, _, X^R, X^P, not(some(X, and(R, P)))).
proper_name(ada). proper_name(alan). proper_name(grace). proper_name(kurt).
pronoun(she, singular, subject). pronoun(her, singular, object).
pronoun(they, plural, subject). pronoun(them, plural, object).
adjective(old). adjective(small). adjective(clever). adjective(green). adjective(noisy).
adverb(quickly). adverb(often). adverb(quietly).
preposition(in). preposition(on). preposition(with). preposition(near). preposition(under).
noun_forms(dog, dogs). noun_forms(cat, cats). noun_forms(child, children). noun_forms(park, parks).
noun_forms(hill, hills). noun_forms(telescope, telescopes). noun_forms(book, books). noun_forms(tree, trees).
noun_forms(student, students). noun_forms(proof, proofs). noun_forms(table, tables). noun_forms(watch, watches).
verb_forms(sleep, sleeps, alone). verb_forms(run, runs, alone). verb_forms(read, reads, alone).
verb_forms(read, reads, object). verb_forms(see, sees, object). verb_forms(watch, watches, object).
verb_forms(chase, chases, object). verb_forms(give, gives, gift). verb_forms(show, shows, gift).
verb_forms(think, thinks, claim). verb_forms(see, sees, claim).

text([ada,sees,the,old,dog,in,the,park,on,a,hill,with,a,telescope,near,the,green,trees,under,the,table]).
text([every,student,that,reads,a,book,that,alan,gives,to,the,children,in,the,park,thinks,that,no,cat,sleeps,on,the,table,often]).
text([what,do,the,clever,students,and,grace,think,that,kurt,shows,to,them,in,the,park,near,a,tree]).
text([if,the,dogs,that,chase,some,cats,in,the,park,do,not,run,quickly,then,she,watches,them,with,a,telescope,on,the,hill]).
text([the,children,in,the,park,on,the,hill,near,the,trees,with,the,dogs,sleeps]).

readings(N) :- text(Words), findall(M, phrase(sentence(M), Words), Ms), length(Ms, N).
main :-
    ( between(1, 400, _), readings(_), fail ; true ),
    findall(N, readings(N), Ns), write(Ns), nl,
    length(Words, 4), findall(x, phrase(sentence(_), Words), Xs), length(Xs, Count), write(Count), nl.
