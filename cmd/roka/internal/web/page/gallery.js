// The gallery: a card for each game. Pictures are drawn as they come into view.

import { post } from "./api.js";
import { catalog, families, linkTo, ownGames } from "./catalog.js";
import { $, button, el, setText } from "./dom.js";
import { deleteForGood, gameActions, makeGame, undelete } from "./manage.js";
import { myGames, onGamesChange } from "./mygames.js";
import { titleOf } from "./names.js";
import { image } from "./picture.js";
import { restore } from "./storage.js";

// previews has what the engine made of each card's rules, by their JSON.
const previews = new Map();
// fillers has the function that fills in each card, and waiting the empty cards in view.
const fillers = new WeakMap();
const waiting = new Set();
let filling = false;

// Cards are filled one at a time, so that opening a game waits for no more than one.
const observer = new IntersectionObserver(async (entries) => {
  for (const { target, isIntersecting } of entries) waiting[isIntersecting ? "add" : "delete"](target);
  if (filling) return;
  filling = true;
  for (const element of waiting) {
    waiting.delete(element);
    observer.unobserve(element);
    await fillers.get(element)();
  }
  filling = false;
}, { rootMargin: "300px" });

export function showGallery(signal) {
  const show = () => {
    observer.disconnect();
    waiting.clear();
    showCards(signal);
    showDeleted();
  };
  $("search").oninput = show;
  $("new-game").onclick = () => makeGame();
  onGamesChange(show, signal);
  show();
}

function showCards(signal) {
  const alone = (game) => card("li", game, signal);
  const words = searchable($("search").value).split(" ").filter(Boolean);
  const groups = words.length > 0 ? [["Games that fit", search(words).map(alone)]] : [
    ["My games", ownGames().map(alone)],
    ["First games", catalog.shipped.filter((game) => game.for_beginners).map(alone)],
    ...families().map(([family, games]) => [family, withVariants(games, signal)]),
  ];
  const sections = groups.filter(([, items]) => items.length > 0).map(([title, items]) => el("section", {}, el("h2", {}, title), el("ul", {}, ...items)));
  $("cards").replaceChildren(...sections);
  setText($("no-cards"), sections.length > 0 ? "" : "No game fits those words.");
}

const searchable = (text) => text.normalize("NFD").replace(/[\p{M}'’]/gu, "").replace(/[^\p{L}\p{N}]+/gu, " ").toLowerCase();

// search puts the games whose names fit before those that only mention the words.
function search(words) {
  const games = [...ownGames(), ...catalog.shipped];
  const fits = (...texts) => words.every((word) => searchable(texts.join(" ")).replaceAll(" ", "").includes(word));
  const names = (game) => [game.title, game.mine?.file ?? game.name, game.mine?.note, ...(game.also ?? [])];
  return [...new Set([...games.filter((game) => fits(...names(game))), ...games.filter((game) => fits(...names(game), game.family, game.summary))])];
}

// withVariants lists a family's games, each with all that descend from it.
function withVariants(games, signal) {
  const rootOf = (game) => (games.some(({ name }) => name === game.parent) ? rootOf(games.find(({ name }) => name === game.parent)) : game);
  return [...Map.groupBy(games, rootOf)].map(([root, line]) => {
    if (line.length === 1) return card("li", root, signal);
    return el("li", { className: "with-variants" },
      card("div", root, signal),
      el("ul", { ariaLabel: `Variants of ${root.title}` }, ...line.filter((game) => game !== root).map((game) => card("li", game, signal))));
  });
}

function card(tag, game, signal) {
  const { name, id = name, title, own, mine, also } = game;
  const tags = [own && "Your file", restore(id, "game")?.inPlay && "In play"].filter(Boolean);
  const aside = mine?.note ?? mine?.file ?? (also && `Also ${also.join(", ")}`);
  const picture = el("div", { className: "card-picture" });
  const summary = el("p", {}, game.summary);
  const element = el(tag, { className: "card" },
    el("a", { href: linkTo(name, own) },
      picture, el("h3", {}, title), aside && el("p", { className: "aside" }, aside), summary,
      el("div", { className: "tags" }, ...tags.map((words) => el("span", { className: "tag" }, words)))),
    mine && el("div", { className: "actions", role: "group", ariaLabel: title }, ...gameActions(game)));
  fillers.set(element, async () => {
    const preview = await previewOf(game, signal);
    if (preview?.picture) picture.append(image(preview.picture));
    summary.textContent = preview?.summary ?? game.summary ?? "";
  });
  observer.observe(element);
  return element;
}

// previewOf resolves to nothing if the gallery is left, or the engine refuses.
async function previewOf({ name, own, rules = { game: name } }, signal) {
  const key = JSON.stringify(rules);
  if (!signal.aborted && (own || !previews.get(key))) previews.set(key, await post("card", rules, signal).catch(() => undefined));
  return previews.get(key);
}

function showDeleted() {
  const deleted = myGames().filter((game) => game.deleted);
  $("deleted").hidden = deleted.length === 0;
  $("deleted").lastElementChild.replaceChildren(...deleted.map((game) =>
    el("li", {}, el("span", {}, titleOf(game)), button("Bring back", () => undelete(game.id)), button("Delete for good", () => deleteForGood(game)))));
}
