package main

import (
	"os"

	"github.com/spf13/pflag"

	"gprolog/internal/lsp"
	"gprolog/system/host"
)

func runLSP(args []string) int {
	flags := pflag.NewFlagSet("lsp", pflag.ContinueOnError)
	iso := flags.Bool("iso", false, "accept only the syntax of the ISO standard")
	flags.Bool("stdio", true, "accepted and ignored: there is no other channel")
	if status, ok := parseSubcommand(flags, args, 0, "gprolog lsp [flags]"); !ok {
		return status
	}
	collectRarely()
	if err := lsp.Serve(os.Stdin, os.Stdout, host.OS(host.Standard{}), *iso); err != nil {
		complain(err)
		return statusFailed
	}
	return 0
}
