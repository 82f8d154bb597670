package load

// Hooks are the predicates through which programs extend the system. They are
// dynamic and multifile without being declared so.

import "gprolog/engine"

// IsHook reports whether p is a hook.
func IsHook(m *engine.Machine, p *engine.Predicate) bool {
	switch p.Functor {
	case functorTermExpansion, functorGoalExpansion, functorPortray, FunctorMessageHook, functorFileSearchPath:
		return p.Module == m.User || p.Module == m.System
	case functorBeforeReload, FunctorAnswerGoals:
		return p.Module == m.System
	case FunctorMessage:
		return p.Module.Name == AtomProlog
	}
	return false
}

// The names of the hooks.
var (
	AtomProlog          = engine.StaticAtom("prolog")
	FunctorMessage      = engine.StaticFunctor("message", 3)
	FunctorMessageHook  = engine.StaticFunctor("message_hook", 3)
	FunctorAnswerGoals  = engine.StaticFunctor("answer_goals", 1)
	functorPortray      = engine.StaticFunctor("portray", 1)
	functorBeforeReload = engine.StaticFunctor("before_reload", 1)
)
