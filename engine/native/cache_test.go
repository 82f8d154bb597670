//go:build amd64 || arm64

package native

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"gprolog/engine/native/ir"
)

// A machine with two instructions: add an operand to a cell, and loop while another counts down.
const (
	opAdd = iota
	opRepeat
	opStop

	start = 1 << 16
)

var tinySet = &ir.InstructionSet{Cells: start, Spills: 41000, Busiest: testSet.Busiest, Instructions: []ir.Definition{
	opAdd: {Define: func(b *ir.Builder, pc ir.Value) ir.Value {
		b.Assign(x, b.Add(x, b.LoadWord(pc.Plus(4))))
		return pc.Plus(8)
	}},
	opRepeat: {Define: func(b *ir.Builder, pc ir.Value) ir.Value {
		b.Assign(inMemory, inMemory.Plus(-1))
		b.If(inMemory.Above(ir.Const(0)), func() { b.Jump(b.LoadWord(pc.Plus(4))) })
		return pc.Plus(8)
	}},
}}

type allFixed struct{}

func (allFixed) IsFixed(int64) bool { return true }

func newTinyCache(t *testing.T, size int) (*Cache, []byte) {
	return newCacheOf(t, size, []uint32{opAdd, 3, opRepeat, start, opStop})
}

func newCacheOf(t *testing.T, size int, words []uint32) (*Cache, []byte) {
	memory := make([]byte, start+4*len(words))
	for i, word := range words {
		binary.LittleEndian.PutUint32(memory[start+4*i:], word)
	}
	c, err := New(tinySet, allFixed{}, memory, size)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := c.Close(); err != nil {
			t.Error(err)
		}
	})
	if err := c.Translate(start); err != nil {
		t.Fatal(err)
	}
	return c, memory
}

func TestTranslationRunsUntilItIsCleared(t *testing.T) {
	c, memory := newTinyCache(t, MaxSize)
	memory[inMemory.Index] = 14
	stop := c.Run(binary.LittleEndian.Uint32(memory[start:]) >> 8)
	if stop != start+16 || memory[x.Index] != 42 {
		t.Errorf("stopped at %d with %d", stop, memory[x.Index])
	}
	c.Clear()
	if word := binary.LittleEndian.Uint32(memory[start:]); word != opAdd {
		t.Errorf("the first instruction is still marked: %#x", word)
	}
}

func TestFullCacheCanBeCleared(t *testing.T) {
	c, _ := newTinyCache(t, 1<<16)
	var err error
	for err == nil {
		c.Forget(start, start+20)
		err = c.Translate(start)
	}
	c.Clear()
	if again := c.Translate(start); !errors.Is(err, ErrFull) || again != nil {
		t.Errorf("got %v, and then %v", err, again)
	}
}

func TestNoPageIsWritableAndExecutable(t *testing.T) {
	c, _ := newTinyCache(t, MaxSize)
	maps, err := os.ReadFile("/proc/self/maps")
	if err != nil {
		t.Skip("this system does not list a program's pages")
	}
	first := uintptr(unsafe.Pointer(&c.pages[0]))
	for line := range strings.Lines(string(maps)) {
		var from, to uintptr
		var access string
		if _, err := fmt.Sscanf(line, "%x-%x %s", &from, &to, &access); err != nil {
			t.Fatal(err)
		}
		if from <= first && first < to && access != "r-xp" {
			t.Errorf("the code is %s", access)
		}
	}
}

func TestBatchStaysWithinReachOfABranch(t *testing.T) {
	const branches, additions = 40, 8000
	var words []uint32
	targetOf := func(i uint32) uint32 { return start + 8*branches + 4 + i*(8*additions+4) }
	for i := range uint32(branches) {
		words = append(words, opRepeat, targetOf(i))
	}
	for range branches {
		words = append(append(words, opStop), slices.Repeat([]uint32{opAdd, 1}, additions)...)
	}
	c, memory := newCacheOf(t, MaxSize, append(words, opStop))
	if c.Size() >= 1<<20 {
		t.Errorf("one batch has %d bytes", c.Size())
	}

	last := targetOf(branches - 1)
	if err := c.Translate(int64(last)); err != nil {
		t.Fatal(err)
	}
	c.Run(binary.LittleEndian.Uint32(memory[last:]) >> 8)
	if sum := binary.LittleEndian.Uint64(memory[x.Index:]); sum != additions {
		t.Errorf("what was put off gives %d", sum)
	}
}
