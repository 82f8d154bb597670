// A clause is held as tokens and as Go values before it reaches a machine, at many
// times the size of its text. One that would take too much is skipped unread.

package parser

import (
	"fmt"
	"slices"
)

// TooLarge is the Reason of an Error for a clause that exceeds Options.MemoryLimit.
const TooLarge = "too_large"

const (
	// bytesPerToken is about what a token takes, with its share of the parser's stacks.
	bytesPerToken = 96
	// alwaysAllowed bytes are small beside the process itself.
	alwaysAllowed = 32 << 20
)

// weight returns how many tokens t counts as. Text that stands for a list counts
// as its elements and commas.
func (l *lexer) weight(t *token) int {
	if t.kind == stringToken || t.kind == backQuotedToken {
		if meaning := l.meaningOf(t); meaning != String && meaning != Atom {
			return 1 + 2*len(t.text)
		}
	}
	return 1
}

func (o *Options) mostTokens() int {
	if o.MemoryLimit == 0 {
		return longestText
	}
	return int(max(o.MemoryLimit, alwaysAllowed) / bytesPerToken)
}

// makeRoomForRest prepares for all the tokens of a huge clause: scanning it twice
// takes less time and half the memory of growing by steps. If they are too many
// it ends the clause without them, and reports false.
func (l *lexer) makeRoomForRest() bool {
	ahead, count, most := *l, 0, l.mostTokens()
	// A stream may have no end, and nothing follows a whole text.
	mustFindEnd := l.stream == nil && !l.wholeText
	ahead.tokens = make([]token, 0, fewTokens)
	for ended := false; !ended && (count <= most || mustFindEnd); count += len(ahead.tokens) {
		ahead.tokens = ahead.tokens[:0]
		ended = ahead.scanTokens()
	}
	l.text = ahead.text
	if count > most {
		l.offset, l.skipped = ahead.offset, count
		l.tokens = append(l.tokens, token{kind: max(ahead.last().kind, endToken), span: l.spanFrom(l.offset)})
		return false
	}
	l.tokens = slices.Grow(l.tokens, count)
	return true
}

// checkSize returns the error for the clause that has been scanned from start, if it is too large.
func (p *parser) checkSize(start int) *Error {
	l := &p.lexer
	if l.offset-start < mostTokensKept {
		return nil
	}
	weight := l.skipped
	for i := range l.tokens {
		weight += l.weight(&l.tokens[i])
	}
	if weight <= l.mostTokens() {
		if weight > mostTokensKept && l.Builder == nil {
			p.trees.stack = slices.Grow(p.trees.stack[:0], weight/2) // as a list needs
		}
		return nil
	}
	fault := syntaxError("syntax-too-large", TooLarge, l.tokens[0].span,
		fmt.Sprintf("this term is too large to read: under this stack limit it can have %d tokens", l.mostTokens()),
		"split it into smaller clauses, or raise --stack-limit")
	fault.Source = p.currentSource()
	return fault
}
