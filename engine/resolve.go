package engine

import (
	"math/bits"

	"gprolog/engine/ops"
)

// What a call does while its entry table still leads to Go: find the
// definition, and compile it, search it or qualify its arguments.

// resolve links p to its definition and starts the call again.
func (m *Machine) resolve(p *Predicate) bool {
	p.called = true
	definition := m.Resolve(p.Module, p.Functor)
	if definition == nil {
		return m.unknownProcedure(p)
	}
	m.pc = p.ownInstruction()
	if run := m.observedEntry(p, definition); run != nil {
		p.run = run
		m.enterThrough(p, ops.Builtin)
	} else if definition.Builtin != nil {
		p.run = definition.Builtin.Run
		m.enterThrough(p, m.instructionFor(definition))
	} else {
		m.linkClauses(p, definition)
	}
	p.link = definition
	if p != definition {
		definition.linked = append(definition.linked, p)
	}
	return true
}

// linkClauses makes calls of p reach a definition that is written in Prolog.
func (m *Machine) linkClauses(p, definition *Predicate) {
	m.prepare(definition)
	switch {
	case definition.meta != 0 || definition.wrapper != nil:
		m.enterThrough(p, ops.Qualify)
	case definition.dispatch == nil:
		m.enterThrough(p, ops.Search)
	default:
		m.pc = definition.dispatch.Entry
		m.setEntry(p, m.pc, definition.dispatch.Cuts)
	}
}

// builtinInstructions gives the builtins, beside call/N, whose common case is an instruction.
var builtinInstructions = map[Functor]opcode{
	StaticFunctor("catch", 3):                   ops.Catch,
	functorFunctor:                              ops.FunctorBuiltin,
	StaticFunctor("memberchk", 2):               ops.MemberCheck,
	StaticFunctor("length", 2):                  ops.Length,
	StaticFunctor("setarg", 3):                  ops.SetArg,
	StaticFunctor("nb_setarg", 3):               ops.SetArgForever,
	functorAddToBag:                             ops.AddToBag,
	StaticFunctor("=..", 2):                     ops.Univ,
	StaticFunctor("unify_with_occurs_check", 2): ops.UnifyFinite,
}

func (m *Machine) instructionFor(builtin *Predicate) opcode {
	op, ok := builtinInstructions[builtin.Functor]
	if builtin.Functor.Name() == functorCall.Name() {
		op, ok = ops.CallGoal, true
	}
	mayMakeCycle := op == ops.Univ && m.occursCheck != OccursCheckOff
	isOriginal := builtin == m.existing(m.System, builtin.Functor) // and no Substitute
	if !ok || !isOriginal || mayMakeCycle {
		return ops.Builtin
	}
	return op
}

// prepare compiles the choice of clause for p, if it is to have one.
func (m *Machine) prepare(p *Predicate) {
	if p.dispatch == nil && !p.dynamic && p.ClauseCount() <= SmallPredicate {
		m.compileDispatch(p)
	}
}

// qualify gives the module-sensitive arguments of a call the caller's module,
// and goes on with the wrapper or the clauses.
func (m *Machine) qualify(p *Predicate) bool {
	definition := p.link
	if definition.meta != 0 {
		m.QualifyArguments(definition, p.Module, m.mem.cells(register(0), p.Functor.Arity()))
	}
	m.pc = m.continuation
	if definition.wrapper != nil {
		m.call.functor = p.Functor
		return definition.wrapper(&m.call)
	}
	return m.enterClauses(definition)
}

// QualifyArguments gives the module-sensitive arguments of a goal of p the module of its caller.
func (m *Machine) QualifyArguments(p *Predicate, caller *Module, arguments []Cell) {
	caller = m.callerSeenBy(p, caller)
	for meta := p.meta; meta != 0; meta &= meta - 1 {
		i := bits.TrailingZeros64(meta)
		arguments[i] = m.Qualify(caller, arguments[i])
	}
}

func (m *Machine) callerSeenBy(definition *Predicate, caller *Module) *Module {
	if caller.Sealed && m.IsConfined(definition.Module) {
		return m.User // a program must not learn the tests' name
	}
	return caller
}

func (m *Machine) enterClauses(p *Predicate) bool {
	if p.dispatch == nil {
		return m.searchOrCompile(p)
	}
	m.pc = p.dispatch.Entry
	return true
}

// CallClauses makes the call go on with the clauses of p for goal, bypassing
// any wrapper. Return its result at once.
func (c *Call) CallClauses(p *Predicate, goal Cell) bool {
	c.prepare(p)
	c.live, c.cutBarrier = p.Functor.Arity(), c.choice
	for i := range c.live {
		c.ReplaceArg(i, c.ArgOf(goal, i))
	}
	return c.enterClauses(p)
}

func (m *Machine) unknownProcedure(p *Predicate) bool {
	if m.Unknown != nil && m.Unknown(p) {
		return false
	}
	m.observeUnknown(p)
	indicator := m.QualifyForMessage(p.Module, m.IndicatorTerm(p.Functor))
	formal := m.Term("existence_error", m.Atom("procedure"), indicator)
	return m.Throw(m.Compound(FunctorError, formal, indicator))
}
