package cputime

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestAfterCountsOnlyTheTimeUsed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		tenth := func() time.Duration { return time.Since(start) / 10 }
		var rang, rangAfterStop atomic.Bool
		defer After(time.Second, tenth, func() { rang.Store(true) })()
		stop := After(time.Second, tenth, func() { rangAfterStop.Store(true) })
		if time.Sleep(9 * time.Second); rang.Load() {
			t.Error("it rang by the clock")
		}
		stop()
		if time.Sleep(2 * time.Second); !rang.Load() || rangAfterStop.Load() {
			t.Errorf("rang: %v, after stop: %v", rang.Load(), rangAfterStop.Load())
		}
	})
}
