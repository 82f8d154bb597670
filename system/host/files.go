package host

// Finding and reading files through a host.

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"gprolog/engine"
)

// SameFile reports whether two paths are spellings of one file, as f.pl and F.PL
// are where the system ignores case.
func SameFile(h Host, a, b string) bool {
	if a == b || !strings.EqualFold(filepath.Base(a), filepath.Base(b)) {
		return a == b
	}
	first, errA := h.Stat(a)
	second, errB := h.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

// Glob is filepath.Glob through a host, with / between folders. As in a shell,
// only a pattern that starts with a dot matches a hidden file.
func Glob(h Host, pattern string) []string {
	prefixes := []string{""}
	for part := range strings.SplitSeq(pattern, "/") {
		var longer []string
		for _, prefix := range prefixes {
			if !strings.ContainsAny(part, "*?[") {
				longer = append(longer, prefix+part+"/")
				continue
			}
			entries, _ := h.ReadDir(prefix + ".") // what cannot be listed has no matches
			for _, entry := range entries {
				if matches, _ := path.Match(Fold(part), Fold(entry.Name())); matches && (part[0] == '.' || entry.Name()[0] != '.') {
					longer = append(longer, prefix+entry.Name()+"/")
				}
			}
		}
		prefixes = longer
	}
	var names []string
	for _, prefix := range prefixes {
		name := strings.TrimSuffix(prefix, "/")
		if _, err := h.Stat(name); err == nil {
			names = append(names, name)
		}
	}
	return names
}

// ErrTooLarge is the error of reading a source that the stack limit has no room for.
var ErrTooLarge = errors.New("it is too large")

// ReadAll returns a source text for a machine with some stack limit; 0 is the
// default. The text may take a quarter of that, since decoding copies it; a
// device or a pipe may have no end.
func ReadAll(r io.Reader, stackLimit int64) ([]byte, error) {
	const alwaysAllowed = 4 << 20
	most := min(max(cmp.Or(stackLimit, engine.DefaultStackLimit)/4, alwaysAllowed), math.MaxInt32-1)
	var pieces [][]byte
	for size, total := int64(32<<10), int64(0); total <= most; size = min(2*size, alwaysAllowed) {
		piece := make([]byte, size)
		n, err := io.ReadFull(r, piece)
		pieces, total = append(pieces, piece[:n]), total+int64(n)
		if ended := errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF); ended && total <= most {
			return slices.Concat(pieces...), nil
		} else if err != nil && !ended {
			return nil, err
		}
	}
	return nil, fmt.Errorf("%w: under this stack limit a source file can hold %d MB", ErrTooLarge, most>>20)
}

// ReadFile is ReadAll for a file.
func ReadFile(h Host, path string, stackLimit int64) ([]byte, error) {
	file, err := h.Open(path, os.O_RDONLY)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // nothing was written, so nothing can be lost
	data, err := ReadAll(file, stackLimit)
	if errors.Is(err, ErrTooLarge) {
		err = &fs.PathError{Op: "read", Path: path, Err: err}
	}
	return data, err
}
