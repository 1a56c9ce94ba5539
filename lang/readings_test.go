package lang_test

import "testing"

// Each ruleset in testdata/readings says in its own tests what it must mean.
func TestReadings(t *testing.T) {
	for name, text := range chunksIn(t, "testdata/readings") {
		t.Run(name, func(t *testing.T) { runTests(t, "test.roka", text, from(nil)) })
	}
}
