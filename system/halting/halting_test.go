package halting_test

import (
	"strings"
	"testing"

	"gprolog/builtins"
	"gprolog/diagnostic"
	"gprolog/system/halting"
	"gprolog/system/load"
	"gprolog/system/query"
)

func TestAnInterruptSaysWhichClausesWereRunning(t *testing.T) {
	for program, wanted := range map[string][]string{
		"go :- wed(a, _), nl.\nwed(X, Y) :- wed(Y, X).":            {"while running wed/2", "loop.pl:2:14", "add a base case", "from go/0 at loop.pl:1:7"},
		"go :- spin, nl.\nspin :- repeat, never.\nnever :- 1 > 2.": {"loop.pl:", "from go/0"},
	} {
		m, err := builtins.New(builtins.Config{})
		if err != nil {
			t.Fatal(err)
		}
		if err := load.ConsultSource(m, diagnostic.NewSource("loop.pl", program)); err != nil {
			t.Fatal(err)
		}
		m.SetAlarm(m.Inferences()+5000, halting.Interrupt)
		_, err = query.RunGoal(m, "query", "go")
		message := load.Explain(m, err, nil).Render(false)
		for _, part := range wanted {
			if !strings.Contains(message, part) {
				t.Errorf("no %q in\n%s", part, message)
			}
		}
		m.Close()
	}
}
