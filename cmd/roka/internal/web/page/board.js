// The board: shows the server's picture, and keeps the focus on its cell.

import { $ } from "./dom.js";
import { liveSVG } from "./picture.js";

// What a screen reader adds to a cell's name for each of its highlights.
const HIGHLIGHTS = { selected: "picked", movable: "can move", target: "can be picked", hinted: "hinted", moved: "last move", captured: "captured" };

export const board = $("board");

// current names the one cell that the Tab key stops at.
let current = "";

export const cells = () => [...board.querySelectorAll(".cell")];
export const cellNamed = (name) => cells().find((cell) => cell.dataset.cell === name);
export const centreOf = (cell) => ({ x: Number(cell.dataset.x), y: Number(cell.dataset.y) });
export const canPick = (cell) => cell.matches(".movable, .target");

// svgEl makes an element for the board's picture, with some attributes and children.
export function svgEl(tag, attributes, ...children) {
  const element = document.createElementNS(board.firstChild.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

// showBoard replaces the picture. With none, it leaves the board empty.
export function showBoard(markup, flipped) {
  if (!markup) return board.replaceChildren();
  const focused = board.contains(document.activeElement);
  const focusVisible = focused && document.activeElement.matches(":focus-visible");
  const svg = liveSVG(markup);
  svg.querySelector(":scope > title")?.remove(); // It would pop up over every cell.
  svg.setAttribute("role", "presentation");
  board.replaceChildren(svg);
  board.style.setProperty("--aspect", svg.viewBox.baseVal.width / svg.viewBox.baseVal.height);
  if (flipped) flip(svg);
  for (const text of svg.querySelectorAll("text")) text.ariaHidden = true;
  cells().forEach(label);
  const cell = (focused && cellNamed(current)) || cells().find(canPick) || cells()[0];
  if (!cell) return;
  makeCurrent(cell);
  if (focused) cell.focus({ preventScroll: true, focusVisible });
}

// flip shows a board from the far side, with its pieces and words upright.
function flip(svg) {
  const { x, y, width, height } = svg.viewBox.baseVal;
  const middle = { x: x + width / 2, y: y + height / 2 };
  for (const text of svg.querySelectorAll("text:not(.cell *), .fixed text")) text.classList.add("upturned");
  for (const cell of cells()) {
    const place = centreOf(cell);
    for (const part of cell.querySelectorAll(":scope > :not(.area, .fixed)")) halfTurn(part, place);
    Object.assign(cell.dataset, { x: 2 * middle.x - place.x, y: 2 * middle.y - place.y });
  }
  svg.append(halfTurn(svgEl("g", {}, ...svg.children), middle));
}

function halfTurn(element, { x, y }) {
  element.setAttribute("transform", `rotate(180 ${x} ${y}) ${element.getAttribute("transform") ?? ""}`);
  return element;
}

function label(cell) {
  const highlights = Object.keys(HIGHLIGHTS).filter((name) => cell.classList.contains(name));
  cell.setAttribute("role", "button");
  cell.setAttribute("tabindex", -1);
  cell.setAttribute("aria-label", [cell.getAttribute("aria-label"), ...highlights.map((name) => HIGHLIGHTS[name])].join(", "));
}

function makeCurrent(cell) {
  cellNamed(current)?.setAttribute("tabindex", -1);
  cell.setAttribute("tabindex", 0);
  current = cell.dataset.cell;
}

board.addEventListener("focusin", ({ target }) => target.matches(".cell") && makeCurrent(target));

// floatingCopy returns a copy of a piece, which lies in the same place when it is added to the picture.
export function floatingCopy(piece) {
  const floating = svgEl("g", { class: "floating" });
  const copy = floating.appendChild(piece.cloneNode(true));
  const { a, b, c, d, e, f } = piece.ownerSVGElement.getScreenCTM().inverse().multiply(piece.getScreenCTM());
  copy.setAttribute("transform", `matrix(${a} ${b} ${c} ${d} ${e} ${f})`);
  return floating;
}
