package rulefile

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/lang"
)

func TestSiblingsAreTheOtherRulesetsOfAFolder(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"a.roka", "b.roka", "c.zrf"} {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), nil, 0o600))
	}
	own := filepath.Join(folder, "a.roka")
	assert.Equal(t, []string{"b"}, Siblings(own))
	assert.Equal(t, filepath.Join(folder, "b.roka"), SiblingPath("b", own))
}

func TestALoadFailureKeepsItsPlaceIfItHasOne(t *testing.T) {
	rule := fmt.Errorf("in play: %w", &interp.RuleError{File: "b.roka", Line: 2, Column: 3, Message: "endless"})
	assert.Equal(t, lang.Diagnostics{{File: "b.roka", Line: 2, Column: 3, Message: "endless"}}, LoadFailure("a.roka", rule))
	assert.Equal(t, lang.Diagnostics{{File: "a.roka", Message: "refused"}}, LoadFailure("a.roka", errors.New("refused")))
}
