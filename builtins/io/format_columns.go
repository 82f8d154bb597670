package io

// The text of a column is held back until its stop, ~| or ~+, says how wide it
// is. The padding that it then needs is shared among its fill points, ~t.

import "gprolog/system/stream"

type columns struct {
	// out is where finished columns go.
	out      stream.Port
	fills    []fill
	lastStop int
}

// fill is a place in the pending text, and the character to pad it with.
type fill struct {
	offset    int
	character rune
}

func (f *formatter) runInColumns(text string) (ok bool) {
	stream.Of(f.Machine).Collect(func(pending *stream.Stream) {
		f.out, f.to.Stream = f.to, pending
		pending.Column = f.out.Column
		ok = f.run(text)
		f.out.Wrote(f.out.Write(pending.Drain()))
	})
	return ok
}

// columnStop pads the pending text to end at column, unless it is past it already.
func (f *formatter) columnStop(column int) {
	padding := max(column-f.to.Column, 0)
	text, written := f.to.Drain(), 0
	if len(f.fills) == 0 {
		f.fills = append(f.fills, fill{len(text), ' '})
	}
	for i, point := range f.fills {
		f.out.Wrote(f.out.Write(text[written:point.offset]))
		f.out.Check(f.out.Repeat(point.character, share(padding, i, len(f.fills))))
		written = point.offset
	}
	f.out.Wrote(f.out.Write(text[written:]))
	f.to.Column += padding
	f.fills, f.lastStop = f.fills[:0], f.to.Column
}

// share returns how much of the padding goes to fill point i of n. What cannot
// be shared evenly goes to the middle one, then to its right, then to its left.
func share(padding, i, n int) int {
	turn := 2 * (n/2 - i)
	if turn < 0 {
		turn = -turn - 1
	}
	if turn < padding%n {
		return padding/n + 1
	}
	return padding / n
}
