// Clicks, taps and drags on the board.

import { board, floatingCopy, cellNamed, cells, centreOf } from "./board.js";

// A press that moves fewer pixels than this is a click.
const DRAG_THRESHOLD = 6;
// A pointer is on a cell within this distance, in the picture's units.
const HIT_RADIUS = 42;

// press is the pointer that is down: {id, name, down, now, draggable, dragging}.
let press = null;

// A finger on a piece drags it, and anywhere else scrolls the page.
board.addEventListener("touchstart", (event) => press?.draggable && event.preventDefault(), { passive: false });

// usePointer calls pick(name) for a click, lift(name) when a drag begins, and
// drag(from, to) when it ends. Pulling at a piece that cannot move is a drag too,
// so that the player is told why.
export function usePointer({ pick, lift, drag }) {
  board.onpointerdown = (event) => {
    const cell = event.isPrimary && event.button === 0 && cellAt(event);
    if (!cell) return;
    const draggable = cell.matches(".movable, .selected") && cell.querySelector(".piece") !== null;
    press = { id: event.pointerId, name: cell.dataset.cell, down: event, now: event, draggable, dragging: false };
    board.setPointerCapture(event.pointerId);
  };
  board.onpointermove = (event) => {
    if (press?.id !== event.pointerId || !press.draggable) return;
    press.now = event;
    if (!press.dragging && Math.hypot(event.clientX - press.down.clientX, event.clientY - press.down.clientY) > DRAG_THRESHOLD) {
      press.dragging = true;
      lift(press.name);
    }
    showDrag();
  };
  board.onpointerup = (event) => {
    if (press?.id !== event.pointerId) return;
    const { name, dragging } = press;
    const end = cellAt(event)?.dataset.cell;
    release();
    if (end === name && !dragging) pick(end);
    else if (end && end !== name && cellNamed(name)?.querySelector(".piece")) drag(name, end);
  };
  board.onpointercancel = release;
  // A screen reader clicks with no pointer.
  board.onclick = ({ detail, target }) => detail === 0 && target.closest(".cell") && pick(target.closest(".cell").dataset.cell);
}

const inPicture = ({ clientX, clientY }) => new DOMPoint(clientX, clientY).matrixTransform(board.firstChild.getScreenCTM().inverse());

// cellAt returns the cell under a pointer, or else the nearest that is within reach.
function cellAt(event) {
  const under = document.elementsFromPoint(event.clientX, event.clientY).find((element) => element.closest("#board .area"));
  if (under || cells().length === 0) return under?.closest(".cell");
  const point = inPicture(event);
  const distance = (cell) => Math.hypot(centreOf(cell).x - point.x, centreOf(cell).y - point.y);
  const nearest = cells().reduce((best, cell) => (distance(cell) < distance(best) ? cell : best));
  return distance(nearest) <= HIT_RADIUS ? nearest : null;
}

// showDrag puts the dragged piece under the pointer. A new picture needs it again.
export function showDrag() {
  const cell = press?.dragging && cellNamed(press.name);
  const piece = cell && cell.querySelector(".piece");
  if (!piece) return;
  if (!press.floating?.isConnected) press.floating = board.firstChild.appendChild(floatingCopy(piece));
  press.floating.classList.add("lifted");
  piece.classList.add("away");
  const point = inPicture(press.now);
  press.floating.style.translate = `${point.x - centreOf(cell).x}px ${point.y - centreOf(cell).y}px`;
}

function release() {
  press?.floating?.remove();
  board.querySelector(".away")?.classList.remove("away");
  press = null;
}
