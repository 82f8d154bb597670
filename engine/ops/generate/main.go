// Command generate writes an interpreter from the definitions in package ops: the
// portable loop if its argument ends in .go, and otherwise the browser's.
package main

import (
	"log"
	"os"
	"slices"
	"strings"

	"gprolog/engine/native/golang"
	"gprolog/engine/native/ir"
	"gprolog/engine/native/wasm"
	"gprolog/engine/ops"
)

const heading = `// Code generated from the definitions in package ops. DO NOT EDIT.

package portable

import (
	"math"
	"unsafe"
)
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
	// An interpreter finds the registers by their addresses, so they must stay in memory.
	locals := slices.DeleteFunc(slices.Clone(set.Busiest), func(cell ir.Value) bool { return cell.Index < ops.State })
	if !isGo {
		return wasm.Module(set, locals), nil
	}
	declarations, err := golang.Print(set, locals[:3])
	return append([]byte(heading), declarations...), err
}
