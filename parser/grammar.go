// The grammar of Prolog, as participle reads it from the struct tags. In a tag,
// @@ is a phrase of the field's type, and a capitalised word is a token:
//
//	Neck :-    Arrow -->    Query ?-    End .    Open (    Close )
//	Comma ,    Then ->    SoftThen *->    Semicolon ;    Bar |
//
// Prompt stands before what is typed at the prompt. The rules run from the
// loosest connective to the tightest, so a, b -> c ; d is ((a, b) -> c) ; d.

package parser

// A sentence is one step of a program, or a question put to it.
type sentence struct {
	Clause    *clause `parser:"  @@ End"`
	Directive *body   `parser:"| (Neck | Query) @@ End"`
	Query     *body   `parser:"| Prompt @@ End?"`
}

// A clause is a fact, a rule or a grammar rule.
type clause struct {
	Head head  `parser:"@@"`
	Body *body `parser:"( (Neck | Arrow) @@ )?"`
}

// A head is what a clause defines.
type head struct {
	Term operatorTerm `parser:"@@"`
}

// A body is goals joined by connectives. The bar is a second way to write "or".
type body struct {
	Alternatives []disjunction `parser:"@@ ( Bar @@ )*"`
}

// A disjunction holds if one of its branches does.
type disjunction struct {
	Branches []ifThen `parser:"@@ ( Semicolon @@ )*"`
}

// An ifThen is a condition and what follows from it, or just a conjunction.
type ifThen struct {
	Steps []conjunction `parser:"@@ ( (Then | SoftThen) @@ )*"`
}

// A conjunction holds if all its goals do.
type conjunction struct {
	Goals []goal `parser:"@@ ( Comma @@ )*"`
}

// A goal is a body in brackets, or a term to call.
type goal struct {
	Group *body        `parser:"  Open @@ Close"`
	Term  operatorTerm `parser:"| @@"`
}

// An operatorTerm, such as X is Y + 1 or likes(ann, X), is the one custom
// production (terms.go), because struct tags cannot follow op/3.
type operatorTerm interface{ phrase }

// A phrase is a node of the parse tree. It stands for a term.
type phrase interface {
	build(p *sentenceParser) *piece
}

func (s *sentence) build(p *sentenceParser) *piece {
	switch {
	case s.Clause != nil:
		return s.Clause.build(p)
	case s.Directive != nil:
		return p.prefix(s.Directive.build(p))
	}
	return s.Query.build(p)
}

func (c *clause) build(p *sentenceParser) *piece {
	if c.Body == nil {
		return c.Head.Term.build(p)
	}
	return p.infix(c.Head.Term.build(p), c.Body.build(p))
}

func (b body) build(p *sentenceParser) *piece        { return chain(p, b.Alternatives) }
func (d disjunction) build(p *sentenceParser) *piece { return chain(p, d.Branches) }
func (i ifThen) build(p *sentenceParser) *piece      { return chain(p, i.Steps) }
func (c conjunction) build(p *sentenceParser) *piece { return chain(p, c.Goals) }

func (g goal) build(p *sentenceParser) *piece {
	if g.Group != nil {
		return g.Group.build(p).bracketed()
	}
	return g.Term.build(p)
}

// chain joins phrases from the right: a, b, c is a, (b, c).
func chain[P phrase](p *sentenceParser, phrases []P) *piece {
	whole := phrases[len(phrases)-1].build(p)
	for i := len(phrases) - 2; i >= 0; i-- {
		whole = p.infix(phrases[i].build(p), whole)
	}
	return whole
}
