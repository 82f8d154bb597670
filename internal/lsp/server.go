// Package lsp is the language server. It translates between the Language Server
// Protocol and package check, and so never runs a program's code.
//
// One goroutine handles the messages in order. Whenever none is waiting, it checks
// a document that has changed, so fast typing skips the versions in between.
package lsp

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"

	"go.lsp.dev/jsonrpc2"

	"gprolog/diagnostic"
	"gprolog/internal/check"
	"gprolog/system/flags"
	"gprolog/system/host"
)

type server struct {
	stream  jsonrpc2.Stream
	failure error // of a write, which ends the server
	options check.Options
	folders []string // of the workspace

	documents map[string]*document // by URI
	stale     []*document          // to be checked, the last first

	// These are worked out on demand, and forgotten when they may have changed.
	indexes map[string]*check.Index // by the path of the root
	roots   map[string][]string     // see rootsOf
	lines   map[*diagnostic.Source]*lines

	isShutDown bool
}

// ErrNoShutdown says that the editor asked the server to exit before it had shut it down.
var ErrNoShutdown = errors.New("exit came before shutdown")

// Serve answers an editor until that says exit, or the input ends.
func Serve(in io.Reader, out io.Writer, files host.Host, iso bool) error {
	c := connection{bufio.NewReaderSize(in, 64<<10), out}
	s := &server{
		stream:    jsonrpc2.NewHeaderStream(c),
		options:   check.Options{Host: regularFiles{files}, ISO: iso, Unsaved: map[string]*diagnostic.Source{}},
		documents: map[string]*document{},
		indexes:   map[string]*check.Index{}, roots: map[string][]string{}, lines: map[*diagnostic.Source]*lines{},
	}
	requests := make(chan jsonrpc2.RequestMessage, 256)
	go c.receive(s.stream, requests)
	for s.failure == nil {
		if len(requests) == 0 && len(s.stale) > 0 {
			s.refresh(s.stale[len(s.stale)-1])
			continue
		}
		request, more := <-requests
		switch {
		case !more, request.Method() == "exit" && s.isShutDown:
			return nil
		case request.Method() == "exit":
			return ErrNoShutdown
		}
		s.answer(request)
	}
	return s.failure
}

func (s *server) answer(request jsonrpc2.RequestMessage) {
	result, err := s.handle(request)
	if call, ok := request.(*jsonrpc2.Call); ok && err != nil {
		s.send(jsonrpc2.NewResponse(call.ID(), nil, err))
	} else if ok {
		s.send(jsonrpc2.NewResponse(call.ID(), encode(result), nil))
	}
}

func encode(value any) jsonrpc2.RawMessage {
	data, _ := json.Marshal(value) // the protocol's structures hold nothing that JSON lacks
	return data
}

func (s *server) send(message jsonrpc2.Message) {
	if _, err := s.stream.Write(context.Background(), message); err != nil {
		s.failure = err
	}
}

// The methods that are about one open document.
func documentMethod(method string) func(*server, *document, *params) (any, error) {
	return map[string]func(*server, *document, *params) (any, error){
		"textDocument/didChange":      (*server).didChange,
		"textDocument/didClose":       (*server).didClose,
		"textDocument/codeAction":     (*server).codeActions,
		"textDocument/hover":          (*server).hover,
		"textDocument/completion":     (*server).completions,
		"textDocument/definition":     (*server).definitions,
		"textDocument/references":     (*server).references,
		"textDocument/documentSymbol": (*server).outline,
		"textDocument/prepareRename":  (*server).prepareRename,
		"textDocument/rename":         (*server).rename,
	}[method]
}

// surviveFault, when deferred, turns a panic into an error.
func surviveFault(err *error) {
	if fault := recover(); fault != nil {
		*err = jsonrpc2.Errorf(jsonrpc2.InternalError, "a fault in gprolog: %v", fault)
	}
}

func (s *server) handle(request jsonrpc2.RequestMessage) (result any, err error) {
	defer surviveFault(&err)
	var p params
	if data := request.Params(); len(data) > 0 {
		if err := json.Unmarshal(data, &p); err != nil {
			return nil, jsonrpc2.NewError(jsonrpc2.InvalidParams, err.Error())
		}
	}
	switch request.Method() {
	case "initialize":
		return s.initialize(&p), nil
	case "shutdown":
		s.isShutDown = true
	case "textDocument/didOpen":
		return nil, s.didOpen(&p)
	case "textDocument/didSave", "workspace/didChangeWatchedFiles":
		s.startAfresh()
	default:
		method, d := documentMethod(request.Method()), s.documents[p.TextDocument.URI]
		if method == nil {
			return nil, jsonrpc2.ErrMethodNotFound
		}
		if d == nil {
			return nil, jsonrpc2.Errorf(jsonrpc2.InvalidParams, "%q is not open", p.TextDocument.URI)
		}
		return method(s, d, &p)
	}
	return nil, nil
}

func (s *server) initialize(p *params) any {
	for _, folder := range p.WorkspaceFolders {
		s.folders = append(s.folders, folder.URI.FsPath())
	}
	if len(s.folders) == 0 && p.RootURI.IsFile() {
		s.folders = append(s.folders, p.RootURI.FsPath())
	}
	type object = map[string]any
	return object{
		"serverInfo": object{"name": "gprolog", "version": flags.Version},
		"capabilities": object{
			"textDocumentSync":       object{"openClose": true, "change": incrementalSync, "save": object{}},
			"codeActionProvider":     object{"codeActionKinds": []string{"quickfix"}},
			"hoverProvider":          true,
			"completionProvider":     object{},
			"definitionProvider":     true,
			"referencesProvider":     true,
			"documentSymbolProvider": true,
			"renameProvider":         object{"prepareProvider": true},
		},
	}
}
