package load

import (
	"hash/maphash"
	"maps"
	"math"
	"slices"

	"gprolog/engine"
	"gprolog/system/host"
	"gprolog/system/stream"
)

// A Change is a text on disk that differs from what was loaded.
type Change struct {
	Name     string
	checksum uint64
}

// A stamp says what a file held when it had a size and a time.
type stamp struct {
	size, time int64
	checksum   uint64
}

// Changes returns what make/0 would find. It is cheap enough for every query,
// since it reads a file only if its size or its time is new.
func Changes(m *engine.Machine) (changes []Change) {
	h, p := stream.Of(m).Host, loadedProgram.Of(m)
	for _, file := range p.files {
		if !file.IsOnDisk() {
			continue
		}
		for _, path := range slices.Sorted(maps.Keys(file.checksums)) {
			now, ok := stampOf(h, path, p.stamps[path])
			p.stamps[path] = now
			if ok && now.checksum != file.checksums[path] {
				changes = append(changes, Change{shortPath(h, path), now.checksum})
			}
		}
	}
	return changes
}

// hasChanged reports whether f, or a file that it includes, differs from what
// was loaded. It compares contents, since two saves can share a time stamp.
func (f *File) hasChanged(h host.Host) bool {
	for path, checksum := range f.checksums {
		if now, ok := stampOf(h, path, stamp{}); ok && now.checksum != checksum {
			return true
		}
	}
	return false
}

// stampOf reads a regular file, unless the last stamp still fits it.
func stampOf(h host.Host, path string, last stamp) (stamp, bool) {
	info, err := h.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return stamp{}, false
	}
	now := stamp{info.Size(), info.ModTime().UnixNano(), last.checksum}
	if now == last && last != (stamp{}) {
		return last, true
	}
	data, err := host.ReadFile(h, path, math.MaxInt64)
	if err != nil {
		return stamp{}, false
	}
	now.checksum = maphash.Bytes(checksumSeed, data)
	return now, true
}
