package study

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
}

type playerSummary struct {
	Player   string     `json:"player"`
	Wins     int        `json:"wins"`
	Interval [2]float64 `json:"interval"`
}

// Summaries returns one for each entry, and whether the match compares several.
func (s *Results) Summaries() (summaries []Summary, several bool) {
	for _, t := range s.stats() {
		summaries = append(summaries, s.summary(t))
	}
	return summaries, len(s.entries) > 1
}

func (s *Results) summary(t entryStats) Summary {
	summary := Summary{
		Games: t.games, Draws: t.draws.count, Losses: t.losses.count, Unfinished: t.unfinished.count,
		Wins: map[string]int{}, Intervals: map[string][2]float64{},
		WinsByReason: map[string]map[string]int{}, DrawsByReason: t.draws.reasons,
		MeanPlies: t.meanPlies(), MedianPlies: t.length(50), MeanBranching: t.branching(),
		Distinct: t.distinct, Planned: s.planned, Game: t.Game, Settings: map[string]string{}, Seed: s.options.Seed,
	}
	for _, o := range t.sides {
		summary.Wins[o.name], summary.Intervals[o.name], summary.WinsByReason[o.name] = o.count, pair(o.interval()), o.reasons
	}
	for _, setting := range t.Settings {
		summary.Settings[setting.Name] = setting.Value
	}
	players := t.sides
	if s.options.Swap {
		players = t.players
	}
	for i, o := range players {
		summary.Players = append(summary.Players, playerSummary{s.options.Players[i], o.count, pair(o.interval())})
	}
	return summary
}

func pair(low, high float64) [2]float64 { return [2]float64{low, high} }
