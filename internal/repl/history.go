package repl

// The history file has a query on each line, oldest first. Several prompts may
// share it, so it is changed only under a lock; and only in place, which keeps its
// mode, its owner and any link to it.

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/lockedfile"
)

const historyLength = 2000

// history is the path of the file. If that cannot be read or written no history
// is kept, which is no reason to refuse a query.
type history string

// openHistory returns the user's history, and the queries that it holds.
func openHistory() (h history, queries []string) {
	path, named := os.LookupEnv("GPROLOG_HISTORY")
	if home, err := os.UserHomeDir(); !named && err == nil {
		path = filepath.Join(home, ".gprolog_history")
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return "", nil
	}
	text, _ := lockedfile.Read(path) // there may be none yet
	if bytes.Count(text, []byte{'\n'}) > historyLength || len(text) > 0 && text[len(text)-1] != '\n' {
		_ = lockedfile.Transform(path, func(text []byte) ([]byte, error) {
			return []byte(strings.Join(append(latestQueries(text), ""), "\n")), nil
		})
	}
	return history(path), latestQueries(text)
}

func latestQueries(text []byte) []string {
	queries := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	return slices.Clip(queries[max(len(queries)-historyLength, 0):])
}

// add appends a query. A new file is for its owner's eyes only.
func (h history) add(query string) {
	if file, err := lockedfile.OpenFile(string(h), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600); err == nil {
		_, _ = file.WriteString(query + "\n")
		_ = file.Close()
	}
}
