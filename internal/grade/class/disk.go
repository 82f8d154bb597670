package class

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"testing/fstest"
	"unicode/utf8"

	"gprolog/parser"
)

// Disk holds the files of one submission, and nothing else.
type Disk struct {
	// Problems say what could not be unpacked.
	Problems []string

	files       fstest.MapFS
	unread      map[string]opener
	byPlainName map[string][]string
	// named is the file that was given on the command line, if one was.
	named     string
	encoding  string
	allowance int64 // the bytes that may still be read
	unpacked  int   // the files found in archives
}

// Open makes a disk an fs.FS. A file can be opened under the name that it had on
// the student's computer; see Find.
func (d *Disk) Open(name string) (fs.File, error) {
	name = d.Find(name)
	if open := d.unread[name]; open != nil {
		data, err := d.read(open)
		if err != nil {
			return nil, &fs.PathError{Op: "read", Path: name, Err: err}
		}
		d.files[name].Data = d.recoded(name, data)
		delete(d.unread, name)
	}
	return d.files.Open(name)
}

// Find returns the file that a name means. If there is none so called, it is the
// only one that differs just in its folder, its case, or what a download adds.
func (d *Disk) Find(name string) string {
	if _, err := d.files.Stat(name); err == nil {
		return name
	}
	// The loader tries x.pl.pl before x.pl, and must not be told that there is one.
	if bare, ok := strings.CutSuffix(name, ".pl"); ok && (d.files[bare] != nil || slices.Contains(prologExtensions, path.Ext(bare))) {
		return name
	}
	// A name that did end in -1 has lost that, if it came from Canvas.
	for _, wanted := range []string{plainName(name), plainName(withoutUploadNumber(name))} {
		if alike := d.byPlainName[wanted]; len(alike) == 1 {
			return alike[0]
		}
	}
	return name
}

var (
	prologExtensions = []string{".pl", ".pro", ".prolog"}
	vagueExtensions  = []string{"", ".txt", ".p", ".swi"}
)

// Programs returns, in order, the files that are Prolog by their names, and those that may be.
func (d *Disk) Programs() (sure, possible []string) {
	for _, name := range slices.Sorted(maps.Keys(d.files)) {
		lower := strings.ToLower(name)
		if name == d.named || slices.Contains(prologExtensions, path.Ext(strings.TrimSuffix(lower, ".txt"))) {
			sure = append(sure, name)
		} else if slices.Contains(vagueExtensions, path.Ext(lower)) {
			possible = append(possible, name)
		}
	}
	return sure, possible
}

// IsMisencoded reports whether a file that has been opened is in an encoding that nobody has named.
func (d *Disk) IsMisencoded(name string) bool { return isMisencoded(name, d.files[name].Data) }

var encodingDirective = pattern(`(?m)^[^%\n]*:-\s*encoding\(`)

func isMisencoded(name string, data []byte) bool {
	source, err := parser.Decode(name, data)
	if err != nil || strings.Contains(source.Text, "\x00") {
		return true
	}
	return !utf8.ValidString(source.Text) && !encodingDirective().MatchString(source.Text)
}

// recoded returns a file as UTF-8, if it needs the class's encoding.
func (d *Disk) recoded(name string, data []byte) []byte {
	if d.encoding == "" || !isMisencoded(name, data) {
		return data
	}
	source, err := parser.DecodeAs(name, data, d.encoding)
	if err != nil {
		return data
	}
	return []byte(source.Text)
}
