// "Train the computer": learns the rules on show, and opens and downloads their weights.

import { post, ServerError, sleep } from "./api.js";
import { $, capitalised, confirmed, download, setText } from "./dom.js";
import { chooseFiles, uploadsOf } from "./open.js";
import { ifPlayable } from "./play.js";
import { forgetWeights, isGiven, keepWeights, loadWeights, weightsNamed } from "./weights.js";

const POLL_MS = 250;

// subject is the {game, rules, name} that the dialog was opened for. The name is that of the weights.
let subject;
// training is {id, stop, progress} while one is under way.
let training = null;
let problem = "";

export function offerTraining(game, signal) {
  $("open-train").onclick = ifPlayable(game, async () => {
    [subject, problem] = [{ game, rules: game.ownRules, name: game.weightsName }, ""];
    await loadWeights(subject.name);
    show();
    $("train").showModal();
  });
  signal.addEventListener("abort", () => $("train").close());
}

// changeWeights runs a job on the subject, and then shows its weights or why it failed.
async function changeWeights(job) {
  const { game } = subject;
  problem = "";
  try {
    await job(subject);
  } catch (error) {
    if (!(error instanceof ServerError)) throw error;
    problem = `${capitalised(error.message)}.`;
  }
  show();
  game.act("show");
}

// train is one long request, which nothing aborts, so that what was learnt is always kept.
async function train({ rules, name }) {
  const id = Math.random().toString(36).slice(2);
  training = { id, stop: false };
  try {
    follow(training);
    await keepWeights(await post("train", { ...rules, id, seconds: Number($("train-time").value), weights: weightsNamed(name)?.content }));
  } finally {
    training = null;
  }
}

// follow asks how far a training has got, and passes on the wish to stop.
async function follow(own) {
  while (training === own) {
    show();
    await sleep(POLL_MS);
    own.progress = (await post("training", { id: own.id, stop: own.stop }).catch(() => null)) ?? own.progress;
  }
}

function stop() {
  if (training) training.stop = true;
  show();
}

async function open({ rules }) {
  const [upload] = await uploadsOf((await chooseFiles()).slice(0, 1));
  if (upload) await keepWeights(await post("open-weights", { ...rules, upload }));
}

async function forget({ name }) {
  if (await confirmed("Forget all that the computer has learnt of these rules?", "Forget")) await forgetWeights(name);
}

// playAgainst hands it every side that no person has, or else all but the first.
function playAgainst() {
  const { players } = subject.game.view.progress;
  const people = players.includes("human") && players.some((player) => player !== "human") ? players : ["human"];
  players.forEach((_, side) => subject.game.seat(side, people[side] === "human" && players.length > 1 ? "human" : "trained"));
  $("train").close();
}

function save() {
  const { name, content } = weightsNamed(subject.name);
  download(name, Uint8Array.from(atob(content), (byte) => byte.charCodeAt()));
}

function stageOf({ progress, stop }) {
  if (stop || progress?.stage === "testing") return "Testing what it has learnt";
  return `Learning from ${(progress?.games ?? 0).toLocaleString("en")} games`;
}

function show() {
  const weights = weightsNamed(subject.name);
  $("train-time").disabled = Boolean(training);
  setText($("train-start"), training ? "Stop" : weights ? "Train more" : "Train");
  Object.assign($("train-progress"), { hidden: !training, value: training?.progress?.done ?? 0 });
  setText($("train-stage"), training ? stageOf(training) : "");
  const unsaved = weights?.unsaved ? "The browser's storage is full or turned off, so these weights would be lost with this page. Download them." : "";
  setText($("train-problem"), problem || unsaved);
  setText($("train-sentence"), weights && !training ? weights.sentence : "");
  $("train-result").hidden = Boolean(training);
  $("train-play").hidden = $("train-interval").hidden = $("train-download").hidden = !weights;
  $("train-forget").hidden = !weights || isGiven(weights);
}

$("train-start").onclick = () => (training ? stop() : changeWeights(train));
$("train-open").onclick = () => changeWeights(open);
$("train-forget").onclick = () => changeWeights(forget);
$("train-play").onclick = playAgainst;
$("train-download").onclick = save;
$("close-train").onclick = () => $("train").close();
$("train").onclose = stop;
addEventListener("beforeunload", (event) => training && event.preventDefault());
