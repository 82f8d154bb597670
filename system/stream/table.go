package stream

import (
	"cmp"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"gprolog/engine"
	"gprolog/system/host"
)

// The IDs of the standard streams, which are their places in Table.standard.
const (
	stdin = iota
	stdout
	stderr
)

// Table holds the open streams of one machine.
type Table struct {
	Host host.Host
	// UserInput, UserOutput and UserError are the streams with those aliases.
	UserInput, UserOutput, UserError *Stream
	// Input and Output are the current streams.
	Input, Output *Stream
	console

	machine  *engine.Machine
	standard [3]*Stream
	open     map[int]*Stream
	recent   *Stream // saves a look-up, as a loop tends to use one stream
	aliases  map[string]*Stream
	lastID   int
	// spares are streams in memory that Collect can use again.
	spares []*Stream
}

var tables = engine.NewExtension(func(m *engine.Machine) *Table {
	t := &Table{machine: m, open: map[int]*Stream{}, aliases: map[string]*Stream{}, lastID: stderr}
	t.Prompt = "|: "
	t.Attach(host.Confined(host.Standard{}, nil))
	return t
})

// Of returns the streams of m.
func Of(m *engine.Machine) *Table { return tables.Of(m) }

// Attach gives the machine its host, and so its standard streams.
func (t *Table) Attach(h host.Host) {
	t.Host = h
	standard := h.Standard()
	t.setStandard([3]*Stream{t.standardInput(standard.In), t.standardOutput(stdout, standard.Out), t.standardOutput(stderr, standard.Err)})
}

func (t *Table) setStandard(streams [3]*Stream) {
	t.standard, t.recent = streams, streams[stdin]
	for id, s := range streams {
		t.open[id] = s
	}
	t.UserInput, t.UserOutput, t.UserError = streams[stdin], streams[stdout], streams[stderr]
	t.Input, t.Output = t.UserInput, t.UserOutput
}

func (t *Table) newStream(mode string, device any) *Stream {
	s := &Stream{table: t, device: device, Mode: mode, EOFAction: "eof_code", Buffering: "full", Encoding: "utf8", Newline: "posix"}
	s.Line = 1
	if s.IsInput() {
		s.reader, _ = device.(io.Reader)
	} else {
		s.writer, _ = device.(io.Writer)
	}
	return s
}

func (t *Table) standardInput(reader io.Reader) *Stream {
	s := t.newStream("read", reader)
	s.EOFAction, s.mayBlock, s.Newline = "reset", true, systemNewline()
	return s
}

func (t *Table) standardOutput(id int, writer io.Writer) *Stream {
	if writer == nil {
		writer = io.Discard
	}
	s := t.newStream("append", writer)
	s.ID = id
	s.EOFAction = "reset"
	if id == stderr {
		s.Buffering = "false"
	}
	return s
}

// Replace puts other standard streams in place, and makes them current, until
// restore is called. A nil argument keeps that stream.
func (t *Table) Replace(in io.Reader, out, err io.Writer) (restore func()) {
	t.show()
	old, terminal, streams := t.standard, t.Terminal, t.standard
	roles := t.roles()
	var holders [len(roles)]*Stream
	for i, role := range roles {
		holders[i] = *role
	}
	if in != nil {
		streams[stdin], t.Terminal = t.standardInput(in), nil
	}
	if out != nil {
		streams[stdout] = t.standardOutput(stdout, out)
	}
	if err != nil {
		streams[stderr] = t.standardOutput(stderr, err)
	}
	t.setStandard(streams)
	return func() {
		t.show()
		if in != nil {
			streams[stdin].charge(0)
		}
		t.setStandard(old)
		t.Terminal = terminal
		for i, role := range roles {
			if t.IsOpen(holders[i]) {
				*role = holders[i]
			}
		}
	}
}

// roles lists the fields that must always hold an open stream.
func (t *Table) roles() [5]**Stream {
	return [...]**Stream{&t.UserInput, &t.UserOutput, &t.UserError, &t.Input, &t.Output}
}

func (t *Table) add(s *Stream) *Stream {
	t.lastID++
	s.ID, t.open[t.lastID] = t.lastID, s
	return s
}

// AddFile makes a stream of an open file, which Close will close.
func (t *Table) AddFile(name, mode string, file fs.File) *Stream {
	s := t.newStream(mode, file)
	s.FileName = name
	if s.IsInput() {
		s.Newline = systemNewline()
	}
	info, err := file.Stat()
	s.mayBlock = err != nil || !info.Mode().IsRegular()
	s.isRegularFile = !s.mayBlock
	_, seeks := file.(io.Seeker)
	s.Repositionable = seeks && !s.mayBlock && mode != "append"
	t.add(s).charge(streamOverhead)
	return s
}

// AddText makes a stream that reads text.
func (t *Table) AddText(text string) *Stream {
	s := t.newStream("read", strings.NewReader(text))
	s.Repositionable = true
	// The text is the buffer until the first repositioning, and so is held twice.
	s.charge(2*len(text) + streamOverhead)
	s.buffer, s.reader, s.exhausted = []byte(text), nil, true
	return t.add(s)
}

// AddSink makes a stream that discards what it is given.
func (t *Table) AddSink() *Stream {
	s := t.newStream("write", io.Discard)
	s.charge(bufferSize)
	return t.add(s)
}

const streamOverhead = 400

// ByID returns the open stream with the given ID, or nil.
func (t *Table) ByID(id int) *Stream {
	if t.recent.ID != id {
		s := t.open[id]
		if s == nil {
			return nil
		}
		t.recent = s
	}
	return t.recent
}

// IsOpen reports whether s can still be used.
func (t *Table) IsOpen(s *Stream) bool { return t.open[s.ID] == s }

// Streams returns the open streams, oldest first.
func (t *Table) Streams() []*Stream {
	return slices.SortedFunc(maps.Values(t.open), func(a, b *Stream) int { return a.ID - b.ID })
}

// CloseStream flushes and closes s, even if it returns an error. The standard
// streams stay open.
func (t *Table) CloseStream(s *Stream) error {
	err := s.Flush()
	if s.IsStandard() {
		return err
	}
	t.forget(s)
	s.charge(0)
	if closer, ok := s.device.(io.Closer); ok {
		err = cmp.Or(err, closer.Close())
	}
	return err
}

// forget removes s from the table, and hands its roles back to the standard streams.
func (t *Table) forget(s *Stream) {
	delete(t.open, s.ID)
	t.recent = t.standard[stdin]
	for alias, named := range t.aliases {
		if named == s {
			delete(t.aliases, alias)
			t.machine.Charge(-len(alias) - aliasOverhead)
		}
	}
	roles := t.roles()
	for i, role := range roles {
		if *role == s && i < len(t.standard) {
			*role = t.standard[i]
		} else if *role == s {
			*role = *roles[i-len(t.standard)]
		}
	}
	if t.Protocol == s {
		t.Protocol = nil
	}
}

// Flush sends what has been written to the user on its way, and saves the files.
func (t *Table) Flush() error {
	t.SaveFiles()
	err := cmp.Or(t.standard[stdout].Flush(), t.UserOutput.Flush(), t.UserError.Flush())
	if t.Protocol != nil {
		err = cmp.Or(err, t.Protocol.Flush())
	}
	return err
}

// Close closes every stream, and returns the first error.
func (t *Table) Close() error {
	var first error
	for _, s := range t.Streams() {
		first = cmp.Or(first, t.CloseStream(s))
	}
	if t.timer != nil {
		t.timer.Stop()
	}
	return first
}
