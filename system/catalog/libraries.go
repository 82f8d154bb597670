package catalog

// Each export of a library is documented by a line that starts with "%!", so
// finding the file that defines a predicate takes a search for those lines and
// no parsing.

import (
	"bufio"
	"bytes"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"gprolog/diagnostic"
	"gprolog/engine"
)

// Libraries are what a program can mean by library(Name).
type Libraries struct {
	// Files holds Name.pl for each, at most one folder deep.
	Files fs.FS
	// Hidden ones load only when imported.
	Hidden []string
	// BuiltIn ones have no file of their own.
	BuiltIn []string
	// Aliases maps other names for a library to its own.
	Aliases map[string]string
}

func (l Libraries) listTexts() map[string]func() string {
	texts := map[string]func() string{}
	for _, pattern := range []string{"*.pl", "*/*.pl"} {
		names, _ := fs.Glob(l.Files, pattern) // only a malformed pattern is an error
		for _, name := range names {
			texts[strings.TrimSuffix(name, ".pl")] = sync.OnceValue(func() string {
				text, _ := fs.ReadFile(l.Files, name) // Glob has just listed it
				return string(text)
			})
		}
	}
	return texts
}

// headsOf returns a library's text without the lines that findExports does not need.
// Every start reads all the libraries, and a copy of each would be a tenth of its time.
func (l Libraries) headsOf(library string, buffer []byte) string {
	file, _ := l.Files.Open(library + ".pl") // listTexts has listed it
	defer file.Close()
	heads := []byte{'\n'}
	lines := bufio.NewScanner(file)
	lines.Buffer(buffer, bufio.MaxScanTokenSize)
	for lines.Scan() {
		switch line := lines.Bytes(); {
		case bytes.HasPrefix(line, []byte(headPrefix)) || bytes.HasPrefix(line, []byte(isoPrefix)):
			heads = append(append(heads, line...), '\n')
		case !bytes.HasPrefix(line, []byte("%")) && !bytes.HasSuffix(heads, []byte("\n\n")):
			heads = append(heads, '\n')
		}
	}
	return string(heads)
}

// importFor returns what a program must import to see the names of a library,
// or "" if they load on demand.
func (l Libraries) importFor(name string) string {
	if slices.Contains(l.Hidden, name) {
		return name
	}
	return ""
}

// export is what the index knows of a library's predicate.
type export struct {
	library  string
	hidden   bool
	standard bool // ISO defines it
}

func (c *Catalog) findExports() map[engine.Indicator]export {
	index := make(map[engine.Indicator]export, 1024)
	buffer := make([]byte, 4096)
	for library := range c.texts() {
		hidden := c.libraries.importFor(library) != ""
		for comment := range docComments(c.libraries.headsOf(library, buffer)) {
			found := export{library, hidden, strings.Contains(comment, "\n"+isoPrefix)}
			for head := range documentedHeads(comment) {
				name := indicatorOfHead(head)
				if other, taken := index[name]; !taken || other.hidden {
					index[name] = found
				}
			}
		}
	}
	return index
}

// LibraryOf returns the library that would be loaded for a call to name.
func (c *Catalog) LibraryOf(name engine.Indicator) (library string, ok bool) {
	found, ok := c.exports()[name]
	return found.library, ok && !found.hidden
}

// LibraryTexts maps the name of each library that has a file, such as
// dcg/basics, to a function that gives its text.
func (c *Catalog) LibraryTexts() map[string]func() string { return c.texts() }

// IsModule reports whether a library has a module of this name. So lists:append/3
// means the library's even before that is loaded, and when the program has its own.
func (c *Catalog) IsModule(name string) bool {
	return c.texts()[name] != nil && !strings.Contains(name, "/")
}

// LibraryNames returns the name of every library.
func (c *Catalog) LibraryNames() []string {
	return append(slices.Sorted(maps.Keys(c.texts())), c.libraries.BuiltIn...)
}

// LibraryNamed returns the library that a program means by library(name).
func (c *Catalog) LibraryNamed(name string) (library string, hasFile, ok bool) {
	library = path.Clean(strings.TrimSuffix(name, ".pl"))
	if own, isAlias := c.libraries.Aliases[library]; isAlias {
		library = own
	}
	_, hasFile = c.texts()[library]
	return library, hasFile, hasFile || slices.Contains(c.libraries.BuiltIn, library)
}

// LibrarySource returns the text of library(name), which is nil if its
// predicates are built in, and reports whether there is such a library.
func (c *Catalog) LibrarySource(name string) (source *diagnostic.Source, ok bool) {
	library, hasFile, ok := c.LibraryNamed(name)
	if hasFile {
		source = diagnostic.NewSource("library/"+library+".pl", c.texts()[library]())
	}
	return source, ok
}
