// A variable that occurs once is a misspelling, a name written with a capital,
// or a value that does not matter. All three get the code singleton; they
// differ in the fix.

package lint

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"gprolog/diagnostic"
	"gprolog/parser"
	"gprolog/term"
)

// A clause with more variables than this was generated, not typed, so none of
// them is compared with the others.
const mostTypedVariables = 100

func singletons(source *diagnostic.Source, clause *parser.Clause) []diagnostic.Diagnostic {
	lonely := slices.DeleteFunc(clause.Singletons(), func(v parser.Variable) bool { return v.Name[0] == '_' })
	var found []diagnostic.Diagnostic
	var unexplained []parser.Variable
	paired := map[string]bool{}
	for _, v := range slices.Backward(lonely) {
		if paired[v.Name] {
			continue
		}
		if twin, ok := nearVariable(v, clause); ok {
			paired[twin.Name] = true
			found = append(found, misspelt(source, v, twin))
		} else if atom := lowerCaseTwin(v, clause); atom != nil {
			found = append(found, caseSlip(source, v, atom))
		} else {
			unexplained = append(unexplained, v)
		}
	}
	slices.Reverse(unexplained)
	if len(unexplained) > 0 {
		found = append(found, unused(source, unexplained, clause))
	}
	slices.SortFunc(found, func(a, b diagnostic.Diagnostic) int { return int(a.Span.Start - b.Span.Start) })
	return found
}

func singleton(source *diagnostic.Source, v parser.Variable, fix, meant string) diagnostic.Diagnostic {
	return diagnostic.Diagnostic{
		Severity: diagnostic.Warning, Code: "singleton", Source: source, Span: v.Span,
		Message: fmt.Sprintf("the variable %s appears only once in this clause", v.Name), Fix: fix,
		Replacements: diagnostic.Replace(v.Span, meant),
	}
}

// nearVariable finds the variable that v may be meant to be. List1 beside
// List2 is a choice of names, not a slip.
func nearVariable(v parser.Variable, clause *parser.Clause) (parser.Variable, bool) {
	if len(clause.Variables) > mostTypedVariables {
		return v, false
	}
	stem := func(name string) string { return strings.TrimRight(name, "0123456789") }
	var names []string
	for _, other := range clause.Variables {
		if !other.Anonymous() && stem(other.Name) != stem(v.Name) {
			names = append(names, other.Name)
		}
	}
	near := diagnostic.Near(v.Name, names)
	if len(near) == 0 {
		return v, false
	}
	return clause.Variables[slices.IndexFunc(clause.Variables, func(other parser.Variable) bool { return other.Name == near[0] })], true
}

func misspelt(source *diagnostic.Source, v, twin parser.Variable) diagnostic.Diagnostic {
	d := singleton(source, v, fmt.Sprintf("did you mean %s?", twin.Name), twin.Name)
	if twin.Occurrences > 1 { // it is in use, so v may be another variable after all
		d.Notes = []diagnostic.Note{{Message: "if its value does not matter, write _" + v.Name}}
		d.Replacements = append(d.Replacements, diagnostic.Replace(v.Span, "_"+v.Name)...)
	}
	if twin.Occurrences == 1 && twin.Name[0] != '_' {
		d.Message = fmt.Sprintf("the variables %s and %s each appear only once in this clause", twin.Name, v.Name)
	}
	return d
}

// lowerCaseTwin finds the x of pet(X) :- cat(x).
func lowerCaseTwin(v parser.Variable, clause *parser.Clause) *term.Term {
	if len(clause.Variables) > mostTypedVariables {
		return nil
	}
	for part := range clause.Term.Subterms() {
		if len(part.Args) == 0 || IsControl(part) || part.IsRule() {
			continue
		}
		for i := range part.Args {
			if argument := &part.Args[i]; argument.Kind == term.Atom && argument.Text == term.AtomSpelling(v.Name) {
				return argument
			}
		}
	}
	return nil
}

func caseSlip(source *diagnostic.Source, v parser.Variable, atom *term.Term) diagnostic.Diagnostic {
	d := singleton(source, v, fmt.Sprintf("if its value does not matter, write _%s", v.Name), "_"+v.Name)
	d.Replacements = append(diagnostic.Replace(atom.Span, v.Name), d.Replacements...)
	d.Notes = []diagnostic.Note{{
		Source: source, Span: atom.Span,
		Message: fmt.Sprintf("%s is an atom, since it starts in lower case: did you mean %s?", atom.Text, v.Name),
	}}
	return d
}

func unused(source *diagnostic.Source, lonely []parser.Variable, clause *parser.Clause) diagnostic.Diagnostic {
	first := lonely[0]
	d := singleton(source, first, fmt.Sprintf("if its value does not matter, write _%s", first.Name), "_"+first.Name)
	if len(lonely) > 1 {
		names := make([]string, len(lonely))
		for i, v := range lonely {
			names[i] = v.Name
		}
		d.Message = fmt.Sprintf("the variables %s each appear only once in this clause", diagnostic.List(names, "and"))
	}
	isFact := !clause.Term.IsRule()
	if isFact && ContinuesRule(source, clause) && strings.Contains(source.Slice(clause.PreviousRule), first.Name) {
		stop := StopForComma(source, clause)
		d.Notes = []diagnostic.Note{{Source: source, Span: stop.Span, Message: "this full stop ends the rule above: should it be a comma?"}}
		d.Replacements = append(stop.Replacements, d.Replacements...)
	} else if isFact && len(lonely) == len(clause.Variables) && looksLikeName(first.Name) && isRecord(&clause.Term) {
		d.Fix = fmt.Sprintf("a capital letter makes a variable, which matches anything: for a name write %s or '%s'",
			term.AtomSpelling(first.Name), first.Name)
		d.Replacements = append(diagnostic.Replace(first.Span, term.AtomSpelling(first.Name)), d.Replacements...)
		d.Notes = []diagnostic.Note{{Message: fmt.Sprintf("if anything is meant, write _%s", first.Name)}}
		d.Replacements = diagnostic.Replace(first.Span, term.AtomSpelling(first.Name), "'"+first.Name+"'", "_"+first.Name)
	}
	return d
}

// roles are names that people give to variables, and not to individuals.
var roles = []string{
	"Acc", "Any", "Anybody", "Anyone", "Anything", "Element", "Elem", "Everybody", "Everyone", "Everything", "Head", "Ignored",
	"Item", "Key", "List", "Person", "Rest", "Result", "Somebody", "Someone", "Something", "State", "Tail", "Term", "Value", "Whatever",
}

// looksLikeName tells Ann from X, Xs, Y1 and Anyone.
func looksLikeName(name string) bool {
	return utf8.RuneCountInString(name) > 1 && !strings.ContainsAny(name, "0123456789") && name[1:] != "s" && !slices.Contains(roles, name)
}

// isRecord tells likes(Ann, tea) from the base case of a recursion, which has an
// empty list, a zero or a pattern.
func isRecord(fact *term.Term) bool {
	return !slices.ContainsFunc(fact.Args, func(argument term.Term) bool {
		isPattern := argument.Kind == term.Compound && argument.Contains(func(part *term.Term) bool {
			return part.Is(term.Cons, 2) && part.Args[1].Kind == term.Variable || part.Is("s", 1) || part.Is("nil", 0)
		})
		isEmpty := slices.ContainsFunc([]string{term.Nil, "nil", "empty", "leaf", "z", "zero"}, func(name string) bool { return argument.Is(name, 0) })
		return isPattern || isEmpty || argument.Kind == term.Integer && argument.Int == 0
	})
}
