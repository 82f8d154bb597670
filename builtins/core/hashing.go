package core

// The hash of a term is the same for variants, in any run. A compound's is made
// from those of its arguments, so that of a shared part can be remembered.

import (
	"math"
	"math/bits"

	"gprolog/engine"
	"gprolog/system/writer"
)

const (
	hashBits = 24
	noHash   = -1
	// A compound's hash is remembered if it took this many steps.
	stepsWorthKeeping = 256
	// A term this deep is checked for a cycle.
	suspectDepth = 1 << 10
)

func mix(hash, word uint64) uint64 {
	high, low := bits.Mul64(hash^word, 0x9E3779B97F4A7C15)
	return high ^ low + 1
}

func hashText(m *engine.Machine, seed uint64, text string) uint64 {
	for i := range len(text) {
		seed = (seed ^ uint64(text[i])) * 0x100000001B3 // FNV-1a
	}
	if len(text) > 1<<10 {
		m.Poll()
	}
	return mix(seed, uint64(len(text)))
}

func hashFunctor(m *engine.Machine, f engine.Functor) uint64 {
	return mix(uint64(m.AtomHash(f.Name()))<<32, uint64(f.Arity()))
}

// hashAlone is the hash of a term that is not a variable, without its arguments.
func hashAlone(m *engine.Machine, t engine.Cell) uint64 {
	const integer, float, text, number = 1, 2, 3, 4
	switch {
	case t.IsCallable():
		return hashFunctor(m, m.FunctorOf(t))
	case t.IsSmallInt():
		return mix(integer, uint64(t))
	case t.IsFloat():
		return mix(float, math.Float64bits(m.FloatValue(t)))
	case m.IsString(t):
		contents, _ := m.BorrowText(t)
		return hashText(m, text, contents)
	case m.IsInteger(t):
		n := m.BigValue(t)
		return hashText(m, mix(number, uint64(n.Sign())), string(n.Bytes()))
	}
	return hashText(m, number, writer.Number(m, t))
}

// hashing is a compound whose arguments are being hashed.
type hashing struct {
	compound    engine.Cell
	hash        uint64
	next, arity int32
	steps       int32
}

// hashOf looks at all of t; but of a cyclic term, only at its functor.
// If it needs a ground term, it returns noHash for any other.
func hashOf(m *engine.Machine, root engine.Cell, needsGround bool) int {
	known := map[engine.Cell]uint64{} // variables, and large compounds
	path := make([]hashing, 0, 32)
	variables, isFinite := uint64(0), false
	for t := root; ; {
		hash, isKnown := uint64(0), false
		if len(known) > 0 && !t.IsAtomic() {
			hash, isKnown = known[t]
		}
		switch {
		case isKnown:
		case t.IsVar() && needsGround:
			return noHash
		case t.IsVar():
			variables++
			hash = mix(0, variables)
			known[t] = hash
		case t.IsAtomic():
			hash = hashAlone(m, t)
		case len(path) == suspectDepth && !isFinite && !m.IsAcyclic(root):
			if needsGround && !m.IsGround(root) {
				return noHash
			}
			return int(hashAlone(m, root) >> (64 - hashBits))
		default:
			isFinite = isFinite || len(path) == suspectDepth
			f := m.FunctorOf(t)
			path = engine.RoomFor(path, 1)[:len(path)+1]
			top := &path[len(path)-1]
			top.compound, top.hash, top.next, top.arity, top.steps = t, hashFunctor(m, f), 0, int32(f.Arity()), 0
			t = m.ArgOf(t, 0)
			continue
		}
		for steps := int32(1); ; path = path[:len(path)-1] {
			if len(path) == 0 {
				return int(mix(hash, 0) >> (64 - hashBits))
			}
			top := &path[len(path)-1]
			top.hash = mix(bits.RotateLeft64(top.hash, 17), hash) // rotated, so that it cannot cancel an equal hash
			top.steps = min(top.steps+steps, stepsWorthKeeping)
			top.next++
			if top.next < top.arity {
				t = m.ArgOf(top.compound, int(top.next))
				break
			}
			hash, steps = top.hash, top.steps+1
			if top.steps == stepsWorthKeeping {
				m.Poll()
				known[top.compound], steps = hash, 1
			}
		}
	}
}

var hashingBuiltins = []engine.Builtin{
	{
		Head:    "term_hash(@Term, -Hash)",
		Doc:     "Hash is an integer that equal terms share. It stays unbound unless Term is ground.",
		Example: "?- term_hash(f(_), H), nonvar(H).\nfalse.",
		Run: func(c *engine.Call) bool {
			hash := hashOf(c.Machine, c.Arg(0), true)
			return hash == noHash || c.UnifyInt(1, hash)
		},
	},
	{
		Head:    "variant_hash(@Term, -Hash)",
		Doc:     "Hash is an integer that variants share.",
		Example: "?- variant_hash(f(_), H), \\+ variant_hash(f(_), H).\nfalse.",
		Run:     func(c *engine.Call) bool { return c.UnifyInt(1, hashOf(c.Machine, c.Arg(0), false)) },
	},
}
