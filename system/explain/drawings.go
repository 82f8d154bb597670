package explain

// What all drawings of a picture share, and the one for Graphviz to lay out.

import (
	"fmt"
	"strings"

	"github.com/mattn/go-runewidth"
)

// boxColumns is the width at which the text in a box is wrapped.
const boxColumns = 36

// style is how a kind of node looks. Colour never carries the meaning alone.
type style struct {
	fill, stroke, mark string
	dashed             bool
}

func (n *Node) style() style {
	switch n.Kind {
	case KindSuccess:
		return style{fill: "#e3f5e1", stroke: "#2b7a34", mark: "success"}
	case KindFailure:
		return style{fill: "#fde7e5", stroke: "#b3261e", mark: "fails"}
	case KindPruned:
		return style{fill: "#f4f4f4", stroke: "#6b6b6b", mark: "cut", dashed: true}
	case KindStopped:
		return style{fill: "#fff5d6", stroke: "#8a6100", mark: "stopped", dashed: true}
	}
	return style{fill: "#eef3fb", stroke: "#3c5a8a"}
}

// caption is the small print under a node's label.
func (n *Node) caption() string {
	caption := n.Note
	if n.Line != 0 {
		caption = joinWords(", ", caption, fmt.Sprint("line ", n.Line))
	}
	if n.mark() != "" {
		return joinWords(": ", n.style().mark, caption)
	}
	return caption
}

// wrap breaks a text into lines, after commas where it can.
func wrap(text string) (lines []string) {
	line := ""
	for _, word := range strings.SplitAfter(text, ", ") {
		if line != "" && runewidth.StringWidth(line+word) > boxColumns {
			lines, line = append(lines, strings.TrimRight(line, " ")), ""
		}
		line += word
	}
	if line != "" {
		lines = append(lines, line)
	}
	return lines
}

// Dot returns the picture in Graphviz's language.
func (p Picture) Dot() string {
	escape := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;", "\n", `\n`)
	quote := func(lines ...string) string { return `"` + escape.Replace(joinWords("\n", lines...)) + `"` }
	var text strings.Builder
	text.WriteString("digraph prolog {\n  ordering=out;\n  node [shape=box, fontname=monospace];\n  edge [fontname=monospace, arrowhead=none];\n")
	count := 0
	var draw func(node *Node) int
	draw = func(node *Node) int {
		count++
		id, s, line := count, node.style(), "solid"
		if s.dashed {
			line = "dashed"
		}
		fmt.Fprintf(&text, "  n%d [label=%s, style=\"rounded,filled,%s\", fillcolor=%q, color=%q];\n",
			id, quote(append(wrap(node.Label), node.caption())...), line, s.fill, s.stroke)
		for _, child := range node.Children {
			childID := draw(child)
			fmt.Fprintf(&text, "  n%d -> n%d [label=%s];\n", id, childID, quote(wrap(child.Edge)...))
		}
		return id
	}
	for _, root := range p.Roots {
		draw(root)
	}
	if len(p.Notes) > 0 {
		fmt.Fprintf(&text, "  label=%s;\n", quote(p.Notes...))
	}
	return text.String() + "}\n"
}
