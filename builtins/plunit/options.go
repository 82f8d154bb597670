package plunit

import (
	"cmp"

	"gprolog/engine"
	"gprolog/system/argument"
)

// options holds the options of a test or a unit. A cell is 0 where one is absent.
type options struct {
	blocked, fixme                    engine.Cell // reasons
	condition, setup, cleanup, forall engine.Cell // goals
	limits
	nondet bool
	hidden bool
	points *float64

	// At most one of these says what the body should do; by default, succeed.
	checks   []engine.Cell
	fails    bool
	all, set engine.Cell // Template Comparison List
	throws   engine.Cell
}

// limits are the options that a test takes from its unit or from
// set_test_options/1, unless it has its own.
type limits struct {
	timeout     float64 // in seconds; 0 for none
	occursCheck string  // a value of that flag, or ""
}

func (l limits) or(outer limits) limits {
	return limits{cmp.Or(l.timeout, outer.timeout), cmp.Or(l.occursCheck, outer.occursCheck)}
}

// take reads the option timeout/1 or occurs_check/1, and reports whether its value is good.
func (l *limits) take(m *engine.Machine, name string, value engine.Cell) bool {
	if name == "occurs_check/1" {
		return argument.Choose(m, &l.occursCheck, value, "false", "true", "error")
	}
	l.timeout = quantity(m, value)
	return l.timeout >= 0
}

// quantity returns the value of a number, or -1 for any other term.
func quantity(m *engine.Machine, number engine.Cell) float64 {
	switch {
	case number.IsSmallInt():
		return float64(number.SmallInt())
	case number.IsFloat():
		return m.FloatValue(number)
	}
	return -1
}

// suitsUnit reports whether the options are only such as a whole unit can have.
func (o *options) suitsUnit() bool {
	return !o.nondet && !o.fails && o.checks == nil && cmp.Or(o.fixme, o.forall, o.all, o.set, o.throws) == 0
}

// parseOptions reads a list of options or a single one. If they are wrong, fault
// says how, in words that follow the name of their test.
func parseOptions(m *engine.Machine, list engine.Cell) (o options, fault string) {
	each := []engine.Cell{list}
	if _, end := m.SkipList(list); end == engine.Nil {
		each = m.MustList(list)
	}
	for _, option := range each {
		if !option.IsCallable() || !o.add(m, option) {
			return o, "has an option that is not known: " + NameOf(m, option)
		}
	}
	expectations := 0
	for _, given := range []bool{o.checks != nil, o.fails, o.all != 0, o.set != 0, o.throws != 0} {
		if given {
			expectations++
		}
	}
	if expectations > 1 {
		return o, "can have only one of the options true, fail, all, set, throws and error"
	}
	return o, ""
}

func (o *options) add(m *engine.Machine, option engine.Cell) bool {
	name := m.IndicatorOf(m.FunctorOf(option)).String()
	if field := o.field(name); field != nil {
		*field = m.ArgOf(option, 0)
		return name != "all/1" && name != "set/1" || isComparison(m, *field)
	}
	switch name {
	case "true/0":
	case "sto/1", "concurrent/1": // they say what would be safe, and ask for nothing
	case "timeout/1", "occurs_check/1":
		return o.take(m, name, m.ArgOf(option, 0))
	case "hidden/0":
		o.hidden = true
	case "nondet/0":
		o.nondet = true
	case "fail/0", "false/0":
		o.fails = true
	case "true/1":
		o.checks = append(o.checks, m.ArgOf(option, 0))
	case "error/1":
		o.throws = m.Compound(engine.FunctorError, m.ArgOf(option, 0))
	case "error/2":
		o.throws = option
	case "points/1":
		return o.setPoints(m, m.ArgOf(option, 0))
	default:
		o.checks = append(o.checks, option)
		return isComparison(m, option)
	}
	return true
}

// field returns the place of an option whose argument is kept as it is.
func (o *options) field(name string) *engine.Cell {
	switch name {
	case "blocked/1":
		return &o.blocked
	case "fixme/1":
		return &o.fixme
	case "condition/1":
		return &o.condition
	case "setup/1":
		return &o.setup
	case "cleanup/1":
		return &o.cleanup
	case "forall/1":
		return &o.forall
	case "all/1":
		return &o.all
	case "set/1":
		return &o.set
	case "throws/1", "exception/1":
		return &o.throws
	}
	return nil
}

// maxPoints keeps every sum of points exact to its last printed digit.
const maxPoints = 1e6

func (o *options) setPoints(m *engine.Machine, number engine.Cell) bool {
	points := quantity(m, number)
	o.points = &points
	return 0 <= points && points <= maxPoints
}

func isComparison(m *engine.Machine, c engine.Cell) bool {
	if m.FunctorOf(c).Arity() != 2 {
		return false
	}
	switch m.AtomName(m.FunctorOf(c).Name()) {
	case "=", "==", "=@=", "=:=":
		return true
	}
	return false
}
