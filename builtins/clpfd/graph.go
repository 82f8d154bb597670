package clpfd

// Directed graphs, and Tarjan's algorithm for their strongly connected components.

import "slices"

// graph is built a node at a time, and keeps its memory for the next use.
type graph struct {
	// The edges from node i are edges[starts[i]:starts[i+1]].
	starts, edges []int
	// component names, for each node, the component that it is in.
	component []int

	order, low, cursor []int
	path, unfinished   []int
}

const none = -1

// filled returns n copies of value, in the memory of buffer if there is room.
func filled(buffer []int, n, value int) []int {
	buffer = slices.Grow(buffer[:0], n)[:n]
	for i := range buffer {
		buffer[i] = value
	}
	return buffer
}

func (g *graph) clear()              { g.starts, g.edges = append(g.starts[:0], 0), g.edges[:0] }
func (g *graph) addEdge(to int)      { g.edges = append(g.edges, to) }
func (g *graph) endNode()            { g.starts = append(g.starts, len(g.edges)) }
func (g *graph) from(node int) []int { return g.edges[g.starts[node]:g.starts[node+1]] }

// findComponents fills in g.component, and returns the number of components.
func (g *graph) findComponents() (count int) {
	n := len(g.starts) - 1
	g.component, g.order, g.low = filled(g.component, n, none), filled(g.order, n, none), filled(g.low, n, 0)
	g.cursor = append(g.cursor[:0], g.starts...)
	visited := 0
	enter := func(node int) {
		g.order[node], g.low[node] = visited, visited
		g.path, g.unfinished = append(g.path, node), append(g.unfinished, node)
		visited++
	}
	for root := range n {
		if g.order[root] == none {
			enter(root)
		}
		for len(g.path) > 0 {
			node := g.path[len(g.path)-1]
			if g.cursor[node] < g.starts[node+1] {
				// An edge to a new node is looked at again on the way back.
				next := g.edges[g.cursor[node]]
				if g.order[next] == none {
					enter(next)
					continue
				}
				g.cursor[node]++
				if g.component[next] == none {
					g.low[node] = min(g.low[node], g.low[next])
				}
				continue
			}
			pop(&g.path)
			if g.low[node] == g.order[node] {
				for g.component[node] == none {
					g.component[pop(&g.unfinished)] = count
				}
				count++
			}
		}
	}
	return count
}
