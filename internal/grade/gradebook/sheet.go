package gradebook

// A sheet is changed one cell at a time, in place, so that every other byte stays
// as the platform or a spreadsheet wrote it.

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"math"
	"strconv"
	"strings"
)

const byteOrderMark = "\ufeff"

type sheet struct {
	text      []byte
	separator rune
	rows      []row
}

type row struct {
	cells []string
	// starts holds the offset of each cell, and one past the end of the last.
	starts []int
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return strings.TrimSpace(r.cells[column])
}

// column returns the place of a title in a header, or -1.
func (r row) column(title string) int {
	for i := range r.cells {
		if strings.EqualFold(r.cell(i), title) {
			return i
		}
	}
	return -1
}

// readSheet returns the rows up to the first error.
func readSheet(text []byte, separator rune) (*sheet, error) {
	s := &sheet{text: text, separator: separator}
	body := bytes.TrimPrefix(text, []byte(byteOrderMark))
	lineStarts := []int{len(text) - len(body)}
	for line := range bytes.Lines(body) {
		lineStarts = append(lineStarts, lineStarts[len(lineStarts)-1]+len(line))
	}
	reader := csv.NewReader(bytes.NewReader(body))
	reader.Comma, reader.FieldsPerRecord = separator, -1
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return s, nil
		}
		if err != nil {
			return s, err
		}
		r := row{cells: cells}
		for i := range cells {
			line, column := reader.FieldPos(i)
			r.starts = append(r.starts, lineStarts[line-1]+column-1)
		}
		end := len(bytes.TrimRight(text[:lineStarts[0]+int(reader.InputOffset())], "\r\n"))
		r.starts = append(r.starts, end+1)
		s.rows = append(s.rows, r)
	}
}

// with returns the sheet's text, with new values in a column of some rows. What
// stands above the header is left out, as no platform would take it.
func (s *sheet) with(column int, values map[int]string) []byte {
	var out bytes.Buffer
	if bytes.HasPrefix(s.text, []byte(byteOrderMark)) {
		out.WriteString(byteOrderMark)
	}
	done := s.rows[0].starts[0]
	for i, r := range s.rows {
		value, ok := values[i]
		if !ok {
			continue
		}
		if strings.ContainsRune(value, s.separator) {
			value = `"` + value + `"`
		}
		end := r.starts[min(column+1, len(r.cells))] - 1
		if lacking := column + 1 - len(r.cells); lacking > 0 {
			out.Write(s.text[done:end])
			out.WriteString(strings.Repeat(string(s.separator), lacking))
		} else {
			out.Write(s.text[done:r.starts[column]])
		}
		out.WriteString(value)
		done = end
	}
	out.Write(s.text[done:])
	return out.Bytes()
}

// parseNumber reads a maximum grade. As in Canvas, its last point or comma is the decimal one.
func parseNumber(text string) (value float64, decimal string, ok bool) {
	decimal = "."
	if i := strings.LastIndexAny(text, ".,"); i >= 0 {
		decimal = text[i : i+1]
		text = strings.NewReplacer(".", "", ",", "").Replace(text[:i]) + "." + text[i+1:]
	}
	value, err := strconv.ParseFloat(text, 64)
	return value, decimal, err == nil && value > 0 && !math.IsInf(value, 0)
}
