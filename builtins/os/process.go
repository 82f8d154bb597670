package os

import (
	"errors"
	"io/fs"
	"strings"
	"time"

	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/host"
	"gprolog/system/stream"
	"gprolog/system/textform"
)

func runShell(c *engine.Call) int {
	status, err := stream.Of(c.Machine).Run(host.Shell(strings.Clone(textform.Of(c.Machine, c.Arg(0)))))
	if err != nil {
		stream.RaiseFileError(c, err, "execute", "command", c.Arg(0))
	}
	return status
}

func lookUpEnvironment(c *engine.Call, name string) (value string, found bool) {
	value, err := hostOf(c).Getenv(name)
	return value, !errors.Is(err, fs.ErrNotExist) && checkEnvironment(c, "access", name, err)
}

func checkEnvironment(c *engine.Call, action, name string, err error) bool {
	return err == nil || stream.RaiseFileError(c, err, action, "environment", c.Atom(name))
}

func sleep(c *engine.Call) bool {
	if seconds := argument.NumberAsFloat(c.Machine, c.Arg(0)); seconds > 0 {
		timer := time.NewTimer(argument.DurationOf(seconds))
		defer timer.Stop()
		stream.Await(c.Machine, timer.C)
	}
	return true
}

var processBuiltins = []engine.Builtin{
	{
		Head:    "shell(+Command)",
		Doc:     "Runs Command in the system's shell, and succeeds if its exit status is 0.",
		Example: "?- shell('exit 1').\nfalse.",
		Effect:  engine.Lasting,
		Run:     func(c *engine.Call) bool { return runShell(c) == 0 },
	},
	{
		Head:    "shell(+Command, -Status)",
		Doc:     "Runs Command in the system's shell, which ends with Status.",
		Example: "?- shell('exit 3', Status).\nStatus = 3.",
		Effect:  engine.Lasting,
		Run:     func(c *engine.Call) bool { return c.UnifyInt(1, runShell(c)) },
	},
	{
		Head:    "getenv(+Name, -Value)",
		Doc:     "The environment variable Name is set to Value.",
		Example: "?- getenv('NO_SUCH_VARIABLE', _).\nfalse.",
		Effect:  engine.Pure,
		Run: func(c *engine.Call) bool {
			value, ok := lookUpEnvironment(c, textform.Of(c.Machine, c.Arg(0)))
			return ok && c.UnifyAtom(1, value)
		},
	},
	{
		Head:    "setenv(+Name, +Value)",
		Doc:     "Sets an environment variable, for getenv/2 and for the commands that shell/1 runs.",
		Example: "?- setenv('PEGS', 14), getenv('PEGS', V).\nV = '14'.",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			name := textform.Of(c.Machine, c.Arg(0))
			return checkEnvironment(c, "modify", name, hostOf(c).Setenv(name, textform.Of(c.Machine, c.Arg(1))))
		},
	},
	{
		Head:    "unsetenv(+Name)",
		Doc:     "Removes an environment variable.",
		Example: "?- setenv('PEGS', 14), unsetenv('PEGS'), getenv('PEGS', _).\nfalse.",
		Effect:  engine.Lasting,
		Run: func(c *engine.Call) bool {
			name := textform.Of(c.Machine, c.Arg(0))
			return checkEnvironment(c, "modify", name, hostOf(c).Unsetenv(name))
		},
	},
	{
		Head:    "sleep(+Seconds)",
		Doc:     "Waits for a number of Seconds, which need not be whole.",
		Example: "?- sleep(0.001).\ntrue.",
		Effect:  engine.Writes,
		Run:     sleep,
	},
}
