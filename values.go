package gprolog

// Terms as Go values. Both conversions keep their own stack, since a term may be
// a million levels deep.

import (
	"fmt"
	"math/big"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"gprolog/engine"
	"gprolog/parser"
	"gprolog/term/fraction"
)

// Bindings maps the names of a query's variables to their values:
//
//	atom       string
//	integer    int64, or *big.Int if it does not fit
//	fraction   *big.Rat
//	float      float64
//	string     String
//	list       []any
//	compound   Compound
//	variable   Variable
//
// Values that are given to Prolog may also be of any integer, float, string,
// slice or array type; a bool, which is the atom true or false; or nil, which is
// a new variable. An answer leaves out the variables whose names start with _.
type Bindings map[string]any

// String is a Prolog string, written "text".
type String string

// Variable is an unbound variable. Those of the same name are the same variable.
type Variable string

// Compound is the term Name(Args...).
type Compound struct {
	Name string
	Args []any
}

// few is room enough for the variables of most queries. Go keeps a slice of a fixed size on its stack.
const few = 8

// bind fills in the cells with which the variables of a query start.
func bind(m *engine.Machine, variables []parser.Variable, cells []engine.Cell, given Bindings) {
	positions, values := make([]int, 0, few), make([]any, 0, few)
	for name, value := range given {
		i := slices.IndexFunc(variables, func(v parser.Variable) bool { return v.Name == name && !v.Anonymous() })
		if i < 0 {
			m.Stop(fmt.Errorf("gprolog: the query has no variable %s", name))
		}
		positions, values = append(positions, i), append(values, value)
	}
	for i, cell := range cellsOf(m, values) {
		cells[positions[i]] = cell
	}
}

func bindingsOf(m *engine.Machine, variables []parser.Variable, cells []engine.Cell) Bindings {
	names, shown := make([]string, 0, few), make([]engine.Cell, 0, few)
	for i, v := range variables {
		if !strings.HasPrefix(v.Name, "_") {
			names, shown = append(names, v.Name), append(shown, cells[i])
		}
	}
	answer := make(Bindings, len(names))
	for i, value := range valuesOf(m, shown) {
		answer[names[i]] = value
	}
	return answer
}

// valuesOf converts terms. What they share on the heap, their values share too.
func valuesOf(m *engine.Machine, cells []engine.Cell) []any {
	type job struct {
		cell engine.Cell
		into *any
		// partial marks the tail of a list cell that is known to end in no [].
		partial bool
	}
	jobs := make([]job, 0, few)
	later := func(cells []engine.Cell) []any {
		values := make([]any, len(cells))
		for i, c := range cells {
			jobs = append(jobs, job{cell: m.Deref(c), into: &values[i]})
		}
		return values
	}
	for _, c := range cells {
		c = m.Deref(c)
		if c.IsCompound() && !m.IsAcyclic(c) {
			m.TypeError("acyclic_term", c)
		}
	}
	all, known := later(cells), map[engine.Cell]any{}
	for len(jobs) > 0 {
		next := jobs[len(jobs)-1]
		jobs = jobs[:len(jobs)-1]
		switch c := next.cell; {
		case c.IsAtomic():
			*next.into = atomicValue(m, c)
			continue
		case known[c] != nil:
		case c.IsVar():
			known[c] = Variable("_" + strconv.Itoa(len(known)))
		case !next.partial && isList(m, c):
			known[c] = later(m.MustList(c))
		default:
			known[c] = Compound{m.AtomName(m.FunctorOf(c).Name()), later(m.AppendArgs(nil, c))}
			jobs[len(jobs)-1].partial = c.IsCons()
		}
		*next.into = known[next.cell]
	}
	return all
}

func isList(m *engine.Machine, c engine.Cell) bool {
	_, end := m.SkipList(c)
	return end == engine.Nil
}

func atomicValue(m *engine.Machine, c engine.Cell) any {
	switch {
	case c == engine.Nil:
		return []any{}
	case c.IsAtom():
		return m.AtomName(c)
	case c.IsSmallInt():
		return c.SmallInt()
	case c.IsFloat():
		return m.FloatValue(c)
	case m.IsFraction(c):
		return m.BorrowRational(c).Rat()
	case m.IsString(c):
		return String(m.StringValue(c))
	}
	n := m.BigValue(c)
	if n.IsInt64() {
		return n.Int64()
	}
	return n
}

// cellsOf builds Go values on the heap. A variable stands for each part until it is built.
func cellsOf(m *engine.Machine, values []any) []engine.Cell {
	type job struct {
		value any
		hole  engine.Cell
	}
	jobs := make([]job, 0, few)
	later := func(count int, item func(int) any) []engine.Cell {
		m.Reserve(count + len(jobs))
		holes := make([]engine.Cell, count)
		for i := range holes {
			holes[i] = m.NewVar()
			jobs = append(jobs, job{item(i), holes[i]})
		}
		return holes
	}
	all, variables := later(len(values), func(i int) any { return values[i] }), map[Variable]engine.Cell{}
	for len(jobs) > 0 {
		next := jobs[len(jobs)-1]
		jobs = jobs[:len(jobs)-1]
		c := next.hole
		switch value := next.value.(type) {
		case nil:
		case Variable:
			if variables[value] == 0 {
				variables[value] = next.hole
			}
			c = variables[value]
		case Compound:
			c = m.Term(value.Name, later(len(value.Args), func(i int) any { return value.Args[i] })...)
		case String:
			c = m.NewString(string(value))
		case *big.Int:
			c = m.BigInt(value)
		case *big.Rat:
			c = m.Rational(fraction.Large(value.Num(), value.Denom()))
		default:
			if v := reflect.ValueOf(value); v.Kind() == reflect.Slice || v.Kind() == reflect.Array {
				c = m.List(later(v.Len(), func(i int) any { return v.Index(i).Interface() })...)
			} else {
				c = scalarCell(m, v)
			}
		}
		m.Unify(next.hole, c)
	}
	return all
}

func scalarCell(m *engine.Machine, v reflect.Value) engine.Cell {
	switch {
	case v.Kind() == reflect.String:
		return m.Atom(v.String())
	case v.Kind() == reflect.Bool:
		return m.Atom(strconv.FormatBool(v.Bool()))
	case v.CanInt():
		return m.Int(v.Int())
	case v.CanUint():
		return m.BigInt(new(big.Int).SetUint64(v.Uint()))
	case !v.CanFloat():
		m.Stop(fmt.Errorf("gprolog: Prolog has no term for a value of type %s", v.Type()))
	}
	return m.Float(v.Float())
}

// Scan copies the bindings into the struct that into points to. Each exported
// field receives the variable of its name, converted to the field's type: a
// number that fits, text, a bool, a slice of these, or any type of Bindings.
func (b Bindings) Scan(into any) error {
	pointer := reflect.ValueOf(into)
	if pointer.Kind() != reflect.Pointer || pointer.Elem().Kind() != reflect.Struct {
		return fmt.Errorf("gprolog: Scan needs a pointer to a struct, not %T", into)
	}
	for field, target := range pointer.Elem().Fields() {
		if !field.IsExported() {
			continue
		}
		value, ok := b[field.Name]
		if !ok {
			return fmt.Errorf("gprolog: the query has no variable %s", field.Name)
		}
		if !assign(target, value) {
			return fmt.Errorf("gprolog: %s is a %T that does not fit a %s", field.Name, value, field.Type)
		}
	}
	return nil
}

func assign(target reflect.Value, value any) bool {
	if v := reflect.ValueOf(value); v.IsValid() && v.Type().AssignableTo(target.Type()) {
		target.Set(v)
		return true
	}
	switch value := value.(type) {
	case String:
		return target.Kind() == reflect.String && assignText(target, string(value))
	case string:
		return assignText(target, value)
	case int64:
		return assignInteger(target, big.NewInt(value))
	case *big.Int:
		return assignInteger(target, value)
	case *big.Rat:
		f, _ := value.Float64()
		return assign(target, f)
	case float64:
		if target.CanFloat() && !target.OverflowFloat(value) {
			target.SetFloat(value)
			return true
		}
	case []any:
		if target.Kind() != reflect.Slice {
			return false
		}
		target.Set(reflect.MakeSlice(target.Type(), len(value), len(value)))
		for i, element := range value {
			if !assign(target.Index(i), element) {
				return false
			}
		}
		return true
	}
	return false
}

func assignText(target reflect.Value, text string) bool {
	switch {
	case target.Kind() == reflect.String && target.Type() != reflect.TypeFor[Variable]():
		target.SetString(text)
	case target.Kind() == reflect.Bool && (text == "true" || text == "false"):
		target.SetBool(text == "true")
	default:
		return false
	}
	return true
}

func assignInteger(target reflect.Value, n *big.Int) bool {
	switch {
	case target.CanInt() && n.IsInt64() && !target.OverflowInt(n.Int64()):
		target.SetInt(n.Int64())
	case target.CanUint() && n.IsUint64() && !target.OverflowUint(n.Uint64()):
		target.SetUint(n.Uint64())
	case target.Type() == reflect.TypeOf(n):
		target.Set(reflect.ValueOf(n))
	case target.Type() == reflect.TypeFor[*big.Rat]():
		target.Set(reflect.ValueOf(new(big.Rat).SetInt(n)))
	default:
		f, _ := n.Float64()
		return assign(target, f)
	}
	return true
}
