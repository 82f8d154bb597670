package diagnostic_test

import (
	"slices"
	"strings"
	"testing"

	"gprolog/diagnostic"
	"gprolog/term"
)

// marking returns an error whose span is the first occurrence of part in text.
func marking(text, part string) *diagnostic.Diagnostic {
	start := int32(strings.Index(text, part))
	return &diagnostic.Diagnostic{
		Code: "code", Message: "cause", Fix: "fix",
		Source: diagnostic.NewSource("a.pl", text), Span: term.Span{Start: start, End: start + int32(len(part))},
	}
}

func TestRender(t *testing.T) {
	long := strings.Repeat("x", 1<<20)
	for _, c := range []struct{ text, part, place, line, mark string }{
		{"a.\nb :- X <= 3.\n", "<=", "2:8", "2 | b :- X <= 3.", "       ^^ fix"},
		{"\tb <= c.\r\n", "<=", "1:4", "1 |     b <= c.", "      ^^ fix"},
		{"猫(é) <= 犬.", "<= 犬", "1:6", "1 | 猫(é) <= 犬.", "      ^^^^^ fix"},
		{"a :-\n  b.", ":-\n  b", "1:3", "1 | a :-", "  ^^ fix"},
		{"a\x1b[2J\xff <=", "<=", "1:8", "1 | a\ufffd[2J\ufffd <=", "       ^^ fix"},
		{long + "<=" + long, "<=", "1:1048577", "1 | ..." + long[:80] + "<=" + long[:60] + "...", strings.Repeat(" ", 83) + "^^ fix"},
	} {
		want := "error[code]: cause\n --> a.pl:" + c.place + "\n  |\n" + c.line + "\n  | " + c.mark + "\n"
		if got := marking(c.text, c.part).Render(false); got != want {
			t.Errorf("got\n%.500s\nwant\n%s", got, want)
		}
	}
}

func TestRenderNotesAndColour(t *testing.T) {
	d := &diagnostic.Diagnostic{Severity: diagnostic.Warning, Message: "cause", Fix: "fix", Notes: []diagnostic.Note{
		{Message: "remark"}, {Message: "there", Source: diagnostic.NewSource("b.pl", "cat."), Span: term.Span{End: 3}},
	}}
	const want = "warning: cause\n  = fix: fix\n  = remark\n --> b.pl:1:1\n  |\n1 | cat.\n  | --- there\n"
	if got := d.Render(false); got != want {
		t.Errorf("got\n%s", got)
	}
	if got := d.Render(true); !strings.HasPrefix(got, "\x1b[33;1mwarning") {
		t.Errorf("got %q", got)
	}
}

func TestJSON(t *testing.T) {
	var out strings.Builder
	d := marking("a.\né <= \"b\".", "<=")
	d.Message = `"<=" is wrong`
	const want = `{"file":"a.pl","line":2,"column":3,"end_line":2,"end_column":5,"severity":"error","code":"code","message":"\"<=\" is wrong","fix":"fix"}`
	if err := d.WriteJSON(&out); err != nil || out.String() != want+"\n" {
		t.Errorf("got %s, %v", out.String(), err)
	}
}

func TestNear(t *testing.T) {
	known := []string{"parent", "partner", "is_cat", "length", "a", "sum"}
	for name, want := range map[string][]string{
		"parnet": {"parent", "partner"}, "isCat": {"is_cat"}, "lengthh": {"length"}, "smu": {"sum"}, "b": nil, "zebra": nil, "sum": nil,
	} {
		if got := diagnostic.Near(name, known); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}
