% Grammar rules that take other rules: repetition, separators, optional parts.
:- module(dcg_high_order,
          [ sequence//2, sequence//3, sequence//5, optional//2, foreach//2, foreach//3
          ]).

:- use_module(library(aggregate), [instances/3]).

:- meta_predicate
    sequence(3, ?, ?, ?), sequence(3, //, ?, ?, ?), sequence(//, 3, //, //, ?, ?, ?),
    optional(//, //, ?, ?),
    foreach(0, //, ?, ?), foreach(0, //, //, ?, ?).

%! sequence(:Element, ?List)//
%  Element(X) for each X in List. It reads the longest sequence first.
%  ?- use_module(library(dcg/basics)), once(phrase(sequence(xdigit, Ws), `1f`)).
%  Ws = [1, 15].
sequence(Element, [X|Xs]) --> call(Element, X), sequence(Element, Xs).
sequence(_, []) --> [].

%! sequence(:Element, :Separator, ?List)//
%  Like sequence//2, with Separator between the elements. After a separator
%  another element must follow.
%  ?- use_module(library(dcg/basics)), phrase(sequence(integer, `,`, Ns), `1,22`).
%  Ns = [1, 22].
sequence(Element, Separator, List) -->
    (   { List = [X|Xs] },
        call(Element, X)
    *-> more_elements(Element, Separator, Xs)
    ;   { List = [] }
    ).

more_elements(Element, Separator, List) -->
    (   { List = [X|Xs] },
        phrase(Separator)
    ->  call(Element, X),
        more_elements(Element, Separator, Xs)
    ;   { List = [] }
    ).

%! sequence(:Open, :Element, :Separator, :Close, ?List)//
%  Like sequence//3, between Open and Close.
%  ?- use_module(library(dcg/basics)), phrase(sequence(`[`, integer, `,`, `]`, Ns), `[1,2]`).
%  Ns = [1, 2].
sequence(Open, Element, Separator, Close, List) -->
    phrase(Open),
    sequence(Element, Separator, List),
    phrase(Close),
    !.

%! optional(:Match, :Default)//
%  Match if it can be read, and otherwise Default.
%  ?- phrase(optional(([minus], {Sign = -1}), {Sign = 1}), [minus]).
%  Sign = -1.
optional(Match, Default) -->
    (   phrase(Match)
    ->  []
    ;   phrase(Default)
    ).

%! foreach(:Generator, :Element)//
%! foreach(:Generator, :Element, :Separator)//
%  Element for each answer of Generator, with Separator between them.
%  ?- phrase(foreach(between(1, 3, N), [N], [and]), L).
%  L = [1, and, 2, and, 3].
foreach(Generator, Element) -->
    foreach(Generator, Element, []).

foreach(Generator, Element, Separator) -->
    { instances(Generator, Element, Elements) },
    separated(Elements, Separator).

separated([], _) --> [].
separated([Element|Elements], Separator) -->
    phrase(Element),
    (   { Elements == [] }
    ->  []
    ;   phrase(Separator),
        separated(Elements, Separator)
    ).
