package check_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gprolog/diagnostic"
	"gprolog/internal/check"
	"gprolog/internal/testenv"
	"gprolog/system/host"
)

// A script holds programs, divided by lines that start with "% ---". A comment
//
//	%> warning[code] some words
//
// ends each line that must draw a finding, and no other line may draw one.
var expectation = regexp.MustCompile(`%> (\w+\[[a-z-]+\]) ?([^%]*)`)

func TestScripts(t *testing.T) {
	for _, script := range programsIn(t, "testdata") {
		if filepath.Dir(script) != "testdata" {
			continue
		}
		lines := 0
		for program := range strings.SplitAfterSeq(readText(t, script), "\n% ---") {
			source := &diagnostic.Source{Name: script, Text: "%" + program, LinesBefore: lines}
			lines += strings.Count(program, "\n")
			compare(t, source, checkSource(t, source, host.OS(host.Standard{})))
		}
	}
}

func checkSource(t rapid.TB, source *diagnostic.Source, files host.Host) []diagnostic.Diagnostic {
	findings, err := check.Source(source, check.Options{Host: files})
	if err != nil {
		t.Fatal(err)
	}
	return findings
}

func compare(t *testing.T, source *diagnostic.Source, findings []diagnostic.Diagnostic) {
	t.Helper()
	for i, text := range strings.Split(source.Text, "\n") {
		line := source.LinesBefore + i + 1
		for _, want := range expectation.FindAllStringSubmatch(text, -1) {
			at := slices.IndexFunc(findings, func(d diagnostic.Diagnostic) bool {
				record := d.Record()
				says := strings.Join(append(record.Notes, d.Message, d.Fix), "\n")
				return record.Line == line && fmt.Sprintf("%s[%s]", d.Severity, d.Code) == want[1] && strings.Contains(says, strings.TrimSpace(want[2]))
			})
			if at < 0 {
				t.Errorf("%s:%d: missing %s", source.Name, line, want[0])
			} else {
				findings = slices.Delete(findings, at, at+1)
			}
		}
	}
	for _, d := range findings {
		t.Errorf("unexpected %s", d.Render(false))
	}
}

func checkFiles(t *testing.T, iso bool, names ...string) []diagnostic.Diagnostic {
	t.Helper()
	findings, err := check.Files(names, check.Options{Host: host.OS(host.Standard{}), ISO: iso})
	if err != nil {
		t.Fatal(err)
	}
	return findings
}

func places(findings []diagnostic.Diagnostic) string {
	var all []string
	for _, d := range findings {
		record := d.Record()
		all = append(all, fmt.Sprintf("%s:%d:%d %s", filepath.Base(record.File), record.Line, record.Column, d.Code))
	}
	return strings.Join(all, ", ")
}

func TestSeveralFiles(t *testing.T) {
	for _, c := range []struct {
		iso         bool
		files, want string
	}{
		{false, "main", "main.pl:9:5 unknown-predicate, facts.pl:3:6 singleton"},
		{false, "uses_facts", "uses_facts.pl:1:11 unknown-predicate"},
		{false, "uses_facts lib/facts", "facts.pl:3:6 singleton"},
		{true, "lib/facts", "facts.pl:1:4 syntax-iso, facts.pl:3:6 singleton"},
	} {
		var names []string
		for name := range strings.FieldsSeq(c.files) {
			names = append(names, "testdata/project/"+name)
		}
		if got := places(checkFiles(t, c.iso, names...)); got != c.want {
			t.Errorf("%s: got %s, want %s", c.files, got, c.want)
		}
	}
}

func TestQueensAsPasted(t *testing.T) {
	const want = "queens_as_pasted.pl:8:59 syntax-missing-stop, queens_as_pasted.pl:13:15 term-comparison, queens_as_pasted.pl:14:15 term-comparison"
	if got := places(checkFiles(t, false, testenv.Shared(t, "originals/queens_as_pasted.pl"))); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestCorrectProgramsGetNoWarning(t *testing.T) {
	for _, folder := range []string{"../../programs", "../../bench", "../../library"} {
		expectNoWarning(t, folder)
	}
	t.Run("shared", func(t *testing.T) { expectNoWarning(t, testenv.Shared(t, "bench")) })
}

func expectNoWarning(t *testing.T, folder string) {
	t.Helper()
	for _, program := range programsIn(t, folder) {
		for _, d := range checkFiles(t, false, program) {
			if d.Severity != diagnostic.Hint {
				t.Error(d.Render(false))
			}
		}
	}
}

func programsIn(t testing.TB, folder string) (paths []string) {
	t.Helper()
	err := filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		if filepath.Base(path) == "gnu" { // programs in GNU Prolog's dialect
			return fs.SkipDir
		}
		if strings.HasSuffix(path, ".pl") {
			paths = append(paths, path)
		}
		return err
	})
	if err != nil || len(paths) == 0 {
		t.Fatalf("no programs in %s: %v", folder, err)
	}
	return paths
}

func readText(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// FuzzCheck checks that any text, such as a program half typed, gets findings
// that can be shown.
func FuzzCheck(f *testing.F) {
	for _, script := range programsIn(f, "testdata") {
		for program := range strings.SplitSeq(expectation.ReplaceAllString(strings.ReplaceAll(readText(f, script), "\n", "%\n"), ""), "\n% ---") {
			f.Add("%" + program)
		}
	}
	f.Fuzz(func(t *testing.T, text string) { expectShowable(t, text) })
}

func expectShowable(t rapid.TB, text string) {
	for _, d := range checkSource(t, diagnostic.NewSource("t.pl", text), nil) {
		if d.Code == "" || !strings.Contains(d.Render(false), d.Source.Name) {
			t.Errorf("bad finding %+v", d)
		}
	}
}

func TestMain(m *testing.M) {
	testenv.SeedRapid()
	m.Run()
}

// Programs that parse but make no sense use every construct with every shape of argument.
func TestNonsenseIsChecked(t *testing.T) {
	leaves := strings.Fields(`p p q X X Y _ 0 1 ! [] {} "s" '' user [X|Y] [X,Y] p/1 p//0 library(lists)`)
	operators := strings.Fields(`, , ; -> :- --> : = == \= is < + - / ^ as | =>`)
	names := strings.Fields(`p p p q \+ not {} findall setof catch call phrase maplist assertz retract abolish
		dynamic table meta_predicate module use_module op begin_tests end_tests allow include length is`)
	var draw func(r *rapid.T, depth int) string
	draw = func(r *rapid.T, depth int) string {
		switch shape := rapid.IntRange(0, 4).Draw(r, "shape"); {
		case depth == 0 || shape == 0:
			return rapid.SampledFrom(leaves).Draw(r, "leaf")
		case shape == 1:
			return "(" + draw(r, depth-1) + " " + rapid.SampledFrom(operators).Draw(r, "operator") + " " + draw(r, depth-1) + ")"
		default:
			args := make([]string, shape-1)
			for i := range args {
				args[i] = draw(r, depth-1)
			}
			return rapid.SampledFrom(names).Draw(r, "name") + "(" + strings.Join(args, ", ") + ")"
		}
	}
	rapid.Check(t, func(r *rapid.T) {
		var program strings.Builder
		for range 30 {
			form := rapid.SampledFrom([]string{"%s :- %s, %s.\n", "%s --> %s, %s.\n", ":- %s, %s, %s.\n", "%s. %s :- %s.\n"}).Draw(r, "form")
			fmt.Fprintf(&program, form, draw(r, 2), draw(r, 3), draw(r, 3))
		}
		expectShowable(r, program.String())
	})
}

// Each program has one mistake, and its first replacement mends it.
func TestReplacements(t *testing.T) {
	for _, c := range [][2]string{
		{"a(X) :- X <= 3.", "a(X) :- X =< 3."},
		{"a(X) :- X = < 3.", "a(X) :- X =< 3."},
		{"a(X) :- ( X => 3 ).", "a(X) :- ( X >= 3 )."},
		{"a(X) :- X != 3.", `a(X) :- X \= 3.`},
		{"a(X) :- X=-1.", "a(X) :- X= -1."},
		{"a(X) :- not X = 1.", `a(X) :- \+ X = 1.`},
		{"a(1)\na(2).", "a(1).\na(2)."},
		{"a(1),\na(2).", "a(1).\na(2)."},
		{"a(1).a(2).", "a(1). a(2)."},
		{"a :- nl nl.", "a :- nl, nl."},
		{"a :- nl, .", "a :- nl ."},
		{"a :- nl.\n  write(x), nl.", "a :- nl,\n  write(x), nl."},
		{"a(1.", "a(1)."},
		{"a(1)).", "a(1)."},
		{"a (1).", "a(1)."},
		{"Cat(tom).", "cat(tom)."},
		{"a(P) :- P(1).", "a(P) :- call(P, 1)."},
		{"a(X, Y) :- Y is 2X.", "a(X, Y) :- Y is 2*X."},
		{"a(‘é’).", "a('é')."},
		{`a('C:\users').`, `a('C:\\users').`},
		{"// cats\na.", "% cats\na."},
		{"The cats\na.", "% The cats\na."},
		{"a(X) : - atom(X).", "a(X) :- atom(X)."},
		{"a(X) :- X #= 1.", ":- use_module(library(clpfd)).\na(X) :- X #= 1."},
		{"a(X) :- all_different(X).", ":- use_module(library(clpfd)).\na(X) :- all_different(X)."},
		{"dynamic a/1.", ":- dynamic a/1."},
		{"a(X).", "a(_X)."},
		{"a(Ann, tea).", "a(ann, tea)."},
		{"a(List) :- length(Lsit, 2).", "a(List) :- length(List, 2)."},
		{"a(1).\nb.\na(2).", ":- discontiguous a/1.\na(1).\nb.\na(2)."},
		{"a(L) :- maplist(lengt(L), [1]).", "a(L) :- maplist(length(L), [1])."},
		{"a(1).\nb :- assertz(a(2)).", ":- dynamic a/1.\na(1).\nb :- assertz(a(2))."},
		{"a(X) --> atom(X).", "a(X) --> { atom(X) }."},
		{"cat(tom).\npet(x) :- cat(x).", "cat(tom).\npet(X) :- cat(X)."},
		{"a(X, Y) :- Y = X + 1.", "a(X, Y) :- Y is X + 1."},
		{"a(X) :- X mod 2 = 0.", "a(X) :- X mod 2 =:= 0."},
		{"a(X) :- X is tom.", "a(X) :- X = tom."},
		{"a([]).\na([_,T]) :- a(T).", "a([]).\na([_|T]) :- a(T)."},
		{"a --> [].\na --> a, [x].", ":- table a//0.\na --> [].\na --> a, [x]."},
	} {
		wrong, want := c[0], c[1]
		findings := checkSource(t, diagnostic.NewSource("t.pl", wrong), nil)
		if len(findings) == 0 || len(findings[0].Replacements) == 0 {
			t.Errorf("%q: no replacement in %v", wrong, findings)
			continue
		}
		first := findings[0].Replacements[0]
		got := wrong[:first.Span.Start] + first.Text + wrong[first.Span.End:]
		if left := checkSource(t, diagnostic.NewSource("t.pl", got), nil); got != want || len(left) > 0 {
			t.Errorf("%q became %q, with the findings %v; want %q", wrong, got, left, want)
		}
	}
}
