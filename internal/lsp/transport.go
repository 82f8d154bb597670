// Reading messages. One that is malformed is answered with an error, and costs
// nothing else.

package lsp

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"

	"go.lsp.dev/jsonrpc2"
)

// connection gives jsonrpc2 at most a line at a time. It has then read nothing
// ahead when it meets a bad header, and skipToHeader can find the next good one.
type connection struct {
	in *bufio.Reader
	io.Writer
}

func (c connection) Read(into []byte) (int, error) {
	if _, err := c.in.Peek(1); err != nil {
		return 0, err
	}
	ready, _ := c.in.Peek(min(c.in.Buffered(), len(into))) // it is there already
	if end := bytes.IndexByte(ready, '\n'); end >= 0 {
		ready = ready[:end+1]
	}
	return c.in.Read(into[:len(ready)])
}

func (connection) Close() error { return nil }

func (c connection) skipToHeader() {
	header := []byte("Content-Length:")
	for {
		if next, err := c.in.Peek(len(header)); err != nil || bytes.EqualFold(next, header) {
			return
		}
		_, _ = c.in.Discard(1) // Peek has just seen it
	}
}

// receive passes on each request and notification, until the input ends.
func (c connection) receive(stream jsonrpc2.Stream, requests chan<- jsonrpc2.RequestMessage) {
	defer close(requests)
	ctx := context.Background()
	for {
		message, _, err := stream.Read(ctx)
		if err == nil {
			// The stream only lends its buffer.
			message, err = jsonrpc2.DecodeMessage(jsonrpc2.AppendMessage(nil, message))
		}
		_, malformed := errors.AsType[*jsonrpc2.Error](err)
		switch request, isRequest := message.(jsonrpc2.RequestMessage); {
		case errors.Is(err, jsonrpc2.ErrInvalidHeader):
			c.skipToHeader()
		case malformed:
			_, _ = stream.Write(ctx, jsonrpc2.NewResponse(jsonrpc2.ID{}, nil, err)) // the server's next write fails too
		case err != nil:
			return
		case isRequest:
			requests <- request
		}
	}
}
