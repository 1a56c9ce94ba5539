// The words round the board: the status, the moves so far, and the rules.

import { $, button, capitalised, el, rebuild, setText } from "./dom.js";
import { lengthOf } from "./earlier.js";
import { image } from "./picture.js";

export function showStatus({ status, over, sides, plies = [] }, thinking) {
  setText($("status"), status);
  $("status").className = over ? "over" : thinking ? "thinking" : "";
  const latest = plies.slice(Math.max(0, plies.findLastIndex(({ chance }) => !chance)));
  setText($("last"), latest.map((ply) => told(ply, sides)).join(". "));
}

function told({ side, text, effects, chance }, sides) {
  const who = capitalised(sides[side].name);
  const roll = chance && text.match(/^roll:(.*)/);
  const deed = roll ? `${who} rolled ${roll[1]}` : `${chance ? "Chance" : who} played ${text}`;
  return effects ? `${deed} and ${effects}` : deed;
}

// showDice shows the dice that have yet to be used. With no board, the picture has them.
export function showDice({ dice = [] }) {
  $("dice").hidden = dice.length === 0 || !$("board").querySelector(".cell");
  rebuild($("dice"), dice, () => dice.map(({ name, faces }) =>
    el("span", { title: name }, ...faces.map(({ text, icon }) => Object.assign(image(icon), { alt: text.trim() })))));
}

export function showNotice(text, bad) {
  setText($("notice"), capitalised(text));
  $("notice").classList.toggle("bad", bad);
}

// showHistory lists the moves played, and then those that were taken back.
export function showHistory({ plies = [] }, undone) {
  const list = $("history");
  const played = plies.map(({ text, effects }, i) => el("li", { title: effects, ariaCurrent: i === plies.length - 1 }, text));
  list.replaceChildren(...played, ...undone.map((text) => el("li", { className: "undone", ariaHidden: true }, text)));
  list.scrollTop = (played.at(-1)?.offsetTop ?? 0) - list.clientHeight / 2;
}

// showEarlier lists the games that were replaced, and calls chosen(game).
export function showEarlier(games, chosen) {
  $("earlier").hidden = games.length === 0;
  $("earlier-list").replaceChildren(...games.map((game) => {
    const row = button(el("span", {}, game.status ?? "A game"), () => chosen(game));
    row.append(el("small", {}, lengthOf(game) === 1 ? "1 move" : `${lengthOf(game)} moves`));
    return el("li", {}, row);
  }));
}

export function showLegal({ legal = [], hint }) {
  $("legal").replaceChildren(...legal.map((value) => el("option", { value })));
  $("typed").placeholder = legal.length > 0 ? `A move, as ${hint || legal[0]}` : "Type a move";
}

export function showLegend({ zones = [], notes = [] }) {
  const keys = zones.map(({ name, fill }) => {
    const swatch = el("span", { className: "swatch" });
    swatch.style.background = fill;
    return el("li", {}, swatch, name.replaceAll("_", " "));
  });
  $("legend").replaceChildren(...keys, ...notes.map((note) => el("li", {}, note)));
}

// showRules takes the author's notes, which are the last section, apart from the rules.
export function showRules({ title, about, author_notes: notes = "", rules: sections = [] }) {
  const rules = notes ? sections.slice(0, -1) : sections;
  setText($("title"), title);
  document.title = `${title} · roka`;
  rebuild($("about"), about, () => paragraphs(about));
  rebuild($("notes"), notes, () => paragraphs(notes));
  $("notes").parentNode.hidden = !notes;
  rebuild($("exact"), rules, () =>
    rules.flatMap(({ title, entries }) => [el("h3", {}, title), el("ul", {}, ...entries.map((entry) => el("li", {}, entry)))]));
}

const paragraphs = (text) => text.split(/\n\s*\n/).map((paragraph) => el("p", {}, reflowed(paragraph)));

// reflowed joins the lines of a paragraph, but not the items of a list.
const reflowed = (paragraph) => paragraph.replace(/\n(?!\s*([-*•]|\d+[.)])\s)/g, " ");
