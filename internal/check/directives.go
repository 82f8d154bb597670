// The directives that the checker obeys: those that declare something, and
// those that load a file. The rest are only checked, like the body of a rule.

package check

import (
	"fmt"
	"slices"
	"strings"

	"gprolog/builtins"
	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/parser"
	"gprolog/system/lint"
	"gprolog/term"
)

func (c *checker) directive(f *file, cl *clause) {
	cl.body = &cl.Term.Args[0]
	switch goal := cl.body; {
	case f.allowed.Directive(goal), goal.Is("elif", 1), goal.Is("else", 0):
	case goal.Is("if", 1):
		f.ifDepth++
	case goal.Is("endif", 0):
		f.ifDepth = max(f.ifDepth-1, 0)
	default:
		for part := range lint.Goals(goal) {
			c.obey(f, cl, part)
		}
		if !f.library {
			c.clauses = append(c.clauses, cl)
		}
	}
}

// obey carries out a goal of a directive if it declares something.
func (c *checker) obey(f *file, cl *clause, goal *term.Term) {
	m, goal := c.unqualified(f.module, goal)
	switch {
	case m == nil:
	case goal.Is("module", 2) && goal.Args[0].Kind == term.Atom:
		f.module = c.module(goal.Args[0].Text)
		f.module.exports, _ = goal.Args[1].Elements()
		f.declared = f.module
		c.importInto(f.module, f.module, nil)
	case goal.Is("begin_tests", 1), goal.Is("begin_tests", 2):
		unit := c.module("plunit_" + goal.Args[0].Text)
		unit.parent, unit.syntax.Operators = f.module, f.module.syntax.Operators.Child()
		f.module = unit
	case goal.Is("end_tests", 1) && f.module.parent != nil:
		f.module = f.module.parent
	case goal.Is("encoding", 1):
		f.reader.SetEncoding(goal.Args[0].Text)
	case goal.Is("set_prolog_flag", 2) && goal.Args[0].Is("double_quotes", 0):
		m.syntax.DoubleQuotes, _ = parser.QuotesNamed(goal.Args[1].Text)
	case goal.Is("op", 3):
		m.defineOperators(goal)
	case goal.Is("include", 1):
		if path, source := c.find(f, cl, &goal.Args[0]); source != nil && !slices.Contains(f.including, path) {
			c.readText(f, path, source)
		}
	case goal.Is(term.Cons, 2):
		c.loadAll(f, cl, m, goal, goal)
	case isLoad(goal):
		c.loadAll(f, cl, m, goal, &goal.Args[0])
	default:
		c.noteDeclaration(m, goal)
	}
}

func isLoad(goal *term.Term) bool {
	return len(goal.Args) > 0 && slices.Contains(
		[]string{"consult", "reconsult", "ensure_loaded", "use_module", "reexport", "autoload", "load_files"}, goal.Text)
}

// listed yields the members of a list, of a conjunction, or of both nested.
func listed(t *term.Term) []*term.Term {
	items := slices.Collect(t.Leaves(func(part *term.Term) bool { return part.Is(",", 2) || part.Is(term.Cons, 2) }))
	return slices.DeleteFunc(items, func(item *term.Term) bool { return item.Is(term.Nil, 0) })
}

// noteDeclaration records dynamic/1 and its kin.
func (c *checker) noteDeclaration(m *module, goal *term.Term) {
	if len(goal.Args) == 0 || !slices.Contains([]string{"dynamic", "thread_local", "multifile", "discontiguous", "table", "meta_predicate", "arithmetic_function", "chr_constraint", "constraints"}, goal.Text) {
		return
	}
	for pending := listed(&goal.Args[0]); len(pending) > 0; pending = pending[1:] {
		owner, item := c.unqualified(m, pending[0])
		if item.Is("as", 2) {
			pending = append(pending, listed(&item.Args[0])...)
			continue
		}
		name, ok := parseIndicator(item)
		if !ok {
			name = indicatorOf(item, 0)
		}
		if owner == nil || !item.IsCallable() {
			continue
		}
		switch p := c.declare(owner, name); goal.Text {
		case "dynamic", "thread_local":
			p.dynamic = true
		case "multifile":
			p.multifile = true
		case "discontiguous":
			p.discontiguous = true
		case "chr_constraint", "constraints":
			p.constraint = true
		case "table":
			p.tabled = true
		case "arithmetic_function":
			p.evaluable = true
		default:
			p.meta = item
		}
	}
}

func (m *module) defineOperators(op *term.Term) {
	priority := &op.Args[0]
	specifier, ok := term.ParseSpecifier(op.Args[1].Text)
	if !ok || priority.Kind != term.Integer || priority.Int < 0 || priority.Int > term.MaxPriority {
		return
	}
	for _, name := range listed(&op.Args[2]) {
		if name.Is(":", 2) {
			name = &name.Args[1]
		}
		if name.Kind == term.Atom && name.Text != "," {
			m.syntax.Operators.Define(int(priority.Int), specifier, name.Text)
		}
	}
}

// loadAll reads the files that a goal loads, and imports what they export.
func (c *checker) loadAll(f *file, cl *clause, into *module, goal, specs *term.Term) {
	c.obeyed[goal] = true
	for _, spec := range listed(specs) {
		path, source := c.find(f, cl, spec)
		if source == nil {
			continue
		}
		loaded := c.loadFile(path, source, into.name).declared
		if loaded == nil {
			continue
		}
		var only *term.Term
		if len(goal.Args) == 2 && goal != specs {
			only = &goal.Args[1]
		}
		c.importInto(into, loaded, only)
		if goal.Text == "reexport" {
			into.exports = append(into.exports, loaded.exports...)
		}
	}
}

// importInto gives m all that a module exports, and the new names in a list of
// imports. Leaving some out is rare, and assuming them only makes check quieter.
func (c *checker) importInto(m, from *module, imports *term.Term) {
	exported := func(name engine.Indicator) *predicate {
		if p, ok := from.imports[name]; ok {
			return p
		}
		return c.declare(from, name)
	}
	for _, export := range from.exports {
		if name, ok := parseIndicator(export); ok && m != from {
			m.imports[name] = exported(name)
		} else if export.Is("op", 3) {
			m.defineOperators(export)
		}
	}
	if imports == nil {
		return
	}
	// The loader imports what is asked for by name, even if it is not exported.
	for _, item := range listed(imports) {
		if name, ok := parseIndicator(item); ok {
			m.imports[name] = exported(name)
		}
	}
	for item := range imports.Subterms() {
		if !item.Is("as", 2) {
			continue
		}
		if name, ok := parseIndicator(&item.Args[0]); ok {
			m.imports[engine.Indicator{Name: item.Args[1].Text, Arity: name.Arity}] = exported(name)
		}
	}
}

// find returns the text that a directive names, or nil if there is none to read.
func (c *checker) find(f *file, cl *clause, spec *term.Term) (path string, source *diagnostic.Source) {
	if spec.Is("library", 1) {
		name, _ := pathOf(&spec.Args[0])
		source, provided := builtins.Catalog.LibrarySource(name)
		if !provided {
			c.openWorld = true
			c.report(&cl.place, diagnostic.Diagnostic{
				Code: "unknown-library", Span: spec.Span, Message: fmt.Sprintf("gprolog does not provide %s", cl.text(spec)),
			})
		}
		if source == nil {
			return "", nil
		}
		return source.Name, source
	}
	name, ok := pathOf(spec)
	if !ok || name == userModule {
		c.openWorld = true
		return "", nil
	}
	path, source, err := readFile(c.Host, name, f.including[len(f.including)-1])
	if err != nil {
		c.openWorld = true
		c.report(&cl.place, diagnostic.Diagnostic{
			Code: "missing-file", Span: spec.Span, Message: err.Error(), Fix: "a relative name starts from the folder of this file",
		})
	}
	return path, source
}

// pathOf returns the path that is written 'a/b' or a/b.
func pathOf(spec *term.Term) (string, bool) {
	var segments []string
	for segment := range spec.Leaves(func(t *term.Term) bool { return t.Is("/", 2) }) {
		if segment.Kind != term.Atom && segment.Kind != term.String {
			return "", false
		}
		segments = append(segments, segment.Text)
	}
	return strings.Join(segments, "/"), true
}
