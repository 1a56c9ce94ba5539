package web

import (
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/cmd/roka/internal/api"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/ai"
	"github.com/roka-games/roka/interp/record"
)

// longRace has room for some moves.
var longRace = strings.NewReplacer("3x4", "3x9", "c4", "c9", "goal = 3", "goal = 5").Replace(race)

const trainedOption = `#seats option[value="trained"]`

// trainedRace returns a served file, with its game and some weights for it.
func trainedRace(t *testing.T) (api.Config, *interp.Game, *api.Weights) {
	_, game, err := record.Gather(record.File{Name: "race.roka", Text: []byte(longRace)}, nil)
	require.NoError(t, err)
	weights, _, err := ai.Train(t.Context(), game, ai.TrainOptions{Time: 100 * time.Millisecond})
	require.NoError(t, err)
	own, _ := fileOf("race.roka", longRace)
	return api.Config{Files: []api.File{own}}, game, api.NewWeights(game, weights)
}

func (b tab) offersTrained(offered bool) {
	b.t.Helper()
	b.sees("#seats select", "")
	count := map[bool]string{false: "=== 0", true: "=== 2"}[offered]
	b.await(script(`[...document.querySelectorAll(%s)].filter((e) => e.textContent === "Trained computer").length `+count, trainedOption))
}

func (b tab) openTraining() {
	b.t.Helper()
	b.sees(".cell", "")
	b.click("#more")
	b.click("#open-train")
}

// trainAndStop stops a training once it shows some progress.
func (b tab) trainAndStop() {
	b.t.Helper()
	b.choose("#train-time", "300")
	b.click("#train-start")
	b.await(`/from [1-9]/.test(document.getElementById("train-stage").textContent)`)
	b.click("#train-start")
	b.sees("#train-sentence", "better than the plain computer")
	b.sees("#train-start", "Train more")
}

// openWeights chooses a file in the dialog.
func (b tab) openWeights(content string) {
	b.t.Helper()
	b.do(chromedp.Evaluate[chromedp.Void](`void (document.getElementById("files").click = () => {})`))
	b.click("#train-open")
	b.do(chromedp.Evaluate[chromedp.Void](transferOf("chosen.weights", content) + `
		Object.assign(document.getElementById("files"), { files: dataTransfer.files }).dispatchEvent(new Event("change"));
	}`))
}

func TestBrowserTrainsAndKeepsTheWeightsOfEachRuleset(t *testing.T) {
	config, game, made := trainedRace(t)
	b := visit(t, config)
	b.offersTrained(false)
	b.openTraining()
	b.trainAndStop()
	_, err := ai.ReadWeights([]byte(b.download("#train-download", made.Name)), game)
	require.NoError(t, err)
	b.click("#train-play")
	b.await(`document.querySelectorAll("#seats select")[1].value === "trained"`)
	b.pick("a1", "a2")
	b.hasPlayed("a1-a2 c9-c8")
	b.click("#more")
	b.click("#open-fair")
	b.choose("#fair-player", "trained:nodes=5000")
	b.typeOver("#fair-games", "", "2\r")
	b.sees("#fair-count", "2 of 2 games")
	b.click("#close-fair")

	b.typeOver("#source", "goal = 5", "goal = 6")
	b.sees("#untrained", "")
	b.offersTrained(false)
	b.pick("a2", "a3")
	b.hasPlayed("a1-a2 c9-c8 a2-a3 c8-c7")
	b.openTraining()
	b.openWeights(string(made.Content))
	b.sees("#train-problem", "chosen.weights cannot be used")

	b.do(chromedp.Reload())
	b.typeOver("#source", "goal = 6", "goal = 5")
	b.offersTrained(true)
	b.openTraining()
	b.click("#train-forget")
	b.click("#confirm-yes")
	b.offersTrained(false)
}

func TestBrowserReadsStoredWeightsAndSaysWhenItCannotStoreMore(t *testing.T) {
	config, _, made := trainedRace(t)
	b := visit(t, config)
	b.offersTrained(false)
	b.do(chromedp.Evaluate[chromedp.Void](script(`void (indexedDB.open("roka").onsuccess = ({ target }) => {
		const transaction = target.result.transaction("weights", "readwrite");
		transaction.objectStore("weights").put({ ...JSON.parse(%s), name: %s });
		transaction.oncomplete = () => (globalThis.stored = true);
	})`, formatSample(t, "page-storage-weights-1.json"), made.Name)))
	b.await("globalThis.stored")
	b.do(chromedp.Reload())
	b.openTraining()
	b.sees("#train-sentence", "in 64 quick games it scored 48%")

	b.do(chromedp.Evaluate[chromedp.Void](`void (IDBObjectStore.prototype.put = function () { this.transaction.abort(); })`))
	b.openWeights(string(made.Content))
	b.sees("#train-problem", "storage is full")
	assert.Equal(t, string(made.Content), b.download("#train-download", made.Name))
}

func TestBrowserExportsWeightsAndTrainsInTheFile(t *testing.T) {
	_, err := sharedEngine()
	require.NoError(t, err)
	config, _, made := trainedRace(t)
	config.Weights, config.Opening.Players = made, []string{"human", "trained:depth=2"}
	b := visit(t, config)
	b.offersTrained(true)
	b.do(chromedp.Navigate(onDisk(t, b.downloadPage("race.html"))))
	b.offersTrained(true)
	b.pick("a1", "a2")
	b.hasPlayed("a1-a2 c9-c8")
	b.openTraining()
	assert.Equal(t, string(made.Content), b.download("#train-download", made.Name))

	b.trainAndStop()
	b.do(chromedp.Reload())
	b.openTraining()
	b.sees("#train-forget", "") // Only the page's own weights can be forgotten.
}

func TestAnExportRefusesWeightsThatPassItsLimit(t *testing.T) {
	config := api.Config{Shipped: "hex", Weights: &api.Weights{Content: make([]byte, 400_000)}}
	assert.Contains(t, exported(t, config), `"weights":{`)
	config.Weights.Content = make([]byte, 2_000_000)
	engine, _ := sharedEngine() // It has just been used.
	_, err := Export(t.Context(), config, nil, engine)
	assert.ErrorContains(t, err, "the limit is 7000000")
}
