package tools

// why/1, whynot/1, whywrong/1, whyloop/1 and tree/1. The package explain does the work.

import (
	"errors"
	"path/filepath"
	"strconv"
	"strings"

	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/explain"
	"gprolog/system/load"
	"gprolog/system/query"
	"gprolog/system/stream"
	"gprolog/system/syntax"
	"gprolog/system/textform"
)

const pictureOptions = "the options file(Name), which ends in .svg, .dot, .tex or .txt, and the bounds nodes(N), depth(N) and answers(N)."

func questionArg(c *engine.Call) explain.Question {
	module, goal := c.GoalArg(0)
	return explain.Ask(c.Machine, module, syntax.Term{Cell: goal})
}

func why(c *engine.Call) bool {
	proved := false
	question, file := pictureArgs(c)
	return show(c, func(q explain.Question) (explain.Picture, error) {
		picture, err := explain.Why(q)
		proved = len(picture.Roots) > 0
		return picture, err
	}, question, file) && proved
}

func tree(c *engine.Call) bool {
	question, file := pictureArgs(c)
	return show(c, explain.Tree, question, file)
}

// tool is one of the explanations.
type tool func(explain.Question) (explain.Picture, error)

func (explaining tool) ofGoal(c *engine.Call) bool { return show(c, explaining, questionArg(c), "") }

// ofLastQuery reports an error itself, so that the mark is under the query that raised it.
func (explaining tool) ofLastQuery(name string) func(*engine.Call) bool {
	return func(c *engine.Call) bool {
		last := query.Last(c.Machine)
		if last.Typed == nil {
			return say(c, "There is no earlier query; try "+name+"(Goal).\n")
		}
		picture, err := explaining(last.Question(c.Machine, c.Context()))
		say(c, picture.Text())
		if _, raised := errors.AsType[*engine.Exception](err); raised {
			say(c, "The query ends in an error.\n")
			load.Report(c.Machine, load.Explain(c.Machine, err, last.Typed))
			return true
		}
		return err == nil || c.Propagate(err)
	}
}

func say(c *engine.Call, text string) bool {
	if text == "" {
		return true
	}
	out := stream.CurrentOutput(c)
	out.Check(out.FreshLine())
	return out.Wrote(out.WriteString(text))
}

func pictureFormat(file string) func(explain.Picture) string {
	return map[string]func(explain.Picture) string{
		".svg": explain.Picture.SVG, ".dot": explain.Picture.Dot, ".tex": explain.Picture.Forest, ".txt": explain.Picture.Text,
	}[strings.ToLower(filepath.Ext(file))]
}

func pictureArgs(c *engine.Call) (question explain.Question, file string) {
	question = questionArg(c)
	if c.Arity() == 1 {
		return question, ""
	}
	argument.EachOption(c.Machine, c.Arg(1), "picture_option", func(name string, value engine.Cell) bool {
		bound := func(setting *int, limit int) bool {
			*setting = c.MustInt(value)
			if *setting > limit {
				c.RaiseWithMessage(c.Term("representation_error", c.Atom("picture_size")), name+" can be at most "+strconv.Itoa(limit))
			}
			return *setting > 0
		}
		switch name {
		case "file":
			file = strings.Clone(textform.Of(c.Machine, value))
			if pictureFormat(file) == nil {
				c.RaiseWithMessage(c.Term("domain_error", c.Atom("picture_file"), value), "the name must end in .svg, .dot, .tex or .txt")
			}
			return true
		case "nodes":
			return bound(&question.Nodes, explain.MaxNodes)
		case "depth":
			return bound(&question.Depth, explain.MaxDepth)
		case "answers":
			return bound(&question.Answers, explain.MaxNodes)
		}
		return false
	})
	return question, file
}

// show draws what a tool finds, even if the goal then raised an error.
func show(c *engine.Call, explaining tool, question explain.Question, file string) bool {
	picture, err := explaining(question)
	if file != "" && len(picture.Roots) > 0 {
		out := c.NewVar()
		text := c.NewString(pictureFormat(file)(picture))
		opening := c.Term("open", c.Atom(file), c.Atom("write"), out)
		c.Once(c.System, c.Term("setup_call_cleanup", opening, c.Term("write", out, text), c.Term("close", out)))
	} else {
		say(c, picture.Text())
	}
	return err == nil || c.Propagate(err)
}

var explainingBuiltins = []engine.Builtin{
	{
		Head:    "why(:Goal)",
		Doc:     "Prints the proofs of the first answers of Goal, with the clause and line of each step. Binds nothing.",
		Example: "?- why((X = 1, X < 2)).\n1=1, 1<2\n├─ 1=1\n└─ 1<2\ntrue.",
		Meta:    "0",
		Effect:  engine.Lasting,
		Run:     why,
	},
	{
		Head:    "why(:Goal, +Options)",
		Doc:     "As why/1, with " + pictureOptions,
		Example: "?- why(1 < 2, [file('proof.svg')]).\ntrue.",
		Meta:    "0, +",
		Effect:  engine.Lasting,
		Run:     why,
	},
	{
		Head:    "whynot(:Goal)",
		Doc:     "Says which goal is to blame for Goal having no answer. It writes, reads and changes nothing else.",
		Example: "?- whynot((X = 3, X < 2)).\n3<2  [fails]\nThe goal to blame is 3<2.\ntrue.",
		Meta:    "0",
		Effect:  engine.Lasting,
		Run:     tool(explain.WhyNot).ofGoal,
	},
	{
		Head:    "whynot",
		Doc:     "As whynot/1, for the previous query.",
		Example: "?- 3 < 2.\nfalse.\n?- whynot.\n3<2  [fails]\nThe goal to blame is 3<2.\ntrue.",
		Effect:  engine.Lasting,
		Run:     tool(explain.WhyNot).ofLastQuery("whynot"),
	},
	{
		Head:    "whywrong(:Goal)",
		Doc:     "Finds the clause behind a wrong answer of Goal, by asking which steps of its proof are right. For an answer that comes twice, shows where the two proofs part.",
		Example: "?- whywrong(1 > 2).\nThe goal has no answer; whynot/1 says why.\ntrue.",
		Meta:    "0",
		Effect:  engine.Lasting,
		Run:     tool(explain.WhyWrong).ofGoal,
	},
	{
		Head:    "whywrong",
		Doc:     "As whywrong/1, for the answers that the previous query has shown.",
		Example: "?- 1 > 2.\nfalse.\n?- whywrong.\nThe goal has no answer; whynot/1 says why.\ntrue.",
		Effect:  engine.Lasting,
		Run:     tool(explain.WhyWrong).ofLastQuery("whywrong"),
	},
	{
		Head:    "whyloop(:Goal)",
		Doc:     "Shows the calls that keep the search for Goal's answers from ending, the part of the program that makes them, and a remedy.",
		Example: "?- whyloop(between(1, 3, _)).\nThe goal does not loop: its search ends after 3 answers.\ntrue.",
		Meta:    "0",
		Effect:  engine.Lasting,
		Run:     tool(explain.WhyLoop).ofGoal,
	},
	{
		Head:    "whyloop",
		Doc:     "As whyloop/1, for the previous query.",
		Example: "?- 1 > 2.\nfalse.\n?- whyloop.\nThe goal does not loop: its search ends after 0 answers.\ntrue.",
		Effect:  engine.Lasting,
		Run:     tool(explain.WhyLoop).ofLastQuery("whyloop"),
	},
	{
		Head:    "tree(:Goal)",
		Doc:     "Draws the search tree of Goal, as far as its bounds allow. Binds nothing.",
		Example: "?- tree(between(1, 2, N)).\nbetween(1, 2, N)\n├─ N = 1  [success]\n└─ N = 2  [success]\ntrue.",
		Meta:    "0",
		Effect:  engine.Lasting,
		Run:     tree,
	},
	{
		Head:    "tree(:Goal, +Options)",
		Doc:     "As tree/1, with " + pictureOptions,
		Example: "?- tree(between(1, 2, _), [file('search.svg')]).\ntrue.",
		Meta:    "0, +",
		Effect:  engine.Lasting,
		Run:     tree,
	},
}
