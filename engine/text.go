package engine

// Atoms and strings are UTF-8, where a character takes one to four bytes. To
// find the nth character without reading all before it, a text that is not
// ASCII has landmarks: the offset of every landmarkGap-th character, and last
// the number of characters. A string keeps them in its box, after the text; an
// atom gets them at first need.

import (
	"encoding/binary"
	"strings"
	"unicode/utf8"
)

const (
	landmarkGap  = 32
	landmarkSize = 8
)

func landmarkBytes(length int) int { return (length/landmarkGap + 1) * landmarkSize }

func appendLandmarks(landmarks []byte, text string) []byte {
	length := 0
	for offset := range text {
		if length > 0 && length%landmarkGap == 0 {
			landmarks = binary.LittleEndian.AppendUint64(landmarks, uint64(offset))
		}
		length++
	}
	if length%landmarkGap == 0 {
		landmarks = binary.LittleEndian.AppendUint64(landmarks, uint64(len(text)))
	}
	return binary.LittleEndian.AppendUint64(landmarks, uint64(length))
}

func landmark(landmarks []byte, i int) int {
	return int(binary.LittleEndian.Uint64(landmarks[i*landmarkSize:]))
}

// NewString returns the string s.
func (m *Machine) NewString(s string) Cell {
	kind, size := boxASCII, len(s)
	if length := utf8.RuneCountInString(s); length != len(s) {
		kind, size = boxUTF8, size+landmarkBytes(length)
	}
	box := m.newBox(kind, size)
	contents := m.mem.bytes(box+cellSize, size)
	if copy(contents, s); kind == boxUTF8 {
		appendLandmarks(contents[:len(s)], s)
	}
	return box | tagBox
}

// BorrowText returns the text of an atom or a string in constant time, and
// whether each of its characters is one byte. It may share the heap's memory:
// do not keep it after the builtin returns.
func (m *Machine) BorrowText(c Cell) (text string, ascii bool) {
	if c.IsAtom() {
		entry := &m.atoms.entries[c>>32]
		return entry.name, len(entry.name) == int(entry.length)
	}
	header := m.mem.get(c - tagBox)
	size := boxBytes(header)
	if ascii = header&boxKindMask == boxASCII; !ascii {
		size -= landmarkBytes(m.TextLength(c))
	}
	return m.mem.text(c-tagBox+cellSize, size), ascii
}

// StringValue returns a copy of the text of a string.
func (m *Machine) StringValue(c Cell) string {
	text, _ := m.BorrowText(c)
	return strings.Clone(text)
}

// TextLength returns the number of characters in an atom or a string, in constant time.
func (m *Machine) TextLength(c Cell) int {
	if c.IsAtom() {
		return m.AtomLength(c)
	}
	header := m.mem.get(c - tagBox)
	if header&boxKindMask == boxASCII {
		return boxBytes(header)
	}
	return landmark(m.mem.bytes(c-tagBox+cellSize, boxBytes(header))[boxBytes(header)-landmarkSize:], 0)
}

// TextOffset returns the number of bytes that the first n characters of an atom
// or a string take, in constant time.
func (m *Machine) TextOffset(c Cell, n int) int {
	text, ascii := m.BorrowText(c)
	if ascii {
		return n
	}
	offset := 0
	if n >= landmarkGap {
		offset = landmark(m.landmarks(c, text), n/landmarkGap-1)
	}
	for range n % landmarkGap {
		_, size := utf8.DecodeRuneInString(text[offset:])
		offset += size
	}
	return offset
}

func (m *Machine) landmarks(c Cell, text string) []byte {
	if !c.IsAtom() {
		return m.mem.bytes(c-tagBox+cellSize, boxBytes(m.mem.get(c-tagBox)))[len(text):]
	}
	t := &m.atoms
	landmarks, ok := t.landmarks[c]
	if !ok {
		if t.landmarks == nil {
			t.landmarks = map[Cell][]byte{}
		}
		landmarks = appendLandmarks(nil, text)
		t.landmarks[c] = landmarks
	}
	return landmarks
}
