package harness

// Writing answers into a file that is someone's work: lines are added, and no byte
// that was there is changed.

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// filling is the lines that go under a query.
type filling struct {
	*transcript
	lines []string
}

// check says why the lines would not be read back as they were written, if they would not.
func (f filling) check() error {
	isControl := func(r rune) bool { return unicode.IsControl(r) && r != '\t' }
	isBeyondASCII := func(r rune) bool { return r > unicode.MaxASCII }
	for _, text := range f.lines {
		switch {
		case promptAt(text) >= 0 || fenceOf(strings.TrimSpace(text)) != "" || strings.Contains(text, "*/"):
			return errors.New("what it prints would end its block or comment")
		case strings.HasPrefix(text, "|: "):
			return errors.New("what it prints would be taken for input")
		case strings.ContainsFunc(text, isControl):
			return errors.New("it prints a control character")
		case strings.ContainsFunc(text, isBeyondASCII) && !utf8.ValidString(f.source.Text):
			return errors.New("its answer is not ASCII, and the file is not UTF-8")
		}
	}
	return nil
}

// fillFile changes no other byte of the file, which had this text.
func fillFile(path, text string, fillings []filling) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	mark, isSame := bytes.CutSuffix(data, []byte(text))
	if !isSame {
		return fmt.Errorf("%s is not updated: it has just changed, or is not plain UTF-8", path)
	}
	newline := "\n"
	if strings.Contains(text, "\r\n") {
		newline = "\r\n"
	}
	slices.SortFunc(fillings, func(a, b filling) int { return cmp.Compare(a.last.start, b.last.start) })
	renumber := renumbering(path, fillings)
	filled, done := bytes.NewBuffer(slices.Clone(mark)), 0
	for _, f := range fillings {
		end := int(f.last.start) + len(f.last.text)
		filled.WriteString(text[done:end])
		margin := marginOf(text[f.source.LineAround(f.span.Start).Start:f.span.Start])
		for _, line := range f.lines {
			filled.WriteString(newline + margin + renumber(line))
		}
		done = end
	}
	filled.WriteString(text[done:])
	return overwrite(path, data, filled.Bytes())
}

// renumbering returns a function that mends places such as notes.md:12, which why/1
// prints, since the fillings move the lines below them.
func renumbering(path string, fillings []filling) func(string) string {
	name := filepath.Base(path) + ":"
	places := regexp.MustCompile(regexp.QuoteMeta(name) + `\d+`)
	moved := func(place string) string {
		old, _ := strconv.Atoi(place[len(name):])
		added := 0
		for _, f := range fillings {
			if f.source.Line(f.last.start) < old {
				added += len(f.lines)
			}
		}
		return name + strconv.Itoa(old+added)
	}
	return func(text string) string { return places.ReplaceAllStringFunc(text, moved) }
}

// marginOf returns what goes before each line under a query, given what stands before its ?-.
func marginOf(before string) string {
	if code, rest, opens := strings.Cut(before, "/*"); opens {
		return strings.Repeat(" ", len(code+"/*")) + marginOf(rest)
	}
	if i := strings.IndexFunc(before, func(r rune) bool { return unicode.IsDigit(r) || r == '[' }); i >= 0 {
		return before[:i]
	}
	return before
}

// overwrite gives a file longer content in place, so that its links, owner and
// permissions hold. A copy beside it has the old content until the new is safe.
func overwrite(path string, old, longer []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer file.Close()
	backup, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*.old")
	if err != nil {
		return err
	}
	if err := writeAndClose(backup, old); err != nil {
		return errors.Join(err, os.Remove(backup.Name()))
	}
	if err := writeAndClose(file, longer); err != nil {
		return fmt.Errorf("%w; the old text is in %s", err, backup.Name())
	}
	return os.Remove(backup.Name())
}

func writeAndClose(file *os.File, data []byte) error {
	_, err := file.Write(data)
	return cmp.Or(err, file.Sync(), file.Close())
}
