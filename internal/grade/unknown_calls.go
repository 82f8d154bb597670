package grade

// A call to a predicate that does not exist can cost marks unfairly: the
// submission has it under another name, or the tests have not provided it.

import (
	"fmt"
	"slices"
	"strings"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/system/report"
)

func (k *marking) watchUnknownCalls() {
	m, usual := k.m, k.m.Unknown
	noted := map[*engine.Predicate]bool{}
	m.Unknown = func(p *engine.Predicate) bool {
		if k.Submission != nil && !noted[p] {
			noted[p] = true
			k.noteUnknown(p)
		}
		return usual != nil && usual(p)
	}
}

func (k *marking) noteUnknown(p *engine.Predicate) {
	wanted := k.m.IndicatorOf(p.Functor)
	name := report.Name(wanted)
	if p.Module.Sealed || k.isRequired(wanted) {
		if near := k.nearNames(wanted); near != nil {
			k.next.Review = append(k.next.Review, fmt.Sprintf("%s is missing, but there is %s", name, diagnostic.List(near, "and")))
		}
	} else if own := k.m.Visible(k.Module, p.Functor); own != nil && own.Module == k.Module {
		k.next.Advice = fmt.Sprintf("a submission calls %s, which only the tests define; if it is meant to, add :- provide([%s]).", name, name)
	}
}

// nearNames returns the submission's predicates that may be meant for a required one.
func (k *marking) nearNames(wanted engine.Indicator) (near []string) {
	for _, p := range k.ownDefinitions() {
		own := k.m.IndicatorOf(p.Functor)
		isRespelt := own.Arity == wanted.Arity && (isShortFor(wanted.Name, own.Name) || isShortFor(own.Name, wanted.Name))
		switch {
		case own == wanted && k.m.Visible(k.m.User, p.Functor) != p:
			near = append(near, "one that the module "+k.m.AtomName(p.Module.Name)+" does not export")
		case own == wanted, k.isRequired(own):
		case own.Name == wanted.Name, isRespelt, len(diagnostic.Near(wanted.Name, []string{own.Name})) > 0:
			near = append(near, report.Name(own))
		}
	}
	return near
}

// isShortFor reports whether a name is another with letters left out, as append is
// for my_append, and isort for insertion_sort.
func isShortFor(short, long string) bool {
	rest, found := strings.ToLower(long), true
	for _, letter := range strings.ToLower(short) {
		if _, rest, found = strings.Cut(rest, string(letter)); !found {
			break
		}
	}
	return found && len(short) > 2
}

// ownDefinitions returns the predicates that the submission's files have given clauses.
func (k *marking) ownDefinitions() (definitions []*engine.Predicate) {
	for _, module := range k.m.Modules() {
		if k.m.IsConfined(module) {
			definitions = slices.AppendSeq(definitions, module.Definitions())
		}
	}
	return slices.DeleteFunc(definitions, func(p *engine.Predicate) bool { return p.ClauseCount() == 0 })
}
