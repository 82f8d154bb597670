package term

import "strings"

// SplitHead returns the name and arity of a head as documentation writes it: with
// the name unquoted, as in "last(?List, ?Last)", and "//" after a grammar rule.
func SplitHead(head string) (name string, arity int) {
	name, arguments, isCompound := strings.Cut(head, "(")
	if isCompound {
		arity = strings.Count(arguments, ",") + 1
	}
	if strings.HasSuffix(head, "//") {
		name, arity = strings.TrimSuffix(name, "//"), arity+2
	}
	return name, arity
}
