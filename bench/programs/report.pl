% Tables and messages with format/2: columns, numbers, quoting and padding.
item(N, Name, Count, Price, Tags) :-
    Kind is N mod 5, nth0(Kind, [bolt, 'Hex nut', washer, 'O-ring', rivet], Base),
    format(atom(Name), "~w-~|~`0t~d~4+", [Base, N]),
    Count is N * 7919 mod 100000, Price is (N * 37 mod 1000) / 8 + 0.25,
    Tags = [size(Kind), "steel", 'Bin'(N)].

rule :- format("~`-t~78|~n").
table(From, To) :-
    rule,
    format("~a~t~16|~t~a~10+~t~a~10+~t~a~14+  ~a~n", [item, count, price, value, tags]),
    rule,
    forall(( between(From, To, N), item(N, Name, Count, Price, Tags) ),
           (   Value is round(Count * Price * 100),
               format("~w~t~16|~t~D~10+~t~2f~10+~t~2d~14+  ~q~n", [Name, Count, Price, Value, Tags])
           )),
    rule,
    forall(between(From, To, N),
           format("~d is ~8r in octal, ~16r in hex; ~e, ~s~*c ~p~n", [N, N, N, N, "stars ", 3, 0'*, f(N, "s", 'A b')])).

page(Page, Length) :-
    From is Page * 50, To is From + 49,
    with_output_to(string(Text), table(From, To)), string_length(Text, Length).
main :- aggregate_all(sum(Length), ( between(1, 1800, Page), page(Page, Length) ), Total), writeln(Total), table(1, 3).
