// Package ordered does work in parallel and hands back the results in order.
package ordered

import (
	"iter"
	"sync"
)

// lookAhead bounds the results that wait for an earlier, slower one.
const lookAhead = 256

// Map yields work's result for each item. Several workers, numbered from 0, take
// one item at a time. When the loop over the results ends, they have all stopped.
func Map[Item, Result any](items []Item, workers int, work func(worker int, item Item) Result) iter.Seq2[Item, Result] {
	return func(yield func(Item, Result) bool) {
		type task struct {
			item Item
			done chan Result
		}
		tasks, quit := make(chan task, lookAhead), make(chan struct{})
		var running sync.WaitGroup
		defer running.Wait()
		defer close(tasks)
		defer close(quit)
		for worker := range workers {
			running.Go(func() {
				for t := range tasks {
					select {
					case <-quit:
					default:
						t.done <- work(worker, t.item)
					}
				}
			})
		}
		var waiting []task
		for len(items)+len(waiting) > 0 {
			for ; len(items) > 0 && len(waiting) < lookAhead; items = items[1:] {
				waiting = append(waiting, task{items[0], make(chan Result, 1)})
				tasks <- waiting[len(waiting)-1]
			}
			if !yield(waiting[0].item, <-waiting[0].done) {
				return
			}
			waiting = waiting[1:]
		}
	}
}
