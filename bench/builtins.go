//go:build unix

package main

import (
	"fmt"
	"strconv"
	"strings"
)

// reportBuiltins compares the times that bench/builtins/sweep.pl prints. The last
// column is how much longer we take on ten times the input: near 100 is quadratic.
func reportBuiltins(scratch string) error {
	var labels []string
	var times [2][][]float64
	for i, command := range newRace("builtins", "main", "bench/builtins/sweep.pl").commands {
		_, output, err := measure(scratch, command)
		if err == nil {
			labels, times[i], err = parseSweep(output)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", strings.Join(command, " "), err)
		}
	}
	fmt.Println("\n| builtins | gprolog, ns | × `swipl -O` | × at size 5,000 | × at size 50,000 | growth |")
	fmt.Println("| --- | --: | --: | --: | --: | --: |")
	var ratios [3][]float64
	for row, label := range labels {
		ours := times[0][row]
		var cells [4]string
		for size, seconds := range ours {
			ratio := times[1][row][size] / seconds
			ratios[size], cells[size] = append(ratios[size], ratio), fmt.Sprintf("%.2f", ratio)
		}
		if len(ours) == len(ratios) {
			cells[3] = fmt.Sprintf("%.0f", ours[2]/ours[1])
		}
		fmt.Printf("| `%s` | %.0f | %s |\n", strings.ReplaceAll(label, "|", `\|`), ours[0]*1e9, strings.Join(cells[:], " | "))
	}
	fmt.Printf("| **geometric mean** | | %s | %s | %s | |\n", geometricMean(ratios[0]), geometricMean(ratios[1]), geometricMean(ratios[2]))
	return nil
}

func parseSweep(output string) (labels []string, times [][]float64, err error) {
	for line := range strings.Lines(output) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		seconds := make([]float64, len(fields)-1)
		for i := range seconds {
			if seconds[i], err = strconv.ParseFloat(fields[i+1], 64); err != nil {
				return nil, nil, err
			}
		}
		labels, times = append(labels, fields[0]), append(times, seconds)
	}
	return labels, times, nil
}
