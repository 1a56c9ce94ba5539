package cli

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

var slowPages = flag.Bool("slow", false, "also run the commands of the docs that take minutes")

// The pages of the docs mark their fenced blocks for these tests:
//
//	roka FILE     is a file's text, and roka +FILE more to add at its end
//	console       has commands after "$ ", each with its output; "..." is any text
//	console slow  is the same, but run only with -slow
//	console huge  is never run: it takes hours, or gigabytes
var (
	fencedBlock = regexp.MustCompile("(?ms)^```(\\w+) ?(\\S*)\n(.*?)^```$")
	typedWord   = regexp.MustCompile(`"[^"]*"|\S+`)
)

const repository = "../../../.."

func TestTheTutorial(t *testing.T) { followPage(t, "language/tutorial.md", t.TempDir()) }

func TestThePageOnFinding(t *testing.T) { followPage(t, "guide/find.md", t.TempDir()) }

func TestThePageOnSolving(t *testing.T) { followPage(t, "guide/solver.md", t.TempDir()) }

func TestThePageOnMatches(t *testing.T) { followPage(t, "guide/matches.md", t.TempDir()) }

func TestThePageOnInspecting(t *testing.T) { followPage(t, "language/inspecting.md", t.TempDir()) }

func TestTheFindings(t *testing.T) { followPage(t, "guide/findings.md", repository) }

// followPage does in a folder what a page tells its reader to.
func followPage(t *testing.T, page, folder string) {
	text, err := os.ReadFile(filepath.Join(repository, "docs", page))
	require.NoError(t, err)
	t.Chdir(folder)
	t.Setenv("ROKA_TABLES", t.TempDir())

	commands := 0
	for _, block := range fencedBlock.FindAllStringSubmatch(strings.ReplaceAll(string(text), "\r\n", "\n"), -1) {
		switch kind, mark, body := block[1], block[2], block[3]; {
		case kind == "roka" && mark != "":
			writeListing(t, mark, body)
		case kind == "console" && (mark == "" || mark == "slow" && *slowPages):
			for _, exchange := range strings.Split("\n"+body, "\n$ roka ")[1:] {
				checkExchange(t, exchange)
				commands++
			}
		}
	}
	require.NotZero(t, commands)
}

func writeListing(t *testing.T, file, text string) {
	file, adds := strings.CutPrefix(file, "+")
	if adds {
		before, err := os.ReadFile(file)
		require.NoError(t, err)
		text = string(before) + "\n" + text
	}
	require.NoError(t, os.WriteFile(file, []byte(text), 0o600))
}

// checkExchange runs the arguments on a first line, and expects the other lines.
func checkExchange(t *testing.T, exchange string) {
	command, shown, _ := strings.Cut(exchange, "\n")
	args := typedWord.FindAllString(command, -1)
	for i, arg := range args {
		args[i] = strings.Trim(arg, `"`)
	}
	_, stdout, stderr := run(t.Context(), "", args...)
	want := regexp.QuoteMeta(strings.TrimSpace(shown))
	want = strings.ReplaceAll(strings.ReplaceAll(want, "\n"+`\.\.\.`, `.*`), `\.\.\.`, `.*`)
	if !regexp.MustCompile(`(?s)^` + want + `$`).MatchString(strings.TrimSpace(stdout)) {
		t.Errorf("roka %s\nThe page shows:\n%s\nIt printed:\n%s%s", command, shown, stdout, stderr)
	}
}
