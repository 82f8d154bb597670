package explain

import (
	"strings"

	"github.com/mattn/go-runewidth"
)

// remarkColumn is the furthest column at which remarks are lined up.
const remarkColumn = 56

// Text draws the picture with lines of text.
func (p Picture) Text() string {
	var text strings.Builder
	for i, root := range p.Roots {
		if i > 0 {
			text.WriteString("\n")
		}
		rows := appendRows(nil, root, "", "")
		column := 0
		for _, r := range rows {
			if width := runewidth.StringWidth(r.drawing); width <= remarkColumn {
				column = max(column, width)
			}
		}
		for _, r := range rows {
			text.WriteString(strings.TrimRight(runewidth.FillRight(r.drawing, column)+"   "+r.remark, " ") + "\n")
		}
	}
	for _, note := range p.Notes {
		text.WriteString(note + "\n")
	}
	return text.String()
}

type row struct{ drawing, remark string }

func appendRows(rows []row, node *Node, first, rest string) []row {
	label, place := node.Label, node.Place
	if node.Edge != "" && node.Edge != label {
		label = "{" + node.Edge + "} " + label
	}
	rows = append(rows, row{first + label + node.mark(), joinWords(", ", node.Note, place.String())})
	for i, child := range node.Children {
		if i < len(node.Children)-1 {
			rows = appendRows(rows, child, rest+"├─ ", rest+"│  ")
		} else {
			rows = appendRows(rows, child, rest+"└─ ", rest+"   ")
		}
	}
	return rows
}

// mark says in a word how a branch ends.
func (n *Node) mark() string {
	switch {
	case n.Kind == KindSuccess && n.isAnswer:
		return "  [success]"
	case n.Kind == KindFailure:
		return "  [fails]"
	case n.isLoop:
		return "  [loops]"
	case n.Kind == KindPruned:
		return "  [cut]"
	case n.Kind == KindStopped && n.Label != "...":
		return "  [stopped]"
	}
	return ""
}

// joinWords joins the texts that are not empty.
func joinWords(separator string, texts ...string) string {
	var words []string
	for _, text := range texts {
		if text != "" {
			words = append(words, text)
		}
	}
	return strings.Join(words, separator)
}
