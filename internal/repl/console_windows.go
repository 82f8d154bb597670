package repl

// A Windows console reports keys as events, and an old one obeys no escape
// sequence. This file makes it look like a terminal. The line editor's own reader
// of events lacks Home, End, Delete and the characters beyond 16 bits.

import (
	"bytes"
	"io"
	"os"
	"strings"
	"unicode/utf16"
	"unsafe"

	"github.com/chzyer/readline"
	"golang.org/x/sys/windows"
)

func keySource() io.Reader { return new(console) }

func escapeWriter(screen *os.File) io.Writer { return readline.NewANSIWriter(screen) }

// suspendJob has nothing to do, since Ctrl-Z arrives as the end of the input.
func suspendJob() {}

var readConsoleInput = windows.NewLazySystemDLL("kernel32.dll").NewProc("ReadConsoleInputW")

// keyEvent is an INPUT_RECORD that holds a KEY_EVENT_RECORD.
type keyEvent struct {
	kind, _               uint16
	down                  int32
	repeats, key, _, unit uint16
	modifiers             uint32
}

const (
	controlKeys = windows.LEFT_CTRL_PRESSED | windows.RIGHT_CTRL_PRESSED
	// Only the left Alt is Meta: the right one, AltGr, types [ ] | and \ on many keyboards.
	metaKey = windows.LEFT_ALT_PRESSED
)

var (
	sequences = map[uint16]string{
		windows.VK_UP: "\x1b[A", windows.VK_DOWN: "\x1b[B", windows.VK_RIGHT: "\x1b[C", windows.VK_LEFT: "\x1b[D",
		windows.VK_HOME: "\x1b[H", windows.VK_END: "\x1b[F", windows.VK_DELETE: deleteKey,
	}
	withControl = map[uint16]string{windows.VK_LEFT: "\x1bb", windows.VK_RIGHT: "\x1bf"}
)

// console reads what a terminal would have sent.
type console struct {
	events    [1024]keyEvent
	typed     bytes.Buffer
	surrogate rune // the first half of a character
}

func (c *console) Read(into []byte) (int, error) {
	for c.typed.Len() == 0 {
		var count uint32
		ok, _, err := readConsoleInput.Call(os.Stdin.Fd(),
			uintptr(unsafe.Pointer(&c.events)), uintptr(len(c.events)), uintptr(unsafe.Pointer(&count)))
		if ok == 0 {
			return 0, err
		}
		for _, event := range c.events[:count] {
			// A character that is typed by its code arrives as Alt goes up.
			if event.kind == windows.KEY_EVENT && (event.down != 0 || event.key == windows.VK_MENU) {
				c.typed.WriteString(strings.Repeat(c.textOf(event), max(int(event.repeats), 1)))
			}
		}
	}
	return c.typed.Read(into)
}

func (c *console) textOf(event keyEvent) string {
	r := rune(event.unit)
	switch {
	case r == 0 && event.modifiers&metaKey != 0:
		return "" // a digit of a character's code
	case r == 0 && event.modifiers&controlKeys != 0:
		return withControl[event.key]
	case r == 0:
		return sequences[event.key]
	case r == controlZ:
		return string(rune(controlD))
	case utf16.IsSurrogate(r) && c.surrogate == 0:
		c.surrogate = r
		return ""
	case utf16.IsSurrogate(r):
		r = utf16.DecodeRune(c.surrogate, r)
		c.surrogate = 0
	case event.modifiers&(metaKey|controlKeys) == metaKey && event.down != 0:
		return string([]rune{escape, r})
	}
	return string(r)
}
