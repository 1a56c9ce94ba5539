package cli

import (
	"bufio"
	"errors"
	"fmt"
	"strings"

	"github.com/roka-games/roka/internal/plaintext"
)

// maxLineBytes is far more than the longest game takes on one line.
const maxLineBytes = 1 << 20

var errInterrupted = errors.New("interrupted")

// console reads a command's input a line at a time.
type console struct {
	streams
	// interactive is set if a person types the input, on a terminal.
	interactive bool
	lines       *bufio.Scanner
	// interrupt, if not nil, ends the input when it is closed.
	interrupt <-chan struct{}
}

func newConsole(s streams) console {
	lines := plaintext.NewScanner(s.in)
	lines.Buffer(nil, maxLineBytes)
	return console{streams: s, interactive: isTerminal(s.in), lines: lines}
}

// read prompts a person for a line. It reports false at the end of the input.
func (c console) read(prompt string) (string, bool) {
	c.prompt(prompt)
	if !c.scan() {
		c.prompt("\n")
		return "", false
	}
	return strings.TrimSpace(c.lines.Text()), true
}

func (c console) scan() bool {
	if c.interrupted() {
		return false
	}
	scanned := make(chan bool, 1)
	go func() { scanned <- c.lines.Scan() }()
	select {
	case ok := <-scanned:
		return ok
	case <-c.interrupt:
		return false
	}
}

func (c console) interrupted() bool {
	select {
	case <-c.interrupt:
		return true
	default:
		return false
	}
}

func (c console) prompt(text string) {
	if c.interactive {
		fmt.Fprint(c.err, text)
	}
}

// failure returns why the input ended early, if it did.
func (c console) failure() error {
	if c.interrupted() {
		return errInterrupted
	}
	if err := c.lines.Err(); errors.Is(err, bufio.ErrTooLong) {
		return fmt.Errorf("a line of input is longer than the limit of %d bytes", maxLineBytes)
	} else if err != nil {
		return fmt.Errorf("cannot read the moves: %w", err)
	}
	return nil
}

// confirm asks a question, to which Enter gives the usual answer. With nobody
// to ask, the answer is no.
func (c console) confirm(question string, byDefault bool) bool {
	choices := " [y/N] "
	if byDefault {
		choices = " [Y/n] "
	}
	for c.interactive {
		answer, ok := c.read(question + choices)
		switch strings.ToLower(answer) {
		case "":
			return ok && byDefault
		case "y", "yes":
			return true
		case "n", "no":
			return false
		}
	}
	return false
}
