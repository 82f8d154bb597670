// Package writer turns terms into text (ISO 7.10.5). With Quoted set, what it
// writes reads back as the same term.
//
// It keeps what is left to write on a stack of its own, so depth is no limit.
// Brackets are decided from priorities on the way down (terms.go); spaces are
// decided last, from the two characters that are about to meet (tokens.go).
package writer

import (
	"cmp"
	"io"
	"strings"
	"sync"
	"unicode/utf8"

	"gprolog/engine"
	"gprolog/system/stream"
	"gprolog/system/syntax"
	"gprolog/term"
)

// Options say how to write. The zero value is write_term/2 with no options.
type Options struct {
	Quoted, IgnoreOps bool
	// NumberVars writes '$VAR'(1) as B.
	NumberVars bool
	// Spaced puts a space after each comma.
	Spaced bool
	// DotLists and PlainBraces write [a] as '.'(a,[]) and {a} as {}(a).
	DotLists, PlainBraces bool
	// FullStop and NewLine end the text with those.
	FullStop, NewLine bool
	// NoEscapes leaves control characters raw inside quotes, and UnicodeEscapes writes them as \uXXXX.
	NoEscapes, UnicodeEscapes bool
	// BackQuotes puts strings in those.
	BackQuotes bool
	// RefusesCycles makes a cyclic term an error.
	RefusesCycles bool
	// Partial keeps the first token apart from After, the last byte on the stream.
	Partial bool
	After   byte
	// Attributes is ignore (or empty), dots, write or portray: what follows an attributed variable.
	Attributes string
	// Indent is the column in which Clause starts each line.
	Indent int
	// MaxDepth, if not 0, is the depth below which terms are written as "...".
	// Elided, if not nil, is set when that happens.
	MaxDepth int
	Elided   *bool
	// Priority is the highest that needs no brackets; 0 stands for 1200. Below
	// 999 the term is taken for an operand.
	Priority int
	// Module has the operators; nil stands for the user's.
	Module *engine.Module
	// Names holds names for variables, and for compounds below the root.
	Names map[engine.Cell]string
	// Portray may supply the text of any subterm that is not a variable. It need only lend it.
	Portray func(engine.Cell) (string, bool)
}

// chunkSize is how much text is gathered before it is passed on.
const chunkSize = 4 << 10

type writer struct {
	Options
	m         *engine.Machine
	operators *term.Operators
	out       io.Writer
	err       error
	text      []byte
	// previous is the class of the last character written.
	previous class
	tasks    []task
	// Most terms are short, and so plainly not cyclic. The root is searched for
	// cycles only once there is much to write, before any of it is sent.
	root     engine.Cell
	mayCycle bool
}

var writers = sync.Pool{New: func() any { return new(writer) }}

func newWriter(m *engine.Machine, out io.Writer, options *Options) *writer {
	w, _ := writers.Get().(*writer)
	w.Options, w.m, w.out, w.operators = *options, m, out, syntax.Operators(m, options.Module)
	return w
}

// finish sends the rest of the text, and gives w back to the pool.
func (w *writer) finish() error {
	w.send()
	err := w.err
	if cap(w.text) <= 4*chunkSize && cap(w.tasks) <= chunkSize {
		w.tasks, w.previous, w.mayCycle, w.err = w.tasks[:0], 0, false, nil
		writers.Put(w)
	}
	return err
}

func (w *writer) send() {
	if w.err == nil {
		_, w.err = w.out.Write(w.text)
	}
	w.text = w.text[:0]
}

// keepsUp sends the text if there is much, and reports whether to go on.
func (w *writer) keepsUp() bool {
	if len(w.text) >= chunkSize {
		w.send()
		w.m.Poll() // sharing can make the text of a small term all but endless
	}
	return w.err == nil
}

// Write writes c to out. A cyclic term is written as @(Term, Equations).
func Write(m *engine.Machine, out io.Writer, c engine.Cell, options Options) error {
	w := newWriter(m, out, &options)
	w.root = m.Deref(c)
	w.mayCycle = options.MaxDepth == 0
	if options.RefusesCycles && !m.IsAcyclic(c) {
		m.DomainError("cyclic_term", c)
	}
	w.start()
	if options.Portray != nil {
		w.checkForCycles() // Portray must not be asked twice
	}
	w.run()
	if w.FullStop {
		w.token(".")
	}
	if w.NewLine {
		w.punctuation('\n')
	} else if w.FullStop {
		w.punctuation(' ')
	}
	return w.finish()
}

func (w *writer) start() {
	priority := cmp.Or(w.Priority, term.MaxPriority)
	w.text, w.tasks, w.previous = w.text[:0], w.tasks[:0], 0
	if w.Partial {
		w.previous = alphanumeric
		if w.After < utf8.RuneSelf {
			w.previous = asciiClasses[w.After]
		}
	}
	w.pushTerm(w.root, priority, 1).operand = priority < term.ArgumentPriority
}

// checkForCycles starts again if the root proves to be cyclic.
func (w *writer) checkForCycles() {
	if !w.mayCycle {
		return
	}
	w.mayCycle = false
	if finite := w.withoutCycles(w.root); finite != w.root {
		w.root = finite
		w.start()
	}
}

// Text returns what Write would write. It raises a resource error if that would
// not fit in the machine's memory.
func Text(m *engine.Machine, c engine.Cell, options Options) string {
	return strings.Clone(BorrowText(m, c, options))
}

// BorrowText is Text for a result that lasts only until more text is collected.
func BorrowText(m *engine.Machine, c engine.Cell, options Options) string {
	return stream.Of(m).Borrow(func(s *stream.Stream) {
		_ = Write(m, s, c, options) // a stream in memory raises its only error
	})
}

// Quoted returns c as writeq/1 writes it.
func Quoted(m *engine.Machine, c engine.Cell) string {
	return Text(m, c, Options{Quoted: true, NumberVars: true})
}
