package io_test

// What transcripts cannot show: failing and waiting devices, and the confined host.

import (
	"errors"
	"io"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"
	"testing/iotest"
	"time"

	"gprolog/builtins"
	"gprolog/engine"
	"gprolog/internal/testmachine"
	"gprolog/system/host"
	"gprolog/system/query"
	"gprolog/system/stream"
)

func machineOn(t *testing.T, h host.Host) *engine.Machine {
	t.Helper()
	m := testmachine.New(t, builtins.Config{Host: h, StackLimit: 16 << 20})
	return m
}

func mustSucceed(t *testing.T, m *engine.Machine, goal string) {
	t.Helper()
	if ok, err := query.RunGoal(m, "test", goal); !ok {
		t.Errorf("%s did not succeed: %v", goal, err)
	}
}

func mustRaise(t *testing.T, m *engine.Machine, goal, formal string) {
	t.Helper()
	mustSucceed(t, m, "catch(("+goal+", fail), error("+formal+", _), true)")
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(text []byte) (int, error) { return f(text) }

func TestFailedWriteIsAnError(t *testing.T) {
	full := writerFunc(func([]byte) (int, error) { return 0, syscall.ENOSPC })
	for _, goal := range []string{"write(a)", "catch((repeat, write(a), fail), error(io_error(write, user_output), _), true)"} {
		m := machineOn(t, host.Confined(host.Standard{Out: full}, nil))
		_, _ = query.RunGoal(m, "test", goal) // the failure may show now, and must at the end
		if err := m.Close(); !errors.Is(err, syscall.ENOSPC) {
			t.Errorf("after %s, Close returned %v", goal, err)
		}
	}
}

func TestOutputKeepsItsOrder(t *testing.T) {
	var screen strings.Builder
	m := machineOn(t, host.Confined(host.Standard{Out: &screen, Err: &screen}, nil))
	mustSucceed(t, m, "write(a), write(user_error, b), write(c), flush_output")
	if screen.String() != "abc" {
		t.Errorf("the screen shows %q", screen.String())
	}
}

var errStopped = errors.New("stopped")

func stop(m *engine.Machine) { m.Interrupt(func(m *engine.Machine) { m.Stop(errStopped) }) }

func TestOutputIsShownWhileAQueryRuns(t *testing.T) {
	var m *engine.Machine
	m = machineOn(t, host.Confined(host.Standard{Out: writerFunc(func(text []byte) (int, error) {
		stop(m)
		return len(text), nil
	})}, nil))
	if _, err := query.RunGoal(m, "test", "write(thinking), repeat, fail"); !errors.Is(err, errStopped) {
		t.Errorf("the loop ended with %v", err)
	}
}

func TestWaitingCanBeInterrupted(t *testing.T) {
	keyboard, typist := io.Pipe()
	m := machineOn(t, host.Confined(host.Standard{In: keyboard}, nil))
	for _, goal := range []string{"read(_)", "get_char(_)", "sleep(1000)"} {
		time.AfterFunc(10*time.Millisecond, func() { stop(m) })
		if _, err := query.RunGoal(m, "test", goal); !errors.Is(err, errStopped) {
			t.Errorf("%s ended with %v", goal, err)
		}
	}
	if _, err := io.WriteString(typist, "late.\n"); err != nil {
		t.Fatal(err)
	}
	mustSucceed(t, m, "read(late)")
}

func TestInputThatArrivesAByteAtATime(t *testing.T) {
	in := iotest.OneByteReader(strings.NewReader("é'日本'(X).\r\nλx\r\nαβγ"))
	mustSucceed(t, machineOn(t, host.Confined(host.Standard{In: in}, nil)), `
		peek_char(é), get_char(é), read(日本(_)), read_line_to_string(user_input, ""), read_line_to_string(user_input, "λx"),
		read_string(user_input, 2, "αβ"), get_char(γ), at_end_of_stream, read(end_of_file)`)
}

type endless byte

func (e endless) Read(into []byte) (int, error) {
	for i := range into {
		into[i] = byte(e)
	}
	return len(into), nil
}

func TestTextCountsAgainstTheMemoryLimit(t *testing.T) {
	for _, goal := range []string{
		"with_output_to(string(_), (repeat, tab(1000), fail))", `format(atom(_), "~*c", [1000000000, 0'x])`,
		"read(_)", "read_line_to_string(user_input, _)", `format(string(S), "~*c", [100000, 0'x]), repeat, open_string(S, _)`,
	} {
		m := machineOn(t, host.Confined(host.Standard{In: endless('a')}, nil))
		mustRaise(t, m, goal, "resource_error(_)")
	}
}

// script is a terminal on which the lines are typed.
type script struct{ lines, prompts []string }

func (s *script) ReadKey() (rune, error) { return 'k', nil }

func (s *script) ReadLine(prompt string) (line string, err error) {
	s.prompts = append(s.prompts, prompt)
	if len(s.lines) == 0 {
		return "", io.EOF
	}
	line, s.lines = s.lines[0], s.lines[1:]
	return line, nil
}

func TestPrompts(t *testing.T) {
	m, terminal := machineOn(t, nil), &script{lines: []string{"f(", "x).", "b."}}
	stream.Of(m).Terminal = terminal
	mustSucceed(t, m, `writeln(hello), write('Name: '), read(f(x)), prompt1('> '), read(b), get_single_char(0'k),
		prompt(_, '? '), read(end_of_file)`)
	if want := []string{"Name: ", "|: ", "> ", "? "}; !slices.Equal(terminal.prompts, want) {
		t.Errorf("the prompts were %q, want %q", terminal.prompts, want)
	}
}

func TestConfinedHost(t *testing.T) {
	m := machineOn(t, host.Confined(host.Standard{}, fstest.MapFS{"data/pegs": {Data: []byte("peg.")}}))
	mustSucceed(t, m, `expand_file_name('data/*', [F]), read_file_to_terms(F, [peg], []), exists_file('../../data/pegs'),
		cd(data), size_file(pegs, 4), \+ access_file(pegs, write), \+ access_file(new, write), \+ exists_file('/streams_test.go')`)
	for _, goal := range []string{
		"open(pegs, write, _)", "append(new)", "protocol(new)", "delete_file(pegs)", "rename_file(pegs, new)", "make_directory(new)",
		"shell('exit 0')", "getenv('PATH', _)", "setenv(a, b)", "expand_file_name('$PATH', _)", "tmp_file(a, _)",
	} {
		mustRaise(t, m, goal, "permission_error(_, _, _)")
	}
	mustRaise(t, machineOn(t, nil), "open('streams_test.go', read, _)", "permission_error(open, source_sink, _)")
}

func TestMachinesDoNotShareADirectoryOrAnEnvironment(t *testing.T) {
	first, second := machineOn(t, host.OS(host.Standard{})), machineOn(t, host.OS(host.Standard{}))
	mustSucceed(t, first, "cd('../core'), setenv('PEGS', 14), exists_file('lists.go')")
	mustSucceed(t, second, `\+ getenv('PEGS', _), exists_file('streams_test.go')`)
}
