package explain_test

import (
	"encoding/xml"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"gprolog/builtins"
	"gprolog/diagnostic"
	"gprolog/internal/testenv"
	"gprolog/internal/testmachine"
	"gprolog/system/explain"
	"gprolog/system/load"
)

type tool = func(explain.Question) (explain.Picture, error)

func ask(t testing.TB, tool tool, program, goal string) explain.Picture {
	t.Helper()
	m := testmachine.New(t, builtins.Config{})
	if err := load.ConsultSource(m, diagnostic.NewSource("program.pl", program)); err != nil {
		t.Fatal(err)
	}
	query, err := testmachine.Read(m, goal)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := tool(explain.Ask(m, m.User, query))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func original(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(testenv.Shared(t, "originals/"+name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestWhyNotBlamesThePastedQueens(t *testing.T) {
	mended := strings.Replace(original(t, "queens_as_pasted.pl"), "8:Y8])", "8:Y8]).", 1)
	text := ask(t, explain.WhyNot, mended, "template(P), solution(P)").Text()
	if want := "The goal to blame is (Y1 - Y) == (X1 - X), in noattack/2 at program.pl:13."; !strings.Contains(text, want) {
		t.Errorf("got\n%swant %s", text, want)
	}
}

func BenchmarkWhyJump(b *testing.B) {
	program := original(b, "jump.pl")
	for b.Loop() {
		ask(b, explain.Why, program, "solution(_)")
	}
}

const markup = `'<b>&amp;"]}\\input{x}%'`

func TestTextStaysTextInSVG(t *testing.T) {
	decoder := xml.NewDecoder(strings.NewReader(ask(t, explain.Tree, "p("+markup+").", "p(X)").SVG()))
	found := false
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			t.Fatal(err)
		}
		if text, ok := token.(xml.CharData); ok && string(text) == "X = "+markup {
			found = true
		}
	}
	if !found {
		t.Error("the answer is not in the drawing as it was written")
	}
}

func TestTextStaysTextInDot(t *testing.T) {
	dot := exec.CommandContext(t.Context(), testenv.Peer(t, "dot"), "-Tsvg")
	dot.Stdin = strings.NewReader(ask(t, explain.Tree, "p("+markup+").", "p(X)").Dot())
	svg, err := dot.Output()
	if want := `&lt;b&gt;&amp;amp;&quot;]}\\input{x}%`; err != nil || !strings.Contains(string(svg), want) {
		t.Errorf("dot gave %v and\n%s\nwant %s", err, svg, want)
	}
}

func TestTextStaysTextInForest(t *testing.T) {
	tex := ask(t, explain.Tree, "p("+markup+").", "p(X)").Forest()
	_, body, _ := strings.Cut(tex, `\begin{forest}`)
	if strings.Contains(body, `\input`) || strings.ContainsAny(body, "%&") || strings.Count(tex, "{") != strings.Count(tex, "}") {
		t.Errorf("TeX would act on the program's text:\n%s", tex)
	}
}

func TestLaTeXFitsThePageAndTakesAnyLetter(t *testing.T) {
	latex, folder := testenv.Peer(t, "pdflatex"), t.TempDir()
	const program = `p(X) :- between(1, 9, N), q(N, X). q(1, 'Zoë Wałęsa, λ 日本'). q(2, ` + markup + `).`
	document := `\documentclass{article}\usepackage{forest}\begin{document}` + "\n" +
		ask(t, explain.Tree, program, "p(X)").Forest() + `\end{document}`
	if err := os.WriteFile(filepath.Join(folder, "tree.tex"), []byte(document), 0o600); err != nil {
		t.Fatal(err)
	}
	command := exec.CommandContext(t.Context(), latex, "-interaction=nonstopmode", "-draftmode", "tree.tex")
	command.Dir = folder
	if log, err := command.Output(); err != nil || strings.Contains(string(log), "Overfull") {
		t.Errorf("pdflatex gave %v and\n%s", err, log)
	}
	for _, wanted := range []string{"see part 2", "q(1,", "q(2,", "q(5,", "q(9,", "fill=green"} {
		if !strings.Contains(document, wanted) {
			t.Errorf("no %q in\n%s", wanted, document)
		}
	}
}

func TestLargeTermsAreCutShort(t *testing.T) {
	const program = `
		wide(0, x) :- !.
		wide(N, f(T,T,T,T,T,T)) :- M is N-1, wide(M, T).
		big(T, L, C) :- wide(15, T), numlist(1, 100000, L), C = f(C), other(T, L, C).
		other(a, b, c).`
	for name, tool := range map[string]tool{"why": explain.Why, "whynot": explain.WhyNot, "tree": explain.Tree} {
		for _, goal := range []string{"big(T, L, C)", "wide(15, T), C = f(C)"} {
			if text := ask(t, tool, program, goal).Text(); text == "" || len(text) > 40000 {
				t.Errorf("%s(%s) gave %d bytes", name, goal, len(text))
			}
		}
	}
}
