package main

// The licences of Go and of the libraries in the binary ask that their notices go with it.

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var noticeName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)([.-](txt|md|\w+-\w+))?$`)

// notices returns the notices of all that is linked into the binary for a target.
func notices(t target) ([]byte, error) {
	const eachModule = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}	{{.Dir}}{{end}}{{else}}The Go standard library and runtime	{{.Root}}{{end}}`
	listing, err := t.goCommand("list", "-deps", "-f", eachModule, command).Output()
	if err != nil {
		return nil, err
	}
	text := []byte("gprolog contains the following software, under these terms.\n")
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(string(listing)))) {
		name, folder, _ := strings.Cut(strings.TrimSpace(line), "\t")
		terms, err := noticesIn(folder)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		text = fmt.Appendf(text, "\n%s\n%s\n%s", name, strings.Repeat("=", len(name)), terms)
	}
	return text, nil
}

func noticesIn(folder string) (text []byte, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if noticeName.MatchString(entry.Name()) {
			notice, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			if err != nil {
				return nil, err
			}
			text = fmt.Appendf(text, "\n%s", notice)
		}
	}
	if text == nil {
		return nil, fmt.Errorf("%s has no licence file", folder)
	}
	return text, nil
}
