package locate

// Edits that change one term: a wrong variable, constant, pattern or order of arguments.

import (
	"slices"
	"strconv"

	"gprolog/diagnostic"
	"gprolog/system/writer"
	"gprolog/term"
)

func (e *editor) editTerms() {
	for _, s := range e.sites {
		switch {
		case s.role == asHead:
			e.swapArguments(s)
		case s.role == asGoal || s.role == asClosure:
			e.editCall(s)
		case s.Kind == term.Variable:
			e.editVariable(s)
		case s.Is(term.Cons, 2):
			e.editList(s)
		case s.Kind == term.Compound:
			e.editStructure(s)
		default:
			e.editConstant(s)
		}
	}
}

func (e *editor) editVariable(s site) {
	name := s.Text
	e.replace(3, s.Term, e.variables...)
	if s.role == asExpression {
		e.replace(5, s.Term, "0", "1", "2")
		e.replace(5.5, s.Term, e.extended(s)...)
		return
	}
	e.replace(4.5, s.Term, "_", "[]", "0", "["+name+"]")
	e.replace(5.5, s.Term, "1")
	e.replace(5, s.Term, e.inColumn[s.column]...)
	for _, other := range e.sites {
		if other.role == asData && other.Kind == term.Compound {
			e.replace(4.5, s.Term, e.argument(other.Term))
		}
	}
	for _, v := range e.variables {
		e.replace(5, s.Term, "["+v+"|"+name+"]")
		e.replace(6.5, s.Term, "["+name+"|"+v+"]", "["+v+"]")
	}
	e.replace(6, s.Term, "[_|"+name+"]", "["+name+"|_]", "[_|_]", "[_]")
	e.wrapInStructure(s)
	if name != "_" {
		return
	}
	for _, other := range e.sites {
		// What is ignored may have had to be passed on, in place of another _ or a constant.
		if other.role == asData && (other.Text == "_" || other.Kind != term.Variable && other.Args == nil) && other.Span.Start > s.Span.Start {
			fresh := e.freshVariable()
			text := splice(splice(e.text, other.Span, fresh), s.Span, fresh)
			e.add(5, s.Span, text, "write "+oneLine(text))
		}
	}
}

func (e *editor) wrapInStructure(s site) {
	for _, structure := range e.structures {
		if structure.Arity == 1 {
			e.replace(5, s.Term, call(structure.Name, []string{e.argument(s.Term)}))
		}
	}
}

// extended returns an expression with one more operation.
func (e *editor) extended(s site) (texts []string) {
	whole := slices.ContainsFunc(e.sites, func(goal site) bool {
		return goal.role == asGoal && len(goal.Args) == 2 && (&goal.Args[0] == s.Term || &goal.Args[1] == s.Term)
	})
	operand := e.operand(s.Term)
	texts = []string{operand + " + 1", operand + " - 1", operand + " * 2", operand + " // 2"}
	if whole {
		texts = append(texts, "-("+e.slice(s.Term)+")", "abs("+e.slice(s.Term)+")")
		for _, v := range e.variables {
			texts = append(texts, operand+" + "+v, operand+" - "+v, operand+" * "+v)
		}
		return texts
	}
	for i := range texts {
		texts[i] = "(" + texts[i] + ")"
	}
	return texts
}

func (e *editor) editConstant(s site) {
	e.replace(4.5, s.Term, e.variables...)
	if s.role != asExpression {
		e.replace(5, s.Term, "_", "[]", "0")
		e.replace(4, s.Term, e.inColumn[s.column]...)
		e.wrapInStructure(s)
	}
	switch {
	case s.Kind == term.Integer:
		number := func(n int64) string { return strconv.FormatInt(n, 10) }
		e.replace(3, s.Term, number(s.Int+1), number(s.Int-1))
		e.replace(4, s.Term, "0", "1", number(-s.Int))
		e.replace(5.5, s.Term, "2", "10", "100", number(s.Int+2), number(s.Int-2), number(s.Int*10), number(s.Int/10))
		e.replace(5.5, s.Term, e.numbers...)
	case s.Is(term.Nil, 0):
		e.replace(4.5, s.Term, "[_]", "[[]]", "[_|_]", "1")
		for _, v := range e.variables {
			e.replace(4.5, s.Term, "["+v+"]")
		}
	case s.Kind == term.Atom:
		misspelling := 1.5
		if e.owner.isData {
			misspelling -= costOfData // this is the one slip that data is prone to
		}
		e.replace(misspelling, s.Term, diagnostic.Near(e.slice(s.Term), e.atoms)...)
		e.replace(3.5, s.Term, relatives(families, s.Text)...)
		e.replace(5, s.Term, e.atoms...)
	case s.Kind == term.String:
		e.replace(4, s.Term, writer.QuoteAtom(s.Text))
	}
}

func (e *editor) editList(s site) {
	e.replace(4.5, s.Term, e.variables...)
	e.replace(5, s.Term, "[]", "_")
	var items []string
	tail := term.Nil
	for _, part := range partsOf(s.Term) {
		items = append(items, e.argument(part))
	}
	if written, _ := s.Elements(); len(items) > len(written) {
		items, tail = items[:len(written)], items[len(written)]
	}
	last := len(items) - 1
	if last < 0 || last >= maxArity {
		return
	}
	if tail == term.Nil {
		e.replace(3, s.Term, listText(items[:last], items[last]))
		e.replace(4, s.Term, listText(items, "_"))
		for _, v := range e.variables {
			e.replace(4.5, s.Term, listText(items, v))
		}
	} else {
		e.replace(4, s.Term, listText(append(slices.Clone(items), tail), term.Nil), listText(items, term.Nil))
		e.replace(5, s.Term, listText(append(slices.Clone(items[:last]), tail), items[last]))
	}
	for i := range items {
		e.replace(3.5, s.Term, listText(slices.Delete(slices.Clone(items), i, i+1), tail))
		if i > 0 {
			e.replace(4, s.Term, listText(swapped(items, i-1, i), tail))
		}
	}
	for _, item := range append([]string{"_", e.freshVariable()}, e.variables...) {
		e.replace(4.5, s.Term, listText(append(slices.Clone(items), item), tail))
		e.replace(5, s.Term, listText(append([]string{item}, items...), tail))
	}
}

func swapped(items []string, i, j int) []string {
	items = slices.Clone(items)
	items[i], items[j] = items[j], items[i]
	return items
}

func (e *editor) editStructure(s site) {
	e.swapArguments(s)
	e.replace(4.5, s.Term, e.texts(s.Args)...)
	e.replace(5.5, s.Term, e.variables...)
	e.rename(3, s, relatives(families, s.Text)...)
	e.rename(4.5, s, relatives(cousins, s.Text)...)
	if s.role == asExpression {
		e.replace(6, s.Term, e.extended(s)...)
		e.regroup(s)
		return
	}
	e.replace(6, s.Term, "_")
	e.wrapInStructure(s)
	for _, structure := range e.structures {
		if structure.Arity == len(s.Args) && !e.isInfix(s.Term) {
			e.rename(4.5, s, structure.Name)
		}
	}
}

// regroup moves the brackets of an expression with two operators.
func (e *editor) regroup(s site) {
	if !e.isInfix(s.Term) {
		return
	}
	join := func(left string, operator *term.Term, right string) string {
		return left + " " + operator.Text + " " + right
	}
	left, right := &s.Args[0], &s.Args[1]
	if e.isInfix(left) {
		e.replace(4, s.Term, join(e.operand(&left.Args[0]), left, "("+join(e.operand(&left.Args[1]), s.Term, e.operand(right))+")"))
	}
	if e.isInfix(right) {
		e.replace(4, s.Term, join("("+join(e.operand(left), s.Term, e.operand(&right.Args[0]))+")", right, e.operand(&right.Args[1])))
	}
}

func (e *editor) swapArguments(s site) {
	if e.isInfix(s.Term) {
		e.replace(4, s.Term, e.operand(&s.Args[1])+" "+s.Text+" "+e.operand(&s.Args[0]))
		return
	}
	if len(s.Args) > maxArity {
		return
	}
	arguments := e.texts(s.Args)
	for j := range arguments {
		for i := range j {
			e.replace(3.5, s.Term, call(s.Text, swapped(arguments, i, j)))
		}
	}
}
