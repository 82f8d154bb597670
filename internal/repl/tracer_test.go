//go:build unix

package repl_test

import "testing"

func TestTracerKeys(t *testing.T) {
	u := atPrompt(t, map[string]string{"a.pl": "p(X) :- q(X), r(X).\nq(1).\nq(2).\nr(2).\n"}, "a")
	u.edits("trace.\r", "[trace] ?- ")
	u.edits("p(N).\r", "Call: (1) p(N) ? ")
	u.edits(" ", "creep\n         trying clause 1 (a.pl:1)\n   Call: (2) q(N) ? ")
	u.edits("s", "skip\n   Exit: (2) q(1) ? ")
	u.edits("r", "retry\n   Call: (2) q(N) ? ")
	u.edits("f", "fail\n   Fail: (2) q(N) ? ")
	u.edits("l", "leap\nfalse.")
	u.sees("[trace] ?- ")
	u.edits("p(N).\r", "Call: (1) p(N) ? ")
	u.edits("\x03", "interrupted")
	u.sees("[trace] ?- ")
	u.edits("p(N).\r", "Call: (1) p(N) ? ")
	u.edits("a", "abort\n")
	u.sees("\n?- ")
	u.edits("spy(r).\r", "[debug] ?- ")
	u.edits("p(N).\r", "Call: (2) r(1) ? ")
	u.edits("n", "no debug\nN = 2.")
	u.sees("\n?- ")
}
