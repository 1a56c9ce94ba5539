// The play view: shows a game, and ties the board and the buttons to it.

import { showBoard } from "./board.js";
import { $, button, confirmed, download, el, inWords, notify, rebuild } from "./dom.js";
import { earlierGames } from "./earlier.js";
import { Game } from "./game.js";
import { useKeys } from "./keys.js";
import { animate } from "./motion.js";
import { showDice, showEarlier, showHistory, showLegal, showNotice, showRules, showStatus, showLegend } from "./panels.js";
import { image } from "./picture.js";
import { showDrag, usePointer } from "./pointer.js";
import { showSeats } from "./seats.js";
import { Values } from "./values.js";
import { showVariants } from "./variants.js";

// With more buttons than this, a piece is shown without its name.
const MANY_CHOICES = 8;
// "Play again" is disabled for this long, since it appears where the last move may have been chosen.
const AGAIN_DELAY_MS = 800;

// The second click of a double click was not meant for a button that the first has put under
// the pointer, nor for the same choice of the next player.
let clicked;
document.addEventListener("click", (event) => {
  const control = event.target.closest("#play button, #confirm button");
  if (control && event.detail > 1 && (control !== clicked || control.closest("#choices"))) event.stopPropagation();
  else clicked = control;
}, { capture: true });

// openPlayView returns the game, which has no rules until it is given some.
export function openPlayView(stored, closeSignal) {
  let shown;
  const game = new Game(stored, closeSignal, (motion) => {
    if (closeSignal.aborted) return 0;
    if (!game.view) showBoard(null);
    const slideTime = game.view && game.view !== shown ? showView(game, motion) : 0;
    shown = game.view;
    showControls(game);
    values.update();
    return slideTime;
  });
  const values = new Values(game, closeSignal);
  showBoard(null);
  showControls(game);
  values.update();
  $("title").textContent = stored.fileName("");
  $("typed").value = "";
  connect(game, values);
  return game;
}

// ifPlayable returns a handler that acts only if the text on show is the one in play.
export const ifPlayable = (game, act) => () =>
  game.view && game.source === game.stored.text ? act() : notify("This needs rules that have been checked and have no mistakes.");

function connect(game, values) {
  const pick = (cell) => game.view.human && game.act("click", cell);
  const drag = (from, to) => game.view.human && game.act("drag", `${from} ${to}`);
  usePointer({ pick, drag, lift: (cell) => game.lift(cell) });
  useKeys({ pick, back: () => game.act("back"), cancel: () => game.cancel() });
  $("undo").onclick = () => game.undo();
  $("redo").onclick = () => game.redo();
  $("hint").onclick = () => game.hint();
  $("resign").onclick = () => game.act("resign");
  $("restart").onclick = async () => {
    if (!game.inPlay || (await confirmed("Leave this game unfinished, and start another?", "New game"))) game.restart();
  };
  $("turn").onclick = () => {
    game.stored.store("turned", game.stored.restore("turned") ? null : true);
    showView(game);
    values.update();
  };
  $("download-game").onclick = async () => {
    const text = await game.save();
    if (text) download(game.stored.fileName(".save"), text);
  };
  $("typing").onsubmit = async (event) => {
    event.preventDefault();
    const move = $("typed").value;
    if (!move.trim()) return;
    await game.act("play", move);
    if (!game.notice && $("typed").value === move) $("typed").value = "";
  };
}

// showView returns how long its pieces slide.
function showView(game, motion) {
  const { view } = game;
  const redraw = () => showBoard(view.board, game.stored.restore("turned"));
  const slideTime = motion ? animate(redraw, view.slides, motion.dragged) : (redraw(), 0);
  showDrag();
  showVariants(game.variants);
  showRules(view);
  showSeats(view, Boolean(game.weights), { seat: (side, player) => game.seat(side, player), hold: (kind) => game.act("hold", kind) });
  showDice(view);
  showLegend(view);
  showHistory(view, game.undone);
  showLegal(view);
  showEarlier(earlierGames(game.stored), (earlier) => game.bringBack(earlier));
  return slideTime;
}

function showControls(game) {
  const { view } = game;
  $("side").hidden = !view;
  showStatus(view ?? { status: "" }, game.searching !== "" && !game.watching);
  $("play").classList.toggle("watching", game.watching);
  for (const list of $("seats").querySelectorAll("select")) list.disabled = game.watching;
  showNotice(game.notice || promptText(game), game.notice !== "");
  showChoices(choicesOf(game));
  if (!view) return;
  $("undo").disabled = !game.canUndo;
  $("redo").disabled = game.undone.length === 0 || view.over;
  $("hint").disabled = !view.human;
  $("resign").disabled = view.over || game.unattended;
}

function promptText({ view, searching, watching }) {
  if (watching) return "You are watching a game";
  if (searching && view.rolling) return "Rolling";
  if (searching) return searching === "hint" ? "Looking for a good move" : "The computer is thinking";
  return view?.hint ? `Hint: ${view.hint}. ${view.prompt}` : (view?.prompt ?? "");
}

// choicesOf lists the buttons under the board, each as [label, action, class, icon].
function choicesOf(game) {
  const { view } = game;
  if (!view) return game.notice ? [["New game", () => game.restart(), "primary"]] : [];
  const pause = game.paused ? ["Go on", () => game.setPaused(false), "primary"] : ["Pause", () => game.setPaused(true)];
  if (game.watching) return [...(game.undone.length > 0 ? [pause] : []), ["Back to my game", () => game.stopWatching()]];
  if (view.over) return [["Play again", () => game.restart(), "primary again"]];
  if (game.unattended || (!view.human && game.paused)) return [pause];
  const choices = (view.choices ?? []).map(({ move, pick, label, icon }) =>
    [inWords(label), () => (move ? game.act("play", move) : game.act("click", pick)), icon ? "kind" : "primary", icon]);
  return view.entry.path?.length > (choices.length > 0 ? 0 : 1) ? [...choices, ["Back", () => game.act("back")]] : choices;
}

function choiceButton([label, , className, icon]) {
  const control = button(el("span", {}, label), null, className);
  control.disabled = control.matches(".again");
  if (control.disabled) setTimeout(() => (control.disabled = false), AGAIN_DELAY_MS);
  if (icon) Object.assign(control, { title: label, ariaLabel: label }).prepend(image(icon));
  return control;
}

// showChoices keeps the buttons that it can, and with them the focus.
function showChoices(choices) {
  const row = $("choices");
  const focused = row.contains(document.activeElement) && document.activeElement;
  row.classList.toggle("many", choices.length > MANY_CHOICES);
  rebuild(row, choices, () => choices.map(choiceButton));
  choices.forEach(([, action], i) => (row.children[i].onclick = action));
  if (focused && !focused.isConnected) (row.querySelector(":enabled") ?? $("board").querySelector('[tabindex="0"]'))?.focus({ preventScroll: true });
}
