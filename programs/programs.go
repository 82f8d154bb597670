// Package programs holds the teaching programs that are built into gprolog.
package programs

import (
	"embed"
	"io/fs"
	"strings"

	"gprolog/term"
)

// FS holds each program as NAME.pl.
//
//go:embed *.pl
var FS embed.FS

// Names returns the names of the programs, without ".pl", in order.
func Names() []string {
	files, _ := fs.Glob(FS, "*.pl") // only a malformed pattern is an error
	for i, file := range files {
		files[i] = strings.TrimSuffix(file, ".pl")
	}
	return files
}

// Defining returns the name of the program that offers the predicate
// name/arity. A program offers those that it documents with a "%!" line.
func Defining(name string, arity int) (program string, ok bool) {
	for _, program := range Names() {
		source, _ := FS.ReadFile(program + ".pl") // Names has just listed it
		for line := range strings.Lines(string(source)) {
			head, isDocumented := strings.CutPrefix(strings.TrimRight(line, " \r\n"), "%! ")
			if offered, count := term.SplitHead(head); isDocumented && offered == name && count == arity {
				return program, true
			}
		}
	}
	return "", false
}
