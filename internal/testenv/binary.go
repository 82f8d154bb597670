package testenv

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
)

var binaryFolder string

// Main is the TestMain of a package that uses Binary.
func Main(m *testing.M) {
	var err error
	if binaryFolder, err = os.MkdirTemp("", "gprolog-test"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(binaryFolder)
	m.Run()
}

var build = sync.OnceValues(func() (string, error) {
	path := filepath.Join(binaryFolder, "gprolog.exe") // Windows needs the extension
	if output, err := exec.Command("go", "build", "-o", path, "gprolog/cmd/gprolog").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w\n%s", err, output)
	}
	return path, nil
})

// Binary returns the path of the gprolog command, which it builds once.
func Binary(t testing.TB) string {
	t.Helper()
	path, err := build()
	if err != nil {
		t.Fatal(err)
	}
	return path
}
