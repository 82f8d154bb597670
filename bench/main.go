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

var runs = flag.Int("runs", 2, "how often to run each program; the least time counts")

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
		ours, gnu := costs[0], cost{seconds: math.NaN()}
		if len(costs) > 2 {
			gnu = costs[2]
		}
		fmt.Printf("| %s | %.3f | %s | %s | %d | %d |\n",
			r.name, ours.seconds, beside(ours, costs[1], &overSWI), beside(ours, gnu, &overGNU), ours.megabytes, costs[1].megabytes)
	}
	fmt.Printf("| **geometric mean** | | | %s | | %s | | |\n", geometricMean(overSWI), geometricMean(overGNU))
	return nil
}

// beside returns a peer's two columns, and adds to ratios if it did the job.
func beside(ours, peer cost, ratios *[]float64) string {
	if math.IsNaN(peer.seconds) {
		return "|"
	}
	*ratios = append(*ratios, peer.seconds/ours.seconds)
	return fmt.Sprintf("%.3f | %.2f", peer.seconds, peer.seconds/ours.seconds)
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
