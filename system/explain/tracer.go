package explain

// The tracer prints a line at each port, and at a leashed port waits for a key.
// It observes the machine only while it is tracing or has spy points to watch.
// Observed goals are never freed, so in a long silence it dozes: it stops observing,
// and sets a trap at the spy points that wakes it again.

import (
	"fmt"
	"slices"
	"strings"

	"gprolog/engine"
	"gprolog/system/flags"
	"gprolog/system/halting"
	"gprolog/system/stream"
)

// Tracer is a machine's debugger.
type Tracer struct {
	// Leashed holds the ports that wait for a key.
	Leashed []engine.Port
	// Spied holds the predicates at which tracing starts.
	Spied []engine.Indicator

	m       *engine.Machine
	names   *namer
	tracing bool
	// creeping is set while every port is shown; skipped is a goal whose insides are not.
	creeping   bool
	skipped    *engine.Goal
	inputEnded bool
	// stop ends the observation, if there is one; dozing is set while a trap stands in for it.
	stop   func()
	dozing bool
	// usedWhenShown is the memory that was in use at the last port shown.
	usedWhenShown int64
}

// traced is what the tracer remembers of a goal.
type traced struct {
	// examined is the last clause that was compared with it.
	examined *engine.Clause
	isCut    bool
	others   []*engine.Clause
}

var tracers = engine.NewExtension(func(m *engine.Machine) *Tracer {
	return &Tracer{m: m, Leashed: []engine.Port{engine.PortCall, engine.PortExit, engine.PortRedo, engine.PortFail}}
})

// TracerOf returns the debugger of m.
func TracerOf(m *engine.Machine) *Tracer { return tracers.Of(m) }

// IsTracing reports whether every query is traced.
func (t *Tracer) IsTracing() bool { return t.tracing }

// Mode returns what goes before the prompt: "[trace] ", "[debug] " or nothing.
func (t *Tracer) Mode() string {
	switch {
	case t.tracing:
		return "[trace] "
	case t.stop != nil || t.dozing:
		return "[debug] "
	}
	return ""
}

// SetMode says whether spy points are watched, which is the flag debug, and
// whether every query is traced. Call it after changing Spied too.
func (t *Tracer) SetMode(debugging, tracing bool) {
	flags.Of(t.m).Debug, t.tracing, t.creeping, t.skipped = debugging, tracing, tracing, nil
	t.removeTrap()
	switch needed := tracing || debugging && len(t.Spied) > 0; {
	case needed && t.stop == nil:
		t.observe()
	case !needed && t.stop != nil:
		t.stop()
		t.stop = nil
	}
}

func (t *Tracer) observe() {
	t.removeTrap()
	t.names, t.usedWhenShown = newNamer(t.m, typedVariables.Of(t.m)), t.memoryUsed()
	t.stop = t.m.Observe(engine.Observer{Notify: t.notify})
}

func (t *Tracer) removeTrap() {
	if t.dozing {
		t.dozing = false
		t.m.SetTrap(engine.Trap{})
	}
}

func (t *Tracer) memoryUsed() int64 {
	usage := t.m.Usage()
	return usage.Heap + usage.Stack + usage.Charged
}

// silentMemory is how much may be spent on goals that are not shown, before the tracer dozes.
const silentMemory = 16 << 20

func (t *Tracer) dozeIfDue(g *engine.Goal) {
	if t.memoryUsed()-t.usedWhenShown < min(silentMemory, t.m.StackLimit()/8) {
		return
	}
	for ; g != nil; g = g.Parent {
		if t.isSpied(g.Definition.Functor) {
			t.remark("%s runs long, so its exit will not be shown", nameOfPredicate(t.m, g.Definition))
			break
		}
	}
	t.stop()
	t.stop, t.dozing = nil, true
	t.m.SetTrap(engine.Trap{Catches: t.isSpied, Spring: t.observe})
}

func (t *Tracer) isSpied(f engine.Functor) bool { return slices.Contains(t.Spied, t.m.IndicatorOf(f)) }

// startQuery ends the leap, skip, creep or doze of the previous query.
func (t *Tracer) startQuery() {
	t.creeping, t.skipped, t.inputEnded = t.tracing, nil, false
	if t.dozing {
		t.observe()
	}
}

func (t *Tracer) notify(port engine.Port, g *engine.Goal) engine.Reply {
	switch port {
	case engine.PortCall:
		g.Data = new(traced)
	case engine.PortEnter:
		t.names.enter(g)
		return engine.Proceed
	}
	own := g.Data.(*traced)
	shown := t.isShown(port, g)
	switch {
	case port == engine.PortTry:
		own.others = nil
		if shown {
			t.showMismatches(g, own, g.Clause)
			t.remark("trying %s", describeClause(g.Clause))
			own.others = matchingClauses(t.m, g)
		}
		own.examined = g.Clause
	case port == engine.PortCut:
		own.isCut = true
		if shown {
			t.showCut(g)
		}
	case shown:
		if port == engine.PortFail && g.IsOpen() && !own.isCut {
			t.showMismatches(g, own, nil)
		}
		t.usedWhenShown = t.memoryUsed()
		return t.showPort(port, g, own)
	case port == engine.PortCall && !t.creeping:
		t.dozeIfDue(g)
	}
	return engine.Proceed
}

func (t *Tracer) isShown(port engine.Port, g *engine.Goal) bool {
	if t.skipped != nil {
		// An exception may have ended the skipped goal without a port.
		if g.Depth > t.skipped.Depth || g == t.skipped && port != engine.PortExit && port != engine.PortFail {
			return false
		}
		t.skipped = nil
	}
	switch libraryName(t.m, g) {
	case "trace", "gtrace", "notrace", "debug", "nodebug", "spy", "nospy", "nospyall", "leash", "tracing", "halt":
		return false
	}
	if !t.creeping && port != engine.PortTry && port != engine.PortCut {
		t.creeping = t.isSpied(g.Definition.Functor)
	}
	return t.creeping
}

// print writes where the user will see it, even inside with_output_to/2.
func (t *Tracer) print(text string) {
	out := stream.Of(t.m).UserOutput
	_, _ = out.WriteString(text) // a stream keeps its error for the program's next write
}

func (t *Tracer) startLine() {
	_ = stream.Of(t.m).UserOutput.FreshLine()
}

func (t *Tracer) remark(format string, arguments ...any) {
	t.startLine()
	t.print("         " + fmt.Sprintf(format, arguments...) + "\n")
}

// showMismatches says why the clauses after the last one examined, up to next, do not match.
func (t *Tracer) showMismatches(g *engine.Goal, own *traced, next *engine.Clause) {
	if count := g.Definition.ClauseCount(); count > listedClauses {
		if next == nil && own.examined == nil {
			t.remark("none of the %d clauses matches", count)
		}
		return
	}
	clauses := slices.Collect(g.Definition.Clauses())
	for _, clause := range clauses[slices.Index(clauses, own.examined)+1:] {
		if clause == next {
			break
		}
		if d := compareHead(t.m, g.Term, clause); d.wrong > 0 {
			_, fault := d.describe(t.names, g.Term)
			t.remark("not %s: %s", describeClause(clause), fault)
		}
	}
}

func (t *Tracer) showCut(g *engine.Goal) {
	var removed []string
	for _, pruned := range g.Pruned[:min(len(g.Pruned), listedClauses)] {
		name, others := nameOfPredicate(t.m, pruned.Definition), pruned.Data.(*traced).others
		for _, clause := range others {
			removed = append(removed, describeClause(clause)+" of "+name)
		}
		if len(others) == 0 {
			removed = append(removed, "any other answers of "+name)
		}
	}
	switch {
	case len(removed) == 0:
		t.remark("the cut leaves no clause out")
	case len(removed) > listedClauses || len(g.Pruned) > listedClauses:
		t.remark("the cut removes %s, and more", strings.Join(removed[:listedClauses], ", "))
	default:
		t.remark("the cut removes %s", strings.Join(removed, ", "))
	}
}

var portNames = [...]string{engine.PortCall: "Call", engine.PortExit: "Exit", engine.PortRedo: "Redo", engine.PortFail: "Fail"}

const keyHelp = `    space, enter, c  creep to the next port    s  skip to the end of this goal
    l  leap to the next spy point              r  retry this goal
    f  make this goal fail                     g  show the goals that are running
    n  go on without debugging                 a  abort the query
`

func (t *Tracer) showPort(port engine.Port, g *engine.Goal, own *traced) engine.Reply {
	for {
		t.startLine()
		t.print(fmt.Sprintf("   %s: (%d) %s", portNames[port], g.Depth, t.names.text(g.Term)))
		if t.inputEnded || !slices.Contains(t.Leashed, port) {
			t.print("\n")
			return engine.Proceed
		}
		t.print(" ? ")
		key, err := stream.Of(t.m).ReadKey()
		if err != nil {
			key, t.inputEnded = ' ', true
		}
		if reply, ok := t.obey(key, port, g); ok {
			if reply == engine.RetryGoal {
				*own = traced{}
			}
			return reply
		}
	}
}

// obey acts on a key, and reports whether the program is to go on.
func (t *Tracer) obey(key rune, port engine.Port, g *engine.Goal) (engine.Reply, bool) {
	switch key {
	case ' ', '\r', '\n', 'c':
		t.print("creep\n")
	case 's':
		t.print("skip\n")
		if port == engine.PortCall || port == engine.PortRedo {
			t.skipped = g
		}
	case 'l':
		t.print("leap\n")
		t.creeping = false
	case 'n':
		t.print("no debug\n")
		t.SetMode(false, false)
	case 'r':
		t.print("retry\n")
		return engine.RetryGoal, true
	case 'f':
		t.print("fail\n")
		g.Data.(*traced).isCut = true
		return engine.FailGoal, true
	case 'a':
		t.print("abort\n")
		t.SetMode(false, false)
		t.m.Stop(halting.ErrAborted)
	case 'g':
		t.print("goals\n")
		t.showGoals(g)
		return engine.Proceed, false
	default:
		t.print("help\n" + keyHelp)
		return engine.Proceed, false
	}
	return engine.Proceed, true
}

func (t *Tracer) showGoals(g *engine.Goal) {
	for count := 0; g != nil && count < listedClauses; g, count = g.Parent, count+1 {
		frame, _ := g.Frame()
		place, _ := placeOfGoal(t.m, frame)
		t.remark("%s", strings.TrimSpace(fmt.Sprintf("(%d) %s  %s", g.Depth, t.names.text(g.Term), place)))
	}
}
