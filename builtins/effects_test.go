package builtins

import (
	"strings"
	"testing"
)

// A topic that was renamed would otherwise lose its effects unnoticed.
func TestEffectsNameWhatExists(t *testing.T) {
	topics, names := map[string]bool{}, map[string]bool{}
	for _, topic := range sections {
		topics[topic.title] = true
	}
	for builtin := range effects() {
		names[builtin.Indicator().Name] = true
	}
	for _, title := range topicsWithEffects {
		if !topics[title] {
			t.Errorf("there is no topic %q", title)
		}
	}
	for name := range strings.FieldsSeq(withoutEffects + " " + writing + " " + onlyOutput) {
		if !names[name] {
			t.Errorf("%s is not a builtin of a topic that has effects", name)
		}
	}
}
