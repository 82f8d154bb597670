package grade

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"sync/atomic"
	"time"
)

// worker is the grader's end of a worker process, which is started when needed.
type worker struct {
	process  *exec.Cmd
	requests *json.Encoder
	events   *json.Decoder
	// swollen is set if it has been killed for its size.
	swollen *atomic.Bool
	// patience is how long it may be silent on the latest request.
	patience time.Duration
}

// A worker ends itself when it has worked too long on one test. One that is silent
// by the clock for this many times as long is frozen, and is killed.
const frozenFactor = 30

func (w *worker) send(command []string, r request) error {
	if w.process == nil {
		process := exec.Command(command[0], command[1:]...)
		in, inErr := process.StdinPipe()
		out, outErr := process.StdoutPipe()
		if err := errors.Join(inErr, outErr, process.Start()); err != nil {
			return err
		}
		*w = worker{process: process, requests: json.NewEncoder(in), events: json.NewDecoder(out), swollen: new(atomic.Bool)}
		go watchSize(process.Process, mostResident(r.Memory), w.swollen)
	}
	w.patience = frozenFactor * r.longestSilence()
	return w.requests.Encode(r)
}

// mostResident is the memory that a worker may hold: its stacks, its clauses and a
// margin. By default that is 640 MB, well under the 768 MB that Gradescope gives.
func mostResident(limit int64) int64 { return 2*limit + 128<<20 }

// watchSize kills a process that holds too much memory. A worker cannot notice
// that in the middle of one huge copy. Only Linux tells; elsewhere this just ends.
func watchSize(process *os.Process, most int64, swollen *atomic.Bool) {
	for range time.Tick(memoryInterval) {
		var size, resident int64
		sizes, _ := os.ReadFile(fmt.Sprintf("/proc/%d/statm", process.Pid))
		if _, err := fmt.Sscan(string(sizes), &size, &resident); err != nil {
			return
		}
		if resident*int64(os.Getpagesize()) > most {
			swollen.Store(true)
			_ = process.Kill() // it may have died already
			return
		}
	}
}

// receive returns the next event. If none comes, the worker is ended and the error says why.
func (w *worker) receive() (e event, err error) {
	process := w.process
	deadline := time.AfterFunc(w.patience, func() { _ = process.Process.Kill() }) // it may have died already
	err = w.events.Decode(&e)
	inTime := deadline.Stop()
	if err == nil && inTime {
		return e, nil
	}
	swollen := w.swollen.Load()
	w.end()
	switch {
	case !inTime || process.ProcessState.ExitCode() == statusOutOfTime:
		return event{}, errors.New("it ran past the time limit")
	case swollen || process.ProcessState.ExitCode() == statusOutOfMemory:
		return event{}, errors.New("it used too much memory")
	}
	return event{}, fmt.Errorf("the process that ran it ended (%v)", process.ProcessState)
}

func (w *worker) end() {
	if w.process != nil {
		// It has nothing to save, and may have died already.
		_ = w.process.Process.Kill()
		_ = w.process.Wait()
	}
	*w = worker{}
}
