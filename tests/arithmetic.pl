% Evaluation: integers of any size, floats, and the errors.

values(Expressions, Values) :- maplist(value, Expressions, Values).

value(Expression, Value) :- catch(Value is Expression, error(Value, _), true).

left_sum(0, Sum, Sum) :- !.
left_sum(N, Sum0, Sum) :- M is N - 1, left_sum(M, Sum0 + 1, Sum).

right_product(1, 1) :- !.
right_product(N, N * Rest) :- M is N - 1, right_product(M, Rest).

/* Division.
?- values([7/2, 6/2, -7//2, -7 rem 2, -7 div 2, -7 mod 2, 7 mod -2], L).
L = [3.5, 3, -3, -1, -4, 1, -1].
?- values([-(10**20) div 7, -(10**20) mod 7, 10**400 / (4 * 10**399)], L).
L = [-14285714285714285715, 5, 2.5].
?- values([1/0, 1/0.0, 0/0.0], L).
L = [evaluation_error(zero_divisor), evaluation_error(zero_divisor), evaluation_error(undefined)].
?- catch(_ is 1 rem 0, error(_, context(Where, _)), true).
Where = (rem)/2.
*/

/* Integers pass in and out of a cell unnoticed.
?- X is max_tagged_integer + 1, Y is X - 1, Y == 1152921504606846975.
X = 1152921504606846976,
Y = 1152921504606846975.
?- values([-min_tagged_integer, min_tagged_integer // -1, 1 << 60, 3 << 62, 2**32 * 2**32], L).
L = [1152921504606846976, 1152921504606846976, 1152921504606846976, 13835058055282163712, 18446744073709551616].
?- values([-1 >> 100, 1 << -1, 0 << 2**70, \ (2**64), -(2**64) /\ (2**65 - 1), msb(2**100)], L).
L = [-1, 0, 0, -18446744073709551617, 18446744073709551616, 100].
?- values([gcd(-4, 6), gcd(2**70, 6**30), lcm(-4, 6), powm(2, 10**20, 1000)], L).
L = [2, 1073741824, 12, 376].
?- values([truncate(1.0e20), round(-2.5), ceiling(-0.5), integer(2.5)], L).
L = [100000000000000000000, -3, 0, 3].
*/

/* Powers.
?- values([2**3, 2** -1, 2^0.5, -1^(10**30 + 1), -6^25, 0^0], L).
L = [8, 0.5, 1.4142135623730951, -1, -28430288029929701376, 1].
?- values([2**(2**40), 7^(10^12), 1 << 2**70], L).
L = [resource_error(integer_size), resource_error(integer_size), resource_error(integer_size)].
?- \+ \+ (X is 10**300 - 1, nth_integer_root_and_remainder(3, X, Root, _), Root =:= 10**100 - 1).
true.
?- nth_integer_root_and_remainder(3, -30, Root, Rest).
Root = Rest, Rest = -3.
*/

/* Floats are right to the last digit.
?- values([log10(1000), log2(8), log(10, 1.0e15), sin(pi), 1.1**10, exp(1), 10.0** -5], L).
L = [3.0, 3.0, 15.0, 1.2246467991473532e-16, 2.5937424601000023, 2.718281828459045, 1.0e-5].
?- values([sqrt(-1), exp(1000), float(10**400)], L).
L = [evaluation_error(undefined), evaluation_error(float_overflow), evaluation_error(float_overflow)].
?- values([max(1, 1.0), min(0, -0.0), max(3, nan), min(inf, 10**400) - 10**400], L).
L = [1.0, -0.0, 3, 0].
?- G = (nan =\= nan), G, \+ call(=:=, nan, nan).
G = (nan=\=nan).
*/

/* What is and is not an expression.
?- values(["a", [0'a], [a], foo, foo(1), _ + 1, 1.0 mod 2], L).
L = [97, 97, 97, type_error(evaluable, foo/0), type_error(evaluable, foo/1), instantiation_error, type_error(integer, 1.0)].
?- \+ \+ (left_sum(1000000, 0, E), 1000000 is E).
true.
?- \+ \+ (right_product(100000, E), 1516704 is msb(E)).
true.
?- \+ \+ (E = 1 + 2 * E, value(E, type_error(expression, _))).
true.
*/

/* succ/2 and plus/3.
?- succ(_, 0).
false.
?- succ(X, 1152921504606846976), succ(X, Y).
X = 1152921504606846975,
Y = 1152921504606846976.
?- catch(succ(_, _), error(E, _), true).
E = instantiation_error.
?- catch(plus(1, a, _), error(E, _), true).
E = type_error(integer, a).
*/

/* Random numbers stay in range.
?- forall(between(1, 200, _), (_X is random(2**64 + 1), _X >= 0, _X =< 2**64)).
true.
?- setof(_X, _I^(between(1, 500, _I), _X is random(3)), L).
L = [0, 1, 2].
*/
