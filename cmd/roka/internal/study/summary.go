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
func (res *Results) Summaries() (summaries []Summary, several bool) {
	for _, e := range res.stats() {
		summaries = append(summaries, res.summary(e))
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
		summary.Players = append(summary.Players, playerSummary{res.options.Players[i], o.count, pair(o.interval())})
	}
	return summary
}

func pair(low, high float64) [2]float64 { return [2]float64{low, high} }
