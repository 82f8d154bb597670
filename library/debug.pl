% Assertions, and messages that are switched on by topic.
:- module(debug,
          [ assertion/1, debug/1, nodebug/1, debug/3, debugging/1, debugging/2,
            list_debug_topics/0
          ]).

:- meta_predicate
    assertion(0),
    debug(+, +, :).

:- dynamic topic/2.                     % topic(Topic, Enabled)

%! assertion(:Goal)
%  Raises an error if Goal fails or raises one itself. It binds nothing.
%  ?- assertion(1 < 2).
%  true.
assertion(Goal) :-
    (   \+ \+ catch(Goal, error(Error, Context), broken(Goal, error(Error, Context)))
    ->  true
    ;   throw(error(assertion_failed(Goal), _))
    ).

broken(Goal, Error) :-
    print_message(error, Error),
    throw(error(assertion_failed(Goal), _)).

%! debug(+Topic)
%! nodebug(+Topic)
%  Switches on, or off, the messages of every topic that unifies with Topic.
%  ?- debug(parser), debugging(parser), nodebug(parser).
%  true.
debug(Topic) :-
    switch(Topic, true).

nodebug(Topic) :-
    switch(Topic, false).

switch(Topic, Enabled) :-
    retractall(topic(Topic, _)),
    assertz(topic(Topic, Enabled)).

%! debug(+Topic, +Format, :Arguments)
%  If Topic is switched on, prints a line on standard error, as format/2 would.
%  ?- debug(search, "trying ~w", [a]).
%  true.
debug(Topic, Format, Module:Arguments) :-
    (   \+ \+ topic(Topic, true)
    ->  format(user_error, "% ", []),
        Module:format(user_error, Format, Arguments),
        nl(user_error)
    ;   true
    ).

%! debugging(?Topic)
%! debugging(?Topic, ?Enabled)
%  Topic is switched on; or it has been switched, and Enabled is true or false.
%  ?- nodebug(search), debugging(search, Enabled).
%  Enabled = false.
debugging(Topic) :-
    topic(Topic, true).

debugging(Topic, Enabled) :-
    topic(Topic, Enabled).

%! list_debug_topics
%  Prints each topic that has been switched, and whether it is on.
%  ?- nodebug(_), debug(parser), list_debug_topics, nodebug(parser).
%  parser: true
%  true.
list_debug_topics :-
    forall(topic(Topic, Enabled), format("~q: ~w~n", [Topic, Enabled])).
