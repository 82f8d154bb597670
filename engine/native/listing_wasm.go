package native

import (
	"errors"

	"gprolog/engine/native/ir"
)

// List is left out of the browser's download.
func List(*ir.InstructionSet, Code, []byte, int64, string) ([]Listed, error) {
	return nil, errors.ErrUnsupported
}
