// The page: shows the gallery or one game, as the address says.
//   #/   #/GAME   #/GAME/workshop

import { getGallery, getGame, ServerError } from "./api.js";
import { $ } from "./dom.js";
import { linkTo, showGallery } from "./gallery.js";
import { Workshop } from "./workshop.js";

// open is the game on show, with the controller that ends all work on it.
let open = null;

function route() {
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
  open = { name, closer: new AbortController() };
  const { signal } = open.closer;
  for (const id of ["gallery", "game", "tabs", "variant", "edited", "conflict", "missing"]) $(id).hidden = true;
  try {
    await (name ? openGame(name, signal) : openGallery(signal));
    $("title").focus();
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof ServerError)) throw error;
    $("missing").textContent = error.message;
    $("missing").hidden = false;
    await openGallery(signal);
  }
}

async function openGallery(signal) {
  const { games } = await getGallery();
  if (signal.aborted) return;
  document.title = "roka";
  $("title").textContent = "Games";
  showGallery(games);
  $("gallery").hidden = false;
}

async function openGame(name, signal) {
  await new Workshop(await getGame(name, signal), signal).open();
  signal.throwIfAborted();
  $("tab-play").href = linkTo(name, false);
  $("tab-workshop").href = linkTo(name, true);
  $("game").hidden = $("tabs").hidden = false;
}

addEventListener("hashchange", show);
show();
