package builtins_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"gprolog/builtins"
	"gprolog/engine"
	"gprolog/internal/testmachine"
	"gprolog/parser"
	"gprolog/system/halting"
	"gprolog/system/host"
	"gprolog/system/query"
)

// oddTerms are arguments that most predicates do not expect. In them Cycle and
// Loop are cyclic, and Frozen has an attribute.
var oddTerms = []string{
	"X", "Y", "_", "a", "''", "[]", "{}", "true", "user", "user_output", "user_input", "end_of_file", "'é'",
	"0", "1", "2", "-1", "97", "1114112", "1152921504606846975", "-1152921504606846976", "100000000000000000000", "-100000000000000000000",
	"1.5", "-0.0", "1.0e300", `"text"`, `""`, `"~w~*c"`, "f(X)", "f(a, Y)", "a/1", "a/(-1)", "X/Y", "a//X", "a-1", "X:Y", "1:a", "lists:a",
	"(a :- 1)", "(a, X)", "(a --> X)", "X^a", "X = 1", "'$VAR'(X)", "'$stream'(99)", "'$stream'(a)", "'$clause'(7)", "atom(X)",
	"[a]", "[X]", "[1, 2]", "[-1]", "[a|X]", "[a|b]", "[a-1, X]", "[f(X)]", "[[1], [X]]", "[quoted(X)]",
	"Cycle", "Loop", "Frozen",
}

const oddBindings = "Cycle = (Cycle, a), Loop = [a|Loop], put_attr(Frozen, odd, 1)"

var errTooLong = errors.New("stopped by the test")

// TestIllTypedArguments calls every documented predicate with odd arguments. It
// may succeed, fail, raise or have to be stopped, but must not break the machine.
func TestIllTypedArguments(t *testing.T) {
	for _, entry := range builtins.Catalog.Entries() {
		for _, name := range entry.Indicators {
			t.Run(strings.ReplaceAll(name.String(), "/", "_"), func(t *testing.T) {
				t.Parallel()
				calls := 150
				if entry.Library != "" {
					calls = 6 // Prolog text can only reach a fault through the builtins
				}
				callOddly(t, entry.Import, name, min(calls, 1+name.Arity*len(oddTerms)))
			})
		}
	}
}

func callOddly(t *testing.T, library string, name engine.Indicator, calls int) {
	m := testmachine.New(t, builtins.Config{Host: host.Confined(host.Standard{}, nil), StackLimit: 8 << 20})
	if library != "" {
		if ok, err := query.RunGoal(m, "import", "use_module(library("+library+"))"); !ok {
			t.Fatalf("cannot import %s: %v", library, err)
		}
	}
	random := rand.New(rand.NewPCG(uint64(len(name.Name)), uint64(name.Arity)))
	for call := range calls {
		arguments := make([]string, name.Arity)
		for i := range arguments {
			switch {
			case name.Arity == 1:
				arguments[i] = oddTerms[call%len(oddTerms)]
			case random.IntN(4) == 0:
				arguments[i] = "_"
			default:
				arguments[i] = oddTerms[random.IntN(len(oddTerms))]
			}
		}
		text := "[" + strings.Join(arguments, ", ") + "]"
		if fault, ok := errors.AsType[*engine.InternalError](solveBriefly(m, name.Name, text)); ok {
			t.Fatalf("%s with %s: %v", name, text, fault)
		}
	}
}

// solveBriefly asks for two answers of a predicate, given the text of its list of arguments.
func solveBriefly(m *engine.Machine, name, arguments string) error {
	terms, err := parser.ReadAll("(" + oddBindings + ") - " + arguments + ".")
	if err != nil {
		panic(err)
	}
	ctx, release := context.WithTimeout(context.Background(), 20*time.Millisecond)
	defer release()
	defer halting.InterruptWhen(ctx, m, func(m *engine.Machine) { m.Stop(errTooLong) })()
	return m.Try(func() {
		defer m.Undo(m.Mark())
		parts, _ := m.Put(&terms[0], nil)
		goal := m.Term(name, m.MustList(m.ArgOf(parts, 1))...)
		query := m.NewQuery(m.User, m.Compound(engine.FunctorAnd, m.ArgOf(parts, 0), m.Term("call", goal)))
		if query.Next() {
			query.Next()
		}
		if query.Close(); query.Err() != nil {
			m.Propagate(query.Err())
		}
	})
}
