package engine

// When to turn compiled code into machine code. Each block has a heat, which grows
// with the work that the portable loop does after starting there. Translating a hot
// block takes with it whatever it calls, so a program is soon translated whole.
//
// A translation takes for granted its blocks, and the entry tables of static
// predicates. Those seldom change; when one does, every translation is dropped.

import (
	"errors"
	"fmt"

	"gprolog/engine/native"
	"gprolog/engine/ops"
)

// Translating says when a machine makes machine code.
type Translating uint8

// The choices. TranslateNever means the portable loop, in a browser too. Where the
// system or the processor allows no machine code, the others mean the quickest loop.
const (
	TranslateHot Translating = iota
	TranslateNever
	// TranslateAlways is for tests: code is translated when it is first reached.
	TranslateAlways
)

const (
	// A translation takes about as long as warmUp inferences do, so a machine makes
	// none before it has done that many.
	warmUp = 100_000
	// Heat is counted in inferences. Starting the loop costs about startHeat.
	startHeat, hot = 8, 2000
	// The code of a dynamic predicate may soon be gone, so it starts colder.
	dynamicHeat = -15 * hot
	// The code of a clause that is longer than this is never translated.
	maxTranslatedSize = 4 << 10
)

type translation struct {
	Translating
	isRefused bool
	cache     *native.Cache
	// epoch counts the times that the cache has been made or cleared.
	epoch   int32
	charged int
	// outside takes the heat of the instructions that are in no block.
	outside block
}

// SetTranslating changes when machine code is made. At first that is TranslateHot.
func (m *Machine) SetTranslating(when Translating) {
	m.dropTranslations()
	m.translation.Translating = when
}

// runUntranslated runs the portable loop, and returns the address at which it stops.
func (m *Machine) runUntranslated(pc address) address {
	t := &m.translation
	if t.Translating == TranslateAlways && m.translate(pc) {
		return pc
	}
	before := m.Inferences()
	next := m.loop(pc)
	if t.Translating != TranslateHot || t.isRefused || before < warmUp {
		return next
	}
	b := m.blockAt(pc)
	if b == nil {
		b = &t.outside
	}
	b.heat += startHeat + int32(m.Inferences()-before)
	if b.heat >= hot {
		b.heat = 0
		m.translate(pc)
	}
	return next
}

// translate reports whether it has made the instruction at pc a way into machine code.
func (m *Machine) translate(pc address) bool {
	t := &m.translation
	if !native.IsPossible || t.isRefused {
		t.isRefused = true
		return false
	}
	var err error
	if t.cache == nil {
		t.cache, err = native.New(ops.Set(), fixedCode{m}, m.block, int(m.limit/8))
		t.epoch++
	}
	if err == nil {
		err = t.attempt(pc)
	}
	if err != nil {
		t.isRefused = !errors.Is(err, native.ErrFull)
		m.dropTranslations()
		return false
	}
	// Pages that have been used stay in use. No error is raised here, at random:
	// the next thing to be charged raises it.
	if growth := t.cache.Size() - t.charged; growth > 0 {
		t.charged += growth
		m.charged += int64(growth)
	}
	return m.mem.word(pc) != m.opcodeAt(pc)
}

// attempt turns a fault of the translator into an error, since the portable loop can
// still run the program. Tests, which use TranslateAlways, see the fault.
func (t *translation) attempt(pc address) (err error) {
	defer func() {
		if t.Translating == TranslateAlways {
			return
		}
		if fault := recover(); fault != nil {
			err = fmt.Errorf("translating: %v", fault)
		}
	}()
	return t.cache.Translate(int64(pc))
}

func (m *Machine) dropTranslations() {
	if t := &m.translation; t.cache != nil {
		t.cache.Clear()
		t.epoch++
	}
}

// reliance says whether the current translations take something for granted.
type reliance struct{ epoch int32 }

func (m *Machine) isReliedOn(r reliance) bool { return r.epoch != 0 && r.epoch == m.translation.epoch }

// beforeChanging must be called before a change to a block or an entry table.
func (m *Machine) beforeChanging(r reliance) {
	if m.isReliedOn(r) {
		m.dropTranslations()
	}
}

// forgetTranslations is called when a block is freed.
func (m *Machine) forgetTranslations(b *block) {
	if m.isReliedOn(b.reliance) {
		m.translation.cache.Forget(int64(b.start), int64(b.end))
	}
}

func firstHeat(p *Predicate) int32 {
	if p.dynamic {
		return dynamicHeat
	}
	return 0
}

func (b *block) isTranslatable() bool { return b.clause == nil || b.end-b.start <= maxTranslatedSize }

// fixedCode tells the translator what it may take for granted, and notes that it has.
type fixedCode struct{ *Machine }

func (m fixedCode) IsFixed(a int64) bool {
	at, now := address(a), reliance{m.translation.epoch}
	if b := m.blockAt(at); b != nil {
		b.reliance = now
		return b.isTranslatable()
	}
	if at < codeBase+granule {
		return at >= codeBase // the stubs
	}
	p := m.predicateOf(at &^ (granule - 1))
	if p.link == nil || p.link.dynamic || m.observation != nil || m.opcodeAt(m.entryOf(p.table)) == ops.Search {
		return false
	}
	p.reliance = now
	return true
}

func (t *translation) close() error {
	if t.cache == nil {
		return nil
	}
	return t.cache.Close()
}
