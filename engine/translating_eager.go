//go:build eager

package engine

const defaultTranslating = TranslateAlways
