package explain

// Asking why a goal fails, errs or loops must change nothing. Its output is dropped,
// what it asserts is taken back, and at any other effect the search stops.

import (
	"errors"

	"gprolog/engine"
	"gprolog/system/load"
	"gprolog/system/stream"
)

// refusal ends a search at an effect that could not be taken back.
type refusal struct {
	builtin engine.Indicator
	at      *Node
}

func (r *refusal) Error() string { return "going on would run " + r.builtin.String() }

// rehearse is run without the goal's effects. It may end with a *refusal.
func (q *inquiry) rehearse(observer engine.Observer, answer func(more bool) bool) (err error) {
	var asserted []*engine.Clause
	observer.Past = q.Past
	observer.Guard = func(c *engine.Call, builtin *engine.Builtin) bool {
		switch effectOf(c, builtin) {
		case engine.Writes:
		case engine.Lasting:
			return c.Stop(&refusal{builtin.Indicator(), q.nodeOf(KindStopped, q.running)})
		case engine.Asserts:
			asserted = append(asserted, c.Assert(c.Context(), c.Arg(0), builtin.Indicator().Name == "asserta"))
		default:
			return builtin.Run(c)
		}
		return true
	}
	defer func() {
		for _, clause := range asserted {
			q.m.Erase(clause)
		}
	}()
	stream.Of(q.m).Discarding(func() { err = q.run(observer, answer) })
	return err
}

// excuse reports whether err is a refusal, and if so makes that the tool's finding.
func (q *inquiry) excuse(err error, tool string) bool {
	r, refused := errors.AsType[*refusal](err)
	if refused {
		q.picture.Roots = []*Node{r.at}
		q.note("No goal can be blamed yet: %v, and %s changes nothing and reads no input.", r, tool)
	}
	return refused
}

// nodeOf shows a goal as it is now, and where it was written.
func (q *inquiry) nodeOf(kind Kind, g *engine.Goal) *Node {
	frame, _ := g.Frame()
	place, _ := placeOfGoal(q.m, frame)
	return &Node{Kind: kind, Label: q.text(g.Term), Place: place}
}

func effectOf(c *engine.Call, builtin *engine.Builtin) engine.Effect {
	switch {
	case load.SourceModule(c.Machine).Library:
		return engine.Pure // a library that is being loaded must finish
	case builtin.Effect != engine.WritesOrBuilds:
		return builtin.Effect
	case c.Arg(0).IsCompound() && !stream.IsTerm(c.Machine, c.Arg(0)):
		return engine.Pure
	}
	return engine.Writes
}

// isOfProgram tells what the program has raised or would do from Ctrl-C and the like.
func isOfProgram(err error) bool {
	_, raised := errors.AsType[*engine.Exception](err)
	_, refused := errors.AsType[*refusal](err)
	return raised || refused
}

// passOn drops the error of a trial run, unless it is meant for the whole query.
func passOn(m *engine.Machine, err error) {
	if err != nil && !isOfProgram(err) {
		m.Propagate(err)
	}
}
