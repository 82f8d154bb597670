package grade

// What a file loads and defines, found without running any of it.

import (
	"bytes"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"gprolog/builtins"
	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/internal/grade/class"
	"gprolog/parser"
	"gprolog/system/host"
	"gprolog/system/load"
	"gprolog/term"
)

// program is a file with all that it loads. It is a load.Inspector.
type program struct {
	name string
	// files holds, for each of those files, the text of each predicate.
	files           map[string]map[definition]string
	clauses, errors int

	disk *class.Disk
	m    *engine.Machine
}

// definition is a predicate of a file. One that is public reaches the user's module.
type definition struct {
	engine.Indicator
	isPublic bool
}

// comparedText bounds how much of a predicate's text is compared with another's.
const comparedText = 16 << 10

// inspect reads a file as a program. If it cannot, rivals may go unseen, so that is flagged.
func (c *choice) inspect(name string, r *request) *program {
	p := &program{name: name, disk: c.disk, files: map[string]map[definition]string{name: {}}}
	m, err := builtins.New(builtins.Config{
		Host: host.Confined(host.Standard{}, c.disk), StackLimit: r.Memory, ISO: r.ISO, Report: func(*diagnostic.Diagnostic) {},
	})
	if err != nil {
		c.flag("%s could not be compared with the other files: %v", name, err)
		return p
	}
	defer m.Close() //nolint:errcheck // it has written nothing
	p.m = m
	load.Inspect(m, p)
	_ = load.EnsureLoaded(m, "/"+name) // the real load reports it
	p.m = nil
	return p
}

// Read notes a clause.
func (p *program) Read(l *load.Loader, _ *engine.Module, defined *engine.Predicate) {
	name := p.disk.Find(strings.TrimPrefix(l.Source.Name, "/"))
	if p.files[name] == nil {
		p.files[name] = map[definition]string{}
	}
	if defined == nil || load.IsMultifile(p.m, defined) {
		return
	}
	if len(l.Clause.Term.Args) > 0 { // a word and a full stop is as likely to be prose
		p.clauses++
	}
	isPublic := defined.Module == p.m.User || slices.Contains(load.InterfaceOf(p.m, defined.Module).Predicates, defined.Functor)
	d := definition{p.m.IndicatorOf(defined.Functor), isPublic}
	if len(p.files[name][d]) < comparedText {
		p.files[name][d] += strings.Join(strings.Fields(l.Source.Slice(l.Clause.Span)), "")
	}
}

// Unreadable counts a syntax error.
func (p *program) Unreadable(*load.Loader, *parser.Error, term.Span) { p.errors++ }

// Unsaved finds no text, as there is no editor.
func (*program) Unsaved(string) *diagnostic.Source { return nil }

func (p *program) names() []string { return slices.Sorted(maps.Keys(p.files)) }

// apartFrom returns the files that p reads and other does not.
func (p *program) apartFrom(other *program) []string {
	return slices.DeleteFunc(p.names(), func(name string) bool { return other.files[name] != nil })
}

// isCopyOf reports whether two programs have the same texts.
func (p *program) isCopyOf(other *program) bool {
	return slices.EqualFunc(p.names(), other.names(), func(a, b string) bool {
		one, _ := fs.ReadFile(p.disk, a)
		two, _ := fs.ReadFile(p.disk, b)
		return bytes.Equal(one, two)
	})
}
