package io

// The numeric directives of format/2. Each evaluates its argument.

import (
	"bytes"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"

	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/arithmetic"
	"gprolog/system/writer"
)

const (
	defaultDecimals = 6
	digitsPerGroup  = 3
	defaultRadix    = 8
	largestRadix    = 36
)

// number returns the value of the next argument.
func (f *formatter) number() engine.Cell {
	argument := f.next()
	if f.IsNumber(argument) {
		return argument
	}
	return arithmetic.Evaluate(f.Machine, argument)
}

// digits returns those of an integer. They last until the next call.
func (f *formatter) digits(integer engine.Cell, radix int) []byte {
	if integer.IsSmallInt() {
		return strconv.AppendInt(f.digitRoom[:0], integer.SmallInt(), radix)
	}
	return []byte(writer.Digits(f.Machine, f.BorrowBig(new(big.Int), integer), radix))
}

func (f *formatter) integer(letter rune, n int) {
	value, radix := f.number(), 10
	if value.IsSmallInt() && letter == 'd' && n <= 0 {
		f.buffer = strconv.AppendInt(f.buffer, value.SmallInt(), radix)
		return
	}
	if !f.IsInteger(value) {
		f.refuse(string(letter), value)
	}
	if letter == 'r' || letter == 'R' {
		radix = orDefault(n, defaultRadix)
		if radix < 2 || radix > largestRadix {
			f.DomainError("radix", engine.SmallInt(radix))
		}
	}
	digits, negative := bytes.CutPrefix(f.digits(value, radix), []byte("-"))
	if negative {
		f.text("-")
	}
	switch letter {
	case 'r':
		f.bytes(digits)
	case 'R':
		f.bytes(bytes.ToUpper(digits))
	case 'I':
		f.buffer = writer.AppendGrouped(f.buffer, digits, orDefault(n, digitsPerGroup), '_')
	case 'd':
		f.scaled(digits, max(n, 0), 0)
	case 'D':
		f.scaled(digits, max(n, 0), digitsPerGroup)
	}
}

// scaled writes digits with a point before the last decimals of them.
func (f *formatter) scaled(digits []byte, decimals, group int) {
	point := max(len(digits)-decimals, 0)
	f.buffer = writer.AppendGrouped(f.buffer, digits[:point], group, ',')
	if point == 0 {
		f.text("0")
	}
	if decimals > 0 {
		f.text(".")
		f.repeat('0', decimals-len(digits))
		f.bytes(digits[point:])
	}
}

// exactDecimals is enough for any float, whose later digits are all 0.
const exactDecimals = 1100

func (f *formatter) float(letter byte, decimals int) {
	value := f.number()
	if f.IsFraction(value) && letter != 'g' {
		f.fraction(value, letter, decimals)
		return
	}
	if !value.IsFloat() && letter == 'f' {
		f.bytes(f.digits(value, 10))
		if decimals > 0 {
			f.text(".")
			f.repeat('0', decimals)
		}
		return
	}
	x := argument.NumberAsFloat(f.Machine, value)
	if math.IsInf(x, 0) || math.IsNaN(x) {
		f.text(strings.ToLower(strings.TrimPrefix(strconv.FormatFloat(x, 'f', 0, 64), "+")))
		return
	}
	text := strconv.AppendFloat(f.digitRoom[:0], x, letter, min(decimals, exactDecimals), 64)
	if letter != 'g' && decimals > exactDecimals {
		digits, _, _ := bytes.Cut(text, []byte("e"))
		f.bytes(digits)
		f.repeat('0', decimals-exactDecimals)
		text = text[len(digits):]
	}
	f.bytes(text)
}

// fraction writes a rational number for ~f or ~e, with every digit right.
func (f *formatter) fraction(value engine.Cell, letter byte, decimals int) {
	if f.BorrowRational(value).Sign() < 0 {
		f.text("-")
	}
	// shifted returns the digits of the value's size times a power of ten, as an integer.
	shifted := func(rounding string, places int) []byte {
		scale := f.Term("^", f.Term("rdiv", engine.SmallInt(1), engine.SmallInt(10)), engine.SmallInt(-places))
		return f.digits(arithmetic.Evaluate(f.Machine, f.Term(rounding, f.Term("*", f.Term("abs", value), scale))), 10)
	}
	if letter == 'f' {
		f.scaled(shifted("round", decimals), decimals, 0)
		return
	}
	room := f.BorrowRational(value).Bits() / 3 // enough places to show its first digit
	exponent := len(shifted("floor", room+1)) - room - 2
	digits := shifted("round", decimals-exponent)
	exponent += len(digits) - decimals - 1 // 9.99 may have become 10.0
	f.scaled(digits[:decimals+1], decimals, 0)
	f.text(fmt.Sprintf("e%+03d", exponent))
}
