// Explaining a syntax error. Participle's error, or the term production's, gives
// the token that was not expected, which is often a line past the mistake. So to
// reword it each usual mistake has a recogniser, which looks at the tokens and
// their layout; the first that knows the scene names the cause, and may say where
// the next clause begins.
// spellings.go holds those for notation from other languages, and punctuation.go
// those for full stops, commas and brackets.

package parser

import (
	"slices"
	"strings"

	"gprolog/diagnostic"
	"gprolog/term"
)

// A scene is a clause that failed to parse.
type scene struct {
	*parser
	source *diagnostic.Source
	start  int    // the offset at which reading began
	at     *token // where the parser is stuck
	before *token // the token before that; blank if there is none
}

// Going back costs a second scan, so a longer clause is skipped whole: else a
// large file without full stops would take quadratic time.
const longestRescan = 8 << 10

// explain returns the error for the clause that began at start, and leaves the
// lexer at the next clause.
func (p *parser) explain(start int) *Error {
	if p.lexer.stream == nil && p.hasRunawayQuote() {
		p.rescan(start, false)
		p.parse()
	}
	s := scene{parser: p, source: p.currentSource(), start: start, at: p.peek(), before: &token{kind: eofToken}}
	if p.next > 0 {
		s.before = &p.tokens[p.next-1]
	}
	reason, name := s.reason(), ""
	if p.tokens[0].kind == nameToken {
		name = p.tokens[0].text
	}
	fault := s.recognise()
	fault.Source, fault.Reason, fault.Name = s.source, reason, name
	return fault
}

func (s *scene) recognise() *Error {
	for _, recogniser := range []func(*scene) *Error{
		(*scene).notText, (*scene).foreignComment, (*scene).continuedRule, (*scene).strayLine, (*scene).typography, (*scene).apostrophe,
		(*scene).lexicalFault, (*scene).trailingText, (*scene).strayDot, (*scene).prefixNot, (*scene).foreignOperator,
		(*scene).chrOperator, (*scene).constraintOperator, (*scene).beyondISO, (*scene).badFunctor, (*scene).missingFullStop, (*scene).secondNeck,
		(*scene).unbalanced, (*scene).badTail, (*scene).clash, (*scene).missingTerm, (*scene).unknownOperator,
	} {
		if fault := recogniser(s); fault != nil {
			return fault
		}
	}
	return s.missingComma()
}

func (p *parser) currentSource() *diagnostic.Source {
	if s := p.lexer.stream; s != nil {
		return &diagnostic.Source{Name: s.Name, Text: p.lexer.text, LinesBefore: s.Line, ColumnsBefore: s.Column}
	}
	if p.source == nil {
		return diagnostic.NewSource(p.sourceName, p.lexer.text)
	}
	return p.source
}

// reason names the error as SWI-Prolog's syntax_error/1 would.
func (s *scene) reason() string {
	switch {
	case s.lexer.fault != nil:
		return s.lexer.fault.Reason
	case s.at.kind == eofToken && !s.lexer.wholeText:
		return "end_of_file"
	case s.at.kind >= endToken && s.state == wantOperand:
		return "end_of_clause"
	case s.at.operator.Infix.Defined() && s.state == haveOperand, s.at.operator.Any() && s.state == wantOperand:
		return "operator_clash"
	case !s.at.startsTerm():
		return "cannot_start_term"
	}
	return "operator_expected"
}

// hasRunawayQuote reports whether quoted text that runs over several lines is
// the likely cause of the error: it has swallowed a full stop, or the trouble
// began before or just after it.
func (p *parser) hasRunawayQuote() bool {
	for i := range p.tokens {
		t := &p.tokens[i]
		if !t.quoted {
			continue
		}
		line, _, several := strings.Cut(p.lexer.text[t.span.Start:t.span.End], "\n")
		line = strings.TrimSpace(line)
		continued := strings.HasSuffix(line, `\`) || strings.HasSuffix(line, `\c`)
		if several && !continued && (p.lexer.fault != nil || p.next <= i+1 || strings.HasSuffix(line, ").")) {
			return true
		}
	}
	return false
}

// rescan scans the clause again, with quoted text ending at the end of its line.
func (p *parser) rescan(start int, forgiving bool) {
	l := &p.lexer
	l.offset, l.tokens, l.fault, l.oneLine, l.forgiving = start, l.tokens[:0], nil, true, forgiving
	l.scanClause()
}

// resumeAt makes the next clause of a file start at offset.
func (s *scene) resumeAt(offset int32) {
	if s.lexer.inFile && s.lexer.offset-int(offset) <= longestRescan {
		s.lexer.offset = int(offset)
	}
}

// skipAsMeant skips the clause as its author saw it, for whom a full stop in
// curly quotes or after // did not end it. The tokens are gone afterwards.
func (s *scene) skipAsMeant() {
	if s.lexer.inFile {
		s.rescan(s.start, true)
	}
}

func (s *scene) lexicalFault() *Error { return s.lexer.fault }

// notText puts a character that no program holds ahead of any guess about the line.
func (s *scene) notText() *Error {
	if fault := s.lexer.fault; fault != nil && strings.ContainsAny(s.source.Slice(fault.Span), "\x00\x1b") {
		return fault
	}
	return nil
}

// written returns a token as the user wrote it.
func (s *scene) written(t *token) string { return s.source.Excerpt(t.span) }

// token returns the token at index i, or the last if there are fewer.
func (s *scene) token(i int) *token { return &s.tokens[min(i, len(s.tokens)-1)] }

// startsLine reports whether a line ends between token i and the one before.
func (s *scene) startsLine(i int) bool {
	return i > 0 && strings.Contains(s.source.Text[s.tokens[i-1].span.End:s.tokens[i].span.Start], "\n")
}

// lineStart returns the index of the clause's first token on the line of token i.
func (s *scene) lineStart(i int) int {
	for i > 0 && !s.startsLine(i) {
		i--
	}
	return i
}

// openBracket returns the innermost bracket that is open where the parser is stuck.
func (s *scene) openBracket() *token {
	depth := 0
	for i := s.next - 1; i >= 0; i-- {
		depth += s.tokens[i].nesting()
		if depth > 0 {
			return &s.tokens[i]
		}
	}
	return nil
}

// inBody reports whether a neck comes before the place where the parser is stuck.
func (s *scene) inBody() bool { return slices.ContainsFunc(s.tokens[:s.next], isNeckToken) }

func isNeckToken(t token) bool { return t.is(":-") || t.is("-->") || t.is("?-") }

// justAfter returns the empty span at the end of t, where something is missing.
func justAfter(t *token) term.Span { return term.Span{Start: t.span.End, End: t.span.End} }

func mistake(code string, span term.Span, message, fix string) *Error {
	return syntaxError(code, "", span, message, fix)
}

// write offers each text in place of what the error marks.
func (e *Error) write(texts ...string) *Error { return e.writeAt(e.Span, texts...) }

func (e *Error) writeAt(span term.Span, texts ...string) *Error {
	e.Replacements = append(e.Replacements, diagnostic.Replace(span, texts...)...)
	return e
}

// withDirective offers a directive on a line before the clause.
func (s *scene) withDirective(fault *Error, directive string) *Error {
	return fault.writeAt(spanOf(int(s.tokens[0].span.Start), 0), directive+"\n")
}

func (s *scene) withNote(fault *Error, span term.Span, message string) *Error {
	fault.Notes = append(fault.Notes, diagnostic.Note{Source: s.source, Span: span, Message: message})
	return fault
}
