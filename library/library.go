// Package library holds the predicates that are written in Prolog, as text
// inside the binary. A file is read when one of its predicates is first called.
package library

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
	"sync"
)

//go:embed *.pl */*.pl
var files embed.FS

// hidden are the libraries that keep their names and operators to themselves
// until they are imported, along with the files in a folder of the same name.
// They have names, such as sum/3 and integer//1, that programs use for their own.
var hidden = []string{
	"clpfd",
	"dcg/basics",
}

// Texts maps the name of a library, such as dcg/basics, to its source.
var Texts = sync.OnceValue(func() map[string]string {
	texts := map[string]string{}
	for _, pattern := range []string{"*.pl", "*/*.pl"} {
		names, _ := fs.Glob(files, pattern) // only a malformed pattern is an error
		for _, name := range names {
			text, _ := files.ReadFile(name) // Glob has just listed it
			texts[strings.TrimSuffix(name, ".pl")] = string(text)
		}
	}
	return texts
})

// ImportFor returns what a program must import to see the names of a library,
// or "" if they load on demand.
func ImportFor(name string) string {
	folder, _, _ := strings.Cut(name, "/")
	switch {
	case slices.Contains(hidden, folder):
		return folder
	case slices.Contains(hidden, name):
		return name
	}
	return ""
}
