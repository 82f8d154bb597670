// Recognisers for text that is not Prolog's notation: habits from other
// languages, and what comes along when code is pasted from slides or a terminal.

package parser

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gprolog/term"
)

const curlyQuotes = "‘’“”„´"

// foreignComment recognises //, # and -- where no operator could stand, and the
// first two after an operand if plain words follow.
func (s *scene) foreignComment() *Error {
	for i := s.lineStart(max(s.next-1, 0)); i <= s.next; i++ {
		t := &s.tokens[i]
		if !s.startsForeignComment(i) {
			continue
		}
		fault := mistake("syntax-comment", t.span, t.text+" does not start a comment in Prolog", "write % for a comment").write("%")
		if i == 0 {
			s.resumeAt(s.source.LineAround(t.span.Start).End)
		} else {
			s.skipAsMeant()
		}
		return fault
	}
	return nil
}

func (s *scene) startsForeignComment(i int) bool {
	t := &s.tokens[i]
	if t.kind != nameToken || t.quoted || t.text == "" {
		return false
	}
	slashes, hashes := strings.HasPrefix(t.text, "//"), strings.Trim(t.text, "#") == ""
	if i == 0 {
		return slashes || hashes || strings.Trim(t.text, "-") == "" && len(t.text) > 1 || t.text == ";" && s.token(1).is(";")
	}
	if !slashes && !hashes || !t.spaced {
		return false
	}
	afterOperand := s.tokens[i-1].endsTerm()
	return !afterOperand || s.startsLine(i) || isWord(s.token(i+1)) && isWord(s.token(i+2)) && !s.startsLine(i+2)
}

func isWord(t *token) bool {
	first, _ := utf8.DecodeRuneInString(t.text)
	return t.kind <= variableToken && !t.quoted && unicode.IsLetter(first)
}

// strayLine recognises a line between clauses that is a pasted answer or prose.
func (s *scene) strayLine() *Error {
	first := &s.tokens[0]
	if !s.lexer.inFile || first.kind >= endToken || s.next > 1 && s.lineStart(s.next-1) > 0 {
		return nil
	}
	line := term.Span{Start: first.span.Start, End: s.source.LineAround(first.span.Start).End}
	var fault *Error
	switch {
	case s.isPastedAnswer():
		fault = mistake("syntax-pasted-answer", line, "this line belongs to a session at the prompt, not to a program",
			"delete it, or start it with % to keep it as a comment").write("% "+s.source.Slice(line), "")
	case s.isProse():
		fault = mistake("syntax-prose", line, "this line is not Prolog", "start it with % to make it a comment").write("% " + s.source.Slice(line))
		if s.next == 1 && isWord(s.token(2)) && s.token(3).kind == endToken && s.at.kind == nameToken {
			fault.Fix = fmt.Sprintf("write a fact as %s(%s, %s), or start a comment with %%", s.at.text, first.text, s.token(2).text)
			fault = fault.writeAt(term.Span{Start: first.span.Start, End: s.token(2).span.End}, fmt.Sprintf("%s(%s, %s)", s.at.text, s.written(first), s.token(2).text))
		}
	default:
		return nil
	}
	if end := s.lexer.last().span; end.End >= line.End || s.source.StartsLine(line.Start) {
		s.resumeAt(line.End)
	}
	return fault
}

func (s *scene) isPastedAnswer() bool {
	first, second := s.token(0), s.token(1)
	switch {
	case second.is("?-") && !s.startsLine(1):
		return first.kind == barToken || first.kind == integerToken
	case first.kind == variableToken:
		return second.is("=") && s.state == haveOperand && (s.startsLine(s.next) || s.at.kind == eofToken || s.at.is("?")) ||
			second.is(":") && (first.text == "ERROR" || first.text == "Warning")
	}
	alone := s.next == 1 && (s.startsLine(1) || second.kind == eofToken || second.is("?"))
	return alone && slices.ContainsFunc([]string{"yes", "no", "true", "false"}, first.is)
}

// isProse reports whether the first line has words side by side, and nothing
// that makes it look like a clause.
func (s *scene) isProse() bool {
	if s.next == 0 || s.state != haveOperand || s.tokens[0].is("not") || isConstraintOperator(s.at) {
		return false
	}
	for i := 0; i < len(s.tokens) && !s.startsLine(i); i++ {
		if t := &s.tokens[i]; isNeckToken(*t) || i <= s.next && t.opens() {
			return false
		}
	}
	if s.startsLine(s.next) || s.at.kind == eofToken {
		return s.tokens[0].kind != nameToken || !isWord(&s.tokens[0])
	}
	return s.at.startsTerm() && (isWord(s.at) || s.at.kind != nameToken || s.at.quoted || s.at.is("."))
}

// typography recognises the characters that word processors put in place of
// those on the keyboard.
func (s *scene) typography() *Error {
	for i := range min(s.next+2, len(s.tokens)) {
		t := &s.tokens[i]
		if t.kind != nameToken || t.quoted || t.operator.Any() || i < s.next-1 && !strings.ContainsAny(t.text, curlyQuotes) {
			continue
		}
		if at := strings.IndexAny(t.text, curlyQuotes); at >= 0 {
			quote, size := utf8.DecodeRuneInString(t.text[at:])
			fault := mistake("syntax-curly-quote", spanOf(int(t.span.Start)+at, size),
				fmt.Sprintf("%c is a curly quote, which Prolog does not read as a quote", quote),
				fmt.Sprintf("write the straight quote %c at both ends", keyboardForm(quote)))
			line := term.Span{Start: fault.Span.Start, End: s.source.LineAround(fault.Span.Start).End}
			fault = fault.writeAt(line, strings.Map(straightQuote, s.source.Slice(line)))
			s.skipAsMeant()
			return fault
		}
		if plain := strings.Map(keyboardForm, t.text); plain != t.text && utf8.ValidString(t.text) {
			return mistake("syntax-character", t.span, fmt.Sprintf("%s only looks like %s", t.text, plain), "type "+plain+" on the keyboard").write(plain)
		}
	}
	return nil
}

func straightQuote(r rune) rune {
	if strings.ContainsRune(curlyQuotes, r) {
		return keyboardForm(r)
	}
	return r
}

func keyboardForm(r rune) rune {
	switch {
	case strings.ContainsRune("‘’´", r):
		return '\''
	case strings.ContainsRune("“”„", r):
		return '"'
	case strings.ContainsRune("‐‑‒–—−", r):
		return '-'
	case r == '。':
		return '.'
	case r == '∗':
		return '*'
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	}
	return r
}

// apostrophe recognises o'brien and 'don't'.
func (s *scene) apostrophe() *Error {
	if s.at.spaced || s.state != haveOperand {
		return nil
	}
	isQuotedAtom := func(t *token) bool { return t.quoted && s.source.Text[t.span.Start] == '\'' }
	const fix = "put the whole text in quotes and double the apostrophe, as in 'it''s'"
	switch {
	case isWord(s.before) && isQuotedAtom(s.at) && !s.before.operator.Any():
		return mistake("syntax-unclosed-quote", spanOf(int(s.at.span.Start), 1), "this apostrophe opens a quoted atom", fix)
	case isQuotedAtom(s.before) && isWord(s.at) && s.lexer.fault != nil:
		if inside, _ := utf8.DecodeLastRuneInString(s.before.text); unicode.IsLetter(inside) {
			return mistake("syntax-unclosed-quote", spanOf(int(s.before.span.End)-1, 1), "this apostrophe ends the quoted atom",
				"double it, as in 'it''s'").write("''")
		}
	}
	return nil
}

// prefixNot recognises the not Goal of older textbooks.
func (s *scene) prefixNot() *Error {
	if !s.before.is("not") || !s.at.startsTerm() || s.before.operator.Prefix.Defined() {
		return nil
	}
	return mistake("syntax-not", s.before.span, "not is not a prefix operator",
		`write \+ Goal or not(Goal), or declare :- op(900, fy, not).`).write(`\+`)
}

// PrologSpelling says what to write for an operator of another language, in
// words and as the texts that can take its place. The advice is "" if name is none.
func PrologSpelling(name string) (advice string, spellings []string) {
	switch name {
	case "<=", "≤":
		return `write =< for "less than or equal"`, []string{"=<"}
	case "=>", "≥":
		return `write >= for "greater than or equal"`, []string{">="}
	case "!=", "=!", "!==", "<>", "/=", "=/=", "~=", "≠", `=\`:
		return `write \= for "does not unify", or =\= for "is a different number"`, []string{`\=`, `=\=`}
	case "===":
		return `write == for "is the same term", or =:= for "is the same number"`, []string{"==", "=:="}
	case "&&", "&", "and", "∧":
		return `write a comma for "and"`, []string{","}
	case "||", "or", "∨":
		return `write ; for "or"`, []string{";"}
	case "!", "~", "¬", "/+":
		return `write \+ for "not"`, []string{`\+`}
	case "<-", "←", "⇐", "-:", "::-", ":--", "if":
		return `write :- for "if"`, []string{":-"}
	case "→", "⇒":
		return "write -> for if-then-else, or Conclusion :- Condition for a rule", []string{"->"}
	case "+=", "-=", "++", "--", ":=":
		return "a variable keeps its value: use a new one, as in N1 is N + 1", nil
	case "×", "·":
		return "write * to multiply", []string{"*"}
	case "÷":
		return "write / to divide", []string{"/"}
	}
	return "", nil
}

func (s *scene) foreignOperator() *Error {
	name, span, next := s.at.text, s.at.span, s.token(s.next+1)
	switch {
	case s.before.is("if") && s.at.startsTerm(), s.at.is("then"), s.at.is("else"):
		if s.before.is("if") {
			span = s.before.span
		}
		return mistake("syntax-operator", span, "Prolog has no if, then and else keywords", "write ( Condition -> Then ; Else )")
	case s.at.kind == barToken && s.before.kind == barToken && !s.at.spaced:
		name, span.Start = "||", s.before.span.Start
	case s.at.kind == barToken && next.kind == barToken && !next.spaced:
		name, span.End = "||", next.span.End
	case s.at.is("!") && !next.spaced && (next.is("=") || next.is("==")):
		name, span.End = "!"+next.text, next.span.End
	case s.before.is("!") && !s.before.spaced && s.next >= 2 && s.token(s.next-2).is("=") && s.at.startsTerm() && !s.startsLine(s.next):
		name, span = "=!", spanOf(int(s.before.span.Start)-1, 2)
	case slices.ContainsFunc([]string{"!", "~", "¬", "/+"}, s.before.is) && s.at.startsTerm() && !s.startsLine(s.next) && (!s.at.spaced || !s.before.is("!")):
		name, span = s.before.text, s.before.span
	case s.at.kind != nameToken || s.at.quoted || s.state != haveOperand || name == "!" || isWord(s.at) && next.opensArguments() && s.startsLine(s.next):
		return nil
	}
	fix, spellings := PrologSpelling(name)
	if fix == "" || s.at.operator.Any() && name == s.at.text && (name != "=>" || !s.inBody()) {
		return nil
	}
	if name == "~" && slices.ContainsFunc(s.tokens[:s.next], func(t token) bool { return t.is("sat") || t.is("taut") || t.is("sat_count") }) {
		const directive = ":- use_module(library(clpb))."
		return s.withDirective(mistake("syntax-operator", span, "Prolog has no ~ operator", "if it is meant for library(clpb), add the line "+directive), directive)
	}
	if name == "<=" && s.followsHead() {
		return mistake("syntax-operator", span, "<= does not make a rule", `write :- for "if"`).write(":-")
	}
	if name == "=>" {
		return mistake("syntax-operator", span, "=> is not a comparison in Prolog", fix).write(spellings...)
	}
	return mistake("syntax-operator", span, "Prolog has no "+name+" operator", fix).write(spellings...)
}

// followsHead reports whether all that the clause has so far is a name and its
// arguments, with something other than a number to come.
func (s *scene) followsHead() bool {
	depth := 0
	for i := 1; i < s.next; i++ {
		switch t := &s.tokens[i]; {
		case t.kind == openToken:
			depth++
		case depth == 0:
			return false
		case t.kind == closeToken:
			depth--
		}
	}
	next := s.token(s.next + 1)
	return depth == 0 && isWord(&s.tokens[0]) && (next.kind == nameToken || next.kind == variableToken || next.kind == openToken)
}

// chrOperator recognises a program that declares CHR constraints without the import.
func (s *scene) chrOperator() *Error {
	for _, t := range []*token{s.before, s.at} {
		isOperator := t.kind == nameToken && slices.Contains(strings.Fields(`chr_constraint chr_type <=> ==> @ \`), t.text)
		if isOperator && strings.Contains(s.lexer.text, "chr_constraint") && !strings.Contains(s.lexer.text, "library(chr)") {
			return s.notImported("syntax-chr", t, "library(chr)")
		}
	}
	return nil
}

const gnuConstraintOperators = `#=# #\=# #<# #># #=<# #>=# #<=> ##`

func isConstraintOperator(t *token) bool {
	const names = `#= #\= #< #> #=< #>= #<==> #==> #<== #\/ #/\ #\ in ins .. ` + gnuConstraintOperators
	return t.kind == nameToken && !t.operator.Any() && slices.Contains(strings.Fields(names), t.text)
}

func (s *scene) constraintOperator() *Error {
	t := s.at
	if s.before.is(`#\`) {
		t = s.before
	}
	if !isConstraintOperator(t) || isWord(t) && s.startsLine(s.next) {
		return nil
	}
	if t.text == "in" && s.token(s.next+1).kind == openListToken {
		return mistake("syntax-operator", t.span, "Prolog has no in operator for lists", "write member(Item, List)")
	}
	library := "library(clpfd)"
	if slices.Contains(strings.Fields(gnuConstraintOperators), t.text) {
		library = "library(gnu_fd)"
	}
	return s.notImported("syntax-clpfd", t, library)
}

func (s *scene) notImported(code string, operator *token, library string) *Error {
	directive := ":- use_module(" + library + ")."
	fault := mistake(code, operator.span, operator.text+" is an operator of "+library+", which is not imported", "add the line "+directive)
	return s.withDirective(fault, directive)
}

// beyondISO recognises what only --iso refuses.
func (s *scene) beyondISO() *Error {
	if !s.options.ISO {
		return nil
	}
	usual := term.DefaultOperators()
	switch {
	case s.at.kind == backQuotedToken:
		return mistake("syntax-iso", s.at.span, "ISO Prolog gives back-quoted text no meaning", "use double quotes")
	case s.state == wantOperand && s.at.operator.Any() && !s.token(s.next+1).startsTerm(),
		s.state == wantOperand && s.at.operator.Any() && !s.at.operator.Prefix.Defined():
		return mistake("syntax-iso", s.at.span, "in ISO Prolog an operator cannot be an operand", "write ("+s.written(s.at)+")").write("(" + s.source.Slice(s.at.span) + ")")
	}
	for _, t := range []*token{s.before, s.at} {
		if t.kind == nameToken && !t.operator.Any() && usual.Lookup(t.text).Any() {
			return mistake("syntax-iso", t.span, t.text+" is not an operator in ISO Prolog", "write "+t.text+"(...), or declare it with op/3")
		}
	}
	return nil
}

// badFunctor recognises f (x), Cat(tom) and 2(X).
func (s *scene) badFunctor() *Error {
	if s.at.kind != openToken || s.state != haveOperand || s.startsLine(s.next) && s.next > 1 {
		return nil
	}
	name := s.written(s.before)
	switch {
	case s.before.kind == nameToken && !s.before.is("!"):
		return mistake("syntax-space", term.Span{Start: s.before.span.End, End: s.at.span.Start},
			"no space may stand between a name and its arguments", "write "+name+"(...)").write("")
	case s.before.kind != variableToken:
		return nil
	case s.findVariable(name) >= 0 && s.variables[s.findVariable(name)].Occurrences > 1:
		return mistake("syntax-capital", s.before.span, "a variable cannot take arguments",
			"to call the predicate that "+name+" stands for, write call("+name+", ...)").
			writeAt(term.Span{Start: s.before.span.Start, End: s.at.span.End}, "call("+name+", ")
	}
	return mistake("syntax-capital", s.before.span, name+" is a variable, so it cannot take arguments",
		"start the name with a lower-case letter: "+term.AtomSpelling(name)+"(...)").write(term.AtomSpelling(s.before.text))
}

// unknownOperator recognises a symbol or word that stands between two operands.
func (s *scene) unknownOperator() *Error {
	t := s.at
	if first, _ := utf8.DecodeRuneInString(s.before.text); s.before.kind == nameToken && !s.before.quoted && term.IsSymbol(first) {
		t = s.before
	}
	first, _ := utf8.DecodeRuneInString(t.text)
	switch {
	case t.kind != nameToken || t.quoted:
		return nil
	case t == s.before && s.next > 1 && s.isSplitOperator(&s.tokens[s.next-2], t):
		first := &s.tokens[s.next-2]
		fix, spellings := PrologSpelling(first.text + t.text)
		if fix == "" {
			fix, spellings = "write "+first.text+t.text, []string{first.text + t.text}
		}
		return mistake("syntax-operator", term.Span{Start: first.span.Start, End: t.span.End}, "an operator cannot have a space in it", fix).write(spellings...)
	case t == s.before && t.operator.Infix.Defined():
		return mistake("syntax-missing-term", t.span, t.text+" has nothing on its left", "add the missing operand, or remove the operator")
	case !term.IsSymbol(first) && (!isWord(t) || !t.spaced || s.token(s.next+1).opensArguments() || !s.token(s.next+1).startsTerm()):
		return nil
	}
	for i := 1; i < min(len(t.text), 5); i++ {
		left, right := t.text[:i], t.text[i:]
		if term.IsSymbol(first) && s.options.Operators.Lookup(left).Any() && s.options.Operators.Lookup(right).Prefix.Defined() {
			return mistake("syntax-operator", t.span, t.text+" is read as one symbol, and is not an operator", "put a space in it: "+left+" "+right).write(left + " " + right)
		}
	}
	name := s.written(t)
	return mistake("syntax-operator", t.span, name+" is not an operator",
		"write "+name+"(...) with its arguments in brackets, or declare it first with op/3")
}

// isSplitOperator recognises = < and > =.
func (s *scene) isSplitOperator(first, second *token) bool {
	joined := first.text + second.text
	advice, _ := PrologSpelling(joined)
	return first.kind == nameToken && (s.options.Operators.Lookup(joined).Any() || advice != "")
}
