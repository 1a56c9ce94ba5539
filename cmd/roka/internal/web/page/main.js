// The page: shows the gallery or one game, as the address says.
//   #/   #/GAME   #/GAME/workshop

import { post, ServerError, soleGame } from "./api.js";
import { catalog, linkTo, loadCatalog } from "./catalog.js";
import { $, download, notify, rebuild, setText } from "./dom.js";
import { offerStudies } from "./fair.js";
import { offerExport } from "./export.js";
import { showGallery } from "./gallery.js";
import { gameActions, remove } from "./manage.js";
import { migrateEdits } from "./migrate.js";
import { myGame } from "./mygames.js";
import { titleOf } from "./names.js";
import { acceptFiles, openUploads } from "./open.js";
import { unsavedIds } from "./storage.js";
import { StoredGame } from "./storedgame.js";
import { offerTraining } from "./train.js";
import { loadGivenWeights } from "./weights.js";
import { Workshop } from "./workshop.js";

// open is the game on show, with the controller that ends all work on it.
let open = null;

function route() {
  if (soleGame) return { name: soleGame, workshop: false };
  const [, name = "", view] = location.hash.split("/");
  try {
    return { name: decodeURIComponent(name), workshop: view === "workshop" };
  } catch {
    return { name, workshop: false };
  }
}

async function show() {
  const { name, workshop } = route();
  $("game").classList.toggle("workshop", workshop);
  $("tab-play").ariaCurrent = !workshop;
  $("tab-workshop").ariaCurrent = workshop;
  if (open?.name === name) return;

  open?.closer.abort();
  $("menu").togglePopover(false);
  open = { name, closer: new AbortController() };
  const { signal } = open.closer;
  for (const id of ["gallery", "game", "tabs", "more", "variant", "owner", "conflict", "missing"]) $(id).hidden = true;
  try {
    if (!soleGame) await openLibrary(signal);
    if (name === catalog.uploads?.[0].name) return await openGiven(catalog.uploads);
    await (name ? openGame(name, signal) : openGallery(signal));
    $("title").focus();
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof ServerError)) throw error;
    $("missing").textContent = name.startsWith("my.") ? "That game is not among My games in this browser." : error.message;
    $("missing").hidden = false;
    openGallery(signal);
  }
}

// openLibrary asks each time, since the server may have been started with another file.
async function openLibrary(signal) {
  const first = catalog.shipped.length === 0;
  await loadCatalog(signal);
  if (first && migrateEdits() > 0) notify("The rules that you edited are now under My games, with their moves.");
}

function openGallery(signal) {
  document.title = "roka";
  $("title").textContent = "Games";
  showGallery(signal);
  $("gallery").hidden = false;
}

// openGiven opens the saved game or the record that was given to the server.
async function openGiven(uploads) {
  history.replaceState(null, "", "#/");
  await show();
  await openUploads(uploads);
}

async function openGame(name, signal) {
  const [stored] = await Promise.all([StoredGame.open(name, signal), loadGivenWeights(signal)]);
  const game = await new Workshop(stored, signal).open();
  signal.throwIfAborted();
  stored.addEventListener("change", () => showHeader(stored), { signal });
  showHeader(stored);
  offerStudies(stored, game, signal);
  offerTraining(game, signal);
  offerExport(stored);
  $("take-file").onclick = () => remove(stored.id);
  $("keep-draft").onclick = () => stored.keepEdits();
  if (!soleGame) stored.watch().catch((error) => signal.aborted || notify(error.message));
  $("game").hidden = $("tabs").hidden = $("more").hidden = false;
}

function showHeader(stored) {
  const { route: name, mine, served, ruleset } = stored;
  if (open.name !== name) history.replaceState(null, "", linkTo(name, route().workshop));
  open.name = name;
  $("tab-play").href = linkTo(name, false);
  $("tab-workshop").href = linkTo(name, true);
  $("conflict").hidden = !stored.conflict;
  $("owner").hidden = !mine;
  setText($("owner"), served ? "Edited" : mine?.deleted ? "Deleted" : "My game");
  setText($("file-name"), ruleset.file);
  const title = titleOf(ruleset);
  rebuild($("manage"), [name, title, Boolean(mine)], () => gameActions({ name, title, mine }));
}

// downloadUnsaved gives the rules and the moves that the storage refused.
async function downloadUnsaved() {
  for (const id of unsavedIds()) {
    const stored = await StoredGame.read(myGame(id) ? id : id.replace(/@\w+$/, ""));
    const { progress } = stored.restore("game") ?? {};
    if (stored.mine) await stored.download();
    const { save } = progress ? await post("table", { ...stored.rules(stored.playable), progress, action: "save" }) : {};
    if (save && (progress.moves.length > 0 || !stored.mine)) download(stored.fileName(".save"), save);
  }
}

$("menu").onclick = () => $("menu").togglePopover(false);
$("download-unsaved").onclick = downloadUnsaved;
if (soleGame) document.querySelector(".brand").removeAttribute("href");
else acceptFiles();
addEventListener("hashchange", show);
show();
