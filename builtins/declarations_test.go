package builtins

import (
	"slices"
	"strings"
	"testing"

	"gprolog/engine"
)

// whynot/1 runs a builtin that states no effect, so beside one that does, none may forget.
func TestEffectsAreStatedThroughoutASection(t *testing.T) {
	states := func(b engine.Builtin) bool { return b.Effect != 0 }
	for _, section := range Catalog.Sections() {
		if !slices.ContainsFunc(section.Builtins, states) {
			continue
		}
		for _, builtin := range section.Builtins {
			if !states(builtin) {
				t.Errorf("%s needs an Effect, as its neighbours in %q have", builtin.Head, section.Title)
			}
		}
	}
}

func TestMetaArgumentsAgreeWithTheDocumentedModes(t *testing.T) {
	for _, entry := range Catalog.Entries() {
		for i, head := range entry.Heads {
			name := entry.Indicators[i]
			meta := Catalog.Meta(name)
			if meta != nil && len(meta.Args) != name.Arity {
				t.Errorf("%s has %d meta-arguments", head, len(meta.Args))
			}
			_, arguments, _ := strings.Cut(head, "(")
			if meta == nil && entry.Import == "" && strings.ContainsAny(arguments, ":^") {
				t.Errorf("%s needs a Meta field or a meta_predicate directive", head)
			}
		}
	}
}
