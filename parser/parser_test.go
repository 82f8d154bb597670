package parser_test

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"

	"gprolog/diagnostic"
	"gprolog/parser"
	"gprolog/term"
)

// canonical writes a small term with no operators, list notation or quotes.
func canonical(t *term.Term) string {
	switch t.Kind {
	case term.Integer:
		return fmt.Sprint(t.Int)
	case term.BigInteger:
		return "big" + t.Big.String()
	case term.Float:
		return fmt.Sprintf("float%g", t.Float)
	case term.String:
		return `"` + t.Text + `"`
	case term.Compound:
		args := make([]string, len(t.Args))
		for i := range t.Args {
			args[i] = canonical(&t.Args[i])
		}
		return t.Text + "(" + strings.Join(args, " ") + ")"
	}
	return t.Text
}

const refused = "error"

// Each text with its reading in the default dialect and under ISO; "" is "the same".
var readings = []struct{ text, usual, iso string }{
	{"a :- b, c ; d -> e", ":-(a ;(,(b c) ->(d e)))", ""},
	{"a :- ( b -> c, d ; e ), (f) = g", ":-(a ,(;(->(b ,(c d)) e) =(f g)))", ""},
	{"a :- b *-> c ; d | e", ":-(a |(;(*->(b c) d) e))", refused},
	{"a, [x] --> b", "-->(,(a .(x [])) b)", ""},
	{":- dynamic a/1, b/2", ":-(dynamic(,(/(a 1) /(b 2))))", refused},
	{"a --> b", "-->(a b)", ""},
	{":- a, b", ":-(,(a b))", ""},
	{"?- a", "?-(a)", ""},
	{":-(a, b)", ":-(a b)", ""},
	{":- (a, b)", ":-(,(a b))", ""},
	{"a :-(b, c)", ":-(a ,(b c))", ""},
	{"(a :- b) :- c", ":-(:-(a b) c)", ""},
	{"a ':-' b", ":-(a b)", ""},
	{":- = :-", "=(:- :-)", refused},
	{"a :- b :- c", refused, ""},
	{":- :- a", refused, ""},
	{"a => b", "=>(a b)", refused},
	{"1 - 2 - 3 * 4 ^ 5 ^ 6", "-(-(1 2) *(3 ^(4 ^(5 6))))", ""},
	{"a- - -b", "-(a -(-(b)))", ""},
	{"a -1", "-(a 1)", ""},
	{"-1 ^ 2", "^(-1 2)", ""},
	{"- 1", "-(1)", "-1"},
	{"-(1)", "-(1)", ""},
	{"-(a)^2", "^(-(a) 2)", ""},
	{"+1", "+(1)", ""},
	{`\+ (a, b)`, `\+(,(a b))`, ""},
	{`\+ a = b`, `\+(=(a b))`, ""},
	{`\+ =(a, b)`, `\+(=(a b))`, ""},
	{`X = \+`, `=(X \+)`, refused},
	{"- = a", "=(- a)", refused},
	{"- -", "-(-)", refused},
	{"'-'-minus", "-(- minus)", "-(-(minus))"},
	{"f(+, -, [*|/], (:-), {-})", "f(+ - .(* /) :- {}(-))", ""},
	{"mod mod mod", "mod(mod mod)", refused},
	{"dynamic a/1, b/2", "dynamic(,(/(a 1) /(b 2)))", refused},
	{"f(dynamic a, b)", "f(dynamic(a) b)", refused},
	{"f(a :- b, c ; d)", "f(:-(a b) ;(c d))", refused},
	{"[a :- b | c]", ".(:-(a b) c)", refused},
	{"(a | b)", "|(a b)", refused},
	{"f(a | b)", "f(|(a b))", refused},
	{"[a, b | T]", ".(a .(b T))", ""},
	{"'[]' = [ ]", "=([] [])", ""},
	{"{}(X) = {a, b}", "=({}(X) {}(,(a b)))", ""},
	{"main()", "main", refused},
	{"2 ** 3 ** 4", refused, ""},
	{"f(,)", refused, ""},
	{"0'a + 0''' + 0'\\n + 0' ", "+(+(+(97 39) 10) 32)", ""},
	{"0''", "39", refused},
	{"t(0b101, 0o17, 0xfF, 010)", "t(5 15 255 10)", ""},
	{"36'z", "35", refused},
	{"dynamic mod/2", "dynamic(/(mod 2))", refused},
	{"- = mod", "=(- mod)", refused},
	{"t(1_000_000, 1 000, 0xf_f, 1_\n 0)", "t(1000000 1000 255 10)", refused},
	{"t(1.5, 1.5e3, 1.0E-2, -0.0)", "t(float1.5 float1500 float0.01 float-0)", ""},
	{"t(1e3, 1.0Inf, -1.0Inf, 1.5NaN)", "t(float1000 float+Inf float-Inf floatNaN)", refused},
	{"t(9223372036854775807, -9223372036854775808, 9223372036854775808)",
		"t(9223372036854775807 -9223372036854775808 big9223372036854775808)", ""},
	{`'a''b\x41\\101\\n\\'`, "a'bAA\n\\", ""},
	{`'\e\s\u00e9\U0001F600\x41'`, "\x1b é😀A", refused},
	{"'a\\c\n   b'", "ab", refused},
	{"'a\\\n b'", "ab", "a b"},
	{"'a\\\r\nb'", "ab", ""},
	{"'a\r\nb'", "a\nb", refused},
	{`'\z'`, refused, ""},
	{`'\xD800\'`, refused, ""},
	{`"a""b"`, `"a"b"`, ".(97 .(34 .(98 [])))"},
	{"`a`", ".(97 [])", refused},
	{"/* a /* b */ c */ d", "d", refused},
	{"/* a/*/b */ d", "d", refused},
	{"/* a /*/ d", "d", ""},
	{"/* a /* b */ c", "c", ""},
	{"été(Ωmega, 中文, ∀, x\u0301)", "été(Ωmega 中文 ∀ x\u0301)", ""},
	{"a\u00a0:-\u2003b", ":-(a b)", ""},
}

func TestReadings(t *testing.T) {
	for _, reading := range readings {
		for iso, want := range map[bool]string{false: reading.usual, true: reading.iso} {
			if want == "" {
				want = reading.usual
			}
			options := parser.Options{ISO: iso}
			got, asClause, asQuery := refused, refused, refused
			if clause, err := parser.ReadTerm("text", reading.text, options); err == nil {
				got = canonical(&clause.Term)
			}
			if clauses, faults := consult(t, reading.text+" .", options); len(faults) == 0 {
				asClause = clauses[0]
			}
			if query, err := parser.ReadQuery("text", reading.text, options); err == nil {
				asQuery = canonical(&query.Term)
			}
			if got != want || asClause != want || asQuery != want {
				t.Errorf("%q (ISO %v): read %q as a term, %q as a clause and %q as a query, want %q",
					reading.text, iso, got, asClause, asQuery, want)
			}
		}
	}
}

func TestOptions(t *testing.T) {
	operators := term.DefaultOperators()
	operators.Define(200, term.YF, "!")
	operators.Define(1200, term.YFX, "since")
	operators.Define(0, term.XFX, "-->")
	for _, c := range []struct {
		options    parser.Options
		text, want string
	}{
		{parser.Options{Operators: operators}, "3 ! ! + 1. a :- b since c. a --> b.", "+(!(!(3)) 1) since(:-(a b) c)"},
		{parser.Options{DoubleQuotes: parser.Chars}, `"hé". "".`, ".(h .(é [])) []"},
		{parser.Options{DoubleQuotes: parser.Atom, BackQuotes: parser.String}, "\"a\" - `b`.", `-(a "b")`},
		{parser.Options{CharConversion: map[rune]rune{'&': ',', 'x': 'é'}}, "f(ax & 'x&').", "f(aé x&)"},
	} {
		if clauses, _ := consult(t, c.text, c.options); strings.Join(clauses, " ") != c.want {
			t.Errorf("%s: got %q, want %s", c.text, clauses, c.want)
		}
	}
}

func TestSpansAndVariables(t *testing.T) {
	const text = "p(X, _, [Y|_Z]) :- (X + 1) * -2 > _. "
	clause, err := parser.ReadTerm("text", text, parser.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var parts, singletons []string
	for part := range clause.Term.Subterms() {
		parts = append(parts, text[part.Span.Start:part.Span.End])
	}
	want := []string{text[:len(text)-2], "p(X, _, [Y|_Z])", "X", "_", "[Y|_Z]", "Y", "_Z", "(X + 1) * -2 > _", "(X + 1) * -2", "X + 1", "X", "1", "-2", "_"}
	if !slices.Equal(parts, want) {
		t.Errorf("spans cover %q, want %q", parts, want)
	}
	for _, v := range clause.Singletons() {
		singletons = append(singletons, v.Name)
	}
	if len(clause.Variables) != 5 || !slices.Equal(singletons, []string{"Y", "_Z"}) {
		t.Errorf("variables %v, singletons %v", clause.Variables, singletons)
	}
}

func TestManyVariablesKeepTheirIdentity(t *testing.T) {
	var names strings.Builder
	for i := range 100 {
		fmt.Fprintf(&names, "V%d, ", i)
	}
	clause, err := parser.ReadTerm("text", "f("+names.String()+names.String()+"_, _)", parser.Options{})
	if err != nil || len(clause.Variables) != 102 || len(clause.Singletons()) != 0 {
		t.Errorf("got %d variables, %v", len(clause.Variables), err)
	}
}

// trickle is a stream that shows one character at a time.
type trickle struct{ unread string }

func (t *trickle) Skip(n int) { t.unread = t.unread[n:] }

func (t *trickle) Ahead(offset int) ([]byte, error) {
	_, size := utf8.DecodeRuneInString(t.unread[offset:])
	if size == 0 {
		return nil, io.EOF
	}
	return []byte(t.unread[offset : offset+size]), nil
}

func TestReadStopsAtTheFullStop(t *testing.T) {
	for text, rest := range map[string]string{
		"a. b.": " b.", "a.\nb": "\nb", "a.%c": "%c", "X = 1.\u00a0x": "\u00a0x", "a.": "",
		"'a. b'. c": " c", "0'.. d": " d", "a b. c.": " c.", "f(. g.": " g.", "1.0e. x": " x",
	} {
		in := &trickle{text}
		_, _ = parser.Read(parser.Input{Text: in}, &parser.Options{})
		if in.unread != rest {
			t.Errorf("%q: %q is left, want %q", text, in.unread, rest)
		}
	}
}

func TestReadPlacesErrorsInTheStream(t *testing.T) {
	_, err := parser.Read(parser.Input{Text: &trickle{"f(a b)."}, Name: "in", Line: 6, Column: 10}, &parser.Options{})
	var fault *parser.Error
	if !errors.As(err, &fault) || fault.Reason != "operator_expected" || !strings.HasPrefix(err.Error(), "in:7:14:") {
		t.Errorf("got %v", err)
	}
	if _, err = parser.Read(parser.Input{Text: &trickle{" % nothing\n"}}, &parser.Options{}); !errors.Is(err, io.EOF) {
		t.Errorf("got %v, want EOF", err)
	}
}

func TestClauseEnd(t *testing.T) {
	for text, want := range map[string]bool{
		"a.": true, "a. % b": true, "a(.\n": true, "a": false, "a,\n": false, "X = 1.5": false, "a % b.": false,
		"a /* b.": false, "X = 'a.": false, "X =.. ": false, "X = 0'.": false, "": false,
	} {
		if _, complete := parser.ClauseEnd(text, parser.Options{}); complete != want {
			t.Errorf("%q: complete is %v", text, complete)
		}
	}
}

func TestReadNumber(t *testing.T) {
	long := strings.Repeat("1234567890", 999)
	for text, want := range map[string]string{
		"12": "12", " /**/ -12": "-12", "+1.5": "float1.5", "0'a": "97", "0x1f": "31", long: "big" + long,
		"": refused, "12 ": refused, "1a": refused, "- 1": refused, "1.": refused, "--1": refused, `0'\y`: refused,
	} {
		got := refused
		if number, ok := parser.ReadNumber(text, parser.Options{}); ok {
			got = canonical(&number)
		}
		if got != want {
			t.Errorf("%.20q: got %.20s, want %.20s", text, got, want)
		}
	}
}

func TestSavedFormsReadAlike(t *testing.T) {
	const text = "% café\nname('é\nè').\nlast."
	inUTF16 := func(order unicode.Endianness) string {
		encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
		return encoded
	}
	for form, data := range map[string]string{
		"plain": text, "CR": strings.ReplaceAll(text, "\n", "\r"), "BOM": "\ufeff" + text, "CRLF": strings.ReplaceAll(text, "\n", "\r\n"),
		"UTF-16LE": inUTF16(unicode.LittleEndian), "UTF-16BE": inUTF16(unicode.BigEndian),
		"script": "#!/usr/bin/env gprolog\n" + text, "Latin-1 comment": "/* \xe9 */ % \xe8\n" + text,
	} {
		source, err := parser.Decode("t.pl", []byte(data))
		if err != nil {
			t.Fatal(err)
		}
		if clauses, faults := consult(t, source.Text, parser.Options{}); len(faults) > 0 || !slices.Equal(clauses, []string{"name(é\nè)", "last"}) {
			t.Errorf("%s: got %q, %v", form, clauses, faults)
		}
	}
}

func TestSetEncoding(t *testing.T) {
	for name, want := range map[string]string{"iso_latin_1": "é", "windows-1251": "й", "cp1251": "й", "koi8_r": "И"} {
		source, _ := parser.Decode("t.pl", []byte("first. '\xe9'."))
		reader := parser.NewReader(source, parser.Options{})
		if _, err := reader.Next(); err != nil || !reader.SetEncoding(name) || reader.SetEncoding("klingon") {
			t.Fatalf("%s: %v", name, err)
		}
		if clause, err := reader.Next(); err != nil || clause.Term.Text != want {
			t.Errorf("%s: got %q, %v", name, clause.Term.Text, err)
		}
	}
}

func TestMillionDeepTerms(t *testing.T) {
	const depth = 1_000_000
	for _, shape := range [][2]string{{"f(", ")"}, {"[", "]"}, {"- ", ""}} {
		terms, err := parser.ReadAll(strings.Repeat(shape[0], depth) + "a" + strings.Repeat(shape[1], depth) + ".")
		if err != nil {
			t.Fatalf("%q: %v", shape, err)
		}
		compounds := 0
		for part := range terms[0].Subterms() {
			compounds += min(len(part.Args), 1)
		}
		if compounds != depth {
			t.Errorf("%q: %d compounds", shape, compounds)
		}
	}
}

func TestBodyOfAMillionGoals(t *testing.T) {
	const commas = 1_000_001
	source := diagnostic.NewSource("t.pl", "a :- "+strings.Repeat("b,", commas)+"b.")
	clause, err := parser.NewReader(source, parser.Options{}).Next()
	if err != nil {
		t.Fatal(err)
	}
	found := 0
	for body := &clause.Term.Args[1]; body.Is(",", 2); body = &body.Args[1] {
		found++
	}
	if found != commas {
		t.Errorf("got %d conjunctions", found)
	}
}

func BenchmarkConsult(b *testing.B) {
	text := strings.Repeat("edge(node123, 456, 'A name').\npath(X, Y, [X|P]) :- edge(X, Z, _), \\+ Z = Y, path(Z, Y, P).\n", 500)
	readClauses(b, text)
}

// readClauses times the reading of a text's first thousand clauses.
func readClauses(b *testing.B, text string) {
	b.Helper()
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		reader := parser.NewReader(diagnostic.NewSource("t.pl", text), parser.Options{})
		for range 1000 {
			if _, err := reader.Next(); err != nil {
				b.Fatal(err)
			}
		}
	}
}

// Few of these rules have the same shape as another.
func BenchmarkVariedRules(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 1))
	var body func(depth int) string
	body = func(depth int) string {
		if depth == 0 {
			return "goal(X, Y)"
		}
		text := body(depth - 1)
		for range 1 + random.IntN(3) {
			text += []string{", ", " ; ", " -> "}[random.IntN(3)] + body(random.IntN(depth))
		}
		return "(" + text + ")"
	}
	var text strings.Builder
	for range 1000 {
		text.WriteString("rule(X, Y) :- " + body(3) + ".\n")
	}
	readClauses(b, text.String())
}

func BenchmarkTinyTerm(b *testing.B) {
	options := parser.Options{Operators: term.DefaultOperators()}
	for b.Loop() {
		if _, err := parser.ReadTerm("text", "foo(X, 1)", options); err != nil {
			b.Fatal(err)
		}
	}
}

func TestDecodeDropsTheMarkThatEndsADOSFile(t *testing.T) {
	source, err := parser.Decode("old.pl", []byte("a.\r\n\x1a"))
	if err != nil || source.Text != "a.\r\n" {
		t.Errorf("got %v, %v", source, err)
	}
}
