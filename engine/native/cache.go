// Package native translates a virtual machine's code into the processor's, and
// runs it. It knows the machine only as an ir.InstructionSet.
//
// A translation is no more than a cache. The machine's state never holds one of
// its addresses, and it never calls Go: it returns, with the address of the
// instruction to go on from. So all of it can be dropped whenever Go is running.
package native

import (
	"errors"
	"os"
	"runtime"

	"gprolog/engine/native/ir"
)

// Code is what a machine tells the translator of its code.
type Code interface {
	// IsFixed reports whether what is at an address may be taken as constant. If it
	// then changes, the machine must call Forget, or Clear if other code refers to it.
	IsFixed(address int64) bool
}

// MaxSize is the most machine code that the three bytes of an entry can reach.
const MaxSize = 1 << 24

// ErrFull says that a cache must be cleared before it can take more.
var ErrFull = errors.New("the cache of machine code is full")

// Listed is one of the machine's instructions, and the processor's that it became.
type Listed struct {
	Address int64
	Lines   []string
}

// Cache holds the translations of one machine.
type Cache struct {
	*translator
	// pages[:len] is code. No page is ever writable and executable at once.
	pages []byte
	// The code starts with a prelude, which has the way in.
	entry, preludeSize int32
}

// IsPossible says that there is a back end for this processor, as New needs.
const IsPossible = runtime.GOARCH == "amd64" || runtime.GOARCH == "arm64"

// New returns a cache with room for size bytes of code. It fails if the system
// refuses to run generated code.
func New(set *ir.InstructionSet, code Code, memory []byte, size int) (*Cache, error) {
	pages, err := mapPages(min(size, MaxSize) &^ (os.Getpagesize() - 1))
	if err != nil {
		return nil, err
	}
	c := &Cache{translator: newTranslator(set, code, memory, backEnd), pages: pages[:0]}
	c.entry = c.prelude()
	if err := c.install(); err != nil {
		return nil, errors.Join(err, c.Close())
	}
	c.preludeSize = int32(len(c.pages))
	return c, nil
}

// Close gives the pages back.
func (c *Cache) Close() error { return unmapPages(c.pages[:cap(c.pages)]) }

// Size returns the number of bytes of code.
func (c *Cache) Size() int { return len(c.pages) }

// Translate translates the code that an address leads to, and marks each instruction
// that it can be entered at. After an error the cache must be cleared.
func (c *Cache) Translate(address int64) error {
	c.translate(address)
	origin := int32(len(c.pages))
	if err := c.install(); err != nil {
		return err
	}
	for _, v := range c.waiting {
		v.offset = c.buffer.OffsetOf(v.label, origin)
		if v.assumes == 0 && int(c.memory[v.address]) < len(c.set.Instructions) {
			c.setEntry(v.address, v.offset)
		}
	}
	return nil
}

func (c *Cache) install() error {
	c.buffer.Depth = ir.MaxDepth - 1
	c.buffer.Bytes(make([]byte, -c.buffer.Size()&(alignment-1))...)
	start, end, page := len(c.pages), len(c.pages)+c.buffer.Size(), os.Getpagesize()
	if end > cap(c.pages) {
		return ErrFull
	}
	if start == end {
		return nil
	}
	touched := c.pages[start&^(page-1) : (end+page-1)&^(page-1)]
	if err := makeWritable(touched); err != nil {
		return err
	}
	c.pages = c.buffer.Link(c.pages, c.processor)
	return makeExecutable(touched)
}

// Run enters the translation at an offset, and returns what it exits with.
func (c *Cache) Run(offset uint32) uint64 {
	return enter(&c.pages[c.entry], &c.pages[offset], &c.memory[0])
}

// Forget drops the translations of the words from start to end, which no other
// translation that can still be reached may jump to.
func (c *Cache) Forget(start, end int64) {
	for address := start; address < end; address += 4 {
		delete(c.versions, address)
	}
}

// Clear drops every translation.
func (c *Cache) Clear() {
	for address := range c.versions {
		c.setEntry(address, 0)
	}
	clear(c.versions)
	c.pages = c.pages[:c.preludeSize]
}
