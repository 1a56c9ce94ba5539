// The text of the rules: a transparent text area over a coloured copy, which
// also holds the line numbers and the marks.

import { $, el } from "./dom.js";
import { History } from "./history.js";
import { withCode } from "./markdown.js";

// Colouring more characters than this at every key would make typing lag.
const MAX_COLOURED = 50_000;

// The area sends "textchange" after every change, and "caret" when the caret has moved.
export const area = $("source");
const copy = $("source-copy");
const frame = area.closest(".editor");

let tokens;
let history;
let edited;
// typing is the undo step that keys add to. A new word, or a move of the caret, starts another.
let typing;

export const text = () => area.value;

export const caret = () => area.selectionEnd;

// open starts on a text. Cut gives its tokens, and onEdit is called after each change by the user.
export function open(source, cut, onEdit) {
  [tokens, history, edited] = [cut, new History(source), onEdit];
  area.value = source;
  area.setSelectionRange(0, 0);
  frame.scrollTop = 0;
  changed();
}

// showText takes in a change from outside, which can be undone like any other.
export function showText(source, step) {
  history.add(source, step);
  write(source);
  changed();
}

// replaceText makes an edit on the user's behalf.
export function replaceText(source, step) {
  showText(source, step);
  edited();
}

// write replaces only what differs, and returns the offset after that.
function write(source) {
  const old = area.value;
  let [start, tail] = [0, 0];
  const shorter = Math.min(old.length, source.length);
  while (start < shorter && old[start] === source[start]) start++;
  while (start + tail < shorter && old.at(-1 - tail) === source.at(-1 - tail)) tail++;
  if (old !== source) area.setRangeText(source.slice(start, source.length - tail), start, old.length - tail);
  return source.length - tail;
}

function changed() {
  paint([]);
  $("undo-edit").disabled = !history.can(-1);
  $("redo-edit").disabled = !history.can(1);
  area.dispatchEvent(new Event("textchange"));
}

function travel(way) {
  if (!history.can(way)) return;
  const at = write(history.move(way));
  changed();
  area.setSelectionRange(at, at);
  reveal(lineAt(at));
  edited();
}

// paint redraws the copy, with each line's first mark in its place.
export function paint(marks) {
  const lines = colouredLines(area.value, tokens);
  for (const { line: number, column, severity, message, hint } of marks) {
    const line = lines[Math.min(number, lines.length) - 1];
    if (!line || line.classList.contains("faulty")) continue;
    line.classList.add("faulty", severity);
    underline(line, column);
    line.append(el("div", { className: "bubble" }, ...withCode(message), hint && el("small", {}, ...withCode(hint))));
  }
  const all = document.createDocumentFragment();
  for (const line of lines) all.append(line);
  copy.replaceChildren(all);
  markCurrentLine();
}

// colouredLines returns an element for each line, of spans that know their offsets.
export function colouredLines(source, cut) {
  const lines = [el("div")];
  let offset = 0;
  for (const { kind, text } of source.length > MAX_COLOURED ? [{ kind: "plain", text: source }] : cut(source)) {
    text.split("\n").forEach((part, i) => {
      if (i > 0) lines.push(el("div"));
      if (i > 0) offset++;
      if (part) lines.at(-1).append(el("span", { className: kind, offset }, part));
      offset += part.length;
    });
  }
  return lines;
}

// underline marks the first word or sign from a column on, or else the line's last.
function underline(line, column) {
  let end = 0;
  const token = [...line.children].find((span) => (end += [...span.textContent].length) >= column && span.className !== "space");
  (token ?? line.lastChild)?.classList.add("fault");
}

const lineAt = (offset) => copy.children[area.value.slice(0, offset).split("\n").length - 1];

function markCurrentLine() {
  copy.querySelector(".current")?.classList.remove("current");
  lineAt(caret())?.classList.add("current");
}

// reveal scrolls the text, and not the page, if a line is out of sight.
function reveal({ offsetTop, offsetHeight }) {
  const hidden = offsetTop < frame.scrollTop || offsetTop + 3 * offsetHeight > frame.scrollTop + frame.clientHeight;
  if (hidden) frame.scrollTop = offsetTop - frame.clientHeight / 3;
}

// goTo puts the caret at a line and a column, which count from one.
export function goTo(line, column) {
  const lines = area.value.split("\n");
  const before = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  const at = before + [...(lines[line - 1] ?? "")].slice(0, Math.max(column - 1, 0)).join("").length;
  area.focus({ preventScroll: true });
  area.setSelectionRange(at, at);
  reveal(lineAt(at));
  frame.scrollIntoView({ block: "nearest" });
}

// wordAt returns the offset of the word under a point of the screen, if there is one.
export const wordAt = (x, y) => document.elementsFromPoint(x, y).find((span) => span.matches("#source-copy :is(.word, .statement, .joiner, .string)"))?.offset;

// placeAt shows a box just under or over an offset of the text, wherever it can be seen whole.
export function placeAt(box, offset, preferAbove) {
  const line = lineAt(offset);
  const token = [...line.children].findLast((span) => span.offset <= offset);
  const range = new Range();
  if (token) range.setStart(token.firstChild, Math.min(offset - token.offset, token.textContent.length));
  if (token) range.collapse(true);
  const { left, top, bottom } = range.getClientRects()[0] ?? line.getBoundingClientRect();
  const view = visualViewport;
  box.hidden = false;
  const fitsAbove = top - box.offsetHeight >= view.offsetTop;
  const above = fitsAbove && (preferAbove || bottom + box.offsetHeight > view.offsetTop + view.height);
  box.style.top = `${above ? top - box.offsetHeight - 4 : bottom + 4}px`;
  box.style.left = `${Math.max(8, Math.min(left - 8, view.offsetLeft + view.width - box.offsetWidth - 8))}px`;
}

area.addEventListener("input", ({ inputType, data }) => {
  if (/^\s$/.test(data) || inputType !== typing?.inputType || !/Text$|^deleteContent/.test(inputType)) typing = { inputType };
  history.add(area.value, typing);
  changed();
  edited();
});
area.addEventListener("pointerdown", () => (typing = undefined));
area.addEventListener("keydown", ({ key }) => /^(Arrow|Page|Home|End)/.test(key) && (typing = undefined));

document.addEventListener("selectionchange", () => {
  if (document.activeElement !== area) return;
  markCurrentLine();
  area.dispatchEvent(new Event("caret"));
});

// Undo belongs to the text while that is on show, unless another field has the focus.
const isOurs = (target) => area.checkVisibility() && (target.closest("#workshop") || !target.closest("input, textarea, dialog"));

addEventListener("keydown", (event) => {
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : { KeyZ: "Z", KeyY: "Y" }[event.code];
  const way = { Z: event.shiftKey ? 1 : -1, Y: 1 }[letter];
  if (!way || !(event.ctrlKey || event.metaKey) || event.altKey || !isOurs(event.target)) return;
  event.preventDefault();
  travel(way);
});

// A browser's menu, or a gesture, asks in this way.
$("workshop").addEventListener("beforeinput", (event) => {
  const way = { historyUndo: -1, historyRedo: 1 }[event.inputType];
  if (!way) return;
  event.preventDefault();
  travel(way);
});

$("undo-edit").onclick = () => travel(-1);
$("redo-edit").onclick = () => travel(1);
