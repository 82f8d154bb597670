package locate

// Edits that give an operator, a goal or a head another name or arity.

import (
	"slices"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/system/lint"
)

func (e *editor) rename(cost float64, s site, names ...string) {
	span, ok := e.nameSpan(s.Term)
	if !ok {
		return
	}
	for _, name := range names {
		switch {
		case !e.isInfix(s.Term):
			e.add(cost, span, splice(e.text, span, name), "write "+name+" here")
		case name == "min" || name == "max":
			e.replace(cost+2, s.Term, call(name, e.texts(s.Args)))
		default:
			e.add(cost, span, splice(e.text, span, " "+name+" "), "write "+name+" here")
		}
	}
}

func (e *editor) editCall(s site) {
	if lint.IsControl(s.Term) {
		e.editControl(s)
		return
	}
	e.swapArguments(s)
	e.rename(3, s, relatives(families, s.Text)...)
	e.rename(4.5, s, relatives(cousins, s.Text)...)
	if e.isInfix(s.Term) {
		return
	}
	names := e.namesOfArity(s.indicator().Arity)
	if !e.isDefined(s.indicator()) {
		e.rename(0, s, diagnostic.Near(s.Text, slices.Concat(names, slices.Concat(families...)))...)
		e.rename(3, s, names...)
		for _, arguments := range e.otherArities(s) {
			if e.isDefined(engine.Indicator{Name: s.Text, Arity: len(arguments) + s.extra}) {
				e.replace(1, s.Term, call(s.Text, arguments))
			}
		}
	}
	for _, name := range names {
		if e.mentioned[name] {
			e.rename(4, s, name)
		} else {
			e.rename(2, s, name) // it was written to be called
		}
	}
}

// otherArities returns the arguments of a goal with one fewer, and with one more.
func (e *editor) otherArities(s site) (lists [][]string) {
	arguments := e.texts(s.Args)
	for i := range min(len(arguments), maxArity) + 1 {
		if i < len(arguments) {
			lists = append(lists, slices.Delete(slices.Clone(arguments), i, i+1))
		}
		for _, added := range append([]string{"_", "[]", "0", "1"}, e.variables...) {
			lists = append(lists, slices.Insert(slices.Clone(arguments), i, added))
		}
	}
	return lists
}

func (e *editor) isDefined(name engine.Indicator) bool {
	return e.m.Resolve(e.owner.Module, functorOf(e.m, name)) != nil
}

// renamings returns the edits that give a clause to another predicate: to one that
// failing tests call, and whose name or arity its head nearly has.
func (s *search) renamings(c *clause) []edit {
	if len(c.owner.clauses) > 1 && s.words.mentioned[c.owner.Name] && len(s.undefined()) == 0 {
		return nil
	}
	var wanted []engine.Indicator
	for _, p := range s.undefined() {
		wanted = append(wanted, s.m.IndicatorOf(p.Functor))
	}
	for _, p := range s.predicates {
		if p.Module == c.owner.Module && s.suspicion(p.clauses[0]) > 0 && s.suspicion(c) == 0 {
			wanted = append(wanted, p.Indicator)
		}
	}
	e := s.editorOf(c, 0)
	head := e.sites[0]
	for _, p := range wanted {
		switch {
		case p.Arity == c.owner.Arity && diagnostic.Near(c.owner.Name, []string{p.Name}) != nil:
			e.rename(0, head, p.Name)
		case p.Arity == c.owner.Arity && !e.mentioned[c.owner.Name]:
			e.rename(3, head, p.Name)
		case p.Name == c.owner.Name:
			for _, arguments := range e.otherArities(head) {
				if len(arguments)+head.extra == p.Arity {
					e.replace(2, head.Term, call(p.Name, arguments))
				}
			}
		}
	}
	for i := range e.edits {
		e.edits[i].kind = renameHead
	}
	return e.edits
}
