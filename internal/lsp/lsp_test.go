package lsp_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/uri"

	"gprolog/internal/lsp"
	"gprolog/internal/testenv"
	"gprolog/system/host"
)

func TestMain(m *testing.M) { testenv.Main(m) }

func TestNeovim(t *testing.T) {
	nvim, binary, folder := testenv.Peer(t, "nvim"), testenv.Binary(t), t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("testdata/project")); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	script := filepath.Join(testenv.Root(t), "internal/lsp/testdata/neovim.lua")
	command := exec.CommandContext(ctx, nvim, "--headless", "--clean", "-n", "-S", script, "-c", "cquit!")
	command.Dir, command.Env = folder, []string{"GPROLOG=" + binary, "HOME=" + t.TempDir(), "LANG=C.UTF-8"}
	if output, err := command.CombinedOutput(); err != nil || !strings.Contains(string(output), "passed") {
		t.Errorf("%v\n%s", err, output)
	}
}

type object = map[string]any

// editor is a client with one open document.
type editor struct {
	testing.TB
	io.Reader
	io.WriteCloser
	stream jsonrpc2.Stream
	uri    string
}

func open(t testing.TB, text string) *editor {
	serverIn, toServer := io.Pipe()
	fromServer, serverOut := io.Pipe()
	e := &editor{TB: t, Reader: fromServer, WriteCloser: toServer, uri: uri.File(filepath.Join(t.TempDir(), "a b.pl")).String()}
	e.stream = jsonrpc2.NewHeaderStream(e)
	go func() { serverOut.CloseWithError(lsp.Serve(serverIn, serverOut, host.OS(host.Standard{}), false)) }()
	t.Cleanup(func() { toServer.Close(); fromServer.Close() })
	e.send("didOpen", object{"textDocument": object{"uri": e.uri, "text": text}})
	e.next()
	return e
}

// send notifies the server if the method starts with "did", and otherwise asks it.
func (e *editor) send(method string, params object) {
	if params["textDocument"] == nil {
		params["textDocument"] = object{"uri": e.uri}
	}
	data, _ := json.Marshal(params)
	var message jsonrpc2.Message = jsonrpc2.NewCall(jsonrpc2.NewNumberID(1), "textDocument/"+method, data)
	if strings.HasPrefix(method, "did") {
		message = jsonrpc2.NewNotification("textDocument/"+method, data)
	}
	if _, err := e.stream.Write(e.Context(), message); err != nil {
		e.Fatal(err)
	}
}

func (e *editor) next() string {
	message, _, err := e.stream.Read(e.Context())
	if err != nil {
		e.Fatal(err)
	}
	return string(jsonrpc2.AppendMessage(nil, message))
}

func at(line, character int) object { return object{"line": line, "character": character} }

// edit replaces the first characters of a line, and returns the diagnostics.
func (e *editor) edit(line, length int, text string) string {
	e.send("didChange", object{"contentChanges": []object{{"range": object{"start": at(line, 0), "end": at(line, length)}, "text": text}}})
	return e.next()
}

func TestMalformedMessages(t *testing.T) {
	framed := func(body string) string { return fmt.Sprintf("Content-Length: %d\r\n\r\n%s", len(body), body) }
	for _, c := range []struct{ sent, answer string }{
		{framed(`{"jsonrpc":`), "-32700"},
		{framed(`[]`), "-32600"},
		{framed(`{"jsonrpc":"2.0"}`), "-32600"},
		{framed(`{"jsonrpc":"2.0","id":2,"method":"dance"}`), "-32601"},
		{framed(`{"jsonrpc":"2.0","id":2,"method":"textDocument/hover"}`), "-32602"},
		{framed(`{"jsonrpc":"2.0","id":2,"method":"textDocument/hover","params":{"position":"top"}}`), "-32602"},
		{framed(`{"jsonrpc":"2.0","id":2,"method":"initialize","params":` + strings.Repeat("[", 1e5) + strings.Repeat("]", 1e5) + "}"), `"error"`},
		{framed(`{"jsonrpc":"2.0","id":2,"result":null}`), ""},
		{framed(`{"jsonrpc":"2.0","method":"textDocument/didOpen","params":{}}`), ""},
		{"Content-Length: many\r\n\r\n{}", ""},
		{"Content-Type: text\r\n\r\n{}", ""},
		{"hello\n", ""},
	} {
		e := open(t, "a.")
		if _, err := io.WriteString(e, c.sent); err != nil {
			t.Fatal(err)
		}
		if c.answer != "" {
			if got := e.next(); !strings.Contains(got, c.answer) {
				t.Errorf("%.80s: got %s, want %s", c.sent, got, c.answer)
			}
		}
		if got := e.edit(0, 1, "a(X)"); !strings.Contains(got, "singleton") {
			t.Errorf("after %.80s: got %s", c.sent, got)
		}
	}
}

func TestLineEnds(t *testing.T) {
	const want = `"range":{"start":{"line":2,"character":9},"end":{"line":2,"character":10}}`
	for _, end := range []string{"\n", "\r\n", "\r"} {
		if got := open(t, ":- encoding(iso_latin_1)."+end+end+"b.").edit(2, 1, "b('é😀',\tX)"); !strings.Contains(got, want) {
			t.Errorf("%q: got %s", end, got)
		}
	}
}

// Every request is answered at each step of typing a program.
func TestHalfTypedPrograms(t *testing.T) {
	const program = `:- module(m, [a/1]). %! a(+X, ` + "\n" + `a('é"', [X|_]) --> "s", {X is 0'a}, m:b. /* c */ :- [user].`
	e := open(t, "")
	for length := range program {
		e.send("didChange", object{"contentChanges": []object{{"text": program[:length]}}})
		e.next()
		for _, method := range []string{"hover", "definition", "references", "documentSymbol", "codeAction", "rename"} {
			e.send(method, object{"position": at(strings.Count(program[:length], "\n"), length%40), "newName": "b"})
			if got := e.next(); !strings.Contains(got, `"result"`) && !strings.Contains(got, "-32803") {
				t.Errorf("%s in %q: %s", method, program[:length], got)
			}
		}
	}
}

// A renaming reaches each form that names a predicate, and no data. § marks each place.
func TestWhatIsRenamed(t *testing.T) {
	for _, marked := range []string{
		"§p(p). :- dynamic((§p/1, q/1)). :- discontiguous([user:§p/1]). q(p(1)) :- user:§p(_), p(1, 2).",
		"§p(1). :- dynamic §p/1. a :- assertz((§p(X) :- §p(X))), retract(§p(_)), clause(§p(_), _), listing(§p/1).",
		"§p(_, _). :- table §p(_, min). :- meta_predicate §p(?, ?). a :- setof(X, Y^§p(X, Y), _), maplist([X]>>§p(X), [], []).",
		"§p --> [p], §p, { §p(_, _) }. a :- phrase(§p, []). :- table §p//0.",
		"§p. :- initialization(§p). :- begin_tests(u, [setup(§p)]). test(p, [condition(§p)]) :- \\+ (§p). :- end_tests(u).",
		"§p(1) => true. a :- §p((1, 2)), (§p(3)).",
		":- use_module(library(chr)). :- chr_constraint §p/1. r @ §p(X) \\ §p(X) <=> §p(0).",
	} {
		e := open(t, strings.ReplaceAll(marked, "§", ""))
		e.send("rename", object{"position": at(0, strings.Index(marked, "§")), "newName": "z"})
		var reply struct {
			Result struct {
				Changes map[string][]struct {
					Range struct{ Start, End struct{ Character int } }
				}
			}
		}
		answer := e.next()
		if err := json.Unmarshal([]byte(answer), &reply); err != nil {
			t.Fatal(err)
		}
		got, edits := []byte(strings.ReplaceAll(marked, "§", "")), reply.Result.Changes[e.uri]
		for _, edit := range edits {
			copy(got[edit.Range.Start.Character:edit.Range.End.Character], "zzz")
		}
		if want := strings.ReplaceAll(marked, "§p", "z"); string(got) != want {
			t.Errorf("got  %s\nwant %s\n%.200s", got, want, answer)
		}
	}
}

// BenchmarkDiagnostics times an edit until its diagnostics have arrived.
func BenchmarkDiagnostics(b *testing.B) {
	const tenLines = `%! total#(+List, -Sum)
total#([], 0).
total#([Item|Items], Sum) :-
    total#(Items, Rest),
    (   price#(Item, Price), Price > 0
    ->  Sum is Rest + Price
    ;   findall(P, price#(_, P), [Sum|_])
    ).
price#(tea, 3).
price#(cake, 5).
`
	for _, c := range []struct {
		library string
		lines   int
	}{{"lists", 500}, {"clpfd", 500}, {"chr", 500}, {"lists", 5_000}, {"lists", 50_000}} {
		b.Run(fmt.Sprint(c.library, "/", c.lines), func(b *testing.B) {
			var program strings.Builder
			program.WriteString(":- use_module(library(" + c.library + ")). ")
			for i := range c.lines / 10 {
				program.WriteString(strings.ReplaceAll(tenLines, "#", fmt.Sprint(i)))
			}
			e := open(b, program.String())
			for b.Loop() {
				if got := e.edit(3, len("    total"), "    totla"); !strings.Contains(got, "unknown-predicate") {
					b.Fatal(got)
				}
			}
		})
	}
}
