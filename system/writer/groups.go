package writer

import "strings"

// Grouped returns digits with a separator between each group of size, counting from the right.
func Grouped(digits string, size int, separator string) string {
	var text strings.Builder
	for size > 0 && len(digits) > size {
		first := (len(digits)-1)%size + 1
		text.WriteString(digits[:first])
		text.WriteString(separator)
		digits = digits[first:]
	}
	return text.String() + digits
}
