// Package docs holds the pages of the manual that help/1 quotes.
package docs

import _ "embed" // for the pages

// Diagnostics is the page with a row for each message's code.
//
//go:embed diagnostics.md
var Diagnostics string

// Words is the page with a section for each of a beginner's words.
//
//go:embed words.md
var Words string
