% Limits on time, inferences and depth.

forever :- forever.

hydra :- setup_call_cleanup(true, forever, ( hydra ; hydra )).

natural(0).
natural(s(N)) :- natural(N).

first(X) :- member(X, [a, b]), !.
first(c).

/*
?- call_with_inference_limit(member(X, [a, b]), 1000, R).
X = a, R = true ;
X = b, R = !.
?- call_with_inference_limit((catch(forever, _, true), forever), 1000, R).
R = inference_limit_exceeded.
?- call_with_inference_limit(call_with_inference_limit(forever, 100, Inner), 10000, Outer).
Inner = inference_limit_exceeded, Outer = !.
?- call_with_inference_limit(call_with_inference_limit(forever, 100000, _), 1000, Outer).
Outer = inference_limit_exceeded.

% A limit ends with its goal, however that ends.
?- \+ call_with_inference_limit(fail, 50, _), catch(call_with_inference_limit(throw(up), 50, _), up, true), numlist(1, 5000, L), L == [].
false.
?- call_with_time_limit(60, member(X, [a, b])).
X = a.
?- catch(call_with_time_limit(60, call_with_time_limit(0.01, forever)), E, true).
E = time_limit_exceeded.

% Cleanup goals that make more of themselves do not outlive a time limit.
?- catch(call_with_time_limit(0.01, hydra), E, true).
E = time_limit_exceeded.

?- call_with_depth_limit(natural(N), 2, R).
N = 0, R = 1 ;
N = s(0), R = 2 ;
R = depth_limit_exceeded.
?- call_with_depth_limit(first(X), 10, R).
X = a, R = 2.
% Grammar bodies and closures stay under the limit.
?- assertz((endless(S0, S) :- endless(S0, S))), call_with_depth_limit(phrase(([a], endless), [a]), 10, R).
R = depth_limit_exceeded.
?- call_with_depth_limit(phrase([a], [a]), 10, R).
R = 1.
?- assertz((unending(X) :- unending(X))), call_with_depth_limit(apply(unending, [1]), 10, R).
R = depth_limit_exceeded.
?- call_with_depth_limit(fail, 10, _).
false.
?- call_with_depth_limit(findall(N, natural(N), L), 3, _).
L = [0, s(0)].
?- time(member(X, [a, b])).
X = a ;
X = b.
*/

% Work that makes no call counts against a limit too.
counted(0).
counted(N) :- counted(M), N is M + 1.
digit(0). digit(1). digit(2). digit(3). digit(4). digit(5). digit(6). digit(7). digit(8). digit(9).
no_digit :- digit(D), D < 0.

/*
?- call_with_inference_limit((counted(X), X < 0), 100000, Result).
Result = inference_limit_exceeded.
?- call_with_inference_limit((no_digit ; true), 8, Result).
Result = inference_limit_exceeded.
*/
