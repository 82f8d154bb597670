package grade

// A worker is a process that marks one submission after another, each on a new
// machine. It reports every test as soon as it is done, so that little is lost
// if the worker has to be killed. Go can neither stop a goroutine nor survive
// running out of memory, which is why this is a process.

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"time"

	"gprolog/internal/grade/class"
	"gprolog/internal/harness"
	"gprolog/system/cputime"
)

// request asks a worker to mark a submission, or for guidance on it.
type request struct {
	// Tests is a path, as bytes because JSON would mend one that is not UTF-8.
	Tests []byte
	// With no Submission the tests are tried on an empty program.
	Submission *class.Submission
	Version    int
	// From is the number of tests to leave out, as they have their results.
	From int
	// OnlyVisible leaves out the hidden tests.
	OnlyVisible bool
	// Failures, unless nil, asks for one event with each part of the guidance. It
	// has the place of each visible test that failed, and the instance of its forall.
	Failures map[int]int
	// Seed, if given, repeats the random numbers of an earlier request.
	Seed string

	Limit               time.Duration
	Memory              int64
	Encoding            string
	ISO, Explain, Hints bool
}

// event is a worker's report that the submission is loaded, or that a test is done.
type event struct {
	// Fault says why the tests cannot be run at all.
	Fault string `json:",omitempty"`
	// Messages were printed while loading, or are a part of the guidance.
	Messages string `json:",omitempty"`
	// Plan lists the tests, without verdicts, and Versions the files of each version.
	Plan     []Result   `json:",omitempty"`
	Versions [][]string `json:",omitempty"`
	Seed     string     `json:",omitempty"`

	Result   *Result `json:",omitempty"`
	Instance int     `json:",omitempty"`
	// Advice is for the author of the tests, and Review for whoever checks the marks.
	Advice string   `json:",omitempty"`
	Review []string `json:",omitempty"`
	// GaveUp asks for a new request, for the remaining tests.
	GaveUp bool `json:",omitempty"`
}

func serve(r *request, unpacker *class.Unpacker, send func(event)) error {
	if r.Failures == nil {
		return withMarking(r, unpacker, func(k *marking) { k.runTests(send) })
	}
	for _, guide := range r.guides() {
		if err := withMarking(r, unpacker, func(k *marking) { send(event{Messages: guide(k)}) }); err != nil {
			return err
		}
	}
	return nil
}

// The exit statuses of a worker that has passed a limit.
const (
	statusOutOfMemory = 3
	statusOutOfTime   = 4
)

// longestSilence is how long a worker may compute between two events. A machine
// stops a test at its time limit, and then the clean-up; a worker that takes
// longer is inside one endless builtin. Guidance has a budget of its own.
func (r *request) longestSilence() time.Duration {
	limit := min(r.Limit, 30*24*time.Hour) // no multiple of it overflows
	if r.Failures != nil {
		limit = max(limit, harness.AssignmentTimeout)
	}
	return 5*limit + time.Second
}

// Work serves requests until they end. It ends the process itself if that
// happens in the middle of one, or if a submission takes too much time or memory.
func Work(requests io.Reader, events io.Writer) error {
	incoming := make(chan request)
	go func() {
		decoder := json.NewDecoder(requests)
		for {
			var r request
			if err := decoder.Decode(&r); err != nil {
				os.Exit(0) // nobody is waiting for the results any more
			}
			incoming <- r
		}
	}()
	encoder := json.NewEncoder(events)
	var failure error
	var unpacker class.Unpacker
	var watchOnce sync.Once
	for failure == nil {
		r := <-incoming
		watchOnce.Do(func() { go watchMemory(r.Memory) })
		watch := func() func() {
			return cputime.After(r.longestSilence(), cputime.Used, func() { os.Exit(statusOutOfTime) })
		}
		stopWatching := watch()
		send := func(e event) {
			failure = errors.Join(failure, encoder.Encode(e))
			stopWatching()
			stopWatching = watch()
		}
		if err := serve(&r, &unpacker, send); err != nil {
			send(event{Fault: err.Error()})
		}
		stopWatching()
	}
	return fmt.Errorf("cannot report: %w", failure)
}

// A machine keeps to its limit, but a builtin's working copies in Go's heap do
// not count against that. The heap may take twice as much, plus a margin.
const (
	heapMargin     = 64 << 20
	memoryInterval = 10 * time.Millisecond
)

func watchMemory(limit int64) {
	allowed := 2*limit + heapMargin
	debug.SetGCPercent(400)           // a machine is little but short-lived garbage
	debug.SetMemoryLimit(allowed / 2) // so that garbage is not what passes the limit
	samples := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	for range time.Tick(memoryInterval) {
		metrics.Read(samples)
		if samples[0].Value.Uint64()+samples[1].Value.Uint64() > uint64(allowed) {
			os.Exit(statusOutOfMemory)
		}
	}
}
