package programs

import "testing"

func TestDefining(t *testing.T) {
	for _, test := range []struct {
		name    string
		arity   int
		program string
	}{
		{"solve", 0, "jump"},
		{"solvestep", 1, "jump"},
		{"solution", 1, "queens"},
		{"queens", 2, "queens"},
		{"distance", 3, "paths"},
		{"solve", 1, ""},
		{"in_line", 3, ""},
	} {
		program, ok := Defining(test.name, test.arity)
		if program != test.program || ok != (test.program != "") {
			t.Errorf("Defining(%s, %d) = %q, %v; want %q", test.name, test.arity, program, ok, test.program)
		}
	}
}
