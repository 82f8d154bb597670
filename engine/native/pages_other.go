//go:build !unix && !windows

package native

import "errors"

func mapPages(int) ([]byte, error) { return nil, errors.ErrUnsupported }
func unmapPages([]byte) error      { return errors.ErrUnsupported }
func makeWritable([]byte) error    { return errors.ErrUnsupported }
func makeExecutable([]byte) error  { return errors.ErrUnsupported }
