package record

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/roka-games/roka/interp"
)

// Write writes the record, given the state after its last move. It plays no
// moves, so it is quick enough to call after each. It writes nothing if the
// record does not fit that state, or is too large for [Read].
func (r *Record) Write(w io.Writer, end *interp.State) error {
	if err := r.check(end); err != nil {
		return err
	}
	var p page
	p.line(fmt.Sprint(signature, " ", version))
	p.head(r, end.Game())
	for _, file := range r.Rules.Files {
		p.file(file)
	}
	p.moves(r, end)
	if p.Len() > MaxSize {
		return errTooLarge
	}
	_, err := p.WriteTo(w)
	return err
}

var (
	errTooLarge = fmt.Errorf("a saved game may have at most %d bytes", MaxSize)
	errTooLong  = fmt.Errorf("a saved game may have at most %d moves", maxMoves)
)

func (r *Record) check(end *interp.State) error {
	switch sides := end.Game().Players(); {
	case len(r.Rules.Files) == 0:
		return errNoRules
	case len(r.Players) != len(sides):
		return fmt.Errorf("the record has %d players, but the game has %d", len(r.Players), len(sides))
	case len(r.Moves) != end.Plies():
		return fmt.Errorf("the record has %d moves, but the game has %d", len(r.Moves), end.Plies())
	case len(r.Moves) > maxMoves:
		return errTooLong
	}
	for _, player := range r.Players {
		if err := checkPlayer(player); err != nil {
			return err
		}
	}
	if r.Resigned != "" {
		return checkResignation(end, r.Resigned)
	}
	return nil
}

// page is a saved game being written.
type page struct{ bytes.Buffer }

func (p *page) line(text string) {
	p.WriteString(strings.TrimRight(text, " "))
	p.WriteByte('\n')
}

func (p *page) field(key, value string) { p.line(key + ": " + escape(value)) }

func (p *page) head(r *Record, game *interp.Game) {
	p.line("")
	p.field(gameKey, game.Ruleset().Title())
	for i, side := range game.Players() {
		p.field(playerKey, side+" = "+r.Players[i])
	}
	for _, s := range r.Rules.Settings {
		p.field(settingKey, s.Name+" = "+s.Value)
	}
	p.field(startKey, cmp.Or(r.Start, game.Start().String()))
}

// file writes a ruleset so that every byte of it can be read back.
func (p *page) file(file File) {
	p.line("")
	p.field(rulesKey, file.Name)
	text, newline := string(file.Text), "\n"
	if 2*strings.Count(text, "\r\n") > strings.Count(text, "\n") {
		newline = "\r\n"
		p.field(newlinesKey, crlf)
	}
	for line := range strings.Lines(text) {
		if body, ok := strings.CutSuffix(line, newline); ok && plain(body) {
			p.line(margin + " " + body)
		} else {
			p.line(strconv.Quote(line))
		}
	}
}

func (p *page) moves(r *Record, end *interp.State) {
	p.line("")
	p.field(movesKey, "")
	for i, move := range r.Moves {
		p.line(strconv.Itoa(i+1) + ". " + move)
	}
	p.line("")
	if r.Resigned != "" {
		p.field(resignedKey, r.Resigned)
	}
	p.field(resultKey, resultText(r.Result(end)))
	p.line(lastLine)
}
