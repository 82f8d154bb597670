package main

import (
	"strings"
	"testing"
)

func TestNoticesCoverWhatIsLinkedAndNoMore(t *testing.T) {
	text, err := notices(target{"windows", "amd64"})
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"The Go standard library", "The Go Authors", "chzyer/readline v", "Chzyer", "golang.org/x/sys v"} {
		if !strings.Contains(string(text), want) {
			t.Errorf("the notices lack %q", want)
		}
	}
	if strings.Contains(string(text), "pgregory.net/rapid") {
		t.Error("the notices include a library that only tests use")
	}
}
