package api

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/interp/ai"
	"github.com/roka-games/roka/interp/record"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/lang/zrf"
)

// MaxUpload is the most bytes of a file that the page opens. They fit in a request as base64.
const MaxUpload = 8 << 20

// The extensions of saved games, and of other programs' records.
var (
	saveExtensions   = []string{".save", ".zsg"}
	recordExtensions = []string{".pgn", ".pdn", ".sgf", ".otg"}
)

// These tell rules under another name, such as one to which an editor has added .txt.
var (
	rulesetStart  = regexp.MustCompile(`(?im)^\s*game\s*["“”„«»]`)
	zillionsStart = regexp.MustCompile(`(?im)^\s*\(\s*(game\s*\(|include\s*")`)
)

// Upload is a file for the page to open, in any encoding.
type Upload struct {
	Name    string `json:"name"`
	Content []byte `json:"content"`
}

// HoldsMoves reports whether a file is a saved game or a record, and so no ruleset.
func (u Upload) HoldsMoves() bool {
	_, _, err := record.Read(bytes.NewReader(u.Content))
	return rulefile.HasExtension(u.Name, slices.Concat(saveExtensions, recordExtensions)...) || !errors.Is(err, record.ErrNotSaved)
}

type openRequest struct {
	Upload Upload `json:"upload"`
	// Others are the files that it may include, or name as its rules.
	Others []Upload `json:"others"`
	// Rules are those of a record, once a person has said which.
	Rules *rulesRequest `json:"rules"`
	// Skip is how many of a file's records to pass over.
	Skip int `json:"skip"`
}

// openReply has Games, or else says what the page must ask for: a Missing file or,
// with none, the game of a record.
type openReply struct {
	Games []openedGame `json:"games,omitempty"`
	// Count is the number of records in the file, of which Games are some.
	Count int `json:"count,omitempty"`
	// Game is the shipped game that the records were taken for.
	Game string `json:"game,omitempty"`
	// Used names those of the other files that are a part of this one.
	Used    []string `json:"used,omitempty"`
	Missing string   `json:"missing,omitempty"`
	// Fitting names the shipped games that allow the moves of the first record.
	Fitting []string `json:"fitting,omitempty"`
}

// openedGame is a ruleset, with the files that it needs and any game of it.
type openedGame struct {
	sourceFile
	Files    []sourceFile `json:"files,omitempty"`
	Settings []Setting    `json:"settings,omitempty"`
	Progress *progress    `json:"progress,omitempty"`
	// Label tells a record from the others of its file, and Note says where it is from.
	Label string `json:"label,omitempty"`
	Note  string `json:"note,omitempty"`
	// Warnings are about the moves, and Guesses about the encodings of the rules.
	Warnings []string        `json:"warnings,omitempty"`
	Guesses  []encodingGuess `json:"guesses,omitempty"`
}

// encodingGuess says how a file that is not in Unicode was read.
type encodingGuess struct {
	// File is empty for the ruleset's own.
	File    string `json:"file"`
	Line    int    `json:"line"`
	Message string `json:"message"`
	Hint    string `json:"hint"`
}

// open answers POST /api/open. It tells what a file is by its content, and then by its name.
func (s *Service) open(ctx context.Context, request openRequest) (openReply, error) {
	name, content := request.Upload.Name, request.Upload.Content
	others := &uploads{files: request.Others}
	saved, _, err := record.Read(bytes.NewReader(content))
	if errors.Is(err, record.ErrNotSaved) {
		saved, _, err = record.ReadZillions(bytes.NewReader(content), others.rulesOfSave)
	}
	text, isRecord := plaintext.Decode(content), rulefile.HasExtension(name, recordExtensions...)
	var game openedGame
	switch {
	case strings.TrimSpace(text) == "":
		return openReply{}, fmt.Errorf("%s is empty", name)
	case ai.IsWeights(bytes.NewReader(content)):
		return openReply{}, fmt.Errorf("%s holds weights; open their game, and then More, Train the computer, Open weights", name)
	case saved != nil:
		game, err = playedGame(name, saved, err), nil
		game.Warnings = append(others.warnings, game.Warnings...)
	case !errors.Is(err, record.ErrNotSaved) || rulefile.HasExtension(name, saveExtensions...):
		err = fmt.Errorf("%s cannot be opened: %w", name, err)
	case strings.ContainsRune(text, 0) && !isRecord && !rulefile.IsZillions(name):
		return openReply{}, fmt.Errorf("%s is not plain text, so it is no ruleset, saved game or record", name)
	case rulefile.IsZillions(name) || !isRecord && zillionsStart.MatchString(text) && !rulesetStart.MatchString(text):
		game, err = others.zillionsFile(record.File{Name: renamed(name, rulefile.ZillionsExtension), Text: content})
	case rulefile.HasExtension(name, rulefile.Extension) || !isRecord && rulesetStart.MatchString(text):
		game, err = rulesetFile(record.File{Name: renamed(name, rulefile.Extension), Text: content})
	default:
		return s.openRecords(ctx, request)
	}
	if others.missing != "" {
		return openReply{Missing: others.missing, Used: others.used}, nil
	}
	return openReply{Games: []openedGame{game}, Used: others.used}, err
}

// renamed gives a file's name an extension, in place of that and of .txt.
func renamed(name, extension string) string {
	for _, old := range []string{".txt", extension} {
		if rulefile.HasExtension(name, old) {
			name = name[:len(name)-len(old)]
		}
	}
	return cmp.Or(name, "game") + extension
}

// rulesetFile opens a ruleset even if it has mistakes, since the page is a place to mend them.
func rulesetFile(file record.File) (openedGame, error) {
	if len(file.Text) > lang.MaxFileSize {
		return openedGame{}, fmt.Errorf("%s is too large: the limit is %d bytes", file.Name, lang.MaxFileSize)
	}
	return gameOf(record.Rules{Files: []record.File{file}}), nil
}

// gameOf decodes some rules, and names their files from the folder of the first.
// It leaves out the shipped games that are as this roka has them.
func gameOf(rules record.Rules) (game openedGame) {
	slashed := func(name string) string { return strings.ReplaceAll(name, `\`, "/") }
	folder, main := path.Split(slashed(rules.Files[0].Name))
	read := plaintext.ReadWindows
	if !rulefile.IsZillions(main) {
		read, main = plaintext.Read, renamed(main, rulefile.Extension)
	}
	for i, file := range rules.Files {
		text, form := read(file.Text)
		name := file.Name
		if !rulefile.IsShipped(name) {
			name = strings.TrimPrefix(slashed(name), folder)
		}
		_, shipped, _ := rulefile.ResolveShipped(strings.TrimSuffix(path.Base(name), rulefile.Extension), "")
		switch source := (sourceFile{name, text}); {
		case i == 0:
			game.sourceFile, name = sourceFile{main, text}, ""
		case !slices.Contains(game.Files, source) && (!rulefile.IsShipped(name) || text != string(shipped)):
			game.Files = append(game.Files, source)
		}
		if form.CodePage != nil {
			message, _ := form.Warning()
			game.Guesses = append(game.Guesses, encodingGuess{name, form.Line, message, "see that its letters are right"})
		}
	}
	return game
}

// playedGame opens a saved game or a record, as far as any damage in it.
func playedGame(file string, r *record.Record, damage error) openedGame {
	game := gameOf(r.Rules)
	game.Note = file
	game.Progress = &progress{Players: r.Players, Start: r.Start, Moves: append([]string{}, r.Moves...), Resigned: r.Resigned, Seed: r.Seed}
	for side, player := range r.Players {
		if session.SavedSeat(player).Engine != "" {
			game.Progress.Players[side] = "computer"
			game.Warnings = append(game.Warnings, fmt.Sprintf("Only the command line can run %s, so the computer plays in its place.", player))
		}
	}
	for _, setting := range r.Rules.Settings {
		switch {
		case !rulefile.IsZillions(game.File):
			game.Settings = append(game.Settings, Setting{Name: setting.Name, Value: setting.Value})
		case setting.Name == record.LegacySetting:
			game.Progress.Legacy = true
		default:
			game.Progress.Variant = setting.Value
		}
	}
	if damage != nil {
		game.Warnings = append(game.Warnings, fmt.Sprintf("%s, %v. The game is opened as far as that line.", file, damage))
	}
	return game
}

// uploads finds the files of Zillions among those that were opened together.
type uploads struct {
	files []Upload
	// used are the files that were found, and missing is the first that was not.
	used     []string
	missing  string
	warnings []string
}

// find is a [lang.Resolver]. An upload has no folder.
func (u *uploads) find(name, _ string) (string, []byte, error) {
	i := slices.IndexFunc(u.files, func(file Upload) bool { return sameName(file.Name, path.Base(name)) })
	if i < 0 {
		u.missing = cmp.Or(u.missing, path.Base(name))
		return "", nil, fs.ErrNotExist
	}
	u.used = append(u.used, u.files[i].Name)
	return u.files[i].Name, u.files[i].Content, nil
}

func (u *uploads) zillionsFile(file record.File) (openedGame, error) {
	if len(file.Text) > zrf.MaxFileSize {
		return openedGame{}, fmt.Errorf("%s is too large: the limit is %d bytes", file.Name, zrf.MaxFileSize)
	}
	rules, _, _ := record.Gather(file, u.find) // Files come with mistakes too.
	return gameOf(rules), nil
}

// rulesOfSave is what [record.ReadZillions] finds a save's rules by.
func (u *uploads) rulesOfSave(windowsPath, title string) ([]record.Rules, error) {
	name := rulefile.NamedBySave(windowsPath)
	if i := slices.IndexFunc(u.files, func(file Upload) bool { return rulefile.IsZillions(file.Name) }); name == "" && i >= 0 {
		name = u.files[i].Name
	}
	file, text, err := u.find(cmp.Or(name, "rules"+rulefile.ZillionsExtension), "")
	if err != nil {
		return nil, err
	}
	root := record.File{Name: file, Text: text}
	games, warning, err := rulefile.GamesTitled(root, u.find, title, func(variant string) (record.Rules, error) {
		rules, _, err := record.Gather(root, u.find, record.Setting{Name: record.VariantSetting, Value: variant})
		return rules, err
	})
	if warning != "" {
		u.warnings = append(u.warnings, warning+".")
	}
	return games, err
}
