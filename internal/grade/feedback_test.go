package grade_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"gprolog/internal/grade"
	"gprolog/internal/grade/class"
)

func TestAnEditedZipOfFeedbackIsNotOverwritten(t *testing.T) {
	path, submissions := filepath.Join(t.TempDir(), "feedback.zip"), []class.Submission{{Label: "ann.pl"}}
	write := func() error {
		feedback, err := grade.NewFeedback(path, submissions)
		if err != nil {
			return err
		}
		return errors.Join(feedback.Write(&submissions[0], &grade.Mark{}), feedback.Close())
	}
	if err := errors.Join(write(), write()); err != nil {
		t.Fatal(err)
	}
	if err := editZip(path); err != nil {
		t.Fatal(err)
	}
	if write() == nil {
		t.Error("the edited zip was overwritten")
	}
}

// editZip changes the text of the one file in a zip, and keeps its comment, as archivers do.
func editZip(path string) error {
	old, err := zip.OpenReader(path)
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	edited := zip.NewWriter(&packed)
	entry, err := edited.Create(old.File[0].Name)
	if err == nil {
		_, err = entry.Write([]byte("See me.\n"))
	}
	return errors.Join(err, old.Close(), edited.SetComment(old.Comment), edited.Close(), os.WriteFile(path, packed.Bytes(), 0o666))
}
