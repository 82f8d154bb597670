big(S) :- size(S), S > 2.
