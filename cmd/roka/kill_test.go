package main

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp/record"
)

// The game never ends, and is killed at full speed, most likely inside a write.
func TestAKilledGameLosesNothing(t *testing.T) {
	const endless = `game "Walk"; board { grid 5x5 }; player solo { piece pawn at a1 { step } }; without goal repetition`
	rules, save := filepath.Join(t.TempDir(), "walk.roka"), filepath.Join(t.TempDir(), "walk.save")
	require.NoError(t, os.WriteFile(rules, []byte(endless), 0o600))

	var shown []string
	args := []string{"play", rules, "--players", "random", "--save", save}
	for range 5 {
		shown = append(shown, playUntilKilled(t, args)...)
		file, err := os.Open(save)
		require.NoError(t, err)
		saved, _, err := record.Read(file)
		require.NoError(t, err)
		require.NoError(t, file.Close())

		require.GreaterOrEqual(t, len(saved.Moves), len(shown))
		assert.Equal(t, shown, saved.Moves[:len(shown)])
		shown, args = saved.Moves, []string{"play", "--resume", save}
	}
}

var shownMove = regexp.MustCompile(`^\d+\. solo: (.+)$`)

// playUntilKilled kills roka after a few moves, and returns all that it showed.
func playUntilKilled(t *testing.T, args []string) (moves []string) {
	const patience = 7
	roka := exec.Command("roka", args...) // TestMain puts it on the path.
	stdout, err := roka.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, roka.Start())
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		if move := shownMove.FindStringSubmatch(lines.Text()); move != nil {
			if moves = append(moves, move[1]); len(moves) == patience {
				require.NoError(t, roka.Process.Kill())
			}
		}
	}
	require.Error(t, roka.Wait())
	require.GreaterOrEqual(t, len(moves), patience)
	return moves
}
