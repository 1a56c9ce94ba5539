package api

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/internal/wording"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp/record"
	"github.com/roka-games/roka/rulesets"
)

const (
	// recordsPerReply is how many of a file's records are played for one request.
	recordsPerReply = 20
	// guessWindow is how many bytes of a file its game is guessed from.
	guessWindow = 128 << 10
)

// gamesWithRecords names the shipped games that say how other programs record them.
var gamesWithRecords = sync.OnceValue(func() []string {
	return slices.DeleteFunc(rulesets.Names(), func(name string) bool {
		ruleset, err := rulesets.Load(name)
		return err != nil || opaque.Unwrap(ruleset).Program.Notation.Format == ""
	})
})

// openRecords opens some of the games in another program's file.
func (s *Service) openRecords(ctx context.Context, request openRequest) (reply openReply, err error) {
	file := request.Upload
	if request.Rules == nil {
		reply.Game, reply.Fitting = guessGame(ctx, file)
		switch {
		case reply.Game != "":
			request.Rules = &rulesRequest{Game: reply.Game}
		case reply.Fitting == nil && !rulefile.HasExtension(file.Name, append([]string{"", ".txt"}, recordExtensions...)...):
			return reply, fmt.Errorf("%s is not a ruleset, a saved game or a record", file.Name)
		default:
			return reply, ctx.Err()
		}
	}
	collection, err := s.collectionOf(file.Content, *request.Rules)
	if err != nil {
		return reply, fmt.Errorf("%s cannot be opened: %w", file.Name, err)
	}
	reply.Count = collection.Len()
	for i := max(request.Skip, 0); i < reply.Count && len(reply.Games) < recordsPerReply && ctx.Err() == nil; i++ {
		replay := collection.Replay(i)
		if reply.Count == 1 && replay.Damage != nil && len(replay.Moves) == 0 {
			return reply, fmt.Errorf("%s, %w", file.Name, replay.Damage)
		}
		reply.Games = append(reply.Games, recordedGame(file.Name, replay))
	}
	return reply, ctx.Err()
}

// collectionOf finds the records of a game in a file. With no File, the game is the gallery's own.
func (s *Service) collectionOf(content []byte, request rulesRequest) (*record.Collection, error) {
	if source, err := s.library.source(request.Game); err == nil && request.File == "" {
		request.Source = source.Text
	}
	requested, err := s.rulesOf(request, "", false)
	if err != nil {
		return nil, err
	}
	rules, game, err := requested.compile()
	if err != nil {
		return nil, err
	}
	return record.NewCollection(content, &record.Record{Rules: rules}, game.Start())
}

// guessGame tries a file's first record on each shipped game that has records. It
// names the game if only one fits, or only one of the file's format, or only one of
// those without a warning. A bare list of moves names none.
func guessGame(ctx context.Context, file Upload) (name string, fitting []string) {
	var ofFormat, exact []string
	bare := !rulefile.HasExtension(file.Name, recordExtensions...)
	for _, name := range gamesWithRecords() {
		if ctx.Err() != nil {
			return "", nil
		}
		replay, fits := replayAs(name, file.Content[:min(len(file.Content), guessWindow)])
		if !fits {
			continue
		}
		fitting, bare = append(fitting, name), bare && len(replay.Tags) == 0
		if rulefile.HasExtension(file.Name, "."+replay.End.Game().Notation().Format) {
			ofFormat = append(ofFormat, name)
		}
		if slices.Contains(ofFormat, name) && len(replay.Warnings) == 0 {
			exact = append(exact, name)
		}
	}
	for _, names := range [][]string{fitting, ofFormat, exact} {
		if !bare && len(names) == 1 {
			return names[0], nil
		}
	}
	return "", fitting
}

// replayAs plays a file's first record as a shipped game, and reports whether all of it fits.
func replayAs(name string, content []byte) (record.Replay, bool) {
	file, text, _ := rulefile.ResolveShipped(name, "") // The name is a shipped one.
	rules, game, err := record.Gather(record.File{Name: file, Text: text}, rulefile.ResolveShipped)
	if err != nil {
		return record.Replay{}, false
	}
	collection, err := record.NewCollection(content, &record.Record{Rules: rules}, game.Start())
	if err != nil {
		return record.Replay{}, false
	}
	replay := collection.Replay(0)
	return replay, replay.Damage == nil && len(replay.Moves) > 0
}

func recordedGame(file string, replay record.Replay) openedGame {
	var damage error
	if replay.Damage != nil {
		damage = replay.Damage
	}
	game := playedGame(file, replay.Record, damage)
	for _, warning := range replay.Warnings {
		game.Warnings = append(game.Warnings, file+", "+warning+".")
	}
	tags := func(separator string, names ...string) string {
		values := xslices.Map(names, replay.Tag)
		return strings.Join(slices.DeleteFunc(values, func(value string) bool { return strings.Trim(value, "?.*-") == "" }), separator)
	}
	parts := []string{tags(" – ", "White", "Black", "Attackers", "Defenders"), tags(", ", "Event", "Date", "Result"), wording.Counted(len(replay.Moves), "move")}
	if damage != nil {
		parts = append(parts, fmt.Sprint("a mistake in line ", replay.Damage.Line))
	}
	game.Label = strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
	game.Note += ": " + game.Label
	return game
}
