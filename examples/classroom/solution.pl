% reverse(+List, -Reversed): Reversed has the elements of List, last first.
% Of the library, you may use only append/3.

reverse([], []).
