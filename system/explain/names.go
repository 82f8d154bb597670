package explain

// A variable keeps the first name that it is given, in the query or in a clause.
// Where that name is taken, as in a recursion, it is numbered: Rest, Rest_2.

import (
	"slices"
	"strconv"
	"strings"

	"github.com/mattn/go-runewidth"

	"gprolog/engine"
	"gprolog/system/syntax"
	"gprolog/system/writer"
	"gprolog/term"
)

const (
	// A term is shown to shownDepth levels or list elements, and in labelWidth columns.
	shownDepth = 20
	labelWidth = 160
	// largeTerm is more subterms than can be shown.
	largeTerm = 400
	// Past searchedNames variables, a constrained one goes without its name.
	searchedNames = 1000
)

type namedVariable struct {
	name string
	cell engine.Cell
}

// typedVariables are those of the query that is running. They follow those of any query around it.
var typedVariables = engine.NewExtension(func(*engine.Machine) *[]namedVariable {
	return new(make([]namedVariable, 0, 8))
})

// NameQuery has explanations use the variable names of a query, until forget is called.
func NameQuery(m *engine.Machine, query syntax.Term) (forget func()) {
	typed := typedVariables.Of(m)
	outer := *typed
	*typed = appendVariables(outer[len(outer):], query)
	TracerOf(m).startQuery()
	return func() { *typed = outer }
}

func appendVariables(named []namedVariable, query syntax.Term) []namedVariable {
	for i, v := range query.Clause.Variables {
		if !v.Anonymous() {
			named = append(named, namedVariable{v.Name, query.Variables[i]})
		}
	}
	return named
}

type namer struct {
	m     *engine.Machine
	query *[]namedVariable
	names map[engine.Cell]string
	uses  map[string]int
}

func newNamer(m *engine.Machine, query *[]namedVariable) *namer {
	return &namer{m, query, map[engine.Cell]string{}, map[string]int{}}
}

// nameOf returns the name of an unbound variable, or "".
func (n *namer) nameOf(v engine.Cell) string {
	for _, typed := range *n.query {
		if typed.cell == v {
			return typed.name
		}
	}
	if name := n.names[v]; name != "" || n.m.Attributes(v) == engine.Nil {
		return name
	}
	return n.nameOfConstrained(v)
}

// nameOfConstrained finds the variable that was bound to v when it was first constrained.
func (n *namer) nameOfConstrained(v engine.Cell) string {
	for _, typed := range *n.query {
		if n.m.Deref(typed.cell) == v {
			return typed.name
		}
	}
	var oldest engine.Cell
	if len(n.names) < searchedNames {
		for named := range n.names {
			if n.m.Deref(named) == v && (oldest == 0 || named < oldest) {
				oldest = named
			}
		}
	}
	return n.names[oldest]
}

// enter names the variables that the head of g's clause has left unbound, until backtracking.
func (n *namer) enter(g *engine.Goal) { n.name(g.Clause.Origin, n.m.ClauseVariables(g)) }

func (n *namer) name(origin *engine.Origin, variables []engine.Cell) {
	for i, v := range variables {
		base := ""
		if origin == nil {
			base = "_V"
		} else if i < len(origin.Names) {
			base = origin.Names[i]
		}
		if base == "" && origin.IsGrammarRule {
			base = "S" // what is left of the input
		}
		v = n.m.Deref(v)
		if !v.IsVar() || base == "" || base == "_" || n.nameOf(v) != "" {
			continue
		}
		n.uses[base]++
		count := n.uses[base]
		if slices.ContainsFunc(*n.query, func(typed namedVariable) bool { return typed.name == base }) {
			count++
		}
		n.names[v] = base
		if count > 1 {
			n.names[v] += "_" + strconv.Itoa(count)
		}
		n.m.OnBacktrack(func() {
			n.uses[base]--
			delete(n.names, v)
		})
	}
}

// variablesIn returns each occurrence of a variable in as much of a term as can be
// shown, and whether that is all of it.
func variablesIn(m *engine.Machine, c engine.Cell) (variables []engine.Cell, whole bool) {
	room := largeTerm
	var visit func(engine.Cell, int)
	visit = func(c engine.Cell, depth int) {
		room--
		if c.IsVar() {
			variables = append(variables, c)
		}
		for i := 0; i < m.FunctorOf(c).Arity() && room > 0; i++ {
			if depth > 2*shownDepth {
				whole = false
				return
			}
			visit(m.ArgOf(c, i), depth+1)
		}
	}
	whole = true
	visit(m.Deref(c), 0)
	return variables, whole && room > 0
}

// text writes a goal or an argument.
func (n *namer) text(c engine.Cell) string {
	names := map[engine.Cell]string{}
	variables, _ := variablesIn(n.m, c)
	shared := 0
	for _, v := range variables {
		switch name := n.nameOf(v); {
		case name != "":
			names[v] = name
		case names[v] == "":
			names[v] = "_"
		case names[v] == "_":
			shared++
			names[v] = "_" + strconv.Itoa(shared)
		}
	}
	options := writer.Options{Quoted: true, Spaced: true, NumberVars: true, MaxDepth: shownDepth, Priority: term.ArgumentPriority, Names: names}
	var text clipped
	_ = writer.Write(n.m, &text, c, options) // the only error is that the text is long enough
	return clip(strings.ToValidUTF8(string(text), ""))
}

// conjunction writes the first count goals of some bodies.
func (n *namer) conjunction(bodies []engine.Cell, count int) string {
	var texts []string
	for _, body := range bodies {
		for body = n.m.Deref(body); len(texts) <= count; body = n.m.ArgOf(body, 1) {
			if n.m.FunctorOf(body) != engine.FunctorAnd {
				texts = append(texts, n.text(body))
				break
			}
			texts = append(texts, n.text(n.m.ArgOf(body, 0)))
		}
	}
	if len(texts) > count {
		texts = append(texts[:count], "...")
	}
	return clip(strings.Join(texts, ", "))
}

func clip(text string) string { return runewidth.Truncate(text, labelWidth, "...") }

// clipped takes only the start of a text, so a term that shares its parts many
// times over is not written out.
type clipped []byte

func (c *clipped) Write(text []byte) (int, error) {
	room := max(4*labelWidth-len(*c), 0)
	*c = append(*c, text[:min(room, len(text))]...)
	if room < len(text) {
		return room, errEnough
	}
	return len(text), nil
}
