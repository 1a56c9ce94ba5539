// What outlives a reload. The server keeps nothing, so each game's moves and
// edited text are in the browser's storage, under the game's name.

import { $ } from "./dom.js";

const key = (game, part) => `roka/1/${part}/${game}`;

// restore returns what was stored, or null.
export function restore(game, part) {
  try {
    return JSON.parse(localStorage.getItem(key(game, part)));
  } catch {
    return null;
  }
}

// store writes a value, or forgets it if it is null.
export function store(game, part, value) {
  try {
    if (value === null) localStorage.removeItem(key(game, part));
    else localStorage.setItem(key(game, part), JSON.stringify(value));
  } catch {
    $("unsaved").hidden = false;
  }
}

// onChangeElsewhere calls back when another tab stores something of a game.
export function onChangeElsewhere(game, part, changed, signal) {
  addEventListener("storage", (event) => event.key === key(game, part) && changed(), { signal });
}
