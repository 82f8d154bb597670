package harness

import (
	"context"
	"io/fs"
	"os"
	"testing/fstest"

	"gprolog/system/host"
)

// maxDraft bounds what a rehearsal keeps of each file, in bytes.
const maxDraft = 1 << 20

// rehearsal is a host that reads the files of another, and keeps in memory what is
// written to them. It runs no command, and its other changes are not made.
type rehearsal struct {
	host.Host
	// drafts holds the files that have been written, and nil for those removed.
	drafts map[string]*fstest.MapFile
}

func newRehearsal(world host.Host) *rehearsal {
	return &rehearsal{world, map[string]*fstest.MapFile{}}
}

func (r *rehearsal) forget() { clear(r.drafts) }

// draft is a file of a rehearsal that is open for writing.
type draft struct {
	fs.File
	contents *fstest.MapFile
}

func (d draft) Write(text []byte) (int, error) {
	if len(d.contents.Data) < maxDraft {
		d.contents.Data = append(d.contents.Data, text...)
	}
	return len(text), nil
}

func openDraft(contents *fstest.MapFile) (fs.File, error) {
	if contents == nil {
		return nil, fs.ErrNotExist
	}
	return fstest.MapFS{"draft": contents}.Open("draft")
}

func (r *rehearsal) Open(path string, flag int) (fs.File, error) {
	name := host.Absolute(r, path)
	contents, isDraft := r.drafts[name]
	switch {
	case flag != os.O_RDONLY:
		contents = new(fstest.MapFile)
		if flag&os.O_TRUNC == 0 {
			contents.Data, _ = host.ReadFile(r, path, maxDraft) // a new file starts empty
		}
		r.drafts[name] = contents
		file, err := openDraft(contents)
		return draft{file, contents}, err
	case isDraft:
		return openDraft(contents)
	}
	// Reading a terminal or a pipe would take its input away.
	if info, err := r.Host.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fs.ErrPermission
	}
	return r.Host.Open(path, flag)
}

func (r *rehearsal) Stat(path string) (fs.FileInfo, error) {
	contents, isDraft := r.drafts[host.Absolute(r, path)]
	if !isDraft {
		return r.Host.Stat(path)
	}
	file, err := openDraft(contents)
	if err != nil {
		return nil, err
	}
	return file.Stat()
}

func (r *rehearsal) Remove(path string) error {
	_, err := r.Stat(path)
	r.drafts[host.Absolute(r, path)] = nil
	return err
}

func (r *rehearsal) Rename(from, to string) error {
	data, err := host.ReadFile(r, from, maxDraft)
	if err == nil {
		r.drafts[host.Absolute(r, from)] = nil
		r.drafts[host.Absolute(r, to)] = &fstest.MapFile{Data: data}
	}
	return err
}

func (*rehearsal) Mkdir(string) error       { return nil }
func (*rehearsal) Setenv(_, _ string) error { return nil }
func (*rehearsal) Unsetenv(string) error    { return nil }

func (*rehearsal) Run(context.Context, []string, host.Standard) (int, error) {
	return 0, fs.ErrPermission
}
