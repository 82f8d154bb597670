package main

import (
	"fmt"
	"os"
	"strings"
	"sync"

	"gprolog/system/host"
)

const progressWidth = 20

// progressBar shows on standard error, if that is a terminal, how much is done.
type progressBar struct {
	lock        sync.Mutex
	done, total int
	wanted      bool
	// shown is the width of the bar on the screen, or 0.
	shown int
	// midLine is set while results on the same screen have not ended their line.
	midLine bool
}

func newProgressBar(total int) *progressBar {
	_, _, isTerminal := host.TerminalSize(os.Stderr)
	bar := &progressBar{total: total, wanted: isTerminal}
	bar.draw()
	return bar
}

func (b *progressBar) advance() {
	b.lock.Lock()
	defer b.lock.Unlock()
	b.done++
	b.draw()
}

func (b *progressBar) draw() {
	if b.wanted && !b.midLine {
		filled := strings.Repeat("#", progressWidth*b.done/b.total)
		b.shown, _ = fmt.Fprintf(os.Stderr, "\r[%-*s] %d/%d", progressWidth, filled, b.done, b.total) // it is only a bar
	}
}

func (b *progressBar) erase() {
	if b.shown > 0 {
		fmt.Fprintf(os.Stderr, "\r%*s\r", b.shown, "")
		b.shown = 0
	}
}

// print writes text above the bar.
func (b *progressBar) print(to *os.File, text string) error {
	b.lock.Lock()
	defer b.lock.Unlock()
	b.erase()
	_, err := to.WriteString(text)
	if _, _, onScreen := host.TerminalSize(to); onScreen && text != "" {
		b.midLine = !strings.HasSuffix(text, "\n")
	}
	b.draw()
	return err
}
