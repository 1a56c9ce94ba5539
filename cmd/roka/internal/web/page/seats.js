// The sides: who plays each, and its pieces on the board and in hand.

import { $, button, capitalised, el, rebuild } from "./dom.js";
import { image } from "./picture.js";
import { isTrained } from "./weights.js";

const PLAYERS = {
  human: "Person",
  "computer:easy": "Easy computer",
  "computer:medium": "Medium computer",
  "computer:hard": "Hard computer",
  computer: "Strongest, 1 s",
  "computer:5s": "Strongest, 5 s",
  trained: "Trained computer",
  perfect: "Perfect play",
  random: "Random moves",
};

// A side with more kinds in play than this shows them without their names.
const MANY_KINDS = 12;

// showSeats calls seat(side, player) and hold(kind). Rows are kept from move to
// move, so that a list which is open stays open while the computer plays.
export function showSeats({ sides, progress, turn, over, entry }, hasWeights, { seat, hold }) {
  const list = $("seats");
  const inputs = [hasWeights, progress.players.length, sides.map(({ name, pieces }) => [name, pieces?.[0].icon])];
  rebuild(list, inputs, () => sides.map((side, i) => row(side, i < progress.players.length, hasWeights)));
  $("untrained").hidden = hasWeights || !progress.players.some(isTrained);
  sides.forEach((side, i) => {
    const item = list.children[i];
    item.ariaCurrent = i === turn && !over;
    item.classList.toggle("out", side.out);
    showPieces(item.querySelector(".pieces"), side.pieces ?? [], entry.held, hold);
    const select = item.querySelector("select");
    if (select) showPlayer(select, progress.players[i], labelOf(progress.players[i], hasWeights), (player) => seat(i, player));
  });
}

function row({ name, pieces }, takesTurns, hasWeights) {
  const offered = Object.entries(PLAYERS).filter(([player]) => hasWeights || !isTrained(player));
  const options = offered.map(([value, label]) => el("option", { value }, label));
  return el("li", { className: "seat" },
    pieces && image(pieces[0].icon),
    el("b", {}, capitalised(name)),
    takesTurns && el("select", { ariaLabel: `Who plays ${name}` }, ...options),
    el("div", { className: "pieces" }));
}

// labelOf names a player that is not among those offered.
function labelOf(player, hasWeights) {
  if (isTrained(player)) return hasWeights ? player.replace("trained:", "Trained, ") : "Not yet trained";
  return player.startsWith("computer:nodes") ? "Computer" : player;
}

function showPlayer(select, player, label, changed) {
  if (![...select.options].some(({ value }) => value === player)) select.append(el("option", { value: player }, label));
  if (select.value !== player) select.value = player;
  select.onchange = () => changed(select.value);
}

function showPieces(line, pieces, held, hold) {
  const several = pieces.length > 1;
  const focused = line.contains(document.activeElement) && document.activeElement.name;
  const standing = pieces.filter((piece) => piece.on_board > 0 || !several);
  const named = several && pieces.filter((piece) => piece.on_board > 0 || piece.in_hand > 0).length <= MANY_KINDS;
  const counts = standing.map(({ name, icon, on_board }) =>
    el("span", { title: name }, several && pictured(name, icon, named), several ? `${named ? name : ""} ${on_board}` : `${on_board} on the board`));
  const hands = pieces.filter((piece) => piece.in_hand > 0 && (several || !piece.unlimited)).map((piece) => hand(piece, several, named, held, hold));
  line.replaceChildren(...counts, ...(several && !named && hands.length > 0 ? [el("small", {}, "in hand")] : []), ...hands);
  hands.find(({ name }) => name === focused)?.focus();
}

// pictured is a piece's icon, which speaks its name unless that stands beside it.
const pictured = (name, icon, named) => Object.assign(image(icon), { alt: named ? "" : name });

function hand({ name, icon, in_hand, unlimited, droppable }, several, named, held, hold) {
  const control = button(pictured(name, icon, named), () => hold(name), "hand");
  control.append([unlimited ? "any" : in_hand, named && name, (named || !several) && "in hand"].filter(Boolean).join(" "));
  return Object.assign(control, { name, title: name, disabled: !droppable, ariaPressed: droppable && held === name });
}
