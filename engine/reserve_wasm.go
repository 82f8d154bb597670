package engine

import "sync"

// DefaultStackLimit is the limit of a machine that is not given one. It is low
// because a browser must be able to grant the whole block, even on a phone.
const DefaultStackLimit = 64 << 20

// WebAssembly's memory never shrinks, and a browser supplies a page when it is
// first touched. Go would clear, and so touch, every page of a block that it
// recycled; so closed machines leave their blocks here, by size.
var spare = struct {
	sync.Mutex
	blocks map[int][][]byte
}{blocks: map[int][][]byte{}}

func reserve(size int) ([]byte, error) {
	spare.Lock()
	defer spare.Unlock()
	blocks := spare.blocks[size]
	if len(blocks) == 0 {
		return make([]byte, size), nil
	}
	spare.blocks[size] = blocks[1:]
	return blocks[0], nil
}

func unreserve(block []byte) error {
	spare.Lock()
	defer spare.Unlock()
	clear(block[:codeBase]) // the machine expects its state and its caches to start empty
	spare.blocks[len(block)] = append(spare.blocks[len(block)], block)
	return nil
}

func commit([]byte) error { return nil }

func giveBack([]byte) {}
