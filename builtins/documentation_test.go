package builtins

import (
	"path"
	"strings"
	"testing"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/system/catalog"
	"gprolog/system/load"
)

func TestEachPredicateIsDocumentedOnce(t *testing.T) {
	seen := map[engine.Indicator]catalog.Entry{}
	for _, entry := range Catalog.Entries() {
		if entry.Doc == "" || !strings.HasPrefix(entry.Example, "?- ") {
			t.Errorf("%s needs a description and an example", entry.Heads[0])
		}
		for _, name := range entry.Indicators {
			if other, ok := seen[name]; ok && other.Import == entry.Import {
				t.Errorf("%s is in both %s and %s", name, other.Topic, entry.Topic)
			}
			seen[name] = entry
		}
	}
}

// The index is built from comments, so they must agree with the module's exports.
func TestEachLibraryDefinesAndDocumentsItsExports(t *testing.T) {
	documented := map[engine.Indicator]bool{}
	for _, entry := range Catalog.Entries() {
		for _, name := range entry.Indicators {
			documented[name] = true
		}
	}
	for library := range Catalog.LibraryTexts() {
		for _, iso := range []bool{false, true} {
			m, err := New(Config{ISO: iso, Report: func(d *diagnostic.Diagnostic) { t.Error(d.Render(false)) }})
			if err != nil {
				t.Fatal(err)
			}
			var module *engine.Module
			if err := m.Try(func() { module = load.Library(m, library).Module }); err != nil {
				t.Fatal(load.Explain(m, err, nil).Render(false))
			}
			// A file such as chr/plan.pl exports only to the other parts of its library.
			_, isPart := Catalog.LibraryTexts()[path.Dir(library)]
			for _, f := range load.InterfaceOf(m, module).Predicates {
				if name := m.IndicatorOf(f); !documented[name] && !isPart && !strings.HasPrefix(name.Name, "$") {
					t.Errorf("library(%s) exports %s without documenting it", library, name)
				}
			}
			for _, entry := range Catalog.Entries() {
				if entry.Library != library {
					continue
				}
				for _, name := range entry.Indicators {
					if m.Visible(module, engine.NewFunctor(m.Atom(name.Name), name.Arity)) == nil {
						t.Errorf("library(%s) documents %s without defining it", library, name)
					}
				}
			}
			m.Close()
		}
	}
}
