// The browser's storage, which holds some parts of each game under its id:
// JSON at the key roka/1/PART/ID. testdata/formats has samples.

import { storagePrefix } from "./api.js";
import { $ } from "./dom.js";

const ROOT = `${storagePrefix}roka/1/`;

// unsaved has the JSON that the storage refused, by key. It lasts until a reload.
const unsaved = new Map();

const keyOf = (id, part) => `${ROOT}${part}/${id}`;

function parseKey(key) {
  const [part, ...id] = key?.startsWith(ROOT) ? key.slice(ROOT.length).split("/") : [];
  return { id: id.join("/"), part };
}

// orElse is for a storage that is full, turned off or damaged.
function orElse(fallback, use) {
  try {
    return use();
  } catch {
    return fallback;
  }
}

// listed returns the {id, part} of all that is stored.
export const listed = () => [...new Set([...orElse([], () => Object.keys(localStorage)), ...unsaved.keys()])].map(parseKey);

export const unsavedIds = () => new Set([...unsaved.keys()].map((key) => parseKey(key).id));

// restore returns what was stored, or null.
export const restore = (id, part) => orElse(null, () => JSON.parse(unsaved.get(keyOf(id, part)) ?? localStorage.getItem(keyOf(id, part))));

// GAME_VERSION is that of a stored game.
export const GAME_VERSION = 2;

// storeProgress stores a game that has nothing but its progress.
export const storeProgress = (id, progress) => store(id, "game", { version: GAME_VERSION, progress });

// store writes a value, or forgets it if it is null, and reports whether that
// worked. It also tries again all that was refused before.
export function store(id, part, value) {
  const key = keyOf(id, part);
  unsaved.delete(key);
  if (value === null) orElse(null, () => localStorage.removeItem(key));
  else unsaved.set(key, JSON.stringify(value));
  for (const [waiting, json] of unsaved) {
    orElse(null, () => {
      localStorage.setItem(waiting, json);
      unsaved.delete(waiting);
    });
  }
  $("unsaved").hidden = unsaved.size === 0;
  return !unsaved.has(key);
}

// onChangeElsewhere calls changed(id, part) when another tab stores something.
export function onChangeElsewhere(changed, signal) {
  addEventListener("storage", ({ key }) => changed(parseKey(key).id, parseKey(key).part), { signal });
}

addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());
