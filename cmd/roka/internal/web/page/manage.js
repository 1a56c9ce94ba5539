// Makes, renames and deletes "My games".

import { catalog, gameOptions, linkTo, ownGames } from "./catalog.js";
import { $, answer, button, confirmed, el, notify } from "./dom.js";
import { add, childrenOf, myGame, purge, put, setText } from "./mygames.js";
import { fileFor, isZillions, quoted, stemOf, titleOf, withTitle } from "./names.js";
import { storeProgress } from "./storage.js";
import { StoredGame } from "./storedgame.js";

// gameActions returns the buttons for a game, which has an entry in "My games" if it is mine.
export const gameActions = ({ name, title, mine }) =>
  mine
    ? [button("Rename", () => rename(mine.id)), button("Copy", () => makeGame(name, `Copy of ${title}`)), button("Delete", () => remove(mine.id))]
    : [button("Make my own version", () => makeGame(name, `My ${title}`))];

// askTitle resolves to the name that is typed, or to nothing.
async function askTitle(heading, yes, title) {
  $("naming-heading").textContent = heading;
  $("naming-yes").textContent = yes;
  $("naming-title").value = title;
  const answered = answer($("naming"));
  $("naming-title").select();
  return (await answered) && $("naming-title").value.trim();
}

const variantOf = (parent) => `game "" extends ${quoted(stemOf(parent.file))}

about ${quoted(`A variant of ${titleOf(parent)}.`)}

# Whatever you do not write here stays as it is in that game. To change a
# setting, the board or a piece, write it again below, in your own way.
`;

// makeGame asks for a name and a game to start from, and opens the workshop.
export async function makeGame(from = "", suggestion = "") {
  const list = $("naming-from");
  list.replaceChildren(el("option", { value: "" }, "Nothing: a tiny game to build on"), ...gameOptions());
  list.value = from;
  list.onchange = () => {
    const own = ownGames().find(({ name }) => name === list.value);
    $("naming-extends").checked = false;
    $("naming-extends").parentElement.hidden = !list.value || Boolean(own && (own.own || isZillions(own.mine.file)));
  };
  list.onchange();
  $("naming-start").hidden = false;
  const title = await askTitle("Make a game", "Make it", suggestion);
  if (!title) return;

  const source = list.value ? await StoredGame.read(list.value) : undefined;
  const original = source?.ruleset ?? { file: "", text: catalog.starter };
  const start = $("naming-extends").checked ? { file: original.file, text: variantOf(original) } : original;
  const { id } = add({ ...start, file: fileFor(title, start.file), text: withTitle(start, title) });
  const variant = source?.restore("game")?.progress?.variant;
  if (variant) storeProgress(id, { players: [], variant, start: "", moves: [] });
  location.hash = linkTo(id, true);
}

async function rename(id) {
  $("naming-start").hidden = true;
  const title = await askTitle("Rename this game", "Rename", titleOf(myGame(id)));
  const game = myGame(id);
  if (title && game) setText(game, withTitle(game, title));
}

// remove keeps a game among the deleted ones, where those that extend it still find it.
export function remove(id) {
  const game = myGame(id);
  const children = childrenOf(game).filter(({ deleted }) => !deleted).map(titleOf);
  put({ ...game, deleted: true });
  if (location.hash.startsWith(linkTo(id))) location.hash = "#/";
  const what = game.base === undefined ? titleOf(game) : `your edits to ${titleOf(game)}`;
  const kept = children.length > 0 ? ` ${new Intl.ListFormat("en").format(children)} will play as before.` : "";
  notify(`Deleted ${what}.${kept}`, ["Undo", () => undelete(id)]);
}

export function undelete(id) {
  const game = myGame(id);
  if (game) put({ ...game, deleted: undefined });
}

export async function deleteForGood(game) {
  if (await confirmed(`Delete ${titleOf(game)} for good? That cannot be undone.`, "Delete for good")) purge(game);
}
