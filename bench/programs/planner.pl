% A STRIPS planner for the blocks world: breadth-first search over ordered sets
% of facts, with the visited states in the database.
:- dynamic(visited/2).

% action(Name, Preconditions, Added, Deleted)
action(pick_up(B), [empty, clear(B), on_table(B)], [holding(B)], [empty, clear(B), on_table(B)]).
action(put_down(B), [holding(B)], [empty, clear(B), on_table(B)], [holding(B)]).
action(unstack(A, B), [empty, clear(A), on(A, B)], [holding(A), clear(B)], [empty, clear(A), on(A, B)]).
action(stack(A, B), [holding(A), clear(B)], [empty, clear(A), on(A, B)], [holding(A), clear(B)]).

holds([], _).
holds([Fact|Facts], State) :- member(Fact, State), holds(Facts, State).

successor(State, Action, Next) :-
    action(Action, Needs, Added, Deleted), holds(Needs, State),
    sort(Added, Adds), sort(Deleted, Deletes),
    ord_subtract(State, Deletes, Kept), ord_union(Kept, Adds, Next).

new(State) :- term_hash(State, Hash), \+ visited(Hash, State), assertz(visited(Hash, State)).

search(Frontier, Goal, Plan) :-
    member(State-Backwards, Frontier), ord_subset(Goal, State), !, reverse(Backwards, Plan).
search(Frontier, Goal, Plan) :-
    findall(Next-[Action|Done],
            ( member(State-Done, Frontier), successor(State, Action, Next), new(Next) ),
            Later),
    Later \== [], search(Later, Goal, Plan).

plan(Facts, Wanted, Plan) :-
    retractall(visited(_, _)), sort(Facts, Start), sort(Wanted, Goal), new(Start), search([Start-[]], Goal, Plan).

main :-
    plan([empty, clear(c), on(c, a), on(a, e), on(e, g), on_table(g), clear(f), on(f, b), on(b, d), on_table(d)],
         [on(a, b), on(b, c), on(c, d), on(d, e), on(e, f), on(f, g)], Plan),
    writeq(Plan), nl, aggregate_all(count, visited(_, _), States), writeq(States), nl.
