// Opens files, chosen or dropped. Each becomes one of "My games", so that none
// takes the place of a text or of a game in play.

import { post, ServerError } from "./api.js";
import { catalog, gameOptions, linkTo } from "./catalog.js";
import { $, answer, capitalised, confirmed, el, notify, tell } from "./dom.js";
import { add, myGames } from "./mygames.js";
import { isZillions, parentOf, withParent } from "./names.js";
import { restore, storeProgress } from "./storage.js";
import { StoredGame, withSettings } from "./storedgame.js";

// MAX_BYTES is the engine's MaxUpload.
const MAX_BYTES = 8 << 20;
const NEEDS_OTHERS = /\.(zrf|zsg)$/i;

export function acceptFiles() {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  const open = async (files) => openUploads(await uploadsOf(files));
  $("open-file").onclick = async () => open(await chooseFiles());
  for (const type of ["dragover", "dragleave", "drop"]) {
    addEventListener(type, (event) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop" && !document.querySelector("dialog[open]")) open([...event.dataTransfer.files]);
    });
  }
}

export function chooseFiles() {
  const input = $("files");
  input.value = "";
  input.click();
  return new Promise((resolve) => (input.onchange = input.oncancel = () => resolve([...input.files])));
}

// uploadsOf reads files as bytes, since only the engine can tell their encodings.
export async function uploadsOf(files) {
  const uploads = [];
  for (const file of files) {
    const url = file.size <= MAX_BYTES && (await new Promise((resolve) => {
      Object.assign(new FileReader(), { onloadend: ({ target }) => resolve(target.result) }).readAsDataURL(file);
    }));
    if (url) uploads.push({ name: file.name, content: url.split(",")[1] ?? "" });
    else await tell(file.size > MAX_BYTES ? `${file.name} is too large: the limit is ${MAX_BYTES >> 20} MB.` : `${file.name} cannot be read. If it is a folder, open the files in it.`);
  }
  return uploads;
}

// openUploads opens some {name, content}, and shows the game if there is just one.
export async function openUploads(uploads) {
  const requests = uploads.map((upload) => ({ upload, others: NEEDS_OTHERS.test(upload.name) ? uploads.filter((other) => other !== upload) : [] }));
  const replies = [];
  $("search").value = "";
  if (uploads.length > 0) notify("Opening…");
  for (const request of requests) replies.push(await ask(request));
  notify("");
  const used = new Set(replies.flatMap(({ used = [] }) => used));
  const circular = uploads.every(({ name }) => used.has(name));
  const pending = requests.map((request, i) => [request, replies[i]]).filter(([{ upload }]) => circular || !used.has(upload.name));

  // Rulesets come first, so that a record can be of one of them.
  const isRuleset = ([, reply]) => reply.games && !reply.games[0].progress;
  const kept = keepRulesets(pending.filter(isRuleset).map(([, reply]) => reply.games[0]));
  const warnings = [];
  for (const [request, reply] of pending.filter((one) => !isRuleset(one))) {
    const game = await complete(request, reply);
    if (game) kept.push(keep(game));
    warnings.push(...(game?.warnings ?? []));
  }
  if (warnings.length > 0) await tell(warnings.join("\n"));
  if (kept.length === 0) return;
  location.hash = kept.length === 1 ? linkTo(kept[0].id, !kept[0].note && !isZillions(kept[0].file)) : "#/";
  notify(`Kept under My games, as ${new Intl.ListFormat("en").format(kept.map(({ file }) => file))}.`);
}

async function ask(request) {
  try {
    return await post("open", request);
  } catch (error) {
    if (!(error instanceof ServerError)) throw error;
    return { error: error.message };
  }
}

// complete asks for what the engine lacks. It resolves to a game, or to nothing.
async function complete(request, reply) {
  const { name } = request.upload;
  if (reply.error) return tell(reply.error);
  if (reply.games) return reply.count > 1 ? chooseRecord(request, reply) : reply.games[0];
  const more = reply.missing ? await findFile(request, reply.missing) : await chooseGame(name, reply.fitting ?? []);
  return more && complete({ ...request, ...more }, await ask({ ...request, ...more }));
}

// findFile looks for a file that another needs among "My games", and else asks for it.
async function findFile({ upload, others }, missing) {
  const mine = myGames().find(({ file, deleted }) => !deleted && isZillions(file) && file.toLowerCase() === missing.toLowerCase());
  let files = mine ? [mine, ...mine.files].map(({ file, text }) => new File([text], file.split("/").at(-1))) : [];
  if (!mine && (await confirmed(`${upload.name} needs the file ${missing}.`, "Choose it"))) files = await chooseFiles();
  const chosen = await uploadsOf(files);
  if (chosen.length === 1 && !mine) chosen[0].name = missing;
  return chosen.length > 0 && { others: [...others, ...chosen] };
}

async function chooseGame(name, fitting) {
  $("which-game-heading").textContent = `Which game is ${name} a record of?`;
  $("which-game-list").replaceChildren(...gameOptions(["Its moves fit", catalog.shipped.filter((game) => fitting.includes(game.name))]));
  return (await answer($("which-game"))) && { rules: (await StoredGame.read($("which-game-list").value)).rules() };
}

async function chooseRecord(request, { games, count, game }) {
  const first = $("which-record-first");
  const show = (from) => $("which-record-list").replaceChildren(...games.map(({ label }, i) =>
    el("li", {}, el("button", { value: i + 1 }, `${from + i}. ${capitalised(label)}`))));
  $("which-record-heading").textContent = `${request.upload.name} holds ${count} games. Which one?`;
  $("which-record-skip").hidden = count === games.length;
  Object.assign(first, { value: 1, max: count });
  first.onkeydown = (event) => event.key !== "Enter";
  first.oninput = async () => {
    const from = first.valueAsNumber;
    const reply = from >= 1 && first.validity.valid && (await ask({ rules: { game }, ...request, skip: from - 1 }));
    if (!reply.games || from !== first.valueAsNumber) return;
    games = reply.games;
    show(from);
  };
  show(1);
  const chosen = await answer($("which-record"));
  return games[chosen - 1];
}

// keepRulesets keeps parents first, so that each child can take its parent's name here.
function keepRulesets(rulesets) {
  const kept = new Map();
  const keepOnce = (ruleset) => {
    if (!kept.has(ruleset)) {
      kept.set(ruleset, null);
      const opened = rulesets.find((other) => other !== ruleset && other.file === parentOf(ruleset.text));
      const parent = opened && keepOnce(opened);
      kept.set(ruleset, keep(parent && parent.file !== opened.file ? { ...ruleset, text: withParent(ruleset.text, parent.file) } : ruleset));
    }
    return kept.get(ruleset);
  };
  return rulesets.map(keepOnce);
}

// keep adds a game, unless the very same is there already.
function keep({ file, text, files = [], settings, progress, note, guesses }) {
  const game = { file, text: withSettings(text, settings), files, note, guesses };
  const played = (other) => JSON.stringify([other?.variant, other?.start, other?.moves, other?.resigned]);
  const same = myGames().find((mine) =>
    !mine.deleted && mine.base === undefined && mine.note === note && mine.text === game.text && JSON.stringify(mine.files) === JSON.stringify(files) &&
    (!progress || played(restore(mine.id, "game")?.progress) === played(progress)));
  const kept = same ?? add(game);
  if (progress && !same) storeProgress(kept.id, progress);
  return kept;
}
