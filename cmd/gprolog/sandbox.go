package main

import (
	"io/fs"
	"path"
	"path/filepath"
	"testing/fstest"

	"gprolog/system/host"
)

// sandbox returns a host whose whole disk is a copy of the named files, each in its usual place.
func sandbox(world host.Host, names []string, stackLimit int64) (host.Host, error) {
	inside := func(name string) string { return path.Join(".", filepath.ToSlash(host.Absolute(world, name))) }
	files := fstest.MapFS{inside("."): {Mode: fs.ModeDir}}
	for _, name := range names {
		// A name that is no file may be a bundled program; if not, loading it says so.
		for _, file := range []string{name + ".pl", name} {
			if data, err := host.ReadFile(world, file, stackLimit); err == nil {
				files[inside(file)] = &fstest.MapFile{Data: data}
				break
			}
		}
	}
	confined := host.Confined(world.Standard(), files)
	return confined, confined.SetDirectory(world.Directory())
}
