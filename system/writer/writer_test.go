package writer_test

import (
	"errors"
	"io"
	"math"
	"math/big"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"gprolog/engine"
	"gprolog/internal/testenv"
	"gprolog/internal/testmachine"
	"gprolog/system/syntax"
	"gprolog/system/writer"
	"gprolog/term"
)

func TestMain(m *testing.M) {
	testenv.SeedRapid()
	m.Run()
}

type failer interface{ Fatal(...any) }

func newMachine(t failer) *engine.Machine {
	m, err := engine.New(engine.Config{StackLimit: 256 << 20})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func closeMachine(t failer, m *engine.Machine) {
	if err := m.Close(); err != nil {
		t.Fatal(err)
	}
}

// The names that are hardest to keep apart from their neighbours.
var (
	operatorNames = []string{"-", "+", "*", "^", "=", `\+`, ":-", "mod", "e", "x", "op", "#", "an op", "", "→"}
	names         = append([]string{
		"a", "B", ",", "|", ";", "!", ".", "[]", "{}", "->", "-->", "dynamic", "is", "$", "/", "/*", "%", "'", `"`, "\n", "é", "$VAR",
		"forall",
	}, operatorNames...)
)

type generator struct {
	*rapid.T
	m         *engine.Machine
	variables []engine.Cell
}

func (g generator) upTo(n int) int { return rapid.IntRange(0, n).Draw(g.T, "choice") }

func (g generator) term(depth int) engine.Cell {
	if depth == 0 || g.upTo(4) == 0 {
		return g.leaf()
	}
	arguments := make([]engine.Cell, []int{2, 1, 2, 1, 3}[g.upTo(4)])
	for i := range arguments {
		arguments[i] = g.term(depth - 1)
	}
	return g.m.Term(rapid.SampledFrom(names).Draw(g.T, "functor"), arguments...)
}

func (g generator) leaf() engine.Cell {
	switch g.upTo(8) {
	case 0:
		return g.m.Int(int64(g.upTo(4) - 2))
	case 1:
		return g.variables[g.upTo(len(g.variables)-1)]
	case 2:
		return g.m.Float(rapid.Float64Range(-math.MaxFloat64, math.MaxFloat64).Draw(g.T, "float"))
	case 3:
		return g.m.BigInt(new(big.Int).Lsh(big.NewInt(int64(g.upTo(4)-2)), 70))
	case 4:
		return g.m.Atom(rapid.String().Draw(g.T, "atom"))
	case 5:
		if !g.m.ISO {
			return g.m.NewString(rapid.String().Draw(g.T, "string"))
		}
	}
	return g.m.Atom(rapid.SampledFrom(names).Draw(g.T, "name"))
}

// defineOperators adds a few operators, but no name as both infix and postfix.
func (g generator) defineOperators() {
	table := syntax.Operators(g.m, nil)
	for range g.upTo(4) {
		name, specifier := rapid.SampledFrom(operatorNames).Draw(g.T, "operator"), term.Specifier(g.upTo(int(term.YF)))
		if old := table.Lookup(name); specifier.IsPrefix() || !old.Infix.Defined() && !old.Postfix.Defined() {
			table.Define(rapid.SampledFrom([]int{200, 400, 700, 1000, 1200}).Draw(g.T, "priority"), specifier, name)
		}
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := newMachine(t)
		defer closeMachine(t, m)
		m.ISO = rapid.Bool().Draw(t, "iso")
		g := generator{t, m, []engine.Cell{m.NewVar(), m.NewVar()}}
		g.defineOperators()
		for range 20 {
			original := g.term(4)
			canonical := func(c engine.Cell) string {
				options := writer.Options{Quoted: true, IgnoreOps: true, Names: map[engine.Cell]string{}}
				for i, v := range m.Variables(c) {
					options.Names[v] = writer.VariableName(i)
				}
				return writer.Text(m, c, options)
			}
			texts := []string{
				writer.Text(m, original, writer.Options{Quoted: true, FullStop: true}),
				writer.Text(m, original, writer.Options{Quoted: true, Spaced: true, FullStop: true}),
				writer.Text(m, original, writer.Canonical(m, original)),
			}
			var clause strings.Builder
			if err := writer.Clause(m, &clause, original, writer.Options{Quoted: true, Spaced: true}); err != nil {
				t.Fatal(err)
			}
			for _, text := range append(texts, clause.String()) {
				again, err := testmachine.Read(m, text)
				if err != nil {
					t.Fatalf("%s was written as %q: %v", canonical(original), text, err)
				}
				if want, read := canonical(original), canonical(again.Cell); read != want {
					t.Fatalf("%s was written as %q and read as %s", want, text, read)
				}
			}
		}
	})
}

func TestFloats(t *testing.T) {
	m := newMachine(t)
	defer closeMachine(t, m)
	for value, want := range map[float64]string{
		1: "1.0", 0.1: "0.1", 1e14: "100000000000000.0", 1e15: "1.0e+15", 1e-4: "0.0001", 1.5e-5: "1.5e-5",
		-1e100: "-1.0e+100", math.Inf(1): "1.0Inf", math.SmallestNonzeroFloat64: "5.0e-324",
	} {
		if got := writer.Number(m, m.Float(value)); got != want {
			t.Errorf("Number(%g) = %s, want %s", value, got, want)
		}
	}
}

func TestEndlessTextEnds(t *testing.T) {
	m := newMachine(t)
	defer closeMachine(t, m)
	shared := m.Atom(strings.Repeat("leaf", 100))
	for range 100 {
		shared = m.Term("f", shared, shared)
	}
	if _, raised := errors.AsType[*engine.Exception](m.Try(func() { writer.Quoted(m, shared) })); !raised {
		t.Error("a text of 2^100 leaves raised no resource error")
	}
	errInterrupted := errors.New("interrupted")
	time.AfterFunc(time.Millisecond, func() { m.Interrupt(func(m *engine.Machine) { m.Stop(errInterrupted) }) })
	if err := m.Try(func() { _ = writer.Write(m, io.Discard, shared, writer.Options{}) }); !errors.Is(err, errInterrupted) {
		t.Errorf("the write ended with %v", err)
	}
}
