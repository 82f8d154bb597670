package grade

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// files holds the text of each file by its path.
type files map[string]string

func (f files) zipped() string {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		entry, _ := archive.Create(name) // a Buffer never fails
		_, _ = entry.Write([]byte(f[name]))
	}
	_ = archive.Close()
	return packed.String()
}

func (f files) write(t testing.TB, folder string) {
	for name, text := range f {
		name = filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o700), os.WriteFile(name, []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
}

const (
	oddTests = `:- exercise([reverse/2, drink/1]).
:- provide([menu/1]).
menu(café).
:- begin_tests(t).
test(reverse, R == [b, a]) :- reverse([a, b], R).
test(drink, D == café) :- drink(D).
:- end_tests(t).
`
	onto    = "onto([], R, R).\nonto([H|T], A, R) :- onto(T, [H|A], R).\n"
	reverse = "reverse(L, R) :- onto(L, [], R).\n"
	drink   = "drink(café).\n"
	right   = onto + reverse + drink
	wrong   = "reverse(L, L).\n" + drink
	served  = onto + reverse + "drink(D) :- menu(D).\n"
	latin1  = onto + reverse + "drink(caf\xe9).\n"
)

type oddity struct {
	name   string
	files  files
	passed int
	review string // the start of the only reason, if there is to be one
}

func oddities() []oddity {
	nested := func(depth int) files {
		f := files{"a1.pl": right}
		for range depth {
			f = files{"a.zip": f.zipped()}
		}
		return f
	}
	crowd := files{"a1.pl": right}
	for i := range 1000 {
		crowd[fmt.Sprint(i, ".png")] = ""
	}
	return []oddity{
		{"plain", files{"a1.pl": right, "report.pdf": "%PDF", "README.txt": "Load it (see above).\nThanks.\n"}, 2, ""},
		{"wrong", files{"a1.pl": wrong}, 1, ""},
		{"zipped", files{"a1.zip": files{"a1/a1.pl": right, "__MACOSX/a1/._a1.pl": "\x00\x05", "a1/.DS_Store": ""}.zipped()}, 2, ""},
		{"text", files{"a1.pl.txt": right}, 2, ""},
		{"bare", files{"a1": right}, 2, ""},
		{"consults", files{"main.pl": ":- [helpers].\n" + reverse + drink, "helpers.pl": onto}, 2, ""},
		{"renamed", files{"main.pl": ":- ensure_loaded('C:/me/Helpers.pl').\n" + reverse + drink, "helpers.pl.txt": onto}, 2, ""},
		{"modules", files{"a.pl": ":- use_module(z).\n" + reverse + drink, "z.pl": ":- module(z, [onto/3]).\n" + onto}, 2, ""},
		{"inner", files{"a.pl": ":- module(a, [drink/1]).\n:- use_module(z).\n" + drink, "z.pl": ":- module(z, [reverse/2]).\n" + onto + reverse}, 2, ""},
		{"numbered", files{"a.pl": ":- ['ops-1'].\ndrink(X) :- X = café, \\+ a is_a b = c.\n" + onto + reverse, "ops-1.pl": ":- op(200, xfx, is_a).\n"}, 2, ""},
		{"circle", files{"a.pl": ":- ensure_loaded(b).\n" + reverse + drink, "b.pl": ":- ensure_loaded(a).\n" + onto}, 2, ""},
		{"parts", files{"ex-1.pl": onto + reverse, "ex-2.pl": onto + drink}, 2, ""},
		{"copies", files{"a1.pl": right, "a1 (1).pl": right}, 2, ""},
		{"old", files{"a1.pl": right, "a1_old.pl": wrong}, 1, "rival versions: a1.pl gets 2 and a1_old.pl gets 1"},
		{"newer", files{"a1.pl": wrong, "a1 (1).pl": right}, 1, "rival versions"},
		{"halves", files{"a1.pl": onto + reverse, "a1_old.pl": drink}, 1, "rival versions"},
		{"joined", files{"a1.pl": onto + reverse, "a1v2.pl": drink}, 1, "rival versions"},
		{"duplicate", files{"a1.pl": onto + reverse, "a1 2.pl": drink}, 1, "rival versions"},
		{"shelved", files{"s.zip": files{"a1.pl": onto + reverse, "old/a1.pl": drink}.zipped()}, 1, "rival versions"},
		{"beside", files{"a1.pl": onto + reverse, "a1_old.zip": files{"a1.pl": drink}.zipped()}, 1, "rival versions"},
		{"questions", files{"s.zip": files{"q1/a.pl": onto + reverse, "q2/a.pl": drink}.zipped()}, 2, ""},
		{"forgotten", files{"a1.pl": ":- [helpers].\n" + reverse + drink}, 1, "it needs a file that was not handed in"},
		{"needless", files{"a1.pl": ":- [helpers].\n" + right}, 2, ""},
		{"served", files{"a1.pl": served}, 2, ""},
		{"sample", files{"a1.pl": served + "menu(tea).\n"}, 1, "its own menu/1 replaces the one that the tests provide"},
		{"emptied", files{"a1.pl": ":- dynamic menu/1.\n" + served}, 1, "its own menu/1 replaces"},
		{"starter", files{"a1.pl": wrong + "menu(café).\n"}, 1, ""},
		{"unlike", files{"try.pl": wrong, "second.txt": right}, 1, "rival versions"},
		{"helpers", files{"q1.pl": onto + reverse, "q2.pl": "onto(_, _, _).\n" + drink}, 1, "q1.pl and q2.pl each have their own onto/3"},
		{"unloaded", files{"a1.pl": reverse + drink, "more.txt": onto}, 1, "more.txt may be Prolog"},
		{"essay", files{"a1.docx": "PK"}, 0, "no Prolog found"},
		{"latin", files{"a1.pl": latin1}, 1, "a1.pl is not UTF-8"},
		{"mentioned", files{"a1.pl": "% :- encoding(utf8).\n" + latin1}, 1, "a1.pl is not UTF-8"},
		{"declared", files{"a1.pl": ":- encoding(iso_latin_1).\n" + latin1}, 2, ""},
		{"unclosed", files{"a1.pl": drink + "/* \n" + onto + reverse}, 1, "loading was cut short"},
		{"near", files{"a1.pl": onto + reverse + "drinks(café).\n"}, 1, "drink/1 is missing, but there is drinks/1"},
		{"prefixed", files{"a1.pl": onto + "my_" + reverse + drink}, 1, "reverse/2 is missing, but there is my_reverse/2"},
		{"shortened", files{"a1.pl": onto + drink + "rev(L, R) :- onto(L, [], R).\n"}, 1, "reverse/2 is missing, but there is rev/2"},
		{"private", files{"a1.pl": ":- module(a1, [drink/1]).\n" + right}, 1, "reverse/2 is missing, but there is one that the module a1"},
		{"damaged", files{"a1.zip": files{"a1.pl": right}.zipped()[:60]}, 0, "a1.zip could not be unpacked"},
		{"rar", files{"a1.rar": "Rar!"}, 0, "a1.rar could not be unpacked"},
		{"climbing", files{"a1.zip": files{"../../a1.pl": right}.zipped()}, 2, ""},
		{"nested", nested(3), 2, ""},
		{"deep", nested(4), 0, "a/a/a/a.zip could not be unpacked: archives lie more than 3 deep"},
		{"crowded", files{"a1.zip": crowd.zipped()}, 0, "a1.zip could not be unpacked: there are more than 1000 files"},
	}
}

// layouts name a student's nth file as each platform exports it.
var layouts = map[string]func(student string, id, n int, name string) string{
	"moodle": func(student string, id, _ int, name string) string {
		return fmt.Sprintf("%s_%d_assignsubmission_file/%s", student, id, name)
	},
	"moodle 3": func(student string, id, _ int, name string) string {
		return fmt.Sprintf("%s_%d_assignsubmission_file_/%s", student, id, name)
	},
	"moodle 2": func(student string, id, _ int, name string) string {
		return fmt.Sprintf("%s_%d_assignsubmission_file_%s", student, id, name)
	},
	"canvas": func(student string, id, n int, name string) string {
		if extension := path.Ext(name); !strings.Contains(name, "-") {
			name = strings.TrimSuffix(name, extension) + "-1" + extension
		}
		return fmt.Sprintf("%s_LATE_%d_%d_%s", student, id, 9000+n, name)
	},
}

func TestEveryOddityInEveryLayout(t *testing.T) {
	students := oddities()
	for layout, nameOf := range layouts {
		t.Run(layout, func(t *testing.T) {
			t.Parallel()
			export := files{}
			for id, student := range students {
				for name, text := range student.files {
					export[nameOf(student.name, id, len(export), name)] = text
				}
			}
			folder := t.TempDir()
			files{"tests.plt": oddTests, "class.zip": export.zipped()}.write(t, folder)
			export.write(t, filepath.Join(folder, "class", "wrapper"))
			options := Options{Timeout: time.Minute}
			marks := markWith(t, options, filepath.Join(folder, "tests.plt"), filepath.Join(folder, "class.zip"), filepath.Join(folder, "class"))
			if len(marks) != 2*len(students) {
				t.Fatalf("%d rows for twice %d students", len(marks), len(students))
			}
			for _, mark := range marks {
				id := slices.IndexFunc(students, func(s oddity) bool { return s.name == mark.Name })
				want, review := students[id], strings.Join(mark.Review, "; ")
				if mark.ID != fmt.Sprint(id) || mark.Late != (layout == "canvas") || mark.Passed != want.passed ||
					!strings.HasPrefix(review, want.review) || want.review == "" && review != "" {
					t.Errorf("%s passed %d, with review %q\n%s", mark.Submission, mark.Passed, review, mark.Diagnostics)
				}
			}
		})
	}
}

func TestEncodingOfTheClassSparesUTF8(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	files{"tests.plt": oddTests, "a.pl": latin1, "b.pl": right}.write(t, folder)
	options := Options{Timeout: time.Minute, Encoding: "windows-1252"}
	for _, mark := range markWith(t, options, filepath.Join(folder, "tests.plt"), filepath.Join(folder, "a.pl"), filepath.Join(folder, "b.pl")) {
		if mark.Passed != 2 || mark.Review != nil {
			t.Errorf("%+v", mark)
		}
	}
}

func TestLargeFileCostsOnlyItself(t *testing.T) {
	t.Parallel()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range []string{"A_1_assignsubmission_file/a1.pl", "B_2_assignsubmission_file/film.mp4"} {
		_, _ = archive.CreateRaw(&zip.FileHeader{Name: name, Method: zip.Deflate, UncompressedSize64: 1 << 30}) // a Buffer never fails
	}
	entry, _ := archive.Create("B_2_assignsubmission_file/a1.pl")
	_, _ = entry.Write([]byte(right))
	_ = archive.Close()
	folder := t.TempDir()
	files{"tests.plt": oddTests, "class.zip": packed.String()}.write(t, folder)
	marks := markWith(t, Options{Timeout: time.Minute}, filepath.Join(folder, "tests.plt"), filepath.Join(folder, "class.zip"))
	if !strings.Contains(fmt.Sprint(marks[0].Review), "past 64 MB") || marks[1].Passed != 2 || marks[1].Review != nil {
		t.Errorf("%+v\n%+v", marks[0], marks[1])
	}
}
