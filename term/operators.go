package term

import (
	"maps"
	"slices"
	"strings"
	"sync"
)

// Specifier says where an operator stands (f) and whether each operand may have
// the operator's own priority (y) or must have a lower one (x).
type Specifier uint8

// The specifiers of op/3.
const (
	XFX Specifier = iota
	XFY
	YFX
	FY
	FX
	XF
	YF
)

var specifierNames = [...]string{"xfx", "xfy", "yfx", "fy", "fx", "xf", "yf"}

// ParseSpecifier returns the specifier that op/3 knows by the given name.
func ParseSpecifier(name string) (Specifier, bool) {
	i := slices.Index(specifierNames[:], name)
	return Specifier(max(i, 0)), i >= 0
}

func (s Specifier) String() string { return specifierNames[s] }

// IsInfix reports whether s stands between two operands.
func (s Specifier) IsInfix() bool { return s <= YFX }

// IsPrefix reports whether s stands before its operand.
func (s Specifier) IsPrefix() bool { return s == FY || s == FX }

// IsPostfix reports whether s stands after its operand.
func (s Specifier) IsPostfix() bool { return s >= XF }

// The highest priority of a term, and of an argument or list element.
const (
	MaxPriority      = 1200
	ArgumentPriority = 999
)

// Operator is one definition of a name. There is none unless its priority is above 0.
type Operator struct {
	Priority  int16
	Specifier Specifier
}

// Defined reports whether o is an operator at all.
func (o Operator) Defined() bool { return o.Priority > 0 }

// Left returns the highest priority that the left operand may have.
func (o Operator) Left() int {
	if o.Specifier == YFX || o.Specifier == YF {
		return int(o.Priority)
	}
	return int(o.Priority) - 1
}

// Right returns the highest priority that the right operand may have.
func (o Operator) Right() int {
	if o.Specifier == XFY || o.Specifier == FY {
		return int(o.Priority)
	}
	return int(o.Priority) - 1
}

// Definitions holds all that one name means as an operator.
type Definitions struct{ Prefix, Infix, Postfix Operator }

// Any reports whether the name is an operator of some class.
func (d Definitions) Any() bool {
	return d.Prefix.Defined() || d.Infix.Defined() || d.Postfix.Defined()
}

func (d *Definitions) set(o Operator) {
	switch {
	case o.Specifier.IsPrefix():
		d.Prefix = o
	case o.Specifier.IsInfix():
		d.Infix = o
	default:
		d.Postfix = o
	}
}

// inherit takes from a parent's definitions the classes of which d says nothing.
func (d *Definitions) inherit(parent *Definitions) {
	if d.Prefix.Priority == 0 {
		d.Prefix = parent.Prefix
	}
	if d.Infix.Priority == 0 {
		d.Infix = parent.Infix
	}
	if d.Postfix.Priority == 0 {
		d.Postfix = parent.Postfix
	}
}

// removed is the priority that hides a parent's definition.
const removed = -1

// Operators is an operator table. It stores only its differences from its
// parent, so a new one costs nothing and sees the parent's later changes.
type Operators struct {
	parent  *Operators
	changes map[string]*change
	// hinted holds the first change with each hint. That settles most names faster than the map.
	hinted [256]*change
}

// change is what a table says of one name.
type change struct {
	name        string
	definitions Definitions // a class that it leaves to the parent has the zero Operator
	rivals      bool        // later changes have the same hint
}

// DefaultOperators returns a new table with the operators of SWI-Prolog.
func DefaultOperators() *Operators { return defaultTable().Child() }

// ISOOperators returns a new table with the operators of the standard.
func ISOOperators() *Operators { return isoTable().Child() }

// Child returns a table that inherits from o; changing it leaves o as it is.
func (o *Operators) Child() *Operators { return &Operators{parent: o} }

// Define adds or replaces an operator, or with priority 0 removes it. The
// caller makes the checks of op/3.
func (o *Operators) Define(priority int, specifier Specifier, name string) {
	if o.changes == nil {
		o.changes = map[string]*change{}
	}
	c := o.changes[name]
	if c == nil {
		c = &change{name: name}
		o.changes[name] = c
		if first := o.hinted[hint(name)]; first != nil {
			first.rivals = true
		} else {
			o.hinted[hint(name)] = c
		}
	}
	if priority == 0 {
		priority = removed
	}
	c.definitions.set(Operator{int16(priority), specifier})
}

// hint is a hash of a name that costs next to nothing, and tells most names apart.
func hint(name string) byte {
	if name == "" {
		return 0
	}
	return name[0] + name[len(name)-1]*13 + byte(len(name))*67
}

// Lookup returns what name means as an operator.
func (o *Operators) Lookup(name string) (found Definitions) {
	o.Find(name, &found)
	return found
}

// Find is Lookup into a zero Definitions, which saves the lexer a copy for each name.
func (o *Operators) Find(name string, found *Definitions) {
	for slot := hint(name); o != nil; o = o.parent {
		c := o.hinted[slot]
		if c != nil && !SameName(c.name, name) {
			if !c.rivals {
				continue
			}
			c = o.changes[name]
		}
		if c != nil {
			found.inherit(&c.definitions)
		}
	}
}

// IsPredefined reports whether name is an operator that no program has declared or changed.
func (o *Operators) IsPredefined(name string) bool {
	for ; o.parent != nil; o = o.parent {
		if o.changes[name] != nil {
			return false
		}
	}
	return o.changes[name] != nil
}

// Names returns every name that is an operator, sorted.
func (o *Operators) Names() []string {
	var names []string
	for table := o; table != nil; table = table.parent {
		names = slices.AppendSeq(names, maps.Keys(table.changes))
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return !o.Lookup(name).Any() })
}

type operatorRow struct {
	priority  int
	specifier Specifier
	names     string
}

// isoRows is table 7 of ISO 13211-1, with the colon of part 2 (modules).
var isoRows = []operatorRow{
	{1200, XFX, ":- -->"},
	{1200, FX, ":- ?-"},
	{1100, XFY, ";"},
	{1050, XFY, "->"},
	{1000, XFY, ","},
	{900, FY, `\+`},
	{700, XFX, `= \= == \== @< @> @=< @>= =.. is =:= =\= < > =< >=`},
	{600, XFY, ":"},
	{500, YFX, `+ - /\ \/`},
	{400, YFX, "* / // rem mod div << >>"},
	{200, XFX, "**"},
	{200, XFY, "^"},
	{200, FY, `- + \`},
}

var swiRows = []operatorRow{
	{1200, XFX, "=>"},
	{1150, FX, "discontiguous dynamic initialization meta_predicate module_transparent multifile public table"},
	{1150, FX, "thread_initialization thread_local volatile"},
	{1105, XFY, "|"},
	{1050, XFY, "*->"},
	{800, XFX, ":="},
	{700, XFX, `=@= \=@= as :< >:<`},
	{400, YFX, "rdiv xor"},
	{1, FX, "$"},
}

// The two root tables are shared by all machines and never changed.
var (
	isoTable     = sync.OnceValue(func() *Operators { return tableOf(isoRows) })
	defaultTable = sync.OnceValue(func() *Operators { return tableOf(slices.Concat(isoRows, swiRows)) })
)

func tableOf(rows []operatorRow) *Operators {
	table := &Operators{changes: make(map[string]*change, 64)}
	for _, row := range rows {
		for name := range strings.FieldsSeq(row.names) {
			table.Define(row.priority, row.specifier, name)
		}
	}
	return table
}
