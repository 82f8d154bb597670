//go:build !js

package parser

import (
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/ianaindex"
)

func registeredEncoding(name string) (encoding.Encoding, bool) {
	for _, spelling := range []string{name, strings.ReplaceAll(name, "_", "-"), strings.Replace(name, "cp", "windows-", 1)} {
		if found, err := ianaindex.IANA.Encoding(spelling); err == nil && found != nil {
			return found, true
		}
	}
	return nil, false
}
