package tools

// help/1, apropos/1 and the reference page are three views of the catalog. The
// first two also know the comments of the program.

import (
	"fmt"
	"runtime"
	"slices"
	"strings"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/arithmetic"
	"gprolog/system/catalog"
	"gprolog/system/lint"
	"gprolog/system/load"
	"gprolog/system/report"
	"gprolog/system/textform"
)

const helpWidth = 78

const generalHelp = `Type a query and end it with a full stop. After an answer, ; asks for the next.

  listing(name).    show the clauses of a predicate
  why(Goal).        show the proof of each answer
  whynot(Goal).     say why there is no answer
  whywrong(Goal).   find the clause behind a wrong answer
  whyloop(Goal).    say why a search does not end
  trace.            step through the next query
  check.            look for mistakes in the loaded files
  help(name).       describe a predicate, a message's code, or a word such as
                    cut, negation, unification, lists, arithmetic or grammar
  apropos(word).    find the predicates whose description has a word
`

// terminalHelp goes on with what a web page does not have.
const terminalHelp = `  [file].           load file.pl; make. loads again what has changed
  [user].           type clauses, and end them with Ctrl-D
  halt.             leave
`

// wrapped returns text in indented lines that fit a terminal.
func wrapped(text string) string {
	const indent = "    "
	var lines strings.Builder
	line := indent
	for word := range strings.FieldsSeq(text) {
		if line != indent && len(line)+len(word) > helpWidth {
			lines.WriteString(strings.TrimRight(line, " ") + "\n")
			line = indent
		}
		line += word + " "
	}
	return lines.String() + strings.TrimRight(line, " ") + "\n"
}

// layOut returns a title with its prose and its example, either of which may be empty.
func layOut(title, prose, example string) string {
	text := title + "\n"
	if prose != "" {
		text += wrapped(prose)
	}
	if example != "" {
		text += "\n    " + strings.ReplaceAll(example, "\n", "\n    ") + "\n"
	}
	return text
}

func helpText(e *catalog.Entry) string {
	return layOut(strings.Join(e.Heads, "\n"), e.Description(), e.Example)
}

// summaryOf returns a line with the first sentence of an entry.
func summaryOf(name engine.Indicator, e *catalog.Entry) string {
	summary, _, _ := strings.Cut(e.Doc, ". ")
	return fmt.Sprintf("%-24s %s.\n", report.Name(name), strings.TrimSuffix(summary, "."))
}

// entriesOf returns the comments of the loaded files, and then the catalog.
func entriesOf(m *engine.Machine) (entries []catalog.Entry) {
	for _, file := range load.Files(m) {
		if file.Library {
			continue
		}
		// A text is listed again after :- encoding, and the last has it right.
		seen := map[string]bool{}
		for _, source := range slices.Backward(file.Sources()) {
			if seen[source.Name] {
				continue
			}
			seen[source.Name] = true
			for _, comment := range catalog.Comments(source.Text) {
				comment.Doc = strings.TrimSpace(comment.Doc + " It is in " + source.Name + ".")
				entries = append(entries, comment.Entry)
			}
		}
	}
	return append(entries, catalog.Of(m).Entries()...)
}

// helpOn describes all that has a name, and an arity unless that is negative.
func helpOn(entries []catalog.Entry, name string, arity int) string {
	matches := func(i engine.Indicator) bool { return i.Name == name && (arity < 0 || i.Arity == arity) }
	var parts, names, exports []string
	for _, entry := range entries {
		if slices.ContainsFunc(entry.Indicators, matches) {
			parts = append(parts, helpText(&entry))
		}
		if entry.Library == name && arity < 0 {
			for _, indicator := range entry.Indicators {
				exports = append(exports, summaryOf(indicator, &entry))
			}
		}
		names = append(names, entry.Indicators[0].Name)
	}
	for _, function := range arithmetic.Functions() {
		if name == "functions" {
			parts = append(parts, fmt.Sprintf("%-28s %s", function.Head, function.Doc))
		} else if matches(function.Indicator()) {
			parts = append(parts, layOut(function.Head+", in arithmetic", function.Doc, ""))
		}
	}
	for _, a := range articles() {
		if arity < 0 && a.isAbout(name) {
			parts = append(parts, a.text())
		}
		names = append(names, strings.ReplaceAll(a.names[0], " ", "_"))
	}
	if len(parts) == 0 && len(exports) > 0 {
		return "library(" + name + ")\n" + strings.Join(exports, "")
	}
	switch near := diagnostic.Near(name, names); {
	case len(parts) > 0:
		return strings.TrimSuffix(strings.Join(parts, "\n"), "\n") + "\n"
	case arity >= 0:
		return helpOn(entries, name, -1)
	case len(near) > 0:
		return fmt.Sprintf("There is no help on %s. Did you mean %s?\n", name, diagnostic.List(near, "or"))
	}
	return fmt.Sprintf("There is no help on %s. Try apropos/1 to search. A %%! comment describes a predicate of your own.\n", name)
}

func help(c *engine.Call) bool {
	_, topic := c.StripModule(nil, c.Arg(0))
	switch f := c.FunctorOf(topic); {
	case c.IsString(topic):
		topic = c.Atom(c.StringValue(topic))
	case f == engine.NewFunctor(c.Atom("library"), 1) && c.ArgOf(topic, 0).IsAtom():
		topic = c.ArgOf(topic, 0)
	case f == engine.FunctorPair && c.IsAcyclic(topic):
		if code, ok := lint.CodeOf(new(c.Export(topic))); ok {
			topic = c.Atom(code)
		}
	case f == engine.FunctorSlash && c.ArgOf(topic, 1).IsVar():
		topic = c.ArgOf(topic, 0)
	case f == engine.FunctorSlash || f == argument.FunctorNonterminal:
		topic = c.Compound(argument.MustIndicator(c.Machine, topic))
	}
	name := c.IndicatorOf(c.FunctorOf(c.MustCallable(topic)))
	if topic.IsAtom() {
		name.Arity = -1
	}
	return printText(c, helpOn(entriesOf(c.Machine), name.Name, name.Arity))
}

func apropos(c *engine.Call) bool {
	word := strings.ToLower(textform.Of(c.Machine, c.Arg(0)))
	var inName, inText []string
	for _, entry := range entriesOf(c.Machine) {
		line := summaryOf(entry.Indicators[0], &entry)
		if slices.ContainsFunc(entry.Indicators, func(i engine.Indicator) bool { return strings.Contains(i.Name, word) }) {
			inName = append(inName, line)
		} else if strings.Contains(strings.ToLower(entry.Doc), word) {
			inText = append(inText, line)
		}
	}
	if len(inName)+len(inText) == 0 {
		return printText(c, "No description mentions "+word+".\n")
	}
	return printText(c, strings.Join(append(inName, inText...), ""))
}

func printText(c *engine.Call, text string) bool {
	return c.Become(c.System, c.Term("write", c.NewString(text)))
}

var helpBuiltins = []engine.Builtin{
	{
		Head:    "help",
		Doc:     "Says how to use the prompt.",
		Example: "?- with_output_to(string(_Text), help), once(sub_string(_Text, _, _, _, \"halt.\")).\ntrue.",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			if runtime.GOOS == "js" {
				return printText(c, generalHelp)
			}
			return printText(c, generalHelp+terminalHelp)
		},
	},
	{
		Head: "help(+Topic)",
		Doc: "Describes the predicates and arithmetic functions called Name or Name/Arity, and the program's own by their %! comments. " +
			"It also explains the code of a message and words such as cut, and lists a library such as chr.",
		Example: "?- help(apend).\nThere is no help on apend. Did you mean append?\ntrue.",
		Effect:  engine.Lasting,
		Run:     help,
	},
	{
		Head:    "apropos(+Word)",
		Doc:     "Lists the predicates whose name or description contains Word.",
		Example: "?- apropos(unload_f).\nunload_file/1            Removes the clauses that File gave.\ntrue.",
		Effect:  engine.Lasting,
		Run:     apropos,
	},
}
