% reverse/2 never ends, whatever is thrown at it, and largest/2 fills the memory.

append([], Back, Back).
append([First|Front], Back, [First|Whole]) :-
    append(Front, Back, Whole).

reverse(List, Reversed) :-
    catch(reverse(Reversed, List), _, (repeat, write(again), fail)).

largest(Numbers, Largest) :-
    largest(Numbers, Other),
    Largest is Other.
