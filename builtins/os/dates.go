package os

// A time stamp is a float: the seconds since the start of 1970 in UTC. A date is
// date(Year, Month, Day, Hour, Minute, Second, Offset, Zone, Summer), where
// Offset is the seconds west of UTC, and - stands for an unknown Zone or Summer.

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/ncruces/go-strftime"

	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/textform"
)

var (
	functorDay, functorDate = engine.StaticFunctor("date", 3), engine.StaticFunctor("date", 9)
	unknownField            = engine.StaticAtom("-")
)

// These keep a date within what Go's time package can hold: some billion years.
const (
	mostSeconds   = 1 << 55
	mostDateField = 1 << 30
)

// splitSeconds returns a number of seconds as whole ones and a fraction.
func splitSeconds(m *engine.Machine, number engine.Cell) (whole int64, fraction float64) {
	seconds := argument.NumberAsFloat(m, number)
	if !(math.Abs(seconds) < mostSeconds) {
		m.RepresentationError("time")
	}
	return int64(math.Floor(seconds)), seconds - math.Floor(seconds)
}

func timeOfStamp(m *engine.Machine, stamp engine.Cell) time.Time {
	whole, fraction := splitSeconds(m, stamp)
	return time.Unix(whole, int64(math.Round(fraction*1e9)))
}

func dateField(m *engine.Machine, field engine.Cell) int {
	n := m.MustInt(field)
	if max(n, -n) > mostDateField {
		m.RepresentationError("time")
	}
	return n
}

func summerTerm(t time.Time) engine.Cell {
	if t.IsDST() {
		return engine.True
	}
	return engine.False
}

func stampDateTime(c *engine.Call) bool {
	whole, fraction := splitSeconds(c.Machine, c.Arg(0))
	t, name, summer := time.Unix(whole, 0), unknownField, unknownField
	switch zone := c.Arg(2); {
	case c.IsInteger(zone):
		t = t.In(time.FixedZone("", -dateField(c.Machine, zone)))
	case c.AtomArg(2) == "UTC":
		t, name = t.UTC(), zone
	case c.AtomArg(2) == "local":
		name, summer = c.Atom(t.Format("MST")), summerTerm(t)
	default:
		c.DomainError("timezone", zone)
	}
	_, east := t.Zone()
	number := engine.SmallInt[int]
	return c.UnifyArg(1, c.Compound(functorDate, number(t.Year()), number(int(t.Month())), number(t.Day()),
		number(t.Hour()), number(t.Minute()), c.Float(float64(t.Second())+fraction), number(-east), name, summer))
}

// timeOfDate also binds what a date/9 leaves open of its time zone.
func timeOfDate(m *engine.Machine, date engine.Cell) time.Time {
	field := func(i int) int { return dateField(m, m.ArgOf(date, i)) }
	if m.FunctorOf(date) == functorDay {
		return time.Date(field(0), time.Month(field(1)), field(2), 0, 0, 0, 0, time.Local)
	} else if m.FunctorOf(date) != functorDate {
		m.TypeError("time", date)
	}
	offset, name, zone := m.ArgOf(date, 6), m.ArgOf(date, 7), time.Local
	switch {
	case !offset.IsVar() && name.IsAtom() && name != unknownField:
		zone = time.FixedZone(m.AtomName(name), -field(6))
	case !offset.IsVar():
		zone = time.FixedZone("", -field(6))
	case name == m.Atom("UTC"):
		zone = time.UTC
	}
	seconds := timeOfStamp(m, m.ArgOf(date, 5))
	t := time.Date(field(0), time.Month(field(1)), field(2), field(3), field(4), int(seconds.Unix()), seconds.Nanosecond(), zone)
	if offset.IsVar() {
		zoneName, east := t.Zone()
		for i, value := range []engine.Cell{engine.SmallInt(-east), m.Atom(zoneName), summerTerm(t)} {
			if open := m.ArgOf(date, 6+i); open.IsVar() {
				m.Unify(open, value)
			}
		}
	}
	return t
}

func formatTime(c *engine.Call) bool {
	var t time.Time
	if c.IsNumber(c.Arg(2)) {
		t = timeOfStamp(c.Machine, c.Arg(2))
	} else {
		t = timeOfDate(c.Machine, c.Arg(2))
	}
	var text []byte
	for format := textform.Of(c.Machine, c.Arg(1)); ; {
		literal, rest, found := strings.Cut(format, "%")
		text = append(text, literal...)
		if !found {
			return textform.Send(c, 0, string(text))
		}
		modifiers := len(rest) - len(strings.TrimLeft(rest, "0123456789:-EO"))
		_, size := utf8.DecodeRuneInString(rest[modifiers:])
		directive := rest[:modifiers+size]
		var ok bool
		text, ok = appendTimeDirective(text, t, directive)
		if !ok {
			c.ExistenceError("format", c.Atom("%"+directive))
		}
		format = rest[len(directive):]
	}
}

// appendTimeDirective adds to strftime's directives those for parts of a second.
func appendTimeDirective(text []byte, t time.Time, directive string) ([]byte, bool) {
	if width, ok := strings.CutSuffix(directive, "f"); ok {
		digits, err := strconv.Atoi(cmp.Or(width, "6"))
		if err != nil || digits < 1 || digits > 9 {
			return text, false
		}
		// Rounding must not carry into the seconds, which are already written.
		rounded := t.Round(time.Duration(math.Pow10(9 - digits)))
		if rounded.Unix() != t.Unix() {
			rounded = t
		}
		return append(text, fmt.Sprintf("%09d", rounded.Nanosecond())[:digits]...), true
	}
	if directive == "+" {
		directive = "c"
	}
	written := strftime.Format("%"+directive, t)
	return append(text, written...), written != "%"+directive && directive != ""
}

var datesBuiltins = []engine.Builtin{
	{
		Head:    "get_time(-Stamp)",
		Doc:     "Stamp is the seconds since the start of 1970 in UTC, as a float.",
		Example: "?- forall(get_time(Now), Now > 0).\ntrue.",
		Run:     func(c *engine.Call) bool { return c.UnifyArg(0, c.Float(argument.StampOf(time.Now()))) },
	},
	{
		Head:    "stamp_date_time(+Stamp, ?Date, +Zone)",
		Doc:     "Date is date(Year, Month, Day, Hour, Minute, Second, Offset, ZoneName, Summer) at Stamp in Zone: local, 'UTC' or the seconds west of UTC.",
		Example: "?- stamp_date_time(86400, date(Y, M, D, _, _, _, _, _, _), 'UTC').\nY = 1970,\nM = 1,\nD = 2.",
		Run:     stampDateTime,
	},
	{
		Head:    "date_time_stamp(+Date, ?Stamp)",
		Doc:     "Stamp is the time of Date, a date/9 or the local midnight of a date/3. A field past its range carries over.",
		Example: "?- date_time_stamp(date(1970, 1, 2, 0, 0, 0, 0, -, -), Stamp).\nStamp = 86400.0.",
		Run: func(c *engine.Call) bool {
			return c.UnifyArg(1, c.Float(argument.StampOf(timeOfDate(c.Machine, c.Arg(0)))))
		},
	},
	{
		Head:    "format_time(+Output, +Format, +Time)",
		Doc:     "Writes a stamp or a date by the % directives of C's strftime, to a stream or to atom(A), string(S), codes(Cs) or chars(Cs). %3f is three digits of the fraction of a second.",
		Example: "?- format_time(atom(A), '%d %B %Y', date(1972, 9, 1)).\nA = '01 September 1972'.",
		Run:     formatTime,
	},
	{
		Head:    "format_time(+Output, +Format, +Time, +Locale)",
		Doc:     "Like format_time/3. Locale must be posix.",
		Example: "?- format_time(atom(A), '%A', date(2000, 1, 1), posix).\nA = 'Saturday'.",
		Run: func(c *engine.Call) bool {
			if c.AtomArg(3) != "posix" {
				c.DomainError("locale", c.Arg(3))
			}
			return formatTime(c)
		},
	},
}
