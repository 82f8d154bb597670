package os

// Files and folders. Every step goes through the host, which may refuse it.

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"

	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/host"
	"gprolog/system/stream"
	"gprolog/system/textform"
)

func hostOf(c *engine.Call) host.Host { return stream.Of(c.Machine).Host }

func fileInfoArg(c *engine.Call, i int) fs.FileInfo {
	info, err := hostOf(c).Stat(argument.FileName(c, i))
	if err != nil {
		stream.RaiseFileError(c, err, "access", "file", c.Arg(i))
	}
	return info
}

// remove deletes a file or a directory, but never one in place of the other.
func remove(c *engine.Call, kind string) bool {
	name := argument.FileName(c, 0)
	info, err := hostOf(c).Stat(name)
	switch {
	case err == nil && info.IsDir() && kind == "file":
		err = syscall.EISDIR
	case err == nil && !info.IsDir() && kind == "directory":
		err = syscall.ENOTDIR
	default:
		err = hostOf(c).Remove(name)
	}
	return err == nil || stream.RaiseFileError(c, err, "delete", kind, c.Arg(0))
}

func canAccess(c *engine.Call, name string, mode engine.Cell) bool {
	const anyoneExecutes, ownerWrites = 0o111, 0o200
	h := hostOf(c)
	info, err := h.Stat(name)
	switch c.MustAtom(mode) {
	case "none":
		return true
	case "exist":
		return err == nil
	case "execute", "search":
		return err == nil && info.Mode()&anyoneExecutes != 0
	case "read":
		return err == nil && (!info.Mode().IsRegular() || canOpen(h, name, os.O_RDONLY))
	case "write", "append", "update":
		if err == nil && info.Mode().IsRegular() {
			return canOpen(h, name, os.O_WRONLY)
		}
		if errors.Is(err, fs.ErrNotExist) {
			info, err = h.Stat(filepath.Dir(name))
		}
		_, confined := h.TempDirectory() // a host that has no scratch files has no writing at all
		return err == nil && confined == nil && info.Mode()&ownerWrites != 0
	}
	return c.DomainError("io_mode", mode)
}

func canOpen(h host.Host, name string, flag int) bool {
	file, err := h.Open(name, flag)
	return err == nil && file.Close() == nil
}

func directoryFiles(c *engine.Call) bool {
	entries, err := hostOf(c).ReadDir(argument.FileName(c, 0))
	if err != nil {
		stream.RaiseFileError(c, err, "read", "file", c.Arg(0))
	}
	names := []engine.Cell{c.Atom("."), c.Atom("..")}
	for _, entry := range entries {
		names = append(names, c.Atom(entry.Name()))
	}
	return c.UnifyArg(1, c.List(names...))
}

func workingDirectory(c *engine.Call) bool {
	old := strings.TrimSuffix(hostOf(c).Directory(), "/") + "/"
	if !c.UnifyAtom(0, old) {
		return false
	}
	name := argument.FileName(c, 1)
	if name == old || name == "" {
		return true
	}
	err := hostOf(c).SetDirectory(name)
	return err == nil || stream.RaiseFileError(c, err, "change", "directory", c.Arg(1))
}

var filesBuiltins = []engine.Builtin{
	{
		Head:    "exists_file(+File)",
		Doc:     "File exists, and is not a directory.",
		Example: "?- exists_file('no such file').\nfalse.",
		Effect:  engine.Pure,
		Run: func(c *engine.Call) bool {
			info, err := hostOf(c).Stat(argument.FileName(c, 0))
			return err == nil && !info.IsDir()
		},
	},
	{
		Head:    "exists_directory(+Directory)",
		Doc:     "Directory exists.",
		Example: "?- exists_directory('.').\ntrue.",
		Effect:  engine.Pure,
		Run: func(c *engine.Call) bool {
			info, err := hostOf(c).Stat(argument.FileName(c, 0))
			return err == nil && info.IsDir()
		},
	},
	{
		Head:    "access_file(+File, +Mode)",
		Doc:     "File can be used in Mode: read, write, append, execute, exist or none.",
		Example: "?- access_file('no such file', read).\nfalse.",
		Effect:  engine.Pure,
		Run:     func(c *engine.Call) bool { return canAccess(c, argument.FileName(c, 0), c.Arg(1)) },
	},
	{
		Head:    "size_file(+File, -Bytes)",
		Doc:     "File holds that many Bytes.",
		Example: "?- tell(pegs), told, size_file(pegs, N).\nN = 0.",
		Effect:  engine.Pure,
		Run:     func(c *engine.Call) bool { return c.UnifyArg(1, c.Int(fileInfoArg(c, 0).Size())) },
	},
	{
		Head:    "time_file(+File, -Time)",
		Doc:     "File was last changed at Time, in seconds since 1970.",
		Example: "?- \\+ \\+ (time_file('.', T), T > 0).\ntrue.",
		Effect:  engine.Pure,
		Run: func(c *engine.Call) bool {
			return c.UnifyArg(1, c.Float(float64(fileInfoArg(c, 0).ModTime().UnixMicro())/1e6))
		},
	},
	{
		Head:    "same_file(+File1, +File2)",
		Doc:     "The two names lead to one file.",
		Example: "?- same_file('.', './.').\ntrue.",
		Effect:  engine.Pure,
		Run: func(c *engine.Call) bool {
			first, second := argument.FileName(c, 0), argument.FileName(c, 1)
			a, errA := hostOf(c).Stat(first)
			b, errB := hostOf(c).Stat(second)
			return first == second || errA == nil && errB == nil && os.SameFile(a, b)
		},
	},
	{
		Head:    "delete_file(+File)",
		Doc:     "Deletes File.",
		Example: "?- tell(pegs), told, delete_file(pegs), exists_file(pegs).\nfalse.",
		Effect:  engine.Lasting,
		Run:     func(c *engine.Call) bool { return remove(c, "file") },
	},
	{
		Head:    "rename_file(+Old, +New)",
		Doc:     "Gives the file Old the name New.",
		Example: "?- tell(pegs), told, rename_file(pegs, holes), exists_file(holes).\ntrue.",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			err := hostOf(c).Rename(argument.FileName(c, 0), argument.FileName(c, 1))
			return err == nil || stream.RaiseFileError(c, err, "rename", "file", c.Arg(0))
		},
	},
	{
		Head:    "make_directory(+Directory)",
		Doc:     "Makes a new Directory.",
		Example: "?- make_directory(boards), exists_directory(boards).\ntrue.",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			err := hostOf(c).Mkdir(argument.FileName(c, 0))
			return err == nil || stream.RaiseFileError(c, err, "create", "directory", c.Arg(0))
		},
	},
	{
		Head:    "delete_directory(+Directory)",
		Doc:     "Deletes Directory, which must be empty.",
		Example: "?- make_directory(spare), delete_directory(spare).\ntrue.",
		Effect:  engine.Lasting,
		Run:     func(c *engine.Call) bool { return remove(c, "directory") },
	},
	{
		Head:    "directory_files(+Directory, -Names)",
		Doc:     "Names has the entries of Directory, in order.",
		Example: "?- make_directory(empty), directory_files(empty, Names).\nNames = ['.', ..].",
		Effect:  engine.Pure,
		Run:     directoryFiles,
	},
	{
		Head:    "working_directory(-Old, +New)",
		Doc:     "Changes the directory in which relative file names start. Use working_directory(D, D) only to see it.",
		Example: "?- \\+ \\+ (working_directory(D, D), exists_directory(D)).\ntrue.",
		Effect:  engine.Lasting,
		Run:     workingDirectory,
	},
	{
		Head:    "tmp_file(+Base, -File)",
		Doc:     "File is a new name for a scratch file, with Base in it.",
		Example: "?- \\+ (tmp_file(pegs, F), exists_file(F)).\ntrue.",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			directory, err := hostOf(c).TempDirectory()
			if err != nil {
				stream.RaiseFileError(c, err, "create", "file", c.Arg(0))
			}
			name := "prolog_" + filepath.Base(textform.Of(c.Machine, c.Arg(0))) + "_" + strconv.FormatUint(rand.Uint64(), 36)
			return c.UnifyAtom(1, filepath.ToSlash(filepath.Join(directory, name)))
		},
	},
}
