package outside

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/roka-games/roka/interp"
)

// uci is the client of UCI and UGI, which are sent the whole game before each move.
type uci struct {
	*process
	player *Player
	// position is the command for the game so far.
	position []string
}

func (u *uci) greet() error {
	dialect := string(u.player.dialect)
	u.send(dialect)
	// Programs ignore an option that they cannot take, and would then play another game.
	offers := make([]*offer, len(u.player.options))
	for {
		words, err := u.await(dialect+"ok", "option")
		if err != nil {
			return err
		}
		if words[0] != "option" {
			break
		}
		offered := parseOffer(words)
		for i, o := range u.player.options {
			if strings.EqualFold(o.name, offered.name) {
				offers[i] = &offered
			}
		}
	}
	for i, o := range u.player.options {
		if offers[i] == nil {
			return forfeitf("protocol_error", "it has no option %q", o.name)
		}
		if !offers[i].allows(o.value) {
			return forfeitf("protocol_error", "its option %s cannot be %q; it offers %.2000q", o.name, o.value, offers[i].values())
		}
		u.send("setoption name", offers[i].name, "value", o.value)
	}
	return u.ready()
}

func (u *uci) begin(start *interp.State) error {
	text, err := u.player.dialect.PositionText(start)
	if err != nil {
		return forfeitf("protocol_error", "it needs this position as FEN, but %s", err)
	}
	u.position = []string{"position " + text}
	u.send(string(u.player.dialect) + "newgame")
	return u.ready()
}

func (u *uci) tell(state *interp.State, move interp.Move) error {
	if len(u.position) == 1 {
		u.position = append(u.position, "moves")
	}
	u.position = append(u.position, u.player.dialect.MoveText(state, move))
	return nil
}

func (u *uci) ask(state *interp.State) (interp.Move, error) {
	command, limits := "go", u.player.limits
	if limits.Time > 0 {
		command += fmt.Sprint(" movetime ", max(limits.Time.Milliseconds(), 1))
	}
	if limits.Depth > 0 {
		command += fmt.Sprint(" depth ", limits.Depth)
	}
	if limits.Nodes > 0 {
		command += fmt.Sprint(" nodes ", limits.Nodes)
	}
	u.send(u.position...)
	u.send(command)
	words, err := u.await("bestmove")
	switch {
	case err != nil:
		return interp.Move{}, err
	case len(words) == 1:
		return interp.Move{}, forfeitf("illegal_move", "its bestmove names no move")
	case words[1] == "resign":
		return interp.Move{}, errResigned()
	}
	move, err := u.player.dialect.ParseMove(state, words[1])
	if err != nil {
		return move, illegal(words[1], err)
	}
	return move, nil
}

func (u *uci) ready() error {
	u.send("isready")
	_, err := u.await("readyok")
	return err
}

// await returns the words of the next line that starts with one of some.
func (u *uci) await(firsts ...string) ([]string, error) {
	for {
		line, err := u.read()
		if words := strings.Fields(line); err != nil || len(words) > 0 && slices.Contains(firsts, words[0]) {
			return words, err
		}
	}
}

// offer is an option as a program declares it.
type offer struct {
	name, min, max string
	choices        []string
}

// parseOffer reads the words of "option name Skill Level type spin default 20 min 0 max 20".
func parseOffer(words []string) (o offer) {
	end := len(words)
	for i, word := range slices.Backward(words) {
		switch value := words[i+1 : end]; word {
		case "name":
			o.name = strings.Join(value, " ")
		case "min":
			o.min = strings.Join(value, " ")
		case "max":
			o.max = strings.Join(value, " ")
		case "var":
			o.choices = slices.Insert(o.choices, 0, strings.Join(value, " "))
		case "type":
			if slices.Contains(value, "check") {
				o.choices = []string{"true", "false"}
			}
		case "default":
		default:
			continue
		}
		end = i
	}
	return o
}

func (o *offer) allows(value string) bool {
	low, noMin := strconv.ParseFloat(o.min, 64)
	high, noMax := strconv.ParseFloat(o.max, 64)
	if noMin == nil && noMax == nil {
		n, err := strconv.ParseFloat(value, 64)
		return err == nil && low <= n && n <= high
	}
	return o.choices == nil || slices.Contains(o.choices, value)
}

func (o *offer) values() string {
	if o.choices == nil {
		return o.min + " to " + o.max
	}
	return strings.Join(o.choices, ", ")
}
