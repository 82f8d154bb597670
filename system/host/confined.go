package host

import (
	"context"
	"io/fs"
	"os"
	"path"
	"path/filepath"
)

type confined struct {
	standard  Standard
	files     fs.FS
	directory string
}

// Confined returns a host that has its standard streams, can read files as if
// they were the whole disk, and refuses all else. With nil it has no files.
func Confined(standard Standard, files fs.FS) Host {
	return &confined{standard: standard, files: files, directory: "/"}
}

func (c *confined) Standard() Standard { return c.standard }
func (c *confined) Directory() string  { return c.directory }

// resolve turns name into a path of files. No ".." leads out, as none is left.
func (c *confined) resolve(name string) string {
	return path.Join(".", filepath.ToSlash(Absolute(c, name)))
}

func (c *confined) Open(name string, flag int) (fs.File, error) {
	if c.files == nil || flag != os.O_RDONLY {
		return nil, fs.ErrPermission
	}
	return c.files.Open(c.resolve(name))
}

func (c *confined) Stat(name string) (fs.FileInfo, error) {
	if c.files == nil {
		return nil, fs.ErrPermission
	}
	return fs.Stat(c.files, c.resolve(name))
}

func (c *confined) ReadDir(name string) ([]fs.DirEntry, error) {
	if c.files == nil {
		return nil, fs.ErrPermission
	}
	return fs.ReadDir(c.files, c.resolve(name))
}

func (c *confined) SetDirectory(name string) error {
	err := checkDirectory(c, name)
	if err == nil {
		c.directory = Absolute(c, name)
	}
	return err
}

func (*confined) Remove(string) error            { return fs.ErrPermission }
func (*confined) Rename(_, _ string) error       { return fs.ErrPermission }
func (*confined) Mkdir(string) error             { return fs.ErrPermission }
func (*confined) TempDirectory() (string, error) { return "", fs.ErrPermission }
func (*confined) Getenv(string) (string, error)  { return "", fs.ErrPermission }
func (*confined) Setenv(_, _ string) error       { return fs.ErrPermission }
func (*confined) Unsetenv(string) error          { return fs.ErrPermission }

func (*confined) Run(context.Context, []string, Standard) (int, error) { return 0, fs.ErrPermission }
