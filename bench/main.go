//go:build unix

// Command bench times bin/gprolog beside SWI-Prolog and GNU Prolog, and prints
// the tables of docs/performance.md. Run it from the repository's root.
//
//	go run ./bench [-runs N] [SUITE...]
package main

import (
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"slices"
)

var runs = flag.Int("runs", 3, "how often to run each program; the least time counts")

func main() {
	log.SetFlags(0)
	flag.Parse()
	scratch, err := os.MkdirTemp("", "bench")
	if err != nil {
		log.Fatal(err)
	}
	for _, s := range suites {
		if err == nil && wanted(s.name) {
			err = report(s, scratch)
		}
	}
	if err == nil && wanted("scaling") {
		err = reportScaling(scratch)
	}
	if err == nil && wanted("builtins") {
		err = reportBuiltins(scratch)
	}
	if removal := os.RemoveAll(scratch); err != nil || removal != nil {
		log.Fatalln(err, removal)
	}
}

func wanted(suite string) bool { return flag.NArg() == 0 || slices.Contains(flag.Args(), suite) }

func report(s suite, scratch string) error {
	races, err := s.races(scratch)
	if err != nil {
		return fmt.Errorf("%s: %w", s.name, err)
	}
	if len(races) == 0 {
		fmt.Printf("\n%s: skipped, since its programs are not here\n", s.name)
		return nil
	}
	fmt.Printf("\n| %s | gprolog, s | `swipl -O`, s | × | GNU, s | × | gprolog, MB | SWI, MB |\n", s.name)
	fmt.Println("| --- | --: | --: | --: | --: | --: | --: | --: |")
	var overSWI, overGNU []float64
	for _, r := range races {
		costs, err := r.run(scratch)
		if err != nil {
			return fmt.Errorf("%s: %w", r.name, err)
		}
		ours, swi, gnu := costs[0], costs[1], "|"
		if math.IsNaN(swi.seconds) {
			fmt.Printf("| %s | %.3f | fails | | | | %d | |\n", r.name, ours.seconds, ours.megabytes)
			continue
		}
		overSWI = append(overSWI, swi.seconds/ours.seconds)
		if len(costs) > 2 {
			overGNU = append(overGNU, costs[2].seconds/ours.seconds)
			gnu = fmt.Sprintf("%.3f | %.2f", costs[2].seconds, costs[2].seconds/ours.seconds)
		}
		fmt.Printf("| %s | %.3f | %.3f | %.2f | %s | %d | %d |\n",
			r.name, ours.seconds, swi.seconds, swi.seconds/ours.seconds, gnu, ours.megabytes, swi.megabytes)
	}
	fmt.Printf("| **geometric mean** | | | %s | | %s | | |\n", geometricMean(overSWI), geometricMean(overGNU))
	return nil
}

func geometricMean(ratios []float64) string {
	if len(ratios) == 0 {
		return ""
	}
	sum := 0.0
	for _, ratio := range ratios {
		sum += math.Log(ratio)
	}
	return fmt.Sprintf("**%.2f**", math.Exp(sum/float64(len(ratios))))
}
