// "Is it fair?": asks for a match a little at a time, and shows its report.

import { post, ServerError } from "./api.js";
import { $, capitalised, el, inWords, notify, rebuild, setText } from "./dom.js";
import { image } from "./picture.js";
import { ifPlayable } from "./play.js";
import { currentSettings, setSetting } from "./settings.js";
import { showSheet } from "./sheet.js";
import { withSetting } from "./tokens.js";

// A sweep of a number is offered with up to this many values on each side of the present one.
const NEIGHBOURS = 2;

// match is {rules, options, reply, problem, running, stopping}, for the rules and the options on show, or null.
let match = null;

// offerStudies connects "Is it fair?" and "Print" to a game.
export function offerStudies(stored, game, signal) {
  $("open-sheet").onclick = ifPlayable(game, () => showSheet(game.ownRules, stored.fileName("-sheet.html"), signal));
  $("open-fair").onclick = ifPlayable(game, () => open(game, stored.zillions ? [] : currentSettings()));
  $("fair-form").onsubmit = (event) => {
    event.preventDefault();
    $("fair-start").focus(); // The fields are about to be disabled.
    if (match?.running) return stop();
    if (!resumable()) match = { rules: game.ownRules, options: options(game) };
    run(match, signal);
  };
  $("fair-watch").onclick = () => watch(game);
  signal.addEventListener("abort", () => {
    for (const id of ["fair", "sheet"]) $(id).close();
    $("fair-form").reset();
    forget();
  });
}

function open({ ownRules, weights }, settings) {
  const retrained = match?.options.weights && match.options.weights !== weights?.content;
  if (retrained || JSON.stringify(ownRules) !== JSON.stringify(match?.rules)) forget();
  $("fair-trained").hidden = $("fair-trained").disabled = !weights;
  if (!weights && $("fair-trained").selected) $("fair-form").reset();
  const names = settings.map(({ name }) => name);
  rebuild($("fair-setting"), names, () => [new Option("Only these rules", ""), ...names.map((name) => new Option(inWords(name), name))]);
  $("fair-setting").parentElement.hidden = names.length === 0;
  $("fair-setting").onchange = () => ($("fair-values").value = suggested(settings[$("fair-setting").selectedIndex - 1]));
  $("fair").showModal();
  show();
}

// suggested returns some values of a setting to compare.
function suggested({ value = "", least = Math.min(1, value), most = Infinity } = {}) {
  if (/^(yes|no)$/i.test(value)) return "yes, no";
  if (/^(orthogonal|diagonal|all)$/i.test(value)) return "orthogonal, diagonal, all";
  return /^\d+$/.test(value) ? `${Math.max(0, least, value - NEIGHBOURS)}..${Math.min(most, Number(value) + NEIGHBOURS)}` : value;
}

const options = (game) => ({
  player: $("fair-player").value,
  weights: $("fair-trained").selected ? game.weights?.content : undefined,
  games: $("fair-games").valueAsNumber,
  setting: $("fair-setting").value,
  values: $("fair-values").value,
  seed: crypto.getRandomValues(new Uint32Array(1))[0],
});

const resumable = () => match?.reply?.played < match?.reply?.planned && !match.problem;

// stop lets the request under way finish, so that the match can go on from there.
function stop() {
  if (match) match.stopping = true;
}

function forget() {
  stop();
  match = null;
}

async function run(own, signal) {
  Object.assign(own, { running: true, stopping: false });
  try {
    do {
      show();
      own.reply = await post("match", { ...own.rules, ...own.options, width: $("fair-plot").clientWidth }, signal);
    } while (!own.stopping && own.reply.played < own.reply.planned);
  } catch (error) {
    if (error instanceof ServerError) own.problem = `${capitalised(error.message)}.`;
    else if (!signal.aborted) throw error;
  } finally {
    own.running = false;
    show();
  }
}

function show() {
  const { running = false, problem = "", reply = {} } = match ?? {};
  const { played = 0, planned, sentence = "", caution = "", plot, best, values, examples = [] } = reply;
  $("fair-options").disabled = running;
  $("fair-values").parentElement.hidden = !$("fair-setting").value;
  setText($("fair-start"), running ? "Stop" : resumable() ? "Go on" : "Start");
  Object.assign($("fair-progress"), { hidden: !running && !planned, max: planned ?? 1, value: played });
  setText($("fair-count"), planned ? `${played} of ${planned} games` : "");
  setText($("fair-problem"), problem);
  // A verdict that is read again after every game would sooner or later be wrong by chance.
  setText($("fair-sentence"), running ? "" : sentence);
  setText($("fair-caution"), caution);
  rebuild($("fair-plot"), [plot], () => (plot ? [Object.assign(image(plot), { alt: reply.shares })] : []));
  $("fair-result").hidden = !plot;
  $("fair-use").hidden = running || !best;
  if (best) setText($("fair-use"), `Use ${inWords(match.options.setting).toLowerCase()} = ${best}`);
  const labels = examples.map(({ entry, outcome }) => (values ? `${inWords(match.options.setting)} = ${values[entry]}: ${outcome}` : outcome));
  const chosen = $("fair-example").value;
  rebuild($("fair-example"), labels, () => labels.map((label) => el("option", { selected: label === chosen }, label)));
}

function watch(game) {
  const { rules, options, reply } = match;
  const { entry, players, moves } = reply.examples[$("fair-example").selectedIndex];
  const source = reply.values ? withSetting(rules.source, options.setting, reply.values[entry]) : rules.source;
  $("fair").close();
  game.watch({ players, moves, variant: rules.variant }, source);
  $("board").scrollIntoView({ block: "nearest" });
}

function useBest() {
  const [{ setting }, { best }] = [match.options, match.reply];
  $("fair").close();
  notify(setSetting(setting, best) ? `${inWords(setting)} is ${best} in these rules.` : `${inWords(setting)} cannot be set from here.`);
}

$("fair-use").onclick = useBest;
$("fair-options").oninput = () => (forget(), show());
$("close-fair").onclick = () => $("fair").close();
$("fair").onclose = stop;
