// Package cputime measures the processor time that the process uses.
package cputime

import (
	"context"
	"time"
)

// After calls f once limit has passed both by the clock and by used, such as
// Used, so that time which a busy computer gives to others does not count.
// Call stop to prevent that.
func After(limit time.Duration, used func() time.Duration, f func()) (stop func()) {
	const shortestWait = 5 * time.Millisecond
	ctx, cancel := context.WithCancel(context.Background())
	start := used()
	timer := time.AfterFunc(limit, func() {
		for ctx.Err() == nil {
			left := limit - (used() - start)
			if left <= 0 {
				f()
				return
			}
			time.Sleep(max(left, shortestWait))
		}
	})
	return func() {
		cancel()
		timer.Stop()
	}
}
