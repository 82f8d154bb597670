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
	lastNumber   = pattern(`[ _-]\d+$`)
	versionWords = pattern(`^(?:copy of |old[ _-])|(?:^|(\d)|[ _.-])([ _.-]*(old|new|copy|backup|bak|final|draft|orig|original|fixed|v\d+) ?\d*)+$`)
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

// versionless is a plain name without words such as old and final.
func versionless(name string) string { return versionWords().ReplaceAllString(plainName(name), "$1") }

// foldersOf returns the folders and zips that a file lies in, other than those
// that only name a version or repeat the name of what they hold.
func foldersOf(name string) (folders []string) {
	for part := range strings.SplitSeq(name, "/") {
		if stem := versionless(part); stem != "" {
			folders = append(folders, stem)
		}
	}
	folders = slices.Compact(append(folders, versionless(name)))
	return folders[:len(folders)-1]
}

// AreVersions reports whether the paths of two files say that they are versions
// of one. Numbered parts, such as ex-1.pl and ex-2.pl or q1/a.pl and q2/a.pl, are not.
func AreVersions(a, b string) bool {
	one, other := versionless(a), versionless(b)
	unnumbered := func(stem string) string { return lastNumber().ReplaceAllString(stem, "") }
	isInSamePlace := path.Dir(a) == path.Dir(b) || slices.Equal(foldersOf(a), foldersOf(b))
	return isInSamePlace && (one == other || unnumbered(one) == other || one == unnumbered(other))
}
