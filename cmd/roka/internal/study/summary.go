package study

import (
	"math"
	"slices"
)

// Summary is the report on one entry, as JSON has it.
type Summary struct {
	Games      int            `json:"games"`
	Wins       map[string]int `json:"wins"`
	Draws      int            `json:"draws"`
	Unfinished int            `json:"unfinished"`
	MeanPlies  float64        `json:"mean_plies"`

	Losses        int                       `json:"losses"`
	Intervals     map[string][2]float64     `json:"intervals"`
	WinsByReason  map[string]map[string]int `json:"wins_by_reason"`
	DrawsByReason map[string]int            `json:"draws_by_reason"`
	MedianPlies   int                       `json:"median_plies"`
	MeanBranching float64                   `json:"mean_branching"`
	Distinct      int                       `json:"distinct"`
	Planned       int                       `json:"planned"`
	Game          string                    `json:"game"`
	Settings      map[string]string         `json:"settings"`
	Seed          uint64                    `json:"seed"`
	Players       []playerSummary           `json:"players"`

	Weights    string             `json:"weights,omitempty"`
	Comparison *comparisonSummary `json:"comparison,omitempty"`
	SPRT       *sprtStatus        `json:"sprt,omitempty"`
	Forfeits   []forfeitSummary   `json:"forfeits,omitempty"`
	FirstMoves []firstMoveSummary `json:"first_moves,omitempty"`
	// ChangesWithStrength is there in a sweep of strength.
	ChangesWithStrength *bool `json:"changes_with_strength,omitempty"`
}

type playerSummary struct {
	Player         string     `json:"player"`
	Wins           int        `json:"wins"`
	Interval       [2]float64 `json:"interval"`
	SecondsPerMove *float64   `json:"seconds_per_move,omitempty"`
}

// comparisonSummary is how the first player fared. An Elo is nil where it is infinite.
type comparisonSummary struct {
	Score       float64     `json:"score"`
	Interval    [2]float64  `json:"interval"`
	Elo         *float64    `json:"elo"`
	EloInterval [2]*float64 `json:"elo_interval"`
	Pairs       tally       `json:"pairs,omitempty"`
}

type forfeitSummary struct {
	Number int    `json:"number"`
	Reason string `json:"reason"`
	Detail string `json:"detail"`
}

type firstMoveSummary struct {
	Move       string                `json:"move"`
	Games      int                   `json:"games"`
	Wins       map[string]int        `json:"wins"`
	Draws      int                   `json:"draws"`
	Losses     int                   `json:"losses"`
	Unfinished int                   `json:"unfinished"`
	Intervals  map[string][2]float64 `json:"intervals"`
}

// Summaries returns one for each entry, and whether the match compares several.
func (res *Results) Summaries() (summaries []Summary, several bool) {
	all := res.stats()
	changes, swept := strengthChanges(res.options, all)
	for _, e := range all {
		summary := res.summary(e)
		if swept {
			summary.ChangesWithStrength = new(slices.ContainsFunc(changes, func(c contrast) bool {
				return c.changesVerdict() && c.entries[0].rules() == e.rules()
			}))
		}
		if res.decided() {
			summary.Planned = e.games
		}
		summaries = append(summaries, summary)
	}
	return summaries, len(res.entries) > 1
}

func (res *Results) summary(e entryStats) Summary {
	summary := Summary{
		Games: e.games, Draws: e.draws.count, Losses: e.losses.count, Unfinished: e.unfinished.count,
		Wins: map[string]int{}, Intervals: map[string][2]float64{},
		WinsByReason: map[string]map[string]int{}, DrawsByReason: e.draws.reasons,
		MeanPlies: e.meanPlies(), MedianPlies: e.length(50), MeanBranching: e.branching(),
		Distinct: e.distinct, Planned: res.planned, Game: e.Game, Settings: map[string]string{}, Seed: res.options.Seed,
		Weights: e.WeightsID,
	}
	for _, o := range e.sides {
		summary.Wins[o.name], summary.Intervals[o.name], summary.WinsByReason[o.name] = o.count, pair(o.interval()), o.reasons
	}
	for _, setting := range e.Settings {
		summary.Settings[setting.Name] = setting.Value
	}
	players := e.sides
	if res.options.Swap {
		players = e.players
	}
	for i, o := range players {
		player := playerSummary{Player: e.Players(res.options)[i], Wins: o.count, Interval: pair(o.interval())}
		if e.thinking != nil && e.thinking[i].moves > 0 {
			player.SecondsPerMove = new(e.thinking[i].mean().Seconds())
		}
		summary.Players = append(summary.Players, player)
	}
	if e.points.samples() > 0 {
		summary.Comparison = newComparisonSummary(e.points, e.paired)
		if res.options.SPRT.Given() {
			summary.SPRT = new(res.options.SPRT.status(e.points))
		}
	}
	for _, r := range e.forfeits {
		summary.Forfeits = append(summary.Forfeits, forfeitSummary{r.number, r.reason, r.forfeit})
	}
	for _, row := range e.firstMoves {
		s := res.summary(row)
		summary.FirstMoves = append(summary.FirstMoves, firstMoveSummary{row.label, s.Games, s.Wins, s.Draws, s.Losses, s.Unfinished, s.Intervals})
	}
	return summary
}

func newComparisonSummary(points tally, paired bool) *comparisonSummary {
	finiteElo := func(score float64) *float64 {
		if math.IsInf(elo(score), 0) {
			return nil
		}
		return new(elo(score))
	}
	score := points.score()
	low, high := points.interval()
	summary := &comparisonSummary{Score: score, Interval: pair(low, high), Elo: finiteElo(score), EloInterval: [2]*float64{finiteElo(low), finiteElo(high)}}
	if paired {
		summary.Pairs = points
	}
	return summary
}

func pair(low, high float64) [2]float64 { return [2]float64{low, high} }
