// The texts that are open in the editor. They stand in for the files on disk.

package lsp

import (
	"io/fs"
	"net/url"
	"slices"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/uri"

	"gprolog/diagnostic"
	"gprolog/internal/check"
	"gprolog/system/host"
)

type document struct {
	uri, path string
	version   int
	source    *diagnostic.Source
	// These are from its last check.
	findings []diagnostic.Diagnostic
	program  []string // the key of each text in its program
}

// regularFiles hides devices and pipes, which a program could name and make the server wait.
type regularFiles struct{ host.Host }

func (h regularFiles) Stat(path string) (fs.FileInfo, error) {
	info, err := h.Host.Stat(path)
	if err == nil && !info.IsDir() && !info.Mode().IsRegular() {
		return nil, fs.ErrNotExist
	}
	return info, err
}

// key returns the same for each spelling of a path.
func (s *server) key(path string) string { return host.Fold(host.Absolute(s.options.Host, path)) }

func (s *server) didOpen(p *params) error {
	address, err := uri.Parse(p.TextDocument.URI)
	if err != nil || p.TextDocument.URI == "" {
		return jsonrpc2.ErrInvalidParams
	}
	path := address.FsPath()
	if !address.IsFile() {
		path = url.QueryEscape(p.TextDocument.URI) // a text that was never saved
	}
	d := &document{uri: p.TextDocument.URI, path: host.Absolute(s.options.Host, path), version: p.TextDocument.Version}
	s.documents[d.uri] = d
	s.setText(d, p.TextDocument.Text)
	s.startAfresh()
	s.markStale(d)
	return nil
}

func (s *server) didChange(d *document, p *params) (any, error) {
	text := d.source.Text
	for _, change := range p.ContentChanges {
		if change.Range == nil {
			text = change.Text
			continue
		}
		l := newLines(text)
		start := l.offsetOf(change.Range.Start)
		text = text[:start] + change.Text + text[max(start, l.offsetOf(change.Range.End)):]
	}
	d.version = p.TextDocument.Version
	s.setText(d, text)
	for _, other := range s.documents {
		if slices.Contains(other.program, s.key(d.path)) {
			s.markStale(other)
		}
	}
	s.markStale(d)
	return nil, nil
}

func (s *server) didClose(d *document, _ *params) (any, error) {
	delete(s.documents, d.uri)
	delete(s.options.Unsaved, s.key(d.path))
	s.startAfresh()
	s.publish(d, []finding{})
	return nil, nil
}

func (s *server) setText(d *document, text string) {
	d.source = &diagnostic.Source{Name: d.path, Text: text, Decoded: true}
	s.options.Unsaved[s.key(d.path)] = d.source
	clear(s.indexes)
	clear(s.lines)
}

// markStale makes d the next document to be checked.
func (s *server) markStale(d *document) {
	s.markFresh(d)
	s.stale = append(s.stale, d)
}

func (s *server) markFresh(d *document) {
	s.stale = slices.DeleteFunc(s.stale, func(other *document) bool { return other == d })
}

// startAfresh forgets all that depends on other files.
func (s *server) startAfresh() {
	clear(s.roots)
	clear(s.indexes)
	clear(s.lines)
	s.stale = nil
	for _, d := range s.documents {
		s.stale = append(s.stale, d)
	}
}

// locate reports false for a place in a bundled program, which has no file.
func (s *server) locate(at check.Place) (location, bool) {
	where := location{Range: s.linesOf(at.Source).rangeOf(at.Span)}
	for _, d := range s.documents {
		if d.source == at.Source {
			where.URI = d.uri
			return where, true
		}
	}
	path := host.Absolute(s.options.Host, at.Source.Name)
	_, err := s.options.Host.Stat(path)
	where.URI = uri.File(path).String()
	return where, err == nil
}
