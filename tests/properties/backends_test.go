package properties_test

// The same programs through every back end. On a processor with a translator that
// is the Go loop and machine code; in WebAssembly, the Go loop and the browser's.

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gprolog/engine"
)

func translating(when engine.Translating) func(*engine.Machine) {
	return func(m *engine.Machine) { m.SetTranslating(when) }
}

func TestBackEndsAgree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := programs.Draw(t, "program")
		want := output(t, driver+p.text("", compiled), engine.Flags{}, translating(engine.TranslateNever))
		for _, format := range []string{compiled, asserted} {
			text := p.text("", format)
			requireSame(t, "translated", text, output(t, driver+text, engine.Flags{}, translating(engine.TranslateAlways)), want)
		}
	})
}

// numbers lie at the edges of what the instructions handle themselves.
var numbers = []string{
	"0", "1", "-1", "2", "3", "-7", "8", "59", "60", "61", "64", "1073741824", "-2147483648", "4294967296", "9007199254740993",
	"576460752303423488", "1152921504606846975", "-1152921504606846976", "1152921504606846976",
	"0.0", "-0.0", "1.5", "-2.0", "9007199254740992.0", "1.0e308", "5.0e-324", "a",
}

func (g generator) formula(depth int) string {
	switch n := g.upTo(9); {
	case depth == 0 && n < 6:
		return g.oneOf("A", "B")
	case depth == 0:
		return "(" + g.oneOf(numbers[:len(numbers)-1]...) + ")"
	case n == 0:
		return g.oneOf("abs", "-") + "(" + g.formula(depth-1) + ")"
	case n == 1:
		// A wide shift would make a huge integer.
		return fmt.Sprintf("(%s %s (%s mod 70))", g.formula(depth-1), g.oneOf("<<", ">>"), g.formula(0))
	}
	name := g.oneOf("+", "-", "*", "+", "-", "*", "/", "//", "div", "mod", "rem", `/\`, `\/`, "xor", "min", "max")
	return fmt.Sprintf("%s(%s, %s)", name, g.formula(depth-1), g.formula(g.upTo(depth-1)))
}

// Each clause meets all the numbers in turn, so its hints change as it goes.
const evaluating = `
outcome(Goal, Value, Outcome) :- catch(( Goal -> Outcome = Value ; Outcome = false ), error(_, _), Outcome = error).
main :- forall(( member(A, [%[1]s]), member(B, [%[1]s]), clause(f(A, B, Value), Body) ),
    (   copy_term(Value, Own),
        outcome(f(A, B, Own), Own, Compiled), outcome(Body, Value, Evaluated),
        ( Compiled == Evaluated -> true ; print(Body = Compiled), nl )
    )), write(done).
`

func TestCompiledArithmeticIsTheEvaluators(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := generator{t}
		body := "Value is " + g.formula(1+g.upTo(1))
		if g.upTo(2) == 0 {
			body = g.formula(g.upTo(1)) + g.oneOf(" < ", " =< ", " > ", " >= ", " =:= ", ` =\= `) + g.formula(g.upTo(1)) + ", Value = true"
		}
		requireCompiledAsCalled(t, body, numbers)
	})
}

func requireCompiledAsCalled(t *rapid.T, body string, values []string) {
	text := fmt.Sprintf(evaluating, strings.Join(values, ", ")) + "f(A, B, Value) :- " + body + ".\n"
	for _, when := range []engine.Translating{engine.TranslateNever, engine.TranslateAlways} {
		requireSame(t, "compiled", text, output(t, text, engine.Flags{}, translating(when)), "done")
	}
}

// A translator folds constant operands, even where an instruction would take them for addresses.
func TestCompiledTermTestsAreTheBuiltins(t *testing.T) {
	terms := []string{"0", "1", "2", "-1", "-7", "4294967296", "-1152921504606846976", "1.5", "a", "'.'", "[]", "[-1]", "f(-1)", `"text"`}
	goals := []string{
		"%s == %s", `%s \== %s`, "%s = %s", `%s \= %s`, "%s @< %s", "%s @>= %s",
		"compare(<, %s, %s)", "arg(%s, %s, -1)", "functor(%s, %s, _)", "%s = f(%s)", "%s = [%s|_]", "atomic(%s), var(%s)",
		"functor(%s, N, M), %s = N/M", "functor(T, %s, %s), T = [_|_]", "%s =.. [_|%s]", "T =.. [%s|%s], atomic(T)",
		"succ(%s, N), N > %s", "succ(N, %s), N < %s", "once(between(%s, %s, N)), N >= 0",
	}
	rapid.Check(t, func(t *rapid.T) {
		g := generator{t}
		operand := func() string { return g.oneOf("A", "B", g.oneOf(terms...), g.oneOf(terms...)) }
		goal := fmt.Sprintf(g.oneOf(goals...), operand(), operand())
		body := fmt.Sprintf(g.oneOf("%s, Value = yes", "( %s -> Value = yes ; Value = no )"), goal)
		requireCompiledAsCalled(t, body, terms)
	})
}

// The names differ late, or not at all in the bytes that compiled code compares.
const ordering = `
terms([_, _, 1, -2, 1.0, 0.5, 100000000000000000000, "s", "t", '', a, b, 'é', [], prefixed_a, prefixed_b, prefixe]).
order(A, B, [O, Same, Before, NotBefore, Differs]) :-
    compare(O, A, B),
    ( A == B -> Same = 1 ; Same = 0 ),
    ( A @< B -> Before = 1 ; Before = 0 ),
    ( A @>= B -> NotBefore = 1 ; NotBefore = 0 ),
    ( A \= B -> Differs = 1 ; Differs = 0 ).
main :-
    terms(Leaves), pattern(Leaves, Terms), copy_term(Terms, Copies), append(Terms, Copies, All),
    forall(( between(1, 2, _), member(A, All), member(B, All), order(A, B, Compiled), clause(order(A, B, Called), Body), Body ),
           ( Compiled == Called -> true ; print(A-B-Compiled), nl )),
    write(done).
`

func (g generator) ordered(leaves []string, depth int) string {
	if depth == 0 || g.upTo(3) == 0 {
		return g.oneOf(leaves...)
	}
	format := g.oneOf("[%s|%s]", "f(%s, %s)", "prefixed_a(%s, %s)", "prefixed_b(%s, %s)", "f(%s, g(%s))", "f(%s, 1, %s)")
	return fmt.Sprintf(format, g.ordered(leaves, depth-1), g.ordered(leaves, depth-1))
}

func TestBackEndsOrderTermsAsTheEngineDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := generator{t}
		leaves := strings.Split("A B C D E F G H I J K L M N O P Q", " ")
		few := []string{g.oneOf(leaves...), g.oneOf(leaves...), g.oneOf(leaves...)}
		terms := make([]string, 8)
		for i := range terms {
			terms[i] = g.ordered(few, 2)
		}
		text := ordering + fmt.Sprintf("pattern([%s], [%s]).\n", strings.Join(leaves, ", "), strings.Join(terms, ", "))
		for _, when := range []engine.Translating{engine.TranslateNever, engine.TranslateAlways} {
			requireSame(t, "compiled", text, output(t, text, engine.Flags{}, translating(when)), "done")
		}
	})
}

// Each answer comes with whether it left a choice point.
const lookingUp = `
answers(All) :- findall(As, ( goal(G), findall(G-Last, ( call_cleanup(G, Done = yes), ( Done == yes -> Last = 1 ; Last = 0 ) ), As) ), All).
main :-
    answers(Searched),
    forall(between(1, 8000, _), once(t(_, _, _))),
    with_output_to(string(Code), vm_list(t/3)), sub_string(Code, _, _, _, "find_row"),
    answers(Tabled),
    ( Searched =@= Tabled -> write(done) ; print(Searched-Tabled) ).
`

func TestBackEndsFindInATableWhatASearchDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := generator{t}
		constants := []string{"a", "b", "[]", "0", "-1", "c", "7", "1152921504606846975"}[:2+g.upTo(6)]
		text := ":- dynamic t/3.\n" + lookingUp
		count, last := 9+g.upTo(90), constants
		if g.upTo(1) == 0 {
			count, last = engine.SmallPredicate+1, append([]string{"f(a)", "0.0", `"text"`, "[V, g(V, _)]", "1.0e-300-[x]"}, constants...)
		}
		for range count {
			text += fmt.Sprintf("t(%s, %s, %s).\n", g.oneOf(constants...), g.oneOf(constants...), g.oneOf(last...))
		}
		argument := func() string {
			return g.oneOf("X", "Y", "_", g.oneOf(constants...), g.oneOf("a", "absent", "f(a)", "0.0"))
		}
		for range 8 {
			text += fmt.Sprintf("goal(t(%s, %s, %s)).\n", argument(), argument(), argument())
		}
		for _, when := range []engine.Translating{engine.TranslateNever, engine.TranslateAlways} {
			requireSame(t, "table", text, output(t, text, engine.Flags{}, translating(when)), "done")
		}
	})
}
