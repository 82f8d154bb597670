//go:build !eager && !portable

package engine

// defaultTranslating is how a machine starts. The build tags eager and
// portable change it, so that every test can be run both ways.
const defaultTranslating = TranslateHot
