% The answers of a goal, a chunk at a time. The goal stays open between chunks,
% so the answers so far are kept where backtracking does not reach them.

:- module(findnsols, [findnsols/4, findnsols/5]).

:- use_module(library(limits), []).

:- meta_predicate findnsols(+, ?, 0, -), findnsols(+, ?, 0, -, ?).

%! findnsols(+N, ?Template, :Goal, -List)
%! findnsols(+N, ?Template, :Goal, -List, ?Tail)
%  As findall/3 and findall/4 for the first N solutions, and on backtracking the next N.
%  If N is written count(N), nb_setarg/3 can change it between two lists.
%  ?- findnsols(2, X, between(1, 3, X), L).
%  L = [1, 2] ;
%  L = [3].
findnsols(N, Template, Goal, List) :- findnsols(N, Template, Goal, List, []).

findnsols(Size, Template, Goal, List, Tail) :-
    chunk_size(Size, N),
    (   N =:= 0
    ->  List = Tail
    ;   copy_term(Template-Goal, Answer-Search),
        duplicate_term(chunk(0, []), Chunk),
        next_chunk(Size, Answer, Search, Chunk, Newest),
        reverse(Newest, Found),
        append(Found, Tail, List)
    ).

chunk_size(Size, N) :-
    ( nonvar(Size), Size = count(N) -> true ; N = Size ),
    must_be(nonneg, N).

% Chunk holds the number of answers so far and those answers, newest first.
next_chunk(Size, Answer, Search, Chunk, Answers) :-
    limits:solution(Search, Last),
    add_answer(Chunk, Answer),
    Chunk = chunk(Count, Answers),
    (   Last == true
    ->  !
    ;   ( Size = count(N) -> Count =:= N ; Count =:= Size ),
        ( true ; nb_setarg(1, Chunk, 0), nb_setarg(2, Chunk, []), fail )
    ).
next_chunk(_, _, _, chunk(_, Answers), Answers).

% Only the new answer is copied: the earlier ones are linked in behind it.
add_answer(Chunk, Answer) :-
    Chunk = chunk(Count, Earlier),
    More is Count + 1,
    nb_setarg(1, Chunk, More),
    nb_setarg(2, Chunk, [Answer|end]),
    arg(2, Chunk, Cell),
    '$link_arg'(2, Cell, Earlier).
