//go:build unix

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
)

// reportScaling runs each stress program as it is and on a tenth of its input,
// by dropping the last digit of each long number in it.
func reportScaling(scratch string) error {
	files, err := filepath.Glob(filepath.Join(stressFolder, "*.pl"))
	if err != nil || len(files) == 0 {
		return err
	}
	longNumber := regexp.MustCompile(`\b(\d{4,})\d\b`)
	fmt.Println("\n| scaling | a tenth, s | whole, s | × | a tenth, MB | whole, MB |\n| --- | --: | --: | --: | --: | --: |")
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		if !longNumber.Match(text) {
			continue
		}
		name := filepath.Base(file)
		smaller := filepath.Join(scratch, name)
		if err := os.WriteFile(smaller, longNumber.ReplaceAll(text, []byte("$1")), 0o600); err != nil {
			return err
		}
		r := race{commands: [][]string{newRace(name, "main", smaller).commands[0], newRace(name, "main", file).commands[0]}}
		costs, err := r.run(scratch)
		if err != nil {
			return err
		}
		tenth, whole := costs[0], costs[1]
		fmt.Printf("| %s | %.3f | %.3f | %.1f | %d | %d |\n",
			name[:len(name)-len(".pl")], tenth.seconds, whole.seconds, whole.seconds/tenth.seconds, tenth.megabytes, whole.megabytes)
	}
	return nil
}
