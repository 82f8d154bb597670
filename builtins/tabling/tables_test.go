package tabling_test

import (
	"runtime"
	"testing"

	"gprolog/builtins"
	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/internal/testmachine"
	"gprolog/system/load"
)

// The loop never backtracks, so whatever the trail holds stays alive. Its tables
// come to some 100 MB in all.
const abolishing = `
:- table upto/1.
upto(N) :- between(1, 10000, N).

again(0) :- !.
again(Times) :- once(upto(_)), abolish_all_tables, Left is Times - 1, again(Left).
`

func TestAbolishedTablesAreFreed(t *testing.T) {
	m := testmachine.New(t, builtins.Config{})
	if err := load.ConsultSource(m, diagnostic.NewSource("abolishing.pl", abolishing)); err != nil {
		t.Fatal(err)
	}
	query := m.NewQuery(m.User, m.Term("again", engine.SmallInt(250)))
	defer query.Close()
	if !query.Next() {
		t.Fatal("no answer: ", query.Err())
	}
	var memory runtime.MemStats
	runtime.GC()
	if runtime.ReadMemStats(&memory); memory.HeapAlloc > 20<<20 {
		t.Errorf("%d MB are still in use", memory.HeapAlloc>>20)
	}
}
