// The few structures of the protocol that the server uses, named as in its
// specification. A package with all of them would add a fifth to the binary.

package lsp

import "go.lsp.dev/uri"

// position counts lines, and UTF-16 code units in a line, from 0.
type position struct {
	Line      int `json:"line"`
	Character int `json:"character"`
}

type textRange struct {
	Start position `json:"start"`
	End   position `json:"end"`
}

type location struct {
	URI   string    `json:"uri"`
	Range textRange `json:"range"`
}

// params holds the parameters of any message that the server handles.
type params struct {
	RootURI          uri.URI
	WorkspaceFolders []struct{ URI uri.URI }

	TextDocument struct {
		URI, Text string
		Version   int
	}
	ContentChanges []struct {
		Range *textRange
		Text  string
	}
	Position position
	Range    textRange
	Context  struct{ IncludeDeclaration bool }
	NewName  string
}

type publishDiagnosticsParams struct {
	URI         string    `json:"uri"`
	Version     int       `json:"version"`
	Diagnostics []finding `json:"diagnostics"`
}

// finding is the protocol's Diagnostic.
type finding struct {
	Range    textRange            `json:"range"`
	Severity int                  `json:"severity"`
	Code     string               `json:"code"`
	Source   string               `json:"source"`
	Message  string               `json:"message"`
	Related  []relatedInformation `json:"relatedInformation,omitempty"`
}

type relatedInformation struct {
	Location location `json:"location"`
	Message  string   `json:"message"`
}

type codeAction struct {
	Title       string        `json:"title"`
	Kind        string        `json:"kind"`
	Diagnostics []finding     `json:"diagnostics"`
	IsPreferred bool          `json:"isPreferred"`
	Edit        workspaceEdit `json:"edit"`
}

type workspaceEdit struct {
	Changes map[string][]textEdit `json:"changes"`
}

type textEdit struct {
	Range   textRange `json:"range"`
	NewText string    `json:"newText"`
}

type markupContent struct {
	Kind  string `json:"kind"`
	Value string `json:"value"`
}

type hover struct {
	Contents markupContent `json:"contents"`
	Range    textRange     `json:"range"`
}

type completionItem struct {
	Label         string        `json:"label"`
	Kind          int           `json:"kind"`
	Detail        string        `json:"detail"`
	Documentation markupContent `json:"documentation"`
	InsertText    string        `json:"insertText"`
	FilterText    string        `json:"filterText"`
	SortText      string        `json:"sortText"`
}

type documentSymbol struct {
	Name           string    `json:"name"`
	Detail         string    `json:"detail"`
	Kind           int       `json:"kind"`
	Range          textRange `json:"range"`
	SelectionRange textRange `json:"selectionRange"`
}

const (
	incrementalSync    = 2
	functionCompletion = 3
	functionSymbol     = 12
	requestFailed      = -32803
)
