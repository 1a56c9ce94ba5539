package record

import (
	"errors"
	"fmt"
	"slices"
	"sort"
	"strconv"
	"strings"
	"unicode"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/internal/notation"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/lang/zrf"
)

// maxFields bounds the lines before the moves that are not part of a ruleset.
// A game has at most some dozens of players, settings and files.
const maxFields = 10_000

// header is what a saved game says before its moves, and on which lines.
type header struct {
	players, settings []assignment
	start             *line
	seed              uint64
	files             []embeddedFile
	// last is the line that ends the header.
	last line
}

// assignment is "name = value".
type assignment struct {
	line
	name, value string
}

// embeddedFile is one ruleset in a saved game.
type embeddedFile struct {
	File
	// heading is the line that names the file.
	heading line
	newline string
	// lineNumbers has, for each line of the ruleset, its line in the saved game.
	lineNumbers []int
}

func readHeader(lines *scanner) (*header, error) {
	h := new(header)
	for fields := 0; fields <= maxFields; {
		l, err := lines.nextTerminated()
		if err != nil {
			return nil, err
		}
		h.last = l
		if strings.HasPrefix(l.text, sourcePrefix) || strings.HasPrefix(l.text, `"`) {
			if err := h.readSource(l); err != nil {
				return nil, l.wrap(err)
			}
			continue
		}
		key, value, err := l.field()
		if err == nil && key == movesKey && value == "" {
			return h, nil
		}
		if err == nil {
			err = h.readField(l, key, value)
		}
		if err != nil {
			return nil, l.wrap(err)
		}
		fields++
	}
	return nil, h.last.errorf("a saved game may have at most %d players, settings and files", maxFields)
}

func (h *header) readField(l line, key, value string) (err error) {
	switch {
	case key == gameKey: // The title is there for people.
	case key == playerKey:
		h.players, err = appendAssignment(h.players, l, value)
	case key == settingKey:
		h.settings, err = appendAssignment(h.settings, l, value)
	case key == startKey && h.start != nil:
		return errors.New("the start is given twice")
	case key == startKey:
		h.start = &line{l.number, value}
	case key == seedKey:
		if h.seed, err = strconv.ParseUint(value, 10, 64); err != nil {
			return fmt.Errorf("the seed should be a whole number, not %s", notation.Quote(value))
		}
	case key == rulesKey:
		h.files = append(h.files, embeddedFile{File: File{Name: value}, heading: l, newline: "\n"})
	case key == newlinesKey && h.files != nil && equalFold(value, crlf):
		h.files[len(h.files)-1].newline = "\r\n"
	case key == "":
		return fmt.Errorf("%s is not a line of a saved game", notation.Quote(l.text))
	default:
		return fmt.Errorf("%s is not known: the line is damaged, or needs a later roka", notation.Quote(l.text))
	}
	return err
}

func appendAssignment(list []assignment, l line, text string) ([]assignment, error) {
	name, value, ok := strings.Cut(text, "=")
	if !ok {
		return nil, errors.New("a name, = and a value should follow the colon")
	}
	return append(list, assignment{l, strings.TrimSpace(name), strings.TrimSpace(value)}), nil
}

// readSource reads a line of a ruleset.
func (h *header) readSource(l line) (err error) {
	if h.files == nil {
		return fmt.Errorf("a line that starts with \"%s:\" should come before the rules", rulesKey)
	}
	file := &h.files[len(h.files)-1]
	limit := lang.MaxFileSize
	if isZillions(h.files[0].File) {
		limit = zrf.MaxFileSize
	}
	text, asWritten := strings.CutPrefix(l.text, sourcePrefix)
	switch {
	case strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && r != '\t' }):
		return errors.New("this line holds something other than text")
	case len(file.Text) > limit:
		return fmt.Errorf("a ruleset may have at most %d bytes", limit)
	case asWritten:
		text = strings.TrimPrefix(text, " ") + file.newline
	default:
		text, err = unescape(text)
	}
	file.Text, file.lineNumbers = append(file.Text, text...), append(file.lineNumbers, l.number)
	return err
}

// initialState returns the game before its first move.
func (h *header) initialState(version int) (*Record, *interp.State, error) {
	r := &Record{Seed: h.seed}
	for _, file := range h.files {
		r.Rules.Files = append(r.Rules.Files, file.File)
	}
	for _, s := range h.settings {
		r.Rules.Settings = append(r.Rules.Settings, Setting{s.name, s.value})
	}
	if version == firstVersion && h.files != nil && isZillions(h.files[0].File) {
		r.Rules.Settings = append(r.Rules.Settings, legacy)
	}
	game, err := r.Rules.Compile()
	if err != nil {
		return nil, nil, h.locateCompileError(r.Rules, err)
	}
	if r.Players, err = h.playersOf(game.Players()); err != nil {
		return nil, nil, err
	}
	if h.start == nil {
		return nil, nil, h.last.errorf("the start should be given before the moves")
	}
	state, err := game.Position(h.start.text)
	if err != nil {
		return nil, nil, h.start.wrap(err)
	}
	r.Start = state.String()
	return r, state, nil
}

// playersOf returns who plays each side.
func (h *header) playersOf(sides []string) ([]string, error) {
	var players []string
	for i, p := range h.players {
		if i >= len(sides) || !equalFold(p.name, sides[i]) {
			return nil, p.errorf("the players should be %s, in that order", strings.Join(sides, ", "))
		}
		player := strings.ToLower(p.value)
		if err := checkPlayer(player); err != nil {
			return nil, p.wrap(err)
		}
		players = append(players, player)
	}
	if len(players) < len(sides) {
		return nil, h.last.errorf("who plays %s should be given before the moves", sides[len(players)])
	}
	return players, nil
}

// locateCompileError places an error of the rules at its line of the saved game.
func (h *header) locateCompileError(rules Rules, err error) error {
	if rule, ok := errors.AsType[*interp.RuleError](err); ok {
		return h.sourceLine(rule.File, rule.Line).errorf("in the rules: %s", rule.Message)
	}
	diagnostics, ok := errors.AsType[lang.Diagnostics](err)
	if !ok {
		return h.last.wrap(err)
	}
	d := diagnostics[0]
	if d.Line == 0 && len(h.settings) > 0 {
		return h.firstBadSetting(rules).errorf("%s", d.Message)
	}
	return h.sourceLine(d.File, d.Line).errorf("in the rules: %s", d.Message)
}

// firstBadSetting returns the first setting with which the rules do not compile.
func (h *header) firstBadSetting(rules Rules) line {
	i := sort.Search(len(h.settings)-1, func(i int) bool {
		_, err := Rules{rules.Files, rules.Settings[:i+1]}.Compile()
		return err != nil
	})
	return h.settings[i].line
}

// sourceLine returns where a line of a ruleset is in the saved game.
func (h *header) sourceLine(file string, number int) line {
	i := slices.IndexFunc(h.files, func(f embeddedFile) bool { return f.Name == file })
	f := h.files[max(i, 0)]
	if i < 0 || number < 1 || len(f.lineNumbers) == 0 {
		return f.heading
	}
	return line{number: f.lineNumbers[min(number, len(f.lineNumbers))-1]}
}
