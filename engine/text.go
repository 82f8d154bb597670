package engine

// Atoms and strings are UTF-8, where a character takes one to four bytes. To
// find the nth character without reading all before it, a text that is not
// ASCII has landmarks: the offset of every landmarkGap-th character, and last
// the number of characters. A string keeps them in its box, after the text; an
// atom gets them at first need.

import (
	"encoding/binary"
	"math/bits"
	"strings"
	"unicode/utf8"
)

const (
	landmarkGap  = 32
	landmarkSize = 8
)

func landmarkBytes(length int) int { return (length/landmarkGap + 1) * landmarkSize }

// charactersIn counts the characters that start in the first eight bytes of
// text: all but the bytes that go on with one, which look like 10xxxxxx.
func charactersIn(text string) int {
	word := wordOf(text)
	return 8 - bits.OnesCount64(word&^(word<<1)&highBits)
}

const highBits = 0x8080808080808080

func wordOf(text string) uint64 { return binary.LittleEndian.Uint64([]byte(text[:8])) }

func countCharacters(text string) int {
	count := 0
	for ; len(text) >= 32 && (wordOf(text)|wordOf(text[8:])|wordOf(text[16:])|wordOf(text[24:]))&highBits == 0; text = text[32:] {
		count += 32
	}
	for ; len(text) >= 8; text = text[8:] {
		count += charactersIn(text)
	}
	for i := range len(text) {
		if utf8.RuneStart(text[i]) {
			count++
		}
	}
	return count
}

// skipCharacters returns the offset that lies n characters after offset.
func skipCharacters(text string, offset, n int) int {
	for ; n >= 8 && offset+8 <= len(text); offset += 8 {
		n -= charactersIn(text[offset:])
	}
	for ; offset < len(text); offset++ {
		if utf8.RuneStart(text[offset]) {
			n--
			if n < 0 {
				break
			}
		}
	}
	return offset
}

func appendLandmarks(landmarks []byte, text string, length int) []byte {
	offset := 0
	for range length / landmarkGap {
		offset = skipCharacters(text, offset, landmarkGap)
		landmarks = binary.LittleEndian.AppendUint64(landmarks, uint64(offset))
	}
	return binary.LittleEndian.AppendUint64(landmarks, uint64(length))
}

func landmark(landmarks []byte, i int) int {
	return int(binary.LittleEndian.Uint64(landmarks[i*landmarkSize:]))
}

// NewString returns the string s.
func (m *Machine) NewString(s string) Cell {
	kind, size := boxASCII, len(s)
	length := countCharacters(s)
	if length != len(s) {
		kind, size = boxUTF8, size+landmarkBytes(length)
	}
	box := m.newBox(kind, size)
	contents := m.mem.bytes(box+cellSize, size)
	copy(contents, s)
	if kind == boxUTF8 {
		appendLandmarks(contents[:len(s)], s, length)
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
	ascii = header&boxKindMask == boxASCII
	if !ascii {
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

// BorrowPart returns length characters of an atom or a string, those after the
// first before, in constant time. They must exist. See BorrowText.
func (m *Machine) BorrowPart(c Cell, before, length int) string {
	text, ascii := m.BorrowText(c)
	if ascii {
		return text[before : before+length]
	}
	start := m.textOffset(c, text, before)
	if length < landmarkGap {
		return text[start:skipCharacters(text, start, length)]
	}
	return text[start:m.textOffset(c, text, before+length)]
}

func (m *Machine) textOffset(c Cell, text string, n int) int {
	offset := 0
	if n >= landmarkGap {
		offset = landmark(m.landmarks(c, text), n/landmarkGap-1)
	}
	return skipCharacters(text, offset, n%landmarkGap)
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
		landmarks = appendLandmarks(nil, text, m.AtomLength(c))
		t.landmarks[c] = landmarks
	}
	return landmarks
}

// TextList returns the codes of text, or its characters as atoms, followed by tail.
func (m *Machine) TextList(text string, atoms bool, tail Cell) Cell {
	if text == "" {
		return tail
	}
	length := countCharacters(text)
	if length != len(text) {
		length = utf8.RuneCountInString(text) // which counts stray bytes as range does
	}
	start := m.allocate(2 * length)
	mem, at := m.mem, start
	for _, char := range text {
		element := SmallInt(char)
		if atoms {
			element = m.Char(char)
		}
		mem.set(at, element)
		mem.set(at+cellSize, (at+2*cellSize)|tagList)
		at += 2 * cellSize
	}
	m.mem.set(at-cellSize, tail)
	return start | tagList
}
