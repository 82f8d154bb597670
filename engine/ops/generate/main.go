// Command generate writes an interpreter from the definitions in package ops: the
// portable loop if its argument ends in .go, and otherwise the browser's.
package main

import (
	"log"
	"os"
	"strings"

	"gprolog/engine/native/golang"
	"gprolog/engine/ops"
)

const heading = `// Code generated from the definitions in package ops. DO NOT EDIT.

package engine

import "math"
`

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: generate FILE.go | FILE.wasm")
	}
	path := os.Args[1]
	code, err := generate(strings.HasSuffix(path, ".go"))
	if err == nil {
		err = os.WriteFile(path, code, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func generate(isGo bool) ([]byte, error) {
	set := ops.Set()
	declarations, err := golang.Print(set, set.Busiest[:3])
	return append([]byte(heading), declarations...), err
}
