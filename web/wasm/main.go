//go:build js && wasm

// Command wasm is the Prolog inside the playground's worker. It exchanges JSON
// messages with the page; src/messages.ts describes them from the other side.
//
// WebAssembly runs one goroutine at a time and switches only where one waits, so
// nothing here needs a lock.
package main

import (
	"encoding/json"
	"syscall/js"

	"gprolog/diagnostic"
)

// request is a message from the page.
type request struct {
	Kind    string  `json:"kind"`
	ID      int     `json:"id"`
	Program program `json:"program"`
	Query   string  `json:"query"`
	// Line, if set, is where the query stands in the notes, and takes the place of Query.
	Line int    `json:"line"`
	View string `json:"view"`
	// Reach counts the times that a picture has been asked to go further.
	Reach int    `json:"reach"`
	Text  string `json:"text"`
}

// event is a message to the page.
type event struct {
	Kind     string              `json:"kind"`
	ID       int                 `json:"id,omitempty"`
	Text     string              `json:"text"`
	Wants    string              `json:"wants,omitempty"`
	Severity string              `json:"severity,omitempty"`
	Line     int                 `json:"line,omitempty"`
	Findings []diagnostic.Record `json:"findings,omitzero"`
	Picture  *picture            `json:"picture,omitempty"`
}

func post(e event) {
	text, _ := json.Marshal(e) // an event holds only numbers and text
	js.Global().Call("postMessage", string(text))
}

func main() {
	s := newSession()
	js.Global().Set("onmessage", js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		var r request
		if err := json.Unmarshal([]byte(arguments[0].Get("data").String()), &r); err != nil {
			post(event{Kind: "crashed", Text: err.Error()})
			return nil
		}
		s.receive(r)
		return nil
	}))
	post(event{Kind: "ready"})
	select {}
}
