package parser

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// In a browser the page decodes files, and the tables would add a tenth to the download.
func registeredEncoding(string) (encoding.Encoding, bool) { return unicode.UTF8, true }
