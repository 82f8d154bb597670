package main

// The values of flags that have a unit.

import (
	"errors"
	"strconv"
	"strings"
	"time"
)

// byteSize is a flag's value in bytes, written with an optional k, m or g.
type byteSize int64

func (s *byteSize) Set(text string) error {
	digits, shift := strings.TrimSuffix(strings.ToLower(text), "b"), 0
	if unit := strings.IndexAny(digits, "kmg"); unit >= 0 && unit == len(digits)-1 {
		digits, shift = digits[:unit], 10*(1+strings.IndexByte("kmg", digits[unit]))
	}
	n, err := strconv.ParseInt(digits, 10, 64-shift)
	if err != nil || n <= 0 {
		return errors.New("write a size such as 64m or 2g")
	}
	*s = byteSize(n << shift)
	return nil
}

func (s *byteSize) String() string { return strconv.FormatInt(int64(*s), 10) }
func (*byteSize) Type() string     { return "size" }

// duration is a flag's value in seconds, or with a unit.
type duration time.Duration

func (d *duration) Set(text string) error {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	value, err := time.ParseDuration(text)
	if err != nil || value <= 0 {
		return errors.New("write a time such as 2 (seconds) or 500ms")
	}
	*d = duration(value)
	return nil
}

func (d *duration) String() string { return time.Duration(*d).String() }
func (*duration) Type() string     { return "time" }
