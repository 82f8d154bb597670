package catalog

// A program documents its predicates as the library does, with the freedom that
// PlDoc gives: any layout, types, and a determinism after the head.
//
//	%!  area(+Shape:compound, -Area) is det.

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"gprolog/engine"
	"gprolog/term"
)

// Comment is a "%!" comment in a program.
type Comment struct {
	Entry
	// Names holds the place of the name in each head.
	Names []term.Span
}

var commentedHead = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^%!\s*(?:\w+:)?('[^']*'|\pL[\pL\pM\pN_]*)`)
})

// Comments returns the "%!" comments of a program's text.
func Comments(text string) (comments []Comment) {
	var comment Comment
	var prose []string
	finish := func() {
		if comment.Heads != nil {
			for _, head := range comment.Heads {
				comment.Indicators = append(comment.Indicators, commentedIndicator(head))
			}
			comment.addProse(prose)
			comments = append(comments, comment)
		}
		comment, prose = Comment{}, nil
	}
	offset := 0
	for whole := range strings.Lines(text) {
		line, last := strings.TrimRight(whole, " \t\r\n"), len(comment.Heads)-1
		isHead := strings.HasPrefix(line, "%!")
		switch {
		case !strings.HasPrefix(line, "%"):
			finish()
		case last >= 0 && prose == nil && strings.HasSuffix(comment.Heads[last], ","):
			comment.Heads[last] += " " + strings.TrimLeft(line, "%! \t")
		case isHead && commentedHead().MatchString(line):
			if prose != nil {
				finish()
			}
			name := commentedHead().FindStringSubmatchIndex(line)[2:]
			comment.Heads = append(comment.Heads, line[name[0]:])
			comment.Names = append(comment.Names, term.Span{Start: int32(offset + name[0]), End: int32(offset + name[1])})
		default:
			prose = append(prose, strings.TrimLeft(line, "%! \t"))
		}
		offset += len(whole)
	}
	finish()
	return comments
}

// commentedIndicator reads a head such as pairs(+List:list(pair(K, V)))// is det, or name/2.
func commentedIndicator(head string) engine.Indicator {
	written := commentedHead().FindStringSubmatch("%!" + head)[1]
	name, rest := engine.Indicator{Name: strings.Trim(written, "'")}, head[len(written):]
	depth := 0
	for ; rest != "" && (depth > 0 || rest[0] == '('); rest = rest[1:] {
		if depth == 0 || depth == 1 && rest[0] == ',' {
			name.Arity++
		}
		if strings.Contains("([{", rest[:1]) {
			depth++
		} else if strings.Contains(")]}", rest[:1]) {
			depth--
		}
	}
	if strings.HasPrefix(rest, "//") {
		name.Arity += 2
	}
	var arity int
	if _, err := fmt.Sscanf(strings.Replace(rest, "//", "/", 1), "/%d", &arity); err == nil {
		name.Arity += arity
	}
	return name
}
