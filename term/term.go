// Package term holds Prolog terms as plain Go values, and the operator table.
// The parser produces these terms; the engine copies them into its own cells.
package term

import (
	"iter"
	"math/big"

	"gprolog/term/fraction"
)

// Kind says which fields of a Term are in use.
type Kind uint8

// The kinds of term.
const (
	Variable   Kind = iota // Text is its name; Int numbers it from 0 within the whole term
	Atom                   // Text
	Integer                // Int
	BigInteger             // Big, which does not fit an int64
	Rational               // see Fraction; it is not an integer
	Float                  // Float
	String                 // Text
	Compound               // Text is the functor's name; Args
)

// A list is built from '.'/2 and ends in the atom [].
const (
	Cons = "."
	Nil  = "[]"
)

// Span is a range of bytes in the decoded text of a source.
type Span struct{ Start, End int32 }

// Term is one node of a term. It is a single struct, not an interface, so that
// the arguments of a compound cost one allocation.
type Term struct {
	Kind  Kind
	Span  Span
	Text  string
	Int   int64
	Float float64
	Big   *big.Int
	Args  []Term
}

// Is reports whether t is the compound name/arity, or for arity 0 that atom.
func (t *Term) Is(name string, arity int) bool {
	return t.IsCallable() && t.Text == name && len(t.Args) == arity
}

// IsCallable reports whether t could be a goal.
func (t *Term) IsCallable() bool { return t.Kind == Atom || t.Kind == Compound }

// IsDirective reports whether t is :- Goal or ?- Goal.
func (t *Term) IsDirective() bool { return t.Is(":-", 1) || t.Is("?-", 1) }

// IsRule reports whether t has a head and a body, as a rule or a grammar rule does.
func (t *Term) IsRule() bool { return t.Is(":-", 2) || t.Is("-->", 2) }

// CHRRule returns the part Heads <=> Body or Heads ==> Body of what may be a
// rule of library(chr), without its name and its pragmas.
func (t *Term) CHRRule() (rule *Term, ok bool) {
	if t.Is("@", 2) {
		t = &t.Args[1]
	}
	if t.Is("pragma", 2) {
		t = &t.Args[0]
	}
	return t, t.Is("<=>", 2) || t.Is("==>", 2)
}

// NewInteger returns the integer n.
func NewInteger(n *big.Int) Term {
	if n.IsInt64() {
		return Term{Kind: Integer, Int: n.Int64()}
	}
	return Term{Kind: BigInteger, Big: n}
}

// NewRational returns the number r, as an integer if it is one. The denominator's
// bytes go in Text, since a field for them would make every term larger.
func NewRational(r *big.Rat) Term {
	if r.IsInt() {
		return NewInteger(r.Num())
	}
	return Term{Kind: Rational, Big: r.Num(), Text: string(r.Denom().Bytes())}
}

// Fraction returns the value of a Rational.
func (t *Term) Fraction() fraction.Fraction {
	return fraction.Large(t.Big, new(big.Int).SetBytes([]byte(t.Text)))
}

// IsNumber reports whether t is an integer, a fraction or a float.
func (t *Term) IsNumber() bool {
	return t.Kind == Integer || t.Kind == BigInteger || t.Kind == Rational || t.Kind == Float
}

// Elements returns the items of the list t and its tail, which is the atom []
// if the list is proper.
func (t *Term) Elements() (items []*Term, tail *Term) {
	for ; t.Is(Cons, 2); t = &t.Args[1] {
		items = append(items, &t.Args[0])
	}
	return items, t
}

// Subterms yields t and every term inside it, parents first, left to right.
func (t *Term) Subterms() iter.Seq[*Term] {
	return func(yield func(*Term) bool) {
		t.walk(func(part *Term) (bool, bool) { return true, yield(part) })
	}
}

// Leaves yields, left to right, the parts of t that are held together by the
// compounds for which joins is true: the goals of a conjunction, for example.
func (t *Term) Leaves(joins func(*Term) bool) iter.Seq[*Term] {
	return func(yield func(*Term) bool) {
		t.walk(func(part *Term) (descend, proceed bool) {
			if joins(part) {
				return true, true
			}
			return false, yield(part)
		})
	}
}

func (t *Term) walk(visit func(*Term) (descend, proceed bool)) {
	pending := append(make([]*Term, 0, 16), t)
	for len(pending) > 0 {
		next := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		descend, proceed := visit(next)
		if !proceed {
			return
		}
		for i := len(next.Args) - 1; descend && i >= 0; i-- {
			pending = append(pending, &next.Args[i])
		}
	}
}

// SameVariable reports whether t and other, of one term, are the same variable.
func (t *Term) SameVariable(other *Term) bool {
	return t.Kind == Variable && other.Kind == Variable && t.Int == other.Int
}

// Contains reports whether some subterm of t passes a test. A nil t has none.
func (t *Term) Contains(test func(*Term) bool) (found bool) {
	if t != nil {
		t.walk(func(part *Term) (bool, bool) {
			found = test(part)
			return true, !found
		})
	}
	return found
}

// Mentions reports whether a variable of the same term occurs in t.
func (t *Term) Mentions(variable *Term) bool { return t.Contains(variable.SameVariable) }
