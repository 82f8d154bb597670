package writer

// AppendGrouped appends digits with a separator between each group of size, counting from the right.
func AppendGrouped(to, digits []byte, size int, separator byte) []byte {
	if size <= 0 || len(digits) <= size {
		return append(to, digits...)
	}
	first := (len(digits)-1)%size + 1
	to = append(to, digits[:first]...)
	for digits = digits[first:]; len(digits) > 0; digits = digits[size:] {
		to = append(append(to, separator), digits[:size]...)
	}
	return to
}
