// The keyboard on the board.

import { board, canPick, cells, centreOf } from "./board.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// Distance off an arrow's axis counts this many times more than distance along it.
const OFF_AXIS_COST = 2.5;

export function useKeys({ pick, back, cancel }) {
  board.onkeydown = (event) => {
    const { key, target: cell } = event;
    if (!cell.matches(".cell") || event.altKey || event.ctrlKey || event.metaKey) return;
    if (key in ARROWS) neighbour(cell, ARROWS[key])?.focus();
    else if (key.toLowerCase() === "n") nextToPick(cell, event.shiftKey)?.focus();
    else if (key === "Enter" || key === " ") pick(cell.dataset.cell);
    else if (key === "Backspace") back();
    else if (key === "Escape") cancel();
    else return;
    event.preventDefault();
  };
}

// neighbour returns the nearest cell in some direction, on a board of any shape.
function neighbour(from, [right, down]) {
  const origin = centreOf(from);
  const cost = (cell) => {
    const x = centreOf(cell).x - origin.x;
    const y = centreOf(cell).y - origin.y;
    const along = x * right + y * down;
    return along > 1 ? along + OFF_AXIS_COST * Math.abs(x * down - y * right) : Infinity;
  };
  const best = cells().reduce((one, other) => (cost(other) < cost(one) ? other : one));
  return cost(best) < Infinity ? best : null;
}

function nextToPick(from, backwards) {
  const all = backwards ? cells().reverse() : cells();
  const after = all.indexOf(from) + 1;
  return [...all.slice(after), ...all.slice(0, after)].find(canPick);
}
