// Which program a file belongs to. A file that another loads may use that one's
// predicates and operators, and have its own predicates called there. So it is
// read as part of its roots: the files that load it, and that nothing loads.

package lsp

import (
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"gprolog/diagnostic"
	"gprolog/internal/check"
	"gprolog/system/host"
)

// The search for roots must stay quick in any folder, a home folder too.
const (
	mostEntriesSearched = 5000
	largestFileSearched = 1 << 20
)

// rootsOf returns the roots of a file, or the file itself if nothing loads it.
func (s *server) rootsOf(path string) []string {
	if roots, ok := s.roots[s.key(path)]; ok {
		return roots
	}
	texts := s.nearbyTexts(path)
	var roots []string
	seen := map[string]bool{s.key(path): true}
	for pending := []string{path}; len(pending) > 0; pending = pending[1:] {
		loaders := s.loadersOf(pending[0], texts)
		if len(loaders) == 0 {
			roots = append(roots, pending[0])
		}
		for _, loader := range loaders {
			if !seen[s.key(loader)] {
				seen[s.key(loader)] = true
				pending = append(pending, loader)
			}
		}
	}
	if len(roots) == 0 { // they load each other
		roots = []string{path}
	}
	s.roots[s.key(path)] = roots
	return roots
}

// loadersOf returns the files that load the one at path. A search of the text
// picks those that may, and the loader decides.
func (s *server) loadersOf(path string, texts map[string]string) (loaders []string) {
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	mayLoad, err := regexp.Compile(`(?:consult|ensure_loaded|load_files|use_module|reexport|include|[-,]\s*\[)(?:[^.]|\.\S)*?(?i:` + regexp.QuoteMeta(name) + ")")
	if err != nil { // the name is not UTF-8
		return nil
	}
	isIt := func(source *diagnostic.Source) bool { return s.key(source.Name) == s.key(path) }
	for _, other := range slices.Sorted(maps.Keys(texts)) {
		text := texts[other]
		if s.key(other) != s.key(path) && strings.Contains(host.Fold(text), host.Fold(name)) && mayLoad.MatchString(text) &&
			slices.ContainsFunc(s.indexOf(other).Sources, isIt) {
			loaders = append(loaders, other)
		}
	}
	return loaders
}

// nearbyTexts returns, by path, the open documents and the Prolog files in the
// workspace and in the folder of path.
func (s *server) nearbyTexts(path string) map[string]string {
	h, texts := s.options.Host, map[string]string{}
	for _, d := range s.documents {
		texts[d.path] = d.source.Text
	}
	seen, searched := map[string]bool{}, 0
	for pending := append([]string{filepath.Dir(path)}, s.folders...); len(pending) > 0 && searched < mostEntriesSearched; pending = pending[1:] {
		if seen[s.key(pending[0])] {
			continue
		}
		seen[s.key(pending[0])] = true
		entries, _ := h.ReadDir(pending[0]) // a folder that cannot be read has no files
		searched += len(entries)
		for _, entry := range entries {
			name := host.Absolute(h, filepath.Join(pending[0], entry.Name()))
			switch {
			case strings.HasPrefix(entry.Name(), ".") || entry.Name() == "node_modules":
			case entry.IsDir():
				pending = append(pending, name)
			case slices.Contains([]string{".pl", ".plt", ".prolog"}, filepath.Ext(name)) && s.options.Unsaved[s.key(name)] == nil:
				if info, err := h.Stat(name); err == nil && info.Size() <= largestFileSearched {
					data, _ := host.ReadFile(h, name, 0) // one that cannot be read loads nothing
					texts[name] = string(data)
				}
			}
		}
	}
	return texts
}

// indexOf returns the index of the program that starts at root.
func (s *server) indexOf(root string) *check.Index {
	index, ok := s.indexes[root]
	if !ok {
		index, _ = check.IndexOf(root, s.options) // the diagnostics say why it is empty
		s.indexes[root] = index
	}
	return index
}

// indexFor returns the index of the program that a document is read in.
func (s *server) indexFor(d *document) *check.Index { return s.indexOf(s.rootsOf(d.path)[0]) }
