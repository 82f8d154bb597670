package grade

import (
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"time"
)

// worker is the grader's end of a worker process, which is started when needed.
type worker struct {
	process  *exec.Cmd
	requests *json.Encoder
	events   *json.Decoder
}

func (w *worker) send(command []string, r request) error {
	if w.process == nil {
		process := exec.Command(command[0], command[1:]...)
		in, inErr := process.StdinPipe()
		out, outErr := process.StdoutPipe()
		if err := errors.Join(inErr, outErr, process.Start()); err != nil {
			return err
		}
		*w = worker{process, json.NewEncoder(in), json.NewDecoder(out)}
	}
	return w.requests.Encode(r)
}

// receive returns the next event. If none comes, the worker is ended and the error says why.
func (w *worker) receive(patience time.Duration) (e event, err error) {
	process := w.process
	deadline := time.AfterFunc(patience, func() { _ = process.Process.Kill() }) // it may have died already
	err = w.events.Decode(&e)
	inTime := deadline.Stop()
	if err == nil && inTime {
		return e, nil
	}
	w.end()
	switch {
	case !inTime || process.ProcessState.ExitCode() == statusOutOfTime:
		return event{}, errors.New("it ran past the time limit")
	case process.ProcessState.ExitCode() == statusOutOfMemory:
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
