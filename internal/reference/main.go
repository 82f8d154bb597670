// Command reference writes docs/reference.md from the declarations of the
// builtins and the comments of the library. Run it with go generate.
package main

//go:generate go run . ../../docs/reference.md

import (
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"gprolog/builtins"
	"gprolog/system/arithmetic"
	"gprolog/system/catalog"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: reference FILE")
	}
	if err := os.WriteFile(os.Args[1], []byte(page()), 0o644); err != nil {
		log.Fatal(err)
	}
}

const introduction = `<!-- Written by "go generate ./internal/reference". Edit the declarations, not this page. -->

# Reference

Every predicate, as ` + "`help/1`" + ` describes it. The tests run each example.
An argument marked ` + "`+` must be bound, `-` is a result, `?` may be either, `@` is left as it is, and `:`" + ` is a goal or depends on the module.
A program's own definition replaces any predicate that is not marked ISO.

`

const functionsTitle = "Arithmetic functions"

func page() string {
	var titles []string
	sections := map[string][]catalog.Entry{}
	for _, entry := range builtins.Catalog.Entries() {
		if sections[entry.Topic] == nil {
			titles = append(titles, entry.Topic)
		}
		sections[entry.Topic] = append(sections[entry.Topic], entry)
	}
	slices.Sort(titles)
	var text strings.Builder
	text.WriteString(introduction)
	for _, title := range slices.Concat(titles, []string{functionsTitle}) {
		fmt.Fprintf(&text, "- [%s](#%s)\n", title, anchor(title))
	}
	for _, title := range titles {
		fmt.Fprintf(&text, "\n## %s\n", title)
		if library := sections[title][0].Import; library != "" {
			fmt.Fprintf(&text, "\nThese need `:- use_module(library(%s)).`\n", library)
		}
		for _, entry := range sections[title] {
			writeEntry(&text, entry)
		}
	}
	fmt.Fprintf(&text, "\n## %s\n\n", functionsTitle)
	for _, function := range arithmetic.Functions() {
		fmt.Fprintf(&text, "- `%s`: %s\n", function.Head, prose(function.Doc))
	}
	return text.String()
}

func writeEntry(text *strings.Builder, entry catalog.Entry) {
	fmt.Fprintf(text, "\n### `%s`\n\n%s", strings.Join(entry.Heads, "`, `"), prose(entry.Doc))
	if entry.ISO != "" {
		fmt.Fprintf(text, " (ISO %s)", entry.ISO)
	}
	fmt.Fprintf(text, "\n\n```prolog ignore\n%s\n```\n", entry.Example)
}

// prose keeps Prolog's punctuation from being read as Markdown.
var prose = strings.NewReplacer(`\`, `\\`, "*", `\*`, "<", `\<`, "`", "\\`", "~", `\~`, "$", `\$`).Replace

func anchor(title string) string {
	return strings.NewReplacer(" ", "-", "(", "", ")", "", "/", "", ",", "").Replace(strings.ToLower(title))
}
