// Offers the words that fit at the caret. The engine is asked once for each word
// that is begun, and the list narrows here as it is typed.

import { $, el } from "./dom.js";
import * as editor from "./editor.js";
import { asker, describe } from "./help.js";
import { myGames } from "./mygames.js";
import { stemOf } from "./names.js";
import { folded } from "./tokens.js";

// Unasked, the list waits for this many letters, since one may begin a cell.
const MIN_LETTERS = 2;
const WORD = /^[\p{L}\p{M}\p{N}_-]*$/u;

const { area } = editor;
const box = $("completions");
const list = $("completion-list");

// offer is the words that fit between a head and a tail of the text.
let offer;
let shown = [];
let chosen = 0;

// typed returns what has been written of the offer's word, if the caret is still in it.
function typed() {
  if (!offer) return undefined;
  const [text, { head, tail }] = [editor.text(), offer];
  const word = text.slice(head.length, editor.caret());
  const inside = editor.caret() >= head.length && editor.caret() <= text.length - tail.length;
  return inside && text.startsWith(head) && text.endsWith(tail) && WORD.test(word) ? folded(word) : undefined;
}

function matches(word) {
  const starting = offer.words.filter(({ name }) => folded(name).startsWith(word));
  if (offer.asked) return [...new Set([...starting, ...offer.words.filter(({ name }) => folded(name).includes(word))])];
  const isWhole = starting.some(({ name }) => folded(name) === word) || /^[\p{L}\p{N}_]/u.test(offer.tail);
  return word.length < MIN_LETTERS || isWhole ? [] : starting;
}

function update() {
  const word = document.activeElement === area ? typed() : undefined;
  if (word === undefined) offer = undefined;
  const before = shown[chosen];
  shown = offer ? matches(word) : [];
  list.replaceChildren(...shown.map(({ name, kind }, i) =>
    el("li", { id: `completion-${i}`, role: "option", onclick: () => accept(i) }, el("code", {}, name), el("small", {}, kind))));
  box.hidden = shown.length === 0;
  if (box.hidden) return area.removeAttribute("aria-activedescendant");
  choose(Math.max(shown.indexOf(before), 0));
}

function choose(i) {
  chosen = (i + shown.length) % shown.length;
  [...list.children].forEach((item, j) => (item.ariaSelected = j === chosen));
  const item = list.children[chosen];
  list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
  area.setAttribute("aria-activedescendant", item.id);
  $("completion-help").replaceChildren(describe(shown[chosen]));
  editor.placeAt(box, offer.head.length, false);
}

function close() {
  offer = undefined;
  update();
}

function accept(i) {
  const start = offer.head + shown[i].name;
  const tail = typed() ? offer.tail.replace(/^[\p{L}\p{M}\p{N}_]+/u, "") : offer.tail;
  close();
  editor.replaceText(start + tail);
  area.setSelectionRange(start.length, start.length);
}

export function offerCompletion(stored, signal) {
  const ask = asker("complete", stored, signal);
  const on = (type, listener, target = area) => target.addEventListener(type, listener, { signal });

  async function complete(asked) {
    const text = editor.text();
    const games = myGames().filter(({ id, file, deleted }) => !deleted && id !== stored.id && file.endsWith(".roka")).map(({ file }) => stemOf(file));
    const reply = await ask(editor.caret(), 0, { games });
    if (!reply) return;
    offer = { head: text.slice(0, reply.start), tail: text.slice(reply.end), words: reply.words ?? [], asked };
    update();
  }

  on("input", ({ inputType, data }) => {
    if (offer) return;
    if (/Text$/.test(inputType) && data && WORD.test(data)) complete(false);
    else ask();
  });
  on("textchange", update);
  on("caret", () => offer && typed() === undefined && close());
  on("blur", close);
  on("scroll", () => box.hidden || choose(chosen), area.closest(".editor"));
  on("scroll", () => box.hidden || choose(chosen), window);
  on("keydown", (event) => {
    const { key, ctrlKey, shiftKey, isComposing } = event;
    if (key === "Escape") ask();
    if (key === " " && ctrlKey) complete(true);
    else if (box.hidden || isComposing || shiftKey) return;
    else if (key === "ArrowDown" || key === "ArrowUp") choose(chosen + (key === "ArrowDown" ? 1 : -1));
    else if (key === "Tab") accept(chosen);
    else if (key === "Escape") close();
    else return;
    event.preventDefault();
  });
  // A phone's keyboard does not name its keys, so Enter is known by what it would do.
  on("beforeinput", (event) => {
    if (box.hidden || event.inputType !== "insertLineBreak") return;
    event.preventDefault();
    accept(chosen);
  });
  $("suggest").onclick = () => {
    area.focus({ preventScroll: true });
    complete(true);
  };
  signal.addEventListener("abort", close);
}

// These leave the focus in the text, and so a phone's keyboard open.
for (const id of ["completions", "suggest", "undo-edit", "redo-edit"]) $(id).onmousedown = (event) => event.preventDefault();
