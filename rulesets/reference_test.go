package rulesets_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/roka-games/roka/internal/opaque"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestStarts(t *testing.T) {
	t.Parallel()
	eachRow(t, "reference/starts.tsv", []string{"game"}, func(t *testing.T, r row) {
		state := begin(t, r["game"], "")
		board := opaque.Unwrap(state.Game().Ruleset()).Program.Board
		assert.Len(t, board.Points, int(r.number(t, "cells")))
		assert.Equal(t, tidy(r["start"]), tidy(state.String()))
	})
}

func TestCases(t *testing.T) {
	t.Parallel()
	eachRow(t, "reference/cases.tsv", []string{"game", "case"}, func(t *testing.T, r row) {
		state := begin(t, r["game"], r["position"])
		play(t, state, r["moves"])
		assert.Equal(t, r["result"], outcome(state))
		assert.Equal(t, tidy(r["position_after"]), tidy(state.String()))
		assert.ElementsMatch(t, strings.Fields(r["legal_after"]), legal(state))
	})
}

func TestWholeGames(t *testing.T) {
	t.Parallel()
	eachRow(t, "reference/games.tsv", []string{"game"}, func(t *testing.T, r row) {
		state := begin(t, r["game"], "")
		moves, counts := strings.Fields(r["moves"]), strings.Fields(r["legal_counts"])
		require.Len(t, counts, len(moves)+1)

		for ply, move := range moves {
			texts := legal(state)
			require.Equal(t, counts[ply], strconv.Itoa(len(texts)), "ply %d: %s", ply, state)
			require.True(t, slices.Contains(texts, move), "ply %d: no %s in %s", ply, move, state)
			play(t, state, move)
		}
		assert.Equal(t, counts[len(moves)], strconv.Itoa(len(state.Moves())), state)
		assert.Equal(t, r["result"], outcome(state))
	})
}

func TestPublishedRecords(t *testing.T) {
	t.Parallel()
	eachRow(t, "reference/records.tsv", []string{"game"}, func(t *testing.T, r row) {
		state := begin(t, r["game"], "")
		play(t, state, r["moves"])
		assert.Equal(t, len(strings.Fields(r["moves"])), state.Plies())
		assert.Equal(t, r["result"], outcome(state))
	})
}

// tidy puts a position's text into a form that can be compared with a table's,
// without relying on roka to read either. The tables list kinds and cells in no
// set order, and stop at the turn.
func tidy(position string) []string {
	var parts []string
	for part := range strings.SplitSeq(position, ";") {
		name, list, _ := strings.Cut(part, ":")
		name = strings.TrimSpace(name)
		var groups []string
		for group := range strings.SplitSeq(list, ",") {
			groups = append(groups, strings.Join(slices.Sorted(strings.FieldsSeq(group)), " "))
		}
		slices.Sort(groups)
		parts = append(parts, name+": "+strings.Join(groups, ", "))
		if name == "turn" {
			break
		}
	}
	return parts
}
