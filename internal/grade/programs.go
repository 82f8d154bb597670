package grade

// Choosing what to load. Files that belong together are loaded together, starting
// from those that no other loads. Rival versions are marked one by one.

import (
	"bytes"
	"fmt"
	"io/fs"
	"slices"

	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/internal/grade/class"
	"gprolog/system/report"
)

const (
	// Every two programs are compared, and every version is marked.
	maxPrograms = 200
	maxVersions = 8
	// largestGuess is the size of the largest file that is tried as Prolog against its name.
	largestGuess = 1 << 20
)

// choice is the ways to load a submission.
type choice struct {
	disk *class.Disk
	// isRequired reports whether the tests call a predicate of the submission.
	isRequired func(engine.Indicator) bool

	// versions holds the files to load for each; there is at least one.
	versions [][]string
	// review holds the reasons for a person to look, and doubts those that count only if a test fails.
	review, doubts []string
}

func (c *choice) flag(format string, args ...any) {
	c.review = append(c.review, fmt.Sprintf(format, args...))
}

func (c *choice) choose(r *request) {
	sure, possible := c.disk.Programs()
	sure = slices.DeleteFunc(sure, func(name string) bool {
		_, err := fs.ReadFile(c.disk, name)
		if err != nil {
			c.flag("cannot %v", err)
		}
		return err != nil
	})
	possible = slices.DeleteFunc(possible, func(name string) bool {
		text, _ := fs.ReadFile(c.disk, name)
		return len(text) > largestGuess || !bytes.Contains(text, []byte("."))
	})
	loaded := sure
	switch {
	case len(sure) > maxPrograms:
		c.flag("there are more than %d Prolog files", maxPrograms)
		loaded = nil
	case len(sure) <= 1 && len(possible) == 0:
		c.versions = [][]string{sure}
	default:
		loaded = c.chooseAmong(c.candidates(sure, possible[:min(len(possible), maxPrograms)], r))
	}
	if c.versions == nil {
		c.versions = [][]string{nil}
	}
	for _, name := range loaded {
		if c.disk.IsMisencoded(name) {
			c.flag("%s is not UTF-8", name)
		}
	}
}

// candidates returns the programs that are Prolog by their names or by their contents.
func (c *choice) candidates(sure, possible []string, r *request) (programs []*program) {
	for _, name := range sure {
		programs = append(programs, c.inspect(name, r))
	}
	for _, name := range possible {
		switch p := c.inspect(name, r); {
		case p.clauses <= p.errors && !c.definesRequired(p):
		case len(sure) == 0 || p.clauses > p.errors && c.definesRequired(p):
			programs = append(programs, p)
		case !slices.ContainsFunc(programs, func(other *program) bool { return other.files[name] != nil }):
			c.doubts = append(c.doubts, name+" may be Prolog, and was not loaded")
		}
	}
	return programs
}

func (c *choice) definesRequired(p *program) bool {
	for d := range p.files[p.name] {
		if c.isRequired(d.Indicator) {
			return true
		}
	}
	return false
}

// chooseAmong finds the versions, and returns every file that one of them reads.
func (c *choice) chooseAmong(programs []*program) (loaded []string) {
	roots := rootsOf(programs)
	rivals := map[[2]*program]bool{}
	for i, a := range roots {
		for _, b := range roots[:i] {
			if c.areRivals(b, a) {
				rivals[[2]*program{a, b}], rivals[[2]*program{b, a}] = true, true
			}
		}
		loaded = append(loaded, a.names()...)
	}
	// Each root is in some version, with all the others that it can be.
	placed := map[*program]bool{}
	for _, root := range roots {
		if placed[root] || len(c.versions) == maxVersions {
			continue
		}
		members := []*program{root}
		var names []string
		for _, other := range roots {
			if !slices.ContainsFunc(members, func(member *program) bool { return rivals[[2]*program{member, other}] }) {
				members = append(members, other)
				names = append(names, other.name)
				placed[other] = true
			}
		}
		c.versions = append(c.versions, names)
	}
	slices.Sort(loaded)
	return slices.Compact(loaded)
}

// rootsOf leaves out copies, and the programs that another loads. Of those that
// load one another, the first stays.
func rootsOf(programs []*program) (roots []*program) {
	for i, p := range programs {
		isRoot := true
		for j, other := range programs {
			loadsIt := other.files[p.name] != nil && (p.files[other.name] == nil || j < i)
			isCopy := slices.Contains(roots, other) && p.files[other.name] == nil && other.isCopyOf(p)
			if j != i && loadsIt || isCopy {
				isRoot = false
			}
		}
		if isRoot {
			roots = append(roots, p)
		}
	}
	return roots
}

// areRivals reports whether two programs are versions of one, by the names of
// their files or by what they define. It flags a helper on which two others differ.
func (c *choice) areRivals(a, b *program) bool {
	var contested []string
	sharesRequired := false
	for _, one := range a.apartFrom(b) {
		for _, other := range b.apartFrom(a) {
			if class.AreVersions(one, other) {
				return true
			}
			for d, text := range a.files[one] {
				rival, shared := b.files[other][d]
				required := c.isRequired(d.Indicator)
				sharesRequired = sharesRequired || shared && required
				if shared && text != rival && (required || d.isPublic) {
					contested = append(contested, report.Name(d.Indicator))
				}
			}
		}
	}
	if contested != nil && !sharesRequired {
		slices.Sort(contested)
		c.flag("%s and %s each have their own %s", a.name, b.name, diagnostic.List(contested, "and"))
	}
	return contested != nil && sharesRequired
}
