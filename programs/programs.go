// Package programs holds the teaching programs that are built into gprolog.
package programs

import (
	"embed"
	"io/fs"
	"strings"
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
			if head, ok := strings.CutPrefix(line, "%! "); ok && declares(head, name, arity) {
				return program, true
			}
		}
	}
	return "", false
}

// declares reports whether head, such as "jump(+Before, -After)", is name/arity.
func declares(head, name string, arity int) bool {
	functor, arguments, compound := strings.Cut(strings.TrimSpace(head), "(")
	if !compound {
		return functor == name && arity == 0
	}
	return functor == name && arity == strings.Count(arguments, ",")+1
}
