package io

// A format gathers its text and sends it to the stream in few writes. The text
// of a column is held back until its stop, ~| or ~+, says how wide it is. The
// padding that it then needs is shared among its fill points, ~t.

import (
	"math"
	"slices"

	"gprolog/system/stream"
	"gprolog/system/textform"
)

// gathered is the text that a format has yet to send.
type gathered struct {
	out    stream.Port
	buffer []byte
	// held is where the unfinished column starts in buffer, or nothingHeld.
	held     int
	fills    []fill
	lastStop int
	// position is that of the stream once it has buffer[:counted].
	position stream.Position
	counted  int
	// charged is how much of buffer counts against the memory limit.
	charged int
	// unpadded is room for the text of a column while it is padded.
	unpadded []byte
}

const (
	nothingHeld = math.MaxInt
	// muchText is how much is gathered before it is sent.
	muchText = 4 << 10
)

// fill is a place in the held text, and the character to pad it with.
type fill struct {
	offset    int
	character rune
}

func (g *gathered) start(out stream.Port, hasColumns bool) {
	g.out, g.buffer, g.fills, g.lastStop = out, g.buffer[:0], g.fills[:0], 0
	g.position.Column, g.counted, g.held = out.Column, 0, nothingHeld
	if hasColumns {
		g.held = 0
	}
}

func (g *gathered) text(text string)  { g.buffer = append(g.buffer, text...) }
func (g *gathered) bytes(text []byte) { g.buffer = append(g.buffer, text...) }

// Write is how the writer adds a term.
func (g *gathered) Write(text []byte) (int, error) {
	g.bytes(text)
	g.keepUp()
	return len(text), nil
}

func (g *gathered) repeat(r rune, n int) {
	if n > muchText && g.held != nothingHeld {
		textform.Reserve(g.out.Call.Machine, n)
	}
	for ; n > 0; n -= muchText {
		g.buffer = stream.AppendRepeated(g.buffer, r, min(n, muchText))
		g.keepUp()
	}
}

// keepUp sends the text if there is much.
func (g *gathered) keepUp() {
	if len(g.buffer) >= muchText {
		g.catchUp()
	}
}

// catchUp sends what it can, and makes room for more held text.
func (g *gathered) catchUp() {
	g.out.Check(g.send())
	g.out.Call.Poll()
	if len(g.buffer) >= max(muchText, g.charged-2*muchText) {
		g.charge(len(g.buffer) + len(g.buffer)/2)
		g.buffer = slices.Grow(g.buffer, len(g.buffer)/2)
	}
}

func (g *gathered) charge(size int) {
	g.out.Call.Charge(size - g.charged)
	g.charged = size
}

// send sends all but the held text.
func (g *gathered) send() error {
	n := min(g.held, len(g.buffer))
	if n == 0 {
		return nil
	}
	_, err := g.out.Write(g.buffer[:n])
	g.buffer = append(g.buffer[:0], g.buffer[n:]...)
	g.counted = max(g.counted-n, 0)
	if g.held != nothingHeld {
		g.held = 0
	}
	return err
}

// column returns the column in which the text so far ends.
func (g *gathered) column() int {
	if g.held == nothingHeld && g.counted == 0 { // text may have been sent uncounted
		g.position.Column = g.out.Column
	}
	g.position.Advance(g.buffer[g.counted:])
	g.counted = len(g.buffer)
	return g.position.Column
}

func (g *gathered) addFill(character rune) {
	g.fills = append(g.fills, fill{len(g.buffer) - g.held, character})
}

// columnStop pads the held text to end at column, unless it is past it already.
func (g *gathered) columnStop(column int) {
	g.lastStop = max(column, g.column())
	if padding := g.lastStop - g.position.Column; padding > 0 {
		g.pad(padding)
	}
	g.position.Column, g.counted = g.lastStop, len(g.buffer)
	g.held, g.fills = len(g.buffer), g.fills[:0]
}

func (g *gathered) pad(padding int) {
	if len(g.fills) == 0 {
		g.addFill(' ')
	}
	g.unpadded = append(g.unpadded[:0], g.buffer[g.held:]...)
	g.buffer, g.held = g.buffer[:g.held], nothingHeld
	written := 0
	for i, point := range g.fills {
		g.bytes(g.unpadded[written:point.offset])
		g.repeat(point.character, share(padding, i, len(g.fills)))
		written = point.offset
	}
	g.bytes(g.unpadded[written:])
}

// share returns how much of the padding goes to fill point i of n. What cannot
// be shared evenly goes to the middle one, then to its right, then to its left.
func share(padding, i, n int) int {
	if n == 1 {
		return padding // division is slow
	}
	turn := 2 * (n/2 - i)
	if turn < 0 {
		turn = -turn - 1
	}
	if turn < padding%n {
		return padding/n + 1
	}
	return padding / n
}
