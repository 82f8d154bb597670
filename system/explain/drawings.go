package explain

// Pictures for other programs to lay out: Graphviz, and LaTeX's forest package.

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

// Forest returns the picture as LaTeX that needs the package forest.
func (p Picture) Forest() string {
	var text strings.Builder
	text.WriteString("% Needs \\usepackage{forest}.\n")
	var draw func(node *Node, indent string)
	draw = func(node *Node, indent string) {
		content := texLines(node.Label)
		if caption := node.caption(); caption != "" {
			content += `\\{\scriptsize ` + texText(caption) + "}"
		}
		fmt.Fprintf(&text, "%s[{%s}", indent, content)
		if colour, ok := map[Kind]string{KindSuccess: "green", KindFailure: "red", KindStopped: "yellow"}[node.Kind]; ok {
			fmt.Fprintf(&text, ", fill=%s!15", colour)
		}
		if node.style().dashed {
			text.WriteString(", dashed, edge=dashed")
		}
		if node.Edge != "" {
			fmt.Fprintf(&text, `, edge label={node[midway, fill=white, align=center, font=\scriptsize\ttfamily]{%s}}`, texLines(node.Edge))
		}
		for _, child := range node.Children {
			text.WriteString("\n")
			draw(child, indent+"  ")
		}
		text.WriteString("]")
	}
	for _, root := range p.Roots {
		text.WriteString("\\begin{forest}\n  for tree={draw, rounded corners, align=center, font=\\small\\ttfamily, l sep=10mm}\n")
		draw(root, "  ")
		text.WriteString("\n\\end{forest}\n\n")
	}
	for _, note := range p.Notes {
		text.WriteString(texText(note) + "\n\n")
	}
	return text.String()
}

func texLines(text string) string {
	lines := wrap(text)
	for i, line := range lines {
		lines[i] = "{" + texText(line) + "}" // or a [ after \\ would start a length
	}
	return strings.Join(lines, `\\`)
}

// texText writes each character that TeX would act on as its code in the typewriter font.
func texText(text string) string {
	var escaped strings.Builder
	for _, r := range text {
		if strings.ContainsRune("\\{}$&#^_%~`", r) {
			fmt.Fprintf(&escaped, `\texttt{\char%d}`, r)
		} else {
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}
