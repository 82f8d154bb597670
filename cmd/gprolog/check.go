package main

import (
	"bufio"
	"fmt"
	"os"

	"github.com/spf13/pflag"

	"gprolog/diagnostic"
	"gprolog/internal/check"
	"gprolog/system/host"
)

func runCheck(args []string) int {
	flags := pflag.NewFlagSet("check", pflag.ContinueOnError)
	asJSON := flags.Bool("json", false, "print each finding as a line of JSON")
	iso := flags.Bool("iso", false, "accept only the syntax of the ISO standard")
	if status, ok := parseSubcommand(flags, args, 1, "gprolog check [flags] FILE..."); !ok {
		return status
	}
	findings, err := check.Files(flags.Args(), check.Options{Host: host.OS(host.Standard{}), ISO: *iso})
	if err != nil {
		complain(err)
		return statusFailed
	}
	if err := printFindings(findings, *asJSON); err != nil {
		return complain(err)
	}
	for i := range findings {
		if findings[i].Severity == diagnostic.Error {
			return statusFailed
		}
	}
	return 0
}

// printFindings writes to standard output, since the findings are what was asked for.
func printFindings(findings []diagnostic.Diagnostic, asJSON bool) error {
	out, colour := bufio.NewWriter(os.Stdout), wantsColour(os.Stdout)
	for i := range findings {
		var err error
		if asJSON {
			err = findings[i].WriteJSON(out)
		} else {
			_, err = fmt.Fprintln(out, findings[i].Render(colour))
		}
		if err != nil {
			return err
		}
	}
	return out.Flush()
}
