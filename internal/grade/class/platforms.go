package class

// How the platforms name what they export, and what they take back.
//
// Moodle (mod/assign/classes/downloader.php) has a folder for each student,
// Name_ID_assignsubmission_file, with a last underscore before version 4.1. Before
// 3.1, or on request, that is the start of each file's name instead.
//
// Canvas (lib/content_zipper.rb) has files named lastfirst_[LATE_]USER_FILE_name,
// and adds -1, -2 and so on to a name that the student has uploaded before.

import "strings"

// Platform is the system that a class was exported from.
type Platform uint8

// The platforms.
const (
	None Platform = iota
	Moodle
	Canvas
)

// Student is what an export says of a submission's author.
type Student struct {
	Platform Platform
	ID, Name string `json:"-"`
	Late     bool   `json:"-"`
	// FeedbackName is the file of a zip that the platform hands to this student.
	FeedbackName string `json:"-"`
}

// owner is what the path of an exported file says.
type owner struct {
	Student
	label, rest string // the platform's part of the path, and the student's
}

var (
	moodleName = pattern(`^((.*?)(?:_(\d+))?_assignsubmission_[a-z0-9]+)(?:(_)(.*))?$`)
	// An anonymous export has no name and a made-up ID. A text or a link has no FILE.
	canvasName = pattern(`^((?:([^ .]*?)_)??((?i:LATE)_)?(\d+|anon_[0-9A-Za-z]{5}))_(?:(\d+)_(.+)|((?:text|link)\.html))$`)
)

const feedbackFile = "feedback.txt"

// ownerOf finds the first part of a path that is a platform's name for a submission.
func ownerOf(platform Platform, path string) (owner, bool) {
	for rest, more := path, true; more; {
		var part string
		part, rest, more = strings.Cut(rest, "/")
		if isLitterName(part) {
			break
		}
		parse := moodleOwner
		if platform == Canvas {
			parse = canvasOwner
		}
		if o, ok := parse(part, more); ok {
			if more {
				o.rest = strings.TrimPrefix(o.rest+"/"+rest, "/")
			}
			return o, true
		}
	}
	return owner{}, false
}

func moodleOwner(part string, isFolder bool) (owner, bool) {
	match := moodleName().FindStringSubmatch(part)
	if match == nil {
		return owner{}, false
	}
	label, name, id, underscore, rest := match[1], match[2], match[3], match[4], match[5]
	feedback := label + "_" + feedbackFile
	if isFolder && rest == "" {
		label += underscore
		feedback = label + "/" + feedbackFile
	}
	return owner{Student{Platform: Moodle, ID: id, Name: name, FeedbackName: feedback}, label, rest}, true
}

func canvasOwner(part string, _ bool) (owner, bool) {
	match := canvasName().FindStringSubmatch(part)
	if match == nil {
		return owner{}, false
	}
	label, name, late, id, file, rest := match[1], match[2], match[3], match[4], match[5], match[6]+match[7]
	if name == "" && !strings.HasPrefix(id, "anon_") && !strings.HasPrefix(part, "_") {
		return owner{}, false // such as a date
	}
	// Canvas finds the submission by the first two numbers.
	feedback := strings.ReplaceAll(label+"_"+file+"_"+feedbackFile, "__", "_")
	return owner{Student{Platform: Canvas, ID: id, Name: name, Late: late != "", FeedbackName: feedback}, label, rest}, true
}

// platformOf says whose export some files are. A student's own file can look like
// Canvas's, as ex_1_2_b.pl does, so most of them must.
func platformOf(files []File) Platform {
	canvas, others := 0, 0
	for _, file := range files {
		if _, ok := ownerOf(Moodle, file.Name); ok {
			return Moodle
		}
		if _, ok := ownerOf(Canvas, file.Name); ok {
			canvas++
		} else if !isLitter(file) {
			others++
		}
	}
	if canvas > others {
		return Canvas
	}
	return None
}

// isPartOfExport reports whether a name, seen alone, is surely a platform's.
func isPartOfExport(name string) bool {
	const shortestFileID = 4
	match := canvasName().FindStringSubmatch(name)
	_, isCanvas := canvasOwner(name, false)
	return moodleName().MatchString(name) || isCanvas && (len(match[5]) >= shortestFileID || match[7] != "")
}
