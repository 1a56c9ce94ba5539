package tui

import (
	"fmt"
	"strings"
)

// command is something to do besides moving: by a key, a typed word or a button.
type command struct {
	word, key string
	help      string
	// button says that it is shown in the footer.
	button bool
	do     func(*boardPage)
}

const (
	againWord = "again"
	askAgain  = "This game is not over. Press Ctrl-N once more to start a new one."
)

func commands() []command {
	return []command{
		{"undo", "ctrl+z", "take back a pick, your last move, a resignation or a new game", true, (*boardPage).undo},
		{"redo", "ctrl+y", "play again what you took back", true, (*boardPage).redo},
		{"hint", "ctrl+t", "ask the computer for a move", true, (*boardPage).askHint},
		{"values", "ctrl+e", "show or hide the exact value of each move", true, (*boardPage).toggleValues},
		{"resign", "ctrl+g", "give up", true, (*boardPage).resign},
		{againWord, "ctrl+n", "start a new game", false, (*boardPage).restart},
		{"rules", "ctrl+r", "read the rules", true, func(b *boardPage) { b.showText("Rules", b.rules) }},
		{"players", "ctrl+p", "change who plays each side", false, (*boardPage).askPlayers},
		{"history", "ctrl+o", "list all the moves so far", false, (*boardPage).showHistory},
		{"moves", "ctrl+l", "list the legal moves", false, (*boardPage).showLegal},
		{"position", "ctrl+w", "show the position, as --position takes it", false, func(b *boardPage) { b.showText("Position", b.State().String()) }},
		{"help", "?", "read this page", true, func(b *boardPage) { b.showText("Help", help()) }},
		{"quit", "ctrl+c", "leave", true, func(b *boardPage) { b.app.quit() }},
	}
}

// shortKey writes a key as the footer does.
func (c command) shortKey() string { return strings.ToUpper(strings.Replace(c.key, "ctrl+", "^", 1)) }

// runCommand carries out a command. Previous is the message that was up when it was given.
func (b *boardPage) runCommand(c command, previous string) {
	if _, begun := b.Last(); c.word == againWord && begun && !b.Over() && previous != askAgain {
		b.message = askAgain
		return
	}
	b.message = ""
	c.do(b)
}

func (b *boardPage) undo() {
	if !b.Undo() {
		b.message = "There is no move of yours to take back."
		return
	}
	b.paused = b.Unattended()
}

func (b *boardPage) redo() {
	if !b.Redo() {
		b.message = "There is no move to play again."
	}
}

func (b *boardPage) resign() {
	if !b.Resign() {
		b.message = "There is no game of yours to give up."
	}
}

func (b *boardPage) restart() {
	b.Restart()
	b.paused = false
}

func (b *boardPage) showText(title, text string) {
	b.app.open(&textPage{app: b.app, title: title, text: text})
}

func (b *boardPage) showHistory() {
	var list strings.Builder
	for i, ply := range b.Plies() {
		fmt.Fprintf(&list, "%d. %s: %s  %s\n", i+1, ply.Mover(b.Game()), ply.Text, ply.Effects)
	}
	b.showText("The moves so far", list.String())
}

const helpText = `Click a piece and then where it goes, or drag it. Or type a move, such as d2-d4,
and press Enter. A chain of captures is entered landing by landing. Type
why and a move to be told which rule allows or forbids it.

  arrows       move the cursor
  Tab          go to the next cell that can be picked
  Enter Space  pick the cell; with no person playing, pause
  1 to 9       take one of the choices offered; or type it, and press Enter
  Backspace    take back a pick
  Esc          put the piece down, or go back to the list of games

  [x] the cursor     <x> the piece picked     ● ( ) where it can go
  { } a hint         ×   a piece just taken    + = −  a move there wins, draws, loses

Press the key, or type the word:
`

func help() string {
	page := helpText
	for _, c := range commands() {
		page += fmt.Sprintf("  %-3s %-9s %s\n", c.shortKey(), c.word, c.help)
	}
	return page
}
