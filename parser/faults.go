// The errors that the lexer finds inside a single token.

package parser

import (
	"fmt"
	"unicode/utf8"

	"gprolog/diagnostic"
	"gprolog/term"
)

func syntaxError(code, reason string, span term.Span, message, fix string) *Error {
	return &Error{Reason: reason, Diagnostic: diagnostic.Diagnostic{Code: code, Span: span, Message: message, Fix: fix}}
}

func spanOf(start, length int) term.Span {
	return term.Span{Start: int32(start), End: int32(start + length)}
}

func illegalCharacter(r rune, span term.Span) *Error {
	switch r {
	case utf8.RuneError:
		return syntaxError("syntax-encoding", "illegal_character", span, "this text is not UTF-8",
			"save the file as UTF-8, or name its encoding at the top, as in :- encoding(iso_latin_1).")
	case 0:
		return syntaxError("syntax-encoding", "illegal_character", span,
			"a NUL byte: this is not a text file, or is UTF-16 without a byte order mark", "save the file as plain text in UTF-8")
	case '\x1b':
		return syntaxError("syntax-character", "illegal_character", span,
			"this is a terminal's colour code, pasted along with the text", "save the program as plain text")
	case '\t':
		return syntaxError("syntax-character", "illegal_character", span, "ISO Prolog allows no tab inside quotes", `write \t`).write(`\t`)
	}
	return syntaxError("syntax-character", "illegal_character", span,
		fmt.Sprintf("the character %U cannot stand here", r), "delete it; it may be invisible in your editor").write("")
}

func unclosedComment(start int) *Error {
	return syntaxError("syntax-unclosed-comment", "end_of_file_in_block_comment", spanOf(start, len("/*")),
		"this comment is never closed", "end it with */")
}

func unclosedQuote(quote byte, start int) *Error {
	return syntaxError("syntax-unclosed-quote", "end_of_file_in_quoted", spanOf(start, 1),
		"this quote is never closed", fmt.Sprintf("add the closing %c", quote))
}

func unknownEscape(text string, span term.Span) *Error {
	return syntaxError("syntax-escape", "undefined_char_escape", span,
		text[span.Start:span.End]+" is not an escape sequence", `write \\ for a backslash`).write(`\` + text[span.Start:span.End])
}

func badNumericEscape(text string, span term.Span) *Error {
	return syntaxError("syntax-escape", "undefined_char_escape", span,
		fmt.Sprintf("%.20s does not name a character", text[span.Start:span.End]),
		`write \\ for a backslash, or a character code as in \x41\`).write(`\` + text[span.Start:span.End])
}

func badCharacterCode(span term.Span) *Error {
	return syntaxError("syntax-number", "illegal_number", span,
		"0' must be followed by a character", "0'a is the code of a; write 0''' for the quote")
}

func numberOutOfRange(span term.Span, limit string) *Error {
	return syntaxError("syntax-number", "illegal_number", span, "this number is too large", limit)
}
