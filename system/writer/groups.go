package writer

// Grouped returns digits with a separator between each group of size, counting from the right.
func Grouped(digits string, size int, separator string) string {
	if size <= 0 || len(digits) <= size {
		return digits
	}
	first := (len(digits)-1)%size + 1
	text := append(make([]byte, 0, 32), digits[:first]...)
	for digits = digits[first:]; digits != ""; digits = digits[size:] {
		text = append(append(text, separator...), digits[:size]...)
	}
	return string(text)
}
