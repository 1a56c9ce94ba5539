package record

import (
	"errors"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/record/internal/zsg"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/lang/zrf"
)

// The names of the settings of a Zillions file.
const (
	// VariantSetting has the number or the title of a variant as its value.
	VariantSetting = "variant"
	// LegacySetting, which has no value, has the file read by [zrf.File.LoadLegacy].
	// [Read] adds it to a saved game of version 1, and [Record.Write] keeps that version.
	LegacySetting = "legacy"
)

var legacy = Setting{Name: LegacySetting}

// version returns the version of the format in which a game by these rules is saved.
func (r Rules) version() int {
	if isZillions(r.Files[0]) && !slices.Contains(r.Settings, legacy) {
		return zillionsVersion
	}
	return firstVersion
}

func isZillions(file File) bool { return strings.EqualFold(filepath.Ext(file.Name), ".zrf") }

// loadZillions loads the variant that some settings ask for, and returns the
// settings that will always find it again.
func loadZillions(file File, resolve lang.Resolver, settings []Setting) (*lang.Ruleset, []Setting, error) {
	wanted := ""
	for _, s := range settings {
		if s == legacy {
			continue
		}
		if !strings.EqualFold(s.Name, VariantSetting) {
			return nil, settings, lang.Diagnostics{{
				File: file.Name, Message: fmt.Sprintf("there is no setting called `%s`", s.Name), Hint: "a Zillions file has variants, and no settings",
			}}
		}
		wanted = s.Value
	}
	parsed, err := zrf.Parse(file.Name, file.Text, resolve)
	if err != nil {
		return nil, settings, err
	}
	variant, err := parsed.Find(wanted)
	if err != nil {
		return nil, settings, err
	}
	load, found := parsed.Load, []Setting{{VariantSetting, strconv.Itoa(variant.Number)}}
	if slices.Contains(settings, legacy) {
		load, found = parsed.LoadLegacy, append(found, legacy)
	}
	ruleset, err := load(variant.Number)
	return ruleset, found, err
}

// ReadZillions reads a game that Zillions of Games saved, as [Read] does one of
// roka's. Such a file only names its rules, so find is given the Windows path
// and the variant's title that it holds, either of which may be stale or empty.
// It returns the games that may be meant, and the first that the moves fit is
// taken. In the record, people play every side.
func ReadZillions(r io.Reader, find func(rulesFile, variant string) ([]Rules, error)) (*Record, *interp.State, error) {
	data, err := readAll(r)
	if err != nil {
		return nil, nil, err
	}
	save, ok := zsg.Parse(plaintext.DecodeWindows(data))
	if !ok {
		return nil, nil, fmt.Errorf("%w: its first line should start with %q", ErrNotSaved, zsg.Signature)
	}
	if len(save.Lines) > maxMoves {
		return nil, nil, ErrTooManyMoves
	}
	candidates, err := find(save.RulesFile, save.Variant)
	if err != nil {
		return nil, nil, err
	}
	best := replayResult{err: ErrNoRules}
	for i, rules := range candidates {
		if next := replayWith(save, rules); i == 0 || next.failedAt > best.failedAt {
			best = next
		}
		if best.err == nil {
			break
		}
	}
	return best.record, best.state, best.err
}

// replayResult is how far a Zillions save replays under one candidate ruleset.
type replayResult struct {
	record *Record
	state  *interp.State
	err    error
	// failedAt is the line at which it failed.
	failedAt int
}

func replayWith(save *zsg.Save, rules Rules) replayResult {
	game, err := rules.Compile()
	if err != nil {
		return replayResult{err: err}
	}
	result := replayResult{failedAt: math.MaxInt}
	replay, err := save.Play(game)
	if failure, ok := errors.AsType[*zsg.Error](err); ok {
		result.err, result.failedAt = &DamageError{failure.Line, failure.Err}, failure.Line
	}
	if replay != nil {
		players := slices.Repeat([]string{human}, len(game.Players()))
		result.record, result.state = &Record{Rules: rules, Players: players, Start: replay.Start, Moves: replay.Moves}, replay.State
	}
	return result
}
