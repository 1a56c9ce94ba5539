package lang_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// TestOneSlipIsOneError leaves out each bracket and quote of the examples in turn,
// and puts `:` for each `=` of a definition.
func TestOneSlipIsOneError(t *testing.T) {
	slips := regexp.MustCompile(`"""|[{}()"]|(?m:^\w+ \w+ =)`)
	for name := range examples {
		text := readExample(t, name)
		for _, at := range slips.FindAllStringIndex(text, -1) {
			sign, line := text[at[0]:at[1]], 1+strings.Count(text[:at[0]], "\n")
			slip := ""
			if head, defines := strings.CutSuffix(sign, " ="); defines {
				slip = head + ":"
			} else if sign == "(" {
				slip = " "
			}
			found := refusal(t, text[:at[0]]+slip+text[at[1]:])
			if !assert.Len(t, found, 1, "%s without %s on line %d", name, sign, line) {
				continue
			}
			if strings.Contains(found[0].Message, "never closed") {
				assert.LessOrEqual(t, found[0].Line, line, found[0].Report())
			} else {
				assert.Equal(t, line, found[0].Line, found[0].Report())
			}
		}
	}
}
