// The gallery: a card with a picture for each game.

import { $, el } from "./dom.js";
import { image } from "./picture.js";
import { restore } from "./storage.js";

export const linkTo = (game, workshop) => `#/${encodeURIComponent(game)}${workshop ? "/workshop" : ""}`;

const searchable = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export function showGallery(games) {
  const cards = games.map(card);
  $("cards").replaceChildren(...cards);
  $("search").oninput = () => {
    const words = searchable($("search").value).split(/\s+/);
    games.forEach(({ name, title, summary }, i) => {
      cards[i].hidden = !words.every((word) => searchable(`${name} ${title} ${summary}`).includes(word));
    });
    $("no-cards").hidden = cards.some((one) => !one.hidden);
  };
  $("search").oninput();
}

function card({ name, title, summary, picture, own }) {
  const tags = [own && "Your file", restore(name, "rules") && "Edited", restore(name, "game")?.inPlay && "In play"];
  return el("li", {},
    el("a", { className: "card", href: linkTo(name, own) },
      el("div", { className: "card-picture" }, picture && image(picture)),
      el("h2", {}, title),
      el("p", {}, summary),
      el("div", { className: "tags" }, ...tags.map((tag) => tag && el("span", { className: "tag" }, tag)))));
}
