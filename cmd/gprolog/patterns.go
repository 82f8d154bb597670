package main

import (
	"path/filepath"
	"runtime"
	"strings"

	"gprolog/system/host"
)

// expandPatterns does for the names of files what a Unix shell has done already,
// and Windows leaves to each program. A pattern that matches nothing stays.
func expandPatterns(words []string) (names []string) {
	if runtime.GOOS != "windows" {
		return words
	}
	world := host.OS(host.Standard{})
	for _, word := range words {
		word = host.ExpandHome(world, word)
		var matches []string
		if strings.ContainsAny(word, "*?") {
			// To Windows a bracket is an ordinary character.
			matches = host.Glob(world, strings.ReplaceAll(filepath.ToSlash(word), "[", "[[]"))
		}
		if matches == nil {
			matches = []string{word}
		}
		names = append(names, matches...)
	}
	return names
}
