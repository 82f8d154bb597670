package argument

import "time"

// DurationOf converts seconds, of which it takes at most a century: a Duration
// holds little more.
func DurationOf(seconds float64) time.Duration {
	const century = 100 * 365 * 24 * 60 * 60
	return time.Duration(min(seconds, century) * float64(time.Second))
}

// StampOf returns the seconds from the start of 1970 to t.
func StampOf(t time.Time) float64 { return float64(t.Unix()) + float64(t.Nanosecond())/1e9 }
