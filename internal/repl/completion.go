package repl

// Tab adds as much as all the candidates share, and lists them if that is
// nothing. The list is printed here because the editor's own menu fails on a
// candidate that is wider than the terminal.

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"gprolog/builtins"
	"gprolog/programs"
	"gprolog/term"
)

// completer returns the word that ends the text, and what it could be the start of.
type completer func(text string) (word string, candidates []string)

// maxListed bounds the candidates that are shown.
const maxListed = 100

// Do is called by the line editor for the Tab key.
func (t *terminal) Do(line []rune, cursor int) (additions [][]rune, length int) {
	if t.complete == nil {
		return [][]rune{{'\t'}}, 0
	}
	word, candidates := t.complete(string(line[:cursor]))
	slices.Sort(candidates)
	candidates = slices.Compact(candidates)
	if len(candidates) == 0 {
		return nil, 0
	}
	shared := candidates[0]
	for !strings.HasPrefix(candidates[len(candidates)-1], shared) || !utf8.ValidString(shared) {
		shared = shared[:len(shared)-1]
	}
	if len(shared) > len(word) {
		return [][]rune{[]rune(shared[len(word):])}, 0
	}
	if len(candidates) > 1 {
		fmt.Fprint(t.editor.Stdout(), t.prompt, string(line), "\n", inColumns(candidates, t.width()))
	}
	return nil, 0
}

func inColumns(words []string, width int) string {
	if len(words) > maxListed {
		words = append(words[:maxListed:maxListed], fmt.Sprintf("(%d more)", len(words)-maxListed))
	}
	column := 2 + widthOf(slices.MaxFunc(words, func(a, b string) int { return widthOf(a) - widthOf(b) }))
	var text strings.Builder
	for row := range slices.Chunk(words, max(width/column, 1)) {
		for _, word := range row[:len(row)-1] {
			text.WriteString(word + strings.Repeat(" ", column-widthOf(word)))
		}
		text.WriteString(row[len(row)-1] + "\n")
	}
	return text.String()
}

// fileContext matches text that ends where a file's name is being typed: in the
// list that starts a query, in the argument of a loading predicate, or in quotes.
var fileContext = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:(?:^\s*(?:\?-\s*)?\[(?:[^\]]*,)?|\b(?:consult|ensure_loaded|use_module|load_files|edit)\(\[?)\s*([\pL\pN_/]*)` +
		`|^(?:[^']|'[^']*')*(')([^']*))$`)
})

func (s *session) completions(text string) (word string, candidates []string) {
	if match := fileContext().FindStringSubmatch(text); match != nil {
		word = match[1] + match[3]
		return word, s.fileNames(word, match[2] != "")
	}
	word = text[len(strings.TrimRightFunc(text, term.IsAlphanumeric)):]
	if strings.IndexFunc(word, term.IsAtomStart) != 0 {
		return word, nil
	}
	return word, slices.DeleteFunc(s.predicateNames(), func(name string) bool { return !strings.HasPrefix(name, word) || term.NeedsQuotes(name) })
}

func (s *session) predicateNames() (names []string) {
	for _, entry := range builtins.Catalog.Entries() {
		for _, indicator := range entry.Indicators {
			names = append(names, indicator.Name)
		}
	}
	for _, module := range s.m.Modules() {
		for p := range module.Definitions() {
			if !module.Library && s.m.Visible(s.m.User, p.Functor) == p {
				names = append(names, s.m.AtomName(p.Functor.Name()))
			}
		}
	}
	return names
}

// fileNames returns the paths that start with word. Outside quotes they are
// those of folders and Prolog files that can be written so, without the .pl.
func (s *session) fileNames(word string, quoted bool) (paths []string) {
	folder, start := filepath.Split(word)
	entries, _ := s.streams.Host.ReadDir(filepath.Join(folder, ".")) // no folder, no names
	for _, entry := range entries {
		name, isProlog := strings.CutSuffix(entry.Name(), ".pl")
		switch {
		case start == "" && strings.HasPrefix(name, "."), strings.ContainsFunc(name, unicode.IsControl):
		case !quoted && term.NeedsQuotes(name):
		case entry.IsDir():
			paths = append(paths, folder+entry.Name()+"/")
		case quoted:
			paths = append(paths, folder+entry.Name()+"'")
		case isProlog:
			paths = append(paths, folder+name)
		}
	}
	if folder == "" && !quoted {
		paths = append(paths, programs.Names()...)
	}
	return slices.DeleteFunc(paths, func(path string) bool { return !strings.HasPrefix(path, word) })
}
