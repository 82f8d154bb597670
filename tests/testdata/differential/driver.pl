% Runs on both systems. It reads one goal a line from standard input and prints
% one line for each: its first answers, then how it ended, separated by tabs.
:- use_module(library(dcg/basics)).
:- use_module(library(dcg/high_order)).

main :-
    prompt(_, ''),
    repeat,
    read_line_to_string(user_input, Text),
    (   Text == end_of_file
    ->  !
    ;   once(report(Text)),
        nl,
        fail
    ).

report(Text) :-
    catch(call_with_inference_limit(answers(Text, End), 200000, Limit), Ball, true),
    (   nonvar(Ball)
    ->  ( Ball = error(Formal, _) -> true ; Formal = Ball ),
        write('error '),
        show(Formal)
    ;   Limit == inference_limit_exceeded
    ->  write(endless)
    ;   write(End)
    ).

% End is det after an answer that left no choice point.
answers(Text, End) :-
    term_string(Goal, Text),
    term_variables(Goal, Variables),
    (   call_nth(call_cleanup(Goal, Exit = det), N),
        show(Variables),
        write('\t'),
        (   N =:= 6
        ->  End = more
        ;   Exit == det,
            End = det
        )
    ->  true
    ;   End = false
    ).

show(Term) :-
    \+ \+ ( copy_term_nat(Term, Copy),
            numbervars(Copy, 0, _),
            write_term(Copy, [quoted(true), numbervars(true), max_depth(60)])
          ).
