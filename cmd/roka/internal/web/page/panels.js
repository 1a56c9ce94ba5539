// The words round the board: the status, the moves so far, and the rules.

import { $, capitalised, el, rebuild, setText } from "./dom.js";

export function showStatus({ status, over, sides, plies = [] }, thinking) {
  setText($("status"), status);
  $("status").className = over ? "over" : thinking ? "thinking" : "";
  const last = plies.at(-1);
  const words = last && [`${capitalised(sides[last.side].name)} played ${last.text}`, last.effects];
  setText($("last"), words ? words.filter(Boolean).join(" and ") : "");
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

export function showRules({ title, about, rules = [] }) {
  setText($("title"), title);
  document.title = `${title} · roka`;
  rebuild($("about"), about, () => about.split(/\n\s*\n/).map((paragraph) => el("p", {}, reflowed(paragraph))));
  rebuild($("exact"), rules, () =>
    rules.flatMap(({ title, entries }) => [el("h3", {}, title), el("ul", {}, ...entries.map((entry) => el("li", {}, entry)))]));
}

// reflowed joins the lines of a paragraph, but not the items of a list.
const reflowed = (paragraph) => paragraph.replace(/\n(?!\s*([-*•]|\d+[.)])\s)/g, " ");
