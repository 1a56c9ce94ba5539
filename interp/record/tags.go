package record

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/interp/internal/notation"
	"github.com/roka-games/roka/interp/record/internal/syntax"
)

// The tags that affect play.
const (
	resultTag   = "Result"
	fenTag      = "FEN"
	setUpTag    = "SetUp"
	gameTypeTag = "GameType"
	variantTag  = "Variant"
)

// maxTags bounds the time that finding a tag takes.
const maxTags = 1000

// Tag is a fact about a game, under the name that PGN has for it.
type Tag struct{ Name, Value string }

// Tag returns the value of a tag, whose name may be in any letter case, or "".
func (r *Record) Tag(name string) string {
	if i := slices.IndexFunc(r.Tags, isNamed(name)); i >= 0 {
		return r.Tags[i].Value
	}
	return ""
}

func isNamed(names ...string) func(Tag) bool {
	return func(t Tag) bool {
		return slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(t.Name, name) })
	}
}

func (r *replayer) setTag(name, value string) {
	tag := Tag{name, value}
	if i := slices.IndexFunc(r.Tags, isNamed(name)); i >= 0 {
		r.Tags[i] = tag
	} else {
		r.Tags = append(r.Tags, tag)
	}
	if isNamed(resultTag)(tag) {
		r.resultLine = r.line
	}
}

// eachTag reads tags in turn, each at its own line.
func (r *replayer) eachTag(tags []syntax.Tag, read func(name, value string) error) error {
	for _, tag := range tags {
		r.line = tag.Line
		if err := read(tag.Name, strings.TrimSpace(tag.Value)); err != nil {
			return err
		}
		if len(r.Tags) > maxTags {
			return fmt.Errorf("a game may have at most %d tags", maxTags)
		}
	}
	return nil
}

// readPGNTags reads the start last, since another variant's may not be readable.
func (r *replayer) readPGNTags(tags []syntax.Tag) error {
	err := r.eachTag(tags, func(name, value string) error {
		r.setTag(name, value)
		switch {
		case strings.EqualFold(name, gameTypeTag):
			return r.checkGameType(value)
		case strings.EqualFold(name, variantTag) && !r.isVariant(value):
			return fmt.Errorf("the record is of the variant %s, and not of %s", notation.Quote(value), r.game().Ruleset().Title())
		}
		return nil
	})
	if err != nil {
		return err
	}
	return r.eachTag(tags, func(name, value string) error {
		if strings.EqualFold(name, fenTag) && value != "" {
			return r.startAt(value)
		}
		return nil
	})
}

// checkGameType checks PDN's GameType or SGF's GM. The first may go on with the side
// that starts, and the board's files and ranks.
func (r *replayer) checkGameType(value string) error {
	parts, own := strings.Split(strings.ReplaceAll(value, " ", ""), ","), r.game().Notation().GameType
	switch {
	case own != "" && parts[0] != "" && parts[0] != own:
		return fmt.Errorf("the record is of game type %s, but %s is type %s", notation.Quote(parts[0]), r.game().Ruleset().Title(), own)
	case len(parts) > 3:
		return r.checkSize(parts[2], parts[3])
	}
	return nil
}

func (r *replayer) checkSize(files, ranks string) error {
	width, height := notation.Size(programOf(r.game()).Board)
	if size, own := files+"x"+ranks, fmt.Sprintf("%dx%d", width, height); size != own {
		return fmt.Errorf("the record is for a board of %.20s, but that of %s is %s", size, r.game().Ruleset().Title(), own)
	}
	return nil
}

// cellAt returns the cell on a file and a rank.
func cellAt(board *core.Board, file, rank int) (int, bool) {
	cell := slices.IndexFunc(board.Points, func(p core.Point) bool { return p.File == file && p.Rank == rank })
	return cell, cell >= 0
}

var notInName = regexp.MustCompile(`[^\pL\d]+`)

// isVariant reports whether a name is part of the game's title, or says that the rules
// are the usual ones.
func (r *replayer) isVariant(name string) bool {
	squeeze := func(text string) string { return notInName.ReplaceAllString(plaintext.Fold(text), "") }
	return slices.Contains([]string{"standard", "normal", "classical", "fromposition"}, squeeze(name)) ||
		strings.Contains(squeeze(r.game().Ruleset().Title()), squeeze(name))
}
