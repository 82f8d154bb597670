package harness

import "strings"

// FailedInstance returns the answer to its option forall for which the latest case failed, counting from 0.
func (s *Suite) FailedInstance() int { return s.runner.Instance }

// Question returns the query by which a student can try a case, in the instance
// of its forall that failed, or "" if there is none. It may change the database.
func (s *Suite) Question(c Case, instance int) (text string) {
	if c.transcript != nil {
		return strings.TrimSpace(c.transcript.query)
	}
	// A test that cannot even be started has no question.
	_ = s.limited(strings.NewReader(""), func() {
		s.runner.Begin(c.unit)
		text = s.runner.Question(c.test, instance)
		_ = s.runner.End(c.unit)
	})
	s.output.take()
	return text
}
