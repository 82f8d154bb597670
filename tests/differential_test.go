package tests

import (
	"bytes"
	"errors"
	"flag"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gprolog/builtins"
	"gprolog/internal/testenv"
	"gprolog/internal/testmachine"
	"gprolog/system/host"
	"gprolog/system/load"
	"gprolog/system/query"
)

// The differential test makes random calls from the patterns in
// testdata/differential and runs them here and on SWI-Prolog.

const differential = "testdata/differential/"

var (
	seed  = flag.Uint64("seed", 1, "the seed of the differential test")
	draws = flag.Int("draws", 20, "how many calls the differential test makes from each pattern")
)

func TestSameAsSWI(t *testing.T) {
	swipl := testenv.Peer(t, "swipl")
	for _, topic := range []string{"library", "builtins", "iso"} {
		t.Run(topic, func(t *testing.T) {
			illTyped := newGenerator(t).calls(patternsIn(t, topic+".txt"))
			calls := slices.Sorted(maps.Keys(illTyped))
			input := strings.Join(calls, "\n") + "\n"
			theirs := outcomes(strings.ReplaceAll(runPeer(t, swipl, input), "'[|]'", "'.'"))
			ours := outcomes(runDriver(t, input))
			if len(theirs) != len(calls) || len(ours) != len(calls) {
				t.Fatalf("%d calls, but %d outcomes from SWI-Prolog and %d from gprolog", len(calls), len(theirs), len(ours))
			}
			for i, call := range calls {
				switch {
				case ours[i].agreesWith(theirs[i]):
				case topic == "iso" && ours[i].isError() && theirs[i].isError():
				case illTyped[call] && len(theirs[i].answers) == 0 && (ours[i].isError() != theirs[i].isError() || topic != "library" && theirs[i].isError()):
					// Which nonsense fails and which raises what is accidental in SWI-Prolog.
				default:
					t.Errorf("?- %s.\ngprolog: %v\nswipl:   %v", call, ours[i], theirs[i])
				}
			}
		})
	}
}

// An outcome is a line from driver.pl.
type outcome struct {
	answers []string
	end     string // det, false, more, endless, or "error" and the formal term
}

func outcomes(output string) []outcome {
	var all []outcome
	for line := range strings.Lines(output) {
		fields := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		all = append(all, outcome{fields[:len(fields)-1], fields[len(fields)-1]})
	}
	return all
}

func (o outcome) isError() bool { return strings.HasPrefix(o.end, "error") }

func (o outcome) agreesWith(theirs outcome) bool {
	switch {
	case theirs.end == "endless":
		return true
	case !slices.Equal(o.answers, theirs.answers):
		return false
	case strings.Contains(theirs.end, "matching_rule"): // names the insides of their library
		return o.isError()
	}
	// Indexing on every argument leaves fewer choice points here.
	return o.end == theirs.end || o.end == "det" && theirs.end == "false"
}

func runPeer(t *testing.T, swipl, input string) string {
	command := exec.CommandContext(t.Context(), swipl, "-q", "-g", "main", "-t", "halt", differential+"driver.pl")
	command.Env = append(os.Environ(), "LANG=C.UTF-8", "LC_ALL=C.UTF-8")
	command.Stdin = strings.NewReader(input)
	var problems bytes.Buffer
	command.Stderr = &problems
	output, err := command.Output()
	if err != nil {
		t.Fatalf("swipl: %v\n%s", err, &problems)
	}
	return string(output)
}

func runDriver(t *testing.T, input string) string {
	var output, problems bytes.Buffer
	m := testmachine.New(t, builtins.Config{Host: host.OS(host.Standard{In: strings.NewReader(input), Out: &output, Err: &problems})})
	loadErr := load.Consult(m, differential+"driver.pl")
	_, runErr := query.RunGoal(m, "driver", "main")
	if err := errors.Join(loadErr, runErr, m.Close()); err != nil || problems.Len() > 0 {
		t.Fatalf("gprolog: %v\n%s", err, &problems)
	}
	return output.String()
}

// patternsIn returns the lines of a file, without comments and blank lines.
func patternsIn(t *testing.T, name string) []string {
	text, err := os.ReadFile(differential + name)
	if err != nil {
		t.Fatal(err)
	}
	return slices.DeleteFunc(strings.Split(string(text), "\n"), func(line string) bool {
		return line == "" || line[0] == '#'
	})
}

// A generator expands the grammar in kinds.txt.
type generator struct {
	*rand.Rand
	kinds map[string][]string
}

var kindName = regexp.MustCompile(`\$[a-z_]+`)

func newGenerator(t *testing.T) generator {
	g := generator{rand.New(rand.NewPCG(*seed, 0)), map[string][]string{}}
	for _, line := range patternsIn(t, "kinds.txt") {
		kind, choices, _ := strings.Cut(line, " = ")
		g.kinds[kind] = strings.Split(choices, " | ")
	}
	return g
}

// calls returns the calls, and for each whether it was given a wild value.
func (g generator) calls(patterns []string) map[string]bool {
	calls := map[string]bool{}
	for _, pattern := range patterns {
		pattern, typed := strings.CutPrefix(pattern, "typed ")
		for range *draws {
			wild := ""
			call := kindName.ReplaceAllStringFunc(pattern, func(kind string) string {
				// One wild argument at most, since either of two errors would be right.
				if typed || wild != "" || g.IntN(8) > 0 {
					return g.draw(kind)
				}
				wild = g.draw("$wild")
				return wild
			})
			calls[call] = wild != "" && wild != "_"
		}
	}
	return calls
}

func (g generator) draw(kind string) string {
	choices := g.kinds[kind]
	return kindName.ReplaceAllStringFunc(choices[g.IntN(len(choices))], g.draw)
}
