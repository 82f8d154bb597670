package main

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"gprolog/parser"
	"gprolog/system/host"
)

// options is what the command line asks for.
type options struct {
	files, argv, goals           []string
	toplevel, onError, onWarning string
	stackLimit                   byteSize
	// loadOnly is set by -l, under which a script's main goal does not run.
	loadOnly, quiet, iso, sandbox, noMachineCode, help, version bool
}

func (o *options) wantsPrompt() bool { return o.toplevel == "" || o.toplevel == "prolog" }

// stackCeiling lets a program raise the stack limit, unless its user has set bounds.
func (o *options) stackCeiling() int64 {
	if o.stackLimit != 0 || o.sandbox {
		return 0
	}
	return 16 << 30
}

func settingAction(setting *string) func(string) error {
	return func(action string) error {
		*setting = action
		if !slices.Contains([]string{"status", "halt", "print"}, action) {
			return errors.New("use status, halt or print")
		}
		return nil
	}
}

func (o *options) flagSet() *pflag.FlagSet {
	flags := pflag.NewFlagSet("gprolog", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.SortFlags = false
	flags.SetNormalizeFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		return pflag.NormalizedName(strings.ReplaceAll(name, "_", "-"))
	})
	// Scripts for SWI-Prolog switch off these things, which gprolog never does unasked.
	for _, name := range []string{"no-tty", "no-signals", "nosignals", "no-debug", "nodebug", "no-packs", "no-threads", "no-pce"} {
		flags.Bool(name, false, "")
		flags.Lookup(name).Hidden = true
	}
	flags.StringArrayVarP(&o.goals, "goal", "g", nil, "run `GOAL` after loading; may be repeated")
	flags.StringVarP(&o.toplevel, "toplevel", "t", "", "run `GOAL`, such as halt, in place of the prompt")
	flags.BoolVarP(&o.quiet, "quiet", "q", false, "print no banner or informational message")
	flags.FuncP("script", "s", "load `FILE`", func(name string) error {
		o.files = append(o.files, name)
		return nil
	})
	flags.FuncP("init-file", "f", "load `FILE`, unless it is none", func(name string) error {
		if name != "none" {
			o.files = append(o.files, name)
		}
		return nil
	})
	flags.FuncP("load", "l", "load `FILE`, but do not run its initialization(Goal, main)", func(name string) error {
		o.files, o.loadOnly = append(o.files, name), true
		return nil
	})
	flags.BoolVar(&o.noMachineCode, "no-machine-code", false, "interpret, and generate no machine code")
	flags.BoolP("optimise", "O", false, "accepted and ignored: code is always optimised")
	flags.Func("on-error", "`ACTION` for an error in a file: status (exit with 1; the default), halt or print", settingAction(&o.onError))
	flags.Func("on-warning", "`ACTION` for a warning in a file: print (the default), status or halt", settingAction(&o.onWarning))
	flags.Var(&o.stackLimit, "stack-limit", "use at most `SIZE` for the stacks, such as 64m or 2g (default 1g)")
	flags.BoolVar(&o.iso, "iso", false, "keep strictly to ISO 13211-1")
	flags.BoolVar(&o.sandbox, "sandbox", false, "let the program read only the files named here, and write or run none")
	flags.BoolVarP(&o.help, "help", "h", false, "show this help")
	flags.BoolVar(&o.version, "version", false, "show the version")
	return flags
}

// parseOptions reads flags before and after each file. The words after "--", or
// after a script, are the program's own.
func parseOptions(words []string) (*options, error) {
	o := new(options)
	flags := o.flagSet()
	flags.SetInterspersed(false)
	for len(words) > 0 {
		if err := flags.Parse(words); err != nil {
			return nil, err
		}
		words = flags.Args()
		if flags.ArgsLenAtDash() >= 0 || len(words) == 0 {
			o.argv = words
			break
		}
		file := words[0]
		o.files, words = append(o.files, expandPatterns(words[:1])...), slices.Clone(words[1:])
		if len(words) > 0 && words[0] != "--" && !o.loadOnly && isScript(file) {
			o.argv = words
			break
		}
	}
	return o, nil
}

// isScript reports whether a file has the directive initialization(Goal, main).
// That must be known before any file is loaded, since flags may follow files.
func isScript(name string) bool {
	for _, path := range []string{name + ".pl", name} {
		if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
			continue
		}
		data, err := host.ReadFile(host.OS(host.Standard{}), path, 0)
		if err != nil {
			return false
		}
		source, err := parser.Decode(path, data)
		if err != nil || !strings.Contains(source.Text, "initialization") {
			return false
		}
		for reader := parser.NewReader(source, parser.Options{}); !errors.Is(err, io.EOF); {
			var clause parser.Clause
			clause, err = reader.Next()
			if t := &clause.Term; t.IsDirective() && t.Args[0].Is("initialization", 2) && t.Args[0].Args[1].Is("main", 0) {
				return true
			}
		}
		return false
	}
	return false
}

func usage() string {
	var text strings.Builder
	text.WriteString("Usage: gprolog [flags] [FILE...] [-- ARGS]\n       gprolog COMMAND [flags] FILE...\n\n" +
		"Loads the files (.pl may be left off) and opens the prompt. Try: gprolog jump\n\nCommands:\n")
	for _, name := range slices.Sorted(maps.Keys(subcommands())) {
		fmt.Fprintf(&text, "  %-7s %s\n", name, subcommands()[name].summary)
	}
	text.WriteString("\nFlags:\n" + new(options).flagSet().FlagUsagesWrapped(100))
	text.WriteString("\nExit status: 0; 1 if a goal fails or a file has errors; 2 for an uncaught error\nor wrong usage; or what halt/1 was given.\n")
	return text.String()
}
