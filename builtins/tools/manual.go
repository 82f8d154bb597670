package tools

// What help/1 takes from the manual: a beginner's words, and the codes of messages.

import (
	"regexp"
	"slices"
	"strings"

	"gprolog/docs"
)

// plainWord makes grammar_rules, 'Grammar rule' and grammar-rules the same.
func plainWord(word string) string {
	return strings.TrimSuffix(strings.NewReplacer("_", " ", "-", " ").Replace(strings.ToLower(word)), "s")
}

// withoutMarkup returns Markdown as plain text. A link keeps its words.
func withoutMarkup(text string) string {
	text = regexp.MustCompile(`\[([\w ]+)\]\([\w.#-]+\)`).ReplaceAllString(text, "$1")
	return strings.NewReplacer("`", "", `\|`, "|").Replace(text)
}

// An article is help on something other than a predicate.
type article struct {
	names                 []string
	title, prose, example string
}

func (a article) isAbout(word string) bool {
	return slices.ContainsFunc(a.names, func(name string) bool { return plainWord(name) == plainWord(word) })
}

func (a article) text() string { return layOut(a.title, withoutMarkup(a.prose), a.example) }

func articles() (all []article) {
	for _, section := range strings.Split(docs.Words, "\n## ")[1:] {
		title, rest, _ := strings.Cut(section, "\n")
		prose, example, _ := strings.Cut(rest, "```")
		all = append(all, article{strings.Split(title, ", "), title, prose, strings.Trim(example, "`\r\n")})
	}
	for line := range strings.Lines(docs.Diagnostics) {
		if !strings.HasPrefix(line, "| `") {
			continue
		}
		cells := strings.Split(strings.Trim(line, "| \r\n"), " |")
		code := withoutMarkup(cells[0])
		a := article{names: []string{code}, title: code + ", in a message", prose: cells[len(cells)-1]}
		if len(cells) > 2 && cells[1] != "" {
			a.example = "As in:" + withoutMarkup(cells[1])
		}
		all = append(all, a)
	}
	return all
}
