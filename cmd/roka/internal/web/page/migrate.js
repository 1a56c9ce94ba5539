// Carries over what earlier versions of the page stored. They kept an edited text
// in the place of its game, and knew a file by its name alone.

import { fileFor, stemOf, titleOf } from "./names.js";
import { freeFile, partsOf, myGames, newId, put, putAs } from "./mygames.js";
import { listed, restore, store } from "./storage.js";

// moveParts needs no more room than the parts take already, give or take a key.
function moveParts(from, to) {
  for (const [part, value] of partsOf(from)) {
    store(from, part, null);
    if (!store(to, part, value)) store(from, part, value);
  }
}

// migrateEdits makes one of "My games" of each edited text, and returns how many.
export function migrateEdits() {
  const names = listed().filter(({ id, part }) => part === "rules" && restore(id, part)?.draft !== undefined).map(({ id }) => id);
  for (const name of names) {
    const old = restore(name, "rules");
    const game = { id: newId(), file: name, text: old.draft, playable: old.playable };
    if (stemOf(name) === name) game.file = fileFor(titleOf(game), name);
    else Object.assign(game, { base: old.base, unclaimed: name });
    store(name, "rules", null);
    if (putAs(game, freeFile(game))) moveParts(name, game.id);
    else store(name, "rules", old);
  }
  return names.length;
}

// claim gives the served file what was stored under its name: the moves, and a
// text that was edited from the one that it has.
export function claim({ name, id, files }, original) {
  const games = myGames();
  if (games.some((game) => game.id === id) || restore(id, "game")?.progress.moves.length > 0) return;
  const draft = games.find((game) => game.unclaimed === name && game.base === original && !game.deleted);
  moveParts(draft?.id ?? name, id);
  if (!draft) return;
  store(draft.id, "mine", null);
  if (!put({ ...draft, id, files, unclaimed: undefined })) put(draft);
}
