package catalog

// Which arguments of a predicate are goals. One in Go says so in its field Meta,
// and one in Prolog in its file's meta_predicate directive.

import (
	"iter"
	"maps"
	"slices"
	"strings"

	"gprolog/engine"
	"gprolog/parser"
	"gprolog/term"
)

// Meta returns the meta_predicate declaration of a builtin or of a library's
// export, such as findall(?, 0, ?), or nil if it has none. It loads no library.
func (c *Catalog) Meta(name engine.Indicator) *term.Term { return c.metas()[name] }

func (c *Catalog) findMetas() map[engine.Indicator]*term.Term {
	metas := map[engine.Indicator]*term.Term{}
	for library, text := range c.texts() {
		for name, head := range declaredMetas(text()) {
			if c.exports()[name].library == library {
				metas[name] = head
			}
		}
	}
	maps.Insert(metas, declaredMetas(engine.ControlSource))
	for _, section := range append(slices.Clip(c.sections), Section{Builtins: engine.Primitives()}) {
		for _, builtin := range section.Builtins {
			if builtin.Meta != "" {
				head := mustRead("head(" + builtin.Meta + ")")
				head.Text = builtin.Indicator().Name
				metas[builtin.Indicator()] = head
			}
		}
	}
	return metas
}

// declaredMetas yields each head in the meta_predicate directives of a text.
func declaredMetas(text string) iter.Seq2[engine.Indicator, *term.Term] {
	const directive = "\n:- meta_predicate"
	isComma := func(t *term.Term) bool { return t.Is(",", 2) }
	return func(yield func(engine.Indicator, *term.Term) bool) {
		for _, rest := range strings.Split(text, directive)[1:] {
			end, _ := parser.ClauseEnd(rest, parser.Options{})
			for head := range mustRead(rest[:end]).Leaves(isComma) {
				if !yield(engine.Indicator{Name: head.Text, Arity: len(head.Args)}, head) {
					return
				}
			}
		}
	}
}

// mustRead reads a term from the system's own text.
func mustRead(text string) *term.Term {
	clause, err := parser.ReadTerm("meta_predicate", text, parser.Options{})
	if err != nil {
		panic(err)
	}
	return &clause.Term
}
