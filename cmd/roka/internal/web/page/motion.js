// Animates the change from one picture of the board to the next.

import { board, cellNamed, centreOf, floatingCopy, svgEl } from "./board.js";

const BEAT_MS = 240;
const FADE_MS = 260;
// A move of more beats than this goes faster.
const MOST_BEATS = 6;

// pieces returns those on the board by their cells, each with its middle on the screen.
function pieces() {
  return new Map([...board.querySelectorAll(".cell > .piece, .shape:not(.floating *)")].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const name = element.dataset.head ?? element.parentNode.dataset.cell;
    return [name, { element, markup: element.outerHTML, x: x + width / 2, y: y + height / 2 }];
  }));
}

// animate calls redraw, and slides pieces along their lists of cells, but for one that was
// dragged there. Whatever else has gone or come fades. It returns the milliseconds that this takes.
export function animate(redraw, slides = [], dragged) {
  if (matchMedia("(prefers-reduced-motion)").matches || !board.checkVisibility()) return redraw(), 0;
  const before = pieces();
  for (const piece of before.values()) piece.copy = floatingCopy(piece.element);
  redraw();
  const [after, layer] = [pieces(), svgEl("g", {})];
  const paths = slides.filter((path) => path.every(cellNamed) && after.has(path.at(-1)));
  const sliding = paths.filter((path) => path[0] !== dragged);
  const duration = BEAT_MS * Math.min((sliding[0]?.length ?? 1) - 1, MOST_BEATS);
  const fade = (element, opacity) => element.animate({ opacity }, { duration: FADE_MS, delay: 0.85 * duration, fill: "both" });

  const [starts, ends] = [new Set(paths.map((path) => path[0])), new Set(paths.map((path) => path.at(-1)))];
  for (const [name, { markup, copy }] of before) {
    if (!starts.has(name) && (ends.has(name) || after.get(name)?.markup !== markup)) fade(layer.appendChild(copy), [1, 0]);
  }
  for (const [name, { element }] of after) {
    if (!before.has(name) && !ends.has(name)) fade(element, [0, 1]);
  }
  const copies = sliding.map((path) => slide(path, before.get(path[0]), after.get(path.at(-1)), duration));
  board.firstChild.append(layer, ...copies);
  layer.animate(null, duration + FADE_MS).onfinish = () => layer.remove();
  return duration;
}

// slide returns a copy of a piece that stands in for it on its way. It sets out from where the
// piece was drawn, which in a stack is not the middle of the cell.
function slide(path, from, to, duration) {
  const [end, scale] = [centreOf(cellNamed(path.at(-1))), board.firstChild.getScreenCTM().a];
  const frames = path.map((name) => {
    const { x, y } = centreOf(cellNamed(name));
    const offset = from && name === path[0] ? [(from.x - to.x) / scale, (from.y - to.y) / scale] : [x - end.x, y - end.y];
    return { translate: offset.map((length) => `${length}px`).join(" "), easing: "ease-in-out" };
  });
  const copy = floatingCopy(to.element);
  copy.classList.add("lifted");
  copy.animate(frames, duration).onfinish = () => copy.remove();
  to.element.animate({ opacity: [0, 0] }, duration);
  return copy;
}
