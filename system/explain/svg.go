package explain

// Each subtree is pushed as far left as its outline allows, level by level, and
// its parent is centred above it. The font is monospace, so widths are known.

import (
	"encoding/xml"
	"fmt"
	"strings"

	"github.com/mattn/go-runewidth"
)

// Lengths in pixels.
const (
	fontSize, smallSize = 14.0, 12.0
	advance             = 0.61 // of a character, as a share of the font size
	lineHeight          = 17.0
	padding, gap        = 8.0, 16.0
	levelGap            = 30.0
)

type box struct {
	*Node
	lines, edge []string
	// offset is from the parent's centre to this one's.
	width, offset float64
	children      []*box
}

// extent is what a subtree takes up on one level, from its root's centre.
type extent struct{ left, right float64 }

// level is a row of boxes, with the labels of their edges above them.
type level struct{ top, edges, boxes float64 }

type drawing struct {
	strings.Builder
	levels []level
}

func widthOf(size float64, lines ...string) (width float64) {
	for _, line := range lines {
		width = max(width, float64(runewidth.StringWidth(line))*size*advance)
	}
	return width
}

func (b *box) height() float64 {
	if b.caption() == "" {
		return float64(len(b.lines))*lineHeight + padding
	}
	return float64(len(b.lines)+1)*lineHeight + padding
}

// arrange lays out a subtree, and returns its outline.
func (d *drawing) arrange(node *Node, depth int) (*box, []extent) {
	b := &box{Node: node, lines: wrap(node.Label), edge: wrap(node.Edge)}
	b.width = max(widthOf(fontSize, b.lines...), widthOf(smallSize, node.caption())) + 2*padding
	if depth == len(d.levels) {
		d.levels = append(d.levels, level{})
	}
	l := &d.levels[depth]
	l.edges, l.boxes = max(l.edges, float64(len(b.edge))*lineHeight), max(l.boxes, b.height())
	half := max(b.width, widthOf(smallSize, b.edge...)) / 2
	return b, append([]extent{{-half, half}}, d.arrangeChildren(b, node.Children, depth+1)...)
}

func (d *drawing) arrangeChildren(parent *box, nodes []*Node, depth int) (outline []extent) {
	var offset float64
	for _, node := range nodes {
		child, own := d.arrange(node, depth)
		for i := range min(len(own), len(outline)) {
			offset = max(offset, outline[i].right+gap-own[i].left)
		}
		for i, e := range own {
			if i == len(outline) {
				outline = append(outline, extent{left: e.left + offset})
			}
			outline[i].right = e.right + offset
		}
		child.offset, parent.children = offset, append(parent.children, child)
	}
	for _, child := range parent.children {
		child.offset -= offset / 2
	}
	for i := range outline {
		outline[i] = extent{outline[i].left - offset/2, outline[i].right - offset/2}
	}
	return outline
}

// arrangeAll lays out trees side by side, as the children of a box that is not drawn.
func (d *drawing) arrangeAll(roots []*Node) (all box, whole extent, bottom float64) {
	for _, e := range d.arrangeChildren(&all, roots, 0) {
		whole = extent{min(whole.left, e.left), max(whole.right, e.right)}
	}
	bottom = gap - levelGap
	for i := range d.levels {
		l := &d.levels[i]
		l.top = bottom + levelGap + l.edges
		bottom = l.top + l.boxes
	}
	return all, whole, max(bottom, 0)
}

// SVG returns the picture as a drawing.
func (p Picture) SVG() string {
	var d drawing
	all, whole, bottom := d.arrangeAll(p.Roots)
	width := max(whole.right-whole.left, widthOf(smallSize, p.Notes...)) + 2*gap
	height := bottom + float64(len(p.Notes))*(lineHeight+padding) + gap
	fmt.Fprintf(&d, `<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f" viewBox="0 0 %.0[1]f %.0[2]f"`, width, height)
	d.WriteString(` font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" text-anchor="middle">` + "\n")
	d.WriteString(`<rect width="100%" height="100%" fill="white"/>` + "\n")
	for _, root := range all.children {
		d.draw(root, (width-whole.left-whole.right)/2+root.offset, 0)
	}
	for i, note := range p.Notes {
		d.text(width/2, bottom+float64(i+1)*(lineHeight+padding), smallSize, "#444", note)
	}
	return d.String() + "</svg>\n"
}

func (d *drawing) draw(b *box, x float64, depth int) {
	top, s := d.levels[depth].top, b.style()
	for _, child := range b.children {
		below := d.levels[depth+1]
		childX, bend := x+child.offset, below.top-below.edges
		fmt.Fprintf(d, `<path d="M%.1f %.1fV%.1fL%.1f %.1fV%.1f" fill="none" stroke="#777"%s/>`+"\n",
			x, top+b.height(), top+d.levels[depth].boxes, childX, bend-padding, below.top, child.style().dashes())
		for i, line := range child.edge {
			y, width := bend+float64(i)*lineHeight-padding/2, widthOf(smallSize, line)
			fmt.Fprintf(d, `<rect x="%.1f" y="%.1f" width="%.1f" height="%.0f" fill="white"/>`+"\n", childX-width/2, y, width, lineHeight-1)
			d.text(childX, y+smallSize, smallSize, "#6a2c91", line)
		}
		d.draw(child, childX, depth+1)
	}
	fmt.Fprintf(d, `<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" rx="6" fill="%s" stroke="%s"%s/>`+"\n",
		x-b.width/2, top, b.width, b.height(), s.fill, s.stroke, s.dashes())
	for i, line := range b.lines {
		d.text(x, top+float64(i+1)*lineHeight, fontSize, "#111", line)
	}
	if caption := b.caption(); caption != "" {
		d.text(x, top+float64(len(b.lines)+1)*lineHeight-1, smallSize, s.stroke, caption)
	}
}

func (s style) dashes() string {
	if s.dashed {
		return ` stroke-dasharray="5 4"`
	}
	return ""
}

func (d *drawing) text(x, y, size float64, colour, text string) {
	fmt.Fprintf(d, `<text x="%.1f" y="%.1f" font-size="%.0f" fill="%s">`, x, y, size, colour)
	_ = xml.EscapeText(d, []byte(text)) // a strings.Builder never fails
	d.WriteString("</text>\n")
}
