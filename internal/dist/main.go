// Command dist builds the release archives and their checksums into a folder.
// Run it from the root of the project, as make dist does.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"

	"gprolog/system/flags"
)

const command = "gprolog/cmd/gprolog"

// target is what a binary is built for.
type target struct{ system, processor string }

func (t target) goCommand(args ...string) *exec.Cmd {
	run := exec.Command("go", args...)
	run.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.system, "GOARCH="+t.processor)
	run.Stderr = os.Stderr
	return run
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: dist FOLDER")
	}
	if err := release(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func release(folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	var checksums []byte
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, processor := range []string{"amd64", "arm64"} {
			name, data, err := archive(target{system, processor})
			if err == nil {
				err = os.WriteFile(filepath.Join(folder, name), data, 0o644)
			}
			if err != nil {
				return fmt.Errorf("%s/%s: %w", system, processor, err)
			}
			checksums = fmt.Appendf(checksums, "%x  %s\n", sha256.Sum256(data), name)
			fmt.Println(filepath.Join(folder, name))
		}
	}
	return os.WriteFile(filepath.Join(folder, "checksums.txt"), checksums, 0o644)
}

// archive returns a folder with the binary, its manual and the notices, packed as its system expects.
func archive(t target) (name string, data []byte, err error) {
	scratch, err := os.MkdirTemp("", "dist")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(scratch)
	name = fmt.Sprintf("gprolog_%s_%s_%s", flags.Version, t.system, t.processor)
	if err := assemble(filepath.Join(scratch, name), t); err != nil {
		return "", nil, err
	}
	extension, pack := ".tar.gz", packTar
	if t.system == "windows" {
		extension, pack = ".zip", packZip
	}
	var packed bytes.Buffer
	err = pack(&packed, os.DirFS(scratch))
	return name + extension, packed.Bytes(), err
}

func assemble(folder string, t target) error {
	if err := os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")); err != nil {
		return err
	}
	if err := os.Remove(filepath.Join(folder, "docs", "docs.go")); err != nil {
		return err
	}
	pages, _ := filepath.Glob("*.md") // only a malformed pattern is an error
	for _, page := range pages {
		text, err := os.ReadFile(page)
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, page), text, 0o644)
		}
		if err != nil {
			return err
		}
	}
	text, err := notices(t)
	if err == nil {
		err = os.WriteFile(filepath.Join(folder, "THIRD-PARTY-NOTICES.txt"), text, 0o644)
	}
	if err != nil {
		return err
	}
	return t.goCommand("build", "-trimpath", "-ldflags=-s -w", "-o", folder, command).Run()
}

func packTar(w io.Writer, files fs.FS) error {
	compressed := gzip.NewWriter(w)
	packed := tar.NewWriter(compressed)
	return errors.Join(packed.AddFS(files), packed.Close(), compressed.Close())
}

func packZip(w io.Writer, files fs.FS) error {
	packed := zip.NewWriter(w)
	return errors.Join(packed.AddFS(files), packed.Close())
}
