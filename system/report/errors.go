package report

// The standard's error terms in plain words.

import (
	"path"
	"slices"
	"strings"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/programs"
	"gprolog/system/stream"
	"gprolog/term"
)

func (e *explanation) explainBall(ball engine.Cell) {
	switch e.text(ball) {
	case "time_limit_exceeded":
		e.say("limit-exceeded", "the goal ran past its time limit")
	case "inference_limit_exceeded":
		e.say("limit-exceeded", "the goal ran past its limit on inferences")
	default:
		e.site.narrow(engine.Indicator{Name: "throw", Arity: 1})
		e.say("uncaught-exception", "nothing caught the exception %s", e.text(ball))
		e.suggest("handle it with catch(Goal, Ball, Recovery)")
	}
}

func (e *explanation) explainError(formal engine.Cell) {
	m := e.m
	args := m.AppendArgs(nil, formal)
	switch m.IndicatorOf(m.FunctorOf(formal)).String() {
	case "instantiation_error/0":
		e.explainUnbound()
	case "uninstantiation_error/1":
		e.say("wrong-type", "%s needs an unbound variable here, but found %s", e.subject(), e.text(args[0]))
		e.suggest("use a new variable")
	case "type_error/2":
		e.explainWrongType(args[0], args[1])
	case "domain_error/2":
		e.say("wrong-value", "%s needs %s, but found %s", e.subject(), e.kind(args[0]), e.text(args[1]))
		e.suggestUsage()
	case "existence_error/2", "existence_error/3":
		e.explainMissing(e.words(args[0]), args[1])
	case "permission_error/3":
		e.explainForbidden(e.words(args[0]), e.words(args[1]), args[2])
	case "evaluation_error/1":
		e.explainNoValue(e.words(args[0]))
	case "representation_error/1":
		e.say("limit-exceeded", "%s cannot represent this value: it is past the limit %s", e.subject(), e.text(args[0]))
	case "resource_error/1":
		e.explainExhausted(e.words(args[0]))
	case "syntax_error/1":
		e.say("unreadable-input", "%s met text that it cannot read: %s", e.subject(), e.words(args[0]))
		if strings.HasPrefix(e.culprit.Name, "read") {
			e.suggest("input must be a Prolog term that ends with a full stop")
		}
	case "context_error/2":
		e.say("misplaced-directive", "%s works only while a file is loading", e.subject())
		e.suggest("put it in a file, after :-")
	case "format/1", "format/2":
		e.say("bad-format", "%s cannot use this format: %s", e.subject(), strings.Trim(e.text(args[0]), `'"`))
		e.suggest("give one argument for each ~w, ~a or ~d, in a list")
	case "format_argument_type/2":
		e.say("bad-format", "%s cannot write %s with ~%s", e.subject(), e.text(args[1]), strings.Trim(e.text(args[0]), "'"))
		e.suggest("~w writes any term; help(format/2) says what the others take")
	case "io_error/2":
		e.say("input-output", "%s could not %s %s", e.subject(), e.words(args[0]), e.text(args[1]))
	case "assertion_failed/1":
		_, goal := m.StripModule(nil, args[0])
		e.say("assertion-failed", "the assertion %s does not hold", e.text(goal))
	default:
		e.say("uncaught-exception", "nothing caught the error %s", e.text(formal))
	}
}

// subject names the predicate that raised the error. An error from inside the
// library is laid at the goal that the user wrote.
func (e *explanation) subject() string {
	if goal := e.site.goal; goal != nil && goal.IsCallable() && goal.Text != e.culprit.Name {
		name := engine.Indicator{Name: goal.Text, Arity: len(goal.Args)}
		if p := e.m.Resolve(e.module(), e.functor(name)); p != nil && p.Module.Library && p.Module != e.m.System {
			return Name(name)
		}
	}
	if e.culprit.Name == "" || strings.HasPrefix(e.culprit.Name, "$") {
		return "this goal"
	}
	return Name(e.culprit)
}

func (e *explanation) words(c engine.Cell) string { return strings.ReplaceAll(e.text(c), "_", " ") }

// kind names a type or a domain, with its article.
func (e *explanation) kind(c engine.Cell) string {
	if e.m.IndicatorOf(e.m.FunctorOf(c)) == (engine.Indicator{Name: "oneof", Arity: 1}) {
		return "one of " + e.text(e.m.ArgOf(c, 0))
	}
	switch words := e.words(c); words {
	case "callable":
		return "a goal"
	case "atomic":
		return "an atom, a number or a string"
	case "compound":
		return "a compound term"
	case "acyclic term":
		return "a term that does not contain itself"
	case "not less than zero", "nonneg":
		return "an integer that is not negative"
	case "predicate indicator":
		return "Name/Arity"
	case "pair":
		return "a pair Key-Value"
	case "source sink":
		return "the name of a file"
	case "stream or alias":
		return "a stream"
	case "clpq expression", "clpr expression":
		return "variables and numbers joined by + - * / ^ abs min max sin cos tan"
	case "clpq constraint", "clpr constraint":
		return `a comparison by = =\= < =< > or >=`
	case "clpb expr":
		return "a Boolean formula"
	case "clpb variable":
		return "a variable, 0 or 1"
	case "text":
		return "text"
	default:
		if strings.IndexAny(words, "aeiou") == 0 {
			return "an " + words
		}
		return "a " + words
	}
}

func (e *explanation) suggestUsage() {
	subject := e.subject()
	for _, offer := range e.Offers() {
		if Name(offer.Name) == subject && term.IsWord(offer.Name.Name) {
			e.suggest("its use is %s; see help(%s)", offer.Head, subject)
			return
		}
	}
}

func (e *explanation) explainWrongType(expected, found engine.Cell) {
	m := e.m
	if name, ok := e.indicator(found); ok && e.text(expected) == "evaluable" {
		e.explainNotAFunction(name)
		return
	}
	if e.text(expected) == "evaluable" || expected == engine.Nil { // [] stands for a text of one character
		e.say("not-a-number", "arithmetic needs a number, but found %s", e.text(found))
		return
	}
	e.say("wrong-type", "%s needs %s, but found %s", e.subject(), e.kind(expected), e.text(found))
	wantsNumber := slices.Contains([]string{"integer", "number", "nonneg", "positive_integer"}, e.text(expected))
	switch {
	case wantsNumber && found.IsCompound() && isFunction(m.IndicatorOf(m.FunctorOf(found))):
		e.suggest("arguments are not evaluated: write N is %s first, and pass N", e.text(found))
	case e.text(expected) == "rational" && found.IsFloat() && e.arithmetic() != nil:
		e.suggest("convert it with rationalize/1, or write it as a fraction such as 1r10")
	case wantsNumber && (found.IsFloat() || m.IsFraction(found)) && e.arithmetic() != nil:
		e.suggest("round it with integer/1, or divide with // and not /")
	default:
		e.suggestUsage()
	}
}

func (e *explanation) explainMissing(kind string, culprit engine.Cell) {
	m := e.m
	name, isIndicator := e.indicator(culprit)
	switch {
	case kind == "procedure" && isIndicator:
		e.explainUnknown(name)
	case m.IndicatorOf(m.FunctorOf(culprit)) == engine.Indicator{Name: "library", Arity: 1}:
		e.say("unknown-library", "gprolog does not provide %s", e.text(culprit))
		e.suggest("remove this line; sockets, HTTP, XML, JSON, Java and threads are not provided")
		if near := diagnostic.Near(e.text(m.ArgOf(culprit, 0)), e.Libraries()); len(near) > 0 && e.text(m.ArgOf(culprit, 0)) != "jpl" {
			e.suggest("did you mean library(%s)?", near[0])
		}
	case kind == "source sink" || kind == "file" || kind == "directory":
		e.say("missing-file", "there is no %s %s", strings.Replace(kind, "source sink", "file", 1), e.text(culprit))
		e.suggestFile(strings.Trim(e.text(culprit), `'"`))
		if e.culprit.Name == "use_module" && slices.Contains(e.Libraries(), e.text(culprit)) {
			e.suggest("for the library of that name, write library(%s)", e.text(culprit))
		}
	case kind == "format character":
		e.say("bad-format", "%s has no directive ~%s", e.subject(), strings.Trim(e.text(culprit), "'"))
		e.suggest("write ~w for a term, ~n for a new line, or ~~ for a tilde; see help(format/2)")
	case kind == "variable":
		e.say("does-not-exist", "the global variable %s has no value", e.text(culprit))
		e.suggest("set it first with nb_setval/2 or b_setval/2")
	default:
		e.say("does-not-exist", "%s found no %s %s", e.subject(), kind, e.text(culprit))
	}
}

func (e *explanation) suggestFile(name string) {
	h := stream.Of(e.m).Host
	folder, base := path.Split(name)
	entries, err := h.ReadDir(path.Clean(folder))
	candidates := programs.Names()
	for _, entry := range entries {
		candidates = append(candidates, entry.Name(), strings.TrimSuffix(entry.Name(), ".pl"))
	}
	if near := diagnostic.Near(base, candidates); len(near) > 0 {
		e.suggest("did you mean %s%s?", folder, near[0])
	} else if err == nil && !path.IsAbs(name) {
		e.suggest("the working directory is %s", h.Directory())
	}
}

func (e *explanation) explainForbidden(action, kind string, culprit engine.Cell) {
	name, ok := e.indicator(culprit)
	if ok && action == "modify" && kind == "static procedure" {
		e.explainStatic(name)
		return
	}
	kind = strings.NewReplacer("source sink", "file", "private procedure", "built-in predicate").Replace(kind)
	if kind == "past end of stream" {
		e.say("not-permitted", "%s tried to read past the end of %s", e.subject(), e.text(culprit))
		e.suggest("stop reading at end_of_file")
		return
	}
	e.say("not-permitted", "%s may not %s the %s %s", e.subject(), action, kind, e.text(culprit))
}

func (e *explanation) explainStatic(name engine.Indicator) {
	p := e.m.Visible(e.module(), e.functor(name))
	if p == nil || p.Module.Library {
		e.say("protected-predicate", "%s is built in, and a program cannot change it", Name(name))
		if name.Name == "," {
			e.suggest("assert one clause at a time, and put a rule in brackets: assertz((Head :- A, B))")
		} else {
			e.suggest("choose another name")
		}
		return
	}
	e.say("static-predicate", "%s is static, so %s cannot change it", Name(name), e.subject())
	e.suggest("add :- dynamic %s. above its clauses", Name(name))
	if place := placeOf(p); place != "" {
		e.note("%s is defined at %s", Name(name), place)
	}
}

// module returns the module of the goal to blame.
func (e *explanation) module() *engine.Module {
	if e.site.clause != nil {
		return e.site.clause.Predicate.Module
	}
	return e.m.User
}

// noteMapping explains a predicate of the library that wanted a list, and got an element of one from maplist/2.
func (e *explanation) noteMapping(formal engine.Cell) {
	s, text := &e.site, e.text(formal)
	if s.goal == nil || s.goal.Kind != term.Atom || text != "instantiation_error" && !strings.HasPrefix(text, "type_error(list,") {
		return
	}
	for goal := range s.body.Subterms() {
		if goal.Is("maplist", 2) && &goal.Args[0] == s.goal {
			list := s.excerpt(&goal.Args[1])
			e.note("maplist/2 gives it each element of %s; if it is meant for the whole list, write %s(%s)", list, s.goal.Text, list)
		}
	}
}
