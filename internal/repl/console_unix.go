//go:build unix

package repl

import (
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// A Unix terminal sends and obeys escape sequences by itself.

func keySource() io.Reader { return os.Stdin }

func escapeWriter(screen *os.File) io.Writer { return screen }

// suspendJob does what the terminal does for Ctrl-Z when it is not raw. It stops
// the whole job, since the shell waits for its own child, which may be make.
func suspendJob() {
	resumed := make(chan os.Signal, 1)
	signal.Notify(resumed, syscall.SIGCONT)
	defer signal.Stop(resumed)
	if syscall.Kill(0, syscall.SIGTSTP) != nil {
		return
	}
	select {
	case <-resumed:
	case <-time.After(time.Second / 2): // a job that no shell controls is not stopped
	}
}
