% Slips of punctuation that leave text which parses.
cat(tom),                       %> error[syntax-comma-for-stop] write a full stop
cat(kit).
pet(X) :- cat(X).
% ---
cat(tom),                       %> error[syntax-comma-for-stop] write a full stop
pet(X) :- cat(X).
% ---
cat(tom).
pet(X), furry(X) :- cat(X).     %> error[syntax-comma-for-stop] a rule for each conclusion
% ---
cat(tom).
pet(X) :-
    cat(X),                     %> warning[syntax-comma-for-stop] laid out as a new clause
pet(rex).
flat(X) :-
cat(X),
pet(tom).
% ---
cat(tom).
show(X) :-
    cat(X).                     %> error[syntax-stop-for-comma] write(X), nl is not part of it
    write(X), nl.
next(X, _) :- cat(X).           %> error[syntax-stop-for-comma] write a comma
    Y is X + 1.
hello :- write(hello). nl.      %> error[syntax-stop-for-comma]
% ---
cat(tom).
small(tom).
kitten(X) :-
    cat(X).                     %> warning[syntax-stop-for-comma] small(X) is not part of it
    small(X).                   %> warning[singleton] should it be a comma?
% ---
:- dynamic cat/1.
    cat(tom).
sign(X, plus) :- X > 0. sign(0, zero).
% ---
cat(tom).
pet(X) : cat(X).                %> error[syntax-colon] write :-
big(X) : cat(X), X = tom.       %> error[syntax-colon]
old(X) : - cat(X).              %> error[syntax-colon] no space
less(X, Y) : X < Y.             %> error[syntax-colon]
main : write(hello).            %> error[syntax-colon]
happy : rich.                   %> warning[syntax-colon]
user:portray(secret) :- write(*).
cat(X) -> pet(X).               %> error[syntax-operator] Conclusion :- Condition
% ---
cat(tom).
?- cat(X).
X = tom.                        %> error[syntax-pasted-answer]
X = tom ;                       %> error[syntax-pasted-answer]
false.
true.                           %> error[syntax-pasted-answer]
Rules:                          %> error[syntax-prose]
pet(X) :- cat(X).
% ---
big(X) :- ( X => 3 -> true ; fail ).    %> error[syntax-operator] write >=
set(X) :- X := 3.                       %> error[syntax-operator] N1 is N + 1
a :- true // done                       %> error[syntax-comment]
    .
% --- A broken clause does not make its predicate unknown as well.
cat(tom.                        %> error[syntax-unclosed-bracket]
pet(X) :- cat(X).
