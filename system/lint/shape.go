// Some slips of punctuation leave text that parses, as a clause for a predicate
// such as ','/2 or (=)/2 that no program may define.

package lint

import (
	"strings"

	"gprolog/diagnostic"
	"gprolog/parser"
	"gprolog/term"
)

// Misshapen explains a clause that cannot be added to the program by a slip in
// its punctuation, or returns nil if it sees none.
func Misshapen(source *diagnostic.Source, clause *parser.Clause) *diagnostic.Diagnostic {
	head, isRule := &clause.Term, clause.Term.Is(":-", 2)
	if isRule {
		head = &head.Args[0]
	}
	d := &diagnostic.Diagnostic{Source: source, Span: head.Span}
	switch colon := LeadingColon(head); {
	case colon != nil && colon.Args[0].Kind == term.Variable:
		d.Code, d.Span = "syntax-prose", term.Span{Start: head.Span.Start, End: OperatorSpan(source, colon).End}
		d.Message, d.Fix = "this heading is not Prolog", "start it with % to make it a comment"
		d.Replacements = diagnostic.Insert(head.Span.Start, "% ")
	case colon != nil && !isRule:
		return ColonForNeck(source, colon)
	case !isRule && ContinuesRule(source, clause):
		return StopForComma(source, clause)
	case !isRule && isAnswer(head):
		d.Code, d.Message = "syntax-pasted-answer", "this is an answer from the prompt, not a clause"
		d.Fix = "delete it, or start it with % to keep it as a comment"
		d.Replacements = diagnostic.Replace(clause.Span, "% "+strings.ReplaceAll(source.Slice(clause.Span), "\n", "\n% "), "")
	case head.Is(",", 2) || head.Is(";", 2) || head.Is("|", 2):
		d.Code, d.Span = "syntax-comma-for-stop", OperatorSpan(source, head)
		d.Message, d.Fix = "this joins two heads, but a clause has only one", "write a full stop to end the fact"
		if isRule && source.Line(head.Span.Start) == source.Line(head.Span.End) {
			d.Fix = "write a rule for each conclusion; conditions come after :-"
		} else {
			d.Replacements = diagnostic.Replace(d.Span, ".")
		}
	case head.Is("->", 2) && !isRule:
		d.Code, d.Span = "syntax-operator", OperatorSpan(source, head)
		d.Message, d.Fix = "-> does not make a rule", "write Conclusion :- Condition, or --> for a grammar rule"
	case (head.Is("=", 2) || head.Is("is", 2)) && head.Args[0].Kind == term.Compound && term.IsWord(head.Args[0].Text):
		d.Code, d.Message = "predicate-as-function", "Prolog defines relations, not functions"
		d.Fix = "make the result a last argument: " + WithResult(source, &head.Args[0], source.Excerpt(head.Args[1].Span))
	default:
		return nil
	}
	return d
}

// LeadingColon finds the p(X) : q(X) that starts t, however the operators after
// it have grouped.
func LeadingColon(t *term.Term) *term.Term {
	for ; len(t.Args) == 2 && t.Args[0].Span.Start == t.Span.Start; t = &t.Args[0] {
		if t.Text == ":" {
			return t
		}
	}
	return nil
}

// ColonForNeck reports a :/2 term that was meant to be a rule.
func ColonForNeck(source *diagnostic.Source, colon *term.Term) *diagnostic.Diagnostic {
	span := OperatorSpan(source, colon)
	neck := span
	if after := strings.TrimLeft(source.Text[span.End:], " "); strings.HasPrefix(after, "-") {
		neck.End = int32(len(source.Text)-len(after)) + 1
	}
	return &diagnostic.Diagnostic{
		Code: "syntax-colon", Source: source, Span: span, Replacements: diagnostic.Replace(neck, ":-"),
		Message: "a colon alone does not make a rule", Fix: "write :- with no space in it",
	}
}

// ContinuesRule reports whether a clause is laid out as one more goal of the
// rule before it: on the rule's last line, or indented under it.
func ContinuesRule(source *diagnostic.Source, clause *parser.Clause) bool {
	rule, start := clause.PreviousRule, clause.Span.Start
	return rule.End > 0 && (source.Line(rule.End) == source.Line(start) || source.Indent(start) > source.Indent(rule.Start))
}

// StopForComma reports the full stop before a clause that continues a rule.
func StopForComma(source *diagnostic.Source, clause *parser.Clause) *diagnostic.Diagnostic {
	stop := term.Span{Start: clause.PreviousRule.End - 1, End: clause.PreviousRule.End}
	return &diagnostic.Diagnostic{
		Code: "syntax-stop-for-comma", Source: source, Span: stop, Replacements: diagnostic.Replace(stop, ","),
		Message: "this full stop ends the rule, so " + source.Excerpt(clause.Term.Span) + " is not part of it",
		Fix:     "write a comma",
	}
}

func isAnswer(t *term.Term) bool {
	for part := range Goals(t) {
		if !part.Is("true", 0) && !part.Is("false", 0) && (!part.Is("=", 2) || part.Args[0].Kind != term.Variable) {
			return false
		}
	}
	return true
}

// OperatorSpan returns the span of the operator in an infix term, or the whole
// span if the term is written another way.
func OperatorSpan(source *diagnostic.Source, t *term.Term) term.Span {
	gap := term.Span{Start: t.Args[0].Span.End, End: t.Args[1].Span.Start}
	at := strings.Index(source.Slice(gap), t.Text)
	if at < 0 {
		return t.Span
	}
	return term.Span{Start: gap.Start + int32(at), End: gap.Start + int32(at+len(t.Text))}
}

// NameSpan returns the span of the name in an atom or a compound, and reports
// whether it is written as an operator.
func NameSpan(source *diagnostic.Source, t *term.Term) (span term.Span, isOperator bool) {
	if len(t.Args) == 0 {
		return t.Span, false
	}
	name, _, _ := strings.Cut(source.Slice(term.Span{Start: t.Span.Start, End: t.Args[0].Span.Start}), "(")
	switch {
	case name != "":
		span = term.Span{Start: t.Span.Start, End: t.Span.Start + int32(len(strings.TrimSpace(name)))}
		return span, !strings.HasPrefix(source.Text[span.End:], "(")
	case len(t.Args) == 2:
		return OperatorSpan(source, t), true
	}
	return term.Span{Start: t.Span.End - int32(len(t.Text)), End: t.Span.End}, true
}

// WithResult writes the compound f(X) as f(X, result).
func WithResult(source *diagnostic.Source, t *term.Term, result string) string {
	args := source.Excerpt(term.Span{Start: t.Args[0].Span.Start, End: t.Args[len(t.Args)-1].Span.End})
	return t.Text + "(" + args + ", " + result + ")"
}

// isDeclaration recognises a directive whose :- is missing. As a fact it would
// quietly replace the predicate that it meant to call.
func isDeclaration(t *term.Term) bool {
	if len(t.Args) == 0 {
		return false
	}
	switch first := &t.Args[0]; t.Text {
	case "dynamic", "discontiguous", "multifile", "table":
		return len(t.Args) == 1 && first.Contains(func(part *term.Term) bool { return part.Is("/", 2) && part.Args[1].Kind == term.Integer })
	case "use_module", "ensure_loaded":
		return true
	case "initialization":
		return first.Is("main", 0)
	}
	return false
}
