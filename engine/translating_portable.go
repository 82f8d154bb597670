//go:build portable

package engine

const defaultTranslating = TranslateNever
