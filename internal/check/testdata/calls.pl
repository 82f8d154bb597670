% Unknown predicates, wrong arities and static predicates.
parent(tom, bob).
a(X) :- parnet(X, _).           %> error[unknown-predicate] did you mean parent/2?
b(X) :- parents(X, _).          %> error[unknown-predicate] calls.pl:2:1: parent/2 is defined here
c(X) :- parent(X).              %> error[unknown-predicate] wrong number of arguments: did you mean parent/2?
d(X) :- lenght(X, 2).           %> error[unknown-predicate] did you mean length/2?
e(X) :- writeln(X, 1, 2).       %> error[unknown-predicate] writeln/1
f :- zebra.                     %> error[unknown-predicate] :- dynamic zebra/0.
g(L) :- findall(X, parnt(X, _), L).         %> error[unknown-predicate] parent/2
h(L) :- setof(X, Y^parent(X, Y, _), L).     %> error[unknown-predicate] parent/3
i(L) :- maplist(parent, L).                 %> error[unknown-predicate] no predicate parent/1
j(L) :- maplist(parent(tom), L), maplist([X]>>parent(X, _), L).
j2(L) :- maplist([X]>>parnet(X, _), L).     %> error[unknown-predicate] parent/2
k(X) :- \+ ( parent(X, _) ; parnt(_, X) ).  %> error[unknown-predicate]
l :- catch(maybe_absent, _, true).          %> hint[unknown-predicate]
m(X) :- all_different(X).                   %> error[unknown-predicate] use_module(library(clpfd))
n(X, Y) :- X + Y.                           %> error[unknown-predicate] Result is X + Y
o :- 3.                                     %> error[not-callable]
:- initialization(mian).                    %> error[unknown-predicate] main/0
main.
p :- setup_call_catcher_cleanup(true, parnt(_, _), _, true).  %> error[unknown-predicate] parent/2
q(L) :- findall(X, parnt(X, _), L, []).     %> error[unknown-predicate] parent/2
% ---
greeting --> [hello], name.
name --> "you", { true }, !.
bad --> [hi], nmae.             %> error[unknown-predicate] did you mean name//0?
worse(X) --> [X], atom(X).      %> error[unknown-predicate] put it in { }
run :- greeting.                %> error[unknown-predicate] phrase/2
parse(L) :- phrase((greeting, [x]), L), greeting(L, []).
% ---
:- use_module(library(clpfd)).
:- use_module(library(dcg/basics)).
:- dynamic seen/1, count/1.
:- op(700, xfx, likes).
ann likes tea.
a(X) :- X #> 1, X in 1..5, label([X]), seen(X), ann likes _.
b(N) --> blanks, integer(N).
c(X) :- assertz(made(X)), made(X), lists:append(X, _, _).
% ---
:- use_module(library(http/http_open)).     %> error[unknown-library] does not provide
:- [no_such_file].                          %> error[missing-file] no_such_file
a :- http_open(_, _, _).                    %> hint[unknown-predicate]
% ---
double(X, Y) :- Y is 2 * X.
:- begin_tests(double).
test(two) :- helper(X), double(X, 4).
helper(2).
test(three, X == 6) :- duoble(3, X).        %> error[unknown-predicate] double/2
:- end_tests(double).
% ---
:- if(current_prolog_flag(dialect, other)).
a :- only_there.
:- else.
a.
:- endif.
% ---
score(0).
add(N) :- assertz(score(N)).                %> error[static-predicate] :- dynamic score/1.
add_rule :- asserta((score(1) :- true)).    %> error[static-predicate] asserta/1
reset :- retractall(score(_)).              %> error[static-predicate] score/1 is defined here
% ---
:- dynamic([score/1]).
score(0).
add(N) :- retract(score(_)), assertz(score(N)).
% ---
atom(hydrogen).                 %> error[protected-predicate] my_atom
append(a, b, c).
p(1).
q(1).
p(2).                           %> warning[discontiguous] :- discontiguous p/1.
3.                              %> error[not-a-clause]
X :- p(X).                      %> error[not-a-clause]
[a, b].                         %> error[not-a-clause]
% ---
dynamic seen/1, count/1.        %> warning[missing-directive] put :- before it
use_module(library(lists)).     %> warning[missing-directive]
table(wooden).
