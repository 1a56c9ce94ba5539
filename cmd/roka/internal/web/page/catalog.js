// Every game that the page can open, as the gallery and its dialogs list them.

import { post } from "./api.js";
import { el } from "./dom.js";
import { filesOf, myGames, shipped } from "./mygames.js";
import { titleOf } from "./names.js";
import { restore } from "./storage.js";

// catalog has the shipped games by family, what was given to the server, and the
// text that a game from nothing starts with.
export let catalog = { shipped: [] };

export async function loadCatalog(signal) {
  catalog = await post("catalogue", {}, signal);
  for (const { name } of catalog.shipped) shipped.add(name);
}

export const linkTo = (name, workshop) => `#/${encodeURIComponent(name)}${workshop ? "/workshop" : ""}`;

// ownGames lists the served file and then "My games", as the catalog does the rest.
export function ownGames() {
  const { served } = catalog;
  const games = myGames().filter(({ deleted }) => !deleted).map((mine) => ({
    id: mine.id,
    name: mine.id === served?.id ? served.name : mine.id,
    own: mine.id === served?.id,
    title: titleOf(mine),
    mine,
    rules: { file: mine.file, source: mine.text, files: filesOf(mine), variant: restore(mine.id, "game")?.progress?.variant },
  }));
  return served && !games.some(({ own }) => own) ? [served, ...games] : games;
}

// families returns the shipped games as [family, games].
export const families = () => [...Map.groupBy(catalog.shipped, ({ family }) => family ?? "Other games")];

// gameOptions lists every game for a <select>, after some groups of [label, games].
export const gameOptions = (...first) =>
  [...first, ["My games", ownGames()], ...families()]
    .filter(([, games]) => games.length > 0)
    .map(([label, games]) => el("optgroup", { label }, ...games.map(({ name, title }) => el("option", { value: name }, title))));
