// Recognisers for missing and misplaced full stops, commas and brackets. The
// tokens alone cannot tell a missing comma from a missing full stop, so these
// read the indentation as a person would.

package parser

import (
	"fmt"
	"strings"

	"gprolog/term"
)

// trailingText recognises a second term in text that should hold one.
func (s *scene) trailingText() *Error {
	if !s.lexer.wholeText || s.at.kind != endToken || s.state != haveOperand || s.openBracket() != nil {
		return nil
	}
	return mistake("syntax-stop-for-comma", s.at.span, "this full stop ends the term, but more text follows", "join goals with a comma").write(",")
}

// strayDot recognises a dot that is not a full stop for want of a space.
func (s *scene) strayDot() *Error {
	next := s.token(s.next + 1)
	switch {
	case s.before.is(".") && s.at.isNumber():
		return mistake("syntax-number", s.before.span, "a number cannot start with a dot", "write 0."+s.written(s.at)).write("0.")
	case s.at.is("..") && (s.startsLine(min(s.next+1, len(s.tokens)-1)) || next.kind == eofToken):
		fault := mistake("syntax-dot", s.at.span, "a clause ends with a single full stop", "remove one").write(".")
		s.resumeAt(s.at.span.End)
		return fault
	case !s.at.is(".") && !s.at.is("./*") && !s.at.is(".:-") || s.state != haveOperand:
		return nil
	case s.openBracket() != nil:
		return mistake("syntax-dot", s.at.span, "a dot cannot stand inside a term",
			"separate arguments with commas, and put a name that holds a dot in quotes: 'data.pl'")
	}
	dot := spanOf(int(s.at.span.Start), 1)
	s.resumeAt(dot.End)
	return mistake("syntax-dot", dot, "a full stop needs a space or a new line after it", "add one").write(". ")
}

// continuedRule recognises a clause that starts with , or ; after a rule.
func (s *scene) continuedRule() *Error {
	first, stop := &s.tokens[0], s.previousRule.End
	if stop == 0 || s.next > 1 || first.kind != commaToken && !first.is(";") && !first.is("->") {
		return nil
	}
	return mistake("syntax-stop-for-comma", spanOf(int(stop)-1, 1),
		"this full stop ends the clause, but the clause goes on with "+first.text, "remove the full stop").write("")
}

// startsClause reports whether token i, judging by layout, begins a new clause.
func (s *scene) startsClause(i int) bool {
	t := &s.tokens[i]
	if !s.lexer.inFile || !s.startsLine(i) || t.kind != nameToken && t.kind != variableToken {
		return false
	}
	for j := i; j == i || j < len(s.tokens) && !s.startsLine(j); j++ {
		if isNeckToken(s.tokens[j]) {
			return true
		}
	}
	margin := s.source.Indent(s.tokens[0].span.Start)
	if s.source.Indent(t.span.Start) > margin {
		return false
	}
	// Where the body is not indented either, only a blank line or the same name tells.
	previous := s.lineStart(i - 1)
	return previous == 0 || s.source.Indent(s.tokens[previous].span.Start) > margin || t.is(s.tokens[0].text) ||
		strings.Count(s.source.Text[s.tokens[i-1].span.End:t.span.Start], "\n") > 1
}

func (s *scene) missingFullStop() *Error {
	if s.state != haveOperand || s.openBracket() != nil || s.at.kind != eofToken && !s.startsClause(s.next) {
		return nil
	}
	s.resumeAt(s.at.span.Start)
	fault := mistake("syntax-missing-stop", justAfter(s.before), "this clause does not end with a full stop", "add a full stop here").write(".")
	rest := strings.TrimSpace(s.source.Text[s.before.span.End:s.source.LineAround(s.before.span.End).End])
	if (s.before.kind == variableToken || s.before.isNumber()) && strings.HasPrefix(rest, "%") {
		if _, err := ReadTerm("", "0 mod "+rest[1:], s.lexer.Options); err == nil && strings.HasSuffix(rest, ".") {
			fault.Fix = "% starts a comment: for the remainder of a division, write mod"
			fault.Replacements = nil
			fault = fault.writeAt(spanOf(int(s.before.span.End)+strings.IndexByte(s.source.Text[s.before.span.End:], '%'), 1), " mod ")
		}
	}
	return fault
}

// secondNeck recognises two rules joined by a comma.
func (s *scene) secondNeck() *Error {
	if !isNeckToken(*s.at) || !s.inBody() || s.openBracket() != nil {
		return nil
	}
	if head := s.lineStart(s.next); head > 0 {
		if joint := &s.tokens[head-1]; joint.kind == commaToken || joint.is(";") {
			s.resumeAt(s.tokens[head].span.Start)
			return mistake("syntax-comma-for-stop", joint.span, "this clause ends here, as a new one starts on the next line",
				"write a full stop in place of the "+joint.text).write(".")
		}
	}
	return mistake("syntax-priority", s.at.span, "a clause can have only one "+s.at.text,
		"end the clause before it with a full stop, or join goals with a comma")
}

// unbalanced recognises brackets that do not pair up.
func (s *scene) unbalanced() *Error {
	open := s.openBracket()
	if open == nil {
		if !s.at.closes() {
			return nil
		}
		return mistake("syntax-unmatched-bracket", s.at.span, "this "+s.at.text+" closes nothing", "remove it, or add the opening bracket").write("")
	}
	closer := string(")]}"[open.kind-openToken])
	fault := mistake("syntax-unclosed-bracket", open.span, "this "+open.text+" is never closed", "add the closing "+closer)
	switch unclosed := bracketsLeftOpen(s.tokens); {
	case s.at.closes() && s.at.kind != open.closer():
		fault.Message = fmt.Sprintf("this %s is closed by %s", open.text, s.at.text)
		return s.withNote(fault, s.at.span, "expected "+closer+" first")
	case s.at.kind == endToken && s.nextClauseCloses(unclosed):
		return mistake("syntax-stop-for-comma", s.at.span, "this full stop ends the clause inside brackets", "write a comma, or remove it").write(",", "")
	case s.at.kind >= endToken:
	case unclosed > 0 && s.startsClause(s.next):
		s.resumeAt(s.at.span.Start)
	default:
		return nil
	}
	fault = fault.writeAt(justAfter(s.before), closer)
	if s.source.Line(open.span.Start) != s.source.Line(s.before.span.Start) {
		return s.withNote(fault, justAfter(s.before), "the clause ends here")
	}
	return fault
}

func bracketsLeftOpen(tokens []token) int {
	depth := 0
	for i := range tokens {
		depth += tokens[i].nesting()
	}
	return depth
}

// nextClauseCloses reports whether the text after the full stop closes the
// brackets left open, and if so skips it.
func (s *scene) nextClauseCloses(unclosed int) bool {
	if !s.lexer.inFile {
		return false
	}
	ahead := lexer{Options: s.lexer.Options, text: s.lexer.text, offset: s.lexer.offset, flatComments: true}
	ahead.scanClause()
	if ahead.fault != nil || bracketsLeftOpen(ahead.tokens) != -unclosed {
		return false
	}
	s.lexer.offset = ahead.offset
	return true
}

func (s *scene) badTail() *Error {
	if s.top().within != tailFrame || s.state != haveOperand || s.at.kind != commaToken && s.at.kind != barToken {
		return nil
	}
	return mistake("syntax-list-tail", s.at.span, "only one term, the rest of the list, can follow |",
		"put the elements first: [First, Second | Rest]")
}

// operand returns the term in hand. If a Builder has it, the clause is parsed again without.
func (s *scene) operand() *term.Term {
	if s.lexer.Builder != nil {
		s.lexer.Builder = nil
		s.parse()
	}
	return s.trees.last()
}

// clash recognises an operator whose priority does not fit where it stands.
func (s *scene) clash() *Error {
	name := s.written(s.at)
	switch operator := s.at.operator; {
	case s.state == wantOperand && operator.Prefix.Defined():
		return mistake("syntax-priority", s.at.span, name+" binds too loosely to stand here", "put it and its operand in brackets: ("+name+" ...)")
	case s.state == wantOperand || !operator.Infix.Defined() && !operator.Postfix.Defined():
		return nil
	case s.priority != int(operator.Infix.Priority) || len(s.operand().Args) != 2:
		return mistake("syntax-priority", s.at.span, name+" binds too loosely to stand here", "put it and its operands in brackets")
	}
	fix := "add brackets to show which comes first"
	if comparison := (term.Operator{Priority: 700, Specifier: term.XFX}); s.at.operator.Infix == comparison {
		fix = fmt.Sprintf("write two goals: %s, %s %s ...", s.source.Excerpt(s.operand().Span), s.source.Excerpt(s.operand().Args[1].Span), name)
	}
	return mistake("syntax-priority", s.at.span, fmt.Sprintf("%s and %s cannot be chained", s.operand().Text, name), fix)
}

// missingTerm recognises punctuation where a term should start.
func (s *scene) missingTerm() *Error {
	switch {
	case s.state != wantOperand:
		return nil
	case s.next == 0:
		return mistake("syntax-missing-term", s.at.span, "a clause cannot start with "+s.at.text, "remove it").write("")
	case s.before.kind == commaToken && s.at.kind == eofToken && !s.lexer.wholeText:
		return mistake("syntax-comma-for-stop", s.before.span, "the last clause ends with a comma", "write a full stop").write(".")
	case s.before.kind == commaToken:
		return mistake("syntax-missing-term", s.before.span, "nothing follows this comma", "remove it, or add what is missing").write("")
	case s.before.is(":-"):
		return mistake("syntax-missing-term", s.before.span, "no goal follows :-", "add the body; a fact needs no :-").write("")
	}
	return mistake("syntax-missing-term", s.before.span, "a term is missing after "+s.written(s.before), "add it")
}

// missingComma is what is left: two terms with nothing between them.
func (s *scene) missingComma() *Error {
	both := term.Span{Start: s.before.span.Start, End: s.at.span.End}
	bracket := s.openBracket()
	switch {
	case s.at.kind == commaToken || s.at.kind == barToken:
		return mistake("syntax-priority", s.at.span, s.at.text+" cannot stand here", "put the term around it in brackets")
	case s.before.isNumber() && !s.at.spaced && s.at.kind == nameToken:
		return mistake("syntax-number", both, s.source.Excerpt(both)+" is neither a number nor a name",
			"a name that starts with a digit needs quotes")
	case s.before.isNumber() && !s.at.spaced:
		return mistake("syntax-number", both, "an operator is missing after this number", "write * to multiply").writeAt(justAfter(s.before), "*")
	case s.lexer.inFile && bracket == nil && !s.inBody():
		return mistake("syntax-missing-stop", justAfter(s.before), "the head of this clause is followed by neither a full stop nor :-",
			"add a full stop to end a fact, or :- to start the body of a rule").write(".", " :-")
	}
	fault := mistake("syntax-missing-comma", justAfter(s.before), "a comma is missing before "+s.written(s.at), "add a comma here").write(",")
	if bracket != nil && isWord(s.before) && isWord(s.at) && !s.startsLine(s.next) && !s.token(s.next+1).opensArguments() {
		fault.Fix = "add a comma, or write one name in quotes: '" + s.source.Excerpt(both) + "'"
		fault = fault.writeAt(both, "'"+s.source.Slice(both)+"'")
	}
	return fault
}
