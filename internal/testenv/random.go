package testenv

import "flag"

// SeedRapid makes property tests draw the same cases in every run, unless
// -rapid.seed says otherwise, and leave no files. Call it from TestMain.
func SeedRapid() {
	SetFlag("rapid.seed", "1")
	SetFlag("rapid.nofailfile", "true")
}

// SetFlag changes the default of a flag. Call it from TestMain.
func SetFlag(name, value string) {
	if err := flag.Set(name, value); err != nil {
		panic(err)
	}
}
