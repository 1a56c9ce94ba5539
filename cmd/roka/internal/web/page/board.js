// The board: shows the server's picture, and keeps the focus on its cell.

import { $ } from "./dom.js";
import { liveSVG } from "./picture.js";

const STEP_MS = 220;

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
  makeCurrent(cell);
  if (focused) cell.focus({ preventScroll: true, focusVisible });
}

// flip shows a board from the far side, with its pieces and words upright.
function flip(svg) {
  const { x, y, width, height } = svg.viewBox.baseVal;
  const middle = { x: x + width / 2, y: y + height / 2 };
  for (const text of svg.querySelectorAll("text:not(.cell *)")) text.classList.add("upturned");
  for (const cell of cells()) {
    const place = centreOf(cell);
    for (const part of cell.querySelectorAll(":scope > :not(.area)")) halfTurn(part, place);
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

// floatingCopy adds a copy of a piece above all else on the board, and returns it.
export function floatingCopy(piece) {
  const floating = svgEl("g", { class: "floating" });
  const copy = floating.appendChild(piece.cloneNode(true));
  const { a, b, c, d, e, f } = piece.ownerSVGElement.getScreenCTM().inverse().multiply(piece.getScreenCTM());
  copy.setAttribute("transform", `matrix(${a} ${b} ${c} ${d} ${e} ${f})`);
  piece.ownerSVGElement.append(floating);
  return floating;
}

// animateMove shows how a piece came along the cells of its move.
export function animateMove({ path: names = [] }) {
  const path = names.map(cellNamed);
  while (path.length > 0 && !path.at(-1)?.querySelector(".piece")) path.pop();
  if (path.length < 2 || path.includes(undefined) || matchMedia("(prefers-reduced-motion)").matches) return;
  const piece = path.at(-1).querySelector(".piece");
  const end = centreOf(path.at(-1));
  const frames = path.map(centreOf).map(({ x, y }) => ({ translate: `${x - end.x}px ${y - end.y}px`, easing: "ease-in-out" }));
  const floating = floatingCopy(piece);
  piece.classList.add("arriving");
  floating.animate(frames, STEP_MS * Math.min(path.length - 1, 5)).onfinish = () => {
    piece.classList.remove("arriving");
    floating.remove();
  };
}
