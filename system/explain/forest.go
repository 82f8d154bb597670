package explain

// A picture for LaTeX's package forest. TeX cannot break a drawing over pages, and a
// wide one that is shrunk cannot be read, so a large tree is cut into numbered parts.

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// The room for one part, in the pixels of svg.go. It fills an article's page at about
// three quarters of its size.
const partWidth, partHeight = 740, 1100

// texStart defines what is local to the picture. A tree is shrunk if it is still too
// large, as on a slide. A character that pdfLaTeX has not been taught is given by its
// code; the other engines take any, and T1 has the accents that the default lacks.
const texStart = `% Needs \usepackage{forest}.
\begingroup
\ifdefined\Umathchar
  \protected\def\prologchar#1#2{#1}
\else
  \fontencoding{T1}\selectfont
  \protected\def\prologchar#1#2{\ifcsname u8:\detokenize{#1}\endcsname#1\else<U+#2>\fi}
\fi
\def\prologfit{\ifdim\wd0>\linewidth\sbox0{\resizebox{\linewidth}{!}{\box0}}\fi
  \ifdim\dimexpr\ht0+\dp0>.9\textheight\sbox0{\resizebox*{!}{.9\textheight}{\box0}}\fi
  \par\medskip\noindent\makebox[\linewidth]{\box0}\par\medskip}
`

// Forest returns the picture as LaTeX that needs the package forest.
func (p Picture) Forest() string {
	var text strings.Builder
	text.WriteString(texStart)
	for _, part := range partsOf(p.Roots) {
		text.WriteString("\\setbox0\\hbox{\\begin{forest}\n")
		text.WriteString(`  for tree={draw, rounded corners, align=center, font=\footnotesize\ttfamily, l=0pt, l sep=4mm, inner ysep=1pt, parent anchor=south, child anchor=north}`)
		writeForest(&text, part, "\n  ")
		text.WriteString("\n\\end{forest}\\unskip}\\prologfit\n\n")
	}
	for _, note := range p.Notes {
		text.WriteString(`{\raggedright ` + texText(note) + "\\par}\n")
	}
	return text.String() + "\\endgroup\n"
}

func writeForest(text *strings.Builder, node *Node, indent string) {
	dashes := ""
	if node.style().dashed {
		dashes = ", dashed, edge=dashed"
	}
	if node.Edge != "" {
		// As a node of its own, an edge's label is given room.
		fmt.Fprintf(text, `%s[{%s}, draw=none, text=violet, inner sep=0pt, l sep=1.5mm%s`, indent, texLines(node.Edge), dashes)
		defer text.WriteString("]")
	}
	content := texLines(node.Label)
	if caption := node.caption(); caption != "" {
		content += `\\{\scriptsize ` + texText(caption) + "}"
	}
	fmt.Fprintf(text, "%s[{%s}%s", indent, content, dashes)
	if colour, ok := map[Kind]string{KindSuccess: "green", KindFailure: "red", KindStopped: "yellow"}[node.Kind]; ok {
		fmt.Fprintf(text, ", fill=%s!15", colour)
	}
	for _, child := range node.Children {
		writeForest(text, child, indent+"  ")
	}
	text.WriteString("]")
}

// partsOf returns copies of trees that each fit the room. A node whose children do not
// all fit says in which part they are, and is the root of that part.
func partsOf(roots []*Node) (parts []*Node) {
	for _, root := range roots {
		first := len(parts)
		parts = append(parts, new(*root))
		for i := first; i < len(parts); i++ {
			for _, cut := range trim(parts[i]) {
				number := len(parts) + 1
				parts = append(parts, &Node{Kind: cut.node.Kind, Label: cut.node.Label, Note: fmt.Sprint("part ", number), Children: cut.children})
				cut.mark.Note = joinWords(", ", cut.mark.Note, fmt.Sprint("see part ", number))
			}
		}
	}
	return parts
}

// offcut is the children that have been taken from a node. Mark is where to say so.
type offcut struct {
	node, mark *Node
	children   []*Node
}

// trim replaces what is below root with copies, level by level for as long as they fit.
func trim(root *Node) (offcuts []offcut) {
	queue := []offcut{{node: root, children: root.Children}}
	for ; len(queue) > 0; queue = queue[1:] {
		node, children := queue[0].node, queue[0].children
		node.Children = nil
		for _, child := range children {
			leaf := *child
			leaf.Children = nil
			node.Children = append(node.Children, &leaf)
			if !fitsPart(root) {
				break
			}
		}
		switch taken := len(node.Children); {
		case taken == 0 || fitsPart(root) || node == root && len(children) == 1:
		case node != root:
			node.Children, offcuts = nil, append(offcuts, offcut{node, node, children})
		default:
			// A root keeps some children, or it would make no progress.
			taken = max(taken-1, 1)
			more := &Node{Kind: KindGoal, Label: "..."}
			node.Children, offcuts = append(node.Children[:taken], more), append(offcuts, offcut{node, more, children[taken:]})
			children = children[:taken]
		}
		for i := range min(len(node.Children), len(children)) {
			queue = append(queue, offcut{node: node.Children[i], children: children[i].Children})
		}
	}
	return offcuts
}

func fitsPart(root *Node) bool {
	var d drawing
	_, whole, height := d.arrangeAll([]*Node{root})
	return whole.right-whole.left <= partWidth && height <= partHeight
}

func texLines(text string) string {
	lines := wrap(text)
	for i, line := range lines {
		lines[i] = "{" + texText(line) + "}" // or a [ after \\ would start a length
	}
	return strings.Join(lines, `\\`)
}

// texText writes each character that TeX would act on, or join to the next, as its
// code in the typewriter font.
func texText(text string) string {
	var escaped strings.Builder
	for _, r := range text {
		switch {
		case strings.ContainsRune("\\{}$&#^_%~`\"<>|", r):
			fmt.Fprintf(&escaped, `\texttt{\char%d}`, r)
		case strings.ContainsRune("-,'", r):
			escaped.WriteString(string(r) + "{}")
		case r >= utf8.RuneSelf:
			fmt.Fprintf(&escaped, `\prologchar{%c}{%04X}`, r, r)
		default:
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}
