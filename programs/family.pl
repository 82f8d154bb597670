% A first program: facts about a family, and rules that draw conclusions.
%
%            ada + ben
%           /         \
%        cleo          dan
%        /  \           |
%      eve  finn       gus
%       |
%      hana

%! parent(?Parent, ?Child)
%  A fact states what is so. A query asks, and a variable in it gets answers:
%
%  ?- parent(cleo, Child).
%  Child = eve ;
%  Child = finn.
parent(ada, cleo).
parent(ada, dan).
parent(ben, cleo).
parent(ben, dan).
parent(cleo, eve).
parent(cleo, finn).
parent(dan, gus).
parent(eve, hana).

female(ada).
female(cleo).
female(eve).
female(hana).

male(ben).
male(dan).
male(finn).
male(gus).

%! mother(?Mother, ?Child)
%  In a rule, read :- as "if" and the comma as "and".
%
%  ?- mother(Who, dan).
%  Who = ada ;
%  false.
mother(Mother, Child) :-
    parent(Mother, Child),
    female(Mother).

%! father(?Father, ?Child)
father(Father, Child) :-
    parent(Father, Child),
    male(Father).

%! grandparent(?Grandparent, ?Child)
%  A variable that occurs twice links two goals.
%
%  ?- grandparent(Who, hana).
%  Who = cleo ;
%  false.
grandparent(Grandparent, Child) :-
    parent(Grandparent, Parent),
    parent(Parent, Child).

%! sibling(?One, ?Other)
%  Without the last goal, everyone with a parent would be their own sibling.
%
%  ?- sibling(eve, Who).
%  Who = finn.
sibling(One, Other) :-
    parent(Parent, One),
    parent(Parent, Other),
    One \== Other.

%! cousin(?One, ?Other)
%  An answer comes once for each proof of it, here once for each grandparent.
%  setof/3 collects the different ones.
%
%  ?- setof(Who, cousin(gus, Who), Cousins).
%  Cousins = [eve, finn].
cousin(One, Other) :-
    parent(Parent, One),
    sibling(Parent, AuntOrUncle),
    parent(AuntOrUncle, Other).

%! ancestor(?Ancestor, ?Descendant)
%  A rule may use itself, and so reach any number of generations.
%
%  ?- findall(Who, ancestor(cleo, Who), Descendants).
%  Descendants = [eve, finn, hana].
ancestor(Ancestor, Descendant) :-
    parent(Ancestor, Descendant).
ancestor(Ancestor, Descendant) :-
    parent(Ancestor, Child),
    ancestor(Child, Descendant).
