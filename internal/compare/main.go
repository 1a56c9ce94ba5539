// Command compare measures roka against its peers and prints the tables of
// docs/dev/performance.md. Run it from the project's root, on an idle machine:
//
//	go run ./internal/compare [-rbg2cpp DIR] [-seconds 1] [-rounds 3] [SECTION...]
//
// The sections are baseline, rbg2cpp, walker, start, variants and growth. Speeds
// vary from run to run, so the programs of a row take turns, and the best round
// of each counts.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

// lab is the programs to measure, and how long to measure them.
type lab struct {
	// dir holds the built programs and the rulesets written for them.
	dir     string
	rbg2cpp string
	seconds float64
	rounds  int
}

type section struct {
	name string
	run  func(*lab) error
}

var sections = []section{
	{"baseline", (*lab).againstBaseline},
	{"rbg2cpp", (*lab).againstRBG},
	{"walker", (*lab).againstWalker},
	{"start", (*lab).startUp},
	{"variants", (*lab).variants},
	{"growth", (*lab).growth},
}

func main() {
	log.SetFlags(0)
	var l lab
	flag.StringVar(&l.rbg2cpp, "rbg2cpp", "", "the `folder` of rbg2cpp's benchmark programs, each named as roka names its game")
	flag.Float64Var(&l.seconds, "seconds", 1, "the length of one run")
	flag.IntVar(&l.rounds, "rounds", 3, "how often each program runs")
	flag.Parse()
	if err := l.run(flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func (l *lab) run(wanted []string) (err error) {
	for _, name := range wanted {
		if !slices.ContainsFunc(sections, func(s section) bool { return s.name == name }) {
			return fmt.Errorf("there is no section %q", name)
		}
	}
	if l.dir, err = os.MkdirTemp("", "roka-compare"); err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(l.dir) }()

	build := exec.Command("go", "build", "-o", l.dir+string(filepath.Separator), "./cmd/roka", "./internal/compare/baseline")
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("building, which must be done from the project's root: %w\n%s", err, output)
	}
	for _, s := range sections {
		if len(wanted) == 0 || slices.Contains(wanted, s.name) {
			fmt.Printf("\n## %s\n\n", s.name)
			if err := s.run(l); err != nil {
				return fmt.Errorf("%s: %w", s.name, err)
			}
		}
	}
	return nil
}
