package diagnostic

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Longer names are not typed by hand, and comparing two takes quadratic time.
const longestName = 64

// Near returns up to three candidates of which name could be a misspelling,
// the likeliest first. Case and underscores count for nothing.
func Near(name string, candidates []string) []string {
	if len(name) > longestName {
		return nil
	}
	folded := fold(name)
	length := utf8.RuneCountInString(folded)
	allowed := min(length/3, 2)
	distances := map[string]int{}
	var near []string
	for _, candidate := range candidates {
		if _, seen := distances[candidate]; seen || candidate == name || len(candidate) > longestName {
			continue
		}
		other := fold(candidate)
		if gap := utf8.RuneCountInString(other) - length; gap > allowed || -gap > allowed {
			continue
		}
		if d := distance(folded, other); d <= allowed {
			distances[candidate] = d
			near = append(near, candidate)
		}
	}
	slices.SortStableFunc(near, func(a, b string) int { return cmp.Compare(distances[a], distances[b]) })
	return near[:min(len(near), 3)]
}

func fold(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }

// distance is the edit distance, with swapped letters counted as one slip.
func distance(a, b string) int {
	d := levenshtein.ComputeDistance(a, b)
	if d == 2 && slices.Equal(slices.Sorted(slices.Values([]rune(a))), slices.Sorted(slices.Values([]rune(b)))) {
		return 1
	}
	return d
}
