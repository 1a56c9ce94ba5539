// The sides: who plays each, and its pieces on the board and in hand.

import { $, button, capitalised, el, rebuild } from "./dom.js";
import { image } from "./picture.js";

const PLAYERS = {
  human: "Person",
  "computer:easy": "Easy computer",
  "computer:medium": "Medium computer",
  "computer:hard": "Hard computer",
  computer: "Strongest, 1 s",
  "computer:5s": "Strongest, 5 s",
  perfect: "Perfect play",
  random: "Random moves",
};

// showSeats calls seat(side, player) and hold(kind). Rows are kept from move to
// move, so that a list which is open stays open while the computer plays.
export function showSeats({ sides, progress, turn, over, entry }, { seat, hold }) {
  const list = $("seats");
  const inputs = [progress.players.length, sides.map(({ name, pieces }) => [name, pieces?.[0].icon])];
  rebuild(list, inputs, () => sides.map((side, i) => row(side, i < progress.players.length)));
  sides.forEach((side, i) => {
    const item = list.children[i];
    item.ariaCurrent = i === turn && !over;
    item.classList.toggle("out", side.out);
    showPieces(item.querySelector(".pieces"), side.pieces ?? [], i === turn ? entry.held : "", hold);
    const select = item.querySelector("select");
    if (select) showPlayer(select, progress.players[i], (player) => seat(i, player));
  });
}

function row({ name, pieces }, takesTurns) {
  const options = Object.entries(PLAYERS).map(([value, label]) => el("option", { value }, label));
  return el("li", { className: "seat" },
    pieces && image(pieces[0].icon),
    el("b", {}, capitalised(name)),
    takesTurns && el("select", { ariaLabel: `Who plays ${name}` }, ...options),
    el("div", { className: "pieces" }));
}

function showPlayer(select, player, changed) {
  if (![...select.options].some(({ value }) => value === player)) select.append(el("option", { value: player }, player));
  if (select.value !== player) select.value = player;
  select.onchange = () => changed(select.value);
}

function showPieces(line, pieces, held, hold) {
  const several = pieces.length > 1;
  const focused = line.contains(document.activeElement) && document.activeElement.name;
  const standing = pieces.filter((piece) => piece.on_board > 0 || !several);
  const counts = standing.map(({ name, icon, on_board }) =>
    el("span", {}, several && image(icon), several ? `${name} ${on_board}` : `${on_board} on the board`));
  const hands = pieces.filter((piece) => piece.in_hand > 0 && (several || !piece.unlimited)).map((piece) => hand(piece, several, held, hold));
  line.replaceChildren(...counts, ...hands);
  hands.find(({ name }) => name === focused)?.focus();
}

function hand({ name, icon, in_hand, unlimited, droppable }, named, held, hold) {
  const control = button(image(icon), () => hold(name), "hand");
  control.append([unlimited ? "any" : in_hand, named && name, "in hand"].filter(Boolean).join(" "));
  return Object.assign(control, { name, disabled: !droppable, ariaPressed: held === name });
}
