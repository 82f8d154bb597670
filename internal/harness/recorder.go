package harness

import "strings"

// maxOutput bounds what is kept of each stream, in bytes, for one test.
const maxOutput = 1 << 20

// recorder keeps what a test prints to both standard streams, in order.
type recorder struct {
	runs []printed
	last strings.Builder // the text of the newest run
}

// printed is text from standard output or, if it is a message, standard error.
type printed struct {
	text      string
	isMessage bool
}

// channel is one stream's way into a recorder.
type channel struct {
	*recorder
	isMessage bool
	written   int
}

func (c *channel) Write(text []byte) (int, error) {
	if c.written > maxOutput {
		return len(text), nil
	}
	if len(c.runs) == 0 || c.runs[len(c.runs)-1].isMessage != c.isMessage {
		c.runs = append(c.runs, printed{isMessage: c.isMessage})
		c.last.Reset()
	}
	c.last.Write(text[:min(len(text), maxOutput-c.written)])
	c.written += len(text)
	if c.written > maxOutput {
		c.last.WriteString("\n[there is too much output to keep]\n")
	}
	c.runs[len(c.runs)-1].text = c.last.String()
	return len(text), nil
}

// take returns what has been printed since it was last called.
func (r *recorder) take() []printed {
	runs := r.runs
	r.runs = nil
	return runs
}
