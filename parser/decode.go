package parser

import (
	"fmt"
	"math"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"gprolog/diagnostic"
)

// longestText is what the 32-bit offsets of a span can reach.
const longestText = math.MaxInt32

// Decode turns the bytes of a file into a source. A byte order mark selects
// UTF-8 or UTF-16; without one the bytes are kept as they are, so those that
// are not UTF-8 are harmless in a comment and a syntax error elsewhere.
func Decode(name string, data []byte) (*diagnostic.Source, error) {
	return DecodeAs(name, data, "utf8")
}

// DecodeAs is Decode for a file that is in the named encoding, unless it has a byte order mark.
func DecodeAs(name string, data []byte, encodingName string) (*diagnostic.Source, error) {
	var decoder transform.Transformer = transform.Nop
	if found, known := Encoding(encodingName); known && found != unicode.UTF8 {
		decoder = found.NewDecoder()
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(decoder), data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if len(decoded) >= longestText {
		return nil, fmt.Errorf("%s: a source file can hold at most 2 GB", name)
	}
	text := strings.TrimSuffix(string(decoded), "\x1a") // with which DOS ended a file
	if strings.Contains(text, "\r") {
		// A carriage return alone ends a line too, or one comment would hide the whole file.
		text = strings.NewReplacer("\r\n", "\r\n", "\r", "\n").Replace(text)
	}
	return diagnostic.NewSource(name, text), nil
}

// Encoding returns the encoding with one of SWI-Prolog's names, such as
// iso_latin_1, or with an IANA name, such as 'windows-1252'.
func Encoding(name string) (encoding.Encoding, bool) {
	switch name {
	case "utf8", "text", "default":
		return unicode.UTF8, true
	case "iso_latin_1", "octet", "ascii":
		return charmap.ISO8859_1, true
	case "utf16be", "unicode_be":
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), true
	case "utf16le", "unicode_le":
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), true
	}
	return registeredEncoding(name)
}

// Offset returns how much of the source has been read.
func (r *Reader) Offset() int32 { return int32(r.offset) }

// SetEncoding decodes the rest of the text anew, as :- encoding(Name) asks, and
// reports whether it knows the name. Source changes; earlier spans stay valid.
func (r *Reader) SetEncoding(name string) bool {
	found, ok := Encoding(name)
	if !ok {
		return false
	}
	// A file in UTF-16 was decoded already, or the directive could not be read.
	if lineEnd, _ := found.NewEncoder().String("\n"); r.source.Decoded || found == unicode.UTF8 || lineEnd != "\n" {
		return true
	}
	rest, err := found.NewDecoder().String(r.source.Text[r.offset:])
	if err != nil || r.offset+len(rest) >= longestText {
		return false
	}
	r.source = diagnostic.NewSource(r.source.Name, r.source.Text[:r.offset]+rest)
	return true
}
