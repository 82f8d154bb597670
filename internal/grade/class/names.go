package class

// What browsers, editors, platforms and students add to the name of a file.

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"
)

func pattern(text string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(text) })
}

var (
	uploadNumber = pattern(`-\d+(\.\w+)?$`)
	copyNumber   = pattern(` ?\(\d+\)`)
	versionWords = pattern(`^(copy of |old[ _-])|([ _.-]+(old|new|copy|backup|bak|final|draft|orig|original|fixed|v\d+) ?\d*)+$`)
)

func withoutUploadNumber(name string) string { return uploadNumber().ReplaceAllString(name, "$1") }

// uploadedNames returns the name of each file without the number that Canvas
// adds, unless that tells two files apart.
func uploadedNames(s *Submission) (names []string) {
	count := map[string]int{}
	for _, file := range s.Files {
		count[withoutUploadNumber(file.Name)]++
	}
	for _, file := range s.Files {
		name := withoutUploadNumber(file.Name)
		if s.Platform != Canvas || count[name] > 1 {
			name = file.Name
		}
		names = append(names, name)
	}
	return names
}

// plainName is a file's name without its folder, case, copy number and added extension.
func plainName(name string) string {
	name = norm.NFC.String(strings.ToLower(name[strings.LastIndexAny(name, `/\`)+1:]))
	name = strings.TrimSuffix(copyNumber().ReplaceAllString(name, ""), ".txt")
	for slices.Contains(prologExtensions, path.Ext(name)) {
		name = strings.TrimSuffix(name, path.Ext(name))
	}
	return name
}

// AreVersions reports whether the names of two files say that they are versions
// of one. Numbered parts, such as ex-1.pl and ex-2.pl, are not.
func AreVersions(a, b string) bool {
	stem := func(name string) string { return versionWords().ReplaceAllString(plainName(name), "") }
	unnumbered := func(name string) string { return withoutUploadNumber(stem(name)) }
	return path.Dir(a) == path.Dir(b) && (stem(a) == stem(b) || unnumbered(a) == stem(b) || stem(a) == unnumbered(b))
}
